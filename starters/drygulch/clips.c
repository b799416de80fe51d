// Every animation. A key is {time from 0 to 1, {pitch, yaw, roll}, {offset}}. A limb hangs down at
// pitch 0, and points ahead at -90.
#include "com_animate.h"

// clang-format off
#define SWING(from, to) {{0, {from}}, {0.5f, {to}}, {1, {from}}}
#define BOUNCE(lean, height) \
    {{0, {lean}}, {0.25f, {lean}, {0, height}}, {0.5f, {lean}}, {0.75f, {lean}, {0, height}}, {1, {lean}}}

const ClipData clip_idle = {1.8f, .keys = {
    [PART_HEAD]      = {{0}, {0.5f, {-3}, {0, -0.2f}}, {1}},
    [PART_LEFT_ARM]  = {{0, {0, 0, 6}}, {0.5f, {0, 0, 11}}, {1, {0, 0, 6}}},
    [PART_RIGHT_ARM] = {{0, {-25, 0, -6}}, {0.5f, {-30, 0, -11}}, {1, {-25, 0, -6}}},
}};

const ClipData clip_walk = {0.44f, .keys = {
    [PART_BODY]      = BOUNCE(7, 0.8f),
    [PART_HEAD]      = SWING(-8, -6),
    [PART_HAT]       = BOUNCE(0, 0.3f),
    [PART_LEFT_ARM]  = SWING(50, -50),
    [PART_RIGHT_ARM] = SWING(-65, 20),
    [PART_LEFT_LEG]  = SWING(-60, 60),
    [PART_RIGHT_LEG] = SWING(60, -60),
}};

const ClipData clip_stroll = {0.8f, .keys = {
    [PART_BODY]      = BOUNCE(0, 0.3f),
    [PART_LEFT_ARM]  = SWING(22, -22),
    [PART_RIGHT_ARM] = SWING(-30, 10),
    [PART_LEFT_LEG]  = SWING(-32, 32),
    [PART_RIGHT_LEG] = SWING(32, -32),
}};

const ClipData clip_wave = {0.7f, .keys = {
    [PART_HEAD]      = {{0, {-6, 0, 4}}, {0.5f, {-6, 0, -4}}, {1, {-6, 0, 4}}},
    [PART_LEFT_ARM]  = {{0, {0, 0, 100}}, {0.5f, {0, 0, 150}}, {1, {0, 0, 100}}},
}};

const ClipData clip_aim = {1, .keys = {
    [PART_LEFT_ARM]  = {{0, {-70, -40}}, {1, {-70, -40}}},
    [PART_RIGHT_ARM] = {{0, {-90, 10}}, {1, {-90, 10}}},
}};

const ClipData clip_shoot = {0.6f, .keys = {
    [PART_HAT]       = {{0, {-12}, {0, 0.8f}}, {0.25f}, {1}},
    [PART_RIGHT_ARM] = {{0, {-135, 10}, {0, 0, -0.8f}}, {0.25f, {-95, 10}}, {1, {-95, 10}}},
}};

const ClipData clip_raise = {0.6f, .keys = {
    [PART_RIGHT_ARM] = {{0, {-130, 0, -15}}, {1, {-175, 0, -25}}},
}};

const ClipData clip_throw = {0.3f, .keys = {
    [PART_BODY]      = {{0, {-10}}, {0.4f, {22}}, {1}},
    [PART_RIGHT_ARM] = {{0, {-160}}, {0.4f, {-30}}, {1, {-20}}},
}};

const ClipData clip_reload = {0.8f, .keys = {
    [PART_HEAD]      = {{0, {14}}, {1, {14}}},
    [PART_LEFT_ARM]  = {{0, {-50, -45}}, {0.25f, {-85, -45}}, {0.5f, {-50, -45}}, {0.75f, {-85, -45}}, {1, {-50, -45}}},
    [PART_RIGHT_ARM] = {{0, {-65, 40}}, {1, {-65, 40}}},
}};

// The body turns on the hips, so the offsets keep the chest in one place.
const ClipData clip_dodge = {0.36f, .keys = {
    [PART_BODY]      = {{0, {30}}, {0.2f, {110}, {0, 2, -2}}, {0.4f, {190}, {0, 5}}, {0.65f, {280}, {0, 1.5f, 2}}, {1, {360}}},
    [PART_LEFT_LEG]  = {{0, {-80}}, {1, {-80}}},
    [PART_RIGHT_LEG] = {{0, {-80}}, {1, {-80}}},
}};

const ClipData clip_hit = {0.3f, .keys = {
    [PART_BODY]      = {{0, {-24}}, {1}},
    [PART_HAT]       = {{0, {-10}, {0, 2}}, {0.4f, {-20, 0, 10}, {0, 3.5f}}, {1}},
}};

const ClipData clip_roar = {1.2f, .keys = {
    [PART_BODY]      = {{0, {20}}, {0.2f, {-18}, {0, 3}}, {0.4f, {-18}}, {1, {-10}}},
    [PART_HAT]       = {{0}, {0.3f, {0, 170}, {0, 5}}, {0.6f, {0, 340}}, {1, {0, 360}}},
    [PART_LEFT_ARM]  = {{0, {0, 0, 130}}, {1, {0, 0, 140}}},
    [PART_RIGHT_ARM] = {{0, {0, 0, -130}}, {1, {0, 0, -140}}},
}};

const ClipData clip_death = {0.55f, .holds = true, .keys = {
    [PART_BODY]      = {{0, {-20}}, {0.35f, {-60}, {0, 3, -1}}, {0.7f, {-92}, {0, -1, -2}}, {0.85f, {-85}, {0, -0.3f, -2}}, {1, {-90}, {0, -1, -2}}},
    [PART_HAT]       = {{0}, {0.5f, {20, 0, 20}, {1, 5, 4}}, {1, {104}, {2, 5, -1.4f}}},
    [PART_LEFT_ARM]  = {{0}, {1, {0, 0, 75}}},
    [PART_RIGHT_ARM] = {{0}, {1, {0, 0, -60}}},
    [PART_LEFT_LEG]  = {{0}, {1, {0, 0, 18}}},
    [PART_RIGHT_LEG] = {{0}, {1, {0, 0, -18}}},
}};

const ClipData clip_spin = {2, .keys = {
    [PART_BODY] = {{0}, {0.5f, {0, 180}, {0, 1}}, {1, {0, 360}}},
}};

const ClipData clip_tumble = {0.9f, .keys = {
    [PART_BODY] = {{0}, {0.3f, {108}, {0, 2}}, {0.5f, {180}, {0, 2.4f}}, {0.7f, {252}, {0, 2}}, {1, {360}}},
}};

const ClipData clip_toss = {0.55f, .holds = true, .keys = {
    [PART_BODY] = {{0, {0}, {0, 8}}, {0.3f, {160}, {0, 13}}, {0.7f, {360}, {0, 0}}, {0.85f, {400}, {0, 1.5f}}, {1, {430}}},
}};
// clang-format on

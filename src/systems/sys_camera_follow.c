// Moves and zooms each camera after its targets. Run it after they have moved.
#include "core.h"

#define LEAD_STIFFNESS 12.0f // Per second. The lead is smoothed, so that a sudden turn is no jolt.
#define LONGEST_LEAD 0.3f    // As a share of the view, so that a fast target stays in it.

// The corners of the box around the targets. Returns how many targets there are.
static int find_targets(const World *world, const CameraFollow *follow, vec2s *low, vec2s *high)
{
    int count = 0;
    for (int i = 0; i < MAX_CAMERA_TARGETS; i++) {
        const Entity target = ref_get(world, follow->targets[i]);
        if (target) {
            const vec2s at = glms_vec2(position_of(world, target));
            *low = count ? glms_vec2_minv(*low, at) : at;
            *high = count ? glms_vec2_maxv(*high, at) : at;
            count++;
        }
    }
    return count;
}

// Drags the dead zone after `middle`, and returns where the camera should look.
static vec2s aim(CameraFollow *follow, vec2s middle, vec2s view)
{
    for (int axis = 0; axis < 2; axis++) {
        const float before = follow->has_begun ? follow->focus.raw[axis] : middle.raw[axis];
        const float slack = follow->dead_zone.raw[axis] / 2;
        const float focus = glm_clamp(before, middle.raw[axis] - slack, middle.raw[axis] + slack);
        const float most = LONGEST_LEAD * view.raw[axis];
        const float lead = (focus - before) / TICK * follow->look_ahead.raw[axis];
        follow->focus.raw[axis] = focus;
        follow->lead.raw[axis] =
            glm_lerp(follow->lead.raw[axis], glm_clamp(lead, -most, most), LEAD_STIFFNESS * TICK);
    }
    return glms_vec2_add(follow->focus, glms_vec2_add(follow->offset, follow->lead));
}

// The height at which a view from `center` holds the box and its padding. `shape` is the view's
// size at any height.
static float height_to_hold(const CameraFollow *follow, vec2s shape, vec2s center, vec2s low,
                            vec2s high)
{
    const vec2s reach = glms_vec2_maxv(glms_vec2_sub(high, center), glms_vec2_sub(center, low));
    return 2 * fmaxf((reach.x + follow->padding) * shape.y / shape.x, reach.y + follow->padding);
}

// Eases toward the `needed` height, but never zooms in past the camera's own. While it is
// zoomed out, `own_height` keeps what to go back to.
static void zoom(CameraFollow *follow, Camera *camera, float needed, float share)
{
    // sys_camera would pull against this, so the height that the game wants waits too.
    if (camera->wanted_height > 0 && (needed > camera->wanted_height || follow->own_height > 0)) {
        follow->own_height = camera->wanted_height;
        camera->wanted_height = 0;
    }
    const float own = follow->own_height > 0 ? follow->own_height : camera->height;
    const float wanted = fmaxf(fminf(needed, follow->max_height), own);
    const bool is_near = fabsf(camera->height - wanted) < wanted / 1000;
    camera->height = is_near ? wanted : glm_lerp(camera->height, wanted, share);
    follow->own_height = camera->height != own ? own : 0;
}

static void move_camera(const Game *game, World *world, Entity e, CameraFollow *follow)
{
    vec2s low = {0};
    vec2s high = {0};
    const int count = find_targets(world, follow, &low, &high);
    if (!count) {
        return;
    }
    const vec2s canvas = {CANVAS_WIDTH, CANVAS_HEIGHT};
    const float share = follow->has_begun ? glm_clamp_zo(follow->stiffness * TICK) : 1;
    const vec2s goal =
        aim(follow, glms_vec2_lerp(low, high, 0.5f), camera_view_of(world, e, canvas).size);
    const Rect area = camera_area(&world->camera[e]);
    const vec2s shape = {canvas.x * area.width, canvas.y * area.height};
    zoom(follow, &world->camera[e], count > 1 ? height_to_hold(follow, shape, goal, low, high) : 0,
         share);

    // sys_camera_bounds keeps the picture within the bounds. Doing it here too, for the player's
    // window, lets the camera ease to a stop, and keeps camera_unproject() true to the picture.
    const vec2s shown = glms_vec2_muladds(game->input.margin, 2, canvas);
    const vec2s size = camera_view_of(world, e, shown).size;
    const vec3s from = world->transform[e].position;
    const vec3s to = camera_within_bounds(follow, VEC3(goal.x, goal.y, from.z), size);
    const vec3s next = camera_within_bounds(follow, glms_vec3_lerp(from, to, share), size);
    (follow->has_begun ? transform_set_position : transform_teleport)(world, e, next);
    follow->has_begun = true;
}

void sys_camera_follow(Game *game)
{
    World *world = &game->world;
    EACH (world, e, HAS_CAMERA) {
        CameraFollow *follow = camera_following(world, e);
        if (follow) {
            move_camera(game, world, e, follow);
        }
    }
}

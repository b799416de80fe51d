// Drive over the rope bridge, and smash the pumpkins with the slingshot. Lengths are in metres.
#include "core.h"

enum { PLANKS = 10, POWER = 6, ROPE = 0xffe8c0, BALLS = LAYER_TYRE | LAYER_STONE | LAYER_PUMPKIN };
static const Color colors[] = {0x483454, 0xa86848, 0x28b0b0, 0x686080, 0xe8e8ff, 0xff8010};
static const vec2s land[] = {{-60, -19}, {-17, 12}, {-16, -4}, {-12, -4}, {-9, -2.7f},
                             {-7, -3},   {-6, -14}, {2, -14},  {3, -3},   {6, -4},
                             {16, -4},   {17, 12},  {60, -19}};

static Builder spawn_body(World *world, Layer layer, vec3s at, vec3s size, float mass)
{
    const Builder body = spawn_at(world, at);
    ADD(body, Collide, size, layer, .hits = layer == LAYER_PUMPKIN ? UINT32_MAX : 0,
        .shape = layer & BALLS ? COLLIDE_SPHERE : COLLIDE_BOX);
    ADD(body, RigidBody, .mass = mass, .friction = 1, .spin_drag = 1, .turns = true);
    return body;
}

void sce_gorge(Game *game)
{
    World *world = &game->world;
    ADD(spawn(world), Camera, .height = 19);
    for (int i = 1; i < COUNT(land); i++) { // A polygon is convex, so the land is in slices.
        const Builder slice = spawn(world);
        ADD(slice, Collide, .layer = LAYER_ROCK, .shape = COLLIDE_POLYGON, .corners = 4,
            .points = {land[i - 1], land[i], {land[i].x, -20}, {land[i - 1].x, -20}});
        ADD(slice, RigidBody, BODY_STATIC, .friction = 1);
    }
    Builder plank = {0};
    for (int i = 0; i < PLANKS; i++) { // The first has no other, so it is hinged to the world.
        const Ref last = ref_to(world, plank.entity);
        const float x = (float)i - 4.5f;
        plank = spawn_body(world, LAYER_WOOD, VEC3(x - 2, x * x / 40 - 3.8f), VEC3(0.9f, 0.3f), 1);
        transform_set_rotation(world, plank.entity, rotation_degrees(0, 0, glm_deg(x / 20)));
        ADD(plank, Joint, JOINT_HINGE, last, .anchor = {-0.5f});
    }
    ADD(spawn_child(plank), Joint, JOINT_HINGE, .anchor = {0.5f}); // A second joint needs a child.
    for (int i = 0; i < 3; i++) {                                  // The tower's storeys.
        const float y = 2.4f * (float)i - 3, half = 1.7f - 0.3f * (float)i;
        spawn_body(world, LAYER_WOOD, VEC3(12 - half, y), VEC3(0.4f, 2), 0.5f);
        spawn_body(world, LAYER_WOOD, VEC3(12 + half, y), VEC3(0.4f, 2), 0.5f);
        spawn_body(world, LAYER_WOOD, VEC3(12, y + 1.2f), VEC3(2 * half + 1, 0.4f), 0.5f);
        spawn_body(world, LAYER_PUMPKIN, VEC3(12, y + 1.95f), VEC3(1.1f, 1.1f), 0.5f);
    }
    const Builder car = spawn_body(world, LAYER_CAR, VEC3(-14, -3), VEC3(2.8f, 0.6f), 6);
    ADD(spawn_child(car), Collide, {1, 0.7f}, LAYER_CAR, .offset = {0.3f, 0.5f}, .attached = true);
    game->state = (State){ref_to(world, car.entity), .pumpkins = 3};
    for (int x = -15; x <= -13; x += 2) {
        ADD(spawn_body(world, LAYER_TYRE, VEC3((float)x, -3.4f), VEC3(1.2f, 1.2f), 1), Joint,
            JOINT_HINGE, game->state.car, .motor_torque = 35);
    }
}

// A point above the back of the car, in the world. The slingshot's fork is at 1.8.
static vec3s on_car(const Game *game, float up)
{
    return glms_mat4_mulv3(game->world.matrix[game->state.car.entity], VEC3(-0.9f, up), 1);
}

void game_tick(Game *game)
{
    World *world = &game->world;
    State *state = &game->state;
    const Input *input = &game->input;
    const int turn = input_held(input, INPUT_LEFT) - input_held(input, INPUT_RIGHT);
    EACH (world, e, HAS_JOINT) { // Only the wheels have torque. At a speed of 0, they brake.
        world->joint[e].motor_speed = world->joint[e].motor_torque > 0 ? 500 * (float)turn : 0;
    }
    const vec3s fork = on_car(game, 1.8f);
    if (input_held(input, INPUT_CLICK)) {
        const vec3s way = glms_vec3_sub(camera_unproject(world, input->pointer), fork);
        state->pull = glms_vec3_scale(way, 3 / fmaxf(glms_vec3_norm(way), 3)); // At most 3 long.
    } else if (!glms_vec3_eq(state->pull, 0)) { // It has just been let go.
        const Entity stone = built(spawn_body(world, LAYER_STONE, fork, VEC3(0.7f, 0.7f), 2));
        rigid_body_impulse(game, stone, glms_vec3_scale(state->pull, -2 * POWER), fork);
        state->pull = VEC3(0);
    }
    RUN(sys_transform);
    RUN(sys_joint);
    RUN(sys_rigid_body);
    RUN(sys_transform);
    RUN(sys_collide);
    for (int i = 0; i < world->contacts.count; i++) { // Only pumpkins ask for contacts.
        const Contact *hit = &world->contacts.list[i];
        if (hit->strength > 5 && ref_get(world, hit->self)) {
            entity_destroy(world, hit->self.entity);
            state->pumpkins--;
        }
    }
    game->outcome = state->pumpkins ? OUTCOME_PLAYING : OUTCOME_WON;
    RUN(sys_camera);
    RUN(sys_touch);
    ui_text(game, VEC2(320, 12), ROPE, ALIGN_CENTER, 1,
            "%s   Arrows: drive   Drag: shoot   R: again",
            state->pumpkins ? "Smash the pumpkins!" : "Well done!");
    if (input_pressed(input, INPUT_AGAIN)) {
        scene_change(game, SCENE_GORGE);
    }
}

void game_draw(const Game *game, Frame *frame)
{
    const World *world = &game->world;
    frame_fill_background(frame, 0x7860a8);
    draw_rect(frame, VEC3(0, -9), VEC2(80, 24), (Pen){0xffc098, .blur = 8});
    draw_circle(frame, VEC3(-2, 1), 3, (Pen){0xfff0c0, .blur = 0.2f});
    for (int i = -4; i <= 4; i++) {
        const vec3s hill = {6.5f * (float)i, (float)(i * i % 3) - 11};
        draw_rect(frame, hill, VEC2(15, 15), (Pen){0xd890a0, .corner = 1, .degrees = 45});
    }
    draw_polygon(frame, VEC3(0, -0.1f), land, COUNT(land), (Pen){0x78b068, 0.2f});
    draw_polygon(frame, VEC3(0, -0.2f), land, COUNT(land), (Pen){colors[0]});
    const vec3s fork = on_car(game, 1.8f), pull = game->state.pull;
    draw_line(frame, on_car(game, 0), fork, (Pen){UI_PANEL, 0.2f});
    draw_line(frame, fork, glms_vec3_add(fork, pull), (Pen){0xc03040, 0.15f});
    for (int i = 0; i < 12 && !glms_vec3_eq(pull, 0); i++) { // Where the stone will fly.
        const float t = (float)i / 16;
        const vec3s drop = {fork.x, fork.y - GRAVITY * t * t / 2};
        draw_circle(frame, vec3_along(drop, pull, -POWER * t), 0.1f, (Pen){UI_PANEL});
    }
    EACH (world, e, HAS_COLLIDE) { // With `entity`, a shape moves and turns with its body.
        const Collide *shape = &world->collide[e];
        const Color color = colors[ilogbf((float)shape->layer)]; // In the order of LAYERS.
        const vec2s size = {shape->size.x, shape->size.y};
        const float corner = shape->layer & BALLS ? size.x / 2 : 0.1f;
        draw_rect(frame, shape->offset, size, (Pen){color, .corner = corner, .entity = e});
        draw_rect(frame, shape->offset, size, (Pen){UI_PANEL, 0.08f, corner, .entity = e});
        if (shape->layer & BALLS) { // A stripe shows how it rolls.
            draw_rect(frame, VEC3(0), VEC2(0.4f, size.y), (Pen){UI_PANEL, 0.06f, 1, .entity = e});
        } else if (has(world, e, HAS_JOINT)) { // A plank has a length of the hand rope.
            const vec2s rope[] = {{0, 0.15f}, {-0.52f, 1}, {0.52f, 1}};
            draw_polygon(frame, VEC3(0), rope, 3, (Pen){ROPE, 0.06f, .entity = e, .layer = 1});
        }
    }
}

// It drives over the bridge. Then, each second, it aims at a pumpkin, allowing for the drop.
void game_bot(const Game *game, Bot *bot, Input *input)
{
    (void)bot;
    const World *world = &game->world;
    const vec3s fork = on_car(game, 1.8f);
    input_hold(input, INPUT_RIGHT, fork.x < 3);
    EACH (world, e, HAS_COLLIDE) {
        if (world->collide[e].layer == LAYER_PUMPKIN && fork.x >= 3) {
            vec3s aim = glms_vec3_sub(position_of(world, e), fork);
            aim.y += glms_vec3_norm2(aim) / 25;
            input->pointer = camera_project(world, glms_vec3_sub(fork, aim));
            input_hold(input, INPUT_CLICK, world->ticks % 60 > 20);
        }
    }
}

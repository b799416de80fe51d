// Runs, jumps and flaps. These numbers are the feel of the game; speeds are in metres a second.
#include "core.h"

#define RUN_SPEED 6.5f
#define PUSH_SPEED 2.5f
#define GROUND_GRIP 60.0f // Acceleration, in metres a second squared.
#define AIR_GRIP 30.0f
#define JUMP_SPEED 9.6f     // It rises 1.8 m.
#define FLAP_SPEED 7.5f     // And 1.1 m more.
#define GRACE_SECONDS 0.12f // A jump may come this late after an edge, or this early for landing.

static void run(Game *game, Entity e, bool grounded)
{
    World *world = &game->world;
    const vec2s stick = input_stick(&game->input, INPUT_LEFT, INPUT_RIGHT, INPUT_DOWN, INPUT_UP);
    const vec3s way = orbit_direction(world, orbit_find(world, e), stick);
    world->player[e].heading = way;

    vec3s *velocity = &world->character[e].velocity;
    const Convex chest = convex_box(box_grown(collide_box(world, e), -0.05f));
    const bool pushes =
        grounded && collide_sweep(game, chest, glms_vec3_scale(way, 0.2f), LAYER_CRATE).entity;
    const vec3s wanted = glms_vec3_scale(way, pushes ? PUSH_SPEED : RUN_SPEED);
    const float most = (grounded ? GROUND_GRIP : AIR_GRIP) * TICK;
    *velocity = vec3_along(*velocity, level_direction(*velocity, wanted),
                           fminf(level_distance(*velocity, wanted), most));
}

static void jump(Game *game, Entity e, bool grounded)
{
    Player *player = &game->world.player[e];
    Character *body = &game->world.character[e];
    const bool pressed = input_pressed(&game->input, INPUT_JUMP);
    player->grace = grounded ? GRACE_SECONDS : fmaxf(player->grace - TICK, 0);
    player->jump_wish = pressed ? GRACE_SECONDS : fmaxf(player->jump_wish - TICK, 0);
    player->flapped &= !grounded;

    const bool jumps = player->jump_wish > 0 && player->grace > 0;
    if (jumps || (pressed && !player->flapped)) {
        body->velocity.y = jumps ? JUMP_SPEED : fmaxf(body->velocity.y, FLAP_SPEED);
        player->grace = player->jump_wish = 0;
        player->rising = jumps;
        player->flapped = !jumps;
        player->stretch = 0.35f;
        audio_play(game, jumps ? SOUND_JUMP : SOUND_FLAP);
    }
    player->rising &= body->velocity.y > 0;
    if (player->rising && !input_held(&game->input, INPUT_JUMP)) {
        body->velocity.y -= 1.5f * body->gravity * TICK;
    }
}

// A step in from the edge of the land, and a little above it.
static vec3s safe_place_on(Box land, vec3s position)
{
    const float x = fmaxf(land.half.x - 1, 0);
    const float z = fmaxf(land.half.z - 1, 0);
    return VEC3(glm_clamp(position.x, land.center.x - x, land.center.x + x), position.y + 0.5f,
                glm_clamp(position.z, land.center.z - z, land.center.z + z));
}

void sys_control_player(Game *game)
{
    World *world = &game->world;
    EACH (world, e, HAS_PLAYER | HAS_CHARACTER) {
        const Entity ground = ref_get(world, world->character[e].ground);
        run(game, e, ground != 0);
        jump(game, e, ground != 0);
        if (ground && world->collide[ground].layer == LAYER_LAND) {
            world->player[e].safe_place =
                safe_place_on(collide_box(world, ground), position_of(world, e));
        }
    }
}

// Animates the hero: it turns, waddles, flaps, squashes and stretches. This doesn't affect play.
#include "core.h"

#define SHADOW_REACH 30.0f

static void land(Game *game, Entity e)
{
    World *world = &game->world;
    const float landing = world->character[e].landing;
    if (landing > 4) {
        const vec3s feet = glms_vec3_sub(position_of(world, e), VEC3(0, PLAYER_HEIGHT / 2, 0));
        world->player[e].stretch = -fminf(landing / 28, 0.5f);
        particles_emit(world, feet, 10,
                       (EmitParticles){0xffffff, .size = 0.12f, .lifespan = 0.4f, .scatter = 1.8f});
        audio_play(game, SOUND_LAND);
    }
}

static void turn(World *world, Entity e)
{
    const vec3s heading = world->player[e].heading;
    if (heading.x != 0 || heading.z != 0) {
        const versors now = world->transform[e].rotation;
        transform_set_rotation(world, e, rotation_mix(now, rotation_facing(heading), 16 * TICK));
    }
}

static void pose(World *world, Entity e)
{
    Player *player = &world->player[e];
    const Character *body = &world->character[e];
    const bool grounded = ref_get(world, body->ground);
    const float time = (float)(world->ticks % 3600) * TICK * GLM_PIf;
    const float pace = fminf(level_distance(body->velocity, VEC3(0)) / 6, 1);
    player->stride = fmodf(player->stride + 19 * pace * TICK, 2 * GLM_PIf);
    player->stretch *= 1 - 9 * TICK;

    const float step = grounded ? sinf(player->stride) * pace : 0;
    const float tall = 1 + player->stretch + 0.025f * sinf(time); // It breathes.
    const Entity figure = ref_get(world, player->body);
    transform_set_position(world, figure, VEC3(0, 0.08f * fabsf(step) - PLAYER_HEIGHT / 2, 0));
    transform_set_rotation(world, figure, rotation_degrees(10 * pace, 0, 9 * step));
    transform_set_scale(world, figure, VEC3(1 / sqrtf(tall), tall, 1 / sqrtf(tall)));

    const float lift =
        grounded ? 30 * pace : 70 + (player->flapped ? 45.0f : 10.0f) * sinf(14 * time);
    for (int i = 0; i < 2; i++) {
        const float side = i ? 1 : -1;
        transform_set_rotation(world, ref_get(world, player->wings[i]),
                               rotation_degrees(0, 0, side * lift));
        transform_set_position(world, ref_get(world, player->feet[i]),
                               VEC3(0.15f * side, 0.04f, 0.08f + 0.2f * side * step));
    }
}

// The sun's shadow falls to one side. This one is straight below, to show where a jump will land.
static void drop_shadow(Game *game, Entity e)
{
    World *world = &game->world;
    const Convex middle = convex_box((Box){position_of(world, e), {0.2f, 0, 0.2f}});
    const float drop =
        collide_sweep(game, middle, VEC3(0, -SHADOW_REACH, 0), PLAYER_BLOCKED_BY).distance;
    const Entity shadow = ref_get(world, world->player[e].shadow);
    const float size = 0.5f + 0.4f / (1 + drop / 4);
    transform_set_position(world, shadow, VEC3(0, 0.03f - drop, 0));
    transform_set_scale(world, shadow, VEC3(size, 0.01f, size));
}

// Hides the figure from a camera that is inside it or very near, where it would fill the picture.
static void hide_if_close(World *world, Entity e)
{
    const vec3s camera = world->transform[entity_with(world, HAS_CAMERA)].position;
    const bool close = glms_vec3_distance(camera, position_of(world, e)) < 0.9f;
    EACH_IN_TREE (world, part, ref_get(world, world->player[e].body)) {
        world->signature[part] = (world->signature[part] & ~HAS_RENDER) | (close ? 0 : HAS_RENDER);
    }
}

void sys_pose_player(Game *game)
{
    World *world = &game->world;
    EACH (world, e, HAS_PLAYER) {
        land(game, e);
        turn(world, e);
        pose(world, e);
        drop_shadow(game, e);
        hide_if_close(world, e);
    }
}

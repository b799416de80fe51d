// The variant `game`. The solid at an index is the entity one after it.
#include "core.h"
#include "engine.h"

static vec3s vec3_of(const float xyz[3])
{
    return VEC3(xyz[0], xyz[1], xyz[2]);
}

static void *open_game(const Solid *solids, int count, int iterations)
{
    (void)iterations; // They are for the peers.
    Game *game = game_new(1);
    game_begin(game, SCENE_EMPTY);
    for (int i = 0; i < count; i++) {
        const Solid *solid = &solids[i];
        const float *turn = solid->rotation;
        const Builder body = spawn(&game->world);
        ADD(body, Transform, vec3_of(solid->position), {turn[0], turn[1], turn[2], turn[3]});
        ADD(body, Collide, glms_vec3_scale(vec3_of(solid->half), 2), LAYER_SOLID,
            .shape = solid->is_ball ? COLLIDE_SPHERE : COLLIDE_BOX);
        ADD(body, RigidBody, solid->is_fixed ? BODY_STATIC : BODY_DYNAMIC, .gravity = SCENE_GRAVITY,
            .friction = SCENE_FRICTION, .turns = true, .no_sleep = true);
    }
    return game;
}

static void step_game(void *game)
{
    game_step(game, (Input){0});
}

static void drop_body(void *game, int index, const float position[3])
{
    World *world = &((Game *)game)->world;
    transform_teleport(world, (Entity)index + 1, vec3_of(position));
    world->rigid_body[index + 1].velocity = world->rigid_body[index + 1].spin = VEC3(0);
}

static void read_body(void *game, int index, Solid *solid)
{
    const Transform *transform = &((Game *)game)->world.transform[index + 1];
    memcpy(solid->position, transform->position.raw, sizeof solid->position);
    memcpy(solid->rotation, transform->rotation.raw, sizeof solid->rotation);
}

static float cast_ray(void *game, const float from[3], const float way[3])
{
    const float length = glms_vec3_norm(vec3_of(way));
    const Hit hit = collide_ray(game, vec3_of(from), vec3_of(way), length, LAYER_SOLID);
    return hit.entity ? hit.distance / length : 1;
}

static void close_game(void *game)
{
    game_free(game);
}

const Engine game_engine = {open_game, step_game, drop_body, read_body, cast_ray, close_game};

// The level, and the two scenes that show it. X is east, Y is up and Z is south, in metres.
#include "blueprints/blueprints.h"

#define AT(...) spawn_at(world, VEC3(__VA_ARGS__))
#define GREEN 0x50b858
#define PINK 0xffa0c0

static Builder named(Builder builder, Named name)
{
    add_Named(builder, name);
    return builder;
}

static void add_course(World *world, Entity player)
{
    // Home, and the lift up to the orchard.
    blu_island(AT(0, 0, 0), 14, 14);
    blu_tree(AT(-5.3f, 0, 3), GREEN);
    blu_tree(AT(5.2f, 0, -5.2f), PINK);
    blu_rock(AT(-4, 1, -3), VEC3(3, 1, 3));
    blu_star(AT(-4, 1, -3));
    blu_friend(AT(3.6f, 0, -1.2f), player, 0x80c8ff, "Jump again in the air to flap!");
    blu_raft(named(AT(9.5f, 0, 0), (Named){"lift"}), VEC3(0, 5, 0), 3.5f);
    blu_island(AT(16, 5, -2), 8, 8);
    blu_tree(AT(17.5f, 5, -3.5f), GREEN);
    ADD(AT(16.8f, 6.7f, -2.8f), Spawn, BLUEPRINT_APPLE, 1.5f, .on_spawn = ACTION_TOSS);
    blu_star(AT(18, 5, 0));

    // Stepping stones to the crates.
    blu_island(AT(0, 0.5f, -10.5f), 3, 3);
    blu_island(AT(-2.5f, 1, -15.5f), 3, 3);
    blu_star(AT(-2.5f, 1, -15.5f));
    blu_island(AT(-12, 1, -22), 12, 12);
    blu_friend(AT(-8, 1, -21), player, PINK, "Too high? Push a crate over.");
    blu_rock(AT(-16, 4.6f, -26), VEC3(3, 3.6f, 3));
    blu_star(AT(-16, 4.6f, -26));
    blu_crate(named(AT(-11, 1, -26), (Named){"crate"}));
    blu_rock(AT(-16, 2.2f, -18), VEC3(3.6f, 1.2f, 3.6f));
    blu_crate(AT(-15.5f, 2.2f, -18));
    blu_crate(AT(-13.55f, 1, -18));
    ADD(AT(-12, 8, -22), Named, "depot"); // Where a lost crate comes back.

    // The ferry, and the way up.
    blu_raft(named(AT(-4, 1, -26), (Named){"ferry"}), VEC3(13, 0, 0), 4.5f);
    blu_star(AT(2.5f, 1, -26));
    blu_island(AT(15, 1, -26), 8, 8);
    blu_mushroom(AT(16, 1, -28));
    blu_star(AT(16, 7.5f, -28));
    blu_island(AT(16, 8, -36), 7, 7);
    blu_tree(AT(18, 8, -38), PINK);
    blu_friend(AT(14, 8, -34), player, 0xa0e880, "The glass comes and goes. Count!");
    blu_star(AT(15, 8, -37));

    // Glass steps to the lighthouse.
    blu_glass(named(AT(9.5f, 8, -38), (Named){"first glass"}), 0);
    blu_glass(named(AT(5, 8.5f, -40), (Named){"second glass"}), 1.3f);
    blu_star(AT(5, 8.5f, -40));
    blu_island(AT(-3, 9, -42), 10, 10);
    blu_tree(AT(-6.5f, 9, -39), GREEN);
    blu_lighthouse(AT(-3, 9, -44));
}

static void add_distance(World *world)
{
    world->sky = (Sky){.toward_sun = {0.55f, 0.75f, 0.5f},
                       .sun = 0xe8d4b0,
                       .sky = 0xb4bcdc,
                       .bounce = 0xc4bcc0,
                       .background = 0xdcf0f8,
                       .zenith = 0x3c8cec,
                       .vignette = 0.15f,
                       .fog_distance = 230,
                       .shadow_distance = 45};
    blu_sea(AT(0, SEA_LEVEL, 0));
    for (int i = 0; i < 24; i++) { // A ring of clouds, and some islands too far to reach.
        const float distance = random_float(&world->looks, 62, 110);
        vec3s at =
            vec3_along(VEC3(0, 0, -20), level_turn(VEC3(0, 0, 1), 0.262f * (float)i), distance);
        at.y = random_float(&world->looks, -2, 24);
        if (i % 3) {
            blu_cloud(spawn_at(world, at));
        } else {
            blu_island(AT(at.x, at.y / 2, at.z), 8, 8);
            blu_tree(AT(at.x, at.y / 2, at.z), i % 2 ? PINK : GREEN);
        }
    }
}

// Returns the player.
static Entity add_level(Game *game, vec3s start)
{
    World *world = &game->world;
    const Builder player = spawn_at(world, start);
    blu_player(player);
    add_course(world, built(player));
    add_distance(world);
    ADD(spawn(world), Audio, SOUND_MUSIC, .loop = true, .everywhere = true);

    game->state = (State){0};
    game->outcome = OUTCOME_PLAYING;
    EACH (world, e, HAS_COLLIDE) {
        game->state.all_stars += world->collide[e].layer == LAYER_STAR;
    }
    return built(player);
}

// A camera that drifts by while it looks at `subject`.
static void blu_drifting_camera(Builder camera, Entity subject, vec3s offset, vec3s velocity)
{
    ADD(camera, Camera, .fov = 50);
    ADD(camera, Listener, .range = 40);
    ADD(camera, Drift, velocity, .swing = 12);
    ADD(camera, LookAt, ref_to(camera.world, subject), offset, .backward = true);
}

void sce_title(Game *game)
{
    World *world = &game->world;
    const Entity player = add_level(game, VEC3(1.4f, 0, 2.2f));
    world->player[player].heading = VEC3(-0.4f, 0, 1);
    blu_drifting_camera(AT(0.6f, 1.7f, 6.4f), player, VEC3(-0.7f, 1.1f, 0), VEC3(0.05f, 0.02f, 0));
}

void sce_islands(Game *game)
{
    World *world = &game->world;
    const Entity player = add_level(game, VEC3(0, 0, 3));
    blu_camera(spawn(world), player);

    // Two more cameras, which wait switched off. With no `fov`, the map's is orthographic.
    const Builder map = named(spawn(world), (Named){"map"});
    ADD(map, Transform, {1, 4, -22}, rotation_degrees(-45, 20, 0));
    ADD(map, Camera, .height = 60);
    world->signature[built(map)] &= ~HAS_CAMERA;

    const Builder last_shot = named(AT(6, 13, -25), (Named){"last shot"});
    blu_drifting_camera(last_shot, named_find(world, "lamp"), VEC3(-5, -3, 0), VEC3(-0.8f, 0, 0));
    world->signature[built(last_shot)] &= ~(HAS_CAMERA | HAS_LISTENER | HAS_DRIFT);
}

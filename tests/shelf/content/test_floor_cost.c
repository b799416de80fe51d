// Prints what paths cost in a house of 100 by 100 metres with three floors.
// Label: bench
#include "storeys.h"

#include <time.h>

enum { GUARDS = 50, TICKS = 1200 };
typedef enum { STAND, PATROL, CHASE } Method;

static double milliseconds(void)
{
    return 1e3 * (double)clock() / CLOCKS_PER_SEC;
}

// Each floor has 25 rooms with a doorway in each wall, and a flight of stairs at each side.
static void add_house(void)
{
    Random random = {1};
    for (int floor = 0; floor < 3; floor++) {
        const float y = STOREY * (float)floor;
        for (int i = 0; i < 25; i++) {
            const vec3s corner = {20 * (float)(i % 5), y, 20 * floorf((float)i / 5)};
            add_slab(glms_vec3_add(corner, VEC3(10, 0, 10)), VEC3(20, 0.2f, 20), 0);
            for (int k = 0; k < 2; k++) {
                if ((k ? corner.z : corner.x) > 0) {
                    add_wall_with_door(corner, glms_vec3_add(corner, k ? VEC3(20) : VEC3(0, 0, 20)),
                                       random_float(&random, 0.2f, 0.8f), 1.2f);
                }
            }
            for (int k = 0; k < 4; k++) {
                const vec3s at = random_vec3(&random, 7);
                add_slab(glms_vec3_add(corner, VEC3(10 + at.x, 1, 10 + at.z)), VEC3(1, 1, 2),
                         50 * at.y);
            }
        }
        for (int side = 0; side < 2 && floor < 2; side++) {
            const vec3s foot = {side ? 101 : -1, y, 25 + 40 * (float)floor};
            add_stairs(foot, glms_vec3_add(foot, VEC3(0, STOREY, 5)), 2, 16);
            add_slab(glms_vec3_add(foot, VEC3(0, 0, -1)), VEC3(2, 0.2f, 2), 0);
            add_slab(glms_vec3_add(foot, VEC3(0, STOREY, 6)), VEC3(2, 0.2f, 2), 0);
        }
    }
}

// It is clear of the walls and the crates.
static vec3s random_place(Random *random)
{
    vec3s place = {20 * (float)random_int(random, 0, 4) + 1};
    place.y = STOREY * (float)random_int(random, 0, 2);
    place.z = 20 * (float)random_int(random, 0, 4) + 1;
    return place;
}

static void time_guards(const char *name, Method method)
{
    Random random = {2};
    game_begin(game, SCENE_EMPTY);
    add_house();
    const Entity prey = add_prey(random_place(&random));
    const Entity door = add_box(VEC3(50, 1, 42), VEC3(1, 2, 0.1f));
    for (int i = 0; i < GUARDS; i++) {
        const Entity e = add_guard(random_place(&random), COLLIDE_CAPSULE);
        world->navigate[e].chases = method == CHASE ? LAYER_HERO : 0;
        world->navigate[e].speed = 3;
    }
    idle(TICK);
    navigate_to(world, prey, VEC3(50, 50, 50)); // It searches everywhere.
    double began = milliseconds();
    navigate_next_corner(game, prey, VEC3(50, 50, 50));
    if (method == STAND) {
        const FloorMap *map = &navigate_floors_of(game, prey)->map;
        printf("%d meshes, %d tiles and %d patches are built in %.0f ms\n",
               game->resources->colliders.fixed.items.list_count, map->tiles_count, map->visited,
               milliseconds() - began);
        for (int moves = 0; moves < 2; moves++) {
            transform_teleport(world, door, VEC3(50 + (float)moves, 1, 42));
            began = milliseconds();
            navigate_next_corner(game, prey, VEC3(50, 50, 50));
            printf("a search of it all%s: %.1f ms\n", moves ? ", after a door has moved" : "",
                   milliseconds() - began);
        }
    }
    navigate_stop(world, prey);
    double total = 0;
    double worst = 0;
    for (int tick = 0; tick < TICKS; tick++) {
        EACH (world, e, HAS_NAVIGATE) { // They set out one by one.
            const bool patrols = method == PATROL || (method == CHASE && e == prey);
            if (patrols && !world->navigate[e].walking && (uint32_t)tick % GUARDS == e % GUARDS) {
                navigate_to(world, e, random_place(&random));
            }
        }
        began = milliseconds();
        idle(TICK);
        total += milliseconds() - began;
        worst = fmax(worst, milliseconds() - began);
    }
    printf("%-16s %.2f ms a tick, and %.1f at worst\n", name, total / TICKS, worst);
}

static void time_limit(void)
{
    game_begin(game, SCENE_EMPTY);
    add_box(VEC3(0, -0.5f, 0), VEC3(2000, 1, 2000));
    const Entity e = add_guard(VEC3(0), COLLIDE_CAPSULE);
    for (int i = 0; i < 2; i++) {
        const double began = milliseconds();
        navigate_next_corner(game, e, VEC3(0, 50, 0));
        printf("to the limit on a plain: %.0f ms\n", milliseconds() - began);
    }
}

int main(void)
{
    begin(1, SCENE_EMPTY);
    time_guards("standing still", STAND);
    time_guards("a search each", PATROL);
    time_guards("one flow field", CHASE);
    time_limit();
    return end_game(NULL);
}

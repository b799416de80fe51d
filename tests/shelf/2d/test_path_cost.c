// Prints what a whole tick costs with 500 chasers, and what a short path costs after a change.
// Label: bench
#include "cave.h"

#include <time.h>

enum { CHASERS = 500, SIDE = 64, TICKS = 600, CHANGE_TICKS = 15 };
typedef enum { STAND, SEARCH, SHARE } Method;

static double milliseconds(void)
{
    return 1e3 * (double)clock() / CLOCKS_PER_SEC;
}

static vec3s open_tile(Random *random)
{
    for (;;) {
        const int x = random_int(random, 1, SIDE - 2);
        const int y = random_int(random, 1, SIDE - 2);
        if (!rock[y][x]) {
            return tile_middle(x, y);
        }
    }
}

static void dig_or_fill(MapCell cell)
{
    assert_true(tilemap_set(game, cave.map, 0, cell, !tilemap_get(game, cave.map, 0, cell)));
}

static void time_chase(const char *name, Method method, bool winding)
{
    Random random = {1};
    scatter_rock(&random, SIDE, winding ? 10 : 25);
    for (int x = 12; winding && x < SIDE - 8; x += 13) { // Each wall is open at one end.
        for (int y = 0; y < SIDE - 8; y++) {
            rock[x % 2 ? y : y + 8][x] = true;
        }
    }
    enter_cave(SIDE, 16, VEC3(0));
    const Entity prey = add_prey(open_tile(&random));
    for (int i = 0; i < CHASERS; i++) {
        const Entity e = add_walker(open_tile(&random), 12);
        world->move[e].speed = 40;
        world->navigate[e].chases = method == SHARE ? LAYER_PREY : 0;
    }
    double total = 0;
    double worst = 0;
    for (int tick = 0; tick < TICKS; tick++) {
        const double start = milliseconds();
        if (tick % CHANGE_TICKS == 0) {
            dig_or_fill((MapCell){SIDE / 2, SIDE / 2});
        }
        if (!world->navigate[prey].walking) {
            navigate_to(world, prey, open_tile(&random));
        }
        EACH (world, e, HAS_NAVIGATE) {
            if (method == SEARCH && e != prey) {
                navigate_to(world, e, position_of(world, prey));
            }
        }
        step(1);
        total += milliseconds() - start;
        worst = fmax(worst, milliseconds() - start);
    }
    printf("%-28s %.2f ms a tick, and %.1f at worst\n", name, total / TICKS, worst);
}

static void time_short_path(int side)
{
    scatter_rock(&(Random){1}, side, 0);
    for (int y = 1; y < 12; y++) {
        rock[y][8] = true;
    }
    enter_cave(side, 16, VEC3(0));
    const Entity e = add_walker(tile_middle(3, 3), 12);
    step(1);
    const double start = milliseconds();
    for (int i = 0; i < TICKS; i++) {
        dig_or_fill((MapCell){8, 12});
        step(1);
        assert_true(navigate_can_reach(game, e, tile_middle(13, 3)));
    }
    printf("a dig and a path, %4d wide  %.3f ms\n", side, (milliseconds() - start) / TICKS);
}

int main(void)
{
    write_files(NULL);
    time_chase("standing still", STAND, false);
    time_chase("open, a search each", SEARCH, false);
    time_chase("open, one flow field", SHARE, false);
    time_chase("winding, a search each", SEARCH, true);
    time_chase("winding, one flow field", SHARE, true);
    time_short_path(20);
    time_short_path(MOST_TILES);
    return end_game(NULL);
}

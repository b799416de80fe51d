// Seeded courses made of many pieces: a Character never catches on a seam, or gets into a wall.
#include "course.h"

static Random dice;

static float roll(float least, float most)
{
    return random_float(&dice, least, most);
}

// Pieces of many widths, from x = -2 to 8, whose tops or bottoms make one line through (0, height).
static void add_line(float height, float rise, bool is_ceiling)
{
    float end = -2;
    while (end < 8) {
        const float x = end;
        end += roll(0.2f, 1);
        const float thickness = roll(0.05f, 2);
        const float top = height + (is_ceiling ? thickness : 0);
        if (rise == 0) {
            add_block(x, end, top - thickness, top);
        } else {
            add_ramp(VEC2(x, top + rise * x), VEC2(end, top + rise * end), thickness);
        }
    }
}

// Each tick takes it as far along X as its speed says, with its feet on the ground.
static void assert_runs_freely(Entity hero, float sideways)
{
    walk(hero, 0, 0, 20);
    const float speed = roll(0.5f, 1) * roll(1, 14);
    for (int tick = 0; tick < 40; tick++) {
        const float way = tick < 25 ? speed : -speed;
        const float before = where(hero).x;
        walk(hero, way, sideways, 1);
        assert_on_course(where(hero).x - before, way * TICK, 4e-3);
        // To a round shape, the edge of the next piece may lean by a degree or two.
        assert_on_course(velocity_of(hero).x, way, course.shape ? 0.03 * speed + 0.05 : 1e-3);
        assert_holds(ground_of(hero) != 0);
    }
    assert_close(depth_in_ground(hero), 0);
}

TEST(it_runs_over_floors_and_slopes_of_tiles_and_along_walls_of_them)
{
    dice = (Random){1};
    for (int round = 0; round < 3; round++) {
        EACH_COURSE {
            const float rise = round ? roll(-1.1f, 1.1f) : 0;
            add_line(0, rise, false);
            float x = -2;
            while (x < 8 && !course.flat) {
                const float width = roll(0.2f, 1);
                const float depth = roll(0.05f, 2);
                add_box(VEC3(x + width / 2, 0, 0.5f + depth / 2), VEC3(width, 30, depth));
                x += width;
            }
            const Entity hero = add_hero(0, 0.5f);
            world->character[hero].step *= (float)(round % 2);
            assert_runs_freely(hero, roll(0.5f, 6));
        }
    }
}

static vec3s corners[3 * 1024];
static ModelShape mesh = {.corners = corners};

// The part collide_models would read this from a Render's model.
const ModelShape *collide_model(__attribute__((unused)) const Game *game_, Entity e)
{
    (void)e;
    return &mesh;
}

// Triangles of many shapes, which fill the parallelogram from `from` along two sides.
static void add_triangles(vec3s from, vec3s along, vec3s across)
{
    enum { CELLS = 12 };
    vec3s grid[CELLS + 1][CELLS + 1];
    for (int u = 0; u <= CELLS; u++) {
        for (int v = 0; v <= CELLS; v++) {
            const float x = ((float)u + (u % CELLS ? roll(-0.2f, 0.2f) : 0)) / CELLS;
            const float y = ((float)v + (v % CELLS ? roll(-0.2f, 0.2f) : 0)) / CELLS;
            grid[u][v] = in_units(vec3_along(vec3_along(from, along, x), across, y));
        }
    }
    for (int i = 0; i < 2 * CELLS * CELLS; i++) {
        const int u = i / 2 / CELLS;
        const int v = i / 2 % CELLS;
        const int triangle = mesh.tree.items_count;
        vec3s *corner = &corners[(size_t)triangle * 3];
        corner[0] = grid[u][v];
        corner[1] = i % 2 ? grid[u + 1][v] : grid[u][v + 1];
        corner[2] = grid[u + 1][v + 1];
        const Convex shape = convex_triangle(corner[0], corner[1], corner[2]);
        box_tree_add(&mesh.tree, convex_bounds(&shape), triangle, 1);
    }
}

TEST(it_runs_over_a_mesh_and_along_its_wall_and_its_ceiling)
{
    dice = (Random){6};
    for (int round = 0; round < 6; round++) {
        EACH_COURSE {
            if (course.flat) {
                continue;
            }
            const float rise = round < 2 ? 0 : roll(-1.1f, 1.1f);
            const vec3s along = {10, 10 * rise};
            box_tree_clear(&mesh.tree);
            add_triangles(VEC3(-2, -2 * rise, -3), along, VEC3(0, 0, 6));
            add_triangles(VEC3(-2, -2 * rise - 1, 1), along, VEC3(0, 5, 0));
            add_triangles(VEC3(-2, -2 * rise + (round ? 4 : course.height), -3), along,
                          VEC3(0, 0, 6));
            box_tree_build(&mesh.tree);
            mesh.bounds = (Box){.half = in_units(VEC3(20, 20, 20))};
            mesh.key++;
            ADD(place_on_course(VEC3(0)), Collide, .layer = LAYER_GROUND, .shape = COLLIDE_MESH);
            const Entity hero = add_hero(0, round ? 0.5f : 0);
            world->character[hero].step *= (float)(round % 2);
            assert_runs_freely(hero, roll(0.5f, 6));
        }
    }
    box_tree_free(&mesh.tree);
}

TEST(wherever_a_step_up_a_slope_begins_it_does_not_catch_on_the_seam_ahead)
{
    begin_course(3); // A flat box.
    add_ramp(VEC2(-4, -2), VEC2(0, 0), 1);
    add_ramp(VEC2(0, 0), VEC2(4, 2), 1);
    const Entity hero = add_hero(-1, 0);
    step(30);
    for (int i = 0; i < 100; i++) {
        const float before = (float)i * 1e-4f; // From its leading corner to the seam.
        Character copy = world->character[hero];
        Mover mover = character_mover(game, hero);
        mover.cast.shape.center = VEC3(-before - HALF_WIDTH, (course.height - before) / 2);
        copy.velocity.x = 6;
        copy.step = 0;
        character_step(game, &copy, &mover);
        assert_close(mover.cast.shape.center.x, 0.1f - before - HALF_WIDTH);
    }
}

TEST(it_runs_through_a_tunnel_of_tiles_that_is_exactly_its_height)
{
    dice = (Random){2};
    EACH_COURSE {
        add_line(0, 0, false);
        add_line(course.height, 0, true);
        assert_runs_freely(add_hero(0, 0), 0);
    }
}

TEST(it_slides_along_a_ceiling_of_tiles)
{
    dice = (Random){3};
    EACH_COURSE {
        add_line(course.height, 0, true);
        const Entity hero = add_hero(0, 0);
        const float speed = roll(2, 12);
        for (int tick = 1; tick <= 30; tick++) {
            jump(hero, roll(1, 9));
            walk(hero, speed, 0, 1);
            assert_close(where(hero).x, speed * TICK * (float)tick);
            assert_close(velocity_of(hero).x, speed);
        }
    }
}

TEST(a_jump_against_a_wall_of_tiles_is_like_one_in_the_open)
{
    dice = (Random){4};
    EACH_COURSE {
        add_block(-9, 9, -1, 0);
        float top = 0;
        while (top < 4) {
            const float y = top;
            top += roll(0.1f, 0.6f);
            add_block(HALF_WIDTH, HALF_WIDTH + roll(0.05f, 2), y, top);
        }
        const Entity climber = add_hero(0, 0);
        const Entity other = add_hero(-5, 0);
        jump(climber, 7.1f);
        jump(other, 7.1f);
        for (int tick = 0; tick < 50; tick++) {
            walk(climber, roll(0, 9), 0, 1);
            assert_close(where(climber).y, where(other).y);
            assert_holds(!ground_of(climber) == !ground_of(other));
        }
    }
}

// A closed room, 8 metres each way, with walls a centimetre thick and a clutter of every shape.
static void add_cluttered_room(void)
{
    for (int i = 0; i < (course.flat ? 4 : 6); i++) {
        vec3s center = {0};
        vec3s size = {9, 9, 9};
        center.raw[i / 2] = i % 2 ? 4 : -4;
        size.raw[i / 2] = 0.01f;
        add_box(center, size);
    }
    for (int i = 0; i < (course.flat ? 8 : 24); i++) {
        vec3s center = random_vec3(&dice, 4);
        center.y = roll(-4, -1.5f);
        const Entity e = add_box(center, glms_vec3_adds(random_vec3(&dice, 0.9f), 1));
        const vec3s turn = random_vec3(&dice, 180);
        world->collide[e].shape = (CollideShape)(i % 4 % 3);
        world->collide[e].turns = i % 8;
        transform_set_rotation(world, e,
                               course.flat ? rotation_degrees(0, 0, turn.z)
                                           : rotation_degrees(turn.x, turn.y, turn.z));
    }
}

TEST(however_it_runs_it_never_ends_inside_a_wall_or_beyond_one)
{
    dice = (Random){5};
    for (int round = 0; round < 2; round++) {
        EACH_COURSE {
            add_cluttered_room();
            const Entity hero = add_hero(0, 1);
            for (int move = 0; move < 20; move++) {
                const vec3s way = random_vec3(&dice, move % 5 == 4 ? 2000 : 12);
                jump(hero, move % 3 ? fminf(velocity_of(hero).y, -5) : way.y);
                for (int tick = 0; tick < 8; tick++) {
                    walk(hero, way.x, way.z, 1);
                    assert_close(depth_in_ground(hero), 0);
                    assert_holds(glms_vec3_max(glms_vec3_abs(where(hero))) < 4);
                }
            }
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STAGED(it_runs_over_floors_and_slopes_of_tiles_and_along_walls_of_them),
        STAGED(it_runs_over_a_mesh_and_along_its_wall_and_its_ceiling),
        STAGED(wherever_a_step_up_a_slope_begins_it_does_not_catch_on_the_seam_ahead),
        STAGED(it_runs_through_a_tunnel_of_tiles_that_is_exactly_its_height),
        STAGED(it_slides_along_a_ceiling_of_tiles),
        STAGED(a_jump_against_a_wall_of_tiles_is_like_one_in_the_open),
        STAGED(however_it_runs_it_never_ends_inside_a_wall_or_beyond_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// How the hero handles, on a course of its own, so that the levels are free to change.
#include "play.h"

enum { RIGHT = 1 << INPUT_RIGHT, JUMP = 1 << INPUT_JUMP, DOWN = 1 << INPUT_DOWN };

static Entity hero;

static void hold(uint32_t actions, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        Input input = {0};
        for (int action = 0; action < INPUT_COUNT; action++) {
            input.values[action] = actions >> action & 1 ? 255 : 0;
            input.pressed |= input_held(&game->input, action) ? 0 : actions & 1U << action;
        }
        game_step(game, input);
    }
}

static Entity add_block(float left, float right, float top, Layer layer)
{
    const Builder block = spawn_at(world, VEC3((left + right) / 2, top - 2));
    ADD(block, Collide, .size = {right - left, 4}, .layer = layer);
    transform_update(world);
    return block.entity;
}

// The hero stands at x = 0, on a floor at y = 0 that ends at x = 40.
static void start(void)
{
    begin(1, SCENE_TITLE + 1);
    world_clear(world);
    add_block(-100, 40, 0, LAYER_WALL);
    hero = spawn_blueprint(world, BLUEPRINT_HERO, VEC3(0, 8));
    world->hero[hero].home = VEC3(-50, 8);
    hold(0, 10);
}

static float feet(void)
{
    return position_of(world, hero).y - world->collide[hero].size.y / 2;
}

static bool is_grounded(void)
{
    return ref_get(world, world->character[hero].ground);
}

static float jump_height(int held_ticks)
{
    start();
    float highest = 0;
    for (int tick = 0; tick < 60; tick++) {
        hold(tick < held_ticks ? JUMP : 0, 1);
        highest = fmaxf(highest, feet());
    }
    return highest;
}

TEST(holding_jump_goes_higher)
{
    assert_true(jump_height(1) < 16);
    assert_true(jump_height(4) > jump_height(1) + 8);
    assert_true(jump_height(60) > jump_height(4) + 8);
    assert_true(jump_height(60) > 3 * 16);
    assert_true(is_grounded()); // Holding it doesn't jump again.
}

static bool jumps_after_the_edge(int ticks_late)
{
    start();
    while (is_grounded()) {
        hold(RIGHT, 1);
    }
    hold(RIGHT, ticks_late - 1);
    hold(JUMP, 1);
    return world->character[hero].velocity.y > 0;
}

TEST(a_jump_works_just_after_an_edge_but_not_twice)
{
    assert_false(jumps_after_the_edge(COYOTE_TICKS + 1));
    assert_true(jumps_after_the_edge(COYOTE_TICKS));
    assert_true(jumps_after_the_edge(1));
    hold(0, 1);
    hold(JUMP, 1);
    assert_false(world->hero[hero].jumped);
}

static bool jumps_if_pressed_before_landing(int ticks_early)
{
    int fall_ticks = 0;
    for (int run = 0; run < 2; run++) { // The first only times the fall.
        start();
        transform_teleport(world, hero, VEC3(0, 80));
        hold(0, 1);
        for (int tick = 0; !is_grounded(); tick++) {
            hold(run && tick >= fall_ticks - ticks_early ? JUMP : 0, 1);
            fall_ticks += !run;
        }
    }
    hold(JUMP, 1);
    return world->character[hero].velocity.y > 0;
}

TEST(a_press_just_before_landing_still_jumps)
{
    assert_true(jumps_if_pressed_before_landing(1));
    assert_true(jumps_if_pressed_before_landing(BUFFER_TICKS));
    assert_false(jumps_if_pressed_before_landing(BUFFER_TICKS + 1));
}

TEST(a_ledge_holds_only_from_above)
{
    start();
    add_block(-20, 20, 32, LAYER_LEDGE);
    hold(JUMP, 60);
    assert_near(feet(), 32, 0);
    hold(DOWN, 60);
    assert_near(feet(), 0, 1e-4);

    add_block(10, 20, 8, LAYER_LEDGE);
    add_block(30, 40, 8, LAYER_WALL);
    add_block(-100, 40, 40, LAYER_WALL);
    hold(RIGHT, 60);
    assert_near(position_of(world, hero).x + world->collide[hero].size.x / 2, 30, 0);
    hold(JUMP, 90);
    assert_near(feet(), 0, 1e-4);
}

TEST(a_jump_stretches_and_a_landing_squashes_and_both_raise_dust)
{
    start();
    const vec3s *scale = &world->transform[world->node[hero].first_child].scale;
    hold(JUMP, 2);
    assert_true(scale->y > 1.1f && scale->x < 0.9f);
    assert_int_equal(world->particles.count, 2);
    hold(JUMP, 30);
    assert_int_equal(world->particles.count, 0);
    while (!is_grounded()) {
        hold(0, 1);
    }
    hold(0, 1);
    assert_true(scale->y < 0.9f && scale->x > 1.1f);
    assert_int_equal(world->particles.count, 4);
    hold(0, 30);
    assert_true(glms_vec3_eq(*scale, 1));
}

TEST(a_beetle_keeps_to_its_floor_hurts_from_the_side_and_can_be_stomped)
{
    start();
    const Entity beetle = spawn_blueprint(world, BLUEPRINT_BEETLE, VEC3(20, 8));
    world->patrol[beetle].speed = 24;
    for (int tick = 0; tick < 200 && world->health[hero].hp == HERO_HEARTS; tick++) {
        hold(0, 1);
    }
    assert_int_equal(world->health[hero].hp, HERO_HEARTS - 1);

    transform_teleport(world, hero, glms_vec3_add(position_of(world, beetle), VEC3(0, 20)));
    world->character[hero].velocity.y = -100;
    hold(0, 6);
    assert_true(world->character[hero].velocity.y > 0);
    assert_false(has(world, beetle, HAS_COLLIDE));
    assert_int_equal(world->health[hero].hp, HERO_HEARTS - 1);
}

TEST(a_mushroom_throws_higher_than_a_jump)
{
    const float jump = jump_height(60);
    spawn_blueprint(world, BLUEPRINT_MUSHROOM, VEC3(0, 8));
    transform_teleport(world, hero, VEC3(0, 30));
    hold(0, 40);
    assert_true(feet() > 2 * jump);
}

TEST(water_sends_the_hero_back_to_the_last_lamp)
{
    start();
    add_block(40, 400, -20, LAYER_WATER);
    spawn_blueprint(world, BLUEPRINT_LAMP, VEC3(20, 8));
    spawn_blueprint(world, BLUEPRINT_FIREFLY, VEC3(30, 8));
    hold(RIGHT, 60);
    hold(0, 120);
    assert_int_equal(game->state.faints, 1);
    assert_int_equal(game->state.fireflies, 1);
    assert_int_equal(world->health[hero].hp, HERO_HEARTS);
    assert_near(position_of(world, hero).x, 20, 0);
    assert_true(is_grounded());
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYED(holding_jump_goes_higher),
        PLAYED(a_jump_works_just_after_an_edge_but_not_twice),
        PLAYED(a_press_just_before_landing_still_jumps),
        PLAYED(a_ledge_holds_only_from_above),
        PLAYED(a_jump_stretches_and_a_landing_squashes_and_both_raise_dust),
        PLAYED(a_beetle_keeps_to_its_floor_hurts_from_the_side_and_can_be_stomped),
        PLAYED(a_mushroom_throws_higher_than_a_jump),
        PLAYED(water_sends_the_hero_back_to_the_last_lamp),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

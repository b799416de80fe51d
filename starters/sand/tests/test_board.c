// The materials, the reactions and the goal.
// Label: play
#include "complete_tables.h"
#include "fingers.h"
#include "play.h"

#include "rules.h"

static void begin_empty(void)
{
    begin(1, SCENE_BOARD);
    tile_spray(world, 0, 0, BOARD_WIDTH + BOARD_HEIGHT, MATERIAL_AIR, 1);
}

static TileMaterial material_at(int x, int y)
{
    return world->tile[tile_at(world, x, y)].material;
}

static int count(TileMaterial material)
{
    int total = 0;
    EACH (world, e, HAS_TILE) {
        assert_int_equal(tile_at(world, world->tile[e].x, world->tile[e].y), e);
        total += world->tile[e].material == material;
    }
    return total;
}

TEST(field_tables_leave_nothing_out)
{
    assert_tables_complete();
}

TEST(sand_sinks_and_water_levels_out_and_none_is_lost)
{
    begin_empty();
    tile_spray(world, 46, 50, 9, MATERIAL_WATER, 1);
    tile_spray(world, 46, 10, 2, MATERIAL_SAND, 1);
    const int water = count(MATERIAL_WATER);
    const int sand = count(MATERIAL_SAND);
    idle(20);
    assert_int_equal(count(MATERIAL_WATER), water);
    assert_int_equal(count(MATERIAL_SAND), sand);
    assert_int_equal(material_at(46, BOARD_HEIGHT - 1), MATERIAL_SAND);
    assert_int_equal(material_at(0, BOARD_HEIGHT - 1), MATERIAL_WATER);
    assert_int_equal(material_at(30, BOARD_HEIGHT - 6), MATERIAL_AIR);
}

TEST(stone_stays_and_steam_rises_and_fades)
{
    begin_empty();
    tile_put(world, 10, 30, MATERIAL_STONE);
    const Entity steam = tile_put(world, 50, 60, MATERIAL_STEAM);
    idle(1);
    assert_true(world->tile[steam].y < 50);
    idle(materials[MATERIAL_STEAM].lifespan);
    assert_int_equal(count(MATERIAL_STEAM), 0);
    assert_int_equal(material_at(10, 30), MATERIAL_STONE);
}

// Pairs that are pinned in place, apart from each other.
TEST(each_reaction_turns_its_two_materials_into_two_others)
{
    for (int row = 0; row < reaction_count; row++) {
        const Reaction *reaction = &reactions[row];
        begin_empty();
        for (int i = 0; i < 2; i++) {
            const Entity e = tile_put(world, 40 + i, 30, reaction->from[i]);
            world->signature[e] &= ~(HAS_FLOW | HAS_LIFESPAN);
        }
        while (!game->state.discovered) {
            assert_true(world->ticks < 100000);
            idle(TICK);
        }
        assert_int_equal(game->state.discovered, 1U << row);
        assert_int_equal(material_at(40, 30), reaction->to[0]);
        assert_int_equal(material_at(41, 30), reaction->to[1]);
    }
}

TEST(nothing_is_discovered_for_free)
{
    begin(1, SCENE_TITLE);
    idle(5);
    click_button("Play");
    idle(5);
    assert_int_equal(game->state.discovered, 0);
}

TEST(keys_alone_can_paint_and_pause_holds_it_still)
{
    begin_empty();
    idle(1);
    press(INPUT_PREVIOUS);
    press(INPUT_CONFIRM);
    assert_true(count(MATERIAL_SAND) > 0);
    press(INPUT_PAUSE);
    const Entity grain = entity_with(world, HAS_TILE);
    const int y = world->tile[grain].y;
    idle(1);
    assert_int_equal(world->tile[grain].y, y);
}

TEST(the_bot_finds_every_reaction)
{
    for (uint32_t seed = 1; seed <= 3; seed++) {
        begin(seed, SCENE_TITLE);
        autoplay(180);
        assert_int_equal(game->outcome, OUTCOME_WON);
    }
}

TEST(fingers_are_enough_to_win)
{
    fingers_begin(1, SCENE_TITLE);
    fingers_autoplay(180);
    assert_int_equal(game->outcome, OUTCOME_WON);

    const vec2s hill = {BOARD_LEFT + 40.5f * TILE_SIZE,
                        BOARD_TOP + (BOARD_HEIGHT - 0.5f) * TILE_SIZE};
    assert_true(tile_at(world, 40, BOARD_HEIGHT - 1));
    finger_tap_widget(materials[MATERIAL_AIR].name);
    finger_tap(hill);
    assert_false(tile_at(world, 40, BOARD_HEIGHT - 1));
    finger_tap_widget("Menu");
    finger_tap_widget("Title");
    assert_int_equal(game->scene, SCENE_TITLE);
}

TEST(a_tap_on_a_widget_pours_nothing)
{
    fingers_begin(1, SCENE_BOARD);
    fingers_wait(TICKS_PER_SECOND);
    finger_tap_widget(materials[MATERIAL_STONE].name);
    const int stones = count(MATERIAL_STONE);
    finger_tap(VEC2(300, 50));
    assert_true(count(MATERIAL_STONE) > stones);
    const int water = count(MATERIAL_WATER);
    finger_tap_widget(materials[MATERIAL_WATER].name);
    finger_tap_widget("Menu");
    finger_tap_widget("Resume");
    assert_int_equal(count(MATERIAL_WATER), water);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYED(field_tables_leave_nothing_out),
        PLAYED(sand_sinks_and_water_levels_out_and_none_is_lost),
        PLAYED(stone_stays_and_steam_rises_and_fades),
        PLAYED(each_reaction_turns_its_two_materials_into_two_others),
        PLAYED(nothing_is_discovered_for_free),
        PLAYED(keys_alone_can_paint_and_pause_holds_it_still),
        PLAYED(the_bot_finds_every_reaction),
        PLAYED(fingers_are_enough_to_win),
        PLAYED(a_tap_on_a_widget_pours_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

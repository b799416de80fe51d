// The store, the gate, pausing, the seed, and clicks in play.
// Label: play
#include "complete_tables.h"
#include "player.h"

TEST(field_tables_leave_nothing_out)
{
    assert_tables_complete();
    assert_true(COMPONENT_COUNT <= 31 - 4); // Room for the user's own.
}

TEST(the_store_sells_only_what_can_be_paid_for_and_carried)
{
    begin(1, SCENE_STORE);
    assert_false(has_button("Heavy slugs"));
    world->pockets[hero()].gold = 5000;
    const char *const goods[] = {"Tonic",   "Dynamite",      "Heavy slugs",
                                 "Gun oil", "Thick leather", "New hat"};
    click_button("Heavy slugs");
    assert_int_equal(world->pockets[hero()].gold, 5000 - PRICE_SLUGS);
    for (int i = 0; i < COUNT(goods); i++) {
        for (int bought = 0; has_button(goods[i]); bought++) {
            assert_true(bought < 6);
            click_button(goods[i]);
        }
    }
    const Pockets pockets = world->pockets[hero()];
    assert_true(pockets.gold > PRICE_SLUGS);
    click_button("Leave");
    game_begin(game, SCENE_DESERT);
    assert_memory_equal(&world->pockets[hero()], &pockets, sizeof pockets);
    assert_int_equal(pockets.hat, MOST_HAT);
    assert_int_equal(world->health[hero()].hp, MOST_HP);
    assert_int_equal(world->shoot[hero()].damage, MOST_DAMAGE);
    assert_int_equal(world->shoot[hero()].haste, MOST_HASTE);
}

TEST(the_gate_opens_only_for_a_bounty)
{
    begin(1, SCENE_TOWN);
    const vec3s gate = position_of(world, with_chain(CHAIN_GATE_IS_SHUT));
    for (int taken = 0; taken < 2; taken++) {
        move_hero_to(VEC3(gate.x, 0, 16));
        navigate_to(world, hero(), VEC3(gate.x, 0, -16));
        idle(3);
        assert_int_equal(game->scene, taken ? SCENE_DESERT : SCENE_TOWN);
        game_begin(game, SCENE_POSTER);
        click_button("Take the job");
    }
}

TEST(losing_focus_stops_the_world)
{
    begin(1, SCENE_DESERT);
    const Entity shot = projectile_launch(world, BLUEPRINT_DYNAMITE, VEC3(0), VEC3(0), 1);
    game_step(game, (Input){.focus_lost = true});
    const float fuse = world->projectile[shot].fuse;
    idle(5);
    assert_true(fuse > 0 && world->projectile[shot].fuse == fuse);
    press(INPUT_PAUSE);
    idle(0.1f);
    assert_true(world->projectile[shot].fuse < fuse);
}

TEST(a_seed_can_be_typed_or_clicked)
{
    begin(20261225, SCENE_TITLE);
    click_button("Seed");

    click_button("4");
    for (const char *typed = "2x94967299"; *typed; typed++) { // The last digit would overflow.
        game_step(game, (Input){.typed = (uint32_t)*typed, .pointer = game->input.pointer});
    }
    press(INPUT_ERASE);
    press(INPUT_CONFIRM);
    click_button("New game");
    assert_int_equal(game->state.run.seed, 42949672);
}

TEST(a_click_keeps_its_meaning_through_a_lull_in_a_fight)
{
    begin(1, SCENE_DESERT);
    press(INPUT_LEFT);
    press(INPUT_PAUSE);
    idle(10);
    click_button("Resume");
    idle(10);
    assert_int_equal(game->state.scheme, SCHEME_KEYS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYED(field_tables_leave_nothing_out),
        PLAYED(the_store_sells_only_what_can_be_paid_for_and_carried),
        PLAYED(the_gate_opens_only_for_a_bounty),
        PLAYED(losing_focus_stops_the_world),
        PLAYED(a_seed_can_be_typed_or_clicked),
        PLAYED(a_click_keeps_its_meaning_through_a_lull_in_a_fight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

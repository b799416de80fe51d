// Attributes, bundles, effects and effect buttons. The chains are in game/content.c.
#include "stage.h"

#include <limits.h>

#define BUNDLE(...) ((Bundle){{__VA_ARGS__}})

static Entity add_hero(float x, int gold, int keys)
{
    const Builder hero = add_walker(x, 0);
    ADD(hero, Health, .hp = 6, .max = 10);
    ADD(hero, Purse, gold, keys);
    return hero.entity;
}

TEST(an_attribute_is_its_component_s_member_and_keeps_to_its_limits)
{
    const Entity hero = add_hero(0, 0, 0);
    assert_int_equal(attribute_add(world, hero, ATTRIBUTE_HP, 9), 4);
    assert_int_equal(world->health[hero].hp, 10);
    attribute_set(world, hero, ATTRIBUTE_MAX_HP, 7);
    assert_int_equal(attribute_get(world, hero, ATTRIBUTE_HP), 7);
    attribute_set(world, hero, ATTRIBUTE_MAX_HP, 20);
    assert_int_equal(attribute_add(world, hero, ATTRIBUTE_HP, -9), -7);
    assert_int_equal(attribute_add(world, hero, ATTRIBUTE_KEYS, 5), 3);
    assert_int_equal(attribute_limit(world, hero, ATTRIBUTE_GOLD), INT_MAX);
}

TEST(sums_saturate)
{
    const Entity hero = add_hero(0, INT_MAX - 1, 0);
    assert_int_equal(attribute_add(world, hero, ATTRIBUTE_GOLD, INT_MAX), 1);
    assert_false(
        bundle_pay(world, hero, BUNDLE({ATTRIBUTE_GOLD, INT_MAX}, {ATTRIBUTE_GOLD, INT_MAX})));
    assert_int_equal(attribute_add(world, hero, ATTRIBUTE_GOLD, INT_MIN), -INT_MAX);
    assert_int_equal(attribute_add(world, hero, ATTRIBUTE_GOLD, INT_MIN), 0);
    world->purse[hero].gold = INT_MIN; // As a file could set it.
    assert_true(bundle_has_room(world, hero, BUNDLE({ATTRIBUTE_GOLD, INT_MAX})));
}

TEST(a_change_does_not_kill_one_whose_max_is_not_filled_in_yet)
{
    const Builder rat = place(0, 0, 0);
    ADD(rat, Health, .hp = 5);
    assert_int_equal(attribute_add(world, rat.entity, ATTRIBUTE_HP, 1), 0);
    assert_int_equal(attribute_add(world, rat.entity, ATTRIBUTE_HP, -1), -1);
}

TEST(without_the_component_there_is_no_attribute)
{
    const Entity hero = add_hero(0, 9, 0);
    world->signature[hero] &= ~HAS_PURSE;
    assert_false(attribute_exists(world, hero, ATTRIBUTE_GOLD));
    assert_int_equal(attribute_get(world, hero, ATTRIBUTE_GOLD), 0);
    assert_int_equal(attribute_add(world, hero, ATTRIBUTE_GOLD, 1), 0);
    assert_int_equal(attribute_add(world, hero, ATTRIBUTE_NONE, 1), 0);
    assert_int_equal(attribute_add(world, 0, ATTRIBUTE_HP, 1), 0);
    assert_int_equal(world->purse[hero].gold, 9);
}

TEST(paying_is_all_or_nothing)
{
    const Entity hero = add_hero(0, 10, 1);
    assert_false(bundle_pay(world, hero, BUNDLE({ATTRIBUTE_GOLD, 5}, {ATTRIBUTE_KEYS, 2})));
    assert_false(bundle_pay(world, hero, BUNDLE({ATTRIBUTE_GOLD, 6}, {ATTRIBUTE_GOLD, 6})));
    assert_false(bundle_pay(world, hero, BUNDLE({ATTRIBUTE_GOLD, 11}, {ATTRIBUTE_GOLD, -5})));
    assert_memory_equal(&world->purse[hero], (&(Purse){10, 1}), sizeof(Purse));
    assert_true(bundle_pay(world, hero, BUNDLE({ATTRIBUTE_GOLD, 10}, {ATTRIBUTE_KEYS, 1})));
    bundle_grant(world, hero, BUNDLE({ATTRIBUTE_GOLD, 2}, {ATTRIBUTE_KEYS, 9}));
    assert_memory_equal(&world->purse[hero], (&(Purse){2, 3}), sizeof(Purse));
}

TEST(amounts_are_described_by_their_rows)
{
    const Description two = bundle_describe(BUNDLE({ATTRIBUTE_GOLD, 20}, {0}, {ATTRIBUTE_KEYS, 2}));
    const Description none = bundle_describe((Bundle){0});
    assert_string_equal(two.text, "$20, 2 keys");
    assert_string_equal(none.text, "");
}

TEST(a_pickup_grants_once_and_destroys_itself)
{
    const Entity heroes[] = {add_hero(-3, 0, 0), add_hero(3, 0, 0)};
    const Builder coin = place(0, 0, 0);
    ADD(coin, Collide, .size = {4, 4, 4}, .hits = LAYER_WALKER);
    ADD(coin, Trigger, .on_enter = ACTION_RUN_CHAIN);
    ADD(coin, Effects, CHAIN_COIN);
    step(3);
    assert_int_equal(world->purse[heroes[0]].gold + world->purse[heroes[1]].gold, 5);
    assert_false(built(coin));
    assert_string_equal(game->state.message, ""); // That effect was for the coin, which had gone.
}

TEST(one_chain_hurts_its_targets_and_heals_its_source)
{
    const Entity source = add_hero(0, 0, 0);
    Ref targets[3];
    for (int i = 0; i < COUNT(targets); i++) {
        targets[i] = ref_to(world, add_hero(0, 0, 0));
    }
    entity_destroy(world, targets[1].entity);
    const Entity stranger = add_hero(0, 0, 0);
    assert_true(effects_run_on(game, chain_effects(CHAIN_DRAIN), source, targets, COUNT(targets)));
    assert_int_equal(world->health[source].hp, 8);
    assert_int_equal(world->health[targets[0].entity].hp, 3);
    assert_int_equal(world->health[targets[2].entity].hp, 3);
    assert_int_equal(world->health[stranger].hp, 6);
}

TEST(both_pay_or_neither_does_and_one_who_is_both_pays_once)
{
    const Entity source = add_hero(0, 12, 0);
    const Entity target = add_hero(30, 7, 0);
    assert_true(chain_run(game, CHAIN_SHARE, source, target));
    assert_at(target, 30, 0, 0);
    assert_near(world->transform[entity_with(world, HAS_PROJECTILE)].position.x, 30, 0);
    assert_int_equal(game->state.self, source);
    assert_int_equal(game->state.other, target);

    assert_false(effects_can_run(game, chain_effects(CHAIN_SHARE), source, target));
    assert_false(chain_run(game, CHAIN_SHARE, source, target));
    assert_dispatched(ACTION_ENTER, 1);
    assert_int_equal(world->purse[source].gold, 8);
    assert_int_equal(world->purse[target].gold, 3);

    assert_true(chain_run(game, CHAIN_SHARE, source, source));
    assert_int_equal(world->purse[source].gold, 4);
    assert_true(effects_can_run(game, chain_effects(CHAIN_SHARE), source, source));
    assert_false(chain_run(game, CHAIN_SHARE, 0, 0));
}

TEST(flags_and_requirements_guard_a_door)
{
    const Entity hero = add_hero(0, 0, 0);
    game->state.flags = FLAG_SEEN;
    assert_false(chain_run(game, CHAIN_GO_THROUGH, 0, hero));
    assert_false(chain_run(game, CHAIN_UNLOCK, 0, hero));
    world->purse[hero].keys = 1;
    assert_true(chain_run(game, CHAIN_UNLOCK, 0, hero));
    assert_int_equal(world->purse[hero].keys, 1);
    assert_string_equal(game->state.message, "1: Click");
    assert_false(chain_run(game, CHAIN_UNLOCK, 0, hero));

    assert_true(chain_run(game, CHAIN_GO_THROUGH, 0, 0));
    assert_int_equal(game->state.flags, FLAG_SEEN);
    step(1);
    assert_int_equal(game->scene, SCENE_NEXT);
}

TEST(an_inner_chain_that_fails_stops_the_outer_one)
{
    const Entity hero = add_hero(0, 30, 0);
    assert_false(chain_run(game, CHAIN_HAGGLE, 0, hero));
    assert_int_equal(world->purse[hero].keys, 1);
    assert_int_equal(game->state.screen, SCREEN_NONE);
    world->purse[hero].gold = 40;
    assert_true(chain_run(game, CHAIN_HAGGLE, 0, hero));
    assert_int_equal(game->state.screen, SCREEN_SHOP);
}

TEST(a_chain_that_triggers_itself_is_stopped_and_named)
{
    const Entity hero = add_hero(0, 0, 0);
    ADD(builder_for(world, hero), Effects, CHAIN_ECHO);
    stderr_begin();
    bool ended = false;
    for (int i = 0; i < 2; i++) {
        ended |= chain_run(game, CHAIN_LOOP, hero, hero);
        chain_run(game, CHAIN_ECHO, hero, hero);
    }
    const char *warnings = stderr_end();
    assert_false(ended);
    assert_int_equal(count_occurrences(warnings, "\"loop\" triggers itself"), 1);
    assert_int_equal(count_occurrences(warnings, "\"echo\" triggers itself"), 1);
    assert_int_equal(world->purse[hero].gold, 4);
    assert_int_equal(game->state.screen, SCREEN_NONE);
}

TEST(a_chain_s_payments_are_added_up_for_each_payer)
{
    const Bill bill = effects_bill(game, chain_effects(CHAIN_TWO_TOLLS));
    const BillText cost = bill_describe(&bill);
    assert_string_equal(cost.text, "$13, 1 keys");
    const Entity hero = add_hero(0, 12, 1);
    assert_false(effects_can_run(game, chain_effects(CHAIN_TWO_TOLLS), hero, hero));
    assert_true(effects_can_run(game, chain_effects(CHAIN_TWO_TOLLS), hero, add_hero(0, 6, 0)));
    world->purse[hero].gold = 13;
    assert_true(effects_can_run(game, chain_effects(CHAIN_TWO_TOLLS), hero, hero));
}

static bool click_button(Chain chain, Entity user)
{
    game_step(game, (Input){.pressed = 1 << INPUT_CLICK, .pointer = {50, 10}});
    return effect_button(game, (Rect){0, 0, 200, 20}, "Buy", chain, user);
}

TEST(an_effect_button_shows_its_cost_and_works_only_while_that_can_be_paid)
{
    const Entity hero = add_hero(0, 25, 0);
    assert_true(click_button(CHAIN_NONE, hero));
    const int plain_quads = game->resources->canvas.count;
    assert_true(click_button(CHAIN_BUY_KEY, hero));
    assert_int_equal(game->resources->canvas.count, plain_quads + strlen("$20"));

    assert_false(click_button(CHAIN_BUY_KEY, hero));
    assert_int_equal(game->resources->widgets.event, UI_REFUSED);
    assert_memory_equal(&world->purse[hero], (&(Purse){5, 1}), sizeof(Purse));

    world->purse[hero] = (Purse){99, 3};
    assert_false(click_button(CHAIN_BUY_KEY, hero)); // There is no room for another.
    assert_int_equal(world->purse[hero].gold, 99);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STAGED(an_attribute_is_its_component_s_member_and_keeps_to_its_limits),
        STAGED(sums_saturate),
        STAGED(a_change_does_not_kill_one_whose_max_is_not_filled_in_yet),
        STAGED(without_the_component_there_is_no_attribute),
        STAGED(paying_is_all_or_nothing),
        STAGED(amounts_are_described_by_their_rows),
        STAGED(a_pickup_grants_once_and_destroys_itself),
        STAGED(one_chain_hurts_its_targets_and_heals_its_source),
        STAGED(both_pay_or_neither_does_and_one_who_is_both_pays_once),
        STAGED(flags_and_requirements_guard_a_door),
        STAGED(an_inner_chain_that_fails_stops_the_outer_one),
        STAGED(a_chain_that_triggers_itself_is_stopped_and_named),
        STAGED(a_chain_s_payments_are_added_up_for_each_payer),
        STAGED(an_effect_button_shows_its_cost_and_works_only_while_that_can_be_paid),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

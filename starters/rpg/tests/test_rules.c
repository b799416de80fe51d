// Chains, items and flags that come from files.
#include "quest.h"

static char text[1 << 16]; // For files that are too long to spell out.

// JSON is easier to read in C with ' in place of ".
static void write_json(const char *name, const char *json)
{
    static char quoted[sizeof text];
    snprintf(quoted, sizeof quoted, "%s", json);
    for (char *at = strchr(quoted, '\''); at; at = strchr(at, '\'')) {
        *at = '"';
    }
    write_asset(name, quoted);
}

static bool run_named(const char *chain)
{
    return effects_run(game, chain_named(game, chain), hero, hero);
}

TEST(paying_with_items_is_all_or_nothing)
{
    write_json("chains/toll.json",
               "{'effects': [{'type': 'pay', 'bundle': {'gold': 5, 'items': {'gel': 2, 'tea': 1}}},"
               "{'type': 'set_flag', 'flag': 'paid'}]}");
    for (int lacking = 0; lacking < 4; lacking++) { // The last time, nothing is.
        begin_in("village");
        world->hero[hero].gold = 5 - (lacking == 0);
        give("gel", 2 - (lacking == 1));
        give("tea", 1 - (lacking == 2));
        const uint64_t before = game_hash(game);
        assert_int_equal(effects_can_run(game, chain_named(game, "toll"), hero, hero),
                         lacking == 3);
        assert_int_equal(run_named("toll"), lacking == 3);
        assert_int_equal(game_hash(game) == before, lacking < 3);
    }
    assert_int_equal(world->hero[hero].gold + carried("gel") + carried("tea"), 0);
    assert_true(flag_is_set(game, "paid"));
}

TEST(nothing_is_sold_that_would_not_fit)
{
    begin_in("village");
    assert_int_equal(inventory_add(world, hero, item_named(game, "tonic"), 100), 5);
    assert_false(run_named("buy_tonic"));
    for (int i = 1; i < MAX_STACKS; i++) {
        const Item junk = {{(char)('A' + i)}};
        assert_int_equal(inventory_add(world, hero, &junk, 1), 1);
    }
    assert_false(run_named("buy_tea"));
    assert_int_equal(world->hero[hero].gold, 12);
    give("tonic", -5);
    assert_true(run_named("buy_tea"));
    assert_string_equal(world->inventory[hero].stacks[MAX_STACKS - 1].item, "tea");
}

TEST(else_runs_in_place_of_the_rest)
{
    write_json(
        "chains/fork.json",
        "{'effects': [{'type': 'require_flag', 'flag': 'again', 'else': ["
        "{'type': 'set_flag', 'flag': 'again'}]}, {'type': 'grant', 'bundle': {'gold': 1}}]}");
    begin_in("village");
    assert_false(run_named("fork"));
    assert_int_equal(world->hero[hero].gold, 12);
    assert_true(run_named("fork"));
    assert_int_equal(world->hero[hero].gold, 13);
}

TEST(a_chain_that_triggers_itself_is_stopped_and_named)
{
    write_json("chains/ping.json", "{'effects': [{'type': 'grant', 'bundle': {'gold': 1}},"
                                   "{'type': 'run', 'chain': 'pong'}]}");
    write_json("chains/pong.json", "{'effects': [{'type': 'run', 'chain': 'ping'}]}");
    write_json("chains/echo.json", "{'effects': [{'type': 'dispatch', 'action': 'touch'}]}");
    begin_in("village");
    strcpy(world->rules[hero].on_touch, "echo");
    stderr_begin();
    const bool ended = run_named("ping");
    run_named("echo");
    const char *warnings = stderr_end();
    assert_false(ended);
    assert_int_equal(world->hero[hero].gold, 13);
    assert_contains(warnings, "the chain \"ping\" triggers itself");
    assert_contains(warnings, "the chain \"echo\" triggers itself");
}

// Each of the chains NAME0 to NAMEcount but the last runs the next, so many times.
static void write_ladder(const char *name, int count, int times)
{
    for (int i = 0; i <= count; i++) {
        int length = snprintf(text, sizeof text, "{'effects': [");
        for (int n = 0; i < count && n < times; n++) {
            length += snprintf(text + length, 64, "{'type': 'run', 'chain': '%s%d'},", name, i + 1);
        }
        snprintf(text + length, 8, "]}");
        char path[64];
        snprintf(path, sizeof path, "chains/%s%d.json", name, i);
        write_json(path, text);
    }
}

TEST(a_run_stops_at_the_limits_of_depth_and_steps)
{
    write_ladder("deep", MAX_CHAIN_DEPTH, 1);
    write_ladder("wide", 20, 10); // 10^20 effects, if it went on.
    begin_in("village");
    assert_true(run_named("deep1"));
    stderr_begin();
    const bool any = run_named("deep0") || run_named("wide0") ||
                     effects_can_run(game, chain_named(game, "wide0"), hero, hero);
    const char *warnings = stderr_end();
    assert_false(any);
    assert_contains(warnings, "MAX_CHAIN_DEPTH");
    assert_contains(warnings, "MAX_CHAIN_STEPS");
}

TEST(a_file_may_have_max_file_effects_and_no_more)
{
    write_ladder("full", 1, MAX_FILE_EFFECTS);
    write_ladder("over", 1, MAX_FILE_EFFECTS + 1);
    begin_in("village");
    assert_true(run_named("full0"));
    stderr_begin();
    const bool ran = run_named("over0");
    assert_contains(stderr_end(), "chains/over0.json: effects: it has 1001 items");
    assert_false(ran);
}

TEST(a_faulty_chain_does_nothing_and_says_where_once)
{
    static const char *const cases[][2] = {
        {"{'type': 'pay' 'bundle': {}}", "line 1, column"},
        {"3", "effects[1]: expected an object"},
        {"{}", "effects[1].type: expected"},
        {"{'type': 'pey'}", "effects[1].type: "},
        {"{'type': 'pay'}", "effects[1]: it needs \"bundle\""},
        {"{'type': 'change', 'attribute': 'hp'}", "effects[1]: it needs \"amount\""},
        {"{'type': 'set_flag', 'flag': ''}", "effects[1]: it needs \"flag\""},
        {"{'type': 'pay', 'bundle': {'glod': 1}}", "effects[1].bundle: \"glod\" is no attribute"},
        {"{'type': 'pay', 'bundle': {'gold': -1}}", "effects[1].bundle.gold: expected a whole"},
        {"{'type': 'pay', 'bundle': {'items': {'gel': 0.5}}}", "effects[1].bundle.items.gel: exp"},
        {"{'type': 'pay', 'bundle': {'items': ['gel']}}", "effects[1].bundle.items: expected"},
        {"{'type': 'pay', 'bundle': {'hp': 1, 'gold': 1, 'rank': 1, 'energy': 1, 'strength': 1}}",
         "effects[1].bundle: expected up to 4"},
        {"{'type': 'pay', 'bundle': {}, 'else': [{'type': 'sound', 'sound': 7}]}",
         "effects[1].else[0].sound: expected"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        snprintf(text, sizeof text, "{'effects': [{'type': 'grant', 'bundle': {'gold': 1}}, %s]}",
                 cases[i][0]);
        write_json("chains/faulty.json", text);
        begin_in("village");
        stderr_begin();
        const bool ran = run_named("faulty");
        chain_named(game, "faulty");
        const char *warnings = stderr_end();
        assert_contains(warnings, cases[i][1]);
        assert_int_equal(count_occurrences(warnings, "chains/faulty.json: "), 1);
        assert_false(ran);
        assert_int_equal(world->hero[hero].gold, 12);
    }
}

TEST(a_faulty_item_says_where_and_is_a_plain_one)
{
    static const char *const cases[][2] = {
        {"{'title': 'Nut', 'most': -1}", "items/nut.json: item.most: expected a whole number"},
        {"{'title': 5}", "items/nut.json: item.title: expected text"},
        {"{'most': 1}", "items/nut.json: item.title: expected text"},
        {"{'title': 'Nut', 'version': 2}", "items/nut.json: "},
        {"{'title': 'Nut', 'format': 'chain'}", "items/nut.json: "},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        write_json("items/nut.json", cases[i][0]);
        begin_in("village");
        stderr_begin();
        const Item *item = item_named(game, "nut");
        assert_contains(stderr_end(), cases[i][1]);
        assert_string_equal(item->title, "nut");
        give("nut", 3);
    }
}

TEST(an_unknown_key_warns_with_the_nearest_and_the_rest_is_read)
{
    write_json("chains/loose.json",
               "\xef\xbb\xbf{'Effects': [ // As people write them.\r\n"
               "{'bundle': {'MaxHp': 2.0,}, 'afects': 'both', 'TYPE': 'Grant'},]}");
    begin_in("village");
    stderr_begin();
    const bool ran = run_named("loose");
    assert_contains(stderr_end(), "\"affects\"");
    assert_true(ran);
    assert_int_equal(world->health[hero].max, 26);
}

TEST(flags_hash_alike_in_any_order_and_stop_at_their_limit)
{
    uint64_t hashes[2];
    for (int order = 0; order < 2; order++) {
        begin_in("village");
        for (int i = 0; i < MAX_NAMED_FLAGS; i++) {
            snprintf(text, 16, "flag%d", order ? i : MAX_NAMED_FLAGS - 1 - i);
            assert_true(flag_set(game, text, true));
        }
        hashes[order] = game_hash(game);
    }
    assert_int_equal(hashes[0], hashes[1]);
    stderr_begin();
    const bool fitted = flag_set(game, "more", true);
    assert_contains(stderr_end(), "MAX_NAMED_FLAGS");
    assert_false(fitted);
    assert_true(flag_set(game, "flag7", false) && flag_set(game, "more", true));
    assert_true(flag_is_set(game, "more") && flag_is_set(game, "flag99"));
    assert_false(flag_is_set(game, "flag7"));
}

TEST(a_chain_that_fails_gives_back_what_has_bought_nothing)
{
#define PAY "{'type': 'pay', 'bundle': {'gold': 2, 'max_hp': 5}}, "
    static const char *const chains[] = {
        PAY "{'type': 'pay', 'bundle': {'items': {'gel': 1}}}",
        PAY "{'type': 'sound', 'sound': 'coin'}, {'type': 'require_flag', 'flag': 'member'}",
        PAY "{'type': 'run', 'chain': 'buy_stew'}",
        PAY "{'type': 'grant', 'bundle': {'items': {'tonic': 6}}}",
        PAY "{'type': 'grant', 'bundle': {'energy': 1}}, {'type': 'message', 'text': 'Enjoy!'}",
        PAY "{'type': 'set_flag', 'flag': 'paid'}, {'type': 'require_flag', 'flag': 'member'}",
    };
    for (int i = 0; i < COUNT(chains); i++) {
        snprintf(text, sizeof text, "{'effects': [%s]}", chains[i]);
        write_json("chains/deal.json", text);
        begin_in("village");
        const uint64_t before = game_hash(game);
        assert_false(run_named("deal"));
        const bool bought = i == COUNT(chains) - 1;
        assert_int_equal(world->hero[hero].gold, bought ? 10 : 12);
        assert_int_equal(game_hash(game) == before, !bought);
    }
}

TEST(a_price_of_more_things_than_a_bundle_holds_is_checked_whole)
{
    write_json(
        "chains/dear.json",
        "{'effects': [{'type': 'pay', 'bundle': {'gold': 1, 'hp': 1, 'energy': 1, 'rank': 1}},"
        "{'type': 'pay', 'bundle': {'strength': 1}}, {'type': 'run', 'chain': 'tax'}]}");
    write_json("chains/tax.json", "{'effects': [{'type': 'pay', 'bundle': {'strength': 1}}]}");
    begin_in("village");
    for (int strength = 1; strength <= 2; strength++) {
        world->hero[hero].strength = strength;
        assert_int_equal(effects_can_run(game, chain_named(game, "dear"), hero, hero),
                         strength == 2);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYED(paying_with_items_is_all_or_nothing),
        PLAYED(nothing_is_sold_that_would_not_fit),
        PLAYED(else_runs_in_place_of_the_rest),
        PLAYED(a_chain_that_triggers_itself_is_stopped_and_named),
        PLAYED(a_run_stops_at_the_limits_of_depth_and_steps),
        PLAYED(a_file_may_have_max_file_effects_and_no_more),
        PLAYED(a_faulty_chain_does_nothing_and_says_where_once),
        PLAYED(a_faulty_item_says_where_and_is_a_plain_one),
        PLAYED(an_unknown_key_warns_with_the_nearest_and_the_rest_is_read),
        PLAYED(flags_hash_alike_in_any_order_and_stop_at_their_limit),
        PLAYED(a_chain_that_fails_gives_back_what_has_bought_nothing),
        PLAYED(a_price_of_more_things_than_a_bundle_holds_is_checked_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// What the player is told, and what the world does when a file lets it down.
#include "quest.h"

#include "devices.h"

#include "gfx/font.h"

#include <SDL_scancode.h>

#define FLAT_LEVEL(objects)                                                             \
    "{\"objects\": [{\"type\": \"enter\", \"location\": [2, 4, 2]}, " objects "],"      \
    "\"tilesets\": [{\"type\": \"palette\"}], \"layers\": [{\"parts\": [{\"size\": 4, " \
    "\"cells\": [{\"x\": 0, \"y\": 0, \"z\": 0, \"size\": 4, \"faces\": [0, 0, 0, 0, 0, 0]}]}]}]}"

static void save_in(const char *level)
{
    begin_with_saves(1, SCENE_PLAY, scratch_path(""));
    visit(level);
    press(INPUT_PAUSE);
    click_button("Save");
    assert_contains(game->state.notice, "saved");
    begin_with_saves(1, SCENE_TITLE, scratch_path(""));
}

TEST(a_save_whose_level_is_lost_is_refused_and_kept)
{
    write_asset("levels/raft.json", FLAT_LEVEL(""));
    for (int is_missing = 0; is_missing < 2; is_missing++) {
        save_in("raft");
        write_asset("levels/raft.json", "{");
        assert_true(!is_missing || remove(scratch_path("levels/raft.json")) == 0);
        const uint64_t before = game_hash(game);
        stderr_begin();
        const bool loaded = world_load(game, SAVE_SLOT);
        const uint64_t after = game_hash(game);
        click_button("Continue");
        assert_contains(stderr_end(), "levels/raft.json: ");
        assert_true(!loaded && after == before);
        assert_int_equal(game->scene, SCENE_TITLE);
        assert_contains(game->state.notice, "level is missing or faulty");
        assert_true(game->state.notice_seconds < NOTICE_SECONDS); // It runs down while it shows.

        write_asset("levels/raft.json", FLAT_LEVEL(""));
        click_button("Continue");
        assert_string_equal(world->level.name, "raft");
        assert_string_equal(game->state.notice, "Welcome back.");
    }
}

TEST(the_hero_stops_at_the_edge_of_a_level)
{
    write_asset("levels/raft.json", FLAT_LEVEL(""));
    begin_in("raft");
    for (int i = 0; i < 2 * TICKS_PER_SECOND; i++) {
        press(INPUT_RIGHT);
    }
    assert_near(position_of(world, hero).x, 4, 0);
    assert_near(position_of(world, hero).y, 4, 0);
}

TEST(an_invisible_object_gives_no_light)
{
    write_asset("levels/dark.json",
                FLAT_LEVEL("{\"type\": \"object\", \"location\": [0, 4, 0], \"visible\": false, "
                           "\"properties\": [{\"key\": \"class\", \"value\": \"lantern\"}]}"));
    begin_in("dark");
    entity_destroy(world, hero); // With its own.
    assert_false(entity_with(world, HAS_LIGHT));
}

TEST(a_door_with_no_level_says_which_it_is)
{
    begin_in("village");
    const Entity door = entity_with(world, HAS_DOOR);
    world->door[door].level[0] = '\0';
    stderr_begin();
    dispatch(game, ACTION_TOUCH, door, hero);
    assert_contains(stderr_end(),
                    "levels/village.json: the door at [19, 4, 6.8]: it names no level");
}

TEST(a_shop_says_why_it_refuses)
{
    begin_in("village");
    game->state.partner = ref_to(world, world->node[entity_with(world, HAS_WARE)].parent);
    game_open_screen(game, SCREEN_SHOP);
    give("gel", 1);
    idle(TICK);
    press(INPUT_DOWN);
    press(INPUT_CONFIRM);
    assert_string_equal(game->state.notice, "You are short of 18 gold, 2 Gel.");
    give("tonic", 5);
    world->hero[hero].gold = 99;
    press(INPUT_UP);
    press(INPUT_CONFIRM);
    assert_contains(game->state.notice, "no room");
}

TEST(a_new_item_gets_a_notice_unless_its_chain_gave_one)
{
    begin_in("village");
    give("gel", 2);
    idle(TICK);
    assert_string_equal(game->state.notice, "Got 2 Gel.");
    idle(1);
    give("gel", 1);
    game_show_message(game, hero, "Sticky.");
    idle(TICK);
    assert_string_equal(game->state.notice, "Sticky.");
    idle(NOTICE_SECONDS + 1);
    visit("cave");
    assert_string_equal(game->state.notice, "");
}

// The arrow's pixels in one column of the canvas.
static int arrow_height(float x)
{
    const Canvas *canvas = &game->resources->canvas;
    int height = 0;
    for (int i = 0; i < canvas->count; i++) {
        const CanvasQuad *quad = &canvas->quads[i];
        height += quad->color == UI_ACCENT && quad->rect.width == 1 && quad->rect.x == x;
    }
    return height;
}

TEST(an_arrow_points_to_a_goal_that_is_out_of_view)
{
    begin_in("village");
    const Entity goal = entity_with(world, HAS_GOAL | HAS_SPRITE);
    world->goal[goal].target = (Ref){0};
    for (int side = -1; side < 2; side += 2) {
        const float east = (float)side;
        transform_teleport(world, goal, vec3_along(position_of(world, hero), VEC3(99, 0, 0), east));
        idle(2 * TICK);
        const int shaft = arrow_height(320 + east * 260);
        assert_in_range(shaft, 1, arrow_height(320 + east * 268) - 1); // The head is wider.
    }
}

// Whether the canvas has these glyphs in a row. A line may break at any space.
static bool shows(const char *words)
{
    const Canvas *canvas = &game->resources->canvas;
    const int space = font_next(&(const char *){" "});
    for (int start = 0; start < canvas->count; start++) {
        const char *rest = words;
        for (int i = start; i < canvas->count && *rest; i++) {
            rest += strspn(rest, " ");
            const int glyph = canvas->quads[i].glyph;
            if (glyph != space && glyph != font_next(&rest)) {
                break;
            }
            if (!*rest) {
                return true;
            }
        }
    }
    return false;
}

// Its keeper gets this many more wares.
static void open_shop_with(int count, Ware ware)
{
    begin_in("village");
    const Entity keeper = world->node[entity_with(world, HAS_WARE)].parent;
    for (int i = 0; i < count; i++) {
        CHILD (builder_for(world, keeper), child) {
            *ADD(child, Ware, 0) = ware;
        }
    }
    game->state.partner = ref_to(world, keeper);
    game_open_screen(game, SCREEN_SHOP);
    idle(TICK);
}

TEST(a_shop_shows_every_cost_that_it_charges)
{
    write_asset(
        "chains/buy_all.json",
        "{\"effects\": [{\"type\": \"pay\", \"bundle\": {\"gold\": 1, \"max_energy\": 2, "
        "\"experience\": 3, \"max_hp\": 4, \"items\": {\"gel\": 5, \"tonic\": 2, \"tea\": 3}}},"
        "{\"type\": \"pay\", \"bundle\": {\"strength\": 9, \"gold\": 1, "
        "\"items\": {\"ember\": 7, \"iron_key\": 1}}}]}");
    open_shop_with(1, (Ware){"The lot", .chain = "buy_all"});
    static const char *const costs[] = {
        "2 gold", "2 max energy", "3 experience", "4 max health", "9 strength",
        "5 Gel",  "2 Red tonic",  "3 Moon tea",   "7 The Ember",  "Iron key"};
    for (int i = 0; i < COUNT(costs); i++) {
        if (!shows(costs[i])) {
            FAIL("the shop doesn't show %s", costs[i]);
        }
    }
}

TEST(a_long_shop_scrolls)
{
    open_shop_with(21, (Ware){"More tea", .chain = "buy_tea"});
    vec2s at;
    assert_true(ui_find(game, "Leave", &at) && at.y < CANVAS_HEIGHT);
    assert_true(shows("Red tonic"));
    press(INPUT_UP); // Round to Leave, and then to the last ware.
    press(INPUT_UP);
    idle(1);
    assert_false(shows("Red tonic"));
    press(INPUT_CONFIRM);
    assert_int_equal(carried("tea"), 1);
}

TEST(hints_follow_the_layout_and_play_does_not)
{
    uint64_t hashes[2];
    for (int is_azerty = 0; is_azerty < 2; is_azerty++) {
        begin_in("village");
        for (int i = 0; is_azerty && i < 26; i++) {
            game->resources->controls->layout.keys[SDL_SCANCODE_A + i] =
                (uint8_t) "qbcdefghijkl,noparstuvzxyw"[i];
        }
        idle(TICK);
        assert_true(shows(is_azerty ? "ZQSD: walk · A, E: turn" : "WASD: walk · Q, E: turn"));
        autoplay(3);
        hashes[is_azerty] = game_hash(game);
    }
    assert_int_equal(hashes[0], hashes[1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYED(a_save_whose_level_is_lost_is_refused_and_kept),
        PLAYED(the_hero_stops_at_the_edge_of_a_level),
        PLAYED(an_invisible_object_gives_no_light),
        PLAYED(a_door_with_no_level_says_which_it_is),
        PLAYED(a_shop_says_why_it_refuses),
        PLAYED(a_new_item_gets_a_notice_unless_its_chain_gave_one),
        PLAYED(an_arrow_points_to_a_goal_that_is_out_of_view),
        PLAYED(a_shop_shows_every_cost_that_it_charges),
        PLAYED(a_long_shop_scrolls),
        PLAYED(hints_follow_the_layout_and_play_does_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

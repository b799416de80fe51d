// The options menu's controls page, by keys and by gamepad, and its file.
#include "couch.h"

#include "options_menu/rebinding.h"

static Error error;

static void key_taps(SDL_Scancode key, int count)
{
    for (int i = 0; i < count; i++) {
        key_tap(key);
    }
}

// It leaves the focus on the tabs. The rows below them are in the order of INPUTS.
static void open_controls(void)
{
    key_tap(SDL_SCANCODE_ESCAPE);
    key_taps(SDL_SCANCODE_DOWN, 2);
    key_tap(SDL_SCANCODE_RETURN);
    assert_true(game->options_menu.on_controls);
}

static void click_at(vec2s at)
{
    for (int down = 1; down >= 0; down--) {
        const SDL_Event event = {.button = {down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                            .button = SDL_BUTTON_LEFT, .state = (Uint8)down,
                                            .x = (int)(2 * at.x), .y = (int)(2 * at.y)}};
        devices_handle(game, &event, VEC2(1280, 720));
        pad_ticks(2);
    }
}

static void click(const char *label)
{
    vec2s at;
    if (!ui_find(game, label, &at)) {
        FAIL("there is no button \"%s\" to click", label);
    }
    click_at(at);
}

// Clicks the first cell that shows `label`, and presses the key.
static void change(const char *label, SDL_Scancode key)
{
    click(label);
    assert_true(game->options_menu.waiting);
    key_tap(key);
    assert_false(game->options_menu.waiting);
}

static const char *notice(void)
{
    return game->resources->options_notice.text;
}

static const char *file_text(const char *path)
{
    static char text[4096];
    Bytes bytes;
    assert_true(file_read(path, &bytes, &error));
    SDL_strlcpy(text, (const char *)bytes.data, sizeof text);
    free(bytes.data);
    return text;
}

static void assert_default_keymap(void)
{
    for (int i = 0; i < INPUT_COUNT * GROUP_COUNT; i++) {
        const Keymap *keymap = &game->resources->controls->keymap;
        const BindingList now = keymap_get(keymap, i / GROUP_COUNT, i % GROUP_COUNT);
        const BindingList original = keymap_get(&default_keymap, i / GROUP_COUNT, i % GROUP_COUNT);
        assert_memory_equal(&now, &original, sizeof now);
    }
}

TEST(a_new_key_works_shows_in_hints_and_is_there_at_the_next_start)
{
    sit_down(scratch_path("new_key"));
    key_tap(SDL_SCANCODE_SPACE);
    open_controls();
    change("Q", SDL_SCANCODE_LSHIFT);
    change("W", SDL_SCANCODE_INTERNATIONAL3); // SDL has no name for it.
    key_tap(SDL_SCANCODE_ESCAPE);
    key_tap(SDL_SCANCODE_Q);
    assert_string_equal(player_hint(game, 0, "{leave}").text, "Left Shift");
    assert_true(player_joined(game, 0));
    key_tap(SDL_SCANCODE_LSHIFT);
    assert_false(player_joined(game, 0));

    leave_couch(NULL);
    stderr_begin();
    sit_down(scratch_path("new_key"));
    assert_string_equal(stderr_end(), "");
    assert_string_equal(ui_hint(game, "{leave}, {up}").text, "Left Shift, Key 137");
    open_controls();
    click("Reset all");
    assert_default_keymap();
    keymap_load(game);
    assert_default_keymap();
}

TEST(a_key_that_is_in_use_is_swapped_taken_or_refused)
{
    sit_down("");
    open_controls();
    change("W", SDL_SCANCODE_S);
    assert_string_equal(notice(), "Down had that, and now has W.");
    change("Q", SDL_SCANCODE_BACKSPACE); // The other player's.
    assert_string_equal(ui_hint_for(game, (HintDevice){.key_set = 1}, "{leave}").text, "Q");
    change("—", SDL_SCANCODE_BACKSPACE); // A second key for Up, which has none to give back.
    assert_string_equal(notice(), "Leave no longer has Backspace.");
    assert_string_equal(ui_hint(game, "{up}{down}{leave}").text, "SW—");
    change("—", SDL_SCANCODE_A);
    assert_string_equal(notice(), "Menus need that for Left.");
    change("A", SDL_SCANCODE_DELETE);
    assert_string_equal(notice(), "Menus need that for Left.");
    change("Backspace", SDL_SCANCODE_DELETE);
    assert_false(ui_find(game, "Backspace", &(vec2s){0}));
    change("Esc", SDL_SCANCODE_P);
    assert_string_equal(notice(), "That can't be changed.");
    click("A");
    click("Back"); // The click is the answer, and presses no button.
    assert_string_equal(notice(), "Menus need that for Click.");
    click("Space");
    click("Back");
    assert_string_equal(ui_hint(game, "{dash}, {confirm}").text, "Left click, Space");
}

TEST(waiting_ends_with_escape_or_in_five_seconds_and_changes_nothing)
{
    sit_down("");
    open_controls();
    change("W", SDL_SCANCODE_ESCAPE);
    assert_true(game->ui.page && game->options_menu.on_controls);
    click("W");
    pad_ticks(5 * TICKS_PER_SECOND);
    key_tap(SDL_SCANCODE_X);
    assert_default_keymap();
    click("Back");
    click("Back");
    assert_false(game->ui.page);
}

TEST(a_gamepad_alone_rebinds_its_own_buttons)
{
    sit_down(scratch_path("pad"));
    pad_plug_in();
    pad_ticks(1);
    pad_tap(SDL_CONTROLLER_BUTTON_A);
    pad_tap(SDL_CONTROLLER_BUTTON_START);
    const int downs[] = {2, 5}; // To Controls, and to Dash.
    for (int i = 0; i < COUNT(downs); i++) {
        for (int step = 0; step < 2 * downs[i]; step++) {
            SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, step % 2 ? 0 : 32767);
            pad_ticks(2);
        }
        pad_tap(SDL_CONTROLLER_BUTTON_A);
    }
    assert_int_equal(game->options_menu.action, INPUT_DASH);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 32767);
    pad_ticks(2);
    assert_string_equal(notice(), "");
    assert_contains(file_text(scratch_path("pad/controls.json")), "\"+righttrigger\"");
    pad_tap(SDL_CONTROLLER_BUTTON_START);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 30000);
    pad_ticks(1);
    assert_int_equal(holders_of(INPUT_DASH), 1 << 0);
    assert_replay_matches(NULL);
}

static void write_controls(const char *folder, const char *data)
{
    char text[1024];
    char path[MAX_PATH_BYTES];
    snprintf(text, sizeof text, "{\"format\":\"controls\",\"version\":1,\"data\":%s}", data);
    snprintf(path, sizeof path, "%s/controls.json", folder);
    assert_true(save_file_write(folder, &keymap_format, &default_keymap)); // It makes the folder.
    assert_true(file_write(path, text, strlen(text), &error));
    save_folder_open(folder);
}

TEST(a_replay_that_rebinds_plays_on_another_machine_and_leaves_its_bindings)
{
    sit_down(scratch_path("here"));
    key_tap(SDL_SCANCODE_SPACE);
    open_controls();
    change("Q", SDL_SCANCODE_X);
    change("—", SDL_SCANCODE_A); // Refused.
    click("Reset all");
    change("D", SDL_SCANCODE_L);
    key_tap(SDL_SCANCODE_ESCAPE);
    assert_int_equal(holders_with_key(SDL_SCANCODE_L, INPUT_RIGHT), 1);

    const char *theirs = "{\"up\":{\"keys\":[\"ThousandsSeparator\",\"Keypad MemSubtract\"]},"
                         "\"leave\":{\"keys\":[]},\"pause\":{\"keys\":[\"P\",\"Escape\"]}}";
    write_controls(scratch_path("there"), theirs);
    stderr_begin();
    assert_replay_matches(scratch_path("there"));
    assert_string_equal(stderr_end(), "");
    assert_contains(file_text(scratch_path("there/controls.json")), theirs);
}

TEST(no_binding_moves_a_widget)
{
    sit_down("");
    open_controls();
    static UiScreen before;
    before = game->ui.screen;
    change("W", SDL_SCANCODE_KP_MEMSUBTRACT);
    change("S", SDL_SCANCODE_KP_MEMSUBTRACT);
    assert_int_equal(game->ui.screen.count, before.count);
    for (int i = 0; i < before.count; i++) {
        assert_memory_equal(&game->ui.screen.spots[i].rect, &before.spots[i].rect, sizeof(Rect));
    }
}

TEST(a_file_is_read_by_name_and_what_is_wrong_in_it_is_named)
{
    const char *const cases[][3] = {
        {"{\"Leave\":{\"keys\":[\"left ctrl\"]},\"up\":{\"keys\":[\"I\"]}}", "I Left Ctrl", ""},
        {"{\"laeve\":{},\"up\":{\"keys\":[\"I\"]}}", "I Q", "the nearest is \"leave\""},
        {"{\"leave\":{\"keys\":[\"Foo\"]},\"up\":{\"keys\":[\"I\"]}}", "I Q",
         "keys[0]: expected a key"},
        {"{\"leave\":{\"keys\":[\"X\",\"Y\",\"Z\"]}}", "W Q", "a list of at most 2 names"},
        {"{\"leave\":{\"pad\":[7]}}", "W Q", "pad[0]: expected a button"},
        {"{\"leave\":[\"X\"]}", "W Q", "leave: expected an object"},
        {"{\"click\":{\"keys\":[]}}", "W Q", "doesn't let this be bound"},
        {"{\"up\":{\"keys\":[\"S\"]}}", "W Q", "menus couldn't use \"up\""},
        {"{\"pause\":{\"keys\":[\"P\"]}}", "W Q", "menus couldn't use \"pause\""},
        {"[]", "W Q", "expected an object"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        char name[16];
        snprintf(name, sizeof name, "case_%d", i);
        write_controls(scratch_path(name), cases[i][0]);
        begin_with_saves(1, SCENE_RING, scratch_path(name));
        stderr_begin();
        keymap_load(game);
        const char *said = stderr_end();
        assert_contains(said, cases[i][2]);
        assert_int_equal(count_occurrences(said, "controls.json.kept-1"), i > 0);
        assert_string_equal(ui_hint(game, "{up} {leave}").text, cases[i][1]);
    }
}

// The actions that pressing this binding's control holds.
static uint32_t actions_of(const Keymap *keymap, Binding control)
{
    uint32_t actions = 0;
    for (int i = 0; i < INPUT_COUNT * MAX_BINDINGS; i++) {
        const Binding binding = keymap->rows[i / MAX_BINDINGS][i % MAX_BINDINGS];
        const Source source = binding.source == SOURCE_MOUSE_ONLY ? SOURCE_MOUSE : binding.source;
        const bool is_same = source == control.source && binding.code == control.code &&
                             binding.sign == control.sign;
        actions |= (uint32_t)is_same << i / MAX_BINDINGS;
    }
    return actions;
}

TEST(no_run_of_changes_locks_the_player_out_of_the_menus)
{
    const Binding pool[] = {
        KEY(W),
        KEY(S),
        KEY(A),
        KEY(UP),
        KEY(SPACE),
        KEY(RETURN),
        KEY(Q),
        KEY(ESCAPE),
        KEY(X),
        MOUSE(LEFT),
        MOUSE(X1),
        WHEEL(1),
        PAD(A),
        PAD(B),
        PAD(START),
        PAD(Y),
        AXIS(LEFTX, 1),
        {0},
        AXIS(LEFTY, -1),
        {0}
    };
    const uint32_t menus = ~(1U << INPUT_DASH | 1U << INPUT_LEAVE);
    Random dice = random_stream(1, "rebinding");
    Keymap keymap = default_keymap;
    int changes = 0;
    for (int i = 0; i < 1500; i++) {
        RebindCell cell = {random_int(&dice, 0, INPUT_COUNT - 1)};
        cell.group = RANDOM_PICK(&dice, ((const int[]){0, 1, GROUP_GAMEPAD}));
        cell.column = random_int(&dice, 0, 1);
        const Binding binding = rebind_adopt(RANDOM_PICK(&dice, pool), cell.action, cell.group);
        if (!rebind_is_offered(cell.action, cell.group) ||
            rebind(&keymap, cell, binding).kind >= REBIND_NEEDED) {
            continue;
        }
        changes++;
        assert_true(actions_of(&keymap, (Binding)KEY(ESCAPE)) == 1 << INPUT_PAUSE);
        assert_true(actions_of(&keymap, (Binding)PAD(START)) == 1 << INPUT_PAUSE);
        assert_true((actions_of(&keymap, (Binding)MOUSE(LEFT)) & menus) == 1 << INPUT_CLICK);
        for (int action = 0; action < INPUT_COUNT; action++) {
            int working[SOURCE_TOUCH_AXIS + 1] = {0};
            for (int slot = 0; slot < MAX_BINDINGS; slot++) {
                const Binding own = keymap.rows[action][slot];
                working[own.source] += (actions_of(&keymap, own) & menus) == 1U << action;
            }
            assert_true(!(menus >> action & 1) || action == INPUT_CLICK ||
                        (working[SOURCE_KEY] && working[SOURCE_PAD] + working[SOURCE_AXIS]));
        }
    }
    assert_true(changes > 300);

    static Keymap loaded;
    assert_true(save_file_write(scratch_path("random"), &keymap_format, &keymap));
    assert_true(save_file_read(scratch_path("random"), &keymap_format, &loaded));
    for (int i = 0; i < INPUT_COUNT * GROUP_COUNT; i++) {
        const BindingList was = keymap_get(&keymap, i / GROUP_COUNT, i % GROUP_COUNT);
        const BindingList now = keymap_get(&loaded, i / GROUP_COUNT, i % GROUP_COUNT);
        assert_memory_equal(&now, &was, sizeof now);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        COUCH(a_new_key_works_shows_in_hints_and_is_there_at_the_next_start),
        COUCH(a_key_that_is_in_use_is_swapped_taken_or_refused),
        COUCH(waiting_ends_with_escape_or_in_five_seconds_and_changes_nothing),
        COUCH(a_gamepad_alone_rebinds_its_own_buttons),
        COUCH(a_replay_that_rebinds_plays_on_another_machine_and_leaves_its_bindings),
        COUCH(no_binding_moves_a_widget),
        COUCH(a_file_is_read_by_name_and_what_is_wrong_in_it_is_named),
        COUCH(no_run_of_changes_locks_the_player_out_of_the_menus),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

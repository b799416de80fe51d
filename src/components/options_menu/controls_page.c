// The bindings belong to the machine, and the menu to the game. So every cell has a fixed size, a
// tick learns only that some key came, and the bindings change only when the tick is live.
#include "controls_page.h"

#include "rebinding.h"

enum { WAIT_SECONDS = 5, LABEL_WIDTH = 100, CELL_WIDTH = 84, CELL_HEIGHT = 18, CELL_GAP = 3 };

// A tab for each group in which the game binds something.
typedef struct {
    int groups[GROUP_COUNT];
    const char *names[GROUP_COUNT + 1];
    int count;
} ControlTabs;

static ControlTabs control_tabs(void)
{
    static const char *const names[] = {"Keyboard 1", "Keyboard 2", "Keyboard 3", "Keyboard 4",
                                        "Gamepad"};
    ControlTabs tabs = {0};
    int key_sets = 0;
    for (int group = 0; group < GROUP_COUNT; group++) {
        bool is_offered = false;
        for (int action = 0; action < INPUT_COUNT; action++) {
            is_offered |= rebind_is_offered(action, group);
        }
        if (is_offered) {
            key_sets += group != GROUP_GAMEPAD;
            tabs.groups[tabs.count] = group;
            tabs.names[tabs.count++] = names[group];
        }
    }
    tabs.names[0] = key_sets == 1 ? "Keyboard" : tabs.names[0];
    return tabs;
}

void controls_page_open(Game *game)
{
    const int last = MAX(control_tabs().count - 1, 0);
    game->options_menu.tab = game->input.device == DEVICE_GAMEPAD ? last : 0;
    game->resources->options_notice.text[0] = '\0';
}

// INPUT_LOOK_UP is "Look up".
static Name action_title(int action)
{
    Name name = names_get((Names)NAMES(INPUTS), action);
    for (char *letter = name.text; *letter; letter++) {
        *letter = (char)(*letter == '_'        ? ' '
                         : letter == name.text ? SDL_toupper(*letter)
                                               : *letter);
    }
    return name;
}

static Name name_of(const Game *game, Binding binding)
{
    const Controls *controls = game->resources->controls;
    return binding.source
               ? binding_name(binding, &controls->layout, pad_family(controls->gamepad_in_use))
               : (Name){"—"};
}

#define NOTIFY(game, ...) \
    SDL_snprintf((game)->resources->options_notice.text, sizeof(OptionsNotice), __VA_ARGS__)

static void use_keymap(Game *game, const Keymap *keymap)
{
    Controls *controls = game->resources->controls;
    if (memcmp(&controls->keymap, keymap, sizeof *keymap) != 0) {
        controls->keymap = *keymap;
        controls_release(controls);
        save_store(game, &keymap_format, keymap);
    }
}

static void bind_cell(Game *game, RebindCell cell, Binding binding)
{
    Keymap keymap = game->resources->controls->keymap;
    const Name replaced = name_of(
        game, keymap_get(&keymap, cell.action, cell.group).at[MIN(cell.column, MAX_BINDINGS - 1)]);
    const RebindResult result = rebind(&keymap, cell, binding);
    const Name other = action_title(result.other);
    switch (result.kind) {
    case REBIND_DONE:
        break;
    case REBIND_SWAPPED:
        NOTIFY(game, "%s had that, and now has %s.", other.text, replaced.text);
        break;
    case REBIND_TAKEN:
        NOTIFY(game, "%s no longer has %s.", other.text, name_of(game, binding).text);
        break;
    case REBIND_NEEDED:
        NOTIFY(game, "Menus need that for %s.", other.text);
        break;
    case REBIND_REFUSED:
        NOTIFY(game, "That can't be changed.");
        break;
    }
    use_keymap(game, &keymap);
}

static void take_press(Game *game, RebindCell cell, Binding control)
{
    const Binding binding = rebind_adopt(control, cell.action, cell.group);
    if (control.source == SOURCE_KEY && control.code == SDL_SCANCODE_DELETE) {
        bind_cell(game, cell, (Binding){0});
    } else if (rebind_is_fixed(control) || game->input.device == DEVICE_TOUCH) {
        return; // They cancel.
    } else if (binding.source) {
        bind_cell(game, cell, binding);
    } else {
        NOTIFY(game, "That is on another device.");
    }
}

static void wait_for_press(Game *game, int group)
{
    OptionsMenu *menu = &game->options_menu;
    Controls *controls = game->resources->controls;
    // A trigger that opened the cell goes on sending presses until it is let go.
    const bool has_press = game->input.rebound && !input_held(&game->input, INPUT_CONFIRM);
    if (game->resources->is_live && game->input.rebound) {
        if (has_press && rebind_is_offered(menu->action, group)) {
            take_press(game, (RebindCell){menu->action, group, menu->column}, controls->heard);
        }
        controls->heard = (Binding){0};
    }
    menu->waiting = has_press || game->input.focus_lost ? 0 : menu->waiting - 1;
}

static void show_row(Game *game, int action, int group, Rect cell_rect)
{
    OptionsMenu *menu = &game->options_menu;
    const BindingList list = keymap_get(&game->resources->controls->keymap, action, group);
    UI_ROW (game, .gap = CELL_GAP, .align = UI_MIDDLE) {
        UI_COLUMN (game, .grow = true) {
            ui_label(game, (UiText){0}, "%s", action_title(action).text);
        }
        for (int column = 0; column < rebind_columns(group); column++) {
            const bool waits = menu->waiting && menu->action == action && menu->column == column;
            // A fixed cell isn't disabled, since which one it is may differ between machines.
            const Name name = waits ? (Name){"…"} : name_of(game, list.at[column]);
            if (BUTTON(game, cell_rect, name.text)) {
                menu->action = action;
                menu->column = column;
                menu->waiting = WAIT_SECONDS * TICKS_PER_SECOND;
                game->resources->options_notice.text[0] = '\0';
            }
        }
    }
}

static void show_notice(Game *game, int group)
{
    const OptionsMenu *menu = &game->options_menu;
    const UiText style = UI_STYLE(game->resources->widgets.theme.accent, .align = ALIGN_CENTER);
    const bool is_gamepad = group == GROUP_GAMEPAD;
    UI_COLUMN (game, .height = options_menu_length(game, 2 * FONT_HEIGHT), .justify = UI_MIDDLE) {
        if (menu->waiting) {
            const Binding cancel = is_gamepad ? (Binding)PAD(START) : (Binding)KEY(ESCAPE);
            ui_label(game, style, "Press a %s for %s (%d)\n%s: cancel  ·  Delete: clear",
                     is_gamepad ? "button" : "key", action_title(menu->action).text,
                     (menu->waiting - 1) / TICKS_PER_SECOND + 1, name_of(game, cancel).text);
        } else {
            ui_label(game, style, "%s", game->resources->options_notice.text);
        }
    }
}

static void reset_bindings(Game *game)
{
    game->options_menu.waiting = 0;
    if (game->resources->is_live) {
        use_keymap(game, &default_keymap);
        NOTIFY(game, "Every binding is as it was at first.");
    }
}

bool controls_page_show(Game *game)
{
    OptionsMenu *menu = &game->options_menu;
    const ControlTabs tabs = control_tabs();
    const int group = tabs.groups[menu->tab];
    if (menu->waiting) {
        wait_for_press(game, group);
    }

    int most_columns = 0;
    for (int i = 0; i < tabs.count; i++) {
        most_columns = MAX(most_columns, rebind_columns(tabs.groups[i]));
    }
    const float label_width = options_menu_length(game, LABEL_WIDTH);
    const float cells_width = options_menu_length(game, (float)(most_columns * CELL_WIDTH));
    const float width = fminf(label_width + cells_width + 24, CANVAS_WIDTH - 8);
    const float room = (width - 24) * cells_width / (label_width + cells_width);
    const Rect cell = {.width = floorf(room / (float)rebind_columns(group)) - CELL_GAP,
                       .height = options_menu_length(game, CELL_HEIGHT)};

    // Every tab has the same size, so that the tabs stay under the pointer.
    const float rows_height = (INPUT_COUNT - 1) * (cell.height + CELL_GAP);
    const float height = fminf(rows_height + options_menu_length(game, 100), CANVAS_HEIGHT - 16);

    bool leaves = false;
    UI_COLUMN (game, .panel = true, .width = width, .height = height) {
        if (tabs.count && UI_CHOICE(game, &menu->tab, tabs.names, .label = "Controls")) {
            menu->waiting = 0;
        }
        UI_COLUMN (game, .scrolls = true, .grow = true, .gap = CELL_GAP) {
            for (int action = 0; action < INPUT_COUNT; action++) {
                if (rebind_is_offered(action, group)) {
                    show_row(game, action, group, cell);
                }
            }
        }
        show_notice(game, group);
        const Rect half = {.width = floorf(width / 2) - 10};
        UI_ROW (game, .justify = UI_MIDDLE) {
            leaves = BUTTON(game, half, "Back");
            if (BUTTON(game, half, "Reset all")) {
                reset_bindings(game);
            }
        }
    }
    game->resources->controls->listens = menu->waiting && !leaves && game->resources->is_live;
    return leaves;
}

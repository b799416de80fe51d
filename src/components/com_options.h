// The options menu: volumes, full screen, quality, camera shake, and a page on which the player
// rebinds the keys, the mouse and the gamepad. It saves each change.
//
//     if (game->ui.page == 1) {
//         game->ui.page = !ui_options(game);
//     } else if (BUTTON(game, {260, 200, 120, 22}, "Options")) {
//         game->ui.page = 1;
//     }
#pragma once

#include "platform/input.h"
#include "types.h"

// Call it in each tick that the menu is open. Returns true when the player chooses Back.
bool ui_options(Game *game);

typedef enum {
    OPTION_EFFECTS = 1 << 0,
    OPTION_MUSIC = 1 << 1,
    OPTION_FULLSCREEN = 1 << 2,
    OPTION_QUALITY = 1 << 3,
    OPTION_SHAKE = 1 << 4,
    OPTION_CONTROLS = 1 << 5,
    OPTION_REPLAY = 1 << 6, // Saves the run, for the player to send with a report of a bug.
    OPTION_RUMBLE = 1 << 7,
    OPTIONS_USUAL = OPTION_RUMBLE - 1, // What ui_options() shows.
} OptionRow;

// The same with the rows of your choice, such as OPTIONS_USUAL & ~OPTION_QUALITY.
bool ui_options_with(Game *game, int rows);

// It is game->options_menu. Nothing in it depends on an option or a binding, so a replay agrees on
// a machine that has others.
typedef struct {
    uint32_t shown_until; // The tick after the last one that showed the menu.
    bool on_controls;
    int tab;            // Of the controls page: the keyboard's key sets, and then the gamepad.
    int action, column; // The cell that waits for a press.
    int waiting;        // Ticks until it gives up, or 0.
} OptionsMenu;
#define OPTIONS_MENU_FIELDS                                           \
    FIELD(OptionsMenu, shown_until), FIELD(OptionsMenu, on_controls), \
        FIELD_UP_TO(OptionsMenu, tab, MAX_INPUT_PLAYERS),             \
        FIELD_UP_TO(OptionsMenu, action, INPUT_COUNT - 1),            \
        FIELD_UP_TO(OptionsMenu, column, INT8_MAX), FIELD_UP_TO(OptionsMenu, waiting, INT16_MAX)

// A resource: what came of the last rebinding.
typedef struct {
    char text[256];
} OptionsNotice;
void options_notice_free(OptionsNotice *notice);

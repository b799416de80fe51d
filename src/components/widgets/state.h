// What the widgets keep from tick to tick, in game->ui. A game may read and set `focus`, `page` and
// `players`.
#pragma once

#include "gfx/canvas.h"
#include "types.h"

// To raise either, define it at the top of world.h.
#ifndef MAX_WIDGETS
#define MAX_WIDGETS \
    256 // That can be used, in one tick. With labels, images and boxes, 8 times that.
#endif
#ifndef MAX_UI_TEXT
#define MAX_UI_TEXT 65536 // Bytes of all their text, in one tick.
#endif

enum { MAX_UI_ITEM = 1 << 30 }; // For a box's `drag` and `drop`.

// A place on the canvas that input can reach: a widget, a list, a drop target or a whole panel.
// Each number in it counts from 1, and 0 is none.
typedef struct {
    Rect rect; // Whole, even where a list hides it.
    vec2s anchor;
    int number;       // Among all the widgets, in the order of the calls.
    int focus;        // Among those that take the focus.
    int list;         // The spot of the list that it is in.
    int item, target; // A box's `drag` and `drop`.
    uint32_t label;   // A hash, for ui_find().
    bool is_panel, is_list;
    bool is_text;        // It is a list with nothing in it that takes the focus.
    bool keeps_sideways; // Left and Right are its own.
    float scroll, reach; // Of a list: how far it has scrolled, and how far it can.
} UiSpot;

// The last tick's layout. It is what the player sees, so input acts on it. It is saved and rewound,
// but not hashed, since the name of a key or an option may change its sizes without changing play.
typedef struct {
    UiSpot spots[MAX_WIDGETS];
    int count;
    bool is_stale;              // They are those of a menu that has closed.
    vec2s press;                // Where the pointer went down.
    bool has_left;              // It has since moved too far for a click.
    int held_list;              // The number, among the lists, of the one that the pointer scrolls.
    int followed;               // The focus that a list last scrolled to.
    int key_ticks;              // How long Up or Down has been held.
    int tooltip, tooltip_ticks; // Which one is due, and for how long it has been.
} UiScreen;
extern const Field ui_screen_rows[];

typedef struct {
    int focus;        // Widgets are numbered from 0, in the order of the calls.
    int count;        // So far in this tick.
    int dragged;      // The `number` of the spot that the pointer holds.
    int page;         // For the game to use, in a menu that is too long for the screen.
    uint32_t players; // A bit for each player whose keys work this tick's widgets. 0 is anyone.
    int carried;      // The `item` that is being dragged.
    int target;       // The `target` that it is over. At -1, it goes to the first that there is.
    int editing;      // One more than the `focus` of the text field that is being typed in, or 0.
    int cursor;       // In bytes.
    vec2s pointer;    // To tell whether it has moved.
    bool over_widget; // The pointer is over one of this tick's widgets so far.
    bool pointer_is_taken; // It is over a widget, or holds one, so play should ignore clicks.
    UiScreen screen;
} Ui;
// clang-format off
#define UI_FIELDS                                                                        \
    FIELD_UP_TO(Ui, focus, INT16_MAX), FIELD_UP_TO(Ui, count, INT16_MAX),                \
    FIELD_UP_TO(Ui, dragged, INT16_MAX), FIELD_UP_TO(Ui, page, INT16_MAX),               \
    FIELD_UP_TO(Ui, carried, MAX_UI_ITEM), FIELD_RANGE(Ui, target, -1, MAX_UI_ITEM),     \
    FIELD(Ui, editing), FIELD(Ui, cursor), FIELD(Ui, pointer), FIELD(Ui, over_widget),   \
    FIELD(Ui, pointer_is_taken), FIELD(Ui, players),                                     \
    {FIELD_AT(Ui, screen), .kind = KIND_STRUCT, .step = sizeof(UiScreen),                \
     .inner = {ui_screen_rows}, .is_unhashed = true}
// clang-format on

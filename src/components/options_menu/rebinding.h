// The rules for changing a Keymap, and its file. They keep the menus usable: Esc, Start and
// INPUT_CLICK never change, and each menu action keeps a key and a button that no other has.
#pragma once

#include "devices.h"

#include "platform/bindings.h"

// One action's bindings in one group, in order.
typedef struct {
    Binding at[MAX_BINDINGS];
    int count;
} BindingList;

BindingList keymap_get(const Keymap *keymap, int action, int group);

// Returns false if the action's row has no room for them.
bool keymap_set(Keymap *keymap, int action, int group, BindingList list);

// Whether the player may rebind an action in a group: the game must bind it there itself.
bool rebind_is_offered(int action, int group);

// How many bindings each action may have in a group.
int rebind_columns(int group);

// Esc and Start. They open and close menus, and cancel a rebinding.
bool rebind_is_fixed(Binding binding);

// A key or a button as a binding of this action and group. It is empty if it is on another device.
Binding rebind_adopt(Binding control, int action, int group);

// A menu action that this keymap makes unusable, or -1.
int rebind_broken_action(const Keymap *keymap);

typedef struct {
    int action, group, column;
} RebindCell;

typedef struct {
    enum {
        REBIND_DONE,
        REBIND_SWAPPED, // `other` had the control, and now has the one that it replaced.
        REBIND_TAKEN,   // `other` had the control, and has lost it.
        REBIND_NEEDED,  // Refused, since the menus need `other` as it is.
        REBIND_REFUSED, // The control or the cell is fixed, or the row is full.
    } kind;
    int other; // An action.
} RebindResult;

// Puts a binding from rebind_adopt() in a cell. An empty one clears the cell.
RebindResult rebind(Keymap *keymap, RebindCell cell, Binding binding);

// controls.json, whose data is a Keymap. It holds only what differs from the default.
extern const SaveFormat keymap_format;

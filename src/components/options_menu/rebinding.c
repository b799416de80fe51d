#include "rebinding.h"

BindingList keymap_get(const Keymap *keymap, int action, int group)
{
    BindingList list = {0};
    for (int i = 0; i < MAX_BINDINGS; i++) {
        if (binding_group(keymap->rows[action][i]) == group) {
            list.at[list.count++] = keymap->rows[action][i];
        }
    }
    return list;
}

bool keymap_set(Keymap *keymap, int action, int group, BindingList list)
{
    Binding *row = keymap->rows[action];
    BindingList all = {0};
    for (int i = 0; i < MAX_BINDINGS + list.count; i++) {
        const Binding binding = i < MAX_BINDINGS ? row[i] : list.at[i - MAX_BINDINGS];
        if (!binding.source || (i < MAX_BINDINGS && binding_group(binding) == group)) {
            continue;
        }
        if (all.count == MAX_BINDINGS) {
            return false;
        }
        all.at[all.count++] = binding;
    }
    memcpy(row, all.at, sizeof all.at);
    return true;
}

bool rebind_is_offered(int action, int group)
{
    return action != INPUT_CLICK && bindings_count(default_keymap.rows[action], group) > 0;
}

int rebind_columns(int group)
{
    int columns = 2;
    for (int action = 0; action < INPUT_COUNT; action++) {
        columns = MAX(columns, bindings_count(default_keymap.rows[action], group));
    }
    return columns;
}

// Whether they are the same key or button, whoever's it is.
static bool is_same_control(Binding a, Binding b)
{
    a.source = a.source == SOURCE_MOUSE_ONLY ? SOURCE_MOUSE : a.source;
    b.source = b.source == SOURCE_MOUSE_ONLY ? SOURCE_MOUSE : b.source;
    return a.source && a.source == b.source && a.code == b.code && (a.sign < 0) == (b.sign < 0);
}

bool rebind_is_fixed(Binding binding)
{
    return is_same_control(binding, (Binding)KEY(ESCAPE)) ||
           is_same_control(binding, (Binding)PAD(START));
}

// The action's own default for this control and group, or an empty binding.
static Binding default_like(Binding control, int action, int group)
{
    for (int i = 0; i < MAX_BINDINGS; i++) {
        const Binding binding = default_keymap.rows[action][i];
        if (is_same_control(binding, control) && binding_group(binding) == group) {
            return binding;
        }
    }
    return (Binding){0};
}

Binding rebind_adopt(Binding control, int action, int group)
{
    control.key_set = control.source == SOURCE_KEY && group < MAX_KEY_SETS ? group : 0;
    if (binding_group(control) != group) {
        return (Binding){0};
    }
    if (control.source == SOURCE_MOUSE) { // Or every touch on the screen would press it too.
        control.source = SOURCE_MOUSE_ONLY;
    }
    const Binding original = default_like(control, action, group);
    return original.source ? original : control;
}

// The actions that work a menu, and those that open or close one.
static bool is_menu_action(int action)
{
    static const char *const names[] = {"up",      "down",  "left", "right", "click",
                                        "confirm", "pause", "back", "menu",  "options"};
    bool is_menu = false;
    const Name name = names_get((Names)NAMES(INPUTS), action);
    for (int i = 0; i < COUNT(names); i++) {
        is_menu |= names_match(name.text, names[i]);
    }
    for (int i = 0; i < MAX_BINDINGS; i++) {
        is_menu |= rebind_is_fixed(default_keymap.rows[action][i]);
    }
    return is_menu;
}

// Two actions that the game itself puts on one control, as jump and confirm often are, are never
// wanted at the same time. Nor are a click on a widget and an action of play.
static bool may_share(int action, int other)
{
    bool shares = other == INPUT_CLICK && !is_menu_action(action);
    for (int i = 0; i < MAX_BINDINGS; i++) {
        const Binding binding = default_keymap.rows[action][i];
        shares |= binding_group(binding) != GROUP_NONE &&
                  default_like(binding, other, binding_group(binding)).source;
    }
    return shares && action != other;
}

// Whether two cells may not both hold this control.
static bool is_conflict(RebindCell a, RebindCell b, Binding control)
{
    if (a.action == b.action && a.group == b.group) {
        return a.column != b.column;
    }
    const bool are_defaults = default_like(control, a.action, a.group).source &&
                              default_like(control, b.action, b.group).source;
    return !are_defaults && (a.group != b.group || !may_share(a.action, b.action));
}

// Finds a cell that holds the control, and may not share it with `cell`.
static bool find_conflict(const Keymap *keymap, RebindCell cell, Binding control,
                          bool only_other_menus, RebindCell *found)
{
    for (int action = 0; action < INPUT_COUNT; action++) {
        int columns[GROUP_COUNT] = {0};
        for (int i = 0; i < MAX_BINDINGS; i++) {
            const Binding binding = keymap->rows[action][i];
            const int group = binding_group(binding);
            if (group == GROUP_NONE) {
                continue;
            }
            *found = (RebindCell){action, group, columns[group]++};
            const bool is_own = action == cell.action && group == cell.group;
            if (is_same_control(binding, control) && is_conflict(cell, *found, control) &&
                (!only_other_menus || (!is_own && is_menu_action(action)))) {
                return true;
            }
        }
    }
    return false;
}

// A mouse button is no substitute for a key, since the mouse may be missing another day.
static bool has_all_it_needs(BindingList list, BindingList original)
{
    int keys[2] = {0};
    int fixed[2] = {0};
    for (int i = 0; i < MAX_BINDINGS; i++) {
        keys[0] += list.at[i].source == SOURCE_KEY;
        keys[1] += original.at[i].source == SOURCE_KEY;
        fixed[0] += rebind_is_fixed(list.at[i]);
        fixed[1] += rebind_is_fixed(original.at[i]);
    }
    return (list.count || !original.count) && (keys[0] || !keys[1]) && fixed[0] == fixed[1];
}

int rebind_broken_action(const Keymap *keymap)
{
    for (int action = 0; action < INPUT_COUNT; action++) {
        for (int group = 0; group < GROUP_COUNT && is_menu_action(action); group++) {
            const BindingList list = keymap_get(keymap, action, group);
            bool is_usable = has_all_it_needs(list, keymap_get(&default_keymap, action, group));
            for (int i = 0; i < list.count; i++) {
                is_usable &= !find_conflict(keymap, (RebindCell){action, group, i}, list.at[i],
                                            true, &(RebindCell){0});
            }
            if (!is_usable) {
                return action;
            }
        }
    }
    return -1;
}

static bool set_cell(Keymap *keymap, RebindCell cell, Binding binding)
{
    BindingList list = keymap_get(keymap, cell.action, cell.group);
    list.at[cell.column] = binding;
    list.count = MAX_BINDINGS; // keymap_set() closes up the gaps.
    return keymap_set(keymap, cell.action, cell.group, list);
}

// Takes the control from a cell that had it, and gives that cell `spare` if it is free to.
static RebindResult give_way(Keymap *keymap, RebindCell other, Binding spare)
{
    spare = rebind_adopt(spare, other.action, other.group);
    const bool swaps =
        spare.source && !find_conflict(keymap, other, spare, false, &(RebindCell){0});
    set_cell(keymap, other, swaps ? spare : (Binding){0});
    return (RebindResult){swaps ? REBIND_SWAPPED : REBIND_TAKEN, other.action};
}

RebindResult rebind(Keymap *keymap, RebindCell cell, Binding binding)
{
    const BindingList before = keymap_get(keymap, cell.action, cell.group);
    cell.column = MIN(cell.column, before.count);
    const Binding replaced = cell.column < before.count ? before.at[cell.column] : (Binding){0};
    Keymap changed = *keymap;
    if (cell.column == MAX_BINDINGS || rebind_is_fixed(binding) || rebind_is_fixed(replaced) ||
        !set_cell(&changed, cell, binding)) {
        return (RebindResult){REBIND_REFUSED};
    }
    RebindResult result = {REBIND_DONE};
    RebindCell other;
    while (find_conflict(&changed, cell, binding, false, &other)) {
        if (other.action == INPUT_CLICK) {
            return (RebindResult){REBIND_NEEDED, INPUT_CLICK};
        }
        const bool is_own = other.action == cell.action && other.group == cell.group;
        const int count = bindings_count(changed.rows[cell.action], cell.group);
        const RebindResult step = give_way(&changed, other, replaced);
        result = is_own ? result : step;
        // If its own row has closed up, the cell may have moved.
        cell.column -= other.column < cell.column &&
                       bindings_count(changed.rows[cell.action], cell.group) < count;
    }
    const int broken = rebind_broken_action(&changed);
    if (broken >= 0) {
        return (RebindResult){REBIND_NEEDED, broken};
    }
    *keymap = changed;
    return result;
}

// The level editor's modes for objects: place, and move, which also shows an object's properties.
#include "editor.h"

#include "kit/field_editor.h"

#include <string.h>

#define REACH 16.0f // In the Gui's units: how near a click must be to an object's mark.

static void choose_class(Editor *editor)
{
    if (gui_item(gui_row(GUI_ROW), !editor->class_name.text[0], "(an entrance)")) {
        editor->class_name = (Name){0};
    }
    Rect row = {0};
    for (int i = 0; i < editor->classes.count; i++) {
        const Name *name = &editor->classes.names[i];
        row = i % 2 ? row : gui_row(GUI_ROW);
        if (gui_item(gui_cut(&row, PANEL_WIDTH / 2 - 3),
                     strcmp(name->text, editor->class_name.text) == 0, name->text)) {
            editor->class_name = *name;
        }
    }
}

static void edit_place(Editor *editor, const LevelObject *object)
{
    const Fields fields = FIELDS(FIELD_TEXT(LevelObject, name), FIELD(LevelObject, location));
    LevelObject copy = *object;
    FieldEditor rows = {0};
    edit_fields(&rows, fields, &copy, (uintptr_t)editor, 0);
    if (rows.error.text[0]) {
        dev_notice("%s", rows.error.text);
    } else if (rows.changed && level_to_change(editor)) {
        object_rename(editor->changed, editor->object, copy.name);
        object_move(editor->changed, editor->object, copy.location);
    }
}

static void edit_property(Editor *editor, const cJSON *property)
{
    char *json = cJSON_PrintUnformatted(property);
    Rect row = gui_row(GUI_ROW);
    gui_text(gui_cut(&row, 88), GUI_DIM, "%s", property->string);
    const char *typed = gui_box(gui_cut(&row, row.width - 13), hash_text(0, property->string),
                                cJSON_IsString(property) ? property->valuestring : json)
                            .entered;
    if ((gui_button(row, false, "x") || typed) && level_to_change(editor)) {
        object_set_property(editor->changed, editor->object, property->string, typed);
    }
    cJSON_free(json);
}

static void add_property(Editor *editor)
{
    const char *typed =
        gui_box(gui_row(GUI_ROW), (uintptr_t)&editor->object, "add: key = value").entered;
    if (!typed) {
        return;
    }
    char key[96];
    const size_t length = strcspn(typed, " =");
    SDL_snprintf(key, sizeof key, "%.*s", (int)length, typed);
    if (!key[0] || !strchr(typed, '=')) {
        dev_notice("expected a property such as health.hp = 9");
    } else if (level_to_change(editor)) {
        const char *value = strchr(typed, '=') + 1;
        object_set_property(editor->changed, editor->object, key, value + strspn(value, " "));
    }
}

void objects_panel(Editor *editor, const LevelData *level)
{
    if (editor->mode == MODE_PLACE) {
        choose_class(editor);
        return;
    }
    if (editor->object < 0) {
        gui_text(gui_row(GUI_ROW), GUI_DIM, "Click an object's mark, or drag it.");
        return;
    }
    const LevelObject *object = &level->objects[editor->object];
    edit_place(editor, object);
    for (const cJSON *property = object->properties->child; property; property = property->next) {
        edit_property(editor, property);
    }
    add_property(editor);
    gui_row(4);
    if ((gui_button(gui_row(GUI_ROW), false, "Delete") || dev_gui.key == SDLK_DELETE) &&
        level_to_change(editor)) {
        object_remove(editor->changed, editor->object);
        editor->object = -1;
    }
}

static void outline(const Dev *dev, vec3s location, Color color)
{
    overlay_box(dev, (Box){vec3_along(location, VEC3(0, 1, 0), 0.5f), {0.5f, 0.5f, 0.5f}}, color);
}

// Marks every object, and returns the one under the pointer, or -1. If several share a spot, it
// returns the one after the selected one, so that clicks cycle through them.
static int mark_objects(const Dev *dev, const LevelData *level)
{
    int found = -1;
    float nearest = REACH;
    const int first = dev->editor->object + 1;
    for (int turn = 0; turn < level->objects_count; turn++) {
        const int i = (first + turn) % level->objects_count;
        const vec2s at = gui_from_view(view_project(&dev->view, level->objects[i].location));
        if (at.x > PANEL_WIDTH) {
            gui_rect((Rect){at.x - 3, at.y - 3, 6, 6}, 0);
            gui_rect((Rect){at.x - 2, at.y - 2, 4, 4},
                     level->objects[i].class_name[0] ? GUI_TEXT : 0x50f080);
        }
        if (!dev_gui.over_panel && glms_vec2_distance(at, dev_gui.pointer) < nearest) {
            nearest = glms_vec2_distance(at, dev_gui.pointer);
            found = i;
        }
    }
    return found;
}

void objects_use(Dev *dev, const LevelData *level, EditorHit hit)
{
    Editor *editor = dev->editor;
    const int under = mark_objects(dev, level);
    vec3s place;
    for (int axis = 0; axis < 3; axis++) {
        place.raw[axis] = roundf(hit.point.raw[axis] * 2) / 2;
    }
    if (editor->mode == MODE_PLACE) {
        if (hit.found) {
            outline(dev, place, GUI_ACCENT);
        }
        if (hit.found && dev_gui.pressed && level_to_change(editor)) {
            object_add(editor->changed, editor->class_name.text, place);
            editor->object = level->objects_count;
        }
        return;
    }
    if (under >= 0 && !editor->is_stroke) {
        const LevelObject *object = &level->objects[under];
        const Rect label = {dev_gui.pointer.x + 8, dev_gui.pointer.y + 8, 120, GUI_ROW};
        gui_button(label, false, object->class_name[0] ? object->class_name : "(an entrance)");
    }
    if (dev_gui.pressed && !dev_gui.over_panel) {
        editor->object = under;
    }
    if (editor->object < 0) {
        return;
    }
    const bool drags = editor->is_stroke && hit.found &&
                       glms_vec2_distance(dev_gui.pointer, editor->stroke_start) > 4;
    outline(dev, drags ? place : level->objects[editor->object].location, GUI_ACCENT);
    if (drags && dev_gui.released && level_to_change(editor)) {
        object_move(editor->changed, editor->object, place);
    }
}

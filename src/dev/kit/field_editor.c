#include "kit/field_editor.h"

#include "base/hash.h"
#include "base/memory.h"
#include "data/json_node.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define LABEL_WIDTH 88.0f
#define INDENT 6.0f

static void describe(const Field *field, const void *value, char *text, size_t size)
{
    cJSON *json = json_add_fields(cJSON_CreateObject(), (Fields)FIELDS(*field), value);
    if (cJSON_IsNumber(json->child)) {
        snprintf(text, size, field->kind == KIND_FLOAT ? "%.5g" : "%.0f", json->child->valuedouble);
    } else {
        const cJSON *word = cJSON_IsArray(json->child) ? json->child->child : json->child;
        for (text[0] = '\0'; word; word = word->next) {
            SDL_strlcat(text, cJSON_IsString(word) ? word->valuestring : "", size);
            SDL_strlcat(text, word->next ? ", " : "", size);
        }
    }
    cJSON_Delete(json);
}

static void assign(FieldEditor *editor, const Field *field, void *value, cJSON *json, Error *error)
{
    void *copy = memcpy(memory_new(field->size), value, field->size);
    const JsonNode *node = JSON_ROOT(json, field->name, error);
    json_field(node, field, copy);
    if (json_ok(node)) {
        memcpy(value, copy, field->size);
        editor->changed = true;
    }
    free(copy);
    cJSON_Delete(json);
}

static void edit_in_box(FieldEditor *editor, Rect rect, const Field *field, void *value,
                        uint64_t id)
{
    char text[256];
    describe(field, value, text, sizeof text);
    const bool is_number = field->kind != KIND_TEXT && field->kind != KIND_COLOR;
    const GuiBoxUse use = gui_box(rect, id, text);
    if (use.entered) {
        char *end = NULL;
        const double number = strtod(use.entered, &end);
        const bool fits = is_number && end > use.entered && !*end && isfinite(number);
        assign(editor, field, value,
               fits ? cJSON_CreateNumber(number) : cJSON_CreateString(use.entered), &editor->error);
    } else if (is_number && use.dragged != 0) {
        const double number = strtod(text, NULL);
        const double step = field->kind == KIND_FLOAT ? fmax(fabs(number) / 200, 0.02) * use.dragged
                                                      : copysign(1, use.dragged);
        Error at_its_limit;
        assign(editor, field, value, cJSON_CreateNumber(number + step), &at_its_limit);
    }
}

// An enum or a mask. Its names unfold under it.
static void edit_choice(FieldEditor *editor, Rect rect, const Field *field, uint32_t *value,
                        uint64_t id)
{
    char text[256] = "";
    if (rect.width > 0) {
        describe(field, value, text, sizeof text);
    }
    const bool is_mask = field->kind == KIND_MASK;
    const bool is_open = gui_fold(rect, id, text);
    for (int i = 0; is_open && i < field->names.count; i++) {
        Rect row = gui_row(GUI_ROW);
        gui_cut(&row, rect.x - row.x + INDENT);
        const bool is_chosen = is_mask ? *value >> i & 1 : *value == (uint32_t)i;
        if (gui_button(row, is_chosen, names_get(field->names, i).text)) {
            *value = is_mask ? *value ^ 1U << i : (uint32_t)i;
            editor->changed = true;
            if (!is_mask) {
                gui_toggle_fold(id);
            }
        }
    }
}

static void edit_value(FieldEditor *editor, Rect rect, const Field *field, void *value, uint64_t id)
{
    if (field->kind == KIND_ENUM || field->kind == KIND_MASK) {
        edit_choice(editor, rect, field, value, id);
    } else if (rect.width <= 0) {
        return;
    } else if (field->kind == KIND_BOOL) {
        editor->changed |= gui_clicked(rect);
        gui_switch(rect, value, *(bool *)value ? "true" : "false");
    } else if (field->kind == KIND_REF) {
        char text[32];
        snprintf(text, sizeof text, "entity %u", *(uint32_t *)value);
        if (gui_item(rect, false, *(uint32_t *)value ? text : "none")) {
            memcpy(editor->followed, value, sizeof editor->followed);
        }
    } else {
        if (field->kind == KIND_COLOR) {
            gui_rect(gui_cut(&rect, GUI_ROW), *(Color *)value & 0xffffff);
        }
        edit_in_box(editor, rect, field, value, id);
    }
}

static void edit_vector(FieldEditor *editor, Rect row, const Field *one, char *values, int count,
                        uint64_t id)
{
    const float width = row.width / (float)count;
    for (int i = 0; i < count; i++) {
        edit_value(editor, gui_cut(&row, width), one, values + i * one->size, hash_number(id, i));
    }
}

// As the pitch, yaw and roll of rotation_degrees().
static void edit_rotation(FieldEditor *editor, Rect row, const Field *one, versors *rotation,
                          uint64_t id)
{
    const float x = rotation->x, y = rotation->y, z = rotation->z, w = rotation->w;
    vec3s angles = {asinf(glm_clamp(2 * (w * x - y * z), -1, 1)),
                    atan2f(2 * (w * y + x * z), 1 - 2 * (x * x + y * y)),
                    atan2f(2 * (w * z + x * y), 1 - 2 * (x * x + z * z))};
    for (int i = 0; i < 3; i++) {
        angles.raw[i] = roundf(glm_deg(angles.raw[i]) * 100) / 100 + 0.0f; // Not -0.
    }
    const vec3s before = angles;
    edit_vector(editor, row, one, (char *)angles.raw, 3, id);
    if (!glms_vec3_eqv(before, angles)) {
        *rotation = rotation_degrees(angles.x, angles.y, angles.z);
    }
}

static void edit_member(FieldEditor *editor, const Field *field, const char *label, char *member,
                        uint64_t id, float indent)
{
    const Field one = field_element(field);
    const int count = (int)(field->size / one.size);
    Rect row = gui_row(GUI_ROW);
    gui_cut(&row, indent);
    if (field->is_list) {
        const bool is_open = gui_fold(row, id, label);
        for (int i = 0; is_open && i < count; i++) {
            char number[16];
            snprintf(number, sizeof number, "%d", i);
            edit_member(editor, &one, number, member + i * one.size, hash_number(id, i),
                        indent + INDENT);
        }
    } else if (field->kind == KIND_STRUCT) {
        if (gui_fold(row, id, label)) {
            edit_fields(editor, field->inner, member, id, indent + INDENT);
        }
    } else {
        gui_text(gui_cut(&row, fmaxf(LABEL_WIDTH - indent, 40)), GUI_DIM, "%s", label);
        if (field->is_rotation) {
            edit_rotation(editor, row, &one, (versors *)member, id);
        } else {
            edit_vector(editor, row, &one, member, count, id);
        }
    }
}

void edit_fields(FieldEditor *editor, Fields fields, void *data, uint64_t id, float indent)
{
    for (const Field *field = fields.rows; field->name; field++) {
        edit_member(editor, field, field->name, (char *)data + field->offset,
                    hash_text(id, field->name), indent);
    }
}

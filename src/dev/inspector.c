// The inspector's panels. All that they show comes from the field tables.
#include "dev.h"

#include "kit/field_editor.h"
#include "kit/profiler.h"
#include "tables.h"

#include <string.h>

#define LIST_WIDTH 190.0f
#define FIELDS_WIDTH 236.0f

static const Names types = {component_names, COMPONENT_COUNT};

static Entity selected_in(const World *world)
{
    const uint32_t *ref = dev_session.inspector.selected;
    return ref_get(world, (Ref){ref[0], ref[1]});
}

static void select_entity(Ref ref)
{
    DevInspector *inspector = &dev_session.inspector;
    memcpy(inspector->selected, &ref, sizeof inspector->selected);
    inspector->fields_scroll = 0;
}

// The value of the entity's first field of this name, if that is text or an enum.
static Name value_named(const World *world, Entity e, const char *key)
{
    Name name = {0};
    for (int i = 0; i < COMPONENT_COUNT && !name.text[0]; i++) {
        const char *data = table_at(world, &component_tables[i], e);
        for (const Field *field = component_tables[i].fields.rows; field->name; field++) {
            if (strcmp(field->name, key) != 0 || !has(world, e, 1U << i)) {
                continue;
            }
            if (field->kind == KIND_TEXT) {
                SDL_utf8strlcpy(name.text, data + field->offset, sizeof name.text);
            } else if (field->kind == KIND_ENUM) {
                name = names_get(field->names, *(const int *)(data + field->offset));
            }
        }
    }
    return name;
}

Name inspector_label(const World *world, Entity e)
{
    static const char *const looks[] = {"model", "image", "region", "material"};
    Name what = value_named(world, e, "name");
    if (!what.text[0] && world->blueprint[e]) {
        what = names_get(blueprint_names, world->blueprint[e]);
    }
    for (int i = 0; i < COUNT(looks) && !what.text[0]; i++) {
        what = value_named(world, e, looks[i]);
    }
    Name label;
    SDL_snprintf(label.text, sizeof label.text, "%u  %s", e, what.text);
    // The game's own components come last in world.h, and say the most.
    for (int i = COMPONENT_COUNT - 1; i >= 0 && !what.text[0]; i--) {
        if (i != COMPONENT_TRANSFORM && has(world, e, 1U << i)) {
            SDL_strlcat(label.text, names_get(types, i).text, sizeof label.text);
            SDL_strlcat(label.text, " ", sizeof label.text);
        }
    }
    return label;
}

static void list_entity(const World *world, Entity e, int depth)
{
    Rect row = gui_row(GUI_ROW);
    const bool is_selected = e == dev_session.inspector.selected[0];
    if (is_selected && dev_session.inspector.must_show_selected && row.width <= 0) {
        *dev_gui.scroll += row.y - dev_gui.panel.y - dev_gui.panel.height / 2;
    }
    if (row.width > 0) { // Only the visible rows, of up to 100,000, cost anything.
        gui_cut(&row, 7 * (float)MIN(depth, 12));
        gui_text(gui_cut(&row, 10), GUI_DIM, "%s", world->node[e].first_child ? "+" : "");
        if (gui_item(row, is_selected, inspector_label(world, e).text)) {
            select_entity(ref_to(world, e));
        }
    }
}

// Only the selected entity's tree is unfolded.
static void list_trees(const World *world)
{
    Entity open = selected_in(world);
    while (world->node[open].parent) {
        open = world->node[open].parent;
    }
    for (Entity root = 1; root <= world->last; root++) {
        if (root == open) {
            EACH_IN_TREE (world, e, root) {
                int depth = 0;
                for (Entity up = e; up != root && depth < 12; up = world->node[up].parent) {
                    depth++;
                }
                list_entity(world, e, depth);
            }
        } else if (entity_alive(world, root) && !world->node[root].parent) {
            list_entity(world, root, 0);
        }
    }
}

static void list_entities(const World *world)
{
    const int component = names_find(types, dev_session.inspector.filter);
    if (component < 0) {
        list_trees(world);
    } else {
        EACH (world, e, 1U << component) {
            list_entity(world, e, 0);
        }
    }
    dev_session.inspector.must_show_selected = false;
}

static void edit_filter(DevInspector *inspector)
{
    Rect row = gui_row(GUI_ROW);
    gui_text(gui_cut(&row, 88), GUI_DIM, "with component");
    const char *typed = gui_box(row, (uintptr_t)inspector->filter, inspector->filter).entered;
    if (typed) {
        SDL_strlcpy(inspector->filter, typed[0] ? names_nearest(types, typed).text : "",
                    sizeof inspector->filter);
    }
}

static void edit_scene(FieldEditor *editor, Game *game)
{
    if (gui_fold(gui_row(GUI_ROW), hash_text(0, "State"), "State")) {
        edit_fields(editor, state_fields, &game->state, hash_text(0, "State"), 6);
    }
    for (const Table *pool = pool_tables; pool->name; pool++) {
        const uint64_t id = hash_text(0, pool->name);
        if (gui_fold(gui_row(GUI_ROW), id, pool->name)) {
            edit_fields(editor, pool->fields, table_at(&game->world, pool, 0), id, 6);
        }
    }
}

static void list_times(const char *title, const SystemTimes *times)
{
    double total = 1e-12;
    for (int i = 0; i < times->count; i++) {
        total += times->list[i].seconds;
    }
    gui_text(gui_row(GUI_ROW), GUI_ACCENT, "%s: %.0f us", title, total * 1e6);
    for (int i = 0; i < times->count; i++) {
        Rect row = gui_row(GUI_ROW);
        const float share = (float)(times->list[i].seconds / total);
        gui_rect((Rect){row.x, row.y, row.width * share, row.height}, 0x3868b0);
        gui_text(gui_cut(&row, row.width - 48), GUI_TEXT, "%s", times->list[i].name.text);
        gui_text(row, GUI_DIM, "%.1f", times->list[i].seconds * 1e6);
    }
}

static void draw_header(const Dev *dev, const Frame *frame)
{
    static const char *const pages[] = {"Entities", "Scene", "Systems"};
    DevInspector *inspector = &dev_session.inspector;
    Rect row = gui_row(GUI_ROW);
    const float third = row.width / 3;
    for (InspectorPage page = 0; page < INSPECT_PAGE_COUNT; page++) {
        if (gui_button(gui_cut(&row, third), inspector->page == page, pages[page])) {
            inspector->page = page;
        }
    }
    overlays_switches();
    gui_text(gui_row(GUI_ROW), GUI_DIM, "%d entities, %.0f ms a frame", dev->app.game->world.count,
             dev->seconds * 1000);
    gui_text(gui_row(GUI_ROW), GUI_DIM, "%d draws, %d triangles", frame->draw_calls,
             frame->triangles);
    if (inspector->page == INSPECT_ENTITIES) {
        edit_filter(inspector);
    }
}

static void toggle_component(World *world, Entity e, int component)
{
    const Table *table = &component_tables[component];
    void *data = table_at(world, table, e);
    world->signature[e] ^= 1U << component;
    if (has(world, e, 1U << component) && bytes_are_zero(data, table->size)) {
        fields_fill_defaults(table->fields, data);
    }
}

static void edit_entity(FieldEditor *editor, World *world, Entity e)
{
    gui_text(gui_row(GUI_ROW), GUI_ACCENT, "%s", inspector_label(world, e).text);
    Rect row = {0};
    for (int i = 0; i < COMPONENT_COUNT; i++) {
        row = i % 3 ? row : gui_row(GUI_ROW);
        if (gui_button(gui_cut(&row, (FIELDS_WIDTH - 7) / 3), has(world, e, 1U << i),
                       names_get(types, i).text)) {
            toggle_component(world, e, i);
            editor->changed = true;
        }
    }
    for (int i = 0; i < COMPONENT_COUNT; i++) {
        const Table *table = &component_tables[i];
        if (has(world, e, 1U << i)) {
            gui_row(4);
            gui_text(gui_row(GUI_ROW), GUI_ACCENT, "%s", names_get(types, i).text);
            edit_fields(editor, table->fields, table_at(world, table, e), hash_text(e, table->name),
                        0);
        }
    }
    if (editor->changed) {
        transform_teleport(world, e, world->transform[e].position);
        transform_update(world);
    }
}

void inspector_draw(Dev *dev, const Frame *frame, Rect area)
{
    DevInspector *inspector = &dev_session.inspector;
    Game *game = dev->app.game;
    World *world = &game->world;
    const Entity selected = selected_in(world);
    overlays_draw(dev, selected);

    const float width = inspector->page == INSPECT_SCENE ? FIELDS_WIDTH : LIST_WIDTH;
    const int rows = 3 + overlays_switch_rows() + (inspector->page == INSPECT_ENTITIES);
    const float top = GUI_ROW * (float)rows + 3;
    gui_panel((Rect){0, 0, width, top}, NULL);
    draw_header(dev, frame);

    FieldEditor editor = {0};
    gui_panel((Rect){0, top, width, area.height - top}, &inspector->scrolls[inspector->page]);
    if (inspector->page == INSPECT_ENTITIES) {
        list_entities(world);
    } else if (inspector->page == INSPECT_SCENE) {
        edit_scene(&editor, game);
    } else {
        list_times("A tick", &profiler_times[PROFILER_TICK]);
        list_times("A picture", &profiler_times[PROFILER_FRAME]);
    }
    gui_panel_end();

    if (selected) {
        gui_panel((Rect){area.width - FIELDS_WIDTH, 0, FIELDS_WIDTH, area.height},
                  &inspector->fields_scroll);
        edit_entity(&editor, world, selected);
        gui_panel_end();
    }
    if (editor.error.text[0]) {
        dev_notice("%s", editor.error.text);
    }
    if (editor.changed) {
        dev_edited(dev);
    }

    const Ref followed = {editor.followed[0], editor.followed[1]};
    if (ref_get(world, followed) || (gui_clicked(area) && !dev_gui.over_panel)) {
        select_entity(ref_get(world, followed) ? followed : ref_to(world, inspector_pick(dev)));
        inspector->must_show_selected = true;
    }
}

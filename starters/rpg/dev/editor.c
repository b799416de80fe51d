// The level editor's camera, its panel and its keys.
#include "editor.h"

#include "base/assets.h"
#include "base/folder.h"
#include "base/memory.h"
#include "base/path.h"
#include "data/document.h"
#include "kit/live_assets.h"
#include "platform/bindings.h"

#include <glad/gl.h>
#include <stdlib.h>
#include <string.h>

#define KEY_NAME(place) \
    key_name(&dev->app.game->resources->controls->layout, SDL_SCANCODE_##place).text

static void editor_free(Editor *editor)
{
    if (editor) {
        glDeleteTextures(1, &editor->sheet);
        undo_clear(editor);
    }
    free(editor);
}

static void open_level(Editor *editor, const Game *game)
{
    const World *world = &game->world;
    memcpy(editor->level, world->level.name, sizeof editor->level);
    editor->focus = position_of(world, entity_with(world, HAS_LISTENER));
    editor->yaw = game->state.yaw;
    editor->pitch = 50;
    editor->distance = 36;
    editor->tile = 0;
    editor->object = -1;
    undo_begin(editor);
}

static void add_to_listing(const char *path, void *context)
{
    AssetListing *listing = context;
    const char *name = path_base_name(path);
    if (name[0] == '.' || !path_has_extension(name, ".json")) {
        return;
    }
    if (listing->count == COUNT(listing->names)) {
        log_warning_once("%s isn't listed: the tools show %d files of a folder", path,
                         listing->count);
    } else {
        listing->names[listing->count++] = without_json(name);
    }
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(((const Name *)a)->text, ((const Name *)b)->text);
}

static void list_assets(const char *folder, AssetListing *listing)
{
    listing->count = 0;
    for (int i = 0; assets_folder(i); i++) {
        Path path;
        SDL_snprintf(path.text, sizeof path.text, "%s/%s", assets_folder(i), folder);
        folder_visit(path.text, add_to_listing, listing);
    }
    qsort(listing->names, (size_t)listing->count, sizeof(Name), compare_names);
}

// After the level or any asset has changed.
static void read_assets(Editor *editor, const LevelData *level)
{
    editor->version = live_assets_version();
    list_assets("entities", &editor->classes);
    list_assets("animations", &editor->animations);
    glDeleteTextures(1, &editor->sheet);
    const Image sheet = level_sheet(level);
    editor->sheet = image_upload(&sheet, false);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    free(sheet.pixels);
}

static void steer(Editor *editor, float seconds)
{
    const Uint8 *keys = SDL_GetKeyboardState(NULL);
    if (!dev_gui.typing && !(SDL_GetModState() & (KMOD_CTRL | KMOD_GUI))) {
        const vec3s way = {(float)(keys[SDL_SCANCODE_D] - keys[SDL_SCANCODE_A]), 0,
                           (float)(keys[SDL_SCANCODE_S] - keys[SDL_SCANCODE_W])};
        editor->focus = vec3_along(editor->focus, level_turn(way, glm_rad(editor->yaw)),
                                   editor->distance * seconds / 2);
        editor->yaw += (float)(keys[SDL_SCANCODE_Q] - keys[SDL_SCANCODE_E]) * 130 * seconds;
    }
    if (dev_gui.right_down) {
        editor->yaw -= dev_gui.moved.x / 2;
        editor->pitch = glm_clamp(editor->pitch + dev_gui.moved.y / 2, -30, 90);
    }
    if (dev_gui.pointer.x > PANEL_WIDTH) {
        editor->distance = glm_clamp(editor->distance * powf(0.85f, dev_gui.wheel), 5, 400);
    }
}

// The game's camera is borrowed for one picture, so the world ends up as it was.
static void paint_scene(Dev *dev, Frame *frame)
{
    const Editor *editor = dev->editor;
    World *world = &dev->app.game->world;
    const Entity e = entity_with(world, HAS_CAMERA);
    const mat4s matrix = world->matrix[e];
    const Camera camera = world->camera[e];
    const versors rotation = rotation_degrees(-editor->pitch, editor->yaw, 0);
    const vec3s back = glms_quat_rotatev(rotation, VEC3(0, 0, editor->distance));
    world->matrix[e] = matrix_from(glms_vec3_add(editor->focus, back), rotation, VEC3(1, 1, 1));
    world->camera[e] = (Camera){.fov = 30, .depth = 4 * editor->distance + 50};
    frame->blend = 1;
    frame->game = dev->app.game;
    game_draw(dev->app.game, frame);
    painter_flush(&dev->app.game->resources->painter, frame);
    dev->view = camera_view_for(dev->app.game, frame);
    world->matrix[e] = matrix;
    world->camera[e] = camera;
}

static EditorHit cast_pointer(const Dev *dev, const LevelData *level)
{
    const vec3s from = dev->view.center;
    const vec3s ray =
        glms_vec3_scale(view_ray(&dev->view, gui_to_view(dev_gui.pointer)), dev->view.depth);
    const Octree *cells = dev->editor->shows_unseen ? &level->solid : &level->visible;
    OctreeHit hit = octree_cast(cells, (Box){from}, ray);
    if (hit.share > 1 && ray.y < 0) {
        hit = (OctreeHit){-from.y / ray.y, {.id = -1}, {0, 1, 0}};
    }
    const bool found = !dev_gui.over_panel && hit.share > 0 && hit.share <= 1;
    return (EditorHit){found, vec3_along(from, ray, found ? hit.share : 0), hit.normal, hit.cube};
}

static void choose_mode(Editor *editor)
{
    static const char *const labels[MODES] = {"1 add",   "2 remove", "3 split",
                                              "4 paint", "5 place",  "6 move"};
    Rect row = {0};
    for (EditorMode mode = 0; mode < MODES; mode++) {
        row = mode % 3 ? row : gui_row(GUI_ROW);
        if (gui_button(gui_cut(&row, 63), editor->mode == mode, labels[mode]) ||
            dev_gui.key == SDLK_1 + (int)mode) {
            editor->mode = mode;
        }
    }
}

static void draw_header(Dev *dev)
{
    Editor *editor = dev->editor;
    const SDL_Keycode key = dev_gui.with_control ? dev_gui.key : 0;
    gui_text(gui_row(GUI_ROW), GUI_ACCENT, "levels/%s.json%s", editor->level,
             editor_is_unsaved(editor) ? ", unsaved" : "");
    Rect row = gui_row(GUI_ROW);
    if (gui_button(gui_cut(&row, 63), false, "Ctrl+S save") || key == SDLK_s) {
        editor_save(editor);
    }
    if (gui_button(gui_cut(&row, 63), false, "Ctrl+Z undo") || key == SDLK_z) {
        undo_step(dev, &editor->undos, &editor->redos);
    }
    if (gui_button(gui_cut(&row, 63), false, "Ctrl+Y redo") || key == SDLK_y) {
        undo_step(dev, &editor->redos, &editor->undos);
    }
    gui_row(4);
    choose_mode(editor);
}

static void edit_level(Dev *dev, Frame *frame, Rect area)
{
    Editor *editor = dev->editor;
    steer(editor, fminf((float)dev->seconds, 0.1f));
    paint_scene(dev, frame);

    const float top = 4 * GUI_ROW + 8;
    gui_panel((Rect){0, 0, PANEL_WIDTH, top}, NULL);
    draw_header(dev);
    const LevelData *level = level_data(dev->app.game);
    editor->object = editor->object < level->objects_count ? editor->object : -1;
    editor->tile = clamp_int(editor->tile, 0, level->tiles_count - 1);
    gui_panel((Rect){0, top, PANEL_WIDTH, area.height - top}, &editor->scroll);
    (editor->mode < MODE_PLACE ? cells_panel : objects_panel)(editor, level);
    gui_panel_end();
    gui_panel((Rect){0, area.height, area.width, dev_gui.size.y - area.height}, NULL);
    gui_text(gui_row(GUI_ROW), GUI_DIM,
             "%s%s%s%s moves, %s and %s or the right button turn, the wheel zooms, F2 plays",
             KEY_NAME(W), KEY_NAME(A), KEY_NAME(S), KEY_NAME(D), KEY_NAME(Q), KEY_NAME(E));

    if (dev_gui.pressed && !dev_gui.over_panel) {
        editor->is_stroke = true;
        editor->stroke_start = dev_gui.pointer;
    }
    (editor->mode < MODE_PLACE ? cells_use : objects_use)(dev, level, cast_pointer(dev, level));
    editor->is_stroke &= dev_gui.down;
    editor_apply_change(dev);
}

static void editor_paint(Dev *dev, Frame *frame, Rect area)
{
    const Game *game = dev->app.game;
    const bool is_new = !dev->editor || strcmp(dev->editor->level, game->world.level.name) != 0;
    if (!dev->editor) {
        dev->editor = memory_new(sizeof(Editor));
    }
    if (game->world.level.edits_count && dev_session.tool != DEV_ANIMATIONS) {
        dev_notice("the cells that play changed are back as the file has them");
        level_restore(dev->app.game);
        dev_edited(dev);
    }
    if (is_new) {
        open_level(dev->editor, game);
    }
    if (is_new || dev->editor->version != live_assets_version()) {
        read_assets(dev->editor, level_data(game));
    }
    if (dev_session.tool == DEV_ANIMATIONS) {
        animation_preview(dev, frame, area);
    } else if (level_data(game)->path[0]) {
        edit_level(dev, frame, area);
    } else {
        dev_notice("this scene has no level to edit");
        dev_session.tool = DEV_NO_TOOL;
    }
}

const DevEditor level_editor = {editor_paint, editor_free};

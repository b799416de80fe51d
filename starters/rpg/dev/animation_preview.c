// Plays every clip of one file in every direction, through the game's own renderer.
#include "editor.h"

#include "base/memory.h"
#include "platform/host.h"

#include <stdlib.h>
#include <string.h>

#define LIST_WIDTH 90.0f
#define PAUSE_SECONDS 0.5f // Before a clip that has ended starts again.

// Moves the camera so that the clips fit beside the list. `share` is the fraction of the width
// left.
static void make_room(World *world, float share)
{
    const Entity camera = entity_with(world, HAS_CAMERA);
    const float height = world->camera[camera].height /= share;
    const float shift = (1 - share) * height * CANVAS_WIDTH / CANVAS_HEIGHT / 2;
    transform_teleport(world, camera, vec3_along(position_of(world, camera), VEC3(1), -shift));
    transform_update(world);
}

// Clips that play once are restarted, or they would show only their last frame.
static void set_clock(Game *stage, Entity e)
{
    Animation *animation = &stage->world.animation[e];
    animation->seconds = PAUSE_SECONDS;
    while (!animation_is_over(stage, e) && animation->seconds < 60) {
        animation->seconds += PAUSE_SECONDS;
    }
    animation->seconds = (float)fmod(host_now(), fmaxf(animation->seconds + PAUSE_SECONDS, 3));
}

static void name_clips(const Game *stage, const Frame *frame)
{
    const World *world = &stage->world;
    const View view = camera_view_for(stage, frame);
    int count = 0;
    EACH (world, e, HAS_ANIMATION) {
        const vec2s at = gui_from_view(view_project(&view, position_of(world, e)));
        if (count++ % FACINGS == 0) {
            gui_text((Rect){at.x - 20, at.y, 200, GUI_ROW}, GUI_TEXT, "%s",
                     world->animation[e].clip);
        }
    }
}

void animation_preview(Dev *dev, Frame *frame, Rect area)
{
    Editor *editor = dev->editor;
    if (!editor->animation.text[0]) {
        editor->animation = editor->animations.names[0];
    }
    Game *stage = memory_new(sizeof *stage);
    stage->resources = dev->app.game->resources;
    billboards_show_clips(stage, editor->animation.text);
    make_room(&stage->world, 1 - LIST_WIDTH / area.width);
    EACH (&stage->world, e, HAS_ANIMATION) {
        set_clock(stage, e);
    }
    frame->blend = 1;
    frame->game = stage;
    game_draw(stage, frame);
    painter_flush(&stage->resources->painter, frame);
    name_clips(stage, frame);
    free(stage);

    gui_panel((Rect){0, 0, LIST_WIDTH, area.height}, &editor->animation_scroll);
    for (int i = 0; i < editor->animations.count; i++) {
        const Name *name = &editor->animations.names[i];
        if (gui_item(gui_row(GUI_ROW), strcmp(name->text, editor->animation.text) == 0,
                     name->text)) {
            editor->animation = *name;
        }
    }
    gui_panel_end();
    gui_panel((Rect){0, area.height, area.width, dev_gui.size.y - area.height}, NULL);
    gui_text(gui_row(GUI_ROW), GUI_DIM, "Each clip faces north, south, east and west. F3 plays");
}

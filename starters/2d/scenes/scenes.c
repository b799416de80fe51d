// The title and the levels. Each is a map, a camera and a tune.
#include "blueprints/blueprints.h"

#define VIEW_HEIGHT 180.0f      // In the art's pixels. It divides 720, 1080 and 1440 evenly.
#define MAP_BORDER VEC3(56, 30) // Pixels at each edge of a map that the camera keeps out of.
#define WORDS_WIDTH 280.0f      // The most that any window is sure to show, with a margin.

// Applies what was set on an object in Tiled.
static void set_up(Builder spawned, const TiledObject *object)
{
    World *world = spawned.world;
    const Entity e = spawned.entity;
    if (has(world, e, HAS_HERO)) {
        world->hero[e].home = world->transform[e].position;
    }
    if (has(world, e, HAS_PATROL)) {
        world->patrol[e].speed = tiled_number(object->properties, "speed", world->patrol[e].speed);
    }
    if (has(world, e, HAS_TEXT)) {
        text_set(world, e, "%s", object->text);
    }
}

static void stage(Game *game, MapId map, Sound tune)
{
    World *world = &game->world;
    const Builder camera = spawn(world);
    ADD(camera, Camera, .height = VIEW_HEIGHT);
    ADD(camera, Listener, .range = 400);
    ADD(camera, Audio, tune, .loop = true, .everywhere = true);
    Box bounds = tilemap_bounds(game, tilemap_spawn(game, map, VEC3(0), set_up));
    bounds.half = glms_vec3_sub(bounds.half, MAP_BORDER);
    camera_follow(world, entity_with(world, HAS_HERO),
                  (CameraFollow){.offset = {0, 18}, .look_ahead = {0.35f, 0}, .bounds = bounds});
}

// Words that stay on the screen. They shrink to fit, so any name will do.
static Builder headline(Game *game, const char *words, float size, Color color)
{
    World *world = &game->world;
    const Builder line = spawn_at(world, VEC3(0, 50));
    Text *text = ADD(line, Text, .font = FONT_BOLD, .size = size, .align = ALIGN_CENTER,
                     .color = color, .outline = UI_PANEL, .layer = DRAW_WORDS, .pinned = true);
    text_set(world, line.entity, "%s", words);
    text->size *= fminf(WORDS_WIDTH / text_size(game, line.entity).x, 1);
    return line;
}

static void level(Game *game, MapId map, Sound tune, const char *name)
{
    World *world = &game->world;
    stage(game, map, tune);
    EACH (world, e, HAS_TRIGGER) {
        game->state.fireflies_seen += world->trigger[e].on_enter == ACTION_COLLECT;
    }
    const Builder banner = headline(game, name, 12, UI_TEXT);
    ADD(banner, Tween, TWEEN_POSITION, EASE_IN_BACK, .from = {0, 50}, .to = {0, 140},
        .seconds = 0.6f, .delay = 1.8f);
    ADD(banner, Lifespan, .seconds = 2.5f);
}

void sce_title(Game *game)
{
    World *world = &game->world;
    stage(game, MAP_MEADOW, SOUND_DUSK);
    EACH (world, e, HAS_TEXT) { // The signs would show through the menu.
        entity_destroy(world, e);
    }
    ADD(headline(game, GAME_TITLE, 36, UI_ACCENT), Tween, TWEEN_POSITION, EASE_IN_OUT_SINE,
        .from = {0, 52}, .to = {0, 55}, .seconds = 1.6f, .repeat = REPEAT_YOYO);
}

void sce_meadow(Game *game)
{
    level(game, MAP_MEADOW, SOUND_DUSK, "Dusk Meadow");
}

void sce_ruins(Game *game)
{
    level(game, MAP_RUINS, SOUND_NIGHT, "Moonlit Ruins");
}

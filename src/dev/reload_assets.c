// Makes the game take each asset that is saved.
#include "dev.h"

#include "base/memory.h"
#include "kit/live_assets.h"
#include "platform/host.h"
#include "tables.h"

#include <stdlib.h>
#include <string.h>

#define POLL_SECONDS 0.05

Game *scene_sample(const Game *game)
{
    Game *sample = memory_new(sizeof *sample);
    memcpy(&sample->state, &game->state, sizeof *game - offsetof(Game, state));
    sample->world.spawned = game->world.spawned;
    const MutedResources muted = resources_mute(game->resources);
    const uint32_t scenes = game->resources->scenes;
    scene_repeat(sample);
    game_begin(sample, game->scene);
    game->resources->scenes = scenes; // The meshes can stay.
    game->resources->steps++;
    resources_unmute(game->resources, muted);
    return sample;
}

// The only entity with this component, if it is a root. Otherwise 0.
static Entity sole_root(const World *world, int component)
{
    Entity found = 0;
    EACH (world, e, 1U << component) {
        if (found) {
            return 0;
        }
        found = e;
    }
    return world->node[found].parent ? 0 : found;
}

// One of a kind, such as the player or the camera, stays where play has taken it, unless it is
// what the change moved.
static void keep_places(World *after, const World *before, const World *live)
{
    for (int component = 0; component < COMPONENT_COUNT; component++) {
        const Entity e = sole_root(after, component);
        const Entity was = sole_root(before, component);
        const Entity is = sole_root(live, component);
        if (e && was && is &&
            glms_vec3_eqv(after->transform[e].position, before->transform[was].position)) {
            transform_set_rotation(after, e, live->transform[is].rotation);
            transform_teleport(after, e, live->transform[is].position);
        }
    }
    transform_update(after);
}

bool scene_restart_if_changed(Dev *dev, Game *before, Game *after)
{
    Game *game = dev->app.game;
    const bool differs = world_hash(&before->world) != world_hash(&after->world);
    if (differs) {
        keep_places(&after->world, &before->world, &game->world);
        *game = *after;
        game->resources->scenes++;
    }
    free(before);
    free(after);
    dev_edited(dev);
    return differs;
}

static void forget_assets(Game *game)
{
    game_drop_caches(game);
    painter_close(&game->resources->painter);
    painter_open(&game->resources->painter);
}

// Builds the scene and draws the game, unseen, so that whatever they need is read now.
static Game *try_assets(App *app)
{
    forget_assets(app->game);
    Game *sample = scene_sample(app->game);
    Frame frame = frame_begin(0, 16, 9);
    frame.quality = app->game->resources->options.quality;
    game_paint(app->game, &frame);
    return sample;
}

static void take_saved_assets(Dev *dev)
{
    Resources *resources = dev->app.game->resources;
    Game *before = scene_sample(dev->app.game);
    bool has_sound = false;
    const char *name = live_assets_accept(speakers_can_play, &has_sound);
    if (!name) {
        free(before);
        return;
    }
    if (has_sound && resources->mixer) { // It has its own copies.
        speakers_close(resources);
        speakers_open(resources);
    }
    Game *after = try_assets(&dev->app);
    while (live_assets_settle()) {
        free(after);
        after = try_assets(&dev->app);
    }
    const bool restarted = scene_restart_if_changed(dev, before, after);
    if (!live_assets_error() || !strstr(live_assets_error(), name)) {
        dev_notice("reloaded %s%s", name, restarted ? ", and built the scene again" : "");
    }
}

void assets_reload_saved(Dev *dev)
{
    if (live_assets_settle()) { // The game has only now come to need the file.
        forget_assets(dev->app.game);
        dev_edited(dev);
    }
    if (host_now() >= dev->next_poll) {
        if (live_assets_poll()) {
            take_saved_assets(dev);
        }
        dev->next_poll = host_now() + POLL_SECONDS;
    }
}

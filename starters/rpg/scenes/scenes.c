// Both scenes are a level from assets/levels, under a camera. The title has no hero.
#include "scenes.h"

Sky level_sky(const Game *game)
{
    const float ambient = level_number(game, "ambient_intensity", 1);
    return (Sky){.toward_sun = {-2, 3, 2.5f},
                 .sun = level_color(game, "sun", 0xc0b090),
                 .sky = color_shade(level_color(game, "sky", 0xb0b8d8), ambient),
                 .bounce = color_shade(level_color(game, "bounce", 0xa09890), ambient),
                 .background = level_color(game, "background", UI_PANEL),
                 .vignette = 0.35f,
                 .shadow_distance = 45};
}

// The `enter` object with this id, or else the default one. travel() has warned of a missing id.
static vec3s arrival(const Game *game, const char *id)
{
    vec3s place = level_data(game)->bounds.center;
    if (!level_entrance(game, id, &place)) {
        level_entrance(game, "", &place);
    }
    return place;
}

// Returns where the hero would stand.
static vec3s set_stage(Game *game, float pitch, float distance)
{
    World *world = &game->world;
    Error error;
    if (!level_spawn(game, game->state.level, &error)) {
        log_error("%s", error.text);
    }
    world->sky = level_sky(game);

    // sys_turn_camera moves and turns the pivot.
    const vec3s place = arrival(game, game->state.entrance);
    const Builder pivot = spawn(world);
    ADD(pivot, Transform, place, rotation_degrees(0, game->state.yaw, 0));
    ADD(pivot, Listener, 0);
    CHILD (pivot, camera) {
        const vec3s back = {0, sinf(glm_rad(pitch)), cosf(glm_rad(pitch))};
        ADD(camera, Transform, vec3_along(VEC3(0, 1, 0), back, distance),
            rotation_degrees(-pitch, 0, 0));
        ADD(camera, Camera, .fov = 30, .depth = 100);
    }
    return place;
}

void sce_title(Game *game)
{
    if (game->state.skips_title) {
        scene_change(game, SCENE_PLAY);
        return;
    }
    game->state = (State){FIRST_LEVEL, .yaw = -12, .has_save = game->state.has_save};
    game->dialogue = (Dialogue){0};
    game->outcome = OUTCOME_PLAYING;
    set_stage(game, 26, 36);
}

void sce_play(Game *game)
{
    World *world = &game->world;
    game->state.skips_title = false;
    scene_reveal(game, .color = 0x100818, .seconds = 1 / 3.0f);
    const vec3s place = set_stage(game, 36, 21);
    const Entity hero = class_spawn(game, "hero", place);
    const CarriedOver *carried = &game->state.luggage;
    if (hero && carried->health.max) {
        world->health[hero] = carried->health;
        world->hero[hero] = carried->hero;
        world->inventory[hero] = carried->inventory;
    }
}

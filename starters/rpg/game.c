// The frame: every system, in the order that it runs.
#include "core.h"

#include "data/document.h"

#include <SDL_stdinc.h>
#include <cJSON.h>

static void tick_world(Game *game)
{
    // Setup
    RUN(sys_lifespan);

    // Control
    RUN(sys_hero);
    RUN(sys_brain);

    // Pre-transform
    RUN(sys_navigate);
    RUN(sys_choose_clips);
    RUN(sys_sprite);
    RUN(sys_animation);
    RUN(sys_particles);
    RUN(sys_drift);
    RUN(sys_move);

    // Transform
    RUN(sys_transform);

    // Post-transform
    RUN(sys_stand);
    RUN(sys_collide);
    RUN(sys_trigger);
    RUN(sys_damage_on_hit);
    RUN(sys_health);
}

void game_tick(Game *game)
{
    State *state = &game->state;
    const bool waits = is_talking(game) || (state->screen && state->screen != SCREEN_WON);
    if (!waits) {
        tick_world(game);
    }
    RUN(sys_quest);
    RUN(sys_turn_camera);
    RUN(sys_transform);

    // Render: the part that runs in every tick.
    RUN(sys_audio);
    RUN(sys_camera);
    RUN(sys_ui);
    RUN(sys_dialogue);
    RUN(sys_messages);
    RUN(sys_click);
    RUN(sys_carry_over);
    RUN(sys_transition);
}

// Render: the part that runs for every picture.
void game_draw(const Game *game, Frame *frame)
{
    DRAW(sys_draw_level);
    DRAW(sys_draw_billboards);
    DRAW(sys_render);
    DRAW(sys_draw_sprites);
    DRAW(sys_draw_particles);
    DRAW(sys_draw);
    DRAW(sys_draw_transition);
}

// With START_LEVEL in the environment, play begins there and skips the title. A replay holds that
// as part of the State.
void game_start(Game *game)
{
    game->state = (State){FIRST_LEVEL, .has_save = world_save_exists(game, SAVE_SLOT)};
    const char *given = SDL_getenv("START_LEVEL");
    const Name level = without_json(given ? given : "");
    if (level.text[0] && level_can_enter(game, level.text, "", "START_LEVEL")) {
        SDL_strlcpy(game->state.level, level.text, sizeof game->state.level);
        game->state.skips_title = true;
        save_folder_protect();
    }
}

void game_report(const Game *game, cJSON *state)
{
    const World *world = &game->world;
    const Entity hero = entity_with(world, HAS_HERO);
    cJSON_AddStringToObject(state, "level", world->level.name);
    cJSON_AddNumberToObject(state, "rank", world->hero[hero].rank);
    cJSON_AddNumberToObject(state, "hp", world->health[hero].hp);
    cJSON_AddNumberToObject(state, "gold", world->hero[hero].gold);
    cJSON_AddNumberToObject(state, "faints", game->state.faints);
    cJSON *pack = cJSON_AddObjectToObject(state, "pack");
    for (int i = 0; i < MAX_STACKS; i++) {
        const ItemStack *stack = &world->inventory[hero].stacks[i];
        if (stack->count > 0) {
            cJSON_AddNumberToObject(pack, stack->item, stack->count);
        }
    }
}

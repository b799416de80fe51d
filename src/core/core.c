#include "core.h"

#include "base/memory.h"
#include "devices.h"
#include "tables.h"

#include <stdlib.h>
#include <string.h>

enum { POINTER_REACH = 10000 }; // Canvas units.

const Field state_rows[] = {CLOSED_ROWS(STATE_FIELDS)};
const Fields state_fields = {state_rows};
const Names scene_names = NAMES(SCENES);

#define AS_PART_STATE_FIELD(Type, name, NAME) FIELD_STRUCT(Game, name, NAME##_FIELDS),
const Fields game_fields = FIELDS(
    FIELD_STATE(Game), PART_STATES(AS_PART_STATE_FIELD) FIELD(Game, seed), FIELD(Game, ticks),
    FIELD_ENUM(Game, scene, SCENES), FIELD_ENUM(Game, next_scene, SCENES),
    FIELD(Game, scene_ending), FIELD(Game, scene_repeats), FIELD_ARRAY(Game, scene_visits),
    FIELD_ENUM(Game, outcome, OUTCOMES));

Game *game_new(uint32_t seed)
{
    canvas_shape.size = VEC2(CANVAS_WIDTH, CANVAS_HEIGHT);
    canvas_shape.most = VEC2(CANVAS_WIDEST, CANVAS_TALLEST);
#ifdef CANVAS_WHOLE_PIXELS
    canvas_shape.whole_pixels = CANVAS_WHOLE_PIXELS;
#endif
    Game *game = memory_new(sizeof(Game));
    game->seed = seed;
    game->resources = memory_new(sizeof(Resources));
    game->resources->controls = memory_new(sizeof(Controls));
    game->resources->controls->keymap = default_keymap;
    fields_fill_defaults(options_format.fields, &game->resources->options);
    game->resources->kept_options = game->resources->options;
    fields_fill_defaults(state_fields, &game->state);
    return game;
}

void game_drop_caches(Game *game)
{
#define DROP_RESOURCE(Type, name)        \
    name##_free(&game->resources->name); \
    memset(&game->resources->name, 0, sizeof(Type));
    RESOURCES(DROP_RESOURCE)
    game->resources->steps++;
    game->resources->scenes++;
}

void game_free(Game *game)
{
    game_drop_caches(game);
    painter_close(&game->resources->painter);
    free(game->resources->controls);
    free(game->resources);
    free(game);
}

#define AS_SCENE_CASE(id, function) \
    case id:                        \
        function(game);             \
        break;

// The seed comes from the scene's name, so adding a scene to the list doesn't change the others.
static uint64_t seed_of_visit(const Game *game)
{
    const uint64_t first = hash_text(game->seed, names_get(scene_names, (int)game->scene).text);
    const uint32_t visit = game->scene_visits[game->scene];
    return visit > 1 ? hash_number(first, visit) : first;
}

void game_begin(Game *game, Scene scene)
{
    game->scene_visits[scene] += !game->scene_repeats;
    game->scene = game->next_scene = scene;
    game->scene_ending = game->scene_repeats = false;
    game->resources->scenes++;
    game->resources->steps++;
    ui_reset(game);
    world_clear(&game->world);
    world_seed(&game->world, seed_of_visit(game));
    switch (scene) {
        SCENES(AS_SCENE_CASE) // NOLINT(bugprone-branch-clone): scenes may share a function.
    default:
        break;
    }
    transform_update(&game->world);
}

void scene_change(Game *game, Scene scene)
{
    game->next_scene = scene;
    game->scene_ending = true;
    game->scene_repeats = false;
}

void scene_repeat(Game *game)
{
    scene_change(game, game->scene);
    game->scene_repeats = true;
}

void dispatch(Game *game, Action action, Entity self, Entity other)
{
    const World *world = &game->world;
    if (action != ACTION_NONE && (!self || entity_alive(world, self)) &&
        (!other || entity_alive(world, other))) {
        game_dispatch(game, action, self, other);
    }
}

// A bot may point far off the screen, or at NaN. Adding zero turns -0, which is equal to 0 but
// hashes differently, into 0.
static float within_reach(float coordinate)
{
    return fminf(fmaxf(coordinate, -POINTER_REACH), POINTER_REACH) + 0.0f;
}

void game_step(Game *game, Input input)
{
    if (game->scene_ending) {
        game_begin(game, game->next_scene);
    }
    game->input = input;
    game->input.pointer = VEC2(within_reach(input.pointer.x), within_reach(input.pointer.y));
    game->input.look = VEC2(within_reach(input.look.x), within_reach(input.look.y));
    game->world.margin = input.margin;
    game->ticks++;
    game->world.ticks++;
    game->resources->steps++;
    game->resources->wants_replay = false;
    game->resources->pace.stop = game->resources->pace.slowing = 0;
    SDL_zero(game->resources->controls->touch.shown);
    canvas_clear(&game->resources->canvas);
    ui_begin(game);
    game_tick(game);
    ui_end(game);
    transform_update(&game->world); // So that what the last system spawned is drawn in its place.
    game->resources->is_live = false;
}

uint64_t game_hash(const Game *game)
{
    return hash_number(world_hash(&game->world), fields_hash(game_fields, game));
}

bool save_load(const Game *game, const SaveFormat *format, void *data)
{
    const char *folder = game->resources->save_folder;
    const bool loaded = folder[0] && save_file_read(folder, format, data);
    game->resources->unrepeatable |= loaded && game->resources->scenes; // No replay has the file.
    return loaded;
}

bool save_store(const Game *game, const SaveFormat *format, const void *data)
{
    const char *folder = game->resources->save_folder;
    return folder[0] && save_file_write(folder, format, data);
}

bool save_change(const Game *game, const SaveFormat *format, void *data, SaveChange *change,
                 const void *context)
{
    const char *folder = game->resources->save_folder;
    return folder[0] && save_file_change(folder, format, data, change, context);
}

static void copy_changed_options(void *stored, const void *context)
{
    const Resources *resources = context;
    for (const Field *field = options_format.fields.rows; field->name; field++) {
        const char *value = (const char *)&resources->options + field->offset;
        const char *kept = (const char *)&resources->kept_options + field->offset;
        if (memcmp(value, kept, field->size) != 0) {
            memcpy((char *)stored + field->offset, value, field->size);
        }
    }
}

void options_store(Game *game)
{
    const Options *options = &game->resources->options;
    Options *kept = &game->resources->kept_options;
    if (fields_hash(options_format.fields, options) != fields_hash(options_format.fields, kept)) {
        Options stored = *options;
        save_change(game, &options_format, &stored, copy_changed_options, game->resources);
        *kept = *options;
    }
}

// A bit for each action that is held now, and wasn't before.
static uint32_t presses_between(const uint8_t *before, const uint8_t *now)
{
    uint32_t pressed = 0;
    for (int action = 0; action < INPUT_COUNT; action++) {
        pressed |= (uint32_t)(now[action] >= MIN_HELD_VALUE && before[action] < MIN_HELD_VALUE)
                   << action;
    }
    return pressed;
}

Input bot_input(const Game *game, Bot *bot)
{
    Input input = {.pointer = game->input.pointer};
    game_bot(game, bot, &input);
    input.pointer = VEC2(roundf(input.pointer.x), roundf(input.pointer.y));
    input.pressed = presses_between(game->input.values, input.values);
    for (int i = 0; i < MAX_INPUT_PLAYERS; i++) {
        InputShare *share = &input.players[i];
        share->pressed = presses_between(game->input.players[i].values, share->values);
    }
    return input;
}

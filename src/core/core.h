// The one header that systems, blueprints and scenes include: the Game, and the hooks that each
// game defines.
#pragma once

#include "builder.h"
#include "game.h"
#include "options.h"
#include "query.h"
#include "touch_buttons.h"

#include "base/file.h"
#include "data/save_file.h"
#include "gfx/painter.h"
#include "math/view.h"
#include "platform/input.h"

#ifndef RESOURCES
#define RESOURCES(X)
#endif
#ifndef PART_STATES
#define PART_STATES(X)
#endif

// Everything that is neither hashed nor saved. It may hold pointers, and it can be rebuilt. A row
// X(Type, name) of RESOURCES in world.h adds a member that starts zeroed, and that name_free()
// releases.
#define AS_RESOURCE(Type, name) Type name;
typedef struct {
    Options options;
    Options kept_options;             // The options as last loaded or stored.
    char save_folder[MAX_PATH_BYTES]; // Empty when nothing is to be loaded or saved.
    struct Mixer *mixer;              // NULL when there is no sound.
    struct Controls *controls;        // The bindings, and what is held. See devices.h.
    bool is_live;                     // This tick is the player's: no replay, bot or rewind.
    Painter painter;
    Canvas canvas; // What the last tick's UI drew.
    View view;     // What the camera last drew with, for the inspector. With several, it is
    Rect viewport; // the one at `inspected`. That and this are in fractions of the picture.
    vec2s inspected;
    bool wants_views;   // A camera asks for what only the part `views` does.
    bool capture_mouse; // Set it for mouse look: the pointer hides, and input.look moves instead.
    bool wants_text;    // Set it while the player types: keys then give text, and press no actions.
    bool unrepeatable;  // A load or an edit changed play, so a recording must end.
    bool has_players;   // sys_players sets it, so that the default bot plays them all.
    bool bot_gave_up;   // A bot sets it to end an --autoplay run that has no --ticks.
    bool wants_replay;  // Set it to save the run for the player. The next then says where it is.
    Error replay_notice;
    vec2s check_canvas; // With --check, the size of the screenshot in canvas units.
    uint32_t steps;     // These two only count up, even when a snapshot is restored. A cache
    uint32_t scenes;    // compares them to see if it is from another tick or scene.
    struct {
        float stop;                       // Real seconds to wait before the next tick.
        float slowing;                    // The share of the normal speed to take off until then.
    } pace;                               // Each tick starts it at zero. com_slow_motion sets it.
    const char *system;                   // The one that is running, or NULL, to name in a crash.
    void (*system_ran)(const char *name); // For the inspector's times, or NULL.
    RESOURCES(AS_RESOURCE)
} Resources;

#define OUTCOMES(X)    \
    X(OUTCOME_PLAYING) \
    X(OUTCOME_WON)     \
    X(OUTCOME_LOST)
typedef enum { OUTCOMES(AS_ENUM) } Outcome;

struct Game {
    World world;         // Emptied at each change of scene.
    State state;         // The game's own, from game.h. It outlives scenes.
    PART_STATES(AS_POOL) // The same for parts, as rows like those of POOLS. Each starts zeroed.
    Input input;
    uint32_t seed;
    uint32_t ticks;
    Scene scene;
    Scene next_scene;
    bool scene_ending;
    bool scene_repeats;                      // The next scene repeats this visit's seed.
    uint32_t scene_visits[0 SCENES(AS_ONE)]; // How often each has begun.
    Outcome outcome;
    bool quit;
    Resources *resources;
};

// Changes to a fresh world before the next tick. The scene may be the current one: each visit has
// random streams of its own.
void scene_change(Game *game, Scene scene);

// Begins the current scene again before the next tick, with the same random streams as this time.
void scene_repeat(Game *game);

// Calls game_dispatch(), unless the action is ACTION_NONE or either entity is destroyed. 0 stands
// for no entity.
void dispatch(Game *game, Action action, Entity self, Entity other);

// The player's own files. With no save folder these do nothing, and return false.
bool save_load(const Game *game, const SaveFormat *format, void *data);
bool save_store(const Game *game, const SaveFormat *format, const void *data);

// Loads into `data`, calls `change` on it and stores it, while other running copies of the game
// wait.
bool save_change(const Game *game, const SaveFormat *format, void *data, SaveChange *change,
                 const void *context);

// Saves the options that have changed, if any. The others keep their values in the file, which
// another running copy may have changed.
void options_store(Game *game);

// A game has no scene until game_begin(). Neither needs a window.
Game *game_new(uint32_t seed);
void game_begin(Game *game, Scene scene);
void game_step(Game *game, Input input);
void game_free(Game *game);

// Empties the rows of RESOURCES, which fill again when they are next used.
void game_drop_caches(Game *game);

// Hashes the world and the state. Equal hashes mean equal games.
uint64_t game_hash(const Game *game);

extern const Fields game_fields; // All that is hashed, besides the world.
extern const Fields state_fields;
extern const Names scene_names;

// A table's row for a member `State state`. It shares the State's table, since each level of nested
// FIELD_STRUCTs makes clang-tidy many times slower.
extern const Field state_rows[];
// clang-format off
#define FIELD_STATE(Type) \
    {FIELD_AT(Type, state), .kind = KIND_STRUCT, .step = sizeof(State), .inner = {state_rows}}
// clang-format on

// Declares each scene, so that one with the wrong parameters doesn't compile.
#define AS_SCENE_PROTOTYPE(id, function) void function(Game *game);
SCENES(AS_SCENE_PROTOTYPE)

// The hooks. Every game defines these two.
void game_tick(Game *game);
void game_draw(const Game *game, Frame *frame);

// These are optional. For each one that the game lacks, the linker takes a file from defaults/.
struct cJSON;
struct JsonNode;
void game_start(Game *game); // Once, before the first scene: sets up the state and loads saves.
void game_dispatch(Game *game, Action action, Entity self, Entity other);
void game_bot(const Game *game, Bot *bot, Input *input); // For --autoplay: sets values and pointer.
void game_report(const Game *game, struct cJSON *state); // For --stats: adds the game's own facts.
bool game_check(Game *game, const char *path, Error *error); // For --check: prints, and shows it.
bool check_by_kind(Game *game, const char *path, Error *error); // For a game_check() to call.

// Replaces all of the game but its input and its resources. A failure leaves it unfit to play, so
// read into a copy. A replay may start with a snapshot, so this has a default, which refuses.
void snapshot_read(const struct JsonNode *json, Game *game);

// com_audio defines these, which look after resources->mixer. Their defaults do nothing.
void speakers_open(Resources *resources);
void speakers_update(Resources *resources); // In every frame, even with no tick.
void speakers_close(Resources *resources);
bool speakers_can_play(const char *name, Error *error); // Whether a sound file decodes.

// The part ui defines these. Their defaults do nothing.
void ui_begin(Game *game); // The core calls these two round each tick.
void ui_end(Game *game);
void ui_reset(Game *game); // Call it when a menu opens: the first widget gets the focus.
bool ui_find(const Game *game, const char *label, vec2s *point); // For a bot: where to click.

// Text in printf's format, with an outline in UI_PANEL so that it can be read over any scenery.
#define ui_text(game, at, color, align, scale, ...)                                          \
    canvas_text(&(game)->resources->canvas, at, canvas_style(color, UI_PANEL, align, scale), \
                __VA_ARGS__)

// The part `views` defines this, to call game_draw() for each camera. Its default calls it once.
void views_draw(const Game *game, Frame *frame);

// Calls game_draw(), and paints what that has queued, and then the canvas.
static inline void game_paint(const Game *game, Frame *frame)
{
    frame->game = game;
    views_draw(game, frame);
    painter_paint(&game->resources->painter, &game->resources->canvas, frame);
    if (frame->draw_last) {
        frame->draw_last(frame);
    }
}

// RUN and DRAW call a system from game.c, so that it needs no header.
#define RUN(name) CALL_SYSTEM(TickSystem, name, game)
#define DRAW(name) CALL_SYSTEM(DrawSystem, name, game, frame)
#define CALL_SYSTEM(Type, name, ...)            \
    do {                                        \
        Type name;                              \
        game->resources->system = #name;        \
        name(__VA_ARGS__);                      \
        game->resources->system = NULL;         \
        if (game->resources->system_ran) {      \
            game->resources->system_ran(#name); \
        }                                       \
    } while (0)

// Asks game_bot() for the next tick's input, and works out which actions that presses.
Input bot_input(const Game *game, Bot *bot);

// Plays a game for a long time, one run after another, and checks that its memory stays level.
//   soak_GAME bot|random TICKS [SEED]
#define _POSIX_C_SOURCE 200809L // For mkdtemp.

#include "drive.h"
#include "null_gl.h"

#include "base/folder.h"

#include <sanitizer/allocator_interface.h>
#include <stdlib.h>
#include <string.h>

enum {
    DRAW_TICKS = 30,                     // Between two pictures.
    LONGEST_RUN = 90 * TICKS_PER_SECOND, // Of the random player, who would seldom win or lose.
    STAGES = 6,                          // After each, the memory is printed.
    HOUR = 3600 * TICKS_PER_SECOND,
    MOST_GROWTH = 256 << 10, // Bytes, in the second half of an hour or more.
};

typedef struct {
    Game *game;
    bool is_random;
    Random random;
    int run_length; // Ticks. The bot's runs go on until they are won or lost.
    Bot bot;
    uint32_t actions; // Those that the random player uses in this run.
    int runs;
} Soak;

static void remove_save(const char *path, void *unused)
{
    (void)unused;
    folder_entry_remove(path);
}

// The resources stay, as they do when a person plays again. The saves go, so that a run can be
// repeated.
static void start_run(Soak *soak)
{
    Game *game = soak->game;
    Resources *resources = game->resources;
    folder_visit(resources->save_folder, remove_save, NULL);
    save_folder_open(resources->save_folder);
    memset(game, 0, sizeof *game);
    game->resources = resources;
    game->seed = random_bits(&soak->random);
    fields_fill_defaults(state_fields, &game->state);
    game_start(game);
    game_begin(game, soak->is_random ? (Scene)random_int(&soak->random, 0, SCENE_COUNT - 1) : 0);

    // A quarter are left out, or the game would be paused for half of every run.
    soak->actions = random_bits(&soak->random);
    soak->actions |= random_bits(&soak->random);
    soak->bot = (Bot){0};
    soak->runs++;
}

static Input random_input(Soak *soak)
{
    Random *random = &soak->random;
    const Input *last = &soak->game->input;
    Input input = {.pointer = last->pointer, .device = last->device};
    for (int action = 0; action < INPUT_COUNT; action++) {
        input.values[action] = last->values[action];
        if (soak->actions >> action & 1 && random_chance(random, 0.03f)) {
            const int tilt = clamp_int(random_int(random, 1, 1000), 1, 255); // Mostly all the way.
            input.values[action] = last->values[action] ? 0 : (uint8_t)tilt;
            input.pressed |= (uint32_t)input_held(&input, action) << action;
        }
    }
    if (random_chance(random, 0.05f)) {
        input.pointer.x = random_float(random, -40, CANVAS_WIDTH + 40);
        input.pointer.y = random_float(random, -40, CANVAS_HEIGHT + 40);
        input.look = glms_vec2_sub(input.pointer, last->pointer);
        input.device = (Device)random_int(random, DEVICE_MOUSE, DEVICE_TOUCH);
        input.typed = (uint32_t)random_int(random, ' ', '~');
        input.focus_lost = random_chance(random, 0.005f);
    }
    return input;
}

static void play(Soak *soak, int ticks)
{
    Game *game = soak->game;
    for (int i = 0; i < ticks; i++) {
        const bool is_over = soak->is_random ? game->ticks >= (uint32_t)soak->run_length
                                             : game->outcome != OUTCOME_PLAYING;
        if (!soak->runs || is_over || game->quit) {
            start_run(soak);
        }
        game_step(game, soak->is_random ? random_input(soak) : bot_input(game, &soak->bot));
        if (game->ticks % DRAW_TICKS == 0) {
            drive_draw(game);
        }
    }
}

// Scenes differ in what they hold, so this is always measured in the same one.
static size_t bytes_at_rest(Game *game)
{
    start_run(&(Soak){game});
    game_step(game, (Input){0});
    drive_draw(game);
    return __sanitizer_get_current_allocated_bytes();
}

int main(int argc, char **argv)
{
    const bool is_random = argc > 1 && strcmp(argv[1], "random") == 0;
    const long ticks = argc > 2 ? strtol(argv[2], NULL, 10) : 0;
    if (ticks < STAGES || ticks > INT32_MAX || (!is_random && strcmp(argv[1], "bot") != 0)) {
        log_error("expected: bot or random, a number of ticks from %d, and maybe a seed", STAGES);
        return 2;
    }
    const uint32_t seed = argc > 3 ? (uint32_t)strtoul(argv[3], NULL, 10) : 1;
    const int stage_ticks = (int)(ticks / STAGES);
    char saves[] = "soak-saves-XXXXXX";
    if (!mkdtemp(saves)) {
        log_error("%s: can't make the folder for saves", saves);
        return 1;
    }
    null_gl_open();
    assets_add_folder(SOURCE_ASSETS);
    Game *game = drive_new(seed, saves);
    const Soak first = {game, is_random, {seed}, MIN(LONGEST_RUN, stage_ticks)};

    Soak soak = first;
    size_t live[STAGES];
    for (int stage = 0; stage < STAGES; stage++) {
        play(&soak, stage_ticks);
        live[stage] = __sanitizer_get_current_allocated_bytes();
        printf("Tick %d, run %d: %zu bytes\n", (stage + 1) * stage_ticks, soak.runs, live[stage]);
        fflush(stdout);
    }

    // Caches and buffers grow when play first needs them. What has been played before needs
    // nothing new, so there even one byte more is a leak.
    const size_t before = bytes_at_rest(game);
    soak = first;
    play(&soak, stage_ticks);
    const size_t after = bytes_at_rest(game);
    printf("At rest: %zu bytes, and %zu after the first stage is played again\n", before, after);
    game_free(game);
    folder_visit(saves, remove_save, NULL);
    folder_entry_remove(saves);

    if (after > before) {
        log_error("playing the same again took %zu more bytes", after - before);
        return 1;
    }
    if (ticks >= HOUR && live[STAGES - 1] > live[STAGES / 2 - 1] + MOST_GROWTH) {
        log_error("memory was still growing in the second half: a cache may have no limit");
        return 1;
    }
    return 0;
}

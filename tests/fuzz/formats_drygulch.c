// The formats that need no game, and Dry Gulch's saves and replays.
#include "drive.h"
#include "fuzz.h"

#include "app/replay.h"
#include "audio/mixer.h"
#include "audio/sound_file.h"
#include "base/assets.h"
#include "data/json_node.h"
#include "dev/recorder/trace.h"
#include "devices.h"
#include "obj/obj.h"
#include "progress.h"
#include "snapshot.h"
#include "voxel/vox_file.h"

#include <stdlib.h>

enum { REPLAY_TICKS = 12 }; // A replay may be of any length, so only its start is played.

static Bytes read_input(void)
{
    Bytes bytes;
    Error error;
    file_read("input", &bytes, &error);
    return bytes;
}

static bool try_vox(void)
{
    const Bytes bytes = read_input();
    VoxFile file;
    Error error;
    const bool loaded = vox_parse(bytes, &file, &error);
    if (loaded) {
        Voxels voxels = {0};
        MeshData mesh = {0};
        vox_print_summary(&file);
        voxels_add_file(&voxels, &file);
        voxels_mesh(&voxels, &mesh, &error);
        mesh_data_free(&mesh);
        voxels_free(&voxels);
    }
    free(file.cells);
    free(bytes.data);
    return loaded;
}

static bool try_obj(void)
{
    const Bytes bytes = read_input();
    obj_is(bytes);
    free(bytes.data);

    MeshData data = {0};
    int materials = 0;
    Error error;
    const bool loaded =
        obj_read(&data, PROJECT "/starters/3d/assets/models/input", file_read, &materials, &error);
    for (int i = 0; i < data.indices_count; i++) {
        if (data.indices[i] >= (uint32_t)data.vertices_count) {
            abort(); // The driver would read past its buffer.
        }
    }
    Mesh mesh = mesh_upload(&data);
    mesh_free(&mesh);
    mesh_data_free(&data);
    return loaded;
}

extern const Codec mp3_codec;

static bool try_sound(void)
{
    static const SoundCodecs codecs = {{&mp3_codec}};
    SoundFile file;
    Error error;
    if (!sound_file_read("input", asset_read, &codecs, &file, &error)) {
        return false;
    }
    const bool is_long = !file.samples;
    sound_file_free(&file);
    float samples[2 * 512];
    Mixer *mixer = mixer_new();
    mixer_set_codecs(mixer, &codecs);
    const Playback fast = {.volume = 1, .pitch = 48};
    mixer_loop(mixer, 1, &(SoundData){.file = "input"}, fast);
    if (is_long) { // This makes it seek.
        mixer_loop(mixer, 2, &(SoundData){.file = "input", .loop_start = 0.8, .loop_end = 5}, fast);
    }
    mixer_render(mixer, samples, COUNT(samples) / 2);
    mixer_close(mixer);
    return true;
}

// The options, the bindings, the best scores, and then the run that the profile holds.
static bool try_save(void)
{
    Game *game = drive_new(1, "saves");
    save_load(game, &options_format, &game->resources->options);
    keymap_load(game);
    const bool loaded = game->state.profile.can_continue;
    if (loaded) {
        game->state.run = game->state.profile.run;
        game_begin(game, SCENE_STORE);
        drive_bot(game, 2);
        screen_open(game, SCREEN_SCORES);
        drive_bot(game, 1);
        run_finish(game);
    }
    game_free(game);
    return loaded;
}

static bool try_replay(void)
{
    Replay replay;
    Error error;
    if (!replay_load(&replay, "input", &error)) {
        return false;
    }
    Game *game = drive_new(replay.seed, "");
    game->state = replay.state;
    Misfits misfits = {0};
    const JsonNode *snapshot = JSON_ROOT(replay.snapshot, "input", &error, .misfits = &misfits);
    if (replay.snapshot) {
        snapshot_read(snapshot, game);
    }
    const bool starts = json_ok(snapshot);
    if (replay.snapshot) {
        replay_seek(&replay, game->ticks);
        game_drop_caches(game);
    } else {
        game_begin(game, replay.scene);
    }
    RunTrace trace = {0};
    if (replay.trace) {
        run_trace_read(JSON_ROOT(replay.trace, "input", &error), &trace);
    }
    for (int i = 0; starts && i < REPLAY_TICKS && game->ticks < replay.ticks; i++) {
        game_step(game, replay_input(&replay, game));
        replay_verify(&replay, game);
        run_trace_differs(&trace, game, &error);
    }
    free(trace.rows);
    replay_save(&replay, "output", &error);
    replay_free(&replay);
    game_free(game);
    return true;
}

const Format formats[] = {
    {"vox", "input", try_vox},       {"obj", "input", try_obj},
    {"sound", "input", try_sound},   {"save", "profile.json", try_save},
    {"replay", "input", try_replay}, {0},
};

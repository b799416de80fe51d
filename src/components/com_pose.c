#include "core.h"

#include "gltf/pose.h"

#include <SDL_stdinc.h>

// Only the first member and those with defaults need rows.
static const Fields play_fields =
    FIELDS({FIELD_AT(ClipPlay, clip), .kind = KIND_TEXT, .step = sizeof(const char *)},
           FIELD_OR(ClipPlay, speed, 1), FIELD_OR(ClipPlay, fade, 0.15f));

static void copy_name(char *to, size_t size, const char *name)
{
    if (strlen(name) >= size) {
        log_warning_once("the name \"%s\" is over %d bytes: shorten it", name, (int)size - 1);
    }
    memset(to, 0, size);
    SDL_utf8strlcpy(to, name, size);
}

static float first_weight(const PoseLayer *layer)
{
    float weight = 1;
    for (int i = 1; i < POSE_TRACKS; i++) {
        weight -= layer->tracks[i].weight;
    }
    return fmaxf(weight, 0);
}

// A loop that is still fading out comes back as it is, so that quick changes to and fro are smooth.
// Otherwise the faintest track makes way, and the others share its weight.
void pose_layer_change(PoseLayer *layer, PoseTrack next)
{
    PoseTrack *tracks = layer->tracks;
    tracks[0].weight = first_weight(layer);
    int slot = 0;
    bool comes_back = false;
    for (int i = 0; i < POSE_TRACKS && !comes_back; i++) {
        comes_back = i > 0 && tracks[i].weight > 0 && !next.once && !tracks[i].once &&
                     strcmp(tracks[i].clip, next.clip) == 0;
        slot = comes_back || tracks[i].weight < tracks[slot].weight ? i : slot;
    }
    const float kept = comes_back ? 1 : 1 - tracks[slot].weight;
    next.time = comes_back ? tracks[slot].time : next.time;
    tracks[slot] = tracks[0];
    tracks[0] = next;
    for (int i = 1; i < POSE_TRACKS; i++) {
        tracks[i].weight /= kept;
        if (!(layer->fade > 0)) {
            tracks[i] = (PoseTrack){0};
        }
    }
}

void animate_play_written(World *world, Entity e, const ClipPlay *written, const char *text)
{
    if (!entity_alive(world, e)) {
        return;
    }
    ClipPlay play = *written;
    initializer_fill_defaults(play_fields, &play, written, text);
    Pose *pose = &world->pose[e];
    const bool is_new = bytes_are_zero(pose, sizeof *pose);
    world->signature[e] |= is_new ? HAS_POSE : 0;
    if (play.from) {
        copy_name(pose->from, sizeof pose->from, play.from);
    }
    PoseLayer *layer = play.from ? &pose->upper : &pose->body;
    PoseTrack next = {.time = play.start, .speed = play.speed, .once = play.once};
    if (play.once && play.speed < 0 && play.start == 0) {
        next.time = 1e9f; // Its end.
    }
    copy_name(next.clip, sizeof next.clip, play.clip ? play.clip : "");
    if (play.restart || strcmp(next.clip, layer->tracks[0].clip) != 0) {
        layer->fade = is_new && !play.from ? 0 : play.fade; // It never shows at rest.
        pose_layer_change(layer, next);
    }
    layer->tracks[0].speed = play.speed;
    layer->tracks[0].once = play.once;
    layer->fade = play.fade;
    layer->cue = play.cue;
    layer->on_cue = play.on_cue;
    layer->on_end = play.on_end;
}

static bool is_playing(const PoseLayer *layer, const char *clip)
{
    return !layer->tracks[0].ended && strcmp(layer->tracks[0].clip, clip) == 0;
}

void animate_stop(World *world, Entity e, const char *clip)
{
    PoseLayer *layers[] = {&world->pose[e].body, &world->pose[e].upper};
    for (int i = 0; i < COUNT(layers); i++) {
        if (clip[0] && strcmp(layers[i]->tracks[0].clip, clip) == 0) {
            pose_layer_change(layers[i], (PoseTrack){0});
        }
    }
}

bool animate_is_playing(const World *world, Entity e, const char *clip)
{
    return is_playing(&world->pose[e].body, clip) || is_playing(&world->pose[e].upper, clip);
}

// `back` is how much of the last tick to take back, from 0 to 1.
static void mix_layer(const Game *game, Model model, const PoseLayer *layer, int root, float back)
{
    GltfMix mixes[POSE_TRACKS] = {0};
    for (int i = 0; i < POSE_TRACKS; i++) {
        const PoseTrack *track = &layer->tracks[i];
        const GltfClip *clip = track->clip[0] ? gltf_get_clip(game, model, track->clip) : NULL;
        float time = track->time - back * track->step;
        if (clip && !track->once && clip->seconds > 0) {
            time -= floorf(time / clip->seconds) * clip->seconds;
        }
        mixes[i] = (GltfMix){clip, time, i ? track->weight : first_weight(layer)};
    }
    gltf_pose_mix(gltf_get(game, model), mixes, POSE_TRACKS, root);
}

static Box make_pose(const Game *game, Entity e, float blend)
{
    const Pose *pose = &game->world.pose[e];
    const Model model = game->world.render[e].model;
    const float back = pose->tick == game->world.ticks ? 1 - blend : 0;
    Gltf *gltf = gltf_get(game, model);
    gltf_pose_rest(gltf);
    mix_layer(game, model, &pose->body, -1, back);
    const bool has_upper = pose->upper.tracks[0].clip[0] || first_weight(&pose->upper) < 1;
    const int root = has_upper ? gltf_get_node(game, model, pose->from) : -1;
    if (root >= 0) {
        mix_layer(game, model, &pose->upper, root, back);
    }
    return gltf_pose_joints(gltf);
}

mat4s pose_joint(const Game *game, Entity e, const char *joint)
{
    const Model model = game->world.render[e].model;
    const int node = gltf_get_node(game, model, joint);
    if (node < 0) {
        return GLMS_MAT4_IDENTITY;
    }
    make_pose(game, e, 1);
    return gltf_get(game, model)->matrices[node];
}

// A Pose that is switched off holds still, so this ignores the signature.
void render_pose(const Game *game, Entity e, float blend, MeshLook *look, uint32_t *variant)
{
    const Model model = game->world.render[e].model;
    if (!gltf_path(model) || *variant || bytes_are_zero(&game->world.pose[e], sizeof(Pose))) {
        return;
    }
    const Gltf *gltf = gltf_get(game, model);
    if (gltf->bones_count > UINT16_MAX) {
        log_warning_once("%s: it has over %d joints and rigid meshes, so it stays at rest",
                         gltf_path(model), UINT16_MAX);
    } else if (gltf->bones_count > 0) {
        meshes_get(game, model, GLTF_POSED); // First, since making it puts the model at rest.
        look->posed_bounds = make_pose(game, e, blend);
        look->joints = gltf->joints;
        look->joints_count = gltf->bones_count;
        *variant = GLTF_POSED;
    }
}

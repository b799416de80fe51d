// Reads a glTF file's clips, and finds them by name.
#include "gltf/source.h"

#include "base/hash.h"
#include "base/memory.h"

#include <SDL_stdinc.h>
#include <stdlib.h>

// Exporters put the armature's name and a bar before a clip's own.
static uint64_t key_of(const char *name)
{
    const char *bar = strrchr(name, '|');
    return hash_text(0, bar ? bar + 1 : name);
}

const GltfClip *gltf_find_clip(const Gltf *gltf, const char *name)
{
    const uint64_t key = key_of(name);
    const GltfClip *found = NULL;
    for (int i = gltf->clips_count - 1; i >= 0; i--) {
        const GltfClip *clip = &gltf->clips[i];
        if (clip->key == key && !(found && strcmp(found->name, name) == 0)) {
            found = clip;
        }
    }
    return found;
}

// Blender gives keys to every joint, though most never change. One key is quicker to sample.
static bool is_constant(const GltfChannel *channel, int width)
{
    for (int i = width; i < channel->keys * width; i++) {
        if (fabsf(channel->values[i] - channel->values[i % width]) > 1e-6f) {
            return false;
        }
    }
    return channel->curve != GLTF_CUBIC;
}

static bool read_keys(GltfSource *source, const cgltf_animation_sampler *sampler,
                      GltfChannel *channel)
{
    const int width = channel->path == GLTF_ROTATION ? 4 : 3;
    channel->times = gltf_source_numbers(source, sampler->input, 1, "times");
    channel->values =
        channel->times ? gltf_source_numbers(source, sampler->output, width, "keys") : NULL;
    if (!channel->values ||
        !gltf_source_check(source, channel->times, sampler->input->count, "times") ||
        !gltf_source_check(source, channel->values, sampler->output->count * width, "keys")) {
        return false;
    }
    channel->keys = (int)sampler->input->count;
    for (int i = 1; i < channel->keys; i++) {
        if (channel->times[i] < channel->times[i - 1]) {
            return fail(source->error, "its times go backward");
        }
    }
    return true;
}

static bool read_channels(GltfSource *source, const cgltf_animation *animation, GltfClip *clip)
{
    float end = 0;
    for (size_t i = 0; i < animation->channels_count; i++) {
        const cgltf_animation_channel *from = &animation->channels[i];
        const cgltf_node *target = from->target_node;
        const int node = target ? source->nodes[cgltf_node_index(source->data, target)] - 1 : -1;
        const int path = (int)from->target_path - cgltf_animation_path_type_translation;
        if (node < 0 || path < GLTF_POSITION || path > GLTF_SCALE) {
            continue;
        }
        // Both enums are in the order of cgltf's.
        APPEND(clip->channels,
               (GltfChannel){node, (GltfPath)path, (GltfCurve)from->sampler->interpolation});
        GltfChannel *channel = &clip->channels[clip->channels_count - 1];
        if (!read_keys(source, from->sampler, channel)) {
            return fail(source->error, "clip \"%s\": %s", clip->name, source->error->text);
        }
        const bool is_first = clip->channels_count == 1;
        clip->start = fminf(channel->times[0], is_first ? INFINITY : clip->start);
        end = fmaxf(channel->times[channel->keys - 1], is_first ? -INFINITY : end);
        channel->keys = is_constant(channel, path == GLTF_ROTATION ? 4 : 3) ? 1 : channel->keys;
    }
    clip->seconds = end - clip->start;
    return true;
}

bool gltf_read_clips(Gltf *gltf, GltfSource *source)
{
    for (size_t i = 0; i < source->data->animations_count; i++) {
        const cgltf_animation *animation = &source->data->animations[i];
        char number[16];
        SDL_snprintf(number, sizeof number, "%d", (int)i);
        char *name = gltf_copy_name(animation->name ? animation->name : number);
        APPEND(gltf->clips, (GltfClip){name, key_of(name)});
        if (!read_channels(source, animation, &gltf->clips[i])) {
            return false;
        }
    }
    return true;
}

int gltf_take_clips(Gltf *gltf, Gltf *other)
{
    int matched = 0;
    for (int i = 0; i < other->clips_count; i++) {
        GltfClip clip = other->clips[i];
        clip.channels_count = 0;
        for (int k = 0; k < other->clips[i].channels_count; k++) {
            GltfChannel channel = clip.channels[k];
            channel.node = gltf_find_node(gltf, other->nodes[channel.node].name);
            if (channel.node >= 0) {
                clip.channels[clip.channels_count++] = channel;
            } else {
                free(channel.times);
                free(channel.values);
            }
        }
        matched += clip.channels_count;
        APPEND(gltf->clips, clip);
    }
    other->clips_count = 0;
    return matched;
}

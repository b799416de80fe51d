#include "gltf/pose.h"

#include <string.h>

void gltf_pose_rest(Gltf *gltf)
{
    for (int i = 0; i < gltf->nodes_count; i++) {
        gltf->places[i] = gltf->nodes[i].rest;
    }
}

// The last key that isn't after the time, or else the first.
static int key_before(const GltfChannel *channel, float time)
{
    int key = 0;
    for (int end = channel->keys; end - key > 1;) {
        const int middle = (key + end) / 2;
        *(channel->times[middle] <= time ? &key : &end) = middle;
    }
    return key;
}

static vec4s value_at(const GltfChannel *channel, int index)
{
    const bool is_rotation = channel->path == GLTF_ROTATION;
    const float *at = channel->values + (size_t)index * (is_rotation ? 4 : 3);
    return (vec4s){at[0], at[1], at[2], is_rotation ? at[3] : 0};
}

static vec4s weighted(vec4s a, float a_weight, vec4s b, float b_weight)
{
    return glms_vec4_add(glms_vec4_scale(a, a_weight), glms_vec4_scale(b, b_weight));
}

// Along the shorter arc. Under 16 degrees, a straight line is within a hundredth of a degree.
static vec4s slerp(vec4s a, vec4s b, float t)
{
    const float dot = glms_vec4_dot(a, b);
    const float angle = fabsf(dot) < 0.99f ? acosf(fabsf(dot)) : 0;
    return weighted(a, angle > 0 ? sinf((1 - t) * angle) : 1 - t, b,
                    copysignf(angle > 0 ? sinf(t * angle) : t, dot));
}

// A rotation may not be of length 1.
static vec4s sample(const GltfChannel *channel, float time)
{
    const int key = key_before(channel, time);
    const int at = channel->curve == GLTF_CUBIC ? 3 * key + 1 : key;
    const vec4s from = value_at(channel, at);
    if (key == channel->keys - 1 || time <= channel->times[key] || channel->curve == GLTF_STEP) {
        return from;
    }
    const float span = channel->times[key + 1] - channel->times[key];
    const float t = (time - channel->times[key]) / span;
    if (channel->curve == GLTF_CUBIC) { // A Hermite spline.
        const float ease = t * t * (3 - 2 * t);
        return glms_vec4_add(weighted(from, 1 - ease, value_at(channel, at + 3), ease),
                             weighted(value_at(channel, at + 1), span * t * (1 - t) * (1 - t),
                                      value_at(channel, at + 2), span * t * t * (t - 1)));
    }
    const vec4s to = value_at(channel, at + 1);
    return channel->path == GLTF_ROTATION ? slerp(from, to, t) : weighted(from, 1 - t, to, t);
}

static void sample_clip(Gltf *gltf, GltfMix mix, int first, int end)
{
    for (int i = first; i < end; i++) {
        gltf->sampled[i] = mix.clip ? gltf->nodes[i].rest : gltf->places[i];
    }
    for (int i = 0; mix.clip && i < mix.clip->channels_count; i++) {
        const GltfChannel *channel = &mix.clip->channels[i];
        if (channel->node < first || channel->node >= end) {
            continue;
        }
        const vec4s value = sample(channel, mix.clip->start + mix.seconds);
        GltfPlace *place = &gltf->sampled[channel->node];
        if (channel->path == GLTF_ROTATION) {
            place->rotation = glms_quat_normalize((versors){value.x, value.y, value.z, value.w});
        } else {
            *(channel->path == GLTF_POSITION ? &place->position : &place->scale) = glms_vec3(value);
        }
    }
}

void gltf_pose_mix(Gltf *gltf, const GltfMix *mixes, int count, int root)
{
    const int first = MAX(root, 0);
    const int end = root < 0 ? gltf->nodes_count : gltf->nodes[root].end;
    float total = 0;
    for (int k = 0; k < count; k++) {
        if (!(mixes[k].weight > 0)) {
            continue;
        }
        sample_clip(gltf, mixes[k], first, end);
        const bool is_first = total == 0;
        total += mixes[k].weight;
        const float share = mixes[k].weight / total;
        for (int i = first; i < end; i++) {
            const GltfPlace *from = &gltf->mixed[i];
            const GltfPlace *to = &gltf->sampled[i];
            gltf->mixed[i] = is_first
                                 ? *to
                                 : (GltfPlace){glms_vec3_lerp(from->position, to->position, share),
                                               rotation_mix(from->rotation, to->rotation, share),
                                               glms_vec3_lerp(from->scale, to->scale, share)};
        }
    }
    if (total > 0) {
        memcpy(&gltf->places[first], &gltf->mixed[first],
               (size_t)(end - first) * sizeof(GltfPlace));
    }
}

// A skinned vertex is a mean of points that each lie in their bone's box, so it is among them.
Box gltf_pose_joints(Gltf *gltf)
{
    for (int i = 0; i < gltf->nodes_count; i++) {
        const GltfPlace *place = &gltf->places[i];
        const mat4s local = matrix_from(place->position, place->rotation, place->scale);
        const int parent = gltf->nodes[i].parent;
        gltf->matrices[i] = parent < 0 ? local : matrix_under(&gltf->matrices[parent], local);
    }
    Box bounds = {0};
    bool is_empty = true;
    for (int i = 0; i < gltf->bones_count; i++) {
        const GltfBone *bone = &gltf->bones[i];
        if (bone->is_used) {
            gltf->joints[i] = matrix_under(&gltf->matrices[bone->node], bone->inverse_bind);
            const Box box = box_transformed(bone->bounds, &gltf->joints[i]);
            bounds = is_empty ? box : box_around(bounds, box);
            is_empty = false;
        }
    }
    return bounds;
}

GltfPlace gltf_place_of(const mat4s *matrix)
{
    GltfPlace place = {matrix_column(matrix, 3)};
    mat4s turn = GLMS_MAT4_IDENTITY_INIT;
    for (int i = 0; i < 3; i++) {
        const vec3s axis = matrix_column(matrix, i);
        place.scale.raw[i] = glms_vec3_norm(axis) * (i == 0 && matrix_mirrors(matrix) ? -1.0f : 1);
        if (isnormal(place.scale.raw[i])) {
            turn.col[i] = glms_vec4(glms_vec3_divs(axis, place.scale.raw[i]), 0);
        }
    }
    place.rotation = glms_quat_normalize(glms_mat4_quat(turn));
    return place;
}

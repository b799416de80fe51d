// The first half of a frame: deciding what is drawn in which pass.
#include "render/renderer_gl.h"

#include "base/memory.h"

enum { WIDEST_SHADOW_CONE = 140 }; // Degrees. Any wider, and its texels would be too coarse.

// The shadow map's view: a square, seen from the sun, that covers the ground in view. With
// perspective it covers only the near part.
static View sun_view(const View *view, const Sky *sky, Quality quality)
{
    View sun = {.back = sky->toward_sun};
    sun.right = glms_vec3_normalize(VEC3(sun.back.z, 0, 1e-4f - sun.back.x));
    sun.up = glms_vec3_cross(sun.back, sun.right);

    const float depth = view->size.y / fmaxf(fabsf(view->back.y), 0.4f);
    float size = 16 * ceilf(hypotf(view->size.x, depth) / 16 +
                            1); // Rounded up, so a zoom seldom changes it.
    vec3s center = view->center;
    if (view->perspective) {
        const float reach = sky->shadow_distance > 0 ? sky->shadow_distance : 40;
        size = 1.4f * reach;
        center = vec3_along(center, view->back, -0.4f * reach);
        sun.depth = 2 * reach;
    }
    sun.size = VEC2(size, size);

    // It moves by whole texels, or the edges of shadows would shimmer.
    const float texel = size / (float)shadow_map_size(quality);
    const vec3s axes[] = {sun.right, sun.up, sun.back};
    for (int i = 0; i < 3; i++) {
        const float distance = roundf(glms_vec3_dot(center, axes[i]) / texel) * texel;
        sun.center = vec3_along(sun.center, axes[i], distance);
    }
    return sun;
}

void renderer_begin(Renderer *renderer, const Frame *frame, View view, Sky sky, float time)
{
    sky.toward_sun = glms_vec3_normalize(glms_vec3_norm(sky.toward_sun) > 1e-6f ? sky.toward_sun
                                                                                : VEC3(1, 3, 2));
    renderer->view = view;
    renderer->sun_view = sun_view(&view, &sky, frame->quality);
    renderer->lowest_top = INFINITY;
    renderer->highest_top = -INFINITY;
    renderer->sky = sky;
    renderer->shows_sky = !frame->has_background && (sky.background || !view_is_2d(&view));
    renderer->time = time;
    renderer->quality = frame->quality;
    renderer->light_count = 0;
    renderer->spot_count = 0;
    renderer->joint_rows_count = 0;
    renderer->instances_count = 0;
    renderer->sort.entries_count = 0;
}

// A square pyramid around the cone, with a margin for the taps that soften a shadow's edge.
static View spot_view(const PointLight *light)
{
    const float size = 2.04f * tanf(glm_rad(fminf(light->cone, WIDEST_SHADOW_CONE) / 2));
    View view = {light->position, .back = glms_vec3_negate(light->toward), .size = {size, size},
                 .perspective = true, .depth = light->range};
    const vec3s up = fabsf(view.back.y) < 0.99f ? VEC3(0, 1, 0) : VEC3(1, 0, 0);
    view.right = glms_vec3_normalize(glms_vec3_cross(up, view.back));
    view.up = glms_vec3_cross(view.back, view.right);
    return view;
}

// Keeps the spot lights that matter most: those that are bright, and large for their distance.
static void offer_shadow_spot(Renderer *renderer, int index)
{
    const PointLight *light = &renderer->lights[index];
    const PointLight ball = light_ball(*light);
    const float size =
        ball.range / (ball.range + glms_vec3_distance(ball.position, renderer->view.center));
    const ShadowSpot spot = {index, glms_vec3_norm(light->color) * size * size, spot_view(light)};
    if (renderer->spot_count < MAX_SHADOW_SPOTS) {
        renderer->spots[renderer->spot_count++] = spot;
        return;
    }
    ShadowSpot *least = renderer->spots;
    for (int i = 1; i < MAX_SHADOW_SPOTS; i++) {
        least = renderer->spots[i].importance < least->importance ? &renderer->spots[i] : least;
    }
    *least = spot.importance > least->importance ? spot : *least;
}

void renderer_light(Renderer *renderer, PointLight light)
{
    renderer->has_spots |= light.cone > 0;
    const PointLight ball = light_ball(light);
    const bool reaches =
        ball.range > 0 && view_sees_ball(&renderer->view, ball.position, ball.range);
    if (!reaches &&
        !(light.halo > 0 && view_sees_ball(&renderer->view, light.position, light.halo))) {
        return;
    }
    if (renderer->light_count == MAX_LIGHTS) {
        log_warning_once("more than MAX_LIGHTS (%d) lights are in view, so some are left out",
                         MAX_LIGHTS);
        return;
    }
    renderer->lights[renderer->light_count++] = light;
    if (reaches && light.cone > 0 && light.shadows && !renderer->instances_count) {
        offer_shadow_spot(renderer, renderer->light_count - 1);
    }
}

// An orthographic camera may be anywhere along its line of sight. If it is above all that it
// sees, the shadow map is centred where that line meets the ground.
void renderer_aim_sun(Renderer *renderer)
{
    View view = renderer->view;
    if (!view.perspective && view.back.y > 0.1f && isfinite(renderer->lowest_top) &&
        view.center.y > renderer->highest_top) {
        const float drop = view.center.y - renderer->lowest_top;
        view.center = vec3_along(view.center, view.back, -drop / view.back.y);
        renderer->sun_view = sun_view(&view, &renderer->sky, renderer->quality);
    }
}

// In an orthographic view, shadows are taken to end at y = 0, or at the camera if that is lower.
static bool shadow_is_seen(const Renderer *renderer, Box box)
{
    const vec3s sun = renderer->sky.toward_sun;
    if (renderer->view.perspective || sun.y <= 0) {
        const vec3s fall = glms_vec3_scale(sun, -view_depth(&renderer->sun_view));
        return view_sees(&renderer->sun_view, box) &&
               view_sees(&renderer->view, box_swept(box, fall));
    }
    const float top = fmaxf(box.center.y + box.half.y - fminf(renderer->view.center.y, 0), 0);
    return view_sees(&renderer->view,
                     box_swept(box, VEC3(-sun.x / sun.y * top, 0, -sun.z / sun.y * top)));
}

// The sort key. Its top byte orders the passes. The rest puts the farthest first if the pass
// blends, and otherwise brings equal states together.
static uint64_t sort_key_of(const Renderer *renderer, RenderState state, Box box)
{
    _Static_assert(MAX_MATERIALS <= 1 << 8 && MAX_MESHES <= 1 << 14 && MAX_SHADOW_SPOTS < 8,
                   "A sort key has no room for these");
    uint32_t rest = (uint32_t)state.material << 16 | (uint32_t)state.mirrored << 15 |
                    (uint32_t)state.posed << 14 | state.mesh;
    if (state.pass == PASS_BLENDED) {
        const View *view = &renderer->view;
        const float nearness = 0.5f - view_distance(view, box.center) / (2 * view_depth(view));
        rest = (uint32_t)(fminf(fmaxf(nearness, 0), 1) * 0xffffff);
    }
    const bool is_late = state.pass == PASS_SOLID && state.after_xray;
    const uint64_t order =
        (is_late ? 8 * PASS_XRAY + 1 : 8U * state.pass + state.spot) << 24 | rest;
    return order << 32 | (state.pass == PASS_BLENDED ? 0 : state.texture);
}

static void add(Renderer *renderer, RenderInstance instance, RenderPass pass, Box box)
{
    instance.state.pass = (uint8_t)pass;
    sort_add_key(&renderer->sort, sort_key_of(renderer, instance.state, box));
    APPEND(renderer->instances, instance);
}

static void write_rows(vec4s rows[3], const mat4s *matrix)
{
    for (int i = 0; i < 12; i++) {
        rows[i / 4].raw[i % 4] = matrix->raw[i % 4][i / 4];
    }
}

// Returns false if there is no room.
static bool add_joints(Renderer *renderer, const mat4s *joints, int count)
{
    const int end = renderer->joint_rows_count + 3 * count;
    if (end > 3 * MAX_POSED_JOINTS) {
        log_warning_once("more than MAX_POSED_JOINTS (%d) joints are in view, so some models are "
                         "at rest",
                         MAX_POSED_JOINTS);
        return false;
    }
    // The spare room lets whole lines of the texture be read from it.
    renderer->joint_rows = memory_reserve(renderer->joint_rows, &renderer->joint_rows_capacity,
                                          end + JOINT_ROWS_ACROSS, sizeof(vec4s));
    for (int i = 0; i < count; i++, renderer->joint_rows_count += 3) {
        write_rows(&renderer->joint_rows[renderer->joint_rows_count], &joints[i]);
    }
    return true;
}

// Bit 0 is for the sun, and the next are for the shadow spots.
static uint32_t shadows_cast(const Renderer *renderer, Box box, bool may_move)
{
    uint32_t casts = renderer->sky.sun && (may_move || shadow_is_seen(renderer, box));
    for (int i = 0; i < renderer->spot_count; i++) {
        casts |= may_move || view_sees(&renderer->spots[i].view, box) ? 2U << i : 0;
    }
    return casts;
}

static RenderInstance instance_of(const mat4s *matrix, const MeshLook *look, RenderState state)
{
    const uint32_t amount = (uint32_t)(glm_clamp_zo(look->tint_amount) * 255);
    RenderInstance instance = {
        .tint = amount << 24 | (look->tint & 0xffffff), .params = look->params, .state = state};
    write_rows(instance.rows, matrix);
    memcpy(instance.palette, look->palette, sizeof instance.palette);
    return instance;
}

void renderer_mesh(Renderer *renderer, int mesh, const mat4s *matrix, const MeshLook *look)
{
    const MaterialData *material = &renderer->materials[look->material];
    const Mesh *data = &renderer->meshes[mesh];
    const bool posed = data->joints_count > 0 && look->joints_count >= data->joints_count;
    const Box box = box_transformed(posed ? look->posed_bounds : data->bounds, matrix);
    const bool may_move = material->shader[0] && !material->stays_in_bounds;
    const bool seen = !look->only_shadow && (may_move || view_sees(&renderer->view, box));
    const uint32_t casts =
        look->no_shadow || material->unlit ? 0 : shadows_cast(renderer, box, may_move);
    if (!seen && !casts) {
        return;
    }
    RenderInstance instance =
        instance_of(matrix, look,
                    (RenderState){0, (uint8_t)look->material, (uint16_t)mesh, look->texture,
                                  .mirrored = matrix_mirrors(matrix),
                                  .all_blended = look_is_blended(renderer, look),
                                  .after_xray = look->xray != 0});
    instance.first_joint_row = (float)renderer->joint_rows_count;
    instance.state.posed = posed && add_joints(renderer, look->joints, data->joints_count);
    for (; casts >> instance.state.spot; instance.state.spot++) {
        if (casts >> instance.state.spot & 1) {
            add(renderer, instance, PASS_SHADOW, box);
        }
    }
    instance.state.spot = 0;
    if (!seen) {
        return;
    }
    renderer->lowest_top = fminf(renderer->lowest_top, box.center.y + box.half.y);
    renderer->highest_top = fmaxf(renderer->highest_top, box.center.y + box.half.y);
    if (!instance.state.all_blended) {
        add(renderer, instance, PASS_SOLID, box);
    }
    if (instance.state.all_blended || data->has_blended_part) {
        add(renderer, instance, PASS_BLENDED, box);
    }
    if (look->xray) {
        instance.tint = look->xray;
        add(renderer, instance, PASS_XRAY, box);
    }
}

// Queues each trail for the painter: a strip of quads that face the camera, and a round head.
#include "core.h"

#include "base/memory.h"
#include "gfx/shader.h"
#include "sprite/patch.h"

#include <float.h>

// A cross-section of the ribbon.
typedef struct {
    vec3s position;
    vec3s side; // Of length 1.
    float radius;
    Color color;
} TrailRib;

static TrailRib rib_at(const Trail *look, vec3s position, float age)
{
    const float life = age / look->seconds;
    const Color color =
        color_mix(look->color, look->end_color ? look->end_color : look->color, life);
    return (TrailRib){position, .radius = glm_lerp(look->width, look->end_width, life) / 2,
                      .color = color_fade(color, 1 - life * life)};
}

static TrailRib rib_between(const Trail *look, TrailPoint a, TrailPoint b, float rewind, float age)
{
    const float share = (age + rewind - a.age) / (b.age - a.age);
    return rib_at(look, glms_vec3_lerp(a.position, b.position, share), age);
}

// Finds the part of the path that showed `rewind` seconds ago. Returns the number of ribs.
static int find_ribs(const TrailPath *path, float rewind, TrailRib ribs[MAX_TRAIL_POINTS])
{
    const Trail *look = &path->look;
    int count = 0;
    for (int i = 1; i < path->count; i++) {
        const TrailPoint a = path->points[i - 1];
        const TrailPoint b = path->points[i];
        const float from = fmaxf(a.age - rewind, 0);
        const float to = fminf(b.age - rewind, look->seconds);
        if (from < to && !glms_vec3_eqv(a.position, b.position)) { // It stood still otherwise.
            if (!count) {
                ribs[count++] = rib_between(look, a, b, rewind, from);
            }
            ribs[count++] = rib_between(look, a, b, rewind, to);
        }
    }
    return count;
}

static vec3s toward_eye(const View *view, vec3s from)
{
    return view->perspective ? glms_vec3_normalize(glms_vec3_sub(view->center, from)) : view->back;
}

// Each rib halves the angle between the two stretches that meet at it.
static void turn_ribs(TrailRib *ribs, int count, const View *view)
{
    vec3s before = {0};
    for (int i = 0; i < count; i++) {
        const vec3s path = glms_vec3_sub(ribs[i].position, ribs[MIN(i + 1, count - 1)].position);
        const vec3s after = glms_vec3_crossn(toward_eye(view, ribs[i].position), path);
        ribs[i].side = glms_vec3_normalize(glms_vec3_add(before, after));
        before = after;
    }
}

static void add_quad(const PatchQueue *queue, SpritePatch patch, TrailRib front, TrailRib back)
{
    patch.params.x = front.radius;
    patch.params.y = back.radius;
    ScreenQuad quad = patches_quad(queue, &patch, front.position);
    quad.tint = front.color;
    quad.shade = back.color;
    const mat4s to_clip = patches_to_clip(queue, front.position);
    for (int i = 0; i < 4; i++) {
        const TrailRib rib = i & 2 ? back : front;
        const vec3s corner = vec3_along(rib.position, rib.side, i & 1 ? rib.radius : -rib.radius);
        quad.corners[i] = glms_mat4_mulv(to_clip, glms_vec4(corner, 1));
    }
    APPEND(queue->painter->queue, quad);
}

static void add_trail(const PatchQueue *queue, const TrailPath *path, float rewind,
                      unsigned program)
{
    TrailRib ribs[MAX_TRAIL_POINTS];
    const int count = find_ribs(path, rewind, ribs);
    if (!count) {
        return;
    }
    turn_ribs(ribs, count, &queue->view);
    SpritePatch patch = {.layer = path->look.layer,
                         .depth = -FLT_MAX,
                         .unlit = path->look.glows,
                         .blend = path->look.blend,
                         .program = program,
                         .params.w = path->look.softness};
    for (int i = count - 1; i > 0; i--) {
        add_quad(queue, patch, ribs[i - 1], ribs[i]);
    }
    TrailRib tip = ribs[0];
    const vec3s ahead = glms_vec3_cross(tip.side, toward_eye(&queue->view, tip.position));
    tip.position = vec3_along(tip.position, ahead, tip.radius);
    patch.params.z = tip.radius;
    add_quad(queue, patch, tip, ribs[0]);
}

void sys_draw_trails(const Game *game, Frame *frame)
{
    TrailShader *shader = &game->resources->trail_shader;
    if (!shader->loaded) {
        *shader = (TrailShader){true, shader_load("trail", NULL, "")};
    }
    const Trails *trails = &game->world.trails;
    const float rewind = trails->moved_tick == game->world.ticks ? (1 - frame->blend) * TICK : 0;
    const PatchQueue queue =
        patches_begin(&game->resources->painter, camera_view_for(game, frame), frame);
    for (int i = 0; shader->program && frame_sees(frame, 0) && i < trails->count; i++) {
        add_trail(&queue, &trails->list[i], rewind, shader->program);
    }
}

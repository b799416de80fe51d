// Queues the particles for the painter, facing the camera. In a 3D scene it leaves out the cubes,
// which sys_render has drawn.
#include "core.h"

// Turns and scales a patch that is one unit wide, in the plane of the view.
static mat4s facing_matrix(const Particle *particle, const View *view)
{
    const vec2s motion = {glms_vec3_dot(particle->velocity, view->right),
                          glms_vec3_dot(particle->velocity, view->up)};
    const float length = particle->stretch > 0 ? particle->stretch * glms_vec2_norm(motion) : 0;
    const float angle = length > 0 ? atan2f(motion.y, motion.x) : glm_rad(particle->degrees);
    const float sine = sinf(angle);
    const float cosine = cosf(angle);
    const vec3s x = vec3_along(glms_vec3_scale(view->right, cosine), view->up, sine);
    const vec3s y = vec3_along(glms_vec3_scale(view->up, cosine), view->right, -sine);
    // It is brought forward, so that the ground that it starts on doesn't cut it in half. With
    // perspective it moves toward the eye and shrinks, so that it keeps its place in the picture.
    vec3s middle = vec3_along(particle->position, view->back, particle->size / 2);
    float scale = 1;
    if (view->perspective) {
        const float distance = view_distance(view, particle->position);
        scale = distance > particle->size ? 1 - particle->size / 2 / distance : 0.5f;
        middle = glms_vec3_lerp(view->center, particle->position, scale);
    }
    return (mat4s){.col = {glms_vec4(glms_vec3_scale(x, scale * (particle->size + length)), 0),
                           glms_vec4(glms_vec3_scale(y, scale * particle->size), 0),
                           glms_vec4(view->back, 0), glms_vec4(middle, 1)}};
}

void sys_draw_particles(const Game *game, Frame *frame)
{
    const World *world = &game->world;
    if (!frame_sees(frame, 0)) {
        return;
    }
    const View view = camera_view_for(game, frame);
    const PatchQueue queue = patches_begin(&game->resources->painter, view, frame);
    const bool has_cubes = frame->scene && !queue.is_2d;
    for (int i = 0; i < world->particles.count; i++) {
        if (has_cubes && particle_is_cube(&world->particles.list[i])) {
            continue;
        }
        const Particle particle = particle_shown(world, i, frame->blend);
        SpritePatch patch = {.corner = {-0.5f, 0.5f}, .across = {1, 0}, .down = {0, -1}};
        if (particle.image) {
            particle_image(game, &particle, &patch);
        }
        patch.tint = particle.color;
        patch.blend = particle.blend;
        patch.unlit = particle.glows;
        patch.layer = particle.layer;
        // Those with one blend and one image stay together, so that they take one draw call.
        patch.depth = (float)particle.blend * UINT16_MAX + (float)particle.image;
        const mat4s matrix = facing_matrix(&particle, &view);
        patches_add(&queue, &matrix, &patch);
    }
}

// Queues the particles for the painter, as squares. In a 3D scene it does nothing, since sys_render
// has drawn them as cubes.
#include "core.h"

#include "sprite/patch.h"

void sys_draw_particles(const Game *game, Frame *frame)
{
    const View view = camera_view_for(game, frame);
    if (frame->scene && !view_is_2d(&view)) {
        return;
    }
    const PatchQueue queue = patches_begin(&game->resources->painter, view, frame);
    mat4s matrix = {.col = {glms_vec4(view.right, 0), glms_vec4(view.up, 0)}};
    for (int i = 0; i < game->world.particles.count; i++) {
        const Particle particle = particle_shown(&game->world, i, frame->blend);
        const float size = particle.size;
        matrix.col[3] = glms_vec4(vec3_along(particle.position, view.back, size / 2), 1);
        patches_add(&queue, &matrix,
                    (SpritePatch){.corner = {-size / 2, size / 2},
                                  {size, 0},
                                  {0, -size},
                                  .tint = particle.color,
                                  .layer = PARTICLES_LAYER});
    }
}

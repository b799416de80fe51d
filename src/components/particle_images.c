// Lets particles show images. It is a part of its own, so that a game with only squares or cubes
// needs no image code.
#include "core.h"

// A particle whose `image` is left out has the first row, so a file there would never show.
#define PATH_OF(path, ...) path
#define BYTES_IF_FIRST(id, ...) ((id) == 0) * sizeof PATH_OF(__VA_ARGS__, 0) +
_Static_assert(IMAGES(BYTES_IF_FIRST) 0 == sizeof "",
               "begin IMAGES with a row IMAGE_NONE whose path is empty, for plain particles");

void particle_image(const Game *game, const Particle *particle, SpritePatch *patch)
{
    const ImageId image = (ImageId)particle->image;
    int cell = particle->cell;
    if (particle->clip[0]) {
        const float life = fminf(particle->age / particle->lifespan, 0.999f); // At 1 it would loop.
        const float seconds = life * image_clip_seconds(game, image, particle->clip);
        cell = image_cell_at(game, image, particle->clip, seconds);
    }
    const SpriteFrame shown = image_frame(game, image, cell);
    const float scale = 1 / (float)MAX(shown.box.full_width, 1);
    *patch = sheet_patch(shown, VEC2(0));
    patch->origin = glms_vec2_scale(patch->origin, scale);
    patch->corner = glms_vec2_scale(patch->corner, scale);
    patch->across = glms_vec2_scale(patch->across, scale);
    patch->down = glms_vec2_scale(patch->down, scale);
}

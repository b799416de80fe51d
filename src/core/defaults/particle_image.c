// Used if a game with com_emit_particles has no particle_images, so that it links no image code.
#include "core.h"

void particle_image(const Game *game, const Particle *particle, SpritePatch *patch)
{
    (void)game, (void)particle, (void)patch;
    log_warning_once("a particle has an image, but shows a square: run ./jam take particle_images");
}

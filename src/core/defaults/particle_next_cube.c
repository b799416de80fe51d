// Used if a game with com_render has no com_emit_particles.
#include "core.h"

// NOLINTNEXTLINE(readability-non-const-parameter): the real one writes to it.
bool particle_next_cube(const World *world, float blend, int *cursor, ParticleCube *cube)
{
    (void)world, (void)blend, (void)cursor, (void)cube;
    return false;
}

// Used if a game with com_render has no com_pose: every model is at rest.
#include "core.h"

// NOLINTNEXTLINE(readability-non-const-parameter): com_pose writes the variant.
void render_pose(const Game *game, Entity e, float blend, MeshLook *look, uint32_t *variant)
{
    (void)game, (void)e, (void)blend, (void)look, (void)variant;
}

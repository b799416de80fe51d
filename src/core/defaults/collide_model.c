// Used if a game with com_collide has no collide_models.
#include "core.h"

const ModelShape *collide_model(const Game *game, Entity e)
{
    (void)game, (void)e;
    log_warning_once(
        "COLLIDE_HULL and COLLIDE_MESH are boxes until you run: ./jam take collide_models");
    return NULL;
}

#include "core.h"

#include "gfx/user_shader.h"

static const Fields transition_fields = FIELDS(TRANSITION_FIELDS);

// Returns false if another transition is covering the scene.
static bool set_transition(Game *game, const Transition *written, const char *text)
{
    if (game->world.departure.under_way) {
        return false;
    }
    game->curtain.transition = *written;
    initializer_fill_defaults(transition_fields, &game->curtain.transition, written, text);
    return true;
}

// If the last one is still uncovering, this covers again from where that has got to.
void scene_transition_written(Game *game, const Transition *written, const char *text)
{
    set_transition(game, written, text);
    game->world.departure.under_way = true;
}

void scene_reveal_written(Game *game, const Transition *written, const char *text)
{
    if (set_transition(game, written, text)) {
        game->curtain.cover = game->curtain.last_cover = 1;
    }
}

void curtain_art_free(CurtainArt *art)
{
    user_shaders_free(art->programs, TRANSITION_COUNT);
    surface_free(&art->copy);
}

// Lets the player steer the hero, and makes it faint if it falls off the map.
#include "core.h"

void sys_hero(Game *game)
{
    World *world = &game->world;
    const Input none = {0};
    const bool in_play = game->scene != SCENE_TITLE && !game->state.finished;
    const Entity map = entity_with(world, HAS_TILEMAP);
    EACH (world, e, HAS_HERO | HAS_CHARACTER) {
        hero_steer(&world->hero[e], &world->character[e], in_play ? &game->input : &none);
        const Box bounds = tilemap_bounds(game, map);
        if (map && position_of(world, e).y < bounds.center.y - bounds.half.y) {
            world->health[e].hp = 0;
        }
    }
}

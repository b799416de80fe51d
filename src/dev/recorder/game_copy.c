#include "game_copy.h"

#include "base/memory.h"

#include <string.h>

// The Game is these arrays, and then all from `updates` to `resources`.
#define ARRAY(name) {offsetof(Game, world.name), SIZE_OF(Game, world.name[0])},
#define COMPONENT_ARRAY(Type, name, NAME) ARRAY(name)
static const struct {
    size_t offset, step;
} arrays[] = {
    // clang-format off
    ARRAY(blueprint)
    ARRAY(signature) ARRAY(generation) ARRAY(node) COMPONENTS(COMPONENT_ARRAY)
    ARRAY(placed) ARRAY(matrix) ARRAY(last_matrix) ARRAY(moved_tick) ARRAY(snap_tick)
    // clang-format on
};
#define REST_OFFSET offsetof(Game, world.updates)
#define REST_SIZE (offsetof(Game, resources) - REST_OFFSET)

GameCopy game_copy_take(const Game *game)
{
    GameCopy copy = {game->ticks, game->world.last + 1, .size = REST_SIZE};
    for (int i = 0; i < COUNT(arrays); i++) {
        copy.size += copy.slots * arrays[i].step;
    }
    char *at = copy.bytes = memory_new(copy.size);
    for (int i = 0; i < COUNT(arrays); i++) {
        memcpy(at, (const char *)game + arrays[i].offset, copy.slots * arrays[i].step);
        at += copy.slots * arrays[i].step;
    }
    memcpy(at, (const char *)game + REST_OFFSET, REST_SIZE);
    return copy;
}

void game_copy_restore(const GameCopy *copy, Game *game)
{
    world_clear(&game->world);
    const char *at = copy->bytes;
    for (int i = 0; i < COUNT(arrays); i++) {
        memcpy((char *)game + arrays[i].offset, at, copy->slots * arrays[i].step);
        at += copy->slots * arrays[i].step;
    }
    memcpy((char *)game + REST_OFFSET, at, REST_SIZE);
}

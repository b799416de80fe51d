// Sets the stage for a test of the quest, and writes files for it to load.
#pragma once

#include "play.h"

static Entity hero;

static inline void visit(const char *level)
{
    idle(TICK);
    assert_true(game_go_to_level(game, level, ""));
    idle(TICK);
    hero = entity_with(world, HAS_HERO);
}

static inline void begin_in(const char *level)
{
    begin(1, SCENE_PLAY);
    visit(level);
}

// `name` is such as "chains/trial.json".
static inline void write_asset(const char *name, const char *text)
{
    Error error;
    char folder[32];
    snprintf(folder, sizeof folder, "%.*s", (int)strcspn(name, "/"), name);
    assert_true(file_make_folder(scratch_path(folder), &error));
    assert_true(file_write(scratch_path(name), text, strlen(text), &error));
    assets_add_folder(scratch_path(""));
}

static inline int carried(const char *item)
{
    return inventory_count(world, hero, item);
}

static inline void give(const char *item, int count)
{
    assert_int_equal(inventory_add(world, hero, item_named(game, item), count), count);
}

// One that stands still, this far north of the hero.
static inline Entity add_dummy(const char *class_name, float distance)
{
    const Entity e = class_spawn(game, class_name,
                                 glms_vec3_add(position_of(world, hero), VEC3(0, 0, -distance)));
    world->signature[e] &= ~HAS_BRAIN;
    idle(TICK);
    return e;
}

// The RPG's rows of CHECKS. Play reads a file only when it is first needed, and meets a mistake
// only when the hero does. These follow every link in a file now, and warn. `where` starts each
// warning.
#include "scenes/scenes.h"

#include "data/json.h"
#include "yarn/words.h"

#define ELBOW_ROOM 0.4f // About half the hero's width.

static void check_class(Game *game, const char *name, const char *where)
{
    Prefab prefab;
    Error error;
    if (!name[0]) {
        return;
    }
    if (class_prepare(game, &(PrefabPlacement){.class_name = name, .where = where}, 1, &prefab,
                      &error)) {
        prefab_free(&prefab);
    } else {
        log_warning_once("%s: %s", where, error.text);
    }
}

static void check_node(Game *game, const char *title, const char *where)
{
    const YarnScript *script = dialogue_script(game);
    if (!yarn_find_node(script, title)) {
        log_warning_once("%s.node: there is no dialogue node \"%s\"%s", where, title,
                         yarn_hint(script, title).text);
    }
}

static void check_effects(Game *game, EffectList list, const char *where)
{
    for (int i = 0; i < list.count; i++) {
        const Effect *effect = &list.effects[i];
        const Where at = where_is("%s[%d]", where, i);
        if (effect->kind == EFFECT_RUN) {
            chain_named_at(game, effect->name, where_is("%s.chain", at.text).text);
        } else if (effect->kind == EFFECT_SPAWN) {
            check_class(game, effect->name, where_is("%s.class", at.text).text);
        } else if (effect->kind == EFFECT_LEVEL) {
            level_can_enter(game, effect->name, effect->text, at.text);
        } else if (effect->kind == EFFECT_TALK) {
            check_node(game, effect->name, at.text);
        }
        if (effect->otherwise) {
            check_effects(game, *effect->otherwise, where_is("%s.else", at.text).text);
        }
    }
}

// Checks every chain that has been read, and those that they lead to.
static void check_chains(Game *game)
{
    const Rulebook *rulebook = &game->resources->rulebook;
    for (int i = 0; i < rulebook->chains_count; i++) { // The list grows meanwhile.
        const EffectList list = rulebook->chains[i];
        check_effects(game, list, where_is("chains/%s.json: effects", list.name.text).text);
    }
}

static void check_entity(Game *game, Entity e, const char *where)
{
    const World *world = &game->world;
#define NAMED(component, field) \
    world->component[e].field, where_is("%s" #component "." #field, where).text
    chain_named_at(game, NAMED(rules, on_use));
    chain_named_at(game, NAMED(rules, on_touch));
    chain_named_at(game, NAMED(rules, on_death));
    chain_named_at(game, NAMED(brain, act));
    chain_named_at(game, NAMED(ware, chain));
    chain_named_at(game, NAMED(hero, ability));
    chain_named_at(game, NAMED(hero, level_up));
    check_class(game, NAMED(once, leaves));
    check_class(game, NAMED(hero, slash));
    billboards_check_entity(game, e, where);
    for (int i = 0; i < MAX_STACKS; i++) {
        const char *item = world->inventory[e].stacks[i].item;
        if (item[0]) {
            item_named_at(game, item, where_is("%sinventory.stacks[%d].item", where, i).text);
        }
    }
    // A class may leave a door's level for an object to give.
    const Door *door = &world->door[e];
    if (has(world, e, HAS_DOOR) && (door->level[0] || world->level.name[0])) {
        level_can_enter(game, door->level, door->entrance, where_is("%sdoor", where).text);
    }
}

static void check_tree(Game *game, Entity root, const char *where)
{
    const World *world = &game->world;
    check_entity(game, root, where);
    int index = 0;
    for (Entity child = world->node[root].first_child; child; child = world->node[child].next) {
        check_tree(game, child, where_is("%schildren[%d].", where, index++).text);
    }
}

static void check_entrance(const Game *game, const LevelObject *enter, const char *where)
{
    const LevelData *level = level_data(game);
    const LevelObject *first = level_find_entrance(level, enter->entrance);
    if (first != enter) {
        log_warning("%s: it is never used, since objects[%d] has the id \"%s\" too", where,
                    (int)(first - level->objects), enter->entrance);
    }
    const Box hero = {vec3_along(enter->location, VEC3(0, 1, 0), ELBOW_ROOM),
                      {ELBOW_ROOM, ELBOW_ROOM, ELBOW_ROOM}};
    for (int i = 0; i < level->objects_count; i++) {
        const Entity e = level->objects[i].entity;
        if (has(&game->world, e, HAS_DOOR) && box_overlaps(hero, collide_box(&game->world, e))) {
            log_warning("%s: the hero would arrive in the door objects[%d], and leave at once",
                        where, i);
        }
    }
}

static void check_objects(Game *game)
{
    const World *world = &game->world;
    const LevelData *level = level_data(game);
    if (!level_find_entrance(level, "")) {
        log_warning("%s: objects: none has the type \"enter\", for the hero to arrive at",
                    level->path);
    }
    for (int i = 0; i < level->objects_count; i++) {
        const LevelObject *object = &level->objects[i];
        const Entity e = object->entity;
        const Where where = where_is("%s: objects[%d]", level->path, i);
        if (object->entrance[0]) {
            check_entrance(game, object, where.text);
        }
        if (object->entrance[0] || has(world, e, HAS_DOOR) ||
            world->collide[e].blocked_by & LAYER_LEVEL) {
            level_check_footing(level, object->location, where_is("%s.location", where.text).text);
        }
        if (e) {
            check_tree(game, e, where_is("%s.", where.text).text);
        }
    }
}

static void add_camera(World *world)
{
    world->sky = (Sky){{-1, 3, 2}, 0xc0b8a8, 0xb0b8c8, 0x908880, 0x48405c};
    const Builder camera = spawn(world);
    ADD(camera, Transform, {0, 1.5f, 0}, rotation_degrees(-20, 0, 0));
    ADD(camera, Camera, .height = 5);
}

bool check_entity_file(Game *game, const char *path, Error *error)
{
    const Entity root = class_check(game, path, error);
    if (!root) {
        return false;
    }
    check_tree(game, root, where_is("%s: ", path).text);
    check_chains(game);
    add_camera(&game->world);
    return true;
}

bool check_level_file(Game *game, const char *path, Error *error)
{
    if (!level_check(game, path, error)) {
        return false;
    }
    level_sky(game); // These four are read for their warnings.
    level_text(game, "title", "");
    level_text(game, "tagline", "");
    level_text(game, "epilogue", "");
    check_objects(game);
    check_chains(game);
    return true;
}

bool check_chain_file(Game *game, const char *path, Error *error)
{
    EffectList list;
    if (!chain_read(game, path, &list, error)) {
        return false;
    }
    check_effects(game, list, where_is("%s: effects", path).text);
    check_chains(game); // Before the cost reads them, since that can't say what named them.
    add_camera(&game->world);
    return chain_file_check(game, path, error);
}

bool check_item_file(Game *game, const char *path, Error *error)
{
    Item item;
    if (!item_read(path, &item, error)) {
        return false;
    }
    chain_named_at(game, item.use, where_is("%s: item.use", path).text);
    check_chains(game);
    add_camera(&game->world);
    return item_file_check(game, path, error);
}

bool check_dialogue_file(Game *game, const char *path, Error *error)
{
    YarnScript script = {0};
    const bool ok = yarn_check(game, path, &script, error);
    for (int i = 0; ok && i < script.steps_count; i++) {
        const YarnStep *step = &script.steps[i];
        YarnValue words[MAX_YARN_ARGUMENTS];
        Error ignored;
        if (step->kind == YARN_COMMAND && names_match(step->name, "run") &&
            !strchr(step->text, '{') &&
            yarn_read_arguments(&(YarnContext){0}, step->text, words, &ignored)) {
            chain_named_at(game, words[0].text, where_is("%s:%d", step->file, step->line).text);
        }
    }
    yarn_script_free(&script);
    check_chains(game);
    return ok;
}

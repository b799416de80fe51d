#include "check_kinds.h"
#include "level_cache.h"

#include "base/asset_hint.h"
#include "base/assets.h"
#include "base/memory.h"
#include "data/document.h"

#include <float.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CHECKED_LEVEL "(checked)" // The name of the level that --check reads.

// Finds a level in the cache, or adds an empty one.
static CachedLevel *cached_level(Levels *levels, const char *name)
{
    for (int i = 0; i < levels->list_count; i++) {
        if (strcmp(levels->list[i]->name, name) == 0) {
            return levels->list[i];
        }
    }
    CachedLevel *level = memory_new(sizeof(CachedLevel));
    snprintf(level->name, sizeof level->name, "%s", name);
    return APPEND(levels->list, level); // NOLINT(bugprone-sizeof-expression): it holds pointers.
}

static bool read_asset(CachedLevel *level, Error *error)
{
    level->was_read = true;
    level->steps = 0;
    memset(level->floors, 0, sizeof level->floors);
    const Where path = where_is("levels/%s.json", level->name);
    return level_read(path.text, asset_read_or_hint, &level->data, error) ||
           asset_report(path.text, error);
}

// After a save is loaded, the world may name a level that hasn't been read yet. After a load
// or a rewind, it may have other edits.
CachedLevel *level_cached(const Game *game)
{
    const World *world = &game->world;
    const char *name = level_entity(world) ? world->level.name : "";
    CachedLevel *level = cached_level(&game->resources->levels, name);
    Error error;
    if (!level->was_read && !level->data.path[0] && name[0] && !read_asset(level, &error)) {
        log_warning_once("%s", error.text);
    }
    const Level *pool = &world->level;
    if (level->data.path[0] &&
        (level->steps != game->resources->steps || level->changes != pool->changes)) {
        level->steps = game->resources->steps;
        level->changes = pool->changes;
        const int count = clamp_int(pool->edits_count, 0, MAX_LEVEL_EDITS);
        if (level_match_edits(&level->data, pool->edits, count)) {
            memset(level->floors, 0, sizeof level->floors);
        }
    }
    return level;
}

const LevelData *level_data(const Game *game)
{
    return &level_cached(game)->data;
}

void levels_free(Levels *levels)
{
    for (int i = 0; i < levels->list_count; i++) {
        level_free(&levels->list[i]->data);
        free(levels->list[i]);
    }
    free(levels->list);
    level_art_free(&levels->art);
}

// An object with only a name is a marker, for others to refer to.
static bool has_entity(const LevelObject *object)
{
    return object->class_name[0] || object->name[0];
}

// Does every step of a spawn that can fail. `room` is how many entities the world has room for.
static const LevelData *prepare_level(Game *game, const char *name, int room, Prefab *prefab,
                                      Error *error)
{
    if (!name[0] || strlen(name) >= SIZE_OF(Level, name)) {
        fail(error, "\"%s\": a level's name needs 1 to %d bytes", name,
             (int)SIZE_OF(Level, name) - 1);
        return NULL;
    }
    CachedLevel *level = cached_level(&game->resources->levels, name);
    const LevelData *data = &level->data;
    if (!data->path[0] && !read_asset(level, error)) { // A faulty file may have been fixed.
        return NULL;
    }
    PrefabPlacement *placements = memory_new((size_t)data->objects_count * sizeof(PrefabPlacement));
    Where *wheres = memory_new((size_t)data->objects_count * sizeof(Where));
    int count = 0;
    for (int i = 0; i < data->objects_count; i++) {
        const LevelObject *object = &data->objects[i];
        const bool has_class = object->class_name[0] != '\0';
        wheres[i] = where_is("%s: objects[%d]", data->path, i);
        if (has_entity(object)) {
            placements[count++] = (PrefabPlacement){
                object->name[0] ? object->name : NULL, has_class ? object->class_name : NULL,
                object->location, has_class ? object->properties : NULL, wheres[i].text};
        }
    }
    bool ok = class_prepare(game, placements, count, prefab, error);
    free(placements);
    free(wheres);
    if (ok && prefab->nodes_count >= room) {
        ok = fail(error, "%s: it needs %d entities, and MAX_ENTITIES leaves room for %d",
                  data->path, prefab->nodes_count + 1, room);
        prefab_free(prefab);
    }
    return ok || asset_report(data->path, error) ? data : NULL;
}

bool level_can_spawn(Game *game, const char *name, Error *error)
{
    Prefab prefab;
    const bool ok = prepare_level(game, name, MAX_ENTITIES, &prefab, error) != NULL;
    if (ok) {
        prefab_free(&prefab);
    }
    return ok;
}

bool level_can_resume(Game *loaded, Error *error)
{
    Error cause;
    return !level_entity(&loaded->world) ||
           level_can_spawn(loaded, loaded->world.level.name, &cause) ||
           fail(error, "needs its level: %s", cause.text);
}

bool level_can_enter(Game *game, const char *name, const char *entrance, const char *where)
{
    Error error = {"it names no level"};
    if (!name[0] || !level_can_spawn(game, name, &error)) {
        log_warning_once("%s: %s", where, error.text);
        return false;
    }
    const LevelData *data = &cached_level(&game->resources->levels, name)->data;
    if (!level_find_entrance(data, entrance)) {
        log_warning_once("%s: %s has no \"enter\" with the id \"%s\"; it has %s", where, data->path,
                         entrance[0] ? entrance : "0", level_list_entrances(data).text);
    }
    return true;
}

// The components that "visible": false switches off. They go by name, as in an entity file.
static uint32_t visible_components(void)
{
    static const char *const names[] = {"render", "sprite", "light", "emit_particles"};
    uint32_t mask = 0;
    for (int i = 0; i < COUNT(names); i++) {
        const int component = names_find((Names){component_names, COMPONENT_COUNT}, names[i]);
        mask |= component < 0 ? 0 : 1U << component;
    }
    return mask;
}

static void finish_object(World *world, Entity root, LevelObject *object)
{
    object->entity = root;
    const Collide *collide = &world->collide[root];
    if (collide->blocked_by & LAYER_LEVEL && !collide->standing) { // Lift it out of the floor.
        transform_set_position(
            world, root,
            vec3_along(world->transform[root].position, VEC3(0, 0.5f, 0), collide->size.y));
    }
    const uint32_t off = object->visible ? 0 : visible_components();
    EACH_IN_TREE (world, e, root) {
        world->signature[e] &= ~off;
    }
}

bool level_spawn(Game *game, const char *name, Error *error)
{
    World *world = &game->world;
    Prefab prefab;
    const LevelData *data = prepare_level(game, name, MAX_ENTITIES - world->count, &prefab, error);
    if (!data) {
        return false;
    }
    const Builder cells = spawn_at(world, data->bounds.center);
    const Ref entity = ref_to(world, built(cells));
    entity_destroy(world, level_entity(world));
    char copy[SIZE_OF(Level, name)] = ""; // `name` may be the pool's own.
    snprintf(copy, sizeof copy, "%s", name);
    memcpy(world->level.name, copy, sizeof copy);
    world->level.entity = entity;
    level_restore(game);

    prefab_spawn(world, &prefab, VEC3(0));
    for (int i = 0, root = 0; i < data->objects_count; i++) {
        if (has_entity(&data->objects[i])) {
            finish_object(world, prefab.nodes[root].entity, &data->objects[i]);
            root = prefab.nodes[root].end;
        }
    }
    prefab_free(&prefab);
    transform_update(world);
    return true;
}

// `value` is NULL for a property that the level leaves out, which isn't an error.
static void warn_of_type(const Game *game, const cJSON *value, const char *wanted)
{
    if (value) {
        log_warning_once("%s: properties.%s: %s", level_data(game)->path, value->string,
                         json_expectation(value, wanted).text);
    }
}

float level_number(const Game *game, const char *key, float fallback)
{
    const cJSON *value = level_property(level_data(game)->properties, key);
    if (cJSON_IsNumber(value)) {
        return (float)fmax(-FLT_MAX, fmin(value->valuedouble, FLT_MAX));
    }
    warn_of_type(game, cJSON_IsBool(value) ? NULL : value, "a number");
    return cJSON_IsBool(value) ? (float)cJSON_IsTrue(value) : fallback;
}

const char *level_text(const Game *game, const char *key, const char *fallback)
{
    const cJSON *value = level_property(level_data(game)->properties, key);
    warn_of_type(game, cJSON_IsString(value) ? NULL : value, "text");
    return cJSON_IsString(value) ? value->valuestring : fallback;
}

Color level_color(const Game *game, const char *key, Color fallback)
{
    static const Field field = FIELD_COLOR(LevelObject, color);
    const cJSON *value = level_property(level_data(game)->properties, key);
    Color color = 0;
    Error error;
    const JsonNode *node = JSON_ROOT(value, key, &error, .respell = spelling_plain);
    json_field(node, &field, &color);
    warn_of_type(game, json_ok(node) ? NULL : value, "a colour such as \"#ff8800\"");
    return json_ok(node) ? color : fallback;
}

bool level_entrance(const Game *game, const char *id, vec3s *location)
{
    const LevelObject *entrance = level_find_entrance(level_data(game), id);
    if (entrance) {
        *location = entrance->location;
    }
    return entrance != NULL;
}

const CheckKind level_file_kind = {"a level", .keys = {"layers", "tilesets", "objects"}, "level",
                                   "levels"};

bool level_check(Game *game, const char *path, Error *error)
{
    World *world = &game->world;
    LevelData *data = &cached_level(&game->resources->levels, CHECKED_LEVEL)->data;
    level_free(data);
    world_clear(world);
    if (!level_read(path, file_read, data, error) || !level_spawn(game, CHECKED_LEVEL, error)) {
        return false;
    }
    free(level_sheet(data).pixels); // For its warnings.
    printf("{\"format\": \"level\", \"cells\": %d, \"objects\": %d, \"triangles\": %d}\n",
           data->cells_count, data->objects_count, 2 * data->faces);

    EACH (world, e, HAS_CAMERA) {
        world->signature[e] &= ~HAS_CAMERA;
    }
    // A perspective camera, since only its shadows can be made to cover the whole level.
    const float radius = fmaxf(glms_vec3_norm(data->bounds.half), 1);
    const versors rotation = rotation_degrees(-45, 25, 0);
    const vec3s back = glms_quat_rotatev(rotation, VEC3(0, 0, 3 * radius));
    const Builder camera = spawn(world);
    ADD(camera, Transform, glms_vec3_add(data->bounds.center, back), rotation);
    ADD(camera, Camera, .fov = 40, .depth = 5 * radius);
    world->sky =
        (Sky){{-1, 3, 2}, 0xe0d8c8, 0xb0b8c8, 0x908880, 0x30343c, .shadow_distance = 4 * radius};
    transform_update(world);
    return true;
}

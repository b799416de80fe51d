#include "core.h"
#include "tables.h"

#include "base/assets.h"
#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

static const Names layer_names = NAMES(LAYERS);

// In the map's own pixels.
typedef struct {
    vec2s low, high;
    uint32_t layer; // 0 for nothing solid.
} Solid;

typedef struct {
    Solid *list;
    int list_count, list_capacity;
} Solids;

static Blueprint blueprint_of(const TiledObject *object)
{
    const int row = names_find(blueprint_names, object->type);
    return row < 0 ? BLUEPRINT_NONE : (Blueprint)row;
}

static uint32_t layer_called(const char *name)
{
    const int row = name[0] ? names_find(layer_names, name) : -1;
    return row < 0 ? 0 : 1U << row;
}

static bool is_known_class(const char *name)
{
    return !name[0] || names_find(blueprint_names, name) >= 0 || layer_called(name);
}

static void check_solid_class(const char *path, const char *owner, const char *name)
{
    if (is_known_class(name)) {
        return;
    }
    const Hint hint = names_hint(name, names_nearest(layer_names, name).text);
    if (hint.text[0]) {
        log_warning_once("%s: %s's class \"%s\" isn't in LAYERS, so it isn't solid%s", path, owner,
                         name, hint.text);
    }
}

static void check_object_class(const char *path, const char *name)
{
    if (!is_known_class(name)) {
        Name nearest = names_nearest(blueprint_names, name);
        names_keep_nearer(&nearest, name, names_nearest(layer_names, name).text);
        log_warning_once("%s: an object's class \"%s\" is in neither BLUEPRINTS nor LAYERS%s", path,
                         name, names_hint(name, nearest.text).text);
    }
}

// Warns of each object whose class names no blueprint and no layer. The class of a tile or of a
// map's layer may be for the game's own code, so it warns only if it is nearly a layer's name.
static void check_classes(const char *path, const TiledMap *map)
{
    for (int i = 0; i < map->objects_count; i++) {
        check_object_class(path, map->objects[i].type);
    }
    for (int i = 0; i < map->tiles_count; i++) {
        check_solid_class(path, "a tile", map->tiles[i].type);
    }
    for (int i = 0; i < map->layers_count; i++) {
        check_solid_class(path, "a layer", map->layers[i].type);
    }
}

MapArt *maps_get(const Game *game, MapId map)
{
#define AS_PATH(id, path) [id] = (path),
    static const char *const paths[] = {MAPS(AS_PATH)};
    Maps *maps = &game->resources->maps;
    MapArt *art = &maps->art[map];
    if (!maps->loaded[map]) {
        maps->loaded[map] = true;
        Error error;
        if (!map_art_load(paths[map], asset_read, art, &error)) {
            asset_warn(paths[map], &error);
        }
        check_classes(paths[map], &art->map);
        for (int i = 0; i < art->map.objects_count; i++) { // Blueprints draw themselves.
            art->map.objects[i].visible &= blueprint_of(&art->map.objects[i]) == BLUEPRINT_NONE;
        }
    }
    return art;
}

void maps_free(Maps *maps)
{
    for (int i = 0; i < MAP_COUNT; i++) {
        map_art_free(&maps->art[i]);
    }
}

vec3s tilemap_point(const World *world, Entity e, vec2s point)
{
    return glms_vec3_add(position_of(world, e), VEC3(point.x, -point.y, 0));
}

Box tilemap_bounds(const Game *game, Entity e)
{
    const TiledMap *map = &maps_get(game, game->world.tilemap[e].map)->map;
    const vec2s cell = {(float)map->tile_width, (float)map->tile_height};
    const vec2s half = {(float)map->width * cell.x / 2, (float)map->height * cell.y / 2};
    const vec2s middle = {(float)map->x * cell.x + half.x, (float)map->y * cell.y + half.y};
    return (Box){tilemap_point(&game->world, e, middle), {half.x, half.y, 0.5f}};
}

const TiledTile *tilemap_tile_at(const Game *game, Entity e, vec3s point)
{
    const TiledMap *map = &maps_get(game, game->world.tilemap[e].map)->map;
    const vec3s from_corner = glms_vec3_sub(point, position_of(&game->world, e));
    for (int i = map->layers_count - 1; i >= 0; i--) {
        const TiledLayer *layer = &map->layers[i];
        const float x = floorf((from_corner.x - layer->offset.x) / (float)map->tile_width);
        const float y = floorf((-from_corner.y - layer->offset.y) / (float)map->tile_height);
        if (glms_vec2_eq(layer->parallax, 1) && fabsf(x) + fabsf(y) < TILED_MAX_PIXELS) {
            const TiledCell cell = tiled_cell(layer, (int)x, (int)y);
            if (cell.tile) {
                return &map->tiles[cell.tile];
            }
        }
    }
    return NULL;
}

// The bounding box of an object's shape, after its rotation.
static Solid object_solid(const TiledObject *object, uint32_t layer)
{
    Solid solid = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}, layer};
    for (int i = 0; i < (object->points_count ? object->points_count : 4); i++) {
        const vec2s corner = {object->corner.x + (i & 1 ? object->size.x : 0),
                              object->corner.y + (i & 2 ? object->size.y : 0)};
        const vec2s point = glms_vec2_add(
            object->position, glms_vec2_rotate(object->points_count ? object->points[i] : corner,
                                               glm_rad(object->degrees)));
        solid.low = glms_vec2_minv(solid.low, point);
        solid.high = glms_vec2_maxv(solid.high, point);
    }
    return solid;
}

// From a point of a tile's image to the map.
static vec2s through_cell(vec2s point, const TiledTile *tile, TiledCell cell, TiledBox box)
{
    const vec2s share = {point.x / (float)tile->width, point.y / (float)tile->height};
    const vec2s at = cell.flip_diagonal ? VEC2(share.y, share.x) : share;
    return VEC2(box.corner.x + (cell.flip_x ? 1 - at.x : at.x) * box.size.x,
                box.corner.y + (cell.flip_y ? 1 - at.y : at.y) * box.size.y);
}

static bool join(Solid *first, Solid second, int axis)
{
    const bool fits = first->layer == second.layer &&
                      first->high.raw[axis] == second.low.raw[axis] &&
                      first->low.raw[!axis] == second.low.raw[!axis] &&
                      first->high.raw[!axis] == second.high.raw[!axis];
    first->high = fits ? second.high : first->high;
    return fits;
}

// Merges a box with the one before it in its row. The list stops growing once it has far more than
// the world could hold.
static void add_solid(Solids *solids, Solid solid)
{
    const int count = solids->list_count;
    if (solid.layer && solid.low.x < solid.high.x && solid.low.y < solid.high.y &&
        !(count && join(&solids->list[count - 1], solid, 0)) && count < 16 * MAX_ENTITIES) {
        APPEND(solids->list, solid);
    }
}

static void add_cell(Solids *solids, const TiledMap *map, const TiledLayer *layer, int x, int y)
{
    const TiledCell cell = tiled_cell(layer, x, y);
    if (!cell.tile) {
        return;
    }
    const TiledTile *tile = &map->tiles[cell.tile];
    const TiledBox box = tiled_cell_box(map, layer, x, y);
    const uint32_t own = layer_called(tile->type);
    const uint32_t on = own ? own : layer_called(layer->type);
    if (!tile->shapes_count) {
        add_solid(solids, (Solid){box.corner, glms_vec2_add(box.corner, box.size), on});
    }
    for (int i = 0; i < tile->shapes_count; i++) {
        const Solid shape = object_solid(&tile->shapes[i], on);
        const vec2s a = through_cell(shape.low, tile, cell, box);
        const vec2s b = through_cell(shape.high, tile, cell, box);
        add_solid(solids, (Solid){glms_vec2_minv(a, b), glms_vec2_maxv(a, b), on});
    }
}

static void add_colliders(Builder parent, const TiledMap *map)
{
    Solids solids = {0};
    for (int at = 0; at < map->layers_count; at++) {
        const TiledLayer *layer = &map->layers[at];
        for (int i = 0; layer->cells && i < layer->width * layer->height; i++) {
            add_cell(&solids, map, layer, layer->x + i % layer->width, layer->y + i / layer->width);
        }
    }
    for (int i = 0; i < map->objects_count; i++) {
        const TiledObject *object = &map->objects[i];
        add_solid(&solids,
                  object_solid(object, blueprint_of(object) ? 0 : layer_called(object->type)));
    }
    for (int i = 0; i < solids.list_count && built(parent); i++) {
        Solid solid = solids.list[i];
        for (int below = i + 1; solid.layer && below < solids.list_count; below++) {
            solids.list[below].layer *= !join(&solid, solids.list[below], 1);
        }
        const vec2s size = glms_vec2_sub(solid.high, solid.low);
        if (solid.layer) {
            const Builder box = spawn_child(parent);
            ADD(box, Transform, {solid.low.x + size.x / 2, -solid.low.y - size.y / 2});
            ADD(box, Collide, .size = {size.x, size.y}, .layer = solid.layer);
        }
    }
    free(solids.list);
}

Entity tilemap_spawn(Game *game, MapId map, vec3s position, TilemapSetup *setup)
{
    World *world = &game->world;
    const TiledMap *data = &maps_get(game, map)->map;
    if (!data->layers_count) {
        return 0;
    }
    const Builder root = spawn_at(world, position);
    ADD(root, Tilemap, map);
    add_colliders(root, data);
    transform_update(world);
    for (int i = 0; i < data->objects_count && built(root); i++) {
        const TiledObject *object = &data->objects[i];
        const vec3s at = tilemap_point(world, built(root), object->center);
        const Blueprint blueprint = blueprint_of(object);
        const Entity e = blueprint ? spawn_blueprint(world, blueprint, at) : 0;
        if (e && setup) {
            setup(builder_for(world, e), object);
        }
    }
    transform_update(world);
    return built(root);
}

static bool is_xml(Bytes text)
{
    return text.data[strspn((const char *)text.data, " \t\r\n")] == '<';
}

// A lone tileset or template matches too, so that tiled_load() can say what it is.
const CheckKind tiled_file_kind = {
    "a Tiled map", is_xml, {"tilewidth", "tileheight", "tilesets", "object"}};

// The map takes the place of the first row of MAPS, and is shown without parallax.
// Warns of each property that names a file which can't be read.
static void check_named_files(TiledProperties properties)
{
    for (int i = 0; i < properties.count; i++) {
        Bytes bytes = {0};
        Error error;
        if (properties.list[i].is_file && !file_read(properties.list[i].text, &bytes, &error)) {
            log_warning_once("%s", error.text);
        }
        free(bytes.data);
    }
}

bool tiled_file_check(Game *game, const char *path, Error *error)
{
    Maps *maps = &game->resources->maps;
    maps->loaded[0] = true;
    if (!map_art_load(path, file_read, &maps->art[0], error)) {
        return false;
    }
    TiledMap *map = &maps->art[0].map;
    check_classes(path, map);
    tiled_print_summary(map);
    check_named_files(map->properties);
    for (int i = 0; i < map->objects_count; i++) {
        check_named_files(map->objects[i].properties);
    }
    for (int i = 0; i < map->tiles_count; i++) {
        check_named_files(map->tiles[i].properties);
    }
    for (int i = 0; i < map->layers_count; i++) {
        check_named_files(map->layers[i].properties);
        map->layers[i].parallax = VEC2(1, 1);
    }
    ADD(spawn(&game->world), Tilemap, 0);
    const vec2s cell = {(float)map->tile_width, (float)map->tile_height};
    const Rect area = {(float)map->x * cell.x, (float)map->y * cell.y, (float)map->width * cell.x,
                       (float)map->height * cell.y};
    camera_show_area(game, area, 0);
    return true;
}

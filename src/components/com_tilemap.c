#include "check_kinds.h"
#include "core.h"

#include "check_camera.h"
#include "tables.h"

#include "base/assets.h"

#include <stdlib.h>
#include <string.h>

#define AS_MAP_SOURCE(id, ...) [id] = {__VA_ARGS__},
static const MapSource map_sources[] = {MAPS(AS_MAP_SOURCE)};
static const Names layer_names = NAMES(LAYERS);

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

// An object whose class names both a blueprint and a layer is only spawned.
static uint32_t layer_of_object(const char *name)
{
    return names_find(blueprint_names, name) > 0 ? 0 : layer_called(name);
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

static bool load(Maps *maps, MapId map, const MapSource *source, FileReader *read, Error *error)
{
    maps->loaded[map] = true;
    const bool ok = map_art_load(source, read, &maps->art[map], error);
    check_classes(source->path, &maps->art[map].map);
    solids_build(&maps->solids[map], &maps->art[map].map, layer_called, layer_of_object);
    return ok;
}

MapArt *maps_get(const Game *game, MapId map)
{
    Maps *maps = &game->resources->maps;
    MapArt *art = &maps->art[map];
    if (!maps->loaded[map]) {
        Error error;
        if (!load(maps, map, &map_sources[map], asset_read, &error)) {
            asset_warn(map_sources[map].path, &error);
        }
        for (int i = 0; i < art->map.objects_count; i++) { // Blueprints draw themselves.
            art->map.objects[i].visible &= blueprint_of(&art->map.objects[i]) == BLUEPRINT_NONE;
        }
    }
    return art;
}

const MapSolids *maps_solids(const Game *game, MapId map)
{
    maps_get(game, map);
    return &game->resources->maps.solids[map];
}

void maps_free(Maps *maps)
{
    for (int i = 0; i < MAP_COUNT; i++) {
        map_art_free(&maps->art[i]);
        solids_free(&maps->solids[i]);
    }
}

vec3s tilemap_point(const World *world, Entity e, vec2s point)
{
    return glms_vec3_add(position_of(world, e), VEC3(point.x, -point.y, 0));
}

Box tilemap_bounds(const Game *game, Entity e)
{
    const TiledMap *map = &maps_get(game, game->world.tilemap[e].map)->map;
    const TiledBox box = tiled_area_box(map, tilemap_area(game, e));
    const vec2s half = glms_vec2_scale(box.size, 0.5f);
    return (Box){tilemap_point(&game->world, e, glms_vec2_add(box.corner, half)),
                 {half.x, half.y, 0.5f}};
}

const TiledTile *tilemap_tile_at(const Game *game, Entity e, vec3s point)
{
    const TilemapCells cells = tilemap_cells(game, e);
    const vec3s from_corner = glms_vec3_sub(point, position_of(&game->world, e));
    for (int i = cells.map->layers_count - 1; i >= 0; i--) {
        const TiledLayer *layer = &cells.map->layers[i];
        const vec2s at = glms_vec2_sub(VEC2(from_corner.x, -from_corner.y), layer->offset);
        const TiledCell placed = tilemap_read(&cells, i, tiled_cell_at(cells.map, at));
        if (placed.tile && glms_vec2_eq(layer->parallax, 1)) {
            return &cells.map->tiles[placed.tile];
        }
    }
    return NULL;
}

static bool is_among_terrains(void)
{
    int i = 0;
    while (collide_terrains[i] && collide_terrains[i] != &tilemap_terrain) {
        i++;
    }
    return collide_terrains[i] != NULL;
}

static void make_solid(Builder map, uint32_t layers)
{
    World *world = map.world;
    for (; layers; layers &= layers - 1) {
        const Builder child = spawn_child(map);
        add_Collide(child, (Collide){.layer = 1U << lowest_bit(layers)});
        world->signature[built(child)] &= ~HAS_COLLIDE;
    }
    Tilemaps *pool = &world->tilemaps;
    for (int i = pool->solid_count - 1; i >= 0; i--) {
        if (!ref_get(world, pool->solid[i])) {
            pool->solid[i] = pool->solid[--pool->solid_count];
            pool->solid[pool->solid_count] = (Ref){0};
        }
    }
    if (built(map) && pool->solid_count < MAX_ENTITIES) {
        pool->solid[pool->solid_count++] = ref_to(world, built(map));
    }
    if (!is_among_terrains()) {
        log_warning_once("maps aren't solid until TERRAINS in world.h has X(tilemap_terrain)");
    }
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
    if (maps_solids(game, map)->layers) {
        make_solid(root, maps_solids(game, map)->layers);
    }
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

Entity tilemap_make(Game *game, MapId map, vec3s position, int width, int height)
{
    const TiledArea area = {0, 0, width, height};
    if (width < 1 || height < 1 || !tiled_area_fits(&maps_get(game, map)->map, area)) {
        log_warning_once("a map can't have %d by %d cells: it has from 1 to %d, within %d pixels",
                         width, height, TILED_MAX_CELLS, TILED_MAX_PIXELS);
        return 0;
    }
    const Entity e = tilemap_spawn(game, map, position, NULL);
    if (e) {
        game->world.tilemap[e].area = area;
    }
    return e;
}

static bool is_xml(Bytes text)
{
    return text.data[strspn((const char *)text.data, " \t\r\n")] == '<';
}

// A lone tileset or template matches too, so that tiled_load() can say what it is.
const CheckKind tiled_file_kind = {
    "a Tiled map", is_xml, {"tilewidth", "tileheight", "tilesets", "object"}};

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

// The map takes the place of the first row of MAPS, and is shown without parallax.
bool tiled_file_check(Game *game, const char *path, Error *error)
{
    Maps *maps = &game->resources->maps;
    if (!load(maps, 0, &(MapSource){path}, file_read, error)) {
        return false;
    }
    TiledMap *map = &maps->art[0].map;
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
    const TiledBox box = tiled_area_box(map, tiled_map_area(map));
    camera_show_area(game, (Rect){box.corner.x, box.corner.y, box.size.x, box.size.y}, 0);
    return true;
}

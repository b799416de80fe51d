// Reads a tileset's terrains, as Tiled has saved them since 1.5. Older kinds are passed over.
#include "tiled/loader.h"

#include "base/memory.h"
#include "tiled/wang.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_COLORS = 255 }; // In one set, as in Tiled.

// JSON has a list of eight numbers, and XML has them in one text, between commas.
static bool read_colors(const cJSON *json, int most, WangColors *colors)
{
    const char *text = cJSON_GetStringValue(json);
    for (int i = 0; i < 8; i++) {
        char *end = NULL;
        const double color =
            text ? (double)strtol(text, &end, 10) : json_number(cJSON_GetArrayItem(json, i));
        if (!(color >= 0 && color <= most) || (text && *end != (i < 7 ? ',' : '\0'))) {
            return false;
        }
        colors->at[i] = (uint8_t)color;
        text = text ? end + 1 : NULL;
    }
    return true;
}

// Fills in the tile with this id. One that shows no colour is left out.
static void add_tile(const WangSet *set, WangTile *by_id, int id, WangTile tile)
{
    for (int i = 0; i < 8; i++) {
        tile.colors.at[i] = (i % 2 ? set->has_corners : set->has_edges) ? tile.colors.at[i] : 0;
        tile.color = MAX(tile.color, tile.colors.at[i]);
    }
    if (id >= 0 && id < set->ids_count && !by_id[id].color) {
        tile.placed.tile = (unsigned)(set->first_tile + id);
        by_id[id] = tile;
    }
}

// Bit n is set if the tileset lets a tile have the flips n: X is 1, Y is 2 and the diagonal is 4.
static unsigned allowed_flips(Loader *loader, const cJSON *allowed)
{
    const bool x = loader_bool(loader, allowed, "hflip", false);
    const bool y = loader_bool(loader, allowed, "vflip", false);
    if (loader_bool(loader, allowed, "rotate", false)) {
        return x || y ? 0xff : 1 << 0 | 1 << 3 | 1 << 5 | 1 << 6;
    }
    return 1U | (unsigned)x << 1 | (unsigned)y << 2 | (unsigned)(x && y) << 3;
}

// Lists each tile in each way that it may be flipped.
static void list_choices(Loader *loader, const cJSON *tileset, WangSet *set)
{
    const cJSON *allowed = json_member(tileset, "transformations");
    const unsigned flips = allowed_flips(loader, allowed);
    const bool prefers_unflipped = loader_bool(loader, allowed, "preferuntransformed", false);
    int count = 0;
    for (int id = 0; id < set->ids_count; id++) {
        count += set->by_id[id].color != 0;
    }
    WangTile *tiles = loader_new(loader, count * (flips == 1 ? 1 : 8), sizeof *tiles);
    for (unsigned flip = 0; tiles && flip < 8; flip++) {
        for (int id = 0; flips >> flip & 1 && id < set->ids_count; id++) {
            WangTile tile = set->by_id[id];
            if (tile.color) {
                tile.placed.flip_x = flip & 1;
                tile.placed.flip_y = flip >> 1 & 1;
                tile.placed.flip_diagonal = flip >> 2 & 1;
                tile.colors = wang_flipped(tile.colors, tile.placed);
                tile.probability = loader->map->tiles[tile.placed.tile].probability;
                tile.probability *= flip && prefers_unflipped ? 1e-6f : 1;
                tiles[set->tiles_count++] = tile;
            }
        }
    }
    set->tiles = tiles;
}

static void read_set(Loader *loader, const cJSON *json, const cJSON *tileset_json,
                     const Tileset *tileset)
{
    TiledMap *map = loader->map;
    const cJSON *colors = loader_list(loader, json, "colors");
    const int count = MIN(cJSON_GetArraySize(colors), MAX_COLORS);
    const char *type = loader_text(loader, json, "type");
    WangTile *by_id = count ? loader_new(loader, tileset->count, sizeof *by_id) : NULL;
    if (!by_id) {
        return;
    }
    WangSet set = {.has_edges = strcmp(type, "corner") != 0,
                   .has_corners = strcmp(type, "edge") != 0,
                   .first_terrain = map->terrains_count + 1,
                   .first_tile = tileset->first,
                   .by_id = by_id,
                   .ids_count = tileset->count};
    const cJSON *list = loader_list(loader, json, "wangtiles");
    const cJSON *item;
    cJSON_ArrayForEach (item, list) {
        WangTile tile = {0};
        const int id = loader_required_int(loader, item, "tileid", 0);
        if (read_colors(json_member(item, "wangid"), count, &tile.colors)) {
            add_tile(&set, by_id, id, tile);
        } else {
            log_warning_once(
                "%s: %sa tile's wangid isn't 8 of its set's colours, so it is left out",
                loader->source.path, loader->source.place);
        }
    }
    item = colors->child;
    for (int color = 1; color <= count; color++, item = item->next) {
        const char *name = loader_copy_text(loader, loader_text(loader, item, "name"));
        APPEND(map->terrains, (TiledTerrain){name, map->wang_sets_count});
        if (set.has_edges) { // Tiled can't mark a tile that joins nothing, so its icon stands in.
            add_tile(&set, by_id, loader_int(loader, item, "tile", -1, -1),
                     (WangTile){.color = color});
        }
    }
    list_choices(loader, tileset_json, &set);
    APPEND(map->wang_sets, set);
}

void loader_wang_sets(Loader *loader, const cJSON *json, const Tileset *tileset)
{
    const cJSON *sets = loader_list(loader, json, "wangsets");
    const cJSON *set;
    cJSON_ArrayForEach (set, sets) {
        read_set(loader, set, json, tileset);
    }
}

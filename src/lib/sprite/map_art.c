#include "sprite/map_art.h"

#include "base/memory.h"
#include "tiled/grid.h"

#include <stdlib.h>

enum { MAX_REPEATS = 256 }; // Copies of a repeating image layer in view, along each axis.

// How one layer is seen in this frame. Lengths are in the map's pixels, with Y down.
typedef struct {
    const MapArt *art;
    const PatchQueue *queue;
    mat4s matrix;
    const MapPlace *place;
    int layer;        // An index into the map's.
    SpritePatch look; // What all its patches share.
    vec2s low, high;  // The corners of what is in view.
} LayerView;

bool map_art_load(const MapSource *source, FileReader *read, MapArt *art, Error *error)
{
    *art = (MapArt){.read = read};
    const bool ok = tiled_load(source, read, &art->map, error);
    for (int i = 0; i < art->map.tiles_count; i++) {
        const TiledTile *tile = &art->map.tiles[i];
        const float side = fmaxf(fmaxf(tile->size.x, tile->size.y), 0);
        art->overhang = fmaxf(art->overhang, side + glms_vec2_norm(tile->offset));
    }
    return ok;
}

void map_art_free(MapArt *art)
{
    for (int i = 0; art->textures && i < art->map.images_count; i++) {
        texture_free(&art->textures[i]);
    }
    free(art->textures);
    tiled_free(&art->map);
    *art = (MapArt){0};
}

static Image load_image(const TiledImage *from, FileReader *read)
{
    const Image image = image_load(from->path, read);
    for (int i = 0; from->keyed && i < image.width * image.height; i++) {
        uint8_t *pixel = &image.pixels[(size_t)i * 4];
        if ((Color)(pixel[0] << 16 | pixel[1] << 8 | pixel[2]) == (from->key & 0xffffff)) {
            pixel[3] = 0;
        }
    }
    return image;
}

static vec2s y_up(vec2s v)
{
    return VEC2(v.x, -v.y);
}

// The quad is measured from the pivot.
static void draw_tile(const LayerView *seen, int index, TiledQuad quad, vec2s pivot)
{
    const TiledTile *tile = tiled_tile_at(&seen->art->map, index, seen->place->seconds);
    SpritePatch patch = seen->look;
    patch.origin = glms_vec2_add(patch.origin, y_up(pivot)); // Snaps to a pixel, so is crisp.
    patch.corner = y_up(quad.corner);
    patch.across = y_up(quad.across);
    patch.down = y_up(quad.down);
    if (tile->image >= 0) {
        patch.source =
            (Rect){(float)tile->x, (float)tile->y, (float)tile->width, (float)tile->height};
        patch.texture = seen->art->textures[tile->image].id;
    } else if (tile->color) {
        patch.tint = tile->color;
    } else {
        return;
    }
    patches_add(seen->queue, &seen->matrix, &patch);
}

static void draw_cell(void *context, MapCell cell)
{
    const LayerView *seen = context;
    const TiledMap *map = &seen->art->map;
    const TiledCell placed = seen->place->cell_at(seen->place->context, seen->layer, cell);
    if (placed.tile) {
        TiledQuad quad = tiled_cell_quad(map, cell, placed);
        quad.corner = glms_vec2_add(quad.corner, map->layers[seen->layer].offset);
        draw_tile(seen, (int)placed.tile, quad, VEC2(0));
    }
}

static void draw_cells(LayerView *seen, const TiledLayer *layer)
{
    const float overhang = seen->art->overhang;
    tiled_visit(&seen->art->map, tiled_area_around(seen->place->area, tiled_layer_area(layer)),
                glms_vec2_subs(glms_vec2_sub(seen->low, layer->offset), overhang),
                glms_vec2_adds(glms_vec2_sub(seen->high, layer->offset), overhang), draw_cell,
                seen);
}

static void draw_objects(const LayerView *seen, const TiledLayer *layer)
{
    for (int i = 0; i < layer->objects_count; i++) {
        const TiledObject *object = &layer->objects[i];
        const float reach = glms_vec2_norm(object->size) / 2 + seen->art->overhang;
        const vec2s nearest = glms_vec2_minv(glms_vec2_maxv(object->center, seen->low), seen->high);
        if (object->shape == TILED_TILE && object->visible &&
            glms_vec2_distance(nearest, object->center) <= reach) {
            draw_tile(seen, (int)object->cell.tile, tiled_object_quad(object), object->position);
        }
    }
}

static void draw_image(const LayerView *seen, const TiledLayer *layer)
{
    const SpriteTexture *texture = &seen->art->textures[layer->image];
    const vec2s size = {(float)texture->image.width, (float)texture->image.height};
    const bool repeats[] = {layer->repeat_x, layer->repeat_y};
    vec2s first = layer->offset;
    int copies[] = {1, 1};
    for (int axis = 0; axis < 2; axis++) {
        if (repeats[axis]) {
            const float step = size.raw[axis];
            first.raw[axis] += floorf((seen->low.raw[axis] - first.raw[axis]) / step) * step;
            const float needed = ceilf((seen->high.raw[axis] - first.raw[axis]) / step);
            copies[axis] = (int)fmaxf(fminf(needed, MAX_REPEATS), 0);
        }
    }
    SpritePatch patch = seen->look;
    patch.across = VEC2(size.x, 0);
    patch.down = VEC2(0, -size.y);
    patch.source = (Rect){0, 0, size.x, size.y};
    patch.texture = texture->id;
    for (int y = 0; y < copies[1]; y++) {
        for (int x = 0; x < copies[0]; x++) {
            patch.corner = y_up(VEC2(first.x + (float)x * size.x, first.y + (float)y * size.y));
            patches_add(seen->queue, &seen->matrix, &patch);
        }
    }
}

// Half the size of an upright rectangle, around the camera, that holds all that it can see.
static vec2s half_in_view(const View *view)
{
    if (!view_is_2d(view)) {
        const float aside = glms_vec2_norm(view->size) / 2;
        const float depth = view_depth(view);
        return glms_vec2_fill(view->perspective ? depth * hypotf(1, aside) : hypotf(depth, aside));
    }
    // One more, since patches are rounded to whole pixels.
    return VEC2((fabsf(view->right.x) * view->size.x + fabsf(view->up.x) * view->size.y) / 2 + 1,
                (fabsf(view->right.y) * view->size.x + fabsf(view->up.y) * view->size.y) / 2 + 1);
}

static LayerView layer_view(const MapArt *art, int index, const PatchQueue *queue,
                            const MapPlace *place)
{
    const TiledLayer *layer = &art->map.layers[index];
    const vec2s follow = queue->is_2d ? glms_vec2_sub(VEC2(1, 1), layer->parallax) : VEC2(0);
    const vec2s at_rest = glms_vec2_add(glms_vec2(place->origin), y_up(art->map.parallax_origin));
    const vec2s origin = glms_vec2_sub(glms_vec2(place->origin), glms_vec2_mul(follow, at_rest));
    const float order = tiled_number(layer->properties, "layer", (float)place->layer);

    const vec2s camera = glms_vec2(queue->view.center);
    const vec2s shifted = glms_vec2_add(origin, glms_vec2_mul(follow, camera));
    const vec2s middle = y_up(glms_vec2_sub(camera, shifted));
    const vec2s half = half_in_view(&queue->view);
    return (LayerView){
        .art = art,
        .queue = queue,
        .matrix = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, place->origin.z, 1},
        .place = place,
        .layer = index,
        .look = {origin, .follow = follow, .tint = layer->tint,
                 .layer = (int)fminf(fmaxf(order, INT16_MIN), INT16_MAX), .depth = -INFINITY},
        .low = glms_vec2_sub(middle, half),
        .high = glms_vec2_add(middle, half),
    };
}

void map_art_draw(MapArt *art, const PatchQueue *queue, MapPlace place)
{
    const TiledMap *map = &art->map;
    if (!art->textures && map->images_count) {
        art->textures = memory_new((size_t)map->images_count * sizeof(SpriteTexture));
        for (int i = 0; i < map->images_count; i++) {
            art->textures[i].image = load_image(&map->images[i], art->read);
            texture_id(&art->textures[i]);
        }
    }
    for (int i = 0; i < map->layers_count; i++) {
        const TiledLayer *layer = &map->layers[i];
        if (!layer->visible) {
            continue;
        }
        LayerView seen = layer_view(art, i, queue, &place);
        if (layer->kind == TILED_TILE_LAYER) {
            draw_cells(&seen, layer);
        } else if (layer->kind == TILED_OBJECT_LAYER) {
            draw_objects(&seen, layer);
        } else if (layer->image >= 0) {
            draw_image(&seen, layer);
        }
    }
}

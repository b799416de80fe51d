#include "sprite/map_art.h"

#include "base/memory.h"

#include <stdlib.h>

enum { MAX_REPEATS = 256 }; // Copies of a repeating image layer in view, along each axis.

// How one layer is seen in this frame. Lengths are in the map's pixels, with Y down.
typedef struct {
    const MapArt *art;
    const PatchQueue *queue;
    mat4s matrix;
    double seconds;
    SpritePatch look; // What all its patches share.
    vec2s low, high;  // The corners of what is in view.
} LayerView;

bool map_art_load(const char *path, FileReader *read, MapArt *art, Error *error)
{
    *art = (MapArt){.read = read};
    const bool ok = tiled_load(path, read, &art->map, error);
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

// Stretches a cell's tile over a box, which turns clockwise about `pivot`. The box's corner is
// measured from the pivot.
static void draw_tile(const LayerView *seen, TiledCell cell, TiledBox box, vec2s pivot,
                      float degrees)
{
    const TiledTile *tile = tiled_tile_at(&seen->art->map, (int)cell.tile, seen->seconds);
    if (tile->image < 0) {
        return;
    }
    const vec2s along_x = {cell.flip_x ? -box.size.x : box.size.x, 0};
    const vec2s along_y = {0, cell.flip_y ? -box.size.y : box.size.y};
    vec2s corner = {box.corner.x + (cell.flip_x ? box.size.x : 0),
                    box.corner.y + (cell.flip_y ? box.size.y : 0)};
    vec2s across = cell.flip_diagonal ? along_y : along_x;
    vec2s down = cell.flip_diagonal ? along_x : along_y;
    if (degrees != 0) {
        corner = glms_vec2_rotate(corner, glm_rad(degrees));
        across = glms_vec2_rotate(across, glm_rad(degrees));
        down = glms_vec2_rotate(down, glm_rad(degrees));
    }
    SpritePatch patch = seen->look;
    patch.origin = glms_vec2_add(patch.origin, y_up(pivot)); // Snaps to a pixel, so is crisp.
    patch.corner = y_up(corner);
    patch.across = y_up(across);
    patch.down = y_up(down);
    patch.source = (Rect){(float)tile->x, (float)tile->y, (float)tile->width, (float)tile->height};
    patch.texture = seen->art->textures[tile->image].id;
    patches_add(seen->queue, &seen->matrix, patch);
}

// The column or row at a distance, kept between two bounds.
static int cell_at(float distance, int cell_size, int first, int end)
{
    return (int)fminf(fmaxf(floorf(distance / (float)cell_size), (float)first), (float)end);
}

static void draw_cells(const LayerView *seen, const TiledLayer *layer)
{
    const TiledMap *map = &seen->art->map;
    const float overhang = seen->art->overhang;
    const vec2s low = glms_vec2_subs(glms_vec2_sub(seen->low, layer->offset), overhang);
    const vec2s high = glms_vec2_adds(glms_vec2_sub(seen->high, layer->offset), overhang);
    const int left = cell_at(low.x, map->tile_width, layer->x, layer->x + layer->width);
    const int right = cell_at(high.x, map->tile_width, layer->x, layer->x + layer->width);
    const int top = cell_at(low.y, map->tile_height, layer->y, layer->y + layer->height);
    const int bottom = cell_at(high.y, map->tile_height, layer->y, layer->y + layer->height);
    for (int row = top; row <= bottom; row++) {
        for (int column = left; column <= right; column++) {
            const int x = map->draw_leftward ? left + right - column : column;
            const int y = map->draw_upward ? top + bottom - row : row;
            const TiledCell cell = tiled_cell(layer, x, y);
            if (cell.tile) {
                draw_tile(seen, cell, tiled_cell_box(map, layer, x, y), VEC2(0), 0);
            }
        }
    }
}

static void draw_objects(const LayerView *seen, const TiledLayer *layer)
{
    for (int i = 0; i < layer->objects_count; i++) {
        const TiledObject *object = &layer->objects[i];
        const float reach = glms_vec2_norm(object->size) / 2 + seen->art->overhang;
        const vec2s nearest = glms_vec2_minv(glms_vec2_maxv(object->center, seen->low), seen->high);
        if (object->shape == TILED_TILE && object->visible &&
            glms_vec2_distance(nearest, object->center) <= reach) {
            draw_tile(seen, object->cell, (TiledBox){object->corner, object->size},
                      object->position, object->degrees);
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
            patches_add(seen->queue, &seen->matrix, patch);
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

static LayerView layer_view(const MapArt *art, const TiledLayer *layer, const PatchQueue *queue,
                            MapPlace place)
{
    const vec2s follow = queue->is_2d ? glms_vec2_sub(VEC2(1, 1), layer->parallax) : VEC2(0);
    const vec2s at_rest = glms_vec2_add(glms_vec2(place.origin), y_up(art->map.parallax_origin));
    const vec2s origin = glms_vec2_sub(glms_vec2(place.origin), glms_vec2_mul(follow, at_rest));
    const float order = tiled_number(layer->properties, "layer", (float)place.layer);

    const vec2s camera = glms_vec2(queue->view.center);
    const vec2s shifted = glms_vec2_add(origin, glms_vec2_mul(follow, camera));
    const vec2s middle = y_up(glms_vec2_sub(camera, shifted));
    const vec2s half = half_in_view(&queue->view);
    return (LayerView){
        .art = art,
        .queue = queue,
        .matrix = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, place.origin.z, 1},
        .seconds = place.seconds,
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
    for (int i = 0; art->textures && i < map->layers_count; i++) {
        const TiledLayer *layer = &map->layers[i];
        if (!layer->visible) {
            continue;
        }
        const LayerView seen = layer_view(art, layer, queue, place);
        if (layer->kind == TILED_TILE_LAYER) {
            draw_cells(&seen, layer);
        } else if (layer->kind == TILED_OBJECT_LAYER) {
            draw_objects(&seen, layer);
        } else if (layer->image >= 0) {
            draw_image(&seen, layer);
        }
    }
}

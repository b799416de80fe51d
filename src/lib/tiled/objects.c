// Reads objects. An object's values override its template's, and then its place is worked out.
#include "tiled/loader.h"

#include "base/memory.h"

#include <string.h>

// XML has "x,y x,y ...".
static int parse_points(Loader *loader, const char *text, vec2s *points)
{
    int count = 0;
    for (; *(text += strspn(text, " ")) && !loader->failed; count++) {
        const size_t length = strcspn(text, " ");
        char x[64] = {0};
        memcpy(x, text, length < sizeof x ? length : 0);
        char *comma = strchr(x, ',');
        if (comma) {
            *comma = '\0';
        }
        const double point[2] = {json_number_in_text(x),
                                 json_number_in_text(comma ? comma + 1 : "")};
        if (fabs(point[0]) <= TILED_MAX_PIXELS && fabs(point[1]) <= TILED_MAX_PIXELS) {
            points[count] = VEC2((float)point[0], (float)point[1]);
        } else {
            loader_refuse(loader, "point %d isn't x,y within %d of zero", count + 1,
                          TILED_MAX_PIXELS);
        }
        text += length;
    }
    return count;
}

static void read_points(Loader *loader, const cJSON *json, const char *key, TiledObject *object)
{
    const cJSON *member = json_member(json, key);
    const cJSON *list = cJSON_IsObject(member) ? NULL : loader_list(loader, json, key);
    const char *text = list ? "" : loader_text(loader, member, "points");
    int room = cJSON_GetArraySize(list);
    for (const char *at = text; *at; at++) {
        room += *at == ',';
    }
    vec2s *points = loader_new(loader, room, sizeof *points);
    if (!points) {
        return;
    }
    int count = parse_points(loader, text, points);
    const cJSON *point;
    cJSON_ArrayForEach (point, list) {
        points[count++] = loader_pair(loader, point, "x", "y", 0);
    }
    vec2s low = count && !loader->failed ? points[0] : VEC2(0, 0);
    vec2s high = low;
    for (int i = 0; i < count && !loader->failed; i++) {
        low = glms_vec2_minv(low, points[i]);
        high = glms_vec2_maxv(high, points[i]);
    }
    object->points = points;
    object->points_count = count;
    object->corner = low;
    object->size = glms_vec2_sub(high, low);
}

// JSON has "ellipse": true, where XML has an element.
static bool has(const cJSON *json, const char *key)
{
    const cJSON *member = json_member(json, key);
    return member && !cJSON_IsFalse(member);
}

static void read_shape(Loader *loader, const cJSON *json, TiledObject *object)
{
    if (object->points_count == 0) {
        object->size.x = loader_number(loader, json, "width", object->size.x);
        object->size.y = loader_number(loader, json, "height", object->size.y);
    }
    const cJSON *gid = json_member(json, "gid");
    if (gid) {
        object->cell = loader_gid(loader, json_number(gid));
    }
    if (object->cell.tile) {
        object->shape = TILED_TILE;
    } else if (has(json, "polygon")) {
        object->shape = TILED_POLYGON;
        read_points(loader, json, "polygon", object);
    } else if (has(json, "polyline")) {
        object->shape = TILED_POLYLINE;
        read_points(loader, json, "polyline", object);
    } else if (has(json, "text")) {
        object->shape = TILED_TEXT;
        object->text =
            loader_copy_text(loader, loader_text(loader, json_member(json, "text"), "text"));
    } else if (has(json, "ellipse")) {
        object->shape = TILED_ELLIPSE;
    } else if (has(json, "capsule")) {
        object->shape = TILED_CAPSULE;
    } else if (has(json, "point")) {
        object->shape = TILED_POINT;
    }
}

static const TiledObject blank = {.name = "", .type = "", .text = "", .visible = true};

static const TiledObject *read_template(Loader *loader, const char *name);

static TiledObject read_unplaced(Loader *loader, const cJSON *json)
{
    const char *template = loader_text(loader, json, "template");
    TiledObject object = *template ? *read_template(loader, template) : blank;
    const char *name = loader_text(loader, json, "name");
    object.id = loader_int(loader, json, "id", 0, 0);
    object.name = *name ? loader_copy_text(loader, name) : object.name;
    object.type = loader_class(loader, json, object.type);
    object.degrees = loader_number(loader, json, "rotation", object.degrees);
    object.visible = loader_bool(loader, json, "visible", object.visible);
    object.properties = loader_inherit(
        loader, loader_properties(loader, json_member(json, "properties")), object.properties);
    read_shape(loader, json, &object);
    return object;
}

static const TiledObject *read_template(Loader *loader, const char *name)
{
    const Source outer = loader->source;
    const Path path = path_beside(outer.path, name);
    const KnownFile *known = loader_find_file(loader, path.text, true);
    if (known) {
        return known->object;
    }
    cJSON *json = loader_open(loader, path.text, "template");
    const cJSON *contents = json_member(json, "object");
    if (json && !cJSON_IsObject(contents)) {
        loader_refuse(loader, "the template has no object");
    }
    GidRange range; // Its gid counts from its own tileset, not from the map's.
    if (json_member(json, "tileset")) {
        loader->source.ranges = &range;
        loader_add_range(loader, json_member(json, "tileset"));
    }
    TiledObject *object = loader_new(loader, 1, sizeof *object);
    if (object) {
        *object = read_unplaced(loader, contents);
        APPEND(loader->files, (KnownFile){loader_copy_text(loader, path.text), .object = object});
    }
    cJSON_Delete(json);
    loader->source = outer;
    return object ? object : &blank;
}

static void apply_tile(Loader *loader, TiledObject *object)
{
    const TiledTile *tile = &loader->map->tiles[object->cell.tile];
    const Tileset *tileset = loader_tileset_of(loader, object->cell.tile);
    const vec2s size = {object->size.x != 0 ? object->size.x : (float)tile->width,
                        object->size.y != 0 ? object->size.y : (float)tile->height};
    const TiledBox box = loader_fit(tileset, tile, size);
    object->corner = glms_vec2_sub(box.corner, glms_vec2_mul(tileset->anchor, size));
    object->size = box.size;
    object->type = *object->type ? object->type : tile->type;
    object->properties = loader_inherit(loader, object->properties, tile->properties);
}

TiledQuad loader_axes(bool is_isometric, vec2s cell, float origin_x)
{
    const float slant = cell.x / cell.y / 2; // Along both axes, a cell is as long as it is high.
    return is_isometric ? (TiledQuad){{origin_x, 0}, {slant, 0.5f}, {-slant, 0.5f}}
                        : (TiledQuad){.across = {1, 0}, .down = {0, 1}};
}

TiledObject loader_object(Loader *loader, const cJSON *json, TiledQuad axes)
{
    TiledObject object = read_unplaced(loader, json);
    object.position = tiled_quad_point(axes, loader_pair(loader, json, "x", "y", 0));
    if (object.shape == TILED_TILE && !loader->failed) {
        apply_tile(loader, &object);
    }
    const bool is_upright = object.shape == TILED_TILE || object.shape == TILED_TEXT;
    object.across =
        glms_vec2_rotate(is_upright ? VEC2(1, 0) : axes.across, glm_rad(object.degrees));
    object.down = glms_vec2_rotate(is_upright ? VEC2(0, 1) : axes.down, glm_rad(object.degrees));
    object.center =
        tiled_quad_point((TiledQuad){object.position, object.across, object.down},
                         glms_vec2_add(object.corner, glms_vec2_scale(object.size, 0.5f)));
    return object;
}

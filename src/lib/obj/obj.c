#include "obj/obj.h"

#include "base/assets.h"
#include "base/memory.h"
#include "base/text.h"
#include "obj/obj_text.h"
#include "obj/polygon.h"
#include "render/imported.h"

#include <stdlib.h>
#include <string.h>

enum { POSITIONS, UVS, NORMALS, KINDS }; // In the order of a corner's indices.

// Valid statements that don't affect the triangles.
#define IGNORED " o g l p vp mg usemap maplib lod bevel c_interp d_interp shadow_obj trace_obj "

typedef struct {
    vec3s value;
    uint32_t color; // Only positions have one.
    int index;
} Point;

typedef struct {
    Point *list;
    int list_count, list_capacity;
} Points;

typedef struct {
    int first, count; // In `corners`.
    int material;
} Face;

typedef struct {
    ObjText text;
    Points points[KINDS];
    MeshData corners;
    Face *faces;
    int faces_count, faces_capacity;
    int triangles;
    int smoothing_group; // 0 for none.
    SmoothCorner *smooth;
    int smooth_count, smooth_capacity;
    ObjMaterials materials;
    int material;
    bool warned; // Whether a .mtl file has already given a warning.
} Parser;

static bool is_one_of(const char *word, size_t length, const char *list)
{
    for (const char *at = list; (at = strchr(at, ' ')) && at[1]; at++) {
        if (strncmp(at + 1, word, length) == 0 && at[1 + length] == ' ') {
            return true;
        }
    }
    return false;
}

bool obj_is(Bytes bytes)
{
    Bytes copy = bytes_copy(bytes.data, bytes.size);
    Error error;
    const char *at = text_to_utf8(&copy, &error) ? (const char *)copy.data : "";
    while (*(at += strspn(at, " \t\r\n")) == '#') {
        at += strcspn(at, "\r\n");
    }
    const bool is = is_one_of(at, strcspn(at, " \t\r\n"), " v vt vn f o g s mtllib usemtl ");
    free(copy.data);
    return is;
}

static void read_point(Parser *parser, int kind)
{
    float numbers[7] = {0};
    // Exporters write NaN for a face with no area. It is read as zeros, which count as missing.
    const bool is_undefined = kind != POSITIONS && obj_text_has_nan(&parser->text);
    const int count = is_undefined ? 3
                                   : obj_text_numbers(&parser->text, numbers, kind == UVS ? 1 : 3,
                                                      kind == POSITIONS ? 7 : 3);
    if (parser->points[kind].list_count == OBJ_MAX_POINTS) {
        obj_text_fail(&parser->text, "there are over %d lines of this kind", OBJ_MAX_POINTS);
    }
    Point point = {{numbers[0], numbers[1], numbers[2]}, .index = parser->points[kind].list_count};
    for (int i = 3; i < 6; i++) { // A position may be followed by its colour.
        const float amount = count >= 6 ? glm_clamp_zo(numbers[i]) : 1;
        point.color = point.color << 8 | (uint32_t)lroundf(255 * amount);
    }
    APPEND(parser->points[kind].list, point);
}

// From "1", "1/2", "1//3" or "1/2/3". Indices count from 1, or back from -1.
static void read_corner(Parser *parser, const char *word, Point corner[KINDS])
{
    static const char *const names[] = {"positions", "texture coordinates", "normals"};
    const char *at = word;
    for (int kind = 0; kind < KINDS && *at; kind++) {
        char *end = NULL;
        const long index = strtol(at, &end, 10);
        const Points *points = &parser->points[kind];
        const long place = index > 0 ? index - 1 : points->list_count + index;
        if (place >= 0 && place < points->list_count) {
            corner[kind] = points->list[place];
        } else if (end != at) {
            obj_text_fail(&parser->text, "\"%.40s\" is out of range: %d %s come before it", word,
                          points->list_count, names[kind]);
        } else if (kind == POSITIONS) {
            break;
        }
        at = end + (*end == '/');
        if (*end != '/') {
            break;
        }
    }
    if (*at) {
        obj_text_fail(&parser->text, "expected a corner such as 1/2/3, not \"%.40s\"", word);
    }
}

static void give_normals(Parser *parser, Face face, const int *positions)
{
    Vertex *corners = &parser->corners.vertices[face.first];
    const vec3s normal = polygon_normal(corners, face.count);
    for (int i = 0; i < face.count; i++) {
        vertex_set_normal(&corners[i], normal);
        if (parser->smoothing_group) {
            APPEND(parser->smooth,
                   (SmoothCorner){parser->smoothing_group, positions[i], face.first + i,
                                  smooth_weigh(corners, face.count, i, normal)});
        }
    }
}

static void read_face(Parser *parser)
{
    MeshData *corners = &parser->corners;
    Face face = {corners->vertices_count, .material = parser->material};
    int positions[OBJ_MAX_CORNERS];
    bool has_normals = true;
    for (const char *word; *(word = obj_text_word(&parser->text)); face.count++) {
        Point corner[KINDS] = {0};
        if (face.count == OBJ_MAX_CORNERS) {
            obj_text_fail(&parser->text, "a face may have %d corners", OBJ_MAX_CORNERS);
            return;
        }
        read_corner(parser, word, corner);
        positions[face.count] = corner[POSITIONS].index;
        has_normals &= glms_vec3_norm2(corner[NORMALS].value) > 0;
        mesh_data_add_vertex(corners, corner[POSITIONS].value, corner[NORMALS].value,
                             VEC2(corner[UVS].value.x, 1 - corner[UVS].value.y),
                             corner[POSITIONS].color);
    }
    if (face.count < 3) {
        obj_text_fail(&parser->text, "a face needs 3 corners, and this has %d", face.count);
    }
    parser->triangles += face.count - 2;
    if (parser->triangles > OBJ_MAX_TRIANGLES) {
        obj_text_fail(&parser->text, "there are over %d triangles", OBJ_MAX_TRIANGLES);
    }
    if (!has_normals && !parser->text.failed) {
        give_normals(parser, face, positions);
    }
    parser->materials.list[face.material].used = true;
    APPEND(parser->faces, face);
}

static void read_line(Parser *parser, const char *word, FileReader *read)
{
    if (strcmp(word, "v") == 0) {
        read_point(parser, POSITIONS);
    } else if (strcmp(word, "vt") == 0) {
        read_point(parser, UVS);
    } else if (strcmp(word, "vn") == 0) {
        read_point(parser, NORMALS);
    } else if (strcmp(word, "f") == 0) {
        read_face(parser);
    } else if (strcmp(word, "s") == 0) { // A number, "off" or "on".
        const char *group = obj_text_word(&parser->text);
        parser->smoothing_group = strcmp(group, "on") == 0 ? 1 : (int)strtol(group, NULL, 10);
    } else if (strcmp(word, "mtllib") == 0) {
        parser->warned |= !mtl_load(&parser->materials, &parser->text, read);
    } else if (strcmp(word, "usemtl") == 0) {
        parser->material = mtl_named(&parser->materials, &parser->text);
    } else if (!is_one_of(word, strlen(word), IGNORED)) {
        obj_text_fail(&parser->text, "\"%.40s\" isn't supported: export polygons only", word);
    }
}

static Vertex with_material(Vertex vertex, const ObjMaterial *material)
{
    if (material->image.pixels) {
        vertex.uv.x = vertex.uv.x * material->uv_scale.x + material->uv_offset.x;
        vertex.uv.y = 1 - ((1 - vertex.uv.y) * material->uv_scale.y + material->uv_offset.y);
    }
    const char *name = material->name;
    if (mesh_paint_slot(name) >= 0) {
        vertex.color = PAINT(mesh_paint_slot(name));
        return vertex;
    }
    // As in Blender, an image or painted vertices take the place of the material's colour.
    const bool is_plain = !material->image.pixels && vertex.color == 0xffffff;
    const uint32_t emission = material->emission;
    if (emission >> 16 == 255 || (emission >> 8 & 255) == 255 || (emission & 255) == 255) {
        vertex.color = (is_plain ? emission : vertex.color) | MESH_GLOW; // Full emission is unlit.
    } else {
        vertex.color = is_plain ? material->color : vertex.color;
        vertex.emission = emission;
    }
    return vertex;
}

static void add_face(MeshData *mesh, const Parser *parser, Face face)
{
    const Vertex *corners = &parser->corners.vertices[face.first];
    const int count = 3 * (face.count - 2);
    mesh->indices = memory_reserve(mesh->indices, &mesh->indices_capacity,
                                   mesh->indices_count + count, sizeof *mesh->indices);
    polygon_triangulate(corners, face.count, &mesh->indices[mesh->indices_count]);
    for (int i = 0; i < count; i++) {
        mesh->indices[mesh->indices_count++] += (uint32_t)mesh->vertices_count;
    }
    for (int i = 0; i < face.count; i++) {
        APPEND(mesh->vertices, with_material(corners[i], &parser->materials.list[face.material]));
    }
}

// Each material with an image makes a part, and all the rest make the last one.
static void add_faces(MeshData *mesh, Parser *parser)
{
    ObjMaterials *materials = &parser->materials;
    for (int part = 0; part <= materials->count; part++) {
        const bool is_last = part == materials->count;
        if (!is_last && !(materials->list[part].used && materials->list[part].image.pixels)) {
            continue;
        }
        mesh_data_use_image(mesh, is_last ? (Image){0} : materials->list[part].image);
        for (int i = 0; i < parser->faces_count; i++) {
            const Face face = parser->faces[i];
            if (is_last ? !materials->list[face.material].image.pixels : face.material == part) {
                add_face(mesh, parser, face);
            }
        }
    }
}

static int count_materials(const Parser *parser)
{
    int count = 0;
    for (int i = 1; i < parser->materials.count; i++) {
        const ObjMaterial *material = &parser->materials.list[i];
        if (material->used && !material->defined && !parser->warned) {
            log_warning_once("%s: no .mtl file that it names has the material \"%s\"",
                             parser->text.path, material->name);
        }
        if (material->used && material->opacity < 1) {
            log_warning_once("%s: the material \"%s\" is see-through, but is drawn solid. Make it "
                             "a model of its own, with a transparent material",
                             parser->text.path, material->name);
        }
        count += material->used;
    }
    return count;
}

bool obj_read(MeshData *mesh, const char *path, FileReader *read, int *materials, Error *error)
{
    Parser *parser = memory_new(sizeof *parser);
    parser->materials.list[parser->materials.count++] = OBJ_DEFAULT_MATERIAL;
    parser->text.path = path;
    bool ok = read(path, &parser->text.bytes, error) && obj_text_start(&parser->text, error);
    for (const char *word; ok && (word = obj_text_line(&parser->text));) {
        read_line(parser, word, read);
    }
    ok = ok && !parser->text.failed &&
         (parser->faces_count > 0 || fail(error, "%s: it has no faces", path));
    if (ok) {
        smooth_normals(parser->smooth, parser->smooth_count, parser->corners.vertices);
        add_faces(mesh, parser);
        *materials = count_materials(parser);
    }
    for (int i = 0; i < parser->materials.count; i++) {
        if (!ok || !parser->materials.list[i].used) { // The mesh owns the others.
            free(parser->materials.list[i].image.pixels);
        }
    }
    for (int kind = 0; kind < KINDS; kind++) {
        free(parser->points[kind].list);
    }
    mesh_data_free(&parser->corners);
    free(parser->faces);
    free(parser->smooth);
    free(parser->text.bytes.data);
    free(parser);
    return ok;
}

void obj_load(MeshData *mesh, const char *name)
{
    Error error;
    int materials;
    if (!obj_read(mesh, name, asset_read, &materials, &error)) {
        asset_warn(name, &error);
        mesh_data_add_placeholder(mesh);
    }
}

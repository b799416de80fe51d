#include "voxel/vox_file.h"

#include "base/little_endian.h"
#include "base/memory.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_MODEL_SIZE = 256, COLORS = 256, NONE = -1 };

// Row i of the rotation matrix is zero but for sign[i] in column axis[i].
typedef struct {
    int axis[3], sign[3], offset[3];
} Transform;

static const Transform IDENTITY = {.axis = {0, 1, 2}, .sign = {1, 1, 1}};

// The values that are used from the dictionary of a node, a keyframe, a layer or a material.
typedef struct {
    bool hidden, glows;
    int frame;
    Transform transform;
} Attributes;

typedef struct {
    int size[3], count;
    const uint8_t *voxels; // In the file: a byte each of x, y, z and colour.
} Model;

// One type serves for transforms, groups and shapes: what a kind lacks has no effect.
typedef struct {
    bool exists, hidden;
    int layer, model, child_count;
    const uint8_t *children; // In the file: their ids.
    Transform transform;
} Node;

// After a failure, every read and check gives zero and the first error stays.
typedef struct {
    const uint8_t *at, *end;
    bool failed;
    Error *error;
    Model *models;
    Node *nodes; // By id.
    int models_count, models_capacity, nodes_count, nodes_capacity;
    Color palette[COLORS];
    bool glows[COLORS], layer_hidden[VOX_MAX_LAYERS];
    int visits, voxel_count;
} Parser;

static bool require(Parser *parser, bool condition, const char *cause)
{
    if (!condition && !parser->failed) {
        fail(parser->error, "%s", cause);
        parser->failed = true;
    }
    return !parser->failed;
}

static int in_range(Parser *parser, const char *what, long long value, int low, int high)
{
    if ((value < low || value > high) && !parser->failed) {
        fail(parser->error, "%s is %lld, outside %d to %d", what, value, low, high);
        parser->failed = true;
    }
    return parser->failed ? 0 : (int)value;
}

// Steps past `count` items and returns their start, or NULL.
static const uint8_t *take(Parser *parser, int count, int item_size)
{
    const uint8_t *start = parser->at;
    const bool fits = count >= 0 && count <= (parser->end - start) / item_size;
    if (!require(parser, fits, "the file is cut short or damaged: a chunk lacks data")) {
        return NULL;
    }
    parser->at += (ptrdiff_t)count * item_size;
    return start;
}

static int read_int(Parser *parser, const char *what, int low, int high)
{
    const uint8_t *bytes = take(parser, 1, 4);
    return bytes ? in_range(parser, what, (int32_t)bytes_read_32(bytes), low, high) : 0;
}

static int read_count(Parser *parser)
{
    return read_int(parser, "a size or count", 0, INT_MAX);
}

// Text that doesn't fit, such as a long name, reads as empty.
static void read_text(Parser *parser, char *text, int size)
{
    const int length = read_count(parser);
    const uint8_t *bytes = take(parser, length, 1);
    memset(text, 0, (size_t)size);
    if (bytes && length < size) {
        memcpy(text, bytes, (size_t)length);
    }
}

static int next_number(Parser *parser, char **text, const char *what, int low, int high)
{
    const char *start = *text;
    const long long number = strtoll(start, text, 10);
    require(parser, *text != start, "a position, rotation or frame lacks a number");
    return in_range(parser, what, number, low, high);
}

static Attributes read_attributes(Parser *parser)
{
    Attributes found = {.transform = IDENTITY};
    for (int left = read_count(parser); left > 0 && !parser->failed; left--) {
        char key[16], value[64], *at = value;
        read_text(parser, key, COUNT(key));
        read_text(parser, value, COUNT(value));
        if (strcmp(key, "_hidden") == 0) {
            found.hidden = strcmp(value, "1") == 0;
        } else if (strcmp(key, "_type") == 0) {
            found.glows = strcmp(value, "_emit") == 0;
        } else if (strcmp(key, "_f") == 0) {
            found.frame = next_number(parser, &at, "a frame", 0, INT_MAX - 1);
        } else if (strcmp(key, "_r") == 0) {
            const int bits = next_number(parser, &at, "a rotation", 0, 127);
            const int x = bits & 3, y = bits >> 2 & 3;
            require(parser, x < 3 && y < 3 && x != y, "a rotation has an impossible axis");
            for (int i = 0; i < 3; i++) {
                found.transform.axis[i] = (int[]){x, y, 3 - x - y}[i];
                found.transform.sign[i] = bits >> (4 + i) & 1 ? -1 : 1;
            }
        } else if (strcmp(key, "_t") == 0) {
            for (int i = 0; i < 3; i++) {
                found.transform.offset[i] =
                    next_number(parser, &at, "a position", -VOX_MAX_OFFSET, VOX_MAX_OFFSET);
            }
        }
    }
    return found;
}

// Keeps the earliest keyframe, as frame 0 shows it. A shape's keyframes hold models.
static void read_keyframes(Parser *parser, Node *node, bool is_shape)
{
    int earliest = INT_MAX;
    for (int left = read_count(parser); left > 0 && !parser->failed; left--) {
        const int model = is_shape ? read_int(parser, "a model id", 0, VOX_MAX_MODELS - 1) : NONE;
        const Attributes keyframe = read_attributes(parser);
        if (keyframe.frame < earliest) {
            earliest = keyframe.frame;
            node->model = model;
            node->transform = keyframe.transform;
        }
    }
}

// Reads the start that every kind of node has.
static Node *read_node(Parser *parser)
{
    const int id = read_int(parser, "a node id", 0, VOX_MAX_NODES - 1);
    while (parser->nodes_count <= id) {
        APPEND(parser->nodes, (Node){.layer = NONE, .model = NONE, .transform = IDENTITY});
    }
    Node *node = &parser->nodes[id];
    require(parser, !node->exists, "two nodes have the same id");
    node->exists = true;
    node->hidden = read_attributes(parser).hidden;
    return node;
}

static bool has_id(const uint8_t *chunk, const char *id)
{
    return memcmp(chunk, id, 4) == 0;
}

static void read_content(Parser *parser, const uint8_t *chunk)
{
    if (has_id(chunk, "SIZE")) {
        Model model = {0};
        for (int i = 0; i < 3; i++) {
            model.size[i] = read_int(parser, "a model's size", 0, MAX_MODEL_SIZE);
        }
        APPEND(parser->models, model);
        in_range(parser, "the number of models", parser->models_count, 0, VOX_MAX_MODELS);
    } else if (has_id(chunk, "XYZI")) {
        Model *model = parser->models ? &parser->models[parser->models_count - 1] : NULL;
        if (require(parser, model && !model->voxels, "an XYZI chunk has no SIZE before it")) {
            model->count = read_count(parser);
            model->voxels = take(parser, model->count, 4);
        }
    } else if (has_id(chunk, "RGBA")) {
        // Entry k is colour k + 1, since colour 0 is empty space.
        const uint8_t *rgba = take(parser, COLORS - 1, 4);
        for (int i = 1; rgba && i < COLORS; i++, rgba += 4) {
            parser->palette[i] = (Color)(rgba[0] << 16 | rgba[1] << 8 | rgba[2]);
        }
    } else if (has_id(chunk, "MATL")) {
        // Ids are colours. Newer files go on to 256, which no voxel can have.
        const int color = read_count(parser);
        const bool glows = read_attributes(parser).glows;
        if (color < COLORS) {
            parser->glows[color] = glows;
        }
    } else if (has_id(chunk, "LAYR")) {
        const int layer = read_int(parser, "a layer id", NONE, VOX_MAX_LAYERS - 1);
        if (read_attributes(parser).hidden && layer != NONE) {
            parser->layer_hidden[layer] = true;
        }
    } else if (has_id(chunk, "nTRN")) {
        Node *node = read_node(parser);
        node->child_count = 1;
        node->children = take(parser, 1, 4);
        take(parser, 1, 4); // Reserved.
        node->layer = read_int(parser, "a layer id", NONE, VOX_MAX_LAYERS - 1);
        read_keyframes(parser, node, false);
    } else if (has_id(chunk, "nGRP")) {
        Node *node = read_node(parser);
        node->child_count = read_count(parser);
        node->children = take(parser, node->child_count, 4);
    } else if (has_id(chunk, "nSHP")) {
        read_keyframes(parser, read_node(parser), true);
    }
}

// Reads MAIN's children. It skips their own children, and anything outside MAIN.
static void read_chunks(Parser *parser)
{
    bool in_main = false;
    while (!parser->failed && parser->at < parser->end) {
        const uint8_t *chunk = take(parser, 1, 4);
        const int content_size = read_count(parser);
        const int children_size = read_count(parser);
        const uint8_t *content = take(parser, content_size, 1);
        const uint8_t *children = take(parser, children_size, 1);
        const uint8_t *next = parser->at, *end = parser->end;
        if (!parser->failed && in_main) {
            parser->at = content;
            parser->end = children;
            read_content(parser, chunk);
            parser->at = next;
            parser->end = end;
        } else if (!parser->failed && has_id(chunk, "MAIN")) {
            // A writer that leaves MAIN's size at zero still means the rest of the file.
            in_main = true;
            parser->at = children;
            parser->end = children_size > 0 ? next : end;
        }
    }
    require(parser, in_main, "the file is cut short or damaged: it has no MAIN chunk");
}

static void set_default_palette(Color *palette)
{
    static const Color RAMP[] = {238, 221, 187, 170, 136, 119, 85, 68, 34, 17};
    static const Color HUES[] = {0x010000, 0x000100, 0x000001, 0x010101};
    int next = 1;
    for (Color i = 6 * 6 * 6 - 1; i > 0; i--) {
        palette[next++] = (i / 36 << 16 | i / 6 % 6 << 8 | i % 6) * 51;
    }
    for (int i = 0; i < COUNT(HUES) * COUNT(RAMP); i++) {
        palette[next++] = HUES[i / COUNT(RAMP)] * RAMP[i % COUNT(RAMP)];
    }
}

// With no `file`, it only counts.
static void place_model(Parser *parser, const Model *model, const Transform *world, VoxFile *file)
{
    require(parser, model->voxels, "a SIZE chunk has no XYZI after it");
    const long long total = (long long)parser->voxel_count + model->count;
    parser->voxel_count = in_range(parser, "the number of voxels", total, 0, VOX_MAX_CELLS);
    for (int i = 0; file && i < model->count && !parser->failed; i++) {
        const uint8_t *voxel = model->voxels + (ptrdiff_t)i * 4;
        const uint8_t color = voxel[3];
        if (color == 0) {
            continue;
        }
        int at[3];
        for (int row = 0; row < 3; row++) {
            const int axis = world->axis[row];
            require(parser, voxel[axis] < model->size[axis], "a voxel is outside its model");
            // It is a voxel's centre that turns, so negating cell n gives cell -1 - n.
            const int local = voxel[axis] - model->size[axis] / 2;
            at[row] = world->offset[row] + (world->sign[row] > 0 ? local : -1 - local);
            file->low[row] = file->cells_count ? MIN(file->low[row], at[row]) : at[row];
            file->high[row] = file->cells_count ? MAX(file->high[row], at[row]) : at[row];
        }
        file->cells[file->cells_count++] =
            (VoxCell){at[0], at[1], at[2], parser->palette[color], parser->glows[color]};
    }
}

static void place_node(Parser *parser, int id, int depth, const Transform *parent, VoxFile *file)
{
    require(parser, depth <= VOX_MAX_DEPTH, "groups nest too deep, or one contains itself");
    in_range(parser, "the number of nodes shown", ++parser->visits, 0, VOX_MAX_VISITS);
    const bool exists = id >= 0 && id < parser->nodes_count && parser->nodes[id].exists;
    if (!require(parser, exists, "the scene refers to a missing node")) {
        return;
    }
    const Node *node = &parser->nodes[id];
    if (node->hidden || (node->layer != NONE && parser->layer_hidden[node->layer])) {
        return;
    }
    Transform world;
    for (int row = 0; row < 3; row++) {
        const int axis = parent->axis[row];
        const int offset = parent->offset[row] + parent->sign[row] * node->transform.offset[axis];
        world.axis[row] = node->transform.axis[axis];
        world.sign[row] = parent->sign[row] * node->transform.sign[axis];
        world.offset[row] = in_range(parser, "a position", offset, -VOX_MAX_OFFSET, VOX_MAX_OFFSET);
    }
    if (node->model != NONE &&
        require(parser, node->model < parser->models_count, "a shape refers to a missing model")) {
        place_model(parser, &parser->models[node->model], &world, file);
    }
    for (int i = 0; i < node->child_count && !parser->failed; i++) {
        place_node(parser, (int32_t)bytes_read_32(node->children + (ptrdiff_t)i * 4), depth + 1,
                   &world, file);
    }
}

static void place_scene(Parser *parser, VoxFile *file)
{
    parser->visits = parser->voxel_count = 0;
    if (parser->nodes) {
        place_node(parser, 0, 1, &IDENTITY, file);
    } else if (parser->models) {
        place_model(parser, &parser->models[0], &IDENTITY, file); // The rest are later frames.
    }
}

bool vox_is(Bytes bytes)
{
    return bytes.size >= 4 && has_id(bytes.data, "VOX ");
}

bool vox_parse(Bytes bytes, VoxFile *file, Error *error)
{
    *file = (VoxFile){0};
    if (!vox_is(bytes)) {
        return fail(error, "not a MagicaVoxel file: it doesn't start with \"VOX \"");
    }
    Parser parser = {.at = bytes.data + 4, .end = bytes.data + bytes.size, .error = error};
    set_default_palette(parser.palette);
    read_int(&parser, "the .vox version", 150, 200);
    read_chunks(&parser);
    place_scene(&parser, NULL); // Only counts, so that a huge scene is refused before allocating.
    if (!parser.failed) {
        file->models = parser.models_count;
        file->cells_capacity = parser.voxel_count;
        file->cells = memory_new((size_t)parser.voxel_count * sizeof(VoxCell));
        place_scene(&parser, file);
    }
    free(parser.models);
    free(parser.nodes);
    if (parser.failed) {
        free(file->cells);
        *file = (VoxFile){0};
    }
    return !parser.failed;
}

void vox_print_summary(const VoxFile *file)
{
    int size[3] = {0};
    long long position[3] = {0}, rgb[3] = {0};
    for (int axis = 0; axis < 3 && file->cells_count > 0; axis++) {
        size[axis] = file->high[axis] - file->low[axis] + 1;
        for (int i = 0; i < file->cells_count; i++) {
            const VoxCell *cell = &file->cells[i];
            position[axis] += (int[]){cell->x, cell->y, cell->z}[axis];
            rgb[axis] += cell->color >> (16 - 8 * axis) & 255;
        }
    }
    printf("{\"format\": \"vox\", \"models\": %d, \"voxels\": %d, \"size\": [%d, %d, %d], "
           "\"position_sum\": [%lld, %lld, %lld], \"rgb_sum\": [%lld, %lld, %lld]}\n",
           file->models, file->cells_count, size[0], size[1], size[2], position[0], position[1],
           position[2], rgb[0], rgb[1], rgb[2]);
}

// Writes small glTF files: numbers go into a buffer, and the test gives the rest as JSON.
#pragma once

#include "files.h"

#include "gltf/pose.h"

enum { BYTE = 5121, SHORT = 5123, WORD = 5125, FLOAT = 5126 };

static uint8_t buffer[1 << 14];
static size_t buffer_size;
static char views[1 << 13], accessors[1 << 13];
static int views_count, accessors_count;

PRINTF_LIKE(2) static inline void add_json(char *list, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *end = list + strlen(list);
    end += list[0] ? snprintf(end, 2, ",") : 0;
    vsnprintf(end, 1024, format, arguments);
    va_end(arguments);
}

static inline int add_view(const void *data, size_t size, int stride)
{
    memcpy(buffer + buffer_size, data, size);
    add_json(views, "{'buffer': 0, 'byteOffset': %d, 'byteLength': %d, 'byteStride': %d}",
             (int)buffer_size, (int)size, stride);
    buffer_size += (size + 3) / 4 * 4;
    return views_count++;
}

// `more` is further members, each after a comma.
static inline int add_accessor(int view, int component, const char *type, int count,
                               const char *more)
{
    add_json(accessors, "{'bufferView': %d, 'componentType': %d, 'type': '%s', 'count': %d%s}",
             view, component, type, count, more);
    return accessors_count++;
}

static inline int add_floats(int width, const float *numbers, size_t size)
{
    static const char *const types[17] = {"", "SCALAR", "VEC2", "VEC3", "VEC4", [16] = "MAT4"};
    return add_accessor(add_view(numbers, size, 0), FLOAT, types[width],
                        (int)(size / sizeof(float)) / width, "");
}
#define FLOATS(width, ...) \
    add_floats(width, (const float[]){__VA_ARGS__}, sizeof((const float[]){__VA_ARGS__}))
#define VIEW(Type, ...) \
    add_view((const Type[]){__VA_ARGS__}, sizeof((const Type[]){__VA_ARGS__}), 0)

// Saves NAME.gltf with the members that follow, and its buffer, and starts afresh.
PRINTF_LIKE(2) static inline void put_gltf(const char *name, const char *format, ...)
{
    static char members[1 << 14];
    char path[64];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(members, sizeof members, format, arguments);
    va_end(arguments);
    Error error;
    snprintf(path, sizeof path, "%s data.bin", name);
    assert_true(file_write(scratch_path(path), buffer, MAX(buffer_size, 4), &error));
    snprintf(path, sizeof path, "%s.gltf", name);
    put_json(path,
             "{'asset': {'version': '2.0'}, 'bufferViews': [%s], 'accessors': [%s], %s,\n"
             "'buffers': [{'uri': '%s%%20data.bin', 'byteLength': %d}]}",
             views, accessors, members, name, (int)MAX(buffer_size, 4));
    buffer_size = views_count = accessors_count = 0;
    views[0] = accessors[0] = 0;
    game_drop_caches(game);
}

// A right triangle in the XY plane that faces +Z.
static inline int add_triangle(void)
{
    return FLOATS(3, 0, 0, 0, 1, 0, 0, 0, 1, 0);
}

#define ONE_NODE "'nodes': [{'mesh': 0}]"
#define MESH(primitive) "'meshes': [{'primitives': [{" primitive "}]}]"
#define TRIANGLE_MESH MESH("'attributes': {'POSITION': 0}")

#define assert_vec3(vector, ...) assert_near(glms_vec3_distance(vector, VEC3(__VA_ARGS__)), 0, 2e-3)

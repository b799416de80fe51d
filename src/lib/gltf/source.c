#include "gltf/source.h"

#include "base/memory.h"
#include "base/path.h"
#include "base/text.h"
#include "data/json.h"

#include <SDL_stdinc.h>
#include <stdlib.h>
#include <string.h>

static bool parse(GltfSource *source)
{
    Bytes *bytes = &source->bytes;
    Error *error = source->error;
    const bool is_binary = gltf_is(*bytes);
    if (!is_binary && !text_to_utf8(bytes, error)) {
        return false;
    }
    const cgltf_result result =
        cgltf_parse(&(cgltf_options){0}, bytes->data, bytes->size, &source->data);
    if (result == cgltf_result_success && source->data->asset.version) {
        return true;
    }
    if (result == cgltf_result_legacy_gltf) {
        return fail(error, "it is glTF 1: export it again as glTF 2.0");
    }
    if (is_binary) {
        return fail(error, result == cgltf_result_data_too_short ? "it is cut short"
                                                                 : "its description is damaged");
    }
    if (!strchr("{[/", bytes->data[strspn((const char *)bytes->data, " \t\r\n")]) || !bytes->size) {
        return fail(error, "it isn't a .glb or .gltf file");
    }
    cJSON *json = json_parse((const char *)bytes->data, bytes->size, 1, JSON_CONTENT, error);
    cJSON_Delete(json); // That was only to find the line of a mistake.
    return json && fail(error, "it isn't valid glTF: a value is missing, of the wrong type or out "
                               "of range, or it has a comment");
}

static const char *cure_for(const char *extension)
{
    if (strstr(extension, "draco")) {
        return "Draco compression: export it with Compression off";
    }
    if (strstr(extension, "meshopt")) {
        return "meshopt compression: export it with that off, or run gltfpack without -c";
    }
    if (strstr(extension, "basisu") || strstr(extension, "webp") || strstr(extension, "avif")) {
        return "KTX2, WebP or AVIF images: export it with Images set to Automatic, for PNG or JPEG";
    }
    return strstr(extension, "instancing") ? "instancing: export it with GPU Instances off"
                                           : "an extension that isn't read: export it without";
}

// A material's extension only refines its look, so the model can do without any of them.
static bool check_extensions(const GltfSource *source)
{
    for (size_t i = 0; i < source->data->extensions_required_count; i++) {
        const char *name = source->data->extensions_required[i];
        if (!strstr(name, "KHR_materials_") && strcmp(name, "KHR_texture_transform") != 0 &&
            strcmp(name, "KHR_lights_punctual") != 0 &&
            strcmp(name, "KHR_mesh_quantization") != 0) {
            return fail(source->error, "it needs %s, which is %s", name, cure_for(name));
        }
    }
    return true;
}

bool gltf_source_fetch(const GltfSource *source, const char *uri, Bytes *bytes, Error *error)
{
    static const char base64[] = ";base64,";
    char *name = gltf_copy_name(uri);
    const char *digits = strncmp(name, "data:", 5) == 0 ? strstr(name, base64) : NULL;
    bool ok = false;
    if (digits) {
        digits += strlen(base64);
        void *data = NULL;
        const size_t size = strcspn(digits, "=") * 3 / 4;
        ok = cgltf_load_buffer_base64(&(cgltf_options){0}, size, digits, &data) ==
                 cgltf_result_success ||
             fail(error, "a data URI is damaged");
        *bytes = (Bytes){data, size};
    } else {
        cgltf_decode_uri(name);
        ok = source->read(path_beside(source->path, name).text, bytes, error);
    }
    free(name);
    return ok;
}

static bool read_buffers(const GltfSource *source)
{
    const cgltf_data *data = source->data;
    for (size_t i = 0; i < data->buffers_count; i++) {
        cgltf_buffer *buffer = &data->buffers[i];
        Bytes bytes = {(uint8_t *)data->bin, i == 0 ? data->bin_size : 0};
        if (buffer->uri) {
            if (!gltf_source_fetch(source, buffer->uri, &bytes, source->error)) {
                return false;
            }
            buffer->data_free_method = cgltf_data_free_method_memory_free;
        }
        buffer->data = bytes.data;
        if (bytes.size < buffer->size || !bytes.size) {
            return fail(source->error, "buffer %d is cut short", (int)i);
        }
    }
    return true;
}

// In doubles, since a damaged file's sizes would overflow.
static bool fits(size_t offset, size_t stride, size_t count, size_t size, size_t room)
{
    return (double)offset + (double)stride * ((double)count - 1) + (double)size <= (double)room;
}

static bool accessor_fits(const cgltf_accessor *accessor)
{
    const cgltf_accessor_sparse *sparse = &accessor->sparse;
    const size_t size = cgltf_calc_size(accessor->type, accessor->component_type);
    const size_t index = cgltf_component_size(sparse->indices_component_type);
    return accessor->count > 0 &&
           (!accessor->buffer_view || fits(accessor->offset, accessor->stride, accessor->count,
                                           size, accessor->buffer_view->size)) &&
           (!accessor->is_sparse || (fits(sparse->values_byte_offset, size, sparse->count, size,
                                          sparse->values_buffer_view->size) &&
                                     fits(sparse->indices_byte_offset, index, sparse->count, index,
                                          sparse->indices_buffer_view->size)));
}

// cgltf_validate() reads some data before it has checked its bounds, and is slow on a deep tree.
static bool check_sizes(const GltfSource *source)
{
    const cgltf_data *data = source->data;
    for (size_t i = 0; i < data->buffer_views_count; i++) {
        const cgltf_buffer_view *view = &data->buffer_views[i];
        if (!fits(view->offset, 0, 1, view->size, view->buffer->size)) {
            return fail(source->error, "buffer view %d lies outside its buffer", (int)i);
        }
    }
    for (size_t i = 0; i < data->accessors_count; i++) {
        if (!accessor_fits(&data->accessors[i])) {
            return fail(source->error, "accessor %d is empty, or lies outside its buffer view",
                        (int)i);
        }
    }
    if (data->nodes_count > GLTF_MAX_NODES) {
        return fail(source->error, "it has over %d nodes", GLTF_MAX_NODES);
    }
    for (size_t i = 0; i < data->nodes_count; i++) {
        int depth = 0;
        for (const cgltf_node *node = &data->nodes[i]; node; node = node->parent) {
            if (++depth > GLTF_MAX_DEPTH) {
                return fail(source->error, "node %d is its own ancestor, or has over %d", (int)i,
                            GLTF_MAX_DEPTH);
            }
        }
    }
    return true;
}

bool gltf_source_open(GltfSource *source)
{
    if (!parse(source) || !check_extensions(source) || !read_buffers(source) ||
        !check_sizes(source)) {
        return false;
    }
    const cgltf_result result = cgltf_validate(source->data);
    source->nodes = memory_new(source->data->nodes_count * sizeof(int));
    source->finishes = memory_new(source->data->materials_count * sizeof(int));
    return result == cgltf_result_success ||
           fail(source->error, result == cgltf_result_data_too_short
                                   ? "an index is past the end of its vertices"
                                   : "it isn't valid glTF: its types or its counts disagree");
}

void gltf_source_close(GltfSource *source)
{
    cgltf_free(source->data);
    free(source->bytes.data);
    free(source->nodes);
    free(source->finishes);
}

// cgltf would step through these values by the stride of the accessor, which may be interleaved.
static void apply_sparse(const cgltf_accessor *accessor, size_t width, float *numbers)
{
    const cgltf_accessor_sparse *sparse = &accessor->sparse;
    const cgltf_accessor indices = {.component_type = sparse->indices_component_type,
                                    .offset = sparse->indices_byte_offset,
                                    .stride = cgltf_component_size(sparse->indices_component_type),
                                    .buffer_view = sparse->indices_buffer_view};
    const cgltf_accessor values = {.component_type = accessor->component_type,
                                   .normalized = accessor->normalized,
                                   .type = accessor->type,
                                   .offset = sparse->values_byte_offset,
                                   .stride =
                                       cgltf_calc_size(accessor->type, accessor->component_type),
                                   .buffer_view = sparse->values_buffer_view};
    for (size_t i = 0; i < sparse->count; i++) {
        float *element = numbers + width * cgltf_accessor_read_index(&indices, i);
        cgltf_accessor_read_float(&values, i, element, width);
    }
}

float *gltf_source_numbers(GltfSource *source, const cgltf_accessor *accessor, int width,
                           const char *what)
{
    if (cgltf_num_components(accessor->type) != (size_t)width) {
        fail(source->error, "each of its %s should have %d numbers", what, width);
        return NULL;
    }
    if (accessor->count > (GLTF_MAX_NUMBERS - source->numbers) / (size_t)width) {
        fail(source->error, "its meshes and clips have over %d numbers", GLTF_MAX_NUMBERS);
        return NULL;
    }
    const size_t count = accessor->count * (size_t)width;
    source->numbers += count;
    float *numbers = memory_new(count * sizeof(float));
    cgltf_accessor dense = *accessor;
    dense.is_sparse = false;
    cgltf_accessor_unpack_floats(&dense, numbers, count);
    if (accessor->is_sparse) {
        apply_sparse(accessor, (size_t)width, numbers);
    }
    return numbers;
}

bool gltf_source_check(const GltfSource *source, const float *numbers, size_t count,
                       const char *what)
{
    for (size_t i = 0; i < count; i++) {
        if (!(fabsf(numbers[i]) <= GLTF_MAX_VALUE)) {
            return fail(source->error, "one of its %s isn't a number, or is over 10^9", what);
        }
    }
    return true;
}

// cgltf leaves JSON's escapes in its strings, and its own decoder splits an emoji in two.
char *gltf_copy_name(const char *escaped)
{
    const size_t size = escaped ? strlen(escaped) + 3 : 3;
    char *name = memory_new(size);
    SDL_snprintf(name, size, "\"%s\"", escaped ? escaped : "");
    cJSON *json = cJSON_Parse(name);
    SDL_strlcpy(name, json ? json->valuestring : "", size);
    cJSON_Delete(json);
    name[text_valid_bytes(name, strlen(name))] = 0;
    return name;
}

bool gltf_fail_too_large(const GltfSource *source)
{
    return fail(source->error, "it has over %d triangles or %d vertices: decimate or split it",
                GLTF_MAX_TRIANGLES, GLTF_MAX_VERTICES);
}

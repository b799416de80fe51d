// Shared by the files that read glTF: the file as cgltf parsed it, and checked access to its data.
#pragma once

#include "gltf/gltf.h"

#include <cgltf.h>

#define GLTF_MAX_VALUE 1e9f // Any number beyond this is taken for damage.

typedef struct {
    const char *path;
    FileReader *read;
    Error *error; // The cause alone. gltf_read() puts the path before it.
    Bytes bytes;
    cgltf_data *data;
    int *nodes;     // For each of the file's nodes: its index in the Gltf plus one, or 0.
    int *finishes;  // For each of its materials.
    bool has_paint; // One of its materials takes its colour from the palette.
    size_t numbers; // How many have been read so far. The next two likewise.
    size_t vertices;
    size_t pixels;
} GltfSource;

// Parses and validates the file, and reads its buffers. Close it even if this fails.
bool gltf_source_open(GltfSource *source);
void gltf_source_close(GltfSource *source);

// Reads a data URI, or a file beside the source. The error names the file.
bool gltf_source_fetch(const GltfSource *source, const char *uri, Bytes *bytes, Error *error);

// All of an accessor's numbers, to release with free(). It fails with NULL unless each element has
// `width` of them. `what` is for the error.
float *gltf_source_numbers(GltfSource *source, const cgltf_accessor *accessor, int width,
                           const char *what);

// Fails if one of them is NaN or past GLTF_MAX_VALUE.
bool gltf_source_check(const GltfSource *source, const float *numbers, size_t count,
                       const char *what);

// Fails with the limits on triangles and vertices.
bool gltf_fail_too_large(const GltfSource *source);

// A name as UTF-8, to release with free(). NULL gives "".
char *gltf_copy_name(const char *escaped);

// The steps of gltf_read(), in their order.
bool gltf_read_materials(Gltf *gltf, GltfSource *source);
bool gltf_read_meshes(Gltf *gltf, GltfSource *source);
bool gltf_read_nodes(Gltf *gltf, GltfSource *source);
bool gltf_read_clips(Gltf *gltf, GltfSource *source);

// The factor and the texture that give a material its colour. `material` may be NULL.
vec4s gltf_base_color(const cgltf_material *material, cgltf_texture_view *texture);

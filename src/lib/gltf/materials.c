// Reads a glTF file's materials as finishes, and the images that they use.
#include "gltf/source.h"

#include "base/assets.h"
#include "base/memory.h"
#include "render/imported.h"

#include <stdlib.h>

enum { FILTER_NEAREST = 9728, WRAP_CLAMP_TO_EDGE = 33071, WRAP_MIRRORED_REPEAT = 33648 };

// Returns false only if the file has too many pixels. Any other fault gives the placeholder.
static bool read_image(GltfSource *source, const cgltf_image *from, Image *image)
{
    Error error;
    Bytes bytes = {0};
    bool ok = true;
    if (from->buffer_view) {
        bytes = bytes_copy(cgltf_buffer_view_data(from->buffer_view), from->buffer_view->size);
    } else {
        ok = gltf_source_fetch(source, from->uri ? from->uri : "", &bytes, &error);
    }
    const Image size = ok ? image_measure(bytes) : (Image){0};
    source->pixels += (size_t)MIN(size.width, MAX_IMAGE_SIDE) * MIN(size.height, MAX_IMAGE_SIDE);
    const bool fits = source->pixels <= GLTF_MAX_PIXELS;
    if (fits && !(ok && image_decode(bytes, image, &error))) {
        fail(&error, "%s: image %d: %s", source->path, (int)cgltf_image_index(source->data, from),
             error.text);
        asset_warn(source->path, &error);
        *image = image_placeholder();
    }
    free(bytes.data);
    return fits || fail(source->error, "its images have over %d pixels: make them smaller",
                        GLTF_MAX_PIXELS);
}

static MeshWrap wrap_of(int mode)
{
    return mode == WRAP_CLAMP_TO_EDGE     ? WRAP_CLAMP
           : mode == WRAP_MIRRORED_REPEAT ? WRAP_MIRROR
                                          : WRAP_REPEAT;
}

static bool same_texture(const MeshTexture *a, const MeshTexture *b)
{
    return a->image == b->image && a->pixelated == b->pixelated && a->wrap[0] == b->wrap[0] &&
           a->wrap[1] == b->wrap[1];
}

// Blender writes a texture for each material, even of one image, so equal ones are shared here.
static bool read_texture(Gltf *gltf, GltfSource *source, const cgltf_texture *from,
                         MeshTexture **texture)
{
    if (!from || !from->image) {
        return true;
    }
    Image *image = &gltf->images[cgltf_image_index(source->data, from->image)];
    const cgltf_sampler sampler = from->sampler ? *from->sampler : (cgltf_sampler){0};
    MeshTexture *wanted = &gltf->textures[gltf->textures_count];
    *wanted = (MeshTexture){image,
                            sampler.mag_filter == FILTER_NEAREST,
                            {wrap_of(sampler.wrap_s), wrap_of(sampler.wrap_t)}};
    for (*texture = gltf->textures; !same_texture(*texture, wanted);) {
        ++*texture;
    }
    gltf->textures_count += *texture == wanted;
    return image->pixels || read_image(source, from->image, image);
}

vec4s gltf_base_color(const cgltf_material *material, cgltf_texture_view *texture)
{
    *texture = (cgltf_texture_view){0};
    if (material && material->has_pbr_specular_glossiness) {
        *texture = material->pbr_specular_glossiness.diffuse_texture;
        const float *factor = material->pbr_specular_glossiness.diffuse_factor;
        return (vec4s){factor[0], factor[1], factor[2], factor[3]};
    }
    if (material && material->has_pbr_metallic_roughness) {
        *texture = material->pbr_metallic_roughness.base_color_texture;
        const float *factor = material->pbr_metallic_roughness.base_color_factor;
        return (vec4s){factor[0], factor[1], factor[2], factor[3]};
    }
    return (vec4s){1, 1, 1, 1};
}

// NaN gives 0.
static float fraction(float number)
{
    return number > 0 ? fminf(number, 1) : 0;
}

static bool read_finish(Gltf *gltf, GltfSource *source, const cgltf_material *material,
                        MeshFinish *finish)
{
    const float smoothness = material->has_pbr_metallic_roughness
                                 ? fraction(1 - material->pbr_metallic_roughness.roughness_factor)
                                 : 0;
    *finish = (MeshFinish){
        .alpha = material->alpha_mode == cgltf_alpha_mode_blend  ? ALPHA_BLEND
                 : material->alpha_mode == cgltf_alpha_mode_mask ? ALPHA_HOLES
                                                                 : ALPHA_OPAQUE,
        .cutoff = fmaxf(fraction(material->alpha_cutoff), 1e-6f),
        .shine = smoothness * smoothness,
        .bumpiness = 4 * fraction(material->normal_texture.scale / 4),
        .unlit = material->unlit,
        .two_sided = material->double_sided,
    };
    cgltf_texture_view color;
    gltf_base_color(material, &color);
    return read_texture(gltf, source, color.texture, &finish->color) &&
           read_texture(gltf, source, material->normal_texture.texture, &finish->normals) &&
           read_texture(gltf, source, material->emissive_texture.texture, &finish->emission);
}

static bool same_finish(const MeshFinish *a, const MeshFinish *b)
{
    return a->color == b->color && a->normals == b->normals && a->emission == b->emission &&
           a->alpha == b->alpha && a->cutoff == b->cutoff && a->shine == b->shine &&
           a->bumpiness == b->bumpiness && a->unlit == b->unlit && a->two_sided == b->two_sided;
}

bool gltf_read_materials(Gltf *gltf, GltfSource *source)
{
    const cgltf_data *data = source->data;
    if (data->materials_count > GLTF_MAX_MATERIALS) {
        return fail(source->error, "it has over %d materials", GLTF_MAX_MATERIALS);
    }
    gltf->images_count = (int)data->images_count;
    gltf->images = memory_new(data->images_count * sizeof(Image));
    gltf->textures = memory_new(3 * data->materials_count * sizeof(MeshTexture));
    APPEND(gltf->finishes, (MeshFinish){.alpha = ALPHA_OPAQUE}); // For triangles with no material.
    for (size_t i = 0; i < data->materials_count; i++) {
        MeshFinish finish;
        if (!read_finish(gltf, source, &data->materials[i], &finish)) {
            return false;
        }
        const char *name = data->materials[i].name;
        source->has_paint |= name && mesh_paint_slot(name) >= 0;
        int *index = &source->finishes[i];
        while (*index < gltf->finishes_count && !same_finish(&gltf->finishes[*index], &finish)) {
            ++*index;
        }
        if (*index == gltf->finishes_count) {
            APPEND(gltf->finishes, finish);
        }
    }
    return true;
}

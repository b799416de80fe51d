#include "render/mesh.h"

#include "base/memory.h"
#include "gfx/shader.h"

#include <glad/gl.h>
#include <stdlib.h>

void vertex_set_normal(Vertex *vertex, vec3s normal)
{
    const float length = glms_vec3_norm(normal);
    normal = isnormal(length) ? glms_vec3_divs(normal, length) : VEC3(0, 1, 0);
    for (int i = 0; i < 3; i++) {
        vertex->normal[i] = (int8_t)lroundf(127 * normal.raw[i]);
    }
}

uint32_t mesh_data_add_vertex(MeshData *data, vec3s position, vec3s normal, vec2s uv,
                              uint32_t color)
{
    Vertex vertex = {position, .light = 127, .color = color, .uv = uv};
    vertex_set_normal(&vertex, normal);
    APPEND(data->vertices, vertex);
    return (uint32_t)data->vertices_count - 1;
}

void mesh_data_add_triangle(MeshData *data, uint32_t a, uint32_t b, uint32_t c)
{
    APPEND(data->indices, a);
    APPEND(data->indices, b);
    APPEND(data->indices, c);
}

void mesh_data_use_image(MeshData *data, Image image)
{
    APPEND(data->parts, (MeshPart){data->indices_count, image});
}

Box mesh_data_bounds(const MeshData *data)
{
    vec3s low = data->vertices_count ? data->vertices[0].position : VEC3(0);
    vec3s high = low;
    for (int i = 0; i < data->vertices_count; i++) {
        low = glms_vec3_minv(low, data->vertices[i].position);
        high = glms_vec3_maxv(high, data->vertices[i].position);
    }
    return box_around((Box){low}, (Box){high});
}

void mesh_data_free(MeshData *data)
{
    for (int i = 0; i < data->parts_count; i++) {
        free(data->parts[i].image.pixels);
    }
    free(data->parts);
    free(data->vertices);
    free(data->skins);
    free(data->indices);
    *data = (MeshData){0};
}

unsigned mesh_texture_upload(MeshTexture *texture)
{
    static const GLint wraps[] = {GL_REPEAT, GL_CLAMP_TO_EDGE, GL_MIRRORED_REPEAT};
    if (texture && !texture->id) {
        const Image *image = texture->image;
        texture->id = shader_texture(GL_RGBA8, image->width, image->height, image->pixels,
                                     texture->pixelated ? GL_NEAREST : GL_LINEAR);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wraps[texture->wrap[0]]);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wraps[texture->wrap[1]]);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
        glGenerateMipmap(GL_TEXTURE_2D);
    }
    return texture ? texture->id : 0;
}

static MeshRange upload_part(const MeshData *data, const MeshPart *part, int end)
{
    const MeshFinish *finish = &part->finish;
    MeshRange range = {part->first_index, end - part->first_index,
                       .owns_color = part->image.pixels != NULL,
                       .pixelated = finish->color && finish->color->pixelated, .finish = *finish};
    range.maps.color =
        range.owns_color ? image_upload(&part->image, true) : mesh_texture_upload(finish->color);
    range.maps.normals = mesh_texture_upload(finish->normals);
    range.maps.emission = mesh_texture_upload(finish->emission);
    range.finish.color = range.finish.normals = range.finish.emission = NULL;
    for (int i = part->first_index; i < end && !data->is_voxels; i++) {
        range.fades |= data->vertices[data->indices[i]].emission > 0xffffff;
    }
    return range;
}

static void upload_parts(Mesh *mesh, const MeshData *data)
{
    MeshPart part = {0}; // What comes before the first has no image.
    for (int i = 0; i <= data->parts_count; i++) {
        const MeshPart next =
            i < data->parts_count ? data->parts[i] : (MeshPart){data->indices_count};
        if (next.first_index > part.first_index) {
            APPEND(mesh->ranges, upload_part(data, &part, next.first_index));
            mesh->has_blended_part |= part.finish.alpha == ALPHA_BLEND;
            mesh->has_finish |=
                part.finish.color || part.finish.alpha != ALPHA_HOLES || part.finish.cutoff > 0;
        }
        part = next;
    }
}

static void upload_skins(Mesh *mesh, const MeshData *data)
{
    for (int i = 0; i < 4 * data->skins_count; i++) {
        const VertexSkin *skin = &data->skins[i / 4];
        if (skin->weights[i % 4]) {
            mesh->joints_count = MAX(mesh->joints_count, skin->joints[i % 4] + 1);
        }
    }
    glGenBuffers(1, &mesh->buffers[2]);
    glBindBuffer(GL_ARRAY_BUFFER, mesh->buffers[2]);
    glBufferData(GL_ARRAY_BUFFER, data->skins_count * (GLsizeiptr)sizeof(VertexSkin), data->skins,
                 GL_STATIC_DRAW);
    glEnableVertexAttribArray(11); // All eight numbers in one, since there are only 16 attributes.
    glVertexAttribIPointer(11, 4, GL_UNSIGNED_INT, sizeof(VertexSkin), NULL);
}

Mesh mesh_upload(const MeshData *data)
{
    Mesh mesh = {.bounds = mesh_data_bounds(data), .is_voxels = data->is_voxels};
    glGenVertexArrays(1, &mesh.vertex_array);
    glBindVertexArray(mesh.vertex_array);
    glGenBuffers(2, mesh.buffers);
    glBindBuffer(GL_ARRAY_BUFFER, mesh.buffers[0]);
    glBufferData(GL_ARRAY_BUFFER, data->vertices_count * (GLsizeiptr)sizeof(Vertex), data->vertices,
                 GL_STATIC_DRAW);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, mesh.buffers[1]);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, data->indices_count * (GLsizeiptr)sizeof(uint32_t),
                 data->indices, GL_STATIC_DRAW);
    shader_attribute(0, 3, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, position), 0);
    shader_attribute(1, 4, GL_BYTE, sizeof(Vertex), offsetof(Vertex, normal), 0);
    shader_attribute(2, 4, GL_UNSIGNED_BYTE, sizeof(Vertex), offsetof(Vertex, color), 0);
    shader_attribute(13, 2, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, uv), 0);
    shader_attribute(14, 4, GL_UNSIGNED_BYTE, sizeof(Vertex), offsetof(Vertex, emission), 0);
    if (data->skins_count) {
        upload_skins(&mesh, data);
    }
    upload_parts(&mesh, data);
    return mesh;
}

void mesh_free(Mesh *mesh)
{
    for (int i = 0; i < mesh->ranges_count; i++) {
        if (mesh->ranges[i].owns_color) {
            glDeleteTextures(1, &mesh->ranges[i].maps.color);
        }
    }
    free(mesh->ranges);
    glDeleteVertexArrays(1, &mesh->vertex_array);
    glDeleteBuffers(COUNT(mesh->buffers), mesh->buffers);
    *mesh = (Mesh){0};
}

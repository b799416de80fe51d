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

static void upload_parts(Mesh *mesh, const MeshData *data)
{
    MeshPart part = {0}; // What comes before the first has no image.
    for (int i = 0; i <= data->parts_count; i++) {
        const MeshPart next =
            i < data->parts_count ? data->parts[i] : (MeshPart){data->indices_count};
        if (next.first_index > part.first_index) {
            APPEND(mesh->ranges,
                   (MeshRange){part.first_index, next.first_index - part.first_index,
                               part.image.pixels ? image_upload(&part.image, true) : 0});
        }
        part = next;
    }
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
    upload_parts(&mesh, data);
    return mesh;
}

void mesh_free(Mesh *mesh)
{
    for (int i = 0; i < mesh->ranges_count; i++) {
        glDeleteTextures(1, &mesh->ranges[i].texture);
    }
    free(mesh->ranges);
    glDeleteVertexArrays(1, &mesh->vertex_array);
    glDeleteBuffers(2, mesh->buffers);
    *mesh = (Mesh){0};
}

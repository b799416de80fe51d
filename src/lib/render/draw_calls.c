// Turns the sorted instances of a pass into draw calls: one for each part of each run of equal
// ones.
#include "render/renderer_gl.h"

#include "gfx/shader.h"

#include <glad/gl.h>

// A part's own texture comes before its material's.
static void bind_map(int unit, unsigned own, unsigned of_material)
{
    if (own || of_material) {
        shader_bind_texture(unit, own ? own : of_material);
    }
}

static void bind_textures(const Renderer *renderer, RenderState state, const MeshRange *part)
{
    const MeshMaps *maps = &renderer->maps[state.material];
    const unsigned color = state.texture ? state.texture : part->maps.color;
    bind_map(UNIT_SECOND_TEXTURE, 0, renderer->second_textures[state.material]);
    bind_map(UNIT_NORMALS, part->maps.normals, maps->normals);
    bind_map(UNIT_EMISSION, part->maps.emission, maps->emission);
    bind_map(UNIT_TEXTURE, color, maps->color);
    if (color || maps->color) {
        const bool sharp = part->pixelated || renderer->materials[state.material].pixelated;
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, sharp ? GL_NEAREST : GL_LINEAR);
    }
}

// mesh.glsl names these numbers.
static void set_finish(int location, const MaterialData *material, RenderState state,
                       const MeshRange *part)
{
    const MeshFinish *finish = &part->finish;
    const float numbers[8] = {
        finish->alpha == ALPHA_HOLES && finish->cutoff > 0 ? finish->cutoff : 0.5f,
        finish->alpha == ALPHA_OPAQUE ? 1.0f : 0.0f,
        state.texture || part->owns_color || !part->maps.color ? 1.0f : 0.0f,
        part->maps.emission ? 0.0f : 1.0f,
        part->maps.normals ? finish->bumpiness : 1,
        glm_clamp_zo(fmaxf(finish->shine, material->shine)),
    };
    glUniform4fv(location, 2, numbers);
}

static void draw_part(Renderer *renderer, RenderState state, const MeshRange *part, int count,
                      Frame *frame)
{
    const RenderProgram *program =
        renderer_use_program(renderer, state, part, renderer->meshes[state.mesh].is_voxels);
    if (!program) {
        return;
    }
    const MaterialData *material = &renderer->materials[state.material];
    bind_textures(renderer, state, part);
    if (program->finish_location >= 0) {
        set_finish(program->finish_location, material, state, part);
    }
    (material->two_sided || part->finish.two_sided ? glDisable : glEnable)(GL_CULL_FACE);
    glFrontFace(state.mirrored ? GL_CW : GL_CCW);
    glDrawElementsInstanced(GL_TRIANGLES, part->index_count, GL_UNSIGNED_INT,
                            (const void *)((size_t)part->first_index * sizeof(uint32_t)), count);
    frame->draw_calls++;
    frame->triangles += part->index_count / 3 * count;
}

static void draw_instances(Renderer *renderer, int first, int count, Frame *frame)
{
    const RenderState state = renderer->sorted[first].state;
    const Mesh *mesh = &renderer->meshes[state.mesh];
    glBindVertexArray(mesh->vertex_array);
    // OpenGL 3.3 can't start at a given instance, so the attributes are pointed at it.
    const size_t stride = sizeof(RenderInstance);
    const size_t start = (size_t)first * stride;
    for (size_t row = 0; row < 3; row++) {
        shader_attribute(3 + (unsigned)row, 4, GL_FLOAT, stride, start + 16 * row, 1);
    }
    for (size_t word = 0; word <= PALETTE_SIZE; word++) { // The palette, and then the tint.
        shader_attribute(6 + (unsigned)word, 4, GL_UNSIGNED_BYTE, stride,
                         start + offsetof(RenderInstance, palette) + 4 * word, 1);
    }
    shader_attribute(12, 1, GL_FLOAT, stride, start + offsetof(RenderInstance, first_joint_row), 1);
    shader_attribute(15, 4, GL_FLOAT, stride, start + offsetof(RenderInstance, params), 1);
    for (int i = 0; i < mesh->ranges_count; i++) {
        if (part_is_in_pass(&mesh->ranges[i], state)) {
            draw_part(renderer, state, &mesh->ranges[i], count, frame);
        }
    }
}

static bool same_state(RenderState a, RenderState b)
{
    return a.pass == b.pass && a.material == b.material && a.mesh == b.mesh &&
           a.texture == b.texture && a.spot == b.spot && a.mirrored == b.mirrored &&
           a.posed == b.posed && (a.pass != PASS_BLENDED || a.all_blended == b.all_blended);
}

void renderer_draw_meshes(Renderer *renderer, RenderPass pass, int spot, int *next, Frame *frame)
{
    const RenderInstance *sorted = renderer->sorted;
    while (*next < renderer->instances_count && sorted[*next].state.pass == pass &&
           sorted[*next].state.spot == spot) {
        const int first = (*next)++;
        while (*next < renderer->instances_count &&
               same_state(sorted[*next].state, sorted[first].state)) {
            ++*next;
        }
        draw_instances(renderer, first, *next - first, frame);
    }
    glEnable(GL_CULL_FACE);
    glFrontFace(GL_CCW);
}

#include "level/level_art.h"

#include "base/memory.h"
#include "image/image_search.h"

#include <stdlib.h>
#include <string.h>

// Ambient occlusion at a corner of a face, from 0 (dark) to 127 (open). Each sign is -1 or 1.
static int8_t corner_light(const LevelData *level, OctreeCube cube, CellFace face,
                           const int signs[2])
{
    static const int8_t lights[] = {127, 84, 56, 32};
    const OctreeCube beyond = cube_beyond(cube, face);
    bool solid[4] = {0}; // Beside it on the first axis, on the second, and on both.
    for (int i = 1; i < 4; i++) {
        OctreeCube beside = beyond;
        for (int side = 0; side < 2; side++) {
            beside.corner[(face_axis(face) + 1 + side) % 3] +=
                (i >> side & 1) * signs[side] * cube.size;
        }
        // Only cells at least as large count, or a pebble would shade a whole field.
        solid[i] = octree_at(&level->visible, beside) >= 0;
    }
    return lights[solid[1] && solid[2] ? 3 : solid[1] + solid[2] + solid[3]];
}

// Vertex `i` is at the upper end of the next axis if it has bit 0, and of the one after if bit 1.
static void add_face(MeshData *mesh, const LevelData *level, OctreeCube cube, CellFace face)
{
    const LevelTile *tile = &level->tiles[level->cells[cube.id].tiles[face] - 1];
    const int axis = face_axis(face);
    const uint32_t sizes = (uint32_t)(tile->h - 1) << 10 | (uint32_t)(tile->w - 1);
    const uint32_t first = (uint32_t)mesh->vertices_count;
    int light[4];
    for (int i = 0; i < 4; i++) {
        const int signs[2] = {i & 1 ? 1 : -1, i & 2 ? 1 : -1};
        Vertex vertex = {.light = corner_light(level, cube, face, signs),
                         .color = sizes,
                         .uv = {(float)tile->x, (float)(tile->top + tile->y)}};
        const int upper[3] = {face % 2 == 0, i & 1, i >> 1};
        for (int turn = 0; turn < 3; turn++) {
            const int at = (axis + turn) % 3;
            vertex.position.raw[at] = (float)(cube.corner[at] + upper[turn] * cube.size);
        }
        vertex.normal[axis] = face % 2 ? -127 : 127;
        light[i] = (uint8_t)vertex.light;
        mesh->vertices[mesh->vertices_count++] = vertex;
    }
    // The diagonal joins the lighter corners, or one dark corner would streak across the face.
    static const uint32_t orders[2][6] = {{0, 1, 2, 2, 1, 3}, {0, 1, 3, 0, 3, 2}};
    const uint32_t *order = orders[light[0] + light[3] > light[1] + light[2]];
    for (int i = 0; i < 6; i++) {
        mesh->indices[mesh->indices_count++] = first + order[face % 2 ? 5 - i : i];
    }
}

MeshData level_mesh(const LevelData *level)
{
    MeshData mesh = {.vertices_capacity = 4 * level->faces, .indices_capacity = 6 * level->faces};
    mesh.vertices = memory_new((size_t)mesh.vertices_capacity * sizeof(Vertex));
    mesh.indices = memory_new((size_t)mesh.indices_capacity * sizeof(uint32_t));
    for (int i = 0; i < level->cells_count; i++) {
        for (CellFace face = 0; face < FACE_COUNT; face++) {
            if (level->cells[i].shown >> face & 1) {
                add_face(&mesh, level, level_cube(level, i), face);
            }
        }
    }
    return mesh;
}

static uint8_t *pixel_at(const Image *image, int x, int y)
{
    return image->pixels + 4 * ((size_t)y * (size_t)image->width + (size_t)x);
}

static void add_image(Image *sheet, const LevelData *level, const LevelTileset *tileset)
{
    Image image;
    Path found;
    Error error;
    if (!image_search(tileset->path, level->path, level->read, &image, &found, &error)) {
        log_warning_once("%s", error.text);
        image = image_placeholder();
    } else if (tileset->width > image.width || tileset->height > image.height) {
        log_warning_once("%s: its tiles need %dx%d pixels, and %s has %dx%d", level->path,
                         tileset->width, tileset->height, found.text, image.width, image.height);
    }
    for (int y = 0; y < tileset->height; y++) {
        for (int x = 0; x < tileset->width; x++) {
            memcpy(pixel_at(sheet, x, tileset->top + y),
                   pixel_at(&image, x % image.width, y % image.height), 4);
        }
    }
    free(image.pixels);
}

Image level_sheet(const LevelData *level)
{
    Image sheet = {MAX(level->sheet_width, 1), MAX(level->sheet_height, 1)};
    sheet.pixels = memory_new(4 * (size_t)sheet.width * (size_t)sheet.height);
    for (int i = 0; i < level->tilesets_count; i++) {
        const LevelTileset *tileset = &level->tilesets[i];
        if (tileset->path[0]) {
            add_image(&sheet, level, tileset);
            continue;
        }
        for (int j = 0; j < tileset->tiles_count; j++) {
            const LevelTile *tile = &level->tiles[tileset->first_tile + j];
            const uint8_t bytes[4] = {tile->color >> 16 & 255, tile->color >> 8 & 255,
                                      tile->color & 255, 255 - (tile->color >> 24)};
            memcpy(pixel_at(&sheet, tile->x, tile->top + tile->y), bytes, 4);
        }
    }
    return sheet;
}

void level_art_make(LevelArt *art, Renderer *renderer, const LevelData *level)
{
    static const MaterialData material = {.shader = "level", .stays_in_bounds = true};
    art->material = art->material ? art->material : renderer_add_material(renderer, &material);
    if (!art->material) {
        return;
    }
    MeshData data = level_mesh(level);
    mesh_data_use_image(&data, level_sheet(level));
    data.parts[0].first_index = 0;
    if (art->mesh) {
        mesh_free(&renderer->meshes[art->mesh]);
        renderer->meshes[art->mesh] = mesh_upload(&data);
    } else {
        art->mesh = renderer_add_mesh(renderer, &data);
    }
    mesh_data_free(&data);
}

void level_art_draw(const LevelArt *art, Renderer *renderer)
{
    const mat4s identity = GLMS_MAT4_IDENTITY_INIT;
    const MeshLook look = {{0xffffff}, art->material};
    if (art->mesh) {
        renderer_mesh(renderer, art->mesh, &identity, &look);
    }
}

#include "level/level_art.h"

#include "base/memory.h"
#include "image/image_search.h"

#include <glad/gl.h>
#include <stdlib.h>
#include <string.h>

enum {
    CHUNK_SIDE = 8,
    LEAST_SPARE_FACES = 4096, // When edits use up the spare room, the whole mesh is made again.
};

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

// A piece of a larger cell shows its own share of the tile, so that the cell looks as it did.
static LevelTile tile_of_piece(LevelTile tile, OctreeCube whole, OctreeCube piece, CellFace face)
{
    const vec3s offset = glms_vec3_sub(cube_box(piece).center, cube_box(whole).center);
    const vec2s middle =
        face_uv(glms_vec3_divs(offset, (float)whole.size), face_axis(face), face % 2 ? -1 : 1);
    const int pieces = whole.size / piece.size;
    const int column = (int)((middle.x + 0.5f) * (float)pieces);
    const int row = (int)((middle.y + 0.5f) * (float)pieces);
    const int left = tile.w * column / pieces;
    const int top = tile.h * row / pieces;
    tile.x += left;
    tile.y += top;
    tile.w = MAX(tile.w * (column + 1) / pieces - left, 1);
    tile.h = MAX(tile.h * (row + 1) / pieces - top, 1);
    return tile;
}

// Vertex `i` is at the upper end of the next axis if it has bit 0, and of the one after if bit 1.
static void add_face(MeshData *mesh, const LevelData *level, OctreeCube cube, CellFace face,
                     const LevelTile *tile)
{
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
        APPEND(mesh->vertices, vertex);
    }
    // The diagonal joins the lighter corners, or one dark corner would streak across the face.
    static const uint32_t orders[2][6] = {{0, 1, 2, 2, 1, 3}, {0, 1, 3, 0, 3, 2}};
    const uint32_t *order = orders[light[0] + light[3] > light[1] + light[2]];
    for (int i = 0; i < 6; i++) {
        APPEND(mesh->indices, first + order[face % 2 ? 5 - i : i]);
    }
}

static void add_cube(MeshData *mesh, const LevelData *level, OctreeCube cube)
{
    for (CellFace face = 0; face < FACE_COUNT; face++) {
        const int shown = level_shown_tile(level, cube, face);
        if (shown) {
            const LevelTile tile =
                tile_of_piece(level->tiles[shown - 1], level_cube(level, cube.id), cube, face);
            add_face(mesh, level, cube, face, &tile);
        }
    }
}

// The cube of this size that holds the lowest corner of another.
static OctreeCube cube_at_corner(OctreeCube cube, int size)
{
    return (OctreeCube){{cube.corner[0] & -size, cube.corner[1] & -size, cube.corner[2] & -size},
                        size};
}

// The index of a cube's chunk. If that is new, its faces begin at `first`.
static int chunk_of(LevelArt *art, OctreeCube cube, int first)
{
    OctreeCube place = cube_at_corner(cube, CHUNK_SIDE);
    place.id = octree_at(&art->places, place);
    if (place.id < 0) {
        place.id = art->chunks_count;
        APPEND(art->chunks, (LevelChunk){place, first});
        octree_add(&art->places, place);
    }
    return place.id;
}

MeshData level_mesh(LevelArt *art, const LevelData *level)
{
    MeshData mesh = {0};
    art->chunks_count = art->stale_count = 0;
    octree_free(&art->places);
    OctreeSearch search; // It gives the cubes of one chunk together.
    octree_search(&search, &level->visible, level->extent);
    for (OctreeCube cube; octree_next(&search, &cube);) {
        const int chunk = chunk_of(art, cube, mesh.vertices_count / 4);
        add_cube(&mesh, level, cube);
        art->chunks[chunk].room = mesh.vertices_count / 4 - art->chunks[chunk].first;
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

void level_art_free(LevelArt *art)
{
    free(art->chunks);
    octree_free(&art->places);
    free(art->stale);
    free(art->edits);
    mesh_data_free(&art->patch);
}

// Adds faces with no area, until there are so many.
static void pad_faces(MeshData *mesh, int count)
{
    while (mesh->vertices_count < 4 * count) {
        APPEND(mesh->vertices, (Vertex){0});
    }
    while (mesh->indices_count < 6 * count) {
        APPEND(mesh->indices, 0);
    }
}

static void note_edits(LevelArt *art, const LevelData *level)
{
    art->edits_sum = level->edits_sum;
    art->edits_count = level->edits_count;
    art->edits =
        memory_reserve(art->edits, &art->edits_capacity, art->edits_count, sizeof(LevelEdit));
    if (art->edits && level->edits) {
        memcpy(art->edits, level->edits, (size_t)art->edits_count * sizeof(LevelEdit));
    }
}

void level_art_make(LevelArt *art, Renderer *renderer, const LevelData *level)
{
    static const MaterialData material = {.shader = "level", .stays_in_bounds = true};
    art->material = art->material ? art->material : renderer_add_material(renderer, &material);
    if (!art->material) {
        return;
    }
    MeshData data = level_mesh(art, level);
    const int faces = data.vertices_count / 4;
    const Box bounds = mesh_data_bounds(&data);
    art->room = faces + faces / 8 + LEAST_SPARE_FACES;
    pad_faces(&data, art->room);
    APPEND(data.parts, (MeshPart){0, level_sheet(level)});
    if (art->mesh) {
        mesh_free(&renderer->meshes[art->mesh]);
        renderer->meshes[art->mesh] = mesh_upload(&data);
    } else {
        art->mesh = renderer_add_mesh(renderer, &data);
    }
    if (art->mesh) {
        renderer->meshes[art->mesh].ranges[0].index_count = 6 * faces;
        renderer->meshes[art->mesh].bounds = bounds;
    }
    mesh_data_free(&data);
    note_edits(art, level);
}

// An edit may split, hide or shade a cube of any size, if it is in it or within that size of it.
static void mark_near(LevelArt *art, const LevelData *level, const LevelEdit *edit)
{
    for (int size = 1; size <= MAX(level->visible.size, 1); size *= 2) {
        for (int i = 0; i < 27; i++) {
            OctreeCube cube = cube_at_corner(level_edit_cube(edit), size);
            cube.corner[0] += (i % 3 - 1) * size;
            cube.corner[1] += (i / 3 % 3 - 1) * size;
            cube.corner[2] += (i / 9 - 1) * size;
            const bool holds_edit = i == 13;
            const int chunk =
                holds_edit || octree_at(&level->visible, cube) >= 0 ? chunk_of(art, cube, 0) : -1;
            if (chunk >= 0 && !art->chunks[chunk].is_stale) {
                art->chunks[chunk].is_stale = true;
                APPEND(art->stale, chunk);
            }
        }
    }
}

static void upload_chunk(const Mesh *mesh, const LevelChunk *chunk, MeshData *faces)
{
    for (int i = 0; i < faces->indices_count; i++) {
        faces->indices[i] += 4 * (uint32_t)chunk->first;
    }
    pad_faces(faces, chunk->room);
    const GLsizeiptr vertex_bytes = 4 * sizeof(Vertex); // Of one face.
    const GLsizeiptr index_bytes = 6 * sizeof(uint32_t);
    if (chunk->room) {
        glBindVertexArray(mesh->vertex_array);
        glBindBuffer(GL_ARRAY_BUFFER, mesh->buffers[0]);
        glBufferSubData(GL_ARRAY_BUFFER, chunk->first * vertex_bytes, chunk->room * vertex_bytes,
                        faces->vertices);
        glBufferSubData(GL_ELEMENT_ARRAY_BUFFER, chunk->first * index_bytes,
                        chunk->room * index_bytes, faces->indices);
    }
    faces->vertices_count = faces->indices_count = 0;
}

// One that has outgrown its room moves to the end of the mesh. Returns false if that is full.
static bool remake_chunk(LevelArt *art, Mesh *mesh, const LevelData *level, LevelChunk *chunk)
{
    MeshData *faces = &art->patch;
    upload_chunk(mesh, chunk, faces); // It is empty, so this wipes the old faces.
    OctreeSearch search;
    octree_search(&search, &level->visible, cube_box(chunk->place));
    for (OctreeCube cube; octree_next(&search, &cube);) {
        if (octree_at(&art->places, cube_at_corner(cube, CHUNK_SIDE)) == chunk->place.id) {
            add_cube(faces, level, cube);
        }
    }
    const int count = faces->vertices_count / 4;
    if (count > chunk->room) {
        chunk->first = mesh->ranges[0].index_count / 6;
        chunk->room = count + count / 2;
        mesh->ranges[0].index_count += 6 * chunk->room;
    }
    if (chunk->first + chunk->room > art->room) {
        faces->vertices_count = faces->indices_count = 0;
        return false;
    }
    mesh->bounds = count ? box_around(mesh->bounds, mesh_data_bounds(faces)) : mesh->bounds;
    upload_chunk(mesh, chunk, faces);
    chunk->is_stale = false;
    return true;
}

static void follow_edits(LevelArt *art, Renderer *renderer, const LevelData *level)
{
    for (int i = 0; i < MAX(art->edits_count, level->edits_count); i++) {
        const LevelEdit *was = i < art->edits_count ? &art->edits[i] : NULL;
        const LevelEdit *is = i < level->edits_count ? &level->edits[i] : NULL;
        const bool differs = !was || !is || memcmp(was, is, sizeof *is) != 0;
        if (differs && was) {
            mark_near(art, level, was);
        }
        if (differs && is) {
            mark_near(art, level, is);
        }
    }
    note_edits(art, level);
    while (art->stale_count > 0) {
        LevelChunk *chunk = &art->chunks[art->stale[--art->stale_count]];
        if (!remake_chunk(art, &renderer->meshes[art->mesh], level, chunk)) {
            level_art_make(art, renderer, level);
        }
    }
}

void level_art_draw(LevelArt *art, Renderer *renderer, const LevelData *level)
{
    if (art->mesh && art->edits_sum != level->edits_sum) {
        follow_edits(art, renderer, level);
    }
    const mat4s identity = GLMS_MAT4_IDENTITY_INIT;
    const MeshLook look = {{0xffffff}, art->material};
    if (art->mesh) {
        renderer_mesh(renderer, art->mesh, &identity, &look);
    }
}

// Draws a level through the 3D renderer, as one mesh with one texture. shaders/level.glsl keeps
// each face within its tile. The mesh is laid out in chunks, so an edit rewrites only those near
// it.
#pragma once

#include "level/level_edits.h"
#include "render/renderer.h"

// The faces of the cubes whose lowest corners are in one place.
typedef struct {
    OctreeCube place;
    int first, room; // In the mesh, in faces.
    bool is_stale;
} LevelChunk;

typedef struct {
    int material; // 0 until it has one.
    int mesh;     // 0 until it has one. Zero it when the renderer drops its meshes.
    int room;     // How many faces fit the mesh's buffers.
    LevelChunk *chunks;
    int chunks_count, chunks_capacity;
    Octree places; // An id is an index of `chunks`.
    int *stale;    // Indices of `chunks`.
    int stale_count, stale_capacity;
    LevelEdit *edits; // Those that the mesh shows.
    int edits_count, edits_capacity;
    uint64_t edits_sum;
    MeshData patch; // Of one chunk.
} LevelArt;
void level_art_free(LevelArt *art);

// The faces that show, with shade in their corners. A vertex's colour and uv describe its tile. It
// lists the chunks in `art`.
MeshData level_mesh(LevelArt *art, const LevelData *level);

// The tilesets' images and colours. A missing image gives a warning, and chequered tiles.
Image level_sheet(const LevelData *level);

// Replaces what `art` showed before.
void level_art_make(LevelArt *art, Renderer *renderer, const LevelData *level);

// `level` is what it was made from. It first catches up with that level's edits.
void level_art_draw(LevelArt *art, Renderer *renderer, const LevelData *level);

// Draws a level through the 3D renderer, as one mesh with one texture. shaders/level.glsl keeps
// each face within its tile.
#pragma once

#include "level/level.h"
#include "render/renderer.h"

typedef struct {
    int material; // 0 until it has one.
    int mesh;     // 0 until it has one. Zero it when the renderer drops its meshes.
} LevelArt;

// The faces that show, with shade in their corners. A vertex's colour and uv describe its tile.
MeshData level_mesh(const LevelData *level);

// The tilesets' images and colours. A missing image gives a warning, and chequered tiles.
Image level_sheet(const LevelData *level);

// Replaces what `art` showed before.
void level_art_make(LevelArt *art, Renderer *renderer, const LevelData *level);

void level_art_draw(const LevelArt *art, Renderer *renderer);

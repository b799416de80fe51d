// Draws a Tiled map as Tiled does, except for the shapes and texts of its object layers. The map's
// point (x, y) is at (x, -y) from its origin in the world.
#pragma once

#include "image/image.h"
#include "sprite/patch.h"
#include "tiled/tiled.h"

typedef struct {
    TiledMap map;
    FileReader *read;
    SpriteTexture *textures; // One for each of the map's images, from the first draw on.
    float overhang;          // How far any tile can reach out of its cell.
} MapArt;

// It needs no OpenGL. If it fails, the map is empty, and harmless to draw.
bool map_art_load(const MapSource *source, FileReader *read, MapArt *art, Error *error);
void map_art_free(MapArt *art);

typedef struct {
    vec3s origin;
    int layer; // For the map's layers that have no whole-number property called "layer".
    double seconds;

    // The cells as they now are, which may differ from the file's, and reach further.
    TiledArea area;
    TiledCell (*cell_at)(const void *context, int layer, MapCell cell);
    const void *context;
} MapPlace;

// Adds only what the view can see.
void map_art_draw(MapArt *art, const PatchQueue *queue, MapPlace place);

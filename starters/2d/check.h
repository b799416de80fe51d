// --check: reads one map, sheet, image, font or sound, and pictures it for --screenshot.
#pragma once

#include "sprite/map_art.h"
#include "sprite/sheet.h"
#include "sprite/typeface.h"

// A resource. It is empty unless a file is being checked.
typedef struct {
    MapArt art;
    Sheet sheet;
    Typeface face;
    GlyphAtlas atlas;
    Batch batch;
} Preview;
void preview_free(Preview *preview);

// Fits it all to the picture, so that at a map's own size a pixel is a pixel.
void preview_draw(Preview *preview, Frame *frame);

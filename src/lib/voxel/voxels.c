#include "voxel/voxels.h"

#include "base/assets.h"
#include "base/memory.h"
#include "gfx/font.h"
#include "voxel/vox_file.h"

#include <stdlib.h>

void voxels_box(Voxels *v, int x, int y, int z, int width, int height, int depth, Voxel voxel)
{
    if (width > 0 && height > 0 && depth > 0) {
        APPEND(v->boxes, (VoxelBox){{x, y, z}, {width, height, depth}, voxel});
    }
}

void voxels_dot(Voxels *v, int x, int y, int z, Voxel voxel)
{
    voxels_box(v, x, y, z, 1, 1, 1, voxel);
}

void voxels_pair(Voxels *v, int x, int y, int z, int width, int height, int depth, Voxel voxel)
{
    voxels_box(v, x, y, z, width, height, depth, voxel);
    voxels_box(v, -x - width, y, z, width, height, depth, voxel);
}

void voxels_round(Voxels *v, int x, int y, int z, int width, int height, int depth, int cut,
                  Voxel voxel)
{
    for (int i = 0; i <= cut; i++) {
        const int other = cut - i;
        voxels_box(v, x + i, y, z + other, width - 2 * i, height, depth - 2 * other, voxel);
    }
}

void voxels_text(Voxels *v, int x, int y, int z, const char *text, Voxel voxel)
{
    x -= font_width(text) / 2;
    while (*text) {
        const FontGlyph glyph = font_glyph(font_next(&text));
        for (int row = 0; row < FONT_HEIGHT; row++) {
            for (int column = 0; column < glyph.width; column++) {
                if (glyph.rows[row] >> column & 1) {
                    voxels_dot(v, x + column, y + FONT_CAP_TOP + FONT_CAP_HEIGHT - 1 - row, z,
                               voxel);
                }
            }
        }
        x += glyph.width + 1;
    }
}

void voxels_add_file(Voxels *v, const VoxFile *file)
{
    const int x = file->low[0] + (file->high[0] - file->low[0] + 1) / 2;
    const int y = file->low[1] + (file->high[1] - file->low[1] + 1) / 2;
    for (int i = 0; i < file->cells_count; i++) {
        const VoxCell cell = file->cells[i];
        voxels_dot(v, cell.x - x, cell.z - file->low[2], y - 1 - cell.y,
                   cell.color | (cell.glows ? VOXEL_GLOW : 0));
    }
}

void voxels_load(Voxels *v, const char *name)
{
    Bytes bytes;
    VoxFile file = {0};
    Error error;
    const bool ok = asset_read(name, &bytes, &error) &&
                    (vox_parse(bytes, &file, &error) || fail(&error, "%s: %s", name, error.text));
    if (ok) {
        v->file = name;
        voxels_add_file(v, &file);
    } else {
        asset_warn(name, &error);
        const float scale = v->scale; // Keep it, or the cube would be huge in a game in metres.
        voxels_placeholder(v);
        v->scale = scale;
    }
    free(file.cells);
    free(bytes.data);
}

void voxels_placeholder(Voxels *v)
{
    *v = (Voxels){.boxes = v->boxes, .boxes_capacity = v->boxes_capacity};
    for (int i = 0; i < 8; i++) {
        const int x = i & 1;
        const int y = i >> 1 & 1;
        const int z = i >> 2;
        const Voxel voxel = (x + y + z) % 2 ? 0x202020 : 0xff00ff | VOXEL_GLOW;
        voxels_box(v, 3 * x - 3, 3 * y, 3 * z - 3, 3, 3, 3, voxel);
    }
}

void voxels_free(Voxels *v)
{
    free(v->boxes);
    *v = (Voxels){0};
}

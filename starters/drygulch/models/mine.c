// The mine, inside and out.
#include "models/models.h"

// One tile of track, along Z.
void model_rails(Voxels *v, uint32_t variant)
{
    (void)variant;
    v->scale = FINE;
    v->grounded = true;
    voxels_box(v, -7, 0, -6, 14, 1, 3, WOOD);
    voxels_box(v, -7, 0, 2, 14, 1, 3, color_shade(WOOD, 0.85f));
    voxels_pair(v, 4, 1, -8, 1, 1, 16, 0x9aa0b0);
}

// A timbered hole in the cliff, which opens toward +Z. Paints: stone, pale stone.
void model_mine_mouth(Voxels *v, uint32_t variant)
{
    (void)variant;
    v->scale = FINE;
    v->grounded = true;
    for (int band = 0; band < 6; band++) {
        const int inset = band * band / 2;
        voxels_box(v, inset - 38, 9 * band, -24, 76 - 2 * inset, 9, 24 - band % 2,
                   (band % 2 ? PAINT(1) : PAINT(0)) | VOXEL_GRAIN);
    }
    voxels_box(v, -17, 0, -22, 34, 31, 21, 0x0c0608 | VOXEL_GLOW);
    voxels_box(v, -16, 0, -21, 32, 30, 22, VOXEL_AIR);
    voxels_pair(v, 15, 0, -2, 4, 30, 5, WOOD | VOXEL_GRAIN);
    voxels_pair(v, 11, 25, -1, 4, 3, 3, DARK_WOOD);
    voxels_box(v, -22, 28, -2, 44, 4, 6, WOOD | VOXEL_GRAIN);
    voxels_box(v, -17, 33, 0, 34, 11, 2, DARK_WOOD);
    voxels_text(v, 0, 35, 1, "MINE", CREAM);
}

// One tile of rock face. Paints: stone, the top, ore.
void model_mine_wall(Voxels *v, uint32_t seed)
{
    v->grounded = true;
    voxels_box(v, -4, 0, -4, TILE, WALL_HEIGHT - 1, TILE, PAINT(0) | VOXEL_GRAIN);
    voxels_box(v, -4, 3 + (int)seed, -4, TILE, 2, TILE, SHADE(0, 0.8f) | VOXEL_GRAIN);
    voxels_box(v, -4, WALL_HEIGHT - 1, -4, TILE, 1, TILE, PAINT(1) | VOXEL_GRAIN | VOXEL_PATCHES);
    voxels_box(v, -3 + 3 * (int)seed, WALL_HEIGHT, -3, 3, 1, 4, PAINT(1) | VOXEL_GRAIN);
    voxels_box(v, -3 + 2 * (int)seed, 0, 4, 4, 3 + 3 * (int)seed, 1, PAINT(0) | VOXEL_GRAIN);
    voxels_box(v, 4, 0, -3 * (int)seed, 1, 6 - 4 * (int)seed, 3, PAINT(0) | VOXEL_GRAIN);
    if (seed) {
        voxels_box(v, 3, 5, 0, 1, 1, 2, PAINT(2) | VOXEL_GLOW);
        voxels_dot(v, -3, 6, 3, PAINT(2) | VOXEL_GLOW);
    }
}

// Rubble behind crossed boards, so that it looks unlike the unbreakable walls.
void model_weak_wall(Voxels *v, uint32_t variant)
{
    (void)variant;
    v->scale = FINE;
    v->grounded = true;
    voxels_box(v, -7, 0, -7, 14, 13, 14, 0xb08a68 | VOXEL_GRAIN);
    voxels_box(v, -5, 13, -6, 7, 3, 8, 0xc09a74 | VOXEL_GRAIN);
    voxels_box(v, 1, 13, 0, 5, 2, 6, 0x9a7658 | VOXEL_GRAIN);
    voxels_box(v, -8, 1, -8, 16, 4, 16, 0xd8322a);
    voxels_box(v, -8, 8, -8, 16, 5, 16, 0xd8322a);
    voxels_box(v, -7, 12, -7, 14, 1, 14, 0xc84830 | VOXEL_GRAIN);
    voxels_box(v, -2, 8, -8, 4, 4, 16, CREAM);
    voxels_box(v, -8, 8, -2, 16, 4, 4, CREAM);
}

// Paint: its glow.
void model_crystal(Voxels *v, uint32_t variant)
{
    (void)variant;
    v->scale = FINE;
    v->grounded = true;
    voxels_box(v, -4, 0, -3, 8, 1, 7, IRON);
    voxels_box(v, -1, 1, -1, 3, 7, 3, SHADE(0, 0.7f) | VOXEL_GLOW);
    voxels_box(v, -1, 8, -1, 2, 2, 2, PAINT(0) | VOXEL_GLOW);
    voxels_box(v, -4, 1, 1, 2, 5, 2, PAINT(0) | VOXEL_GLOW);
    voxels_box(v, 2, 1, -3, 2, 4, 2, SHADE(0, 0.85f) | VOXEL_GLOW);
}

// A lantern that hangs from a post, 10 units up and 2 toward +Z.
void model_lamp(Voxels *v, uint32_t variant)
{
    (void)variant;
    v->scale = FINE;
    v->grounded = true;
    voxels_box(v, -1, 0, -1, 2, 28, 2, WOOD);
    voxels_box(v, -1, 25, 1, 2, 2, 6, WOOD);
    voxels_box(v, -2, 18, 3, 4, 6, 4, IRON);
    voxels_box(v, -2, 19, 3, 4, 4, 4, 0xffe09a | VOXEL_GLOW);
    voxels_box(v, -1, 24, 4, 2, 1, 2, IRON);
}

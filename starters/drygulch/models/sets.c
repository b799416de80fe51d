// Backdrops for the scenes whose camera stands still. Each reaches past the widest window.
#include "models/models.h"

enum { PAPER = 0xf0dcaa };

// It faces +Z. The foot is a strip of the same paper, to hide the outlaw from the waist down.
void model_poster(Voxels *v, uint32_t variant)
{
    v->scale = 0.4f;
    if (variant == POSTER_FOOT) {
        voxels_box(v, -27, -36, 0, 54, 25, 1, PAPER | VOXEL_GRAIN);
        voxels_box(v, -23, -12, 0, 46, 1, 1, INK);
        return;
    }
    Random random = {0};
    for (int x = -130; x < 150; x += 20) {
        const Color plank = color_shade(DARK_WOOD, random_float(&random, 1, 1.3f));
        const int joint = random_int(&random, -50, 50);
        voxels_box(v, x, -70, -4, 20, 140, 1, INK);
        voxels_box(v, x + 1, -70, -3, 19, 140, 1, plank | VOXEL_GRAIN);
        voxels_box(v, x + 1, joint, -3, 19, 1, 1, VOXEL_AIR);
        voxels_box(v, x + 4, joint + 3, -3, 1, 1, 1, IRON);
        voxels_box(v, x + 16, joint + 3, -3, 1, 1, 1, IRON);
    }
    voxels_box(v, -29, -40, -2, 58, 81, 2, PAPER | VOXEL_GRAIN);
    for (int i = 0; i < 9; i++) { // Torn edges.
        const int y = random_int(&random, -40, 38);
        voxels_box(v, i % 2 ? 28 : -29, y, -2, 1, 1 + i % 3, 2, VOXEL_AIR);
    }
    voxels_pair(v, 25, 37, 0, 2, 2, 1, IRON);
    voxels_text(v, 0, 30, -1, "WANTED", 0x8a2c20);
    voxels_box(v, -23, -12, -1, 46, 36, 1, INK);
    voxels_box(v, -22, -11, -1, 44, 34, 1, 0xd8b47c | VOXEL_GRAIN);
}

static void add_shelves(Voxels *v, Random *random, int left)
{
    static const Color goods[] = {0xd8322a, 0x3a9a5a, 0x4a86c8, GOLD, CREAM, 0xe07a30, 0x9a5ab0};
    voxels_box(v, left, 0, -30, 44, 46, 7, DARK_WOOD);
    for (int y = 4; y < 44; y += 10) {
        voxels_box(v, left + 2, y, -29, 40, 8, 6, VOXEL_AIR);
        for (int x = left + 3; x < left + 38; x += random_int(random, 4, 6)) {
            const Color color = RANDOM_PICK(random, goods);
            const int height = random_int(random, 3, 5);
            voxels_box(v, x, y, -26, 3, height, 3, color);
            voxels_box(v, x, y + 1, -26, 3, 1, 3, CREAM);
            voxels_box(v, x + 1, y + height, -25, 1, height == 4 ? 2 : 0, 1, color);
        }
    }
}

// The counter runs along X through the origin, with the back wall 15 units behind it.
void model_shop(Voxels *v, uint32_t variant)
{
    Random random = {variant};
    v->scale = FINE;
    for (int z = -30; z < 190; z += 5) {
        const Color plank = color_shade(WOOD, random_float(&random, 0.85f, 1.1f));
        voxels_box(v, -170, -1, z, 380, 1, 5, plank | VOXEL_GRAIN);
    }
    for (int x = -170; x < 210; x += 5) {
        voxels_box(v, x, 16, -31, 5, 90, 1, x % 10 ? 0x5a8a78 : 0x527e6e);
    }
    voxels_box(v, -170, 0, -31, 380, 16, 2, DARK_WOOD | VOXEL_GRAIN);
    for (int left = -98; left < 100; left += 52) {
        add_shelves(v, &random, left);
    }
    voxels_box(v, -36, 0, -4, 66, 9, 8, DARK_WOOD | VOXEL_GRAIN);
    for (int x = -33; x < 27; x += 16) {
        voxels_box(v, x, 2, 3, 12, 5, 1, WOOD);
    }
    voxels_box(v, -38, 9, -5, 70, 1, 11, PALE_WOOD);
    voxels_box(v, 14, 10, -3, 10, 4, 7, GOLD); // The till.
    voxels_box(v, 14, 14, -3, 10, 4, 3, GOLD);
    voxels_box(v, 16, 15, -1, 6, 2, 1, CREAM);
    for (int x = -32; x < -16; x += 5) {
        voxels_box(v, x, 10, 0, 3, 4, 3, 0x58d890);
        voxels_box(v, x + 1, 14, 1, 1, 2, 1, CREAM);
    }
    voxels_box(v, -34, -1, 12, 56, 1, 28, 0x9a3428); // The rug.
    voxels_box(v, -31, -1, 15, 50, 1, 22, 0xe0b060);
    voxels_box(v, -29, -1, 17, 46, 1, 18, 0x9a3428);
}

// A painted sky with a disc and mesas, standing on y = 0. Paints: zenith, middle, horizon, mesas.
void model_horizon(Voxels *v, uint32_t variant)
{
    enum { HALF = 190, RADIUS = 15 };
    Random random = {variant};
    v->scale = FINE;
    voxels_box(v, -HALF, 0, 0, 2 * HALF, 150, 1, PAINT(0) | VOXEL_GLOW);
    for (int paint = 1; paint <= 2; paint++) { // Each band thins out into stripes.
        const int top = 88 - 19 * paint;
        voxels_box(v, -HALF, 0, 0, 2 * HALF, top, 1, PAINT(paint) | VOXEL_GLOW);
        voxels_box(v, -HALF, top + 1, 0, 2 * HALF, 3, 1, PAINT(paint) | VOXEL_GLOW);
        voxels_box(v, -HALF, top + 7, 0, 2 * HALF, 1, 1, PAINT(paint) | VOXEL_GLOW);
    }
    for (int y = -RADIUS; y < RADIUS; y++) {
        const int half = (int)roundf(sqrtf(RADIUS * RADIUS - powf((float)y + 0.5f, 2)));
        voxels_box(v, 76 - half, 62 + y, 0, 2 * half, 1, 1, 0xfff2c0 | VOXEL_GLOW);
    }
    for (int x = -HALF + 12; x < HALF - 40; x += random_int(&random, 44, 70)) {
        const int width = random_int(&random, 8, 24);
        const bool hides_disc = x > 30 && x < 100;
        const int height = random_int(&random, 46, 60) - (hides_disc ? 16 : 0);
        for (int step = 0; step < 5; step++) {
            const int spread = step * (step + 1) / 2 + 1;
            voxels_box(v, x - spread, 0, 0, width + 2 * spread, height - (step ? 5 + 3 * step : 0),
                       1, PAINT(3) | VOXEL_GLOW);
        }
    }
    voxels_box(v, -HALF, 0, 0, 2 * HALF, 26, 1, PAINT(3) | VOXEL_GLOW);
}

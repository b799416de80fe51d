// What stands in and around the street.
#include "models/models.h"

// One tile of fence, along X.
void model_fence(Voxels *v, uint32_t variant)
{
    (void)variant;
    v->scale = FINE;
    v->grounded = true;
    voxels_box(v, -8, 3, 0, 16, 2, 1, PALE_WOOD);
    voxels_box(v, -8, 8, 0, 16, 2, 1, PALE_WOOD);
    voxels_box(v, -8, 0, -1, 2, 12, 2, WOOD);
}

// The arch is 32 units wide. A leaf is half of that, and is hinged at its origin.
void model_gate(Voxels *v, uint32_t variant)
{
    v->scale = FINE;
    v->grounded = true;
    if (variant == GATE_ARCH) {
        voxels_pair(v, 31, 0, -2, 4, 48, 4, DARK_WOOD | VOXEL_GRAIN);
        voxels_box(v, -39, 44, -2, 78, 3, 4, DARK_WOOD | VOXEL_GRAIN);
        voxels_box(v, -31, 32, 0, 62, 11, 1, CREAM);
        voxels_pair(v, 24, 43, 0, 1, 1, 1, IRON);
        voxels_text(v, 0, 34, 0, "DRY GULCH", 0x8a2c20);
        return;
    }
    for (int i = 0; i < 3; i++) {
        voxels_box(v, 0, 3 + 5 * i, 0, 30, 2, 1, PALE_WOOD);
        voxels_box(v, 14 * i, 1, -1, 2, 16, 1, WOOD);
    }
}

static void add_wheels(Voxels *v, int x, int radius)
{
    for (int i = 0; i < 4 * radius * radius; i++) {
        const int a = i % (2 * radius) - radius;
        const int b = i / (2 * radius) - radius;
        const float distance = hypotf((float)a + 0.5f, (float)b + 0.5f);
        if (distance < (float)radius && (distance > (float)radius - 1.5f || a == 0 || b == 0)) {
            voxels_dot(v, x + a, radius + b, 10, DARK_WOOD);
            voxels_dot(v, x + a, radius + b, -11, DARK_WOOD);
        }
    }
}

// A covered wagon, along X. Paint: its bed.
void model_wagon(Voxels *v, uint32_t variant)
{
    (void)variant;
    v->scale = FINE;
    v->grounded = true;
    voxels_box(v, -18, 7, -10, 38, 7, 20, PAINT(0));
    voxels_box(v, -18, 10, -10, 38, 1, 20, SHADE(0, 0.75f));
    voxels_box(v, 20, 6, -1, 14, 2, 2, WOOD);
    for (int x = -18; x < 14; x += 4) {
        const Voxel canvas = x % 8 == -2 || x % 8 == 6 ? CREAM : color_shade(CREAM, 0.92f);
        voxels_box(v, x, 14, -10, 4, 9, 20, canvas);
        voxels_box(v, x, 23, -8, 4, 3, 16, canvas);
        voxels_box(v, x, 26, -5, 4, 2, 10, canvas);
    }
    voxels_box(v, 12, 14, -6, 2, 10, 12, VOXEL_AIR);
    voxels_box(v, 11, 14, -6, 1, 10, 12, INK);
    add_wheels(v, -10, 7);
    add_wheels(v, 13, 6);
}

// Paints: coat, mane, blanket.
void model_horse(Voxels *v, uint32_t variant)
{
    (void)variant;
    v->scale = FINE;
    v->grounded = true;
    for (int z = -10; z <= 6; z += 16) {
        voxels_pair(v, 1, 0, z, 3, 9, 3, PAINT(0));
        voxels_pair(v, 1, 0, z, 3, 2, 3, INK);
    }
    voxels_box(v, -4, 8, -10, 8, 8, 19, PAINT(0));
    voxels_box(v, -2, 14, 5, 4, 9, 6, PAINT(0));
    voxels_box(v, -2, 18, 11, 4, 5, 5, PAINT(0));
    voxels_box(v, -2, 18, 15, 4, 4, 2, CREAM);
    voxels_pair(v, 1, 21, 11, 1, 1, 1, INK);
    voxels_pair(v, 1, 23, 8, 1, 2, 1, PAINT(0));
    voxels_box(v, -1, 16, 3, 2, 8, 4, PAINT(1));
    voxels_box(v, -1, 6, -12, 2, 9, 2, PAINT(1));
    voxels_box(v, -5, 11, -5, 10, 6, 7, PAINT(2));
    voxels_box(v, -3, 17, -4, 6, 1, 5, DARK_WOOD);
}

void model_water_tower(Voxels *v, uint32_t variant)
{
    (void)variant;
    v->grounded = true;
    for (int z = -6; z <= 5; z += 11) {
        voxels_pair(v, 5, 0, z, 1, 16, 1, DARK_WOOD);
        voxels_box(v, -5, 7, z, 10, 1, 1, WOOD);
    }
    voxels_pair(v, 5, 9, -5, 1, 1, 10, WOOD);
    voxels_box(v, -8, 16, -8, 16, 1, 16, DARK_WOOD);
    voxels_round(v, -7, 17, -7, 14, 11, 14, 2, WOOD | VOXEL_GRAIN);
    voxels_round(v, -7, 19, -7, 14, 1, 14, 2, IRON);
    voxels_round(v, -7, 25, -7, 14, 1, 14, 2, IRON);
    voxels_round(v, -6, 27, -6, 12, 1, 12, 2, 0x4aa0b8);
}

// The ground, and what grows or lies on it.
#include "models/models.h"

// A tile, with its top at y = 0. Paints: earth, stones, grass, other earth.
void model_ground(Voxels *v, uint32_t variant)
{
    const Voxel mottled = VOXEL_GRAIN | VOXEL_PATCHES;
    v->scale = FINE;
    voxels_box(v, -9, -2, -9, 18, 2, 18, VOXEL_UNSEEN);
    voxels_box(v, -8, -1, -8, 16, 1, 16, PAINT(0) | mottled);
    switch ((Ground)variant) {
    case GROUND_BARE:
        break;
    case GROUND_PEBBLES:
        voxels_box(v, -5, 0, 2, 3, 1, 2, PAINT(1));
        voxels_dot(v, 3, 0, -4, PAINT(1));
        break;
    case GROUND_TUFT:
        voxels_box(v, 2, 0, 1, 1, 4, 1, PAINT(2));
        voxels_box(v, 4, 0, 2, 1, 2, 1, SHADE(2, 0.85f));
        voxels_box(v, 1, 0, 3, 1, 3, 1, SHADE(2, 0.85f));
        break;
    case GROUND_BLOTCHED:
        voxels_box(v, -8, -1, -8, 16, 1, 4, PAINT(3) | mottled);
        voxels_box(v, -6, -1, -4, 8, 1, 4, PAINT(3) | mottled);
        voxels_box(v, -4, -1, 0, 4, 1, 2, PAINT(3) | mottled);
        voxels_box(v, 4, -1, -2, 2, 1, 2, PAINT(3) | mottled);
        voxels_box(v, 0, -1, 4, 2, 1, 2, PAINT(3) | mottled);
        break;
    }
}

static void add_limb(Voxels *v, int x, int y, int width, int height)
{
    voxels_box(v, x, y, -width / 2, width, height, width, PAINT(0));
    voxels_box(v, x + 1, y, -width / 2, width - 2, height, width, SHADE(0, 0.85f));
    voxels_box(v, x + 1, y + height, 1 - width / 2, width - 2, 1, width - 2, PAINT(0));
}

// Paints: flesh, flower.
void model_cactus(Voxels *v, uint32_t seed)
{
    const int height = 26 - 6 * (int)seed;
    v->scale = FINE;
    v->grounded = true;
    add_limb(v, -3, 0, 6, height);
    voxels_box(v, 3, height / 2, -2, 3, 3, 4, PAINT(0));
    add_limb(v, 5, height / 2 + 1, 4, height / 3);
    voxels_box(v, -6, height / 3, -2, 3, 3, 4, PAINT(0));
    add_limb(v, -9, height / 3 + 1, 4, height / 3);
    voxels_box(v, -1, height + 1, -1, 2, 1, 2, PAINT(1));
}

// A boulder that fills a tile. Paint: stone.
void model_rock(Voxels *v, uint32_t seed)
{
    const int height = 5 + 2 * (int)seed;
    v->grounded = true;
    voxels_round(v, -4, 0, -4, 9, height - 2, 8, 1, SHADE(0, 0.88f) | VOXEL_GRAIN);
    voxels_box(v, -3, height - 2, -3, 7, 2, 6, PAINT(0) | VOXEL_GRAIN);
    voxels_box(v, -2 - (int)seed, height, -2, 4, 1, 4, PAINT(0) | VOXEL_GRAIN);
    voxels_box(v, -5, 0, 2, 3, 2, 3, PAINT(0) | VOXEL_GRAIN);
}

// A block of canyon wall, in bands. Paints: stone, pale stone, the sand on top.
void model_cliff(Voxels *v, uint32_t seed)
{
    Random random = {seed};
    v->scale = 2;
    v->grounded = true;
    for (int band = 0; band < 5; band++) {
        const int x = random_int(&random, -5, -4);
        const int z = random_int(&random, -5, -4);
        const Voxel stone = band % 2 ? PAINT(1) : SHADE(0, 0.8f + 0.05f * (float)band);
        voxels_box(v, x, 2 * band, z, 9, 2, 9, stone | VOXEL_GRAIN);
    }
    voxels_box(v, -4, 10, -4, 8, 1, 8, PAINT(2) | VOXEL_GRAIN | VOXEL_PATCHES);
}

// Paints: leaves, flowers.
void model_scrub(Voxels *v, uint32_t variant)
{
    (void)variant;
    v->scale = FINE;
    v->grounded = true;
    voxels_box(v, -3, 0, -3, 6, 4, 5, PAINT(0) | VOXEL_GRAIN);
    voxels_box(v, 2, 0, 0, 4, 2, 4, SHADE(0, 0.85f) | VOXEL_GRAIN);
    voxels_dot(v, -2, 4, -1, PAINT(1));
    voxels_dot(v, 4, 2, 2, PAINT(1));
}

// Three hoops of twigs round the origin.
void model_tumbleweed(Voxels *v, uint32_t variant)
{
    (void)variant;
    v->scale = FINE;
    for (int i = 0; i < 16; i++) {
        const int a = (int)floorf(4.4f * cosf((float)i * GLM_PIf / 8));
        const int b = (int)floorf(4.4f * sinf((float)i * GLM_PIf / 8));
        voxels_box(v, a, b, i % 3 - 1, 1, 1, 2, PALE_WOOD);
        voxels_box(v, i % 3 - 1, a, b, 2, 1, 1, WOOD);
        voxels_box(v, a, i % 3 - 1, b, 1, 2, 1, 0xb08850);
    }
}

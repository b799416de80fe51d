// Small things: markers, treasure, and the props that an artist can replace in assets/models.
#include "models/models.h"

// A flat hoop of radius 1.
void model_ring(Voxels *v, uint32_t variant)
{
    enum { RADIUS = 16 };
    (void)variant;
    v->scale = 1.0f / RADIUS;
    voxels_box(v, -RADIUS - 1, -2, -RADIUS - 1, 2 * RADIUS + 2, 2, 2 * RADIUS + 2, VOXEL_UNSEEN);
    for (int z = -RADIUS; z < RADIUS; z++) {
        for (int x = -RADIUS; x < RADIUS; x++) {
            const float distance = hypotf((float)x + 0.5f, (float)z + 0.5f);
            if (distance < RADIUS && distance > RADIUS - 2) {
                voxels_dot(v, x, -1, z, PAINT(0) | VOXEL_GLOW);
            }
        }
    }
}

// A flat chevron that points along +Z.
void model_arrow(Voxels *v, uint32_t variant)
{
    (void)variant;
    v->scale = FINE;
    for (int i = 0; i < 5; i++) {
        voxels_pair(v, i, 0, -i, 1, 1, 4, PAINT(0) | VOXEL_GLOW);
        voxels_pair(v, i, 0, -i - 1, 1, 1, 1, PAINT(1) | VOXEL_GLOW);
    }
}

void model_gold(Voxels *v, uint32_t variant)
{
    v->scale = FINE;
    if (variant == GOLD_COIN) {
        voxels_box(v, -3, 1, -1, 6, 4, 2, 0xd88818 | VOXEL_GLOW);
        voxels_box(v, -2, 0, -1, 4, 6, 2, 0xd88818 | VOXEL_GLOW);
        voxels_box(v, -2, 1, -1, 4, 4, 2, 0xffe066 | VOXEL_GLOW);
    } else {
        voxels_pair(v, 1, 0, -4, 3, 2, 8, 0xd88818 | VOXEL_GLOW);
        voxels_pair(v, 1, 1, -4, 3, 1, 8, GOLD | VOXEL_GLOW);
        voxels_box(v, -4, 2, -2, 8, 1, 3, 0xe8a020 | VOXEL_GLOW);
        voxels_box(v, -4, 3, -2, 8, 1, 3, 0xfff0a0 | VOXEL_GLOW);
    }
}

void model_campfire(Voxels *v, uint32_t variant)
{
    (void)variant;
    v->scale = FINE;
    v->grounded = true;
    for (int i = 0; i < 8; i++) {
        const int x = (int)roundf(7 * cosf((float)i * GLM_PIf / 4));
        const int z = (int)roundf(7 * sinf((float)i * GLM_PIf / 4));
        voxels_box(v, x - 2, 0, z - 2, 3 + i % 2, 2, 3, i % 3 ? 0x8c8488 : 0x6c646c);
    }
    voxels_box(v, -4, 0, -4, 8, 1, 8, INK);
    voxels_box(v, -5, 1, -1, 10, 2, 2, DARK_WOOD);
    voxels_box(v, -1, 2, -5, 2, 2, 10, WOOD);
}

static void load_prop(Voxels *v, const char *name)
{
    voxels_load(v, name);
    v->scale = FINE;
    v->grounded = true;
}

void model_barrel(Voxels *v, uint32_t variant)
{
    (void)variant;
    load_prop(v, "models/barrel.vox");
}

void model_cart(Voxels *v, uint32_t variant)
{
    (void)variant;
    load_prop(v, "models/cart.vox");
}

void model_skull(Voxels *v, uint32_t variant)
{
    (void)variant;
    load_prop(v, "models/skull.vox");
}

// The parts of a person. Each has its origin at the joint that it turns on.
#include "models/models.h"

// Paints: shirt, coat, trim.
void model_torso(Voxels *v, uint32_t variant)
{
    v->scale = FINE;
    voxels_box(v, -4, 0, -3, 8, 6, 6, PAINT(1));
    voxels_box(v, -2, 1, 2, 4, 5, 1, PAINT(0));
    voxels_box(v, -4, 0, -3, 8, 1, 6, INK);
    voxels_box(v, -1, 0, 2, 2, 1, 1, GOLD);
    voxels_box(v, -1, 4, 2, 2, 2, 1, PAINT(2));
    switch ((Torso)variant) {
    case TORSO_VEST:
        break;
    case TORSO_PONCHO:
        voxels_box(v, -6, 4, -4, 12, 2, 8, PAINT(1));
        voxels_box(v, -5, 3, -4, 10, 1, 8, PAINT(0));
        voxels_box(v, -4, 2, -4, 8, 1, 8, PAINT(1));
        voxels_box(v, -2, 1, -4, 4, 1, 8, PAINT(2));
        voxels_box(v, -3, 5, -4, 6, 1, 8, PAINT(2));
        break;
    case TORSO_COAT:
        voxels_pair(v, 2, -3, -3, 3, 4, 6, PAINT(1));
        voxels_box(v, -5, -3, -4, 10, 4, 2, PAINT(1));
        voxels_box(v, -5, 5, -4, 10, 2, 3, SHADE(1, 0.75f));
        break;
    case TORSO_BANDOLIER:
        for (int i = 0; i < 3; i++) {
            voxels_box(v, 3 * i - 4, 1, 3, 2, 3, 1, 0xd8322a);
            voxels_box(v, 3 * i - 4, 4, 3, 2, 1, 1, CREAM);
            voxels_box(v, 3 * i - 4, 1, -5, 2, 7 + i % 2, 2, 0xd8322a);
        }
        break;
    case TORSO_STAR:
        voxels_box(v, 1, 3, 3, 3, 1, 1, GOLD | VOXEL_GLOW);
        voxels_box(v, 2, 2, 3, 1, 3, 1, GOLD | VOXEL_GLOW);
        break;
    }
}

// An arm or a leg. Paints: sleeve, and hand or boot.
void model_limb(Voxels *v, uint32_t variant)
{
    (void)variant;
    v->scale = FINE;
    v->pivot = VEC3(1.5f, 0, 1.5f);
    voxels_box(v, 0, -4, 0, 3, 4, 3, PAINT(0));
    voxels_box(v, 0, -6, 0, 3, 2, 3, PAINT(1));
}

static void add_whiskers(Voxels *v, uint32_t face)
{
    if (face & FACE_BEARD) {
        voxels_box(v, -4, 0, 1, 8, 2, 3, PAINT(1));
        voxels_box(v, -3, -1, 3, 6, 2, 2, PAINT(1));
        voxels_box(v, -1, 1, 3, 2, 1, 1, SHADE(0, 0.6f));
    }
    if (face & FACE_GOLD_TOOTH) {
        voxels_box(v, -2, 1, 3, 4, 1, 1, 0xffffff);
        voxels_dot(v, 0, 1, 3, GOLD | VOXEL_GLOW);
    }
    if (face & FACE_MOUSTACHE) {
        voxels_box(v, -3, 2, 4, 6, 1, 1, PAINT(1));
        voxels_pair(v, 2, 1, 4, 1, 1, 1, PAINT(1));
    }
    if (face & FACE_MASK) {
        voxels_box(v, -4, 0, -4, 8, 3, 8, PAINT(2));
        voxels_box(v, -3, 0, 4, 6, 3, 1, PAINT(2));
        voxels_box(v, -1, -1, 4, 2, 1, 1, PAINT(2));
    }
}

// Paints: skin, hair, and mask or headband.
void model_head(Voxels *v, uint32_t face)
{
    v->scale = FINE;
    voxels_box(v, -4, 0, -4, 8, 8, 8, PAINT(0));
    voxels_box(v, -4, 7, -4, 8, 1, 8, PAINT(1));
    voxels_box(v, -4, 2, -4, 8, 6, 3, PAINT(1));
    voxels_pair(v, 3, 5, -1, 1, 2, 3, PAINT(1));
    voxels_pair(v, 1, 3, 3, 2, 2, 1, 0xffffff);
    voxels_pair(v, 1, 3, 3, 1, 2, 1, INK);
    voxels_box(v, -1, 1, 3, 2, 1, 1, SHADE(0, 0.6f));
    if (face & FACE_SCOWL) {
        voxels_pair(v, 1, 5, 3, 3, 1, 1, SHADE(1, 0.6f));
        voxels_pair(v, 0, 4, 3, 2, 1, 1, SHADE(1, 0.6f));
    }
    if (face & FACE_SCAR) {
        voxels_box(v, 3, 2, 3, 1, 3, 1, 0xb8443c);
    }
    if (face & FACE_PATCH) {
        voxels_box(v, -4, 5, -4, 8, 1, 8, INK);
        voxels_box(v, -3, 3, 4, 2, 3, 1, INK);
    }
    if (face & FACE_LONG_HAIR) {
        voxels_box(v, -5, -1, -5, 10, 8, 3, PAINT(1));
        voxels_pair(v, 4, 0, -2, 1, 7, 4, PAINT(1));
    }
    if (face & FACE_HEADBAND) {
        voxels_box(v, -4, 6, -4, 8, 2, 8, PAINT(2));
        voxels_box(v, -1, 3, -5, 2, 4, 1, PAINT(2));
        voxels_box(v, -3, 8, -4, 6, 2, 7, PAINT(1));
    }
    add_whiskers(v, face);
}

// Paints: felt, band.
void model_hat(Voxels *v, uint32_t variant)
{
    v->scale = FINE;
    switch ((Hat)variant) {
    case HAT_NONE:
        break;
    case HAT_STETSON:
        voxels_round(v, -7, 0, -7, 14, 1, 14, 2, PAINT(0));
        voxels_pair(v, 7, 1, -5, 1, 1, 10, PAINT(0));
        voxels_box(v, -4, 1, -4, 8, 4, 8, PAINT(0));
        voxels_box(v, -4, 1, -4, 8, 1, 8, PAINT(1));
        voxels_box(v, -1, 4, -3, 2, 1, 7, VOXEL_AIR);
        break;
    case HAT_BOWLER:
        voxels_round(v, -6, 0, -6, 12, 1, 12, 1, PAINT(0));
        voxels_box(v, -4, 1, -4, 8, 3, 8, PAINT(0));
        voxels_box(v, -4, 1, -4, 8, 1, 8, PAINT(1));
        voxels_box(v, -3, 4, -3, 6, 1, 6, PAINT(0));
        break;
    case HAT_TOP:
        voxels_round(v, -6, 0, -6, 12, 1, 12, 1, PAINT(0));
        voxels_box(v, -4, 1, -4, 8, 9, 8, PAINT(0));
        voxels_box(v, -4, 1, -4, 8, 2, 8, PAINT(1));
        break;
    case HAT_SOMBRERO:
        voxels_round(v, -10, 0, -10, 20, 2, 19, 3, PAINT(1));
        voxels_round(v, -9, 0, -9, 18, 1, 17, 3, PAINT(0));
        voxels_round(v, -9, 1, -9, 18, 1, 17, 3, VOXEL_AIR);
        voxels_box(v, -3, 1, -3, 6, 4, 6, PAINT(0));
        voxels_box(v, -3, 1, -3, 6, 1, 6, PAINT(1));
        voxels_box(v, -2, 5, -2, 4, 2, 4, PAINT(0));
        break;
    case HAT_CROWN:
        voxels_box(v, -5, 0, -5, 10, 3, 10, PAINT(0));
        voxels_box(v, -4, 2, -4, 8, 2, 8, PAINT(1));
        voxels_pair(v, 3, 3, -5, 2, 3, 2, PAINT(0));
        voxels_pair(v, 3, 3, 3, 2, 3, 2, PAINT(0));
        voxels_box(v, -1, 1, 5, 2, 2, 1, 0x58e0ff | VOXEL_GLOW);
        break;
    }
}

// Held at the origin, and pointing along +Z.
void model_weapon(Voxels *v, uint32_t variant)
{
    const Voxel steel = 0xc4ccd8;
    v->scale = FINE;
    switch ((Weapon)variant) {
    case WEAPON_NONE:
        break;
    case WEAPON_PISTOL:
        voxels_box(v, -1, -1, -1, 2, 3, 2, DARK_WOOD);
        voxels_box(v, -1, 1, 0, 2, 2, 3, IRON);
        voxels_box(v, -1, 2, 3, 2, 1, 4, steel);
        break;
    case WEAPON_RIFLE:
        voxels_box(v, -1, 1, -5, 2, 2, 10, WOOD);
        voxels_box(v, -1, 2, 2, 2, 1, 12, steel);
        break;
    case WEAPON_AXE:
        voxels_box(v, -1, -3, 0, 2, 13, 1, DARK_WOOD);
        voxels_box(v, -1, 7, -1, 2, 3, 5, IRON);
        voxels_box(v, -1, 6, 4, 2, 5, 1, steel);
        break;
    case WEAPON_DYNAMITE:
        voxels_box(v, -2, -2, -1, 4, 7, 3, 0xe0342a);
        voxels_box(v, -2, 1, -1, 4, 1, 3, CREAM);
        voxels_box(v, 0, 5, 0, 1, 2, 1, INK);
        break;
    }
}

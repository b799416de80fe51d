// False-front buildings. Paints: boards, trim, awning.
#include "models/models.h"

#include "gfx/font.h"

enum { DECK = 2, PORCH = 2 * PORCH_DEPTH, EAVES = 29, GLASS = 0x2c4258 }; // In voxels.

static const struct {
    const char *sign;
    int half_width; // Voxels.
    bool upstairs;
} plans[BUILDING_COUNT] = {
    [BUILDING_SHERIFF] = {"★ SHERIFF ★", 40},
    [BUILDING_STORE] = {"GENERAL STORE", 46},
    [BUILDING_SALOON] = {"SALOON", 48, true},
    [BUILDING_BANK] = {"BANK", 34},
    [BUILDING_HOTEL] = {"HOTEL", 42, true},
    [BUILDING_BARBER] = {"BARBER", 32},
    [BUILDING_UNDERTAKER] = {"UNDERTAKER", 38},
    [BUILDING_LIVERY] = {"LIVERY", 40, true},
    [BUILDING_POST] = {"POST", 30},
};

float building_width(Building building)
{
    return 2 * (float)plans[building].half_width * FINE;
}

static void add_boards(Voxels *v, Random *random, int half, int low, int high, int depth)
{
    for (int y = low; y < high; y += 3) {
        const float brightness = random_float(random, 0.92f, 1) - (float)(y / 3 % 2) * 0.07f;
        voxels_box(v, -half, y, -depth, 2 * half, MIN(3, high - y), depth, SHADE(0, brightness));
    }
}

static void add_window(Voxels *v, int x, int y, bool lit)
{
    voxels_box(v, x - 6, y - 1, -1, 13, 13, 1, PAINT(1));
    voxels_box(v, x - 5, y, -1, 11, 11, 1, lit ? 0xffcf78 | VOXEL_GLOW : GLASS);
    voxels_box(v, x, y, -1, 1, 11, 1, PAINT(1));
    voxels_box(v, x - 5, y + 5, -1, 11, 1, 1, PAINT(1));
    voxels_box(v, x - 7, y - 2, 0, 15, 1, 1, PAINT(1));
}

static void add_door(Voxels *v, bool swinging)
{
    voxels_box(v, -8, DECK, -1, 16, 23, 1, PAINT(1));
    voxels_box(v, -6, DECK, -3, 12, 21, 2, swinging ? 0x8a4a20 | VOXEL_GLOW : DARK_WOOD);
    voxels_box(v, -6, DECK, -1, 12, 21, 1, VOXEL_AIR);
    if (swinging) {
        voxels_pair(v, 1, DECK + 4, -1, 5, 10, 1, PALE_WOOD);
    } else {
        voxels_dot(v, 3, DECK + 9, -2, GOLD);
    }
}

static void add_porch(Voxels *v, int half, bool striped)
{
    for (int x = -half; x < half; x += 4) {
        const bool odd = (x + half) / 4 % 2;
        voxels_box(v, x, 0, 0, 4, DECK, PORCH, odd ? PALE_WOOD : color_shade(PALE_WOOD, 0.9f));
        const Voxel cloth = !odd ? PAINT(2) : striped ? CREAM : SHADE(2, 0.88f);
        voxels_box(v, x, EAVES, 0, 4, 1, PORCH / 2, cloth);
        voxels_box(v, x, EAVES - 1, PORCH / 2, 4, 1, PORCH / 2, cloth);
        voxels_box(v, x, EAVES - 3, PORCH - 1, 4, 2, 1, cloth);
    }
    voxels_pair(v, half - 3, DECK, PORCH - 3, 2, EAVES - 3, 2, PAINT(1));
    voxels_pair(v, 12, DECK, PORCH - 3, 2, EAVES - 3, 2, PAINT(1));
    voxels_pair(v, 14, DECK + 5, PORCH - 3, half - 17, 1, 2, WOOD);
}

static void add_sign(Voxels *v, const char *text, int y, int z, bool dark)
{
    const int half = font_width(text) / 2 + 4;
    voxels_box(v, -half - 1, y, z, 2 * half + 2, 13, 1, dark ? GOLD : DARK_WOOD);
    voxels_box(v, -half, y + 1, z, 2 * half, 11, 1, dark ? INK : CREAM);
    voxels_text(v, 0, y + 3, z, text, dark ? CREAM | VOXEL_GLOW : INK);
}

// The shed that hides behind the front.
static void add_body(Voxels *v, Random *random, int half, int height)
{
    const int depth = 2 * BUILDING_DEPTH;
    add_boards(v, random, half - 1, 0, height, depth);
    for (int step = 0; step * 8 < half; step++) {
        voxels_box(v, 8 * step - half, height + 2 * step, -depth - 1, 2 * half - 16 * step, 2,
                   depth - 1, (step % 2 ? 0x7a5a4c : 0x6c4e44) | VOXEL_GRAIN);
    }
    const int chimney = random_int(random, 8 - half, half - 14);
    voxels_box(v, chimney, height, 14 - depth, 6, 18, 6, 0xa0523c | VOXEL_GRAIN);
    voxels_box(v, chimney + 1, height + 17, 15 - depth, 4, 1, 4, INK);
}

void model_building(Voxels *v, uint32_t variant)
{
    const Building kind = variant % BUILDING_COUNT;
    const int half = plans[kind].half_width;
    const bool upstairs = plans[kind].upstairs;
    const int top = upstairs ? 57 : 48;
    Random random = {variant};
    v->scale = FINE;
    v->grounded = true;

    add_body(v, &random, half, top - 14);
    add_boards(v, &random, half, 0, top, 3);
    voxels_pair(v, half - 2, 0, -3, 2, top, 3, PAINT(1));
    for (int step = 0, steps = random_int(&random, 1, 3); step < steps; step++) {
        const int reach = half * (3 - step) / 3;
        add_boards(v, &random, reach, top + 3 * step - 3, top + 3 * step, 3);
        voxels_box(v, -reach - 1, top + 3 * step, -4, 2 * reach + 2, 2, 5, PAINT(1));
    }
    add_door(v, kind == BUILDING_SALOON);
    for (int side = -1; side <= 1; side += 2) {
        add_window(v, side * (half / 2 + 4), 10, random_chance(&random, 0.6f));
        if (upstairs) {
            add_window(v, side * (half - 14), 39, random_chance(&random, 0.4f));
        }
    }
    add_porch(v, half, kind == BUILDING_STORE || random_chance(&random, 0.3f));
    add_sign(v, plans[kind].sign, upstairs ? EAVES : EAVES + 3, upstairs ? PORCH - 2 : 0,
             random_chance(&random, 0.5f));
}

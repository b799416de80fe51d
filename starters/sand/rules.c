#include "rules.h"

// clang-format off
const MaterialRule materials[TILE_MATERIAL_COUNT] = {
    [MATERIAL_AIR]   = {"Erase", {0x3c3854, 0x3c3854}},
    [MATERIAL_SAND]  = {"Sand",  {0xe0b060, 0xf8dc90}, .flow = {.weight = 3}},
    [MATERIAL_WATER] = {"Water", {0x2878e0, 0x48a0f8}, true, {.weight = 1, .runny = 1}},
    [MATERIAL_STONE] = {"Stone", {0x686478, 0x8c889c}},
    [MATERIAL_PLANT] = {"Plant", {0x288c48, 0x70d058}},
    [MATERIAL_FIRE]  = {"Fire",  {0xf85020, 0xffe060}, true, {.weight = -1, .runny = 0.3f, .sloth = 0.8f}, 0.9f},
    [MATERIAL_LAVA]  = {"Lava",  {0xd82818, 0xff8428}, true, {.weight = 2, .runny = 0.4f, .sloth = 0.5f}},
    [MATERIAL_STEAM] = {"Steam", {0x8c94b8, 0xdce4f4}, true, {.weight = -2, .runny = 1, .sloth = 0.4f}, 5},
};

const Reaction reactions[] = {
    {"Fizzle",   {MATERIAL_WATER, MATERIAL_FIRE},  {MATERIAL_STEAM, MATERIAL_AIR},   1},
    {"Quench",   {MATERIAL_LAVA,  MATERIAL_WATER}, {MATERIAL_STONE, MATERIAL_STEAM}, 0.5f},
    {"Growth",   {MATERIAL_PLANT, MATERIAL_WATER}, {MATERIAL_PLANT, MATERIAL_PLANT}, 0.06f},
    {"Wildfire", {MATERIAL_FIRE,  MATERIAL_PLANT}, {MATERIAL_FIRE,  MATERIAL_FIRE},  0.4f},
    {"Scorch",   {MATERIAL_LAVA,  MATERIAL_PLANT}, {MATERIAL_LAVA,  MATERIAL_FIRE},  0.5f},
    {"Bake",     {MATERIAL_LAVA,  MATERIAL_SAND},  {MATERIAL_FIRE,  MATERIAL_STONE}, 0.03f},
    {"Melt",     {MATERIAL_FIRE,  MATERIAL_STONE}, {MATERIAL_AIR,   MATERIAL_LAVA},  0.02f},
    {"Dew",      {MATERIAL_STEAM, MATERIAL_STONE}, {MATERIAL_WATER, MATERIAL_STONE}, 0.02f},
    {"Sprout",   {MATERIAL_STEAM, MATERIAL_SAND},  {MATERIAL_AIR,   MATERIAL_PLANT}, 0.5f},
    {"Erosion",  {MATERIAL_WATER, MATERIAL_STONE}, {MATERIAL_WATER, MATERIAL_SAND},  0.001f},
};
// clang-format on
const int reaction_count = COUNT(reactions);
_Static_assert(COUNT(reactions) <= 32, "State.discovered has a bit for each reaction");

int reaction_between(TileMaterial first, TileMaterial second)
{
    for (int row = 0; row < reaction_count; row++) {
        if (reactions[row].from[0] == first && reactions[row].from[1] == second) {
            return row;
        }
    }
    return -1;
}

int count_discovered(uint32_t discovered)
{
    int count = 0;
    for (int row = 0; row < reaction_count; row++) {
        count += (int)(discovered >> row & 1);
    }
    return count;
}

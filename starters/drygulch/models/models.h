// What the `variant` of each model means. Models without an enum here take it as a seed, or
// ignore it. Each variant in view costs a draw call, and one more if it casts a shadow.
#pragma once

#include "math/random.h"
#include "voxel/voxels.h"

#define FINE 0.5f // The size of a voxel in anything that is seen up close.
enum { TILE = 8, WALL_HEIGHT = 9, CLIFF_WIDTH = 16 };

enum { WOOD = 0x9a6a40, DARK_WOOD = 0x5c3a24, PALE_WOOD = 0xc9a06a, IRON = 0x4a4650 };
enum { GOLD = 0xffc838, CREAM = 0xf6e8c4, INK = 0x2a1a16, LAMPLIGHT = 0xffb45a };

typedef enum { TORSO_VEST, TORSO_PONCHO, TORSO_COAT, TORSO_BANDOLIER, TORSO_STAR } Torso;

// A face is any mix of these.
enum {
    FACE_MOUSTACHE = 1,
    FACE_BEARD = 2,
    FACE_SCOWL = 4,
    FACE_PATCH = 8,
    FACE_SCAR = 16,
    FACE_GOLD_TOOTH = 32,
    FACE_MASK = 64,
    FACE_LONG_HAIR = 128,
    FACE_HEADBAND = 256,
};

typedef enum { HAT_NONE, HAT_STETSON, HAT_BOWLER, HAT_TOP, HAT_SOMBRERO, HAT_CROWN } Hat;
typedef enum { WEAPON_NONE, WEAPON_PISTOL, WEAPON_RIFLE, WEAPON_AXE, WEAPON_DYNAMITE } Weapon;
typedef enum { GROUND_BARE, GROUND_PEBBLES, GROUND_TUFT, GROUND_BLOTCHED } Ground;
typedef enum { GOLD_COIN, GOLD_INGOTS } Gold;
typedef enum { GATE_ARCH, GATE_LEAF } GatePart;
typedef enum { POSTER_BOARD, POSTER_FOOT } PosterPart;

// A building's variant is one of these, plus BUILDING_COUNT times a seed.
typedef enum {
    BUILDING_SHERIFF,
    BUILDING_STORE,
    BUILDING_SALOON,
    BUILDING_BANK,
    BUILDING_HOTEL,
    BUILDING_BARBER,
    BUILDING_UNDERTAKER,
    BUILDING_LIVERY,
    BUILDING_POST,
    BUILDING_COUNT
} Building;

// In world units. The origin is the middle of the front wall, and the porch lies before it.
float building_width(Building building);
enum { BUILDING_DEPTH = 28, PORCH_DEPTH = 7 };

// A palette slot's colour, times a brightness.
#define SHADE(slot, brightness) color_shade(PAINT(slot), brightness)

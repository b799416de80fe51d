#include "blueprints/outfits.h"

#include "tuning.h"

#include <stdio.h>

static const Color skins[] = {0xf6c8a0, 0xe8b088, 0xd09468, 0xac7450, 0x8c5a3c};
static const Color hairs[] = {0x30221c, 0x5c3820, 0xa85428, 0xd8b060, 0xc8c4c0};
static const Color cloths[] = {0xb8483c, 0xd8943c, 0x6c9a50, 0x5a7ab8, 0x9460a8, 0xd87c94};
static const Color felts[] = {0x34303a, 0x6a4630, 0x8a8088, 0xa87c4c};

// Nobody else wears turquoise, or a white hat.
Outfit outfit_of_hero(int hats_bought)
{
    static const Headwear hats[MOST_HAT + 1] = {
        {HAT_STETSON, 0xfff6e4, 0xc8402c},  {HAT_BOWLER, 0xfff6e4, 0x18b0a8},
        {HAT_SOMBRERO, 0xfff6e4, 0x18b0a8}, {HAT_TOP, 0xfff6e4, GOLD},
        {HAT_CROWN, GOLD, 0xc8402c},
    };
    return (Outfit){.torso = TORSO_PONCHO,
                    .shirt = CREAM,
                    .coat = 0x18b0a8,
                    .trim = 0xe85c30,
                    .trousers = 0x3c5484,
                    .hat = hats[clamp_int(hats_bought, 0, MOST_HAT)],
                    .weapon = WEAPON_PISTOL,
                    .size = 1.05f,
                    .skin = skins[0],
                    .hair = hairs[1],
                    .xray = 0x70f0e0};
}

Outfit outfit_of_enemy(Random *random, Role role)
{
    // clang-format off
    // Torso, shirt, coat, trim, trousers; and then hat, weapon, size and face.
    static const Outfit uniforms[ROLE_COUNT] = {
        [ROLE_GUNMAN]    = {TORSO_VEST, 0xc8342c, 0x34303a, 0xe03428, 0x4a3a34,
                            {HAT_STETSON, 0x38323c, 0xe03428}, WEAPON_PISTOL, 1, FACE_MASK | FACE_SCOWL},
        [ROLE_RIFLEMAN]  = {TORSO_COAT, CREAM, 0x4058b8, 0x283468, 0x2c2c3c,
                            {HAT_TOP, 0x4a5ed0, CREAM}, WEAPON_RIFLE, 1, FACE_MASK | FACE_SCOWL},
        [ROLE_RUSHER]    = {TORSO_VEST, 0xf08020, 0x6a4630, 0xff7a18, 0x5a4030,
                            {HAT_NONE}, WEAPON_AXE, 1.18f, FACE_HEADBAND | FACE_BEARD | FACE_SCOWL},
        [ROLE_DYNAMITER] = {TORSO_BANDOLIER, 0x88b838, 0x4c7a2c, 0x4c7a2c, 0x5a4030,
                            {HAT_SOMBRERO, 0x9cc83c, 0xd8322a}, WEAPON_DYNAMITE, 0.92f, FACE_MASK | FACE_SCOWL},
    };
    // clang-format on
    Outfit outfit = uniforms[role];
    outfit.skin = RANDOM_PICK(random, skins);
    outfit.hair = RANDOM_PICK(random, hairs);
    return outfit;
}

Outfit outfit_of_townsman(Random *random)
{
    static const uint32_t faces[] = {FACE_MOUSTACHE, FACE_BEARD, FACE_LONG_HAIR, FACE_LONG_HAIR};
    Outfit outfit = {.trim = CREAM};
    outfit.face = RANDOM_PICK(random, faces);
    outfit.torso = outfit.face == FACE_LONG_HAIR ? TORSO_COAT : TORSO_VEST;
    outfit.skin = RANDOM_PICK(random, skins);
    outfit.hair = RANDOM_PICK(random, hairs);
    outfit.coat = RANDOM_PICK(random, cloths);
    outfit.shirt = color_mix(outfit.coat, CREAM, 0.7f);
    outfit.trousers = RANDOM_PICK(random, felts);
    outfit.hat.shape =
        (Hat)random_int(random, outfit.face == FACE_LONG_HAIR ? HAT_NONE : HAT_STETSON, HAT_BOWLER);
    outfit.hat.felt = RANDOM_PICK(random, felts);
    outfit.hat.band = outfit.coat;
    outfit.size = random_float(random, 0.9f, 1.02f);
    return outfit;
}

Outfit outfit_of_sheriff(void)
{
    return (Outfit){.torso = TORSO_STAR,
                    .shirt = 0xe0c898,
                    .coat = 0x5c3a24,
                    .trim = 0xc8342c,
                    .trousers = 0x4a4034,
                    .hat = {HAT_STETSON, 0x8a5a34, GOLD},
                    .size = 1.12f,
                    .face = FACE_MOUSTACHE,
                    .skin = skins[2],
                    .hair = 0xf0f0f0};
}

Outfit outfit_of_storekeeper(void)
{
    return (Outfit){.torso = TORSO_VEST,
                    .shirt = 0xffffff,
                    .coat = 0x3a8a58,
                    .trim = 0xc8342c,
                    .trousers = 0x34303a,
                    .hat = {HAT_BOWLER, 0x34303a, 0x3a8a58},
                    .size = 1,
                    .face = FACE_MOUSTACHE,
                    .skin = skins[1],
                    .hair = hairs[2]};
}

// Shuffles the numbers below `count`, and returns the one at `place`, so none repeats in a run.
static int deal(Random *key, int count, int place)
{
    int deck[16] = {0};
    for (int i = 0; i < count; i++) {
        const int other = random_int(key, 0, i);
        deck[i] = deck[other];
        deck[other] = i;
    }
    return deck[place % count];
}
#define DEAL(key, list, place) ((list)[deal(key, COUNT(list), place)])

Outlaw outlaw_of(uint32_t seed, int bounty)
{
    static const char *const nicknames[] = {"Rattler", "Two-Bit", "Sour", "Mad Dog", "Buzzard",
                                            "Whiskey", "Crooked", "Slow", "Tin Ear"};
    static const char *const names[] = {"Jeb", "Cole", "Amos", "Nacho", "Zeke", "Otis", "Rufus"};
    static const char *const surnames[] = {"Grimsby",  "Pike",  "Muñoz",   "Crabb",
                                           "Tolliver", "Leduc", "McSnarl", "Voss"};
    static const char *const crimes[] = {
        "robbing the same bank twice", "rustling forty head of cattle", "cheating at solitaire",
        "stealing the noon train",     "watering the whiskey",          "shooting the piano player",
        "selling the town's only well"};
    static const Hat hats[] = {HAT_STETSON, HAT_SOMBRERO, HAT_TOP, HAT_STETSON, HAT_BOWLER};
    static const Color coats[] = {0x8c2030, 0x582c80, 0x30303c, 0xa85a1c, 0x2c6038, 0x98307c};

    Random random = random_stream(hash_number(seed, (uint64_t)bounty), "outlaw");
    Random decks = random_stream(seed, "outlaws");
    const char *nickname = DEAL(&decks, nicknames, bounty);
    const char *name = DEAL(&decks, names, bounty);
    const char *surname = DEAL(&decks, surnames, bounty);
    const Color coat = DEAL(&decks, coats, bounty);
    const Hat hat = DEAL(&decks, hats, bounty);
    Outlaw outlaw = {.crime = DEAL(&decks, crimes, bounty)};
    snprintf(outlaw.name, sizeof outlaw.name, "%s %s %s", nickname, name, surname);
    outlaw.outfit = (Outfit){.torso = TORSO_COAT,
                             .shirt = CREAM,
                             .coat = coat,
                             .trim = GOLD,
                             .trousers = INK,
                             .hat = {hat, coat, GOLD},
                             .weapon = WEAPON_PISTOL,
                             .size = 1.5f};
    outlaw.outfit.face = FACE_SCOWL | (uint32_t)random_int(&random, 1, 2 * FACE_GOLD_TOOTH - 1);
    outlaw.outfit.face |= outlaw.outfit.face & FACE_BEARD ? 0 : FACE_MOUSTACHE;
    outlaw.outfit.skin = RANDOM_PICK(&random, skins);
    outlaw.outfit.hair = RANDOM_PICK(&random, hairs);
    return outlaw;
}

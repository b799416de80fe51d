// Who wears what. Enemies dress by their role, so that they can be told apart at a glance.
#pragma once

#include "com_control_ai.h"
#include "models/models.h"

enum { ENEMY_XRAY = 0xff5040 };

typedef struct {
    Hat shape;
    Color felt, band;
} Headwear;

typedef struct {
    Torso torso;
    Color shirt, coat, trim, trousers;
    Headwear hat;
    Weapon weapon;
    float size;
    uint32_t face; // FACE_ bits.
    Color skin, hair;
    Color xray; // If not 0, he shows in this colour through walls.
} Outfit;

typedef struct {
    char name[48];
    const char *crime;
    Outfit outfit;
} Outlaw;

Outfit outfit_of_hero(int hats_bought);
Outfit outfit_of_enemy(Random *random, Role role);
Outfit outfit_of_townsman(Random *random);
Outfit outfit_of_sheriff(void);
Outfit outfit_of_storekeeper(void);

// The same for the same arguments, so the poster and the mine agree.
Outlaw outlaw_of(uint32_t seed, int bounty);

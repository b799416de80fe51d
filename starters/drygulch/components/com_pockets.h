// What the hero carries. Each member is also an attribute, so the chains in rules.c can change it.
#pragma once

#include "types.h"

typedef struct {
    int gold;
    int tonic;
    int dynamite;
    int hat; // How many he has bought. He wears the last.
} Pockets;
#define POCKETS_FIELDS \
    FIELD(Pockets, gold), FIELD(Pockets, tonic), FIELD(Pockets, dynamite), FIELD(Pockets, hat)

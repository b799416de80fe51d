// Where a scene is heard from: sounds fade with their distance from this entity, and pan along its
// X axis. Put it on the camera or the player. Of several, the nearest hears each sound. With none,
// nothing fades.
#pragma once

#include "types.h"

typedef struct {
    float range; // World units at which a sound is silent. At half of that, it pans fully.
} Listener;
#define LISTENER_FIELDS FIELD_OR(Listener, range, 120)

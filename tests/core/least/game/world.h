// A world with no parts.
#pragma once

#include "types.h"

#define MAX_ENTITIES 63

#define COMPONENTS(X) X(Transform, transform, TRANSFORM)

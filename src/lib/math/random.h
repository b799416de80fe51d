// Seeded random numbers. A stream is plain data, so it is saved and replayed with the world. Take
// one number per statement: C doesn't fix the order of arguments or initialisers.
#pragma once

#include "base/hash.h"
#include "math/vec.h"

typedef struct {
    uint32_t key;   // Any value works, zero too.
    uint32_t drawn; // How many numbers the stream has given.
} Random;
#define RANDOM_FIELDS FIELD(Random, key), FIELD(Random, drawn)

// Streams with the same seed and different names are unrelated.
static inline Random random_stream(uint64_t seed, const char *name)
{
    return (Random){.key = (uint32_t)hash_text(seed, name)};
}

static inline uint32_t random_bits(Random *random)
{
    return (uint32_t)(hash_number(0, (uint64_t)random->key << 32 | random->drawn++) >> 32);
}

// From `low` to `high`, both included.
static inline int random_int(Random *random, int low, int high)
{
    const uint64_t span = (uint64_t)((int64_t)high - low + 1);
    return (int)(low + (int64_t)(random_bits(random) * span >> 32));
}

// From `low` up to `high`.
static inline float random_float(Random *random, float low, float high)
{
    return low + (high - low) * ((float)(random_bits(random) >> 8) / 16777216.0f);
}

static inline bool random_chance(Random *random, float probability)
{
    return random_float(random, 0, 1) < probability;
}

// Each axis from -reach to reach.
static inline vec3s random_vec3(Random *random, float reach)
{
    vec3s point;
    for (int i = 0; i < 3; i++) {
        point.raw[i] = random_float(random, -reach, reach);
    }
    return point;
}

#define RANDOM_PICK(random, array) ((array)[random_int(random, 0, COUNT(array) - 1)])

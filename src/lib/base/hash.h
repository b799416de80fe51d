// Hashes numbers and text to 64 bits, with the same result on every platform. It isn't
// cryptographic.
#pragma once

#include "base/common.h"

#include <string.h>

static inline uint64_t hash_number(uint64_t hash, uint64_t number)
{
    // The multipliers are SplitMix64's.
    uint64_t x = (hash ^ number) + 0x9e3779b97f4a7c15U + (hash << 7);
    x = (x ^ (x >> 30)) * 0xbf58476d1ce4e5b9U;
    x = (x ^ (x >> 27)) * 0x94d049bb133111ebU;
    return x ^ (x >> 31);
}

static inline uint64_t hash_bytes(const uint8_t *bytes, size_t size)
{
    uint64_t hash = 0xcbf29ce484222325U; // FNV-1a.
    for (size_t i = 0; i < size; i++) {
        hash = (hash ^ bytes[i]) * 0x100000001b3U;
    }
    return hash;
}

static inline uint64_t hash_text(uint64_t hash, const char *text)
{
    return hash_number(hash, hash_bytes((const uint8_t *)text, strlen(text)));
}

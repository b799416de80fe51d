// Reads the numbers of a binary file whose lowest byte comes first, at any alignment.
#pragma once

#include <stdint.h>

static inline int bytes_read_16(const uint8_t *at)
{
    return at[0] | at[1] << 8;
}

static inline uint32_t bytes_read_32(const uint8_t *at)
{
    return at[0] | (uint32_t)at[1] << 8 | (uint32_t)at[2] << 16 | (uint32_t)at[3] << 24;
}

// The standard types and the few small tools that every file uses. It also wraps the compiler's
// built-ins.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __EMSCRIPTEN__
#define IN_BROWSER true
#else
#define IN_BROWSER false
#endif

// The number of elements in an array (not a pointer).
#define COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

// Both evaluate their arguments twice.
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))

#if defined(__GNUC__)
#define PRINTF_LIKE(at) __attribute__((format(printf, at, (at) + 1)))
#define ALWAYS_INLINE static inline __attribute__((always_inline))
#define RARELY(condition) __builtin_expect(condition, 0)
#define PREFETCH_LINE(address) __builtin_prefetch(address) // Into the cache. Any address is safe.
#else
#include <intrin.h>
#define PRINTF_LIKE(at)
#define ALWAYS_INLINE static __forceinline
#define RARELY(condition) (condition)
#define PREFETCH_LINE(address) (void)(address)
#endif

// The lines of its first and last bytes, and so all of a value of up to 64.
#define PREFETCH(value) (PREFETCH_LINE(&(value)), PREFETCH_LINE((const char *)(&(value) + 1) - 1))

// The position of the lowest set bit. `bits` must not be zero.
ALWAYS_INLINE uint32_t lowest_bit(uint64_t bits)
{
#if defined(__GNUC__)
    return (uint32_t)__builtin_ctzll(bits);
#else
    unsigned long index;
    _BitScanForward64(&index, bits);
    return index;
#endif
}

static inline int clamp_int(int value, int low, int high)
{
    return MAX(low, MIN(value, high));
}

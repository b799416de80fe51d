// Four floats that + - * and / work on at once. Each lane rounds as one float does, so the result
// is the same with any processor's vector instructions, or with none. MSVC gets a single lane.
#pragma once

#include "math/vec.h"

#ifdef __GNUC__
typedef float Lanes __attribute__((vector_size(16), aligned(4)));
#define LANE(lanes, i) (lanes)[i]
#define LANES_OF(pointers, member)                                                \
    ((Lanes){(pointers)[0]->member, (pointers)[1]->member, (pointers)[2]->member, \
             (pointers)[3]->member})

// A compiler makes vector instructions of such a loop, but not once it has unrolled it.
#define EACH_OF_FOUR(i) _Pragma("GCC unroll 1") for (int i = 0; i < 4; i++)

// In each lane, `then` if a > b.
ALWAYS_INLINE Lanes lanes_if_more(Lanes a, Lanes b, Lanes then, Lanes otherwise)
{
    typedef int32_t Bits __attribute__((vector_size(16)));
    const Bits is_more = a > b;
    return (Lanes)((is_more & (Bits)then) | (~is_more & (Bits)otherwise));
}
#else
typedef float Lanes;
#define LANE(lanes, i) (lanes)
#define LANES_OF(pointers, member) (pointers)[0]->member
#define EACH_OF_FOUR(i) for (int i = 0; i < 4; i++)
#define lanes_if_more(a, b, then, otherwise) ((a) > (b) ? (then) : (otherwise))
#endif
enum { LANES = sizeof(Lanes) / sizeof(float) };

ALWAYS_INLINE Lanes lanes_max(Lanes a, Lanes b)
{
    return lanes_if_more(a, b, a, b);
}

ALWAYS_INLINE Lanes lanes_min(Lanes a, Lanes b)
{
    return lanes_if_more(a, b, b, a);
}

ALWAYS_INLINE Lanes lanes_sqrt(Lanes value)
{
    for (int i = 0; i < LANES; i++) {
        LANE(value, i) = sqrtf(LANE(value, i));
    }
    return value;
}

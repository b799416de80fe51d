// Compares 64 words with a mask at once, with the vector instructions that every processor of
// the build's target has. Define MATCH_PLAIN to use none.
#pragma once

#include "base/common.h"

#if (defined(__SSE2__) || defined(_M_X64)) && !defined(MATCH_PLAIN)
#define MATCH_INSTRUCTIONS "sse2"
#include <emmintrin.h>

ALWAYS_INLINE uint64_t match_16(const uint32_t *words, uint32_t mask)
{
    // A word matches if it lacks nothing. Packing saturates, so only zero becomes zero.
    const __m128i masks = _mm_set1_epi32((int)mask);
#define LACKS(i) _mm_andnot_si128(_mm_loadu_si128((const __m128i *)words + (i)), masks)
    const __m128i bytes =
        _mm_packs_epi16(_mm_packs_epi32(LACKS(0), LACKS(1)), _mm_packs_epi32(LACKS(2), LACKS(3)));
#undef LACKS
    return (uint32_t)_mm_movemask_epi8(_mm_cmpeq_epi8(bytes, _mm_setzero_si128()));
}

#elif defined(__aarch64__) && !defined(MATCH_PLAIN)
#define MATCH_INSTRUCTIONS "neon"
#include <arm_neon.h>

ALWAYS_INLINE uint64_t match_16(const uint32_t *words, uint32_t mask)
{
    // NEON can't gather one bit from each lane, so each lane gets its bit's value and is summed.
    static const uint8_t values[16] = {1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128};
    const uint32x4_t masks = vdupq_n_u32(mask);
#define LACKS(i) vqmovn_u32(vbicq_u32(masks, vld1q_u32(words + 4 * (i))))
    const uint8x16_t bytes = vcombine_u8(vqmovn_u16(vcombine_u16(LACKS(0), LACKS(1))),
                                         vqmovn_u16(vcombine_u16(LACKS(2), LACKS(3))));
#undef LACKS
    const uint8x16_t bits = vandq_u8(vceqzq_u8(bytes), vld1q_u8(values));
    return vaddv_u8(vget_low_u8(bits)) | (uint64_t)vaddv_u8(vget_high_u8(bits)) << 8;
}

#elif defined(__wasm_simd128__) && !defined(MATCH_PLAIN)
#define MATCH_INSTRUCTIONS "wasm"
#include <wasm_simd128.h>

ALWAYS_INLINE uint64_t match_16(const uint32_t *words, uint32_t mask)
{
    const v128_t masks = wasm_i32x4_splat((int)mask);
#define LACKS(i) wasm_v128_andnot(masks, wasm_v128_load(words + 4 * (i)))
    const v128_t bytes = wasm_i8x16_narrow_i16x8(wasm_i16x8_narrow_i32x4(LACKS(0), LACKS(1)),
                                                 wasm_i16x8_narrow_i32x4(LACKS(2), LACKS(3)));
#undef LACKS
    return wasm_i8x16_bitmask(wasm_i8x16_eq(bytes, wasm_i8x16_splat(0)));
}

#else
#define MATCH_INSTRUCTIONS "plain"

ALWAYS_INLINE uint64_t match_16(const uint32_t *words, uint32_t mask)
{
    uint32_t bits = 0;
    for (int i = 0; i < 16; i++) {
        bits |= (uint32_t)((words[i] & mask) == mask) << i;
    }
    return bits;
}
#endif

// Bit i of the result says whether words[i] has every bit of `mask`.
ALWAYS_INLINE uint64_t match_64(const uint32_t *words, uint32_t mask)
{
    return match_16(words, mask) | match_16(words + 16, mask) << 16 |
           match_16(words + 32, mask) << 32 | match_16(words + 48, mask) << 48;
}

// These two never match words[0], and read whole blocks of 64. The first lists up to MAX_LISTED
// words' matches as offsets from `first`, and counts them. It needs room for 8 more.
enum { MAX_LISTED = 4096 };
uint32_t match_list(const uint32_t *words, uint32_t mask, size_t first, size_t end,
                    uint16_t list[]);
uint32_t match_first(const uint32_t *words, uint32_t mask, size_t end); // 0 if there is none.

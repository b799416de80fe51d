#include "base/match.h"

// For each byte: how many of its bits are set, and where. Each macro doubles the rows.
#define BYTES_1(n, ...) {n, __VA_ARGS__}, {n + 1, 0, __VA_ARGS__},
#define BYTES_2(n, ...) BYTES_1(n, __VA_ARGS__) BYTES_1(n + 1, 1, __VA_ARGS__)
#define BYTES_3(n, ...) BYTES_2(n, __VA_ARGS__) BYTES_2(n + 1, 2, __VA_ARGS__)
#define BYTES_4(n, ...) BYTES_3(n, __VA_ARGS__) BYTES_3(n + 1, 3, __VA_ARGS__)
#define BYTES_5(n, ...) BYTES_4(n, __VA_ARGS__) BYTES_4(n + 1, 4, __VA_ARGS__)
#define BYTES_6(n, ...) BYTES_5(n, __VA_ARGS__) BYTES_5(n + 1, 5, __VA_ARGS__)
#define BYTES_7(n, ...) BYTES_6(n, __VA_ARGS__) BYTES_6(n + 1, 6, __VA_ARGS__)
static const uint16_t set_bits[256][10] = {BYTES_7(0, 0) BYTES_7(1, 7, 0)};

// Appends `offset` plus the position of each set bit. A mispredicted branch costs more than a
// wasted store, so it writes up to 8 entries past the new end, which it returns.
static uint16_t *list_bits(uint16_t *end, uint64_t bits, uint32_t offset)
{
    for (int i = 0; i < 2; i++) { // In a sparse query, that is usually all of them.
        *end = (uint16_t)(offset + lowest_bit(bits | (uint64_t)1 << 63));
        end += bits != 0;
        bits &= bits - 1;
    }
    for (uint32_t shift = 0; bits && shift < 64; shift += 8) {
        const uint8_t byte = (uint8_t)(bits >> shift);
        for (int i = 0; i < 8; i++) {
            end[i] = (uint16_t)(offset + shift + set_bits[byte][1 + i]);
        }
        end += set_bits[byte][0];
    }
    return end;
}

uint32_t match_list(const uint32_t *words, uint32_t mask, size_t first, size_t end, uint16_t list[])
{
    uint64_t bits[MAX_LISTED / 64]; // Of each block of 64 that has a match.
    uint16_t offsets[MAX_LISTED / 64];
    size_t blocks = 0;
    uint64_t wanted = first ? UINT64_MAX : ~(uint64_t)1;
    for (size_t offset = 0; offset < end - first; offset += 64) {
        for (size_t ahead = 512; ahead < 512 + 64; ahead += 16) {
            PREFETCH_LINE(words + first + offset + ahead);
        }
        const uint64_t found = match_64(words + first + offset, mask);
        bits[blocks] = found & wanted;
        wanted = UINT64_MAX;
        offsets[blocks] = (uint16_t)offset;
        blocks += found != 0;
    }
    uint16_t *next = list;
    for (size_t i = 0; i < blocks; i++) {
        next = list_bits(next, bits[i], offsets[i]);
    }
    return (uint32_t)(next - list);
}

uint32_t match_first(const uint32_t *words, uint32_t mask, size_t end)
{
    uint64_t bits = match_64(words, mask) & ~(uint64_t)1;
    uint32_t first = 0;
    while (!bits && (first += 64) < end) {
        bits = match_64(words + first, mask);
    }
    return bits ? first + lowest_bit(bits) : 0;
}

// A struct with every kind of field, for the tests of tables, JSON and saves.
#pragma once

#include "test.h"

#include "base/color.h"
#include "data/json_node.h"

#define FRUITS(X)  \
    X(FRUIT_NONE)  \
    X(FRUIT_APPLE) \
    X(FRUIT_BLOOD_ORANGE)
typedef enum { FRUITS(AS_ENUM) FRUIT_COUNT } Fruit;

#define TASTES(X)  \
    X(TASTE_SWEET) \
    X(TASTE_SOUR)  \
    X(TASTE_BITTER)
BITS(Taste, TASTES);

typedef struct {
    uint32_t entity, generation;
} Link; // The shape of the core's Ref.

typedef struct {
    uint8_t count;
    float weight;
} Crate;
#define CRATE_FIELDS FIELD(Crate, count), FIELD_OR(Crate, weight, 2.5f)

typedef struct {
    bool ripe;
    int8_t tiny;
    int16_t small;
    int32_t max_hp;
    uint8_t byte;
    uint16_t word;
    uint32_t seed;
    float speed;
    vec2s flat;
    vec3s position;
    vec4s wide;
    versors turn;
    int16_t scores[3];
    vec2s path[2];
    Color color, palette[2];
    Fruit fruit, basket[2];
    uint32_t taste, tastes[2];
    Link link, links[2];
    char name[12];
    Crate crate, crates[3];
} Specimen;

static const Fields specimen_fields = FIELDS(
    FIELD(Specimen, ripe), FIELD(Specimen, tiny), FIELD(Specimen, small), FIELD(Specimen, max_hp),
    FIELD(Specimen, byte), FIELD(Specimen, word), FIELD(Specimen, seed),
    FIELD_OR(Specimen, speed, 8), FIELD(Specimen, flat), FIELD(Specimen, position),
    FIELD(Specimen, wide), FIELD_OR(Specimen, turn, {0, 0, 0, 1}), FIELD_ARRAY(Specimen, scores),
    FIELD_ARRAY(Specimen, path), FIELD_COLOR(Specimen, color), FIELD_COLOR(Specimen, palette),
    FIELD_ENUM(Specimen, fruit, FRUITS), FIELD_ENUM(Specimen, basket, FRUITS),
    FIELD_MASK(Specimen, taste, TASTES), FIELD_MASK(Specimen, tastes, TASTES),
    FIELD_REF(Specimen, link), FIELD_REF(Specimen, links), FIELD_TEXT(Specimen, name),
    FIELD_STRUCT(Specimen, crate, CRATE_FIELDS), FIELD_STRUCTS(Specimen, crates, CRATE_FIELDS));

// No member is zero, and each integer is at an end of its range. Being static, its padding is zero.
static const Specimen full = {
    .ripe = true,
    .tiny = INT8_MIN,
    .small = INT16_MIN,
    .max_hp = INT32_MIN,
    .byte = UINT8_MAX,
    .word = UINT16_MAX,
    .seed = UINT32_MAX,
    .speed = 0.1f,
    .flat = {-0.0f, 1e-45f},
    .position = {1.5f, INFINITY, -INFINITY},
    .wide = {3.40282347e38f, -3.40282347e38f, 16777216, 1.0f / 3},
    .turn = {0, 0.70710678f, 0, 0.70710678f},
    .scores = {0, INT16_MAX},
    .path = {{1, 2}, {3, 0}},
    .color = 0xff8800,
    .palette = {0x40010203, 0xff000000},
    .fruit = FRUIT_BLOOD_ORANGE,
    .basket = {FRUIT_NONE, FRUIT_APPLE},
    .taste = TASTE_SWEET | TASTE_BITTER,
    .tastes = {0, TASTE_SOUR},
    .link = {7, UINT32_MAX},
    .links = {{1, 2}},
    .name = "Żó\"\\\n🙂",
    .crate = {3, 0},
    .crates = {{0, 0}, {1, 0}},
};

// As a loader would: `where` is "file".
static inline bool specimen_read(const char *text, Specimen *specimen, Error *error)
{
    memset(specimen, 0, sizeof *specimen);
    cJSON *json = json_parse(text, strlen(text), 1, JSON_CONTENT, error);
    const JsonNode *root = JSON_ROOT(json, "file", error, .failed = !json);
    json_fields(root, specimen_fields, specimen);
    cJSON_Delete(json);
    return json_ok(root);
}

// The text is valid until the next call.
static inline const char *specimen_write(const Specimen *specimen)
{
    static char text[4096];
    cJSON *json = json_add_fields(cJSON_CreateObject(), specimen_fields, specimen);
    assert_true(cJSON_PrintPreallocated(json, text, sizeof text, false));
    cJSON_Delete(json);
    return text;
}

static inline void assert_round_trip(const Specimen *specimen)
{
    Specimen back;
    Error error;
    if (!specimen_read(specimen_write(specimen), &back, &error)) {
        FAIL("%s", error.text);
    }
    assert_memory_equal(&back, specimen, sizeof back);
}

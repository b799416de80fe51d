// The components of the game that the core's tests play.
#pragma once

#include "hints.h"
#include "types.h"
#include "ui.h"
#include "ui_text_field.h"

#define MAX_ENTITIES 255 // The last entity is the last bit of a query's block.
#define QUERY_SPAN 128   // So that a query has several.

typedef struct {
    int value;
} Tag;
#define TAG_FIELDS FIELD(Tag, value)

typedef struct {
    float radius;
    bool loud;
    vec3s swing;
} Bell;
#define BELL_FIELDS \
    FIELD_OR(Bell, radius, 8), FIELD_OR(Bell, loud, true), FIELD_OR(Bell, swing, {1, 2, 3})

typedef struct {
    Ref target;
    uint32_t wanted; // HAS_ bits.
} Follow;
#define FOLLOW_FIELDS FIELD_REF(Follow, target), FIELD_SIGNATURE(Follow, wanted)

typedef NoMembers Boss;
#define BOSS_FIELDS

typedef struct {
    float wind;
} Weather;
#define WEATHER_FIELDS FIELD(Weather, wind)

#define COMPONENTS(X)                  \
    X(Transform, transform, TRANSFORM) \
    X(Tag, tag, TAG)                   \
    X(Bell, bell, BELL)                \
    X(Follow, follow, FOLLOW)          \
    X(Boss, boss, BOSS)

#define POOLS(X) X(Weather, weather, WEATHER)

// Caches, in game->resources. core.h explains them.
#define RESOURCES(X) X(Widgets, widgets)

// What parts keep from scene to scene, such as game->ui.
#define PART_STATES(X) X(Ui, ui, UI)

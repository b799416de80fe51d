// The game's name, its colours, and the State that outlives levels.
#pragma once

#include "com_health.h"
#include "com_hero.h"
#include "com_rulebook.h"

#define GAME_ID "starter-rpg" // Names the program and the save folder.
#define GAME_TITLE "Emberdown"

#define FIRST_LEVEL "village" // All the rest is reached from its file.
#define SAVE_SLOT "quest"
#define NOTICE_SECONDS 3.0f

#define UI_TEXT 0xfff4dc
#define UI_DIM 0x9c8ca8
#define UI_ACCENT 0xffc850
#define UI_BUTTON 0x45345c
#define UI_RIM 0x8c6c78
#define UI_PANEL 0x261a34

enum { MAX_LINES = 32 };

typedef struct {
    char speaker[64];
    char text[256];
} Line;
#define LINE_FIELDS FIELD_TEXT(Line, speaker), FIELD_TEXT(Line, text)

// What the hero carries from one level to the next. Until the first door, it is all zeros.
typedef struct {
    Health health;
    Hero hero;
    Inventory inventory;
} CarriedOver;
#define CARRIED_OVER_FIELDS                           \
    FIELD_STRUCT(CarriedOver, health, HEALTH_FIELDS), \
        FIELD_STRUCT(CarriedOver, hero, HERO_FIELDS), \
        FIELD_STRUCT(CarriedOver, inventory, INVENTORY_FIELDS)

typedef struct {
    char level[32], entrance[32]; // Where SCENE_PLAY begins.
    CarriedOver luggage;          // Saves store it under this name.
    uint32_t flags;
    NamedFlags named_flags;
    float yaw; // Of the camera, in degrees.
    uint32_t faints;

    Screen screen;
    Line dialogue[MAX_LINES]; // Messages from chains that are still to be read.
    bool is_reading;          // The first of them is in the dialogue box.
    Ref partner;              // What the hero last used: in a shop, its keeper.
    char notice[256];
    float notice_seconds;
    bool has_save;
    bool skips_title; // Until play has begun.
} State;
#define STATE_FIELDS                                                                        \
    FIELD_TEXT(State, level), FIELD_TEXT(State, entrance),                                  \
        FIELD_STRUCT(State, luggage, CARRIED_OVER_FIELDS), FIELD_MASK(State, flags, FLAGS), \
        FIELD_STRUCT(State, named_flags, NAMED_FLAGS_FIELDS), FIELD(State, yaw),            \
        FIELD(State, faints), FIELD_ENUM(State, screen, SCREENS),                           \
        FIELD_STRUCTS(State, dialogue, LINE_FIELDS), FIELD(State, is_reading),              \
        FIELD_REF(State, partner), FIELD_TEXT(State, notice), FIELD(State, notice_seconds), \
        FIELD(State, has_save), FIELD(State, skips_title)

// Whether the dialogue box is open, or a message waits for it. The world then waits too.
bool is_talking(const Game *game);

// What the bot remembers. It isn't game state, so no replay needs it.
typedef struct {
    uint32_t next_meal; // The tick before which it won't open the pack again.
    int presses;        // In the menu that is open.
} Bot;

// Dry Gulch's name, its colours, and the State that outlives scenes.
#pragma once

#include "com_attributes.h"
#include "tuning.h"

#define GAME_ID "drygulch" // Names the program and the save folder.
#define GAME_TITLE "Dry Gulch"

// Everyone plays the same maps on the same day. Without this line, each start has a new seed.
#define DEFAULT_SEED daily_seed()
uint32_t daily_seed(void); // Today's date in UTC, such as 20260131.

#define UI_TEXT 0xfdf0d0
#define UI_DIM 0x9c8468
#define UI_ACCENT 0xffc04a
#define UI_BUTTON 0x3a2418
#define UI_RIM 0x8a5a34
#define UI_PANEL 0x1e120c

enum { BEST_SCORES = 5, OTHER_RUNS = 7 };

// One attempt at the five bounties.
typedef struct {
    uint32_t seed;
    int bounties; // Collected.
    int kills;
    uint32_t flags;
    AttributeAmount
        kit[ATTRIBUTE_COUNT]; // The hero's attributes, carried from one scene to the next.
} Run;
#define RUN_FIELDS                                                                            \
    FIELD(Run, seed), FIELD(Run, bounties), FIELD(Run, kills), FIELD_MASK(Run, flags, FLAGS), \
        FIELD_STRUCTS(Run, kit, AMOUNT_FIELDS)

typedef struct {
    int points;
    int bounties;
    uint32_t seed;
} Score;
#define SCORE_FIELDS FIELD(Score, points), FIELD(Score, bounties), FIELD(Score, seed)

// What the save file holds.
typedef struct {
    bool can_continue;
    Run run;                // As it was when the hero was last in town.
    Run others[OTHER_RUNS]; // Runs that other windows or tabs saved, the latest first.
    Score best[BEST_SCORES];
} Profile;
#define PROFILE_FIELDS                                                    \
    FIELD(Profile, can_continue), FIELD_STRUCT(Profile, run, RUN_FIELDS), \
        FIELD_STRUCTS(Profile, others, RUN_FIELDS), FIELD_STRUCTS(Profile, best, SCORE_FIELDS)

// The three control schemes. The game switches to whichever the player uses.
#define SCHEMES(X)  \
    X(SCHEME_MOUSE) \
    X(SCHEME_KEYS)  \
    X(SCHEME_GAMEPAD)
typedef enum { SCHEMES(AS_ENUM) } Scheme;

typedef struct {
    Run run;
    Run replaces; // The saved run that this one will be saved over, or zeros.
    Profile profile;
    Scene last_scene; // So that the hero comes out of the door that he went in by.
    Screen screen;
    Screen next_screen; // It opens when `next_screen_wait` seconds have passed.
    float next_screen_wait;
    Scheme scheme;
    float idle; // Seconds since the last key or click.
    uint32_t typed_seed;
    bool typing; // The next digit adds to `typed_seed`, and doesn't replace it.
} State;
#define STATE_FIELDS                                                                            \
    FIELD_STRUCT(State, run, RUN_FIELDS), FIELD_STRUCT(State, replaces, RUN_FIELDS),            \
        FIELD_STRUCT(State, profile, PROFILE_FIELDS), FIELD_ENUM(State, last_scene, SCENES),    \
        FIELD_ENUM(State, screen, SCREENS), FIELD_ENUM(State, next_screen, SCREENS),            \
        FIELD(State, next_screen_wait), FIELD_ENUM(State, scheme, SCHEMES), FIELD(State, idle), \
        FIELD(State, typed_seed), FIELD(State, typing)

// What the bot remembers. It isn't game state, so no replay needs it.
typedef struct {
    bool frugal; // It buys nothing.
    int shopped; // One more than the bounties that it had when it was last in the store.
} Bot;

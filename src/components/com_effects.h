// Chains of small effects, for pickups, shops, rewards and abilities. A chain is plain data, and
// a row of CHAINS in ids.h. It runs with a source, such as a coin, and targets, such as the hero:
//
//     const ChainData chain_coin = {{
//         {EFFECT_GRANT, .bundle = {{{ATTRIBUTE_GOLD, 5}}}},
//         {EFFECT_SOUND, .sound = SOUND_GOLD},
//         {EFFECT_DESTROY, AFFECTS_SOURCE},
//     }};
#pragma once

#include "com_attributes.h"
#include "gfx/canvas.h"

enum {
    MAX_EFFECTS = 12,        // In a chain that is written in C.
    MAX_CHAIN_DEPTH = 32,    // Chains that run one another.
    MAX_CHAIN_STEPS = 10000, // Effects in one run, with all the chains that it starts.
};

// Each comment lists the members of an Effect that the kind reads. One in brackets is a name from a
// file, which com_rulebook lets you use instead of the id before it.
#define EFFECT_KINDS(X)                                                                     \
    X(EFFECT_NONE)                                                                          \
    /* These six stop the chain if they fail for anyone. */                                 \
    X(EFFECT_PAY)          /* bundle */                                                     \
    X(EFFECT_REQUIRE)      /* bundle: could pay it, but doesn't. */                         \
    X(EFFECT_REQUIRE_ROOM) /* attribute: is under its limit. Or bundle: all of it fits. */  \
    X(EFFECT_REQUIRE_ZERO) /* attribute: has run out, as a cooldown does. */                \
    X(EFFECT_REQUIRE_FLAG) /* flag (name), off */                                           \
    X(EFFECT_RUN)          /* chain (name) */                                               \
    /* These happen to each entity that they affect. */                                     \
    X(EFFECT_GRANT)    /* bundle */                                                         \
    X(EFFECT_CHANGE)   /* attribute, amount */                                              \
    X(EFFECT_MESSAGE)  /* text */                                                           \
    X(EFFECT_SOUND)    /* sound */                                                          \
    X(EFFECT_SPAWN)    /* blueprint (name, of a class) */                                   \
    X(EFFECT_DESTROY)  /* */                                                                \
    X(EFFECT_DISPATCH) /* action: `self` is the source, and `other` the affected entity. */ \
    /* These happen once. */                                                                \
    X(EFFECT_SET_FLAG) /* flag (name), off */                                               \
    X(EFFECT_SCREEN)   /* screen */                                                         \
    X(EFFECT_SCENE)    /* scene */                                                          \
    X(EFFECT_TALK)     /* name: a node of dialogue, with the source as its partner. */      \
    X(EFFECT_LEVEL)    /* (name, and the entrance in text). It fails if the level can't load. */
typedef enum { EFFECT_KINDS(AS_ENUM) } EffectKind;

#define AFFECTS(X)     \
    X(AFFECTS_TARGETS) \
    X(AFFECTS_SOURCE)  \
    X(AFFECTS_BOTH)
typedef enum { AFFECTS(AS_ENUM) } Affects;

typedef struct Effect Effect;

// A chain, whether it came from C or from a file. One that couldn't be loaded never runs.
typedef struct {
    Name name;
    const Effect *effects;
    int count;
    bool broken;
} EffectList;

struct Effect {
    EffectKind kind;
    Affects affects;
    Bundle bundle;
    Attribute attribute;
    int amount;
    Flag flag;
    bool off; // Clears the flag, or requires it to be clear.
    const char *text;
    const char *name;
    Sound sound;
    Blueprint blueprint;
    Action action;
    Chain chain;
    Screen screen;
    Scene scene;
    const EffectList *otherwise; // If it fails, this runs in place of the rest of the chain.
};

typedef struct {
    Effect effects[MAX_EFFECTS];
} ChainData;

// The component: a chain that an entity carries, for an action to run.
typedef struct {
    Chain chain;
} Effects;
#define EFFECTS_FIELDS FIELD_ENUM(Effects, chain, CHAINS)

// A resource: the chains that are running now. One that starts itself stops with a warning.
typedef struct {
    const Effect *running[MAX_CHAIN_DEPTH];
    int depth;
    int steps;
    struct ChainReceipt *receipts; // For the payments that have bought nothing yet.
    int receipts_count, receipts_capacity;
} Chains;
void chains_free(Chains *stack);

// Returns whether it ran to its end. Either entity may be 0, and effects skip destroyed ones.
// A chain that fails gives back the payments that have bought nothing yet.
bool chain_run(Game *game, Chain chain, Entity source, Entity target);

// A button that shows a chain's cost, is disabled while the chain can't run, and runs it with
// `user` as source and target. Returns whether it did.
bool effect_button(Game *game, Rect rect, const char *label, Chain chain, Entity user);

// The same for any chain: one from chain_effects(), or from com_rulebook's chain_named().
EffectList chain_effects(Chain chain);
bool effects_run(Game *game, EffectList list, Entity source, Entity target);
bool effects_run_on(Game *game, EffectList list, Entity source, const Ref *targets, int count);
bool effects_button(Game *game, Rect rect, const char *label, EffectList list, Entity user);

// Whether its payments, all together, and its requirements would pass as things are now. Both
// look inside the chains that it runs.
bool effects_can_run(Game *game, EffectList list, Entity source, Entity target);
Bill effects_bill(Game *game, EffectList list);

// The functions for effects that have a `name`. com_rulebook is one, as the row X(rulebook_names)
// of EFFECT_NAMES in world.h. The first row is used. With none, an effect's name is ignored.
typedef struct {
    EffectList (*chain)(Game *game, const char *name);
    bool (*flag_is_set)(Game *game, const char *name);
    bool (*flag_set)(Game *game, const char *name, bool on);
    Entity (*spawn)(Game *game, const char *name, vec3s position);
    bool (*go_to_level)(Game *game, const char *level, const char *entrance);
} EffectNames;

// Optional hooks. Without them, a message, a screen or a talk only warns.
void game_show_message(Game *game, Entity e, const char *text);
void game_open_screen(Game *game, Screen screen);
void game_start_talk(Game *game, Entity source, const char *node);

// The mask of FLAGS that chains set and test. Define it to keep them in your State. Otherwise they
// are in game->effect_flags, which is a row of PART_STATES.
uint32_t *game_flags(Game *game);

typedef struct {
    uint32_t bits;
} EffectFlags;
#define EFFECT_FLAGS_FIELDS FIELD_MASK(EffectFlags, bits, FLAGS)

// Changes the scene behind a fade, a wipe, an iris or a shader of your own, which covers the canvas
// too. The styles are the rows of TRANSITIONS in ids.h, and docs/shaders.md shows how to add one.
//
//     scene_transition(game, SCENE_CAVE);
//     scene_transition(game, SCENE_CAVE, TRANSITION_IRIS, .seconds = 0.5f, .color = 0x101020);
#pragma once

#include "data/initializer.h"
#include "gfx/canvas.h"
#include "gfx/surface.h"
#include "types.h"

typedef struct {
    Scene scene;
    TransitionStyle style;
    float seconds; // To cover the old scene, and again to uncover the new one.
    Color color;
    vec2s center; // On the canvas: where an iris closes. It opens from the middle.
    vec4s params; // For the shader.
    bool repeats; // As scene_repeat() does, it begins this visit again. `scene` is then ignored.
} Transition;
#define CANVAS_MIDDLE                             \
    {                                             \
        CANVAS_WIDTH / 2.0f, CANVAS_HEIGHT / 2.0f \
    }
#define TRANSITION_FIELDS                                                              \
    FIELD_ENUM(Transition, scene, SCENES), FIELD_ENUM(Transition, style, TRANSITIONS), \
        FIELD_OR(Transition, seconds, 0.3f), FIELD_COLOR(Transition, color),           \
        FIELD_OR(Transition, center, CANVAS_MIDDLE), FIELD(Transition, params),        \
        FIELD(Transition, repeats)

// The arguments are the members of a Transition. Play goes on while the scene is being covered, and
// further calls are ignored, so it is safe in every tick. A scene_change() meanwhile wins.
#define scene_transition(game, ...) \
    scene_transition_written(game, &(const Transition){__VA_ARGS__}, EXPANDED_TEXT({__VA_ARGS__}))
void scene_transition_written(Game *game, const Transition *written, const char *text);

// Only the second half: it covers the picture at once, and uncovers it. Call it as a scene begins.
//
//     scene_reveal(game, .style = TRANSITION_IRIS, .seconds = 1);
#define scene_reveal(game, ...) \
    scene_reveal_written(game, &(const Transition){__VA_ARGS__}, INITIALIZER(__VA_ARGS__))
void scene_reveal_written(Game *game, const Transition *written, const char *text);

// A pool, so that any change of scene ends it. Stop the player's control while it is under way.
typedef struct {
    bool under_way;
} Departure;
#define DEPARTURE_FIELDS FIELD(Departure, under_way)

// In the state, as game->curtain.
typedef struct {
    Transition transition;
    float cover, last_cover; // From 0 to 1: in this tick, and in the one before.
} Curtain;
#define CURTAIN_FIELDS                                                           \
    FIELD_STRUCT(Curtain, transition, TRANSITION_FIELDS), FIELD(Curtain, cover), \
        FIELD(Curtain, last_cover)

// A resource.
typedef struct {
    bool loaded;
    unsigned programs[TRANSITION_COUNT];
    Surface copy;
} CurtainArt;
void curtain_art_free(CurtainArt *art);

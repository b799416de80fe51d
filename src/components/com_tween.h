// Eases one property of an entity from one value to another. For a second property at once, put a
// Tween on a child and give it a `target`.
//
//     ADD(coin, Tween, TWEEN_POSITION, EASE_IN_OUT_SINE, .to = {0, 4}, .repeat = REPEAT_YOYO);
#pragma once

#include "math/ease.h"
#include "types.h"

#define TWEEN_PROPERTIES(X)                                         \
    X(TWEEN_VALUE)    /* Changes nothing: read `value` yourself. */ \
    X(TWEEN_POSITION) /* Relative to the parent. */                 \
    X(TWEEN_SCALE)                                                  \
    X(TWEEN_ANGLE)   /* X is degrees about Z, anticlockwise. */     \
    X(TWEEN_OPACITY) /* X, from 0 to 1, goes to each member called `opacity`. */
typedef enum { TWEEN_PROPERTIES(AS_ENUM) } TweenProperty;

#define REPEATS(X)                                           \
    X(REPEAT_NONE) /* It ends, and switches itself off. */   \
    X(REPEAT_LOOP) /* It starts again from the beginning. */ \
    X(REPEAT_YOYO) /* It goes there and back. */
typedef enum { REPEATS(AS_ENUM) } TweenRepeat;

typedef struct {
    TweenProperty property;
    Ease ease;
    vec3s from, to;
    float seconds; // One way.
    float delay;   // Seconds for which it first holds `from`.
    TweenRepeat repeat;
    Action on_end; // Each time that it reaches an end. It may add the next Tween.
    Ref target;    // If it is left out, the entity itself.
    int ticks;     // Since it began.
    vec3s value;
} Tween;
#define TWEEN_FIELDS                                                                            \
    FIELD_ENUM(Tween, property, TWEEN_PROPERTIES), FIELD_ENUM(Tween, ease, EASES),              \
        FIELD(Tween, from), FIELD(Tween, to), FIELD_OR(Tween, seconds, 1), FIELD(Tween, delay), \
        FIELD_ENUM(Tween, repeat, REPEATS), FIELD_ENUM(Tween, on_end, ACTIONS),                 \
        FIELD_REF(Tween, target), FIELD(Tween, ticks), FIELD(Tween, value)

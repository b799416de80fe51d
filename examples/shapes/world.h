#pragma once

#define MAX_ENTITIES 511

#include "com_camera.h"
#include "draw_shapes.h"

typedef struct {
    Kind kind;
    float radius;
    vec3s velocity;
    float seconds; // Time left.
} Body;
#define BODY_FIELDS                                                            \
    FIELD_ENUM(Body, kind, KINDS), FIELD(Body, radius), FIELD(Body, velocity), \
        FIELD_OR(Body, seconds, INFINITY)

#define COMPONENTS(X)                  \
    X(Transform, transform, TRANSFORM) \
    X(Body, body, BODY)                \
    X(Camera, camera, CAMERA)
#define RESOURCES(X) X(Inkwell, inkwell)

// What the physics workloads need of an engine. It is plain data, since one engine is in C++.
#pragma once

#include <stdbool.h>

#define SCENE_GRAVITY 20.0f
#define SCENE_FRICTION 0.6f
#define SCENE_TICK (1.0f / 60)

// A box, or a ball of the radius half[0]. In 2D, each Z is 0. A dynamic one has a mass of 1.
typedef struct {
    float position[3];
    float rotation[4];
    float half[3];
    bool is_ball, is_fixed;
} Solid;

typedef struct {
    void *(*open)(const Solid *solids, int count, int iterations); // With sleep off.
    void (*step)(void *engine);
    void (*drop)(void *engine, int index, const float position[3]); // From rest.
    void (*read)(void *engine, int index, Solid *solid);            // Its position and rotation.
    float (*ray)(void *engine, const float from[3],
                 const float way[3]); // The share of `way`, or 1.
    void (*close)(void *engine);
} Engine;

#ifdef __cplusplus
extern "C" {
#endif
extern const Engine game_engine, chipmunk_engine, bullet_engine;
#ifdef __cplusplus
}
#endif

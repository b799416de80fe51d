// The steps that several scenes share.
#pragma once

#include "blueprints/blueprints.h"
#include "progress.h"
#include "scenes/map.h"

// Seeds the world from the run, so that a seed fixes every map and outfit of every bounty.
void stage_seed(Game *game, int bounty);

// The hero with all that he owns, and a pool of light and a camera that follow him. `yaw` is in
// degrees.
Entity stage_hero(Game *game, vec3s position, float yaw, Color glow);

void stage_objective(World *world, Entity target, const char *text);

// A ground tile, now and then with stones or grass on it.
void stage_ground(World *world, vec3s position, Color earth, Color stones, Color grass);

// A plain, wide piece of ground, for far from where the hero can go.
void stage_plain(World *world, vec3s position, float width, Color earth);

// A campfire, gold, and enemies in twos and threes, most of them near the way to the goal.
void stage_enemies_and_loot(Game *game, Map *map);

// The street of Dry Gulch, which three scenes show. It runs along X, with the buildings at -Z.
typedef struct {
    vec3s sheriff; // Each is on the line of the buildings' fronts.
    vec3s store;
    vec3s gate;
    vec3s saloon;
} Street;
Street stage_street(Game *game, bool gate_is_open);

// The horses, wagons and fences across the street. They would hide it from a low camera.
void stage_yards(World *world);

// A low camera that looks at the street, with a painted sky behind the roofs.
void stage_skyline(World *world, vec3s focus, Render horizon);

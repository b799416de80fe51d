// Every blueprint and mixin that is called by name. Each builds on the entity that it is given:
//
//     blu_campfire(spawn_at(world, position));
#pragma once

#include "blueprints/outfits.h"
#include "core.h"

// Colliders stand on the ground and are all this tall, so they push each other only sideways.
#define TALL 24.0f
#define WALKER VEC3(5, TALL, 5)

// People. `figure` adds the body that they all have, and `walker` what they need to get about.
void figure(Builder person, Outfit outfit);
void figure_set_hat(World *world, Entity person, Headwear hat);
void walker(Builder person, Layer layer, vec3s facing);
void blu_hero(Builder hero, bool armed);
void blu_enemy(Builder enemy, Role role, int bounty, Outfit outfit);
void blu_townsman(Builder person, Outfit outfit, float roams, const char *line);

// Things that the hero can use. `doorway` runs a chain when he steps into a square `width` across.
void blu_campfire(Builder fire);
void blu_gold(Builder gold, Gold kind);
void blu_spare_dynamite(Builder stick);
void doorway(Builder door, float width, Chain chain);

// Scenery. `prop` is a culled model, and `obstacle` a collider.
void prop(Builder thing, Render render);
void obstacle(Builder thing, float width, float depth, Layer layer);
void face_any_way(Builder thing); // Turns it by a random number of quarter turns.
void blu_rock(Builder rock);
void blu_cactus(Builder cactus);
void blu_scrub(Builder scrub);
void blu_wild_plant(Builder plant); // A cactus or a scrub.
void blu_tumbleweed(Builder weed);
void blu_lamp(Builder lamp);
void blu_crystal(Builder crystal);
void blu_barrel(Builder barrel);
void blu_weak_wall(Builder wall);

// Indicators and short effects.
void blu_popup(Builder popup, const char *text, Color color);
void blu_flash(Builder flash, Color color, float range);
void blu_sight_line(Builder line, float length, float seconds);
void blu_arrow(Builder arrow);
void ring(Builder parent, float radius, Color color);

// A scene's camera and background sound.
void blu_camera(Builder camera, float pitch, float yaw, float height);
void blu_ambience(Builder builder, Sound sound);

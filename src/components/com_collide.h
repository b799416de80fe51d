// A box around an entity's position. It doesn't turn or scale with the entity. sys_collide keeps
// movers out of what blocks them, and lists who touches what in world->contacts.
#pragma once

#include "base/sort.h"
#include "space/box_grid.h"
#include "types.h"

#ifndef MAX_CONTACTS
#define MAX_CONTACTS 512
#endif

typedef struct {
    vec3s size;          // With no Z it is flat, for 2D: it is pushed only along X and Y.
    uint32_t layer;      // What it is, from LAYERS in ids.h. With none, no search finds it.
    uint32_t hits;       // The layers that it wants contacts with.
    float margin;        // How far outside the box a contact still counts.
    uint32_t blocked_by; // The layers that push it out. Only for root entities.
    bool dynamic;        // It moves. Others with a layer are indexed once, so don't cull them.
    bool swept;          // For a fast mover: it stops at its first hit, which is its only contact.
    bool standing;       // The position is the middle of its base. Not for a RigidBody.
} Collide;
#define COLLIDE_FIELDS                                                              \
    FIELD_OR(Collide, size, {1, 1, 1}), FIELD_MASK(Collide, layer, LAYERS),         \
        FIELD_MASK(Collide, hits, LAYERS), FIELD_MASK(Collide, blocked_by, LAYERS), \
        FIELD(Collide, margin), FIELD(Collide, dynamic), FIELD(Collide, swept),     \
        FIELD(Collide, standing)

typedef struct {
    Ref self; // The one whose `hits` asked for it.
    Ref other;
} Contact;
#define CONTACT_FIELDS FIELD_REF(Contact, self), FIELD_REF(Contact, other)

static inline uint64_t contact_order(Contact contact)
{
    return (uint64_t)contact.self.entity << 32 | contact.other.entity;
}

// A pool. It is in order of `self`, and then of `other`.
typedef struct {
    int count;
    Contact list[MAX_CONTACTS];
} Contacts;
#define CONTACTS_FIELDS \
    FIELD_UP_TO(Contacts, count, MAX_CONTACTS), FIELD_STRUCTS(Contacts, list, CONTACT_FIELDS)

// Adds to the end, whatever the order. With no room it warns once, and returns false.
bool contacts_add(Contacts *contacts, Contact contact);

// Restores the order, from the contact at `first` to the end.
void contacts_sort(const Game *game, Contacts *contacts, int first);
void contacts_clear(Contacts *contacts);

// Solid ground that isn't made of entities, such as a level's cells. It acts as a fixed collider.
// To add one, name it in a row of TERRAINS in world.h: X(level_terrain).
typedef struct {
    uint32_t layer;
    Entity (*entity)(const World *world);    // Stands for it in contacts, at its middle. Or 0.
    uint64_t (*version)(const World *world); // Changes whenever its shape does.
    Box (*bounds)(const Game *game);

    // Adds its boxes that overlap `area` to grid->found.
    void (*find)(const Game *game, BoxGrid *grid, Box area);

    // As collide_cast().
    float (*cast)(const Game *game, Box box, vec3s motion);

    // Whether there is floor all along a straight walk.
    bool (*is_walkable)(const Game *game, vec3s from, vec3s to, float half_width);
} CollideTerrain;

extern const CollideTerrain *const collide_terrains[]; // The rows, and then NULL.

// A resource: the spatial indexes, for the broad phase.
typedef struct {
    BoxGrid fixed;
    BoxGrid moving;
    uint64_t checksum; // Of what is in `fixed`.
    uint32_t checked;  // The step at which the checksum was last compared.
    uint32_t builds;   // How often `fixed` has been built.
    SortBuffers sort;
} Colliders;
void colliders_free(Colliders *colliders);

// The index of the colliders that aren't dynamic. It looks for changes once a tick.
BoxGrid *colliders_fixed(const Game *game);

// Looks for changes now.
void colliders_refresh(const Game *game);

// Fills `found` in one of the two grids. In `fixed` it adds the terrains' boxes.
int colliders_find(const Game *game, BoxGrid *grid, Box area, uint32_t layers);

Box collide_box(const World *world, Entity e);
Box collide_box_at(const World *world, Entity e, vec3s position);

// Whether it has a Collide with no Z, and so lives in the XY plane.
bool collide_is_flat(const World *world, Entity e);

// The fraction of `motion`, from 0 to 1, that a box can make before it meets a fixed collider on
// `layers`. INFINITY if the way is clear.
float collide_cast(const Game *game, Box box, vec3s motion, uint32_t layers);

// Whether a box `width` across could go from one point to the other.
bool collide_way_is_clear(const Game *game, vec3s from, vec3s to, float width, uint32_t layers);

// An entity's shape. sys_collide keeps movers out of what blocks them, and lists who touches what
// in world->contacts. The queries below ask what is where. docs/collision.md has the rules.
//
//     ADD(wall, Collide, .size = {4, 3, 1}, .layer = LAYER_WALL);
//     ADD(ball, Collide, .shape = COLLIDE_SPHERE, .size = {8, 8}, .hits = LAYER_WALL); // A circle.
#pragma once

#include "colliders.h"

#ifndef MAX_CONTACTS
#define MAX_CONTACTS MIN(1024 + 4 * MAX_ENTITIES, 32768)
#endif

#ifndef GRAVITY
#define GRAVITY 20 // Units a second squared. Twice the Earth's feels right in a game in metres.
#endif

enum { MAX_POLYGON_CORNERS = 8 };

// A box doesn't turn with its entity unless it `turns`. The others always do. Only the last two are
// scaled with it, and they need the part collide_models.
#define COLLIDE_SHAPES(X)                                                         \
    X(COLLIDE_BOX)                                                                \
    X(COLLIDE_SPHERE)  /* size.x across. */                                       \
    X(COLLIDE_CAPSULE) /* It lies along the longest side of `size`, or else Y. */ \
    X(COLLIDE_POLYGON) /* The hull of its `points`, for 2D. */                    \
    X(COLLIDE_PRISM)   /* The same, but size.z deep. */                           \
    X(COLLIDE_HULL)    /* The convex hull of its Render's model. */               \
    X(COLLIDE_MESH)    /* The triangles of its Render's model, for scenery. */
typedef enum { COLLIDE_SHAPES(AS_ENUM) } CollideShape;

typedef struct {
    vec3s size;          // With no Z it is flat, for 2D: it is pushed only along X and Y.
    uint32_t layer;      // What it is, from LAYERS in ids.h. With none, no search finds it.
    uint32_t hits;       // The layers that it wants contacts with.
    float margin;        // How far outside its shape a contact still counts.
    uint32_t blocked_by; // The layers that stop it. Only for root entities.
    bool dynamic;        // It moves. Others with a layer are indexed once, so don't cull them.
    bool swept;          // For a fast mover: it stops at its first hit, which is its only contact.
    bool standing;       // The position is the middle of its base.
    bool turns;
    CollideShape shape;
    vec3s offset;    // From the entity's position. It turns if the shape does.
    uint32_t ledges; // The layers that stop it only from above.
    bool attached;   // It is one more shape of its parent's RigidBody.
    bool yields;     // It never crushes a character. A dynamic RigidBody sets it.
    int corners;     // How many `points` a polygon or a prism has.
    vec2s points[MAX_POLYGON_CORNERS];
} Collide;
#define COLLIDE_FIELDS                                                                         \
    FIELD_OR(Collide, size, {1, 1, 1}), FIELD_MASK(Collide, layer, LAYERS),                    \
        FIELD_MASK(Collide, hits, LAYERS), FIELD_MASK(Collide, blocked_by, LAYERS),            \
        FIELD(Collide, margin), FIELD(Collide, dynamic), FIELD(Collide, swept),                \
        FIELD(Collide, standing), FIELD(Collide, turns),                                       \
        FIELD_ENUM(Collide, shape, COLLIDE_SHAPES), FIELD(Collide, offset),                    \
        FIELD_MASK(Collide, ledges, LAYERS), FIELD(Collide, attached), FIELD(Collide, yields), \
        FIELD_UP_TO(Collide, corners, MAX_POLYGON_CORNERS), FIELD_ARRAY(Collide, points)

static inline bool collide_has_depth(const Collide *collide)
{
    return collide->size.z != 0 && collide->shape != COLLIDE_POLYGON;
}

typedef struct {
    Ref self; // The one whose `hits` asked for it.
    Ref other;
    vec3s point;
    vec3s normal;   // From `other` toward `self`: up, for a ball on the floor.
    float strength; // How fast they came together, in units a second.
    float impulse;  // Between bodies: the momentum that passed in this tick.
} Contact;
#define CONTACT_FIELDS                                                          \
    FIELD_REF(Contact, self), FIELD_REF(Contact, other), FIELD(Contact, point), \
        FIELD(Contact, normal), FIELD(Contact, strength), FIELD(Contact, impulse)

// A pool. It has each pair once, in order of `self`, and then of `other`.
typedef struct {
    int count;
    Contact list[MAX_CONTACTS];
} Contacts;
#define CONTACTS_FIELDS \
    FIELD_UP_TO(Contacts, count, MAX_CONTACTS), FIELD_STRUCTS(Contacts, list, CONTACT_FIELDS)

static inline uint64_t contact_order(Ref self, Ref other)
{
    return (uint64_t)self.entity << 32 | other.entity;
}

// Its shape, where it is now. For a mesh, that is the box round it.
Convex collide_shape(const Game *game, Entity e);

// Its `size`, as a box that isn't turned.
Box collide_box(const World *world, Entity e);

// Changes whenever its shape, its place or its layer does.
uint64_t collide_checksum(const Game *game, Entity e);

// How far it has moved so far in this tick. A teleport doesn't count.
vec3s collide_motion(const Game *game, Entity e);

// Its rotation in the world.
versors collide_rotation(const World *world, Entity e);

// Whether it has a Collide with no depth, and so lives in the XY plane.
bool collide_is_flat(const World *world, Entity e);

// The first thing in the way of a ray or a shape.
typedef struct {
    Entity entity; // 0 if nothing was hit.
    vec3s point;
    vec3s normal;   // Of the surface that was hit.
    float distance; // How far the ray or the shape went.
} Hit;

// These three see every collider on `layers`, moving or fixed. A ray or a sweep ignores what it
// starts inside, such as the shooter. `direction` may have any length.
Hit collide_ray(const Game *game, vec3s from, vec3s direction, float distance, uint32_t layers);
Hit collide_sweep(const Game *game, Convex shape, vec3s motion, uint32_t layers);

// Writes up to `most` of the entities that overlap a shape, each once, and returns how many it
// wrote.
int collide_overlap(const Game *game, Convex shape, uint32_t layers, Entity *found, int most);

// These three see only fixed colliders. The first gives the fraction of `motion`, from 0 to 1, that
// a box can make before it meets one on `layers`, or INFINITY if the way is clear.
float collide_cast(const Game *game, Box box, vec3s motion, uint32_t layers);
bool collide_is_clear(const Game *game, Convex shape, uint32_t layers);

// Whether a box `width` across could go from one point to the other.
bool collide_way_is_clear(const Game *game, vec3s from, vec3s to, float width, uint32_t layers);

// The broad phase: which colliders are in an area. The systems use it. Game code wants the queries
// in com_collide.h.
#pragma once

#include "physics/gap.h"
#include "space/box_pairs.h"
#include "types.h"

// A convex piece of the solid world: an entity's Collide, or a tile, a cell or a triangle of one.
typedef struct {
    Convex shape;
    Entity entity;
    uint32_t layer;
    float step;   // Any `standing` mover steps up onto it from this far below.
    bool is_mesh; // It is only the box round a mesh. A search gives the triangles in its place.
} Collider;

typedef struct {
    Collider *list;
    int list_count, list_capacity;
} ColliderList;

// Solid ground that isn't made of entities, such as a tile map. It acts as one fixed collider. To
// add one, name it in a row of TERRAINS in world.h: X(level_terrain).
typedef struct {
    // Appends its pieces that are on any of `layers` and whose bounds overlap `area`. The pieces of
    // one entity come together. Its cost must follow the area, and not the terrain's size.
    void (*find)(const Game *game, Box area, uint32_t layers, ColliderList *found);

    // Gives the box round all of it, and returns the size of one cell, or 0 if there is none of it.
    // The box's lowest corner is a corner of a cell, so that paths can line up with the cells.
    float (*measure)(const Game *game, Box *bounds);

    // Changes whenever its shape does. It follows from the state alone, and costs little.
    uint64_t (*version)(const Game *game);

    // Optional: whether there is floor all along a straight walk, for one that `layers` block.
    bool (*is_walkable)(const Game *game, uint32_t layers, vec3s from, vec3s to, float half_width);
} CollideTerrain;

extern const CollideTerrain *const collide_terrains[]; // The rows, and then NULL.

// A model as a collider, at a scale of 1.
typedef struct {
    uint64_t key;   // Of its triangles.
    vec3s *corners; // Three for each triangle.
    BoxTree tree;
    Box bounds;
    Hull hull; // It has no points if the model has no volume.
} ModelShape;

// The part collide_models defines this. Its default warns, and gives NULL.
const ModelShape *collide_model(const Game *game, Entity e);

// Two things that met during this tick, although they may be apart at its end. The systems that
// move things report these, and sys_collide makes contacts of them.
typedef struct {
    Entity a, b;
    vec3s point;
    vec3s normal; // From `b` toward `a`.
    float speed, impulse;
} Impact;

typedef enum { FIND_FIXED = 1, FIND_MOVING = 2, FIND_ALL = 3 } ColliderKinds;

typedef struct {
    ColliderList items; // In order of entity.
    BoxTree tree;       // A moving item's box covers the whole of its way in this tick.
    float slack;        // The farthest that an item has been shifted since the tree was built.
} ColliderIndex;

// A `dynamic` collider with a layer. Each has an item of the moving index, in the same order.
typedef struct {
    Entity entity;
    ColliderKinds near; // What its box may touch. See colliders_narrow().
} MovingCollider;

// A collider that `hits` a layer, or that one stops. Only these give sys_collide any work.
typedef struct {
    Entity entity;
    int item; // In the moving index, if its box there covers all that it can touch. Otherwise -1.
    bool swept;
} Seeker;

// What is cached for each entity.
typedef struct {
    float share;                  // How much of its way a swept mover made in this tick.
    uint32_t steered, generation; // When, and for whom, colliders_steer() gave the next two.
    vec3s travel, push;
    vec3s bend;   // From its start to where a hit turned it. colliders_steer() makes it zero.
    vec3s scale;  // Of a mesh.
    uint64_t key; // Of what `hull` was made from.
    Hull *hull;
} ColliderSlot;

// A resource.
typedef struct {
    ColliderIndex fixed, moving;
    uint32_t stamp[3]; // When all but `moving` was last brought up to date.
    bool has_moving;   // Whether `moving` has been built since.
    MovingCollider *movers;
    int movers_count, movers_capacity;
    Seeker *seekers;
    int seekers_count, seekers_capacity;
    int crowd; // How many of the movers seek their own layer.
    BoxPairs pairs;
    uint64_t checksum;  // Of what is in `fixed`.
    uint32_t builds;    // How often `fixed` has been built.
    ColliderList found; // By the last search.
    ColliderSlot *slots;
    uint32_t steered; // When anything last was. Asking this first keeps `slots` out of the cache.
    Impact *impacts;
    int impacts_count, impacts_capacity;
    uint32_t impacts_step; // In which they were reported.
    SortBuffers sort;
} Colliders;
void colliders_free(Colliders *colliders);
ColliderSlot *colliders_slot(const Game *game, Entity e);

// Brings the indexes up to date, unless nothing has been spawned or placed since the last call in
// this tick. The queries call it.
void colliders_update(const Game *game, ColliderKinds kinds);

// Makes the next update look again, whatever has happened. Call it after you write a Collide or a
// position, to query it before the next sys_transform.
void colliders_refresh(const Game *game);

// In a crowd, works out each mover's `near` from all the pairs at once, so that most need no
// search. Call it after an update of both kinds.
void colliders_narrow(const Game *game);

// Changes whenever a fixed collider or a terrain does. It follows from the state alone.
uint64_t colliders_version(const Game *game);

// Moves a root entity, and keeps the index right without building it again.
void colliders_shift(Game *game, Entity e, vec3s offset);

// Tells the later systems of this tick that an entity has come by `travel`, and has been kept out
// of walls. It then touches all that it passed. A character leans on bodies with the velocity
// `push`.
void colliders_steer(const Game *game, Entity e, vec3s travel, vec3s push);
bool colliders_is_steered(const Game *game, Entity e);

// The box round its way in this tick, from the box round it now.
Box colliders_way(const Game *game, Entity e, Box now, vec3s travel);

// Notes an impact for `a` alone. Those that a tick with no sys_collide has left are dropped.
void colliders_note(const Game *game, Impact impact);

// Notes an impact for each of the two that `hits` the other's `layer`.
void colliders_report(const Game *game, Impact impact, uint32_t b_layer);

// The colliders on any of `layers` that may touch `area`, as of the last update. The list lasts
// until the next search or query. It stops listing entities once it has `most`.
const ColliderList *colliders_find_some(const Game *game, Box area, uint32_t layers,
                                        ColliderKinds kinds, int most);

static inline const ColliderList *colliders_find(const Game *game, Box area, uint32_t layers,
                                                 ColliderKinds kinds)
{
    return colliders_find_some(game, area, layers, kinds, INT32_MAX);
}

// Appends a collider, or if it is a mesh, its triangles that may touch `area`.
void colliders_add_pieces(const Game *game, const Collider *whole, Box area, ColliderList *found);

// What a cast makes of a collider that it starts inside.
typedef enum { INSIDE_IGNORED, INSIDE_HITS, INSIDE_HITS_IF_DEEPER } InsideRule;

typedef struct {
    Convex shape; // A sphere with no radius is a ray.
    vec3s motion;
    uint32_t layers;
    ColliderKinds kinds;
    InsideRule inside;
    float skin;      // See convex_cast().
    uint32_t ledges; // More layers, which it hits only from above.
    Entity ignored[2];
} ColliderCast;

typedef struct {
    float share; // Of the motion. INFINITY for a miss.
    vec3s normal;
    Collider collider;
    float deep_share; // At which it would be deeper than the skin.
} CastHit;

// The first hit, as of the last update.
CastHit colliders_cast(const Game *game, const ColliderCast *cast);

#define LEDGE_LEAST_UP 0.5f // A ledge holds only where its normal's Y is more than this.

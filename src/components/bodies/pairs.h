// What the search for contacts shares with the check for missed ones.
#pragma once

#include "step.h"

#define NEAR_SHARE 0.05f // Of a body's thickness. Within this, a pair has a contact even at rest.

#define TREE_KINEMATIC 0x80000000U // In the step's tree, only a kinematic shape has this layer.
enum { MOST_ON_ONE_SPOT = 24 };

// All that a shape may touch along its body's plan, and the tree of every such range.
Box shape_range(const BodyStep *step, const StepShape *shape);
void bodies_build_tree(BodyStep *step);

// The layers to search that tree for, for what a dynamic shape can meet.
static inline uint32_t shape_seeks(const BodyStep *step, const StepShape *shape)
{
    return ~step->game->world.rigid_body[step->list[shape->body].e].passes | TREE_KINEMATIC;
}

// The triangles of a kinematic mesh that are in range, or else the one shape.
const ColliderList *shape_pieces(BodyStep *step, const StepShape *shape, Box range);

// In each of these, `a` belongs to a dynamic body, and `b` is the other's index.
bool pair_can_meet(const BodyStep *step, const StepShape *a, const Collider *other, int b);
bool pair_passes_ledge(const BodyStep *step, const StepShape *a, const Collider *other, int b,
                       Gap gap);
float pair_thickness(const StepBody *a, const StepBody *b);
void pair_add_contacts(BodyStep *step, const StepShape *a, const StepObstacle *other);

// Finds the contacts of the bodies in the queue. Those that wake on the way join it.
void bodies_search_queue(BodyStep *step);

// Bodies on one spot would cost the square of their number. So once a search has found so many
// whose middles are within a's, it goes on only for kinematic ones.
static inline void mind_the_crowd(const BodyStep *step, const StepShape *a, const StepShape *b,
                                  TreeSearch *search, int *count)
{
    const float inside = pair_thickness(&step->list[a->body], &step->list[b->body]);
    *count += a->body != b->body && glms_vec3_distance2(a->collider.shape.center,
                                                        b->collider.shape.center) < inside * inside;
    search->layers = *count > MOST_ON_ONE_SPOT ? TREE_KINEMATIC : search->layers;
}

// After a solve, sweeps each body that went far from its plan along the way that it really took. A
// hit may have sent it into something with which it had no contact.
#include "pairs.h"

#define MISSED_SHARE 0.75f // Of a body's thickness. If it went this deep, the tick is solved again.

static void hold_back(BodyStep *step, int index, float share)
{
    if (is_solved(&step->list[index])) {
        SolverMotion *motion = &step->solver.motions[index];
        const vec4s kept = glms_vec4(glms_vec3_scale(step->list[index].plan, share), 0);
        motion->moved =
            glms_vec4_norm2(kept) < glms_vec4_norm2(motion->moved) ? kept : motion->moved;
    }
}

// Returns whether it went deep into any.
static bool check_pieces(BodyStep *step, const StepShape *a, const ColliderList *pieces, int b,
                         bool is_last)
{
    const StepBody *body = &step->list[a->body];
    const Convex *shape = &a->collider.shape;
    const vec3s closing = glms_vec3_sub(body->plan, step->list[b].plan);
    const float too_deep = MISSED_SHARE * pair_thickness(body, &step->list[b]);
    // Short of that, it is enough to move them apart, if bodies_hold_walls() would.
    float depth = b ? too_deep : SUNKEN_SHARE * body->thickness + body->skin;
    depth = body->turns || step->list[b].turns ? depth : body->skin;
    bool missed = false;
    for (int i = 0; i < pieces->list_count && glms_vec3_norm(closing) > depth; i++) {
        StepObstacle other = {pieces->list[i], b};
        const Meeting met = convex_cast(shape, closing, &other.collider.shape, depth);
        const float start_gap = convex_separation(shape, &other.collider.shape, met.normal);
        other.share = met.share;
        other.gap = (Gap){met.share > 0 ? 0 : start_gap, met.normal};
        if (met.share > 1 || met.inside || !pair_can_meet(step, a, &other.collider, b) ||
            (b && body->crusher == step->list[b].e) ||
            pair_passes_ledge(step, a, &other.collider, b, other.gap)) {
            continue;
        }
        const bool is_deep = start_gap + glms_vec3_dot(closing, met.normal) < -too_deep;
        missed |= is_deep;
        if (!is_last) {
            bodies_wake(step, b);
            pair_add_contacts(step, a, &other);
        } else if (!b || (is_deep && step->list[b].role != ROLE_KINEMATIC)) {
            hold_back(step, a->body, met.share);
            hold_back(step, b, met.share);
        }
    }
    return missed;
}

Missed bodies_find_missed_contacts(BodyStep *step, bool is_last)
{
    bool any_strayed = false;
    for (int i = 1; i < step->list_count; i++) {
        StepBody *body = &step->list[i];
        const vec3s moved = glms_vec3(step->solver.motions[i].moved);
        if (is_solved(body)) {
            body->strayed = glms_vec3_distance(moved, body->plan) >
                                (body->turns ? SUNKEN_SHARE : NEAR_SHARE / 2) * body->thickness ||
                            (is_last && body->strayed);
            body->plan = moved;
            any_strayed |= body->strayed;
        }
    }
    if (!any_strayed) {
        return MISSED_NONE;
    }
    bodies_build_tree(step);
    const int old_count = step->contacts_count;
    bool missed = false;
    for (int i = 0; i < step->shapes_count; i++) {
        const StepShape *a = &step->shapes[i];
        if (!step->list[a->body].strayed) {
            continue;
        }
        const Box range = shape_range(step, a);
        TreeSearch search;
        box_tree_find(&search, &step->tree, range, shape_seeks(step, a));
        for (int k, inside = 0; box_tree_next(&search, &k);) {
            const StepShape *b = &step->shapes[k];
            mind_the_crowd(step, a, b, &search, &inside);
            if (k > i || !step->list[b->body].strayed) {
                missed |= check_pieces(step, a, shape_pieces(step, b, range), b->body, is_last);
            }
        }
        missed |= check_pieces(step, a, colliders_find(step->game, range, UINT32_MAX, FIND_FIXED),
                               0, is_last);
    }
    bodies_search_queue(step);
    return is_last                            ? MISSED_NONE
           : missed                           ? MISSED_DEEP
           : step->contacts_count > old_count ? MISSED_SHALLOW
                                              : MISSED_NONE;
}

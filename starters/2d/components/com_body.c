#include "core.h"

#define SKIN 0.01f // Pixels. A box that only touches a side must not stop a slide along it.

// Moves along one axis, and returns whether something was in the way.
static bool slide(const Game *game, Box *box, int axis, float distance, uint32_t layers)
{
    vec3s motion = {0};
    motion.raw[axis] = distance;
    Box way = box_swept(*box, motion);
    way.half.raw[!axis] -= SKIN;

    const float sign = distance < 0 ? -1 : 1;
    const float start = box->center.raw[axis];
    float end = start + distance;
    bool stopped = false;
    colliders_update(game, FIND_FIXED);
    const ColliderList *near = colliders_find(game, way, layers, FIND_FIXED);
    for (int i = 0; i < near->list_count; i++) {
        const Box other = convex_bounds(&near->list[i].shape);
        const float contact =
            other.center.raw[axis] - sign * (other.half.raw[axis] + box->half.raw[axis]);
        // A box that it already overlaps doesn't stop it, so it can jump up through a ledge.
        if (sign * (contact - start) >= -SKIN && sign * (contact - end) <= 0) {
            end = contact;
            stopped = true;
        }
    }
    box->center.raw[axis] = end;
    return stopped;
}

void body_step(const Game *game, Body *body, Box *box)
{
    vec2s *velocity = &body->velocity;
    body->blocked = velocity->x != 0 && slide(game, box, 0, velocity->x * TICK, LAYER_WALL);
    velocity->x = body->blocked ? 0 : velocity->x;

    velocity->y = fmaxf(velocity->y - GRAVITY * TICK, -FALL_SPEED);
    const bool falling = velocity->y < 0;
    const uint32_t layers = falling && !body->dropping ? LAYER_WALL | LAYER_LEDGE : LAYER_WALL;
    const bool stopped = slide(game, box, 1, velocity->y * TICK, layers);
    body->impact = stopped && falling && !body->grounded ? -velocity->y : 0;
    body->grounded = stopped && falling;
    velocity->y = stopped ? 0 : velocity->y;
}

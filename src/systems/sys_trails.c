// Grows each trail at its head, and ends it at its tail. Run it after things have moved.
#include "core.h"

_Static_assert(MAX_TRAIL_POINTS >= 4, "MAX_TRAIL_POINTS must be at least 4");

// One point past the end is kept, so that the tail can slide toward the next.
static void age_points(TrailPath *path)
{
    for (int i = 0; i < path->count; i++) {
        path->points[i].age += TICK;
    }
    const float seconds = fmaxf(path->look.seconds, 0); // With NaN, it would never end.
    while (path->count > 1 && path->points[path->count - 2].age > seconds + TICK) {
        path->points[--path->count] = (TrailPoint){0};
    }
}

// The head moves with the entity. It is left behind once it is far enough, in time, from the point
// after it, so that the points last for the whole trail.
static void move_head(TrailPath *path, vec3s position)
{
    TrailPoint *points = path->points;
    const float spacing = path->look.seconds / (MAX_TRAIL_POINTS - 3);
    if (path->count < 2 || points[1].age - points[0].age >= spacing) {
        path->count = MIN(path->count + 1, MAX_TRAIL_POINTS);
        memmove(points + 1, points, (size_t)(path->count - 1) * sizeof *points);
    }
    points[0] = (TrailPoint){position};
}

static bool has_teleported(const World *world, Entity e, const TrailPath *path)
{
    // One that came after this system, in the last tick, has left the head behind.
    const mat4s before = transform_blended(world, e, 0);
    const float gap = glms_vec3_distance(path->points[0].position, matrix_column(&before, 3));
    return world->snap_tick[e] >= world->ticks - (gap > path->look.width);
}

void sys_trails(Game *game)
{
    World *world = &game->world;
    Trails *trails = &world->trails;
    trails->moved_tick = world->ticks;
    for (int i = trails->count - 1; i >= 0; i--) {
        TrailPath *path = &trails->list[i];
        const Entity e = ref_get(world, path->entity);
        age_points(path);
        if (e && has_teleported(world, e, path)) {
            if (path->count > 1 && trails->count < MAX_TRAILS) { // A copy stays, and fades.
                trails->list[trails->count] = *path;
                trails->list[trails->count++].entity = (Ref){0};
            }
            *path = (TrailPath){path->entity, path->look};
        }
        if (e) {
            move_head(path, position_of(world, e));
        } else if (path->count < 2) {
            *path = trails->list[--trails->count];
            trails->list[trails->count] = (TrailPath){0};
        }
    }
}

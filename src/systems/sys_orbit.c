// Places each orbiting camera. A ball that holds the near plane is swept from inside the target to
// where the camera wants to be. The camera moves in at once when that is blocked, and eases out.
#include "core.h"

#define EASE_OUT 4.0f   // Per second, once a wall is out of the way.
#define EASE_ZOOM 12.0f // Per second.
#define MARGIN 1.3f     // The ball is this much wider than the near plane, to allow for blending.

enum { MOST_PUSHES = 32 };

// From the camera to a corner of its near plane, in the widest window.
static float near_plane_reach(const World *world, Entity e)
{
    const View view = camera_view_of(world, e, VEC2(CANVAS_WIDEST, CANVAS_TALLEST));
    const float corner = view.perspective ? glms_vec2_norm(view.size) / 2 : 0;
    return VIEW_NEAR_SHARE * view_depth(&view) * hypotf(1, corner);
}

// The fraction of `motion` that a ball can make.
static float room_for(const Game *game, const Orbit *orbit, Convex ball, vec3s motion)
{
    const ColliderCast cast = {ball,
                               motion,
                               orbit->walls,
                               FIND_ALL,
                               INSIDE_HITS_IF_DEEPER,
                               convex_skin(&ball),
                               .ignored = {ref_get(&game->world, orbit->target)}};
    return orbit->walls ? fminf(colliders_cast(game, &cast).share, 1) : 1;
}

// Moves a ball out of the walls, the deepest first. A target may be thinner than the ball.
static Convex pushed_clear(const Game *game, const Orbit *orbit, Convex ball)
{
    const Entity target = ref_get(&game->world, orbit->target);
    for (int push = 0; push < MOST_PUSHES && orbit->walls; push++) {
        const ColliderList *near =
            colliders_find(game, convex_bounds(&ball), orbit->walls, FIND_ALL);
        Gap deepest = {0};
        for (int i = 0; i < near->list_count; i++) {
            const Gap gap = convex_gap(&ball, &near->list[i].shape, 0);
            deepest =
                gap.distance < deepest.distance && near->list[i].entity != target ? gap : deepest;
        }
        if (deepest.distance > -convex_skin(&ball)) {
            break;
        }
        // In a sharp corner, a longer push could take its center through the other wall.
        const float clearance = ball.radius + deepest.distance;
        const float length =
            clearance > 0 ? fminf(-deepest.distance, 0.9f * clearance) : -deepest.distance;
        ball.center = vec3_along(ball.center, deepest.normal, length);
    }
    return ball;
}

static void follow_target(const World *world, Orbit *orbit)
{
    const Entity target = ref_get(world, orbit->target);
    if (target) {
        const mat4s before = transform_blended(world, target, 0);
        const vec3s motion =
            glms_vec3_sub(matrix_column(&world->matrix[target], 3), matrix_column(&before, 3));
        orbit->lag = glms_vec3_sub(orbit->lag, motion);
        orbit->center = position_of(world, target);
        orbit->placed &= world->snap_tick[target] < world->ticks; // A teleport is a cut.
    }
    const float kept = orbit->placed ? 1 - fminf(orbit->stiffness * TICK, 1) : 0;
    orbit->lag = glms_vec3_scale(orbit->lag, kept);
    orbit->arm = glm_lerp(orbit->arm, orbit->distance, orbit->placed ? EASE_ZOOM * TICK : 1);
    orbit->share = glm_lerp(orbit->share, 1, orbit->placed ? EASE_OUT * TICK : 1);
}

// Where it would be if there were no walls.
static vec3s wanted_place(const Orbit *orbit, versors rotation)
{
    if (orbit->first_person) {
        return glms_vec3_add(orbit->center, VEC3(0, orbit->eye_height, 0));
    }
    const vec3s pivot = glms_vec3_add(orbit->center, glms_vec3_add(orbit->offset, orbit->lag));
    return glms_vec3_add(pivot, glms_quat_rotatev(rotation, VEC3(orbit->shoulder, 0, orbit->arm)));
}

// A place on the target's side of every wall. The pivot won't do: it may be above a low ceiling.
static vec3s inside_target(const Game *game, const Orbit *orbit)
{
    const Entity target = ref_get(&game->world, orbit->target);
    return has(&game->world, target, HAS_COLLIDE) ? collide_shape(game, target).center
                                                  : glms_vec3_add(orbit->center, orbit->offset);
}

static void place_camera(Game *game, Entity e)
{
    World *world = &game->world;
    Orbit *orbit = &world->orbit[e];
    const versors rotation = rotation_degrees(orbit->pitch, orbit->yaw, 0);
    const float reach = near_plane_reach(world, e);
    const Convex ball =
        pushed_clear(game, orbit, convex_sphere(inside_target(game, orbit), MARGIN * reach));
    const vec3s way = glms_vec3_sub(wanted_place(orbit, rotation), ball.center);
    const float room = room_for(game, orbit, ball, way);
    orbit->share = orbit->first_person ? 0 : fminf(orbit->share, room);
    const vec3s place = vec3_along(ball.center, way, orbit->first_person ? room : orbit->share);

    // Pictures blend between two ticks, which mustn't take the camera through the wall that it has
    // just jumped in front of.
    const vec3s last = world->transform[e].position;
    const bool glides = orbit->placed && room_for(game, orbit, convex_sphere(last, reach),
                                                  glms_vec3_sub(place, last)) == 1;
    (glides ? transform_set_position : transform_teleport)(world, e, place);
    transform_set_rotation(world, e, rotation);
    transform_update_tree(world, e);
    orbit->placed = true;
    if (orbit->hide_within > 0) {
        const bool is_close =
            orbit->first_person || glms_vec3_distance(place, ball.center) < orbit->hide_within;
        world->camera[e].hides = is_close ? orbit->target : (Ref){0};
    }
}

void sys_orbit(Game *game)
{
    World *world = &game->world;
    EACH (world, e, HAS_TRANSFORM | HAS_ORBIT) {
        Orbit *orbit = &world->orbit[e];
        orbit->pitch = glm_clamp(orbit->pitch, orbit->min_pitch, orbit->max_pitch);
        if (orbit->walls) {
            colliders_update(game, FIND_ALL);
        }
        follow_target(world, orbit);
        place_camera(game, e);
    }
}

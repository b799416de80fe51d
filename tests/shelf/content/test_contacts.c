// Contacts in chosen cases: slopes, fast movers, and sizes that are endless or not numbers.
#include "random_scenes.h"

#define assert_vec3(value, tolerance, ...) \
    assert_near(glms_vec3_distance(value, VEC3(__VA_ARGS__)), 0, tolerance)

// Once it is given a direction, it goes as far as `step` in each tick.
static Entity add_mover(vec3s at, vec3s step, Collide collide)
{
    const Builder mover = spawn_at(world, at);
    *ADD(mover, Collide, 0) = collide;
    world->collide[built(mover)].dynamic = true;
    ADD(mover, Move, .speed = glms_vec3_norm(step) * TICKS_PER_SECOND);
    return built(mover);
}

static void set_off(Entity e, vec3s direction)
{
    world->move[e].direction = vec3_direction(direction);
}

TEST(a_contact_has_a_point_a_normal_and_a_strength)
{
    const Builder floor = spawn(world);
    ADD(floor, Transform, .rotation = rotation_degrees(0, 0, 30), .scale = {20, 1, 20});
    ADD(floor, Render, MODEL_PLANE);
    ADD(floor, Collide, .shape = COLLIDE_MESH, .layer = LAYER_GROUND);
    const vec3s up = {-0.5f, sqrtf(0.75f), 0};
    const Collide sphere = {{2, 2, 2}, .hits = LAYER_GROUND, .shape = COLLIDE_SPHERE};
    const Entity ball = add_mover(vec3_along(VEC3(0, 0.1f, 3), up, 0.98f), VEC3(0.1f), sphere);
    idle(TICK);
    assert_int_equal(world->contacts.count, 0);
    set_off(ball, VEC3(0, -1, 0));
    idle(TICK);
    const Contact *contact = contact_of(ball, built(floor));
    assert_non_null(contact);
    assert_vec3(contact->normal, 1e-3, up.x, up.y, 0);
    assert_vec3(contact->point, 0.02, 0, 0, 3);
    assert_near(contact->strength, 0.1f * TICKS_PER_SECOND * up.y, 0.01);
}

TEST(swept_movers_that_cross_meet_unless_one_has_passed_by_then)
{
    for (int trial = 0; trial < 200; trial++) {
        game_begin(game, SCENE_EMPTY);
        dice = (Random){(uint32_t)trial + 1};
        flat = trial % 2;
        const bool is_late = trial % 4 >= 2;
        const float when = random_float(&dice, 0.1f, 0.6f);
        const versors turn = random_turn();
        Entity movers[2];
        vec3s steps[2];
        for (int i = 0; i < 2; i++) {
            const float speed = random_float(&dice, 20, 200);
            steps[i] = glms_quat_rotatev(turn, i ? VEC3(speed) : VEC3(0, speed));
            const Collide shot = {{0.2f, 0.2f, flat ? 0 : 0.2f},
                                  LAYER_CRATE,
                                  LAYER_CRATE,
                                  .swept = true,
                                  .shape = (CollideShape)random_int(&dice, 0, 2)};
            const float delay = i && is_late ? 0.3f : 0;
            movers[i] = add_mover(glms_vec3_scale(steps[i], -when - delay), steps[i], shot);
        }
        idle(TICK);
        set_off(movers[0], steps[0]);
        set_off(movers[1], steps[1]);
        idle(TICK);
        assert_int_equal(world->contacts.count, is_late ? 0 : 2);
        for (int i = 0; i < 2 && !is_late; i++) {
            const Contact *contact = contact_of(movers[i], movers[!i]);
            const vec3s closing = glms_vec3_sub(steps[!i], steps[i]);
            assert_vec3(contact->point, 0.4, 0);
            assert_vec3(position_of(world, movers[i]), 0.4, 0);
            assert_near(contact->strength / TICKS_PER_SECOND,
                        glms_vec3_dot(closing, contact->normal), 0.01);
            assert_true(contact->strength > 0);
        }
    }
}

TEST(a_swept_mover_fires_a_thin_trigger_on_its_way_and_none_past_its_end)
{
    for (int trial = 0; trial < 100; trial++) {
        game_begin(game, SCENE_EMPTY);
        game->state = (State){0};
        dice = (Random){(uint32_t)trial + 1};
        flat = trial % 2;
        const vec3s step = {random_float(&dice, 20, 500), 0, 0};
        for (int i = 1; i <= 3; i++) { // A trigger, a wall, and another trigger.
            const Builder pane = spawn_at(world, glms_vec3_scale(step, (float)i / 4));
            ADD(pane, Collide, .size = {0.01f, 4, flat ? 0 : 4}, .layer = i == 2 ? LAYER_GROUND : 0,
                .hits = i == 2 ? 0 : LAYER_CRATE);
            ADD(pane, Trigger, .on_enter = i == 1 ? ACTION_ENTER : ACTION_RING);
        }
        const Collide shot = {{0.1f, 0.1f, flat ? 0 : 0.1f},
                              LAYER_CRATE,
                              .swept = true,
                              .blocked_by = LAYER_GROUND,
                              .shape = (CollideShape)random_int(&dice, 0, 2)};
        const Entity e = add_mover(random_way(1), step, shot);
        idle(TICK);
        set_off(e, step);
        idle(TICK);
        assert_int_equal(game->state.dispatched[ACTION_ENTER], 1);
        assert_int_equal(game->state.dispatched[ACTION_RING], 0);
        assert_near(position_of(world, e).x, step.x / 2, 0.1);
    }
}

static float odd_number(void)
{
    static const float odd[] = {0, -1, 1e-30f, 1e30f, 3e38f, NAN, INFINITY, -INFINITY};
    return odd[random_int(&dice, 0, COUNT(odd) - 1)];
}

static vec3s spoiled(vec3s v)
{
    const float odd = odd_number();
    const int axis = random_int(&dice, 0, 3);
    v.raw[axis % 3] = odd;
    return axis == 3 ? glms_vec3_broadcast(odd) : v;
}

static void add_odd_thing(void)
{
    const Builder thing = spawn_at(world, random_place(3));
    add_random_collide(thing);
    Collide *collide = &world->collide[built(thing)];
    Transform *transform = &world->transform[built(thing)];
    collide->hits = random_layers();
    collide->blocked_by = random_chance(&dice, 0.5f) ? random_layers() : 0;
    collide->swept = random_chance(&dice, 0.2f);
    vec3s *const vectors[] = {&collide->size, &collide->offset, &transform->position,
                              &transform->scale};
    float *const numbers[] = {&collide->margin, &collide->points[1].x, &transform->rotation.x};
    const int which = random_int(&dice, 0, COUNT(vectors) + COUNT(numbers));
    if (which < COUNT(vectors)) {
        *vectors[which] = spoiled(*vectors[which]);
    } else if (which < COUNT(vectors) + COUNT(numbers)) {
        *numbers[which - COUNT(vectors)] = odd_number();
    } else {
        transform->position = position_of(world, world->last - 1);
    }
}

static void ask_odd_questions(void)
{
    const vec3s way = random_way(10);
    Convex shape = random_probe();
    Convex odd = shape;
    *(random_chance(&dice, 0.5f) ? &odd.center : &odd.half) = spoiled(odd.center);
    Entity found[4];
    const Hit hits[] = {collide_ray(game, shape.center, way, INFINITY, UINT32_MAX),
                        collide_sweep(game, shape, way, UINT32_MAX)};
    for (int i = 0; i < COUNT(hits); i++) {
        assert_true(vec3_is_finite(hits[i].point) && vec3_is_finite(hits[i].normal));
        assert_true(isfinite(hits[i].distance));
    }
    const Hit odd_hits[] = {collide_ray(game, odd.center, way, 10, UINT32_MAX),
                            collide_ray(game, shape.center, spoiled(way), 10, UINT32_MAX),
                            collide_ray(game, shape.center, way, odd_number(), UINT32_MAX),
                            collide_sweep(game, odd, way, UINT32_MAX),
                            collide_sweep(game, shape, spoiled(way), UINT32_MAX),
                            collide_pick(game, glms_vec2(spoiled(way)), UINT32_MAX)};
    for (int i = 0; i < COUNT(odd_hits); i++) {
        assert_true(!odd_hits[i].entity || vec3_is_finite(odd_hits[i].point));
    }
    assert_false(isnan(collide_cast(game, (Box){odd.center, odd.half}, way, UINT32_MAX)));
    assert_false(isnan(collide_cast(game, (Box){shape.center}, spoiled(way), UINT32_MAX)));
    assert_in_range(collide_overlap(game, odd, UINT32_MAX, found, COUNT(found)), 0, COUNT(found));
}

TEST(degenerate_input_never_hangs_crashes_or_spreads)
{
    stderr_begin(); // Polygons with no area warn.
    for (int seed = 0; seed < 60; seed++) {
        enter_random_scene(seed);
        const Entity last_sound = world->last;
        EACH (world, e, HAS_COLLIDE) {
            world->collide[e].hits = random_layers();
            world->collide[e].blocked_by = world->node[e].parent || e % 3 ? 0 : random_layers();
        }
        for (int i = 0; i < 6; i++) {
            add_odd_thing();
        }
        idle(2 * TICK);
        for (int i = 0; i < 4; i++) {
            ask_odd_questions();
        }
        for (Entity e = 1; e <= last_sound; e++) {
            assert_true(vec3_is_finite(position_of(world, e)));
        }
        for (int i = 0; i < world->contacts.count; i++) {
            const Contact *contact = &world->contacts.list[i];
            assert_true(vec3_is_finite(contact->point) && vec3_is_finite(contact->normal));
            assert_true(isfinite(contact->strength));
        }
    }
    stderr_end();
}

TEST(an_endless_collider_touches_everything_and_a_huge_one_is_cast_quickly)
{
    enter_random_scene(0);
    const Builder sea = spawn(world);
    ADD(sea, Collide, .size = {INFINITY, 40, INFINITY}, .hits = LAYER_LEVEL);
    idle(TICK);
    const Contact *contact = contact_of(built(sea), ref_get(world, world->level.entity));
    assert_true(contact && vec3_is_finite(contact->point));
    const Convex beam = convex_box((Box){.half = {1e20f, 1, 1}});
    assert_int_equal(collide_sweep(game, beam, VEC3(0, 0, 1e30f), 0).entity, 0);
    assert_int_equal(collide_sweep(game, convex_sphere(VEC3(-9), -2), VEC3(1e30f), 0).entity, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FILED(a_contact_has_a_point_a_normal_and_a_strength),
        FILED(swept_movers_that_cross_meet_unless_one_has_passed_by_then),
        FILED(a_swept_mover_fires_a_thin_trigger_on_its_way_and_none_past_its_end),
        FILED(an_endless_collider_touches_everything_and_a_huge_one_is_cast_quickly),
        FILED(degenerate_input_never_hangs_crashes_or_spreads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// A Character that has a RigidBody too, among bodies.
#include "course.h"

static Entity add_solid(float left, float right, float bottom, float top)
{
    const Entity e = add_block(left, right, bottom, top);
    ADD(builder_for(world, e), RigidBody, BODY_STATIC);
    return e;
}

static Entity add_load(vec3s center, vec3s size, float mass)
{
    const Entity e = add_box(center, size);
    world->collide[e].layer = LAYER_CRATE;
    ADD(builder_for(world, e), RigidBody, .gravity = 20 * course.unit, .mass = mass);
    return e;
}

static Entity add_pusher(float x, float y)
{
    const Entity hero = add_hero(x, y);
    ADD(builder_for(world, hero), RigidBody, .gravity = 20 * course.unit, .friction = 0);
    return hero;
}

TEST(a_loose_rock_that_is_driven_into_it_does_not_crush_it)
{
    EACH_COURSE {
        add_solid(-9, 9, -1, 0);
        add_solid(HALF_WIDTH, 2, 0, 3);
        add_pusher(0, 0);
        add_load(VEC3(-HALF_WIDTH - 0.2f, 0.5f), VEC3(1, 1, 1), 50);
        step(20);
        assert_crushes(0);
    }
}

TEST(it_pushes_a_row_of_crates_up_to_a_wall_and_is_not_crushed)
{
    EACH_COURSE {
        const Entity floor = add_solid(-9, 9, -1, 0);
        add_solid(5, 6, 0, 3);
        const Entity near = add_load(VEC3(1, 0.5f), VEC3(1, 1, 1), 1);
        const Entity far = add_load(VEC3(2.5f, 0.5f), VEC3(1, 1, 1), 1);
        const Entity hero = add_pusher(0, 0);
        for (int tick = 0; tick < 70; tick++) {
            walk(hero, 4, 0, 1);
            assert_holds(ground_of(hero) == floor);
        }
        assert_on_course(where(far).x, 4.5f, 0.02);
        assert_on_course(where(near).x, 3.5f, 0.02);
        assert_on_course(where(hero).x, 3 - HALF_WIDTH, 0.02);
        assert_crushes(0);
    }
}

TEST(a_heavier_crate_goes_slower_and_without_a_body_it_pushes_none)
{
    static const float masses[] = {1, 8, 1000, 1};
    for (int index = 0; index < COURSES; index++) {
        float gone[COUNT(masses)];
        for (int i = 0; i < COUNT(masses); i++) {
            begin_course(index);
            add_solid(-9, 9, -1, 0);
            const Entity crate = add_load(VEC3(0.9f, 0.5f), VEC3(1, 1, 1), masses[i]);
            walk(i < 3 ? add_pusher(0, 0) : add_hero(0, 0), 4, 0, 30);
            gone[i] = where(crate).x - 0.9f;
        }
        assert_on_course(gone[0], 1.85f, 0.15);
        assert_holds(gone[1] > 0.3f && gone[1] < gone[0] - 0.3f);
        assert_close(gone[2], 0);
        assert_close(gone[3], 0);
    }
}

TEST(it_rides_on_a_crate_that_slides)
{
    EACH_COURSE {
        add_solid(-9, 9, -1, 0);
        const Entity crate = add_load(VEC3(0, 0.5f), VEC3(1, 1, 1), 1);
        const Entity hero = add_pusher(0, 1);
        step(2);
        world->rigid_body[crate].velocity.x = 6 * course.unit;
        for (int tick = 0; tick < 40; tick++) {
            step(1);
            assert_holds(ground_of(hero) == crate);
        }
        assert_holds(where(crate).x > 0.5f);
        assert_close(where(hero).x, where(crate).x);
        assert_close(where(hero).y, 1);
    }
}

TEST(a_ball_bounces_off_it_and_a_heavy_crate_rests_on_its_head)
{
    EACH_COURSE {
        add_solid(-9, 9, -1, 0);
        const Entity hero = add_pusher(0, 0);
        const Entity crate = add_load(VEC3(0, course.height + 1), VEC3(1, 1, 1), 10);
        const Entity ball = add_load(VEC3(2, 0.4f), VEC3(0.2f, 0.2f, 0.2f), 0.01f);
        RigidBody *body = &world->rigid_body[ball];
        *body = (RigidBody){.velocity.x = -30 * course.unit, .mass = 0.01f, .bounce = 1};
        step(40);
        assert_holds(body->velocity.x > 25 * course.unit);
        assert_on_course(where(crate).y, course.height + 0.5f, 0.03);
        assert_on_course(glms_vec3_norm(where(hero)), 0, 0.03);
        assert_crushes(0);
    }
}

TEST(its_weight_tips_a_seesaw)
{
    EACH_COURSE {
        add_solid(-9, 9, -1, 0);
        const Entity plank = add_load(VEC3(0, 0.6f), VEC3(6, 0.2f, 2), 1);
        world->collide[plank].turns = world->rigid_body[plank].turns = true;
        ADD(builder_for(world, plank), Joint, JOINT_HINGE);
        const Entity hero = add_pusher(2, 0.7f);
        step(SECOND);
        assert_on_course(world->joint[plank].angle, -glm_deg(asinf(0.5f / 3)), 0.5);
        assert_holds(ground_of(hero) == plank);
        assert_on_course(where(hero).x, 2, 0.1);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STAGED(a_loose_rock_that_is_driven_into_it_does_not_crush_it),
        STAGED(it_pushes_a_row_of_crates_up_to_a_wall_and_is_not_crushed),
        STAGED(a_heavier_crate_goes_slower_and_without_a_body_it_pushes_none),
        STAGED(it_rides_on_a_crate_that_slides),
        STAGED(a_ball_bounces_off_it_and_a_heavy_crate_rests_on_its_head),
        STAGED(its_weight_tips_a_seesaw),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// The camera that follows: its dead zone, its bounds and its zoom.
// Label: render
#include "flight.h"

TEST(the_camera_cuts_to_its_target_rests_in_the_dead_zone_and_looks_ahead)
{
    const vec3s *camera = &world->transform[add_camera(0)].position;
    const Entity hero = spawn_at(world, VEC3(500, 100)).entity;
    camera_follow(world, hero,
                  (CameraFollow){.offset = {0, 10}, .dead_zone = {40, 0}, .look_ahead = {0.5f, 0}});
    step(1);
    assert_true(camera->x == 500 && camera->y == 110);
    fly(hero, 2, 10);
    assert_near(camera->x, 500, 0);
    fly(hero, 2, 120); // It leads by 60, less the 20 of the dead zone and a lag of 22.
    assert_near(camera->x - position_of(world, hero).x, 18, 0.1);
    step(180);
    assert_near(camera->x, 760 - 20, 0.1);

    const Entity other = spawn_at(world, VEC3(1940, 110)).entity;
    camera_follow(world, other, (CameraFollow){0});
    step(1);
    assert_near(camera->x, 740 + 1200.0 / 12, 0.1);
    entity_destroy(world, other);
    step(9);
    assert_near(camera->x, 840, 0.1);
}

TEST(the_view_keeps_within_bounds_in_a_window_of_any_shape)
{
    add_camera(0);
    const Entity hero = spawn_at(world, VEC3(5, 5)).entity;
    camera_follow(world, hero, (CameraFollow){.bounds = {{1000, 200}, {1000, 200}}});
    step(1); // The input has no margin, as a bot's has none.
    const int sizes[][2] = {{160, 90}, {210, 90}, {300, 90}, {144, 90}};
    for (int i = 0; i < COUNT(sizes); i++) {
        draw(sizes[i][0], sizes[i][1], QUALITY_LOW);
        const View view = game->resources->view;
        assert_near(view.center.x - view.size.x / 2, 0, 0.01);
        assert_near(view.center.y - view.size.y / 2, 0, 0.01);
    }
    draw(120, 90, QUALITY_LOW); // It is taller than the bounds.
    assert_near(game->resources->view.center.y, 200, 0);

    game_step(game, (Input){.margin = {100, 0}}); // The pointer at a wide window's left edge.
    assert_near(camera_unproject(world, VEC2(-100, 0)).x, 0, 0.01);
}

TEST(the_camera_zooms_out_to_frame_its_targets_and_back_again)
{
    const Entity e = add_camera(0);
    const Entity far = spawn_at(world, VEC3(1216, 0)).entity;
    camera_follow(world, spawn(world).entity, (CameraFollow){.max_height = 1000});
    camera_follow_too(world, far);
    step(1);
    assert_near(world->camera[e].height, 720, 0.01);
    assert_near(camera_project(world, VEC3(0)).x, 16, 0.01);
    assert_near(camera_project(world, VEC3(1216, 0)).x, WIDTH - 16, 0.01);
    fly(far, 100, 120);
    assert_near(world->camera[e].height, 1000, 0);
    camera_unfollow(world, far);
    step(240);
    assert_near(world->camera[e].height, HEIGHT, 0);
    assert_near(position_of(world, e).x, 0, 0.01);
    world->camera[e].height = 100; // With one target, the zoom is the game's own.
    step(9);
    assert_near(world->camera[e].height, 100, 0);

    world->camera[e].wanted_height = 150; // This doesn't pull it in from its targets.
    transform_teleport(world, far, VEC3(1216, 0));
    camera_follow_too(world, far);
    step(240);
    assert_near(world->camera[e].height, 720, 0.01);
    camera_unfollow(world, far);
    step(240);
    assert_near(world->camera[e].height, 150, 0.01);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FILED(the_camera_cuts_to_its_target_rests_in_the_dead_zone_and_looks_ahead),
        FILED(the_view_keeps_within_bounds_in_a_window_of_any_shape),
        FILED(the_camera_zooms_out_to_frame_its_targets_and_back_again),
    };
    return cmocka_run_group_tests(tests, open_screen, close_screen);
}

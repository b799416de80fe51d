// The third-person, first-person and orbit cameras.
#include "yard.h"

enum { MOST_WALLS = 12, ROOMS = 150 };

static Entity hero, camera;
static Orbit *orbit;

// The room of the property test, as boxes, and as the triangles of their faces.
static Convex walls[MOST_WALLS];
static int wall_count;
static vec3s corners[MOST_WALLS * 12 * 3];
static ModelShape mesh = {.corners = corners};

const ModelShape *collide_model(const Game *game_, Entity e)
{
    (void)game_, (void)e;
    return &mesh;
}

static void add_hero(vec3s position, vec3s size)
{
    const Builder builder = place(position);
    ADD(builder, Collide, size, LAYER_HERO, .dynamic = true);
    hero = builder.entity;
}

static void follow_hero(void)
{
    orbit = blu_third_person_camera(spawn(world), hero, LAYER_GROUND | LAYER_HERO);
    camera = orbit_find(world, hero);
    transform_update(world);
    step(1);
}

static vec3s shown_at(float blend)
{
    const mat4s matrix = transform_blended(world, camera, blend);
    return matrix_column(&matrix, 3);
}

static float distance_to_hero(void)
{
    return glms_vec3_distance(position_of(world, camera), position_of(world, hero));
}

TEST(a_third_person_camera_starts_behind_and_trails_at_a_steady_pace)
{
    add_hero(VEC3(10, 1, 0), VEC3(1, 2, 1));
    follow_hero();
    assert_at(camera, 10, 2 + 6 * sinf(glm_rad(16)), 6 * cosf(glm_rad(16)));
    assert_near(glms_vec3_distance(shown_at(0), shown_at(1)), 0, 0);

    for (int tick = 0; tick < 2 * SECOND; tick++) {
        const vec3s last = shown_at(1);
        world->transform[hero].position.x += 0.1f;
        step(1);
        assert_near(glms_vec3_distance(shown_at(0), last), 0, 1e-5);
    }
    assert_near(shown_at(1).x - shown_at(0).x, 0.1, 1e-3);
    assert_near(shown_at(1).x, 22 - 0.5, 0.01);

    transform_teleport(world, hero, VEC3(-50, 1, 0));
    step(1);
    assert_near(shown_at(0).x, -50, 1e-3);
    entity_destroy(world, hero);
    step(SECOND);
    assert_near(shown_at(1).x, -50, 1e-3);
}

TEST(it_pulls_in_at_once_and_eases_out)
{
    add_hero(VEC3(0, 1, 0), VEC3(1, 2, 1));
    follow_hero();
    const float whole = distance_to_hero();
    const Entity wall = add_body(BODY_STATIC, VEC3(0, 0, 2.5f), VEC3(9, 9, 1));
    step(1);
    assert_near(shown_at(0).z, 1.75, 0.05);
    entity_destroy(world, wall);
    for (int tick = 0; tick < 2 * SECOND; tick++) {
        const float last = distance_to_hero();
        step(1);
        assert_near(distance_to_hero() - last, 0.16, 0.1601);
    }
    assert_near(distance_to_hero(), whole, 0.01);
}

TEST(the_mouse_and_a_stick_turn_it_within_limits_and_a_stick_walks_away_from_it)
{
    add_hero(VEC3(0, 1, 0), VEC3(1, 2, 1));
    follow_hero();
    orbit_turn(world, camera, &(Input){.look = {90 / 0.14f, 1e4f}}, VEC2(0));
    assert_near(orbit->pitch, -85, 0);
    assert_vec3(orbit_direction(world, camera, VEC2(0, 1)), 1e-3, 1, 0, 0);
    assert_vec3(orbit_direction(world, camera, VEC2(0.5f, 0)), 1e-3, 0, 0, 0.5f);
    for (int tick = 0; tick < 2 * SECOND; tick++) {
        orbit_turn(world, camera, &(Input){0}, VEC2(-45.0f / 170, 1));
    }
    assert_near(orbit->yaw, 0, 0.01);
    assert_near(orbit->pitch, 30, 0);
    orbit->sensitivity.y = -2;
    orbit_turn(world, camera, &(Input){.look = {0, -100}}, VEC2(0));
    assert_near(orbit->pitch, 2, 1e-3);
}

TEST(a_first_person_camera_is_at_the_eyes_with_no_lag)
{
    add_hero(VEC3(0, 1, 0), VEC3(1, 2, 1));
    orbit = blu_first_person_camera(spawn(world), hero, 0.7f);
    camera = orbit_find(world, hero);
    step(2);
    orbit_turn(world, camera, &(Input){.look = {0, -60 / 0.14f}, .wheel = 3}, VEC2(0));
    transform_set_position(world, hero, VEC3(1, 1, 0));
    step(1);
    assert_at(camera, 1, 1.7f, 0);
    assert_near(shown_at(0.5f).x, 0.5, 1e-4);
    assert_vec3(camera_view(world, VEC2(1, 1)).back, 1e-3, 0, -0.866f, 0.5f);
}

TEST(an_orbit_camera_keeps_its_point_in_the_middle_and_zooms_smoothly_within_limits)
{
    const vec3s center = {3, 4, 5};
    orbit = blu_orbit_camera(spawn(world), center, 20);
    camera = orbit_find(world, 0);
    step(1);
    orbit_turn(world, camera, &(Input){.look = {300, 50}, .wheel = 1000}, VEC2(0));
    step(1);
    assert_near(glms_vec3_distance(position_of(world, camera), center), 17, 0.01);
    assert_near(camera_project(world, center).x, CANVAS_WIDTH / 2.0, 0.01);
    assert_near(camera_project(world, center).y, CANVAS_HEIGHT / 2.0, 0.01);
    step(SECOND);
    assert_near(glms_vec3_distance(position_of(world, camera), center), 5, 0.01);
    orbit_zoom(world, camera, -1e9f);
    assert_near(orbit->distance, 60, 0);
}

TEST(each_hero_has_a_camera_of_its_own)
{
    add_hero(VEC3(-20, 1, 0), VEC3(1, 2, 1));
    follow_hero();
    const Entity first = camera;
    add_hero(VEC3(20, 1, 0), VEC3(1, 2, 1));
    follow_hero();
    orbit_turn(world, camera, &(Input){.look = {180 / 0.14f, 0}}, VEC2(0));
    orbit_turn(world, 0, &(Input){.look = {9, 9}}, VEC2(0)); // As for a hero with no camera.
    step(1);
    assert_vec3(position_of(world, first), 0.01, -20, 3.65f, 5.77f);
    assert_vec3(position_of(world, camera), 0.01, 20, 3.65f, -5.77f);
}

static void add_faces(const Convex *box)
{
    for (int face = 0; face < 6; face++) {
        vec3s quad[MAX_HULL_POINTS];
        vec3s normal;
        convex_face(box, glms_vec3_scale(box->axes[face / 2], face % 2 ? 1 : -1), false, quad,
                    &normal);
        for (int half = 0; half < 2; half++) {
            const int triangle = mesh.tree.items_count;
            vec3s *points = corners + 3 * (size_t)triangle;
            for (int i = 0; i < 3; i++) {
                points[i] = glms_vec3_add(box->center, quad[i ? i + half : 0]);
            }
            const Convex shape = convex_triangle(points[0], points[1], points[2]);
            box_tree_add(&mesh.tree, convex_bounds(&shape), triangle, 1);
        }
    }
}

static void add_wall(vec3s center, vec3s size, float yaw, bool is_mesh)
{
    const versors rotation = rotation_degrees(0, yaw, 0);
    Convex *wall = &walls[wall_count++];
    *wall = convex_turned(convex_box((Box){center, glms_vec3_scale(size, 0.5f)}), rotation);
    if (is_mesh) {
        add_faces(wall);
    } else {
        const Builder builder = spawn_at(world, center);
        ADD(builder, Transform, .rotation = rotation);
        ADD(builder, Collide, size, LAYER_GROUND, .turns = true);
    }
}

// A floor, a ceiling, four thin walls that are askew, and some pillars.
static void add_room(Random *random, float height, bool is_mesh)
{
    wall_count = 0;
    box_tree_clear(&mesh.tree);
    add_wall(VEC3(0, -0.05f, 0), VEC3(20, 0.1f, 20), 0, is_mesh);
    add_wall(VEC3(0, height + 0.05f, 0), VEC3(20, 0.1f, 20), 0, is_mesh);
    for (int side = 0; side < 4; side++) {
        const float yaw = 90 * (float)side + random_float(random, -12, 12);
        add_wall(level_turn(VEC3(0, 0, 5), glm_rad(yaw)), VEC3(20, 12, 0.05f), yaw, is_mesh);
        const float width = random_float(random, 0.05f, 1);
        const vec3s pillar = level_turn(VEC3(0, 0, 2.5f), glm_rad(yaw));
        add_wall(pillar, VEC3(width, 12, width), random_float(random, 0, 90), is_mesh);
    }
    if (is_mesh) {
        box_tree_build(&mesh.tree);
        mesh.bounds = (Box){.half = {20, 20, 20}};
        mesh.key++;
        ADD(spawn(world), Collide, .layer = LAYER_GROUND, .shape = COLLIDE_MESH);
    }
}

static void assert_line_is_clear(vec3s from, vec3s to, int room)
{
    for (int i = 0; i < wall_count; i++) {
        if (convex_ray(from, glms_vec3_sub(to, from), &walls[i]).share <= 1) {
            FAIL("room %d, tick %u: wall %d is in the way", room, world->ticks, i);
        }
    }
}

// The hero is in sight, and so is each corner and side of the near plane, in the widest window.
static void assert_camera_is_clear(int room)
{
    assert_line_is_clear(collide_shape(game, hero).center, shown_at(1), room);
    for (int quarter = 1; quarter <= 4; quarter++) {
        const Frame frame = {.canvas_size = {CANVAS_WIDEST, CANVAS_TALLEST},
                             .blend = (float)quarter / 4};
        const View view = camera_view_for(game, &frame);
        const float near = VIEW_NEAR_SHARE * view_depth(&view);
        vec3s last = view.center;
        for (int i = 0; i < 5; i++) {
            const vec3s ray = view_ray(&view, VEC2((i + 1) & 2 ? 1 : -1, i & 2 ? 1 : -1));
            const vec3s corner =
                vec3_along(view.center, ray, -near / glms_vec3_dot(ray, view.back));
            assert_line_is_clear(last, corner, room);
            last = corner;
        }
    }
}

TEST(the_near_plane_never_enters_a_wall_wherever_the_hero_goes)
{
    int pulled_in = 0;
    int far_out = 0;
    for (int room = 0; room < ROOMS; room++) {
        Random random = random_stream((uint64_t)room, "room");
        game_begin(game, SCENE_EMPTY);
        const float width =
            room % 3 ? 0.1f : 0.8f; // The first is much thinner than the near plane.
        const float tall = random_float(&random, 0.7f, 1.8f);
        add_room(&random, room % 4 < 2 ? tall + 0.02f : 5, room % 2);
        const Builder builder = place(VEC3(0, 0.01f, 0));
        hero = builder.entity;
        ADD(builder, Collide, .size = {width, tall, width}, .blocked_by = LAYER_GROUND,
            .standing = true);
        Character *character = ADD(builder, Character, 0);
        follow_hero();
        world->camera[camera].fov = random_float(&random, 40, 70);
        orbit->offset.y = 2;
        orbit->eye_height = tall;
        orbit->shoulder = random_float(&random, -1, 1);
        orbit->max_pitch = 85;
        vec3s way = {0};
        vec3s look = {0};
        for (int tick = 0; tick < 6 * SECOND; tick++) {
            if (tick % 90 == 0) { // Long enough to run into a wall, and along it to a corner.
                way = level_turn(VEC3(0, 0, 7), random_float(&random, 0, 7));
                orbit->first_person = random_chance(&random, 0.15f);
            }
            if (tick % 15 == 0) {
                look = random_vec3(&random, random_chance(&random, 0.2f) ? 300 : 30);
            }
            character->velocity = VEC3(way.x, tick % 70 ? character->velocity.y : 8, way.z);
            orbit_turn(world, camera, &(Input){.look = {look.x, look.y}}, VEC2(0));
            step(1);
            assert_camera_is_clear(room);
            pulled_in += distance_to_hero() < 1;
            far_out += distance_to_hero() > 3;
        }
    }
    box_tree_free(&mesh.tree);
    assert_true(pulled_in > 1000 && far_out > 200);
}

TEST(a_wider_view_keeps_farther_from_a_wall_whichever_camera_is_first)
{
    add_body(BODY_STATIC, VEC3(0, 0, 2.5f), VEC3(99, 9, 1));
    add_hero(VEC3(-20, 1, 0), VEC3(1, 2, 1));
    follow_hero();
    const Entity first = camera;
    add_hero(VEC3(20, 1, 0), VEC3(1, 2, 1));
    follow_hero();
    world->camera[camera].viewport = (Rect){0, 0.5f, 1, 0.5f};
    step(1);
    assert_near(position_of(world, first).z - position_of(world, camera).z, 0.15, 0.05);
}

TEST(a_camera_that_is_close_or_in_first_person_hides_its_target)
{
    add_hero(VEC3(0, 1, 0), VEC3(1, 2, 1));
    follow_hero();
    const Ref *hides = &world->camera[camera].hides;
    assert_int_equal(ref_get(world, *hides), 0);
    const Builder wall = place(VEC3(0, 1, 1.5f));
    ADD(wall, Collide, {9, 9, 1}, LAYER_GROUND);
    step(1);
    assert_int_equal(ref_get(world, *hides), hero);
    entity_destroy(world, wall.entity);
    step(30);
    assert_int_equal(ref_get(world, *hides), 0);
    orbit->first_person = true;
    orbit->eye_height = 2;
    step(1);
    assert_int_equal(ref_get(world, *hides), hero);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STAGED(a_third_person_camera_starts_behind_and_trails_at_a_steady_pace),
        STAGED(it_pulls_in_at_once_and_eases_out),
        STAGED(the_mouse_and_a_stick_turn_it_within_limits_and_a_stick_walks_away_from_it),
        STAGED(a_first_person_camera_is_at_the_eyes_with_no_lag),
        STAGED(an_orbit_camera_keeps_its_point_in_the_middle_and_zooms_smoothly_within_limits),
        STAGED(each_hero_has_a_camera_of_its_own),
        STAGED(the_near_plane_never_enters_a_wall_wherever_the_hero_goes),
        STAGED(a_wider_view_keeps_farther_from_a_wall_whichever_camera_is_first),
        STAGED(a_camera_that_is_close_or_in_first_person_hides_its_target),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

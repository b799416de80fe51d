// Particles and trails.
// Label: render
#include "flight.h"

enum { YELLOW = 0xffff00 };

static uint8_t pixels[HEIGHT][WIDTH][4];

static void add_red_wall(vec3s position)
{
    const Builder wall = spawn(world);
    ADD(wall, Transform, position, .scale = {100, 100, 1});
    ADD(wall, Render, MODEL_CUBE, .material = MATERIAL_UNLIT, .palette = {RED});
}

static Frame look(float blend)
{
    transform_update(world);
    Frame frame = draw(WIDTH, HEIGHT, QUALITY_LOW);
    if (blend < 1) {
        frame = frame_begin(surface.framebuffer, WIDTH, HEIGHT);
        frame.blend = blend;
        game_paint(game, &frame);
    }
    glReadPixels(0, 0, WIDTH, HEIGHT, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    return frame;
}

// From the middle, with Y up.
static Color seen_at(int x, int y)
{
    const uint8_t *bytes = pixels[HEIGHT / 2 + y][WIDTH / 2 + x];
    return (Color)(bytes[0] << 16 | bytes[1] << 8 | bytes[2]);
}

// The particle at a share of its life.
static Particle aged(int index, float life)
{
    world->particles.list[index].age = life * world->particles.list[index].lifespan;
    return particle_shown(world, index, 1);
}

TEST(a_burst_is_round_starts_in_its_area_and_slows_down)
{
    particles_emit(
        world, VEC3(100, 0), 500,
        (EmitParticles){.lifespan = 9, .area = {20, 4}, .speed = 60, .drag = 2, .spin = 90});
    vec3s sum = {0};
    float widest = 0;
    for (int i = 0; i < 500; i++) {
        const Particle *particle = &world->particles.list[i];
        assert_near(glms_vec3_norm(particle->velocity), 45, 15.01);
        assert_near(particle->position.x, 100, 10);
        assert_near(particle->position.y, 0, 2);
        assert_near(particle->spin, 0, 90);
        sum = glms_vec3_add(sum, particle->velocity);
        widest = fmaxf(widest, particle->position.x);
    }
    assert_true(widest > 109 && glms_vec3_norm(sum) / 500 < 4);
    const Particle first = world->particles.list[0];
    step(60);
    const Particle later = particle_shown(world, 0, 1);
    assert_near(glms_vec3_norm(later.velocity), glms_vec3_norm(first.velocity) * exp(-2), 0.01);
    assert_near(later.degrees, first.degrees + first.spin, 0.01);
}

TEST(a_look_that_is_kept_in_a_variable_gets_its_defaults)
{
    const EmitParticles sparks = {RED, .speed = 60};
    particles_emit(world, VEC3(0), 3, sparks);
    particles_emit(world, VEC3(0), 3, (EmitParticles){RED, .lifespan = 0});
    assert_int_equal(world->particles.count, 3);
    assert_near(world->particles.list[0].size, 1, 0);
    assert_int_equal(world->particles.list[0].layer, PARTICLES_LAYER);

    const Entity camera = add_camera(0);
    const Builder hero = spawn(world);
    ADD(hero, EmitParticles, .layer = 0);
    const Trail streak = {GREEN};
    const CameraFollow follow = {.offset = {0, 10}};
    trail_start(world, hero.entity, streak);
    camera_follow(world, hero.entity, follow);
    step(1);
    assert_int_equal(world->particles.list[3].layer, 0); // An emitter's zero was written.
    assert_near(world->trails.list[0].look.seconds, 0.3, 1e-6);
    world->transform[hero.entity].position.x = 120;
    step(1);
    assert_near(position_of(world, camera).x, 10, 1e-3);
}

TEST(size_colour_and_opacity_change_over_a_life)
{
    particles_emit(world, VEC3(0), 1, (EmitParticles){RED, BLUE, .size = 8});
    particles_emit(
        world, VEC3(0), 1,
        (EmitParticles){RED, .size = 2, .end_size = 10, .fade_in = 0.2f, .fade_out = 0.4f});
    assert_near(aged(0, 0.5f).size, 6, 1e-4);
    assert_int_equal(aged(0, 0.5f).color, 0x800080);
    assert_near(aged(1, 0.5f).size, 8, 1e-4);
    assert_int_equal(aged(1, 0).color, 0xff000000 | RED);
    assert_near(aged(1, 0.1f).color >> 24, 128, 1);
    assert_int_equal(aged(1, 0.5f).color, RED);
    assert_near(aged(1, 0.9f).color >> 24, 191, 1);
}

TEST(particles_add_stretch_and_keep_to_their_layer)
{
    add_camera(0);
    for (int i = 0; i < 20; i++) {
        particles_emit(world, VEC3(0), 1, (EmitParticles){0x000800, .size = 8, .blend = BLEND_ADD});
        particles_emit(world, VEC3(0), 1, (EmitParticles){RED, .size = 12});
    }
    assert_int_equal(look(1).draw_calls, 2);
    assert_int_equal(seen_at(0, 0), 0xffa000);

    particles_emit(
        world, VEC3(0), 1,
        (EmitParticles){BLUE, .size = 2, .velocity = {0, 100}, .stretch = 0.4f, .layer = 0});
    look(1);
    assert_int_equal(seen_at(0, 5), RED);
    assert_int_equal(seen_at(0, 20), BLUE);
    assert_int_equal(seen_at(0, 22) | seen_at(2, 20), 0);
}

TEST(an_image_plays_its_clip_once_over_a_life_in_2d_and_3d)
{
    for (int fov = 0; fov <= 90; fov += 90) {
        game_begin(game, SCENE_EMPTY);
        add_camera((float)fov);
        particles_emit(
            world, VEC3(0), 1,
            (EmitParticles){.size = 20, .end_size = 20, .image = IMAGE_SHEET, .clip = "blink"});
        particles_emit(world, VEC3(50, 0, 0), 1,
                       (EmitParticles){0x808080, .size = 20, .image = IMAGE_SHEET, .cell = 2});
        aged(0, 0.45f);
        look(1);
        assert_int_equal(seen_at(9, 9), RED);
        assert_int_equal(seen_at(11, 0), seen_at(300, 0));
        assert_int_equal(seen_at(55, 4),
                         0x000080); // That cell is 8 by 4, and its left half is empty.
        assert_int_equal(seen_at(45, 0), seen_at(300, 0));
        assert_int_equal(seen_at(55, 6), seen_at(300, 0));
        aged(0, 0.9999f);
        look(1);
        assert_int_equal(seen_at(-10, -10), GREEN);
    }
}

TEST(in_3d_a_wall_hides_a_glowing_particle)
{
    add_camera(90);
    add_red_wall(VEC3(0));
    particles_emit(world, VEC3(-20, 0, 10), 1,
                   (EmitParticles){GREEN, .size = 8, .blend = BLEND_ADD});
    particles_emit(world, VEC3(20, 0, -10), 1,
                   (EmitParticles){GREEN, .size = 8, .blend = BLEND_ADD});
    look(1);
    assert_int_equal(seen_at(-21, 0), YELLOW);
    assert_int_equal(seen_at(19, 0), RED);
}

TEST(in_3d_an_image_faces_the_camera_in_its_true_place_and_a_wall_hides_it)
{
    const Entity camera = add_camera(90);
    const EmitParticles image = {.size = 80, .end_size = 80, .image = IMAGE_QUARTERS};
    for (int yaw = 0; yaw <= 90; yaw += 90) {
        const versors turn = rotation_degrees(0, (float)yaw, 0);
        world->transform[camera].rotation = turn;
        world->transform[camera].position = glms_quat_rotatev(turn, VEC3(0, 0, HEIGHT / 2.0f));
        world->particles.count = 0;
        particles_emit(world, glms_quat_rotatev(turn, VEC3(200, 0, 0)), 1, image);
        look(1);
        assert_int_equal(seen_at(162, 38), RED);
        assert_int_equal(seen_at(238, -38), WHITE);
        assert_int_equal(seen_at(243, -38), seen_at(0, 170));
    }
    add_red_wall(VEC3(0));
    world->transform[world->last].rotation = world->transform[camera].rotation;
    particles_emit(world, VEC3(-90, 0, -75), 1, image);
    look(1);
    assert_int_equal(seen_at(40, -15), RED);
    assert_int_equal(seen_at(60, -15), WHITE);
}

// The pixels of a column that have some green.
static int thickness_at(int x)
{
    int count = 0;
    for (int y = -40; y < 40; y++) {
        count += (seen_at(x, y) & 0x00f000) != 0;
    }
    return count;
}

TEST(a_trail_tapers_fades_and_moves_between_ticks_in_2d_and_3d)
{
    for (int fov = 0; fov <= 90; fov += 90) {
        game_begin(game, SCENE_EMPTY);
        add_camera((float)fov);
        const Entity e = spawn_at(world, VEC3(-300, 0)).entity;
        trail_start(world, e, (Trail){GREEN, .width = 20, .seconds = 1.0f / 3});
        fly(e, 10, 40); // It reaches from -100 to 100.
        look(1);
        assert_near(thickness_at(99), 20, 1);
        assert_near(thickness_at(0), 10, 1);
        assert_int_equal(thickness_at(-102), 0);
        assert_near(seen_at(0, 0) >> 8, 191, 2);
        assert_int_equal(seen_at(107, 0), GREEN); // The head is round.
        assert_int_equal(seen_at(108, 8) >> 8, 0);
        look(0.5f);
        assert_int_equal(seen_at(102, 0), GREEN);
        assert_int_equal(seen_at(107, 0) >> 8, 0);
    }
    add_red_wall(VEC3(0, 0, 5));
    look(1);
    assert_int_equal(seen_at(0, 0), RED);
    assert_int_not_equal(thickness_at(80), 0);
}

TEST(a_trail_of_any_length_is_whole_and_outlasts_its_entity)
{
    for (int ticks = 1; ticks < 400; ticks += 1 + ticks / 8) {
        const Entity e = spawn(world).entity;
        trail_start(world, e, (Trail){.seconds = 9});
        trail_start(world, e, (Trail){.seconds = (float)ticks * TICK});
        fly(e, 1, ticks + 2);
        const TrailPath *path = &world->trails.list[0];
        for (int i = 0; i < 30; i++) {
            fly(e, 1, 1);
            assert_true(path->points[path->count - 1].age >= path->look.seconds);
        }
        (ticks % 2 ? entity_destroy : trail_stop)(world, e);
        step(ticks - 1);
        assert_int_equal(world->trails.count, 1);
        step(3);
        assert_int_equal(world->trails.count, 0);
        assert_true(bytes_are_zero(path, sizeof *path));
    }
}

TEST(the_dark_dims_a_trail_unless_it_glows)
{
    add_camera(0);
    scene_darken(world, 0x404040);
    const Entity e = spawn(world).entity;
    for (int glows = 0; glows < 2; glows++) {
        trail_start(world, e, (Trail){GREEN, .width = 20, .glows = glows});
        fly(e, 5, 10);
        look(1);
        assert_int_equal(seen_at(52 + 50 * glows, 0), glows ? GREEN : 0x004000);
    }
}

TEST(a_teleport_leaves_a_gap_in_a_trail)
{
    add_camera(0);
    const Entity e = spawn_at(world, VEC3(-200, 0)).entity;
    trail_start(world, e, (Trail){GREEN, .width = 20, .seconds = 1});
    fly(e, 5, 10);
    transform_teleport(world, e, VEC3(0));
    fly(e, 5, 10);
    transform_teleport(world, e, VEC3(200, 0));
    transform_update(world); // As if a system after sys_trails had done it.
    fly(e, 5, 10);
    look(1);
    assert_true(thickness_at(-170) && thickness_at(30) && thickness_at(230));
    assert_int_equal(thickness_at(-70) + thickness_at(130), 0);
}

TEST(too_many_trails_or_targets_warn_once)
{
    stderr_begin();
    for (int i = 0; i < MAX_TRAILS + 2; i++) {
        const Entity e = spawn(world).entity;
        trail_start(world, e, (Trail){GREEN});
        entity_destroy(world, e);
    }
    for (int i = 0; i < MAX_CAMERA_TARGETS + 2; i++) {
        camera_follow_too(world, spawn(world).entity);
    }
    const char *said = stderr_end();
    assert_int_equal(count_occurrences(said, "MAX_TRAILS"), 1);
    assert_int_equal(count_occurrences(said, "MAX_CAMERA_TARGETS"), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FILED(a_burst_is_round_starts_in_its_area_and_slows_down),
        FILED(a_look_that_is_kept_in_a_variable_gets_its_defaults),
        FILED(size_colour_and_opacity_change_over_a_life),
        FILED(particles_add_stretch_and_keep_to_their_layer),
        FILED(an_image_plays_its_clip_once_over_a_life_in_2d_and_3d),
        FILED(in_3d_a_wall_hides_a_glowing_particle),
        FILED(in_3d_an_image_faces_the_camera_in_its_true_place_and_a_wall_hides_it),
        FILED(a_trail_tapers_fades_and_moves_between_ticks_in_2d_and_3d),
        FILED(a_trail_of_any_length_is_whole_and_outlasts_its_entity),
        FILED(the_dark_dims_a_trail_unless_it_glows),
        FILED(a_teleport_leaves_a_gap_in_a_trail),
        FILED(too_many_trails_or_targets_warn_once),
    };
    return cmocka_run_group_tests(tests, open_screen, close_screen);
}

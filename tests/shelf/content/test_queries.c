// The queries and the contacts in random scenes, against a scan of every piece of every collider.
// The pieces are placed here from the world matrices. test_convex.c checks the sums on two shapes.
#include "files.h"

enum { SCENE_KINDS = 2, THINGS = 36, LEVEL_SIDE = 6 };
#define SLACK 0.02f // Units. A graze that is closer than this may count either way.

static Random dice;
static bool flat;

static struct {
    Collider list[4096];
    int count;
    Hull hulls[2 * THINGS];
    int hulls_count;
} pieces;

static vec3s random_place(float reach)
{
    vec3s place = glms_vec3_adds(random_vec3(&dice, reach), 3);
    place.z = flat ? 0 : place.z;
    return place;
}

static vec3s random_way(float reach)
{
    vec3s way = random_vec3(&dice, reach);
    const int axis = random_int(&dice, 0, 8); // Some are level, or follow a wall.
    way.raw[axis % 3] *= (float)(axis > 2);
    way.z = flat ? 0 : way.z;
    return way;
}

static versors random_turn(void)
{
    const vec3s angles = random_vec3(&dice, random_chance(&dice, 0.8f) ? 180 : 0);
    return rotation_degrees(flat ? 0 : angles.x, flat ? 0 : angles.y, angles.z);
}

static uint32_t random_layers(void)
{
    return (uint32_t)random_int(&dice, 1, 15);
}

static void add_random_collide(Builder thing)
{
    Collide *collide = ADD(thing, Collide, 0);
    collide->shape = (CollideShape)random_int(&dice, 0, flat ? COLLIDE_PRISM : COLLIDE_MESH);
    collide->shape = collide->shape == COLLIDE_POLYGON && !flat ? COLLIDE_PRISM : collide->shape;
    collide->size = glms_vec3_adds(random_vec3(&dice, 1), 1.5f);
    collide->size.z = flat ? 0 : collide->size.z;
    collide->layer = (uint32_t)random_int(&dice, 0, 7);
    collide->dynamic = random_chance(&dice, 0.5f);
    collide->turns = random_chance(&dice, 0.5f);
    collide->offset = random_way(random_chance(&dice, 0.5f) ? 1 : 0);
    collide->standing = collide->shape <= COLLIDE_SPHERE && random_chance(&dice, 0.3f);
    collide->corners = random_int(&dice, 3, MAX_POLYGON_CORNERS);
    for (int i = 0; i < collide->corners; i++) {
        const float angle = 2 * GLM_PIf * (float)i / (float)collide->corners;
        const float reach = random_float(&dice, 0.5f, 1.5f);
        collide->points[i] = VEC2(reach * cosf(angle) + 0.5f, reach * sinf(angle));
    }
    if (collide->shape >= COLLIDE_HULL) {
        const bool is_cone = collide->shape == COLLIDE_MESH && random_chance(&dice, 0.3f);
        const uint32_t steps = (uint32_t)random_int(&dice, 1, 3);
        ADD(thing, Render, is_cone ? MODEL_CONE : MODEL_STAIRS, steps);
        vec3s scale = glms_vec3_adds(random_vec3(&dice, 0.5f), 1);
        scale.x *= random_chance(&dice, 0.3f) ? -1 : 1;
        transform_set_scale(world, built(thing), scale);
    }
}

// A third are children, of a parent that is turned and scaled, and may be mirrored.
static void add_random_thing(void)
{
    const Builder root = spawn_at(world, random_place(7));
    transform_set_rotation(world, built(root), random_turn());
    if (random_chance(&dice, 0.67f)) {
        add_random_collide(root);
        return;
    }
    const float scale = random_float(&dice, 0.5f, 1.5f);
    const bool is_mirrored = random_chance(&dice, 0.5f);
    transform_set_scale(world, built(root), VEC3(is_mirrored ? -scale : scale, scale, scale));
    CHILD (root, child) {
        transform_set_position(world, built(child), random_way(2));
        transform_set_rotation(world, built(child), random_turn());
        add_random_collide(child);
    }
}

static void enter_random_scene(int seed)
{
    begin_with_saves(1, SCENE_EMPTY, "");
    dice = (Random){(uint32_t)seed + 1};
    flat = seed % SCENE_KINDS;
    if (!flat) {
        put_json("levels/block.json",
                 "{'tilesets': [{'type': 'palette'}], 'layers': [{'parts': [{'size': 4, 'cells': "
                 "[{'x': 0, 'y': 0, 'z': 0, 'size': 2, 'faces': [0, 0, 0, 0, 0, 0]}]}]}]}");
        enter_level("block");
        level_clear(game, VEC3(1, 1, 1));
        for (int i = 0; i < 12; i++) {
            level_set(game, random_place(LEVEL_SIDE / 2.0f), (LevelBlock){0});
        }
    }
    for (int i = 0; i < THINGS; i++) {
        add_random_thing();
    }
    transform_update(world);
}

// The axes of its world matrix, at a length of 1. A parent's mirror is taken out again.
static Convex frame_of(Entity e)
{
    Convex frame = convex_box((Box){position_of(world, e)});
    for (int i = 0; i < 3; i++) {
        frame.axes[i] = glms_vec3_normalize(matrix_column(&world->matrix[e], i));
    }
    if (glms_vec3_dot(glms_vec3_cross(frame.axes[0], frame.axes[1]), frame.axes[2]) < 0) {
        frame.axes[0] = glms_vec3_negate(frame.axes[0]);
    }
    frame.turned = true;
    return frame;
}

static void add_piece(Convex shape, Entity e, uint32_t layer)
{
    assert_true(pieces.count < COUNT(pieces.list));
    pieces.list[pieces.count++] = (Collider){flat ? convex_flat(shape) : shape, e, layer};
}

static Convex hull_of(const vec3s *points, int count)
{
    Hull *hull = &pieces.hulls[pieces.hulls_count++];
    vec2s outline[MAX_POLYGON_CORNERS];
    for (int i = 0; flat && i < count; i++) {
        outline[i] = glms_vec2(points[i]);
    }
    assert_true(flat ? hull_build_flat(hull, outline, count) : hull_build(hull, points, count));
    return convex_hull(hull->middle, hull);
}

static void add_model_pieces(Entity e, vec3s offset)
{
    MeshData mesh = model_triangles(game, world->render[e].model, world->render[e].variant, true);
    static vec3s points[1024];
    assert_true(mesh.indices_count <= COUNT(points));
    for (int i = 0; i < mesh.indices_count; i++) {
        const vec3s own = mesh.vertices[mesh.indices[i]].position;
        points[i] = glms_vec3_add(glms_mat4_mulv3(world->matrix[e], own, 1), offset);
        if (i % 3 == 2 && world->collide[e].shape == COLLIDE_MESH) {
            add_piece(convex_triangle(points[i - 2], points[i - 1], points[i]), e,
                      world->collide[e].layer);
        }
    }
    if (world->collide[e].shape == COLLIDE_HULL) {
        add_piece(hull_of(points, mesh.indices_count), e, world->collide[e].layer);
    }
    mesh_data_free(&mesh);
}

static void add_pieces_of(Entity e)
{
    const Collide *collide = &world->collide[e];
    const vec3s half = {collide->size.x / 2, collide->size.y / 2,
                        flat ? 0.5f : collide->size.z / 2};
    const bool turns = collide->shape != COLLIDE_BOX || collide->turns;
    Convex shape = turns ? frame_of(e) : convex_box((Box){position_of(world, e)});
    vec3s offset = collide->offset;
    offset.y += !collide->standing ? 0 : collide->shape == COLLIDE_BOX ? half.y : half.x;
    offset = convex_to_world(&shape, offset);
    shape.center = glms_vec3_add(shape.center, offset);
    if (collide->shape == COLLIDE_BOX) {
        shape.half = half;
    } else if (collide->shape == COLLIDE_SPHERE) {
        shape = convex_sphere(shape.center, half.x);
    } else if (collide->shape == COLLIDE_CAPSULE) {
        const vec3s sides = {half.x, half.y, flat ? 0 : half.z};
        const float longest = glms_vec3_max(sides);
        const float radius = half.x + half.y + sides.z - longest - glms_vec3_min(sides);
        const vec3s axis = shape.axes[longest == half.y ? 1 : longest == half.x ? 0 : 2];
        shape = convex_capsule(vec3_along(shape.center, axis, radius - longest),
                               vec3_along(shape.center, axis, longest - radius), radius);
    } else if (collide->shape <= COLLIDE_PRISM) {
        vec3s points[2 * MAX_POLYGON_CORNERS];
        const int count = collide->corners * (flat ? 1 : 2);
        for (int i = 0; i < count; i++) {
            const vec2s at = collide->points[i % collide->corners];
            const vec3s own = {at.x, at.y, flat ? 0 : i < collide->corners ? half.z : -half.z};
            points[i] = glms_vec3_add(shape.center, convex_to_world(&shape, own));
        }
        shape = hull_of(points, count);
    } else {
        add_model_pieces(e, offset);
        return;
    }
    add_piece(shape, e, collide->layer);
}

static void list_pieces(void)
{
    pieces.count = pieces.hulls_count = 0;
    EACH (world, e, HAS_COLLIDE) {
        add_pieces_of(e);
    }
    for (int i = 0; i < LEVEL_SIDE * LEVEL_SIDE * LEVEL_SIDE; i++) {
        const Box cell = cube_box((OctreeCube){
            {i % LEVEL_SIDE, i / LEVEL_SIDE % LEVEL_SIDE, i / LEVEL_SIDE / LEVEL_SIDE}, 1});
        if (level_get(game, cell.center, NULL)) {
            add_piece(convex_box(cell), ref_get(world, world->level.entity), LAYER_LEVEL);
        }
    }
}

// With no tick, and after a query has built the indexes.
static void disturb_scene(int how)
{
    for (int i = 0; i < 6; i++) {
        const Entity e = (Entity)random_int(&dice, 2, (int)world->last);
        if (how == 0) {
            entity_destroy(world, e);
        } else if (how == 1) {
            add_random_thing();
        } else if (entity_alive(world, e)) {
            transform_set_position(world, e, random_place(5));
            transform_set_rotation(world, e, random_turn());
        }
    }
    if (how == 1) { // A spawn needs no sys_transform, but the scan does.
        static World spawned;
        spawned = *world;
        transform_update(world);
        list_pieces();
        *world = spawned;
        return;
    }
    transform_update(world);
    list_pieces();
}

static void in_random_scenes(int tries, void (*check)(void))
{
    for (int seed = 0; seed < 4 * SCENE_KINDS; seed++) {
        enter_random_scene(seed);
        list_pieces();
        for (int i = 0; i < 4 * tries; i++) {
            if (i && i % tries == 0) {
                disturb_scene(i / tries - 1);
            }
            check();
        }
    }
}

static Convex random_probe(void)
{
    const vec3s at = random_place(8);
    const Box box = {at, glms_vec3_adds(random_vec3(&dice, 0.4f), 0.6f)};
    const vec3s end = glms_vec3_add(at, random_way(1.5f));
    const Convex shapes[] = {convex_box(box), convex_turned(convex_box(box), random_turn()),
                             convex_sphere(at, box.half.x), convex_capsule(at, end, box.half.x)};
    Convex shape = shapes[random_int(&dice, 0, COUNT(shapes) - 1)];
    shape.flat = flat;
    return shape;
}

static bool is_wanted(const Collider *piece, uint32_t layers, ColliderKinds kinds)
{
    return piece->layer & layers &&
           kinds & (world->collide[piece->entity].dynamic ? FIND_MOVING : FIND_FIXED);
}

// To the nearest piece of one entity, or with 0, of any.
static float least_gap(const Convex *shape, Entity e, uint32_t layers, ColliderKinds kinds)
{
    const Box near = box_grown(convex_bounds(shape), 1);
    float least = INFINITY;
    for (const Collider *piece = pieces.list; piece < pieces.list + pieces.count; piece++) {
        if ((!e || piece->entity == e) && is_wanted(piece, layers, kinds) &&
            box_overlaps(near, convex_bounds(&piece->shape))) {
            least = fminf(least, convex_gap(shape, &piece->shape, 1).distance);
        }
    }
    return least;
}

static int hits_by_shape[COLLIDE_MESH + 2], misses; // The last is the level.

static void note_hit(Entity e)
{
    misses += !e;
    hits_by_shape[has(world, e, HAS_COLLIDE) ? world->collide[e].shape : COLLIDE_MESH + 1] +=
        e != 0;
}

static void assert_every_shape_was_hit(void)
{
    for (int i = 0; i < COUNT(hits_by_shape); i++) {
        assert_in_range(hits_by_shape[i], 3, INT32_MAX);
        hits_by_shape[i] = 0;
    }
    assert_in_range(misses, 10, INT32_MAX);
    misses = 0;
}

static void check_overlap(void)
{
    const Convex shape = random_probe();
    const uint32_t layers = random_layers();
    Entity found[2 * THINGS];
    const int count = collide_overlap(game, shape, layers, found, COUNT(found));
    for (Entity e = 1; e <= world->last; e++) {
        int times = 0;
        for (int i = 0; i < count; i++) {
            times += found[i] == e;
        }
        const float gap = least_gap(&shape, e, layers, FIND_ALL);
        assert_in_range(times, gap < -SLACK, gap < SLACK);
        note_hit(times ? e : 0);
    }
    assert_int_equal(collide_overlap(game, shape, layers, found, 1), count > 0);
    const float gap = least_gap(&shape, 0, layers, FIND_FIXED);
    assert_in_range(collide_is_clear(game, shape, layers), gap > SLACK, gap > -SLACK);
}

TEST(overlaps_are_those_of_a_scan)
{
    in_random_scenes(25, check_overlap);
    assert_every_shape_was_hit();
}

// How far a shape can go before it is well inside a piece that it wasn't near at the start.
static float farthest_clear(const Convex *shape, vec3s motion, uint32_t layers, ColliderKinds kinds)
{
    const Box way = box_swept(convex_bounds(shape), motion);
    const bool is_ray = shape->kind == CONVEX_SEGMENT && shape->radius == 0;
    float first = 1;
    for (const Collider *piece = pieces.list; piece < pieces.list + pieces.count; piece++) {
        if (is_wanted(piece, layers, kinds) &&
            box_overlaps(box_grown(way, SLACK), convex_bounds(&piece->shape)) &&
            convex_gap(shape, &piece->shape, 1).distance > SLACK) {
            const Meeting met = is_ray ? convex_ray(shape->center, motion, &piece->shape)
                                       : convex_cast(shape, motion, &piece->shape, SLACK);
            Convex then = *shape;
            then.center = vec3_along(shape->center, motion, met.share + met.delay);
            if (met.share < first &&
                (is_ray || convex_gap(&then, &piece->shape, 1).distance < -SLACK / 2)) {
                first = fminf(first, met.share + met.delay);
            }
        }
    }
    return first * glms_vec3_norm(motion);
}

// It goes no farther than the scan allows, and it stops only where it touches what it names.
static void assert_hit_is_right(Hit hit, Convex shape, vec3s motion, uint32_t layers)
{
    note_hit(hit.entity);
    const float clear = farthest_clear(&shape, motion, layers, FIND_ALL);
    assert_near(fmaxf(hit.distance - clear, 0), 0, 5 * SLACK);
    if (!hit.entity) {
        assert_near(hit.distance, glms_vec3_norm(motion), 1e-3);
        return;
    }
    shape.center = vec3_along(shape.center, vec3_direction(motion), hit.distance);
    Convex dot = convex_sphere(hit.point, SLACK);
    assert_true(least_gap(&dot, hit.entity, layers, FIND_ALL) < 0);
    assert_true(convex_gap(&dot, &shape, 1).distance < 0);
    assert_near(glms_vec3_norm(hit.normal), 1, 1e-3);
    assert_true(glms_vec3_dot(hit.normal, motion) < 0);

    // The normal parts it from a piece that it touches.
    float nearest = INFINITY;
    for (const Collider *piece = pieces.list; piece < pieces.list + pieces.count; piece++) {
        if (piece->entity == hit.entity) {
            nearest = fminf(nearest, fabsf(convex_separation(&shape, &piece->shape, hit.normal)));
        }
    }
    assert_near(nearest, 0, 3 * SLACK);
}

static void check_ray(void)
{
    const vec3s from = random_place(8);
    const vec3s direction = random_way(3);
    const float distance = random_float(&dice, 0, 25);
    const uint32_t layers = random_layers();
    const Hit hit = collide_ray(game, from, direction, distance, layers);
    const Hit endless = collide_ray(game, from, direction, INFINITY, layers);
    assert_near(fminf(endless.distance, distance), hit.distance, SLACK);
    assert_hit_is_right(hit, convex_sphere(from, 0),
                        glms_vec3_scale(vec3_direction(direction), distance), layers);
}

TEST(rays_stop_where_a_scan_does)
{
    in_random_scenes(50, check_ray);
    assert_every_shape_was_hit();
}

static void check_sweep(void)
{
    const Convex shape = random_probe();
    const vec3s motion = random_way(10);
    const uint32_t layers = random_layers();
    assert_hit_is_right(collide_sweep(game, shape, motion, layers), shape, motion, layers);

    Convex box = convex_box(convex_bounds(&shape));
    const float share = collide_cast(game, (Box){box.center, box.half}, motion, layers);
    if (least_gap(&box, 0, layers, FIND_FIXED) < -SLACK) {
        assert_near(share, 0, 0);
    }
    const float clear = farthest_clear(&box, motion, layers, FIND_FIXED);
    assert_near(fmaxf(fminf(share, 1) * glms_vec3_norm(motion) - clear, 0), 0, 5 * SLACK);
    box.center = vec3_along(box.center, motion, fminf(share, 1));
    assert_true(share == INFINITY || least_gap(&box, 0, layers, FIND_FIXED) < SLACK);
}

TEST(sweeps_and_casts_stop_where_a_scan_does)
{
    in_random_scenes(25, check_sweep);
    assert_every_shape_was_hit();
}

// It aims the pointer at a point in the world.
static void check_pick(void)
{
    const Builder camera = spawn_at(world, random_place(9));
    const Entity e = built(camera);
    transform_set_rotation(world, e, random_turn());
    ADD(camera, Camera, .height = 20, .fov = !flat && random_chance(&dice, 0.5f) ? 90 : 0,
        .depth = 30);
    transform_update_tree(world, e);
    const vec3s ahead = glms_vec3_negate(matrix_column(&world->matrix[e], 2));
    const vec3s target =
        vec3_along(glms_vec3_add(position_of(world, e), random_vec3(&dice, 4)), ahead, 8);
    const uint32_t layers = random_layers();
    const Hit hit = collide_pick(game, camera_project(world, target), layers);
    const vec3s offset = glms_vec3_sub(target, position_of(world, e));
    const float depth = glms_vec3_dot(offset, ahead);
    const bool has_perspective = world->camera[e].fov > 0;
    const vec3s from =
        has_perspective ? position_of(world, e) : vec3_along(target, ahead, -30 - depth);
    const vec3s motion =
        has_perspective ? glms_vec3_scale(offset, 30 / depth) : glms_vec3_scale(ahead, 60);
    if (flat) {
        const Convex dot = convex_sphere(VEC3(target.x, target.y), 0);
        const float gap = least_gap(&dot, hit.entity, layers, FIND_ALL);
        assert_true(hit.entity ? gap < SLACK : gap > -SLACK);
        note_hit(hit.entity);
    } else {
        assert_hit_is_right(hit, convex_sphere(from, 0), motion, layers);
    }
    entity_destroy(world, e);
}

TEST(the_pointer_finds_what_a_scan_does)
{
    in_random_scenes(50, check_pick);
    assert_every_shape_was_hit();
}

static const Contact *contact_of(Entity self, Entity other)
{
    for (int i = 0; i < world->contacts.count; i++) {
        const Contact *contact = &world->contacts.list[i];
        if (contact->self.entity == self && contact->other.entity == other) {
            return contact;
        }
    }
    return NULL;
}

static void check_contacts_of(const Collider *self)
{
    const Collide *collide = &world->collide[self->entity];
    for (Entity other = 1; other <= world->last; other++) {
        const Contact *contact = contact_of(self->entity, other);
        const float gap = other == self->entity
                              ? INFINITY
                              : least_gap(&self->shape, other, collide->hits, FIND_ALL);
        assert_in_range(contact != NULL, gap < collide->margin - SLACK,
                        gap < collide->margin + SLACK);
        note_hit(contact ? other : 0);
        if (contact) { // Its point is half way between the two surfaces.
            const Convex dot =
                convex_sphere(contact->point, fabsf(gap) + 2 * collide->margin + SLACK);
            assert_true(least_gap(&dot, other, collide->hits, FIND_ALL) < 0);
            assert_true(convex_gap(&dot, &self->shape, 1).distance < 0);
            assert_near(glms_vec3_norm(contact->normal), 1, 1e-3);
            assert_near(contact->strength, 0, 0);
        }
    }
}

static void check_contacts(void)
{
    EACH (world, e, HAS_COLLIDE) {
        world->collide[e].hits = world->collide[e].shape == COLLIDE_MESH ? 0 : random_layers();
        world->collide[e].margin = random_chance(&dice, 0.3f) ? 0.25f : 0;
    }
    idle(2 * TICK);
    for (int i = 0; i < pieces.count; i++) {
        if (world->collide[pieces.list[i].entity].hits) {
            check_contacts_of(&pieces.list[i]);
        }
    }
    for (int i = 1; i < world->contacts.count; i++) {
        const Contact *list = world->contacts.list;
        assert_true(contact_order(list[i - 1].self, list[i - 1].other) <
                    contact_order(list[i].self, list[i].other));
    }
}

TEST(contacts_are_those_of_a_scan)
{
    in_random_scenes(2, check_contacts);
    assert_every_shape_was_hit();
}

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
        FILED(overlaps_are_those_of_a_scan),
        FILED(rays_stop_where_a_scan_does),
        FILED(sweeps_and_casts_stop_where_a_scan_does),
        FILED(the_pointer_finds_what_a_scan_does),
        FILED(contacts_are_those_of_a_scan),
        FILED(a_contact_has_a_point_a_normal_and_a_strength),
        FILED(swept_movers_that_cross_meet_unless_one_has_passed_by_then),
        FILED(a_swept_mover_fires_a_thin_trigger_on_its_way_and_none_past_its_end),
        FILED(an_endless_collider_touches_everything_and_a_huge_one_is_cast_quickly),
        FILED(degenerate_input_never_hangs_crashes_or_spreads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

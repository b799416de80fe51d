// The queries and the contacts in random scenes, against a scan of every piece of every collider.
// The pieces are placed here from the world matrices. test_convex.c checks the sums on two shapes.
#include "random_scenes.h"

#define SLACK 0.02f // Units. A graze that is closer than this may count either way.

static struct {
    Collider list[4096];
    int count;
    Hull hulls[2 * THINGS];
    int hulls_count;
} pieces;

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

int main(void)
{
    const struct CMUnitTest tests[] = {
        FILED(overlaps_are_those_of_a_scan),
        FILED(rays_stop_where_a_scan_does),
        FILED(sweeps_and_casts_stop_where_a_scan_does),
        FILED(the_pointer_finds_what_a_scan_does),
        FILED(contacts_are_those_of_a_scan),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

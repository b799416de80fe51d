// Does seeded random things to the world and to a model too simple to be wrong, and compares them.
#include "stage.h"

enum { SEEDS = 30, STEPS = 1500, KEPT_REFS = 64 };

// It has no child lists, free list or dirty bits.
typedef struct {
    int serial; // Unique in a run. 0 in a free slot.
    Entity parent;
    int joined; // When it got its parent, which orders siblings.
    uint32_t bits;
    int tag;
    Transform local;
    mat4s matrix;
} Twin;

static Twin twins[MAX_ENTITIES + 1];
static int moment;
static Random dice;
static struct {
    Ref ref;
    int serial;
} kept[KEPT_REFS];
static int refused_spawns, refused_cycles;

// Any slot: living, free or 0.
static Entity any(void)
{
    return (Entity)random_int(&dice, 0, (int)world->last);
}

static bool is_under(Entity e, Entity root)
{
    return e && (e == root || is_under(twins[e].parent, root));
}

static int count_twins(void)
{
    int count = 0;
    for (Entity e = 1; e <= MAX_ENTITIES; e++) {
        count += twins[e].serial != 0;
    }
    return count;
}

static void do_spawn(void)
{
    const Entity parent = any();
    const Builder builder =
        twins[parent].serial ? spawn_child(builder_for(world, parent)) : spawn(world);
    const Entity e = built(builder);
    assert_int_equal(e == 0, count_twins() == MAX_ENTITIES);
    if (!e) {
        refused_spawns++;
        return;
    }
    assert_int_equal(twins[e].serial, 0);
    twins[e] = (Twin){.serial = moment,
                      .parent = twins[parent].serial ? parent : 0,
                      .joined = moment,
                      .bits = HAS_TRANSFORM,
                      .local = {.rotation = {0, 0, 0, 1}, .scale = {1, 1, 1}},
                      .matrix = glms_mat4_identity()};
    if (moment % 2) {
        twins[e].tag = ADD(builder, Tag, moment)->value;
        twins[e].bits |= HAS_TAG;
    }
    kept[moment % KEPT_REFS].ref = ref_to(world, e);
    kept[moment % KEPT_REFS].serial = moment;
}

static void destroy_twin(Entity root)
{
    for (Entity e = 1; e <= MAX_ENTITIES && twins[root].serial; e++) {
        if (twins[e].parent == root) {
            destroy_twin(e);
        }
    }
    twins[root] = (Twin){0};
}

static void do_reparent(Entity e)
{
    const Entity parent = random_chance(&dice, 0.1f) ? 0 : any();
    entity_set_parent(world, e, parent);
    if (!twins[e].serial || (parent && !twins[parent].serial)) {
        return;
    }
    if (is_under(parent, e)) {
        refused_cycles++;
    } else {
        twins[e].parent = parent;
        twins[e].joined = moment;
    }
}

static void do_toggle(Entity e)
{
    const uint32_t bit = 1U << random_int(&dice, 0, COMPONENT_COUNT - 1);
    world->signature[e] ^= bit;
    twins[e].bits ^= bit;
}

static void do_move(Entity e)
{
    Transform *local = &twins[e].local;
    const vec3s v = random_vec3(&dice, 1);
    if (moment % 6 == 0 && twins[e].serial) {
        world->transform[e].position = local->position = v;
    } else if (moment % 3 == 0) {
        transform_set_position(world, e, local->position = v);
    } else if (moment % 3 == 1) {
        local->rotation = rotation_degrees(v.x * 180, v.y * 180, v.z * 180);
        transform_set_rotation(world, e, local->rotation);
    } else {
        transform_set_scale(world, e, local->scale = vec3_along(VEC3(1, 1, 1), v, 0.2f));
    }
}

// Recomputes everything that is switched on, with cglm's arithmetic.
static void update_twins(Entity parent, mat4s above)
{
    for (Entity e = 1; e <= world->last; e++) {
        Twin *twin = &twins[e];
        if (twin->serial && twin->parent == parent) {
            if (twin->bits & HAS_TRANSFORM) {
                mat4s local = glms_quat_mat4(twin->local.rotation);
                for (int i = 0; i < 3; i++) {
                    local.col[i] = glms_vec4_scale(local.col[i], twin->local.scale.raw[i]);
                    local.raw[3][i] = twin->local.position.raw[i];
                }
                twin->matrix = glms_mat4_mul(above, local);
            }
            update_twins(e, twin->matrix);
        }
    }
}

static void compare_matrices(void)
{
    update_twins(0, glms_mat4_identity());
    for (Entity e = 1; e <= world->last; e++) { // position_of() needs no update.
        assert_near(glms_vec3_distance(position_of(world, e), matrix_column(&twins[e].matrix, 3)),
                    0, 1e-3);
    }
    transform_update(world);
    for (Entity e = 1; e <= world->last; e++) {
        for (int i = 0; i < 16; i++) {
            assert_near(world->matrix[e].raw[i / 4][i % 4], twins[e].matrix.raw[i / 4][i % 4],
                        1e-3);
        }
        assert_false(has(world, e, HAS_TRANSFORM | HAS_DIRTY));
    }
}

// The walks from the roots must reach everything once: parents first, and siblings in order.
static void compare_trees(void)
{
    int visits[MAX_ENTITIES + 1] = {0};
    int last_joined[MAX_ENTITIES + 1] = {0};
    for (Entity root = 1; root <= world->last; root++) {
        EACH_IN_TREE (world, e, twins[root].serial && !twins[root].parent ? root : 0) {
            const Entity parent = twins[e].parent;
            assert_true(e == root || (visits[parent] && twins[e].joined > last_joined[parent]));
            last_joined[parent] = twins[e].joined;
            assert_int_equal(visits[e]++, 0);
        }
    }
    for (Entity e = 0; e <= MAX_ENTITIES; e++) {
        assert_int_equal(visits[e], twins[e].serial != 0);
    }
}

static void compare(void)
{
    assert_int_equal(world->count, count_twins());
    for (Entity e = 1; e <= MAX_ENTITIES; e++) {
        assert_int_equal(entity_alive(world, e), twins[e].serial != 0);
        assert_int_equal(world->signature[e] & ~HAS_DIRTY, twins[e].bits);
        assert_int_equal(world->node[e].parent, twins[e].parent);
        assert_int_equal(world->tag[e].value, twins[e].tag);
    }
    for (int i = 0; i < KEPT_REFS; i++) {
        const Entity e = kept[i].ref.entity;
        assert_int_equal(ref_get(world, kept[i].ref), twins[e].serial == kept[i].serial ? e : 0);
    }
    compare_trees();
}

// Some seeds destroy little and fill the world; others keep it small, and reuse its slots.
static void run_seed(int seed)
{
    dice = random_stream((uint64_t)seed, "model");
    memset(twins, 0, sizeof twins);
    world_clear(world);
    for (int i = 0; i < STEPS; i++) {
        moment++;
        const int roll = random_int(&dice, 0, 99);
        const Entity e = any();
        if (roll < seed) {
            entity_destroy(world, e);
            destroy_twin(e);
        } else if (roll < 50) {
            do_spawn();
        } else if (roll < 65) {
            do_reparent(e);
        } else if (roll < 95 && twins[e].serial) {
            (roll < 77 ? do_toggle : do_move)(e);
        } else {
            compare_matrices();
        }
        compare();
    }
}

TEST(the_world_agrees_with_the_model)
{
    for (int seed = 0; seed < SEEDS; seed++) {
        run_seed(seed);
    }
    assert_true(refused_spawns > 0 && refused_cycles > 0); // The runs got to both hard cases.
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STAGED(the_world_agrees_with_the_model),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

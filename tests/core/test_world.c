// Blueprints, references, scenes and the hash.
#include "stage.h"

#include "base/memory.h"
#include "snapshot.h"
#include "tables.h"

TEST(add_fills_in_defaults_once)
{
    const Builder thing = spawn(world);
    Bell *bell = ADD(thing, Bell, .swing = {0, 5, 0});
    assert_ptr_equal(bell, &world->bell[thing.entity]);
    assert_true(has(world, thing.entity, HAS_BELL | HAS_TRANSFORM));
    assert_near(bell->radius, 8, 0);
    assert_true(bell->loud);
    assert_near(bell->swing.x, 0, 0); // A vector is one member.

    bell->radius = 0;
    step(NULL);
    assert_near(bell->radius, 0, 0);
    assert_near(ADD(thing, Bell, .radius = 2)->radius, 2, 0);
    assert_near(bell->swing.z, 3, 0);
    assert_near(ADD(thing, Bell, .radius = 0)->radius, 0, 0);
    assert_false(ADD(thing, Bell, 1, false)->loud);
    assert_near(ADD(thing, Bell, 0)->radius, 8, 0);
}

TEST(a_transform_keeps_its_position_unless_it_names_one)
{
    const Builder thing = spawn_at(world, VEC3(1, 2, 3));
    ADD(thing, Transform, .scale = {2, 2, 2});
    assert_true(glms_vec3_eqv(position_of(world, thing.entity), VEC3(1, 2, 3)));
    CHILD (thing, part) {
        ADD(part, Transform, .position = {0, 1, 0});
        assert_true(glms_vec3_eqv(position_of(world, part.entity), VEC3(1, 4, 3)));
    }
    ADD(thing, Transform, .position.y = 0);
    assert_true(glms_vec3_eqv(position_of(world, thing.entity), VEC3(1, 0, 3)));
    ADD(thing, Transform, .position = {0});
    assert_true(glms_vec3_eqv(position_of(world, thing.entity), VEC3(0)));
}

TEST(a_component_with_no_members_is_a_bit)
{
    const Builder thing = spawn(world);
    const uint64_t hash = game_hash(game);
    ADD(thing, Boss, 0);
    assert_int_equal(entity_with(world, HAS_BOSS), thing.entity);
    assert_int_not_equal(game_hash(game), hash);

    cJSON *json = cJSON_Parse("{\"size\": 1}");
    Error error;
    stderr_begin();
    const bool ok = json_salvage_fields(json, component_tables[COMPONENT_BOSS].fields, world->boss,
                                        "boss", &error);
    cJSON_Delete(json);
    assert_contains(stderr_end(), "size");
    assert_true(ok);
}

TEST(a_blueprint_makes_parents_first_and_a_transform_keeps_its_links)
{
    const Entity tower = spawn_blueprint(world, BLUEPRINT_TOWER, VEC3(5, 0, 0));
    const Entity parents[TOWER_PARTS] = {0, tower, tower + 1, tower};
    for (Entity i = 0; i < TOWER_PARTS; i++) {
        assert_int_equal(world->node[tower + i].parent, parents[i]);
    }
    transform_update(world);
    assert_true(glms_vec3_eqv(position_of(world, tower + 2), VEC3(5, 10, 0)));
    ADD(builder_for(world, tower + 1), Transform, .position = {0, 20, 0});
    transform_update(world);
    assert_true(glms_vec3_eqv(position_of(world, tower + 2), VEC3(5, 20, 0)));

    assert_int_equal(spawn_blueprint(world, BLUEPRINT_NONE, VEC3(0)), 0);
    assert_int_equal(world->count, TOWER_PARTS);
}

// No test before this one may fill the world, since the warning comes once in a program.
TEST(a_full_world_leaves_no_half_blueprint_and_warns_once)
{
    int warnings = 0;
    for (int room = 0; room <= TOWER_PARTS; room++) {
        game_begin(game, SCENE_EMPTY);
        while (world->count < MAX_ENTITIES - room) {
            ADD(spawn(world), Tag, 7);
        }
        stderr_begin();
        const Entity tower = spawn_blueprint(world, BLUEPRINT_TOWER, VEC3(1, 1, 1));
        const Builder second = spawn(world);
        blu_tower(second);
        warnings += count_occurrences(stderr_end(), "MAX_ENTITIES (255)");

        const bool fits = room == TOWER_PARTS;
        assert_int_equal(tower != 0, fits);
        assert_int_equal(built(second), 0);
        assert_int_equal(world->count, fits ? MAX_ENTITIES : MAX_ENTITIES - room);
        assert_int_equal(entity_with(world, HAS_BELL), tower);
        assert_int_equal(entity_with(world, HAS_FOLLOW), tower);
        assert_int_equal(world->signature[0], 0);
        assert_int_equal(built(spawn(world)) != 0, room > 0 && !fits); // The room is given back.
    }
    assert_int_equal(warnings, 1);
}

// Which of ADD's arguments comes first is the compiler's choice.
TEST(an_add_whose_value_destroys_its_entity_leaves_the_slot_empty)
{
    const Builder thing = spawn(world);
    const BuiltSlot slot = built_slot(thing);
    ADD(thing, Tag, (entity_destroy(world, thing.entity), 7));
    add_written_Tag(slot, &(Tag){7}, "");
    assert_int_equal(world->signature[thing.entity], 0);
    assert_true(bytes_are_zero(&world->tag[thing.entity], sizeof(Tag)));
}

TEST(a_part_that_does_not_fit_leaves_its_old_parent_alone)
{
    const Entity owner = built(spawn(world));
    while (world->count < MAX_ENTITIES - 2) {
        spawn(world);
    }
    CHILD (builder_for(world, owner), tower) {
        blu_tower(tower);
    }
    assert_true(entity_alive(world, owner));
    assert_int_equal(world->node[owner].first_child, 0);
    assert_int_equal(world->count, MAX_ENTITIES - 2);
}

TEST(a_builder_that_was_taken_back_leaves_its_old_slot_alone)
{
    while (world->count < MAX_ENTITIES - 1) {
        spawn(world);
    }
    const Builder tower = spawn(world);
    blu_tower(tower);
    assert_int_equal(built(spawn(world)), tower.entity);
    ADD(tower, Tag, 1);
    assert_int_equal(entity_with(world, HAS_TAG), 0);
}

TEST(a_reference_dies_with_its_entity_and_stays_dead)
{
    const Entity e = built(spawn(world));
    const Ref ref = ref_to(world, e);
    world->signature[e] = 0;
    assert_int_equal(ref_get(world, ref), e); // With no bits it is still alive.
    entity_destroy(world, e);
    entity_destroy(world, e);
    assert_int_equal(ref_get(world, ref), 0);
    assert_int_equal(ref_get(world, ref_to(world, e)), 0);
    assert_int_equal(built(spawn(world)), e);
    assert_int_equal(ref_get(world, ref), 0);
    assert_int_equal(ref_get(world, (Ref){0}), 0);
    assert_int_equal(ref_get(world, (Ref){UINT32_MAX, 1}), 0); // As from a damaged file.
}

TEST(any_one_byte_of_a_component_is_zeroed_with_its_entity_or_its_scene)
{
    for (const Table *table = component_tables; table->name; table++) {
        for (size_t i = 0; i < table->size; i++) {
            const Entity first = entity_create(world), last = entity_create(world);
            uint8_t *destroyed = table_at(world, table, first);
            uint8_t *cleared = table_at(world, table, last);
            destroyed[i] = cleared[i] = 0x80; // With no bit in the signature to say so.
            entity_destroy(world, first);
            assert_int_equal(destroyed[i], 0);
            assert_int_equal(cleared[i], 0x80);
            world_clear(world);
            assert_int_equal(cleared[i], 0);
        }
    }
}

TEST(generations_wrap_around_past_zero)
{
    world->spawned = UINT32_MAX;
    const Entity e = entity_create(world);
    assert_true(entity_alive(world, e));
}

TEST(a_scene_changes_between_ticks_and_its_references_die)
{
    game_begin(game, SCENE_FIELD);
    const Entity hero = entity_with(world, HAS_TAG);
    const Ref ref = ref_to(world, hero);
    world->weather.wind = 5;
    game->state.score = 2;
    scene_change(game, SCENE_FIELD);
    assert_int_equal(ref_get(world, ref), hero);

    step(NULL);
    assert_int_equal(entity_with(world, HAS_TAG), hero); // The same slot.
    assert_int_equal(ref_get(world, ref), 0);
    assert_near(world->weather.wind, 0, 0);
    assert_int_equal(game->state.score, 2);
    assert_int_equal(world->ticks, 1);
}

TEST(nothing_is_dispatched_for_a_destroyed_entity)
{
    const Entity living = built(spawn(world));
    const Entity gone = built(spawn(world));
    entity_destroy(world, gone);
    dispatch(game, ACTION_SCORE, gone, living);
    dispatch(game, ACTION_SCORE, living, gone);
    dispatch(game, ACTION_NONE, living, living);
    assert_int_equal(game->state.score, 0);
    dispatch(game, ACTION_SCORE, living, 0);
    dispatch(game, ACTION_SCORE, 0, 0);
    assert_int_equal(game->state.score, 2);
}

static uint64_t hash_of_start(uint32_t seed, Scene scene)
{
    Game *other = game_new(seed);
    game_begin(other, scene);
    const uint64_t hash = world_hash(&other->world);
    game_free(other);
    return hash;
}

TEST(the_seed_and_the_scene_decide_the_world)
{
    assert_int_equal(hash_of_start(0, SCENE_FIELD), hash_of_start(0, SCENE_FIELD));
    assert_int_not_equal(hash_of_start(0, SCENE_FIELD), hash_of_start(1, SCENE_FIELD));
    assert_int_not_equal(hash_of_start(0, SCENE_FIELD), hash_of_start(0, SCENE_DEEP_MINE));
    assert_int_not_equal(world->looks.key, world->play.key);
    assert_int_not_equal(world->layout.key, world->play.key);
}

static uint64_t layout_after(void (*ask)(Game *))
{
    ask(game);
    step(NULL);
    return world->layout.key;
}

static void enter_field(Game *in)
{
    scene_change(in, SCENE_FIELD);
}

TEST(each_visit_has_its_own_streams_unless_it_is_a_repeat)
{
    const uint64_t first = layout_after(enter_field);
    assert_int_equal(layout_after(scene_repeat), first);
    const uint64_t second = layout_after(enter_field);
    assert_int_not_equal(second, first);
    scene_repeat(game); // Twice in a tick is once.
    assert_int_equal(layout_after(scene_repeat), second);
    game_begin(game, SCENE_EMPTY);
    scene_repeat(game); // The later request wins.
    const uint64_t third = layout_after(enter_field);
    assert_true(third != first && third != second);
}

// Puts the snapshot back afterwards, which must bring the hash back too.
#define assert_hashed(change)                        \
    do {                                             \
        const uint64_t hash = game_hash(game);       \
        change;                                      \
        assert_int_not_equal(game_hash(game), hash); \
        *game = *snapshot;                           \
        assert_int_equal(game_hash(game), hash);     \
    } while (0)

TEST(the_hash_covers_all_that_play_can_change_and_no_options)
{
    const Entity tower = spawn_blueprint(world, BLUEPRINT_TOWER, VEC3(0));
    Game *snapshot = memcpy(memory_new(sizeof(Game)), game, sizeof(Game));
    assert_hashed(world->signature[tower] &= ~HAS_BELL);
    assert_hashed(world->tag[tower].value = 1); // Switched off.
    assert_hashed(world->follow[tower + 3].wanted = HAS_TAG);
    assert_hashed(entity_set_parent(world, tower + 2, tower));
    assert_hashed(entity_set_parent(world, tower + 1, tower)); // It goes after its sibling.
    assert_hashed(entity_destroy(world, built(spawn(world))));
    assert_hashed(world->weather.wind = 1);
    assert_hashed(random_bits(&world->play));
    assert_hashed(game->state.lives--);
    assert_hashed(game->ui.focus++);
    assert_hashed(game->outcome = OUTCOME_LOST);
    assert_hashed(scene_change(game, SCENE_EMPTY));

    game->resources->options.shake = false;
    transform_update(world);
    assert_int_equal(game_hash(game), game_hash(snapshot));
    free(snapshot);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STAGED(add_fills_in_defaults_once),
        STAGED(a_transform_keeps_its_position_unless_it_names_one),
        STAGED(a_component_with_no_members_is_a_bit),
        STAGED(each_visit_has_its_own_streams_unless_it_is_a_repeat),
        STAGED(a_blueprint_makes_parents_first_and_a_transform_keeps_its_links),
        STAGED(a_full_world_leaves_no_half_blueprint_and_warns_once),
        STAGED(an_add_whose_value_destroys_its_entity_leaves_the_slot_empty),
        STAGED(a_part_that_does_not_fit_leaves_its_old_parent_alone),
        STAGED(a_builder_that_was_taken_back_leaves_its_old_slot_alone),
        STAGED(a_reference_dies_with_its_entity_and_stays_dead),
        STAGED(any_one_byte_of_a_component_is_zeroed_with_its_entity_or_its_scene),
        STAGED(generations_wrap_around_past_zero),
        STAGED(a_scene_changes_between_ticks_and_its_references_die),
        STAGED(nothing_is_dispatched_for_a_destroyed_entity),
        STAGED(the_seed_and_the_scene_decide_the_world),
        STAGED(the_hash_covers_all_that_play_can_change_and_no_options),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

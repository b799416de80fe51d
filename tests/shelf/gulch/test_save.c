// A real game through JSON, with bullets in the air: as a world save, and as classes.
// Label: play
#include "play.h"

#include "com_save.h"
#include "data/json.h"
#include "data/prefab.h"
#include "tables.h"

static void play_into_a_fight(void)
{
    while (!game->state.run.kills || !entity_with(world, HAS_PROJECTILE) ||
           !world->particles.count) {
        assert_true(game->ticks < 120 * TICKS_PER_SECOND);
        autoplay(TICK);
    }
}

TEST(a_fight_goes_on_from_a_save_as_if_never_stopped)
{
    begin_with_saves(3, SCENE_DESERT, scratch_path("saves"));
    play_into_a_fight();
    assert_true(world_save(game, "fight"));
    const uint64_t saved = game_hash(game);
    const Bot bot_then = bot; // The player isn't in the save: neither his plans nor his fingers.
    const Input input_then = game->input;
    autoplay(15);
    const uint64_t later = game_hash(game);

    begin_with_saves(4, SCENE_TOWN, scratch_path("saves"));
    autoplay(1); // So that the caches are full of another scene.
    assert_true(world_load(game, "fight"));
    assert_int_equal(game_hash(game), saved);
    bot = bot_then;
    game->input = input_then;
    autoplay(15);
    assert_int_equal(game_hash(game), later);
}

static void assert_loads_as_a_class(int component, void *value)
{
    PrefabLibrary library = {component_tables, {component_names, COMPONENT_COUNT}};
    const Fields fields = component_tables[component].fields;
    cJSON *json = cJSON_CreateObject();
    cJSON *row = cJSON_CreateObject();
    cJSON_AddItemToArray(cJSON_AddArrayToObject(json, "components"), row);
    cJSON_AddStringToObject(row, "type", component_tables[component].name);
    cJSON *properties = json_add_fields(cJSON_AddObjectToObject(row, "properties"), fields, value);
    for (const Field *field = fields.rows; field->name; field++) {
        // A class gives a Ref by name, and leaves out a colour that is absent.
        if (field->kind == KIND_REF ||
            (field->is_optional && bytes_are_zero((char *)value + field->offset, field->size))) {
            cJSON_DeleteItemFromObject(properties, field->name);
            memset((char *)value + field->offset, 0, field->size);
        }
    }
    char *text = cJSON_Print(json);
    Error error = {0};
    assert_true(file_write(scratch_path("class.json"), text, strlen(text), &error));
    const Prefab *prefab =
        prefab_load(&library, "class", scratch_path("class.json"), "class", &error);
    assert_string_equal(error.text, "");
    assert_int_equal(prefab->nodes[0].has, 1U << component);
    assert_int_equal(fields_hash(fields, prefab->bytes), fields_hash(fields, value));
    prefab_library_free(&library);
    cJSON_free(text);
    cJSON_Delete(json);
}

TEST(every_component_can_be_written_in_a_class)
{
    begin(3, SCENE_DESERT);
    play_into_a_fight();
    for (int i = 0; i < COMPONENT_COUNT; i++) {
        assert_loads_as_a_class(i,
                                table_at(world, &component_tables[i], entity_with(world, 1U << i)));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYED(a_fight_goes_on_from_a_save_as_if_never_stopped),
        PLAYED(every_component_can_be_written_in_a_class),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

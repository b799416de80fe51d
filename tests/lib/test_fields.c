// Field tables: defaults, the hash, and structs to JSON and back.
#include "specimen.h"

#include "math/random.h"

static Error error;

TEST(every_kind_of_field_comes_back_unchanged)
{
    static const Specimen empty;
    assert_round_trip(&full);
    assert_round_trip(&empty); // Its zeros must not turn into defaults.
}

TEST(every_float_comes_back_to_the_bit)
{
    static Specimen specimen;
    Random random = {0};
    for (int i = 0; i < 8000; i++) {
        const uint32_t bits = random_bits(&random);
        float *value = &specimen.wide.raw[i % 4];
        memcpy(value, &bits, sizeof bits);
        *value = isnan(*value) ? 0 : *value;
        if (i % 4 == 3) {
            assert_round_trip(&specimen);
        }
    }
}

TEST(any_nan_comes_back_with_the_same_hash)
{
    const Specimen specimen = {.speed = -NAN};
    Specimen back;
    assert_true(specimen_read(specimen_write(&specimen), &back, &error));
    assert_true(isnan(back.speed));
    assert_int_equal(fields_hash(specimen_fields, &back), fields_hash(specimen_fields, &specimen));
}

TEST(values_are_written_as_a_person_would)
{
    const char *text = specimen_write(&full);
    assert_contains(text, "\"speed\":0.1,");
    assert_contains(text, "\"position\":[1.5,\"inf\",\"-inf\"]");
    assert_contains(text, "\"scores\":[0,32767]");
    assert_contains(text, "\"color\":\"#ff8800\",\"palette\":[\"#010203bf\",\"#00000000\"]");
    assert_contains(text, "\"fruit\":\"blood_orange\"");
    assert_contains(text, "\"taste\":[\"sweet\",\"bitter\"]");
    assert_contains(text, "\"link\":[7,4294967295],\"links\":[1,2]");
}

TEST(text_that_was_cut_inside_a_character_is_still_readable)
{
    Specimen specimen = {.name = "caf\xc3"};
    Specimen back;
    assert_true(specimen_read(specimen_write(&specimen), &back, &error));
    assert_string_equal(back.name, "caf");

    memset(specimen.name, 'x', sizeof specimen.name); // No closing zero.
    assert_true(specimen_read(specimen_write(&specimen), &back, &error));
    assert_string_equal(back.name, "xxxxxxxxxxx");
}

TEST(defaults_fill_structs_but_not_lists)
{
    Specimen specimen = {0};
    fields_fill_defaults(specimen_fields, &specimen);
    assert_near(specimen.speed, 8, 0);
    assert_near(specimen.crate.weight, 2.5, 0);
    assert_near(specimen.turn.w, 1, 0);
    assert_near(specimen.crates[0].weight, 0, 0); // A list starts empty.
}

TEST(a_listed_struct_gets_defaults_for_what_the_file_lacks)
{
    Specimen specimen;
    assert_true(
        specimen_read("{\"crates\": [{\"count\": 1}, {\"weight\": 0}]}", &specimen, &error));
    assert_near(specimen.crates[0].weight, 2.5, 0);
    assert_near(specimen.crates[1].weight, 0, 0);
    assert_near(specimen.crates[2].weight, 0, 0);
}

TEST(the_hash_sees_every_member_and_no_padding)
{
    const uint64_t hash = fields_hash(specimen_fields, &full);
    Specimen changed;
    for (const Field *field = specimen_fields.rows; field->name; field++) {
        for (size_t at = 0; at < field->size; at += field->step) {
            changed = full;
            ((uint8_t *)&changed)[field->offset + at] ^= 1;
            assert_int_not_equal(fields_hash(specimen_fields, &changed), hash);
        }
    }
    changed = full;
    ((uint8_t *)&changed.crate)[1] = 99;
    ((uint8_t *)&changed.crates[0])[1] = 99;
    assert_int_equal(fields_hash(specimen_fields, &changed), hash);
}

TEST(the_hash_tells_members_and_places_apart)
{
    const Specimen specimens[] = {
        {.byte = 1}, {.word = 1}, {.scores = {1, 2}}, {.scores = {2, 1}}, {0}};
    for (int i = 1; i < COUNT(specimens); i++) {
        assert_int_not_equal(fields_hash(specimen_fields, &specimens[i - 1]),
                             fields_hash(specimen_fields, &specimens[i]));
    }
}

#define LATER_FRUITS(X)   \
    X(FRUIT_NONE)         \
    X(FRUIT_BLOOD_ORANGE) \
    X(FRUIT_FIG)
#define LATER_TASTES(X) \
    X(TASTE_BITTER)     \
    X(TASTE_SWEET)
typedef struct {
    uint32_t taste;
    int added;
    int fruit;
} Later;
static const Fields later_fields =
    FIELDS(FIELD_MASK(Later, taste, LATER_TASTES), FIELD(Later, added),
           FIELD_ENUM(Later, fruit, LATER_FRUITS));

TEST(the_hash_survives_new_and_reordered_members_and_names)
{
    const Specimen specimen = {.fruit = FRUIT_BLOOD_ORANGE, .taste = TASTE_BITTER};
    const Later later = {.taste = 1, .fruit = 1};
    assert_int_equal(fields_hash(specimen_fields, &specimen), fields_hash(later_fields, &later));
}

TEST(names_match_whatever_their_case_and_underscores)
{
    const Names fruits = NAMES(FRUITS);
    assert_int_equal(names_find(fruits, "bloodOrange"), FRUIT_BLOOD_ORANGE);
    assert_int_equal(names_find(fruits, "blood"), -1);
    assert_int_equal(names_find(fruits, ""), -1);
    assert_string_equal(names_get(fruits, FRUIT_COUNT).text, "");
    Name nearest = {0};
    const char *const candidates[] = {"abc", "sitting", "mitten", "bitten", ""};
    const char *const expected[] = {"abc", "sitting", "mitten", "mitten", "mitten"};
    for (int i = 0; i < COUNT(candidates); i++) {
        names_keep_nearer(&nearest, "Kit_ten", candidates[i]);
        assert_string_equal(nearest.text, expected[i]);
    }

    const Names types = {(const char *const[]){"EmitParticles"}, 1};
    assert_string_equal(names_get(types, 0).text, "emit_particles");
}

TEST(the_check_for_zeros_sees_each_byte_in_its_range_and_no_other)
{
    for (size_t size = 0; size < 40; size++) {
        for (size_t set = 0; set <= size + 1; set++) {
            uint8_t bytes[42] = {0};
            bytes[set] = 1;
            assert_int_equal(bytes_are_zero(bytes + 1, size), set == 0 || set > size);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_field_comes_back_unchanged),
        cmocka_unit_test(every_float_comes_back_to_the_bit),
        cmocka_unit_test(any_nan_comes_back_with_the_same_hash),
        cmocka_unit_test(values_are_written_as_a_person_would),
        cmocka_unit_test(text_that_was_cut_inside_a_character_is_still_readable),
        cmocka_unit_test(defaults_fill_structs_but_not_lists),
        cmocka_unit_test(a_listed_struct_gets_defaults_for_what_the_file_lacks),
        cmocka_unit_test(the_hash_sees_every_member_and_no_padding),
        cmocka_unit_test(the_hash_tells_members_and_places_apart),
        cmocka_unit_test(the_hash_survives_new_and_reordered_members_and_names),
        cmocka_unit_test(names_match_whatever_their_case_and_underscores),
        cmocka_unit_test(the_check_for_zeros_sees_each_byte_in_its_range_and_no_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// Which members an initializer sets, in each way that C lets one be written.
#include "test.h"

#include "base/color.h"
#include "base/file.h"
#include "data/initializer.h"
#include "math/random.h"

#include <SDL_stdinc.h>

typedef struct {
    float power;
    float fuel;
} Engine;
#define ENGINE_FIELDS FIELD_OR(Engine, power, 100), FIELD_OR(Engine, fuel, 50)

typedef struct {
    vec3s heading;
    float speed;
    char name[16];
    vec3s scale;
    Engine engine;
    int cargo[2];
    bool armed;
    Color paint;
    Color stripe;
} Ship;

// In another order than the struct's, which is the one that counts.
static const Fields ship_fields =
    FIELDS(FIELD_OR(Ship, armed, true), FIELD_OR(Ship, speed, 25), FIELD(Ship, heading),
           FIELD_TEXT(Ship, name), FIELD_OR(Ship, scale, {1, 1, 1}),
           FIELD_STRUCT(Ship, engine, ENGINE_FIELDS), FIELD_ARRAY(Ship, cargo),
           FIELD_COLOR_OR(Ship, paint, 0xffffff), FIELD_OPTIONAL_COLOR(Ship, stripe));

static Ship fill(const Ship *written, const char *text)
{
    Ship ship = *written;
    initializer_fill_defaults(ship_fields, &ship, written, text);
    return ship;
}
#define SHIP(...) fill(&(Ship){__VA_ARGS__}, INITIALIZER(__VA_ARGS__))

// The ship must have every default but for `changes`, which are statements.
#define assert_ship(made, changes)                                                         \
    do {                                                                                   \
        Ship ship = {0};                                                                   \
        fields_fill_defaults(ship_fields, &ship);                                          \
        changes;                                                                           \
        const Ship got = made;                                                             \
        assert_int_equal(fields_hash(ship_fields, &got), fields_hash(ship_fields, &ship)); \
    } while (0)

#define STOPPED .speed = 0, .armed = false
#define NOTHING 0

static float zero = 0, one = 1;

TEST(a_named_member_keeps_its_zero)
{
    assert_ship(SHIP(0), (void)0);
    assert_ship(SHIP(.speed = 0), ship.speed = 0);
    assert_ship(SHIP(.speed = fmaxf(zero, -1), ), ship.speed = 0);
    assert_ship(SHIP(.paint = 0x000000), ship.paint = 0);
    assert_ship(SHIP(.stripe = 0x000000), ship.stripe = COLOR_BLACK);
    assert_ship(SHIP(.stripe = color_shade(0xff0000, zero)), ship.stripe = COLOR_BLACK);
    assert_ship(SHIP(.stripe = 0), (void)0); // None.
    assert_ship(SHIP(.scale = {0}), ship.scale = VEC3(0));
    assert_ship(SHIP(.scale = {2, 2}), ship.scale = VEC3(2, 2, 0));
    assert_ship(SHIP(STOPPED), (ship.speed = 0, ship.armed = false));
}

TEST(a_name_inside_a_value_sets_nothing)
{
    const Ship other = {.scale = {0}};
    assert_ship(SHIP(.heading = other.scale, .cargo = {(int)other.speed}), (void)0);
    assert_ship(SHIP(.heading = (Ship){.armed = 0, .speed = 0}.heading), (void)0);
    assert_ship(SHIP(.name = "\", .speed = 0"), strcpy(ship.name, "\", .speed = 0"));
    assert_ship(SHIP(.cargo = {'{', '\''}, .speed = 0),
                (ship.cargo[0] = '{', ship.cargo[1] = '\'', ship.speed = 0));
}

TEST(values_in_order_set_members_in_order)
{
    const vec3s east = {1, 0, 0};
    assert_ship(SHIP({1, 0, 0}), ship.heading = east);
    assert_ship(SHIP({1, 0, 0}, 0), (ship.heading = east, ship.speed = 0));
    assert_ship(SHIP(east, zero), (ship.heading = east, ship.speed = 0));
    assert_ship(SHIP(VEC3(1, 0, 0), .0f, ""), (ship.heading = east, ship.speed = 0));
    assert_ship(SHIP(east, 2, "", VEC3(0)),
                (ship.heading = east, ship.speed = 2, ship.scale = VEC3(0)));
    assert_ship(SHIP(.armed = true, NOTHING), ship.paint = 0);

    Engine engine = {0};
    initializer_fill_defaults((Fields)FIELDS(ENGINE_FIELDS), &engine, &(Engine){0},
                              INITIALIZER(NOTHING)); // Only a 0 that is typed means "no members".
    assert_true(engine.power == 0 && engine.fuel == 50);
}

TEST(numbers_with_no_braces_fill_a_vector_first)
{
    assert_ship(SHIP(1, 0), ship.heading.x = 1);
    assert_ship(SHIP(one, zero, zero), ship.heading.x = 1);
    assert_ship(SHIP(one, 0, zero, 0), (ship.heading.x = 1, ship.speed = 0));
    assert_ship(SHIP(.scale = 2, 2), ship.scale = VEC3(2, 2, 0));
    assert_ship(SHIP(.cargo = 0, 0, false), ship.armed = false);
}

TEST(the_parts_of_a_member_have_their_own_defaults)
{
    const Engine dead = {0};
    assert_ship(SHIP(.scale.x = -1), ship.scale.x = -1);
    assert_ship(SHIP(.scale.z = 0, .scale.x = 0), ship.scale = VEC3(0, 1, 0));
    assert_ship(SHIP(.engine.fuel = 0), ship.engine.fuel = 0);
    assert_ship(SHIP(.engine.power = 0, 0), ship.engine = dead);
    assert_ship(SHIP(.engine = {.fuel = 0}, .speed = 0), (ship.engine.fuel = 0, ship.speed = 0));
    assert_ship(SHIP(.engine = (Engine){7}), ship.engine.power = 7);
    assert_ship(SHIP(.engine = dead), ship.engine = dead);
    assert_ship(fill(&(Ship){.speed = 3}, "*ship"), ship = (Ship){.speed = 3});
}

// A fuzz test: no text may make it read or write outside the struct, or lose a written value.
TEST(any_text_is_safe)
{
    static const char *const words[] = {
        "{",     "}",      "(",     ")",       "[",  "]",  ",",        ", ",     " = ",
        ".",     "\"",     "'",     "\\",      "0",  "x",  "-",        ".scale", ".engine",
        ".fuel", ".cargo", ".name", ".stripe", ".x", ".w", "0, 0, 0, "};
    Random dice = {0};
    for (int i = 0; i < 50000; i++) {
        char text[256] = "{";
        for (int left = random_int(&dice, 0, 24); left > 0; left--) {
            SDL_strlcat(text, RANDOM_PICK(&dice, words), sizeof text);
        }
        // A copy, so that ASan sees a read past its end.
        char *exact = (char *)bytes_copy(text, strlen(text)).data;
        const Ship ship = fill(&(Ship){.speed = 3, .engine.fuel = 4, .stripe = 5}, exact);
        free(exact);
        assert_true(ship.speed == 3 && ship.engine.fuel == 4 && ship.stripe == 5);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_named_member_keeps_its_zero),
        cmocka_unit_test(a_name_inside_a_value_sets_nothing),
        cmocka_unit_test(values_in_order_set_members_in_order),
        cmocka_unit_test(numbers_with_no_braces_fill_a_vector_first),
        cmocka_unit_test(the_parts_of_a_member_have_their_own_defaults),
        cmocka_unit_test(any_text_is_safe),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

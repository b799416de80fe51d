// The maths functions are musl's, however they are called.
#include "test.h"

#include "base/hash.h"
#include "math/vec.h"

static uint64_t hash_double(uint64_t hash, double value)
{
    uint64_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    return hash_number(hash, isnan(value) ? 1 : bits);
}

#define ONE(name) hash = hash_double(hash_double(hash, name(x)), name##f((float)x));
#define TWO(name) hash = hash_double(hash_double(hash, name(x, y)), name##f((float)x, (float)y));

// The number is what musl 1.2.5's own build gives.
TEST(every_function_gives_the_same_bits_on_every_platform)
{
    uint64_t hash = 0;
    for (int i = -2000; i < 2000; i++) {
        const double x = i % 2 ? i * 0.00049 : i * 0.0371;
        const double y = i % 37 * 0.173;
        // clang-format off
        ONE(acos) ONE(acosh) ONE(asin) ONE(asinh) ONE(atan) ONE(atanh) ONE(cbrt) ONE(cos) ONE(cosh)
        ONE(exp) ONE(exp2) ONE(expm1) ONE(log) ONE(log10) ONE(log1p) ONE(log2) ONE(sin) ONE(sinh)
        ONE(tan) ONE(tanh) TWO(atan2) TWO(fmax) TWO(fmin) TWO(hypot) TWO(pow)
        ONE(sqrt) ONE(round) ONE(floor) TWO(fmod) TWO(remainder)
        // clang-format on
    }
    assert_int_equal(hash, 0x169ad701ea790769U);
}

TEST(the_sign_of_zero_does_not_depend_on_the_order)
{
    assert_true(signbit(fminf(0.0f, -0.0f)) && signbit(fminf(-0.0f, 0.0f)));
    assert_false(signbit(fmaxf(0.0f, -0.0f)) || signbit(fmaxf(-0.0f, 0.0f)));
}

TEST(cglm_adds_from_left_to_right)
{
    const vec4s terms = {1, 1e8f, -1e8f, 1}; // Pairs, as SSE and NEON add them, give 0.
    assert_true(glms_vec4_dot(terms, glms_vec4_one()) == 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_function_gives_the_same_bits_on_every_platform),
        cmocka_unit_test(the_sign_of_zero_does_not_depend_on_the_order),
        cmocka_unit_test(cglm_adds_from_left_to_right),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#!/bin/sh
# Checks the linter of call order on small files, and then every game with it.
. "$(dirname "$0")/../template/harness.sh"

# lint STATUS STATEMENTS
lint() {
    cat >other.c <<'END'
static int hidden(World *world) { return entity_create(world); }
int shown(World *world)
{
    return hidden(world);
}
END
    cat >game.c <<END
#define ROLL(r) \\
    random_int(r, 1, 6)
static int hidden(World *world) { return 1; }
static int pick(Random *r) { return ROLL(r); }
void scene(World *world, Random *r)
{
    $2
}
END
    expect_status "$1" awk -f "$source_tree/cmake/call_order.awk" game.c other.c \
        "$source_tree/src/lib/math/random.h" "$source_tree"/src/core/builder.[ch]
}

test_two_calls_in_an_open_order_are_found() {
    lint 1 'blu_camera(spawn(world), shown(world));'
    expect_contains "$out" "game.c:7: error: spawn() and shown() both spawn"
    lint 1 'place(world, random_float(r, 0, 1),
        2 * (1 + pick(r)));'
    expect_contains "$out" "game.c:8: error: random_float() and pick() both draw a random number"
    for statement in 'int a = ROLL(r) - ROLL(r);' 'cells[pick(r)] = pick(r);' 'return (pick(r) + pick(r));' \
        'vec2s a = {pick(r), pick(r)};' 'a = (vec2s){pick(r), pick(r)};' 'if (pick(r) < pick(r)) {}' \
        'EACH (world, e, 1) { f(g(pick(r)), a ? pick(r) : 0); }' 'f(a ? pick(r) : 0, pick(r));' \
        'f(pick(r), a && b, pick(r));' 'ADD(b, Move, .x = pick(r), .y = pick(r));'; do
        lint 1 "$statement"
    done
}

test_calls_in_a_fixed_order_pass() {
    for statement in 'int a = pick(r), b = pick(r);' 'pick(r); pick(r);' 'a = pick(r) && pick(r);' \
        'a = pick(r) ? pick(r) : pick(r);' 'random_int(r, 0, pick(r));' 'f(spawn(world), pick(r));' \
        'f(hidden(world), hidden(world));' 'if (pick(r)) pick(r);' 'for (i = pick(r); i < pick(r); i++) {}' \
        'CHILD (b, c) { spawn(world); } spawn(world);' 'f(pick(r) || pick(r));' 'f(pick * (a), pick(r));' \
        'f(pick(r), "pick(r) \" pick(r)"); /* f(pick(r), pick(r)) */ // f(pick(r), pick(r));'; do
        lint 0 "$statement"
    done
}

test_no_starter_or_example_has_any() {
    for game in "$source_tree"/starters/*/ "$source_tree"/examples/*/; do
        expect_status 0 sh "$source_tree/cmake/call_order.sh" "$game"
    done
}

run_tests "$*"

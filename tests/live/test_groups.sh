#!/bin/sh
# Under ./jam watch, files that are compiled as a group must mean what they mean alone.
. "$(dirname "$0")/../template/harness.sh"

# compile A B: the text of two files. It leaves the compiler's messages in $err.
compile() {
    mkdir -p Unity "a b"
    printf '%s\n' "$1" >"a b/first.c"
    printf '%s\n' "$2" >"a b/second.c"
    printf '#include "%s"\n' "$PWD/a b/first.c" "$PWD/a b/second.c" >Unity/unity_0.c
    echo '#include <stdlib.h>' >steady.h
    expect_status "${3:-0}" sh "$source_tree/src/dev/compile_group.sh" gcc -std=c17 -Wall -include steady.h \
        -MD -MT group.o -MF group.d -o group.o -c Unity/unity_0.c
}

# expect_sum SUM: of first() and second().
expect_sum() {
    expect_equal "$err" ""
    echo 'int first(void), second(void); int three(void) { return 3; }
          int main(void) { const int a = first(); return a + second(); }' >main.c
    gcc main.c group.o
    expect_status "$1" ./a.out
    expect_contains "$(cat group.d)" first.c
    expect_contains "$(cat group.d)" second.c
}

test_files_that_fit_together_are_compiled_once() {
    compile 'int first(void) { return 1; }' 'int second(void) { return 2; }'
    expect_sum 3
    expect_equal "$(find . -name 'group.o.*-*')" ""
}

test_each_file_keeps_its_own_private_names() {
    compile 'static int f(void) { return 1; } int first(void) { return f(); }' \
        'static int f(void) { return 20; } int second(void) { return f(); }'
    expect_sum 21
    compile 'static int count;
int first(void) { return ++count; }' 'static int count;
int second(void) { return ++count; }'
    expect_sum 2
    compile 'static int three(void) { return 40; } int first(void) { return three(); }' \
        'int three(void); int second(void) { return three(); }'
    expect_sum 43
    compile '#define N 1
int first(void) { return N; }' '#define N 5
int second(void) { return N; }'
    expect_sum 6
}

test_a_macro_ends_with_its_file() {
    compile '#define SPEED 1
int first(void) { return SPEED; }' '#ifndef SPEED
#define SPEED 20
#endif
int second(void) { return SPEED; }'
    expect_sum 21
    compile '#define three() 40
int first(void) { return three(); }' 'int (three)(void); int second(void) { return three(); }'
    expect_sum 43
    compile '#define NDEBUG
#include <assert.h>
int first(void) { return 1; }' '#include <assert.h>
int second(void) { int checks = 0; assert(++checks); return checks; }'
    expect_sum 2
}

test_a_feature_macro_comes_before_every_header() {
    compile 'int first(void) { return 1; }' '#define _POSIX_C_SOURCE 200809L
#include <stdlib.h>
int second(void) { return setenv("A", "B", 1); }'
    expect_sum 1
}

test_a_warning_and_an_error_name_their_file_once() {
    compile 'int first(void) { int idle; return 1; }' 'int second(void) { return 2; }'
    expect_equal "$(echo "$err" | grep -c 'first.c:1:.*warning: unused variable')" 1
    compile 'int first(void) { return 1; }' 'int second(void) { return missing; }' 1
    expect_equal "$(echo "$err" | grep -c 'second.c:1:.*error: .*missing')" 1
}

test_the_template_itself_can_be_configured_for_watching() {
    expect_status 0 cmake -S "$source_tree" -B build --preset watch -G Ninja
}

run_tests "$*"

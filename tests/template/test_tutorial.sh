#!/bin/sh
# Follows the tutorial in a new project, and compiles the cheat sheet there.
. "$(dirname "$0")/harness.sh"

compile_with -O0
snapshot_template
project=$scratch/stormy
expect_status 0 sh "$scratch/template/bootstrap.sh" sand --name Stormy --into "$project"

test_the_storm_builds_and_passes_its_test() {
    cd "$project"
    expect_status 0 awk -f "$source_tree/tests/template/apply_tutorial.awk" "$source_tree/docs/tutorial.md"
    {
        printf '#include "core.h"\nvoid cheat(Game *game, World *world) {\n'
        # shellcheck disable=SC2016 # The backticks are Markdown's.
        sed -n '/^```c$/,/^```$/p' docs/cheat-sheet.md | grep -v '^```'
        echo '}'
    } >src/cheat_sheet.c
    expect_status 0 ./jam test
    expect_lacks "$out$err" "warning"
    expect_contains "$out" "game/storm"
    expect_contains "$out" "100% tests passed"
}

test_a_part_that_is_taken_back_builds() {
    cd "$project"
    expect_status 0 sh "$scratch/template/bootstrap.sh" --take com_shake --into .
    cat >"$scratch/steps.md" <<'END'
```c
// In src/world.h, below: #include "com_listener.h"
#include "com_shake.h"
```
```c
// In src/world.h, below: X(Spout, spout, SPOUT)
    X(Shake, shake, SHAKE) \
```
```c
// In src/game.c, below: RUN(sys_paint);
        RUN(sys_shake);
```
END
    expect_status 0 awk -f "$source_tree/tests/template/apply_tutorial.awk" "$scratch/steps.md"
    expect_status 0 ./jam play --headless --ticks 5
}

run_tests "$*"

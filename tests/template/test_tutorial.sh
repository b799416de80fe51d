#!/bin/sh
# Follows the tutorial, and that of 0.1.0, each in a new project. It compiles the cheat sheet there,
# and then makes the usual mistakes.
. "$(dirname "$0")/harness.sh"

compile_with -O0
snapshot_template
project=$scratch/stormy
expect_status 0 sh "$scratch/template/bootstrap.sh" sand --name Stormy --into "$project"

# shellcheck disable=SC2016 # The backticks are Markdown's.
cheats_under() {
    sed -n "/^## $1/,/^## /p" docs/cheat-sheet.md | sed -n '/^```c$/,/^```$/p' | grep -v '^```'
}

test_the_coins_build_and_pass_their_test() {
    expect_status 0 sh "$scratch/template/bootstrap.sh" empty-2d --name Coins --into "$scratch/coins"
    cd "$scratch/coins"
    expect_status 0 awk -f "$source_tree/tests/template/apply_tutorial.awk" "$source_tree/docs/tutorial.md"
    expect_status 0 ./jam test
    expect_lacks "$out$err" "warning"
    expect_contains "$out" "game/coin"
}

test_the_cheat_sheets_toolkit_builds_with_the_parts_that_it_names() {
    cd "$scratch/coins"
    # shellcheck disable=SC2046 # One word a part.
    expect_status 0 ./jam take $(cheats_under 'The toolkit' | sed -n 's|^// ./jam take ||p')
    cat >src/cheat_sheet.c <<END
#include "core.h"
$(printf '#define %s 0\n' IMAGE_HERO IMAGE_PANEL IMAGE_COIN FONT_TITLE SOUND_BOSS MAP_CAVE LAYER_PLANK FX_BLOOM)
typedef struct { char name[32]; bool hints; float speed; int level; } Settings;
void cheat(Game *game, World *world, Frame *frame, Canvas *canvas, Settings *state, Builder thing,
           Entity hero, vec3s at, vec2s point) {
$(cheats_under 'The toolkit')
}
END
    expect_status 0 ./jam play --headless --ticks 5 --screenshot kit.png
    expect_lacks "$out$err" "warning"
}

test_the_storm_of_the_first_release_builds_and_passes_its_test() {
    cd "$project"
    expect_status 0 awk -f "$source_tree/tests/template/apply_tutorial.awk" \
        "$source_tree/tests/release/fixtures/tutorial.md"
    printf '#include "core.h"
void cheat(Game *game, World *world) {
%s
}
' \
        "$(cheats_under 'The core')" >src/cheat_sheet.c
    expect_status 0 ./jam test
    expect_lacks "$out$err" "warning"
    expect_contains "$out" "game/storm"
    expect_contains "$out" "100% tests passed"
}

# expect_mistake FILE SED_SCRIPT MESSAGE: the edit stops the build, with a short report.
expect_mistake() {
    cp -p "$1" "$scratch/original"
    sed -i "$2" "$1"
    expect_status 1 ./jam play --headless --ticks 1
    cp "$scratch/original" "$1"
    expect_contains "$err" "$3"
    errors=$(printf '%s\n' "$err" | grep -c 'error: ')
    [ "$errors" -le 2 ] || fail "$errors errors for one mistake:" "$err"
}

line_of() {
    grep -n "$2" "$1" | cut -d : -f 1
}

test_a_mistake_is_named_even_with_no_tests() {
    cd "$project"
    rm tests/game/test_*.c
    expect_mistake src/systems/sys_wind.c 's/(Game \*game)/(const Game *game, Frame *frame)/
        /input_pressed/,/^    }/d; s/World \*world = /World *world = (World *)/' "conflicting types for"
    expect_mistake src/blueprints/blu_storm.c 's/(Builder storm)/(Builder storm, int size)/' \
        "conflicting types for"

    # shellcheck disable=SC2016 # The $ is sed's.
    expect_mistake src/game.c '$a void slip(Game *game) { entity_destroy(game, 1); }' "incompatible pointer type"
    expect_mistake src/world.h '/X(Wind/d' "add the row X(Wind, wind, WIND)"
    expect_mistake src/world.h '/com_wind.h/d' 'add #include "com_wind.h"'
    expect_mistake src/world.h '/X(Wind/s/ *\\$//' \
        "world.h:$(line_of src/world.h 'X(Wind'): error: end this line with a backslash"
    expect_mistake src/ids.h '/INPUT_STORM/s/\\$/\\ \/\/ Rain./' \
        "ids.h:$(line_of src/ids.h INPUT_STORM): error: end this line with a backslash"
    expect_mistake src/ids.h '/SOUND_THUNDER/s/\\$/\/\/ Boom. \\/' "hides the rest of the list"
    expect_mistake src/ids.h '/BLUEPRINT_STORM/{n;d;}' "remove the backslash"

    expect_mistake src/components/com_wind.h 's/float carried;/float carried, gusts[2];/' "Wind.gusts is missing"
    expect_mistake src/game.h 's/^} State;/    bool seen;\n&/' "State.seen is missing"
    # The second bool takes no more room, so the size of the struct wouldn't tell.
    # shellcheck disable=SC2016 # The dollar is the last line, to sed.
    expect_mistake src/game.c '$a typedef struct { int points; bool won, cheated; } Score;\
typedef struct { Score scores[3]; } Best;\
const SaveFormat best_format = {"best", 1, sizeof(Best), FIELDS(\
    FIELD_STRUCTS(Best, scores, FIELD(Score, points), FIELD(Score, won)))};' "Score.cheated is missing"
}

test_a_file_that_is_left_out_is_named() {
    cd "$project"
    echo 'void sys_hail(void) {}' >src/systems/sys_hail.c
    echo 'int hail;' >src/components/com_hail.c
    printf 'typedef NoMembers Hail;\n#define HAIL_FIELDS\n' >src/components/com_hail.h
    expect_status 0 ./jam play --headless --ticks 1
    rm src/*/*_hail.?
    expect_contains "$err" "sys_hail.c: warning: it isn't built, since game.c has no RUN(sys_hail)"
    expect_contains "$err" "com_hail.c: warning: it isn't built, since world.h doesn't include com_hail.h"
    expect_contains "$err" 'add #include "com_hail.h" and the row X(Hail, hail, HAIL)'
}

test_a_part_that_is_used_but_not_taken_is_named() {
    cd "$project"
    echo 'void blu_quake(Builder quake) { ADD(quake, Shake, 0); }' >>src/game.c
    expect_status 1 ./jam play --headless --ticks 5
    expect_contains "$err" "Shake is on the shelf: run ./jam take com_shake"
    expect_status 0 sh "$scratch/template/bootstrap.sh" --take com_shake --into .
    expect_status 0 ./jam play --headless --ticks 5
}

run_tests "$*"

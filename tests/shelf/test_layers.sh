#!/bin/sh
# Checks that the source's layers depend one way only, and that the manifest tells the truth.
# shellcheck disable=SC2016 # The dollars in quotes are awk's.
. "$(dirname "$0")/../template/harness.sh"

files_in() {
    find "$@" -name '*.[ch]' | sort
}

# Only the game's list of systems calls one.
check_calls() {
    files_in src/blueprints src/components src/core src/systems | xargs awk '
        { sub(/\/\/.*/, "") }
        /(^|[^a-z_])(sys_[a-z_]+|RUN|DRAW)\(/ && !/^#define / &&
        !(match($0, /^void sys_[a-z_]+/) && FILENAME == "src/systems/" substr($0, 6, RLENGTH - 5) ".c") {
            print FILENAME ":" FNR ": only game.c may call a system"
        }'
}

# A snapshot or a reload would lose them. This reads declarations as clang-format lays them out.
check_statics() {
    files_in src | grep -v -e '^src/lib/' -e '^src/dev/kit/' -e /recorder/crash.c | xargs awk '
        { sub(/ *\/\/.*/, "") }
        /^ *static / || (/^[A-Za-z]/ && /[=;]/ && !/^(typedef |enum |extern [A-Za-z]+System |struct [A-Za-z_]+;)/) {
            declared = $0
            sub(/[=;[].*/, "", declared)
            is_function = declared ~ /\(/ && declared !~ /^[^(]*\(\*/
            sub(/.*\*/, "", declared) # A pointer must itself be const.
            if (!is_function && declared !~ /(^| )const /) {
                print FILENAME ":" FNR ": a mutable static; keep it in the State or the Resources"
            }
        }'
}

# Of the tree in the current folder.
faults() {
    awk -f shelf/manifest.awk shelf/manifest.txt >"$scratch/facts"
    files_in src | xargs awk -f "$source_tree/tests/shelf/layers.awk" "$scratch/facts"
    check_calls
    check_statics
}

# expect_fault FILE LINE FAULT: with that line added to the file, in a copy of the tree.
expect_fault() {
    rm -rf src shelf
    cp -R "$source_tree/src" "$source_tree/shelf" .
    printf '%s\n' "$2" >>"$1"
    expect_contains "$(faults)" "$3"
}

test_the_source_has_no_fault() {
    expect_equal "$(cd "$source_tree" && faults 2>&1)" ""
}

test_src_holds_no_game() {
    expect_equal "$(find "$source_tree/src" -name world.h -o -name game.c -o -name 'sce_*')" ""
}

# bootstrap.sh would take it for the shelf's, and leave it out of the project.
test_no_game_has_a_file_in_the_place_of_one_of_the_shelfs() {
    cd "$source_tree"
    for file in $(files_in starters examples); do
        expect_absent "src/${file#*/*/}"
    done
}

test_an_include_that_points_the_wrong_way_is_found() {
    expect_fault src/lib/base/log.c '#include "core.h"' "log.c: it may not include core.h"
    expect_fault src/core/entity.c '#include "com_move.h"' "entity.c: it may not include com_move.h"
    expect_fault src/systems/sys_move.c '#include "tuning.h"' "it may not include tuning.h"
    expect_fault src/components/com_named.c '#include "dev.h"' "it may not include dev.h"
    expect_fault src/systems/sys_orbit.c '#include "blueprints/blu_cameras.h"' "it may not include blueprints/"
    expect_fault src/core/entity.c '#include "tiled/tiled.h"' "every game has it, but not"
    expect_fault src/components/com_collide.c '#include "com_level.h"' "com_collide neither has nor needs"
}

test_a_circle_is_found() {
    expect_fault src/core/entity.h '#include "builder.h"' "a circle: src/core/"
    expect_fault src/lib/base/log.c '#include "data/json.h"' "a circle: lib/"
    expect_fault shelf/manifest.txt "$(printf 'part com_collide\n needs com_level')" "a circle: com_"
}

test_other_faults_are_found() {
    expect_fault src/systems/sys_move.c '#ifdef LEVEL_FIELDS' "it asks whether a part is there"
    expect_fault src/systems/sys_lost.c '' "sys_lost.c: no part in the manifest has it"
    expect_fault src/blueprints/blu_lost.c '' "blu_lost.c: no part in the manifest has it"
    expect_fault src/lib/base/lost.h '' "lost.h: only parts use it"
    expect_fault src/systems/sys_move.c 'static int count;' "a mutable static"
    expect_fault src/systems/sys_move.c '    sys_aim(game);' "only game.c may call a system"
}

test_the_shelfs_page_has_the_manifests_tables() {
    cd "$source_tree"
    awk -f shelf/manifest.awk shelf/manifest.txt | awk -f tests/shelf/table.awk >"$scratch/tables"
    grep . "$scratch/tables" | grep -vxFf docs/shelf.md >"$scratch/missing" || true
    [ ! -s "$scratch/missing" ] || fail "docs/shelf.md lacks these lines:" "$(cat "$scratch/missing")"
    expect_equal "$(sed -n '/^## Parts/,/^## The frame/p' docs/shelf.md | grep -c '^| `')" "$(grep -c '^part ' shelf/manifest.txt)"
}

run_tests "$*"

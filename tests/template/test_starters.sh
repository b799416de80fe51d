#!/bin/sh
# Checks which files each starter's and example's project gets. test_project.sh builds the projects.
. "$(dirname "$0")/harness.sh"

snapshot_template
starters=$(sh "$scratch/template/bootstrap.sh" --list | grep -v 'An example' | cut -d ' ' -f 1)
examples=$(ls "$source_tree/examples")
for starter in $starters $examples; do
    expect_status 0 sh "$scratch/template/bootstrap.sh" "$starter" --name Mine --into "$scratch/$starter"
done

# expect_no_word PROJECT PATTERN: in the name of any file, or in the code.
expect_no_word() {
    expect_equal "$(git -C "$scratch/$1" ls-files | grep -iE "$2")" ""
    expect_equal "$(git -C "$scratch/$1" grep -IilE "$2" -- src assets tests)" ""
}

test_each_has_its_game_in_src_and_its_own_page_and_tests() {
    for starter in $starters $examples; do
        cd "$scratch/$starter"
        expect_contains "$(cat src/game.h)" '#define GAME_ID "mine"'
        expect_contains "$(git ls-files tests/game)" tests/game/test_
        expect_contains "$(cat README.md)" docs/game.md
        expect_equal "$(git grep -nIE 'drygulch|(starter|example)-[a-z0-9]|starters/|Template only')" ""
        expect_links_lead_to_files
    done
}

test_no_file_of_another_game_is_left() {
    for starter in empty-2d empty-3d 3d 2d rpg sand; do
        expect_equal "$(git -C "$scratch/$starter" grep -Iil 'gulch')" ""
        expect_no_word "$starter" 'campfire|bounty|barrel\.vox|gate\.ogg'
    done
    expect_absent "$scratch/sand/src/lib/render" "$scratch/sand/src/lib/voxel" \
        "$scratch/sand/src/lib/sprite" "$scratch/sand/assets/shaders/mesh.glsl" \
        "$scratch/sand/docs/rendering.md" "$scratch/sand/cmake/expat.cmake"
    expect_no_word sand 'voxel|tiled|aseprite|tilemap|com_render'
    expect_no_word 2d 'voxel|com_render|rigid_body'
    expect_no_word 3d 'tiled\.h|aseprite|tilemap'
    expect_no_word rpg 'tiled\.h|com_tilemap|com_rigid_body'
    expect_no_word drygulch 'tiled\.h|aseprite|tilemap|com_rigid_body'
}

test_only_rpg_has_the_parts_and_pages_for_content_in_json() {
    for file in docs/entities.md docs/levels.md docs/animations.md src/lib/level src/lib/billboard \
        src/lib/data/prefab.c src/lib/data/document.c src/lib/space/octree.c \
        src/components/com_class.c src/components/com_find.c src/components/com_save.c \
        src/components/com_inventory.c src/components/com_rulebook.c assets/shaders/level.glsl \
        assets/shaders/billboard.glsl assets/entities assets/levels/village.json; do
        [ -e "$scratch/rpg/$file" ] || fail "rpg lacks $file"
        expect_absent "$scratch/drygulch/$file" "$scratch/3d/$file" "$scratch/2d/$file" \
            "$scratch/sand/$file"
    done
    [ -e "$scratch/rpg/docs/effects.md" ] || fail "rpg lacks docs/effects.md"
}

test_every_part_that_is_kept_is_used() {
    for starter in $starters $examples; do
        cd "$scratch/$starter"
        for file in src/components/com_*.h src/systems/*.c; do
            part=$(basename "$file" | cut -d . -f 1)
            grep -q "[\"(]${part}[.)]" src/world.h src/game.c || fail "$starter doesn't use $file"
        done
    done
}

test_the_aliases_and_a_run_in_place_give_the_same_project() {
    expect_status 0 sh "$scratch/template/bootstrap.sh" NewProject3D --name Mine --into 3d
    expect_equal "$(fingerprint 3d)" "$(fingerprint "$scratch/3d")"
    clone_template 2d
    expect_status 0 sh 2d/bootstrap.sh NewProject2D --name Mine
    expect_equal "$(fingerprint 2d)" "$(fingerprint "$scratch/2d")"
    expect_equal "$(git -C 2d status --porcelain)" ""
}

test_an_untracked_file_where_the_starter_goes_is_refused() {
    clone_template t
    echo mine >t/src/rules.h
    expect_status 1 sh t/bootstrap.sh sand
    expect_contains "$err" src/rules.h
    expect_equal "$(cat t/src/rules.h)" mine
}

test_each_has_its_parts_wired_as_take_would() {
    for starter in $starters; do
        # shellcheck disable=SC2046 # One word a part.
        expect_status 0 "$scratch/$starter/jam" take --dry-run $(grep -v '^#' "$scratch/$starter/src/parts.txt")
        expect_equal "$starter: $(echo "$out" | grep -v already)" "$starter: "
    done
}

test_they_leave_room_to_grow() {
    for starter in $starters; do
        bits=$(sed -n '/^#define COMPONENTS/,/^$/p' "$scratch/$starter/src/world.h" | grep -c '^ *X(')
        case $starter in empty-*) most=8 ;; 2d | sand) most=22 ;; 3d) most=23 ;; *) most=27 ;; esac
        [ "$bits" -le $most ] || fail "$starter uses $bits bits"
    done
    cd "$scratch/empty-2d"
    lines=$(find src -path src/dev -prune -o -name '*.[ch]' -exec cat {} + | wc -l)
    [ "$lines" -le 9000 ] || fail "empty-2d has $lines lines without src/dev"
}

test_an_example_has_at_most_200_lines() {
    for example in "$source_tree"/examples/*; do
        lines=$(find "$example" -name tests -prune -o -name '*.[ch]' -exec cat {} + | wc -l)
        [ "$lines" -le 200 ] || fail "${example##*/} has $lines lines"
    done
}

run_tests "$*"

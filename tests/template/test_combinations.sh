#!/bin/sh
# Takes parts into projects, and builds and runs each with no edit by hand. It tries a sample in the
# empty starters. With ALL=1 it takes every part alone into both, and sets into every starter. SEED
# chooses other sets.
. "$(dirname "$0")/harness.sh"

compile_with -O0
snapshot_template
starters=$(sh "$scratch/template/bootstrap.sh" --list | grep -v 'An example' | cut -d ' ' -f 1)
parts=$(sed -n 's/^part //p' "$source_tree/shelf/manifest.txt")
[ -n "${ALL:-}" ] || starters="empty-2d empty-3d"
for starter in $starters; do
    expect_status 0 sh "$scratch/template/bootstrap.sh" "$starter" --name Mine --into "$scratch/$starter"
done
rm -rf "$scratch/template" # A project must stand alone.

# Goes to a starter's project, as it was when it was made. It keeps its build folder.
enter() {
    cd "$scratch/$1"
    git checkout -q .
    git clean -qfd
}

expect_it_builds_and_runs() {
    echo "${PWD##*/} with $*"
    expect_links_lead_to_files
    expect_status 0 cmake -S . -B build -G Ninja -DGAME_WERROR=ON -DGAME_TESTS=OFF -DCMAKE_BUILD_TYPE=None
    expect_status 0 cmake --build build --target mine_program
    expect_lacks "$out$err" warning:
    expect_status 0 build/bin/mine --headless --autoplay --seed 1 --ticks 120 --size 160x90 \
        --screenshot build/shot.png
    expect_equal "$err" ""
}

# expect_combination STARTER PART...
expect_combination() {
    enter "$1"
    shift
    expect_status 0 ./jam take "$@"
    expect_it_builds_and_runs "$@"
}

# shuffled SEED: the parts, in an order that is the same with any awk.
shuffled() {
    echo "$parts" | awk -v state="$1" '{ state = (state * 1103 + 12347) % 65521; print state, $1 }' |
        sort -n | cut -d ' ' -f 2
}

# sample COUNT: so many of the parts, or with ALL every one.
sample() {
    if [ -n "${ALL:-}" ]; then echo "$parts"; else shuffled "${SEED:-1}" | sed "$1q"; fi
}

# expect_random_set STARTER SEED COUNT: one at a time. Only a lack of bits may turn a part away.
expect_random_set() {
    enter "$1"
    set=$(shuffled "$2" | sed "$3q")
    for part in $set; do
        ./jam take "$part" >/dev/null 2>"$scratch/why" || expect_contains "$(cat "$scratch/why")" "only 31 bits"
    done
    # shellcheck disable=SC2086 # On one line.
    expect_it_builds_and_runs $set
}

test_parts_from_one_kind_of_game_work_in_another() {
    expect_combination empty-3d com_animate com_effects com_save com_billboard com_text
    [ -n "${ALL:-}" ] || return 0
    expect_combination 3d com_text com_sprite
    expect_combination 2d com_render com_rigid_body
    expect_combination rpg com_tween
    expect_combination sand com_render
    expect_combination drygulch com_text
}

test_each_part_works_alone_in_an_empty_game() {
    for starter in empty-2d ${ALL:+empty-3d}; do
        for part in $(sample 1); do
            expect_combination "$starter" "$part"
        done
    done
}

# stdio.h would take the two names.
test_each_part_has_headers_that_stand_alone() {
    enter empty-2d
    expect_status 0 cmake -S . -B build -G Ninja -DGAME_WERROR=ON -DGAME_TESTS=OFF -DCMAKE_BUILD_TYPE=None
    # Without the launcher, whose precompiled header would hide a missing #include.
    compile=$(ninja -C build -t commands | sed -n 's,^.*/launcher"* ,,; \,/src/game.c$,s/ -MD .*//p')
    for part in $(sample 10); do
        enter empty-2d
        expect_status 0 ./jam take "$part"
        echo 'int remove, rename;' >>src/game.c
        expect_status 0 sh -c "$compile -fsyntax-only src/game.c"
    done
}

test_random_sets_work_in_every_starter() {
    seed=${SEED:-1}
    for starter in $starters; do
        for count in 12 ${ALL:+5 99}; do
            seed=$((seed + 1))
            expect_random_set "$starter" $seed "$count"
        done
        [ -n "${ALL:-}" ] || break
    done
}

test_plain_names_are_the_users_to_take() {
    for starter in empty-2d ${ALL:+empty-3d 2d}; do
        enter "$starter"
        for name in level batch bullet enemy; do
            for kind in component system blueprint scene; do
                expect_status 0 ./jam new $kind $name
            done
        done
        expect_status 0 ./jam take com_save com_navigate com_text com_render
        expect_it_builds_and_runs "components, systems, blueprints and scenes of its own"
        expect_status 0 build/bin/mine --headless --scene enemy --ticks 2 --screenshot build/shot.png
        if command -v clang-format >/dev/null; then
            expect_status 0 clang-format --dry-run --Werror src/*.[ch] src/*/*_level.[ch]
        fi
    done
}

run_tests "$*"

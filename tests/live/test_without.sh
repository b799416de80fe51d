#!/bin/sh
# A project whose src/dev has been deleted, and the replays in its tests' folder.
. "$(dirname "$0")/../template/harness.sh"

project=$scratch/project
program=$project/build/debug/bin/mine
compile_with -O0
snapshot_template
expect_status 0 "$scratch/template/bootstrap.sh" sand --name Mine --into "$project"

build() {
    expect_status 0 cmake -S "$project" --preset debug -G Ninja -DGAME_WERROR=ON
    expect_status 0 cmake --build "$project/build/debug" --target mine_program
}

test_the_game_builds_and_runs_without_the_tools() {
    rm -r "$project/src/dev"
    build
    expect_status 0 env SDL_VIDEODRIVER=offscreen "$program" --ticks 5 --size 160x90 --save-dir . --stats
    expect_contains "$out" '"ticks":5,'
    expect_status 2 "$project/jam" watch
    expect_contains "$err" "it needs src/dev"
}

test_a_replay_among_the_tests_fails_once_the_game_plays_differently() {
    build
    expect_status 0 "$program" --headless --autoplay --seed 1 --ticks 200 --record "$project/tests/game/pour.replay"
    build
    expect_status 0 ctest --test-dir "$project/build/debug" -R replay/pour --no-tests=error
    sed -i '/RUN(sys_flow)/d' "$project/src/game.c"
    build
    expect_status 8 ctest --test-dir "$project/build/debug" -R replay/pour --output-on-failure
    expect_contains "$out" "the checkpoint at tick 120 differs"
}

run_tests "$*"

#!/bin/sh
# Builds the windows preset with MinGW in the folder $BUILD, and runs its tests under Wine.
#
# With the argument `short`, $BUILD is the folder where ship.sh has built Dry Gulch for Windows, so
# that SDL, lib and the game are there already. It checks the syntax of every test and benchmark,
# and links and runs only some.
. "$(dirname "$0")/harness.sh"

BUILD=$(mkdir -p "$BUILD" && cd "$BUILD" && pwd) || exit 1
export USER=Игрок # Wine names the user's folders by it, and so the tests' scratch folders.
WINEDLLOVERRIDES="$WINEDLLOVERRIDES;winedbg.exe=" # A crash would wait in the debugger for ever.
jobs=$(nproc)
start_display 1280x720
start_wine
# While a window is open, Wine keeps its desktop, which can take ten seconds to start again.
wine notepad >/dev/null 2>&1 &

# check [FLAG...]: runs the tests that ./jam test would.
check() {
    ctest --test-dir "$BUILD" --parallel "$jobs" --output-on-failure --no-tests=error \
        -LE 'bench|slow|long' "$@"
}

test_everything_builds_and_passes() {
    expect_status 0 cmake -S "$source_tree" -B "$BUILD" -G Ninja --preset wine -DGAME_WERROR=ON
    expect_status 0 ninja -C "$BUILD" -j "$jobs"
    check
    expect_status 0 wine "$BUILD/bin/bench.exe" desert # One program starts another.
    expect_contains "$out" "desert: "
}

short() {
    grep -qs '^SHIP_SDL:' "$BUILD/CMakeCache.txt" || fail "ship.sh hasn't built in $BUILD"
    expect_status 0 cmake -DGAME_TESTS=ON "$BUILD" # ship.sh turns them off again.
    cd "$BUILD"
    # SDL.h includes MinGW's intrin.h, which nothing here uses, and which takes most of the time.
    ninja -t commands | grep -E ' -o (tests|bench)/[^ ]*\.dir/(gulch/)?[a-z0-9_]*\.c\.obj ' |
        sed 's/$/ -fsyntax-only -Werror -D__INTRIN_H_/' >"$scratch/commands"
    expect_contains "$(cat "$scratch/commands")" starters/rpg/tests/test_play.c
    expect_status 0 xargs -a "$scratch/commands" -d '\n' -n 1 -P "$jobs" sh -c
    expect_status 0 ninja -j "$jobs" bench-desert test_lib_file test_lib_folder test_lib_save_file \
        test_game_menus test_game_saves
    check -R '^(lib/(file|folder|save_file)|game/(menus|saves))$' # Those that meet the system's files.
}

run_tests "$*"

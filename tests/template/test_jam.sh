#!/bin/sh
# Checks jam on pretend machines, where apt-get, sudo and CMake only write down how they are called.
# shellcheck disable=SC2016 # The stand-ins expand their own variables.
. "$(dirname "$0")/harness.sh"

# stand_in PROGRAM [SCRIPT]
stand_in() {
    printf '#!/bin/sh\necho "%s $*" >>"$CALLS"\n%s\n' "$1" "${2:-}" >"tools/$1"
    chmod +x "tools/$1"
}

# A Debian machine, with the user root, that has every library but those named in ./absent.
pretend_debian() {
    mkdir -p project/src project/build/release/bin
    cp "$source_tree/jam" project
    echo '#define GAME_ID "pong" // A comment.' >project/src/game.h
    link_tools tools cat cp date dirname env find grep rm sed test xargs
    for tool in apt-get cc clang-format clang-tidy cmake ctest gcc git glad ninja pkg-config \
        python3 shellcheck xdotool; do
        stand_in $tool
    done
    stand_in dpkg-query 'grep -qxF "$4" "$ABSENT" || echo installed'
    stand_in id 'echo 0'
    stand_in pong 'printf "[%s]" "$PWD" "$@"; exit 7'
    mv tools/pong project/build/release/bin
    : >absent
}

# Sets $calls too.
expect_jam() {
    wanted=$1
    shift
    : >calls
    expect_status "$wanted" env PATH="$PWD/tools" CALLS="$PWD/calls" ABSENT="$PWD/absent" \
        CMAKE_BUILD_PARALLEL_LEVEL=3 project/jam "$@"
    calls=$(cat calls)
}

test_play_builds_the_game_alone_and_hands_over_to_it() {
    pretend_debian
    stand_in cmake 'echo Building'
    expect_jam 7 play pong --record "my run"
    expect_equal "$out" "[$PWD][--record][my run]"
    expect_contains "$calls" "cmake --build --preset release --parallel 3 --target pong_program"
    expect_lacks "$calls" apt-get
    expect_jam 7 play --seed 1
    expect_equal "$out" "[$PWD][--seed][1]"
}

test_an_old_program_is_not_run_after_a_failed_build() {
    pretend_debian
    for step in --preset --build; do
        stand_in cmake "[ \$1 != $step ]"
        expect_jam 1 play
        expect_lacks "$calls" "pong "
    done
}

test_each_command_installs_only_what_it_needs() {
    pretend_debian
    printf '%s\n' libsdl2-dev libegl1 libcmocka-dev libclang-rt-dev >absent
    expect_jam 0 bench
    expect_equal "$err" "jam: installing the missing packages: libsdl2-dev"
    expect_jam 7 play
    expect_equal "$err" "jam: installing the missing packages: libsdl2-dev libegl1"
    expect_jam 0 test
    expect_equal "$err" "jam: installing the missing packages: libsdl2-dev libegl1 libcmocka-dev"
    expect_jam 0 test --all
    expect_contains "$(grep 'apt-get install' calls)" "libegl1 libcmocka-dev libclang-rt-dev"
}

test_ship_installs_the_tools_of_one_platform_and_builds_the_game_first() {
    pretend_debian
    stand_in sh
    expect_jam 0 ship web
    expect_equal "$err" "jam: installing the missing packages: emscripten"
    expect_contains "$calls" "--target pong_program
sh ship/ship.sh web build/release/bin/pong"
    expect_jam 0 ship windows pong
    expect_equal "$err" "jam: installing the missing packages: gcc-mingw-w64-x86-64-win32"
}

test_a_user_installs_through_sudo_or_is_told_how() {
    pretend_debian
    rm tools/ninja
    stand_in id 'echo 1000'
    expect_jam 1 play
    expect_contains "$err" "As root, run: apt-get install ninja-build"
    stand_in sudo
    expect_jam 7 play
    expect_contains "$calls" "sudo env DEBIAN_FRONTEND=noninteractive apt-get install"
}

test_a_failed_install_stops_it() {
    pretend_debian
    echo libstb-dev >absent
    stand_in apt-get 'exit 100'
    expect_jam 1 play
    expect_contains "$err" "couldn't install"
    expect_lacks "$calls" cmake
}

test_elsewhere_it_says_what_is_needed_and_tries() {
    pretend_debian
    rm tools/apt-get tools/dpkg-query
    expect_jam 7 play
    expect_contains "$err" "equivalents of: libc6-dev libsdl2-dev"
}

test_only_a_moved_project_is_configured_afresh() {
    pretend_debian
    echo "CMAKE_HOME_DIRECTORY:INTERNAL=$PWD/project" >project/build/release/CMakeCache.txt
    expect_jam 7 play
    [ -f project/build/release/CMakeCache.txt ] || fail "A sound cache was removed"
    echo "CMAKE_HOME_DIRECTORY:INTERNAL=$PWD/old" >project/build/release/CMakeCache.txt
    expect_jam 7 play
    expect_absent project/build/release/CMakeCache.txt
}

test_a_project_in_a_folder_that_cmake_cannot_name_is_built_through_a_link() {
    mkdir 'a "b"' && cd 'a "b"'
    pretend_debian
    link_tools tools cksum ln mkdir readlink tr
    stand_in cmake 'echo "in $PWD" >>"$CALLS"'
    expect_jam 7 play
    expect_equal "$out" "[$PWD]"
    link=$(sed -n 's/^in //p' calls | uniq)
    expect_equal "${link%/*}" "$XDG_CACHE_HOME/havefun/links"
    expect_equal "$(readlink "$link")" "$PWD/project"
}

test_watch_starts_the_game_again_for_as_long_as_it_asks() {
    pretend_debian
    mkdir -p project/src/dev project/build/watch/bin
    # shellcheck disable=SC2016 # It is a script.
    printf '#!/bin/sh\necho "$1"; [ -e once ] && exit 3; : >once; exit 75\n' >project/build/watch/bin/pong
    chmod +x project/build/watch/bin/pong
    expect_jam 3 watch --stats
    expect_equal "$out" "--stats
--stats"
    expect_contains "$calls" "--preset watch"
}

test_any_failed_check_fails_the_run_and_the_rest_still_run() {
    pretend_debian
    touch project/src/game.c
    for row in "clang-format format_check" "shellcheck shell_check" "clang-tidy tidy_check" \
        "ctest quick_tests, sanitized_tests, slow_tests" \
        "cmake quick_tests, sanitized_tests"; do
        stand_in "${row%% *}" 'exit 1'
        expect_jam 1 test --all
        expect_contains "$err" "jam: failed: ${row#* }"
        expect_contains "$calls" "-L bench|slow"
        stand_in "${row%% *}"
    done
    stand_in ctest 'exit 8'
    expect_jam 8 test
    expect_jam 8 test --long
    expect_contains "$calls" "-L long"
}

test_bad_usage_runs_nothing() {
    pretend_debian
    expect_jam 2
    expect_jam 2 test --some
    expect_contains "$err" "test --some: no such command"
    expect_jam 2 play tetris
    expect_contains "$err" "tetris: no such game"
    expect_contains "$err" "GAME is pong"
    expect_jam 2 ship
    expect_jam 2 ship amiga
    expect_contains "$err" "expected linux, windows or web"
    expect_jam 2 ship web tetris
    expect_contains "$err" "tetris: no such game"
    expect_equal "$calls" ""
}

run_tests "$*"

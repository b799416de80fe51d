#!/bin/sh
# Plays what record_bots.sh has left in REPLAYS on the platform that ON names. A replay of the same
# source fails at the first tick that differs.
. "$(dirname "$0")/harness.sh"

# build_elsewhere CMAKE_FLAG...: every game, into BUILD.
build_elsewhere() {
    expect_status 0 cmake -S "$source_tree" -B "$BUILD" -G Ninja -DGAME_TESTS=OFF "$@"
    # shellcheck disable=SC2046 # One word a target.
    expect_status 0 cmake --build "$BUILD" --target $(sed 's/\..*/_program/' "$REPLAYS/hashes" | uniq)
}

# Plays $replay with $program, and leaves what it printed in $out and $err.
play() {
    set -- --headless --stats --replay
    name=${program#starter-} && name=${name#example-}
    case $ON in
    wine)
        unzip -qn "$ZIPS/$name-windows.zip"
        expect_status 0 wine "$program/$program.exe" "$@" "$REPLAYS/$replay"
        ;;
    arm) expect_status 0 qemu-aarch64 -L /usr/aarch64-linux-gnu "$BUILD/bin/$program" "$@" "$REPLAYS/$replay" ;;
    clang | unoptimised) expect_status 0 "$BUILD/bin/$program" "$@" "$REPLAYS/$replay" ;;
    *) # One browser has played them all.
        out=$(grep -A 1 -xF "$replay" printed) err=$(cat errors)
        ;;
    esac
}

play_in_browser() {
    mkdir site
    set --
    while read -r replay _; do
        name=${replay%%.*} && name=${name#starter-} && name=${name#example-}
        unzip -qn "$ZIPS/$name-web.zip" -d "site/$name"
        cp "$REPLAYS/$replay" "site/$name"
        set -- "$@" "site/$name/$replay"
    done <"$REPLAYS/hashes"
    BROWSER=$ON node "$source_tree/tests/ship/play_replays.mjs" "$@" >printed 2>errors || fail "$(cat errors)"
}

case $ON in
wine) start_wine ;;
firefox) start_display 1280x720 ;;
esac

test_every_replay_ends_on_the_same_hash() {
    case $ON in
    chromium | firefox) play_in_browser ;;
    clang) build_elsewhere -DCMAKE_C_COMPILER=clang -DCMAKE_C_FLAGS=-march=native ;;
    unoptimised) build_elsewhere -DCMAKE_C_COMPILER=gcc -DCMAKE_BUILD_TYPE=Debug -DCMAKE_C_FLAGS_DEBUG=-O0 ;;
    arm)
        build_elsewhere -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64 \
            -DCMAKE_C_COMPILER=aarch64-linux-gnu-gcc \
            -DCMAKE_FIND_ROOT_PATH=/usr/aarch64-linux-gnu -DCMAKE_FIND_ROOT_PATH_MODE_INCLUDE=ONLY \
            -DCMAKE_FIND_ROOT_PATH_MODE_LIBRARY=ONLY -DSDL_LIBSAMPLERATE=OFF -DSDL_X11=OFF
        ;;
    esac
    while read -r replay hash <&3; do
        program=${replay%%.*}
        play
        expect_equal "$err" ""
        expect_equal "$replay $(json_value hash)" "$replay $hash"
        echo "$replay: $hash"
    done 3<"$REPLAYS/hashes"
}

run_tests "$*"

#!/bin/sh
# Bootstraps the smallest starter under an awkward name, and ships it with its own jam.
. "$(dirname "$0")/harness.sh"

title='<b>Zoë</b> & "Sand" @ID@ \1'
id=b-zoe-b-sand-id-1
project="$scratch/Tom's \"игра\" #61"

export FEWEST_COLOURS=3 # The background, and a letter with its outline.
compile_with -O0
snapshot_template
expect_status 0 "$scratch/template/bootstrap.sh" empty-2d --name "$title" --into "$project"
rm -rf "$scratch/template"
echo '#ifdef __EMSCRIPTEN__
#error "src/dev is being shipped"
#endif
typedef int Tool;' >"$project/src/dev/tool.c"
echo notes >"$project/assets/заметки #1 Zoë's.txt"
# B crashes it. Unlike a null pointer, this address is out of bounds in a browser too.
steer=$project/src/systems/sys_steer.c
sed -i "s/^    EACH/    if (game->input.typed == 'b') *(volatile int *)-16 = 1;\\n&/" "$steer"
commit_all "$project"
start_display 1280x720
[ "$*" = test_web ] || start_wine

FLAGS="--headless --autoplay --seed 4 --ticks 240 --size 640x360 --screenshot shot.png"
# shellcheck disable=SC2086 # One word a flag.
(cd "$scratch" && expect_status 0 "$project/jam" play $FLAGS) || exit

# Unpacks the zip here.
ship() {
    expect_status 0 "$project/jam" ship "$1"
    expect_lacks "$err" "building SDL" # The template's is in the cache.
    unzip -q "$project/dist/$id-$1.zip"
    expect_equal "$(git -C "$project" status --porcelain)" ""
}

# expect_crash_opens REPLAY: the development build crashes at the same line.
expect_crash_opens() {
    commit=$(git -C "$project" rev-parse --short=12 HEAD)
    expect_contains "$(head -n 1 "$1")" "\"commit\":\"$commit\""
    expect_equal "$(grep -cF -e "${scratch##*/}" "$1" || true)" 0
    expect_status 139 "$project/jam" play --headless --replay "$1"
    expect_lacks "$err" differ
    expect_lacks "$err" "the runs part"
    expect_contains "$err" "sys_steer crashed in tick $(tail -n 1 "$1" | sed 's/[^0-9]*\([0-9]*\).*/\1/'):"
    expect_contains "$err" "src/systems/sys_steer.c:$(grep -n volatile "$steer" | cut -d : -f 1), in sys_steer"
}

type_in_its_windows() {
    for window in $(xwininfo -root -tree | awk '/Sand/ { print $1 }'); do
        xdotool windowfocus "$window" key "$@" 2>/dev/null || true # A hidden one refuses the focus.
    done
    sleep 0.3
}

# crash_in_a_window COMMAND...: types B until it crashes, and closes its message.
crash_in_a_window() {
    "$@" --size 700x500 --save-dir saves 2>errors &
    game=$!
    until grep -q "The game has crashed" errors; do
        kill -0 $game || fail "It ended without a message:" "$(cat errors)"
        type_in_its_windows d b
    done
    while kill -0 $game 2>/dev/null; do
        type_in_its_windows Return
    done
    expect_contains "$(cat errors)" "$(cd saves && echo *.replay) is saved in"
    expect_crash_opens "$PWD"/saves/*.replay
}

# shellcheck disable=SC2086
test_linux() {
    ship linux
    expect_contains "$err" "players need glibc 2."
    expect_fit_to_ship $id
    expect_equal "$(find $id/assets -type f | sort)" "$id/assets/shaders/canvas.glsl
$id/assets/заметки #1 Zoë's.txt"
    expect_status 0 $id/$id $FLAGS
    expect_alike shot.png "$scratch/shot.png" 0
    crash_in_a_window $id/$id
}

# shellcheck disable=SC2086
test_windows() {
    ship windows
    # Windows reads a name as UTF-8 only if the zip says so, and Python does the same.
    expect_contains "$(python3 -m zipfile -l "$project/dist/$id-windows.zip")" заметки
    expect_fit_to_ship $id
    expect_status 0 wine $id/$id.exe $FLAGS
    expect_alike shot.png "$scratch/shot.png" 2
    crash_in_a_window wine $id/$id.exe
}

test_web() {
    ship web
    expect_fit_to_ship .
    in_browser . "$FLAGS"
    expect_equal "$out" "$title
$title"
    expect_alike shot.png "$scratch/shot.png" 30

    expect_status 0 node "$source_tree/tests/ship/player.mjs" crash .
    replay=$PWD/$out
    expect_crash_opens "$replay"
    sed -i '/volatile/d; s/speed \* TICK/speed * 2 * TICK/' "$steer"
    expect_status 0 "$project/jam" play --headless --replay "$replay"
    git -C "$project" checkout -q src
    expect_contains "$err" "differ from what was shipped, so it may play otherwise. The commit that was shipped is $commit
"
    expect_contains "$err" "the runs part between ticks 0 and 60, in world.transform;"
}

test_names_that_windows_cannot_unpack_are_named() {
    for row in 'what?.png|what?.png' 'Shaders|one name'; do
        : >"$project/assets/${row%|*}"
        expect_status 1 "$project/jam" ship windows
        expect_contains "$err" "${row#*|}"
        rm "$project/assets/${row%|*}"
    done
}

test_a_bad_icon_is_named() {
    echo picture >"$project/ship/icon.png"
    expect_status 1 "$project/jam" ship windows
    expect_contains "$err" "ship/icon.png: expected a PNG of 256 by 256"
}

test_a_missing_asset_is_named_and_the_last_zips_are_kept() {
    before=$(fingerprint "$project/dist")
    rm "$project/assets/shaders/canvas.glsl"
    expect_status 1 "$project/jam" ship linux
    expect_contains "$err" assets/shaders/canvas.glsl
    expect_equal "$(fingerprint "$project/dist")" "$before"
}

run_tests "$*"

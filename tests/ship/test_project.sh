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

# shellcheck disable=SC2086
test_linux() {
    ship linux
    expect_contains "$err" "players need glibc 2."
    expect_fit_to_ship $id
    expect_equal "$(find $id/assets -type f | sort)" "$id/assets/shaders/canvas.glsl
$id/assets/заметки #1 Zoë's.txt"
    expect_status 0 $id/$id $FLAGS
    expect_alike shot.png "$scratch/shot.png" 0
}

# shellcheck disable=SC2086
test_windows() {
    ship windows
    # Windows reads a name as UTF-8 only if the zip says so, and Python does the same.
    expect_contains "$(python3 -m zipfile -l "$project/dist/$id-windows.zip")" заметки
    expect_fit_to_ship $id
    expect_status 0 wine $id/$id.exe $FLAGS
    expect_alike shot.png "$scratch/shot.png" 2
}

test_web() {
    ship web
    expect_fit_to_ship .
    in_browser . "$FLAGS"
    expect_equal "$out" "$title
$title"
    expect_alike shot.png "$scratch/shot.png" 30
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

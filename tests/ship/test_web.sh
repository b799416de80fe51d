#!/bin/sh
# Plays the games' web zips in the browser that BROWSER names, inside an iframe.
. "$(dirname "$0")/harness.sh"

unzip -q "$ZIPS/drygulch-linux.zip" -d "$scratch"
mkdir "$scratch/sites"
for game in drygulch 2d 3d rpg sand; do
    unzip -q "$ZIPS/$game-web.zip" -d "$scratch/sites/$game"
done
site=$scratch/sites/drygulch
[ "$BROWSER" != firefox ] || start_display 1280x720

on_linux() {
    expect_status 0 "$scratch/drygulch/drygulch" --headless --size 640x360 "$@"
}

test_it_is_small_and_has_its_notices_and_nothing_of_this_machine() {
    expect_fit_to_ship "$site" Emscripten
    expect_fit_to_ship "$scratch/sites/2d" Expat dr_mp3
    [ "$(wc -c <"$ZIPS/drygulch-web.zip")" -le 1000000 ] || fail "The zip is over 1 MB"
}

test_the_pages() {
    cd "$scratch/sites"
    node "$source_tree/tests/ship/page_tests.mjs"
    # Loosely, as the townsfolk walk about.
    on_linux --scene town --seed 77 --ticks 28 --quality low --screenshot linux.png
    expect_alike town.png linux.png 150
}

test_a_replay_from_linux_gives_the_same_picture_with_the_pinned_libraries() {
    on_linux --autoplay --seed 4 --ticks 240 --record "$site/run.replay" --screenshot linux.png
    in_browser "$site" "--headless --size 640x360 --replay run.replay --screenshot web.png" --version
    expect_pinned_versions
    expect_alike web.png linux.png 30
}

# expect_reproduced GAME PROGRAM: player.mjs plays it, and the program here agrees with the download.
expect_reproduced() {
    mkdir "$1" && cd "$1"
    expect_status 0 node "$source_tree/tests/ship/player.mjs" "$1" "$scratch/sites/$1"
    replay=$out
    expect_lacks "$(cat "$replay")" /libsdl
    expect_status 0 "$PROGRAMS/$2" --headless --replay "$replay" --stats
    expect_equal "$err" ""
    expect_equal "$(tail -n 1 "$replay")" "{\"tick\":$(json_value ticks | head -n 1),\"hash\":\"$(json_value hash)\"}"
    cd ..
}

test_a_players_keys_give_a_download_that_ends_on_the_same_hash_here() {
    expect_reproduced 2d starter-2d
    expect_contains "$out" '"scenes":["title","meadow"]'
    expect_contains "$(cat 2d/*.replay)" '"pressed":["jump"'
    expect_reproduced rpg starter-rpg
    expect_contains "$(head -n 1 rpg/*.replay)" '"snapshot":' # Since a saved world was loaded.
}

# They have shaders that only a browser can check.
test_the_starters_give_the_same_pictures_as_on_linux() {
    flags="--headless --autoplay --seed 4 --ticks 100 --size 640x360 --screenshot"
    for starter in 3d 2d rpg; do
        # shellcheck disable=SC2086 # One word a flag.
        expect_status 0 "$PROGRAMS/starter-$starter" $flags linux.png
        in_browser "$scratch/sites/$starter" "$flags $starter.png"
        expect_alike $starter.png linux.png 30
    done
}

run_tests "$*"

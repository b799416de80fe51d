#!/bin/sh
# Runs Dry Gulch's Linux zip from a read-only folder.
. "$(dirname "$0")/harness.sh"

unzip -q "$ZIPS/drygulch-linux.zip" -d "$scratch/my games"
folder="$scratch/my games/drygulch"
before=$(fingerprint "$folder")
start_display 1280x720

# From /. Permissions don't stop root, so the folder is also compared afterwards.
run_game() {
    chmod -R a-w "$folder"
    status=0
    (cd / && exec "$folder/drygulch" "$@") || status=$?
    chmod -R u+w "$folder"
    expect_equal "$(fingerprint "$folder")" "$before"
    return $status
}

test_it_needs_only_the_c_library() {
    needed=$(readelf -d "$folder/drygulch" | sed -n 's/.*(NEEDED).*\[\(.*\)\.so.*/\1/p')
    expect_equal "$(echo "$needed" | grep -v ^ld-linux | sort | xargs)" "libc libm"
    for optional in libX11.so libwayland-client.so libasound.so libpulse; do
        grep -qF $optional "$folder/drygulch" || fail "It can't load $optional"
    done
}

test_it_has_the_pinned_libraries() {
    expect_status 0 run_game --version
    expect_pinned_versions
}

# Expat and stb report no version, so this reads the headers that the compiler was given.
test_it_was_compiled_from_the_pinned_sources_alone() {
    read=$(ninja -C "${ZIPS%/dist}/build/ship-linux" -t deps | sed 's/^ *//' | sort -u)
    for row in "stb stb_image.h" "expat expat.h" "cjson cJSON.h"; do
        header=$(printf '%s\n' "$read" | grep "/${row#* }\$")
        expect_equal "$(printf '%s\n' "$header" | wc -l)" 1
        expect_contains "$header" "/sources/${row% *}-$(pinned_version "${row% *}")-"
    done
    header=$(printf '%s\n' "$read" | grep '/expat.h$')
    expect_equal "$(sed -n 's/^# *define XML_M[A-Z]*_VERSION //p' "$header" | paste -sd .)" "$(pinned_version expat)"
}

test_the_games_run_on_glibc_2_35() {
    for game in ${GAMES:-drygulch 2d}; do
        unzip -q "$ZIPS/$game-linux.zip" -d "$game"
        for program in "$game"/*/*; do
            [ ! -f "$program" ] || [ ! -x "$program" ] || break
        done
        newest=$(objdump -T "$program" | grep -oE 'GLIBC_2\.[0-9]+' | cut -d . -f 2 | sort -n | tail -n 1)
        [ "$newest" -le 35 ] || fail "$game needs glibc 2.$newest"
        expect_status 0 "$program" --headless --autoplay --ticks 60
        expect_equal "$err" ""
    done
}

test_it_has_its_notices_and_nothing_of_this_machine() {
    expect_fit_to_ship "$folder" glad
    expect_lacks "$(cat "$folder/NOTICES.txt")" "= Expat"
    expect_lacks "$(cat "$folder/NOTICES.txt")" "= dr_mp3"
    expect_equal "$(cd "$folder" && echo *)" "NOTICES.txt assets drygulch"
}

test_it_plays_as_the_ordinary_build_does() {
    flags="--headless --autoplay --seed 4 --ticks 3000 --size 320x180 --stats"
    # shellcheck disable=SC2086 # One word a flag.
    expect_status 0 "$PROGRAMS/drygulch" $flags --screenshot ordinary.png --record run.replay
    wanted=$(json_value hash)
    expect_status 0 run_game --headless --replay "$PWD/run.replay" --size 320x180 --stats \
        --screenshot "$PWD/shipped.png"
    expect_equal "$err" ""
    expect_equal "$(json_value hash)" "$wanted"
    expect_alike shipped.png ordinary.png 0
}

test_it_opens_a_window_and_saves_in_the_users_folder() {
    export XDG_DATA_HOME="$PWD/data"
    expect_status 0 run_game --scene town --ticks 5 --size 320x180 --stats
    expect_equal "$err" ""
    expect_contains "$out" '"draw_calls"'
    expect_contains "$(cat data/drygulch/profile.json)" can_continue
}

test_it_does_not_fall_back_on_the_source_tree() {
    cp "$folder/drygulch" .
    expect_status 1 ./drygulch --headless --screenshot shot.png
    expect_contains "$err" "Tried $PWD/assets/shaders/canvas.glsl
"
}

run_tests "$*"

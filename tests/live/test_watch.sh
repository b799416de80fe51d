#!/bin/sh
# Changes a bootstrapped game's code, assets and level while it runs, with real keys and clicks.
. "$(dirname "$0")/harness.sh"

FAULT=ff8878 # The colour of an error in the window.
program=$project/build/watch/bin/mine
system=$project/src/systems/sys_probe.c

set_version() {
    sed -i "s/^#define VERSION .*/#define VERSION $1/" "$system"
}

append() {
    echo "$2" >>"$1"
}

# Leaves in $standing what must outlast a reload.
play_a_little() {
    walk d
    xdotool key g
    probe
    expect_equal "$(reported gold)" 112
    standing=$(how_it_stands)
}

how_it_stands() {
    echo "$(reported at) $(reported gold) $(reported hp) $(reported rank)"
}

expect_same_standing() {
    probe
    expect_equal "$(how_it_stands)" "$standing"
}

test_an_edited_system_takes_effect_and_the_player_keeps_place_and_gold() {
    start_game
    play_a_little
    after "dev: reloaded the code" set_version 2
    expect_same_standing
    expect_equal "$(reported version)" 2
    xdotool key g
    probe
    expect_equal "$(reported gold)" 312
    quit_game
}

test_a_file_that_is_saved_again_while_it_compiles_is_compiled_again() {
    start_game
    mkfifo gate
    sed -i -e 's/^#define VERSION .*/#define VERSION 2/' -e "\$a #include \"$PWD/gate\"" "$system"
    exec 3>gate # This waits for the compiler, which has then read the file, and waits in turn.
    sed -i '$d; s/^#define VERSION .*/#define VERSION 3/' "$system"
    exec 3>&-
    wait_for 1 "dev: reloaded the code" # Not of the first build, whose files may not fit together.
    probe
    expect_equal "$(reported version)" 3
    quit_game
}

test_during_a_build_the_software_renderer_draws_only_for_the_player() {
    start_game
    mkfifo gate
    sed -i "\$a #include \"$PWD/gate\"" "$system"
    exec 3>gate
    probe && probe
    before=$(reported ticks)
    sleep 2 # 120 ticks of play. Each event of the key lets one frame run, with at most 12.
    probe
    passed_ticks=$(($(reported ticks) - before))
    sed -i '$d' "$system"
    exec 3>&-
    quit_game
    [ $passed_ticks -lt 60 ] || fail "It ran $passed_ticks ticks"
}

test_a_typo_that_is_undone_costs_no_reload() {
    start_game 640x360
    after "the build failed" append "$system" "int broken("
    expect_colour $FAULT yes
    git -C "$project" checkout -q src
    expect_colour $FAULT no
    probe
    expect_lacks "$(cat "$log")" "dev: reloaded"
    quit_game
}

test_a_syntax_error_and_a_truncated_image_are_survived_and_mended() {
    start_game 640x360
    play_a_little
    expect_colour $FAULT no
    after "the build failed" append "$system" "int broken("
    expect_colour $FAULT yes
    expect_same_standing
    after "dev: reloaded the code" append "$system" "void) { return 1; }"
    expect_colour $FAULT no

    image=$project/assets/images/hero.png
    after "images/hero.png: the image is damaged or cut short" truncate -s 200 "$image"
    expect_colour $FAULT yes
    expect_colour ff00ff no # The placeholder's.
    after "dev: reloaded images/hero.png" convert "$scratch/template/starters/rpg/assets/images/hero.png" \
        -fill red -colorize 60 "$image"
    expect_colour $FAULT no
    expect_same_standing
    quit_game
}

# But for those of Mesa's shader cache, which starts more of them when the disk is slow.
count_threads() {
    cat "/proc/$(reported pid)"/task/*/comm | grep -cvF 'disk$'
}

test_many_reloads_leak_no_gl_objects_threads_or_modules() {
    start_game
    rounds=${ROUNDS:-3} # Of two reloads each.
    for round in $(seq 0 "$rounds"); do
        after "dev: reloaded the code" set_version $((round + 2))
        after "dev: reloaded shaders/level.glsl" append "$project/assets/shaders/level.glsl" "// $round"
        if [ $((round % rounds)) = 0 ]; then
            probe && probe # A picture is drawn between the two.
            modules=$(grep -o 'libmine_module[^ ]*' "/proc/$(reported pid)/maps" | sort -u | wc -l)
            echo "$(reported gl) GL objects, $(count_threads) threads, $modules modules" | tee "count-$round"
        fi
    done
    expect_equal "$(reported version)" $((rounds + 2))
    [ "$(reported gl)" -gt 10 ] || fail "The GL objects weren't counted"
    expect_equal "$(cat "count-$rounds")" "$(cat count-0)"
    quit_game
}

# Pauses, and saves a replay. Its tick is left in $tick, and its path in $replay.
save_replay() {
    after "dev: saved replays/" xdotool key F9
    replay=$project/$(sed -n 's/^dev: saved //p' "$log" | tail -n 1)
    tick=${replay##*-} && tick=${tick%.replay}
}

test_a_rewound_run_is_cut_back_and_its_replay_gives_the_same_hash() {
    start_game 640x360
    walk d
    xdotool key g
    walk s
    xdotool key F5
    save_replay
    latest=$tick
    xdotool mousemove 346 351 click 1 # Near the start of the bar.
    while save_replay && [ "$tick" = "$latest" ]; do :; done
    [ "$tick" -lt "$latest" ] || fail "It went from tick $latest to $tick"
    xdotool mousemove 320 100 key F5
    walk a
    expect_equal "$(reported gold)" 12
    xdotool key F5
    save_replay
    quit_game
    "$program" --headless --replay "$replay" --stats >played
    expect_equal "$(last_hash played)" "$(last_hash "$log")"
}

test_rewinding_and_playing_the_same_input_gives_the_same_hash() {
    start_game && quit_game # So that the program is built from the committed code.
    "$program" --headless --autoplay --seed 1 --ticks 600 --record bot.replay --stats >straight
    : >"$log"
    "$program" --replay bot.replay --size 160x90 --quality low --stats >>"$log" 2>&1 &
    jam=$!
    wait_for 1 probe:
    while save_replay && [ "$tick" -lt 100 ]; do :; done
    xdotool key F5
    save_replay
    latest=$tick
    xdotool keydown F8
    while save_replay && [ "$tick" -gt $((latest - 60)) ]; do :; done
    xdotool keyup F8 key F5
    wait "$jam" || fail "$(cat "$log")"
    expect_equal "$(last_hash "$log")" "$(last_hash straight)"
}

# The number of the probe's line that has this text.
line_with() {
    grep -nF -e "$1" "$system" | cut -d : -f 1
}

# expect_pause_at TEXT: the last report has that line, and the game is at the tick before.
expect_pause_at() {
    wait_for 1 "  src/systems/sys_probe.c:$(line_with "$1"), in "
    crashed=$(sed -n 's/^dev: sys_probe .* in tick \([0-9]*\).*/\1/p' "$log" | tail -n 1)
    save_replay
    expect_equal "$tick" $((crashed - 1))
}

test_a_write_through_a_null_pointer_pauses_at_its_line_and_once_mended_the_game_plays_on() {
    start_game 640x360
    play_a_little
    after "dev: reloaded the code" set_version 2
    probe
    after "dev: sys_probe crashed in tick" xdotool key n
    expect_pause_at "*nowhere = 1"
    expect_colour $FAULT yes
    cp "$project"/replays/crash-* .
    expect_contains "$(head -n 1 crash-*)" '"snapshot":'
    expect_status 139 "$program" --headless --replay crash-*
    expect_contains "$err" "at=$(reported at) "
    expect_contains "$err" "sys_probe.c:$(line_with "*nowhere = 1"), in "

    after "F5 plays on" sed -i 's/\*nowhere = 1/(void)nowhere/' "$system"
    expect_colour $FAULT no
    xdotool key F5 n
    standing=$(echo "$standing" | sed 's/ 112 / 113 /') # The gold of the tick that crashed is gone.
    expect_same_standing
    expect_equal "$(grep -c "crashed in" "$log")" 1
    quit_game
}

test_an_endless_loop_and_other_crashes_are_survived_too() {
    start_game
    play_a_little
    for row in "l|was stuck|while (is_endless)" "b|abort() was called|abort();" "r|endless recursion|recurse(depth + 1)" \
        "c|a bad pointer|no_function();" "z|divided by zero|/ zero" "y|a bad pointer|strlen("; do
        key=${row%%|*} row=${row#*|}
        after "${row%|*}" xdotool key "$key"
        expect_pause_at "${row#*|}"
        xdotool key F5
        expect_same_standing
    done
    quit_game
}

test_a_crash_in_a_scene_or_in_drawing_is_survived() {
    start_game
    play_a_little
    game_c=$project/src/game.c
    sed -i '1i #include <stdlib.h>' "$game_c"
    after "  src/game.c:" sed -i '/^void game_draw/,/^}/s/^}/    abort();\n}/' "$game_c"
    after "F5 plays on" git -C "$project" checkout -q src
    xdotool key F5
    expect_same_standing
    quit_game

    scenes=$(grep -l '^void sce_' -r "$project/src" | xargs -d '\n' grep -l '^void sce_play')
    sed -i -e '1i #include <stdlib.h>' -e '/^void sce_play/{n;s/{/{ abort();/}' "$scenes"
    launch_game
    wait_for 1 ", in sce_play"
    after "F5 plays on" git -C "$project" checkout -q src
    after probe: xdotool mousemove 320 140 key F4
    quit_game
}

test_the_bar_goes_to_any_tick_of_a_players_replay_and_f10_saves_a_gif() {
    start_game && quit_game # So that the program is built from the committed code.
    "$program" --headless --autoplay --seed 1 --ticks 4500 --record bot.replay 2>/dev/null
    sed -i '1s/"commit":""/"commit":"0123456789ab"/' bot.replay
    : >"$log"
    "$program" --replay bot.replay --size 640x360 --quality low >>"$log" 2>&1 &
    jam=$!
    wait_for 1 probe:
    xdotool mousemove 320 140 key F5
    save_replay
    xdotool mousemove 500 351 mousedown 1 mousemove 630 351
    while save_replay && [ "$tick" != 4500 ]; do :; done
    xdotool mouseup 1 key F5
    save_replay
    expect_equal "$(tail -n 1 "$replay")" "$(tail -n 1 bot.replay)"

    xdotool mousemove 400 351 mousedown 1 mousemove 10 351 # Further back than the history goes.
    while save_replay && [ "$tick" != 1 ]; do :; done
    xdotool mouseup 1
    save_replay && save_replay # A picture is drawn between the two, in which the bar is let go.
    xdotool key F6 F6 F6
    while save_replay && [ "$tick" != 4 ]; do :; done
    after "saved replays/clip-" xdotool key F10
    expect_equal "$(identify -format '%wx%h ' "$project"/replays/clip-*-4.gif)" "640x360 640x360 "
    quit_game
    expect_lacks "$(cat "$log")" differ
}

level=$project/assets/levels/village.json

click() {
    xdotool mousemove "$1" "$2" click 1
}

# Everything before this key has been dealt with once it has an answer.
settle() {
    after "levels/village.json" xdotool key ctrl+s
}

# type_into X Y TEXT
type_into() {
    click "$1" "$2"
    expect_colour 3868b0 yes # The selected text.
    xdotool type "$3"
    xdotool key Return
    expect_colour 3868b0 no
}

count_in_level() {
    "$program" --check "$level" 2>/dev/null | sed "s/.*\"$1\": *\([0-9]*\).*/\1/"
}

test_a_level_edited_with_the_mouse_saves_and_loads_back_equal() {
    git -C "$project" checkout -q .
    sed -i '1s|.*|{ // Mine.\n"weather": {"rain": [1, 2]},|' "$level"
    commit_all "$project"
    start_game 640x360
    cells=$(count_in_level cells) objects=$(count_in_level objects) before=$(reported level)
    xdotool key F2
    click 110 90 # The fourth tile.
    click 400 250 && click 440 250 && click 480 250 && xdotool key ctrl+z
    click 95 41 && click 400 245     # Remove.
    click 30 55 && click 320 210     # Paint.
    click 95 55 && click 130 87      # Place, and the second class.
    click 500 300
    click 160 55                     # Move.
    xdotool mousemove 500 300 mousedown 1 mousemove 450 320 mouseup 1
    type_into 100 115 "health.hp = 3"
    settle
    xdotool key F2
    probe
    edited=$(reported level)
    quit_game

    expect_equal "$(count_in_level cells) $(count_in_level objects)" "$((cells + 1)) $((objects + 1))"
    expect_contains "$(cat "$level")" '"weather": {"rain": [1, 2]}'
    expect_contains "$(cat "$level")" '{"key": "health.hp", "type": "int", "value": 3}'
    expect_contains "$(cat "$level")" '{"x": 18, "y": 2, "z": 26, "size": 2, "floor": true, "faces": [22, 22, 22, 22, 24, 0]}'
    expect_contains "$(grep -B 1 '"value": "bat"' "$level")" '"location": [25, 4, 32.5]'
    expect_contains "$(cat "$project/assets/levels/.village.json.kept-1")" "// Mine."
    "$program" --headless --ticks 2 2>"$log"
    expect_equal "$(reported level)" "$edited"
    [ "$edited" != "$before" ] || fail "The level's hash didn't change"
}

test_the_inspector_picks_the_hero_and_changes_a_field_and_a_bit() {
    start_game 640x360
    xdotool key F1
    click 320 190
    type_into 510 166 22 # Its position's X.
    probe
    expect_equal "$(reported at)" 22.00,24.00
    click 595 79 # The bit of `hero`.
    while probe && [ "$(reported gold)" != 0 ]; do :; done
    quit_game
}

test_the_preview_follows_a_repainted_image() {
    start_game 640x360
    xdotool key F3
    expect_colour 00ff00 no
    image=$project/assets/images/bat.png
    expect_colour 606070 yes # Its background.
    after "dev: reloaded images/bat.png" convert "$image" -fill '#00ff00' -colorize 100 "$image"
    expect_colour 00ff00 yes
    quit_game
}

# These two come last, as the next test would have to build much again.
test_a_change_to_lib_restarts_the_program_with_the_same_world_pause_and_edits() {
    start_game 640x360
    xdotool key F2
    click 400 250
    eventually test -e "$project/assets/levels/.village.json.unsaved"
    xdotool key F2
    play_a_little
    pid=$(reported pid) edited=$(reported level)
    xdotool key F5
    save_replay
    paused=$tick
    after "moved the data over by name" append "$project/src/lib/base/path.c" "int added;"
    save_replay
    expect_equal "$tick" "$paused"
    xdotool key F5
    expect_same_standing
    expect_equal "$(reported level)" "$edited"
    [ "$(reported pid)" != "$pid" ] || fail "It is the same process"
    quit_game
}

test_fields_move_by_name_and_otherwise_the_scene_restarts() {
    start_game
    play_a_little
    after "moved the data over by name" sed -i \
        's/^typedef struct {/&\n    float luck;/; s/^#define HEALTH_FIELDS/& FIELD_OR(Health, luck, 7),/' \
        "$project/src/components/com_health.h"
    expect_same_standing
    xdotool key F5
    save_replay
    expect_contains "$(cat "$replay")" '"health":{"luck":7,'
    xdotool key F5

    after "restarted the scene, because of" sed -i 's/X(SOUND_DAYLIGHT,/X(SOUND_MORNING,/' "$project/src/ids.h"
    expect_contains "$(grep "because of" "$log")" daylight
    quit_game
}

run_tests "$*"

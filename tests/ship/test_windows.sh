#!/bin/sh
# Runs Dry Gulch's Windows zip under Wine, from a folder with a Cyrillic name.
. "$(dirname "$0")/harness.sh"

unzip -q "$ZIPS/drygulch-linux.zip" -d "$scratch"
unzip -q "$ZIPS/drygulch-windows.zip" -d "$scratch/Мои игры"
folder="$scratch/Мои игры/drygulch"
start_display 1280x720
start_wine

run_game() {
    expect_status 0 wine "$folder/drygulch.exe" "$@"
}

test_it_has_an_icon_and_no_console_and_needs_only_system_dlls() {
    headers=$(x86_64-w64-mingw32-objdump -p "$folder/drygulch.exe")
    expect_contains "$headers" "(Windows GUI)"
    expect_contains "$headers" "ID: 0x00000e" # RT_GROUP_ICON.
    expect_equal "$(echo "$headers" | sed -n 's/.*DLL Name: \(.*\)\.dll/\1/p' |
        grep -viE '^(advapi32|gdi32|imm32|kernel32|msvcrt|ole(aut)?32|setupapi|shell32|user32|version|winmm)$')" ""
    expect_contains "$headers" "DLL Name: KERNEL32.dll"
}

test_it_has_its_notices_and_nothing_of_this_machine() {
    expect_fit_to_ship "$folder" glad HIDAPI MinGW-w64
    expect_equal "$(cd "$folder" && echo *)" "NOTICES.txt assets drygulch.exe"
}

test_the_bot_collects_a_bounty() {
    run_game --headless --autoplay --seed 4 --ticks 12000 --stats --save-dir Записи
    expect_lacks "$err" warning:
    [ "$(json_value bounties)" -ge 1 ] || fail "No bounty: $out"
    expect_contains "$(cat Записи/profile.json)" can_continue
}

test_its_picture_matches_linuxs() {
    set -- --headless --autoplay --seed 4 --ticks 240 --size 640x360 --screenshot
    expect_status 0 "$scratch/drygulch/drygulch" "$@" linux.png
    run_game "$@" снимок.png
    expect_alike снимок.png linux.png 2
}

test_it_opens_a_window_and_saves_in_the_users_folder() {
    run_game --scene town --ticks 5 --size 320x180 --stats
    expect_contains "$out" '"draw_calls"'
    expect_contains "$(cat "$WINEPREFIX"/drive_c/users/*/AppData/Roaming/drygulch/profile.json)" can_continue
}

test_it_has_the_pinned_libraries() {
    run_game --version
    expect_pinned_versions
}

# A program that isn't aware of the screen's density is stretched by Windows, and not at all by Wine.
test_on_a_dense_screen_its_window_has_more_pixels() {
    desktop='HKCU\Control Panel\Desktop'
    expect_status 0 wine reg add "$desktop" /v LogPixels /t REG_DWORD /d 192 /f
    wine "$folder/drygulch.exe" --size 320x180 --quality low &
    window=$(xdotool search --sync --onlyvisible --name "^Dry Gulch$")
    geometry=$(xdotool getwindowgeometry "$window")
    expect_status 0 wine taskkill /f /im drygulch.exe
    expect_status 0 wine reg add "$desktop" /v LogPixels /t REG_DWORD /d 96 /f
    expect_contains "$geometry" 640x360
}

# As when a player starts it from inside the zip.
test_a_fatal_error_shows_a_message_box() {
    cp "$folder/drygulch.exe" .
    wine drygulch.exe --size 700x500 2>errors &
    game=$!
    box=
    until [ -n "$box" ]; do
        kill -0 $game || fail "It ended without a message box:" "$(cat errors)"
        sleep 1
        ! grep -q "without its shaders" errors ||
            box=$(xdotool search --onlyvisible --name "^Dry Gulch$" | while read -r window; do
                xdotool getwindowgeometry "$window" | grep -q 700x500 || echo "$window"
            done)
    done
    xdotool windowfocus --sync "$box" key Return
    status=0
    wait $game || status=$?
    expect_equal $status 1
}

run_tests "$*"

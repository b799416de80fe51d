# shellcheck shell=sh
# What the ship tests share. ZIPS is the folder of zips, and PROGRAMS that of this machine's builds.
. "$(dirname "$0")/../template/harness.sh"

export XDG_CACHE_HOME="$shared_cache" # It has the sources, and SDL for each platform.
export WINEPREFIX="$scratch/wine" WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
export LC_ALL=C.UTF-8 # Wine reads the names of files by it.

# Makes Wine's folders, and keeps its server running, which spares each program a slow start.
# Call it outside any test, as it takes over the script's cleaning up.
start_wine() {
    mkdir "$WINEPREFIX"
    trap 'wineserver -k 2>/dev/null; wineserver -w; clean_up' EXIT
    wineserver --persistent >/dev/null 2>&1
    wine wineboot --init >"$scratch/wine.log" 2>&1 || fail "Wine didn't start:" "$(cat "$scratch/wine.log")"
}

# json_value KEY: from the --stats in $out.
json_value() {
    printf '%s\n' "$out" | sed -n "s/.*\"$1\":\"\{0,1\}\([^,\"}]*\).*/\1/p" | grep . ||
        fail "No $1 in:" "$out"
}

# expect_alike PICTURE PICTURE MOST: at most so many pixels in 1000 differ by over 5%.
expect_alike() {
    expect_equal "$(identify -format %wx%h "$1")" "$(identify -format %wx%h "$2")"
    [ "$(identify -format %k "$1")" -ge "${FEWEST_COLOURS:-11}" ] || fail "$1 is all but blank"
    different=$(compare -metric AE -fuzz 5% "$1" "$2" null: 2>&1 || true)
    pixels=$(identify -format '%[fx:w*h]' "$1")
    echo "$1: $different of $pixels pixels differ"
    [ $((different * 1000)) -le $(($3 * pixels)) ] || fail "That is over $3 in 1000"
}

# expect_fit_to_ship FOLDER LIBRARY...: it has their notices, and no path of this machine.
expect_fit_to_ship() {
    folder=$1
    shift
    for library in SDL cglm cJSON stb musl "$@"; do
        expect_contains "$(grep ^======== "$folder/NOTICES.txt")" "= $library"
    done
    expect_contains "$(cat "$folder/NOTICES.txt")" "Sam Lantinga"
    expect_equal "$(grep -rlF -e "$source_tree/" -e "$scratch" -e "${ZIPS%/dist}" \
        -e "${XDG_CACHE_HOME:-$HOME/.cache}" "$folder")" ""
}

# in_browser FOLDER FLAGS...: runs the game to its end with each list of flags.
in_browser() {
    expect_status 0 node "$source_tree/tests/ship/run_page.mjs" "$@"
}

# pinned_version NAME
pinned_version() {
    sed -n "s/^pin($1 //p" "$source_tree/cmake/pins.cmake" | grep .
}

# In $out, which has what a shipped program prints for --version.
expect_pinned_versions() {
    expect_contains "$out" "SDL $(pinned_version sdl), cglm $(pinned_version cglm), cJSON $(pinned_version cjson)"
}

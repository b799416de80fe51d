# shellcheck shell=sh
# Bootstraps the rpg starter with a system that reports on it, and drives it under ./jam watch.
. "$(dirname "$0")/../template/harness.sh"

project="$scratch/Zoë's \"игра\" #61"
log=$scratch/log
export LP_NUM_THREADS=0 # Or drawing the game takes both cores from the builds that it waits for.
export START_LEVEL=village SDL_AUDIODRIVER=dummy

compile_with -O0
snapshot_template
expect_status 0 "$scratch/template/bootstrap.sh" rpg --name Mine --into "$project"
cp "$source_tree/tests/live/fixtures/sys_probe.c.in" "$project/src/systems/sys_probe.c"
sed -i 's/^    RUN(sys_carry_over);/&\n    RUN(sys_probe);/' "$project/src/game.c"
sed -i 's/"roam": [0-9]*/"roam": 0/' "$project"/assets/entities/*.json # Or they get in the way.
commit_all "$project"
start_display 640x360

# wait_for COUNT TEXT: until the log has so many lines with it.
wait_for() {
    tries=0
    until [ "$(grep -cF -e "$2" "$log")" -ge "$1" ]; do
        tries=$((tries + 1))
        if [ $tries -gt 12000 ] || ! kill -0 "$jam" 2>/dev/null; then
            fail "Expected $1 of \"$2\" in:" "$(tail -n 40 "$log")"
        fi
        sleep 0.05
    done
}

# after TEXT COMMAND...: runs it, and waits for one more line with the text.
after() {
    text=$1
    shift
    count=$(grep -cF -e "$text" "$log" || true)
    "$@"
    wait_for $((count + 1)) "$text"
}

# eventually COMMAND...: until it succeeds.
eventually() {
    for _ in $(seq 1200); do
        if "$@"; then return 0; fi
        sleep 0.05
    done
    fail "It never held: $*"
}

# start_game [WxH]: from the committed files. A test that clicks or reads the window needs 640x360.
start_game() {
    git -C "$project" checkout -q .
    git -C "$project" clean -qfd
    rm -f "$project"/assets/levels/.*.unsaved
    rm -rf "$project/replays"
    launch_game "$@"
    wait_for 1 probe:
    xdotool mousemove 320 140
}

launch_game() {
    : >"$log"
    "$project/jam" watch --seed 1 --size "${1:-160x90}" --quality low --save-dir saves --stats >>"$log" 2>&1 &
    jam=$!
    trap 'kill "$(reported pid)" 2>/dev/null; wait "$jam"' EXIT
}

# SDL takes the signal for a click on the window's close button.
quit_game() {
    trap - EXIT
    kill "$(reported pid)"
    wait "$jam" || fail "The game failed:" "$(tail -n 40 "$log")"
}

# reported KEY: from the last report.
reported() {
    sed -n "s/^probe:.* $1=\([^ ]*\) .*/\1/p" "$log" | tail -n 1
}

probe() {
    after probe: xdotool key p
}

# Waits until the hero has left the spot, and has stopped.
walk() {
    probe
    from=$(reported at)
    xdotool keydown "$1"
    while probe && [ "$(reported at)" = "$from" ]; do :; done
    xdotool keyup "$1"
    while from=$(reported at) && probe && [ "$(reported at)" != "$from" ]; do :; done
}

# expect_colour COLOUR yes|no: whether the window comes to show it.
expect_colour() {
    for _ in $(seq 60); do
        found=no
        import -window root -depth 8 -format %c histogram:info:- | grep -qi "#$1" && found=yes
        [ $found != "$2" ] || return 0
        sleep 0.1
    done
    fail "Whether the window shows #$1: expected $2"
}

# In a game that has quit: the hash that --stats gave.
last_hash() {
    sed -n 's/.*"hash":"\([0-9a-f]*\)".*/\1/p' "$1" | tail -n 1 | grep .
}

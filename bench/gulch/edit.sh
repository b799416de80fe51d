#!/bin/sh
# Times edits to a Dry Gulch project under ./jam watch, from the save until the new code's first
# picture is on the screen. It prints a line of JSON for each kind of edit. An argument gives the
# number of rounds.
. "$(dirname "$0")/../../tests/template/harness.sh"
set -e
if ! command -v Xvfb >/dev/null || ! command -v xwininfo >/dev/null; then
    echo "Skipped: it needs Xvfb and xwininfo, which ./jam test installs."
    exit
fi
rounds=${1:-5}
project=$scratch/game
log=$scratch/log

export SDL_AUDIODRIVER=dummy
snapshot_template
sh "$scratch/template/bootstrap.sh" drygulch --name Mine --into "$project" >/dev/null
start_display 1280x720 -fbdir "$scratch"
mkfifo "$log"
"$project/jam" watch --scene town --seed 1 --size 1280x720 --save-dir "$scratch" >"$log" 2>&1 &
jam=$!
trap 'xargs kill <"/proc/$jam/task/$jam/children"; wait $jam; clean_up' EXIT

# It sleeps on the pipe. Polling would take a tenth of the compiler's time.
wait_for_reload() {
    output=
    while read -r line; do
        case $line in
        'dev: reloaded'*) return ;;
        *'the build failed'*) break ;;
        esac
        output="$output$line
"
    done
    fail "$output" "The game took no new code."
}

# The old code has shown its last picture by now, so the next change of the screen is the new code's.
wait_for_picture() {
    cp "$scratch/Xvfb_screen0" "$scratch/old"
    while cmp -s "$scratch/Xvfb_screen0" "$scratch/old"; do
        kill -0 $jam
        sleep 0.01
    done
}

# time_edit NAME FILE SED_SCRIPT: in the script, @ becomes the number of the round.
time_edit() {
    for round in $(seq "$rounds"); do
        sleep 1
        start=$(date +%s%N)
        sed -i "$(printf %s "$3" | sed "s/@/$round/g")" "$project/src/$2"
        wait_for_reload <&3
        wait_for_picture
        echo $((($(date +%s%N) - start) / 1000))
    done >"$scratch/times"
    sort -n "$scratch/times" | awk -v name="$1" '{ us[NR] = $1 } END {
        printf "{\"workload\":\"%s\",\"variant\":\"watch\",\"us\":%d,\"us_median\":%d}\n", name, us[1], us[int((NR + 1) / 2)] }'
}

exec 3<"$log"
until xwininfo -root -tree | grep -q Mine; do
    kill -0 $jam || fail "$(cat <&3)"
    sleep 0.1
done
time_edit edit-system systems/sys_move.c 's/< 0\.0[0-9]*f/< 0.02@f/'
time_edit edit-component components/com_move.h 's/^} Move;/    float extra@;\n&/; s/^#define MOVE_FIELDS /&FIELD(Move, extra@), /'
time_edit edit-ids ids.h 's/X(ACTION_NONE)/& X(ACTION_EXTRA@)/'

#!/bin/sh
# Records each program's bot into the folder REPLAYS, as PROGRAM.SEED.replay, with as many seeds as
# make TICKS ticks. The file `hashes` gets a line for each, with its name and its last hash.
# Usage: record_bots.sh TICKS PROGRAM...
. "$(dirname "$0")/harness.sh"
set -e

ticks=$1
shift
rm -rf "$REPLAYS"
mkdir -p "$REPLAYS"
for program; do
    seed=0 total=0
    while [ $total -lt "$ticks" ]; do
        seed=$((seed + 1))
        expect_status 0 "$PROGRAMS/$program" --headless --autoplay --seed $seed --ticks "$ticks" \
            --record "$REPLAYS/$program.$seed.replay" --stats
        total=$((total + $(json_value ticks | head -n 1)))
        echo "$program.$seed.replay $(json_value hash)" >>"$REPLAYS/hashes"
    done
    echo "$program: $total ticks, in $seed runs"
done

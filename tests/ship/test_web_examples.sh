#!/bin/sh
# Plays a replay of each of the EXAMPLES in the browser that BROWSER names.
. "$(dirname "$0")/harness.sh"

[ "$BROWSER" != firefox ] || start_display 1280x720

test_each_gives_the_same_picture_as_on_linux() {
    for example in $EXAMPLES; do
        unzip -q "$ZIPS/$example-web.zip" -d "$example"
        flags="--headless --size 640x360 --screenshot"
        # shellcheck disable=SC2086 # One word a flag.
        expect_status 0 "$PROGRAMS/example-$example" --autoplay --seed 4 --ticks 200 \
            --record "$example/run.replay" $flags linux.png
        in_browser "$example" "--replay run.replay $flags $example.png"
        expect_alike "$example.png" linux.png 30
    done
}

run_tests "$*"

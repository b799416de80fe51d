#!/bin/sh
# Tests the content with the program as it is built.
# Usage: test_content.sh PROGRAM SOURCES ASSETS PAGE
set -eu
program=$1 sources=$2 assets=$3 page=$4
fixtures=$(dirname "$0")/fixtures
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

fail() {
    printf '%s\n' "$@" >&2
    exit 1
}

# run PROGRAM FLAG...: it must succeed with no warning. What it prints is kept in $out.
run() {
    out=$("$@" 2>"$work/errors") || fail "$* failed:" "$(cat "$work/errors")"
    [ ! -s "$work/errors" ] || fail "$* warned:" "$(cat "$work/errors")"
}

expect() {
    case $out in *"$1"*) ;; *) fail "Found:" "$out" "Expected it to contain:" "$1" ;; esac
}

every_file_passes_check() {
    for kind in entities:entity levels:level animations:animations chains:chain items:item; do
        for file in "$assets/${kind%:*}"/*.json; do
            run "$program" --check "$file"
            expect "\"${kind#*:}\""
        done
    done
    for file in "$assets"/dialogue/*.yarn; do
        run "$program" --check "$file"
        expect '"format":"dialogue"'
    done
}

the_code_names_only_the_hero_and_the_first_level() {
    first=$(sed -n 's/^#define FIRST_LEVEL \("[^"]*"\).*/\1/p' "$sources/game.h")
    for file in "$assets"/entities/*.json "$assets"/levels/*.json "$assets"/chains/*.json \
        "$assets"/items/*.json; do
        printf '"%s"\n' "$(basename "$file" .json)"
    done | grep -vxF -e '"hero"' -e "$first" >"$work/names"
    [ -s "$work/names" ] || fail "$assets has no content"
    if find "$sources" \( -path "$sources/tests" -o -path "$sources/lib" -o -path "$sources/core" \) \
        -prune -o -name '*.[ch]' -exec grep -nFf "$work/names" /dev/null {} + | grep -v '^[^"]*//'; then
        fail "Those lines name content, which belongs in assets/"
    fi
}

the_page_has_the_current_table_of_components() {
    run "$program" --components
    [ "$out" = "$(sed -n '/^| Component | Field /,$p' "$page")" ] ||
        fail "The table at the end of $page is stale. Replace it with what --components prints."
}

# insert FILE KEY: copies an asset, with standard input at the start of its list KEY.
insert() {
    sed "/^  \"$2\": \[/r /dev/stdin" "$assets/$1" >"$work/assets/$1"
}

# The program looks beside itself first. The candle is sold only for wax, which only the wisp in the
# cellar leaves, so it reaches the pack only if all four are in play.
a_new_monster_item_shop_entry_and_level_need_only_json() {
    cp "$program" "$work/game"
    cp -R "$fixtures/cellar" "$work/assets"
    insert entities/shopkeeper.json children <<'END'
    {"components": [{"type": "ware", "properties": {"label": "Candle", "chain": "buy_candle"}}]},
END
    insert levels/village.json objects <<'END'
    {"type": "object", "location": [19, 4, 30], "properties": [
      {"key": "class", "value": "door"}, {"key": "door.level", "value": "cellar"}]},
    {"type": "enter", "id": "cellar", "location": [19, 4, 28]},
    {"type": "object", "location": [19, 6, 30], "properties": [
      {"key": "class", "value": "goal"}, {"key": "goal.until", "value": "wisp_beaten"}]},
END
    run "$work/game" --headless --autoplay --seed 1 --ticks 30000 --stats
    expect '"candle":1'
    expect '"outcome":"won"'
}

version_1_of_chains_and_items_still_loads() {
    run "$program" --check "$fixtures/chain_version_1.json"
    expect '{"format":"chain","effects":17,"cost":"5 gold, 2 Gel"}'
    run "$program" --check "$fixtures/item_version_1.json"
    expect '"title":"Crème brûlée","most":2,"description":"Heals 20.","use":"drink_tonic"'
}

a_replay_of_the_whole_quest_matches() {
    run "$program" --headless --autoplay --seed 2 --ticks 30000 --stats --record "$work/replay"
    hash=$(printf '%s\n' "$out" | grep -o '"hash":"[0-9a-f]*"')
    run "$program" --headless --replay "$work/replay" --stats
    expect "$hash"
    expect '"outcome":"won"'
}

start_level_skips_the_title_and_a_replay_holds_it() {
    run env START_LEVEL=crypt "$program" --headless --ticks 130 --record "$work/replay"
    run "$program" --headless --replay "$work/replay" --stats
    expect '"level":"crypt"'
    expect '"scene":"play"'
}

for test in every_file_passes_check the_code_names_only_the_hero_and_the_first_level \
    a_new_monster_item_shop_entry_and_level_need_only_json a_replay_of_the_whole_quest_matches \
    start_level_skips_the_title_and_a_replay_holds_it \
    version_1_of_chains_and_items_still_loads the_page_has_the_current_table_of_components; do
    $test
    echo "ok  $test"
done

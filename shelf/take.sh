#!/bin/sh
# ./jam take: brings parts of the shelf into the game, with all that they need, and wires them in.
# Usage: take.sh [--dry-run] [PART...]
set -eu
CDPATH='' cd -- "$(dirname -- "$0")/.."
. ./shelf/draft.sh

taken=
[ ! -f src/parts.txt ] || taken=$(listed_in src/parts.txt)

is_among() {
    printf '%s\n' "$2" | grep -qxF -e "$1"
}

list_shelf() {
    for part in $(all_parts); do
        if is_among "$part" "$taken"; then mark='*'; else mark=' '; fi
        printf '%s %-19s %s\n' "$mark" "$part" "$(values about "$part")"
    done
    [ -z "$taken" ] || printf '\nThe game has those with a *.\n'
}

# Prints the part that a word means: "shake" and "sys_shake" are com_shake.
part_called() {
    printf '%s\n' "$facts" | word=$1 awk '
        BEGIN { word = ENVIRON["word"] }
        $2 == "about" && ($1 == word || $1 == "com_" word || $1 == "sys_" word) { part = $1 }
        $2 == "system" && ($3 == word || $3 == "sys_" word) && !owner { owner = $1 }
        END { print part ? part : owner }'
}

# The bundle has the files of every part, each after a line "@@@ PATH".
unpack_bundle() {
    sed -n 's/^@@@ //p' "$project/shelf/parts.bundle" | tr -d '\r' >"$work/bundled"
    sed "s|/[^/]*$||; s|^|shelf/|" "$work/bundled" | sort -u | (cd "$work" && xargs mkdir -p)
    tr -d '\r' <"$project/shelf/parts.bundle" | (cd "$work/shelf" &&
        awk '/^@@@ / { if (file) close(file); file = $2; next } { print >file }')
}

# A file that is there already stays, if a part that the game has brought it.
add_files() {
    # shellcheck disable=SC2086 # One word a part.
    files_of $taken <"$work/bundled" >"$work/had"
    for file in $(files_of "$1" <"$work/bundled"); do
        case $file in src/dev/*) [ -d "$project/src/dev" ] || continue ;; esac
        if [ -f "src/dev/recorder/${file#src/core/}" ] && [ ! -e "$file" ]; then # Only the tools had it.
            mv "src/dev/recorder/${file#src/core/}" "$file"
            touch "$file" # So that the draft counts it as new.
        elif [ ! -e "$project/$file" ]; then
            mkdir -p "${file%/*}"
            cp "$work/shelf/$file" "$file"
        elif ! grep -qxF "$file" "$work/had" && ! cmp -s "$project/$file" "$work/shelf/$file"; then
            refuse "it takes $1, which would replace $file, which is the game's own. Rename that first"
        fi
    done
}

wire() {
    for header in $(values include "$1"); do add_include "$header"; done
    for list in $(values list "$1"); do add_list "$list"; done
    values row "$1" >"$work/rows"
    while read -r list row; do add_row "$list" "$row"; done <"$work/rows"
    for system in $(values system "$1"); do add_system "$system"; done
}

# awk ends the last line, if an editor didn't.
note_as_taken() {
    { [ ! -f src/parts.txt ] || awk 1 src/parts.txt; echo "$1"; } >"$work/parts.txt"
    cp "$work/parts.txt" src/parts.txt
}

wanted=
for word; do
    case $word in
    --dry-run) dry_run=true ;;
    -*) bad_usage "take: $word: no such flag" ;;
    *)
        part=$(part_called "$word")
        [ -n "$part" ] || bad_usage "take: $word: no such part. ./jam take lists them all
$(list_shelf | grep -iF -e "$word" || true)"
        wanted="$wanted $part"
        ;;
    esac
done
if [ -z "$wanted" ]; then
    list_shelf
    exit
fi

begin_draft
unpack_bundle
# shellcheck disable=SC2086 # One word a part.
parts=$(with_needs $wanted)
for part in $parts; do
    add_files "$part"
    wire "$part"
    is_among "$part" "$taken" || note_as_taken "$part"
done
finish_draft
[ -s "$work/changes" ] || echo "The game has$wanted already."

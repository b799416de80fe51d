# shellcheck shell=sh disable=SC2154 # bootstrap.sh sets the variables, and reads this file.
# Decides which of the template's files a project gets, and where they go.
. ./shelf/manifest.sh

# Sets `place` to where a file of the template goes in the project, or to nothing if it stays out.
find_place() {
    case $1 in
    "$game"/GAME.md) place=docs/game.md ;;
    "$game"/assets/* | "$game"/docs/*) place=${1#*/*/} ;;
    "$game"/tests/*) place=tests/game/${1#*/*/*/} ;;
    "$game"/*) place=src/${1#*/*/} ;;
    *) if is_template_only "$1"; then place=; else place=$1; fi ;;
    esac
}

# Fills $project, with the whole shelf for now, and lists in $work/changed the files that came from
# another path.
copy_starter() {
    while IFS= read -r file; do
        find_place "$file"
        if [ "$place" = "$file" ]; then
            printf '%s\n' "$file"
        elif [ -n "$place" ]; then
            [ -d "$work/moved/${place%/*}" ] || mkdir -p "$work/moved/${place%/*}"
            cp -RP "$root/$file" "$work/moved/$place"
            printf '%s\n' "$place" >&3
        fi
    done <"$work/all" >"$work/kept" 3>"$work/changed"
    copy_files "$root" "$project" <"$work/kept"
    copy_files "$work/moved" "$project" <"$work/changed"
}

# Puts every part's files in the bundle that ./jam take reads, and removes from the project those
# that its game doesn't use.
# shellcheck disable=SC2046 # The names of parts and of their files have no spaces.
bundle_parts() (
    cd "$project" || exit
    files_of $(all_parts) <"$work/kept" >"$work/shelved"
    awk 'FNR == 1 { print "@@@ " FILENAME } { print }' $(cat "$work/shelved") >shelf/parts.bundle
    echo shelf/parts.bundle >>"$work/changed"
    files_of $(listed_in src/parts.txt) <"$work/shelved" >"$work/taken"
    comm -13 "$work/taken" "$work/shelved" | remove_files
)

# A project's own copy of the shelf is the one that fits its core.
take_parts() {
    [ -f "$into/src/world.h" ] || refuse "--take: --into must name a project, with src/world.h"
    [ -f "$into/shelf/take.sh" ] ||
        refuse "--take: that project is from version 0.1.0, so use that version of the template"
    if $dry_run; then parts="--dry-run $parts"; fi
    # shellcheck disable=SC2086 # One word a part.
    sh "$into/shelf/take.sh" $parts
}

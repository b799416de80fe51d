# shellcheck shell=sh
# Changes a project in two steps, for take.sh and new.sh: first in a copy, the draft, and then, if
# nothing has gone wrong, in the project itself. Read it in the project's top folder.
# It keeps to POSIX sh and awk, for the sake of macOS.
export LC_ALL=C # Text is then bytes, to every awk alike.
. ./shelf/manifest.sh
project=$PWD
dry_run=false

refuse() {
    printf 'jam: nothing is changed: %s\n' "$1" >&2
    exit 1
}

bad_usage() {
    printf 'jam: %s\n' "$1" >&2
    exit 2
}

# Prints the names that are declared twice in the current folder's src/.
find_clashes() {
    find src/ -type f -name '*.[ch]' ! -name '* *' ! -name '.*' | sed 's|//|/|' | sort | tr '\n' '\0' |
        xargs -0 awk -f "$project/shelf/source.awk" -f "$project/shelf/clashes.awk" | sort
}

# Makes the draft the current folder.
begin_draft() {
    [ -f src/world.h ] || refuse "this isn't a project, with src/world.h. Bootstrap one first"
    work=$(mktemp -d "${TMPDIR:-/tmp}/jam.XXXXXX")
    trap 'rm -rf "$work"' EXIT
    trap 'exit 1' HUP INT TERM
    mkdir "$work/draft"
    find src/ -type f \( -name '*.[ch]' -o -name parts.txt \) | sed 's|//|/|' >"$work/sources"
    COPYFILE_DISABLE=1 tar -cf - -T "$work/sources" | (cd "$work/draft" && tar -xf -)
    cd "$work/draft" || exit
    # With an old date on each file, only those that are newer need comparing at the end.
    touch -t 200001010000 "$work/copied"
    find . -type f -exec touch -r "$work/copied" {} +
}

# edit FILE SCRIPT: runs one of the add_*.awk scripts on a file.
edit() {
    [ -f "$1" ] || refuse "$1 is missing"
    awk -f "$project/shelf/source.awk" -f "$project/shelf/$2.awk" "$1" >"$work/edited" 2>"$work/why" ||
        refuse "$1: $(cat "$work/why")"
    cat "$work/edited" >"$1"
}

add_include() {
    (export header="$1" && edit src/world.h add_include)
}

# add_system NAME [own]
add_system() {
    (export facts system="$1" is_own="${2:-}" && edit src/game.c add_system)
}

# Prints the game's header that defines a list. The core's and the parts' own are only defaults.
file_of_list() {
    find src \( -path src/core -o -path src/lib -o -path src/components \) -prune -o -name '*.h' \
        -exec grep -lE "^[[:space:]]*#[[:space:]]*define[[:space:]]+$1\(" {} + | sed 1q
}

add_list() {
    [ -z "$(file_of_list "$1")" ] || return 0
    home=$(values home "$1")
    [ -n "$home" ] || refuse "the game has no $1 list"
    text=$(values text "$1")
    (export text && edit "src/$home" add_list)
}

# add_row LIST ROW
add_row() {
    add_list "$1"
    (export list="$1" row="$2" && edit "$(file_of_list "$1")" add_row)
}

# One that the project has already is left to its compiler.
refuse_new_clashes() {
    find_clashes >"$work/clashes"
    [ -s "$work/clashes" ] || return 0
    (cd "$project" && find_clashes) | comm -13 - "$work/clashes" >"$work/new_clashes"
    if read -r name first second <"$work/new_clashes"; then
        refuse "$name would be declared twice, in $first${second:+ and in $second}"
    fi
}

# Checks the draft, lists what it changes, and copies that into the project.
finish_draft() {
    refuse_new_clashes
    find . -type f -newer "$work/copied" | cut -c 3- | sort >"$work/files"
    while IFS= read -r file; do
        if [ ! -e "$project/$file" ]; then
            echo "add     $file"
        elif ! cmp -s "$file" "$project/$file"; then
            [ -w "$project/$file" ] || refuse "$file is read-only"
            echo "change  $file"
        fi
    done <"$work/files" >"$work/changes"
    while IFS= read -r file; do
        [ -e "$file" ] || echo "remove  $file"
    done <"$work/sources" >>"$work/changes"
    cat "$work/changes"
    ! $dry_run || return 0
    trap '' HUP INT TERM # Half of the changes would be worse than all or none.
    while read -r change file; do
        mkdir -p "$project/${file%/*}"
        if [ "$change" = remove ]; then rm "$project/$file"; else cat "$file" >"$project/$file"; fi
    done <"$work/changes"
}

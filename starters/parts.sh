# shellcheck shell=sh disable=SC2154 # bootstrap.sh sets the variables, and reads this file.
# Decides which of the template's files a project gets, and takes parts back into one later.

# The shelf and the library: a project has only those of their files that its game needs.
OPTIONAL='^(src/(components|systems|lib)|assets/shaders)/'

# Sets `place` to where a file of the template goes in the project, or to nothing if it stays out.
find_place() {
    case $starter:$1 in
    *:starters/"$starter"/GAME.md) place=docs/game.md ;;
    *:starters/"$starter"/assets/*) place=${1#starters/*/} ;;
    *:starters/"$starter"/tests/*) place=tests/game/${1#starters/*/*/} ;;
    *:starters/"$starter"/*) place=src/${1#starters/*/} ;;
    *) if is_template_only "$1"; then place=; else place=$1; fi ;;
    esac
}

# needed_files ROOTS [SHELF_PAGE]: in the current folder.
needed_files() {
    roots=$1
    shift
    # shellcheck disable=SC2046 # Our source files have no spaces in their names.
    roots=$roots awk -f "$root/starters/needs.awk" "$@" $(find src tests -name '*.[ch]') | sort -u
}

# Prints the pages and CMake files, of those on standard input, whose first line says "Only with
# PATH." for a path that the folder $1 has (if $2 is "with") or lacks.
companions() {
    grep -E '^(docs|cmake)/[^/]*\.(md|cmake)$' | while IFS= read -r file; do
        subject=$(sed -n '1s/.*Only with \([^ ]*\)\..*/\1/p' "$file")
        if [ -n "$subject" ]; then
            if [ -e "$1/$subject" ]; then found=with; else found=without; fi
            [ "$found" != "$2" ] || printf '%s\n' "$file"
        fi
    done
}

# Fills $project, and lists in $work/changed the files that came from another path.
copy_starter() {
    while IFS= read -r file; do
        find_place "$file"
        if [ "$place" = "$file" ]; then
            printf '%s\n' "$file"
        elif [ -n "$place" ]; then
            mkdir -p "$work/moved/${place%/*}"
            cp -RP "$root/$file" "$work/moved/$place"
            printf '%s\n' "$place" >&3
        fi
    done <"$work/all" >"$work/kept" 3>"$work/changed"
    copy_files "$root" "$project" <"$work/kept"
    copy_files "$work/moved" "$project" <"$work/changed"
    (
        cd "$project" || exit
        find . ! -type d | sed 's|^\./||' | sort >"$work/copied"
        needed_files "$(grep -vE "$OPTIONAL" "$work/copied" | cat - "$work/changed")" >"$work/needed"
        grep -E "$OPTIONAL" "$work/copied" | comm -23 - "$work/needed" | remove_files
        companions . without <"$work/copied" | remove_files
    )
}

# Copies shelf parts, and whatever they need, into a project that lacks them.
take_parts() {
    [ -f "$into/src/world.h" ] || refuse "--take: --into must name a project, with src/world.h"
    roots=
    for part in $parts; do
        file=src/components/com_${part#com_}.h
        [ -f "$file" ] || file=src/systems/sys_${part#sys_}.c
        if [ ! -f "$file" ]; then
            bad_usage "$part: no such part; docs/shelf.md lists them"
        fi
        roots=$roots$file$NEWLINE
    done
    # Dry Gulch's world.h must stay out of it, or every part would lead to all of its parts.
    mkdir -p "$work/shelf/tests"
    list_template_files | sort >"$work/all"
    grep -E "$OPTIONAL" "$work/all" | copy_files "$root" "$work/shelf"
    cp docs/shelf.md "$work/shelf"
    (cd "$work/shelf" && needed_files "$roots" shelf.md) | add_missing
    companions "$into" with <"$work/all" | add_missing
    for file in "$into"/src/components/com_*.h; do
        part=$(basename "$file" .h)
        grep -q "\"$part.h\"" "$into/src/world.h" || grep "^| \`$part\`" docs/shelf.md |
            awk -F ' *[|] *' '{ gsub(/`/, ""); print $2 ": include it in world.h. Systems: " $3 ". Also: " $6 }' |
            sed 's/ Systems: \.//; s/ Also: $//'
    done
    echo "docs/shelf.md says how to write the rows, and the order of the systems."
}

add_missing() {
    while IFS= read -r file; do
        if [ ! -e "$into/$file" ]; then
            echo "add  $file"
            $dry_run || echo "$file" | copy_files "$root" "$into"
        fi
    done
}

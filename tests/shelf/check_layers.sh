#!/bin/sh
# Checks that the source's layers depend one way only. Usage: check_layers.sh SRC
# shellcheck disable=SC2016 # The dollars in quotes are awk's.
set -eu
cd "$1"

files_in() {
    find "$@" -name '*.[ch]' | sort
}

# Reports each quoted include under the folder $1 that none of the folders after it holds.
check_includes() {
    folder=$1
    shift
    files_in "$folder" | xargs grep -H '^#include "' | while IFS='"' read -r place name _; do
        case "$folder/$name" in
        */../*) ;;
        core/world.h | core/ids.h | core/game.h) continue ;; # What every game gives the core.
        core/dev.h) [ "${place%%:*}" != core/app/main.c ] || continue ;; # The one way into the tools.
        *) for home; do [ ! -f "$home/$name" ] || continue 2; done ;;
        esac
        echo "${place%%:*}: it may not include $name"
    done
}

# Only the game's list of systems calls one.
check_calls() {
    files_in components core systems | xargs awk '
        { sub(/\/\/.*/, "") }
        /(^|[^a-z_])(sys_[a-z_]+|RUN|DRAW)\(/ && !/^#define / &&
        !(match($0, /^void sys_[a-z_]+/) && FILENAME == "systems/" substr($0, 6, RLENGTH - 5) ".c") {
            print FILENAME ":" FNR ": only game.c may call a system"
        }'
}

# A snapshot or a reload would lose them. This reads declarations as clang-format lays them out.
check_statics() {
    files_in . | grep -v -e '^\./lib/' -e '^\./dev/kit/' | xargs awk '
        { sub(/ *\/\/.*/, "") }
        /^ *static / || (/^[A-Za-z]/ && /[=;]/ && !/^(typedef |enum |extern [A-Za-z]+System |struct [A-Za-z_]+;)/) {
            declared = $0
            sub(/[=;[].*/, "", declared)
            is_function = declared ~ /\(/ && declared !~ /^[^(]*\(\*/
            sub(/.*\*/, "", declared) # A pointer must itself be const.
            if (!is_function && declared !~ /(^| )const /) {
                print FILENAME ":" FNR ": a mutable static; keep it in the State or the Resources"
            }
        }'
}

faults=$(
    check_includes lib lib
    check_includes core core lib
    check_includes components components core lib
    check_includes systems components core lib
    check_includes dev/kit dev lib
    check_calls
    check_statics
)
echo "$faults"
[ -z "$faults" ]

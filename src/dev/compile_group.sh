#!/bin/sh
# A compiler launcher for quick_build.cmake. It compiles a group of files as one if that is safe,
# and otherwise one by one into the same object, so each file means what it would mean alone.
case $* in *Unity/unity_*) ;; *) exec "$@" ;; esac

last=
for word; do
    shift
    case $last:$word in
    -o:*) object=$word ;;
    -MF:*) depends=$word ;;
    -include:*) precompiled=$word ;;
    -c:*) group=$word ;;
    *:-o | *:-MF | *:-include | *:-c) ;;
    *) set -- "$@" "$word" ;;
    esac
    last=$word
done
files=$(sed -n 's/^#include "\(.*\)"$/\1/p' "$group")
set -ef
IFS='
'

# Fails if a later file names a file's macro, or if one is set for a header, as NDEBUG is.
macros_stay_in_their_files() {
    awk -F '[^A-Za-z0-9_]+' '
        FNR == 1 { defines = 0 }
        { for (i = 1; i <= NF; i++) if ($i in home && home[$i] != FILENAME) exit 1 }
        /^[ \t]*#[ \t]*(define|undef)/ { home[$3] = FILENAME; defines = 1 }
        /^[ \t]*#[ \t]*include/ && defines { exit 1 }' "$@"
}

# Most clashes are errors. But C lets a macro be defined again, merges two `static int count;`, and
# takes a static function for one that a later file declares.
# shellcheck disable=SC2086 # One line a file.
compile_together() {
    set -- "$@" -Wno-shadow -include "$precompiled" -MF "$depends" -o "$object"
    ! grep -qE '^static [^(=]*(\(\*[^=]*)?;' $files || return
    macros_stay_in_their_files $files || return
    LC_ALL=C "$@" -Wredundant-decls -c "$group" 2>"$object.log" || return
    ! grep -qE '\| static | redefined$' "$object.log" || return
    awk '/^[^ ]|^ +from / { shown = /: note: / ? shown : /: warning: / && !/redundant-decls/ } shown' "$object.log" >&2
}

# shellcheck disable=SC2086
compile_apart() {
    parts=
    : >"$depends"
    for file in $files; do
        part=$object.$(printf %s "$file" | cksum | tr ' ' -)
        parts=$parts$part$IFS
        header=/dev/null
        [ "$(grep -m 1 '^#' "$file")" != '#include "core.h"' ] || header=$precompiled
        "$@" -include "$header" -MF "$part.d" -o "$part" -c "$file"
        cat "$part.d" >>"$depends"
    done
    ld -r -o "$object" $parts
}

compile_together "$@" || compile_apart "$@"
case $object in *_defaults.dir/*) objcopy --weaken "$object" ;; esac

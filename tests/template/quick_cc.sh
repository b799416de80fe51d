#!/bin/sh
# A compiler launcher, which compile_with in harness.sh sets up. It adds $OPTIMISE to the command, and
# gives gcc a precompiled copy of cglm's headers, which take a third of its time. $PRECOMPILED has
# cglm.h, which includes them, and gets a copy for each set of the flags that they depend on.
# It also keeps musl's objects there, which are the same for every project.
# shellcheck disable=SC2086 # One word a flag.
flags='' key='' last=''
for word; do
    case $word in
    -DCGLM_* | -D_REENTRANT | -DNDEBUG | -std=* | -fPI? | -fno-math-errno | -ffp-* | -g* | -O*)
        flags="$flags $word" key=$key${word#*=}
        ;;
    -fno-builtin-* | -fno-delete-* | -fsigned-char) flags="$flags $word" ;;
    */cglm) cglm=$word ;;
    */sources/cjson-*) exec "$@" $OPTIMISE ;; # It is a pinned build, and maybe another compiler.
    esac
    case $last in
    -o) object=$word ;;
    -MF) depends=$word ;;
    esac
    last=$word
done

case $word in */src/math/*.c)
    kept=$PRECOMPILED/${1##*/}$key${word##*/}.o
    [ -e "$kept" ] || { "$@" && cp "$object" "$kept.$$" && mv "$kept.$$" "$kept"; } || exit
    printf '%s:\n' "$object" >"$depends"
    exec cp "$kept" "$object"
    ;;
esac

# The last word is the source file. One that asks for POSIX, or defines cglm's functions, must do
# so before any header.
case $flags in *-DCGLM_*) ;; *) exec "$@" $OPTIMISE ;; esac
if grep -qE '^#define (_[A-Z_]*_SOURCE|DEFINES_CGLM)' "$word"; then
    exec "$@" $OPTIMISE
fi

header=$PRECOMPILED/cglm$key$OPTIMISE.h
if [ ! -e "$header.gch" ]; then
    ln "$PRECOMPILED/cglm.h" "$header" 2>/dev/null # Another job may be making the same files.
    "$1" $flags $OPTIMISE -isystem "$cglm" -x c-header "$header" -o "$header.$$" && mv "$header.$$" "$header.gch"
fi
exec "$@" $OPTIMISE -include "$header"

#!/bin/sh
# A compiler launcher for the web zips. Starting emcc takes longer than compiling most files, so this
# asks it once for its clang and its flags, and then runs that clang. The objects are the same.
# ship/project compiles through emcc itself.
emcc=$1
shift
known=CMakeFiles/emcc_command # ship.sh clears that folder when the compiler changes.
if [ ! -f $known ]; then
    : >$known.c
    clang=$("$emcc" -v -E $known.c 2>&1 | sed -n 's/^ *"\{0,1\}\([^" ]*\).* -target wasm32-.*/\1/p')
    echo "$clang $("$emcc" --cflags)" >$known.$$
    mv $known.$$ $known
fi
read -r command <$known
# shellcheck disable=SC2086 # One word a flag.
exec $command "$@"

#!/bin/sh
# Builds test_query.c for 64-bit Arm, and runs it under qemu. Takes the folder of cglm's headers.
set -e
cglm=$1
cd "$(dirname "$0")"

for tool in aarch64-linux-gnu-gcc qemu-aarch64; do
    if ! command -v $tool >/dev/null; then
        echo "Skipped: there is no $tool. ./jam test --all installs it."
        exit 77
    fi
done

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
src=../../src
# The folder may hold this machine's own C headers too, so it is searched last. The linker drops
# the functions that the test doesn't call, and with them the need for SDL.
aarch64-linux-gnu-gcc -std=c17 -O2 -Wall -Wextra -Werror -Wno-missing-braces \
    -Wno-missing-field-initializers -DINSTRUCTIONS='"neon"' -DCGLM_ALL_UNALIGNED \
    -DCGLM_USE_ANONYMOUS_STRUCT=1 -Ibare -Igame -I$src/core -I$src/components -I$src/lib \
    -idirafter "$cglm" \
    -static -ffunction-sections -Wl,--gc-sections -o "$scratch/test_query" \
    test_query.c $src/core/builder.c $src/core/entity.c $src/core/tables.c \
    $src/lib/base/log.c $src/lib/base/match.c \
    $src/lib/data/fields.c $src/lib/data/initializer.c -lm
qemu-aarch64 "$scratch/test_query"

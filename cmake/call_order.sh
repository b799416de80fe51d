#!/bin/sh
# Runs call_order.awk on the game in a folder.
set -e
cd "$(dirname "$0")/.."
set -- "${1#"$PWD"/}"
set -- "$1" src # Template only.
# Of src/lib, only the files that have a Random matter.
{
    find "$@" \( -name tests -o -path src/dev -o -path src/lib \) -prune -o -name '*.[ch]' -print0
    find src/lib -name '*.[ch]' -exec grep -l --null Random {} +
} | xargs -0 awk -f cmake/call_order.awk || exit 1

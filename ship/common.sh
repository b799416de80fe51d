# shellcheck shell=sh
# What the scripts in this folder share. They run from the project's folder.

say() {
    printf 'ship: %s\n' "$*" >&2
}

stop() {
    say "$@"
    exit 1
}

# Prints the folder of a library's pinned source, which is fetched if need be.
source_of() {
    cmake "-DNAME=$1" -P cmake/sources.cmake
}

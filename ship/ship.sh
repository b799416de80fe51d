#!/bin/sh
# Builds a game for one platform, and zips it. ./jam ship installs the tools and then runs this.
# Usage, from the project's folder: ship.sh PLATFORM PROGRAM [FOLDER]
#   PROGRAM  The game, as built for this machine. It gives the title, and checks the assets.
#   FOLDER   Where build/ and dist/ go. The default is the project's folder.
set -eu
. ship/common.sh

platform=$1
program=$2
game=${program##*/}
name=$game # Of the zip.
name=${name#starter-} # Template only.
name=${name#example-} # Template only.
output=$(mkdir -p "${3:-.}" && cd "${3:-.}" && pwd)
build=$output/build/ship-$platform
zip=$output/dist/$name-$platform.zip
cache=${XDG_CACHE_HOME:-$HOME/.cache}/havefun
export CMAKE_GENERATOR="${CMAKE_GENERATOR:-Ninja}"
export LC_ALL=C.UTF-8 # For the names of files.
export NODE_PATH="${NODE_PATH:+$NODE_PATH:}/usr/share/nodejs" # Where Debian's emcc has its modules.

work=$(mktemp -d "${TMPDIR:-/tmp}/ship.XXXXXX")
trap 'rm -rf "$work" "$zip.partial"' EXIT
trap 'exit 1' HUP INT TERM
stage=$work/$game

# Shows what a command printed only if it fails.
quietly() {
    "$@" >"$work/log" 2>&1 || {
        cat "$work/log" >&2
        stop "this failed, for the reason above: $*"
    }
}

# configure SOURCE BUILD [FLAG...]
configure() {
    from=$1 into=$2
    shift 2
    set -- cmake -S "$from" -B "$into" -DCMAKE_BUILD_TYPE=Release "$@"
    case $platform in
    linux) quietly "$@" ;;
    windows) quietly "$@" --toolchain "$PWD/ship/mingw.cmake" ;;
    web) quietly emcmake "$@" ;;
    esac
}

# Sets `sdl` to a folder in the cache, named after all that goes into it.
build_sdl() {
    case $platform in
    linux) compiler=${CC:-cc} ;;
    windows) compiler=x86_64-w64-mingw32-gcc ;;
    web) compiler=emcc ;;
    esac
    source=$(source_of sdl)
    version=$($compiler --version 2>/dev/null) || stop "$compiler: the compiler for $platform doesn't run"
    recipe=$(echo "$version" | cat - ship/sdl/CMakeLists.txt | sha256sum | cut -c 1-12)
    sdl=$cache/${source##*/}-$platform-$recipe
    (
        flock 9 # Another project may be building it.
        [ ! -d "$sdl" ] || exit 0
        say "building SDL for $platform, once, into $sdl"
        configure ship/sdl "$work/sdl" "-DSOURCE=$source"
        quietly cmake --build "$work/sdl"
        rm -rf "$sdl.partial"
        quietly cmake --install "$work/sdl" --prefix "$sdl.partial"
        [ "$platform" != linux ] || grep -q '^#define SDL_VIDEO_DRIVER_X11 ' "$sdl.partial"/include/SDL2/* ||
            stop "SDL found no X11 headers, so the game couldn't open a window. Install them"
        mv "$sdl.partial" "$sdl"
    ) 9>"$sdl.lock"
}

# An .ico file may be just a header and a PNG.
compile_icon() {
    [ "$(od -An -tx1 -j 12 -N 12 ship/icon.png | tr -d ' ')" = 494844520000010000000100 ] ||
        stop "ship/icon.png: expected a PNG of 256 by 256 pixels"
    size=$(wc -c <ship/icon.png)
    {
        printf '\0\0\1\0\1\0\0\0\0\0\1\0\40\0' # One image, of 256 by 256 and 32 bits.
        for shift in 0 8 16 24; do
            printf %b "\\0$(printf %o $((size >> shift & 255)))"
        done
        printf '\26\0\0\0' # It starts at byte 22.
        cat ship/icon.png
    } >"$build/icon.ico"
    echo '1 ICON "icon.ico"' >"$build/icon.rc"
    (cd "$build" && quietly x86_64-w64-mingw32-windres icon.rc icon.o)
}

build_game() {
    mkdir -p "$build"
    # CMake would refuse to go on in a project that has been moved, and would keep an old compiler.
    if [ "$(cat "$build/made-for" 2>/dev/null)" != "$PWD $sdl" ]; then
        rm -rf "$build/CMakeCache.txt" "$build/CMakeFiles"
        printf '%s\n' "$PWD $sdl" >"$build/made-for"
    fi
    [ "$platform" != windows ] || compile_icon
    say "building $game for $platform"
    configure "$PWD" "$build" -DGAME_DEV=OFF -DGAME_TESTS=OFF -DGAME_PINNED=ON "-DSHIP_SDL=$sdl"
    quietly cmake --build "$build" --target "${game}_program"
}

# The newest version that one of the program's calls asks for.
report_glibc() {
    glibc=$(readelf -V "$1" | sed -n 's/.*GLIBC_\([0-9.]\{1,\}\).*/\1/p' | sort -V | tail -n 1)
    say "players need glibc $glibc or newer"
    if ! printf '%s\n' "$glibc" 2.35 | sort -CV; then
        calls=$(readelf -W --dyn-syms "$1" | sed -n "s/.* \([^ ]*\)@GLIBC_$glibc .*/\1/p" | xargs)
        say "that is for $calls, and leaves out Ubuntu 22.04. The GitHub workflow builds on an older system"
    fi
}

# Replaces the assets folder with one file, which is one download: for each asset a line with its
# size and its name, and then its bytes.
pack_assets() (
    cd "$stage"
    find assets -type f | sort | while IFS= read -r file; do
        printf '%d %s\n' "$(wc -c <"$file")" "$file"
        cat "$file"
    done >assets.bin
    rm -r assets
)

make_page() {
    pack_assets
    cp "$build/bin/$game.js" "$stage/game.js"
    cp "$build/bin/$game.wasm" "$stage/game.wasm"
    cp ship/icon.png ship/web/*.js "$stage"
    # Escaped for HTML, and then for sed.
    title=$("$program" --help | sed -n '1{s/&/\&amp;/g; s/</\&lt;/g; s/@/\&#64;/g; s/[\\/&]/\\&/g; p;}')
    sed "s/@TITLE@/$title/; s/@ID@/$game/; s/@WASM_BYTES@/$(wc -c <"$stage/game.wasm")/
        s/@ASSETS_BYTES@/$(wc -c <"$stage/assets.bin")/" ship/web/index.html >"$stage/index.html"
}

# Windows would skip or overwrite such files as it unpacks the zip.
check_names_for_windows() {
    names=$(cd "$stage" && find assets | sort)
    unfit=$(printf '%s\n' "$names" | grep -iE '[<>:"|?*\]|[. ]$|/(aux|con|nul|prn|com[1-9]|lpt[1-9])(\.|$)' || true)
    [ -z "$unfit" ] || stop "nothing is packed, as Windows doesn't allow these names:
$unfit"
    twins=$(printf '%s\n' "$names" | sort -f | uniq -iD)
    [ -z "$twins" ] || stop "nothing is packed, as Windows takes these for one name:
$twins"
}

folder=src
folder=$(ls -d "starters/$name" "examples/$name" 2>/dev/null) || true # Template only.
sh cmake/call_order.sh "$folder" >&2 || say "until that is mended, a player's replay may not play on your machine"
[ -z "$(git --no-optional-locks status --porcelain -- assets cmake src 2>/dev/null)" ] ||
    say "there are uncommitted changes. Commit before you ship, so that you can replay a player's run later"
sh ship/assets.sh "$program" "$stage/assets"
[ "$platform" != windows ] || check_names_for_windows
mkdir -p "$cache" "$output/dist"
build_sdl
build_game
sh ship/notices.sh "$platform" "$program" >"$stage/NOTICES.txt"
case $platform in
linux)
    cp "$build/bin/$game" "$stage"
    report_glibc "$stage/$game"
    ;;
windows) cp "$build/bin/$game.exe" "$stage" ;;
web) make_page ;;
esac
chmod -R a+rX "$stage"
# Python marks names as UTF-8, and Debian's zip doesn't, so that Windows would garble them.
if [ "$platform" = web ]; then # itch.io looks for index.html at the root.
    python3 -m zipfile -c "$work/game.zip" "$stage"/*
else
    python3 -m zipfile -c "$work/game.zip" "$stage"
fi
cp "$work/game.zip" "$zip.partial" # On the zip's own disk, so that a full one leaves the last zip.
mv "$zip.partial" "$zip"
say "wrote dist/${zip##*/}, $(($(wc -c <"$zip") / 1000)) kB"

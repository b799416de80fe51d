#!/bin/sh
# Builds and plays the web zips with conda-forge's Emscripten, which is far newer than Debian's.
set -eu
command -v micromamba >/dev/null || {
    echo "This needs micromamba."
    exit 77
}
folder=${ZIPS%/dist}/new-emscripten
# install FOLDER PACKAGE
install() {
    [ -d "$folder/$1/bin" ] || micromamba create --quiet --yes --prefix "$folder/$1" --channel conda-forge "$2"
}
install tools emscripten=4.0.9
install binaryen binaryen=121 # That package brings version 117, which lacks flags that it passes.
export EM_BINARYEN_ROOT="$folder/binaryen"
for program in drygulch starter-2d starter-3d starter-rpg starter-sand; do
    PATH=$folder/tools/bin:$PATH sh ship/ship.sh web "$PROGRAMS/$program" "$folder"
done
grep -F "$folder/tools" "$folder/build/ship-web/compile_commands.json" >/dev/null
cp "$ZIPS/drygulch-linux.zip" "$folder/dist"
for browser in chromium firefox; do
    BROWSER=$browser ZIPS=$folder/dist sh tests/ship/test_web.sh
done

#!/bin/sh
# Prints the licence notices of the libraries in a shipped game.
# Usage, from the project's folder: notices.sh PLATFORM PROGRAM
set -eu
. ship/common.sh

# pinned TITLE NAME FILE: from the library's own source.
pinned() {
    folder=$(source_of "$2")
    version=${folder##*/"$2"-}
    printf '\n\n======== %s %s ========\n\n' "$1" "${version%-*}"
    cat "$folder/$3"
}

# installed TITLE ADDRESS FILE...: from a tool. Systems keep these in different places, or nowhere.
installed() {
    title=$1 address=$2
    shift 2
    printf '\n\n======== %s ========\n\n' "$title"
    for file; do
        [ ! -f "$file" ] || {
            cat "$file"
            return
        }
    done
    echo "Its licence is at $address"
    say "$title: this system has no copy of its licence, so NOTICES.txt gives its address"
}

echo "This game has these libraries in it."
pinned SDL sdl LICENSE.txt
pinned cglm cglm LICENSE
pinned cJSON cjson LICENSE
pinned stb stb LICENSE
pinned musl musl COPYRIGHT
if nm "$2" | grep -q XML_Parse; then
    pinned Expat expat expat/COPYING
fi
if nm "$2" | grep -q drmp3dec_decode_frame; then
    pinned "dr_mp3, from SDL_mixer" dr_mp3 src/codecs/dr_libs/LICENSE
fi
if nm "$2" | grep -q cgltf_parse; then # Its two notices are comments in its header.
    printf '\n\n======== cgltf 1.14, with jsmn ========\n\n'
    sed -n '/^ \* Copyright/,/^ \*\//p' "$(source_of cgltf)/extern/cgltf.h"
fi
if [ "$1" = web ]; then
    emscripten=$(em-config EMSCRIPTEN_ROOT)
    installed Emscripten https://github.com/emscripten-core/emscripten/blob/main/LICENSE \
        "$emscripten/LICENSE" /usr/share/doc/emscripten/copyright /usr/share/licenses/emscripten/LICENSE
else
    installed "glad's loader, made from The Khronos Group's OpenGL registry" \
        https://www.apache.org/licenses/LICENSE-2.0 \
        /usr/share/common-licenses/Apache-2.0 /usr/share/licenses/*/Apache-2.0.txt
fi
if [ "$1" = windows ]; then
    pinned "HIDAPI, in SDL" sdl src/hidapi/LICENSE-bsd.txt
    installed MinGW-w64 https://github.com/mingw-w64/mingw-w64/tree/master/COPYING.MinGW-w64-runtime \
        /usr/share/doc/mingw-w64-common/copyright /usr/share/licenses/mingw*/COPYING.MinGW-w64-runtime.txt
fi

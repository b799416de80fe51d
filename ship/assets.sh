#!/bin/sh
# Copies a game's assets to FOLDER, or names those that are missing and fails.
# Usage, from the project's folder: assets.sh PROGRAM FOLDER
set -eu
. ship/common.sh

program=$1
copy=$2
code=src assets=assets
[ -f src/game.h ] || code=$(basename "$program" | sed 's|^starter-||; s|^|starters/|; s|.*/example-|examples/|') # Template only.
[ -f src/game.h ] || assets=$code/assets # Template only.

# The game's code, with those of the library's files that are linked into it.
list_code() {
    find "$code" \( -path src/lib -o -path src/dev -o -name tests \) -prune -o -name '*.[ch]' -print
    linked=$(readelf -sW "$program" | awk '$4 == "FILE" && $8 { print "/" $8 }')
    find src/lib -name '*.c' | grep -F "$linked"
}

# Prints the shaders that the code loads, and its strings such as "models/cart.vox".
list_named() {
    kinds='ase|aseprite|bmp|gif|glb|glsl|gltf|jpeg|jpg|json|mp3|obj|ogg|otf|png|tga|tmj|tmx|tsj|tsx|ttc|ttf|vox|wav|yarn'
    list_code | tr '\n' '\0' | xargs -0 sed '/Not an asset/d; s|//.*||' |
        grep -oE -e '(shaders?_load\(|\.shader *= *)"[^"]+"' \
            -e '"[^"%/]+/[^"%]+\.'"($kinds)"'"' |
        grep -vxF '"images/atlas.json"' | # A game may do without it.
        sed 's|^[^"]\{1,\}"\(.*\)"|shaders/\1.glsl|; s/"//g' | sort -u
}

# complaints_of NAME COMMAND...: what it can't find among the packed assets, each after that name.
complaints_of() {
    subject=$1
    shift
    status=0
    said=$(PACKED_ASSETS=$copy "$@" 2>&1 >/dev/null) || status=$?
    [ $status -le 2 ] || echo "$subject: ${1##*/} ended with status $status, so it can't be checked"
    printf '%s\n' "$said" | grep -e 'not found' -e 'No such file' | while IFS= read -r line; do
        line=${line#*: }
        printf '%s: %s\n' "$subject" "${line%%. Tried *}"
    done
}

# Only the loaders know what a file refers to. The bot finds names that the code puts together.
list_complaints() {
    (cd "$copy" && find . -type f | grep -iE '\.(glb|gltf|json|obj|tmj|tmx|xml)$' | cut -c 3-) |
        while IFS= read -r file; do
            complaints_of "$assets/$file" "$program" --check "$copy/$file"
        done
    complaints_of "in play" "$program" --headless --autoplay --seed 1 --ticks 3600
}

mkdir -p "$copy"
copy=$(cd -P "$copy" && pwd)
[ ! -d "$assets" ] || cp -RL "$assets/." "$copy"
# Such as .DS_Store, and the marks that Windows puts on downloads, which WSL shows as files.
find "$copy" -depth -mindepth 1 \( -name '.*' -o -name '*:Zone.Identifier' \) -exec rm -r {} +
named=$(list_named)
[ -f src/game.h ] || sh starters/copy_shaders.sh "$code" "$copy" # Template only.
if [ -d "$copy/shaders/stock" ]; then # The shelf's shaders are packed only if the code names them.
    for file in "$copy"/shaders/stock/*.glsl; do
        printf '%s\n' "$named" | grep -qxF "${file#"$copy"/}" || rm -f "$file"
    done
    rmdir "$copy/shaders/stock" 2>/dev/null || true
fi

missing=$(
    printf '%s\n' "$named" | while IFS= read -r file; do
        [ -f "$copy/$file" ] || printf '%s\n' "$assets/$file: the code names it, and it isn't among the assets"
    done
    list_complaints | sort -u
) || true
[ -z "$missing" ] || stop "nothing is packed, as these aren't in $assets/. Move each there, and mend what names it:
$missing"

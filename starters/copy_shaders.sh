#!/bin/sh
# Copies the shaders that a starter's project would have, for shipping from the template.
# Usage, from the template's folder: copy_shaders.sh STARTER_FOLDER ASSETS_FOLDER
# shellcheck disable=SC2046 # The names of parts have no spaces.
set -eu
. ./shelf/manifest.sh

for file in assets/shaders/*.glsl assets/shaders/stock/*; do
    if [ -z "$(echo "$file" | files_of $(all_parts))" ] ||
        [ -n "$(echo "$file" | files_of $(listed_in "$1/parts.txt"))" ]; then
        mkdir -p "$(dirname "$2/${file#assets/}")"
        cp "$file" "$2/${file#assets/}"
    fi
done

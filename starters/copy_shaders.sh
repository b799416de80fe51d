#!/bin/sh
# Copies the shaders that a starter's project would have, for shipping from the template.
# Usage, from the template's folder: copy_shaders.sh STARTER_FOLDER ASSETS_FOLDER
# shellcheck disable=SC2046 # The names of parts have no spaces.
set -eu
. ./shelf/manifest.sh

mkdir -p "$2/shaders"
for file in assets/shaders/*; do
    if [ -z "$(echo "$file" | files_of $(all_parts))" ] ||
        [ -n "$(echo "$file" | files_of $(listed_in "$1/parts.txt"))" ]; then
        cp "$file" "$2/shaders"
    fi
done

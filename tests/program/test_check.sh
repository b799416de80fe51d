#!/bin/sh
# Tests how --check chooses among the rows of CHECKS, and that it pictures each kind of file.
# Usage: test_check.sh BIN_FOLDER PROJECT_FOLDER
set -eu
bin=$1 starters=$2/starters
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

# says GAME FILE CONTENT TEXT: --check must print TEXT.
says() {
    printf '%s' "$3" >"$2"
    "$bin/$1" --check "$2" >said 2>&1 || true
    grep -qF -- "$4" said || { echo "$1 said of $3: $(cat said), and not: $4" && exit 1; }
}

says starter-2d a.txt 'Hello' "a.txt: it isn't a Tiled map, an Aseprite sheet, an image, a font, dialogue or a sound"
says starter-sand a.json '{' "a.json: it isn't a sound"
says starter-sand a.mp3 ID3 "it is an MP3, which needs \`./jam take mp3\`"
"$bin/starter-2d" --check "$2/tests/lib/fixtures/sounds/stereo.mp3" | grep -qF '"seconds": 0.1, "loop_start": 0}'
says starter-3d a.obj '' "it is empty, so it isn't a glTF model, a Wavefront .obj"
says starter-2d a '<tileset/>' "it is a tileset, not a Tiled map"
says starter-2d a '{"frames": [}' "a: line 1, column 13: not valid JSON"
says starter-2d a '{"tilewidth": 8, "properties": {"frames": 3, "meta": 1}, "orientation": "oblique"}' oblique
says starter-rpg a '{"FORMAT": "Entity", "Components": []}' '"format":"entity"'
says starter-rpg a '{"title": "Cave", "layers": [], "objects": []}' '"format": "level"'
mkdir -p items/entities
says starter-rpg items/entities/a '{}' '"format":"entity"'

# pictures GAME FILE OTHER: the two files must not look alike.
pictures() {
    "$bin/$1" --check "$2" --size 160x90 --screenshot first.png >/dev/null
    "$bin/$1" --check "$3" --size 160x90 --screenshot second.png >/dev/null
    ! cmp -s first.png second.png || { echo "$1 pictures $2 and $3 alike" && exit 1; }
}

art=$starters/2d/assets
pictures starter-2d "$art/maps/meadow.tmx" "$art/maps/ruins.tmj"
pictures starter-2d "$art/maps/tiles.png" "$art/maps/hills.png"
pictures starter-2d "$art/sprites/things.json" "$art/sprites/things.png"
pictures starter-2d "$art/sprites/things.json" "$art/sprites/hero.aseprite"
pictures starter-2d "$art/fonts/bold.ttf" "$2/tests/lib/fixtures/fonts/cff.otf"
pictures starter-3d "$art/maps/tiles.png" "$art/maps/hills.png"
pictures starter-3d "$starters/3d/assets/models/star.obj" "$starters/3d/assets/models/lighthouse.vox"
pictures starter-3d "$2/examples/skinned/assets/models/squire.glb" "$2/examples/skinned/assets/models/sword.glb"

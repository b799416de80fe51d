#!/bin/sh
# Fuzzes one format, starting from the project's own files. docs/endurance.md explains it.
#   fuzz.sh BUILD FORMAT           A short pass that is the same each time
#   fuzz.sh BUILD FORMAT FLAGS...  With libFuzzer's flags, carrying on from BUILD/corpus/FORMAT
set -eu

if [ $# -lt 2 ]; then
    echo "Usage: $0 BUILD FORMAT [FLAGS...]" >&2
    exit 2
fi
build=$(CDPATH='' cd -- "$1" && pwd)
format=$2
shift 2
CDPATH='' cd -- "$(dirname -- "$0")/../.."

# `runs` is for the short pass. `words` are the sources whose names and strings make the dictionary.
gulch=starters/drygulch
two=starters/2d/assets
rpg=starters/rpg/assets
content=tests/shelf/content/fixtures
case $format in
vox) game=drygulch runs=400 words=src/lib/voxel/vox_file.c seeds="$gulch/assets/models/*.vox" ;;
obj) game=drygulch runs=1000 words="src/lib/obj/*.c" seeds="starters/3d/assets/models/*.obj" ;;
gltf) game=skinned runs=150 words="src/lib/gltf/*.c tests/fuzz/seeds/gltf/*" seeds=examples/skinned/assets/models/sword.glb ;;
sound)
    game=drygulch runs=300 words="src/lib/audio/wav.c src/lib/audio/ogg.c src/lib/mp3/mp3.c"
    seeds="tests/lib/fixtures/sounds/*.wav tests/lib/fixtures/sounds/*.ogg tests/lib/fixtures/sounds/*.mp3"
    ;;
save) game=drygulch runs=40 words="$gulch/game.h src/core/options.c src/components/options_menu/keymap_file.c" seeds="$gulch/tests/fixtures/*.json" ;;
replay) game=drygulch runs=40 words="src/core/app/replay_file.c $gulch/game.h" seeds= ;;
tmx) game=2d runs=200 words="src/lib/tiled/*.c" seeds="$two/maps/*.tmx" ;;
tmj) game=2d runs=200 words="src/lib/tiled/*.c" seeds="$two/maps/*.tmj" ;;
aseprite) game=2d runs=200 words="src/lib/aseprite/*.c" seeds="$two/sprites/*.json" ;;
ase) game=2d runs=300 words=src/lib/aseprite/native.c seeds="$two/sprites/*.aseprite" ;;
font) game=2d runs=2000 words="src/lib/truetype/*.c" seeds="tests/lib/fixtures/fonts/*.?tf" ;;
image) game=2d runs=1000 words="src/lib/image/*.c" seeds= ;;
markup) game=2d runs=2000 words=src/lib/markup/markup.c seeds= ;;
entity) game=rpg runs=120 words=src/lib/data/prefab_read.c seeds="$rpg/entities/*.json" ;;
level)
    game=rpg runs=100 words="src/lib/level/*.c"
    seeds="$rpg/levels/throne.json $content/levels/*.json"
    ;;
animations) game=rpg runs=150 words="src/lib/billboard/*.c" seeds="$rpg/animations/*.json" ;;
chain)
    game=rpg runs=120 words=src/components/com_rulebook.c
    seeds="$rpg/chains/*.json $rpg/items/*.json starters/rpg/tests/fixtures/*.json"
    ;;
dialogue)
    game=rpg runs=120 words="src/lib/yarn/*.c"
    seeds="$rpg/dialogue/*.yarn examples/dialogue/assets/dialogue/*.yarn"
    ;;
world) game=rpg runs=80 words=src/core/snapshot.c seeds= ;;
*)
    echo "$0: $format: no such format" >&2
    exit 2
    ;;
esac

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir -p "$work/seeds" "$work/corpus" "$build/findings"
for seed in $seeds tests/fuzz/seeds/"$format"/*; do
    [ ! -f "$seed" ] || cp "$seed" "$work/seeds/$(printf %s "$seed" | tr / -)"
done
{
    # shellcheck disable=SC2086 # They are patterns.
    sed -n 's/FIELD[A-Z_]*([A-Za-z]*, \([a-z_]*\)/"\1"/g; /^#include/!p' $words |
        grep -oE '"[A-Za-z0-9_ -]{1,24}"' | sort -u
    printf '"%s"\n' true false null '[]' '{}' '//' '/**/' '\\u00e9' '\xef\xbb\xbf' '\xff\xfe' '\xfe\xff'
} >"$work/dictionary"

fuzz() {
    "$build/tests/fuzz/fuzz_$game" "--format=$format" "-dict=$work/dictionary" -close_fd_mask=3 \
        -timeout=25 -malloc_limit_mb=512 -len_control=100 -print_final_stats=1 \
        "-artifact_prefix=$build/findings/$format-" "$@" "$work/seeds"
}

if [ $# -gt 0 ]; then
    mkdir -p "$build/corpus/$format"
    fuzz "$@" "$build/corpus/$format"
# The values that code compares include addresses, which would make each pass differ.
elif ! fuzz -seed=1 "-runs=$runs" -use_cmp=0 -reload=0 "$work/corpus" 2>"$work/log"; then
    cat "$work/log" >&2
    exit 1
elif ! grep 'inputs_that_loaded: *[1-9]' "$work/log"; then
    echo "$0: $format: not even a seed loaded, so nothing past the parser was tried" >&2
    exit 1
fi

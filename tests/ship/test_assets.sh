#!/bin/sh
# Checks which assets each game's zip gets, and that a missing one is named.
. "$(dirname "$0")/harness.sh"

snapshot_template

# expect_assets STATUS PROGRAM: gathers them in ./got.
expect_assets() {
    got=$PWD/got
    rm -rf "$got"
    expect_status "$1" env -C "${tree:-$source_tree}" sh ship/assets.sh "$PROGRAMS/$2" "$got"
}

test_each_game_gets_its_own_and_only_the_shaders_that_it_uses() {
    for row in "drygulch canvas mesh screen" "starter-sand canvas" "starter-2d canvas screen" \
        "starter-3d canvas cloud mesh water" "starter-rpg billboard canvas level mesh ripples screen"; do
        game=${row%% *}
        expect_assets 0 "$game"
        expect_equal "$game $(find got/shaders -type f | sed 's|.*/||; s/\.glsl$//' | sort | xargs)" "$row"
        case $game in
        starter-sand) expect_equal "$(ls got)" shaders ;;
        *) diff -r -x shaders got "$source_tree/starters/${game#starter-}/assets" ;;
        esac
    done
}

test_a_stock_shader_is_packed_once_a_row_names_it() {
    tree=$scratch/template
    sed -i 's|X(TRANSITION_FADE, .shader = "")|& X(TRANSITION_IRIS, .shader="stock/iris")|' "$tree/starters/2d/ids.h"
    expect_assets 0 starter-2d
    expect_equal "$(ls got/shaders/stock)" iris.glsl
    git -C "$tree" checkout -q .
}

test_a_missing_asset_is_named() {
    tree=$scratch/template
    # Named by the code, by the library, by a tileset, by a sheet and by a model.
    for row in "drygulch starters/drygulch/assets/sounds/gate.ogg" "drygulch assets/shaders/mesh.glsl" \
        "starter-2d starters/2d/assets/maps/tiles.png" "starter-2d starters/2d/assets/sprites/things.png" \
        "starter-2d starters/2d/assets/sprites/hero.aseprite" \
        "starter-3d starters/3d/assets/models/star.mtl"; do
        rm "$tree/${row#* }"
        expect_assets 1 "${row%% *}"
        expect_contains "$err" "${row##*/}"
        git -C "$tree" checkout -q .
    done

    echo 'const char *const path = "logs/run.json";' >"$tree/starters/drygulch/log.c"
    expect_assets 1 drygulch
    expect_contains "$err" assets/logs/run.json
    echo 'const char *const path = "logs/run.json"; // Not an asset.' >"$tree/starters/drygulch/log.c"
    expect_assets 0 drygulch
    rm "$tree/starters/drygulch/log.c"
}

# expect_outsider PROGRAM FILE NAME PLACE: with FILE's mention of NAME changed to PLACE, where a copy
# of that file is, shipping names the copy.
expect_outsider() {
    folder=$tree/${2%/*}
    case $4 in /*) copy=$4 ;; *) copy=$folder/$4 ;; esac
    mkdir -p "${copy%/*}"
    cp "$(find "$tree/starters" -name "${3##*/}" | head -n 1)" "$copy"
    grep -qF "$3" "$tree/$2" || fail "$2 doesn't name $3"
    sed -i "s|$3|$4|" "$tree/$2"
    expect_assets 1 "$1"
    expect_contains "$err" "${4##*/}"
    git -C "$tree" checkout -q .
    git -C "$tree" clean -qfd
}

test_a_file_outside_the_assets_is_named() {
    tree=$scratch/template
    two=starters/2d/assets
    expect_outsider starter-2d $two/maps/tiles.tsx tiles.png "../../art/my #1 плитки.png"
    expect_outsider starter-2d $two/maps/tiles.tsx tiles.png "$PWD/absolute.png"
    expect_outsider starter-2d $two/maps/tiles.tsx tiles.png .hidden/unseen.png
    expect_outsider starter-2d $two/maps/meadow.tmx tiles.tsx ../../art/far.tsx
    expect_outsider starter-3d starters/3d/assets/models/star.obj star.mtl ../../art/far.mtl
    expect_outsider starter-rpg starters/rpg/assets/animations/hero.json images/hero.png "$PWD/absolute.png"

    # Beside its sheet, an image of the sheet's own name would do.
    mv "$tree/$two/sprites/things.json" "$tree/$two/sprites/fox.json"
    cp "$tree/$two/sprites/fox.json" "$tree/$two/sprites/things.json"
    expect_outsider starter-2d $two/sprites/fox.json things.png ../../art/far.png
}

test_the_files_that_a_map_names_are_checked() {
    tree=$scratch/template
    cat >"$tree/starters/2d/assets/maps/Cave.TMX" <<'END'
<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">
 <properties><property name="music" type="file" value="../../music/cave.ogg"/></properties>
 <imagelayer name="Sky"><image source="../../art/sky.png"/></imagelayer>
</map>
END
    expect_assets 1 starter-2d
    expect_contains "$err" "assets/maps/Cave.TMX: "
    expect_contains "$err" "/music/cave.ogg: not found"
    expect_contains "$err" "/art/sky.png: not found"
    rm "$tree/starters/2d/assets/maps/Cave.TMX"
}

run_tests "$*"

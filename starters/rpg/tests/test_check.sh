#!/bin/sh
# Tests what --check says of the mistakes that designers make, and of the spellings that they use.
# Usage: test_check.sh PROGRAM
set -eu
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cp "$1" "$work/game" # It looks for assets beside itself first.
cd "$work"
mkdir assets assets/animations assets/chains assets/entities assets/items assets/levels loose

# put FILE JSON: each ' becomes ", here and in what is expected.
put() {
    printf '%s' "$2" | tr "'" '"' >"$1"
}

# says STATUS FILE JSON TEXT...: --check must print each TEXT. With a STATUS of "quiet" it must exit
# with 0, and give no warning.
says() {
    wanted=$1 file=$2 status=0
    put "$file" "$3"
    ./game --check "$file" >out 2>errors || status=$?
    [ "$status" != 0 ] || [ -s errors ] || status=quiet
    said=$(cat errors out | tr '"' "'")
    shift 3
    for text; do
        case $status:$said in "$wanted":*"$text"*) continue ;; esac
        printf '%s\n' "$(cat "$file")" "gave $status:" "$said" "and not $wanted:" "$text" >&2
        exit 1
    done
    rm "$file"
}

# entity STATUS TYPE PROPERTIES TEXT, effect STATUS EFFECT TEXT, level STATUS OBJECTS TEXT [MEMBERS]
entity() {
    says "$1" assets/entities/t.json "{'components': [{'type': '$2', 'properties': {$3}}]}" "$4"
}
effect() {
    says "$1" assets/chains/t.json "{'effects': [{$2}]}" "$3"
}
level() {
    says "$1" assets/levels/t.json "{${4:-} 'objects': [$2], 'layers': [{'parts': [{'size': 8,
        'cells': [{'x': 0, 'y': 0, 'z': 0, 'size': 8, 'faces': [1, 1, 1, 1, 1, 1]}]}]}],
        'tilesets': [{'path': 'assets/images/tiles.png',
        'tiles': [{'id': 1, 'x': 0, 'y': 0, 'w': 8, 'h': 8}]}]}" "$3"
}

# object CLASS LOCATION [KEY VALUE]...
object() {
    printf "{'type': 'object', 'name': '%s', 'location': [%s], 'properties': [" "$1" "$2"
    printf "{'key': 'class', 'value': '%s'}," "$1"
    shift 2
    [ $# = 0 ] || printf "{'key': '%s', 'value': %s}," "$@"
    printf ']},'
}
enter="{'type': 'enter', 'location': [1, 8, 1]},"

missing_art_names_the_field_that_asked() {
    entity 0 animation "'animations': 'slim'" \
        "t.json: animation.animations: animations/slim.json: not found; the nearest is 'slime'"
    entity 0 animation "'animations': 'hero', 'clip': 'wlak'" "t.json: animation.clip: 'wlak'"
    entity 0 sprite "'region': 'barel'" "t.json: sprite.region: images/barel.png: not found; the"
    put assets/animations/cut.json "{'image':"
    level 0 "$enter $(object bat 4,8,4 animation.animations "'cut'")" \
        "t.json: objects[1].animation.animations: animations/cut.json: line 1"
}

a_missing_file_names_the_field_and_the_nearest() {
    entity 0 rules "'on_death': 'bat_die'" \
        "t.json: rules.on_death: chains/bat_die.json: not found; the nearest is 'bat_dies'"
    entity 0 once "'leaves': 'chets'" "t.json: once.leaves: entities/chets.json: not found; the"
    entity 0 inventory "'stacks': [{'item': 'tonik'}]" "inventory.stacks[0].item: items/tonik.json"
    effect 0 "'type': 'pay', 'bundle': {'items': {'jel': 1}}" "bundle.items: items/jel.json: not"
    effect 0 "'type': 'run', 'chain': 'zzz'" "effects[0].chain: chains/zzz.json: not found. Tried"
}

a_misplaced_key_points_to_its_place() {
    effect 1 "'type': 'pay', 'bundle': {'peat': 1}" "no attribute. An item goes inside 'items'"
    says 0 loose/t.json "{'components': [{'type': 'health', 'hp': 3}]}" "inside 'properties'"
    level 0 "$enter $(object bat 4,8,4 hp 3)" "objects[1].properties: 'hp' sets no field; for that"
}

a_way_that_leads_nowhere_warns() {
    level 0 "$enter $(object door 4,8,4)" "objects[1].door: it names no level"
    level 0 "$enter $(object door 4,8,4 door.level "'village'" door.entrance 7)" \
        "objects[1].door: levels/village.json has no 'enter' with the id '7'; it has 0, cave"
    effect 0 "'type': 'level', 'level': 'vilage'" "effects[0]: levels/vilage.json: not found; the"
    put assets/chains/leap.json "{'effects': [{'type': 'level', 'level': 'cave', 'entrance': 1}]}"
    entity 0 rules "'on_use': 'leap'" "chains/leap.json: effects[0]: levels/cave.json has no"
}

a_misplaced_object_warns() {
    level 0 "" "objects: none has the type 'enter'"
    level 0 "$enter $enter" "objects[1]: it is never used, since objects[0] has the id '0' too"
    level 0 "$enter $(object door 1,8,2 door.level "'cave'")" "objects[0]: the hero would arrive in"
    level 0 "{'type': 'enter', 'location': [1, 0, 1]}" \
        "objects[0].location: it is inside a cell; the ground there is at a height of 8"
    level 0 "$enter $(object bat 4,-3,4)" \
        "objects[1].location: it has no ground under it; the ground there is at a height of 8"
    level 0 "$enter $(object bat 9,8,4)" "objects[1].location: it has no ground under it, at any"
    bats="$enter $(object bat 4,8,4) $(object bat 5,9,5)"
    level quiet "$bats" "'objects': 3"
    level 0 "$bats $(object goal 0,0,0 goal.target "'bat'")" "objects[3]: it refers to 'bat', and"
}

a_property_of_the_wrong_type_warns() {
    for key in sun ambient_intensity; do
        level 0 "$enter" "t.json: properties.$key: expected a" \
            "'properties': [{'key': '$key', 'value': 'orange'}],"
    done
    level 0 "$enter" "properties.title: expected text" "'properties': [{'key': 'title', 'value': 1}],"
}

a_file_with_no_known_key_goes_by_its_format_or_folder() {
    says 1 loose/t.json "{title: 'Peat'}" "line 1, column 2: "
    says 1 assets/items/t.json "{'titel': 'Peat'}" "the nearest is 'title'"
    says 1 assets/items/t.json "{'format': 'chain', 'efects': []}" "the nearest is 'effects'"
    says quiet assets/entities/t.json "{'name': 'x'}" "'format':'entity'"
    says 1 loose/t.json "{'name': 'x'}" "its keys, its 'format' and its folder"
}

other_spellings_are_read() {
    for color in "'#f80'" "'ff8800'" "'0xFF8800'" "[255, 136, 0]" "[1, 0.533, 0, 1]"; do
        entity quiet sprite "'tint': $color" "'tint':'#ff8800'"
    done
    entity quiet render "'palette': [[1, 0, 1], [0, 0, 2, 128]]" "['#ff00ff','#00000280']"
    for color in "'bad'" "'0xff880080'" "[255, 136, 0, 0.5]" "[1, 0]" "[1, 1, 1, 1, 1]" "[256, 0, 0]"; do
        entity 1 sprite "'tint': $color" "tint: expected a colour"
    done
    entity quiet transform "'scale': {'z': 3, 'X': 1, 'y': 2}" "'scale':[1,2,3]"
    entity 1 transform "'scale': {'x': 1, 'y': 2, 'w': 3}" "scale: expected a list of 3"
    entity quiet collide "'layer': 'foe'" "'layer':['foe']"
    entity quiet door "'level': 'village.json', 'entrance': 0" "'level':'village','entrance':'0'"
    entity quiet inventory "'stacks': [{'item': 'gel.json'}]" "'item':'gel'"
    entity quiet sprite "'region': 'barrel.png'" "'region':'barrel.png'"
    says quiet loose/t.json "{'extends': 'bat.json'}" "'animations':'bat'"
    effect quiet "'type': 'pay', 'bundle': {'items': {'gel.json': 2}}" "'cost':'2 Gel'"
    level quiet "$enter {'type': 'enter', 'id': 1, 'location': [5, 8, 5]}" "'objects': 2"
    title=ĄĆĘŁŃŚŹŻąćęłńśźżČĎĚŇŘŠŤŮŽčďěňř
    put assets/items/potion.json "{'title': '$title'}"
    effect quiet "'type': 'pay', 'bundle': {'items': {'potion': 1}}" "'cost':'$title'"
}

a_fault_in_the_first_level_is_left_out() {
    put assets/levels/village.json "{"
    says quiet assets/items/t.json "{'title': 'Peat'}" "'title':'Peat'"
}

for test in missing_art_names_the_field_that_asked a_missing_file_names_the_field_and_the_nearest \
    a_misplaced_key_points_to_its_place a_way_that_leads_nowhere_warns a_misplaced_object_warns \
    a_property_of_the_wrong_type_warns a_file_with_no_known_key_goes_by_its_format_or_folder \
    other_spellings_are_read a_fault_in_the_first_level_is_left_out; do
    $test
    echo "ok  $test"
done

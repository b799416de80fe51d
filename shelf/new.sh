#!/bin/sh
# ./jam new: writes a component, a system, a blueprint or a scene, and its rows.
# Usage: new.sh KIND NAME
set -eu
CDPATH='' cd -- "$(dirname -- "$0")/.."
. ./shelf/draft.sh

# What a member of the World can't be called: C's keywords, and macros of the systems' headers.
RESERVED="alignas alignof asm auto bool break case char const constexpr continue default do double
else enum errno extern false far float for goto if inline int interface long main near nullptr
register restrict return short signed sizeof small static stderr stdin stdout struct switch true
typedef typeof union unsigned void volatile while"

# write FILE, with its text on standard input.
write() {
    [ ! -e "$project/$1" ] || refuse "$1 is there already"
    mkdir -p "${1%/*}"
    cat >"$1"
}

has_component() {
    grep -qE ",[[:space:]]*$1[[:space:]]*\)" src/world.h
}

new_component() {
    for word in $RESERVED; do
        [ "$name" != "$word" ] || refuse "C keeps the word $name for itself"
    done
    write "src/components/com_$name.h" <<END
// Say here what it means to have the component $type.
#pragma once

#include "types.h"

// Give each member a row in the table, so that it is hashed, saved and shown in the inspector.
typedef struct {
    float value;
} $type;
#define ${id}_FIELDS FIELD($type, value)
END
    add_include "com_$name.h"
    add_row COMPONENTS "X($type, $name, $id)"
}

new_draw_system() {
    write "src/systems/sys_$name.c" <<END
// Say here what this system draws. game.c runs it for every picture, so it must change nothing.
#include "core.h"

void sys_$name(const Game *game, Frame *frame)
{
    (void)game, (void)frame; // Draw here, as with draw_circle() from the part draw_shapes.
}
END
    add_system "sys_$name" own
}

new_system() {
    case $name in draw_*)
        new_draw_system
        return
        ;;
    esac
    if has_component "$id"; then mask=HAS_$id; else mask=HAS_TRANSFORM; fi
    write "src/systems/sys_$name.c" <<END
// Say here what this system does. game.c runs it in every tick.
#include "core.h"

void sys_$name(Game *game)
{
    World *world = &game->world;
    EACH (world, e, $mask) {
        // Read or change the components of entity e here.
    }
}
END
    add_system "sys_$name" own
}

new_blueprint() {
    if has_component "$id" && grep -q "X($type," src/world.h; then first=$type; else first=Transform; fi
    write "src/blueprints/blu_$name.c" <<END
// To make one: spawn_blueprint(world, BLUEPRINT_$id, position).
#include "core.h"

void blu_$name(Builder builder)
{
    ADD(builder, $first, 0);
}
END
    add_row BLUEPRINTS "X(BLUEPRINT_$id, blu_$name)"
}

new_scene() {
    if has_component RENDER; then
        first="Camera, .fov = 50"
    elif has_component CAMERA; then
        first="Camera, .height = CANVAS_HEIGHT"
    else
        first="Transform, 0"
    fi
    write "src/scenes/sce_$name.c" <<END
// Fills an empty world. To come here: scene_change(game, SCENE_$id).
#include "core.h"

void sce_$name(Game *game)
{
    World *world = &game->world;
    ADD(spawn(world), $first);
}
END
    add_row SCENES "X(SCENE_$id, sce_$name)"
}

case $#:${1:-} in
2:component | 2:system | 2:blueprint | 2:scene) ;;
*) bad_usage "new: expected component, system, blueprint or scene, and then a name" ;;
esac

# "BigRock", "big-rock" and "com_big_rock" are all big_rock, BigRock and BIG_ROCK.
name=$(printf %s "$2" | tr -c 'A-Za-z0-9_ -' '?' | sed 's/\([a-z0-9]\)\([A-Z]\)/\1_\2/g' |
    tr 'A-Z -' 'a-z__' | sed -E 's/^(com|sys|blu|sce)_//')
if [ ${#name} -gt 24 ] || ! printf '%s\n' "$name" | grep -qxE '[a-z][a-z0-9]*(_[a-z0-9]+)*'; then
    bad_usage "new: $2: a name begins with a letter, and has up to 24 letters, digits and _"
fi
id=$(echo "$name" | tr '[:lower:]' '[:upper:]')
type=$(echo "$name" | awk -F _ '{ for (i = 1; i <= NF; i++) printf "%s", toupper(substr($i, 1, 1)) substr($i, 2) }')

begin_draft
"new_$1"
finish_draft
# shellcheck disable=SC2013 # Our paths have no spaces.
for file in $(sed -n 's/^add *//p' "$work/changes"); do
    for part in $(all_parts); do
        [ -z "$(echo "$file" | files_of "$part")" ] ||
            echo "The shelf's $part has a file of that name, so this game can't take that part."
    done
done

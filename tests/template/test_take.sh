#!/bin/sh
# Checks what ./jam take and ./jam new write. test_combinations.sh builds the results.
. "$(dirname "$0")/harness.sh"

snapshot_template
for starter in empty-2d drygulch sand; do
    expect_status 0 sh "$scratch/template/bootstrap.sh" $starter --name Mine --into "$scratch/$starter"
done
mv "$scratch/template" "$scratch/elsewhere" # A project must stand alone.

# Makes a copy of a starter's project the current folder.
enter() {
    git clone -q "$scratch/$1" "my game"
    cd "my game"
}

# expect_refusal STATUS REASON ARGUMENT...: ./jam says why, and changes nothing.
expect_refusal() {
    before=$(fingerprint .)
    wanted=$1 reason=$2
    shift 2
    expect_status "$wanted" ./jam "$@"
    expect_contains "$err" "$reason"
    expect_equal "$(fingerprint .)" "$before"
}

# The systems that game.c names, in order, on one line.
frame() {
    sed -n 's/^[^/]*[ (]\(RUN\|DRAW\)(sys_\([a-z_]*\)).*/\2/p' src/game.c | xargs
}

test_with_no_name_it_lists_the_shelf() {
    enter empty-2d
    expect_status 0 ./jam take
    expect_contains "$out" "* com_camera"
    expect_contains "$out" "  com_shake           Jitters"
    expect_equal "$(git status --porcelain)" ""
}

test_a_part_comes_with_its_needs_and_no_more() {
    enter empty-2d
    expect_status 0 ./jam take shoot
    for file in src/systems/sys_shoot.c src/components/com_projectile.c src/lib/space/box_tree.c; do
        [ -f $file ] || fail "$file wasn't taken"
    done
    expect_absent src/lib/voxel src/components/com_shake.h
    expect_contains "$(cat src/world.h)" "X(Contacts, contacts, CONTACTS)"
    expect_contains "$(cat src/ids.h)" "BITS(Layer, LAYERS);"
    expect_equal "$(frame)" "steer control_projectile move transform collide shoot health camera touch draw"
}

test_saves_move_the_snapshots_out_of_the_tools_with_any_edits() {
    enter empty-2d
    echo "// Mine." >>src/dev/recorder/snapshot.c
    expect_status 0 ./jam take com_save
    expect_absent src/dev/recorder/snapshot.c src/dev/recorder/snapshot.h
    expect_contains "$(cat src/core/snapshot.c)" "// Mine."
}

test_twice_is_harmless_and_mends_what_was_deleted() {
    enter empty-2d
    expect_status 0 ./jam take com_trigger com_rigid_body
    echo "// Mine." >>src/systems/sys_trigger.c
    commit_all .
    expect_status 0 ./jam take com_rigid_body com_trigger
    expect_contains "$out" already
    rm src/systems/sys_collide.c
    sed -i '/RUN(sys_collide)/d' src/game.c
    expect_status 0 ./jam take com_trigger
    expect_equal "$(git status --porcelain)" ""
}

test_bootstrap_takes_too() {
    enter empty-2d
    expect_status 0 sh "$scratch/elsewhere/bootstrap.sh" --take com_tilemap --into . --dry-run
    expect_contains "$out" "add     src/components/com_tilemap.h"
    expect_equal "$(git status --porcelain)" ""
    expect_status 0 sh "$scratch/elsewhere/bootstrap.sh" --take com_tilemap --take shake --into .
    [ -f cmake/expat.cmake ] || fail "cmake/expat.cmake wasn't taken"
    expect_contains "$(frame)" "shake"
    expect_status 1 sh "$scratch/elsewhere/bootstrap.sh" --take com_shake --into ..
    expect_contains "$err" src/world.h
}

test_lines_join_a_frame_that_the_user_has_rewritten() {
    enter empty-2d
    cat >src/game.c <<'END'
#include "core.h"
static void play(Game *game) {
	RUN(sys_steer); // RUN(sys_move) isn't here yet. }
	/* RUN(sys_collide);
	   { */
	if (game->state.score > 0)
		RUN(sys_transform);
	else
		log_warning("no score; }");
	RUN(sys_mine);
#if 0
	RUN(sys_old);
#endif
}
void game_tick(Game *game) {
	if (!game->state.score) play(game);
	RUN(sys_camera);
	if (game->state.score) {
		RUN(sys_touch);
	}
}
void game_draw(const Game *game, Frame *frame) {
	DRAW(sys_draw);
}
END
    cp src/game.c before.c
    expect_status 0 ./jam take com_move com_collide com_audio com_rigid_body
    expect_equal "$(diff before.c src/game.c | grep '^[0-9<]' | xargs)" "3a4 9a11,13 16a21"
    expect_equal "$(sed -n '4p; 11,13p; 21p' src/game.c | tr -d '\n')" \
        "$(printf '\tRUN(sys_%s);' move rigid_body transform collide audio)"
}

test_drawing_goes_over_a_games_own_background() {
    enter sand
    expect_status 0 ./jam take com_text com_render
    expect_equal "$(sed -n 's/.*DRAW(sys_\(.*\));/\1/p' src/game.c | xargs)" \
        "draw_tiles render draw_texts"
}

test_rows_join_lists_that_the_user_has_rewritten() {
    enter empty-2d
    sed -i '/^#define COMPONENTS/,/^$/d; /^#include/d; /^#pragma once/d' src/world.h
    { printf '#ifndef WORLD_H\n#define WORLD_H\n' && cat src/world.h - <<'END'; } >new.h
#include "components/com_steer.h"
#define COMPONENTS(ROW) ROW(Transform, transform, TRANSFORM) /* ROW(Move, move, MOVE) */ \
    ROW( Steer,steer,STEER ) // Mine.
#endif
END
    mv new.h src/world.h
    expect_status 0 ./jam take com_move com_emit_particles
    expect_equal "$(grep -v '^#include' src/world.h | { cat && echo 'COMPONENTS(R) POOLS(P)'; } | cc -E -P - | tr -d ' \n')" \
        "R(Transform,transform,TRANSFORM)R(Steer,steer,STEER)R(Move,move,MOVE)R(Camera,camera,CAMERA)R(EmitParticles,emit_particles,EMIT_PARTICLES)P(Particles,particles,PARTICLES)"
    expect_contains "$(cat src/world.h)" Mine.
    expect_equal "$(tail -n 1 src/world.h)" "#endif"
}

test_files_saved_on_windows_get_the_same_lines() {
    git clone -q "$scratch/empty-2d" clean
    enter empty-2d
    for file in src/world.h src/ids.h src/game.c src/parts.txt; do
        { [ $file = src/parts.txt ] || printf '\357\273\277'; sed 's/$/\r/' $file; } >saved
        mv saved $file
    done
    expect_status 0 ./jam take com_level
    expect_status 0 ../clean/jam take com_level
    for file in src/world.h src/ids.h src/game.c; do
        expect_equal "$(tail -c +4 $file)" "$(sed 's/$/\r/' ../clean/$file)"
    done
}

test_take_refuses_what_it_cannot_do() {
    enter empty-2d
    expect_refusal 2 "com_pockets: no such part" take com_shake com_pockets
    expect_refusal 2 com_audio take sound
    expect_status 0 ./jam new component move
    expect_contains "$out" "The shelf's com_move has a file of that name"
    expect_refusal 1 "com_move, which would replace src/components/com_move.h" take com_shake com_navigate
    echo 'typedef int Contacts;' >>src/game.h
    expect_refusal 1 "Contacts would be declared twice, in src/components/com_collide.h and in src/game.h" take com_collide
    sed -i 's/game_tick(Game/my_tick(Game/; /RUN(/d; /^    \/\//d' src/game.c
    expect_refusal 1 "src/game.c: it has no game_tick" take com_shake
    sed -i 's/COMPONENTS/MY_COMPONENTS/' src/world.h
    expect_refusal 1 "no COMPONENTS list" take com_named
}

test_the_bits_may_not_run_out() {
    enter drygulch
    bits=$(sed -n '/^#define COMPONENTS/,/^$/p' src/world.h | grep -c '^ *X(')
    for number in $(seq "$bits" 29); do
        expect_status 0 ./jam new component "extra$number"
    done
    expect_refusal 1 "no room for X(Toggle, toggle, TOGGLE), since there are only 31 bits" take com_task com_toggle
    expect_status 0 ./jam take com_task
    expect_refusal 1 "only 31 bits" new component one_more
}

test_new_takes_a_name_as_people_type_it() {
    enter empty-2d
    expect_status 0 ./jam new component BigRock
    expect_status 0 ./jam new system big-rock
    expect_status 0 ./jam new blueprint blu_big_rock
    expect_status 0 ./jam new scene "Big rock"
    expect_contains "$(cat src/world.h)" "X(BigRock, big_rock, BIG_ROCK)"
    expect_contains "$(cat src/systems/sys_big_rock.c)" HAS_BIG_ROCK
    expect_contains "$(cat src/ids.h)" "X(BLUEPRINT_BIG_ROCK, blu_big_rock)"
    expect_contains "$(cat src/ids.h)" "X(SCENE_BIG_ROCK, sce_big_rock)"
    expect_equal "$(frame)" "steer big_rock transform camera touch draw"
    expect_status 0 ./jam new system draw-rocks
    expect_contains "$(cat src/game.c)" "DRAW(sys_draw_rocks);"
    expect_contains "$(cat src/systems/sys_draw_rocks.c)" "(const Game *game, Frame *frame)"
}

test_new_refuses_a_real_clash_with_its_cause() {
    enter drygulch
    expect_refusal 2 "expected component" new thing rock
    expect_refusal 2 "begins with a letter" new component "../rock"
    expect_refusal 1 "com_shake.h is there already" new component shake
    expect_refusal 1 "Rect would be declared twice" new component rect
    expect_refusal 1 "World.count would be declared twice" new component count
    expect_refusal 1 "HAS_DIRTY would be declared twice" new component dirty
    expect_refusal 1 "C keeps the word switch" new component switch
    expect_refusal 1 "blu_enemy would be declared twice" new blueprint enemy
    expect_refusal 1 "sys_ui would be declared twice" new system ui
    expect_refusal 1 "SCENE_COUNT would be declared twice" new scene count
}

run_tests "$*"

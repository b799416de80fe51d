#!/bin/sh
# Bootstraps a project as a user would, and then builds, plays, tests and times it with its own jam.
# STARTER names the starter.
. "$(dirname "$0")/harness.sh"

title="Zoë's \"100%s\" Gulch & Co??!"
id=zoes-100-s-gulch-co
# Each starter tries another kind of awkward folder.
case $STARTER in
2d) project="$scratch/Ludum Dare #61" ;;
3d) project="$scratch/Tom's \"game\"; R&D" ;;
rpg) project="$scratch/Сухой овраг (2)" ;;
*) project="$scratch/my projéct" ;;
esac

case $STARTER in
empty-*) compile_with -O0 ;;
*) compile_with -O1 ;; # A whole run of a bot needs the speed.
esac
snapshot_template
git clone -q "file://$scratch/template" "$scratch/clone"
expect_status 0 "$scratch/clone/bootstrap.sh" "$STARTER" --name "$title" --into "$project"
rm -rf "$scratch/clone" "$scratch/template" # The project must stand alone.

test_it_plays_under_its_own_name() {
    expect_status 0 "$project/jam" play --help
    expect_contains "$out" "$title"
    expect_contains "$out" "Usage: $id "
}

test_its_bot_wins() {
    case $STARTER in empty-*) return ;; esac # They have no goal.
    seeds=4
    [ "$STARTER" != drygulch ] || seeds=$(seq 8) # Its bot is meant to lose about one run in three.
    for seed in $seeds; do
        expect_status 0 "$project/jam" play "$id" --headless --autoplay --seed "$seed" --ticks 60000 --stats
        expect_lacks "$err" warning:
        case $out in *'"outcome":"won"'*) break ;; esac
    done
    expect_contains "$out" '"outcome":"won"'
}

# expect_share PICTURE LEAST MOST CONDITION: that per cent of its pixels meet a test on r, g and b.
expect_share() {
    share=$(convert "$1" -sample 160x90 -fx "$4" -format '%[fx:floor(100*mean.r)]' info:)
    if [ "$share" -lt "$2" ] || [ "$share" -gt "$3" ]; then
        fail "$share% of $1 has $4, and not $2% to $3%"
    fi
}

test_its_picture_shows_its_own_game() {
    expect_status 0 "$project/jam" play --headless --autoplay --seed 4 --ticks 240 --size 640x360 \
        --screenshot shot.png
    expect_lacks "$err" warning:
    expect_share shot.png 0 0 'r > 0.9 && g < 0.1 && b > 0.9' # No placeholder.
    case $STARTER in
    drygulch) expect_share shot.png 25 90 'r > g && g > b + 0.05' ;; # Dust and wood.
    3d) expect_share shot.png 15 90 'b > r + 0.1' && expect_share shot.png 5 70 'g > r && g > b' ;;
    2d) expect_share shot.png 15 90 'b > r + 0.1' && expect_share shot.png 2 70 'g > r && g > b' ;;
    rpg) expect_share shot.png 25 80 'g > r && g > b' && expect_share shot.png 2 30 'r > g + 0.2' ;; # Grass, roofs.
    sand) expect_share shot.png 1 10 'r > 0.8 && g > 0.6 && b < 0.7' && expect_share shot.png 30 90 'b > g && b < 0.4' ;;
    empty-2d) expect_share shot.png 90 99 'b > r + 0.1' ;;
    empty-3d) expect_share shot.png 15 70 'b > r + 0.1' && expect_share shot.png 20 80 'g > r && g > b' ;;
    *) fail "Say here what a picture of $STARTER has in it" ;;
    esac
}

test_it_saves_under_its_own_name() {
    expect_status 0 env HOME="$PWD" XDG_DATA_HOME="$PWD/data" SDL_VIDEODRIVER=offscreen \
        "$project/build/release/bin/$id" --ticks 1 --size 160x90
    expect_equal "$(find . -type d -name "$id" | wc -l | tr -d ' ')" 1
}

test_nothing_is_built_twice() {
    expect_status 0 "$project/jam" play --version
    expect_lacks "$err" Building
}

test_a_new_file_is_built_with_no_change_to_cmake() {
    echo '#error "A new file"' >"$project/src/new.c"
    if "$project/jam" play --version 2>errors; then
        fail "src/new.c wasn't built"
    fi
    rm "$project/src/new.c"
    expect_contains "$(cat errors)" "A new file"
}

test_it_passes_its_tests() {
    expect_status 0 "$project/jam" test
    expect_contains "$out" game/
    expect_contains "$out" "100% tests passed"
}

test_it_times_its_own_tick() {
    expect_status 0 "$project/jam" bench
    expect_contains "$out" "ticks, the median took"
}

test_all_that_leaves_nothing_to_commit() {
    expect_equal "$(git -C "$project" status --porcelain)" ""
}

run_tests "$*"

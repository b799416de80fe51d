#!/bin/sh
# Checks how the libraries' sources are fetched, with folders in place of the network.
. "$(dirname "$0")/harness.sh"

# Pins version 1.0 of a library whose repository and mirror have both moved on to 2.0.
pin() {
    export XDG_CACHE_HOME="$PWD/cache" APT_CONFIG="$PWD/apt.conf"
    mkdir -p cmake debian/pool/main parts lists
    git init -q remote
    for version in 1.0 2.0; do
        echo $version >remote/VERSION
        commit_all remote
        git -C remote archive --prefix=toy-$version/ -o "$PWD/debian/pool/main/toy_$version.tar.gz" HEAD
    done
    echo "deb copy:$PWD/debian stable main" >sources.list
    echo "Dir::Etc::sourcelist \"$PWD/sources.list\"; Dir::Etc::sourceparts \"$PWD/parts\";" >apt.conf
    archive=debian/pool/main/toy_1.0.tar.gz
    echo "pin(toy 1.0 file://$PWD/remote $(git -C remote rev-parse HEAD~) toy_1.0.tar.gz
        $(sha256sum $archive | cut -d ' ' -f 1))" >cmake/pins.cmake
    cp "$source_tree/cmake/sources.cmake" cmake
}

expect_fetch() {
    expect_status "$1" cmake -DNAME=toy -P cmake/sources.cmake
}

expect_nothing_cached() {
    expect_equal "$(find cache/havefun/sources -mindepth 1 -type d)" ""
}

test_the_pinned_commit_is_fetched_once() {
    pin
    rm -r debian
    expect_fetch 0
    expect_equal "$(cat "$out/VERSION")" 1.0
    rm -rf remote
    expect_fetch 0
    expect_equal "$err" ""
}

test_debians_archive_gives_the_same_files() {
    pin
    expect_fetch 0
    mv "$out" from_git
    rm -rf remote
    expect_fetch 0
    expect_contains "$err" "Fetched toy 1.0 from Debian's archive"
    diff -r from_git "$out"
}

test_another_version_never_stands_in() {
    pin
    rm -rf remote
    cp debian/pool/main/toy_2.0.tar.gz $archive
    expect_fetch 1
    expect_contains "$err" "toy 1.0 can't be fetched"
    expect_contains "$err" "Hash Sum mismatch"
    rm $archive
    expect_fetch 1
    expect_nothing_cached
}

test_a_row_that_is_half_changed_is_refused() {
    pin
    sed -i 's/toy 1.0/toy 2.0/' cmake/pins.cmake
    expect_fetch 1
    expect_contains "$err" "isn't version 2.0 of toy"
}

test_a_system_whose_stb_is_only_headers_gets_the_pinned_one() {
    mkdir packages
    printf 'Name: stb\nDescription: Headers\nVersion: 0\nCflags: -I/usr/include/stb\nLibs: -lm\n' >packages/stb.pc
    expect_status 0 env PKG_CONFIG_PATH="$PWD/packages" cmake -S "$source_tree" -B build -G Ninja -DGAME_TESTS=OFF
    grep -q '/stb\.c"' build/compile_commands.json || fail "stb isn't compiled"
    expect_lacks "$(cat build/compile_commands.json)" /cJSON.c
}

test_only_a_game_that_plays_mp3_fetches_its_decoder() {
    expect_status 0 env XDG_CACHE_HOME="$PWD/cache" cmake -S "$source_tree" -B build -G Ninja -DGAME_TESTS=OFF
    [ ! -e cache/havefun/sources ] || expect_lacks "$(ls cache/havefun/sources)" dr_mp3
    expect_lacks "$(ninja -C build -t commands drygulch_program)" dr_mp3
    expect_contains "$(ninja -C build -t commands starter-2d_program)" -DNAME=dr_mp3
}

test_with_no_network_only_a_development_build_goes_on_with_the_systems_maths() {
    pin
    snapshot_template
    sed -i "s|https://[^ ]*|file://$PWD/nowhere|" "$scratch/template/cmake/pins.cmake"
    commit_all "$scratch/template"
    expect_status 0 "$scratch/template/bootstrap.sh" empty-2d --into "$PWD/game"
    expect_status 0 cmake -S game -B build -G Ninja -DGAME_TESTS=OFF -DCMAKE_BUILD_TYPE=Debug
    expect_contains "$err" "This build has the system's maths"
    expect_status 0 cmake --build build
    expect_status 0 build/bin/game --headless --autoplay --ticks 60
    expect_status 1 cmake -S game -B build -DGAME_DEV=OFF
    expect_contains "$err" "musl 1.2.5 can't be fetched"
}

run_tests "$*"

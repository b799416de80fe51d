# shellcheck shell=sh
# What the test scripts here share. To run some of a script's tests, name them as its arguments.
set -u
unset CDPATH GIT_DIR GIT_WORK_TREE GIT_INDEX_FILE EMAIL
unset GIT_AUTHOR_NAME GIT_AUTHOR_EMAIL GIT_COMMITTER_NAME GIT_COMMITTER_EMAIL

source_tree=$(cd "$(dirname "$0")/../.." && pwd)
scratch=$(cd -P "$(mktemp -d "${TMPDIR:-/tmp}/template-test.XXXXXX")" && pwd) || exit 1
display_process=
clean_up() {
    [ -z "$display_process" ] || kill "$display_process"
    rm -rf "$scratch"
}
trap clean_up EXIT
trap 'exit 1' HUP INT TERM

# jam and CMake put a link or a few files there for a project with an awkward path.
# shellcheck disable=SC2034 # The ship tests go back to it.
shared_cache=${XDG_CACHE_HOME:-$HOME/.cache}
export XDG_CACHE_HOME="$scratch/cache"
mkdir -p "$scratch/cache/havefun" "$shared_cache/havefun/sources"
ln -s "$shared_cache/havefun/sources" "$scratch/cache/havefun" # So that each is fetched once.

# git has no identity, and may not guess one.
export GIT_CONFIG_NOSYSTEM=1 GIT_CONFIG_GLOBAL="$scratch/gitconfig"
git config --global user.useConfigOnly true
git config --global core.compression 0 # Deflating the template would take longer than copying it.

fail() {
    printf '%s\n' "$@" >&2
    exit 1
}

# expect_status STATUS COMMAND...: runs it, and keeps what it prints in $out and $err.
expect_status() {
    expected=$1
    shift
    status=0
    out=$("$@" 2>"$scratch/err") || status=$?
    err=$(cat "$scratch/err")
    [ "$status" = "$expected" ] || fail "$* exited with $status, not $expected:" "$out" "$err"
}

expect_equal() {
    [ "$1" = "$2" ] || fail "Found:" "$1" "Expected:" "$2"
}

expect_contains() {
    case $1 in *"$2"*) ;; *) fail "Found:" "$1" "Expected it to contain:" "$2" ;; esac
}

expect_lacks() {
    case $1 in *"$2"*) fail "Found:" "$1" "Expected it to lack:" "$2" ;; esac
}

expect_absent() {
    for path; do
        [ ! -e "$path" ] || fail "$path shouldn't exist"
    done
}

# In the project that is the current folder.
expect_links_lead_to_files() {
    git grep --untracked -oE '\]\([^)#:]+[)#]' -- '*.md' | sed 's/:](/ /; s/.$//' >"$scratch/links"
    expect_contains "$(cat "$scratch/links")" "README.md src/game.h"
    while read -r page target; do
        [ -e "$(dirname "$page")/$target" ] ||
            fail "$page links to $target, which a project lacks." \
                "End the line with <!-- Template only. --> to leave it out."
    done <"$scratch/links"
}

# Prints a checksum for each file under a folder, leaving out git's own.
fingerprint() {
    (cd "$1" && find . -name .git -prune -o -type f -exec cksum {} + | sort)
}

commit_all() {
    git -C "$1" add --all
    git -C "$1" -c user.name=Tester -c user.email=tester@example.invalid commit -q --allow-empty -m Save
}

list_top_level() {
    if [ -e .git ]; then
        git -c safe.directory='*' ls-files | cut -d / -f 1 | uniq
    else
        for entry in .[!.]* *; do
            [ "$entry" = build ] || [ -e "$entry/CMakeCache.txt" ] || echo "$entry"
        done
    fi
}

# Makes $scratch/template: the source tree as it is on the disk, in one commit.
snapshot_template() {
    mkdir "$scratch/template"
    (cd "$source_tree" && list_top_level) | while IFS= read -r entry; do
        cp -RP "$source_tree/$entry" "$scratch/template"
    done
    git init -q "$scratch/template"
    commit_all "$scratch/template"
}

clone_template() {
    git clone -q "$scratch/template" "$1"
}

# As a ZIP download leaves it: with no history, and nothing executable.
unzip_template() {
    clone_template "$1"
    rm -rf "$1/.git"
    chmod -x "$1/jam" "$1/bootstrap.sh"
}

# link_tools FOLDER PROGRAM...: makes a folder for a PATH that has those programs and no others.
link_tools() {
    folder=$1
    shift
    mkdir -p "$folder"
    for tool; do
        ln -s "$(command -v "$tool")" "$folder/$tool"
    done
}

# compile_with FLAG: for the builds that follow, whose point is not the optimiser, which is slow.
compile_with() {
    mkdir -p "$scratch/precompiled"
    grep '^#include <cglm/' "$source_tree/src/lib/math/vec.h" >"$scratch/precompiled/cglm.h"
    cp "$source_tree/tests/template/quick_cc.sh" "$scratch/launcher"
    chmod +x "$scratch/launcher"
    export CMAKE_C_COMPILER_LAUNCHER="$scratch/launcher" OPTIMISE="$1" PRECOMPILED="$scratch/precompiled"
}

# start_display WxH [XVFB_FLAG...]: for this script, until it ends.
start_display() {
    screen=${1}x24
    shift
    mkfifo "$scratch/display"
    Xvfb -displayfd 3 -screen 0 "$screen" -nolisten tcp -noreset "$@" 3>"$scratch/display" 2>/dev/null &
    display_process=$!
    read -r number <"$scratch/display" || fail "Xvfb didn't start"
    export DISPLAY=":$number"
}

# Runs each function named test_* in the calling script, in an empty folder of its own.
run_tests() {
    passed=0 failed=0
    for name in ${1:-$(sed -n 's/^\(test_[a-z0-9_]*\)() {$/\1/p' "$0")}; do
        mkdir "$scratch/$name"
        began=$(date +%s)
        # Not in an `if`, where the shell would ignore set -e.
        (
            set -e
            cd "$scratch/$name"
            "$name"
        )
        case $? in
        0) passed=$((passed + 1)) && echo "ok      $name, in $(($(date +%s) - began)) s" ;;
        *) failed=$((failed + 1)) && echo "FAILED  $name" ;;
        esac
    done
    echo "$passed passed, $failed failed"
    [ "$failed" = 0 ] && [ "$passed" -gt 0 ]
}

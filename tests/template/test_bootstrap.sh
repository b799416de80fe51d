#!/bin/sh
# Checks what bootstrap.sh makes, and that it never loses work. test_project.sh builds the result.
. "$(dirname "$0")/harness.sh"

snapshot_template
reference=$scratch/reference
expect_status 0 sh "$scratch/template/bootstrap.sh" drygulch --name "My Game" --into "$reference"

expect_committed() {
    expect_equal "$(git -C "$1" status --porcelain)" "${2:-}"
    expect_equal "$(git -C "$1" log -1 --format=%s)" "Start My Game from the drygulch starter"
}

expect_same_as_reference() {
    expect_equal "$(fingerprint "$1")" "$(fingerprint "$reference")"
}

# expect_refusal STATUS MESSAGE ARGUMENT...: of t/bootstrap.sh, which must also change nothing.
expect_refusal() {
    wanted=$1 message=$2
    shift 2
    before=$(fingerprint . && ls -A && git -C t rev-parse HEAD)
    expect_status "$wanted" sh t/bootstrap.sh "$@"
    expect_contains "$err" "$message"
    expect_equal "$(fingerprint . && ls -A && git -C t rev-parse HEAD)" "$before"
}

# Everything that the script may use, and no git.
without_git() {
    link_tools "$PWD/tools" sh awk basename cat chmod cksum comm cp cut dirname find grep ls \
        mkdir mktemp mv rm rmdir sed sort tar tr xargs
    env PATH="$PWD/tools" "$@"
}

test_list_gives_a_name_and_a_description() {
    expect_status 0 sh "$scratch/template/bootstrap.sh" --list
    expect_contains "$out" "drygulch  A voxel western"
}

test_project_is_named_and_committed() {
    expect_contains "$(cat "$reference/src/game.h")" '#define GAME_ID "my-game"'
    expect_contains "$(cat "$reference/src/game.h")" '#define GAME_TITLE "My Game"'
    expect_contains "$(cat "$reference/CMakeLists.txt")" "project(my-game "
    expect_equal "$(head -n 1 "$reference/README.md")" "# My Game"
    expect_committed "$reference"
    expect_equal "$(git -C "$reference" rev-list --count HEAD)" 1
    expect_contains "$(git -C "$reference" ls-files --stage jam)" 100755
    expect_equal "$(git -C "$scratch/template" status --porcelain)" ""
}

test_nothing_of_the_template_is_left_or_mentioned() {
    cd "$reference"
    for path in bootstrap.sh starters/ .ci/ bench/ CHANGELOG.md LICENSE docs/bootstrap.md docs/benchmarks.md \
        tests/core tests/fuzz tests/lib tests/live tests/program tests/shelf tests/ship tests/template; do
        expect_absent "$path"
        expect_equal "$(git grep -nIF "$path" | grep -v -e bench/tick -e --take -e ^ship/notices.sh)" ""
    done
    expect_equal "$(git grep -nI -e drygulch -e 'Template only')" ""
}

test_only_pictures_that_a_page_shows_are_kept() {
    clone_template t
    echo picture >t/docs/images/in-readme.png
    echo picture >t/docs/images/in-page.png
    echo '![](docs/images/in-readme.png)' >>t/README.md
    printf '![](images/in-page.png)\nSee bench/. <!-- Template only. -->\n' >t/docs/page.md
    commit_all t
    expect_status 0 sh t/bootstrap.sh drygulch --into game
    expect_absent game/docs/images/in-readme.png
    expect_equal "$(cat game/docs/images/in-page.png)" picture
    expect_equal "$(cat game/docs/page.md)" '![](images/in-page.png)'
}

test_in_place_keeps_the_history_and_the_users_identity() {
    clone_template t
    git -C t config user.name Ada
    git -C t config user.email ada@example.invalid
    (cd t && expect_status 0 ./bootstrap.sh drygulch --name "My Game")
    expect_same_as_reference t
    expect_absent t/bench t/tests/lib
    expect_committed t
    expect_equal "$(git -C t log --format=%an | tr '\n' ' ')" "Ada Tester "
}

test_in_place_makes_the_same_empty_project_as_into() {
    clone_template t
    expect_status 0 sh t/bootstrap.sh empty-2d --name "My Game" --into game
    expect_status 0 sh t/bootstrap.sh empty-2d --name "My Game"
    expect_equal "$(fingerprint t)" "$(fingerprint game)"
    expect_equal "$(git -C t status --porcelain)" ""
}

test_untracked_files_stay_as_they_are_and_uncommitted() {
    clone_template t
    mkdir t/build
    for file in notes.txt bench/mine.c src/mine.c docs/images/mine.png build/mine.o; do
        echo "drygulch # Template only." >"t/$file"
    done
    untracked=$(git -C t status --porcelain --untracked-files=all)
    expect_status 0 sh t/bootstrap.sh drygulch --name "My Game" --into game
    expect_same_as_reference game
    expect_status 0 sh t/bootstrap.sh drygulch --name "My Game"
    expect_equal "$(git -C t status --porcelain --untracked-files=all)" "$untracked"
    for file in notes.txt bench/mine.c src/mine.c docs/images/mine.png build/mine.o; do
        expect_equal "$(cat "t/$file")" "drygulch # Template only."
    done
}

test_an_untracked_file_in_the_way_is_refused() {
    clone_template t
    rm -f t/README.md
    commit_all t
    echo mine >t/README.md
    expect_refusal 1 "README.md isn't committed" drygulch
}

test_uncommitted_changes_are_refused() {
    clone_template t
    echo "// Mine." >>t/starters/drygulch/game.c
    expect_refusal 1 starters/drygulch/game.c drygulch
    expect_refusal 1 "uncommitted changes" drygulch --into game
    git -C t add starters/drygulch/game.c
    expect_refusal 1 "uncommitted changes" drygulch
}

test_a_folder_that_is_not_empty_is_refused() {
    clone_template t
    mkdir full hidden
    touch full/mine hidden/.mine file
    ln -s nowhere broken
    for folder in full hidden file broken t .; do
        expect_refusal 1 "isn't an empty folder" drygulch --into "$folder"
    done
}

test_bad_usage_is_refused() {
    clone_template t
    expect_refusal 2 Usage:
    expect_refusal 2 "a starter is needed" --name "My Game"
    expect_refusal 2 "pong: no such starter" pong --into game
    expect_refusal 2 "dry.*: no such starter" 'dry.*'
    expect_refusal 2 "--force: no such flag" drygulch --force
    expect_refusal 2 "quote a name with spaces" drygulch --name My Game
    expect_refusal 2 "--name: expected a value" drygulch --name --dry-run
    expect_refusal 2 "--into: expected a value" drygulch --into
    expect_refusal 2 "--into: expected a value" drygulch --into ""
    expect_refusal 2 "more than spaces" drygulch --name "  "
    expect_refusal 2 "one line" drygulch --name "$(printf 'Two\nlines')"
    expect_refusal 2 UTF-8 drygulch --name "$(printf 'Caf\351')"
}

test_dry_run_says_what_would_change() {
    clone_template t
    expect_refusal 0 "" drygulch --name "My Game" --dry-run --into game
    expect_refusal 0 "" drygulch --name "My Game" --dry-run
    expect_contains "$out" "with the program my-game"
    expect_contains "$out" "change     src/game.h"
    expect_contains "$out" "leave out  bench/main.c"
}

test_odd_folders_work_and_give_the_default_name() {
    clone_template "the [template] & co"
    mkdir -- "-é x" "-é x/My Game"
    expect_status 0 sh "the [template] & co/bootstrap.sh" drygulch --into "-é x/My Game/"
    expect_same_as_reference "./-é x/My Game"
}

test_a_zip_gives_the_same_project_without_git() {
    unzip_template t
    mkdir t/out
    touch t/out/CMakeCache.txt t/src/.DS_Store
    expect_status 0 without_git sh t/bootstrap.sh drygulch --name "My Game" --into new/game
    expect_contains "$out" "nothing is committed"
    expect_same_as_reference new/game
    expect_status 0 new/game/jam --help
}

test_a_zip_in_place_keeps_what_it_replaces() {
    unzip_template t
    echo mine >t/notes.txt
    echo mine >t/bench/mine.c
    echo mine >>t/README.md
    before=$(fingerprint t)
    expect_status 0 without_git sh t/bootstrap.sh drygulch --name "My Game"
    expect_absent t/bench t/bootstrap.sh
    expect_status 0 t/jam --help
    (cd t && tar -xf before-bootstrap.tar)
    fingerprint t >after
    expect_equal "$(printf '%s\n' "$before" | grep -vxFf after)" ""
}

test_an_earlier_backup_is_not_replaced() {
    unzip_template t
    echo mine >t/before-bootstrap.tar
    expect_status 1 sh t/bootstrap.sh drygulch
    expect_equal "$(cat t/before-bootstrap.tar)" mine
}

test_a_zip_inside_another_repository_gets_its_own() {
    git init -q .
    unzip_template t
    echo mine >t/notes.txt
    expect_status 0 sh t/bootstrap.sh drygulch --name "My Game"
    expect_committed t "?? notes.txt"
    expect_equal "$(git ls-files)" ""
}

test_a_clone_is_not_changed_without_git() {
    clone_template t
    expect_status 1 without_git sh t/bootstrap.sh drygulch
    expect_contains "$err" "without git"
    expect_equal "$(git -C t status --porcelain)" ""
}

test_a_failed_commit_is_reported() {
    clone_template t
    printf '#!/bin/sh\nexit 1\n' >t/.git/hooks/pre-commit
    chmod +x t/.git/hooks/pre-commit
    expect_status 1 sh t/bootstrap.sh drygulch --name "My Game"
    expect_contains "$err" "couldn't commit"
    expect_same_as_reference t
}

run_tests "$*"

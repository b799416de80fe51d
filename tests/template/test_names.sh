#!/bin/sh
# Checks that any name given to bootstrap.sh stays text: in C, in Markdown and in the commit.
# shellcheck disable=SC2016 # The names must reach it unexpanded.
. "$(dirname "$0")/harness.sh"

snapshot_template

# expect_name NAME ID [HEADING]: a compiler must read both back from game.h.
expect_name() {
    rm -rf game
    expect_status 0 sh "$scratch/template/bootstrap.sh" drygulch --name "$1" --into game
    {
        echo '#include <stdio.h>'
        grep -a '^#define GAME_' game/src/game.h
        echo 'int main(void) { puts(GAME_TITLE); puts(GAME_ID); }'
    } >name.c
    cc -std=c17 -Wall -Wpedantic -Werror name.c -o name
    expect_equal "$(./name)" "$(printf '%s\n%s' "$1" "$2")"
    expect_equal "$(head -n 1 game/README.md)" "# ${3:-$1}"
    expect_equal "$(git -C game log --format=%s)" "Start $1 from the drygulch starter"
}

test_spaces_quotes_and_accents() {
    expect_name "Tom & Zoë's \"Café\" Łódź" tom-zoes-cafe-lodz
    expect_name "$(printf 'Re\314\201ve')" reve
}

test_what_a_shell_or_sed_would_run() {
    expect_name '$(touch a) `touch b`; /&\1|' touch-a-touch-b-1 '\$(touch a) \`touch b\`; /&\\1|'
    expect_absent a b game/a game/b "$scratch/template/a" "$scratch/template/b"
}

test_what_c_would_read() {
    # shellcheck disable=SC1003 # The name does end in a backslash.
    expect_name '-n What???! ??/ %s /* \' n-what-s '-n What???! ??/ %s /\* \\'
}

test_what_markdown_would_read() {
    expect_name '<b>[x](y) &amp; _z_' b-x-y-amp-z '\<b>\[x\](y) \&amp; \_z\_'
}

test_what_the_script_itself_looks_for() {
    expect_name 'drygulch # Template only.' drygulch-template-only 'drygulch \# Template only.'
}

test_a_name_without_latin_letters() {
    expect_name "Сухой овраг" game-364012
}

test_titles_that_lose_letters_keep_apart() {
    expect_name "Сухой овраг 2" 2-554673
    expect_name "Мокрый лес 2" 2-271273
    expect_name "Gulch 峡谷" gulch-339535
}

test_a_name_that_the_build_keeps_for_itself() {
    expect_name Test test-game
}

test_a_long_name_gives_a_short_id() {
    expect_name "The Good, the Bad, the Ugly and the Ones Left Over" \
        the-good-the-bad-the-ugly-and-the-390309
}

run_tests "$*"

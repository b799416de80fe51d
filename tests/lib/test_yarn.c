// The Yarn parser and runner. Most tests compare a transcript: each line that is shown, each menu
// in (brackets), and each command in <angles>, with a bar after it.
#define _XOPEN_SOURCE 700

#include "decimal_comma.h"

#include "base/format.h"
#include "base/memory.h"
#include "yarn/link.h"
#include "yarn/talk.h"

#include <SDL_stdinc.h>

#define NODE(title, body) "title: " title "\n---\n" body "===\n"
#define START(body) NODE("Start", body)

static YarnScript script;
static YarnVariable variables[8];
static YarnTalk talk;
static Random stream;
static char transcript[4096];

PRINTF_LIKE(1) static void record(const char *format, ...)
{
    char text[2048];
    FORMAT_INTO(text, format);
    SDL_strlcat(transcript, text, sizeof transcript);
}

static void record_command(void *game, const char *name)
{
    (void)game;
    record("<%s", name);
    for (const YarnValue *word = talk.arguments;
         word < talk.arguments + MAX_YARN_ARGUMENTS && word->type; word++) {
        record(word->type == YARN_TEXT ? " '%s'" : " %s=%d", word->text, (int)word->number);
    }
    record(">|");
}

static YarnValue call_twice(void *game, const char *name, const YarnValue *arguments)
{
    (void)game;
    return strcmp(name, "twice") == 0 ? yarn_number(2 * arguments[0].number) : (YarnValue){0};
}

// It is made afresh at each use, as a game's is.
static YarnContext *context(void)
{
    static YarnContext made;
    made = (YarnContext){&script, variables,  COUNT(variables), &stream,
                         NULL,    call_twice, record_command};
    return &made;
}

// Returns the error, or else the warnings. Play's state stays, as it does when a file is saved.
static const char *reload_bytes(const void *text, size_t size)
{
    static Error error;
    yarn_script_free(&script);
    script = (YarnScript){0};
    const bool ok = yarn_add_file(&script, "a.yarn", bytes_copy(text, size), &error);
    stderr_begin();
    yarn_link(&script, *context());
    const char *warnings = stderr_end();
    return ok ? warnings : error.text;
}

static const char *reload(const char *text)
{
    return reload_bytes(text, strlen(text));
}

static const char *load(const char *text)
{
    memset(variables, 0, sizeof variables);
    talk = (YarnTalk){0};
    return reload(text);
}

static void begin(void)
{
    assert_true(yarn_start(&script, &talk, "Start"));
    yarn_update(context(), &talk, 0);
}

// `picks` has a digit for each menu. It stops at a menu for which there is none.
static const char *play_on(const char *picks)
{
    while (talk.phase != YARN_OVER) {
        record("%s%s%s", talk.speaker, talk.speaker[0] ? "> " : "", talk.text);
        for (int i = 0; i < talk.choice_count; i++) {
            record("(%s)", talk.choices[i].text);
        }
        record("|");
        if (!talk.choice_count) {
            yarn_continue(context(), &talk);
        } else if (*picks) {
            yarn_choose(context(), &talk, *picks++ - '0');
        } else {
            break;
        }
    }
    return transcript;
}

static const char *play(const char *picks)
{
    transcript[0] = '\0';
    begin();
    return play_on(picks);
}

#define assert_plays(text, picks, expected)         \
    do {                                            \
        assert_string_equal(load(text), "");        \
        assert_string_equal(play(picks), expected); \
    } while (0)

TEST(lines_have_speakers_tags_comments_and_escapes)
{
    assert_plays("#file_tag\n// Note.\ntitle: Start // Here.\nposition: 3,-4\ntags:\n---\n"
                 "Old Tom: Well: it is late. #line:0a1 // Aside.\n"
                 "  Rain falls.\n\n"
                 "At 5\\:30 \\#1 \\{a\\} \\<\\< \\\\ \\/\\/ 1/2 < \\[x\\]\n"
                 "Zoë: Déjà vu.\n===",
                 "",
                 "Old Tom> Well: it is late.|Rain falls.|"
                 "At 5:30 #1 {a} << \\ // 1/2 < [[x]|Zoë> Déjà vu.|");
    load(START("Tom: Hm.\nTom: Oh! #portrait:young_tom #mood:glad\n"));
    begin();
    assert_string_equal(talk.portrait, "Tom");
    yarn_continue(context(), &talk);
    assert_string_equal(talk.portrait, "young_tom");
    assert_string_equal(talk.mood, "glad");
}

TEST(markup_becomes_the_uis_and_values_stay_text)
{
    assert_plays(START("<<declare $name = \"[dim]{1}: %s\">>\n"
                       "[accent]a[/accent] [dim]b[/] [color=\\#00ff88]c[icon=coin/][/color]\n"
                       "{$name}: {$name}\n"),
                 "", "[accent]a[/] [dim]b[/] [#00ff88]c[coin][/]|[[dim]{1}: %s> [[dim]{1}: %s|");
}

TEST(choices_nest_and_join_again)
{
    static const char text[] = START("Where?\n"
                                     "-> North\n"
                                     "    -> Run\n"
                                     "        Puff.\n"
                                     "    // A comment parts nothing.\n"
                                     "    -> Walk\n"
                                     "    Cold.\n"
                                     "-> Hidden <<if false>>\n"
                                     "    Never.\n"
                                     "-> South\n"
                                     "    <<if true>>\n"
                                     "    Warm.\n"
                                     "    <<endif>>\n"
                                     "Home.\n"
                                     "-> None <<if false>>\n"
                                     "End.\n");
    assert_plays(text, "00", "Where?(North)(South)|Where?(Run)(Walk)|Puff.|Cold.|Home.|End.|");
    assert_plays(text, "01", "Where?(North)(South)|Where?(Run)(Walk)|Cold.|Home.|End.|");
    assert_plays(text, "1", "Where?(North)(South)|Warm.|Home.|End.|");
    assert_plays(START("-> A\n-> B\n\n-> C\n-> D\n"), "01", "(A)(B)|(C)(D)|");
}

TEST(conditions_variables_and_onces_last_between_talks)
{
    load(START(
        "<<declare $n = 0 as number>>\n<<set $n += 1>>\n"
        "<<if $n is 1>>\nFirst.\n<<elseif $n == 2>>\nSecond.\n<<else>>\nVisit {$n}.\n<<endif>>\n"
        "<<once if $n > 1>>\nNew.\n<<else>>\nOld.\n<<endonce>>\n"
        "Hi. <<once>>\nEven. <<if $n % 2 == 0>>\n-> Ask <<once>>\n-> Go\n"));
    assert_string_equal(play("1"), "First.|Old.|Hi.|Hi.(Ask)(Go)|");
    assert_string_equal(play("0"), "Second.|New.|Even.(Ask)(Go)|");
    assert_string_equal(play("0"), "Visit 3.|Old.|Old.(Go)|");
}

TEST(expressions_follow_yarn_spinner_in_any_locale)
{
    assert_plays(
        START("{1 + 2 * 3} {(1 + 2) * -3} {7 / 2} {7 % 4} {10 - 3 - 2} {0.1 + 0.2} {-0}\n"
              "{1 lt 2 and 2 gte 2} {not true or false} {true xor true} {\"a\" neq \"b\"}\n"
              "{round(2.5)} {floor(-0.5)} {ceil(0.2)} {min(3, max(1, 2))} {twice(4)}\n"
              "{$s}{$late} {\"a\\\"\" + \"}\"} {random_range(4, 4)} {dice(1)} {12345678}\n"
              "<<set $s to \"x\">>\n<<set $late = 5>>\n"),
        "", "7 -9 3.5 3 5 0.3 0|True False False True|2 -1 1 2 8|0 a\"} 4 1 12345678|");
    if (use_decimal_comma()) {
        const YarnValue half = yarn_as_text(yarn_number(1.5f));
        setlocale(LC_NUMERIC, "C");
        assert_string_equal(half.text, "1.5");
    }
}

TEST(jumps_count_visits_and_commands_get_their_words)
{
    assert_plays(START("{visited(\"Start\")} {visited_count(\"B\")}\n"
                       "<<if visited_count(\"B\") < 2>>\n<<jump B>>\n<<endif>>\n"
                       "<<give \"iron key\" -2 {\"a b\"}c {1 < 2}>> // Note.\n<<settle>>\n"
                       "<<stop>>\nNever.\n") NODE("B", "<<jump Start>>\n"),
                 "", "False 0|True 1|True 2|<give 'iron key' -2=-2 'a bc' True=1>|<settle>|");
}

TEST(a_wait_shows_nothing_for_its_time)
{
    load(START("A\n<<wait 0.5>>\nB\n"));
    begin();
    yarn_continue(context(), &talk);
    int ticks = 0;
    for (; talk.phase == YARN_WAITING; ticks++) {
        assert_string_equal(talk.text, "");
        yarn_update(context(), &talk, 1.0f / 60);
    }
    assert_int_equal(ticks, 30);
    assert_string_equal(talk.text, "B");
}

TEST(what_is_outside_the_subset_names_its_line)
{
    static const char *const cases[][2] = {
        {"Hello\n", "a.yarn:1: expected a node"},
        {"title: A B\n", "a.yarn:1: a title has only letters"},
        {"title: A\nwhen: always\n", "a.yarn:2: the header \"when\" isn't supported"},
        {"title: A\n\u2014\n", "a.yarn:2: expected ---"},
        {"tags: a\n---\n", "a.yarn:2: this node needs a header"},
        {"title: A\n---\nHi\n", "a.yarn:3: the file ends in the node A, which needs ==="},
        {"title: A\n---\ntitle: B\n---\n===", "a.yarn:4: the node A needs ==="},
        {START("Caf\xe9\n"), "a.yarn:3: this isn't UTF-8"},
        {START("=> Hi\n"), "a.yarn:3: line groups"},
        {START("<<detour B>>\n"), "a.yarn:3: <<detour>> isn't supported"},
        {START("<<jump {$a}>>\n"), "a.yarn:3: a jump to an {expression}"},
        {START("<<declare $a = $b + 1>>\n"), "a.yarn:3: declare takes one plain value"},
        {START("<<declare $a = 1 as bool>>\n"), "which is number"},
        {START("<<set gold to 1>>\n"), "a.yarn:3: expected a $variable"},
        {START("<<set $a to \u201cb\u201d>>\n"), "found \"\u201cb\u201d\""},
        {START("<<set $a to 1\n"), "needs its >> on the same line"},
        {START("<<set $a to 1,5>>\n"), "expected an operator, found \",5\""},
        {START("<<wait>>\n"), "wait takes a number"},
        {START("<<give a b c d e>>\n"), "at most 4 words"},
        {START("<<if $a = 1>>\n<<endif>>\n"), "a.yarn:3: expected == to compare"},
        {START("<<if 1>>\n<<endif>>\n"), "a condition must be true or false"},
        {START("<<if $a or $b and $c>>\n"), "it mixes \"or\" with \"and\""},
        {START("<<if true>>\nHi\n"), "a.yarn:5: the <<if>> of line 3 needs its <<endif>>"},
        {START("<<if true>>\n<<else if true>>\n"), "write <<elseif ...>>"},
        {START("<<if true>>\n<<else>>\n<<else>>\n"), "a.yarn:5: <<else>> can't come after"},
        {START("<<endif>>\n"), "a.yarn:3: <<endif>> has no <<if>>"},
        {START("-> A\n  <<if true>>\n-> B\n"), "a.yarn:5: the <<if>> of line 4 needs"},
        {START("-> A\n\n  Hi\n"), "a.yarn:5: a blank line has ended the choice of line 3"},
        {START("-> A\n    B\n  C\n"), "a.yarn:5: line this up"},
        {START("  -> A\n\t-> B\n"), "a.yarn:4: this line and line 3 mix tabs and spaces"},
        {START("-> A\n\u3000B\n"), "a.yarn:4: it is indented with a wide space"},
        {START("-> A <<jump B>>\n"), "any other command needs a line of its own"},
        {START("->\n"), "a.yarn:3: there are no words"},
        {START("We are #1\n"), "to show #, write \\#"},
        {START("See http://example.org\n"), "// starts a comment"},
        {START("Come at 5:30\n"), "in a time, write \\:"},
        {START("A\\nB\n"), "is no escape"},
        {START("{1 + \"a\"}\n"), "+ is between a number and text"},
        {START("{$a\n"), "expected } before the end"},
        {START("[laughs]\n"), "\"[laughs]\" isn't [accent]"},
        {START("[plural value=1 one=\"a\"/]\n"), "isn't [accent]"},
        {START("[dim]A\n"), "[dim] needs its [/dim]"},
        {START("[dim]A[/accent]\n"), "closes no marker"},
        {START("[dim][accent]A[/][/]\n"), "close [dim] before [accent] opens"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        assert_contains(load(cases[i][0]), cases[i][1]);
        assert_int_equal(script.nodes_count, 0);
    }
}

TEST(linking_warns_of_what_one_line_cannot_show)
{
    static const char *const cases[][2] = {
        {START("<<jump Strat>>\n"),
         "a.yarn:3: there is no node \"Strat\"; the nearest is \"Start\""},
        {START("{visited(\"B\")}\n"), "a.yarn:3: there is no node \"B\""},
        {START("<<set $gold to 1>>\n{$glod}\n"),
         "a.yarn:4: $glod is never declared or set; the nearest is \"$gold\""},
        {START("{thrice(1)}\n"), "a.yarn:3: the game has no function thrice()"},
        {START("<<set $a to 1>>\n<<set $a to true>>\n"), "a.yarn:4: $a holds a number, not true"},
        {START("-> A <<if $a>>\n<<set $a to 1>>\n"), "a.yarn:3: a condition must be true or false"},
        {START("<<declare $a = 1>>\n<<declare $a = 2>>\n"), "a.yarn:4: $a is declared already"},
        {START("") START(""), "a.yarn:4: this node is left out, since a.yarn:1"},
        {START("-> A\n\n-> B\n"), "a.yarn:3: this choice is alone in its menu"},
        {START("\u2192 A\n"), "a.yarn:3: this is shown as a line; a choice"},
        {START("<set $a to 1>\n"), "a.yarn:3: this is shown as a line; a command"},
        {START("<<jump B>>\n") NODE("B", "<<jump Start>>\n"), "a.yarn:3: this jump goes round"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        assert_contains(load(cases[i][0]), cases[i][1]);
        assert_int_equal(script.warnings, 1);
    }
}

TEST(mistakes_in_play_warn_and_never_hang)
{
    load(START("<<declare $a = 0>>\n{1 / $a}\n<<jump Loop>>\n")
             NODE("Loop", "<<if true>>\n<<jump Loop>>\n<<endif>>\n"));
    stderr_begin();
    play("");
    const char *said = stderr_end();
    assert_string_equal(transcript, "0|");
    assert_contains(said, "a.yarn:4: it divides by zero");
    assert_contains(said, "a.yarn:10: the dialogue is stopped, since it loops without end");

    load(START("<<jump Gone>>\n"));
    stderr_begin();
    play("");
    for (int i = 0; i <= COUNT(variables); i++) {
        yarn_set(context(), (char[]){'$', (char)('a' + i), '\0'}, yarn_number(1));
    }
    assert_contains(stderr_end(), "can't remember $i: raise MAX_DIALOGUE_VARIABLES (8)");
    assert_string_equal(transcript, "there is no dialogue node \"Gone\"|");
}

TEST(a_file_reads_the_same_however_it_is_saved)
{
    static const char *const texts[] = {
        "\xef\xbb\xbftitle: Start\r\n---\r\n-> \u00e9 \r\n  B\r\n===\r\n",
        "title:Start\r---\r->\u00e9\r\tB\t\r===",
        START("->\u00a0e\u0301\n\u00a0\u00a0B\n"),
    };
    for (int i = 0; i < COUNT(texts); i++) {
        assert_plays(texts[i], "0", "(\u00e9)|B|");
    }
    static const char latin[] = START("-> \xe9\n  B\n");
    uint8_t utf16[2 * sizeof latin] = {0xff, 0xfe};
    for (size_t i = 0; latin[i]; i++) {
        utf16[2 + 2 * i] = (uint8_t)latin[i];
    }
    assert_string_equal(reload_bytes(utf16, sizeof utf16), "");
    assert_string_equal(play("0"), "(\u00e9)|B|");
}

static const char *load_repeated(const char *before, const char *part, int count)
{
    const size_t size = strlen(before) + strlen(part) * (size_t)count;
    char *text = memory_new(size + 1);
    char *end = text + SDL_strlcpy(text, before, size + 1);
    for (int i = 0; i < count; i++) {
        end += SDL_strlcpy(end, part, strlen(part) + 1);
    }
    const char *said = load(text);
    free(text);
    return said;
}

TEST(each_limit_is_named)
{
    static const char top[] = "title: A\n---\n";
    assert_string_equal(load_repeated("", "// A comment.\n", 300000),
                        "a.yarn: it is over 4 MB; split it");
    assert_contains(load_repeated(top, "a", 2001), "a.yarn:3: the line has more than 2000 bytes");
    assert_contains(load_repeated(top, "a", 1024), "a.yarn:3: the text is over 1023 bytes");
    assert_contains(load_repeated(top, "-> A\n", 33), "a.yarn:35: a menu can have at most 32");
    assert_contains(load_repeated(top, "<<once>>\n", 33), "a.yarn:35: this is nested over 32");
    assert_contains(load_repeated("title: A\n---\n{", "(", 999), "expected fewer brackets");
    assert_int_equal(count_occurrences(load_repeated("", START(""), 99), "\n"), 21);
}

TEST(a_talk_keeps_its_place_when_the_file_is_edited)
{
    load(START("One\nTwo\nThree\n"));
    begin();
    yarn_continue(context(), &talk);
    static const char *const edits[][2] = {
        {NODE("New", "Other\n") START("Zero\n<<quake>>\nOne\nTwo\nThree\n"), "Two"},
        {START("Zero\n<<quake>>\nOne\nTwo, reworded\nThree\n"), "Two, reworded"},
        {"title: Start\n---\nHalf saved", "Two, reworded"},
        {START("Zero\n<<quake>>\nOne\nThree\n-> A\n-> B\n  Bee\n"), "Three"},
        {START("Zero\nOne\nWhich?\n-> A\n-> B\n"), "Which?"},
        {START("Three\n-> New\n-> A\n-> B\n  Buzz\n"), "Three"},
    };
    transcript[0] = '\0';
    for (int i = 0; i < COUNT(edits); i++) {
        reload(edits[i][0]);
        yarn_update(context(), &talk, 0);
        assert_string_equal(talk.text, edits[i][1]);
    }
    assert_string_equal(play_on("2"), "Three(New)(A)(B)|Buzz|");
}

// Whichever lines are deleted, wherever the talk is, it either refuses the file or plays to an end.
TEST(any_edit_at_any_moment_leaves_a_talk_that_ends)
{
    static const char *const lines[] = {"A\n",
                                        "-> B\n",
                                        "  <<if $a>>\n",
                                        "  C\n",
                                        "  <<else>>\n",
                                        "  D\n",
                                        "  <<endif>>\n",
                                        "-> E <<once>>\n",
                                        "  <<wait 1>>\n",
                                        "  -> F\n",
                                        "  -> G\n",
                                        "<<set $a to true>>\n",
                                        "H\n"};
    Random random = {1};
    for (int round = 0; round < 300; round++) {
        for (int moves = 0; moves == 0 || talk.phase != YARN_OVER; moves++) {
            char text[256] = "title: Start\n---\n";
            for (int i = 0; i < COUNT(lines); i++) {
                SDL_strlcat(text, moves && random_chance(&random, 0.1f) ? "" : lines[i],
                            sizeof text);
            }
            SDL_strlcat(text, "===", sizeof text);
            if (moves == 0) {
                load(text);
                begin();
            } else if (reload(text), script.nodes_count) {
                yarn_update(context(), &talk, 0);
                yarn_choose(context(), &talk,
                            random_int(&random, 0, MAX(talk.choice_count, 1) - 1));
                yarn_continue(context(), &talk);
            }
            assert_in_range(moves, 0, 100);
        }
    }
}

static int free_script(void **unused)
{
    (void)unused;
    yarn_script_free(&script);
    return 0;
}

TEST(a_line_from_the_game_that_is_too_long_warns)
{
    char text[MAX_YARN_TEXT + 1] = "";
    memset(text, 'a', MAX_YARN_TEXT);
    stderr_begin();
    yarn_say(&talk, "", text);
    assert_contains(stderr_end(), "cut short at 1023 bytes");
    assert_int_equal(strlen(talk.text), MAX_YARN_TEXT - 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_have_speakers_tags_comments_and_escapes),
        cmocka_unit_test(markup_becomes_the_uis_and_values_stay_text),
        cmocka_unit_test(choices_nest_and_join_again),
        cmocka_unit_test(conditions_variables_and_onces_last_between_talks),
        cmocka_unit_test(expressions_follow_yarn_spinner_in_any_locale),
        cmocka_unit_test(jumps_count_visits_and_commands_get_their_words),
        cmocka_unit_test(a_wait_shows_nothing_for_its_time),
        cmocka_unit_test(what_is_outside_the_subset_names_its_line),
        cmocka_unit_test(linking_warns_of_what_one_line_cannot_show),
        cmocka_unit_test(mistakes_in_play_warn_and_never_hang),
        cmocka_unit_test(a_file_reads_the_same_however_it_is_saved),
        cmocka_unit_test(each_limit_is_named),
        cmocka_unit_test(a_line_from_the_game_that_is_too_long_warns),
        cmocka_unit_test(a_talk_keeps_its_place_when_the_file_is_edited),
        cmocka_unit_test(any_edit_at_any_moment_leaves_a_talk_that_ends),
    };
    return cmocka_run_group_tests(tests, NULL, free_script);
}

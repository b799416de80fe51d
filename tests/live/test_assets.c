// Breaks, mends and replaces assets under a running game. CMakeLists.txt gives the arguments.
#define _XOPEN_SOURCE 700

#include "screen.h"

#include "audio/sound_file.h"
#include "base/assets.h"
#include "base/path.h"
#include "dev.h"
#include "kit/live_assets.h"
#include "snapshot.h"
#include "tables.h"

#include <cJSON.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { WIDTH = 160, HEIGHT = 90 };

static char **arguments;
static Dev dev;

static uint64_t hash_picture(void)
{
    static uint32_t pixels[WIDTH * HEIGHT];
    draw(WIDTH, HEIGHT, QUALITY_LOW);
    glReadPixels(0, 0, WIDTH, HEIGHT, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    uint64_t hash = 0;
    for (int i = 0; i < COUNT(pixels); i++) {
        hash = hash_number(hash, pixels[i]);
    }
    return hash;
}

static Bytes read_asset(const char *name)
{
    Bytes bytes;
    Error error;
    if (!asset_read(name, &bytes, &error)) {
        FAIL("%s", error.text);
    }
    return bytes;
}

// Before test.c adds the source tree's, so that what is saved here comes first.
__attribute__((constructor(101))) static void add_scratch_folder(void)
{
    assets_add_folder(scratch_path(""));
}

static void save(const char *name, const void *data, size_t size)
{
    const char *path = scratch_path(name);
    Error error;
    assert_true(file_make_folder(path_beside(path, "").text, &error));
    assert_true(file_write(path, data, size, &error));
    for (int frame = 0; frame < 3; frame++) {
        dev.next_poll = 0;
        assets_reload_saved(&dev);
    }
}

static void start(void)
{
    const int scene = names_find(scene_names, arguments[0]);
    assert_true(scene >= 0);
    begin(1, (Scene)scene);
    game->resources->options.quality = QUALITY_LOW;
    dev.app.game = game;
    idle(1);
}

static void expect_refused(const char *name, const void *data, size_t size)
{
    const uint64_t picture = hash_picture();
    const uint64_t hash = game_hash(game);
    save(name, data, size);
    if (!live_assets_error()) {
        FAIL("%s was taken, broken as it was", name);
    }
    assert_contains(live_assets_error(), name);
    assert_int_equal(hash_picture(), picture);
    assert_int_equal(game_hash(game), hash);
}

TEST(a_broken_asset_is_refused_and_a_whole_one_is_taken)
{
    for (char **argument = arguments + 1; *argument; argument++) {
        const char *name = strtok(*argument, "=");
        const char *other_name = strtok(NULL, "=");
        start();
        const uint64_t picture = hash_picture();
        const Bytes good = read_asset(name);
        expect_refused(name, "", 0);
        Bytes cut = read_asset(name); // The stray bytes spoil even a format that has no ending.
        memcpy(cut.data + cut.size / 2, "\nf 0 (", 6);
        expect_refused(name, cut.data, cut.size / 2 + 6);
        if (strstr(name, ".json")) { // It parses, so only its loader can refuse it.
            const char *newer = "{\"version\": 99}";
            expect_refused(name, newer, strlen(newer));
        }
        if (other_name) {
            const Bytes other = read_asset(other_name);
            save(name, other.data, other.size);
            assert_null(live_assets_error());
            assert_int_not_equal(hash_picture(), picture);
            free(other.data);
        }
        save(name, good.data, good.size);
        assert_null(live_assets_error());
        free(cut.data);
        free(good.data);
    }
}

#ifdef AUDIO_FIELDS
static int frames_of(const char *name)
{
    SoundFile sound;
    Error error;
    assert_true(sound_file_read(name, asset_read, NULL, &sound, &error));
    const int frames = sound.frames;
    sound_file_free(&sound);
    return frames;
}

TEST(a_sound_is_checked_before_the_game_next_plays_it)
{
    // 8-bit mono at 8,000 Hz. Byte 40 is the count of samples.
    uint8_t wav[64] =
        "RIFF\70\0\0\0WAVEfmt \20\0\0\0\1\0\1\0\100\37\0\0\100\37\0\0\1\0\10\0data\24";
    start();
    save("sounds/tick.wav", wav, sizeof wav);
    assert_int_equal(frames_of("sounds/tick.wav"), 20);
    expect_refused("sounds/tick.wav", wav, 30);
    assert_int_equal(frames_of("sounds/tick.wav"), 20);
    wav[40] = 10;
    save("sounds/tick.wav", wav, 54);
    assert_int_equal(frames_of("sounds/tick.wav"), 10);
}
#endif

#ifdef SOUND_CODECS
TEST(an_mp3_is_checked_when_it_is_saved)
{
    Bytes mp3;
    Error error;
    assert_true(file_read(SOURCE_ASSETS "/../tests/lib/fixtures/sounds/stereo.mp3", &mp3, &error));
    start();
    save("sounds/tune.mp3", mp3.data, mp3.size);
    assert_true(speakers_can_play("sounds/tune.mp3", &error));
    expect_refused("sounds/tune.mp3", mp3.data, 20);
    assert_true(speakers_can_play("sounds/tune.mp3", &error));
    save("sounds/tune.mp3", mp3.data, mp3.size);
    assert_null(live_assets_error());
    free(mp3.data);
}
#endif

#if defined(DIALOGUE_FIELDS) && !defined(LEVEL_FIELDS) // The example, and not the RPG.
TEST(an_edited_line_of_dialogue_changes_while_it_shows)
{
    start();
    const char *name = "dialogue/ferry.yarn";
    const Bytes good = read_asset(name);
    const Bytes edited = read_asset(name);
    strstr((char *)edited.data, "Last ferry")[0] = 'F';
    save(name, edited.data, edited.size);
    idle(TICK);
    assert_contains(game->dialogue.talk.text, "Fast ferry");
    save(name, good.data, good.size);
    free(edited.data);
    free(good.data);
}

TEST(a_broken_file_of_dialogue_makes_no_node_of_its_own_seem_missing)
{
    start();
    const char *later = "title: Later\n---\nHello.\n===\n";
    const char *first = "title: First\n---\n<<jump Later>>\n===\n";
    save("dialogue/later.yarn", later, strlen(later));
    save("dialogue/first.yarn", first, strlen(first));
    stderr_begin();
    save("dialogue/later.yarn", later, strlen(later) - strlen("===\n"));
    const char *said = stderr_end();
    assert_contains(said, "later.yarn");
    assert_null(strstr(said, "no node"));
    save("dialogue/later.yarn", later, strlen(later));
}

TEST(a_file_of_dialogue_is_taken_when_it_is_made_and_dropped_when_it_is_deleted)
{
    start();
    const char *text = "title: Fresh\n---\nHello.\n===\n";
    save("dialogue/new.yarn", text, strlen(text));
    assert_non_null(yarn_find_node(dialogue_script(game), "Fresh"));
    assert_int_equal(remove(scratch_path("dialogue/new.yarn")), 0);
    save("dialogue/notes.txt", text, strlen(text));
    assert_null(yarn_find_node(dialogue_script(game), "Fresh"));
}
#endif

#ifdef LEVEL_FIELDS
TEST(an_edited_class_builds_the_scene_again_and_the_hero_stays)
{
    start();
    transform_teleport(world, entity_with(world, HAS_HERO), VEC3(25, 4, 27));
    world->hero[entity_with(world, HAS_HERO)].gold = 77;
    idle(0.1f);
    const int count = world->count;
    const Bytes good = read_asset("entities/tuft.json");
    const char *twins = "{\"children\": [{}]}";
    save("entities/tuft.json", twins, strlen(twins));
    assert_true(world->count > count + 10);
    assert_near(position_of(world, entity_with(world, HAS_HERO)).x, 25, 0.001);
    assert_int_equal(world->hero[entity_with(world, HAS_HERO)].gold, 77);
    save("entities/tuft.json", good.data, good.size);
    free(good.data);
}

TEST(a_draft_is_set_aside_when_its_file_changes)
{
    start();
    const Bytes good = read_asset("levels/hall.json");
    save("levels/hall.json", good.data, good.size);
    live_assets_set_draft("levels/hall.json", "{\"name\": \"mine\"}");
    save("levels/hall.json", "{}", 2);
    Bytes aside;
    Error error;
    assert_true(file_read(scratch_path("levels/.hall.json.kept-1"), &aside, &error));
    assert_string_equal((const char *)aside.data, "{\"name\": \"mine\"}");
    assert_false(live_assets_has_draft("levels/hall.json"));
    free(aside.data);
    free(good.data);
}

// Edits a level in another process, which then dies by the signal. This one starts afresh.
static void edit_and_die(const char *name, const char *text, int number)
{
    live_assets_close();
    const pid_t child = fork();
    if (child == 0) {
        live_assets_open();
        live_assets_set_draft(name, text);
        signal(number, SIG_DFL);
        raise(number);
    }
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFSIGNALED(status));
    live_assets_open();
}

static void assert_asset_is(const char *name, const char *text)
{
    const Bytes bytes = read_asset(name);
    assert_string_equal((const char *)bytes.data, text);
    free(bytes.data);
}

TEST(a_draft_outlives_the_program_until_it_is_saved_or_its_file_changes)
{
    const char *name = "levels/new.json";
    const int signals[] = {SIGKILL, SIGSEGV, SIGHUP};
    const char *const drafts[] = {"[1]", "[2]", "[3]"};
    Error error;
    start();
    save(name, "{}", 2);
    for (int i = 0; i < COUNT(signals); i++) {
        edit_and_die(name, drafts[i], signals[i]);
        assert_asset_is(name, drafts[i]);
        assert_true(live_assets_has_draft(name));
    }
    assert_true(live_assets_save_draft(name, &error));
    assert_false(file_exists(scratch_path("levels/.new.json.unsaved")));
    assert_false(file_exists(scratch_path("levels/.new.json.kept-1")));

    edit_and_die(name, "[4]", SIGKILL);
    save(name, "[5]", 3);
    assert_asset_is(name, "[5]");
    const Bytes aside = read_asset("levels/.new.json.kept-1");
    assert_contains((const char *)aside.data, "[4]");
    free(aside.data);
}
#endif

TEST(the_inspector_names_an_entity_by_its_blueprint_before_its_looks)
{
    start();
    for (int blueprint = 1; blueprint < blueprint_names.count; blueprint++) {
        const Entity e = spawn_blueprint(world, (Blueprint)blueprint, VEC3(0));
        cJSON *snapshot = snapshot_write(cJSON_CreateObject(), game);
        Error error;
        const JsonNode *root = JSON_ROOT(snapshot, "game", &error);
        snapshot_read(root, game);
        assert_true(json_ok(root));
        cJSON_Delete(snapshot);
        assert_contains(inspector_label(world, e).text, names_get(blueprint_names, blueprint).text);
#ifdef NAMED_FIELDS
        ADD(builder_for(world, e), Named, "Clucky");
        assert_contains(inspector_label(world, e).text, "Clucky");
#endif
    }
}

int main(int argc, char **argv)
{
    arguments = argv + 1;
    live_assets_open();
    const struct CMUnitTest tests[] = {
        PLAYED(a_broken_asset_is_refused_and_a_whole_one_is_taken),
#ifdef AUDIO_FIELDS
        PLAYED(a_sound_is_checked_before_the_game_next_plays_it),
#endif
#ifdef SOUND_CODECS
        PLAYED(an_mp3_is_checked_when_it_is_saved),
#endif
#if defined(DIALOGUE_FIELDS) && !defined(LEVEL_FIELDS)
        PLAYED(an_edited_line_of_dialogue_changes_while_it_shows),
        PLAYED(a_broken_file_of_dialogue_makes_no_node_of_its_own_seem_missing),
        PLAYED(a_file_of_dialogue_is_taken_when_it_is_made_and_dropped_when_it_is_deleted),
#endif
#ifdef LEVEL_FIELDS
        PLAYED(an_edited_class_builds_the_scene_again_and_the_hero_stays),
        PLAYED(a_draft_is_set_aside_when_its_file_changes),
        PLAYED(a_draft_outlives_the_program_until_it_is_saved_or_its_file_changes),
#endif
        PLAYED(the_inspector_names_an_entity_by_its_blueprint_before_its_looks),
    };
    const int status = argc < 3 || cmocka_run_group_tests(tests, open_screen, close_screen);
    live_assets_close();
    return status;
}

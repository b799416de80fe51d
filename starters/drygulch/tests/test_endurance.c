// Memory and OpenGL objects stay level, however long the game runs.
// Label: render
#include "player.h"
#include "screen.h"

#if defined(__linux__) && defined(__GLIBC__)
#include <malloc.h>

static int allocations; // By the game's own code. CMakeLists.txt has the linker send them here.

// NOLINTBEGIN: the linker chooses these names.
void *__real_malloc(size_t size), *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *old, size_t size);

void *__wrap_malloc(size_t size)
{
    allocations++;
    return __real_malloc(size);
}

void *__wrap_calloc(size_t count, size_t size)
{
    allocations++;
    return __real_calloc(count, size);
}

void *__wrap_realloc(void *old, size_t size)
{
    allocations++;
    return __real_realloc(old, size);
}
// NOLINTEND

// Mesa numbers objects upward from 1, and gives out the free numbers again.
static int count_gl_objects(void)
{
    int count = 0;
    for (GLuint name = 1; name < 40000; name++) {
        count += glIsBuffer(name) + glIsVertexArray(name) + glIsTexture(name) +
                 glIsFramebuffer(name) + glIsRenderbuffer(name) + glIsProgram(name);
    }
    return count;
}

TEST(two_hundred_scenes_leave_nothing_behind)
{
    enum { LAPS = 31, WARM_LAPS = 2 }; // Of 7 scenes, so 203 are measured.
    double megabytes[2];
    int objects[2];
    begin(1, SCENE_TITLE);
    glEnable(GL_RASTERIZER_DISCARD);
    for (int lap = 0; lap < LAPS; lap++) {
        for (Scene scene = 0; scene < SCENE_COUNT; scene++) {
            scene_change(game, scene);
            idle(TICK);
            draw(64, 36, QUALITY_LOW);
        }
        if (lap == WARM_LAPS - 1 || lap == LAPS - 1) {
            glFinish();
            const struct mallinfo2 heap = mallinfo2();
            megabytes[lap == LAPS - 1] = (double)(heap.uordblks + heap.hblkhd) / 1e6;
            objects[lap == LAPS - 1] = count_gl_objects();
        }
    }
    glDisable(GL_RASTERIZER_DISCARD);
    printf("Heap %.2f MB, then %.2f. GL objects %d, then %d\n", megabytes[0], megabytes[1],
           objects[0], objects[1]);
    assert_near(megabytes[1], megabytes[0], 0.5);
    assert_true(objects[0] > 0);
    assert_int_equal(objects[1], objects[0]);
}

// The first time through, buffers grow and meshes are made. Then the same fight is played again.
TEST(a_steady_tick_or_frame_allocates_nothing)
{
    begin(1, SCENE_DESERT);
    Game *start = malloc(sizeof *start);
    *start = *game;
    for (int take = 0; take < 2; take++) {
        *game = *start;
        allocations = 0;
        for (int i = 0; i < 900; i++) {
            game_step(game, bot_input(game, &bot));
            if (i % 60 == 0) {
                draw(64, 36, QUALITY_LOW);
            }
        }
        assert_int_equal(allocations > 0, take == 0);
    }
    assert_true(game->state.run.kills > 0);
    free(start);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYED(two_hundred_scenes_leave_nothing_behind),
        PLAYED(a_steady_tick_or_frame_allocates_nothing),
    };
    return cmocka_run_group_tests(tests, open_screen, close_screen);
}
#else
int main(void)
{
    puts("Skipped: these tests count allocations, which needs Linux and glibc.");
    return 0;
}
#endif

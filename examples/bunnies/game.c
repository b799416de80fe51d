// Bunnies hop about a meadow, and each press doubles them.
#include "core.h"

enum { FIRST_BUNNIES = 100, BOTS_BUNNIES = 800, FURS = 4 };

static void add_bunnies(Game *game, int count)
{
    World *world = &game->world;
    for (int i = 0; i < count && game->state.bunnies < MAX_BUNNIES; i++) {
        const float x = random_float(&world->layout, -0.5f, 0.5f) * MEADOW_WIDTH;
        const float across = random_float(&world->layout, -120, 120);
        const float up = random_float(&world->layout, 120, 500);
        const Builder bunny = spawn_at(world, VEC3(x, MEADOW_FLOOR));
        ADD(bunny, Bunny, {across, up});
        ADD(bunny, Sprite, IMAGE_BUNNIES, .frame = game->state.bunnies % FURS);
        game->state.bunnies++;
    }
}

void sce_meadow(Game *game)
{
    ADD(spawn(&game->world), Camera, .height = 360, .background = 0x5aa868);
    game->state.bunnies = 0;
    add_bunnies(game, FIRST_BUNNIES);
}

void sce_swarm(Game *game)
{
    sce_meadow(game);
    add_bunnies(game, MAX_BUNNIES);
}

// One that is past an edge turns back, and loses no speed.
static void hop(World *world)
{
    EACH (world, e, HAS_TRANSFORM | HAS_BUNNY) {
        vec2s *velocity = &world->bunny[e].velocity;
        const vec3s at = world->transform[e].position;
        velocity->x = fabsf(at.x) > MEADOW_WIDTH / 2 ? copysignf(velocity->x, -at.x) : velocity->x;
        velocity->y = at.y < MEADOW_FLOOR ? fabsf(velocity->y) : velocity->y - BUNNY_GRAVITY * TICK;
        transform_set_position(world, e,
                               VEC3(at.x + velocity->x * TICK, at.y + velocity->y * TICK));
    }
}

void game_tick(Game *game)
{
    if (input_pressed(&game->input, INPUT_CONFIRM) || input_pressed(&game->input, INPUT_CLICK)) {
        add_bunnies(game, game->state.bunnies);
        if (game->state.bunnies >= BOTS_BUNNIES) {
            game->outcome = OUTCOME_WON; // This ends --autoplay. A player goes on.
        }
    }
    hop(&game->world);
    RUN(sys_sprite);
    RUN(sys_transform);
    RUN(sys_camera);
    ui_text(game, VEC2(320, 8), 0xffffff, ALIGN_CENTER, 1, "%d bunnies. Click for more",
            game->state.bunnies);
}

void game_draw(const Game *game, Frame *frame)
{
    DRAW(sys_draw_sprites);
}

void game_bot(const Game *game, Bot *bot, Input *input)
{
    (void)bot;
    input_hold(input, INPUT_CONFIRM,
               game->ticks % 120 == 119 && game->state.bunnies < BOTS_BUNNIES);
}

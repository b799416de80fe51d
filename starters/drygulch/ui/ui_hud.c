// The HUD: health, ammunition, gold, the objective, hints and the boss's bar.
#include "blueprints/outfits.h"
#include "ui/screens.h"

enum { RED = 0xe84030, HINT_TICKS = 14 * TICKS_PER_SECOND };

static void bar(Canvas *canvas, Rect rect, const Health *health)
{
    const float full = rect.width * (float)health->hp / (float)MAX(health->max, 1);
    canvas_rect(canvas, rect, UI_BUTTON);
    canvas_rect(canvas, (Rect){rect.x, rect.y, ceilf(full), rect.height}, RED);
    canvas_rect(canvas, (Rect){rect.x, rect.y, ceilf(full), 2}, 0xff8068);
}

static void show_gun(Canvas *canvas, vec2s at, const Shoot *shoot)
{
    const float done = shoot->reloading > 0 ? 1 - shoot->reloading / shoot->reload : 0;
    for (int i = 0; i < shoot->capacity; i++) {
        const bool loaded =
            shoot->reloading > 0 ? (float)i < done * (float)shoot->capacity : i < shoot->ammo;
        const bool ready = loaded && shoot->reloading == 0;
        const Color spent = loaded ? UI_DIM : UI_BUTTON;
        const Color lead = ready ? 0xb8b8c8 : spent;
        const float x = at.x + 7 * (float)i;
        canvas_rect(canvas, (Rect){x + 1, at.y, 2, 1}, lead);
        canvas_rect(canvas, (Rect){x, at.y + 1, 4, 3}, lead);
        canvas_rect(canvas, (Rect){x, at.y + 4, 4, 7}, ready ? UI_ACCENT : spent);
    }
}

// An icon of dynamite or tonic, and its count.
static void show_supply(Canvas *canvas, vec2s at, Color color, float width, int count)
{
    canvas_rect(canvas, (Rect){at.x - 1, at.y, 2, 4}, count ? UI_TEXT : UI_DIM);
    canvas_rect(canvas, (Rect){at.x - width / 2, at.y + 3, width, 8},
                color_shade(color, count ? 1 : 0.45f));
    canvas_text(canvas, VEC2(at.x + 6, at.y - 1), (TextStyle){count ? UI_TEXT : UI_DIM}, "%d",
                count);
}

static void show_hero(Canvas *canvas, const World *world, Entity hero)
{
    const Pockets *pockets = &world->pockets[hero];
    canvas->anchor = VEC2(-1, -1);
    canvas_panel(canvas, (Rect){6, 6, 140, 40}, UI_PANEL, UI_RIM);
    canvas_text(canvas, VEC2(12, 10), (TextStyle){RED}, "♥");
    bar(canvas, (Rect){23, 12, 94, 9}, &world->health[hero]);
    canvas_text(canvas, VEC2(140, 10), (TextStyle){UI_TEXT, .align = ALIGN_RIGHT}, "%d",
                world->health[hero].hp);
    show_gun(canvas, VEC2(12, 28), &world->shoot[hero]);
    show_supply(canvas, VEC2(63, 28), RED, 4, pockets->dynamite);
    show_supply(canvas, VEC2(86, 28), 0x58d890, 6, pockets->tonic);
    canvas_text(canvas, VEC2(140, 27), (TextStyle){UI_ACCENT, .align = ALIGN_RIGHT}, "$%d",
                pockets->gold);
}

static void caption(Canvas *canvas, float y, Color color, const char *text)
{
    const float width = canvas_text_size(text).x + 16;
    canvas_panel(canvas, (Rect){floorf((CANVAS_WIDTH - width) / 2), y, width, 18}, UI_PANEL,
                 UI_RIM);
    canvas_text(canvas, VEC2(CANVAS_WIDTH / 2.0f, y + 3), (TextStyle){color, .align = ALIGN_CENTER},
                "%s", text);
}

static void show_objective(Game *game, Canvas *canvas)
{
    const World *world = &game->world;
    const Entity target = ref_get(world, world->objective.target);
    canvas->anchor = VEC2(0, -1);
    if (has(world, target, HAS_HEALTH) && world->control_ai[target].alert > 0) {
        canvas_panel(canvas, (Rect){200, 6, 240, 32}, UI_PANEL, UI_RIM);
        canvas_text(canvas, VEC2(CANVAS_WIDTH / 2.0f, 9),
                    (TextStyle){UI_TEXT, .align = ALIGN_CENTER}, "%s",
                    outlaw_of(game->state.run.seed, current_bounty(game)).name);
        bar(canvas, (Rect){206, 24, 228, 8}, &world->health[target]);
    } else {
        caption(canvas, 6, UI_TEXT, world->objective.text);
    }
}

KeyHint controls_hint(const Game *game, bool armed)
{
    static const char *const hints[][2] = {
        [SCHEME_MOUSE] = {"Click to walk, or use {up}{left}{down}{right}",
                          "Click: walk or attack  ·  Right: shoot  ·  Middle: reload  ·  Wheel up: "
                          "dynamite, down: roll"},
        [SCHEME_KEYS] = {"{up}{left}{down}{right}: walk  ·  {dodge}: roll",
                         "{up}{left}{down}{right}: walk  ·  Click: shoot  ·  {dodge}: roll  ·  "
                         "{throw}: dynamite  ·  {reload}: reload"},
        [SCHEME_GAMEPAD] = {"Left stick: walk  ·  {dodge}: roll",
                            "Sticks: walk and aim  ·  {fire}: shoot  ·  {dodge}: roll  ·  "
                            "{throw}: dynamite  ·  {reload}: reload"},
    };
    const Scheme scheme = game->state.scheme;
    if (scheme == SCHEME_MOUSE && game->input.device == DEVICE_TOUCH) {
        return ui_hint(game, armed ? "Tap or hold to walk  ·  Tap an enemy to attack"
                                   : "Tap or hold to walk");
    }
    return ui_hint(game, hints[scheme][armed]);
}

static void show_touch_buttons(Game *game, bool armed)
{
    ui_touch_button(game, TOUCH_B, "Roll");
    if (armed) {
        ui_touch_button(game, TOUCH_A, "Shoot");
        ui_touch_button(game, TOUCH_X, "Dynamite");
        ui_touch_button(game, TOUCH_Y, "Reload");
    }
}

// Corner marks round the enemy that a click has picked, or would.
static void mark_target(Canvas *canvas, const World *world, Entity enemy)
{
    if (!has(world, enemy, HAS_SELECT | HAS_HEALTH)) {
        return;
    }
    const float height = world->select[enemy].size.y;
    const vec2s at =
        camera_project(world, vec3_along(position_of(world, enemy), VEC3(0, 0.5f, 0), height));
    const vec2s half = {1.6f * height, 2.2f * height};
    for (int i = 0; i < 4; i++) {
        const vec2s corner = {at.x + (i % 2 ? half.x : -half.x), at.y + (i / 2 ? half.y : -half.y)};
        canvas_rect(canvas, (Rect){corner.x - (i % 2 ? 5.0f : 0), corner.y, 7, 2}, UI_TEXT);
        canvas_rect(canvas, (Rect){corner.x, corner.y - (i / 2 ? 5.0f : 0), 2, 7}, UI_TEXT);
    }
}

void ui_hud(Game *game)
{
    const World *world = &game->world;
    Canvas *canvas = &game->resources->canvas;
    const Entity hero = entity_with(world, HAS_POCKETS);
    const ControlPlayer *player = &world->control_player[hero];
    const bool has_pointer = game->state.scheme != SCHEME_GAMEPAD;
    if (has_pointer) {
        mark_target(
            canvas, world,
            ref_get(world, player->quarry.entity ? player->quarry : world->selection.entity));
    }
    show_hero(canvas, world, hero);
    show_touch_buttons(game, player->armed);
    if (game->state.next_screen != SCREEN_NONE) { // The hero or the boss has just died.
        return;
    }
    show_objective(game, canvas);
    if (world->ticks < HINT_TICKS && game->state.run.bounties == 0) {
        canvas->anchor = VEC2(0, 1);
        caption(canvas, CANVAS_HEIGHT - 24, UI_TEXT, controls_hint(game, player->armed).text);
    }
    canvas->anchor = VEC2(1, -1);
    const bool clicked =
        has_pointer && BUTTON(game, {590, 6, 44, 18}, "Menu", .pointer_only = true);
    canvas->anchor = VEC2(0, 0);
    if (clicked || input_pressed(&game->input, INPUT_PAUSE) || game->input.focus_lost) {
        screen_open(game, SCREEN_PAUSE);
    }
}

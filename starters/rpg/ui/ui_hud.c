// What shows during play: the hero's numbers, the goal, prompts and notices.
#include "screens.h"

#include "gfx/font.h"

#include <SDL_stdinc.h>
#include <stdlib.h>
#include <string.h>

enum { BANNER_TICKS = 150 };

void show_label(Canvas *canvas, vec2s at, Color color, Align align, const char *text)
{
    const float width = canvas_text_size(text).x;
    const float before[] = {[ALIGN_LEFT] = 0, [ALIGN_CENTER] = width / 2, [ALIGN_RIGHT] = width};
    const float left = floorf(at.x - before[align]);
    const Color plate = color_fade(UI_PANEL, 0.8f);
    if (text[0]) {
        canvas_rect(canvas, (Rect){left - 4, at.y, width + 8, FONT_HEIGHT + 2}, plate);
        canvas_text(canvas, VEC2(left, at.y), (TextStyle){color}, "%s", text);
    }
}

static void show_bar(Canvas *canvas, Rect rect, int value, int most, Color color)
{
    canvas_rect(canvas, rect, 0x140c20);
    rect.width = roundf(rect.width * glm_clamp_zo((float)value / (float)MAX(most, 1)));
    canvas_rect(canvas, rect, color);
    rect.height = 1;
    canvas_rect(canvas, rect, color_mix(color, 0xffffff, 0.45f));
}

static void show_numbers(Game *game, Entity e)
{
    Canvas *canvas = &game->resources->canvas;
    const Hero *hero = &game->world.hero[e];
    const Health *health = &game->world.health[e];
    const int needed = effects_bill(game, chain_named(game, hero->level_up)).costs[0].amount;
    canvas->anchor = VEC2(-1, -1);
    canvas_panel(canvas, (Rect){6, 6, 148, 50}, color_fade(UI_PANEL, 0.9f), UI_RIM);
    ui_text(game, VEC2(12, 9), 0xf86868, ALIGN_LEFT, 1, "♥");
    show_bar(canvas, (Rect){24, 12, 88, 7}, health->hp, health->max, 0xe04858);
    ui_text(game, VEC2(148, 9), UI_TEXT, ALIGN_RIGHT, 1, "%d/%d", health->hp, health->max);
    ui_text(game, VEC2(12, 21), 0x70c8ff, ALIGN_LEFT, 1, "★");
    show_bar(canvas, (Rect){24, 24, 88, 7}, hero->energy, hero->max_energy, 0x4898e8);
    ui_text(game, VEC2(148, 21), UI_TEXT, ALIGN_RIGHT, 1, "%d/%d", hero->energy, hero->max_energy);
    ui_text(game, VEC2(12, 34), UI_TEXT, ALIGN_LEFT, 1, "Level %d", hero->rank);
    ui_text(game, VEC2(148, 34), UI_ACCENT, ALIGN_RIGHT, 1, "%d gold", hero->gold);
    show_bar(canvas, (Rect){12, 48, 136, 3}, hero->experience, needed, 0x88d060);
    canvas->anchor = VEC2(0);
}

static void show_controls(Game *game, Entity e)
{
    Canvas *canvas = &game->resources->canvas;
    const Hero *hero = &game->world.hero[e];
    const bool touch = uses_touch(game); // Touch buttons fill the corners, so hints go between.
    canvas->anchor = VEC2(touch ? 0 : -1, 1);
    const KeyHint hint =
        ui_device_hint(game,
                       "{up}{left}{down}{right}: walk  ·  {turn_left}, {turn_right}: turn  ·  "
                       "{swing}: sword  ·  {pack}: pack  ·  {pause}: pause",
                       "Sticks: walk, turn  ·  {swing}: sword  ·  {pack}: pack  ·  {pause}: pause",
                       "Arrows: walk  ·  Drag: turn");
    show_label(canvas, VEC2(touch ? MIDDLE : 10, 340), UI_TEXT, touch ? ALIGN_CENTER : ALIGN_LEFT,
               hint.text);
    if (game->state.flags & FLAG_CAN_CAST) {
        const EffectList ability = chain_named(game, hero->ability);
        const bool ready = effects_can_run(game, ability, e, e);
        const Bill bill = effects_bill(game, ability);
        char text[MAX_CANVAS_TEXT];
        SDL_snprintf(text, sizeof text, "%s: %s (%s)",
                     ui_device_hint(game, "{cast}", "{cast}", "Cast").text, hero->ability_name,
                     hero->cooldown ? "resting" : bill_describe(&bill).text);
        canvas->anchor = VEC2(touch ? 0 : 1, 1);
        show_label(canvas, touch ? VEC2(MIDDLE, 323) : VEC2(630, 340), ready ? 0x90f0e0 : UI_DIM,
                   touch ? ALIGN_CENTER : ALIGN_RIGHT, text);
        ui_touch_button(game, TOUCH_X, "Cast");
    }
    ui_touch_arrows(game);
    ui_touch_button(game, TOUCH_A, "Sword");
    ui_touch_button(game, TOUCH_Y, "Pack");
    ui_touch_button(game, TOUCH_START, NULL);
}

// Made of squares, since the font's arrows point only four ways. `way` has a length of 1.
static void show_arrow(Canvas *canvas, vec2s middle, vec2s way)
{
    enum { REACH = 12, SIDE = 2 * REACH + 1 };
    for (int rim = 1; rim >= 0; rim--) {
        for (int i = 0; i < SIDE * SIDE; i++) {
            const div_t place = div(i, SIDE);
            const vec2s at = {(float)(place.rem - REACH), (float)(place.quot - REACH)};
            const float ahead = glms_vec2_dot(at, way);
            const float aside = fabsf(glms_vec2_cross(at, way));
            if (ahead > -11 && aside < (ahead > 0 ? 0.7f * (REACH - ahead) : 2.6f)) {
                const float edge = (float)rim;
                canvas_rect(canvas,
                            (Rect){floorf(middle.x + at.x) - edge, floorf(middle.y + at.y) - edge,
                                   1 + 2 * edge, 1 + 2 * edge},
                            rim ? UI_PANEL : UI_ACCENT);
            }
        }
    }
}

// When the marker is out of view, an arrow at the edge shows the way to it.
static void show_goal(Game *game, Entity hero, Entity goal)
{
    const World *world = &game->world;
    Canvas *canvas = &game->resources->canvas;
    const float right = uses_touch(game) ? touch_layout[TOUCH_START].face.x : CANVAS_WIDTH;
    canvas->anchor = VEC2(1, -1);
    ui_text(game, VEC2(right - 6, 6), UI_ACCENT, ALIGN_RIGHT, 1, "★");
    show_label(canvas, VEC2(right - 22, 6), UI_ACCENT, ALIGN_RIGHT, world->goal[goal].text);
    const vec3s way =
        level_turn(level_direction(position_of(world, hero), position_of(world, goal)),
                   -glm_rad(game->state.yaw));
    canvas->anchor = VEC2(0);
    if (!rect_contains((Rect){0, 0, CANVAS_WIDTH, CANVAS_HEIGHT},
                       camera_project(world, position_of(world, goal)))) {
        // Its path keeps clear of the touch buttons, and of the web page's full-screen button.
        const vec2s radius = uses_touch(game) ? VEC2(140, 80) : VEC2(266, 130);
        const vec2s offset = {radius.x * way.x, radius.y * way.z};
        show_arrow(canvas, VEC2(MIDDLE + offset.x, 180 + offset.y), glms_vec2_normalize(offset));
    }
}

void show_hud(Game *game, Entity hero)
{
    const World *world = &game->world;
    Canvas *canvas = &game->resources->canvas;
    show_numbers(game, hero);
    if (game->state.screen || is_talking(game)) {
        return;
    }
    const Entity goal = entity_with(world, HAS_GOAL | HAS_SPRITE);
    if (goal) {
        show_goal(game, hero, goal);
    }
    show_controls(game, hero);
    canvas->anchor = VEC2(0);
    if (world->ticks < BANNER_TICKS) {
        ui_text(game, VEC2(MIDDLE, 62), UI_TEXT, ALIGN_CENTER, 2, "%s",
                level_text(game, "title", ""));
    }
}

void show_notice(Game *game)
{
    static const char *const after_saving[] = {
        [STORAGE_DONE] = SAVED_NOTICE,
        [STORAGE_BUSY] = "Saving...",
        [STORAGE_REFUSED] = "This save won't last after the page is closed.",
    };
    State *state = &game->state;
    if (state->notice_seconds <= 0) {
        state->notice[0] = '\0';
        return;
    }
    state->notice_seconds -= TICK;
    const bool is_free = !state->screen && !is_talking(game);
    const float y = is_free ? 306 : state->screen ? 2.0f : 40; // Above even the tallest menu.
    show_label(&game->resources->canvas, VEC2(MIDDLE, y), UI_ACCENT, ALIGN_CENTER,
               strcmp(state->notice, SAVED_NOTICE) == 0 ? after_saving[file_storage()]
                                                        : state->notice);
}

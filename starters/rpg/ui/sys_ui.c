// The title and the menus.
#include "screens.h"

#include <SDL_stdinc.h>

// A panel in the middle of the window, for a heading and a column of buttons.
#define MENU(game) UI_COLUMN (game, .panel = true, .width = 280, .gap = 2)

static void menu_heading(Game *game, const char *text)
{
    game->resources->widgets.theme.rim = UI_RIM; // For the buttons. See show_play().
    ui_label(game, (UiText){UI_ACCENT, .size = 24, .align = ALIGN_CENTER}, "%s", text);
}

// A menu's last line, about the button that has the focus. It keeps its height when it is empty.
static void menu_note(Game *game, const char *text)
{
    ui_label(game, (UiText){.align = ALIGN_CENTER}, "%s", text[0] ? text : " ");
}

// world_load() sets a damaged save aside. So if the save still exists, its level is the problem.
static void load(Game *game)
{
    if (world_load(game, SAVE_SLOT)) {
        game_show_message(game, 0, "Welcome back.");
        return;
    }
    game->state.has_save = world_save_exists(game, SAVE_SLOT);
    game_show_message(game, 0,
                      game->state.has_save ? "The save's level is missing or faulty."
                                           : "The save couldn't be read.");
}

// The menu closes first, so that what is saved is a game in play.
static void save(Game *game)
{
    game_open_screen(game, SCREEN_NONE);
    game->state.has_save = true;
    const bool saved = world_save(game, SAVE_SLOT);
    game->state.has_save = saved || world_save_exists(game, SAVE_SLOT);
    const bool is_written = saved || file_storage() == STORAGE_REFUSED;
    game_show_message(game, 0, is_written ? SAVED_NOTICE : "The game couldn't be saved.");
}

static void show_title(Game *game)
{
    const float fit = 560 / canvas_text_size(GAME_TITLE).x; // To fit any title.
    const float scale = fit < 1 ? fit : floorf(fminf(fit, 5));
    ui_text(game, VEC2(40, 76 - 12 * scale), UI_ACCENT, ALIGN_LEFT, scale, "%s", GAME_TITLE);
    show_label(&game->resources->canvas, VEC2(40, 84), UI_TEXT, ALIGN_LEFT,
               level_text(game, "tagline", ""));
    if (game->state.has_save && BUTTON(game, {40, 240, 120, 24}, "Continue")) {
        load(game);
        return;
    }
    if (BUTTON(game, {40, 270, 120, 24}, "New game") && game_go_to_level(game, FIRST_LEVEL, "")) {
        game->state.yaw = 0;
    }
    game->quit |= BUTTON(game, {40, 300, 120, 24}, "Quit");
}

// Saving and loading come after the menu's box, since they replace the state of the widgets.
static void show_pause(Game *game)
{
    bool saves = false;
    bool loads = false;
    MENU(game)
    {
        menu_heading(game, "Paused");
        if (BUTTON(game, .label = "Resume")) {
            game_open_screen(game, SCREEN_NONE);
        }
        saves = BUTTON(game, .label = "Save");
        loads = BUTTON(game, .label = "Load", .disabled = !game->state.has_save);
        if (BUTTON(game, .label = "Options")) {
            game_open_screen(game, SCREEN_OPTIONS);
        }
        if (BUTTON(game, .label = "Back to the title")) {
            scene_change(game, SCENE_TITLE);
        }
    }
    if (saves) {
        save(game);
    } else if (loads) {
        load(game);
    }
}

static void show_options(Game *game)
{
    if (ui_options(game)) {
        game_open_screen(game, SCREEN_PAUSE);
    }
}

static void offer_item(Game *game, Entity hero, const Item *item, int count)
{
    const EffectList use = chain_named(game, item->use);
    if (BUTTON(game, .label = item->title, .note = attribute_describe(ATTRIBUTE_NONE, count).text,
               .disabled = !item->use[0] || !effects_can_run(game, use, hero, hero))) {
        effects_run(game, use, hero, hero);
    }
}

static void show_pack(Game *game, Entity hero)
{
    const Inventory pack = game->world.inventory[hero]; // A copy, since a button may change it.
    const char *note = "";
    MENU(game)
    {
        menu_heading(game, pack.stacks[0].count > 0 ? "Pack" : "Empty pack");
        if (pack.stacks[0].count > 0) { // An empty list would take the focus.
            UI_COLUMN (game, .scrolls = true, .gap = 2) {
                for (int i = 0; i < MAX_STACKS && pack.stacks[i].count > 0; i++) {
                    const Item *item = item_named(game, pack.stacks[i].item);
                    offer_item(game, hero, item, pack.stacks[i].count);
                    note = ui_last_has_focus(game) ? item->description : note;
                }
            }
        }
        if (BUTTON(game, .label = "Close")) {
            game_open_screen(game, SCREEN_NONE);
        }
        menu_note(game, note);
    }
}

static void explain_refusal(Game *game, EffectList chain, Entity hero)
{
    const World *world = &game->world;
    const Bill bill = effects_bill(game, chain);
    Bill lack = {0};
    for (int i = 0; i < bill.count; i++) {
        BillLine cost = bill.costs[i];
        cost.amount -= cost.item ? inventory_count(world, hero, cost.item->name)
                                 : attribute_get(world, hero, cost.attribute);
        if (cost.amount > 0) {
            lack.costs[lack.count++] = cost;
        }
    }
    char text[MAX_CANVAS_TEXT];
    SDL_snprintf(text, sizeof text, "You are short of %s.", bill_describe(&lack).text);
    game_show_message(game, hero, lack.count ? text : "You have no room or no use for that now.");
}

static void offer_ware(Game *game, Entity hero, const Ware *ware)
{
    const EffectList chain = chain_named(game, ware->chain);
    effects_button(game, (Rect){0}, ware->label, chain, hero);
    if (game->resources->widgets.event == UI_REFUSED && ui_last_has_focus(game)) {
        explain_refusal(game, chain, hero);
    }
}

static void show_shop(Game *game, Entity hero)
{
    const World *world = &game->world;
    const Entity keeper = ref_get(world, game->state.partner);
    const char *note = "";
    MENU(game)
    {
        menu_heading(game, world->rules[keeper].title);
        UI_COLUMN (game, .scrolls = true, .gap = 2) {
            EACH (world, e, HAS_WARE) {
                if (world->node[e].parent == keeper) {
                    offer_ware(game, hero, &world->ware[e]);
                    note = ui_last_has_focus(game) ? world->ware[e].note : note;
                }
            }
        }
        if (BUTTON(game, .label = "Leave")) {
            game_open_screen(game, SCREEN_NONE);
        }
        menu_note(game, note);
    }
}

static void show_prompt(Game *game, Entity hero)
{
    const Entity thing = hero_nearest_usable(game, hero);
    if (!thing) {
        return;
    }
    char text[sizeof(KeyHint)];
    SDL_snprintf(text, sizeof text, "%s: %s",
                 ui_device_hint(game, "{confirm}", "{confirm}", "Use").text,
                 game->world.rules[thing].verb);
    show_label(&game->resources->canvas, VEC2(MIDDLE, 236), UI_TEXT, ALIGN_CENTER, text);
    ui_touch_button(game, TOUCH_B, "Use");
    if (input_pressed(&game->input, INPUT_CONFIRM)) {
        hero_use(game, hero, thing);
    }
}

static void show_fainted(Game *game, Entity hero)
{
    World *world = &game->world;
    canvas_fill(&game->resources->canvas, color_fade(0x400818, 0.5f));
    bool wakes = false;
    bool loads = false;
    MENU(game)
    {
        menu_heading(game, "You fainted");
        wakes = BUTTON(game, .label = "Wake up");
        const char *note = ui_last_has_focus(game) ? "You keep what you have found." : "";
        loads = BUTTON(game, .label = "Load", .disabled = !game->state.has_save);
        menu_note(game, note);
    }
    if (wakes) {
        world->signature[hero] |= HAS_HEALTH;
        world->health[hero].hp = world->health[hero].noticed = world->health[hero].max;
        game_open_screen(game, SCREEN_NONE);
        effects_run(game, chain_named(game, world->rules[hero].on_death), hero, hero);
    } else if (loads) {
        load(game);
    }
}

static void show_won(Game *game)
{
    game->outcome = OUTCOME_WON;
    ui_text(game, VEC2(MIDDLE, 14), UI_ACCENT, ALIGN_CENTER, 4, "Quest complete!");
    show_label(&game->resources->canvas, VEC2(MIDDLE, 70), UI_TEXT, ALIGN_CENTER,
               level_text(game, "epilogue", ""));
    if (BUTTON(game, {250, 296, 140, 24}, "Keep playing")) {
        game_open_screen(game, SCREEN_NONE);
    }
    if (BUTTON(game, {250, 324, 140, 24}, "Back to the title")) {
        scene_change(game, SCENE_TITLE);
    }
}

static void switch_screens(Game *game)
{
    const Input *input = &game->input;
    const bool pause = input_pressed(input, INPUT_PAUSE);
    const bool pack = input_pressed(input, INPUT_PACK);
    if (game->state.screen == SCREEN_NONE && (pause || pack || input->focus_lost)) {
        game_open_screen(game, pack ? SCREEN_PACK : SCREEN_PAUSE);
    } else if (pause || pack || (game->state.screen && input_pressed(input, INPUT_CAST))) {
        game_open_screen(game, SCREEN_NONE);
    }
}

// A screen that a press opens is first shown in the next tick, so the press isn't used twice.
static void show_play(Game *game, Entity hero)
{
    const State *state = &game->state;
    const bool is_full_page = state->screen == SCREEN_WON || state->screen == SCREEN_OPTIONS;
    if (!is_full_page) {
        show_hud(game, hero);
    }
    // The dialogue box and the panel of a MENU have a gold rim.
    if (is_talking(game) || !is_full_page) {
        game->resources->widgets.theme.rim = UI_ACCENT;
    }
    if (is_talking(game)) {
        return;
    }
    if (state->screen != SCREEN_FAINTED) {
        switch_screens(game);
    }
    // clang-format off
    switch (state->screen) {
    case SCREEN_NONE:    show_prompt(game, hero); break;
    case SCREEN_PAUSE:   show_pause(game); break;
    case SCREEN_OPTIONS: show_options(game); break;
    case SCREEN_PACK:    show_pack(game, hero); break;
    case SCREEN_SHOP:    show_shop(game, hero); break;
    case SCREEN_FAINTED: show_fainted(game, hero); break;
    case SCREEN_WON:     show_won(game); break;
    }
    // clang-format on
}

void sys_ui(Game *game)
{
    if (game->scene == SCENE_TITLE) {
        show_title(game);
    } else {
        show_play(game, entity_with(&game->world, HAS_HERO));
    }
    show_notice(game);
}

// The title and the menus.
#include "screens.h"

#include <SDL_stdinc.h>

enum { ROW_WIDTH = 260, ROW_HEIGHT = 22, ROW_GAP = 2, PAGE_HEIGHT = 12 * ROW_HEIGHT };

// A panel with a heading, a column of buttons, and a line about the one that has the focus.
typedef struct {
    float next_y;
    float note_y;
} Menu;

static Menu menu_open(Game *game, const char *heading, float rows_height)
{
    const float height = rows_height + 58;
    const Rect panel = {180, floorf((CANVAS_HEIGHT - height) / 2), 280, height};
    canvas_panel(&game->resources->canvas, panel, UI_PANEL, UI_ACCENT);
    ui_text(game, VEC2(MIDDLE, panel.y + 5), UI_ACCENT, ALIGN_CENTER, 2, "%s", heading);
    return (Menu){panel.y + 36, panel.y + height - 19};
}

static Rect menu_tall_row(Menu *menu, float height)
{
    const Rect row = {190, menu->next_y, ROW_WIDTH, height - ROW_GAP};
    menu->next_y += height;
    return row;
}

static Rect menu_row(Menu *menu)
{
    return menu_tall_row(menu, ROW_HEIGHT);
}

static void menu_note(Game *game, const Menu *menu, const char *text)
{
    if (ui_last_has_focus(game)) {
        ui_text(game, VEC2(MIDDLE, menu->note_y), UI_TEXT, ALIGN_CENTER, 1, "%s", text);
    }
}

// Splits a list's rows into pages. Add them all once to size the menu, and again to show them.
typedef struct {
    int last;      // The page that is being filled.
    float filled;  // Of that page.
    float tallest; // Of any page.
} Pages;

// Returns the row's page.
static int pages_add(Pages *pages, float row_height)
{
    if (pages->filled + row_height > PAGE_HEIGHT) {
        pages->last++;
        pages->filled = 0;
    }
    pages->filled += row_height;
    pages->tallest = fmaxf(pages->tallest, pages->filled);
    return pages->last;
}

static Menu list_open(Game *game, const char *heading, Pages pages)
{
    game->ui.page = MIN(game->ui.page, pages.last); // The list may have shrunk.
    return menu_open(game, heading, pages.tallest + ROW_HEIGHT);
}

// The last row closes the list. With several pages, it also has a button for the next.
static void list_close(Game *game, Menu *menu, Pages pages, const char *label)
{
    menu->next_y = menu->note_y - 3 - ROW_HEIGHT;
    Rect row = menu_row(menu);
    int step = input_pressed(&game->input, INPUT_RIGHT) - input_pressed(&game->input, INPUT_LEFT);
    if (pages.last > 0) {
        char place[24];
        SDL_snprintf(place, sizeof place, "%d of %d", game->ui.page + 1, pages.last + 1);
        row.width = (ROW_WIDTH - ROW_GAP) / 2.0f;
        step += BUTTON(game, row, "Next page", place);
        row.x += row.width + ROW_GAP;
    }
    if (BUTTON(game, row, label)) {
        game_open_screen(game, SCREEN_NONE);
    } else if (step && pages.last > 0) {
        game->ui.page = (game->ui.page + step + pages.last + 1) % (pages.last + 1);
        game->ui.focus = 0;
    }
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

static void show_pause(Game *game)
{
    Menu menu = menu_open(game, "Paused", 7 * ROW_HEIGHT);
    if (BUTTON(game, menu_row(&menu), "Resume")) {
        game_open_screen(game, SCREEN_NONE);
    }
    const bool saves = BUTTON(game, menu_row(&menu), "Save");
    const bool loads = BUTTON(game, menu_row(&menu), "Load", .disabled = !game->state.has_save);
    static const OptionRow rows[] = {{"Music", OPTION_MUSIC},
                                     {"Sounds", OPTION_EFFECTS},
                                     {"Full screen", OPTION_FULLSCREEN, .hides_value = true},
                                     {0}};
    menu.next_y = options_menu(game, menu_row(&menu), ROW_HEIGHT, rows);
    if (BUTTON(game, menu_row(&menu), "Back to the title")) {
        scene_change(game, SCENE_TITLE);
    }
    if (saves) {
        save(game);
    } else if (loads) {
        load(game);
    }
}

static void show_pack(Game *game, Entity hero)
{
    const Inventory pack = game->world.inventory[hero]; // A copy, since a button may change it.
    Pages all = {0};
    int count = 0;
    while (count < MAX_STACKS && pack.stacks[count].count > 0) {
        pages_add(&all, ROW_HEIGHT);
        count++;
    }
    Menu menu = list_open(game, count ? "Pack" : "Empty pack", all);
    Pages pages = {0};
    for (int i = 0; i < count; i++) {
        if (pages_add(&pages, ROW_HEIGHT) != game->ui.page) {
            continue;
        }
        const Item *item = item_named(game, pack.stacks[i].item);
        const EffectList use = chain_named(game, item->use);
        if (BUTTON(game, menu_row(&menu), item->title,
                   attribute_describe(ATTRIBUTE_NONE, pack.stacks[i].count).text,
                   .disabled = !item->use[0] || !effects_can_run(game, use, hero, hero))) {
            effects_run(game, use, hero, hero);
        }
        menu_note(game, &menu, item->description);
    }
    list_close(game, &menu, all, "Close");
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

// A ware with a long bill takes several lines.
static float ware_height(Game *game, const Ware *ware)
{
    const Bill bill = effects_bill(game, chain_named(game, ware->chain));
    const BillText cost = bill_describe(&bill);
    const Rect least = {0, 0, ROW_WIDTH, ROW_HEIGHT - ROW_GAP};
    return fminf(ui_button_height(game, (UiButton){least, ware->label, cost.text}) + ROW_GAP,
                 PAGE_HEIGHT);
}

static void show_shop(Game *game, Entity hero)
{
    const World *world = &game->world;
    const Entity keeper = ref_get(world, game->state.partner);
    Pages all = {0};
    EACH (world, e, HAS_WARE) {
        if (world->node[e].parent == keeper) {
            pages_add(&all, ware_height(game, &world->ware[e]));
        }
    }
    Menu menu = list_open(game, world->rules[keeper].title, all);
    Pages pages = {0};
    EACH (world, e, HAS_WARE) {
        if (world->node[e].parent != keeper) {
            continue;
        }
        const Ware *ware = &world->ware[e];
        const float height = ware_height(game, ware);
        if (pages_add(&pages, height) == game->ui.page) {
            const EffectList chain = chain_named(game, ware->chain);
            effects_button(game, menu_tall_row(&menu, height), ware->label, chain, hero);
            if (game->resources->widgets.event == UI_REFUSED && ui_last_has_focus(game)) {
                explain_refusal(game, chain, hero);
            }
            menu_note(game, &menu, ware->note);
        }
    }
    list_close(game, &menu, all, "Leave");
}

static void show_prompt(Game *game, Entity hero)
{
    const Entity thing = hero_nearest_usable(game, hero);
    if (!thing) {
        return;
    }
    char text[sizeof(KeyHint)];
    SDL_snprintf(text, sizeof text, "%s: %s", ui_device_hint(game, "{confirm}", "A", "Use").text,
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
    Menu menu = menu_open(game, "You fainted", 2 * ROW_HEIGHT);
    if (BUTTON(game, menu_row(&menu), "Wake up")) {
        world->signature[hero] |= HAS_HEALTH;
        world->health[hero].hp = world->health[hero].noticed = world->health[hero].max;
        game_open_screen(game, SCREEN_NONE);
        effects_run(game, chain_named(game, world->rules[hero].on_death), hero, hero);
    }
    menu_note(game, &menu, "You keep what you have found.");
    if (BUTTON(game, menu_row(&menu), "Load", .disabled = !game->state.has_save)) {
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
    if (state->screen != SCREEN_WON) {
        show_hud(game, hero);
    }
    if (state->dialogue[0].text[0]) {
        show_dialogue(game);
        return;
    }
    if (state->screen != SCREEN_FAINTED) {
        switch_screens(game);
    }
    // clang-format off
    switch (state->screen) {
    case SCREEN_NONE:    show_prompt(game, hero); break;
    case SCREEN_PAUSE:   show_pause(game); break;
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
    const UiEvent event = game->resources->widgets.event;
    if (event != UI_QUIET) {
        audio_play(game, event == UI_REFUSED ? SOUND_REFUSE : SOUND_CLICK);
    }
}

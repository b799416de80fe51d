#include "options_menu/controls_page.h"

void options_notice_free(OptionsNotice *notice)
{
    (void)notice;
}

// Gives the focus to the first widget. The game may be using `page` to keep the menu open.
static void turn_page(Game *game, bool to_controls)
{
    const int page = game->ui.page;
    ui_reset(game);
    game->ui.page = page;
    game->resources->replay_notice.text[0] = '\0';
    game->options_menu = (OptionsMenu){.on_controls = to_controls};
    if (to_controls) {
        controls_page_open(game);
    }
}

static void show_settings(Game *game, int rows)
{
    Options *options = &game->resources->options;
    if (rows & OPTION_EFFECTS) {
        UI_SLIDER(game, &options->effects_volume, .label = "Effects");
    }
    if (rows & OPTION_MUSIC) {
        UI_SLIDER(game, &options->music_volume, .label = "Music");
    }
    if (rows & OPTION_FULLSCREEN) {
        UI_CHECKBOX(game, &options->fullscreen, .label = "Fullscreen");
    }
    bool is_high = options->quality == QUALITY_HIGH;
    if (rows & OPTION_QUALITY && UI_CHECKBOX(game, &is_high, .label = "High quality")) {
        options->quality = is_high ? QUALITY_HIGH : QUALITY_LOW;
    }
    if (rows & OPTION_SHAKE) {
        UI_CHECKBOX(game, &options->shake, .label = "Screen shake");
    }
    if (rows & OPTION_RUMBLE) {
        UI_CHECKBOX(game, &options->rumble, .label = "Rumble");
    }
    options_store(game);
}

// The notice is outside the layout, since a replay doesn't have it.
static void show_replay_notice(Game *game)
{
    const char *notice = game->resources->replay_notice.text;
    if (notice[0]) {
        const vec2s size = canvas_text_size(notice);
        const vec2s at = {CANVAS_WIDTH / 2.0f, CANVAS_HEIGHT - size.y - 4};
        const Rect backing = {at.x - size.x / 2 - 4, at.y - 4, size.x + 8, size.y + 8};
        canvas_rect(&game->resources->canvas, backing, UI_PANEL);
        ui_text(game, at, UI_ACCENT, ALIGN_CENTER, 1, "%s", notice);
    }
}

// Returns true when the player chooses Back.
static bool show_main_page(Game *game, int rows, bool *wants_controls)
{
    bool leaves = false;
    const float width = fminf(options_menu_length(game, 240), CANVAS_WIDTH - 8);
    UI_COLUMN (game, .panel = true, .width = width) {
        ui_label(game,
                 (UiText){game->resources->widgets.theme.accent,
                          .size = options_menu_length(game, 24), .align = ALIGN_CENTER},
                 "Options");
        UI_COLUMN (game, .scrolls = true) {
            show_settings(game, rows);
            *wants_controls = rows & OPTION_CONTROLS && BUTTON(game, .label = "Controls");
            if (rows & OPTION_REPLAY && BUTTON(game, .label = "Save replay")) {
                game->resources->wants_replay = true;
            }
        }
        leaves = BUTTON(game, .label = "Back");
    }
    show_replay_notice(game);
    return leaves;
}

bool ui_options_with(Game *game, int rows)
{
    OptionsMenu *menu = &game->options_menu;
    if (menu->shown_until != game->ticks) {
        turn_page(game, false);
    }
    bool wants_controls = false;
    const bool was_on_controls = menu->on_controls;
    const bool goes_back =
        was_on_controls ? controls_page_show(game) : show_main_page(game, rows, &wants_controls);
    if (goes_back || wants_controls) {
        turn_page(game, wants_controls);
    }
    menu->shown_until = game->ticks + 1;
    return goes_back && !was_on_controls;
}

bool ui_options(Game *game)
{
    return ui_options_with(game, OPTIONS_USUAL);
}

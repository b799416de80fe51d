#include "core.h"

static const OptionRow every_option[] = {
    {"Effects", OPTION_EFFECTS},       {"Music", OPTION_MUSIC},
    {"Fullscreen", OPTION_FULLSCREEN}, {"High quality", OPTION_QUALITY},
    {"Screen shake", OPTION_SHAKE},    {0},
};

// Returns the new value.
static bool option_switch(Game *game, Rect rect, OptionRow row, bool on)
{
    return on != BUTTON(game, rect, row.label, row.hides_value ? NULL : on ? "On" : "Off");
}

float options_menu(Game *game, Rect rect, float spacing, const OptionRow *rows)
{
    Options *options = &game->resources->options;
    for (const OptionRow *row = rows ? rows : every_option; row->label; row++) {
        switch (row->kind) {
        case OPTION_EFFECTS:
            ui_slider(game, rect, row->label, &options->effects_volume);
            break;
        case OPTION_MUSIC:
            ui_slider(game, rect, row->label, &options->music_volume);
            break;
        case OPTION_FULLSCREEN:
            options->fullscreen = option_switch(game, rect, *row, options->fullscreen);
            break;
        case OPTION_QUALITY:
            options->quality = option_switch(game, rect, *row, options->quality == QUALITY_HIGH)
                                   ? QUALITY_HIGH
                                   : QUALITY_LOW;
            break;
        case OPTION_SHAKE:
            options->shake = option_switch(game, rect, *row, options->shake);
            break;
        }
        rect.y += spacing;
    }
    options_store(game);
    return rect.y;
}

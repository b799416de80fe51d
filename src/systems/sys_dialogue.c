// The dialogue box: a portrait, a name, text that types itself, and the choices above them. A press
// finishes the typing, and the next goes on. Its font and skins are those of UI_THEME.
#include "core.h"

#include <SDL_stdinc.h>

// To change one, define it in game.h.
#ifndef DIALOGUE_SPEED
#define DIALOGUE_SPEED 60 // Characters a second.
#endif
#ifndef DIALOGUE_WIDTH
#define DIALOGUE_WIDTH MIN(440, CANVAS_WIDTH - 16)
#endif
#ifndef DIALOGUE_HEIGHT
#define DIALOGUE_HEIGHT (CANVAS_HEIGHT / 5.0f) // Of a portrait, and the least that the words take.
#endif

#define DIALOGUE_PAUSE_SPEED 0.125f // After a comma or a full stop, it types this much slower.

// Whether the last character that shows is a mark with a space after it.
static bool is_at_pause(const YarnTalk *talk)
{
    for (const char *mark = talk->text; (mark = strpbrk(mark, ",.;:!?")); mark++) {
        if (mark[1] == ' ') {
            char before[MAX_YARN_TEXT];
            SDL_strlcpy(before, talk->text, (size_t)(mark - talk->text) + 2);
            if ((float)ui_markup_length(before) == floorf(talk->typed)) {
                return true;
            }
        }
    }
    return false;
}

static bool is_typed(const YarnTalk *talk)
{
    return !(talk->typed < MAX_YARN_TEXT);
}

static void type_letters(YarnTalk *talk, bool finishes)
{
    talk->typed += DIALOGUE_SPEED * TICK * (is_at_pause(talk) ? DIALOGUE_PAUSE_SPEED : 1);
    if (finishes || talk->typed >= (float)ui_markup_length(talk->text)) {
        talk->typed = MAX_YARN_TEXT;
    }
}

// The mood's clip plays while the text types, and then rests on its first frame.
static void show_portrait(Game *game, const YarnTalk *talk)
{
    const ImageId image = portrait_named(talk->portrait);
    if (image_is_none(image)) {
        return;
    }
    const AsepriteSheet *sheet = &image_sheet(game, image)->aseprite;
    const int mood = talk->mood[0] ? aseprite_find_tag(sheet, talk->mood) : -1;
    const int tag = mood < 0 && sheet->tags_count ? 0 : mood;
    const int cell = aseprite_frame_at(sheet, tag, is_typed(talk) ? 0 : talk->seconds);
    UI_IMAGE(game, image, cell, .size = {0, DIALOGUE_HEIGHT});
    ui_spacer(game); // For the gap before it.
}

static void show_spoken_line(Game *game, const YarnTalk *talk)
{
    const UiTheme *theme = &game->resources->widgets.theme;
    const int visible = (int)fminf(fmaxf(talk->typed, 0), MAX_YARN_TEXT);
    const bool can_go_on = is_typed(talk) && !talk->choice_count;
    UI_ROW (game, .panel = true, .gap = 0) {
        UI_ROW (game,
                .height = DIALOGUE_HEIGHT) { // With no portrait, it still sets the least height.
            show_portrait(game, talk);
        }
        UI_COLUMN (game, .grow = true, .gap = 2, .padding = 2) {
            if (talk->speaker[0]) {
                ui_label(game, (UiText){theme->accent, .markup = true}, "%s", talk->speaker);
            }
            ui_label(game, (UiText){.markup = true, .visible = visible}, "%s", talk->text);
            ui_spacer(game);
            ui_label(game,
                     (UiText){theme->dim, .align = ALIGN_RIGHT,
                              .visible = can_go_on ? MAX_YARN_TEXT : 0},
                     "%s →", ui_device_hint(game, "{confirm}", "{confirm}", "Tap").text);
        }
    }
}

// Returns whether it is picked.
static bool show_choice(Game *game, const char *text)
{
    const UiTheme *theme = &game->resources->widgets.theme;
    const bool has_focus = game->ui.focus == game->ui.count;
    bool is_picked = false;
    UI_ROW (game, .selectable = true, .label = text, .padding = 5,
            .color = color_fade(theme->button, has_focus ? 1 : 0.4f)) {
        ui_label(game, (UiText){theme->accent, .visible = has_focus}, "→");
        ui_label(game, (UiText){.markup = true}, "%s", text);
        is_picked = ui_box_used(game);
    }
    return is_picked;
}

// Returns the one that is picked, or -1.
static int show_choices(Game *game, const YarnTalk *talk)
{
    int picked = -1;
    UI_ROW (game, .justify = UI_END) {
        UI_COLUMN (game, .panel = true, .scrolls = true, .gap = 2) {
            for (int i = 0; i < talk->choice_count; i++) {
                picked = show_choice(game, talk->choices[i].text) ? i : picked;
            }
        }
    }
    return picked;
}

void sys_dialogue(Game *game)
{
    YarnTalk *talk = &game->dialogue.talk;
    dialogue_update(game);
    if (talk->phase != YARN_SHOWING) {
        return;
    }
    // In a line's first tick, a press is the one that started the conversation. Nor does a press
    // count if a widget has used it.
    const bool is_pressed =
        talk->typed > 0 && game->resources->widgets.event < UI_USED &&
        (input_pressed(&game->input, INPUT_CONFIRM) || input_pressed(&game->input, INPUT_CLICK));
    const bool was_typed = is_typed(talk);
    if (!was_typed) {
        type_letters(talk, is_pressed);
    }
    int picked = -1;
    UI_COLUMN (game, .anchor = {0, 1}, .width = DIALOGUE_WIDTH) {
        if (was_typed && talk->choice_count) {
            picked = show_choices(game, talk);
        }
        if (talk->text[0] || talk->speaker[0]) {
            show_spoken_line(game, talk);
        }
    }
    const bool goes_on = was_typed && is_pressed && !talk->choice_count;
    if (picked >= 0) {
        dialogue_choose(game, picked);
    } else if (goes_on) {
        game->resources->widgets.event = UI_USED;
        dialogue_continue(game);
    }
    // A menu starts at its first choice, and nothing inherits the click that ended one.
    const bool menu_opens = (goes_on || !was_typed) && is_typed(talk) && talk->choice_count;
    if (menu_opens || picked >= 0) {
        ui_reset(game);
    }
}

// Connects a text field to the keyboard, the clipboard and the input method (IME). All that changes
// the text goes through input.typed, so a replay types the same.
#include "devices.h"
#include "widgets/tree.h"

#include "base/text.h"

#ifdef __EMSCRIPTEN__
#include <emscripten.h>

// SDL has neither an input method nor a phone's keyboard in a browser, so page.js has a hidden
// field.
// clang-format off
EM_JS(void, place_page_field, (bool is_active, int x, int y), { Module.placeField(is_active, x, y); })
EM_JS(int, take_page_byte, (void), { return Module.takeTypedByte(); })
EM_JS(int, page_composition_byte, (int index), { return Module.compositionByte(index); })
// clang-format on

static void follow_cursor(Game *game, SDL_Rect cursor)
{
    UiTyping *typing = &ui_tree(game)->typing;
    place_page_field(typing->is_active, cursor.x, cursor.y);
    char *typed = game->resources->controls->typed;
    const size_t room = sizeof game->resources->controls->typed - 1;
    // A character that is cut in two here is made whole before a tick gets as far as it.
    size_t length = strlen(typed);
    while (length < room && (typed[length] = (char)take_page_byte())) {
        typed[++length] = '\0';
    }
    for (int i = 0; i < COUNT(typing->composition); i++) {
        typing->composition[i] = (char)page_composition_byte(i);
    }
    typing->composition[text_valid_bytes(typing->composition, sizeof typing->composition - 1)] =
        '\0';
}
#else
// The input method shows its list of candidates beside this place.
static void follow_cursor(Game *game, SDL_Rect cursor)
{
    UiTyping *typing = &ui_tree(game)->typing;
    const vec2s at = {(float)cursor.x, (float)cursor.y};
    if (typing->is_active && !glms_vec2_eqv(at, typing->told)) {
        SDL_SetTextInputRect(&cursor);
    }
    typing->told = typing->is_active ? at : VEC2(-1, -1);
}
#endif

void typing_follow(Game *game, SDL_Window *window)
{
    UiTyping *typing = &ui_tree(game)->typing;
    int width = 0;
    int height = 0;
    SDL_GetWindowSize(window, &width, &height);
    const vec2s size = {(float)width, (float)height};
    const float scale = canvas_scale(size);
    const vec2s shift = glms_vec2_sub(glms_vec2_mul(canvas_margin(size), typing->anchor),
                                      VEC2(CANVAS_WIDTH / 2.0f, CANVAS_HEIGHT / 2.0f));
    const Rect cursor = typing->cursor;
    follow_cursor(game, (SDL_Rect){(int)lroundf(size.x / 2 + (cursor.x + shift.x) * scale),
                                   (int)lroundf(size.y / 2 + (cursor.y + shift.y) * scale), 1,
                                   (int)lroundf(cursor.height * scale)});
    if (!typing->is_active) {
        typing->composition[0] = '\0';
    }
}

// It takes as much as there is room for, and leaves out line breaks and other control characters.
static void paste(Controls *controls)
{
    char *text = SDL_GetClipboardText();
    size_t length = strlen(controls->typed);
    for (const char *at = text; at && *at && length < sizeof controls->typed - 1; at++) {
        if ((uint8_t)*at >= ' ' && *at != TYPED_DELETE) {
            controls->typed[length++] = *at;
        }
    }
    controls->typed[text_valid_bytes(controls->typed, length)] = '\0';
    SDL_free(text);
}

static char code_of_key(SDL_Keycode key)
{
    // clang-format off
    switch (key) {
    case SDLK_HOME:      return TYPED_HOME;
    case SDLK_END:       return TYPED_END;
    case SDLK_LEFT:      return TYPED_LEFT;
    case SDLK_RIGHT:     return TYPED_RIGHT;
    case SDLK_BACKSPACE: return TYPED_BACKSPACE;
    case SDLK_DELETE:    return TYPED_DELETE;
    case SDLK_RETURN:
    case SDLK_KP_ENTER:  return TYPED_ENTER;
    case SDLK_ESCAPE:
    case SDLK_TAB:       return TYPED_ESCAPE;
    default:             return 0;
    }
    // clang-format on
}

bool typing_take_event(Game *game, const SDL_Event *event)
{
    UiTyping *typing = &ui_tree(game)->typing;
    Controls *controls = game->resources->controls;
    if (!typing->is_active) {
        return false;
    }
    if (event->type == SDL_TEXTEDITING || event->type == SDL_TEXTINPUT) {
        SDL_utf8strlcpy(typing->composition, event->type == SDL_TEXTEDITING ? event->edit.text : "",
                        sizeof typing->composition);
    }
    if (event->type != SDL_KEYDOWN) {
        return false;
    }
    const SDL_Keysym key = event->key.keysym;
    // Ctrl with Alt is AltGr on Windows, which types letters.
    if (key.sym == SDLK_v && (key.mod & (KMOD_CTRL | KMOD_GUI)) && !(key.mod & KMOD_ALT)) {
        paste(controls);
        return true;
    }
    // While the input method composes, these keys are its own. An Enter that repeats is the one
    // that started the typing.
    const char code = code_of_key(key.sym);
    if (code && !typing->composition[0] && !(code == TYPED_ENTER && event->key.repeat)) {
        SDL_strlcat(controls->typed, (char[]){code, '\0'}, sizeof controls->typed);
    }
    return code;
}

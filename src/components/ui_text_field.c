#include "widgets/tree.h"

#include "base/text.h"

enum { FIELD_WIDTH = 96, FIELD_PADDING = 4, BLINK_TICKS = 32, MAX_UTF8_BYTES = 4 };

// The text that is being edited, with the cursor as a byte of it.
typedef struct {
    char *text;
    int size;
    int *cursor;
} UiEdit;

static bool is_inside_character(const char *text, int at)
{
    return ((uint8_t)text[at] & 0xc0) == 0x80;
}

// The start of the character before or after, as `step` is -1 or 1.
static int step_from(const char *text, int at, int step)
{
    if (step < 0 ? at == 0 : !text[at]) {
        return at;
    }
    do {
        at += step;
    } while (at > 0 && is_inside_character(text, at));
    return at;
}

static void erase(UiEdit edit, int from, int to)
{
    memmove(edit.text + from, edit.text + to, (size_t)(edit.size - to));
    memset(edit.text + edit.size - (to - from), 0, (size_t)(to - from));
    *edit.cursor = from;
}

// Returns the number of bytes.
static int encode(uint32_t code, char bytes[MAX_UTF8_BYTES])
{
    const int count = code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
    for (int i = count - 1; i > 0; i--, code >>= 6) {
        bytes[i] = (char)(0x80 | (code & 0x3f));
    }
    bytes[0] = (char)(count == 1 ? code : (0xf00U >> count & 0xff) | code);
    return count;
}

static bool is_printable(uint32_t code)
{
    return code >= ' ' && (code < 0x7f || code >= 0xa0) && (code < 0xd800 || code > 0xdfff) &&
           code <= 0x10ffff;
}

static void insert(Game *game, UiEdit edit, uint32_t code)
{
    char bytes[MAX_UTF8_BYTES];
    const int count = encode(code, bytes);
    if ((int)strlen(edit.text) + count >= edit.size) {
        ui_raise_event(game, UI_REFUSED);
        return;
    }
    char *at = edit.text + *edit.cursor;
    memmove(at + count, at, strlen(at) + 1);
    memcpy(at, bytes, (size_t)count);
    *edit.cursor += count;
}

static void take_typed(Game *game, UiEdit edit, uint32_t code)
{
    const int cursor = *edit.cursor;
    const int before = step_from(edit.text, cursor, -1);
    const int after = step_from(edit.text, cursor, 1);
    // clang-format off
    switch (code) {
    case TYPED_HOME:      *edit.cursor = 0; break;
    case TYPED_END:       *edit.cursor = (int)strlen(edit.text); break;
    case TYPED_LEFT:      *edit.cursor = before; break;
    case TYPED_RIGHT:     *edit.cursor = after; break;
    case TYPED_BACKSPACE: erase(edit, before, cursor); break;
    case TYPED_DELETE:    erase(edit, cursor, after); break;
    default:              if (is_printable(code)) { insert(game, edit, code); }
    }
    // clang-format on
}

// As on an arcade's score table: Up and Down change the letter before the cursor, Right goes on or
// adds a letter, and Left goes back, or at the end erases.
static void take_gamepad(Game *game, UiEdit edit)
{
    static const char letters[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-. ";
    enum { LETTER_COUNT = sizeof letters - 1 };
    const Input *input = &game->input;
    const int step = input_pressed(input, INPUT_DOWN) - input_pressed(input, INPUT_UP);
    const bool is_at_end = !edit.text[*edit.cursor];
    const char *old = *edit.cursor ? strchr(letters, edit.text[*edit.cursor - 1]) : NULL;
    if (step) {
        take_typed(game, edit, TYPED_BACKSPACE);
        const int index = old ? ((int)(old - letters) + step + LETTER_COUNT) % LETTER_COUNT : 0;
        insert(game, edit, (uint8_t)letters[index]);
    } else if (input_pressed(input, INPUT_RIGHT)) {
        take_typed(game, edit, !is_at_end ? TYPED_RIGHT : old && *old != ' ' ? 'a' : 'A');
    } else if (input_pressed(input, INPUT_LEFT)) {
        take_typed(game, edit, is_at_end ? TYPED_BACKSPACE : TYPED_LEFT);
    }
}

// The box that the text is in. With a label, it takes all that the label leaves.
static Rect field_box(const Game *game, const UiNode *node, Rect rect)
{
    const Rect control = ui_button_control(node, rect);
    const float label = ui_text_size(game, &node->style, node->text, INFINITY).x;
    const float left = label > 0 ? fminf(rect.x + label + 16, control.x) : rect.x + 3;
    return (Rect){left, rect.y + 3, rect.x + rect.width - 3 - left, rect.height - 6};
}

// Where the text starts. One that is too long slides left, to keep the cursor in view.
static float text_start(Rect box, float cursor_x)
{
    return box.x + FIELD_PADDING - ceilf(fmaxf(cursor_x - (box.width - 2 * FIELD_PADDING), 0));
}

// The cursor for a click: at the nearest gap between characters.
static int cursor_at(const Game *game, const UiText *style, const char *text, float x)
{
    int at = 0;
    while (text[at]) {
        const int next = step_from(text, at, 1);
        const float width = ui_font_width(game, style, text + at, next - at);
        if (x < width / 2) {
            break;
        }
        x -= width;
        at = next;
    }
    return at;
}

static void paint_field(Game *game, const UiNode *node, Rect control)
{
    (void)control;
    Canvas *canvas = &game->resources->canvas;
    UiTyping *typing = &ui_tree(game)->typing;
    const bool is_typing = node->cursor >= 0;
    const Rect box = field_box(game, node, node->rect);
    canvas_panel(canvas, box, node->theme.panel, is_typing ? node->theme.text : node->theme.rim);

    const Rect clip = ui_tree(game)->tick.clip;
    const Rect inside = {box.x + 1, node->rect.y, box.width - 2, node->rect.height};
    ui_set_clip(game, clip.width > 0 ? ui_rect_within(inside, clip) : inside);
    UiText style = node->style;
    style.color = node->is_dim ? node->theme.dim : node->theme.text;
    const char *composition = is_typing ? typing->composition : "";
    const int cursor = MAX(node->cursor, 0);
    const float before = ui_font_width(game, &style, node->shown, cursor);
    const float composed = ui_font_width(game, &style, composition, (int)strlen(composition));
    const float height = roundf(ui_font_line(game, &style).height);
    vec2s at = {text_start(box, before + composed), box.y + floorf((box.height - height) / 2)};
    ui_font_draw(canvas, at, &style, node->shown, cursor);
    at.x += before;
    ui_font_draw(canvas, at, &style, composition, (int)strlen(composition));
    canvas_rect(canvas, (Rect){at.x, at.y + height - 1, composed, 1}, node->theme.accent);
    at.x += composed;
    ui_font_draw(canvas, at, &style, node->shown + cursor, (int)strlen(node->shown + cursor));
    if (is_typing) {
        typing->cursor = (Rect){roundf(at.x) - 1, at.y + 1, 1, height - 1};
        typing->anchor = node->anchor;
        if (game->input.typed || game->ticks / BLINK_TICKS % 2 == 0) {
            canvas_rect(canvas, typing->cursor, node->theme.accent);
        }
    }
    ui_set_clip(game, clip);
}

void ui_start_typing(Game *game)
{
    game->ui.focus = game->ui.count;
    ui_tree(game)->tick.starts_typing = true;
}

// Returns whether the player has confirmed the text.
static bool keep_typing(Game *game, UiEdit edit, UiSense sense)
{
    const Input *input = &game->input;
    if (input->device == DEVICE_GAMEPAD) {
        take_gamepad(game, edit);
    }
    take_typed(game, edit, input->typed);
    const bool is_done = (input->typed == TYPED_ENTER || sense.confirmed) &&
                         game->resources->widgets.event < UI_USED;
    if (is_done || input->typed == TYPED_ESCAPE || !sense.focused ||
        (input_pressed(input, INPUT_CLICK) && !sense.hovered)) {
        game->ui.editing = 0;
    }
    ui_raise_event(game, is_done ? UI_USED : UI_QUIET);
    return is_done;
}

bool ui_text_field(Game *game, char *text, size_t size, UiButton button)
{
    Ui *ui = &game->ui;
    struct UiTick *tick = &ui_tree(game)->tick;
    UiNode *node = ui_button_add(game, button, paint_field, FIELD_WIDTH);
    const UiSense sense =
        ui_node_sense(game, node, button.label ? button.label : button.note, true);
    const UiEdit edit = {text, (int)size, &ui->cursor};
    const int length = (int)text_valid_bytes(text, size - 1);
    text[length] = '\0';

    const bool was_typing = ui->editing == ui->count && !button.disabled;
    bool is_done = false;
    if (was_typing) {
        ui->cursor = (int)text_valid_bytes(text, (size_t)clamp_int(ui->cursor, 0, length));
        is_done = keep_typing(game, edit, sense);
    } else if (tick->starts_typing || ui_node_use(game, node, sense)) {
        ui->editing = ui->count;
        ui->cursor = length;
    }
    const bool is_typing = ui->editing == ui->count && !button.disabled;
    if (is_typing && sense.clicked) {
        const float slid = was_typing ? ui_font_width(game, &node->style, text, ui->cursor) : 0;
        const float start = text_start(field_box(game, node, sense.rect), slid);
        ui->cursor = cursor_at(game, &node->style, text, sense.pointer.x - start);
    }
    tick->is_typing |= is_typing;
    tick->starts_typing = false;

    const bool shows_note = !text[0] && !is_typing && button.note;
    node->shown = ui_keep_text(game, shows_note ? button.note : text);
    node->is_dim = shows_note || button.disabled;
    node->cursor = is_typing ? MIN(ui->cursor, (int)strlen(node->shown)) : -1;
    ui_node_finish(game, node);
    return is_done;
}

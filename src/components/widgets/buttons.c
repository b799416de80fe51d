// Buttons. Sliders and the like are buttons too, with a control at the right end.
#include "tree.h"

enum {
    BUTTON_PADDING = 8,   // Left and right of its text, and between its label and its note.
    BUTTON_HEADROOM = 10, // Above and below its text, together.
    ICON_GAP = 4,
    LEAST_LABEL_WIDTH = 48,
};

// Where a button's label and note go, in the room that its icon and its control leave.
typedef struct {
    UiText style;
    float icon_width; // With the gap after it.
    float room;
    vec2s label, note; // Sizes.
    float note_top;    // Under the label's top.
    float height;      // Of both.
} UiButtonText;

static float control_room(const UiNode *node)
{
    return node->paint_control ? node->control_width + (node->text[0] ? BUTTON_PADDING : 0.0f) : 0;
}

static UiButtonText lay_out_text(const Game *game, const UiNode *node, float width, float scale)
{
    UiButtonText text = {node->style};
    text.style.size *= scale;
    text.label = ui_text_size(game, &text.style, node->text, INFINITY);
    if (node->image) {
        const float line = roundf(ui_font_line(game, &text.style).height);
        text.icon_width = ui_icon_rect(game, node->image, VEC2(0, 0), line).width +
                          (node->text[0] ? ICON_GAP : 0.0f);
    }
    text.room = width - 2 * BUTTON_PADDING - text.icon_width - control_room(node);

    // A label may use up the padding, as in a narrow key, before it wraps.
    const bool is_alone = !node->note && !node->paint_control;
    const float spare = is_alone ? 2 * BUTTON_PADDING - 2 : BUTTON_PADDING - 1;
    if (text.label.x > text.room + spare) {
        text.label = ui_text_size(game, &text.style, node->text, text.room);
    }
    text.height = text.label.y;
    if (node->note && node->note[0]) {
        text.note = ui_text_size(game, &text.style, node->note, text.room);
        const bool is_beside = text.label.x + BUTTON_PADDING + text.note.x <= text.room;
        text.note_top = is_beside || !node->text[0] ? 0 : text.label.y;
        text.height = fmaxf(text.height, text.note_top + text.note.y);
    }
    return text;
}

static float button_height(const Game *game, const UiNode *node, float width)
{
    return lay_out_text(game, node, width, 1).height + BUTTON_HEADROOM;
}

// Returns the colour for its text.
static Color paint_face(Canvas *canvas, const UiNode *node, Rect rect)
{
    const UiTheme *theme = &node->theme;
    const bool filled = node->is_lit && !node->is_disabled;
    if (!theme->button_skin) {
        canvas_panel(canvas, rect, filled ? theme->accent : theme->button,
                     node->is_lit ? theme->text : theme->rim);
        return node->is_disabled ? theme->dim : filled ? theme->button & 0xffffff : theme->text;
    }
    const bool has_lit_skin = node->is_lit && theme->lit_skin;
    ui_image_draw(canvas, rect, has_lit_skin ? theme->lit_skin : theme->button_skin, 0,
                  node->is_disabled ? 0x909090 : 0xffffff);
    if (node->is_lit && !has_lit_skin) {
        ui_draw_rim(canvas, rect, theme->accent);
    }
    return node->is_disabled ? theme->dim : theme->text;
}

Rect ui_button_control(const UiNode *node, Rect rect)
{
    const float inside = rect.width - 2 * BUTTON_PADDING;
    const float width = node->text[0] ? fminf(node->control_width, inside) : inside;
    return (Rect){rect.x + rect.width - BUTTON_PADDING - width, rect.y, width, rect.height};
}

static void paint_button(Game *game, const UiNode *node, Rect rect)
{
    Canvas *canvas = &game->resources->canvas;
    const float line = roundf(ui_font_line(game, &node->style).height);
    UiButtonText text = lay_out_text(game, node, rect.width, 1);
    for (int eighths = 7; eighths >= 2 && text.height > fmaxf(rect.height - 2, line); eighths--) {
        text = lay_out_text(game, node, rect.width, (float)eighths / 8);
    }
    text.style.color = paint_face(canvas, node, rect);

    const float left = rect.x + BUTTON_PADDING;
    const float middle = rect.x + rect.width / 2 + ceilf(-(text.icon_width + text.label.x) / 2);
    const bool is_alone = !node->note && !node->paint_control;
    const vec2s at = {is_alone ? middle : left, rect.y + floorf((rect.height - text.height) / 2)};
    if (node->image) {
        const float size = roundf(ui_font_line(game, &text.style).height);
        const Rect icon = ui_icon_rect(game, node->image, at, size);
        ui_image_draw(canvas, icon, node->image, node->cell,
                      node->is_disabled ? 0x909090 : 0xffffff);
    }
    text.style.align = is_alone && text.label.y > line ? ALIGN_CENTER : ALIGN_LEFT;
    ui_text_draw(game, &node->theme, &text.style, node->text,
                 (Rect){at.x + text.icon_width, at.y, text.label.x});
    if (node->note) {
        text.style.align = ALIGN_RIGHT;
        ui_text_draw(game, &node->theme, &text.style, node->note,
                     (Rect){left + text.icon_width, at.y + text.note_top, text.room});
    }
    if (node->paint_control) {
        UiNode inked = *node;
        inked.style.color = text.style.color;
        node->paint_control(game, &inked, ui_button_control(node, rect));
    }
}

UiNode *ui_button_add(Game *game, UiButton button, UiNodePaint *paint_control, float control_width)
{
    UiNode node = {
        .paint = paint_button,
        .height_at = button_height,
        .box = {.width = button.rect.width, .height = button.rect.height},
        .style = ui_style_themed(&game->resources->widgets.theme, (UiText){0}),
        .text = button.label ? ui_keep_text(game, button.label) : "",
        .note = paint_control ? NULL : ui_keep_text(game, button.note),
        .image = button.icon,
        .cell = button.cell,
        .paint_control = paint_control,
        .control_width = control_width,
        .is_disabled = button.disabled,
        .rect = button.rect,
    };
    const UiButtonText text = lay_out_text(game, &node, INFINITY, 1);
    const float frame = 2 * BUTTON_PADDING + text.icon_width + control_room(&node);
    const float words = text.label.x + (text.note.x > 0 ? BUTTON_PADDING + text.note.x : 0);
    node.wanted.x = frame + words;
    node.least.x = frame + fminf(words, LEAST_LABEL_WIDTH);
    return ui_node_add(game, node);
}

bool ui_button(Game *game, UiButton button)
{
    UiNode *node = ui_button_add(game, button, NULL, 0);
    const UiSense sense = ui_node_sense(game, node, button.label, !button.pointer_only);
    ui_node_finish(game, node);
    return ui_node_use(game, node, sense);
}

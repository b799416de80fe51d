// The widgets that are only looked at: labels, images, bars, drawings and tooltips.
#include "tree.h"

enum {
    LEAST_TEXT_WIDTH = 32, // A text that is squeezed gets at least this.
    BAR_WIDTH = 60,
    BAR_HEIGHT = 8,
    TOOLTIP_WIDTH = 180,
    TOOLTIP_GAP = 4,
    TOOLTIP_DELAY = 24, // Ticks.
};

static float label_height(const Game *game, const UiNode *node, float width)
{
    return ui_text_size(game, &node->style, node->text, width).y;
}

static void paint_label(Game *game, const UiNode *node, Rect rect)
{
    rect.y += floorf((rect.height - node->wanted.y) / 2);
    ui_text_draw(game, &node->theme, &node->style, node->text, rect);
}

static void add_label(Game *game, UiText style, const char *kept_text)
{
    const float width = ui_text_size(game, &style, kept_text, INFINITY).x;
    ui_node_finish(game, ui_node_add(game, (UiNode){paint_label, label_height, .wanted = {width},
                                                    .least = {fminf(width, LEAST_TEXT_WIDTH)},
                                                    .style = style, .text = kept_text}));
}

// The style is the second argument of the call.
static UiText style_in_call(Game *game, const char *call, UiText written)
{
    return ui_style_themed(&game->resources->widgets.theme,
                           ui_style_written(initializer_argument(call, 1), written));
}

void ui_label_written(const char *call, Game *game, UiText written, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *text = ui_keep_format(game, format, arguments);
    va_end(arguments);
    add_label(game, style_in_call(game, call, written), text);
}

static void paint_image(Game *game, const UiNode *node, Rect rect)
{
    ui_image_draw(&game->resources->canvas, rect, node->image, node->cell, node->style.color);
}

static const Fields image_fields =
    FIELDS(FIELD(UiImage, image), FIELD(UiImage, cell), FIELD(UiImage, size),
           FIELD_COLOR_OR(UiImage, tint, 0xffffff));

void ui_image(Game *game, const char *call, UiImage written)
{
    UiImage image = written;
    initializer_fill_defaults(image_fields, &image, &written, call);
    const vec2s own = ui_image_size(game, image.image);
    const vec2s given = image.size;
    const float scale = given.x > 0 ? given.x / own.x : given.y > 0 ? given.y / own.y : 1;
    const UiBox size = {.width = roundf(own.x * scale),
                        .height = given.y > 0 ? given.y : roundf(own.y * scale)};
    ui_node_finish(game,
                   ui_node_add(game, (UiNode){paint_image, .box = size, .image = image.image,
                                              .cell = image.cell, .style.color = image.tint}));
}

static void paint_bar(Game *game, const UiNode *node, Rect rect)
{
    Canvas *canvas = &game->resources->canvas;
    const float filled = ceilf((rect.width - 2) * node->value); // The last sliver still shows.
    canvas_panel(canvas, rect, node->theme.panel, node->theme.rim);
    canvas_rect(canvas, (Rect){rect.x + 1, rect.y + 1, filled, rect.height - 2}, node->box.color);
    if (node->text) {
        rect.y += floorf((rect.height - label_height(game, node, rect.width)) / 2);
        ui_text_draw(game, &node->theme, &node->style, node->text, rect);
    }
}

static const Fields bar_fields = FIELDS(FIELD(UiBar, value), FIELD_OPTIONAL_COLOR(UiBar, color));

void ui_bar(Game *game, const char *call, UiBar written)
{
    const UiTheme *theme = &game->resources->widgets.theme;
    UiBar bar = written;
    initializer_fill_defaults(bar_fields, &bar, &written, call);
    UiNode node = {paint_bar, .rect = bar.rect, .text = ui_keep_text(game, bar.label),
                   .value = fminf(fmaxf(bar.value, 0), 1)};
    node.style = ui_style_themed(theme, (UiText){.align = ALIGN_CENTER, .outline = theme->panel});
    const vec2s text =
        node.text ? ui_text_size(game, &node.style, node.text, INFINITY) : VEC2(0, 0);
    node.wanted = VEC2(fmaxf(text.x + 8, BAR_WIDTH), 0);
    node.least = VEC2(text.x + 8, 0);
    node.box =
        (UiBox){.width = bar.rect.width,
                .height = bar.rect.height > 0 ? bar.rect.height : fmaxf(text.y + 2, BAR_HEIGHT),
                .color = bar.color ? bar.color : theme->accent};
    ui_node_finish(game, ui_node_add(game, node));
}

static void paint_drawing(Game *game, const UiNode *node, Rect rect)
{
    node->paint_drawing(game, rect, node->cell);
}

void ui_drawing(Game *game, vec2s size, UiPaint *paint, int value)
{
    const UiBox box = {.width = size.x, .height = size.y};
    ui_node_finish(game, ui_node_add(game, (UiNode){paint_drawing, .box = box, .cell = value,
                                                    .paint_drawing = paint}));
}

void ui_tooltip_written(const char *call, Game *game, UiText written, const char *format, ...)
{
    UiNode *node = ui_tree(game)->tick.last;
    if (node) {
        va_list arguments;
        va_start(arguments, format);
        node->tooltip = ui_keep_format(game, format, arguments);
        va_end(arguments);
        node->tooltip_style = style_in_call(game, call, written);
    }
}

// The last one that has the pointer over it. With keys or a gamepad, the one that has the focus.
static const UiNode *node_to_explain(const Game *game)
{
    const UiTree *tree = ui_tree(game);
    if (ui_uses_keys(game)) {
        return tree->tick.focused && tree->tick.focused->tooltip ? tree->tick.focused : NULL;
    }
    for (int i = tree->tick.node_count - 1; i >= 0; i--) {
        const UiNode *node = &tree->nodes[i];
        const vec2s pointer = ui_anchored_pointer(game, node->anchor);
        const bool is_under = rect_contains(node->rect, pointer) &&
                              (node->clip.width == 0 || rect_contains(node->clip, pointer));
        if (is_under && (node->tooltip || (node->spot && node->spot->is_panel))) {
            return node->tooltip ? node : NULL;
        }
    }
    return NULL;
}

void ui_draw_tooltip(Game *game)
{
    const Ui *ui = &game->ui;
    UiScreen *screen = &game->ui.screen;
    const UiNode *node =
        ui->carried || ui->editing || screen->has_left ? NULL : node_to_explain(game);
    const int number = node ? (int)(node - ui_tree(game)->nodes) + 1 : 0;
    const bool rests = node && number == screen->tooltip;
    screen->tooltip = number;
    screen->tooltip_ticks = rests ? MIN(screen->tooltip_ticks + 1, TOOLTIP_DELAY) : 0;
    if (!node || screen->tooltip_ticks < TOOLTIP_DELAY) {
        return;
    }
    UiText style = node->tooltip_style;
    style.wrap = isinf(style.wrap) ? TOOLTIP_WIDTH : style.wrap;
    const float padding = node->theme.panel_skin ? 8 : 4;
    const vec2s text = ui_text_size(game, &style, node->tooltip, INFINITY);
    const vec2s size = glms_vec2_adds(text, 2 * padding);

    // It goes above, where no finger or mouse pointer hides it, if there is room.
    const Rect of = node->clip.width > 0 ? ui_rect_within(node->rect, node->clip) : node->rect;
    const float above = of.y - TOOLTIP_GAP - size.y;
    const float x = fmaxf(fminf(floorf(of.x + (of.width - size.x) / 2), CANVAS_WIDTH - size.x), 0);
    const float y =
        above >= 0 ? above : fminf(of.y + of.height + TOOLTIP_GAP, CANVAS_HEIGHT - size.y);
    Canvas *canvas = &game->resources->canvas;
    const vec2s anchor = canvas->anchor;
    canvas->anchor = node->anchor;
    ui_draw_panel(canvas, &node->theme, (Rect){x, y, size.x, size.y}, 0);
    ui_text_draw(game, &node->theme, &style, node->tooltip,
                 (Rect){x + padding, y + padding, text.x, text.y});
    canvas->anchor = anchor;
}

// Finds things in the last tick's layout.
#include "tree.h"

static const Field spot_rows[] = {
    CLOSED_ROWS(FIELD_STRUCT(UiSpot, rect, FIELD(Rect, x), FIELD(Rect, y), FIELD(Rect, width),
                             FIELD(Rect, height)),
                FIELD(UiSpot, anchor), FIELD(UiSpot, number), FIELD_UP_TO(UiSpot, focus, INT16_MAX),
                FIELD_UP_TO(UiSpot, list, MAX_WIDGETS), FIELD_UP_TO(UiSpot, item, MAX_UI_ITEM),
                FIELD_UP_TO(UiSpot, target, MAX_UI_ITEM), FIELD(UiSpot, label),
                FIELD(UiSpot, is_panel), FIELD(UiSpot, is_list), FIELD(UiSpot, is_text),
                FIELD(UiSpot, keeps_sideways), FIELD(UiSpot, scroll), FIELD(UiSpot, reach))};

const Field ui_screen_rows[] = {
    {FIELD_AT(UiScreen, spots), .kind = KIND_STRUCT, .step = sizeof(UiSpot), .inner = {spot_rows},
     .is_list = true},
    FIELD_UP_TO(UiScreen, count, MAX_WIDGETS),
    FIELD(UiScreen, is_stale),
    FIELD(UiScreen, press),
    FIELD(UiScreen, has_left),
    FIELD(UiScreen, held_list),
    FIELD(UiScreen, followed),
    FIELD_UP_TO(UiScreen, key_ticks, INT16_MAX),
    FIELD(UiScreen, tooltip),
    FIELD_UP_TO(UiScreen, tooltip_ticks, INT16_MAX),
    {0},
};

uint32_t ui_label_hash(const char *label)
{
    return label ? (uint32_t)hash_text(0, label) | 1 : 0;
}

vec2s ui_anchored_pointer(const Game *game, vec2s anchor)
{
    return glms_vec2_sub(game->input.pointer, glms_vec2_mul(game->input.margin, anchor));
}

Rect ui_rect_within(Rect rect, Rect bounds)
{
    const float right = bounds.x + bounds.width;
    const float bottom = bounds.y + bounds.height;
    const float x = glm_clamp(rect.x, bounds.x, right);
    const float y = glm_clamp(rect.y, bounds.y, bottom);
    return (Rect){x, y, glm_clamp(rect.x + rect.width, x, right) - x,
                  glm_clamp(rect.y + rect.height, y, bottom) - y};
}

const UiSpot *ui_spot_list(const UiSpot *spots, const UiSpot *spot)
{
    // A list comes before what is in it, unless a saved world is damaged.
    return spot->list > 0 && spot->list <= spot - spots ? &spots[spot->list - 1] : NULL;
}

Rect ui_spot_shown(const UiSpot *spots, const UiSpot *spot)
{
    Rect shown = spot->rect;
    while ((spot = ui_spot_list(spots, spot))) {
        shown = ui_rect_within(shown, spot->rect);
    }
    return shown;
}

const UiSpot *ui_spot_first(const Ui *ui, UiSpotTest *test)
{
    for (int i = 0; i < ui->screen.count && !ui->screen.is_stale; i++) {
        if (test(ui, &ui->screen.spots[i])) {
            return &ui->screen.spots[i];
        }
    }
    return NULL;
}

const UiSpot *ui_spot_pointed(const Game *game, UiSpotTest *test)
{
    const UiScreen *screen = &game->ui.screen;
    for (int i = screen->count - 1; i >= 0 && !screen->is_stale; i--) {
        const UiSpot *spot = &screen->spots[i];
        if (!rect_contains(ui_spot_shown(screen->spots, spot),
                           ui_anchored_pointer(game, spot->anchor))) {
            continue;
        }
        if (test(&game->ui, spot)) {
            return spot;
        }
        if (spot->is_panel) { // It hides what is behind it.
            break;
        }
    }
    return NULL;
}

const UiSpot *ui_spot_numbered(const UiScreen *screen, int number)
{
    for (int i = MAX(number - 1, 0); i < screen->count && number > 0 && !screen->is_stale; i++) {
        if (screen->spots[i].number == number) {
            return &screen->spots[i];
        }
    }
    return NULL;
}

bool ui_find(const Game *game, const char *label, vec2s *point)
{
    const UiTree *tree = ui_tree(game);
    const uint32_t hash = ui_label_hash(label);
    for (int i = 0; i < tree->tick.spot_count; i++) {
        const Rect rect = ui_spot_shown(tree->spots, &tree->spots[i]);
        if (tree->spots[i].label == hash && rect.height > 0) {
            *point = VEC2(rect.x + rect.width / 2, rect.y + rect.height / 2);
            return true;
        }
    }
    return false;
}

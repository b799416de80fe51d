// Moves the focus by position: to the nearest widget in the direction that the player presses.
#include "tree.h"

enum {
    REPEAT_AFTER = 24, // Ticks for which Up or Down is held in a list, before it repeats.
    REPEAT_EVERY = 5,
    KEY_SCROLL = 24,      // Canvas units.
    LEAVING_COST = 10000, // For each list that a step leaves. It is more than the step's distance.
    WRAPPING_COST = 20 * LEAVING_COST,
};

typedef struct {
    int axis, sign; // With a sign of 0, nothing is pressed.
    bool is_repeat;
} UiStep;

Input ui_keys(const Game *game)
{
    Input keys = game->ui.players ? (Input){0} : game->input;
    for (int player = 0; player < MAX_INPUT_PLAYERS; player++) {
        const InputShare *share = &game->input.players[player];
        for (int i = 0; i < MAX_INPUTS && game->ui.players >> player & 1; i++) {
            keys.values[i] = MAX(keys.values[i], share->values[i]);
            keys.pressed |= share->pressed;
        }
    }
    return keys;
}

static UiStep pressed_step(const Game *game)
{
    const Input keys = ui_keys(game);
    const Input *input = &keys;
    const int down = input_pressed(input, INPUT_DOWN) - input_pressed(input, INPUT_UP);
    const int right = input_pressed(input, INPUT_RIGHT) - input_pressed(input, INPUT_LEFT);
    return down ? (UiStep){1, down} : (UiStep){0, right};
}

typedef struct {
    float start, end;
} UiSpan;

// Along an axis. With a sign of -1 it is mirrored, so that ahead is always more.
static UiSpan span_of(Rect rect, int axis, int sign)
{
    const float start = axis ? rect.y : rect.x;
    const float end = start + (axis ? rect.height : rect.width);
    return sign > 0 ? (UiSpan){start, end} : (UiSpan){-end, -start};
}

static float between_middles(UiSpan a, UiSpan b)
{
    return fabsf(a.start + a.end - b.start - b.end) / 2;
}

// The cost of a step: the least is taken, and INFINITY never. A step that wraps round to the far
// side costs more than any other.
static float step_cost(Rect from, Rect to, UiStep step)
{
    const UiSpan here = span_of(from, step.axis, step.sign);
    const UiSpan there = span_of(to, step.axis, step.sign);
    const UiSpan side = span_of(from, !step.axis, 1);
    const UiSpan other_side = span_of(to, !step.axis, 1);
    const float aside = fmaxf(other_side.start - side.end, side.start - other_side.end);
    const float off_line = between_middles(side, other_side);
    const float gap = there.start - here.end;
    const float cost = gap + 2 * fmaxf(aside, 0) + off_line / 100;

    // Two that overlap, as cards in a hand do, are neighbours only along their main direction.
    const bool is_ahead = there.start > here.start && there.end > here.end;
    const bool is_behind = there.start < here.start && there.end < here.end;
    const bool overlaps = gap < 0 && here.start < there.end;
    if (overlaps && off_line > between_middles(here, there)) {
        return INFINITY;
    }
    if (is_ahead && (step.axis == 1 || aside < fmaxf(gap, 0))) {
        return cost;
    }
    const bool may_wrap = !step.is_repeat && (step.axis == 1 || aside < 0);
    return is_behind && may_wrap ? cost + WRAPPING_COST : INFINITY;
}

// Seen from outside a list, what it hides is at its edge. The focus leaves a list only at its end,
// and a key that repeats never takes it out of the outermost.
static float spots_cost(const UiSpot *spots, const UiSpot *from, const UiSpot *to, UiStep step)
{
    Rect here = from->rect;
    Rect there = to->rect;
    const UiSpot *left = ui_spot_list(spots, from);
    const UiSpot *entered = ui_spot_list(spots, to);
    int lists_left = 0;
    while (left != entered) { // Climbs to the list that both are in. An inner list comes later.
        if (!entered || (left && left > entered)) {
            here = ui_rect_within(here, left->rect);
            left = ui_spot_list(spots, left);
            lists_left++;
        } else {
            there = ui_rect_within(there, entered->rect);
            entered = ui_spot_list(spots, entered);
        }
    }
    if (step.is_repeat && !left) {
        return INFINITY;
    }
    const float hidden = fabsf(there.y - to->rect.y) + (to->rect.height - there.height);
    const float cost = step_cost(here, there, step) + hidden;
    return cost < WRAPPING_COST / 2.0f ? cost + (float)(lists_left * LEAVING_COST) : cost;
}

static const UiSpot *nearest_spot(const Ui *ui, const UiSpot *from, UiStep step, UiSpotTest *test)
{
    const UiScreen *screen = &ui->screen;
    const UiSpot *nearest = NULL;
    float least = INFINITY;
    for (const UiSpot *to = screen->spots; to < screen->spots + screen->count; to++) {
        if (to == from || !test(ui, to)) {
            continue;
        }
        const float cost = spots_cost(screen->spots, from, to, step);
        if (cost < least) {
            least = cost;
            nearest = to;
        }
    }
    return nearest;
}

const UiSpot *ui_spot_toward(const Game *game, const UiSpot *from, UiSpotTest *test)
{
    const UiStep step = pressed_step(game);
    return step.sign ? nearest_spot(&game->ui, from, step, test) : NULL;
}

static bool has_focus(const Ui *ui, const UiSpot *spot)
{
    return spot->focus == ui->focus + 1;
}

// A list of text has a use for the focus only if there is something to scroll.
static bool takes_focus(const Ui *ui, const UiSpot *spot)
{
    (void)ui;
    return spot->focus > 0 && (!spot->is_text || spot->reach > 0);
}

// In a list, Up and Down repeat while they are held.
static UiStep repeated_step(Game *game, const UiSpot *from)
{
    const Input keys = ui_keys(game);
    const Input *input = &keys;
    const UiStep pressed = pressed_step(game);
    const int held = input_held(input, INPUT_DOWN) - input_held(input, INPUT_UP);
    const bool is_in_list = from && (from->list || from->is_list);
    int *ticks = &game->ui.screen.key_ticks;
    *ticks = held && is_in_list && !pressed.sign ? *ticks + 1 : 0;
    if (*ticks < REPEAT_AFTER) {
        return pressed;
    }
    *ticks -= REPEAT_EVERY;
    return (UiStep){1, held, true};
}

// A list with nothing in it to take the focus has it itself, and the keys scroll it.
static bool scroll_by_key(UiSpot *list, UiStep step)
{
    const float before = list->scroll;
    if (list->is_list && step.axis == 1) {
        list->scroll = glm_clamp(before + (float)(step.sign * KEY_SCROLL), 0, list->reach);
    }
    return list->scroll != before;
}

void ui_move_focus(Game *game)
{
    Ui *ui = &game->ui;
    if (ui->count == 0) {
        return;
    }
    ui->focus = clamp_int(ui->focus, 0, ui->count - 1);
    const UiSpot *from = ui_spot_first(ui, has_focus);
    if (from && !takes_focus(ui, from)) {
        ui->focus = (ui->focus + 1) % ui->count;
        from = ui_spot_first(ui, has_focus);
    }
    const UiStep step = repeated_step(game, from);
    if (!step.sign || ui->carried || ui->editing) {
        return;
    }
    if (from && (scroll_by_key(&ui->screen.spots[from - ui->screen.spots], step) ||
                 (step.axis == 0 && from->keeps_sideways))) {
        return;
    }
    const int before = ui->focus;
    const UiSpot *to = from ? nearest_spot(ui, from, step, takes_focus) : NULL;
    if (to) {
        ui->focus = to->focus - 1;
    } else if (step.axis == 1 && !step.is_repeat) { // They are in one row, or have no places yet.
        ui->focus = (ui->focus + step.sign + ui->count) % ui->count;
    }
    if (ui->focus != before) {
        ui->screen.followed = -1;
        ui_raise_event(game, UI_MOVED);
    }
}

// A duel of cards. All of it is UI: no rectangle is worked out by hand.
#include "core.h"

enum { HERO, SLIME, FULL_HP = 20, BITE = 5, INK = 0x3c2830 }; // BITE follows the five cards.

static const struct Card {
    const char *name, *rules;
    int cost, target, hp, mana;
} cards[] = {
    {"Slash", "Cut the slime for [#c02040]2[/][heart].", 1, SLIME, -2},
    {"Fireball", "[#d05010]Burn[/] the slime for [#c02040]5[/][heart].", 2, SLIME, -5},
    {"Tonic", "[#207848]Heal[/] yourself by [#207848]4[/][heart]. It tastes of socks.", 1, HERO, 4},
    {"Moonlit", "Gaze at the sky, and gain [#2858c0]2[/][mana].", 0, HERO, 0, 2},
    {"Thunder", "[#7838b0]Shock[/] the slime for [#c02040]8[/][heart]. Stand back!", 3, SLIME, -8},
    {"Bite", "", 0, HERO, -6},
};

static void play(State *state, int card)
{
    int *hp = &state->hp[cards[card].target];
    *hp = clamp_int(*hp + cards[card].hp, 0, FULL_HP);
    state->mana += cards[card].mana - cards[card].cost;
    memmove(state->log + 1, state->log, sizeof state->log - sizeof(int));
    state->log[0] = card;
    state->logged = MIN(state->logged + 1, COUNT(state->log));
}

static void deal(State *state, Random *random)
{
    for (state->held = 0; state->held < COUNT(state->hand); state->held++) {
        state->hand[state->held] = random_int(random, 0, BITE - 1);
    }
    state->mana = 3;
}

void sce_duel(Game *game)
{
    game->state.hp[HERO] = game->state.hp[SLIME] = FULL_HP;
    game->state.logged = 0;
    deal(&game->state, &game->world.play);
}

static void show_hand(Game *game, const State *state)
{
    UI_ROW (game, .anchor = {0, 1}) {
        for (int i = 0; i < state->held; i++) {
            const struct Card *card = &cards[state->hand[i]];
            const bool can_play = card->cost <= state->mana && game->outcome == OUTCOME_PLAYING;
            UI_COLUMN (game, .width = 104, .gap = 2, .skin = IMAGE_CARD, .label = card->name,
                       .color = can_play ? 0xffffff : 0x9890a0, .selectable = true,
                       .drag = can_play ? i : -1, .lift = 8) {
                UI_ROW (game, .gap = 0) {
                    ui_label(game, (UiText){INK, FONT_BOLD}, "%s", card->name);
                    ui_spacer(game);
                    ui_label(game, (UiText){INK, .markup = true}, "%d[mana]", card->cost);
                }
                UI_IMAGE(game, IMAGE_ART, state->hand[i], {88}, can_play ? 0xffffff : 0x807890);
                ui_label(game, (UiText){INK, .align = ALIGN_CENTER, .markup = true}, "%s",
                         card->rules);
            }
            ui_tooltip(game, (UiText){0}, can_play ? "Drag it onto a portrait" : "Not now");
        }
    }
}

// Only the fighter that the carried card is meant for offers itself as a target.
static void show_fighter(Game *game, State *state, int who)
{
    const int carried = ui_carried(game);
    const bool fits = carried >= 0 && cards[state->hand[carried]].target == who;
    UI_COLUMN (game, .panel = true, .width = 148, .drop = fits ? who : -1) {
        UI_IMAGE(game, IMAGE_ART, BITE + who, {132});
        UI_BAR(game, (float)state->hp[who] / FULL_HP, 0xe84860);
        ui_tooltip(game, (UiText){.markup = true}, "%d[heart] of %d", state->hp[who], FULL_HP);
        if (who == HERO) {
            UI_TEXT_FIELD(game, state->name, .note = "Type your name");
        } else {
            ui_label(game, (UiText){UI_ACCENT, FONT_BOLD, 18, ALIGN_CENTER}, "King Slime");
        }
    }
}

static void show_log(Game *game, const State *state)
{
    UI_COLUMN (game, .scrolls = true, .height = 94, .gap = 1, .label = "Log") {
        for (int i = 0; i < state->logged; i++) {
            const struct Card *card = &cards[state->log[i]];
            const char *who = card == &cards[BITE] ? "King Slime" : state->name;
            ui_label(game, (UiText){.markup = true}, "%s played [accent]%s[/]: %+d[%s]",
                     ui_plain(who[0] ? who : "You").text, card->name, card->hp + card->mana,
                     card->mana ? "mana" : "heart");
        }
        ui_label(game, (UiText){UI_DIM}, "King Slime blocks the stairs. Drag a card onto him.");
    }
}

void game_tick(Game *game)
{
    State *state = &game->state;
    int item, target;
    if (ui_dropped(game, &item, &target)) {
        play(state, state->hand[item]);
        memmove(state->hand + item, state->hand + item + 1,
                sizeof(int) * (size_t)(--state->held - item));
    }
    game->outcome = !state->hp[SLIME]  ? OUTCOME_WON
                    : !state->hp[HERO] ? OUTCOME_LOST
                                       : OUTCOME_PLAYING;
    RUN(sys_camera);
    canvas_image(&game->resources->canvas, IMAGE_ROOM, VEC2(320, 180), (ImageStyle){.scale = 4});
    show_hand(game, state);
    UI_ROW (game, .anchor = {0, -1}, .offset = {0, 12}, .width = 536) {
        show_fighter(game, state, HERO);
        UI_COLUMN (game, .panel = true, .grow = true) {
            show_log(game, state);
            UI_ROW (game, 0) {
                ui_label(game, (UiText){.size = 24, .markup = true}, "%d[mana]", state->mana);
                ui_spacer(game);
                if (game->outcome &&
                    BUTTON(game, .label = state->hp[HERO] ? "You won! Again?" : "Try again")) {
                    scene_change(game, SCENE_DUEL);
                } else if (!game->outcome && BUTTON(game, .label = "End turn")) {
                    play(state, BITE);
                    deal(state, &game->world.play);
                }
            }
        }
        show_fighter(game, state, SLIME);
    }
}

void game_draw(const Game *game, Frame *frame)
{
    (void)game, (void)frame; // The canvas has it all.
}

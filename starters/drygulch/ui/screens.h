// The menus and the HUD. sys_ui calls the right one in each tick, and it both draws and acts.
#pragma once

#include "progress.h"

void ui_title(Game *game);
void ui_restart(Game *game);
void ui_runs(Game *game);
void ui_seed(Game *game);
void ui_scores(Game *game);
void ui_ending(Game *game);

void ui_hud(Game *game);
void ui_poster(Game *game);
void ui_store(Game *game);

void ui_pause(Game *game);
void ui_options(Game *game);
void ui_reward(Game *game);
void ui_dead(Game *game);

// A column of buttons. Each call gives the place of the next.
typedef struct {
    float x, y, width;
} Column;
Rect column_next(Column *column);

// Dims the scene, and draws a panel with a heading in the middle. Returns the column inside it.
Column dialog(Game *game, const char *heading, float width, float height);

// Centred text, at the top of what is left of a column.
void column_text(Game *game, Column *column, Color color, const char *format, ...) PRINTF_LIKE(4);

// A button that the "back" input presses too.
bool back_button(Game *game, Rect rect, const char *label);

// Big letters with a drop shadow.
void headline(Game *game, vec2s at, float scale, const char *text);

// The run's bounties, kills, gold and score.
void column_tally(Game *game, Column *column);

// One line that explains the current control scheme.
KeyHint controls_hint(const Game *game, bool armed);

// Closes any screen, and changes scene.
void leave_for(Game *game, Scene scene);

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
void ui_options_screen(Game *game);
void ui_reward(Game *game);
void ui_dead(Game *game);

// The settings of a UI_COLUMN that is a panel. Unless it gives `.at`, it is in the middle.
#define PANEL(panel_width) .panel = true, .width = (panel_width), .padding = 12

// The first thing in a dialog. It dims the scene too.
void dialog_heading(Game *game, const char *heading);

// These two go in a column. The text is centred.
void column_heading(Game *game, const char *heading);
void column_text(Game *game, Color color, const char *format, ...) PRINTF_LIKE(3);

// A button that the "back" input presses too.
bool back_button(Game *game, const char *label);

// Big letters with a drop shadow.
void headline(Game *game, vec2s at, float scale, const char *text);

// The run's bounties, kills, gold and score.
void column_tally(Game *game);

// One line that explains the current control scheme.
KeyHint controls_hint(const Game *game, bool armed);

// Closes any screen, and changes scene.
void leave_for(Game *game, Scene scene);

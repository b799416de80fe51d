// What the world is made of. To add a component, include its header and give it a row.
#pragma once

#define MAX_ENTITIES 8191 // A full board takes about 6,000.

#include "com_audio.h"
#include "com_flow.h"
#include "com_lifespan.h"
#include "com_listener.h"
#include "com_options.h"
#include "com_spout.h"
#include "com_tile.h"
#include "each_run.h"
#include "hints.h"
#include "ui.h"

// X(Tile, tile, TILE) gives world->tile[e], the bit HAS_TILE and ADD(builder, Tile, ...), and
// expects the table TILE_FIELDS. There is room for 31.
#define COMPONENTS(X)                  \
    X(Transform, transform, TRANSFORM) \
    X(Audio, audio, AUDIO)             \
    X(Flow, flow, FLOW)                \
    X(Lifespan, lifespan, LIFESPAN)    \
    X(Listener, listener, LISTENER)    \
    X(Spout, spout, SPOUT)             \
    X(Tile, tile, TILE)

// Data that a scene has once, such as world->board. It takes no bit.
#define POOLS(X) X(Board, board, BOARD)

// The kinds of file that --check reads. core.h explains the rows.
#define CHECKS(X) X(sound_file_check, sound_file_kind)

// Caches, in game->resources. core.h explains them.
#define RESOURCES(X)                 \
    X(OptionsNotice, options_notice) \
    X(Widgets, widgets)

// What parts keep from scene to scene, such as game->ui.
#define PART_STATES(X)                         \
    X(OptionsMenu, options_menu, OPTIONS_MENU) \
    X(Ui, ui, UI)

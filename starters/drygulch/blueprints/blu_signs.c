// Indicators and short effects. None of them affects play.
#include "blueprints/blueprints.h"

#include <stdio.h>

void ring(Builder parent, float radius, Color color)
{
    CHILD (parent, hoop) {
        ADD(hoop, Transform, .position = {0, 0.3f, 0}, .scale = {radius, 1, radius});
        ADD(hoop, Render, MODEL_RING, .material = MATERIAL_UNLIT, .palette = {color});
    }
}

void blu_popup(Builder popup, const char *text, Color color)
{
    const vec3s drift = random_vec3(&popup.world->looks, 34);
    ADD(popup, Move, .direction = {0, 1, 0}, .speed = 5, .push = {drift.x, 30, drift.z});
    ADD(popup, Lifespan, 0.9f);
    Draw *draw = ADD(popup, Draw, WIDGET_TEXT, color, .height = 13, .scale = text[1] ? 1 : 2);
    snprintf(draw->text, sizeof draw->text, "%s", text);
}

void blu_flash(Builder flash, Color color, float range)
{
    ADD(flash, Light, color, .strength = 2, .range = range, .halo = range / 4);
    ADD(flash, Lifespan, range / 400);
}

// The rifle's red line. Make it a child of the enemy who aims.
void blu_sight_line(Builder line, float length, float seconds)
{
    ADD(line, Transform, .position = {0, BULLET_HEIGHT, length / 2},
        .scale = {0.35f, 0.35f, length});
    ADD(line, Render, MODEL_CUBE, .material = MATERIAL_UNLIT, .palette = {0x40ff2010});
    ADD(line, Lifespan, seconds);
}

// Where a click sends the hero.
void blu_marker(Builder marker)
{
    ring(marker, 3, 0x40ffffff);
    ADD(marker, Lifespan, 0.4f);
}

void blu_smoke(Builder smoke)
{
    ADD(smoke, EmitParticles, 0x686068, 0xc0b8b8, .size = 2, .lifespan = 2.5f,
        .velocity = {1, 6, 0}, .scatter = 1.2f, .interval = 0.12f);
    ADD(smoke, Lifespan, 4);
}

// sys_objective keeps it at the hero's feet, and turns it.
void blu_arrow(Builder arrow)
{
    ADD(arrow, Aim, .quickness = 8);
    CHILD (arrow, tip) {
        ADD(tip, Transform, .position = {0, 0.6f, 25});
        ADD(tip, Render, MODEL_ARROW, .palette = {0x60ffe8, 0x0c6860}, .xray = 0x60ffe8,
            .no_shadow = true);
    }
}

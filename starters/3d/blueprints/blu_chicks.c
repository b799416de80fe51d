// The hero, its camera and its friends.
#include "blueprints/blueprints.h"

#include <stdio.h>

#define YELLOW 0xffd23c
#define ORANGE 0xff8428

// Adds the parts to a body, and notes them in `player` for sys_pose_player.
static void figure(Builder body, Color color, Player *player)
{
    World *world = body.world;
    ADD(body, Render, MODEL_CHICK, .palette = {color});
    player->body = ref_to(world, built(body));
    for (int i = 0; i < 2; i++) {
        const float side = i ? 1 : -1;
        CHILD (body, wing) { // One is the other's mirror image.
            ADD(wing, Transform, .position = {0.34f * side, 0.52f, 0}, .scale = {side, 1, 1});
            ADD(wing, Render, MODEL_WING, .palette = {color_shade(color, 0.92f)});
            player->wings[i] = ref_to(world, built(wing));
        }
        CHILD (body, foot) {
            ADD(foot, Transform, {0.15f * side, 0.04f, 0.08f}, .scale = {0.2f, 0.1f, 0.3f});
            ADD(foot, Render, MODEL_SPHERE, 8, .palette = {ORANGE});
            player->feet[i] = ref_to(world, built(foot));
        }
    }
}

void blu_player(Builder player)
{
    lift(player, PLAYER_HEIGHT / 2);
    ADD(player, Collide, .size = {0.7f, PLAYER_HEIGHT, 0.7f}, .layer = LAYER_PLAYER,
        .blocked_by = PLAYER_BLOCKED_BY);
    ADD(player, Character, .max_fall = PLAYER_MAX_FALL, .on_crush = ACTION_CRUSH);
    ADD(player, RigidBody, .friction = 0); // Only so that it pushes crates.
    Player *parts = ADD(player, Player, .heading = {0, 0, -1});
    CHILD (player, body) {
        figure(body, YELLOW, parts);
    }
    CHILD (player, shadow) {
        ADD(shadow, Render, MODEL_CYLINDER, .material = MATERIAL_UNLIT,
            .palette = {color_fade(0x102040, 0.45f)});
        parts->shadow = ref_to(player.world, built(shadow));
    }
}

void blu_camera(Builder camera, Entity player)
{
    Orbit *orbit = blu_third_person_camera(camera, player, LAYER_LAND | LAYER_PLATFORM);
    orbit->eye_height = 0.15f;
    orbit->hide_within = 0; // sys_pose_player hides the body alone, so that its blob shadow stays.
    ADD(camera, Listener, .range = 30);
}

// It watches the player, and speaks up when they are near.
void blu_friend(Builder chick, Entity player, Color color, const char *words)
{
    ADD(chick, Collide, .size = {6, 4, 6}, .hits = LAYER_PLAYER);
    ADD(chick, Trigger, .on_enter = ACTION_TALK, .on_exit = ACTION_HUSH);
    Draw *bubble = ADD(chick, Draw, WIDGET_BUBBLE, UI_TEXT, .height = 1.1f);
    snprintf(bubble->text, sizeof bubble->text, "%s", words);
    chick.world->signature[built(chick)] &= ~HAS_DRAW;
    CHILD (chick, body) {
        ADD(body, Transform, .scale = {0.75f, 0.75f, 0.75f});
        ADD(body, LookAt, ref_to(chick.world, player), {0, -PLAYER_HEIGHT / 2, 0}, .quickness = 5);
        figure(body, color, &(Player){0});
    }
}

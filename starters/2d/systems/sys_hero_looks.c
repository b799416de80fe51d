// Shows what the hero is doing: its clip, its squash and stretch, its dust and its sounds.
#include "blueprints/blueprints.h"

#define HARD_LANDING 120.0f // Pixels a second.
#define JUMP_SLACK 54.0f    // Pixels that it can jump before the camera follows.
enum { STEP_TICKS = 14, BLINK_TICKS = 4 };

static const char *clip_for(const Character *body)
{
    if (body->ground.entity) {
        return fabsf(body->velocity.x) > 5 ? "run" : "idle";
    }
    return body->velocity.y > 0 ? "jump" : "fall";
}

void sys_hero_looks(Game *game)
{
    World *world = &game->world;
    EACH (world, e, HAS_HERO | HAS_CHARACTER) {
        const Character *body = &world->character[e];
        const Entity art = world->node[e].first_child;
        const vec3s feet = position_of(world, art);
        Sprite *sprite = &world->sprite[art];
        sprite_play(world, art, clip_for(body));
        sprite->flip_x = body->velocity.x != 0 ? body->velocity.x < 0 : sprite->flip_x;
        sprite->opacity = world->health[e].immune > 0 && world->ticks / BLINK_TICKS % 2 ? 0.4f : 1;

        CameraFollow *camera = &world->camera_follow;
        const bool is_aloft = !body->ground.entity && position_of(world, e).y > camera->focus.y;
        camera->dead_zone.y = is_aloft ? 2 * JUMP_SLACK : 0;

        if (world->hero[e].jumped) {
            squash(world, art, -0.3f);
            raise_dust(world, feet, 2);
            audio_play_at(game, SOUND_JUMP, feet);
        } else if (body->landing > HARD_LANDING) {
            squash(world, art, 0.45f * body->landing / FALL_SPEED);
            raise_dust(world, feet, 4);
            audio_play_at(game, SOUND_LAND, feet);
        } else if (body->ground.entity && body->velocity.x != 0 && world->ticks % STEP_TICKS == 0) {
            raise_dust(world, feet, 1);
        }
    }
}

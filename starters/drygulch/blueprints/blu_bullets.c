// Everything that is shot, swung or thrown. The weapon gives each its damage and its direction.
#include "blueprints/blueprints.h"

static void bullet(Builder shot, Layer prey, float speed, float range, vec3s size, Color color)
{
    ADD(shot, Projectile, .knock = BULLET_KNOCK, .on_end = ACTION_BULLET_LANDS);
    ADD(shot, Move, .speed = speed);
    ADD(shot, Lifespan, range / speed);
    ADD(shot, Collide, glms_vec3_broadcast(BULLET_WIDTH), .hits = LAYER_WALL | prey,
        .dynamic = true, .swept = true);
    ADD(shot, Light, color, .strength = 1.2f, .range = 14, .halo = 3.5f);
    CHILD (shot, tracer) {
        ADD(tracer, Transform, .scale = size);
        ADD(tracer, Render, MODEL_CUBE, .material = MATERIAL_UNLIT, .palette = {color});
    }
}

void blu_hero_bullet(Builder shot)
{
    bullet(shot, LAYER_ENEMY, HERO_BULLET_SPEED, HERO_RANGE + 14, VEC3(0.8f, 0.8f, 5), 0xfff4b0);
}

void blu_enemy_bullet(Builder shot)
{
    bullet(shot, LAYER_EXPOSED, ENEMY_BULLET_SPEED, ENEMY_BULLET_RANGE, VEC3(1.8f, 1.8f, 2.4f),
           0xff1428);
}

void blu_rifle_bullet(Builder shot)
{
    bullet(shot, LAYER_EXPOSED, RIFLE_BULLET_SPEED, ENEMY_BULLET_RANGE, VEC3(1, 1, 7), 0xff3020);
}

// An axe's blow is a wide bullet that doesn't go far.
void blu_swipe(Builder blow)
{
    bullet(blow, LAYER_EXPOSED, 70, 9, VEC3(7, 0.4f, 1.2f), 0xffe8d8);
    blow.world->collide[blow.entity].size = VEC3(4, 4, 4);
    blow.world->projectile[blow.entity].knock = AXE_KNOCK;
}

void blu_dynamite(Builder bomb)
{
    ADD(bomb, Projectile, .knock = BLAST_KNOCK, .fuse = FUSE_SECONDS, .radius = BLAST_RADIUS,
        .on_end = ACTION_EXPLODE);
    ADD(bomb, Move, 0);
    ADD(bomb, Collide, .size = {3, TALL, 3}, .blocked_by = LAYER_WALL, .dynamic = true);
    ADD(bomb, Audio, SOUND_FUSE, .loop = true);
    ring(bomb, BLAST_RADIUS, 0x40ff3020);
    CHILD (bomb, stick) {
        animate(stick, PART_BODY, VEC3(0, 1, 0), CLIP_NONE);
        animate_once(stick.world, built(stick), CLIP_TOSS);
        ADD(stick, Render, MODEL_WEAPON, WEAPON_DYNAMITE, .no_shadow = true);
        ADD(stick, Light, 0xff6030, .range = 20, .halo = 4, .flicker = 0.8f);
        ADD(stick, EmitParticles, 0xffffc0, 0xff6010, .size = 0.7f, .lifespan = 0.4f,
            .velocity = {0, 12, 0}, .scatter = 7, .glows = true, .interval = 0.03f);
    }
}

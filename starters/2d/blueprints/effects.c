#include "blueprints/blueprints.h"

#define GLOW_PIXELS 64.0f // Across IMAGE_GLOW.

void glow(Builder parent, vec3s position, float size)
{
    const float scale = size / GLOW_PIXELS;
    CHILD (parent, light) {
        ADD(light, Transform, position, .scale = {scale, scale, 1});
        ADD(light, Sprite, IMAGE_GLOW, .layer = DRAW_PROPS);
        ADD(light, Tween, TWEEN_OPACITY, EASE_IN_OUT_SINE, .from = {1}, .to = {0.65f},
            .seconds = random_float(&parent.world->looks, 0.5f, 0.9f), .repeat = REPEAT_YOYO);
    }
}

void squash(World *world, Entity e, float amount)
{
    ADD(builder_for(world, e), Tween, TWEEN_SCALE, EASE_OUT_BACK,
        .from = {1 + amount, 1 - amount, 1}, .to = {1, 1, 1}, .seconds = 0.3f);
}

void raise_dust(World *world, vec3s position, int count)
{
    const float speed = 20 + 10 * (float)count;
    particles_emit(world, position, count,
                   (EmitParticles){.image = IMAGE_THINGS,
                                   .clip = "dust",
                                   .size = 8,
                                   .end_size = 8,
                                   .lifespan = 0.5f,
                                   .velocity = {0, speed / 3},
                                   .speed = speed,
                                   .drag = 6,
                                   .layer = DRAW_EFFECTS});
}

void throw_sparks(World *world, vec3s position, int count)
{
    particles_emit(world, position, count,
                   (EmitParticles){.image = IMAGE_THINGS,
                                   .clip = "spark",
                                   .size = 7,
                                   .end_size = 7,
                                   .lifespan = 0.55f,
                                   .speed = 40 + 12 * (float)count,
                                   .drag = 6,
                                   .layer = DRAW_EFFECTS});
}

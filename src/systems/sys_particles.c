// Lets each emitter emit, and moves and ages the particles.
#include "core.h"

#define SHORTEST_INTERVAL 0.001f // Seconds.

void sys_particles(Game *game)
{
    World *world = &game->world;
    EACH (world, e, HAS_EMIT_PARTICLES) {
        EmitParticles *emitter = &world->emit_particles[e];
        emitter->wait = MAX(emitter->wait, 0) - TICK; // Far below 0, the loop would never end.
        while (emitter->wait < 0) {
            emitter->wait += MAX(emitter->interval, SHORTEST_INTERVAL);
            particles_add(world, position_of(world, e), 1, emitter);
        }
    }

    Particles *particles = &world->particles;
    particles->moved_tick = world->ticks;
    for (int i = particles->count - 1; i >= 0; i--) {
        Particle *particle = &particles->list[i];
        if (particle->drag != 0) {
            particle->velocity = glms_vec3_scale(particle->velocity, expf(-particle->drag * TICK));
        }
        particle->velocity.y -= particle->gravity * TICK;
        particle->position = vec3_along(particle->position, particle->velocity, TICK);
        particle->age += TICK;
        if (particle->age >= particle->lifespan) {
            *particle = particles->list[--particles->count];
            particles->list[particles->count] = (Particle){0};
        }
    }
}

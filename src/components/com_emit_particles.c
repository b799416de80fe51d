#include "core.h"

static const Fields kind_fields = FIELDS(EMIT_PARTICLES_FIELDS);

void particles_emit_written(const char *arguments, World *world, vec3s position, int count,
                            EmitParticles written)
{
    EmitParticles kind = written;
    initializer_fill_defaults(kind_fields, &kind, &written, initializer_argument(arguments, 3));
    Particles *particles = &world->particles;
    for (int i = 0; i < count && kind.lifespan > 0; i++) {
        if (particles->count == MAX_PARTICLES) {
            log_warning_once("too many particles: raise MAX_PARTICLES (%d)", MAX_PARTICLES);
            return;
        }
        const vec3s scatter = random_vec3(&world->looks, kind.scatter);
        particles->list[particles->count++] = (Particle){
            .position = position,
            .velocity = glms_vec3_add(kind.velocity, scatter),
            .color = kind.color,
            .end_color = kind.end_color ? kind.end_color : kind.color,
            .size = kind.size,
            .gravity = kind.gravity,
            .lifespan = kind.lifespan * random_float(&world->looks, 0.5f, 1),
            .glows = kind.glows,
        };
    }
}

Particle particle_shown(const World *world, int index, float blend)
{
    Particle particle = world->particles.list[index];
    const float rewind = world->particles.moved_tick == world->ticks ? (1 - blend) * TICK : 0;
    const float age = particle.age / particle.lifespan;
    particle.position =
        vec3_along(particle.position, particle.velocity, -fminf(rewind, particle.age));
    particle.size *= 1 - age * age;
    particle.color = color_mix(particle.color, particle.end_color, age);
    return particle;
}

#include "core.h"

static const Fields kind_fields = FIELDS(EMIT_PARTICLES_FIELDS);

// Evenly spread over a sphere. Seen in 2D, that is a disc with a dense rim.
static vec3s random_direction(Random *random)
{
    const float z = random_float(random, -1, 1);
    const float angle = random_float(random, 0, 2 * GLM_PIf);
    const float radius = sqrtf(1 - z * z);
    return VEC3(radius * cosf(angle), radius * sinf(angle), z);
}

static Particle new_particle(Random *random, vec3s position, const EmitParticles *kind)
{
    const Color color = kind->image && !kind->color ? 0xffffff : kind->color;
    Particle particle = {
        .position = position,
        .velocity = glms_vec3_add(kind->velocity, random_vec3(random, kind->scatter)),
        .color = color,
        .end_color = kind->end_color ? kind->end_color : color,
        .size = kind->size,
        .gravity = kind->gravity,
        .glows = kind->glows,
        .drag = kind->drag,
        .stretch = kind->stretch,
        .end_size = kind->end_size,
        .fade_in = kind->fade_in,
        .fade_out = kind->fade_out,
        .blend = kind->blend,
        .layer = kind->layer,
        .image = kind->image,
        .cell = kind->cell,
    };
    memcpy(particle.clip, kind->clip, sizeof particle.clip - 1);
    particle.lifespan = kind->lifespan * random_float(random, 0.5f, 1);
    if (!glms_vec3_eq(kind->area, 0)) {
        particle.position = glms_vec3_muladd(kind->area, random_vec3(random, 0.5f), position);
    }
    if (kind->speed != 0) {
        const float speed = kind->speed * random_float(random, 0.5f, 1);
        particle.velocity = vec3_along(particle.velocity, random_direction(random), speed);
    }
    if (kind->spin != 0) {
        particle.degrees = random_float(random, 0, 360);
        particle.spin = random_float(random, -kind->spin, kind->spin);
    }
    return particle;
}

void particles_add(World *world, vec3s position, int count, const EmitParticles *kind)
{
    Particles *particles = &world->particles;
    for (int i = 0; i < count && kind->lifespan > 0; i++) {
        if (particles->count == MAX_PARTICLES) {
            log_warning_once("too many particles: raise MAX_PARTICLES (%d)", MAX_PARTICLES);
            return;
        }
        particles->list[particles->count++] = new_particle(&world->looks, position, kind);
    }
}

void particles_emit_written(const char *arguments, World *world, vec3s position, int count,
                            EmitParticles written)
{
    EmitParticles kind = written;
    if (!initializer_fill_defaults(kind_fields, &kind, &written,
                                   initializer_argument(arguments, 3))) {
        fields_fill_defaults(kind_fields, &kind);
    }
    particles_add(world, position, count, &kind);
}

// From 0 to 1, as `life` goes from 0 to `length`.
static float ramp(float life, float length)
{
    return life < length ? life / length : 1;
}

Particle particle_shown(const World *world, int index, float blend)
{
    Particle particle = world->particles.list[index];
    const bool has_moved = world->particles.moved_tick == world->ticks;
    const float rewind = has_moved ? fminf((1 - blend) * TICK, particle.age) : 0;
    particle.age -= rewind;
    particle.position = vec3_along(particle.position, particle.velocity, -rewind);
    particle.degrees += particle.spin * particle.age;

    // It grows early or shrinks late, so that it is large for most of its life.
    const float life = particle.age / particle.lifespan;
    const float eased = particle.end_size > particle.size ? life * (2 - life) : life * life;
    particle.size = glm_lerp(particle.size, particle.end_size, eased);
    particle.color = color_fade(color_mix(particle.color, particle.end_color, life),
                                ramp(life, particle.fade_in) * ramp(1 - life, particle.fade_out));
    return particle;
}

static mat4s cube_matrix(const Particle *particle)
{
    vec3s size = glms_vec3_broadcast(particle->size);
    // It tumbles about a slanted axis, so that each side shows in turn.
    versors rotation = glms_quatv(glm_rad(particle->degrees), VEC3(1, 2, 3));
    const float length = particle->stretch * glms_vec3_norm(particle->velocity);
    if (length > 0) {
        size.x += length;
        rotation = glms_quat_from_vecs(VEC3(1, 0, 0), glms_vec3_normalize(particle->velocity));
    }
    return matrix_from(particle->position, rotation, size);
}

bool particle_next_cube(const World *world, float blend, int *cursor, ParticleCube *cube)
{
    while (*cursor < world->particles.count) {
        const int index = (*cursor)++;
        if (particle_is_cube(&world->particles.list[index])) {
            const Particle particle = particle_shown(world, index, blend);
            *cube = (ParticleCube){cube_matrix(&particle), particle.color, particle.glows};
            return true;
        }
    }
    return false;
}

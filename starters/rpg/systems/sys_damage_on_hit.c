// Deals the damage of each contact.
#include "core.h"

#define IMMUNE_SECONDS 0.9f // After a hit, nothing can hurt the victim for this long.
#define KNOCKBACK 1.4f

void sys_damage_on_hit(Game *game)
{
    World *world = &game->world;
    for (int i = 0; i < world->contacts.count; i++) {
        const Entity e = ref_get(world, world->contacts.list[i].self);
        const Entity victim = ref_get(world, world->contacts.list[i].other);
        if (!victim || !has(world, e, HAS_DAMAGE_ON_HIT)) {
            continue;
        }
        const DamageOnHit hit = world->damage_on_hit[e];
        if (health_hit(world, victim, random_int(&world->play, hit.min, MAX(hit.min, hit.max)))) {
            const vec3s away = level_direction(position_of(world, e), position_of(world, victim));
            world->health[victim].immune = IMMUNE_SECONDS;
            world->move[victim].push = glms_vec3_scale(away, KNOCKBACK * PUSH_DRAG);
        }
        if (hit.fragile) {
            entity_destroy(world, e);
        }
    }
}

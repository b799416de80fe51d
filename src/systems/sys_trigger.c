// Compares this tick's contacts with the visits so far, and dispatches what changed.
#include "core.h"

static bool is_visit_active(const World *world, Contact visit)
{
    return has(world, ref_get(world, visit.self), HAS_TRIGGER | HAS_COLLIDE) &&
           has(world, ref_get(world, visit.other), HAS_COLLIDE);
}

// Both lists are in order, so `cursor` only has to move forward.
static bool has_contact(const Contacts *contacts, int *cursor, Contact wanted)
{
    while (*cursor < contacts->count &&
           contact_order(contacts->list[*cursor]) < contact_order(wanted)) {
        ++*cursor;
    }
    return *cursor < contacts->count &&
           contacts->list[*cursor].self.generation == wanted.self.generation &&
           contacts->list[*cursor].other.generation == wanted.other.generation;
}

void sys_trigger(Game *game)
{
    World *world = &game->world;
    Visits *visits = &world->visits;

    int kept = 0;
    for (int i = 0, cursor = 0; i < visits->count; i++) {
        const Contact visit = visits->list[i];
        visits->list[i] = (Contact){0};
        if (is_visit_active(world, visit) && !has_contact(&world->contacts, &cursor, visit)) {
            dispatch(game, world->trigger[visit.self.entity].on_exit, visit.self.entity,
                     visit.other.entity);
        } else if (ref_get(world, visit.self) && ref_get(world, visit.other)) {
            visits->list[kept++] = visit;
        }
    }
    visits->count = kept;

    for (int i = 0, cursor = 0; i < world->contacts.count; i++) {
        const Contact contact = world->contacts.list[i];
        if (is_visit_active(world, contact)) {
            const Trigger trigger = world->trigger[contact.self.entity];
            const bool staying = has_contact(visits, &cursor, contact);
            if (!staying && !contacts_add(visits, contact)) {
                continue;
            }
            dispatch(game, staying ? trigger.on_stay : trigger.on_enter, contact.self.entity,
                     contact.other.entity);
        }
    }
    if (visits->count > kept) {
        contacts_sort(game, visits, 0);
    }
}

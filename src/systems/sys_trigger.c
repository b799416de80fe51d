// Compares this tick's contacts with the visits so far, and dispatches what changed. Both lists are
// in order, so a cursor only has to move forward.
#include "core.h"

// The entity that stands for a terrain has no size, and its Collide is always off.
static bool is_visit_active(const World *world, TriggerVisit visit)
{
    const Entity other = ref_get(world, visit.other);
    return has(world, ref_get(world, visit.self), HAS_TRIGGER | HAS_COLLIDE) && other &&
           (has(world, other, HAS_COLLIDE) || glms_vec3_eq(world->collide[other].size, 0));
}

static bool comes_before(TriggerVisit a, TriggerVisit b)
{
    return contact_order(a.self, a.other) < contact_order(b.self, b.other);
}

static bool is_same_visit(TriggerVisit a, TriggerVisit b)
{
    return a.self.generation == b.self.generation && a.other.generation == b.other.generation;
}

static TriggerVisit visit_of(const Contact *contact)
{
    return (TriggerVisit){contact->self, contact->other};
}

static void end_visits(Game *game)
{
    World *world = &game->world;
    const Contacts *contacts = &world->contacts;
    Visits *visits = &world->visits;
    int kept = 0;
    for (int i = 0, at = 0; i < visits->count; i++) {
        const TriggerVisit visit = visits->list[i];
        visits->list[i] = (TriggerVisit){0};
        while (at < contacts->count && comes_before(visit_of(&contacts->list[at]), visit)) {
            at++;
        }
        const bool touches =
            at < contacts->count && is_same_visit(visit_of(&contacts->list[at]), visit);
        if (is_visit_active(world, visit) && !touches) {
            dispatch(game, world->trigger[visit.self.entity].on_exit, visit.self.entity,
                     visit.other.entity);
        } else if (ref_get(world, visit.self) && ref_get(world, visit.other)) {
            visits->list[kept++] = visit;
        }
    }
    visits->count = kept;
}

void sys_trigger(Game *game)
{
    World *world = &game->world;
    Visits *visits = &world->visits;
    end_visits(game);
    const int old = visits->count;
    for (int i = 0, at = 0; i < world->contacts.count; i++) {
        const TriggerVisit visit = visit_of(&world->contacts.list[i]);
        if (!is_visit_active(world, visit)) {
            continue;
        }
        while (at < old && comes_before(visits->list[at], visit)) {
            at++;
        }
        const Trigger trigger = world->trigger[visit.self.entity];
        if (at < old && is_same_visit(visits->list[at], visit)) {
            dispatch(game, trigger.on_stay, visit.self.entity, visit.other.entity);
        } else if (visits->count < MAX_CONTACTS) {
            visits->list[visits->count++] = visit;
            dispatch(game, trigger.on_enter, visit.self.entity, visit.other.entity);
        } else {
            log_warning_once("too many visits to triggers: raise MAX_CONTACTS (%d)", MAX_CONTACTS);
        }
    }
    if (visits->count > old) {
        SortBuffers *sort = &game->resources->colliders.sort;
        for (int i = 0; i < visits->count; i++) {
            sort_add_key(sort, contact_order(visits->list[i].self, visits->list[i].other));
        }
        sort_in_place(sort, visits->list, sizeof(TriggerVisit));
    }
}

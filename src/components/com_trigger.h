// Dispatches actions when something that the entity's Collide `hits` enters, stays and leaves. The
// action gets the trigger as `self` and the visitor as `other`. Nothing fires for one that is
// destroyed, and a visit is paused while either side is culled or switched off.
#pragma once

#include "com_collide.h"

typedef struct {
    Action on_enter;
    Action on_stay; // In each tick after the first.
    Action on_exit;
} Trigger;
#define TRIGGER_FIELDS                                                             \
    FIELD_ENUM(Trigger, on_enter, ACTIONS), FIELD_ENUM(Trigger, on_stay, ACTIONS), \
        FIELD_ENUM(Trigger, on_exit, ACTIONS)

typedef struct {
    Ref self, other;
} TriggerVisit;

// A pool: who is inside which trigger, in the order of contacts.
typedef struct {
    int count;
    TriggerVisit list[MAX_CONTACTS];
} Visits;
#define VISITS_FIELDS                         \
    FIELD_UP_TO(Visits, count, MAX_CONTACTS), \
        FIELD_STRUCTS(Visits, list, FIELD_REF(TriggerVisit, self), FIELD_REF(TriggerVisit, other))

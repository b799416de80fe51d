// Advances each Tween, and writes its value. Run it before sys_transform.
#include "core.h"
#include "tables.h"

// The limit of one day keeps the result within an int.
static int to_ticks(float seconds)
{
    return (int)roundf(fminf(fmaxf(seconds, 0), 86400) * TICKS_PER_SECOND);
}

// A component offers its opacity through its field table. One that is switched off follows too.
static void set_opacity(World *world, Entity e, float opacity)
{
    for (int i = 0; i < COMPONENT_COUNT; i++) {
        const Table *table = &component_tables[i];
        char *data = table_at(world, table, e);
        const bool is_added = has(world, e, 1U << i) || !bytes_are_zero(data, table->size);
        for (const Field *field = table->fields.rows; is_added && field->name; field++) {
            if (field->kind == KIND_FLOAT && strcmp(field->name, "opacity") == 0) {
                memcpy(data + field->offset, &opacity, sizeof opacity);
            }
        }
    }
}

static void apply(World *world, Entity e, TweenProperty property, vec3s value)
{
    switch (property) {
    case TWEEN_POSITION:
        transform_set_position(world, e, value);
        break;
    case TWEEN_SCALE:
        transform_set_scale(world, e, value);
        break;
    case TWEEN_ANGLE:
        transform_set_rotation(world, e, rotation_degrees(0, 0, value.x));
        break;
    case TWEEN_OPACITY:
        set_opacity(world, e, value.x);
        break;
    case TWEEN_VALUE:
        break;
    }
}

void sys_tween(Game *game)
{
    World *world = &game->world;
    EACH (world, e, HAS_TWEEN) {
        Tween *tween = &world->tween[e];
        const int length = MAX(to_ticks(tween->seconds), 1);
        tween->ticks = clamp_int(tween->ticks, 0, INT32_MAX - 1) + 1; // A file can set it.
        const int elapsed = MAX(tween->ticks - to_ticks(tween->delay), 0);
        const int lap = MAX(elapsed - 1, 0) / length;
        const float time = (float)(elapsed - lap * length) / (float)length;
        const bool returning = tween->repeat == REPEAT_YOYO && lap % 2;
        const float share = ease(tween->ease, returning ? 1 - time : time);
        tween->value = vec3_along(glms_vec3_scale(tween->from, 1 - share), tween->to, share);

        const Entity target = tween->target.entity ? ref_get(world, tween->target) : e;
        if (target) {
            apply(world, target, tween->property, tween->value);
        }
        if (!target || (time == 1 && tween->repeat == REPEAT_NONE)) {
            world->signature[e] &= ~HAS_TWEEN;
        }
        if (target && time == 1) {
            dispatch(game, tween->on_end, e, 0);
        }
    }
}

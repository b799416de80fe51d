#include "core.h"

#include <glad/gl.h>

static const Fields look_fields = FIELDS(TRAIL_FIELDS);

static TrailPath *path_of(World *world, Entity e)
{
    for (int i = 0; e && i < world->trails.count; i++) {
        if (ref_get(world, world->trails.list[i].entity) == e) {
            return &world->trails.list[i];
        }
    }
    return NULL;
}

void trail_start_written(const char *arguments, World *world, Entity e, Trail written)
{
    Trail look = written;
    if (!initializer_fill_defaults(look_fields, &look, &written,
                                   initializer_argument(arguments, 2))) {
        fields_fill_defaults(look_fields, &look);
    }
    Trails *trails = &world->trails;
    TrailPath *path = path_of(world, e);
    if (path) {
        path->look = look;
    } else if (trails->count == MAX_TRAILS) {
        log_warning_once("too many trails: raise MAX_TRAILS (%d)", MAX_TRAILS);
    } else {
        trails->list[trails->count++] = (TrailPath){ref_to(world, e), look};
    }
}

void trail_stop(World *world, Entity e)
{
    TrailPath *path = path_of(world, e);
    if (path) {
        path->entity = (Ref){0};
    }
}

void trail_shader_free(TrailShader *shader)
{
    if (shader->program) {
        glDeleteProgram(shader->program);
    }
}

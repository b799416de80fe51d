// The variant `chipmunk`. docs/benchmarks.md explains its settings.
#include "engine.h"

#include "base/memory.h"

#include <chipmunk/chipmunk.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

typedef struct {
    cpSpace *space;
    cpShape **shapes;
    int count;
} Space;

// Debian's build prints a banner, which would spoil the lines of --json.
static cpSpace *quiet_space(void)
{
    fflush(stdout);
    const int output = dup(STDOUT_FILENO);
    dup2(STDERR_FILENO, STDOUT_FILENO);
    cpSpace *space = cpSpaceNew();
    fflush(stdout);
    dup2(output, STDOUT_FILENO);
    close(output);
    return space;
}

static void *open_space(const Solid *solids, int count, int iterations)
{
    Space *own = memory_new(sizeof *own);
    *own = (Space){quiet_space(), memory_new((size_t)count * sizeof(cpShape *)), count};
    cpSpaceSetGravity(own->space, cpv(0, -SCENE_GRAVITY));
    cpSpaceSetIterations(own->space, iterations);
    cpSpaceSetCollisionSlop(own->space, 0.001);
    for (int i = 0; i < count; i++) {
        const Solid *solid = &solids[i];
        const double width = 2 * solid->half[0];
        const double height = 2 * solid->half[1];
        const double moment = solid->is_ball ? cpMomentForCircle(1, 0, width / 2, cpvzero)
                                             : cpMomentForBox(1, width, height);
        cpBody *body =
            cpSpaceAddBody(own->space, solid->is_fixed ? cpBodyNewStatic() : cpBodyNew(1, moment));
        cpBodySetPosition(body, cpv(solid->position[0], solid->position[1]));
        cpBodySetAngle(body, 2 * atan2f(solid->rotation[2], solid->rotation[3]));
        own->shapes[i] = solid->is_ball ? cpCircleShapeNew(body, width / 2, cpvzero)
                                        : cpBoxShapeNew(body, width, height, 0);
        cpShapeSetFriction(own->shapes[i], sqrtf(SCENE_FRICTION)); // A pair multiplies them.
        cpSpaceAddShape(own->space, own->shapes[i]);
    }
    return own;
}

static void step_space(void *engine)
{
    cpSpaceStep(((Space *)engine)->space, SCENE_TICK);
}

static void drop_body(void *engine, int index, const float position[3])
{
    cpBody *body = cpShapeGetBody(((Space *)engine)->shapes[index]);
    cpBodySetPosition(body, cpv(position[0], position[1]));
    cpBodySetVelocity(body, cpvzero);
    cpBodySetAngularVelocity(body, 0);
}

static void read_body(void *engine, int index, Solid *solid)
{
    const cpBody *body = cpShapeGetBody(((Space *)engine)->shapes[index]);
    solid->position[0] = (float)cpBodyGetPosition(body).x;
    solid->position[1] = (float)cpBodyGetPosition(body).y;
    solid->rotation[2] = (float)sin(cpBodyGetAngle(body) / 2);
    solid->rotation[3] = (float)cos(cpBodyGetAngle(body) / 2);
}

static void close_space(void *engine)
{
    Space *own = engine;
    cpSpaceFree(own->space);
    for (int i = 0; i < own->count; i++) {
        cpBody *body = cpShapeGetBody(own->shapes[i]);
        cpShapeFree(own->shapes[i]);
        cpBodyFree(body);
    }
    free(own->shapes);
    free(own);
}

const Engine chipmunk_engine = {open_space, step_space, drop_body, read_body, NULL, close_space};

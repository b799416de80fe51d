// The variant `bullet`. docs/benchmarks.md explains its settings.
#include "engine.h"

#include <btBulletDynamicsCommon.h>

#include <memory>
#include <vector>

namespace
{

// Sweep and prune is its quicker broad phase for a pile, and the tree for rays.
struct Space {
    explicit Space(bool all_fixed)
        : world(&dispatcher, all_fixed ? static_cast<btBroadphaseInterface *>(&tree) : &sweep,
                &solver, &configuration)
    {
    }
    std::vector<std::unique_ptr<btCollisionShape>> shapes;
    std::vector<std::unique_ptr<btRigidBody>> bodies;
    btDefaultCollisionConfiguration configuration;
    btCollisionDispatcher dispatcher{&configuration};
    btDbvtBroadphase tree;
    btAxisSweep3 sweep{{-200, -200, -200}, {200, 200, 200}, 16384, nullptr, true};
    btSequentialImpulseConstraintSolver solver;
    btDiscreteDynamicsWorld world;
};

btVector3 vector_of(const float xyz[3])
{
    return {xyz[0], xyz[1], xyz[2]};
}

void *open_space(const Solid *solids, int count, int iterations)
{
    auto *own = new Space(solids[count - 1].is_fixed);
    own->world.setGravity({0, -SCENE_GRAVITY, 0});
    own->world.getSolverInfo().m_numIterations = iterations;
    for (int i = 0; i < count; i++) {
        const Solid &solid = solids[i];
        btCollisionShape *shape = nullptr;
        if (solid.is_ball) {
            shape = new btSphereShape(solid.half[0]);
        } else {
            shape = new btBoxShape(vector_of(solid.half));
        }
        own->shapes.emplace_back(shape);
        const float mass = solid.is_fixed ? 0 : 1;
        btVector3 inertia;
        shape->calculateLocalInertia(mass, inertia);
        btRigidBody::btRigidBodyConstructionInfo info(mass, nullptr, shape, inertia);
        const float *turn = solid.rotation;
        info.m_startWorldTransform = btTransform(btQuaternion(turn[0], turn[1], turn[2], turn[3]),
                                                 vector_of(solid.position));
        info.m_friction = btSqrt(SCENE_FRICTION); // A pair multiplies them.
        auto *body = new btRigidBody(info);
        own->bodies.emplace_back(body);
        own->world.addRigidBody(body);
        if (!solid.is_fixed) {
            body->setActivationState(DISABLE_DEACTIVATION);
        }
    }
    own->tree.optimize();
    return own;
}

void step_space(void *engine)
{
    static_cast<Space *>(engine)->world.stepSimulation(SCENE_TICK, 0);
}

void drop_body(void *engine, int index, const float position[3])
{
    btRigidBody &body = *static_cast<Space *>(engine)->bodies[index];
    body.setCenterOfMassTransform(btTransform(body.getOrientation(), vector_of(position)));
    body.setLinearVelocity({0, 0, 0});
    body.setAngularVelocity({0, 0, 0});
}

void read_body(void *engine, int index, Solid *solid)
{
    const btRigidBody &body = *static_cast<Space *>(engine)->bodies[index];
    for (int i = 0; i < 4; i++) {
        solid->position[i % 3] = body.getCenterOfMassPosition()[i % 3];
        solid->rotation[i] = body.getOrientation()[i];
    }
}

float cast_ray(void *engine, const float from[3], const float way[3])
{
    const btVector3 start = vector_of(from);
    const btVector3 end = start + vector_of(way);
    btCollisionWorld::ClosestRayResultCallback nearest(start, end);
    static_cast<Space *>(engine)->world.rayTest(start, end, nearest);
    return nearest.m_closestHitFraction;
}

void close_space(void *engine)
{
    delete static_cast<Space *>(engine);
}

} // namespace

const Engine bullet_engine = {open_space, step_space, drop_body, read_body, cast_ray, close_space};

// Each workload in EnTT, in the quickest of the idioms that docs/benchmarks.md lists. A variant
// copies its entities from the World that the C variant starts with, and its results back into it,
// so that both have the same data and the same checksum function.
#include <entt/entity/registry.hpp>

#include <cglm/struct.h> // Before `extern "C"`, since it includes the standard library.
#include <vector>

extern "C" {
#include "checks.h"
#include "shuffle.h"
#include "workload.h"
}

namespace
{

// EnTT tells components apart by type, and the stand-ins all have the same one.
#define AS_TYPE(Type, name, NAME) \
    struct name : StandIn {       \
    };
namespace part
{
STAND_INS(AS_TYPE)
}

struct Shown {
};
struct Dirty {
};

struct Family {
    entt::entity parent = entt::null;
    entt::entity first_child = entt::null;
    entt::entity next = entt::null;
};

// What the core keeps so that drawing can blend between two ticks.
struct History {
    mat4s last_matrix;
    uint32_t moved_tick, snap_tick;
};

// EnTT numbers its entities from 0, and the core from 1.
entt::entity twin_of(Entity e)
{
    return e ? entt::entity{e - 1} : entt::null;
}

struct Copy {
    const Workload *workload;
    void *original; // The C variant's state, which starts with its World.
    World *world = static_cast<World *>(original);
    Shuffle *shuffle = static_cast<Shuffle *>(original); // Only where the C variant has one.
    entt::registry registry;

    explicit Copy(const Workload *of) : workload(of), original(of->variants[0].start(of))
    {
        for (Entity e = 1; e <= world->last; e++) {
            static_cast<void>(registry.create());
        }
    }

    template <typename Type, typename Original> void load(const Original *array, uint32_t mask)
    {
        for (Entity e = 1; e <= world->last; e++) {
            if (has(world, e, mask)) {
                registry.emplace<Type>(twin_of(e), array[e]);
            }
        }
    }

    template <typename Type, typename Original> void store(Original *array)
    {
        for (const auto [twin, value] : registry.storage<Type>().each()) {
            array[entt::to_entity(twin) + 1] = value;
        }
    }

    void load_families()
    {
        for (Entity e = 1; e <= world->last; e++) {
            const Node node = world->node[e];
            registry.emplace<Family>(twin_of(e), twin_of(node.parent), twin_of(node.first_child),
                                     twin_of(node.next));
        }
    }

    // A group that owns both has them side by side. Over its raw pages the loop is vectorised.
    template <typename A, typename B, typename Body> void each_packed(Body body)
    {
        constexpr size_t page = ENTT_PACKED_PAGE;
        const auto group = registry.group<A, B>();
        for (size_t first = 0; first < group.size(); first += page) {
            A *a = group.template storage<A>()->raw()[first / page];
            const B *b = group.template storage<B>()->raw()[first / page];
            for (size_t i = 0, count = std::min(page, group.size() - first); i < count; i++) {
                body(a[i], b[i]);
            }
        }
    }
};

struct Checks : Copy {
    explicit Checks(const Workload *of) : Copy(of)
    {
#define LOAD(Type, name, NAME) load<part::name>(world->name, HAS_##NAME);
        STAND_INS(LOAD)
    }

    // Only one group can own a component. So each query's owns the one that it is named after, the
    // largest owns Place too, and `hit` has none left.
    template <typename Name, typename To, typename From> void query()
    {
        const auto add = [](To &to, const From &from) { to.value += from.value; };
        if constexpr (std::is_same_v<Name, part::pose>) {
            each_packed<To, From>(add);
        } else if constexpr (std::is_same_v<Name, To>) {
            registry.group<To>(entt::get<From>).each(add);
        } else if constexpr (std::is_same_v<Name, From>) {
            registry.group<From>(entt::get<To>).each([&](From &from, To &to) { add(to, from); });
        } else {
            registry.view<To, From>().each(add);
        }
    }

    void frame()
    {
        using namespace part;
        struct hit;
#define RUN_QUERY(unused, name, mask, to, from) query<struct name, struct to, struct from>();
        QUERIES(RUN_QUERY, 0)
    }

    void store_all()
    {
#define STORE(Type, name, NAME) store<part::name>(world->name);
        STAND_INS(STORE)
    }
};

struct Movers : Copy {
    explicit Movers(const Workload *of) : Copy(of)
    {
        load<Position>(world->position, HAS_POSITION);
        load<Velocity>(world->velocity, HAS_VELOCITY);
    }

    void frame()
    {
        each_packed<Position, Velocity>([](Position &position, Velocity velocity) {
            glm_vec3_muladds(velocity.value.raw, TICK, position.value.raw);
        });
    }

    void store_all()
    {
        store<Position>(world->position);
    }
};

// Removing Render would lose its data, so an empty component is flipped instead.
struct Toggle : Copy {
    explicit Toggle(const Workload *of) : Copy(of)
    {
        load<part::place>(world->place, HAS_PLACE);
        load<part::render>(world->render, HAS_PLACE);
        for (Entity e = 1; e <= world->last; e++) {
            if (has(world, e, HAS_RENDER)) {
                registry.emplace<Shown>(twin_of(e));
            }
        }
    }

    void frame()
    {
        auto &shown = registry.storage<Shown>();
        const Entity *batch = shuffle_next(shuffle);
        for (int i = 0; i < shuffle->batch_size; i++) {
            if (!shown.remove(twin_of(batch[i]))) {
                shown.emplace(twin_of(batch[i]));
            }
        }
        auto &renders = registry.storage<part::render>();
        const auto &places = registry.storage<part::place>();
        for (const entt::entity twin : static_cast<const entt::sparse_set &>(shown)) {
            renders.get(twin).value += places.get(twin).value;
        }
    }

    void store_all()
    {
        store<part::render>(world->render);
    }
};

struct Churn : Copy {
    std::vector<entt::entity> roots; // In the order of the shuffle's entities.
    std::vector<entt::entity> nodes;
    uint32_t spawned = world->spawned;

    explicit Churn(const Workload *of) : Copy(of)
    {
        load_families();
        load<Transform>(world->transform, HAS_TRANSFORM);
        load<mat4s>(world->matrix, HAS_TRANSFORM);
        load<part::place>(world->place, HAS_PLACE);
        load<part::render>(world->render, HAS_RENDER);
        roots.resize(static_cast<size_t>(shuffle->count));
        std::transform(shuffle->entities, shuffle->entities + shuffle->count, roots.begin(),
                       twin_of);
    }

    void list_tree(const entt::storage_for_t<Family> &families, entt::entity node)
    {
        nodes.push_back(node);
        for (auto child = families.get(node).first_child; child != entt::null;
             child = families.get(child).next) {
            list_tree(families, child);
        }
    }

    void frame()
    {
        auto &families = registry.storage<Family>();
        auto &places = registry.storage<part::place>();
        auto &renders = registry.storage<part::render>();
        entt::entity *batch =
            &roots[static_cast<size_t>(shuffle_next(shuffle) - shuffle->entities)];
        nodes.clear();
        for (int i = 0; i < shuffle->batch_size; i++) {
            list_tree(families, batch[i]);
        }
        registry.destroy(nodes.begin(), nodes.end());
        registry.create(nodes.begin(), nodes.end());
        registry.insert(nodes.begin(), nodes.end(), Transform{{}, {0, 0, 0, 1}, {1, 1, 1}});
        registry.insert(nodes.begin(), nodes.end(), glms_mat4_identity());
        const entt::entity *tree = nodes.data();
        for (int i = 0; i < shuffle->batch_size; i++, tree += CHURN_NODES) {
            batch[i] = tree[0];
            families.emplace(tree[0], entt::null, tree[1]);
            places.emplace(tree[0], StandIn{++spawned});
            for (int n = 1; n < CHURN_NODES; n++) {
                families.emplace(tree[n], tree[0], entt::null,
                                 n + 1 < CHURN_NODES ? tree[n + 1] : entt::null);
                renders.emplace(tree[n], StandIn{++spawned});
            }
        }
    }

    // The slots differ by now, so each tree is written over the original's, node by node.
    void store_all()
    {
        world->count = static_cast<int>(registry.storage<Family>().size());
        for (int i = 0; i < shuffle->count; i++) {
            nodes.clear();
            list_tree(registry.storage<Family>(), roots[static_cast<size_t>(i)]);
            world->place[shuffle->entities[i]] = registry.get<part::place>(nodes[0]);
            for (Entity n = 1; n < CHURN_NODES; n++) {
                world->render[shuffle->entities[i] + n] = registry.get<part::render>(nodes.at(n));
            }
        }
    }
};

struct Trees : Copy {
    entt::storage_for_t<Transform> &transforms = registry.storage<Transform>();
    entt::storage_for_t<Family> &families = registry.storage<Family>();
    entt::storage_for_t<mat4s> &matrices = registry.storage<mat4s>();
    entt::storage_for_t<History> &histories = registry.storage<History>();

    explicit Trees(const Workload *of) : Copy(of)
    {
        load_families();
        load<Transform>(world->transform, HAS_TRANSFORM);
        load<mat4s>(world->matrix, HAS_TRANSFORM);
        for (Entity e = 1; e <= world->last; e++) {
            histories.emplace(twin_of(e));
        }
    }

    [[gnu::always_inline]] void update(const Transform &local, const Family &family, mat4s &matrix,
                                       History &history)
    {
        if (history.moved_tick != world->ticks) {
            history.moved_tick = world->ticks;
            history.last_matrix = matrix;
        }
        history.snap_tick = std::min(history.snap_tick, world->ticks);
        const mat4s own = matrix_from(local.position, local.rotation, local.scale);
        matrix =
            family.parent == entt::null ? own : matrix_under(&matrices.get(family.parent), own);
    }

    void update_tree(entt::entity node)
    {
        const Family &family = families.get(node);
        update(transforms.get(node), family, matrices.get(node), histories.get(node));
        for (auto child = family.first_child; child != entt::null;
             child = families.get(child).next) {
            update_tree(child);
        }
    }

    // The storages are all in one order, with parents first. So when everything moves, one pass
    // over them is quickest; otherwise, a walk down from each root that is marked.
    void frame()
    {
        const bool all_move = shuffle->batch_size == shuffle->count;
        auto &dirty = registry.storage<Dirty>();
        const Entity *batch = shuffle_next(shuffle);
        world->ticks++;
        for (int i = 0; i < shuffle->batch_size; i++) {
            transforms.get(twin_of(batch[i])).position.x += TICK;
            if (!all_move) {
                dirty.emplace(twin_of(batch[i]));
            }
        }
        if (all_move) {
            auto family = families.rbegin();
            auto matrix = matrices.rbegin();
            auto history = histories.rbegin();
            for (auto local = transforms.rbegin(); local != transforms.rend(); ++local) {
                update(*local, *family++, *matrix++, *history++);
            }
        }
        for (const auto [root] : dirty.each()) {
            update_tree(root);
        }
        dirty.clear();
    }

    void store_all()
    {
        store<mat4s>(world->matrix);
        for (Entity e = 1; e <= world->last; e++) {
            world->last_matrix[e] = histories.get(twin_of(e)).last_matrix;
            world->moved_tick[e] = histories.get(twin_of(e)).moved_tick;
        }
    }
};

template <typename Job> uint64_t finish(void *state)
{
    const std::unique_ptr<Job> job(static_cast<Job *>(state));
    job->store_all();
    return job->workload->variants[0].finish(job->original);
}

template <typename Job>
constexpr Variant variant = {"entt", [](const Workload *of) -> void * { return new Job(of); },
                             [](void *state) { static_cast<Job *>(state)->frame(); }, finish<Job>};

} // namespace

const Variant checks_entt = variant<Checks>;
const Variant move_entt = variant<Movers>;
const Variant toggle_entt = variant<Toggle>;
const Variant churn_entt = variant<Churn>;
const Variant trees_entt = variant<Trees>;

// What holds for the maps of every seed. With --all, of 1,000 seeds.
// Label: play
#include "player.h"

static uint32_t seeds = 15;

static void begin_bounty(uint32_t seed, int bounty, Scene scene)
{
    begin(seed, SCENE_POSTER);
    game->state.run.bounties = bounty;
    game->state.run.flags = scene == SCENE_TOWN && seed % 2 ? FLAG_ON_THE_HUNT : 0;
    game_begin(game, scene);
}

// By the game's own path-finding, which knows nothing of how the map was planned.
static void assert_reachable(Entity e, const char *what)
{
    if (!e || !navigate_can_reach(game, hero(), position_of(world, e))) {
        FAIL("seed %u, scene %d: there is no way to %s", game->seed, game->scene, what);
    }
}

static void check_hunting_ground(int least_entities, int enemies)
{
    assert_in_range(world->count, least_entities, MAX_ENTITIES - 600); // The rest is for play.
    assert_reachable(ref_get(world, world->objective.target), "the objective");
    assert_reachable(with_chain(CHAIN_CAMPFIRE), "a campfire");
    EACH (world, e, HAS_EFFECTS) {
        assert_reachable(e, "some gold");
    }
    EACH (world, e, HAS_CONTROL_AI | HAS_SHOOT) {
        const vec3s at = position_of(world, e);
        assert_reachable(e, "an enemy");
        assert_true(level_distance(at, position_of(world, hero())) > ENEMY_SIGHT ||
                    !in_line_of_fire(game, e, hero()));
        enemies--;
    }
    assert_int_equal(enemies, 0);
}

TEST(every_goal_can_be_reached)
{
    for (uint32_t seed = 0; seed < seeds; seed++) {
        const int bounty = (int)(seed % BOUNTIES);
        begin_bounty(seed, bounty, SCENE_TOWN);
        assert_true(world->count > 2000);
        assert_reachable(ref_get(world, world->objective.target), "the objective");
        assert_reachable(with_chain(CHAIN_ENTER_STORE), "the store");

        begin_bounty(seed, bounty, SCENE_DESERT);
        check_hunting_ground(4001, bounty_tuning[bounty].desert_enemies);
        begin_bounty(seed, bounty, SCENE_MINE);
        check_hunting_ground(2001, bounty_tuning[bounty].mine_enemies + 1);
    }
    printf("%u seeds: every goal, campfire, coin and enemy can be reached\n", seeds);
}

static uint64_t hash_of_walls(void)
{
    uint64_t hash = 0;
    colliders_update(game, FIND_FIXED);
    const ColliderList *walls = &game->resources->colliders.fixed.items;
    for (int i = 0; i < walls->list_count; i++) {
        const vec3s at = walls->list[i].shape.center;
        hash += hash_number((uint64_t)(int64_t)at.x, (uint64_t)(int64_t)at.z);
    }
    return hash;
}

TEST(the_seed_and_the_bounty_alone_fix_a_map)
{
    for (Scene scene = SCENE_DESERT; scene <= SCENE_MINE; scene++) {
        begin_bounty(7, 1, scene);
        const uint64_t walls = hash_of_walls();
        begin_bounty(8, 1, scene);
        assert_int_not_equal(hash_of_walls(), walls);
        begin_bounty(7, 2, scene);
        assert_int_not_equal(hash_of_walls(), walls);

        begin(99, SCENE_TITLE); // Typed in on another day, and after some play.
        run_start(game, 7);
        game_begin(game, SCENE_TOWN);
        autoplay_to(1, NULL);
        game_begin(game, scene);
        assert_int_equal(hash_of_walls(), walls);
    }
}

static Render part_of(Entity person, Model model)
{
    EACH_IN_TREE (world, e, person) {
        if (world->render[e].model == model) {
            return world->render[e];
        }
    }
    FAIL("the figure has no such part");
}

TEST(the_boss_looks_like_his_poster)
{
    for (int bounty = 0; bounty < BOUNTIES; bounty++) {
        begin_bounty(3, bounty, SCENE_POSTER);
        const Entity portrait = world->node[entity_with(world, HAS_ANIMATE)].parent;
        const Render drawn[] = {part_of(portrait, MODEL_HEAD), part_of(portrait, MODEL_HAT)};
        begin_bounty(3, bounty, SCENE_MINE);
        for (int i = 0; i < COUNT(drawn); i++) {
            const Render worn = part_of(ref_get(world, world->objective.target), drawn[i].model);
            assert_int_equal(worn.variant, drawn[i].variant);
            assert_memory_equal(worn.palette, drawn[i].palette, sizeof worn.palette);
        }
        assert_contains(world->objective.text, outlaw_of(3, bounty).name);
        assert_string_not_equal(outlaw_of(3, bounty).name,
                                outlaw_of(3, (bounty + 1) % BOUNTIES).name);
    }
}

int main(int argc, char **argv)
{
    seeds = wants_all(argc, argv) ? 1000 : seeds;
    const struct CMUnitTest tests[] = {
        PLAYED(every_goal_can_be_reached),
        PLAYED(the_seed_and_the_bounty_alone_fix_a_map),
        PLAYED(the_boss_looks_like_his_poster),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

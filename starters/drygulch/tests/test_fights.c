// The rules of a fight, each set up on its own.
// Label: play
#include "player.h"

static vec3s ahead(float x, float z)
{
    return glms_vec3_add(position_of(world, hero()), VEC3(x, 0, z));
}

// Open ground, with nothing on it but the hero.
static void begin_arena(void)
{
    begin(1, SCENE_DESERT);
    EACH (world, e, HAS_COLLIDE) {
        if (e != hero()) {
            entity_destroy(world, e);
        }
    }
    idle(TICK);
}

static Entity add_enemy(Role role, vec3s at)
{
    const Builder enemy = spawn_at(world, at);
    blu_enemy(enemy, role, 0, outfit_of_enemy(&world->looks, role));
    transform_update(world);
    return enemy.entity;
}

static Entity add_dummy(vec3s at)
{
    const Entity dummy = add_enemy(ROLE_GUNMAN, at);
    cull_switch_off(world, dummy, HAS_CONTROL_AI);
    return dummy;
}

static vec2s over(Entity e)
{
    return camera_project(world, glms_vec3_add(position_of(world, e), VEC3(0, BULLET_HEIGHT, 0)));
}

TEST(each_kind_of_bandit_kills_a_hero_who_stands_still)
{
    for (Role role = ROLE_GUNMAN; role < ROLE_BOSS; role++) {
        begin_arena();
        add_enemy(role, ahead(40, 0));
        idle(40);
        assert_int_equal(game->outcome, OUTCOME_LOST);
        click_button("Try again");
        assert_int_equal(game->scene, SCENE_TOWN);
        assert_int_equal(game->outcome, OUTCOME_PLAYING);
        assert_int_equal(world->health[hero()].hp, HERO_HP);
    }
}

TEST(standing_still_among_the_deserts_own_bandits_is_death)
{
    for (uint32_t seed = 1; seed <= 5; seed++) {
        begin(seed, SCENE_DESERT);
        move_hero_to(position_of(world, entity_with(world, HAS_CONTROL_AI | HAS_SHOOT)));
        idle(45);
        assert_int_equal(game->outcome, OUTCOME_LOST);
    }
}

TEST(an_enemy_needs_a_line_of_sight)
{
    begin_arena();
    const Builder wall = spawn_at(world, ahead(16, 0));
    obstacle(wall, 4, 200, LAYER_WALL);
    const Entity enemy = add_enemy(ROLE_GUNMAN, ahead(36, 0));
    idle(5);
    assert_true(world->control_ai[enemy].alert == 0);
    entity_destroy(world, wall.entity);
    idle(5);
    assert_true(world->health[hero()].hp < HERO_HP);
}

TEST(the_rifleman_keeps_away_and_shows_his_aim)
{
    begin_arena();
    const Entity enemy = add_enemy(ROLE_RIFLEMAN, ahead(25, 0));
    int warning_ticks = 0;
    while (world->health[hero()].hp == HERO_HP && world->ticks < 600) {
        idle(TICK);
        warning_ticks += world->node[world->node[enemy].first_child].next != 0;
    }
    assert_true(warning_ticks > 0.8f * TICKS_PER_SECOND);
    idle(4);
    assert_true(level_distance(ahead(0, 0), position_of(world, enemy)) > 40);
}

TEST(a_crowd_doesnt_stand_inside_itself)
{
    begin_arena();
    world->health[hero()].immune = INFINITY;
    for (int i = 0; i < 6; i++) {
        add_enemy(ROLE_RUSHER, ahead(40, (float)i));
    }
    idle(6);
    EACH (world, a, HAS_SHOOT) {
        EACH (world, b, HAS_SHOOT) {
            assert_true(a == b || level_distance(position_of(world, a), position_of(world, b)) > 3);
        }
    }
}

TEST(six_shots_and_then_a_reload)
{
    begin_arena();
    const Entity dummy = add_dummy(ahead(30, 0));
    world->health[dummy].hp = world->health[dummy].max = 1000;
    for (int i = 0; i < (int)((HERO_BULLETS * HERO_COOLDOWN + 0.6f) * TICKS_PER_SECOND); i++) {
        press_at(INPUT_FIRE, over(dummy));
    }
    assert_int_equal(world->health[dummy].hp, 1000 - HERO_BULLETS * HERO_DAMAGE);
    idle(HERO_RELOAD);
    assert_int_equal(world->shoot[hero()].ammo, HERO_BULLETS);
}

TEST(one_click_hunts_an_enemy_down)
{
    begin_arena();
    const Entity dummy = add_dummy(ahead(45, -45));
    idle(0.1f);
    press_at(INPUT_CLICK, over(dummy));
    idle(4);
    assert_int_equal(game->state.run.kills, 1);
}

TEST(a_roll_goes_through_a_bullet)
{
    for (int rolls = 0; rolls < 2; rolls++) {
        begin_arena();
        transform_set_rotation(world, hero(), rotation_facing(VEC3(1, 0, 0)));
        projectile_launch(world, BLUEPRINT_ENEMY_BULLET, glms_vec3_add(ahead(20, 0), VEC3(0, 5, 0)),
                          ahead(0, 0), 10);
        idle(TICK);
        press(rolls ? INPUT_DODGE : INPUT_CONFIRM);
        idle(1);
        assert_int_equal(world->health[hero()].hp, rolls ? HERO_HP : HERO_HP - 10);
    }
}

TEST(only_dynamite_opens_a_weak_wall)
{
    begin_arena();
    const Builder wall = spawn_at(world, ahead(30, 0));
    blu_weak_wall(wall);
    world->shoot[hero()].damage = MOST_DAMAGE;
    idle(TICK);
    for (int i = 0; i < 300; i++) {
        press_at(INPUT_FIRE, over(wall.entity));
    }
    assert_int_equal(world->health[wall.entity].hp, WALL_HP);
    press_at(INPUT_THROW, camera_project(world, ahead(28, 0)));
    idle(FUSE_SECONDS + 0.2f);
    assert_int_equal(built(wall), 0);
    assert_int_equal(world->pockets[hero()].dynamite, HERO_DYNAMITE - 1);
    assert_true(collide_way_is_clear(game, ahead(0, 0), ahead(60, 0), 5, LAYER_WALL));
}

TEST(a_campfire_heals_the_hurt_once)
{
    begin_arena();
    blu_campfire(spawn_at(world, ahead(0, 0)));
    idle(1);
    assert_true(with_chain(CHAIN_CAMPFIRE));
    world->health[hero()].hp = 35;
    idle(1);
    assert_int_equal(world->health[hero()].hp, 35 + CAMPFIRE_HP);
    assert_false(with_chain(CHAIN_CAMPFIRE));
}

TEST(a_tonic_is_drunk_when_it_is_needed)
{
    begin_arena();
    world->pockets[hero()].tonic = 1;
    health_hit(world, hero(), HERO_HP - TONIC_AT_HP - 1);
    idle(1);
    assert_int_equal(world->pockets[hero()].tonic, 1);
    health_hit(world, hero(), 1);
    idle(1);
    assert_int_equal(world->pockets[hero()].tonic, 0);
    assert_int_equal(world->health[hero()].hp, TONIC_AT_HP + TONIC_HP);
    world->pockets[hero()].tonic = 1;
    health_hit(world, hero(), 9999);
    idle(1);
    assert_int_equal(world->health[hero()].hp, TONIC_HP);
}

static Entity meet_boss(void)
{
    begin(1, SCENE_MINE);
    clear_enemies();
    const Entity boss = ref_get(world, world->objective.target);
    move_hero_to(glms_vec3_add(position_of(world, boss), VEC3(30, 0, 0)));
    idle(0.2f);
    return boss;
}

TEST(the_boss_has_a_second_phase)
{
    const Entity boss = meet_boss();
    world->health[hero()].immune = INFINITY;
    int most_bullets[2] = {0};
    for (int phase = 0; phase < 2; phase++) {
        for (int i = 0; i < 8 * TICKS_PER_SECOND; i++) {
            idle(TICK);
            most_bullets[phase] = MAX(most_bullets[phase], world->shoot[boss].count);
        }
        assert_int_equal(world->control_ai[boss].enraged, phase);
        health_hit(world, boss, world->health[boss].max / 2);
    }
    assert_true(most_bullets[1] > 2 * most_bullets[0]);
}

TEST(nothing_takes_a_win_back)
{
    const Entity boss = meet_boss();
    health_hit(world, boss, 9999);
    health_hit(world, hero(), 9999); // In the same tick.
    projectile_launch(world, BLUEPRINT_DYNAMITE, ahead(0, 0), ahead(0, 0), 9999);
    idle(4);
    assert_int_equal(game->state.screen, SCREEN_REWARD);
    assert_int_equal(game->state.run.bounties, 1);
    assert_int_equal(world->pockets[hero()].gold, HERO_GOLD + REWARD_GOLD(0));
}

TEST(a_dead_man_collects_nothing)
{
    const Entity boss = meet_boss();
    health_hit(world, hero(), 9999);
    idle(0.2f);
    health_hit(world, boss, 9999);
    idle(4);
    assert_int_equal(game->state.screen, SCREEN_DEAD);
    assert_int_equal(game->state.run.bounties, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYED(each_kind_of_bandit_kills_a_hero_who_stands_still),
        PLAYED(standing_still_among_the_deserts_own_bandits_is_death),
        PLAYED(an_enemy_needs_a_line_of_sight),
        PLAYED(the_rifleman_keeps_away_and_shows_his_aim),
        PLAYED(a_crowd_doesnt_stand_inside_itself),
        PLAYED(six_shots_and_then_a_reload),
        PLAYED(one_click_hunts_an_enemy_down),
        PLAYED(a_roll_goes_through_a_bullet),
        PLAYED(only_dynamite_opens_a_weak_wall),
        PLAYED(a_campfire_heals_the_hurt_once),
        PLAYED(a_tonic_is_drunk_when_it_is_needed),
        PLAYED(the_boss_has_a_second_phase),
        PLAYED(nothing_takes_a_win_back),
        PLAYED(a_dead_man_collects_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

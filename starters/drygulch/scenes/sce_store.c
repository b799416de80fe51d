// Inside the general store. The hero is here with his attributes, for the buttons to spend.
#include "scenes/stage.h"

void sce_store(Game *game)
{
    World *world = &game->world;
    world->sky = (Sky){.toward_sun = {-0.6f, 0.75f, 0.8f},
                       .sun = 0xd8c4a0,
                       .sky = 0x9c98a8,
                       .bounce = 0x907868,
                       .background = 0x3a2418,
                       .vignette = 0.7f};
    blu_ambience(spawn(world), SOUND_MUSIC_STORE);
    blu_camera(spawn_at(world, VEC3(17, 8, 0)), 22, 16, 42);
    ADD(spawn(world), Render, MODEL_SHOP, game->state.run.seed);
    ADD(spawn_at(world, VEC3(0, 16, 8)), Light, LAMPLIGHT, .range = 44);
    ADD(spawn_at(world, VEC3(14, 12, 30)), Light, 0xc0a888, .range = 36);
    blu_barrel(spawn_at(world, VEC3(-22, 0, 6)));
    blu_barrel(spawn_at(world, VEC3(19, 0, 3)));

    const Builder keeper = spawn_at(world, VEC3(-2, 1.5f, -6));
    figure(keeper, outfit_of_storekeeper());
    animate_once(world, keeper.entity, CLIP_WAVE);

    const Builder hero = spawn_at(world, VEC3(11, 0, 15));
    blu_hero(hero, true);
    world->signature[hero.entity] &= ~HAS_CONTROL_PLAYER;
    world->aim[hero.entity].direction = VEC3(-0.4f, 0, 1);
    run_equip(game, hero.entity);
}

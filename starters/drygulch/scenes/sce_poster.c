// The wanted poster on the sheriff's wall. The portrait is the boss's own figure.
#include "scenes/stage.h"

void sce_poster(Game *game)
{
    World *world = &game->world;
    world->sky = (Sky){.toward_sun = {-0.25f, 0.3f, 1},
                       .sun = 0xd8ccb8,
                       .sky = 0xb0a8a8,
                       .bounce = 0xa09080,
                       .background = 0x3a2418,
                       .vignette = 0.8f};
    blu_ambience(spawn(world), SOUND_MUSIC_TOWN);
    blu_camera(spawn_at(world, VEC3(12, 0, 0)), 0, 0, 36);
    ADD(spawn(world), Render, MODEL_POSTER, POSTER_BOARD);
    ADD(spawn_at(world, VEC3(0, 0, 9)), Render, MODEL_POSTER, POSTER_FOOT, .no_shadow = true);

    Outfit outfit = outlaw_of(game->state.run.seed, current_bounty(game)).outfit;
    outfit.size = 1.4f;
    outfit.weapon = WEAPON_NONE;
    const Builder outlaw = spawn(world);
    ADD(outlaw, Transform, {0, -9.4f, 3}, rotation_degrees(3, -14, 0));
    figure(outlaw, outfit);
}

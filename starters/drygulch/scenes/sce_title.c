// Sunset in the street, behind the main menu.
#include "scenes/stage.h"

void sce_title(Game *game)
{
    World *world = &game->world;
    const Street street = stage_street(game, false);
    world->sky = (Sky){.toward_sun = {-0.8f, 0.42f, 0.62f},
                       .sun = 0xffc890,
                       .sky = 0x847cac,
                       .bounce = 0x845c60,
                       .background = 0xa87850,
                       .vignette = 0.6f};
    blu_ambience(spawn(world), SOUND_MUSIC_TITLE);
    blu_ambience(spawn(world), SOUND_WIND);
    stage_skyline(world, glms_vec3_add(street.saloon, VEC3(-4, 17, 0)),
                  (Render){MODEL_HORIZON, .palette = {0x6c4478, 0xd8685c, 0xffac60, 0x84404c}});

    const Builder hero = spawn_at(world, glms_vec3_add(street.saloon, VEC3(50, 0, 100)));
    Outfit outfit = outfit_of_hero(0);
    outfit.size = 1.9f; // This camera has no perspective, so near things have to be made large.
    outfit.xray = 0;
    figure(hero, outfit);
    blu_campfire(spawn_at(world, glms_vec3_add(street.saloon, VEC3(68, 0, 106))));
    const Builder cactus = spawn(world);
    ADD(cactus, Transform, glms_vec3_add(street.saloon, VEC3(80, 0, 84)),
        .scale = {1.6f, 1.6f, 1.6f});
    ADD(cactus, Render, MODEL_CACTUS, .palette = {0x4c9c58, 0xff6a9a});
    blu_townsman(spawn_at(world, glms_vec3_add(street.sheriff, VEC3(-12, 0, 4))),
                 outfit_of_sheriff(), 0, "");
    for (int i = 0; i < 3; i++) {
        const vec3s at = glms_vec3_add(street.saloon, VEC3((float)(24 * i - 44), 0, 10));
        blu_townsman(spawn_at(world, at), outfit_of_townsman(&world->looks), 14, "");
    }
    blu_tumbleweed(spawn_at(world, glms_vec3_add(street.saloon, VEC3(-20, 0, 24))));
}

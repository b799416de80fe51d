// The night after the fifth bounty: the town turns out, with fireworks.
#include "scenes/stage.h"

static void blu_fountain(Builder fountain, Color color)
{
    prop(fountain, (Render){MODEL_BARREL});
    CHILD (fountain, sparks) {
        ADD(sparks, Transform, .position = {0, 7, 0});
        ADD(sparks, EmitParticles, 0xffffff, color, .lifespan = 1.8f, .velocity = {0, 38, 0},
            .scatter = 8, .gravity = 36, .glows = true, .interval = TICK);
        ADD(sparks, Light, color, .strength = 2, .range = 40, .halo = 8, .flicker = 0.5f);
    }
}

void sce_ending(Game *game)
{
    World *world = &game->world;
    const vec3s middle = glms_vec3_add(stage_street(game, false).saloon, VEC3(34, 0, 70));

    world->sky = (Sky){.toward_sun = {0.4f, 0.8f, 0.6f},
                       .sun = 0x6874a8,
                       .sky = 0x585c90,
                       .bounce = 0x484060,
                       .background = 0x302c48,
                       .vignette = 0.6f};
    blu_ambience(spawn(world), SOUND_MUSIC_TITLE);
    audio_play(game, SOUND_WIN);
    stage_skyline(world, glms_vec3_add(middle, VEC3(-38, 17, -70)),
                  (Render){MODEL_HORIZON, .palette = {0x14142c, 0x20244c, 0x343868, 0x181428}});

    const Builder hero = spawn_at(world, middle);
    Outfit outfit = outfit_of_hero(run_attribute(&game->state.run, ATTRIBUTE_HAT));
    outfit.size = 1.6f;
    figure(hero, outfit);
    animate_loop(world, hero.entity, CLIP_WAVE);
    CHILD (hero, spotlight) {
        ADD(spotlight, Transform, .position = {4, 16, 12});
        ADD(spotlight, Light, 0xffe8c0, .strength = 1.6f, .range = 54);
    }
    for (int i = 0; i < 7; i++) {
        const vec3s at = glms_vec3_add(middle, VEC3((float)(10 * i - 36), 0, i % 2 ? -30 : -42));
        const Builder person = spawn_at(world, at);
        figure(person, i == 3 ? outfit_of_sheriff() : outfit_of_townsman(&world->looks));
        animate_loop(world, person.entity, i % 2 ? CLIP_WAVE : CLIP_IDLE);
    }
    blu_fountain(spawn_at(world, glms_vec3_add(middle, VEC3(-20, 0, 14))), 0xff4080);
    blu_fountain(spawn_at(world, glms_vec3_add(middle, VEC3(26, 0, 0))), 0x40c0ff);
}

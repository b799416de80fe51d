// Afternoon in town, where the hero rests, takes a bounty and spends the last one.
#include "scenes/stage.h"

static void add_townsfolk(World *world)
{
    static const char *const gossip[] = {
        "Roll, and bullets go right by.",
        "Dynamite opens the red walls\ndown in the mine.",
        "A campfire will patch you up.\nJust the once, mind.",
        "See a red line? Get off it.",
        "Last rain we had,\nI was a child.",
        "The undertaker asked\nhow tall you are.",
        "A good hat won't stop lead,\nbut it counts for something.",
        "Reload before you need to.",
    };
    const int first = random_int(&world->looks, 0, COUNT(gossip) - 1);
    for (int i = 0; i < COUNT(gossip); i++) {
        const Builder person = spawn_at(world, VEC3((float)(32 * i - 106), 0, i % 2 ? 40 : 48));
        blu_townsman(person, outfit_of_townsman(&world->looks), 18,
                     gossip[(first + i) % COUNT(gossip)]);
    }
    blu_tumbleweed(spawn_at(world, VEC3(-100, 0, 14)));
}

static Entity add_doorway(World *world, vec3s at, float width, Chain chain, bool marked)
{
    const Builder door = spawn_at(world, at);
    doorway(door, width, chain);
    if (marked) {
        ring(door, 7, 0x30ffe040);
    }
    return door.entity;
}

void sce_town(Game *game)
{
    World *world = &game->world;
    const bool hunting = game->state.run.flags & FLAG_ON_THE_HUNT;
    const Scene last = game->state.last_scene;
    const Street street = stage_street(game, hunting);
    stage_yards(world);
    stage_seed(game, current_bounty(game));
    world->sky = (Sky){.toward_sun = {-0.5f, 0.8f, 0.75f},
                       .sun = 0xf4e4c0,
                       .sky = 0xa0a8c4,
                       .bounce = 0xa88c78,
                       .background = 0xc8a068,
                       .vignette = 0.3f};
    blu_ambience(spawn(world), SOUND_MUSIC_TOWN);
    blu_ambience(spawn(world), SOUND_WIND);

    const vec3s start = last == SCENE_POSTER  ? glms_vec3_add(street.sheriff, VEC3(6, 0, 16))
                        : last == SCENE_STORE ? glms_vec3_add(street.store, VEC3(0, 0, 18))
                                              : glms_vec3_add(street.sheriff, VEC3(-26, 0, 20));
    const Entity hero = stage_hero(game, start, 24, 0x8c7c60);
    attribute_set(world, hero, ATTRIBUTE_HP, MOST_HP);
    run_save(game);

    const vec3s office = glms_vec3_add(street.sheriff, VEC3(0, 0, 5));
    const vec3s shop = glms_vec3_add(street.store, VEC3(0, 0, 5));
    const Builder sheriff = spawn_at(world, office);
    blu_townsman(sheriff, outfit_of_sheriff(), 0,
                 hunting ? "Gate's open. Come back breathing." : "Got work for you, stranger.");
    const Builder keeper = spawn_at(world, shop);
    blu_townsman(keeper, outfit_of_storekeeper(), 0, "Step right in!");
    animate_loop(world, hunting ? keeper.entity : sheriff.entity, CLIP_WAVE);
    add_townsfolk(world);

    const Entity desk = add_doorway(world, office, 9, CHAIN_SEE_SHERIFF, !hunting);
    add_doorway(world, shop, 9, CHAIN_ENTER_STORE, true);
    const Entity gate =
        add_doorway(world, glms_vec3_add(street.gate, VEC3(0, 0, hunting ? -22 : -14)), 30,
                    hunting ? CHAIN_LEAVE_TOWN : CHAIN_GATE_IS_SHUT, false);
    stage_objective(world, hunting ? gate : desk,
                    hunting ? "Stock up, then leave by the gate" : "See the sheriff");
    if (last == SCENE_POSTER && hunting) {
        audio_play(game, SOUND_GATE);
    }
}

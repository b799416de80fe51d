// The actions of triggers, tasks and spawners. `self` dispatched it, and `other` is what it met.
#include "blueprints/blueprints.h"

#define BOUNCE_SPEED 21.0f // Metres a second: it rises 8.5 m.

static void burst(World *world, vec3s position, Color color, float speed)
{
    particles_emit(world, position, 40,
                   (EmitParticles){0xffffff, color, .size = 0.04f * speed, .lifespan = 1.1f,
                                   .velocity = {0, speed / 2, 0}, .scatter = speed, .gravity = 6,
                                   .glows = true});
}

static void collect(Game *game, Entity star)
{
    World *world = &game->world;
    game->state.stars++;
    burst(world, position_of(world, star), UI_ACCENT, 3);
    audio_play(game, SOUND_STAR);
    entity_destroy(world, star);
}

static void bounce(Game *game, Entity e)
{
    World *world = &game->world;
    if (has(world, e, HAS_PLAYER)) {
        world->character[e].velocity.y = BOUNCE_SPEED;
        world->character[e].ground = (Ref){0};
        Player *player = &world->player[e];
        player->grace = 0;
        player->rising = player->flapped = false;
        player->stretch = 0.5f;
    } else {
        world->rigid_body[e].velocity.y = BOUNCE_SPEED;
    }
    burst(world, position_of(world, e), 0xff80a0, 2);
    audio_play_at(game, SOUND_BOUNCE, position_of(world, e));
}

// It bobs in the sea for a moment, and then comes back.
static void splash(Game *game, Entity e)
{
    World *world = &game->world;
    burst(world, position_of(world, e), 0xa0e0ff, 5);
    audio_play_at(game, SOUND_SPLASH, position_of(world, e));
    world->signature[e] &= ~(HAS_RIGID_BODY | HAS_CHARACTER);
    ADD(builder_for(world, e), Task, ACTION_RESPAWN, .seconds = 0.6f);
}

static void respawn(World *world, Entity e)
{
    const bool is_player = has(world, e, HAS_PLAYER);
    const vec3s place =
        is_player ? world->player[e].safe_place : position_of(world, named_find(world, "depot"));
    world->signature[e] |= HAS_RIGID_BODY | (is_player ? HAS_CHARACTER : 0);
    world->rigid_body[e].velocity = world->character[e].velocity = VEC3(0);
    transform_teleport(world, e, place);
    burst(world, place, 0xffffff, 2);
}

// In a cloud of feathers, the player is back on safe land, and a little flat.
static void crush(Game *game, Entity player)
{
    World *world = &game->world;
    burst(world, position_of(world, player), UI_ACCENT, 4);
    audio_play(game, SOUND_CHIRP);
    respawn(world, player);
    world->player[player].stretch = -0.7f;
}

static void arrive(Game *game, Entity door)
{
    World *world = &game->world;
    if (game->state.stars < game->state.all_stars) {
        world->signature[door] |= HAS_DRAW;
        return;
    }
    world->signature[door] &= ~HAS_TRIGGER;
    ADD(builder_for(world, door), Task, ACTION_WIN, .seconds = 3);
    light_the_lamp(builder_for(world, named_find(world, "lamp")));
    audio_play(game, SOUND_WIN);

    // The game is won, so control stops and the closing camera takes over.
    world->character[entity_with(world, HAS_PLAYER)].velocity = VEC3(0);
    game->state.screen = SCREEN_WON;
    world->signature[entity_with(world, HAS_ORBIT)] &= ~(HAS_CAMERA | HAS_LISTENER);
    world->signature[named_find(world, "last shot")] |= HAS_CAMERA | HAS_LISTENER | HAS_DRIFT;
}

static void firework(Game *game, Entity lamp)
{
    static const Color colors[] = {0xff6080, 0xffd040, 0x60e0ff, 0xa0ff70};
    World *world = &game->world;
    const vec3s place = glms_vec3_add(position_of(world, lamp), random_vec3(&world->looks, 6));
    burst(world, place, RANDOM_PICK(&world->looks, colors), 6);
    audio_play_at(game, SOUND_FIREWORK, place);
}

void game_dispatch(Game *game, Action action, Entity self, Entity other)
{
    World *world = &game->world;
    switch (action) {
    case ACTION_NONE:
        break;
    case ACTION_COLLECT:
        collect(game, self);
        break;
    case ACTION_BOUNCE:
        bounce(game, other);
        break;
    case ACTION_SPLASH:
        splash(game, other);
        break;
    case ACTION_RESPAWN:
        respawn(world, self);
        break;
    case ACTION_CRUSH:
        crush(game, self);
        break;
    case ACTION_TALK:
        world->signature[self] |= HAS_DRAW;
        audio_play_at(game, SOUND_CHIRP, position_of(world, self));
        break;
    case ACTION_HUSH:
        world->signature[self] &= ~HAS_DRAW;
        break;
    case ACTION_TOSS:
        world->rigid_body[other].velocity = random_vec3(&world->play, 1);
        break;
    case ACTION_ARRIVE:
        arrive(game, self);
        break;
    case ACTION_FIREWORK:
        firework(game, self);
        break;
    case ACTION_WIN:
        game->outcome = OUTCOME_WON;
        break;
    }
}

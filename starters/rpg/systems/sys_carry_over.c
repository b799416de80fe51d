// Copies what the hero carries into the State in every tick, since the level may change after any
// of them. An item that is new since the last copy gets a notice.
#include "core.h"

#include <SDL_stdinc.h>

static void announce_gains(Game *game, Entity hero)
{
    const Inventory *pack = &game->world.inventory[hero];
    Bill gains = {0};
    for (int i = 0; i < MAX_STACKS; i++) {
        const char *item = pack->stacks[i].item;
        const int gain = inventory_count_in(pack, item) -
                         inventory_count_in(&game->state.luggage.inventory, item);
        if (gain > 0) {
            bill_add(&gains, (Bundle){.items = {{item_named(game, item), gain}}});
        }
    }
    if (gains.count) {
        char text[sizeof(BillText) + 8];
        SDL_snprintf(text, sizeof text, "Got %s.", bill_describe(&gains).text);
        game_show_message(game, hero, text);
    }
}

void sys_carry_over(Game *game)
{
    const World *world = &game->world;
    State *state = &game->state;
    const Entity hero = entity_with(world, HAS_HERO);
    if (!hero) {
        return;
    }
    // The chain that gave the item may have just shown its own notice.
    const bool has_notice = state->notice_seconds > NOTICE_SECONDS - 2 * TICK;
    if (state->luggage.health.max && !has_notice) {
        announce_gains(game, hero);
    }
    state->luggage = (CarriedOver){world->health[hero], world->hero[hero], world->inventory[hero]};
}

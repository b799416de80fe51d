// The UI of the wanted poster and of the store.
#include "blueprints/outfits.h"
#include "ui/screens.h"

void ui_poster(Game *game)
{
    Canvas *canvas = &game->resources->canvas;
    const int bounty = current_bounty(game);
    const Outlaw outlaw = outlaw_of(game->state.run.seed, bounty);
    const float middle = camera_project(&game->world, VEC3(0)).x;
    const float scale = canvas_text_size(outlaw.name).x > 106 ? 1.5f : 2;
    canvas_text(canvas, VEC2(middle, 236), (TextStyle){INK, .align = ALIGN_CENTER, .scale = scale},
                "%s", outlaw.name);
    canvas_text(canvas, VEC2(middle, 262), (TextStyle){INK, .align = ALIGN_CENTER}, "for %s",
                outlaw.crime);
    canvas_text(canvas, VEC2(middle, 282), (TextStyle){0x8a2c20, .align = ALIGN_CENTER, .scale = 4},
                "$%d", REWARD_GOLD(bounty));

    static const char *const briefings[BOUNTIES] = {
        "He's holed up in the old mine,\npast the desert. Mind his friends.",
        "Word got round. This one has\nhired men who throw dynamite.",
        "Two down, and the rest are nervous.\nSpend that reward before you go.",
        "He sent my last deputy back\nwithout his boots.",
        "The last, and the worst.\nI'd not blame you for staying home.",
    };
    canvas_panel(canvas, (Rect){368, 104, 228, 152}, UI_PANEL, UI_RIM);
    Column column = {382, 116, 200};
    column_text(game, &column, UI_ACCENT, "Bounty %d of %d", bounty + 1, BOUNTIES);
    column_text(game, &column, UI_TEXT, "“%s”", briefings[bounty]);
    column_text(game, &column, UI_DIM, "— the sheriff");
    column.y += 6;
    if (BUTTON(game, column_next(&column), "Take the job")) {
        chain_run(game, CHAIN_TAKE_BOUNTY, 0, 0);
    }
    if (back_button(game, column_next(&column), "Not yet")) {
        leave_for(game, SCENE_TOWN);
    }
}

void ui_store(Game *game)
{
    static const struct {
        const char *name;
        Chain chain;
        Attribute attribute;
        const char *pitch;
    } goods[] = {
        {"Tonic", CHAIN_BUY_TONIC, ATTRIBUTE_TONIC, "Drunk by itself when you're badly hurt."},
        {"Dynamite", CHAIN_BUY_DYNAMITE, ATTRIBUTE_DYNAMITE, "For crowds and red walls."},
        {"Heavy slugs", CHAIN_BUY_SLUGS, ATTRIBUTE_DAMAGE, "Every shot hits harder."},
        {"Gun oil", CHAIN_BUY_OIL, ATTRIBUTE_HASTE, "Shoot and reload sooner."},
        {"Thick leather", CHAIN_BUY_LEATHER, ATTRIBUTE_MAX_HP,
         "More health, for the rest of the run."},
        {"New hat", CHAIN_BUY_HAT, ATTRIBUTE_HAT, "Stops nothing. Adds to your score."},
    };
    const World *world = &game->world;
    const Entity hero = entity_with(world, HAS_POCKETS);
    // The panel stops short of the web page's full-screen button.
    canvas_panel(&game->resources->canvas, (Rect){380, 26, 220, 308}, UI_PANEL, UI_RIM);
    headline(game, VEC2(490, 34), 2, "General Store");
    Column column = {390, 64, 200};
    column_text(game, &column, UI_ACCENT, "You have $%d",
                attribute_get(world, hero, ATTRIBUTE_GOLD));
    Column caption = {390, 250, 200};
    for (int i = 0; i < COUNT(goods); i++) {
        const Attribute attribute = goods[i].attribute;
        if (effect_button(game, column_next(&column), goods[i].name, goods[i].chain, hero)) {
            run_save(game);
        }
        if (ui_last_has_focus(game)) {
            const int amount = attribute_get(world, hero, attribute);
            const bool full = amount == attribute_limit(world, hero, attribute);
            column_text(game, &caption, UI_TEXT, "%s", goods[i].pitch);
            column_text(game, &caption, UI_DIM, "Now: %s%s",
                        attribute_describe(attribute, amount).text,
                        full ? ", the most there is" : "");
        }
    }
    column.y = 298;
    if (back_button(game, column_next(&column), "Leave")) {
        leave_for(game, SCENE_TOWN);
    }
}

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
    UI_COLUMN (game, PANEL(228), .at = {368, 104}) {
        column_text(game, UI_ACCENT, "Bounty %d of %d", bounty + 1, BOUNTIES);
        column_text(game, UI_TEXT, "“%s”", briefings[bounty]);
        column_text(game, UI_DIM, "— the sheriff");
        if (BUTTON(game, .label = "Take the job")) {
            chain_run(game, CHAIN_TAKE_BOUNTY, 0, 0);
        }
        if (back_button(game, "Not yet")) {
            leave_for(game, SCENE_TOWN);
        }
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
    UI_COLUMN (game, PANEL(220), .height = 308, .at = {380, 26}) {
        column_heading(game, "General Store");
        column_text(game, UI_ACCENT, "You have $%d", attribute_get(world, hero, ATTRIBUTE_GOLD));
        int focused = -1;
        for (int i = 0; i < COUNT(goods); i++) {
            if (effect_button(game, (Rect){0}, goods[i].name, goods[i].chain, hero)) {
                run_save(game);
            }
            focused = ui_last_has_focus(game) ? i : focused;
        }
        if (focused >= 0) {
            const Attribute attribute = goods[focused].attribute;
            const int amount = attribute_get(world, hero, attribute);
            const bool full = amount == attribute_limit(world, hero, attribute);
            column_text(game, UI_TEXT, "%s", goods[focused].pitch);
            column_text(game, UI_DIM, "Now: %s%s", attribute_describe(attribute, amount).text,
                        full ? ", the most there is" : "");
        }
        ui_spacer(game);
        if (back_button(game, "Leave")) {
            leave_for(game, SCENE_TOWN);
        }
    }
}

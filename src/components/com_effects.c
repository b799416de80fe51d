#include "core.h"

#include "base/memory.h"

#include <stdlib.h>

#define DECLARE_CHAIN(id, name) extern const ChainData name;
CHAINS(DECLARE_CHAIN)
#define AS_CHAIN_POINTER(id, name) [id] = &(name),
static const ChainData *const chains[] = {CHAINS(AS_CHAIN_POINTER)};
static const Names chain_names = NAMES(CHAINS);

const ChainData chain_none = {0};

#ifndef EFFECT_NAMES
#define EFFECT_NAMES(X)
#endif
static const EffectNames *const by_name[] = {EFFECT_NAMES(AS_ADDRESS) NULL};

// The source and the targets of one run of a chain.
typedef struct {
    Ref source;
    const Ref *targets;
    int target_count;
} ChainParties;

enum { ATTRIBUTE_ROWS = 0 ATTRIBUTES(AS_ONE) };

// What it takes to undo a payment.
typedef struct ChainReceipt {
    Ref payer;
    Bundle paid;
    int before[ATTRIBUTE_ROWS]; // All, since paying from a cap lowers other attributes too.
} ChainReceipt;

void chains_free(Chains *stack)
{
    free(stack->receipts);
}

static void pay_with_receipt(Game *game, Entity e, Bundle cost)
{
    ChainReceipt receipt = {ref_to(&game->world, e), cost};
    for (int i = 0; i < ATTRIBUTE_ROWS; i++) {
        receipt.before[i] = attribute_get(&game->world, e, (Attribute)i);
    }
    if (bundle_pay(&game->world, e, cost)) {
        APPEND(game->resources->chains.receipts, receipt);
    }
}

static void refund_receipts(Game *game)
{
    Chains *stack = &game->resources->chains;
    while (stack->receipts_count > 0) {
        const ChainReceipt *receipt = &stack->receipts[--stack->receipts_count];
        const Entity payer = ref_get(&game->world, receipt->payer);
        bundle_grant(&game->world, payer, receipt->paid);
        for (int i = 0; i < ATTRIBUTE_ROWS; i++) {
            attribute_set(&game->world, payer, (Attribute)i, receipt->before[i]);
        }
    }
}

// Index 0 is the source, and the targets follow. Gives 0 for one that the effect leaves alone.
static Entity affected_entity(const World *world, const Effect *effect, ChainParties parties,
                              int index)
{
    const Entity source = ref_get(world, parties.source);
    if (index == 0) {
        return effect->affects == AFFECTS_TARGETS ? 0 : source;
    }
    const Entity target = ref_get(world, parties.targets[index - 1]);
    const bool counted = effect->affects == AFFECTS_BOTH && target == source;
    return effect->affects == AFFECTS_SOURCE || counted ? 0 : target;
}

static bool is_met_by(const World *world, const Effect *effect, Entity e)
{
    const Attribute attribute = effect->attribute;
    if (effect->kind == EFFECT_PAY || effect->kind == EFFECT_REQUIRE) {
        return bundle_can_pay(world, e, effect->bundle);
    }
    if (effect->kind == EFFECT_REQUIRE_ZERO) {
        return attribute_get(world, e, attribute) == 0;
    }
    const bool is_full = !attribute_exists(world, e, attribute) ||
                         attribute_get(world, e, attribute) >= attribute_limit(world, e, attribute);
    return !(attribute && is_full) && bundle_has_room(world, e, effect->bundle);
}

static bool is_met(Game *game, const Effect *effect, ChainParties parties)
{
    if (effect->kind == EFFECT_REQUIRE_FLAG) {
        if (by_name[0] && effect->name) {
            return by_name[0]->flag_is_set(game, effect->name) != effect->off;
        }
        return (*game_flags(game) & effect->flag) == (effect->off ? 0 : (uint32_t)effect->flag);
    }
    if (effect->kind < EFFECT_PAY || effect->kind > EFFECT_REQUIRE_ZERO) {
        return true;
    }
    bool anyone = false; // A requirement fails if it affects nobody.
    for (int i = 0; i <= parties.target_count; i++) {
        const Entity e = affected_entity(&game->world, effect, parties, i);
        if (e && !is_met_by(&game->world, effect, e)) {
            return false;
        }
        anyone |= e != 0;
    }
    return anyone;
}

static void apply_to(Game *game, const Effect *effect, Entity source, Entity e)
{
    World *world = &game->world;
    switch (effect->kind) {
    case EFFECT_PAY:
        pay_with_receipt(game, e, effect->bundle);
        break;
    case EFFECT_GRANT:
        bundle_grant(world, e, effect->bundle);
        break;
    case EFFECT_CHANGE:
        attribute_add(world, e, effect->attribute, effect->amount);
        break;
    case EFFECT_MESSAGE:
        game_show_message(game, e, effect->text);
        break;
    case EFFECT_SOUND:
        audio_play_at(game, effect->sound, position_of(world, e));
        break;
    case EFFECT_SPAWN:
        if (by_name[0] && effect->name) {
            by_name[0]->spawn(game, effect->name, position_of(world, e));
        }
        spawn_blueprint(world, effect->blueprint, position_of(world, e));
        break;
    case EFFECT_DESTROY:
        entity_destroy(world, e);
        break;
    case EFFECT_DISPATCH:
        dispatch(game, effect->action, source, e);
        break;
    default:
        break;
    }
}

EffectList chain_effects(Chain chain)
{
    EffectList list = {names_get(chain_names, (int)chain), chains[chain]->effects};
    while (list.count < MAX_EFFECTS && list.effects[list.count].kind != EFFECT_NONE) {
        list.count++;
    }
    return list;
}

// The chain that an EFFECT_RUN starts.
static EffectList inner_chain(Game *game, const Effect *effect)
{
    return by_name[0] && effect->name ? by_name[0]->chain(game, effect->name)
                                      : chain_effects(effect->chain);
}

// Pushes a chain on the stack, or returns false if it may not run. Lower `depth` when it ends.
static bool push_chain(Chains *stack, EffectList list)
{
    stack->steps = (stack->depth ? stack->steps : 0) + list.count;
    const char *fault = stack->depth == MAX_CHAIN_DEPTH  ? "goes past MAX_CHAIN_DEPTH"
                        : stack->steps > MAX_CHAIN_STEPS ? "goes past MAX_CHAIN_STEPS"
                                                         : NULL;
    for (int i = 0; i < stack->depth && list.count; i++) {
        fault = stack->running[i] == list.effects ? "triggers itself" : fault;
    }
    if (fault) {
        log_warning_once("the chain \"%s\" %s, so it was stopped", list.name.text, fault);
    }
    if (fault || list.broken) {
        return false;
    }
    stack->running[stack->depth++] = list.effects;
    return true;
}

static bool run_effects(Game *game, EffectList list, ChainParties parties);

static bool apply_effect(Game *game, const Effect *effect, ChainParties parties)
{
    switch (effect->kind) {
    case EFFECT_RUN:
        return run_effects(game, inner_chain(game, effect), parties);
    case EFFECT_SET_FLAG:
        if (by_name[0] && effect->name) {
            return by_name[0]->flag_set(game, effect->name, !effect->off);
        }
        *game_flags(game) =
            (*game_flags(game) & ~(uint32_t)effect->flag) | (effect->off ? 0 : effect->flag);
        break;
    case EFFECT_SCREEN:
        game_open_screen(game, effect->screen);
        break;
    case EFFECT_SCENE:
        scene_change(game, effect->scene);
        break;
    case EFFECT_TALK:
        game_start_talk(game, ref_get(&game->world, parties.source),
                        effect->name ? effect->name : "");
        break;
    case EFFECT_LEVEL:
        return !by_name[0] ||
               by_name[0]->go_to_level(game, effect->name, effect->text ? effect->text : "");
    default:
        for (int i = 0; i <= parties.target_count; i++) {
            const Entity e = affected_entity(&game->world, effect, parties, i);
            if (e) {
                apply_to(game, effect, ref_get(&game->world, parties.source), e);
            }
        }
    }
    return true;
}

// Items must all fit. Attributes stop at their limits, so they are wasted only if all are full and
// nothing else comes of the payment.
static bool is_wasted_on(const World *world, Entity e, Bundle grant, bool is_all_that_is_bought)
{
    Bundle items = {0};
    bool gains = false;
    for (int i = 0; i < MAX_AMOUNTS; i++) {
        const AttributeAmount one = {grant.amounts[i].attribute, 1};
        items.items[i] = grant.items[i];
        gains |= grant.items[i].count > 0 ||
                 (grant.amounts[i].amount > 0 && bundle_has_room(world, e, (Bundle){{one}}));
    }
    return !bundle_has_room(world, e, items) ||
           (is_all_that_is_bought && !gains && !bundle_has_room(world, e, grant));
}

// Whether the effect is a grant that has just been paid for, and that nobody has room for.
static bool wastes_payment(const Game *game, EffectList list, int index, ChainParties parties)
{
    const Chains *stack = &game->resources->chains;
    const Effect *effect = &list.effects[index];
    if (effect->kind != EFFECT_GRANT || stack->receipts_count == 0) {
        return false;
    }
    bool is_last = stack->depth == 1;
    for (int i = index + 1; i < list.count; i++) {
        is_last &= list.effects[i].kind == EFFECT_SOUND || list.effects[i].kind == EFFECT_MESSAGE;
    }
    bool anyone = false;
    for (int i = 0; i <= parties.target_count; i++) {
        const Entity e = affected_entity(&game->world, effect, parties, i);
        if (e && !is_wasted_on(&game->world, e, effect->bundle, is_last)) {
            return false;
        }
        anyone |= e != 0;
    }
    return anyone;
}

static bool run_effects(Game *game, EffectList list, ChainParties parties)
{
    Chains *stack = &game->resources->chains;
    if (!push_chain(stack, list)) {
        return false;
    }
    bool ok = true;
    for (int i = 0; ok && i < list.count; i++) {
        const Effect *effect = &list.effects[i];
        ok = is_met(game, effect, parties) && !wastes_payment(game, list, i, parties) &&
             apply_effect(game, effect, parties);
        if (!ok) {
            refund_receipts(game);
        }
        if (!ok && effect->otherwise) {
            run_effects(game, *effect->otherwise, parties);
        }
        if (!ok || (effect->kind > EFFECT_RUN && effect->kind != EFFECT_SOUND)) {
            stack->receipts_count = 0; // What was paid has bought something, so it stays paid.
        }
    }
    stack->depth--;
    return ok;
}

bool effects_run_on(Game *game, EffectList list, Entity source, const Ref *targets, int count)
{
    game->resources->chains.receipts_count = 0;
    return run_effects(game, list, (ChainParties){ref_to(&game->world, source), targets, count});
}

bool effects_run(Game *game, EffectList list, Entity source, Entity target)
{
    const Ref ref = ref_to(&game->world, target);
    return effects_run_on(game, list, source, &ref, 1);
}

bool chain_run(Game *game, Chain chain, Entity source, Entity target)
{
    return effects_run(game, chain_effects(chain), source, target);
}

// What a run would cost, found without running it.
typedef struct {
    Bill total;
    Bill bills[2]; // The source's and the target's. If those are one entity, it has the first.
    bool blocked;
    Chains stack;
} ChainEstimate;

static void estimate_chain(Game *game, EffectList list, ChainParties parties, ChainEstimate *sum)
{
    if (!push_chain(&sum->stack, list)) {
        sum->blocked = true;
        return;
    }
    for (int i = 0; i < list.count; i++) {
        const Effect *effect = &list.effects[i];
        sum->blocked |= !is_met(game, effect, parties);
        if (effect->kind == EFFECT_RUN) {
            estimate_chain(game, inner_chain(game, effect), parties, sum);
        } else if (effect->kind == EFFECT_PAY) {
            if (!bill_add(&sum->total, effect->bundle)) {
                log_warning_once(
                    "the chain \"%s\" goes past MAX_COSTS (%d), so its button is disabled",
                    list.name.text, MAX_COSTS);
                sum->blocked = true;
            }
            for (int who = 0; who < 2; who++) {
                if (affected_entity(&game->world, effect, parties, who)) {
                    const bool is_source =
                        who == 0 || parties.source.entity == parties.targets->entity;
                    bill_add(&sum->bills[is_source ? 0 : 1], effect->bundle);
                }
            }
        }
    }
    sum->stack.depth--;
}

Bill effects_bill(Game *game, EffectList list)
{
    ChainEstimate sum = {0};
    estimate_chain(game, list, (ChainParties){.targets = &(Ref){0}, 1}, &sum);
    return sum.total;
}

bool effects_can_run(Game *game, EffectList list, Entity source, Entity target)
{
    const World *world = &game->world;
    const Ref ref = ref_to(world, target);
    ChainEstimate sum = {0};
    estimate_chain(game, list, (ChainParties){ref_to(world, source), &ref, 1}, &sum);
    return !sum.blocked && bill_can_pay(world, source, &sum.bills[0]) &&
           bill_can_pay(world, target, &sum.bills[1]);
}

bool effects_button(Game *game, Rect rect, const char *label, EffectList list, Entity user)
{
    const Bill bill = effects_bill(game, list);
    const BillText cost = bill_describe(&bill);
    if (!BUTTON(game, rect, label, .note = cost.text[0] ? cost.text : NULL,
                .disabled = !effects_can_run(game, list, user, user))) {
        return false;
    }
    const bool ran = effects_run(game, list, user, user);
    game->resources->widgets.event = ran ? UI_USED : UI_REFUSED;
    return ran;
}

bool effect_button(Game *game, Rect rect, const char *label, Chain chain, Entity user)
{
    return effects_button(game, rect, label, chain_effects(chain), user);
}

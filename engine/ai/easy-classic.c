/* In the classic game `easy` goes for its objective, for the continents that it nearly holds and,
 * once it has half of them, for the ports. It takes a card every turn if it can. */
#include "engine/ai/easy.h"
#include "engine/ai/thumb.h"
#include "engine/ai/wants.h"

#define PATIENCE 30 /* rounds */

typedef struct {
    const OcMind *mind;
    const OcRules *rules;
    const OcState *state;
    const OcSet *held;
    gboolean variants; /* whether there may be ports or events; a constant, for the compiler */
    guint32 garrison;  /* what the objective asks for on each territory */
    OcSet foreign;
    OcSet continents; /* those that are nearly held */
    OcSet wanted;     /* of the foreign territories */
    OcSet stacks;     /* that may have an attack; only find_stacks() sets it */
} Classic;

/* Whether no more than two members of a set are foreign. */
OC_INLINE gboolean nearly_held(const Classic *game, const OcSet *set, guint n_words)
{
    guint lacking = 0;

    for (guint w = 0; w < n_words; w++) {
        const guint64 all = set->words[w] & game->foreign.words[w];
        const guint64 second = all & (all - 1);

        lacking += (all != 0) + (second != 0) + ((second & (second - 1)) != 0);
    }
    return lacking <= 2;
}

OC_INLINE void add_if(OcSet *set, const OcSet *more, gboolean really, guint n_words)
{
    for (guint w = 0; w < n_words; w++)
        set->words[w] |= more->words[w] & -(guint64)really;
}

OC_INLINE void look_at_continent(Classic *game, guint continent, guint n_words)
{
    const OcSet *territories = &game->rules->board->continents[continent].territories;

    add_if(&game->continents, territories, nearly_held(game, territories, n_words), n_words);
}

OC_INLINE void choose_wanted(Classic *game, guint n_words)
{
    const OcRules *rules = game->rules;
    const OcSet *ports = &rules->board->port_territories;
    const OcState *state = game->state;
    const OcObjective *objective = &state->players[state->player].objective;
    OcSet room;
    const OcSet *places = oc_wants_objective(rules, state, state->player, &room, n_words);

    for (guint w = 0; w < n_words; w++)
        game->wanted.words[w] = game->continents.words[w] | (places ? places->words[w] : 0);
    if (game->variants && rules->setup.ports)
        add_if(&game->wanted, ports,
               2 * oc_set_count_common(game->held, ports, n_words) >= rules->board->n_ports,
               n_words);
    for (guint w = 0; w < n_words; w++)
        game->wanted.words[w] &= game->foreign.words[w];
    game->garrison = MAX(objective->armies, 1);
}

OC_INLINE void look(Classic *game, const OcMind *mind, const OcState *state, gboolean variants,
                    guint n_words)
{
    const OcBoard *board = mind->rules->board;

    game->mind = mind;
    game->variants = variants;
    game->rules = mind->rules;
    game->state = state;
    game->held = &state->players[state->player].held;
    for (guint w = 0; w < n_words; w++) {
        game->foreign.words[w] = board->all.words[w] & ~game->held->words[w];
        game->continents.words[w] = 0;
    }
    for (guint c = 0; c < board->n_continents; c++)
        look_at_continent(game, c, n_words);
    choose_wanted(game, n_words);
}

/* Whether the game drags on with too little land to bring in armies, so that the player must pool
 * the few that there are and in the end gamble them. */
OC_INLINE gboolean is_starving(const Classic *game)
{
    return game->state->round > PATIENCE && game->state->players[game->state->player].n_held < 6;
}

OC_INLINE guint32 least_stack(const Classic *game)
{
    return game->state->round > 2 * PATIENCE && is_starving(game) ? 2 : 3;
}

/* Without variants the borders never change. */
OC_INLINE guint64 reach_of(const Classic *game, guint64 t, guint64 w)
{
    return game->variants ? oc_rules_reach_word(game->rules, game->state, (OcTerritory)t, (guint)w)
                          : game->rules->links[t].words[w];
}

/* 0 inland, 1 on a front, 2 next to something wanted. */
OC_INLINE int urgency(const Classic *game, guint64 t, guint n_words)
{
    guint64 foreign = 0;
    guint64 wanted = 0;

    OC_WORD_FOREACH (w, 0, oc_thumb_words(game->mind, t, n_words)) {
        foreign |= reach_of(game, t, w) & game->foreign.words[w];
        wanted |= reach_of(game, t, w) & game->wanted.words[w];
    }
    return (foreign != 0) + (wanted != 0);
}

OC_INLINE void find_stacks(Classic *game, guint n_words)
{
    const guint32 least = least_stack(game);

    for (guint w = 0; w < n_words; w++) {
        guint64 stacks = 0;

        OC_WORD_FOREACH (
            t, w, n_words == 1 ? game->held->words[w] : oc_thumb_stacks(game->state, w, least))
            stacks |= (guint64)((game->state->territories[t].armies >= least) &
                                (urgency(game, t, n_words) > 0))
                      << t % 64;
        game->stacks.words[w] = stacks;
    }
}

/* With enough territories for its objective, it brings the thin ones up to strength. */
OC_INLINE OcPick find_thin(const Classic *game, guint n_words)
{
    const OcState *state = game->state;
    const OcPlayerState *player = &state->players[state->player];
    OcPick best = 0;

    if (game->garrison == 1 || player->n_held < player->objective.territories)
        return 0;
    for (guint w = 0; w < n_words; w++)
        OC_WORD_FOREACH (t, w, game->held->words[w] & ~oc_thumb_stacks(state, w, game->garrison))
            best = oc_pick_better(best,
                                  oc_pick(-urgency(game, t, n_words), game->mind->ranks[t], 0, t));
    return best;
}

/* Reinforcements join a stack; the starting armies are spread over a few. */
OC_INLINE OcOrder place(const Classic *game, guint n_words)
{
    const OcState *state = game->state;
    const guint32 full = state->phase == OC_PHASE_DEPLOY ? 7 : OC_MAX_ARMIES;
    OcPick best = 0;

    for (guint w = 0; w < n_words; w++) {
        OC_WORD_FOREACH (t, w, game->held->words[w]) {
            const guint32 armies = state->territories[t].armies;
            const int score = 16 * urgency(game, t, n_words) +
                              (int)(armies < full) * (int)(MIN(armies, 15) + armies) - (int)armies;
            best = oc_pick_better(best, oc_pick(score, game->mind->ranks[t], 0, t));
        }
    }
    return oc_order(OC_ACTION_PLACE, 0, oc_pick_to(best), state->reserve);
}

/* Once any sets have been traded. */
OC_INLINE OcOrder reinforce(const Classic *game, guint n_words)
{
    if (game->state->reserve == 0)
        return oc_order_pass();

    const OcPick thin = find_thin(game, n_words);
    return thin ? oc_order(OC_ACTION_PLACE, 0, oc_pick_to(thin), 1) : place(game, n_words);
}

/* It also drops the stacks that have no attack. */
OC_INLINE OcPick find_attack(Classic *game, guint n_words)
{
    const OcState *state = game->state;
    const guint8 *ranks = game->mind->ranks;
    const int ratio = oc_thumb_ratio(game->rules, state, PATIENCE);
    const int caution = state->conquered ? 2 : 0;
    OcSet open;
    OcPick best = 0;

    for (guint w = 0; w < n_words; w++)
        open.words[w] = game->foreign.words[w];
    for (guint p = 0; state->round <= OC_PROTECTED_ROUNDS && p < game->rules->setup.n_players; p++)
        for (guint w = 0; oc_wants_spared(state, (OcPlayer)p) && w < n_words; w++)
            open.words[w] &= ~state->players[p].held.words[w];

    for (guint w = 0; w < n_words; w++) {
        OC_WORD_FOREACH (from, w, game->stacks.words[w]) {
            OcPick own = 0;

            OC_WORD_FOREACH (v, 0, oc_thumb_words(game->mind, from, n_words)) {
                const guint64 reach = reach_of(game, from, v);

                OC_WORD_FOREACH (to, v, reach & open.words[v]) {
                    const int wanted = (int)(game->wanted.words[v] >> to % 64 & 1);
                    const int surplus =
                        oc_thumb_surplus(game->rules, state, from, to, ratio, game->variants);
                    const OcPick pick =
                        oc_pick(64 * wanted + MIN(surplus, 32), ranks[from] ^ ranks[to], from, to);

                    own = oc_pick_better(own, oc_pick_if(surplus >= (1 - wanted) * caution, pick));
                }
            }
            game->stacks.words[w] ^= (guint64)(own == 0) << from % 64;
            best = oc_pick_better(best, own);
        }
    }
    return best;
}

/* The stack goes where it is needed more, and splits if both places need it alike. */
OC_INLINE OcOrder occupy(Classic *game, guint n_words)
{
    const OcState *state = game->state;
    const OcTerritory from = state->conquest.from;
    const OcTerritory to = state->conquest.to;
    const guint32 armies = state->territories[from].armies;
    guint32 count = armies - MIN(game->garrison, armies);

    oc_set_remove(&game->foreign, to);
    oc_set_remove(&game->wanted, to);

    const int behind = urgency(game, from, n_words);
    const int ahead = urgency(game, to, n_words);

    if (ahead < behind)
        count = MIN(count, game->garrison);
    else if (ahead == behind)
        count -= count / 3;
    return oc_order(OC_ACTION_OCCUPY, 0, 0, MAX(count, state->conquest.least));
}

/* It pays for a port out of armies that are safe or plentiful. */
OC_INLINE OcPick find_upgrade(const Classic *game, guint n_words)
{
    const OcState *state = game->state;
    OcPick best = 0;

    for (guint w = 0; w < n_words; w++) {
        OC_WORD_FOREACH (t, w,
                         game->held->words[w] & game->rules->board->port_territories.words[w]) {
            const guint32 guard = urgency(game, t, n_words) > 0 ? 3 : 1;

            if (!state->territories[t].upgraded &&
                state->territories[t].armies >= OC_UPGRADE_COST + guard)
                best = oc_pick_better(best, oc_pick(0, game->mind->ranks[t], 0, t));
        }
    }
    return best;
}

/* The largest stack that can get nearer to the fighting does. Far inland, it wanders. */
OC_INLINE OcOrder fortify(const Classic *game, guint n_words)
{
    const OcState *state = game->state;
    const guint8 *ranks = game->mind->ranks;
    const gboolean starving = is_starving(game);
    guint64 spare[OC_SET_WORDS], fronts[OC_SET_WORDS], urgent[OC_SET_WORDS];
    OcPick best = game->variants && game->rules->setup.ports && state->moves_made == 0
                      ? find_upgrade(game, n_words)
                      : 0;

    if (best)
        return oc_order(OC_ACTION_UPGRADE, 0, oc_pick_to(best), 0);

    for (guint w = 0; w < n_words; w++) {
        spare[w] = fronts[w] = urgent[w] = 0;
        OC_WORD_FOREACH (t, w, game->held->words[w]) {
            const int here = urgency(game, t, n_words);

            spare[w] |= (guint64)(state->territories[t].armies > game->garrison) << t % 64;
            fronts[w] |= (guint64)(here > 0) << t % 64;
            urgent[w] |= (guint64)(here > 1) << t % 64;
        }
    }
    for (guint w = 0; w < n_words; w++) {
        OC_WORD_FOREACH (from, w, spare[w] & (starving ? G_MAXUINT64 : ~urgent[w])) {
            const int here = (int)((fronts[w] >> from % 64 & 1) + (urgent[w] >> from % 64 & 1));

            OC_WORD_FOREACH (v, 0, oc_thumb_words(game->mind, from, n_words)) {
                const guint64 better = (game->held->words[v] & -(guint64)(here == 0)) |
                                       (urgent[v] & -(guint64)(here == 1)) |
                                       (starving ? oc_thumb_stacks(state, (guint)v, 2) : 0);

                OC_WORD_FOREACH (to, v, reach_of(game, from, v) & better) {
                    const int there =
                        (int)((fronts[v] >> to % 64 & 1) + (urgent[v] >> to % 64 & 1));
                    const int score = (int)state->territories[from].armies * (2 - here) + there;
                    const guint8 rank =
                        (guint8)((ranks[from] ^ ranks[to]) * (2 * state->round + 1));

                    best = oc_pick_better(best, oc_pick(score, rank, from, to));
                }
            }
        }
    }
    if (!best)
        return oc_order_pass();
    return oc_order(OC_ACTION_MOVE, oc_pick_from(best), oc_pick_to(best),
                    state->territories[oc_pick_from(best)].armies - game->garrison);
}

OC_INLINE OcOrder decide(const OcMind *mind, const OcState *state, guint n_words)
{
    Classic game;
    OcOrder trade;

    look(&game, mind, state, TRUE, n_words);
    switch (state->phase) {
    case OC_PHASE_DEPLOY:
        return place(&game, n_words);
    case OC_PHASE_REINFORCE:
        return oc_order_trade(mind->rules, state, &trade) ? trade : reinforce(&game, n_words);
    case OC_PHASE_ATTACK:
        find_stacks(&game, n_words);
        return oc_thumb_attack(mind->rules, state, find_attack(&game, n_words));
    case OC_PHASE_OCCUPY:
        return occupy(&game, n_words);
    default:
        return fortify(&game, n_words);
    }
}

OcOrder oc_easy_decide_classic(const OcMind *mind, const OcState *state)
{
    const guint n_words = mind->rules->board->n_words;

    return n_words == 1 ? decide(mind, state, 1) : decide(mind, state, n_words);
}

OC_INLINE void play_attacks(Classic *game, OcState *state, OcTally *tally, guint n_words)
{
    const OcRules *rules = game->rules;

    find_stacks(game, n_words);
    while (state->phase == OC_PHASE_ATTACK) {
        const OcPick pick = find_attack(game, n_words);

        if (!pick) {
            oc_thumb_apply(rules, state, oc_order_pass());
            return;
        }
        oc_thumb_fight(rules, state, pick, tally);

        /* A dropped stack may find an attack after a failed battle, a new goal or an event. */
        guint64 changed =
            state->phase != OC_PHASE_OCCUPY || state->effects || state->round > 2 * PATIENCE;

        if (state->phase == OC_PHASE_OCCUPY) {
            guint64 wanted[OC_SET_WORDS];

            oc_thumb_apply(rules, state, occupy(game, n_words));
            for (guint w = 0; w < n_words; w++)
                wanted[w] = game->wanted.words[w];
            look_at_continent(game, rules->board->territories[oc_pick_to(pick)].continent, n_words);
            choose_wanted(game, n_words);
            for (guint w = 0; w < n_words; w++)
                changed |= game->wanted.words[w] & ~wanted[w];
        }
        if (changed) {
            find_stacks(game, n_words);
        } else {
            oc_thumb_restack(&game->stacks, state, oc_pick_to(pick), least_stack(game), n_words);
            oc_thumb_restack(&game->stacks, state, oc_pick_from(pick), least_stack(game), n_words);
        }
    }
}

OC_INLINE void play(const OcMind *mind, OcState *state, OcTally *tally, gboolean variants,
                    guint n_words)
{
    const OcRules *rules = mind->rules;
    Classic game;
    OcOrder trade;

    look(&game, mind, state, variants, n_words);
    if (state->phase == OC_PHASE_DEPLOY) {
        oc_thumb_apply(rules, state, place(&game, n_words));
        return;
    }
    while (state->phase == OC_PHASE_REINFORCE &&
           state->players[state->player].n_cards >= OC_SET_CARDS &&
           oc_order_trade(rules, state, &trade))
        oc_order_apply(rules, state, &trade);
    while (state->phase == OC_PHASE_REINFORCE)
        oc_thumb_apply(rules, state, reinforce(&game, n_words));
    play_attacks(&game, state, tally, n_words);
    if (state->phase == OC_PHASE_FORTIFY)
        oc_thumb_apply(rules, state, fortify(&game, n_words));
}

void oc_easy_play_classic(const OcMind *mind, OcState *state, OcTally *tally)
{
    if (mind->rules->board->n_words == 1 && state->n_events == 0 && !mind->rules->setup.ports)
        play(mind, state, tally, FALSE, 1);
    else
        play(mind, state, tally, TRUE, mind->rules->board->n_words);
}

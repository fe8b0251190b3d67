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
    OcSet foreign;
    OcSet wanted;     /* of those */
    guint32 garrison; /* what the objective asks for on each territory */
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

OC_INLINE void want(Classic *game, const OcSet *set, gboolean really, guint n_words)
{
    for (guint w = 0; w < n_words; w++)
        game->wanted.words[w] |= set->words[w] & game->foreign.words[w] & -(guint64)really;
}

OC_INLINE void look(Classic *game, const OcMind *mind, const OcState *state, guint n_words)
{
    const OcRules *rules = mind->rules;
    const OcBoard *board = rules->board;
    const OcPlayerState *player = &state->players[state->player];
    OcSet room;
    const OcSet *objective = oc_wants_objective(rules, state, state->player, &room);

    game->mind = mind;
    game->rules = rules;
    game->state = state;
    game->held = &player->held;
    game->garrison = 1;
    for (guint w = 0; w < n_words; w++) {
        game->foreign.words[w] = board->all.words[w] & ~player->held.words[w];
        game->wanted.words[w] = 0;
    }
    for (guint c = 0; c < board->n_continents; c++) {
        const OcSet *continent = &board->continents[c].territories;
        want(game, continent, nearly_held(game, continent, n_words), n_words);
    }
    if (objective)
        want(game, objective, TRUE, n_words);
    if (rules->setup.ports)
        want(game, &board->port_territories,
             2 * oc_rules_count_held(rules, state, state->player, &board->port_territories) >=
                 board->n_ports,
             n_words);
    if (player->objective.kind == OC_OBJECTIVE_TERRITORIES)
        game->garrison = player->objective.armies;
}

/* Whether the game drags on with too little land to bring in armies, so that the player must pool
 * the few that there are and in the end gamble them. */
OC_INLINE gboolean is_starving(const Classic *game)
{
    return game->state->round > PATIENCE && game->state->players[game->state->player].n_held < 6;
}

/* 0 inland, 1 on a front, 2 next to something wanted. */
OC_INLINE int urgency(const Classic *game, guint64 t, guint n_words)
{
    return oc_thumb_touches(game->rules, game->state, t, &game->foreign, n_words) +
           oc_thumb_touches(game->rules, game->state, t, &game->wanted, n_words);
}

/* With enough territories for its objective, it brings the thin ones up to strength. */
OC_INLINE gboolean fill_garrison(const Classic *game, OcOrder *order, guint n_words)
{
    const OcState *state = game->state;
    const OcPlayerState *player = &state->players[state->player];
    OcPick best = 0;

    if (game->garrison == 1 || player->n_held < player->objective.territories)
        return FALSE;
    for (guint w = 0; w < n_words; w++)
        OC_WORD_FOREACH(t, w, game->held->words[w] & ~oc_thumb_stacks(state, w, game->garrison))
    best = oc_pick_better(best, oc_pick(-urgency(game, t, n_words), game->mind->ranks[t], 0, t));
    *order = oc_order(OC_ACTION_PLACE, 0, oc_pick_to(best), 1);
    return best != 0;
}

/* Reinforcements join a stack; the starting armies are spread over a few. */
OC_INLINE OcOrder place(const Classic *game, guint n_words)
{
    const OcState *state = game->state;
    const guint32 full = state->phase == OC_PHASE_DEPLOY ? 7 : OC_MAX_ARMIES;
    OcPick best = 0;

    for (guint w = 0; w < n_words; w++) {
        OC_WORD_FOREACH(t, w, game->held->words[w])
        {
            const guint32 armies = state->lots[t].armies;
            const int score = 16 * urgency(game, t, n_words) +
                              (armies < full ? (int)MIN(armies, 15) : -(int)armies);
            best = oc_pick_better(best, oc_pick(score, game->mind->ranks[t], 0, t));
        }
    }
    return oc_order(OC_ACTION_PLACE, 0, oc_pick_to(best), state->reserve);
}

OC_INLINE OcOrder reinforce(const Classic *game, guint n_words)
{
    OcOrder order;

    if (oc_order_trade(game->rules, game->state, &order))
        return order;
    if (game->state->reserve == 0)
        return oc_order_pass();
    return fill_garrison(game, &order, n_words) ? order : place(game, n_words);
}

OC_INLINE OcOrder attack(const Classic *game, guint n_words)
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
        OC_WORD_FOREACH(
            from, w,
            oc_thumb_stacks(state, w, is_starving(game) && state->round > 2 * PATIENCE ? 2 : 3))
        {
            for (guint v = 0; v < n_words; v++) {
                const guint64 reach = oc_rules_reach_word(game->rules, state, (OcTerritory)from, v);

                OC_WORD_FOREACH(to, v, reach & open.words[v])
                {
                    const int wanted = (int)(game->wanted.words[v] >> to % 64 & 1);
                    const int surplus = oc_thumb_surplus(game->rules, state, from, to, ratio);
                    const OcPick pick =
                        oc_pick(64 * wanted + MIN(surplus, 32), ranks[from] ^ ranks[to], from, to);

                    best = oc_pick_better(best, surplus >= (wanted ? 0 : caution) ? pick : 0);
                }
            }
        }
    }
    return best ? oc_thumb_attack(game->rules, state, best) : oc_order_pass();
}

/* The stack goes where it is needed more, and splits if both places need it alike. */
OC_INLINE OcOrder occupy(Classic *game, guint n_words)
{
    const OcState *state = game->state;
    const OcTerritory from = state->conquest.from;
    const OcTerritory to = state->conquest.to;
    const guint32 armies = state->lots[from].armies;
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
OC_INLINE gboolean upgrade(const Classic *game, OcOrder *order, guint n_words)
{
    const OcState *state = game->state;
    OcPick best = 0;

    for (guint w = 0; w < n_words; w++) {
        OC_WORD_FOREACH(t, w, game->held->words[w] & game->rules->board->port_territories.words[w])
        {
            const guint32 guard = urgency(game, t, n_words) > 0 ? 3 : 1;

            if (!state->lots[t].upgraded && state->lots[t].armies >= OC_UPGRADE_COST + guard)
                best = oc_pick_better(best, oc_pick(0, game->mind->ranks[t], 0, t));
        }
    }
    *order = oc_order(OC_ACTION_UPGRADE, 0, oc_pick_to(best), 0);
    return best != 0;
}

/* The largest stack that can get nearer to the fighting does. Far inland, it wanders. */
OC_INLINE OcOrder fortify(const Classic *game, guint n_words)
{
    const OcState *state = game->state;
    const guint8 *ranks = game->mind->ranks;
    const gboolean starving = is_starving(game);
    OcOrder order;
    OcPick best = 0;

    if (game->rules->setup.ports && state->moves_made == 0 && upgrade(game, &order, n_words))
        return order;

    for (guint w = 0; w < n_words; w++) {
        OC_WORD_FOREACH(from, w, oc_thumb_stacks(state, w, game->garrison + 1))
        {
            const int here = urgency(game, from, n_words);

            for (guint v = 0; (here < 2 || starving) && v < n_words; v++) {
                const guint64 reach = oc_rules_reach_word(game->rules, state, (OcTerritory)from, v);

                OC_WORD_FOREACH(to, v, reach & game->held->words[v])
                {
                    const int there = urgency(game, to, n_words);
                    const int score = (int)state->lots[from].armies * (2 - here) + there;
                    const guint8 rank =
                        (guint8)((ranks[from] ^ ranks[to]) * (2 * state->round + 1));

                    best = oc_pick_better(best, there >= 2 * here ||
                                                        (starving && state->lots[to].armies > 1)
                                                    ? oc_pick(score, rank, from, to)
                                                    : 0);
                }
            }
        }
    }
    if (!best)
        return oc_order_pass();
    return oc_order(OC_ACTION_MOVE, oc_pick_from(best), oc_pick_to(best),
                    state->lots[oc_pick_from(best)].armies - game->garrison);
}

OC_INLINE OcOrder decide(const OcMind *mind, const OcState *state, guint n_words)
{
    Classic game;

    look(&game, mind, state, n_words);
    switch (state->phase) {
    case OC_PHASE_DEPLOY:
        return place(&game, n_words);
    case OC_PHASE_REINFORCE:
        return reinforce(&game, n_words);
    case OC_PHASE_ATTACK:
        return attack(&game, n_words);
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

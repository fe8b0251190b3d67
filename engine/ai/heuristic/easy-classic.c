/* In the classic game `easy` goes for its objective, for the continents that it nearly holds and,
 * once it has half of them, for the ports. It takes a card every turn if it can. */
#include "engine/ai/common/objective-targets.h"
#include "engine/ai/heuristic/easy.h"
#include "engine/ai/heuristic/heuristics.h"

#define PATIENCE 30      /* After this many rounds it starts to accept worse odds. */
#define DEPLOYED_STACK 7 /* While deploying, it adds to a stack until it has this many armies. */

/* How much a territory needs armies. */
typedef enum {
    URGENCY_INLAND,
    URGENCY_FRONT,
    URGENCY_NEXT_TO_WANTED,
} Urgency;

/* What `easy` notes about a position before it decides. */
typedef struct {
    const OcBotContext *context;
    const OcRules *rules;
    const OcState *state;
    guint n_words;
    const OcSet *held;
    OcSet foreign;
    OcSet wanted;     /* These are the foreign territories that it goes for. */
    guint32 garrison; /* Its objective asks for this many armies on each territory. */
} Classic;

/* Returns whether no more than two members of a set are foreign. */
static gboolean nearly_held(const Classic *game, const OcSet *set)
{
    guint lacking = 0;

    for (guint w = 0; w < game->n_words; w++) {
        const guint64 all = set->words[w] & game->foreign.words[w];
        const guint64 but_one = all & (all - 1);

        lacking += (all != 0) + (but_one != 0) + ((but_one & (but_one - 1)) != 0);
    }
    return lacking <= 2;
}

static void want_if(Classic *game, gboolean wanted, const OcSet *territories)
{
    for (guint w = 0; w < game->n_words; w++)
        game->wanted.words[w] |= (territories->words[w] & game->foreign.words[w]) * (guint64)wanted;
}

static void study(Classic *game, const OcBotContext *context, const OcState *state, guint n_words)
{
    const OcRules *rules = context->rules;
    const OcBoard *board = rules->board;
    const OcSet *ports = &board->port_territories;
    OcSet targets;

    game->context = context;
    game->rules = rules;
    game->state = state;
    game->n_words = n_words;
    game->held = &state->players[state->player].held;
    game->garrison = MAX(state->players[state->player].objective.armies, 1);
    for (guint w = 0; w < n_words; w++) {
        game->foreign.words[w] = board->all.words[w] & ~game->held->words[w];
        game->wanted.words[w] = 0;
    }

    for (guint c = 0; c < board->n_continents; c++) {
        const OcSet *continent = &board->continents[c].territories;

        want_if(game, nearly_held(game, continent), continent);
    }
    if (oc_objective_targets(rules, state, state->player, &targets))
        want_if(game, TRUE, &targets);
    if (rules->setup.ports)
        want_if(game, 2 * oc_set_count_common(game->held, ports, n_words) >= board->n_ports, ports);
}

/* Returns whether the game is long and the player has too little land to bring in armies. They
 * must then pool the few that they have, and in the end gamble them. */
static gboolean lacks_income(const Classic *game)
{
    return game->state->round > PATIENCE && game->state->players[game->state->player].n_held < 6;
}

static inline Urgency urgency(const Classic *game, guint t)
{
    guint64 foreign = 0;
    guint64 wanted = 0;

    OC_WORD_FOREACH (w, 0, oc_bot_context_neighbour_words(game->context, t, game->n_words)) {
        const guint64 reach = oc_rules_reach_word(game->rules, game->state, t, w);

        foreign |= reach & game->foreign.words[w];
        wanted |= reach & game->wanted.words[w];
    }
    return (foreign != 0) + (wanted != 0);
}

/* It claims territories of its objective, in small continents where it is ahead, and next to its
 * own. It also takes the last free territory of a continent that a rival would otherwise hold. */
static OcOrder claim(const Classic *game)
{
    const OcState *state = game->state;
    const OcBoard *board = game->rules->board;
    const OcSet claimable = oc_rules_claimable(game->rules, state);
    OcSet targets = {0};
    OcCandidate best = 0;

    oc_objective_targets(game->rules, state, state->player, &targets);
    OC_SET_FOREACH (t, &claimable, game->n_words) {
        const OcBoardContinent *continent = &board->continents[board->territories[t].continent];
        int score = 12 * oc_set_has(&targets, t) - continent->size +
                    4 * oc_heuristic_reaches(game->context, state, t, game->held, game->n_words);

        for (guint p = 0; p < game->rules->setup.n_players; p++) {
            const int held =
                (int)oc_rules_count_held(game->rules, state, (OcPlayer)p, &continent->territories);

            if (held + 1 == continent->size)
                score += 50 + continent->bonus;
            else
                score += ((OcPlayer)p == state->player ? 30 : -15) * held / continent->size;
        }
        oc_candidate_offer(&best, score, game->context->ranks[t], 0, t);
    }
    return oc_order(OC_ACTION_CLAIM, 0, oc_candidate_to(best), 0);
}

/* With enough territories for an objective that asks for garrisons, finds one that lacks its own.
 */
static OcCandidate find_missing_garrison(const Classic *game)
{
    const OcState *state = game->state;
    const OcPlayerState *player = &state->players[state->player];
    OcCandidate best = 0;

    if (game->garrison == 1 || player->n_held < player->objective.territories)
        return 0;
    OC_SET_FOREACH (t, game->held, game->n_words)
        if (state->territories[t].armies < game->garrison)
            oc_candidate_offer(&best, -(int)urgency(game, t), game->context->ranks[t], 0, t);
    return best;
}

/* Reinforcements join a stack. The starting armies are spread over a few stacks. */
static OcOrder place(const Classic *game)
{
    const OcState *state = game->state;
    const guint32 full = state->phase == OC_PHASE_DEPLOY ? DEPLOYED_STACK : OC_MAX_ARMIES;
    OcCandidate best = 0;

    for (guint w = 0; w < game->n_words; w++) {
        OC_WORD_FOREACH (t, w, game->held->words[w]) {
            const guint32 armies = state->territories[t].armies;
            const int stack = armies < full ? (int)MIN(armies, 15) : -(int)armies;

            oc_candidate_offer(&best, 16 * (int)urgency(game, t) + stack, game->context->ranks[t],
                               0, t);
        }
    }
    return oc_order(OC_ACTION_PLACE, 0, oc_candidate_to(best), state->reserve);
}

static OcOrder reinforce(const Classic *game)
{
    OcOrder trade;

    if (oc_order_trade(game->rules, game->state, &trade))
        return trade;
    if (game->state->reserve == 0)
        return oc_order_pass();

    const OcCandidate thin = find_missing_garrison(game);

    return thin ? oc_order(OC_ACTION_PLACE, 0, oc_candidate_to(thin), 1) : place(game);
}

/* Wanted territories come first. Once it has earned its card, it attacks any other only with two
 * armies to spare. */
static OcOrder attack(const Classic *game)
{
    const OcState *state = game->state;
    const guint8 *ranks = game->context->ranks;
    const int ratio = oc_heuristic_attack_ratio(game->rules, state, PATIENCE);
    const guint32 least_stack = state->round > 2 * PATIENCE && lacks_income(game) ? 2 : 3;
    const int caution = state->conquered ? 2 : 0;
    OcCandidate best = 0;

    for (guint w = 0; w < game->n_words; w++) {
        OC_WORD_FOREACH (from, w, oc_heuristic_stacks(state, w, least_stack)) {
            OC_WORD_FOREACH (v, 0,
                             oc_bot_context_neighbour_words(game->context, from, game->n_words)) {
                OC_WORD_FOREACH (to, v,
                                 oc_rules_reach_word(game->rules, state, from, v) &
                                     game->foreign.words[v]) {
                    const gboolean wanted = oc_set_has(&game->wanted, to);
                    const int surplus = oc_heuristic_surplus(game->rules, state, from, to, ratio);

                    if (oc_heuristic_may_attack(game->rules, state, from, to))
                        oc_candidate_offer_if(&best, surplus >= !wanted * caution,
                                              64 * wanted + MIN(surplus, 32),
                                              ranks[from] ^ ranks[to], from, to);
                }
            }
        }
    }
    return oc_heuristic_attack(game->rules, state, best);
}

/* The stack goes where it is needed more, and splits if both places need it alike. */
static OcOrder occupy(Classic *game)
{
    const OcState *state = game->state;
    const OcTerritory from = state->conquest.from;
    const OcTerritory to = state->conquest.to;
    const guint32 armies = state->territories[from].armies;
    guint32 count = armies - MIN(game->garrison, armies);

    oc_set_remove(&game->foreign, to);
    oc_set_remove(&game->wanted, to);

    const Urgency behind = urgency(game, from);
    const Urgency ahead = urgency(game, to);

    if (ahead < behind)
        count = MIN(count, game->garrison);
    else if (ahead == behind)
        count -= count / 3;
    return oc_heuristic_move_in(game->rules, state, count);
}

/* Finds a port that it can upgrade with armies that are safe or plentiful. */
static OcCandidate find_upgrade(const Classic *game)
{
    const OcState *state = game->state;
    const OcSet *ports = &game->rules->board->port_territories;
    OcCandidate best = 0;

    for (guint w = 0; w < game->n_words; w++) {
        OC_WORD_FOREACH (t, w, game->held->words[w] & ports->words[w]) {
            const guint32 guard = urgency(game, t) == URGENCY_INLAND ? 1 : 3;

            if (!state->territories[t].upgraded &&
                state->territories[t].armies >= OC_UPGRADE_COST + guard)
                oc_candidate_offer(&best, 0, game->context->ranks[t], 0, t);
        }
    }
    return best;
}

/* Offers the moves from a stack that bring it nearer to the fighting. A stack far inland may go to
 * any neighbour, and a player without income also joins stacks. */
static void offer_moves(const Classic *game, OcTerritory from, OcCandidate *best)
{
    const OcState *state = game->state;
    const guint8 *ranks = game->context->ranks;
    const gboolean pooling = lacks_income(game);
    const Urgency here = urgency(game, from);

    if ((here == URGENCY_NEXT_TO_WANTED && !pooling) ||
        oc_rules_move_limit(game->rules, state, from) == 0)
        return;
    OC_WORD_FOREACH (w, 0, oc_bot_context_neighbour_words(game->context, from, game->n_words)) {
        OC_WORD_FOREACH (to, w,
                         oc_rules_reach_word(game->rules, state, from, w) & game->held->words[w]) {
            const Urgency there = urgency(game, to);
            const int score = (int)(state->territories[from].armies * (2 - here) + there);
            const guint8 rank = (guint8)((ranks[from] ^ ranks[to]) * (2 * state->round + 1));
            const gboolean useful = (here == URGENCY_INLAND) | (there > here) |
                                    (pooling & (state->territories[to].armies >= 2));

            oc_candidate_offer_if(best, useful, score, rank, from, to);
        }
    }
}

static OcOrder fortify(const Classic *game)
{
    const OcState *state = game->state;
    OcCandidate best = game->rules->setup.ports && state->moves_made == 0 ? find_upgrade(game) : 0;

    if (best)
        return oc_order(OC_ACTION_UPGRADE, 0, oc_candidate_to(best), 0);
    for (guint w = 0; w < game->n_words; w++)
        OC_WORD_FOREACH (from, w, oc_heuristic_stacks(state, w, game->garrison + 1))
            offer_moves(game, from, &best);
    if (!best)
        return oc_order_pass();

    const OcTerritory from = oc_candidate_from(best);
    const guint32 limit = oc_rules_move_limit(game->rules, state, from);

    return oc_order(OC_ACTION_MOVE, from, oc_candidate_to(best),
                    MIN(state->territories[from].armies - game->garrison, limit));
}

static OcOrder decide(const OcBotContext *context, const OcState *state, guint n_words)
{
    Classic game;

    study(&game, context, state, n_words);
    switch (state->phase) {
    case OC_PHASE_CHOOSE:
        return claim(&game);
    case OC_PHASE_DEPLOY:
        return place(&game);
    case OC_PHASE_REINFORCE:
        return reinforce(&game);
    case OC_PHASE_ATTACK:
        return attack(&game);
    case OC_PHASE_OCCUPY:
        return occupy(&game);
    default:
        return fortify(&game);
    }
}

OC_INLINES_CALLEES OcOrder oc_easy_decide_classic(const OcBotContext *context, const OcState *state)
{
    const guint n_words = context->rules->board->n_words;

    return n_words == 1 ? decide(context, state, 1) : decide(context, state, n_words);
}

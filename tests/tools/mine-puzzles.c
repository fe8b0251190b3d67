/* Mines puzzles from games between computer players, and writes the best of each idea into a folder
 * in rising difficulty. The same arguments give the same puzzles while the players stay the same.
 * No games are played on a MAP that has a position: that position is one more candidate.
 *
 *   oceano-mine-puzzles FOLDER GAMES PUZZLES-PER-IDEA MAP...
 */
#include <stdlib.h>

#include "engine/ai/bot.h"
#include "engine/formats/map-file.h"
#include "engine/formats/open.h"
#include "engine/rules/start.h"
#include "tests/tools/puzzle-rating.h"

#define MAX_TURNS 40
#define TRIES 40      /* is how many of a game's positions are examined */
#define MAX_RESERVE 3 /* is the most armies that a puzzle leaves to place */

static const struct {
    const char *en, *it;
} titles[OC_N_IDEAS] = {
    [OC_IDEA_LANDING] = {"Landing", "Sbarco"},
    [OC_IDEA_CAPTURE] = {"Boarding", "Abbordaggio"},
    [OC_IDEA_ORDER] = {"Order of Attacks", "Ordine degli attacchi"},
    [OC_IDEA_SPLIT] = {"Split", "Armate divise"},
    [OC_IDEA_GOAL] = {"Tokens or Home", "Segnalini o base"},
};

typedef struct {
    const OcRules *rules;
    OcState state;
    PuzzleRating rating;
} Candidate;

static gboolean is_near_a_goal(const OcRules *rules, const OcState *state)
{
    const OcSet *home = &rules->board->homes[1 - state->player];

    return oc_rules_count_held(rules, state, state->player, &rules->board->tokens) > 0 ||
           oc_rules_count_held(rules, state, state->player, home) + 3 >=
               oc_set_count(home, rules->board->n_words);
}

static gboolean borders_a_goal(const OcRules *rules, const OcState *state, OcTerritory t)
{
    const OcSet reach = oc_rules_reach(rules, state, t);

    OC_SET_FOREACH (next, &reach, rules->board->n_words)
        if (state->territories[next].owner != state->player &&
            (oc_set_has(&rules->board->tokens, next) ||
             oc_set_has(&rules->board->homes[1 - state->player], next)))
            return TRUE;
    return FALSE;
}

/* Takes a territory next to the player's, as a first attack would, and puts a stack there. Returns
 * FALSE if the territory that is drawn is no use for that. */
static gboolean advance(const OcRules *rules, OcState *state, OcRng *rng)
{
    const OcTerritory t = (OcTerritory)oc_rng_below(rng, state->n_territories);
    const OcSet reach = oc_rules_reach(rules, state, t);

    if (state->territories[t].owner == state->player || !borders_a_goal(rules, state, t) ||
        oc_rules_count_held(rules, state, state->player, &reach) == 0)
        return FALSE;
    oc_start_put(state, t, state->player, 7 + oc_rng_below(rng, 7));
    return TRUE;
}

/* Puts a large and a small stack next to one defended territory. Returns FALSE if the territory
 * that is drawn is no use for that. */
static gboolean besiege(const OcRules *rules, OcState *state, OcRng *rng)
{
    const OcTerritory t = (OcTerritory)oc_rng_below(rng, state->n_territories);
    OcSet own = oc_rules_reach(rules, state, t);

    for (guint w = 0; w < rules->board->n_words; w++)
        own.words[w] &= state->players[state->player].held.words[w];

    const guint n_own = oc_set_count(&own, rules->board->n_words);
    if (state->territories[t].owner == state->player || state->territories[t].armies < 2 ||
        n_own < 2 || !borders_a_goal(rules, state, t))
        return FALSE;

    const guint large = oc_rng_below(rng, n_own);
    state->territories[oc_set_nth(&own, large)].armies = 7 + oc_rng_below(rng, 4);
    state->territories[oc_set_nth(&own, (large + 1) % n_own)].armies = 3 + oc_rng_below(rng, 3);
    return TRUE;
}

/* The computer keeps one large stack, which leaves little to decide, and many small ones, which
 * make solving slow. This regroups the front: it advances, besieges, or makes one middling stack
 * and up to two small ones. */
static void regroup(const OcRules *rules, OcState *state, OcRng *rng)
{
    const OcSet *held = &state->players[state->player].held;
    const guint n_words = rules->board->n_words;
    OcSet front = {0};

    OC_SET_FOREACH (t, held, n_words) {
        const OcSet reach = oc_rules_reach(rules, state, t);

        if (oc_board_is_ship(rules->board, t) || !oc_set_covers(held, &reach, n_words)) {
            oc_set_add(&front, t);
            state->territories[t].armies = 1;
        }
    }

    const guint way = state->phase == OC_PHASE_ATTACK ? oc_rng_below(rng, 4) : 0;
    for (guint tries = 0; way > 0 && tries < 40; tries++)
        if (way == 1 ? advance(rules, state, rng) : besiege(rules, state, rng))
            return;
    for (guint stack = 0; stack < 3; stack++) {
        OcTerritory t = OC_NO_TERRITORY;

        /* A few tries favour the territories next to a goal. */
        for (guint tries = 0; tries == 0 || (tries < 3 && !borders_a_goal(rules, state, t));
             tries++)
            t = oc_set_nth(&front, oc_rng_below(rng, oc_set_count(&front, n_words)));
        state->territories[t].armies +=
            stack == 0 ? 5 + oc_rng_below(rng, 6) : oc_rng_below(rng, 5);
    }
}

/* Returns the positions of one game in which a puzzle could start, as an array of OcState. */
static GArray *play_game(OcBotContext *context, guint64 seed)
{
    GArray *positions = g_array_new(FALSE, FALSE, sizeof(OcState));
    OcState state;

    oc_rules_start(context->rules, &state, seed, OC_NOBODY);
    oc_bot_context_seed(context, oc_rng_new(seed, 1));
    while (state.phase != OC_PHASE_OVER && state.turn <= MAX_TURNS) {
        OcOrder order = oc_bot_decide(context, &state, OC_LEVEL_EASY);

        if (state.phase == OC_PHASE_SAIL || state.phase == OC_PHASE_ATTACK ||
            (state.phase == OC_PHASE_REINFORCE && state.reserve <= MAX_RESERVE))
            if (is_near_a_goal(context->rules, &state))
                g_array_append_val(positions, state);
        if (state.reserve > MAX_RESERVE)
            order.action.count = MIN(order.action.count, state.reserve - MAX_RESERVE);
        oc_order_apply(context->rules, &state, &order);
    }
    return positions;
}

static gboolean is_same_island(const Candidate *a, const Candidate *b)
{
    const OcBoard *board_a = a->rules->board, *board_b = b->rules->board;

    if (board_a->n_territories != board_b->n_territories)
        return FALSE;
    for (OcTerritory t = 0; t < board_a->n_territories; t++)
        if (!g_str_equal(board_a->territories[t].id, board_b->territories[t].id))
            return FALSE;
    return TRUE;
}

/* Two candidates are alike if they are on the same board and attack the same territories. */
static gboolean is_new(const Candidate *candidate, GArray *found[OC_N_IDEAS])
{
    for (OcPuzzleIdea idea = 0; idea < OC_N_IDEAS; idea++) {
        for (guint i = 0; i < found[idea]->len; i++) {
            const Candidate *old = &g_array_index(found[idea], Candidate, i);

            if (is_same_island(old, candidate) &&
                memcmp(&old->rating.attacked, &candidate->rating.attacked, sizeof(OcSet)) == 0)
                return FALSE;
        }
    }
    return TRUE;
}

/* A game gives at most one candidate, which is of the idea that has the fewest so far. */
static void mine_game(OcBotContext *context, guint64 seed, GArray *found[OC_N_IDEAS])
{
    g_autoptr(GArray) positions = play_game(context, seed);
    Candidate best = {0};

    for (guint i = 0; positions->len > 0 && i < TRIES; i++) {
        Candidate candidate = {
            context->rules,
            g_array_index(positions, OcState, oc_rng_below(&context->rng, positions->len)),
        };

        regroup(context->rules, &candidate.state, &context->rng);
        oc_start_open_turn(context->rules, &candidate.state, candidate.state.player,
                           candidate.state.phase, candidate.state.reserve);
        if (oc_start_check(context->rules, &candidate.state, NULL) &&
            puzzle_rate(context->rules, &candidate.state, &candidate.rating) &&
            is_new(&candidate, found) &&
            (!best.rules || found[candidate.rating.idea]->len < found[best.rating.idea]->len))
            best = candidate;
    }
    if (best.rules)
        g_array_append_val(found[best.rating.idea], best);
}

static void add_own_position(const OcRules *rules, GArray *found[OC_N_IDEAS])
{
    Candidate candidate = {rules};

    oc_rules_start(rules, &candidate.state, 0, OC_NOBODY);
    if (puzzle_rate(rules, &candidate.state, &candidate.rating) && is_new(&candidate, found))
        g_array_append_val(found[candidate.rating.idea], candidate);
}

static OcMapPosition *describe_position(const OcBoard *board, const OcState *state)
{
    OcMapPosition *position = oc_map_position_new();

    position->player = (int)state->player;
    position->reserve = state->reserve;
    position->phase = state->phase == OC_PHASE_REINFORCE ? OC_START_REINFORCE
                      : state->phase == OC_PHASE_SAIL    ? OC_START_SAIL
                                                         : OC_START_ATTACK;
    for (OcTerritory t = 0; t < board->n_territories; t++)
        oc_map_position_set_territory(position, board->territories[t].id,
                                      state->territories[t].owner, state->territories[t].armies);
    for (OcTerritory ship = 0; ship < OC_SHIPS; ship++)
        oc_map_position_set_ship(position, board->territories[ship].id,
                                 oc_shore_cell(board->shore, state->berths[ship]));
    return position;
}

static void write_puzzle(const char *folder, const Candidate *puzzle, guint number)
{
    const PuzzleRating *rating = &puzzle->rating;
    const OcBoard *board = puzzle->rules->board;
    g_autoptr(OcMap) map = oc_map_copy(board->map);
    g_autofree char *en = g_strdup_printf("%s %u", titles[rating->idea].en, number);
    g_autofree char *it = g_strdup_printf("%s %u", titles[rating->idea].it, number);
    g_autofree char *path = g_strdup_printf("%s/%s-%u" OC_MAP_SUFFIX, folder,
                                            oc_puzzle_idea_keyword(rating->idea), number);
    g_autoptr(GError) error = NULL;

    oc_text_clear(&map->name);
    oc_text_clear(&map->description);
    oc_text_set(&map->name, en, it);
    g_clear_pointer(&map->position, oc_map_position_free);
    map->position = describe_position(board, &puzzle->state);
    map->is_puzzle = TRUE;
    map->puzzle_chance = (double)(gint64)(rating->chance * 1e6 + 0.5) / 1e6;
    if (!oc_map_save(map, path, &error))
        g_error("%s", error->message);
    g_print("%s (%s, %s): difficulty %u, best %.2f, obvious %.2f: %s\n", en,
            oc_text_get(&board->map->name), rating->pattern, rating->difficulty, rating->chance,
            rating->obvious, rating->solution);
}

static int compare_difficulty(gconstpointer a, gconstpointer b)
{
    return (int)((const Candidate *)a)->rating.difficulty -
           (int)((const Candidate *)b)->rating.difficulty;
}

/* A candidate's merit grows with its chance and with what the obvious choice gives up. It falls for
 * each puzzle already chosen that has the same pattern, the same island or a like difficulty. */
static double find_merit(const Candidate *candidate, const GArray *chosen)
{
    const PuzzleRating *rating = &candidate->rating;
    double merit = MIN(rating->chance - rating->obvious, 0.3) + rating->chance / 3;

    for (guint i = 0; i < chosen->len; i++) {
        const Candidate *other = &g_array_index(chosen, Candidate, i);

        if (g_str_equal(rating->pattern, other->rating.pattern))
            merit *= 0.5;
        if (is_same_island(candidate, other))
            merit *= 0.8;
        if (rating->difficulty / 4 == other->rating.difficulty / 4)
            merit *= 0.8;
    }
    return merit;
}

/* Takes the candidates of most merit out of the array, one at a time, and writes them. */
static void write_idea(const char *folder, GArray *candidates, guint n_wanted)
{
    g_autoptr(GArray) chosen = g_array_new(FALSE, FALSE, sizeof(Candidate));

    while (chosen->len < n_wanted && candidates->len > 0) {
        const Candidate *all = (const Candidate *)candidates->data;
        guint best = 0;

        for (guint i = 1; i < candidates->len; i++)
            if (find_merit(&all[i], chosen) > find_merit(&all[best], chosen))
                best = i;
        g_array_append_vals(chosen, &all[best], 1);
        g_array_remove_index(candidates, best);
    }
    g_array_sort(chosen, compare_difficulty);
    for (guint i = 0; i < chosen->len; i++)
        write_puzzle(folder, &g_array_index(chosen, Candidate, i), i + 1);
}

static OcRules *open_rules(const char *name)
{
    const OcSetup setup = oc_setup_default(2);
    g_autoptr(GError) error = NULL;
    g_autoptr(OcMap) map = oc_open_map(name, &error);
    g_autoptr(OcBoard) board = map ? oc_board_new(map, &error) : NULL;
    OcRules *rules = board ? oc_rules_new(board, &setup, &error) : NULL;

    if (!rules)
        g_error("%s", error->message);
    return rules;
}

int main(int argc, char **argv)
{
    if (argc < 5) {
        g_printerr("Usage: oceano-mine-puzzles FOLDER GAMES PUZZLES-PER-IDEA MAP...\n");
        return 2;
    }

    const guint64 n_games = g_ascii_strtoull(argv[2], NULL, 10);
    g_autoptr(GPtrArray) rules = g_ptr_array_new_with_free_func((GDestroyNotify)oc_rules_unref);
    g_autoptr(GPtrArray) to_play = g_ptr_array_new();
    g_autofree OcBotContext *context = g_new(OcBotContext, 1);
    GArray *found[OC_N_IDEAS];

    for (OcPuzzleIdea idea = 0; idea < OC_N_IDEAS; idea++)
        found[idea] = g_array_new(FALSE, FALSE, sizeof(Candidate));
    for (int i = 4; i < argc; i++) {
        OcRules *opened = open_rules(argv[i]);

        g_ptr_array_add(rules, opened);
        if (opened->board->map->position)
            add_own_position(opened, found);
        else
            g_ptr_array_add(to_play, opened);
    }
    for (guint64 game = 0; to_play->len > 0 && game < n_games; game++) {
        oc_bot_context_init(context, to_play->pdata[game % to_play->len]);
        mine_game(context, game, found);
    }
    for (OcPuzzleIdea idea = 0; idea < OC_N_IDEAS; idea++) {
        g_print("%s: %u candidates\n", oc_puzzle_idea_keyword(idea), found[idea]->len);
        write_idea(argv[1], found[idea], (guint)g_ascii_strtoull(argv[3], NULL, 10));
        g_array_unref(found[idea]);
    }
    return 0;
}

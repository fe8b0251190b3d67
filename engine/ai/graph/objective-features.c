#include "engine/ai/graph/objective-features.h"

#include "engine/ai/common/objective-targets.h"
#include "engine/rules/scoring.h"

/* An estimate follows at most this many conquests, and takes the rest to cost the usual price. */
#define MOST_CONQUESTS 12
#define USUAL_PRICE (3 * OC_PARTS)

/* An attack needs about this many parts beyond its expected losses, to roll enough dice. */
#define SAFETY_MARGIN OC_PARTS

/* An effort is what a player would need to reach an objective in one turn, in parts of an army. */
typedef struct {
    int cost;        /* The conquests and their garrisons cost this much. */
    int shortfall;   /* The armies on the board cannot pay this much of the cost. */
    int attackers;   /* This much stands ready to make the conquests. */
    guint n_lacking; /* This many territories do not count yet. */
    guint n_fronts;  /* The armies must be divided among this many places. */
} Effort;

/* Returns the territories of `lacking` that hang together with `start`, and removes them from it.
 * `around` receives all that they reach. */
static OcSet take_region(const OcGraphFeatures *features, OcSet *lacking, OcTerritory start,
                         OcSet *around, guint n_words)
{
    OcSet region = {0};

    *around = (OcSet){0};
    for (OcTerritory t = start; t != OC_NO_TERRITORY;) {
        OcSet next;

        oc_set_add(&region, t);
        oc_set_remove(lacking, t);
        for (guint w = 0; w < n_words; w++) {
            around->words[w] |= features->reaches[t].words[w];
            next.words[w] = around->words[w] & lacking->words[w];
        }
        t = oc_set_next(&next, n_words, 0);
    }
    return region;
}

/* Each connected region of the lacking territories is paid for by the stacks next to it that no
 * other region has used. One that the player does not touch is paid for by the best march there. */
static Effort estimate_places(const OcGraphFeatures *features, OcPlayer player, const OcSet *wanted,
                              guint n_words)
{
    const OcInfluenceMap *influence = &features->standings.survey->influence;
    const OcSet *held = &features->standings.state->players[player].held;
    OcSet lacking = {0}, unused = *held, around;
    Effort effort = {0};

    for (guint w = 0; w < n_words; w++)
        lacking.words[w] = wanted->words[w] & ~held->words[w];
    for (OcTerritory start; (start = oc_set_next(&lacking, n_words, 0)) != OC_NO_TERRITORY;) {
        const OcSet region = take_region(features, &lacking, start, &around, n_words);
        int cost = 0, adjacent = 0, marching = OC_LEAST_FORCE;

        for (guint w = 0; w < n_words; w++) {
            OC_WORD_FOREACH (t, w, region.words[w]) {
                effort.n_lacking++;
                cost += influence->costs[t];
                marching = MAX(marching, influence->forces[t][player] + influence->costs[t]);
            }
            OC_WORD_FOREACH (t, w, around.words[w] & unused.words[w])
                adjacent += influence->forces[t][player];
        }

        const int supply = oc_set_count_common(&around, held, n_words) > 0 ? adjacent : marching;

        for (guint w = 0; adjacent < 2 * cost + 4 * SAFETY_MARGIN && w < n_words; w++)
            unused.words[w] &= ~around.words[w];
        effort.cost += cost;
        effort.attackers += adjacent;
        effort.shortfall += MAX(cost + SAFETY_MARGIN - supply, 0);
        effort.n_fronts++;
    }
    return effort;
}

/* Returns the member of both sets that costs least to conquer, or OC_NO_TERRITORY. */
static OcTerritory find_cheapest(const OcInfluenceMap *influence, const OcSet *a, const OcSet *b,
                                 guint n_words)
{
    guint least = G_MAXUINT; /* This holds the cost above the territory's number. */

    for (guint w = 0; w < n_words; w++)
        OC_WORD_FOREACH (t, w, a->words[w] & b->words[w])
            least = MIN(least, (guint)influence->costs[t] << 16 | (guint)t);
    return (OcTerritory)(least & G_MAXUINT16);
}

/* An expansion takes the cheapest territories, for an objective that only asks for a number. */
typedef struct {
    const OcGraphFeatures *features;
    OcSet foreign, frontier;
    int garrison; /* Each conquest needs this many parts beyond its first army. */
    guint n_left;
    Effort effort;
} Expansion;

/* Conquers a territory, and returns what that cost. */
static int expand(Expansion *expansion, OcTerritory t, guint n_words)
{
    const OcGraphFeatures *features = expansion->features;
    const int cost = features->standings.survey->influence.costs[t] + expansion->garrison;

    oc_set_remove(&expansion->foreign, t);
    for (guint w = 0; w < n_words; w++)
        expansion->frontier.words[w] |= features->reaches[t].words[w];
    expansion->effort.cost += cost;
    expansion->n_left--;
    return cost;
}

/* Lets one stack go from each conquest to the next for as long as it can pay. */
static void expand_from(Expansion *expansion, OcTerritory start, int spare, guint n_words)
{
    const OcGraphFeatures *features = expansion->features;
    const OcInfluenceMap *influence = &features->standings.survey->influence;

    for (OcTerritory at = start; expansion->n_left > 0;) {
        const OcTerritory t =
            find_cheapest(influence, &features->reaches[at], &expansion->foreign, n_words);

        if (t == OC_NO_TERRITORY || influence->costs[t] + expansion->garrison > spare)
            return;
        expansion->effort.n_fronts += at == start;
        spare -= expand(expansion, t, n_words);
        at = t;
    }
}

/* The stacks on the board conquer what they can, and reinforcements must pay for the rest. */
static Effort estimate_any_territories(const OcGraphFeatures *features, OcPlayer player,
                                       const OcObjective *objective, guint n_words)
{
    const OcInfluenceMap *influence = &features->standings.survey->influence;
    const OcState *state = features->standings.state;
    const OcPlayerState *seat = &state->players[player];
    const guint n_conquests = objective->territories - MIN(seat->n_held, objective->territories);
    Expansion expansion = {features, features->inputs.foreign[player],
                           .garrison = (objective->armies - 1) * OC_PARTS,
                           .n_left = MIN(n_conquests, MOST_CONQUESTS)};
    Effort *effort = &expansion.effort;
    guint n_counting = 0;

    for (guint w = 0; w < n_words; w++) {
        OC_WORD_FOREACH (t, w, seat->held.words[w]) {
            const int spare = influence->forces[t][player] - expansion.garrison;

            n_counting += state->territories[t].armies >= objective->armies;
            for (guint v = 0; v < n_words; v++)
                expansion.frontier.words[v] |= features->reaches[t].words[v];
            if (spare > OC_PARTS && oc_influence_map_is_front(influence, t)) {
                effort->attackers += spare;
                expand_from(&expansion, (OcTerritory)t, spare, n_words);
            }
        }
    }
    while (expansion.n_left > 0) {
        const OcTerritory t =
            find_cheapest(influence, &expansion.frontier, &expansion.foreign, n_words);

        if (t == OC_NO_TERRITORY)
            break;
        effort->shortfall += expand(&expansion, t, n_words);
    }
    effort->n_lacking = objective->territories - MIN(n_counting, objective->territories);

    const guint n_unfollowed = expansion.n_left + n_conquests - MIN(n_conquests, MOST_CONQUESTS);
    const int rest = (int)n_unfollowed * (USUAL_PRICE + expansion.garrison) +
                     (int)(effort->n_lacking - n_conquests) * OC_PARTS;

    effort->cost += rest;
    effort->shortfall += rest;
    return *effort;
}

static void describe_effort(const OcStandings *standings, OcPlayer player, const Effort *effort,
                            OcRowWriter *row)
{
    const OcPlayerTotals *own = &standings->survey->totals[player];
    const float cost = (float)effort->cost / OC_PARTS;
    const float shortfall = (float)effort->shortfall / OC_PARTS;
    const float attackers = (float)effort->attackers / OC_PARTS;
    const float income = own->income + own->cards;

    oc_row_put(row, (float)effort->n_lacking, 5 * standings->scale);
    oc_row_put(row, (float)effort->n_fronts, 2);
    oc_row_put(row, cost, 20 * standings->scale);
    oc_row_put(row, shortfall, 12 * standings->scale);
    oc_row_put(row, own->income - shortfall, 4);
    oc_row_put(row, income - shortfall, 4);
    oc_row_put(row, income + own->income - shortfall, 14);
    oc_row_put(row, attackers + income - cost, 3 + cost / 4);
    oc_row_put(row, own->active + income + 2 * own->income - cost, 24 * standings->scale);
    oc_row_put(row, attackers, own->active + 1);
}

static void describe_places(const OcStandings *standings, OcPlayer player, const OcSet *wanted,
                            OcRowWriter *row)
{
    const OcPlayerTotals *own = &standings->survey->totals[player];
    const OcGoalEstimate goal = oc_survey_estimate_goal(standings->survey, player, wanted);
    const float income = own->income + own->cards;
    const float kept = goal.size - goal.lacking;
    const float held = standings->state->players[player].n_held;

    oc_row_put(row, goal.size, 16 * standings->scale);
    oc_row_put(row, kept, goal.size + 1);
    oc_row_put(row, kept - held * goal.size / (float)standings->state->n_territories, 3);
    oc_row_put(row, oc_goal_power(&goal, own) - goal.cost, 6);
    oc_row_put(row, MIN(goal.worst, 10) + income, 6);
    oc_row_put(row, income - goal.shortfall, 8);
    oc_row_put(row, goal.garrison, own->active + 1);
    oc_row_put(row, oc_standings_safety(standings, player, wanted), 0.5F);
}

static void describe_score(const OcGraphFeatures *features, OcPlayer player, const OcSet *counted,
                           OcRowWriter *row)
{
    const OcStandings *standings = &features->standings;
    const OcSet *held = &standings->state->players[player].held;
    float score = 0, rival = 0;

    for (guint w = 0; w < standings->n_words; w++)
        OC_WORD_FOREACH (t, w, held->words[w] & counted->words[w])
            score += (float)standings->rules->points[t];
    for (guint p = 0; p < features->inputs.n_seats; p++)
        if ((OcPlayer)p != player)
            rival = MAX(rival, features->scores[p]);
    oc_row_put(row, score, 40 * standings->scale);
    oc_row_put(row, score - rival, 14 * standings->scale);
    oc_row_put(row, (score - rival) * standings->lateness * standings->lateness,
               8 * standings->scale);
}

static void describe_kind(const OcGraphFeatures *features, OcPlayer player,
                          const OcObjective *objective, OcRowWriter *row)
{
    const OcObjectiveKind kind = objective->kind;
    const gboolean destroys = kind == OC_OBJECTIVE_DESTROY;
    const OcPlayerTotals *victim = &features->standings.survey->totals[objective->target];

    oc_row_put_flag(row, kind == OC_OBJECTIVE_TERRITORIES && objective->armies == 1);
    oc_row_put_flag(row, kind == OC_OBJECTIVE_TERRITORIES && objective->armies > 1);
    oc_row_put_flag(row, kind == OC_OBJECTIVE_CONTINENTS);
    oc_row_put_flag(row,
                    kind == OC_OBJECTIVE_CONTINENTS &&
                        features->standings.rules->board->objectives[objective->index].others > 0);
    oc_row_put_flag(row, kind == OC_OBJECTIVE_HOLD);
    oc_row_put_flag(row, destroys);
    oc_row_put_flag(row, destroys && features->waits[player] < features->waits[objective->target]);
    oc_row_put(row, destroys ? victim->income + victim->cards : 0, 8);
    oc_row_put_flag(row, destroys && features->standings.state->round < OC_PROTECTED_ROUNDS - 1);
}

static OcSet describe(const OcGraphFeatures *features, OcPlayer player,
                      const OcObjective *objective, OcRowWriter *row, guint n_words)
{
    const OcStandings *standings = &features->standings;
    const OcRules *rules = standings->rules;
    OcSet wanted = {0};

    describe_kind(features, player, objective, row);

    const guint scores_start = row->n_written + 18;

    if (objective->kind == OC_OBJECTIVE_TERRITORIES) {
        const Effort effort = estimate_any_territories(features, player, objective, n_words);

        describe_effort(standings, player, &effort, row);
    } else if (oc_objective_targets_of(rules, standings->state, player, objective, &wanted)) {
        const Effort effort = estimate_places(features, player, &wanted, n_words);

        describe_effort(standings, player, &effort, row);
        describe_places(standings, player, &wanted, row);
    }
    oc_row_pad(row, scores_start);
    if (oc_rules_has_scores(rules))
        describe_score(features, player,
                       objective->kind == OC_OBJECTIVE_HOLD ? &wanted : &rules->board->all, row);
    return wanted;
}

OC_INLINES_CALLEES OcSet oc_objective_features_describe(const OcGraphFeatures *features,
                                                        OcPlayer player,
                                                        const OcObjective *objective,
                                                        OcRowWriter *row)
{
    const guint n_words = features->standings.n_words;

    return n_words == 1 ? describe(features, player, objective, row, 1)
                        : describe(features, player, objective, row, n_words);
}

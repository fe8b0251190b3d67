#include "engine/ai/search/march.h"

#include "engine/ai/common/objective-targets.h"

/* A march is not tried if the stack is expected to fall this many parts short. */
#define HOPELESS (-4 * OC_PARTS)
#define LEAST_CHANCE 0.03F
#define MAX_GOALS 2
#define MAX_FIRST_TARGETS 6

/* A goal is a way for the player on turn to win. */
typedef struct {
    OcSet territories;
    guint anywhere; /* If this is not 0, any this many more of the territories are enough. */
} Goal;

typedef enum {
    MOVE_IN_ALL,    /* The whole stack moves on, unless it would reach a dead end. */
    MOVE_IN_NEEDED, /* Only what the march needs moves on, so the rest can go elsewhere. */
    N_MOVE_INS,
} MoveIn;

/* A campaign makes marches, one after another, until a goal is reached. */
typedef struct {
    OcSearch *search;
    OcLine *line;
    const Goal *goal;
    MoveIn move_in;
    gboolean evaluating; /* Otherwise defeats count for nothing, which still gives the chance. */
    OcTerritory first;   /* This is the first target, or OC_NO_TERRITORY for the usual one. */
} Campaign;

static guint find_goals(const OcRules *rules, const OcState *state, Goal goals[MAX_GOALS])
{
    const OcBoard *board = rules->board;
    const OcPlayerState *player = &state->players[state->player];

    if (board->mode == OC_MODE_DUEL) {
        goals[0] = (Goal){board->tokens};
        goals[1] = (Goal){board->homes[1 - state->player]};
        return 2;
    }
    goals[0] = (Goal){board->all};
    if (!oc_objective_targets(rules, state, state->player, &goals[0].territories) &&
        player->objective.kind == OC_OBJECTIVE_TERRITORIES)
        goals[0].anywhere = (guint)MAX(player->objective.territories - player->n_held, 1);
    goals[1] = (Goal){board->port_territories};
    return rules->setup.ports ? 2 : 1;
}

static OcSet lacking_of(const OcRules *rules, const OcState *state, const OcSet *territories)
{
    OcSet lacking = *territories;

    for (guint w = 0; w < rules->board->n_words; w++)
        lacking.words[w] &= ~state->players[state->player].held.words[w];
    return lacking;
}

static guint count_reached(const OcRules *rules, const OcState *state, OcTerritory t,
                           const OcSet *set)
{
    guint count = 0;

    for (guint w = 0; w < rules->board->n_words; w++)
        count += oc_word_count(oc_rules_reach_word(rules, state, t, w) & set->words[w]);
    return count;
}

/* Lists the way to a target backwards, with the player's own territory last. Returns the number of
 * conquests, or 0 if there is no way. */
static guint trace(const OcSearch *search, const OcState *state, OcTerritory target,
                   OcTerritory way[OC_MAX_TERRITORIES])
{
    guint length = 0;

    for (way[0] = target; state->territories[way[length]].owner != state->player; length++) {
        way[length + 1] = oc_influence_map_previous(&search->routes, state->player, way[length]);
        if (way[length + 1] == OC_NO_TERRITORY)
            return 0;
    }
    return length;
}

/* Returns how many armies move into way[step]. Each territory keeps `garrison` armies. */
static guint32 count_move_in(const Campaign *campaign, const OcTerritory *way, guint step,
                             guint32 garrison)
{
    const OcRules *rules = campaign->search->rules;
    const OcState *state = &campaign->line->expected.state;

    if (campaign->move_in == MOVE_IN_NEEDED) {
        int cost = 0;

        for (guint i = 0; i < step; i++)
            cost += campaign->search->routes.costs[way[i]];
        return step > 0 ? (guint32)(cost * 5 / 4 / OC_PARTS + 3) : garrison;
    }
    if (step == 0) {
        OcSet lacking = lacking_of(rules, state, &campaign->goal->territories);

        oc_set_remove(&lacking, way[0]);
        if (count_reached(rules, state, way[0], &lacking) == 0 &&
            count_reached(rules, state, way[1], &lacking) > 0)
            return garrison;
    }
    return OC_MOVE_IN_ALL;
}

/* Extends the campaign's line to a target, and returns whether the stack gets there. */
static gboolean advance(const Campaign *campaign, OcTerritory target)
{
    OcSearch *search = campaign->search;
    OcLine *line = campaign->line;
    const OcState *state = &line->expected.state;
    const guint32 garrison = MAX(state->players[state->player].objective.armies, 1);
    OcTerritory way[OC_MAX_TERRITORIES];
    const guint length = trace(search, state, target, way);

    for (guint step = length; step > 0 && !line->plan.wins; step--) {
        const OcSet targets = oc_rules_attack_targets(search->rules, state, way[step]);

        if (!oc_set_has(&targets, way[step - 1]))
            return FALSE;

        const OcNextBattle battle =
            oc_line_foresee(line, search->rules, way[step], way[step - 1], OC_RETREAT_NEVER);

        if (line->chance * battle.outcome.chance < LEAST_CHANCE)
            return FALSE;

        const guint32 spare = (guint32)MAX(battle.outcome.survivors + 1.5F - (float)garrison, 1);
        const guint32 count = count_move_in(campaign, way, step - 1, garrison);
        const float defeat =
            campaign->evaluating ? oc_line_evaluate_defeat(line, &search->evaluator, &battle) : 0;

        oc_line_conquer(line, search->rules, &battle, defeat, MIN(count, spare));
    }
    return length > 0;
}

/* Returns the lacking territory to take next: one that a large force reaches, and among those the
 * one with the fewest lacking neighbours. There is none if any that the goal needs is too far. */
static OcTerritory next_target(const Campaign *campaign)
{
    OcSearch *search = campaign->search;
    const OcState *state = &campaign->line->expected.state;
    const OcSet lacking = lacking_of(search->rules, state, &campaign->goal->territories);
    OcTerritory target = OC_NO_TERRITORY;
    int best = G_MININT;

    oc_influence_map_measure(&search->routes, &campaign->line->expected);
    OC_SET_FOREACH (t, &lacking, search->rules->board->n_words) {
        int score = search->routes.forces[t][state->player];

        if (!campaign->goal->anywhere) {
            if (score < HOPELESS)
                return OC_NO_TERRITORY;
            score = 8 * (score + search->routes.costs[t]) -
                    (int)count_reached(search->rules, state, t, &lacking);
        }
        if (score > best) {
            best = score;
            target = t;
        }
    }
    return target;
}

static gboolean run_campaign(const Campaign *campaign, const OcLine *root)
{
    oc_line_copy(campaign->line, root);
    while (!campaign->line->plan.wins) {
        OcTerritory target = next_target(campaign);

        if (campaign->first != OC_NO_TERRITORY && campaign->line->plan.n_attacks == 0)
            target = campaign->first;
        if (target == OC_NO_TERRITORY || !advance(campaign, target))
            return FALSE;
    }
    return TRUE;
}

/* This first test reads the survey of the position that was evaluated last. A player who searches
 * little also trusts its forces, which can be too low at the end of a long march. */
static gboolean has_the_armies(const OcSearch *search, OcPlayer player, const Goal *goal)
{
    const OcSurvey *survey = &search->evaluator.survey;
    const float armies = 1.3F * survey->totals[player].active + 1.5F;

    if (goal->anywhere)
        return armies >= 1.6F * (float)goal->anywhere;

    const OcGoalEstimate estimate = oc_survey_estimate_goal(survey, player, &goal->territories);

    return armies >= estimate.cost &&
           (search->limits.refined > 0 ||
            (estimate.worst > -2.5F && estimate.shortfall < 4 &&
             1.3F * (estimate.entry + survey->totals[player].second) + 3 >= estimate.cost));
}

/* Runs a campaign with each way of moving in, and keeps the likeliest so far in `best`. Returns
 * FALSE if it could not even begin. */
static gboolean try_campaign(Campaign campaign, const OcLine *root, Campaign *best,
                             float *best_chance)
{
    for (campaign.move_in = 0; campaign.move_in < N_MOVE_INS; campaign.move_in++) {
        if (run_campaign(&campaign, root) && campaign.line->chance > *best_chance) {
            *best = campaign;
            *best_chance = campaign.line->chance;
        }
        if (campaign.line->plan.n_attacks == 0)
            return FALSE;
    }
    return TRUE;
}

OcPlan oc_march_to_victory(OcSearch *search, const OcLine *root)
{
    const OcState *state = &root->expected.state;
    const guint n_words = search->rules->board->n_words;
    Goal goals[MAX_GOALS];
    OcLine line;
    Campaign best = {0};
    float best_chance = 0;

    if (root->plan.wins)
        return root->plan;

    const guint n_goals = find_goals(search->rules, state, goals);

    for (const Goal *goal = goals; goal < goals + n_goals; goal++) {
        const OcSet lacking = lacking_of(search->rules, state, &goal->territories);
        Campaign campaign = {search, &line, goal, .first = OC_NO_TERRITORY};

        if (!has_the_armies(search, state->player, goal) ||
            !try_campaign(campaign, root, &best, &best_chance))
            continue;

        /* A thorough search also tries each of a few targets as the first. */
        const guint n_lacking = oc_set_count(&lacking, n_words);

        if (search->limits.refined > 0 && n_lacking > 1 && n_lacking <= MAX_FIRST_TARGETS) {
            OC_SET_FOREACH (t, &lacking, n_words) {
                campaign.first = t;
                try_campaign(campaign, root, &best, &best_chance);
            }
        }
    }
    if (!best.line)
        return root->plan;
    best.evaluating = TRUE;
    run_campaign(&best, root);
    oc_line_evaluate(&line, &search->evaluator);
    return oc_plan_better(root->plan, line.plan);
}

/* Returns the territory of a rival's whole continent that the player reaches with most force, or
 * OC_NO_TERRITORY if no rival holds it. */
static OcTerritory find_way_in(const OcSearch *search, const OcState *state,
                               const OcBoardContinent *continent)
{
    const guint n_words = search->rules->board->n_words;
    const OcSimd *forces = search->routes.forces;
    OcTerritory best = oc_set_next(&continent->territories, n_words, 0);
    const OcPlayer holder = state->territories[best].owner;

    if (holder == OC_NOBODY || holder == state->player || continent->bonus == 0 ||
        !oc_rules_holds(search->rules, state, holder, &continent->territories))
        return OC_NO_TERRITORY;
    OC_SET_FOREACH (t, &continent->territories, n_words)
        if (forces[t][state->player] > forces[best][state->player])
            best = t;
    return best;
}

guint oc_march_targets(OcSearch *search, const OcLine *line, OcTerritory *targets, guint room)
{
    const OcState *state = &line->expected.state;
    const OcBoard *board = search->rules->board;
    const int least = HOPELESS - (int)MIN(state->reserve, 100) * OC_PARTS;
    Goal goals[MAX_GOALS];
    const guint n_goals = find_goals(search->rules, state, goals);
    OcSet wanted = {0};
    guint n_targets = 0;

    oc_influence_map_measure(&search->routes, &line->expected);
    for (const Goal *goal = goals; goal < goals + n_goals; goal++) {
        const OcSet lacking = lacking_of(search->rules, state, &goal->territories);

        if (oc_set_count(&lacking, board->n_words) < room)
            for (guint w = 0; w < board->n_words; w++)
                wanted.words[w] |= lacking.words[w];
    }
    for (guint c = 0; c < board->n_continents; c++) {
        const OcTerritory way_in = find_way_in(search, state, &board->continents[c]);

        if (way_in != OC_NO_TERRITORY)
            oc_set_add(&wanted, way_in);
    }
    OC_SET_FOREACH (t, &wanted, board->n_words)
        if (n_targets < room && search->routes.forces[t][state->player] >= least)
            targets[n_targets++] = t;
    return n_targets;
}

OcTerritory oc_march_source(const OcSearch *search, const OcLine *line, OcTerritory target)
{
    OcTerritory way[OC_MAX_TERRITORIES];
    const guint length = trace(search, &line->expected.state, target, way);

    return length > 0 ? way[length] : OC_NO_TERRITORY;
}

gboolean oc_march(OcSearch *search, OcLine *line, OcTerritory target)
{
    static const Goal no_goal;
    const Campaign campaign = {search, line, &no_goal, MOVE_IN_ALL, TRUE, OC_NO_TERRITORY};

    if (!advance(&campaign, target))
        return FALSE;
    oc_line_evaluate(line, &search->evaluator);
    return TRUE;
}

#include "engine/ai/search/march.h"

#include "engine/ai/common/objective-targets.h"

/* A march is not tried if the stack is expected to fall this many parts short. */
#define HOPELESS (-4 * OC_PARTS)
#define LEAST_CHANCE 0.03F

typedef enum {
    STYLE_ALL_IN, /* the whole stack moves on, unless it would end in a blind alley */
    STYLE_LEAN,   /* only what the march needs moves on; the rest may go elsewhere */
    N_STYLES,
} Style;

typedef struct {
    OcSearch *search;
    OcLine *line;
    const OcSet *goal; /* NULL for anywhere */
    Style style;
    gboolean judging; /* otherwise defeats count for nothing, which is enough to know the chance */
} Campaign;

void oc_goals_find(OcGoals *goals, const OcRules *rules, const OcState *state)
{
    const OcBoard *board = rules->board;
    const OcPlayerState *player = &state->players[state->player];

    goals->n_sets = 0;
    goals->anywhere = 0;
    if (board->mode == OC_MODE_DUEL) {
        goals->sets[goals->n_sets++] = &board->tokens;
        goals->sets[goals->n_sets++] = &board->homes[1 - state->player];
        return;
    }
    if (rules->setup.ports)
        goals->sets[goals->n_sets++] = &board->port_territories;

    const gboolean wanted = oc_objective_targets(rules, state, state->player, &goals->room);

    if (!wanted && player->objective.kind == OC_OBJECTIVE_TERRITORIES)
        goals->anywhere = (guint)MAX(player->objective.territories - player->n_held, 1);
    goals->sets[goals->n_sets++] = wanted ? &goals->room : goals->anywhere ? NULL : &board->all;
}

static OcSet lacking_of(const OcRules *rules, const OcState *state, const OcSet *goal)
{
    OcSet lacking = *(goal ? goal : &rules->board->all);

    for (guint w = 0; w < rules->board->n_words; w++)
        lacking.words[w] &= ~state->players[state->player].held.words[w];
    return lacking;
}

static guint count_reached(const OcRules *rules, const OcState *state, OcTerritory t,
                           const OcSet *set)
{
    const OcSet reach = oc_rules_reach(rules, state, t);

    return oc_set_count_common(&reach, set, rules->board->n_words);
}

/* Lists the way to a target backwards, the player's own territory last. Returns the number of
 * conquests, or 0 if there is no way. */
static guint trace(const OcSearch *search, const OcState *state, OcTerritory target,
                   OcTerritory way[OC_MAX_TERRITORIES])
{
    guint length = 0;

    for (way[0] = target; state->territories[way[length]].owner != state->player; length++) {
        way[length + 1] = oc_field_previous(&search->routes, state->player, way[length]);
        if (way[length + 1] == OC_NO_TERRITORY)
            return 0;
    }
    return length;
}

/* How many armies move into way[step]. */
static guint32 escort(const Campaign *campaign, const OcTerritory *way, guint step)
{
    const OcRules *rules = campaign->search->rules;
    const OcState *state = &campaign->line->sketch.state;
    const guint32 garrison = MAX(state->players[state->player].objective.armies, 1);

    if (campaign->style == STYLE_LEAN) {
        int cost = 0;

        for (guint i = 0; i < step; i++)
            cost += campaign->search->routes.costs[way[i]];
        return step > 0 ? (guint32)(cost * 5 / 4 / OC_PARTS + 3) : garrison;
    }
    if (step == 0) {
        OcSet lacking = lacking_of(rules, state, campaign->goal);

        oc_set_remove(&lacking, way[0]);
        if (count_reached(rules, state, way[0], &lacking) == 0 &&
            count_reached(rules, state, way[1], &lacking) > 0)
            return garrison;
    }
    return G_MAXUINT32;
}

static gboolean advance(const Campaign *campaign, OcTerritory target)
{
    OcSearch *search = campaign->search;
    OcLine *line = campaign->line;
    const OcState *state = &line->sketch.state;
    const guint32 garrison = MAX(state->players[state->player].objective.armies, 1);
    OcTerritory way[OC_MAX_TERRITORIES];
    const guint length = trace(search, state, target, way);

    for (guint step = length; step > 0 && !line->plan.wins; step--) {
        const OcTerritory from = way[step];
        const OcTerritory to = way[step - 1];
        const OcPlayer owner = state->territories[to].owner;

        if (state->territories[from].armies < 2 ||
            (search->rules->board->mode == OC_MODE_CLASSIC && owner != OC_NOBODY &&
             state->round <= OC_PROTECTED_ROUNDS && state->players[owner].n_held == 1))
            return FALSE;

        const OcClash clash = oc_line_foresee(line, search->rules, from, to, OC_NERVE_TO_THE_END);

        if (line->chance * clash.battle.chance < LEAST_CHANCE)
            return FALSE;

        const guint32 spare = (guint32)MAX(clash.battle.survivors + 1.5F - (float)garrison, 1);

        oc_line_conquer(line, search->rules, &clash,
                        campaign->judging ? oc_line_judge_defeat(line, &search->judge, &clash) : 0,
                        MIN(escort(campaign, way, step - 1), spare));
    }
    return length > 0;
}

/* The lacking territory to take next: one with a large margin, but corners before crossroads. There
 * is none if any that the goal needs is out of reach. */
static OcTerritory next_target(const Campaign *campaign)
{
    OcSearch *search = campaign->search;
    const OcState *state = &campaign->line->sketch.state;
    const OcSet lacking = lacking_of(search->rules, state, campaign->goal);
    OcTerritory target = OC_NO_TERRITORY;
    int best = G_MININT;

    oc_field_measure(&search->routes, &campaign->line->sketch);
    OC_SET_FOREACH (t, &lacking, search->rules->board->n_words) {
        const int force = search->routes.forces[t][state->player];

        if (campaign->goal && force < HOPELESS)
            return OC_NO_TERRITORY;

        int score = force;
        if (campaign->goal)
            score = 8 * (force + search->routes.costs[t]) -
                    (int)count_reached(search->rules, state, t, &lacking);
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
        const OcTerritory target = next_target(campaign);

        if (target == OC_NO_TERRITORY || !advance(campaign, target))
            return FALSE;
    }
    return TRUE;
}

/* A first test that needs no routes: each conquest ties down an army and kills the defenders. */
static gboolean has_the_armies(const OcRules *rules, const OcState *state, const OcSet *goal,
                               guint anywhere)
{
    gint64 balance = 3 - 3 * (gint64)(goal ? 0 : anywhere) / 2;

    for (guint t = 0; t < state->n_territories; t++) {
        if (state->territories[t].owner == state->player)
            balance += state->territories[t].armies - 1;
        else if (goal && oc_set_has(goal, t))
            balance -= 1 + state->territories[t].armies * (rules->setup.defence_dice + 1) / 5;
    }
    return balance >= 0;
}

OcPlan oc_search_victory(OcSearch *search, const OcLine *root)
{
    OcGoals goals;
    OcLine line;
    Campaign best = {0};
    float best_chance = 0;

    if (root->plan.wins)
        return root->plan;
    oc_goals_find(&goals, search->rules, &root->sketch.state);
    for (guint i = 0; i < goals.n_sets; i++) {
        if (!has_the_armies(search->rules, &root->sketch.state, goals.sets[i], goals.anywhere))
            continue;
        for (Style style = 0; style < N_STYLES; style++) {
            const Campaign campaign = {search, &line, goals.sets[i], style, FALSE};

            if (run_campaign(&campaign, root) && line.chance > best_chance) {
                best = campaign;
                best_chance = line.chance;
            }
            if (line.plan.n_attacks == 0)
                break;
        }
    }
    if (!best.line)
        return root->plan;
    best.judging = TRUE;
    run_campaign(&best, root);
    oc_line_judge(&line, &search->judge);
    return oc_plan_better(root->plan, line.plan);
}

guint oc_march_targets(OcSearch *search, const OcLine *line, OcTerritory *targets, guint room)
{
    const OcState *state = &line->sketch.state;
    const OcBoard *board = search->rules->board;
    const OcLanes *forces = search->routes.forces;
    const int reserve = (int)MIN(state->reserve, 100) * OC_PARTS;
    OcGoals goals;
    guint n_targets = 0;

    oc_goals_find(&goals, search->rules, state);
    oc_field_measure(&search->routes, &line->sketch);
    for (guint g = 0; g < goals.n_sets; g++) {
        const OcSet lacking = lacking_of(search->rules, state, goals.sets[g]);

        if (oc_set_count(&lacking, board->n_words) > room)
            continue;
        OC_SET_FOREACH (t, &lacking, board->n_words)
            if (n_targets < room && forces[t][state->player] + reserve >= HOPELESS)
                targets[n_targets++] = t;
    }
    return n_targets;
}

OcTerritory oc_march_source(const OcSearch *search, const OcLine *line, OcTerritory target)
{
    OcTerritory way[OC_MAX_TERRITORIES];
    const guint length = trace(search, &line->sketch.state, target, way);

    return length > 0 ? way[length] : OC_NO_TERRITORY;
}

gboolean oc_march(OcSearch *search, OcLine *line, OcTerritory target)
{
    static const OcSet nothing;
    const Campaign campaign = {search, line, &nothing, STYLE_ALL_IN, TRUE};

    if (!advance(&campaign, target))
        return FALSE;
    oc_line_judge(line, &search->judge);
    return TRUE;
}

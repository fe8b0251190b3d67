#include "engine/ai/search/search.h"

#include "engine/ai/search/march.h"
#include "engine/ai/search/shortlist.h"

#define USUAL_SIZE 48
#define MAX_CLASHES 20
#define MAX_MARCHES 5
#define LOCAL_DEPTH 6
#define LEAST_CHANCE 0.25F

/* The lines of one depth. */
typedef struct {
    OcLine *lines;
    guint n_lines, width;
} Beam;

guint oc_search_overtime(const OcRules *rules, const OcState *state)
{
    const guint usual = 50 + (MAX(state->n_territories, 64U) - 64) / 4;

    return rules->setup.goal == OC_GOAL_POINTS ? 0 : state->round - MIN(state->round, usual);
}

const OcNet *oc_search_network(const OcRules *rules, OcLevel level)
{
    if (rules->board->mode == OC_MODE_DUEL)
        return level == OC_LEVEL_NORMAL ? &oc_net_duel_normal : &oc_net_duel_hard;
    return level == OC_LEVEL_NORMAL ? &oc_net_classic_normal : &oc_net_classic_hard;
}

void oc_search_init(OcSearch *search, const OcBotContext *context, const OcState *view,
                    OcLevel level)
{
    const guint size = MAX(context->rules->board->n_territories, USUAL_SIZE);

    search->context = context;
    search->rules = context->rules;
    search->limits = oc_level_info(level)->limits;
    search->limits.nodes = MAX(search->limits.nodes * USUAL_SIZE / size, 60);
    oc_judge_init(&search->judge, context->rules, oc_search_network(context->rules, level), view);
    search->judge.zeal = 0.003F;
    search->judge.greed = 0.001F * (float)oc_search_overtime(context->rules, view);
    oc_field_init(&search->routes, context->rules, view, FALSE);
}

/* Keeps a line if it is among the best. Two orders of the same battles count as one line. */
static void offer(Beam *beam, const OcLine *line)
{
    OcLine *slot = NULL;

    for (OcLine *kept = beam->lines; kept < beam->lines + beam->n_lines; kept++) {
        if (kept->worth == line->worth) {
            if (line->plan.value > kept->plan.value)
                oc_line_copy(kept, line);
            return;
        }
        if (!slot || kept->plan.value < slot->plan.value)
            slot = kept;
    }
    if (!slot || beam->n_lines < beam->width)
        oc_line_copy(&beam->lines[beam->n_lines++], line);
    else if (line->plan.value > slot->plan.value)
        oc_line_copy(slot, line);
}

/* Lists the battles from a territory that are worth judging. */
static void add_clashes(const OcSearch *search, const OcLine *line, OcTerritory from,
                        OcShortlist *menu)
{
    const OcState *state = &line->sketch.state;

    if (from == OC_NO_TERRITORY || state->territories[from].armies < 2)
        return;

    const OcSet targets = oc_rules_attack_targets(search->rules, state, from);
    const guint8 *ranks = search->context->ranks;

    OC_SET_FOREACH (to, &targets, search->rules->board->n_words) {
        const float chance =
            oc_line_foresee(line, search->rules, from, to, OC_NERVE_CAREFUL).battle.chance;

        if (chance >= LEAST_CHANCE)
            oc_shortlist_offer(menu, from * OC_MAX_TERRITORIES + to,
                               chance + (from == line->lead ? 0.3F : 0) +
                                   (float)(ranks[from] ^ ranks[to]) / 4096);
    }
}

/* Offers each battle, with the whole stack moving in and with as little of it as may. */
static void expand(OcSearch *search, const OcLine *line, const OcShortlist *menu, Beam *next)
{
    const float few = search->rules->board->mode == OC_MODE_DUEL ? 1.5F : OC_MAX_DICE + 0.5F;
    OcLine child;

    for (guint i = 0; i < menu->length; i++) {
        const OcClash clash =
            oc_line_foresee(line, search->rules, menu->items[i] / OC_MAX_TERRITORIES,
                            menu->items[i] % OC_MAX_TERRITORIES, OC_NERVE_CAREFUL);
        const float defeat = oc_line_judge_defeat(line, &search->judge, &clash);

        for (guint stay = 0; stay <= (clash.battle.survivors >= few); stay++) {
            oc_line_copy(&child, line);
            oc_line_conquer(&child, search->rules, &clash, defeat, stay ? 1 : G_MAXUINT32);
            oc_line_judge(&child, &search->judge);
            offer(next, &child);
        }
    }
}

OcPlan oc_search_locally(OcSearch *search, const OcLine *root, OcTerritory a, OcTerritory b)
{
    const OcLine *line = root;
    OcPlan best = root->plan;

    for (guint depth = 0; depth < MIN(search->limits.depth, LOCAL_DEPTH) && !best.wins; depth++) {
        Beam next = {search->beams[depth % 2], 0, 1};
        OcShortlist menu = {.room = MAX_CLASHES};

        add_clashes(search, line, a, &menu);
        add_clashes(search, line, b, &menu);
        expand(search, line, &menu, &next);
        if (next.n_lines == 0 || next.lines->plan.value <= best.value)
            break;
        line = next.lines;
        best = line->plan;
        *(best.attacks[depth].from == a ? &a : &b) = line->lead;
    }
    return best;
}

static void add_marches(OcSearch *search, const OcLine *line, Beam *next)
{
    OcTerritory targets[MAX_MARCHES];
    const guint n_targets = oc_march_targets(search, line, targets, MAX_MARCHES);
    OcLine child;

    for (guint i = 0; i < n_targets; i++) {
        oc_line_copy(&child, line);
        if (oc_march(search, &child, targets[i]))
            offer(next, &child);
    }
}

OcPlan oc_search_fully(OcSearch *search, const OcLine *root)
{
    const OcSearchLimits *limits = &search->limits;
    const guint n_words = search->rules->board->n_words;
    OcPlan best = oc_search_victory(search, root);
    const guint limit = search->judge.n_judged + limits->nodes;
    const OcLine *lines = root;
    guint n_lines = 1;
    float record = root->plan.value;

    for (guint depth = 0, stale = 0; depth < limits->depth && stale <= limits->patience; depth++) {
        Beam next = {search->beams[depth % 2], 0, limits->width};

        for (const OcLine *line = lines; line < lines + n_lines; line++) {
            const OcState *state = &line->sketch.state;

            if (line->plan.wins || search->judge.n_judged >= limit)
                continue;

            OcShortlist menu = {.room = depth == 0 ? MAX_CLASHES : MAX_CLASHES / 2};
            OC_SET_FOREACH (from, &state->players[state->player].held, n_words)
                add_clashes(search, line, from, &menu);
            expand(search, line, &menu, &next);
            if (limits->marches && depth == 0)
                add_marches(search, line, &next);
        }

        stale++;
        lines = next.lines;
        n_lines = next.n_lines;
        for (const OcLine *line = lines; line < lines + n_lines; line++) {
            if (line->plan.value > record) {
                record = line->plan.value;
                stale = 0;
            }
            best = oc_plan_better(best, line->plan);
        }
    }
    return best;
}

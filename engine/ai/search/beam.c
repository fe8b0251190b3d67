#include "engine/ai/search/beam.h"

#include "engine/ai/search/march.h"
#include "engine/ai/search/shortlist.h"

#define MAX_MARCHES 6
#define MAX_MOVE_INS 4

/* A battle that is less likely to conquer than this is not tried. */
#define LEAST_CHANCE 0.25F

/* While the search has patience, it keeps lines that are this much worse than the best so far. */
#define SLACK 0.04F

/* A beam holds the best lines of one depth. */
typedef struct {
    OcLine *lines;
    guint n_lines, width;
    float floor; /* A line must be worth more than this to enter. */
} Beam;

/* The shortlists of battles pack each one into a number. */
static guint pack(guint from, guint to)
{
    return from * OC_MAX_TERRITORIES + to;
}

/* Keeps a line if it is among the best. Two orders of the same battles count as one line. */
static void offer(Beam *beam, const OcLine *line)
{
    OcLine *worst = NULL;

    if (line->plan.value <= beam->floor)
        return;
    for (OcLine *kept = beam->lines; kept < beam->lines + beam->n_lines; kept++) {
        if (kept->worth == line->worth) {
            if (line->plan.value > kept->plan.value)
                oc_line_copy(kept, line);
            return;
        }
        if (!worst || kept->plan.value < worst->plan.value)
            worst = kept;
    }
    oc_line_copy(worst && beam->n_lines == beam->width ? worst : &beam->lines[beam->n_lines++],
                 line);
    if (beam->n_lines == beam->width) {
        beam->floor = line->plan.value;
        for (guint i = 0; i < beam->n_lines; i++)
            beam->floor = MIN(beam->floor, beam->lines[i].plan.value);
    }
}

/* Lists the battles from a territory that are likely enough, the likeliest first. */
static void list_battles(const OcSearch *search, const OcLine *line, OcTerritory from,
                         OcShortlist *battles)
{
    const OcState *state = &line->expected.state;

    if (from == OC_NO_TERRITORY || state->territories[from].armies < 2)
        return;

    const OcSet targets = oc_rules_attack_targets(search->rules, state, from);
    const guint8 *ranks = search->context->ranks;

    OC_SET_FOREACH (to, &targets, search->rules->board->n_words) {
        const float chance =
            oc_line_foresee(line, search->rules, from, to, OC_RETREAT_WHEN_UNLIKELY).outcome.chance;

        if (chance >= LEAST_CHANCE)
            oc_shortlist_offer(battles, pack(from, to),
                               chance + (float)(ranks[from] ^ ranks[to]) / 4096);
    }
}

/* Lists the numbers of armies that are worth trying to move in after a battle. */
static guint list_move_ins(const OcSearch *search, const OcLine *line, const OcNextBattle *battle,
                           guint32 counts[MAX_MOVE_INS])
{
    const OcState *state = &line->expected.state;
    const guint32 survivors = (guint32)(battle->outcome.survivors + 0.5F);
    const guint32 least = oc_rules_least_move_in(search->rules, MIN(survivors, OC_MAX_DICE));
    guint n_counts = 0;

    if (survivors <= least || !oc_search_needs_armies(search, state, battle->from, battle->to)) {
        counts[0] = OC_MOVE_IN_ALL;
        return 1;
    }
    counts[n_counts++] = least;
    if (oc_search_needs_armies(search, state, battle->to, battle->from)) {
        counts[n_counts++] = OC_MOVE_IN_ALL;
        if (survivors >= least + 3)
            counts[n_counts++] = survivors - 2;
        if (survivors >= 2 * least + 5)
            counts[n_counts++] = survivors / 2;
    }
    return MIN(n_counts, search->limits.move_ins);
}

/* Offers the beam each way of winning a battle at the end of a line. Returns about how much the
 * best of them adds to the line's value.
 *
 * A defeat is never worth more than the position before the battle. Most battles are not good
 * enough for the beam even if it were, and their defeat is then not evaluated. */
static float try_battle(OcSearch *search, const OcLine *line, guint packed, Beam *next)
{
    const OcNextBattle battle =
        oc_line_foresee(line, search->rules, packed / OC_MAX_TERRITORIES,
                        packed % OC_MAX_TERRITORIES, OC_RETREAT_WHEN_UNLIKELY);
    const float risk = line->chance * (1 - battle.outcome.chance);
    guint32 counts[MAX_MOVE_INS];
    const guint n_counts = list_move_ins(search, line, &battle, counts);
    OcLine children[2];
    OcLine *best = NULL;

    for (guint i = 0; i < n_counts; i++) {
        OcLine *child = &children[best == &children[0]];

        oc_line_copy(child, line);
        oc_line_conquer(child, search->rules, &battle, line->worth, counts[i]);
        oc_line_evaluate(child, &search->evaluator);
        best = !best || child->worth > best->worth ? child : best;
    }
    if (!best)
        return -1;
    if (best->plan.value > next->floor) {
        const float loss =
            risk * (line->worth - oc_line_evaluate_defeat(line, &search->evaluator, &battle));

        best->from_defeats -= loss;
        best->plan.value -= loss;
        offer(next, best);
    }
    return best->plan.value - line->plan.value;
}

OcPlan oc_beam_search_locally(OcSearch *search, const OcLine *root, OcTerritory a, OcTerritory b)
{
    const OcLine *line = root;

    for (guint depth = 0; depth < search->limits.local_depth && !line->plan.wins; depth++) {
        Beam next = {search->beams[depth % 2], 0, 1, line->plan.value};
        OcShortlist battles = {.room = search->limits.breadth};

        list_battles(search, line, a, &battles);
        list_battles(search, line, b, &battles);
        for (guint i = 0; i < battles.length; i++)
            try_battle(search, line, battles.items[i], &next);
        if (next.n_lines == 0)
            break;
        line = next.lines;
        *(line->plan.attacks[depth].from == a ? &a : &b) = line->lead;
    }
    return line->plan;
}

static void try_marches(OcSearch *search, const OcLine *line, Beam *next)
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

/* Tries every stack's battles at the start of the search, and lists those that gained most. */
static OcShortlist expand_root(OcSearch *search, const OcLine *root, Beam *next)
{
    const OcState *state = &root->expected.state;
    OcShortlist battles = {.room = search->limits.breadth};
    OcShortlist promising = {.room = OC_SHORTLIST_ROOM};

    OC_SET_FOREACH (from, &state->players[state->player].held, search->rules->board->n_words)
        list_battles(search, root, from, &battles);
    for (guint i = 0; i < battles.length; i++)
        oc_shortlist_offer(&promising, battles.items[i],
                           try_battle(search, root, battles.items[i], next));
    if (search->limits.marches)
        try_marches(search, root, next);
    return promising;
}

/* Further on, the stack that fought last tries all of its battles. The other stacks try only those
 * that were promising at the start, since distant battles change one another little. */
static void expand(OcSearch *search, const OcLine *line, const OcShortlist *promising, Beam *next)
{
    const OcState *state = &line->expected.state;
    OcShortlist battles = {.room = search->limits.breadth};
    guint n_others = search->limits.others;

    list_battles(search, line, line->lead, &battles);
    for (guint i = 0; i < battles.length; i++)
        try_battle(search, line, battles.items[i], next);
    for (guint i = 0; i < promising->length && n_others > 0; i++) {
        const OcTerritory from = promising->items[i] / OC_MAX_TERRITORIES;
        const OcTerritory to = promising->items[i] % OC_MAX_TERRITORIES;

        if (promising->scores[i] < -SLACK / 4)
            break;
        if (from == line->lead || state->territories[from].armies < 2)
            continue;

        const OcSet targets = oc_rules_attack_targets(search->rules, state, from);

        if (oc_set_has(&targets, to) &&
            oc_line_foresee(line, search->rules, from, to, OC_RETREAT_WHEN_UNLIKELY)
                    .outcome.chance >= LEAST_CHANCE) {
            try_battle(search, line, promising->items[i], next);
            n_others--;
        }
    }
}

OcPlan oc_beam_search(OcSearch *search, const OcLine *root)
{
    const OcSearchLimits *limits = &search->limits;
    OcPlan best = oc_march_to_victory(search, root);
    const guint last_node = search->evaluator.n_evaluated + limits->nodes;
    OcShortlist promising = {0};
    Beam beam = {0};
    float record = root->plan.value;
    guint stale = 0;

    if (root->plan.wins)
        return best;
    for (guint depth = 0; depth < limits->depth && stale <= limits->patience; depth++) {
        Beam next = {search->beams[depth % 2], 0, limits->width,
                     record - (stale < limits->patience ? SLACK : 0)};

        if (depth == 0)
            promising = expand_root(search, root, &next);
        for (guint i = 0; i < beam.n_lines && search->evaluator.n_evaluated < last_node; i++)
            if (!beam.lines[i].plan.wins)
                expand(search, &beam.lines[i], &promising, &next);

        stale++;
        beam = next;
        for (guint i = 0; i < beam.n_lines; i++) {
            if (beam.lines[i].plan.value > record) {
                record = beam.lines[i].plan.value;
                stale = 0;
            }
            best = oc_plan_better(best, beam.lines[i].plan);
        }
    }
    return best;
}

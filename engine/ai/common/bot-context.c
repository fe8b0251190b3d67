#include "engine/ai/common/bot-context.h"

void oc_distances_measure(OcDistances *distances, const OcBoard *board, const OcSet *goals)
{
    guint8 *steps = distances->territories;
    OcTerritory queue[OC_MAX_TERRITORIES];
    guint n_queued = 0;

    memset(steps, OC_FAR, board->n_territories);
    OC_SET_FOREACH (t, goals, board->n_words) {
        steps[t] = 0;
        queue[n_queued++] = t;
    }
    for (guint i = 0; i < n_queued; i++) {
        OC_SET_FOREACH (next, &board->borders[queue[i]], board->n_words) {
            if (steps[next] > steps[queue[i]] + 1) {
                steps[next] = steps[queue[i]] + 1;
                queue[n_queued++] = next;
            }
        }
    }
    for (guint berth = 0; board->shore && berth < board->shore->berths->len; berth++) {
        guint8 nearest = OC_FAR;

        OC_SET_FOREACH (t, &board->berths[berth].hexes, board->n_words)
            nearest = MIN(nearest, steps[t] + 1);
        distances->berths[berth] = nearest;
    }
}

static void measure_duel_distances(OcBotContext *context)
{
    const OcBoard *board = context->rules->board;
    guint n_tokens = 0;

    OC_SET_FOREACH (t, &board->tokens, board->n_words)
        context->tokens[n_tokens++] = t;
    for (guint subset = 1; subset < 1U << n_tokens; subset++) {
        OcSet tokens = {0};

        for (guint i = 0; i < n_tokens; i++)
            if (subset >> i & 1)
                oc_set_add(&tokens, context->tokens[i]);
        oc_distances_measure(&context->to_tokens[subset], board, &tokens);
    }
    for (guint player = 0; player < 2; player++)
        oc_distances_measure(&context->to_homes[player], board, &board->homes[player]);
}

/* A ship can come next to any hex, and the ships are themselves in the first word. */
static void find_neighbour_words(OcBotContext *context)
{
    const OcRules *rules = context->rules;
    const OcBoard *board = rules->board;

    for (guint t = 0; t < board->n_territories; t++)
        for (guint w = 0; w < board->n_words; w++)
            if (w == 0 || t < board->n_ships || rules->links[t].words[w])
                context->neighbour_words[t] |= 1U << w;
    for (const OcBoardPort *port = board->ports; port && port < board->ports + board->n_ports;
         port++)
        if (port->upgraded_link != OC_NO_TERRITORY)
            context->neighbour_words[port->territory] |= 1U << port->upgraded_link / 64;
}

guint oc_border_rows_write(OcBorderRow *rows, guint room, OcTerritory to, const OcSet *sources,
                           guint n_words)
{
    guint n_sources = 0;

    OC_SET_FOREACH (from, sources, n_words) {
        const guint row = n_sources / OC_ROW_SOURCES;

        if (row == room)
            break;
        if (n_sources % OC_ROW_SOURCES == 0)
            rows[row] = oc_border_row_empty(to);
        rows[row].from[n_sources++ % OC_ROW_SOURCES] = from;
    }
    return (n_sources + OC_ROW_SOURCES - 1) / OC_ROW_SOURCES;
}

/* The influence map passes over the rows in order, and each row waits for those of its neighbours
 * that came before it. So the territories are listed in waves, within which none borders another,
 * and the processor can work on several rows at once. */
static void list_borders(OcBotContext *context)
{
    const OcRules *rules = context->rules;
    const OcBoard *board = rules->board;
    guint16 waves[OC_MAX_TERRITORIES] = {0};
    guint last_wave = 0;

    for (guint t = board->n_ships; t < board->n_territories; t++) {
        OC_SET_FOREACH (from, &rules->incoming[t], board->n_words)
            if (from < t)
                waves[t] = MAX(waves[t], waves[from] + 1);
        last_wave = MAX(last_wave, waves[t]);
    }
    for (guint wave = 0; wave <= last_wave; wave++)
        for (guint t = board->n_ships; t < board->n_territories; t++)
            if (waves[t] == wave)
                context->n_border_rows +=
                    oc_border_rows_write(&context->border_rows[context->n_border_rows],
                                         OC_MAX_BORDER_ROWS - context->n_border_rows, t,
                                         &rules->incoming[t], board->n_words);
}

void oc_bot_context_init(OcBotContext *context, const OcRules *rules)
{
    memset(context, 0, sizeof *context);
    context->rules = rules;
    if (rules->board->mode == OC_MODE_DUEL)
        measure_duel_distances(context);
    find_neighbour_words(context);
    list_borders(context);
}

void oc_bot_context_seed(OcBotContext *context, OcRng rng)
{
    G_STATIC_ASSERT(OC_MAX_TERRITORIES % sizeof(guint64) == 0);

    for (guint t = 0; t < context->rules->board->n_territories; t += sizeof(guint64)) {
        const guint64 bytes = GUINT64_TO_LE(oc_rng_next(&rng));
        memcpy(&context->ranks[t], &bytes, sizeof bytes);
    }
    context->rng = rng;
}

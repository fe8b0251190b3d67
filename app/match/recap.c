#include "app/match/recap.h"

#include "engine/base/i18n.h"
#include "engine/game/nouns.h"
#include "engine/rules/events.h"
#include "engine/rules/scoring.h"

#define MOST_NAMED 3 /* A longer list of lost territories is given as a number. */

/* The summary is worked out from these facts. */
typedef struct {
    OcGame *game;
    const OcRules *rules;
    const OcState *state;
    OcSet held_before[OC_MAX_PLAYERS];
    OcEventMask revealed;
    guint8 eliminated; /* A bit is set for each player who has left the match. */
    GPtrArray *lines;
} Changes;

/* Undoes the conquests of the history, back to the end of the player's last turn. */
static void find_changes(Changes *self)
{
    for (guint p = 0; p < self->rules->setup.n_players; p++)
        self->held_before[p] = self->state->players[p].held;

    for (guint i = oc_game_count_actions(self->game); i > 0; i--) {
        const OcReport *report = oc_game_get_report(self->game, i - 1);

        if (report->turn == 0 ||
            (report->player == self->state->player && report->turn < self->state->turn))
            break;
        if (report->revealed >= 0)
            self->revealed |= 1U << report->revealed;
        if (report->eliminated != OC_NOBODY)
            self->eliminated |= 1U << report->eliminated;
        if (report->action.kind != OC_ACTION_OCCUPY)
            continue;
        oc_set_remove(&self->held_before[report->player], report->to);
        if (report->defender != OC_NOBODY)
            oc_set_add(&self->held_before[report->defender], report->to);
    }
}

static void tell_losses(Changes *self, const OcSet *lost)
{
    const char *nouns[MOST_NAMED];
    guint n_lost = 0;

    OC_SET_FOREACH (t, lost, OC_SET_WORDS) {
        if (n_lost < MOST_NAMED)
            nouns[n_lost] = oc_board_noun(self->rules->board, t);
        n_lost++;
    }

    if (n_lost == 1)
        g_ptr_array_add(self->lines, oc_sentence(_("You have lost %s."), nouns[0]));
    else if (n_lost == 2)
        g_ptr_array_add(self->lines,
                        oc_sentence(_("You have lost %s and %s."), nouns[0], nouns[1]));
    else if (n_lost == 3)
        g_ptr_array_add(self->lines, oc_sentence(_("You have lost %s, %s and %s."), nouns[0],
                                                 nouns[1], nouns[2]));
    else if (n_lost > 0)
        g_ptr_array_add(self->lines,
                        oc_sentence(oc_ngettext("You have lost %u territory.",
                                                "You have lost %u territories.", n_lost),
                                    n_lost));
}

static void tell_continents(Changes *self, OcPlayer player)
{
    const OcBoard *board = self->rules->board;

    for (guint c = 0; c < board->n_continents; c++) {
        const OcSet *territories = &board->continents[c].territories;
        const gboolean before =
            oc_set_covers(&self->held_before[player], territories, board->n_words);
        const gboolean now = oc_rules_holds(self->rules, self->state, player, territories);
        const char *continent = oc_map_continent_noun(board->map, c);
        const char *holder = oc_game_noun(self->game, player);

        if (now && !before)
            g_ptr_array_add(self->lines,
                            oc_sentence(_("%s has won control of %s."), holder, continent));
        else if (before && !now && player == self->state->player)
            g_ptr_array_add(self->lines, oc_sentence(_("You have lost control of %s."), continent));
        else if (before && !now)
            g_ptr_array_add(self->lines,
                            oc_sentence(_("%s has lost control of %s."), holder, continent));
    }
}

static void tell_events(Changes *self)
{
    for (guint token = 0; token < self->state->n_events; token++) {
        if (!(self->revealed >> token & 1))
            continue;

        const OcEvent *event = oc_events_revealed(self->rules, self->state, token);
        const char *place = oc_board_noun(self->rules->board, self->state->events[token].territory);
        g_autofree char *effect = oc_event_describe(event);

        /* Translators: a territory, an event's name, and the sentence that gives its effect. */
        g_ptr_array_add(self->lines, oc_sentence(_("An event was revealed in %s: %s. %s"), place,
                                                 oc_text_get(&event->name), effect));
    }
}

/* Returns how many of some territories a player lacks, or 0 unless they are close to having all:
 * they hold some, and lack at most a quarter, rounded up. */
static guint count_last_missing(Changes *self, OcPlayer player, const OcSet *places)
{
    const guint need = oc_set_count(places, self->rules->board->n_words);
    const guint have = oc_rules_count_held(self->rules, self->state, player, places);

    return have > 0 && need - have <= (need + 3) / 4 ? need - have : 0;
}

static void tell_threats(Changes *self, OcPlayer player)
{
    const OcBoard *board = self->rules->board;
    const char *who = oc_game_noun(self->game, player);
    const gboolean duel = board->mode == OC_MODE_DUEL;
    const guint tokens = duel ? count_last_missing(self, player, &board->tokens) : 0;
    const guint hexes = duel ? count_last_missing(self, player, &board->homes[1 - player]) : 0;
    const guint ports =
        self->rules->setup.ports ? count_last_missing(self, player, &board->port_territories) : 0;
    const guint rest = board->n_territories - self->state->players[player].n_held;

    if (tokens > 0)
        g_ptr_array_add(self->lines,
                        oc_sentence(oc_ngettext("%s needs %u more token to win.",
                                                "%s needs %u more tokens to win.", tokens),
                                    who, tokens));
    if (hexes > 0)
        g_ptr_array_add(
            self->lines,
            oc_sentence(oc_ngettext("%s needs %u more hex of your colour to win.",
                                    "%s needs %u more hexes of your colour to win.", hexes),
                        who, hexes));
    if (ports > 0)
        g_ptr_array_add(self->lines,
                        oc_sentence(oc_ngettext("%s needs %u more port to win.",
                                                "%s needs %u more ports to win.", ports),
                                    who, ports));
    if (!duel && rest <= board->n_territories / 4U)
        g_ptr_array_add(
            self->lines,
            oc_sentence(oc_ngettext("%s needs %u more territory to hold the whole map.",
                                    "%s needs %u more territories to hold the whole map.", rest),
                        who, rest));
    if (self->rules->setup.goal == OC_GOAL_POINTS &&
        self->state->round >= self->rules->setup.rounds &&
        oc_rules_leader(self->rules, self->state) == player)
        g_ptr_array_add(self->lines, oc_sentence(_("%s leads on points in the last round."), who));
}

OcRecap oc_recap_of_turn(OcGame *game)
{
    Changes changes = {game, oc_game_get_rules(game), oc_game_get_state(game),
                       .lines = g_ptr_array_new()};
    const OcPlayer person = changes.state->player;
    const OcPlayer n_players = (OcPlayer)changes.rules->setup.n_players;
    OcRecap recap = {0};

    find_changes(&changes);
    OC_SET_FOREACH (t, &changes.held_before[person], OC_SET_WORDS)
        if (changes.state->territories[t].owner != person)
            oc_set_add(&recap.lost, t);

    tell_losses(&changes, &recap.lost);
    for (OcPlayer player = 0; player < n_players; player++)
        if (player != person)
            tell_threats(&changes, player);
    for (OcPlayer player = 0; player < n_players; player++) {
        if (changes.eliminated >> player & 1)
            g_ptr_array_add(changes.lines,
                            oc_sentence(_("%s is out of the game."), oc_game_noun(game, player)));
        else
            tell_continents(&changes, player);
    }
    tell_events(&changes);

    g_ptr_array_add(changes.lines, NULL);
    recap.lines = (GStrv)g_ptr_array_free(changes.lines, FALSE);
    return recap;
}

void oc_recap_clear(OcRecap *recap)
{
    g_clear_pointer(&recap->lines, g_strfreev);
}

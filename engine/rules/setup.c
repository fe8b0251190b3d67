/* Makes a default set-up, and checks the parts of one that are not rule options. */
#include "engine/rules/setup.h"

#include "engine/base/error.h"
#include "engine/base/i18n.h"
#include "engine/rules/rule-options.h"
#include "engine/rules/rules-private.h"

#define TERRITORIES_EACH 3

static const struct {
    const char *keyword, *name;
} colours[OC_N_COLOURS] = {
    {"red", NC_("colour", "Red")},     {"yellow", NC_("colour", "Yellow")},
    {"green", NC_("colour", "Green")}, {"blue", NC_("colour", "Blue")},
    {"black", NC_("colour", "Black")}, {"purple", NC_("colour", "Purple")},
};

const char *oc_colour_keyword(OcColour colour)
{
    return colours[colour].keyword;
}

const char *oc_colour_name(OcColour colour)
{
    return g_dpgettext2(GETTEXT_PACKAGE, "colour", colours[colour].name);
}

OcSetup oc_setup_default(guint n_players)
{
    OcSetup setup = {.n_players = n_players, .first = OC_NOBODY};

    for (guint i = 0; i < oc_rule_count(); i++)
        oc_rule_set(oc_rule_at(i), &setup, oc_rule_at(i)->standard);
    for (guint p = 0; p < OC_MAX_PLAYERS; p++)
        setup.colours[p] = (OcColour)p;
    return setup;
}

guint64 oc_setup_random_seed(void)
{
    return ((guint64)g_random_int() << 32 | g_random_int()) >> 11;
}

static gboolean refuse(GError **error, const char *message)
{
    g_set_error_literal(error, OC_ERROR, OC_ERROR_SETUP, message);
    return FALSE;
}

gboolean oc_setup_apply_rule(OcSetup *setup, const char *rule, GError **error)
{
    return oc_setup_apply_rules(setup, (const char *const[]){rule, NULL}, NULL, error);
}

static gboolean check_seats(const OcSetup *setup, GError **error)
{
    if (setup->n_players < 2 || setup->n_players > OC_MAX_PLAYERS)
        return refuse(error, _("A match is for two to six players."));
    if (setup->first < OC_NOBODY || setup->first >= (int)setup->n_players)
        return refuse(error, _("The player who starts is not in the match."));
    for (guint p = 0; p < setup->n_players; p++)
        for (guint other = 0; other < p; other++)
            if (setup->colours[p] == setup->colours[other])
                return refuse(error, _("Two players have the same colour."));
    return TRUE;
}

static gboolean check_duel(const OcSetup *setup, GError **error)
{
    if (setup->n_players != 2)
        return refuse(error, _("The duel is for exactly two players."));
    if (setup->ports)
        return refuse(error, _("Ports belong to the classic game: a duel map has none."));
    if (setup->goal != OC_GOAL_DEFAULT)
        return refuse(error,
                      _("The duel has its own two victories: goals are for the classic game."));
    return TRUE;
}

static gboolean check_classic(const OcSetup *setup, const OcBoard *board, GError **error)
{
    if (board->n_territories < TERRITORIES_EACH * setup->n_players)
        return refuse(error, _("This map is too small for so many players: each needs three "
                               "territories."));
    if (setup->ports && board->n_ports == 0)
        return refuse(error, _("This map has no ports."));
    return TRUE;
}

static gboolean check_events(const OcSetup *setup, const OcBoard *board, GError **error)
{
    OcTerritory sites[OC_EVENT_TOKENS];

    if (setup->deck->events->len < OC_EVENT_TOKENS || setup->deck->events->len > OC_MAX_DECK_EVENTS)
        return refuse(error, _("A deck holds from 5 to 100 events."));
    /* A laid board always has room: a third of its 15 or more hexes can be kept apart. */
    if (!board)
        return TRUE;

    return oc_events_find_sites(board, setup->ports, sites) ||
           refuse(error, _("Events need five territories that do not border each other, and this "
                           "map does not have them."));
}

gboolean oc_setup_check(const OcSetup *setup, const OcBoard *board, GError **error)
{
    const gboolean duel = !board || board->mode == OC_MODE_DUEL;

    return (!duel || check_duel(setup, error)) && check_seats(setup, error) &&
           (duel || check_classic(setup, board, error)) &&
           oc_setup_check_rules(setup, board, error) &&
           (!setup->deck || check_events(setup, board, error));
}

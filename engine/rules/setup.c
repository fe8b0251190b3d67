#include "engine/rules/setup.h"

#include "engine/base/error.h"
#include "engine/base/i18n.h"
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

const char *oc_goal_keyword(OcGoal goal)
{
    static const char *const keywords[] = {"default", "objectives", "world", "points"};
    return keywords[goal];
}

OcSetup oc_setup_default(guint n_players)
{
    OcSetup setup = {
        .n_players = n_players,
        .first = OC_NOBODY,
        .defence_dice = OC_MAX_DICE,
        .rounds = OC_DEFAULT_ROUNDS,
    };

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

static gboolean read_number(const char *text, guint least, guint most, guint *number)
{
    guint64 value = 0;

    if (!g_ascii_string_to_unsigned(text, 10, least, most, &value, NULL))
        return FALSE;
    *number = (guint)value;
    return TRUE;
}

static gboolean read_goal(const char *text, OcGoal *goal)
{
    for (OcGoal candidate = OC_GOAL_OBJECTIVES; candidate <= OC_GOAL_POINTS; candidate++) {
        if (g_str_equal(text, oc_goal_keyword(candidate))) {
            *goal = candidate;
            return TRUE;
        }
    }
    return FALSE;
}

gboolean oc_setup_apply_rule(OcSetup *setup, const char *rule, GError **error)
{
    g_autofree char *valid = g_utf8_make_valid(rule, -1);
    g_autofree char *key = g_ascii_strdown(valid, -1);
    char *equals = strchr(key, '=');
    const char *value = "";

    if (equals) {
        *equals = '\0';
        value = g_strstrip(equals + 1);
    }
    g_strstrip(key);

    if (g_str_equal(key, "defence-dice"))
        return read_number(value, 2, OC_MAX_DICE, &setup->defence_dice) ||
               refuse(error, _("The rule defence-dice takes 2 or 3."));
    if (g_str_equal(key, "goal"))
        return read_goal(value, &setup->goal) ||
               refuse(error, _("The rule goal takes objectives, world or points."));
    if (g_str_equal(key, "rounds"))
        return read_number(value, 1, OC_MAX_ROUNDS, &setup->rounds) ||
               refuse(error, _("The rule rounds takes a whole number from 1 to 1,000."));
    if (g_str_equal(key, "strategic-move")) {
        if (!g_str_equal(value, "any") && !g_str_equal(value, "one"))
            return refuse(error, _("The rule strategic-move takes one or any."));
        setup->move_any = g_str_equal(value, "any");
        return TRUE;
    }
    g_set_error(error, OC_ERROR, OC_ERROR_SETUP,
                _("“%s” is not a rule: use defence-dice, strategic-move, goal or rounds."), valid);
    return FALSE;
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
    if (setup->goal == OC_GOAL_OBJECTIVES && setup->n_players == 2)
        return refuse(error, _("Secret objectives need at least three players."));
    return TRUE;
}

static gboolean check_events(const OcSetup *setup, const OcBoard *board, GError **error)
{
    OcTerritory sites[OC_EVENT_TOKENS];

    if (setup->deck->events->len < OC_EVENT_TOKENS || setup->deck->events->len > OC_MAX_DECK_EVENTS)
        return refuse(error, _("A deck holds from 5 to 100 events."));
    /* A laid board always has room: one hex in three can be kept apart, of 24 or more. */
    if (!board)
        return TRUE;

    g_autofree OcSet *links = g_new(OcSet, board->n_territories);
    oc_board_link_ports(board, setup->ports, links);
    return oc_events_find_sites(board, links, sites) ||
           refuse(error, _("Events need five territories that do not border each other, and this "
                           "map does not have them."));
}

gboolean oc_setup_check(const OcSetup *setup, const OcBoard *board, GError **error)
{
    const gboolean duel = !board || board->mode == OC_MODE_DUEL;

    if (setup->defence_dice < 2 || setup->defence_dice > OC_MAX_DICE)
        return refuse(error, _("The rule defence-dice takes 2 or 3."));
    if (setup->rounds < 1 || setup->rounds > OC_MAX_ROUNDS)
        return refuse(error, _("The rule rounds takes a whole number from 1 to 1,000."));
    return (!duel || check_duel(setup, error)) && check_seats(setup, error) &&
           (duel || check_classic(setup, board, error)) &&
           (!setup->deck || check_events(setup, board, error));
}

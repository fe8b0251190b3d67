#include "engine/analysis/balance-report.h"

#include "engine/base/i18n.h"

/* All in per cent of the games. */
#define FAIR_LEAST 45
#define FAIR_MOST 55
#define QUICK_LIMIT 10
#define CLASSIC_QUICK_LIMIT 33 /* a lucky deal ends some games early even on the world */
#define ENDLESS_LIMIT 2
#define PORTS_LIMIT 35
#define FIRST_PLAYER_EDGE 15 /* either way from an even share */
/* People who have just laid a board hear only of what would spoil their match. */
#define LAID_FAIR_MOST 65
#define LAID_QUICK_LIMIT 25

static double percent(const OcBalance *balance, guint count)
{
    return 100.0 * count / MAX(balance->games, 1);
}

static char *format_count(const OcBalance *balance, guint count)
{
    return oc_format_percent(oc_balance_share(balance, count).value, 0);
}

static OcSide stronger_side(const OcBalance *balance)
{
    return balance->wins[OC_SIDE_A] >= balance->wins[OC_SIDE_B] ? OC_SIDE_A : OC_SIDE_B;
}

static gboolean ends_too_soon(const OcBalance *balance)
{
    return percent(balance, balance->quick_games) >=
           (balance->mode == OC_MODE_DUEL ? QUICK_LIMIT : CLASSIC_QUICK_LIMIT);
}

gboolean oc_balance_passes(const OcBalance *balance)
{
    for (guint side = 0; side < 2 && balance->mode == OC_MODE_DUEL; side++) {
        const double wins = percent(balance, balance->wins[side]);
        if (wins < FAIR_LEAST || wins > FAIR_MOST)
            return FALSE;
    }
    return !ends_too_soon(balance);
}

static char *warn_lopsided(const OcBalance *balance)
{
    const OcSide side = stronger_side(balance);
    const guint decided = balance->wins[OC_SIDE_A] + balance->wins[OC_SIDE_B];

    if (balance->mode != OC_MODE_DUEL || balance->wins[side] * 100.0 <= decided * 1.0 * FAIR_MOST)
        return NULL;

    g_autofree char *share = format_count(balance, balance->wins[side]);
    /* Translators: a colour, such as "Red", and a percentage. */
    return g_strdup_printf(_("The map is lopsided: %s wins %s of the games. Move a token towards "
                             "the other colour, or give it more land."),
                           oc_colour_name(oc_setup_default(2).colours[side]), share);
}

static char *warn_quick(const OcBalance *balance)
{
    if (!ends_too_soon(balance))
        return NULL;

    g_autofree char *share = format_count(balance, balance->quick_games);
    if (balance->mode == OC_MODE_CLASSIC)
        return g_strdup_printf(_("Victory comes too easily: %s of the games end within four "
                                 "rounds. Add territories, or make the objectives harder."),
                               share);
    if (balance->victories[OC_VICTORY_HOME] > balance->victories[OC_VICTORY_TOKENS])
        return g_strdup_printf(_("A home can fall in the first turns: %s of the games end within "
                                 "four. Make the homes larger, or move them apart."),
                               share);
    return g_strdup_printf(_("The tokens can be taken in the first turns: %s of the games end "
                             "within four. Move the tokens apart, and away from the players."),
                           share);
}

static char *warn_first_player(const OcBalance *balance)
{
    const double even = percent(balance, balance->games - balance->unfinished) / balance->n_players;
    const double edge = percent(balance, balance->first_player_wins) - even;

    if (ABS(edge) <= FIRST_PLAYER_EDGE)
        return NULL;

    g_autofree char *share = format_count(balance, balance->first_player_wins);
    if (edge > 0)
        return g_strdup_printf(_("Starting counts for too much: the first player wins %s of the "
                                 "games. Leave less within reach of the first turn."),
                               share);
    return g_strdup_printf(_("Starting is a handicap: the first player wins only %s of the games. "
                             "Put more land between the players."),
                           share);
}

static char *warn_endless(const OcBalance *balance)
{
    if (percent(balance, balance->unfinished) <= ENDLESS_LIMIT)
        return NULL;

    g_autofree char *share = format_count(balance, balance->unfinished);
    return g_strdup_printf(_("Games get stuck: %s of them have no winner after a thousand turns. "
                             "Widen the narrowest passages."),
                           share);
}

static char *warn_ports(const OcBalance *balance)
{
    if (percent(balance, balance->victories[OC_VICTORY_PORTS]) <= PORTS_LIMIT)
        return NULL;

    g_autofree char *share = format_count(balance, balance->victories[OC_VICTORY_PORTS]);
    return g_strdup_printf(
        _("The ports decide %s of the games. Add more of them, or move them apart."), share);
}

static const struct {
    const char *keyword;
    char *(*warn)(const OcBalance *balance);
} checks[] = {
    [OC_WARNING_LOPSIDED] = {"lopsided", warn_lopsided},
    [OC_WARNING_QUICK] = {"quick", warn_quick},
    [OC_WARNING_FIRST_PLAYER] = {"first-player", warn_first_player},
    [OC_WARNING_ENDLESS] = {"endless", warn_endless},
    [OC_WARNING_PORTS] = {"ports", warn_ports},
};

static void warning_clear(gpointer warning)
{
    g_free(((OcWarning *)warning)->message);
}

GArray *oc_balance_warnings(const OcBalance *balance)
{
    GArray *warnings = g_array_new(FALSE, FALSE, sizeof(OcWarning));

    g_array_set_clear_func(warnings, warning_clear);
    for (guint code = 0; code < G_N_ELEMENTS(checks); code++) {
        const OcWarning warning = {code, checks[code].warn(balance)};
        if (warning.message != NULL)
            g_array_append_val(warnings, warning);
    }
    return warnings;
}

const char *oc_warning_keyword(OcWarningCode code)
{
    return checks[code].keyword;
}

const char *oc_balance_ending_name(OcVictory victory)
{
    static const char *const names[OC_N_VICTORIES] = {
        [OC_VICTORY_NONE] = NC_("ending", "No winner"),
        [OC_VICTORY_HOME] = NC_("ending", "Home taken"),
        [OC_VICTORY_TOKENS] = NC_("ending", "Three tokens"),
        [OC_VICTORY_OBJECTIVE] = NC_("ending", "Objective"),
        [OC_VICTORY_PORTS] = NC_("ending", "Every port"),
        [OC_VICTORY_WORLD] = NC_("ending", "Last player left"),
        [OC_VICTORY_POINTS] = NC_("ending", "Points"),
        [OC_VICTORY_RESIGNATION] = NC_("ending", "Resignation"),
    };

    return g_dpgettext2(GETTEXT_PACKAGE, "ending", names[victory]);
}

char *oc_share_format(OcShare share)
{
    g_autofree char *value = oc_format_percent(share.value, 0);
    g_autofree char *margin = oc_format_decimal(MAX(share.margin * 100, 1), 0);

    return g_strdup_printf("%s ± %s", value, margin);
}

char *oc_balance_warn_laid(const OcMap *map, const char *const names[2])
{
    g_autoptr(OcBoard) board = oc_board_new(map, NULL);
    OcBalance balance;

    if (board == NULL ||
        !oc_balance_measure(board, OC_BALANCE_FIRST_GAMES / 2, 0, &balance, NULL, NULL))
        return NULL;

    const OcSide side = stronger_side(&balance);
    GString *text = g_string_new(NULL);

    if (percent(&balance, balance.wins[side]) > LAID_FAIR_MOST) {
        g_autofree char *share = format_count(&balance, balance.wins[side]);
        /* Translators: a player's name and a percentage. */
        g_string_printf(text, _("This board is lopsided: %s wins %s of the trial games."),
                        names[side], share);
    }
    if (percent(&balance, balance.quick_games) >= LAID_QUICK_LIMIT) {
        g_autofree char *share = format_count(&balance, balance.quick_games);
        if (text->len > 0)
            g_string_append_c(text, ' ');
        g_string_append_printf(
            text, _("Victory can come at once: %s of the trial games end within four turns."),
            share);
    }
    return g_string_free(text, text->len == 0);
}

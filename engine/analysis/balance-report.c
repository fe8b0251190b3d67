#include "engine/analysis/balance-report.h"

#include <math.h>

#include "engine/base/i18n.h"
#include "engine/rules/nouns.h"
#include "engine/rules/objectives.h"

/* The advice names an objective that wins at least this share of the games that end too soon. */
#define BLAMED_OBJECTIVE_SHARE 0.2

/* A warning is written a sentence at a time. */
typedef struct {
    const OcBalance *balance;
    const OcRules *rules;
    GString *text;
} Writer;

#define say(writer, ...) oc_sentence_add((writer)->text, " ", __VA_ARGS__)

static OcColour side_colour(OcSide side)
{
    return oc_setup_default(2).colours[side];
}

static const char *side_noun(OcSide side)
{
    return oc_colour_noun(side_colour(side));
}

char *oc_results_format_share(const OcResults *results, guint count)
{
    return oc_format_percent(oc_results_share(results, count).value, 0);
}

/* Returns the words that say whose games a figure comes from. */
static char *name_games(OcLineup lineup)
{
    if (oc_lineup_is_style(lineup))
        /* Translators: this goes in brackets after a figure. %s is a style, such as "Rush". */
        return g_strdup_printf(_("playing style: %s"), oc_lineup_name(lineup));
    /* Translators: this goes in brackets after a figure. %s is a level, such as "Hard". */
    return g_strdup_printf(_("level: %s"), oc_lineup_name(lineup));
}

/* Causes */

/* Names the token that the stronger colour holds most often, and a larger home if it has one. */
static void explain_lopsided(const Writer *writer, const OcResults *results, OcSide side)
{
    const OcBoard *board = writer->rules->board;
    const guint own = oc_set_count(&board->homes[side], board->n_words);
    const guint other = oc_set_count(&board->homes[!side], board->n_words);
    guint token = 0;

    if (own > other)
        /* Translators: a colour, and two numbers. */
        say(writer, _("%s has the larger home, with %u hexes against %u."), side_noun(side), own,
            other);
    for (guint i = 1; i < OC_TOKENS; i++)
        if (results->token_holders[i][side] > results->token_holders[token][side])
            token = i;

    g_autofree char *hex =
        oc_board_name(board, oc_board_territory_at(board, oc_map_token(board->map, token)));
    g_autofree char *share = oc_results_format_share(results, results->token_holders[token][side]);
    /* Translators: a colour, a hex such as "C4", a percentage, and the other colour. */
    say(writer,
        _("%s holds the token on %s at the end of %s of the games: move that token towards %s."),
        side_noun(side), hex, share, side_noun(!side));
}

static void explain_early_classic(const Writer *writer, const OcResults *results)
{
    const OcBoard *board = writer->rules->board;
    const int continent = writer->balance->costly_continent;
    const gsize length = writer->text->len;

    if (continent >= 0)
        say(writer,
            _("The bonus of %u for “%s” is a cause: with a lower one, fewer games end early."),
            board->continents[continent].bonus,
            oc_text_get(&oc_map_continent(board->map, continent)->name));
    if (results->quick_objective_games >= BLAMED_OBJECTIVE_SHARE * results->quick_games) {
        g_autofree char *objective =
            oc_objective_describe(writer->rules, &results->quick_objective);
        g_autofree char *share =
            oc_format_percent((double)results->quick_objective_games / results->quick_games, 0);

        /* Translators: a percentage, and then the objective as a sentence. */
        say(writer, _("One objective wins %s of the short games, so make it harder: “%s”"), share,
            objective);
    }
    if (2 * results->quick_victories[OC_VICTORY_PORTS] >= results->quick_games)
        say(writer, "%s", _("Most short games are won by holding every port: add more ports."));
    if (writer->text->len == length)
        say(writer, "%s", _("Add territories, or give the players fewer starting armies."));
}

/* Warnings. Each of these writes nothing if the map does not deserve it. */

static void warn_lopsided(const Writer *writer)
{
    OcLineup lineup;

    if (!oc_balance_fails(writer->balance, OC_LIMIT_COLOURS, &lineup) &&
        !oc_balance_fails(writer->balance, OC_LIMIT_WEAK_COLOURS, &lineup))
        return;

    const OcResults *results = &writer->balance->by[lineup];
    const OcSide side = oc_results_stronger_side(results);
    /* If neither colour wins over half of the games, the fault is that games get stuck. */
    if (2 * results->wins[side] <= results->games)
        return;

    g_autofree char *share = oc_results_format_share(results, results->wins[side]);
    g_autofree char *games = name_games(lineup);
    /* Translators: a colour, a percentage, and words such as "level: Hard". */
    say(writer, _("The map is lopsided: %s wins %s of the games (%s)."), side_noun(side), share,
        games);
    explain_lopsided(writer, results, side);
}

static void warn_first_round(const Writer *writer)
{
    OcLineup lineup;

    if (!oc_balance_fails(writer->balance, OC_LIMIT_FIRST_ROUND, &lineup))
        return;

    const OcResults *results = &writer->balance->by[lineup];
    g_autofree char *share = oc_results_format_share(results, results->first_round_games);
    g_autofree char *games = name_games(lineup);

    say(writer, _("A player can lose without a turn: %s of the games end in the first round (%s)."),
        share, games);
    explain_early_classic(writer, results);
}

static void warn_quick(const Writer *writer)
{
    OcLineup lineup;

    if (!oc_balance_fails(writer->balance, OC_LIMIT_QUICK, &lineup))
        return;

    const OcResults *results = &writer->balance->by[lineup];
    g_autofree char *share = oc_results_format_share(results, results->quick_games);
    g_autofree char *games = name_games(lineup);

    if (writer->balance->mode == OC_MODE_CLASSIC) {
        say(writer, _("Victory comes too easily: %s of the games end within four rounds (%s)."),
            share, games);
        if (!oc_balance_fails(writer->balance, OC_LIMIT_FIRST_ROUND, NULL))
            explain_early_classic(writer, results);
    } else if (results->quick_victories[OC_VICTORY_HOME] >
               results->quick_victories[OC_VICTORY_TOKENS]) {
        say(writer,
            _("A home can fall in the first turns: %s of the games end within four (%s). Make the "
              "homes larger, or move them apart."),
            share, games);
    } else {
        say(writer,
            _("The tokens can be taken in the first turns: %s of the games end within four (%s). "
              "Move the tokens apart, and away from the players."),
            share, games);
    }
}

static void warn_first_player(const Writer *writer)
{
    OcLineup lineup;

    if (!oc_balance_fails(writer->balance, OC_LIMIT_STARTER, &lineup) &&
        !oc_balance_fails(writer->balance, OC_LIMIT_CLASSIC_STARTER, &lineup))
        return;

    const OcResults *results = &writer->balance->by[lineup];
    g_autofree char *share = oc_results_format_share(results, results->first_player_wins);
    g_autofree char *games = name_games(lineup);

    if (results->first_player_wins * writer->balance->n_players >
        results->games - results->unfinished)
        say(writer,
            _("Starting counts for too much: the first player wins %s of the games (%s). Leave "
              "less within reach of the first turn."),
            share, games);
    else
        say(writer,
            _("Starting is a handicap: the first player wins only %s of the games (%s). Put more "
              "land between the players."),
            share, games);
}

static void warn_endless(const Writer *writer)
{
    OcLineup lineup;

    if (!oc_balance_fails(writer->balance, OC_LIMIT_ENDLESS, &lineup))
        return;

    const OcResults *results = &writer->balance->by[lineup];
    g_autofree char *share = oc_results_format_share(results, results->unfinished);
    g_autofree char *games = name_games(lineup);

    say(writer,
        _("Games get stuck: %s of them have no winner after a thousand turns (%s). Widen the "
          "narrowest passages."),
        share, games);
}

static void warn_ports(const Writer *writer)
{
    OcLineup lineup;

    if (!oc_balance_fails(writer->balance, OC_LIMIT_PORTS, &lineup))
        return;

    const OcResults *results = &writer->balance->by[lineup];
    g_autofree char *share = oc_results_format_share(results, results->victories[OC_VICTORY_PORTS]);
    g_autofree char *games = name_games(lineup);

    say(writer, _("The ports decide %s of the games (%s). Add more of them, or move them apart."),
        share, games);
}

/* Two shares disagree if they differ by more than their margins, and by at least 10 points. */
static gboolean disagree(const OcResults *one, guint count, const OcResults *other,
                         guint other_count)
{
    const OcEstimate a = oc_results_share(one, count);
    const OcEstimate b = oc_results_share(other, other_count);

    return one->games > 0 && other->games > 0 &&
           fabs(a.value - b.value) > MAX(a.margin + b.margin, 0.1);
}

static void compare_with_hard(const Writer *writer, OcLineup lineup)
{
    const OcResults *weak = &writer->balance->by[lineup];
    const OcResults *strong = &writer->balance->by[OC_LINEUP_HARD];
    const gboolean on_colours =
        disagree(weak, weak->wins[OC_SIDE_A], strong, strong->wins[OC_SIDE_A]);
    g_autofree char *by_weak =
        oc_results_format_share(weak, on_colours ? weak->wins[OC_SIDE_A] : weak->first_player_wins);
    g_autofree char *by_strong = oc_results_format_share(
        strong, on_colours ? strong->wins[OC_SIDE_A] : strong->first_player_wins);

    if (on_colours)
        /* Translators: a colour, and then twice a percentage and a level such as "Easy". */
        say(writer,
            _("The levels disagree: %s wins %s of the games at level %s, but %s at level %s."),
            side_noun(OC_SIDE_A), by_weak, oc_lineup_name(lineup), by_strong,
            oc_lineup_name(OC_LINEUP_HARD));
    else if (disagree(weak, weak->first_player_wins, strong, strong->first_player_wins))
        /* Translators: twice a percentage and a level such as "Easy". */
        say(writer,
            _("The levels disagree: whoever starts wins %s of the games at level %s, but %s at "
              "level %s."),
            by_weak, oc_lineup_name(lineup), by_strong, oc_lineup_name(OC_LINEUP_HARD));
}

static void warn_levels_disagree(const Writer *writer)
{
    if (writer->balance->mode != OC_MODE_DUEL)
        return;
    compare_with_hard(writer, OC_LINEUP_EASY);
    if (writer->text->len == 0)
        compare_with_hard(writer, OC_LINEUP_NORMAL);
}

static const struct {
    const char *keyword;
    void (*write)(const Writer *writer);
} warnings[] = {
    [OC_BALANCE_LOPSIDED] = {"lopsided", warn_lopsided},
    [OC_BALANCE_FIRST_ROUND] = {"first-round", warn_first_round},
    [OC_BALANCE_QUICK] = {"quick", warn_quick},
    [OC_BALANCE_FIRST_PLAYER] = {"first-player", warn_first_player},
    [OC_BALANCE_ENDLESS] = {"endless", warn_endless},
    [OC_BALANCE_PORTS] = {"ports", warn_ports},
    [OC_BALANCE_LEVELS_DISAGREE] = {"levels-disagree", warn_levels_disagree},
};

static void warning_clear(gpointer warning)
{
    g_free(((OcBalanceWarning *)warning)->message);
}

GArray *oc_balance_warnings(const OcBalance *balance, const OcRules *rules)
{
    GArray *found = g_array_new(FALSE, FALSE, sizeof(OcBalanceWarning));

    g_array_set_clear_func(found, warning_clear);
    for (guint code = 0; code < G_N_ELEMENTS(warnings); code++) {
        const Writer writer = {balance, rules, g_string_new(NULL)};

        warnings[code].write(&writer);

        const OcBalanceWarning warning = {code, g_string_free(writer.text, writer.text->len == 0)};
        if (warning.message != NULL)
            g_array_append_val(found, warning);
    }
    return found;
}

const char *oc_balance_warning_keyword(OcBalanceWarningCode code)
{
    return warnings[code].keyword;
}

gboolean oc_comparison_has_share(OcMode mode, OcLineup lineup, guint column)
{
    const gboolean counts_wins[OC_COMPARISON_COLUMNS] = {mode == OC_MODE_DUEL, TRUE, FALSE};

    return !oc_lineup_is_style(lineup) || !counts_wins[column];
}

const char *oc_comparison_heading(OcMode mode, guint column)
{
    const char *const headings[OC_COMPARISON_COLUMNS] = {
        /* Translators: a very short heading for the games that end in the first round. */
        mode == OC_MODE_DUEL ? oc_colour_name(side_colour(OC_SIDE_A)) : C_("column", "Round 1"),
        /* Translators: a very short heading for the games that the first player wins. */
        C_("column", "First"),
        /* Translators: a very short heading for the games that are over too soon. */
        C_("column", "Short"),
    };

    return headings[column];
}

OcEstimate oc_comparison_share(const OcBalance *balance, OcLineup lineup, guint column)
{
    const OcResults *results = &balance->by[lineup];
    const guint counts[OC_COMPARISON_COLUMNS] = {
        balance->mode == OC_MODE_DUEL ? results->wins[OC_SIDE_A] : results->first_round_games,
        results->first_player_wins,
        results->quick_games,
    };

    return oc_results_share(results, counts[column]);
}

char *oc_estimate_format(OcEstimate share)
{
    g_autofree char *value = oc_format_percent(share.value, 0);
    g_autofree char *margin = oc_format_decimal(MAX(share.margin * 100, 1), 0);

    return g_strdup_printf("%s ± %s", value, margin);
}

char *oc_balance_summarise_duel(const OcBalance *balance)
{
    const OcResults *results = &balance->by[OC_LINEUP_HARD];
    g_autofree char *a = oc_results_format_share(results, results->wins[OC_SIDE_A]);
    g_autofree char *b = oc_results_format_share(results, results->wins[OC_SIDE_B]);
    g_autofree char *first = oc_results_format_share(results, results->first_player_wins);

    /* Translators: twice a colour and a percentage, and then another percentage. */
    return oc_sentence(
        _("Between strong players, %s wins %s of the games, %s %s, and whoever starts %s."),
        side_noun(OC_SIDE_A), a, side_noun(OC_SIDE_B), b, first);
}

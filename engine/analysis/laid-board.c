#include "engine/analysis/laid-board.h"

#include "engine/analysis/balance-report.h"
#include "engine/base/grammar.h"
#include "engine/base/i18n.h"

#define EASY_GAMES 500
#define STRONG_GAMES 100

/* The players are warned if one of them wins more than this share of a level's games, or if this
 * share of some line-up's games is quick. */
#define MOST_WINS 0.65
#define MOST_QUICK 0.25

void oc_laid_board_check_async(const OcMap *map, const OcSetup *setup, GCancellable *cancellable,
                               GAsyncReadyCallback callback, gpointer user_data)
{
    const OcBalanceOptions options = {OC_BALANCE_SEED, EASY_GAMES, STRONG_GAMES};
    GError *error = NULL;
    OcSetup in_turn = *setup;

    in_turn.first = OC_NOBODY;

    g_autoptr(OcMap) copy = oc_map_copy(map);
    g_autoptr(OcBoard) board = oc_board_new(copy, &error);
    g_autoptr(OcRules) rules = board != NULL ? oc_rules_new(board, &in_turn, &error) : NULL;

    if (rules != NULL)
        oc_balance_measure_async(rules, &options, cancellable, NULL, callback, user_data);
    else
        g_task_report_error(NULL, callback, user_data, oc_laid_board_check_async, error);
}

gboolean oc_laid_board_check_finish(GAsyncResult *result, OcBalance *balance, GError **error)
{
    return oc_balance_measure_finish(result, balance, error);
}

static void warn_lopsided(const OcResults *results, const char *const nouns[2], GString *text)
{
    const OcSide side = oc_results_stronger_side(results);
    g_autofree char *share = oc_results_format_share(results, results->wins[side]);

    if (results->wins[side] > MOST_WINS * results->games)
        /* Translators: a player's name and a percentage. */
        oc_sentence_add(text, " ", _("This board is lopsided: %s wins %s of the trial games."),
                        nouns[side], share);
}

char *oc_laid_board_warn(const OcBalance *balance, const char *const nouns[2])
{
    GString *text = g_string_new(NULL);
    double quick = 0;

    warn_lopsided(&balance->by[OC_LINEUP_HARD], nouns, text);
    if (text->len == 0)
        warn_lopsided(&balance->by[OC_LINEUP_EASY], nouns, text);

    for (const OcResults *results = balance->by; results < balance->by + OC_N_LINEUPS; results++)
        quick = MAX(quick, oc_results_share(results, results->quick_games).value);
    if (quick >= MOST_QUICK) {
        g_autofree char *share = oc_format_percent(quick, 0);

        oc_sentence_add(text, " ",
                        _("Victory can come at once: %s of the trial games end within four turns."),
                        share);
    }
    return g_string_free(text, text->len == 0);
}

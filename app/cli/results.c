#include "app/cli/results.h"

#include "app/cli/command.h"
#include "engine/rules/victory.h"

/* A way to win is listed even if no game ended so, as long as the rules allow it. */
static gboolean is_listed(const OcResults *results, const OcRules *rules, OcVictory victory)
{
    return results->victories[victory] > 0 || oc_victory_is_possible(rules, victory);
}

void oc_cli_write_results(OcJsonWriter *writer, const OcResults *results, const OcRules *rules)
{
    oc_json_write_int(writer, "games", results->games);
    oc_json_begin_array(writer, "wins", OC_JSON_INLINE);
    for (guint p = 0; p < rules->setup.n_players; p++)
        oc_json_write_int(writer, NULL, results->wins[p]);
    oc_json_end(writer);
    oc_json_write_int(writer, "unfinished", results->unfinished);
    oc_json_write_int(writer, "first_player_wins", results->first_player_wins);
    oc_json_begin_object(writer, "victories", OC_JSON_INLINE);
    for (OcVictory victory = OC_VICTORY_NONE + 1; victory < OC_N_VICTORIES; victory++)
        if (is_listed(results, rules, victory))
            oc_json_write_int(writer, oc_victory_keyword(victory), results->victories[victory]);
    oc_json_end(writer);
    oc_json_write_int(writer, "median_turns", results->median_turns);
}

void oc_cli_print_count(const char *label, guint64 count)
{
    g_autofree char *value = oc_format_count(count);

    oc_cli_print_row(label, value);
}

static void print_share(const char *label, guint count, guint games)
{
    const OcInterval interval = oc_share_interval(count, games);
    g_autofree char *indented = g_strconcat("  ", label, NULL);
    g_autofree char *share = oc_format_percent((double)count / games, 1);
    g_autofree char *margin = oc_format_decimal(50 * (interval.high - interval.low), 1);
    g_autofree char *value = g_strdup_printf("%6s ± %s", share, margin);

    oc_cli_print_row(indented, value);
}

void oc_cli_print_results(const OcResults *results, const OcRules *rules, const char *const *labels)
{
    oc_cli_print_count(C_("results", "Games"), results->games);
    g_print("%s\n", C_("results", "Wins, with margins of error"));
    for (guint p = 0; p < rules->setup.n_players; p++) {
        g_autofree char *label = g_strdup_printf(_("Player %u (%s)"), p, labels[p]);

        print_share(label, results->wins[p], results->games);
    }
    print_share(C_("results", "Whoever starts"), results->first_player_wins, results->games);
    g_print("%s\n", C_("results", "How games end"));
    for (OcVictory victory = OC_VICTORY_NONE + 1; victory < OC_N_VICTORIES; victory++)
        if (is_listed(results, rules, victory))
            print_share(oc_victory_name(victory), results->victories[victory], results->games);
    if (results->unfinished > 0)
        print_share(C_("results", "Unfinished"), results->unfinished, results->games);
    oc_cli_print_count(C_("results", "Median length in turns"), results->median_turns);
}

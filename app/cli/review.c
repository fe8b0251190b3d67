/* The `review` command reports what luck and decisions did to the players' chances in a match. */
#include "engine/analysis/review.h"

#include "app/cli/command.h"
#include "app/cli/progress.h"
#include "engine/formats/game-file.h"

#define DECISIONS_SHOWN 10
#define LABEL_WIDTH 20
#define FIGURE_WIDTH 9

static void write_chances(OcJsonWriter *writer, const char *key, const OcChances *chances,
                          guint n_players)
{
    oc_json_begin_array(writer, key, OC_JSON_INLINE);
    for (guint p = 0; p < n_players; p++)
        oc_json_write_double(writer, NULL, chances->of[p]);
    oc_json_end(writer);
}

static void write_moment(OcJsonWriter *writer, const OcMoment *moment, OcGame *game)
{
    static const char *const kinds[] = {
        [OC_MOMENT_DICE] = "luck", [OC_MOMENT_DECISION] = "decision", [OC_MOMENT_OTHER] = "other"};

    oc_json_begin_object(writer, NULL, OC_JSON_INLINE);
    oc_json_write_string(writer, "kind", kinds[moment->kind]);
    oc_json_write_index(writer, "player", moment->player);
    oc_json_write_int(writer, "first", moment->first);
    oc_json_write_int(writer, "last", moment->last);
    write_chances(writer, "change", &moment->change, oc_game_get_setup(game)->n_players);
    if (moment->has_better) {
        g_autofree char *better =
            oc_action_to_text(&moment->better.action, oc_game_get_board(game));

        oc_json_write_string(writer, "better", better);
    }
    oc_json_end(writer);
}

static void print_json(const OcReview *review, OcGame *game)
{
    OcJsonWriter *writer = oc_json_writer_new();

    oc_json_begin_object(writer, NULL, OC_JSON_INLINE);
    write_chances(writer, "start", &review->start, review->n_players);
    write_chances(writer, "end", &review->end, review->n_players);
    oc_json_begin_array(writer, "events", OC_JSON_INLINE);
    for (guint i = 0; i < review->moments->len; i++)
        write_moment(writer, oc_review_moment(review, i), game);
    oc_json_end(writer);
    oc_json_end(writer);
    oc_cli_print_json(writer);
}

static void print_line(const char *label, const OcChances *chances, guint n_players)
{
    oc_cli_print_column(label, LABEL_WIDTH);
    for (guint p = 0; p < n_players; p++) {
        g_autofree char *points = oc_format_decimal(100 * chances->of[p], 1);

        g_print("%*s", FIGURE_WIDTH, points);
    }
    g_print("\n");
}

static void print_ledger(const OcReview *review)
{
    const guint n = review->n_players;
    OcChances own = {0}, others = {0};

    g_print("%s\n\n", _("Figures are percentage points of the chance to win."));
    oc_cli_print_column(C_("review", "Player"), LABEL_WIDTH);
    for (guint p = 0; p < n; p++) {
        g_print("%*u", FIGURE_WIDTH, p);
        own.of[p] = review->decisions[p].of[p];
        oc_chances_add(&others, &review->decisions[p], 1);
    }
    g_print("\n");
    oc_chances_add(&others, &own, -1);
    print_line(C_("review", "Start"), &review->start, n);
    print_line(C_("review", "Luck"), &review->luck, n);
    print_line(C_("review", "Own decisions"), &own, n);
    print_line(C_("review", "Others’ decisions"), &others, n);
    print_line(C_("review", "Remainder"), &review->remainder, n);
    print_line(C_("review", "End"), &review->end, n);
}

static void print_decision(const OcMoment *moment, OcGame *game)
{
    const OcBoard *board = oc_game_get_board(game);
    g_autofree char *cost = oc_format_decimal(100 * oc_moment_swing(moment), 1);
    g_autofree char *title =
        g_strdup_printf(_("Turn %u: %s"), oc_game_get_report(game, moment->first)->turn,
                        oc_game_get_name(game, moment->player));
    g_autofree char *played = oc_action_to_text(&moment->played, board);

    g_print("%7s  %s\n%9s", cost, title, "");
    g_print(_("Played: %s"), played);
    if (moment->has_better) {
        g_autofree char *better = oc_action_to_text(&moment->better.action, board);

        g_print("\n%9s", "");
        g_print(_("Better: %s"), better);
    }
    g_print("\n");
}

static void print_review(const OcReview *review, OcGame *game)
{
    g_autoptr(GPtrArray) decisions =
        oc_review_largest(review, OC_MOMENT_DECISION, OC_NOBODY, DECISIONS_SHOWN);

    if (review->points->len == 0) {
        g_print("%s\n", _("Play never began, so there is nothing to review."));
        return;
    }
    print_ledger(review);
    g_print("\n%s\n", decisions->len > 0 ? _("Costliest decisions") : _("No decision cost much."));
    for (guint i = 0; i < decisions->len; i++)
        print_decision(decisions->pdata[i], game);
}

OcExit oc_command_review(OcCall *call, GError **error)
{
    if (!oc_call_parse(call, NULL, NULL, 1, 1, error))
        return OC_EXIT_BAD_INPUT;

    g_autoptr(OcGame) game = oc_game_load(call->operands[0], error);
    if (game == NULL)
        return OC_EXIT_BAD_INPUT;

    g_autoptr(OcReview) review = oc_review_game(game, NULL, oc_cli_show_fraction, NULL, NULL);
    oc_cli_clear_progress();
    (call->json ? print_json : print_review)(review, game);
    return OC_EXIT_DONE;
}

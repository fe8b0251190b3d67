#include "ui/panels/review-text.h"

#include "engine/base/i18n.h"
#include "engine/map/nouns.h"
#include "engine/story/sentences.h"

char *oc_moment_title(const OcMoment *moment, OcGame *game)
{
    const guint32 turn = oc_game_get_report(game, moment->first)->turn;
    const char *name = oc_game_get_name(game, moment->player);

    /* Translators: the stage before turn 1, and a player's name. */
    return turn == 0 ? g_strdup_printf(_("Deployment: %s"), name)
                     : g_strdup_printf(_("Turn %u: %s"), turn, name);
}

static char *describe_move(const OcMoment *moment, OcGame *game, const OcAction *action)
{
    return oc_sentence_advice(oc_game_get_board(game),
                              oc_game_get_report(game, moment->first)->phase, action);
}

static char *describe_luck(const OcMoment *moment, OcGame *game)
{
    const gboolean lucky = oc_moment_swing(moment) > 0;

    if (moment->played.kind != OC_ACTION_ATTACK)
        return g_strdup(
            lucky ? _("The card or the closing roll at the end of the turn was lucky.")
                  : _("The card or the closing roll at the end of the turn was unlucky."));

    return oc_sentence(lucky ? _("The dice favoured the attack on %s from %s.")
                             : _("The dice went against the attack on %s from %s."),
                       oc_board_noun(oc_game_get_board(game), moment->played.to),
                       oc_board_noun(oc_game_get_board(game), moment->played.from));
}

char *oc_moment_describe(const OcMoment *moment, OcGame *game)
{
    if (moment->kind != OC_MOMENT_DECISION)
        return describe_luck(moment, game);
    if (moment->played.kind == OC_ACTION_RESIGN)
        return g_strdup(_("The player resigned with a chance still left."));

    g_autofree char *played = describe_move(moment, game, &moment->played);
    if (moment->went_on)
        /* Translators: a move follows, such as "Attack Siam from India." */
        return g_strdup_printf(_("Played after the odds had turned bad: %s"), played);
    /* Translators: a move follows, such as "Attack Siam from India." */
    return g_strdup_printf(_("Played: %s"), played);
}

char *oc_moment_describe_better(const OcMoment *moment, OcGame *game)
{
    if (!moment->has_better)
        return NULL;

    g_autofree char *better = describe_move(moment, game, &moment->better.action);
    g_autofree char *reason = oc_advice_explain(&moment->better);
    GString *text = g_string_new(NULL);

    /* Translators: a move follows, such as "Attack Siam from India." */
    g_string_printf(text, _("Better: %s"), better);
    if (reason != NULL)
        oc_sentence_add(text, " ", "%s", reason);
    return g_string_free(text, FALSE);
}

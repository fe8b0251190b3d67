#include "engine/story/sentences.h"

#include "engine/base/i18n.h"
#include "engine/rules/events.h"
#include "engine/rules/victory.h"
#include "engine/story/roll.h"

#define say(text, ...) oc_sentence_add(text, " ", __VA_ARGS__)

const char *oc_phase_name(OcPhase phase)
{
    static const char *const names[] = {
        [OC_PHASE_LAY] = NC_("phase", "Laying the board"),
        [OC_PHASE_CHOOSE] = NC_("phase", "Choosing territories"),
        [OC_PHASE_DEPLOY] = NC_("phase", "Deployment"),
        [OC_PHASE_REINFORCE] = NC_("phase", "Reinforce"),
        [OC_PHASE_SAIL] = NC_("phase", "Sail"),
        [OC_PHASE_ATTACK] = NC_("phase", "Attack"),
        [OC_PHASE_OCCUPY] = NC_("phase", "Moving in"),
        [OC_PHASE_FORTIFY] = NC_("phase", "Strategic move"),
        [OC_PHASE_OVER] = NC_("phase", "Match over"),
    };

    return g_dpgettext2(GETTEXT_PACKAGE, "phase", names[phase]);
}

const char *oc_sentence_name(OcGame *game, OcPlayer player)
{
    return player == OC_NOBODY ? C_("armies of no player", "Neutral")
                               : oc_game_get_name(game, player);
}

static char *tell_victory(OcGame *game)
{
    const OcState *state = oc_game_get_state(game);

    if (state == NULL)
        return g_strdup(_("The match is over."));
    return oc_victory_announce(state, oc_game_noun(game, state->winner));
}

char *oc_sentence_phase(OcGame *game)
{
    const OcPhase phase = oc_game_get_phase(game);

    if (phase == OC_PHASE_OVER)
        return tell_victory(game);
    /* Translators: a player, and a phase such as "Attack". */
    return oc_sentence(_("%s to play: %s."), oc_game_noun(game, oc_game_get_player(game)),
                       oc_phase_name(phase));
}

char *oc_sentence_income(OcGame *game, const OcReport *report)
{
    const guint armies = report->income.to_place;

    const guint withheld = report->income.over_cap;

    if (!report->turn_began || armies + withheld == 0)
        return NULL;

    const char *name = oc_game_noun(game, report->next);
    GString *text = g_string_new(NULL);

    if (armies == 0) {
        say(text, _("%s is at the army limit, and gets no reinforcements."), name);
        return g_string_free(text, FALSE);
    }
    say(text, oc_ngettext("%s gets %u army to place.", "%s gets %u armies to place.", armies), name,
        armies);
    if (withheld > 0)
        say(text,
            oc_ngettext("The army limit withholds %u more.", "The army limit withholds %u more.",
                        withheld),
            withheld);
    return g_string_free(text, FALSE);
}

gboolean oc_sentence_gathers(const OcReport *earlier, const OcReport *later)
{
    const OcAction *a = &earlier->action;
    const OcAction *b = &later->action;

    if (a->kind != b->kind || earlier->player != later->player || earlier->turn != later->turn)
        return FALSE;
    return a->kind == OC_ACTION_PLACE ||
           (a->kind == OC_ACTION_ATTACK && a->from == b->from && a->to == b->to);
}

gboolean oc_sentence_tells(const OcReport *report)
{
    /* The line that ends the log tells of a draw. */
    if (report->action.kind == OC_ACTION_DRAW)
        return FALSE;
    return report->action.kind != OC_ACTION_PASS || report->phase == OC_PHASE_LAY ||
           report->drawn != OC_NO_CARD || report->hand_full || report->closing.threshold > 0;
}

static void tell_placements(GString *text, OcGame *game, guint first, guint n_actions)
{
    const OcBoard *board = oc_game_get_board(game);
    const char *name = oc_game_noun(game, oc_game_get_report(game, first)->player);
    guint armies[OC_MAX_TERRITORIES] = {0};
    OcTerritory places[OC_MAX_TERRITORIES] = {0};
    guint n_places = 0;
    guint total = 0;

    for (guint i = first; i < first + n_actions; i++) {
        const OcAction *action = &oc_game_get_report(game, i)->action;
        if (armies[action->to] == 0)
            places[n_places++] = action->to;
        armies[action->to] += action->count;
        total += action->count;
    }
    if (n_places == 1) {
        const char *place = oc_board_noun(board, places[0]);
        say(text, oc_ngettext("%s places %u army on %s.", "%s places %u armies on %s.", total),
            name, total, place);
        return;
    }

    g_autoptr(GString) list = g_string_new(NULL);
    for (guint i = 0; i < n_places; i++) {
        g_autofree char *place = oc_board_name(board, places[i]);
        oc_sentence_add(list, ", ", "%s\u00a0+%u", place, armies[places[i]]);
    }
    say(text, oc_ngettext("%s places %u army: %s.", "%s places %u armies: %s.", total), name, total,
        list->str);
}

static char *list_faces(OcSortedDice dice)
{
    GString *list = g_string_new(NULL);

    for (guint rank = 0; rank < dice.n_dice; rank++) {
        oc_sentence_add(list, ", ", "%u", dice.faces[rank]);
        if (rank == 0 && dice.bonus > 0)
            g_string_append_printf(list, "+%u", dice.bonus);
    }
    return g_string_free(list, FALSE);
}

static void tell_losses(GString *text, OcGame *game, OcPlayer player, guint armies)
{
    if (armies == 0)
        return;
    if (player == OC_NOBODY)
        say(text, oc_ngettext("The neutrals lose %u army.", "The neutrals lose %u armies.", armies),
            armies);
    else
        say(text, oc_ngettext("%s loses %u army.", "%s loses %u armies.", armies),
            oc_game_noun(game, player), armies);
}

static void tell_reveal(GString *text, OcGame *game, guint token)
{
    const OcEvent *event =
        oc_events_revealed(oc_game_get_rules(game), oc_game_get_state(game), token);
    g_autofree char *effect = oc_event_describe(event);

    say(text, _("The event token is turned over: %s."), oc_text_get(&event->name));
    say(text, "%s", effect);
}

static void tell_battle(GString *text, OcGame *game, guint first, guint n_actions)
{
    const OcReport *last = oc_game_get_report(game, first + n_actions - 1);
    const OcBattleSummary battle = oc_battle_sum(game, first, n_actions);
    const char *name = oc_game_noun(game, last->player);
    const char *from = oc_board_noun(oc_game_get_board(game), last->action.from);
    const char *to = oc_board_noun(oc_game_get_board(game), last->action.to);

    if (battle.rolls == 0) {
        say(text, _("%s takes %s from %s without a fight."), name, to, from);
    } else if (battle.rolls == 1) {
        g_autofree char *attack = list_faces(oc_roll_sort_attack(&last->roll));
        g_autofree char *defence = list_faces(oc_roll_sort_defence(&last->roll));
        /* Translators: a player, two territories, and two lists of dice such as "6, 4, 1". */
        say(text,
            last->conquered ? _("%s conquers %s from %s: %s against %s.")
                            : _("%s attacks %s from %s: %s against %s."),
            name, to, from, attack, defence);
    } else {
        say(text,
            last->conquered ? oc_ngettext("%s conquers %s from %s in %u roll.",
                                          "%s conquers %s from %s in %u rolls.", battle.rolls)
                            : oc_ngettext("%s attacks %s from %s with %u roll.",
                                          "%s attacks %s from %s with %u rolls.", battle.rolls),
            name, to, from, battle.rolls);
    }

    g_autoptr(GString) details = g_string_new(NULL);
    tell_losses(details, game, last->player, battle.attacker_losses);
    tell_losses(details, game, last->defender, battle.defender_losses);
    if (battle.revealed >= 0)
        tell_reveal(details, game, (guint)battle.revealed);

    const OcEventMask others = battle.events & ~(battle.revealed >= 0 ? 1U << battle.revealed : 0);
    if (others != 0) {
        g_autofree char *events = oc_event_names(game, others);
        say(details, _("In force: %s."), events);
    }
    if (details->len > 0)
        oc_sentence_add(text, "\n", "%s", details->str);
}

static void tell_occupation(GString *text, OcGame *game, const OcReport *report)
{
    const char *name = oc_game_noun(game, report->player);
    const guint armies = report->action.count;
    const char *to = oc_board_noun(oc_game_get_board(game), report->to);

    say(text, oc_ngettext("%s occupies %s with %u army.", "%s occupies %s with %u armies.", armies),
        name, to, armies);
    if (report->ambushed > 0) {
        OcEventMask tokens = 0;
        oc_events_amount(oc_game_get_rules(game), oc_game_get_state(game), OC_EFFECT_CONQUEST_LOSS,
                         report->to, &tokens);
        g_autofree char *events = oc_event_names(game, tokens);
        /* Translators: an event's name comes first. */
        say(text, oc_ngettext("%s: %u army is lost.", "%s: %u armies are lost.", report->ambushed),
            events, report->ambushed);
    }
    if (report->eliminated != OC_NOBODY)
        say(text, _("%s is out of the game."), oc_game_noun(game, report->eliminated));
    if (report->cards_taken > 0)
        say(text,
            oc_ngettext("%s takes over %u card.", "%s takes over %u cards.", report->cards_taken),
            name, report->cards_taken);
    if (report->cards_discarded > 0)
        say(text,
            oc_ngettext("%u card is beyond the card limit, and is discarded.",
                        "%u cards are beyond the card limit, and are discarded.",
                        report->cards_discarded),
            report->cards_discarded);
}

static void tell_laying(GString *text, OcGame *game, const OcReport *report)
{
    const char *name = oc_game_noun(game, report->player);
    const guint hexes = report->action.count;

    if (report->action.kind == OC_ACTION_SHIP) {
        say(text, _("%s places a ship."), name);
    } else if (report->action.kind == OC_ACTION_TOKEN) {
        say(text, _("%s moves a token."), name);
    } else if (report->action.kind == OC_ACTION_LAY) {
        say(text,
            report->action.side == OC_SIDE_NEUTRAL
                ? oc_ngettext("%s lays a grey tile of %u hex.", "%s lays a grey tile of %u hexes.",
                              hexes)
                : oc_ngettext("%s lays a tile of their own, of %u hex.",
                              "%s lays a tile of their own, of %u hexes.", hexes),
            name, hexes);
    } else if (report->turn_began) {
        say(text, "%s", _("The board is ready."));
    } else {
        say(text, _("%s has no tile that fits, and passes."), name);
        if (report->taken_back)
            say(text, "%s", _("The last tile is taken back."));
    }
}

static void tell_turn_end(GString *text, const char *name, const OcReport *report)
{
    const OcClosingRoll *closing = &report->closing;
    const guint total = closing->dice[0] + closing->dice[1];

    if (report->drawn != OC_NO_CARD)
        say(text, _("%s draws a card."), name);
    if (report->hand_full)
        say(text, _("%s is at the card limit, and draws no card."), name);
    if (closing->forfeited)
        say(text, _("%s has conquered too many territories to make the closing roll."), name);
    else if (total > 0)
        say(text,
            total <= closing->threshold
                ? _("%s makes the closing roll: %u + %u = %u. That is %u or less, so the match "
                    "ends.")
                : _("%s makes the closing roll: %u + %u = %u. That is over %u, so play goes on."),
            name, closing->dice[0], closing->dice[1], total, closing->threshold);
}

/* Names a berth by the hexes that it touches: "C4–C5". */
static const char *berth_noun(const OcBoard *board, OcBerth berth)
{
    g_autoptr(GString) list = g_string_new(NULL);

    OC_SET_FOREACH (hex, &board->berths[berth].hexes, board->n_words) {
        g_autofree char *name = oc_board_name(board, hex);
        oc_sentence_add(list, "–", "%s", name);
    }
    return oc_noun(NULL, list->str, OC_NOUN_SURFACE);
}

/* Sets `from` and `to` to the nouns for an action's places, if it has them. */
static void name_places(const OcBoard *board, const OcAction *action, const char **from,
                        const char **to)
{
    const OcActionKind kind = action->kind;

    if (kind == OC_ACTION_SAIL || kind == OC_ACTION_ATTACK || kind == OC_ACTION_MOVE)
        *from = oc_board_noun(board, action->from);
    if (kind == OC_ACTION_SAIL)
        *to = berth_noun(board, action->to);
    else if (*from || kind == OC_ACTION_PLACE || kind == OC_ACTION_UPGRADE ||
             kind == OC_ACTION_CLAIM)
        *to = oc_board_noun(board, action->to);
}

char *oc_sentence_actions(OcGame *game, guint first, guint n_actions)
{
    const OcReport *report = oc_game_get_report(game, first + n_actions - 1);

    if (!oc_sentence_tells(report))
        return NULL;

    const OcAction *action = &report->action;
    const char *name = oc_game_noun(game, report->player);
    GString *text = g_string_new(NULL);
    const char *from = NULL;
    const char *to = NULL;

    name_places(oc_game_get_board(game), action, &from, &to);
    switch (action->kind) {
    case OC_ACTION_PLACE:
        tell_placements(text, game, first, n_actions);
        break;
    case OC_ACTION_SAIL:
        say(text, _("%s sails %s alongside %s."), name, from, to);
        break;
    case OC_ACTION_ATTACK:
        tell_battle(text, game, first, n_actions);
        break;
    case OC_ACTION_OCCUPY:
        tell_occupation(text, game, report);
        break;
    case OC_ACTION_MOVE:
        say(text,
            oc_ngettext("%s moves %u army from %s to %s.", "%s moves %u armies from %s to %s.",
                        action->count),
            name, action->count, from, to);
        break;
    case OC_ACTION_TRADE:
        say(text,
            oc_ngettext("%s trades a set of cards for %u army.",
                        "%s trades a set of cards for %u armies.", report->traded_for),
            name, report->traded_for);
        break;
    case OC_ACTION_UPGRADE:
        say(text, _("%s upgrades the port of %s."), name, to);
        break;
    case OC_ACTION_RESIGN:
        say(text, _("%s resigns."), oc_game_noun(game, (OcPlayer)action->count));
        break;
    case OC_ACTION_CLAIM:
        say(text, _("%s claims %s."), name, to);
        break;
    case OC_ACTION_TIME:
        say(text, "%s", _("Time is up."));
        break;
    default:
        if (report->phase == OC_PHASE_LAY)
            tell_laying(text, game, report);
        break;
    }
    tell_turn_end(text, name, report);
    return g_string_free(text, FALSE);
}

static const char *advise_pass(OcPhase phase)
{
    switch (phase) {
    case OC_PHASE_LAY:
        return _("Leave the board as it is.");
    case OC_PHASE_REINFORCE:
        return _("Keep the cards for later.");
    case OC_PHASE_SAIL:
        return _("Leave the ships where they are.");
    case OC_PHASE_ATTACK:
        return _("Attack no further.");
    default:
        return _("End the turn without moving.");
    }
}

char *oc_sentence_advice(const OcBoard *board, OcPhase phase, const OcAction *action)
{
    const guint count = action->count;
    const char *from = NULL;
    const char *to = NULL;

    name_places(board, action, &from, &to);
    switch (action->kind) {
    case OC_ACTION_PLACE:
        return oc_sentence(oc_ngettext("Place %u army on %s.", "Place %u armies on %s.", count),
                           count, to);
    case OC_ACTION_SAIL:
        return oc_sentence(_("Sail %s alongside %s."), from, to);
    case OC_ACTION_ATTACK:
        return oc_sentence(_("Attack %s from %s."), to, from);
    case OC_ACTION_OCCUPY:
        return oc_sentence(oc_ngettext("Move in with %u army.", "Move in with %u armies.", count),
                           count);
    case OC_ACTION_MOVE:
        return oc_sentence(
            oc_ngettext("Move %u army from %s to %s.", "Move %u armies from %s to %s.", count),
            count, from, to);
    case OC_ACTION_TRADE:
        return g_strdup(_("Trade a set of cards."));
    case OC_ACTION_UPGRADE:
        return oc_sentence(_("Upgrade the port of %s."), to);
    case OC_ACTION_RESIGN:
        return g_strdup(_("Resign the match."));
    case OC_ACTION_CLAIM:
        return oc_sentence(_("Claim %s."), to);
    case OC_ACTION_LAY:
        return g_strdup(_("Lay this tile here."));
    case OC_ACTION_SHIP:
        return g_strdup(_("Put a ship here."));
    case OC_ACTION_TOKEN:
        return g_strdup(_("Move this token here."));
    default:
        return g_strdup(advise_pass(phase));
    }
}

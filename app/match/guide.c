#include "app/match/guide.h"

#include "app/match/queries.h"
#include "engine/base/i18n.h"

static const struct {
    const char *title, *text;
} lessons[] = {
    [OC_LESSON_TOKENS] = {N_("Two ways to win: the tokens"),
                          N_("You play Red. You win the moment you hold all three hexes with a "
                             "token, and each one gives you an extra army every turn.")},
    [OC_LESSON_HOME] = {N_("Two ways to win: their home"),
                        N_("You also win by holding every hex printed in your opponent’s colour. "
                           "They can do the same to you, so guard the red ones.")},
    [OC_LESSON_REINFORCE] = {N_("1. Reinforce"),
                             N_("A turn begins with one new army for every two territories you "
                                "hold, ships included. Put them near the tokens: one strong stack "
                                "beats many weak ones.")},
    [OC_LESSON_SAIL] = {N_("2. Sail"),
                        N_("Once a turn you may sail a ship to the next berth along the coast. It "
                           "carries its armies, and attacks the hexes that it touches. Choose a "
                           "ship, then a berth.")},
    [OC_LESSON_ATTACK] = {N_("3. Attack"),
                          N_("Choose a territory of yours with 2 armies or more, then a "
                             "neighbour. Attack as often as you like; when you have had enough, "
                             "press End Attacks.")},
    [OC_LESSON_DICE] = {N_("3. Attack: the dice"),
                        N_("Each side rolls up to 3 dice. They pair up from the highest, and each "
                           "pair costs its loser an army; a tie goes to the defender. Press Roll "
                           "for one roll, or Fight On.")},
    [OC_LESSON_OCCUPY] = {N_("3. Attack: moving in"),
                          N_("The territory is yours. At least one army moves in and one stays "
                             "behind. Take many if you mean to attack again from there.")},
    [OC_LESSON_MOVE] = {N_("4. Strategic move"),
                        N_("To end your turn you may move one army between two territories joined "
                           "by a chain of your own. Take one from the rear to the front.")},
    [OC_LESSON_WATCH] = {N_("Your opponent’s turn"),
                         N_("The computer plays by the same rules and with the same dice. Watch "
                            "where its armies gather, or press Skip.")},
    [OC_LESSON_WIN] = {N_("Now win"),
                       N_("Take all three tokens, or every hex of your opponent’s colour: the "
                          "side panel shows how near you both are. If you are unsure, press "
                          "Hint.")},
    [OC_LESSON_WON] = {N_("Well played"),
                       N_("That is the whole duel: reinforce, sail, attack, move, and win by the "
                          "three tokens or by their home. Larger islands and stronger opponents "
                          "await.")},
    [OC_LESSON_LOST] = {N_("Better luck next time"),
                        N_("You now know the whole duel: reinforce, sail, attack, move, and win "
                           "by the three tokens or by their home. Review shows where the match "
                           "turned.")},
    [OC_LESSON_OBJECTIVE] = {N_("Your secret objective"),
                             N_("In the classic game everyone has a secret objective, and the "
                                "first to complete theirs wins. You play Red and need North "
                                "America and Oceania. The Objective button shows it at any time.")},
    [OC_LESSON_CONTINENTS] =
        {N_("Continents"),
         N_("Each turn you get one army for every three territories, and a bonus for each whole "
            "continent. You already hold North America, which gives 5.")},
    [OC_LESSON_TRADE] = {N_("1. Cards"),
                         N_("Three cards alike, or one of each kind, make a set that you trade for "
                            "armies while you reinforce. You hold one: press Trade a Set.")},
    [OC_LESSON_PORTS] = {N_("2. Ports"),
                         N_("Linked ports are adjacent, however far apart they lie, and whoever "
                            "holds every port wins. Your way to Oceania starts at the port of "
                            "Japan: press All, and place your armies there.")},
    [OC_LESSON_UPGRADE] =
        {N_("3. Upgrading a port"),
         N_("For 2 armies a port gives you one more each turn, and opens a second link. Press "
            "Upgrade a Port and choose Japan, to open the link to Eastern Australia.")},
    [OC_LESSON_EVENTS] =
        {N_("4. Events"),
         N_("A face-down event token lies on Eastern Australia. The first attack turns it over, "
            "and its effect lasts for the rest of the match. Attack it from Japan.")},
    [OC_LESSON_DRAW] = {N_("5. Earning a card"),
                        N_("The side panel lists the events in force. Now fight on through "
                           "Oceania: after a turn with at least one conquest you draw a card. When "
                           "you have had enough, press End Attacks.")},
    [OC_LESSON_CLASSIC_MOVE] =
        {N_("6. Strategic move"),
         N_("To end your turn you may move any number of armies to one adjacent territory of "
            "yours. Guard the borders of your continents: an opponent breaks a bonus by taking one "
            "territory.")},
    [OC_LESSON_CLASSIC_WATCH] =
        {N_("Your opponents’ turns"),
         N_("Any card that you drew is now in the Cards tab. Your opponents have secret objectives "
            "too: watch where they attack, or press Skip.")},
    [OC_LESSON_CLASSIC_WIN] = {N_("Now win"),
                               N_("Hold all of North America and Oceania at once, during your own "
                                  "turn. If you are unsure, press Hint.")},
    [OC_LESSON_CLASSIC_WON] = {N_("Well played"),
                               N_("That is the classic game: continents and cards give armies, "
                                  "ports and events change the map, and your secret objective "
                                  "wins. A whole match begins by dealing the territories.")},
    [OC_LESSON_CLASSIC_LOST] =
        {N_("Better luck next time"),
         N_("You now know the classic game: continents and cards give armies, ports and events "
            "change the map, and a secret objective wins. Review shows where the match turned.")},
};

/* Returns whether the learner has made an action of some kind before a turn. An attack counts only
 * if dice were rolled. */
static gboolean has_made(OcGame *game, OcActionKind kind, guint32 before_turn)
{
    for (guint i = 0; i < oc_game_count_actions(game); i++) {
        const OcReport *report = oc_game_get_report(game, i);

        if (report->player == OC_GUIDE_LEARNER && report->action.kind == kind &&
            report->turn < before_turn && (kind != OC_ACTION_ATTACK || report->roll.n_attack > 0))
            return TRUE;
    }
    return FALSE;
}

/* A lesson comes back each turn until it has been put into practice. */
static OcLesson until_learnt(const OcTurnInput *input, OcLesson lesson, OcActionKind practice)
{
    return has_made(input->game, practice, input->turn) ? OC_LESSON_WIN : lesson;
}

static gboolean learner_won(const OcTurnInput *input)
{
    return oc_game_get_state(input->game)->winner == OC_GUIDE_LEARNER;
}

/* Returns whether the learner has had more than one turn. */
static gboolean is_past_first_round(const OcTurnInput *input)
{
    guint32 first = 0;

    for (guint i = 0; i < oc_game_count_actions(input->game) && first == 0; i++)
        if (oc_game_get_report(input->game, i)->player == OC_GUIDE_LEARNER)
            first = oc_game_get_report(input->game, i)->turn;
    return first > 0 && input->turn >= first + oc_game_get_setup(input->game)->n_players;
}

static OcLesson duel_lesson(const OcTurnInput *input, guint n_read)
{
    if (input->stage == OC_STAGE_OVER)
        return learner_won(input) ? OC_LESSON_WON : OC_LESSON_LOST;
    if (input->stage == OC_STAGE_COMPUTER)
        return is_past_first_round(input) ? OC_LESSON_WIN : OC_LESSON_WATCH;
    if (n_read < OC_GUIDE_OPENING && !has_made(input->game, OC_ACTION_PLACE, G_MAXUINT32))
        return (OcLesson)n_read;

    switch (input->phase) {
    case OC_PHASE_REINFORCE:
        return until_learnt(input, OC_LESSON_REINFORCE, OC_ACTION_PLACE);
    case OC_PHASE_SAIL:
        return until_learnt(input, OC_LESSON_SAIL, OC_ACTION_SAIL);
    case OC_PHASE_ATTACK:
        if (input->stage == OC_STAGE_BATTLE && !oc_turn_input_aims_at_empty(input))
            return until_learnt(input, OC_LESSON_DICE, OC_ACTION_ATTACK);
        return until_learnt(input, OC_LESSON_ATTACK, OC_ACTION_OCCUPY);
    case OC_PHASE_OCCUPY:
        return until_learnt(input, OC_LESSON_OCCUPY, OC_ACTION_OCCUPY);
    default:
        return until_learnt(input, OC_LESSON_MOVE, OC_ACTION_MOVE);
    }
}

/* Returns the lesson for the learner's first turn, up to the strategic move. */
static OcLesson classic_first_turn_lesson(const OcTurnInput *input)
{
    const OcBoard *board = oc_game_get_board(input->game);
    const OcAction upgrade = {OC_ACTION_UPGRADE, .to = oc_board_find(board, OC_GUIDE_PORT)};

    if (input->phase == OC_PHASE_REINFORCE)
        return has_made(input->game, OC_ACTION_TRADE, G_MAXUINT32) ? OC_LESSON_PORTS
                                                                   : OC_LESSON_TRADE;
    if (oc_game_check(input->game, &upgrade) == OC_ALLOWED)
        return OC_LESSON_UPGRADE;
    if (oc_query_hides_event(input->game, oc_board_find(board, OC_GUIDE_LANDING)))
        return OC_LESSON_EVENTS;
    return OC_LESSON_DRAW;
}

static OcLesson classic_lesson(const OcTurnInput *input, guint n_read)
{
    if (input->stage == OC_STAGE_OVER)
        return learner_won(input) ? OC_LESSON_CLASSIC_WON : OC_LESSON_CLASSIC_LOST;
    if (is_past_first_round(input))
        return OC_LESSON_CLASSIC_WIN;
    if (input->stage == OC_STAGE_COMPUTER)
        return OC_LESSON_CLASSIC_WATCH;
    if (n_read < OC_GUIDE_OPENING && oc_game_count_actions(input->game) == 0)
        return (OcLesson)(OC_LESSON_OBJECTIVE + n_read);
    return input->phase == OC_PHASE_FORTIFY ? OC_LESSON_CLASSIC_MOVE
                                            : classic_first_turn_lesson(input);
}

OcLesson oc_guide_lesson(const OcTurnInput *input, guint n_read)
{
    return oc_game_get_map(input->game)->mode == OC_MODE_DUEL ? duel_lesson(input, n_read)
                                                              : classic_lesson(input, n_read);
}

gboolean oc_lesson_is_opening(OcLesson lesson)
{
    return lesson == OC_LESSON_TOKENS || lesson == OC_LESSON_HOME ||
           lesson == OC_LESSON_OBJECTIVE || lesson == OC_LESSON_CONTINENTS;
}

const char *oc_lesson_title(OcLesson lesson)
{
    return _(lessons[lesson].title);
}

const char *oc_lesson_text(OcLesson lesson)
{
    return _(lessons[lesson].text);
}

static OcSet only(const OcBoard *board, const char *id)
{
    OcSet places = {0};

    oc_set_add(&places, oc_board_find(board, id));
    return places;
}

static OcSet continent_of(const OcBoard *board, const char *id)
{
    return board->continents[board->territories[oc_board_find(board, id)].continent].territories;
}

OcSet oc_lesson_places(OcLesson lesson, OcGame *game)
{
    const OcBoard *board = oc_game_get_board(game);

    switch (lesson) {
    case OC_LESSON_TOKENS:
        return board->tokens;
    case OC_LESSON_HOME:
        return board->homes[OC_SIDE_B];
    case OC_LESSON_OBJECTIVE:
        return continent_of(board, OC_GUIDE_LANDING);
    case OC_LESSON_CONTINENTS:
        return continent_of(board, "alaska");
    case OC_LESSON_PORTS:
    case OC_LESSON_UPGRADE:
        return only(board, OC_GUIDE_PORT);
    case OC_LESSON_EVENTS:
        return only(board, OC_GUIDE_LANDING);
    default:
        return (OcSet){0};
    }
}

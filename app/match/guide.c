#include "app/match/guide.h"

#include "engine/base/i18n.h"
#include "engine/formats/map-file.h"

#define LEARNER 0
#define OPPONENT 1
#define FIRST_TURN 2 /* the learner's */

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
};

static OcMap *load_map(void)
{
    g_autoptr(GBytes) bytes = g_resources_lookup_data("/games/oceano/Oceano/match/guide.oceano-map",
                                                      G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

    return oc_map_from_bytes(bytes, NULL);
}

OcGame *oc_guide_game_new(guint64 seed)
{
    g_autoptr(OcMap) map = load_map();
    OcSetup setup = oc_setup_default(2);

    setup.seed = seed;
    setup.colours[OPPONENT] = OC_COLOUR_BLUE;
    setup.first = OPPONENT;

    OcGame *game = oc_game_new(map, &setup, NULL);

    /* Whoever starts gets no reinforcements, so the computer starts, and lets its turn go by. */
    oc_game_set_level(game, OPPONENT, OC_LEVEL_EASY);
    while (oc_game_get_player(game) == OPPONENT)
        oc_game_act(game, &(OcAction){.kind = OC_ACTION_PASS});
    return game;
}

gboolean oc_guide_made(OcGame *game)
{
    guint n_passes = 0;

    for (; n_passes < oc_game_count_actions(game); n_passes++) {
        const OcReport *report = oc_game_get_report(game, n_passes);

        if (report->player != OPPONENT)
            break;
        if (report->action.kind != OC_ACTION_PASS)
            return FALSE;
    }
    if (n_passes == 0)
        return FALSE;

    g_autoptr(OcMap) map = load_map();

    return oc_map_equal(map, oc_game_get_map(game));
}

/* Whether the learner has made an action of some kind before a turn. An attack counts only if dice
 * were rolled. */
static gboolean has_made(OcGame *game, OcActionKind kind, guint32 before_turn)
{
    for (guint i = 0; i < oc_game_count_actions(game); i++) {
        const OcReport *report = oc_game_get_report(game, i);

        if (report->player == LEARNER && report->action.kind == kind &&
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

OcLesson oc_guide_lesson(const OcTurnInput *input, guint n_read)
{
    if (input->stage == OC_STAGE_OVER)
        return oc_game_get_state(input->game)->winner == LEARNER ? OC_LESSON_WON : OC_LESSON_LOST;
    if (input->stage == OC_STAGE_COMPUTER)
        return input->turn <= FIRST_TURN + 1 ? OC_LESSON_WATCH : OC_LESSON_WIN;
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

const char *oc_lesson_title(OcLesson lesson)
{
    return _(lessons[lesson].title);
}

const char *oc_lesson_text(OcLesson lesson)
{
    return _(lessons[lesson].text);
}

OcSet oc_lesson_places(OcLesson lesson, OcGame *game)
{
    const OcBoard *board = oc_game_get_board(game);

    if (lesson == OC_LESSON_TOKENS)
        return board->tokens;
    return lesson == OC_LESSON_HOME ? board->homes[OPPONENT] : (OcSet){0};
}

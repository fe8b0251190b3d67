/* Every rule option and every preset. To add an option, give OcSetup a field, add its row here, and
 * read the field where the rule acts. */
#include "engine/rules/rule-table-private.h"

#include <stddef.h>

#include "engine/base/i18n.h"

#define TOURNAMENT_ARMY_CAP 130
#define TOURNAMENT_HAND_CAP 7

#define CHOICES(...) ((const OcRuleChoice[]){__VA_ARGS__, {NULL}})

static const char *goal_conflict(guint goal, const OcSetup *setup, const OcBoard *board)
{
    return goal == OC_GOAL_OBJECTIVES && setup->n_players == 2
               ? _("Secret objectives need at least three players.")
               : NULL;
}

static const char *rounds_conflict(guint rounds, const OcSetup *setup, const OcBoard *board)
{
    if (setup->goal == OC_GOAL_TOURNAMENT)
        return setup->minutes > 0 ? _("A match against the clock does not count rounds.") : NULL;
    return setup->goal != OC_GOAL_POINTS
               ? _("Rounds are counted only in a match for points and in a tournament.")
               : NULL;
}

static const char *minutes_conflict(guint minutes, const OcSetup *setup, const OcBoard *board)
{
    return setup->goal != OC_GOAL_TOURNAMENT ? _("Only a tournament is played against the clock.")
                                             : NULL;
}

static const char *tie_conflict(guint tie, const OcSetup *setup, const OcBoard *board)
{
    return setup->goal != OC_GOAL_POINTS ? _("Armies break a tie only in a match for most points.")
                                         : NULL;
}

static const char *army_cap_conflict(guint cap, const OcSetup *setup, const OcBoard *board)
{
    /* Every territory is dealt with an army on it, even beyond the starting armies. */
    return cap < oc_setup_starting_armies(setup, board) ||
                   cap * setup->n_players < board->n_territories
               ? _("The army limit is lower than the armies that a player starts with.")
               : NULL;
}

static const char *objective_conflict(guint territories, const OcSetup *setup, const OcBoard *board)
{
    if (oc_setup_classic_goal(setup) != OC_GOAL_OBJECTIVES)
        return _("This figure matters only with secret objectives.");
    return territories > board->n_territories
               ? _("The objective asks for more territories than the map has.")
               : NULL;
}

const OcRuleOption oc_rule_table[] = {
    {
        .key = "goal",
        .label = NC_("rule", "Goal"),
        .explanation = NC_("rule", "How the match is won"),
        .group = OC_RULE_GROUP_GOAL,
        .games = OC_GAMES_CLASSIC,
        .field = offsetof(OcSetup, goal),
        .standard = OC_GOAL_DEFAULT,
        .choices = CHOICES(
            {"objectives", OC_GOAL_OBJECTIVES, NC_("rule", "Secret objectives"),
             NC_("rule", "The first to complete their secret objective wins")},
            {"world", OC_GOAL_WORLD, NC_("rule", "The whole map"),
             NC_("rule", "The last player left on the board wins"), OC_SOURCE_OURS},
            {"points", OC_GOAL_POINTS, NC_("rule", "Most points"),
             NC_("rule", "A territory is worth its borders; most points after the last round wins"),
             OC_SOURCE_OURS},
            {"tournament", OC_GOAL_TOURNAMENT, NC_("rule", "Tournament"),
             NC_("rule", "Most points inside your own objective wins when the closing roll ends "
                         "the match")}),
        .find_conflict = goal_conflict,
    },
    {
        .key = "rounds",
        .label = NC_("rule", "Rounds"),
        .explanation = NC_("rule", "The number of the last round"),
        .group = OC_RULE_GROUP_GOAL,
        .source = OC_SOURCE_OURS,
        .games = OC_GAMES_CLASSIC,
        .field = offsetof(OcSetup, rounds),
        .standard = OC_DEFAULT_ROUNDS,
        .choices = CHOICES({NULL}),
        .least = 1,
        .most = OC_MAX_ROUNDS,
        .usual = OC_DEFAULT_ROUNDS,
        .find_conflict = rounds_conflict,
        .harmless = TRUE,
    },
    {
        .key = "minutes",
        .label = NC_("rule", "Minutes on the clock"),
        .explanation = NC_("rule", "The last round is the one after time runs out"),
        .group = OC_RULE_GROUP_GOAL,
        .games = OC_GAMES_CLASSIC,
        .field = offsetof(OcSetup, minutes),
        .choices = CHOICES({"none", 0, NC_("rule", "No clock")}),
        .least = 1,
        .most = 24 * 60,
        .usual = 90,
        .find_conflict = minutes_conflict,
    },
    {
        .key = "tie",
        .label = NC_("rule", "Tie on points"),
        .explanation = NC_("rule", "A tie is settled by playing one more round"),
        .group = OC_RULE_GROUP_GOAL,
        .games = OC_GAMES_CLASSIC,
        .field = offsetof(OcSetup, tie_by_armies),
        .choices = CHOICES({"round", FALSE, NC_("rule", "One more round"), NULL, OC_SOURCE_OURS},
                           {"armies", TRUE, NC_("rule", "Most armies"),
                            NC_("rule", "A tie goes to the player with the most armies")}),
        .find_conflict = tie_conflict,
    },
    {
        .key = "deal",
        .label = NC_("rule", "Starting territories"),
        .explanation = NC_("rule", "The territories are dealt at random"),
        .group = OC_RULE_GROUP_TOURNAMENT,
        .games = OC_GAMES_CLASSIC,
        .field = offsetof(OcSetup, deal),
        .choices =
            CHOICES({"random", OC_DEAL_RANDOM, NC_("rule", "Dealt at random")},
                    {"tournament", OC_DEAL_TOURNAMENT, NC_("rule", "Tournament deal"),
                     NC_("rule", "Nobody is dealt more than half of a continent")},
                    {"choose", OC_DEAL_CHOOSE, NC_("rule", "Chosen in turn"),
                     NC_("rule", "The players pick their territories in turn"), OC_SOURCE_FANS}),
    },
    {
        .key = "sets",
        .label = NC_("rule", "Three cards alike"),
        .explanation = NC_("rule", "Three cannons are worth 4 armies, infantry 6, cavalry 8"),
        .group = OC_RULE_GROUP_TOURNAMENT,
        .games = OC_GAMES_CLASSIC,
        .field = offsetof(OcSetup, tournament_sets),
        .choices = CHOICES({"standard", FALSE, NC_("rule", "4, 6 or 8 armies")},
                           {"tournament", TRUE, NC_("rule", "Always 8 armies"),
                            NC_("rule", "Any three cards alike are worth 8 armies")}),
    },
    {
        .key = "army-cap",
        .label = NC_("rule", "Army limit"),
        .explanation = NC_("rule", "Reinforcements beyond this many armies on the board are lost"),
        .group = OC_RULE_GROUP_TOURNAMENT,
        .games = OC_GAMES_CLASSIC,
        .field = offsetof(OcSetup, army_cap),
        .choices = CHOICES({"none", 0, NC_("rule", "No limit")}),
        .least = 1,
        .most = 100000,
        .usual = TOURNAMENT_ARMY_CAP,
        .find_conflict = army_cap_conflict,
    },
    {
        .key = "hand-cap",
        .label = NC_("rule", "Card limit"),
        .explanation = NC_("rule", "A player who holds this many cards gets no more"),
        .group = OC_RULE_GROUP_TOURNAMENT,
        .source = OC_SOURCE_FANS,
        .games = OC_GAMES_CLASSIC,
        .field = offsetof(OcSetup, hand_cap),
        .choices = CHOICES({"none", 0, NC_("rule", "No limit")}),
        .least = 3,
        .most = 100,
        .usual = TOURNAMENT_HAND_CAP,
    },
    {
        .key = "attack-dice",
        .label = NC_("rule", "Attack dice"),
        .explanation = NC_("rule", "The attacker may roll fewer dice than the defender"),
        .group = OC_RULE_GROUP_TOURNAMENT,
        .games = OC_GAMES_CLASSIC,
        .field = offsetof(OcSetup, match_dice),
        .choices = CHOICES({"any", FALSE, NC_("rule", "Free choice")},
                           {"match", TRUE, NC_("rule", "Match the defender"),
                            NC_("rule", "Nobody may attack with fewer dice than the defender")}),
    },
    {
        .key = "garrison",
        .label = NC_("rule", "Garrison"),
        .explanation = NC_("rule", "A move leaves at least one army behind"),
        .group = OC_RULE_GROUP_TOURNAMENT,
        .games = OC_GAMES_CLASSIC,
        .field = offsetof(OcSetup, garrison),
        .standard = 1,
        .choices =
            CHOICES({"1", 1, NC_("rule", "1 army")},
                    {"2", 2, NC_("rule", "2 armies"),
                     NC_("rule", "A move leaves two armies in a territory that borders an enemy")}),
    },
    {
        .key = "defence-dice",
        .label = NC_("rule", "Defence dice"),
        .explanation = NC_("rule", "The defender rolls up to three dice"),
        .group = OC_RULE_GROUP_HOUSE,
        .source = OC_SOURCE_FANS,
        .field = offsetof(OcSetup, defence_dice),
        .standard = OC_MAX_DICE,
        .choices = CHOICES({"2", 2, NC_("rule", "2 dice"),
                            NC_("rule", "The defender rolls at most two dice, as in Risk"),
                            OC_SOURCE_FANS},
                           {"3", 3, NC_("rule", "3 dice")}),
    },
    {
        .key = "strategic-move",
        .label = NC_("rule", "Strategic move"),
        .explanation = NC_("rule", "The move that ends a turn follows the printed rule"),
        .group = OC_RULE_GROUP_HOUSE,
        .source = OC_SOURCE_FANS,
        .field = offsetof(OcSetup, strategic_move),
        .choices = CHOICES({"one", OC_MOVE_STANDARD, NC_("rule", "As printed")},
                           {"any", OC_MOVE_ANY, NC_("rule", "Any number of armies"),
                            NC_("rule", "The move takes any number of armies instead of one"),
                            OC_SOURCE_FANS, OC_GAMES_DUEL},
                           {"chain", OC_MOVE_CHAIN, NC_("rule", "Along a chain"),
                            NC_("rule", "The move may follow any chain of your own territories"),
                            OC_SOURCE_FANS, OC_GAMES_CLASSIC}),
    },
    {
        .key = "min-reinforcements",
        .label = NC_("rule", "Minimum reinforcements"),
        .explanation = NC_("rule", "Territories give at least this many armies, plus continents"),
        .group = OC_RULE_GROUP_HOUSE,
        .source = OC_SOURCE_FANS,
        .games = OC_GAMES_CLASSIC,
        .field = offsetof(OcSetup, min_reinforcements),
        .choices = CHOICES({"none", 0, NC_("rule", "No minimum")}),
        .least = 1,
        .most = 100,
        .usual = 3,
    },
    {
        .key = "first-round",
        .label = NC_("rule", "First round"),
        .explanation = NC_("rule", "Players may attack from the first turn"),
        .group = OC_RULE_GROUP_HOUSE,
        .source = OC_SOURCE_FANS,
        .field = offsetof(OcSetup, peaceful_first_round),
        .choices = CHOICES({"war", FALSE, NC_("rule", "With attacks")},
                           {"peace", TRUE, NC_("rule", "No attacks"),
                            NC_("rule", "Nobody attacks in the first round"), OC_SOURCE_FANS}),
    },
    {
        .key = "armies",
        .label = NC_("rule", "Starting armies"),
        .explanation = NC_("rule", "Each player’s armies in a match of four; scaled for others"),
        .group = OC_RULE_GROUP_MAP,
        .source = OC_SOURCE_OURS,
        .games = OC_GAMES_CLASSIC,
        .field = offsetof(OcSetup, armies),
        .choices = CHOICES({"auto", 0, NC_("rule", "By the size of the map")}),
        .least = 1,
        .most = 10000,
        .usual = 30,
    },
    {
        .key = "objective-territories",
        .label = NC_("rule", "Territories to hold"),
        .explanation =
            NC_("rule", "The secret objective that asks for 24 territories of the world"),
        .group = OC_RULE_GROUP_MAP,
        .source = OC_SOURCE_OURS,
        .games = OC_GAMES_CLASSIC,
        .field = offsetof(OcSetup, objective_territories),
        .choices = CHOICES({"auto", 0, NC_("rule", "By the size of the map")}),
        .least = 1,
        .most = OC_MAX_CLASSIC_TERRITORIES,
        .usual = 24,
        .find_conflict = objective_conflict,
    },
    {
        .key = "objective-garrisons",
        .label = NC_("rule", "Territories to hold with two armies"),
        .explanation =
            NC_("rule", "The secret objective that asks for 18 territories of the world"),
        .group = OC_RULE_GROUP_MAP,
        .source = OC_SOURCE_OURS,
        .games = OC_GAMES_CLASSIC,
        .field = offsetof(OcSetup, objective_garrisons),
        .choices = CHOICES({"auto", 0, NC_("rule", "By the size of the map")}),
        .least = 1,
        .most = OC_MAX_CLASSIC_TERRITORIES,
        .usual = 18,
        .find_conflict = objective_conflict,
    },
};

const guint oc_rule_table_length = G_N_ELEMENTS(oc_rule_table);

static void apply_tournament(OcSetup *setup, const OcBoard *board)
{
    setup->goal = OC_GOAL_TOURNAMENT;
    setup->rounds = OC_TOURNAMENT_ROUNDS;
    setup->deal = OC_DEAL_TOURNAMENT;
    setup->tournament_sets = TRUE;
    setup->army_cap = board ? oc_scale_to_board(TOURNAMENT_ARMY_CAP, board) : TOURNAMENT_ARMY_CAP;
    setup->hand_cap = TOURNAMENT_HAND_CAP;
    setup->match_dice = TRUE;
    setup->garrison = 2;
}

const OcPreset oc_preset_table[] = {
    {"standard", NC_("rule", "Standard"), NC_("rule", "The rules in the box"), OC_GAMES_BOTH, NULL},
    {"tournament", NC_("rule", "Tournament"), NC_("rule", "The rules that Italian clubs play"),
     OC_GAMES_CLASSIC, apply_tournament},
};

const guint oc_preset_table_length = G_N_ELEMENTS(oc_preset_table);

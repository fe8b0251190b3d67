/* A test table is a position that a test may rearrange at will, and then play by giving the text
 * of each action. */
#pragma once

#include "engine/rules/rules.h"

typedef struct {
    OcRules *rules;
    const OcBoard *board;
    OcState state;
    OcReport report; /* tells of the last action */
} TestTable;

/* Returns a set-up with rule options given as "KEY=VALUE" and parted by spaces. */
OcSetup test_setup_with_rules(guint n_players, const char *rules);

/* Returns the start position. It takes ownership of the map. */
TestTable *test_table_new(OcMap *map, const OcSetup *setup);

/* Returns the world in round 5 and player 0's attack phase: player 1 holds every territory with 1
 * army, but for player 0's Madagascar and player 2's Argentina, and nobody has an objective. */
TestTable *test_table_new_world(const OcSetup *setup);

void test_table_free(TestTable *table);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(TestTable, test_table_free)

OcTerritory test_table_find(const TestTable *table, const char *id);
const OcTerritoryState *test_table_territory(const TestTable *table, const char *id);

/* Gives territories (ids parted by spaces) to a player, with so many armies each. */
void test_table_put(TestTable *table, const char *ids, OcPlayer owner, guint32 armies);

/* Puts cards (ids parted by spaces) into a player's hand. */
void test_table_deal(TestTable *table, const char *ids, OcPlayer player);

/* Puts an event of the deck on a territory, as one more token. */
void test_table_lay_event(TestTable *table, const char *id, const char *territory,
                          gboolean face_up);

OcRefusal test_table_check(const TestTable *table, const char *action);

/* Plays an action, which must be legal. */
void test_table_play(TestTable *table, const char *action);

/* Plays an attack with such luck that the attacker wins every pair. */
void test_table_win_roll(TestTable *table, const char *action);

/* Passes, and places armies on the first territory to hand, until a player's next turn begins. */
void test_table_skip_to(TestTable *table, OcPlayer player);

/* Returns the legal actions, joined by "; ". */
char *test_table_legal(const TestTable *table);

/* Turns a view into a whole state that it could stand for: it deals the other players' cards and
 * objectives and the face-down events at random, and seeds the dice. */
void oc_view_guess(const OcRules *rules, OcState *view, OcPlayer viewer, OcRng *rng);

/* A board is a valid map compiled into a graph of territories, which is what the rules play on. It
 * never changes, so threads may share it. In the duel, the ships a1, a2, b1 and b2 are territories
 * 0 to 3, and the hexes follow. In the classic game, the territories, continents, ports and
 * objectives keep the map's order. */
#pragma once

#include "engine/map/map.h"
#include "engine/map/set.h"
#include "engine/map/shore.h"

typedef struct {
    char *id;          /* Its name in commands: "3,-1", "a1" or "siam". */
    OcCell cell;       /* A hex's cell, a ship's first berth, or a classic territory's middle. */
    OcSide side;       /* A hex's colour or a ship's first holder. It is neutral in classic. */
    OcSuit suit;       /* The suit of a classic territory's card. */
    guint16 continent; /* The index of a classic territory's continent. */
    gint16 port;       /* The index of its port, or -1. */
} OcBoardTerritory;

typedef struct {
    OcSet territories;
    guint16 size;
    guint16 bonus;
} OcBoardContinent;

typedef struct {
    OcTerritory territory;
    OcTerritory link;
    OcTerritory upgraded_link; /* This is OC_NO_TERRITORY if the port has none. */
} OcBoardPort;

typedef struct {
    guint16 *continents;
    guint16 n_continents;
    guint16 others;
    OcSet territories; /* All the territories of those continents. */
} OcBoardObjective;

/* The walk round the shore can pass one cell at most this many times. */
#define OC_MAX_APPEARANCES 3

typedef struct {
    OcSet hexes;                             /* The hexes that the berth touches. */
    guint16 appearances[OC_MAX_APPEARANCES]; /* Its indices in the shore's ring. */
    guint8 n_appearances;
} OcBoardBerth;

typedef struct {
    OcMap *map;
    OcMode mode;
    guint n_territories; /* This count includes the ships. */
    guint n_ships;       /* This is OC_SHIPS in the duel, and otherwise 0. */
    guint n_words;       /* The words of an OcSet that this board uses. */
    OcBoardTerritory *territories;
    OcSet all;

    /* Each of these has a set for each territory. They leave out ships and the links of ports. The
     * first three differ only if the board has one-way borders. */
    OcSet *borders;      /* The territories that it can attack or move to, by land or by lane. */
    OcSet *attackers;    /* The territories that can attack it. */
    OcSet *neighbours;   /* The territories that it borders in either direction. */
    OcSet *land_borders; /* The neighbours that it touches on land. */
    gboolean has_one_way;

    /* Only the duel uses these. */
    OcSet homes[2];
    OcSet tokens;
    OcShore *shore;
    OcBoardBerth *berths; /* There is one for each of the shore's berths. */

    /* Only the classic game uses these. */
    guint n_continents, n_ports, n_objectives;
    OcBoardContinent *continents;
    OcBoardPort *ports;
    OcBoardObjective *objectives;
    OcSet port_territories;

    OcCellTable *by_cell;
    GHashTable *by_id;
} OcBoard;

/* Fails with OC_ERROR_FAULTS, naming the first fault, if the map has any. */
OcBoard *oc_board_new(const OcMap *map, GError **error);
OcBoard *oc_board_ref(const OcBoard *board);
void oc_board_unref(OcBoard *board);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(OcBoard, oc_board_unref)

/* These return OC_NO_TERRITORY if there is none. A cell never gives a ship, because ships move. */
OcTerritory oc_board_find(const OcBoard *board, const char *id);
OcTerritory oc_board_territory_at(const OcBoard *board, OcCell cell);

/* Returns a territory's name in the interface's language, for a label: "Siam", "Ship 2", or "C4"
 * for the fourth hex of the third row. In a sentence, use oc_board_noun(). */
char *oc_board_name(const OcBoard *board, OcTerritory territory);

static inline gboolean oc_board_is_ship(const OcBoard *board, OcTerritory territory)
{
    return territory < board->n_ships;
}

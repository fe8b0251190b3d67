/* A valid map compiled to a graph of territories. It is immutable and safe to share between
 * threads. In the duel the ships a1, a2, b1, b2 are territories 0 to 3 and the hexes follow; in
 * the classic game the territories, continents, ports and objectives keep the map's order. */
#pragma once

#include "engine/map/map.h"
#include "engine/map/set.h"
#include "engine/map/shore.h"

typedef struct {
    char *id;          /* as in commands: "3,-1", "a1", "siam" */
    OcCell cell;       /* the hex; a ship's first berth; the most central hex of a territory */
    OcSide side;       /* the printed colour, or a ship's first holder; neutral in classic */
    OcSuit suit;       /* classic: its card */
    guint16 continent; /* classic */
    gint16 port;       /* classic: its port, or -1 */
} OcBoardTerritory;

typedef struct {
    OcSet territories;
    guint16 size;
    guint16 bonus;
} OcBoardContinent;

typedef struct {
    OcTerritory territory;
    OcTerritory link;
    OcTerritory upgraded_link; /* or OC_NO_TERRITORY */
} OcBoardPort;

typedef struct {
    guint16 *continents;
    guint16 n_continents;
    guint16 others;
    OcSet territories; /* of the continents that it names */
} OcBoardObjective;

/* The most times that the shore walk can meet one cell. */
#define OC_MAX_APPEARANCES 3

typedef struct {
    OcSet hexes;                             /* the hexes that it touches */
    guint16 appearances[OC_MAX_APPEARANCES]; /* its places in the shore's ring */
    guint8 n_appearances;
} OcBoardBerth;

typedef struct {
    OcMap *map;
    OcMode mode;
    guint n_territories; /* ships included */
    guint n_ships;       /* OC_SHIPS or 0 */
    guint n_words;       /* of an OcSet on this board */
    OcBoardTerritory *territories;
    OcSet all;

    /* Each of these has a set for each territory. They leave out ships and the links of ports. The
     * first three differ only if the board has one-way borders. */
    OcSet *borders;      /* The territories that it can attack or move to, by land or by lane. */
    OcSet *attackers;    /* The territories that can attack it. */
    OcSet *neighbours;   /* The territories that it borders in either direction. */
    OcSet *land_borders; /* The neighbours that it touches on land. */
    gboolean has_one_way;

    /* The duel */
    OcSet homes[2];
    OcSet tokens;
    OcShore *shore;
    OcBoardBerth *berths; /* as many as the shore has */

    /* The classic game */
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

/* These give OC_NO_TERRITORY where there is none. A cell never gives a ship: ships move. */
OcTerritory oc_board_find(const OcBoard *board, const char *id);
OcTerritory oc_board_territory_at(const OcBoard *board, OcCell cell);

/* What people call a territory, in the current language: "Siam", "Ship 2", or for a duel hex its
 * row's letter and its number in that row, "C4". */
char *oc_board_name(const OcBoard *board, OcTerritory territory);

static inline gboolean oc_board_is_ship(const OcBoard *board, OcTerritory territory)
{
    return territory < board->n_ships;
}

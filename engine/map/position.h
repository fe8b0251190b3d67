/* The position from which a duel map starts, as the map's file describes it. Territories and ships
 * that it leaves out start as usual. It may be impossible: oc_map_validate() reports that. */
#pragma once

#include "engine/base/dict.h"
#include "engine/map/hex.h"

/* The most armies that a position may put on one territory or in the reserve. */
#define OC_MAX_POSITION_ARMIES 1000000

/* The owner of a hex that is empty or has neutral armies. */
#define OC_NO_OWNER (-1)

typedef enum {
    OC_START_REINFORCE,
    OC_START_SAIL,
    OC_START_ATTACK,
} OcStartPhase;

typedef struct {
    char *id;  /* A hex or a ship, as in commands: "3,-1" or "a1". */
    int owner; /* Player 0 or 1, or OC_NO_OWNER. */
    guint armies;
    OcDict *extras;
} OcPositionTerritory;

typedef struct {
    char *id; /* "a1", "a2", "b1" or "b2". */
    OcCell at;
} OcPositionShip;

typedef struct {
    int player; /* The player on turn. */
    OcStartPhase phase;
    guint reserve;       /* The armies that the player has still to place. */
    GArray *territories; /* OcPositionTerritory */
    GArray *ships;       /* OcPositionShip */
    OcDict *extras;
} OcMapPosition;

/* Returns a position that changes nothing on the board, with player 0 about to attack. */
OcMapPosition *oc_map_position_new(void);

/* These three accept NULL, which stands for no position. */
OcMapPosition *oc_map_position_copy(const OcMapPosition *position);
void oc_map_position_free(OcMapPosition *position);
gboolean oc_map_position_equal(const OcMapPosition *a, const OcMapPosition *b);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(OcMapPosition, oc_map_position_free)

/* These return the index of the entry with an id, or -1 if there is none. */
int oc_map_position_find_territory(const OcMapPosition *position, const char *id);
int oc_map_position_find_ship(const OcMapPosition *position, const char *id);

/* These change the entry with an id, and add it first if it is missing. */
OcPositionTerritory *oc_map_position_set_territory(OcMapPosition *position, const char *id,
                                                   int owner, guint armies);
void oc_map_position_set_ship(OcMapPosition *position, const char *id, OcCell at);

/* Returns the phase as files spell it: "reinforce", "sail" or "attack". */
const char *oc_start_phase_keyword(OcStartPhase phase);

#define oc_map_position_territory(position, i)                                                     \
    (&g_array_index((position)->territories, OcPositionTerritory, i))
#define oc_map_position_ship(position, i) (&g_array_index((position)->ships, OcPositionShip, i))

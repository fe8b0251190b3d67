/* OcChoices is what has been chosen on the start page: the map, the players and the rules. It is
 * remembered from one start to the next. A choice that a map does not allow is left out of matches
 * on that map, and kept for the next map. */
#pragma once

#include "app/start/ruleset.h"
#include "engine/game/game.h"

#define OC_USUAL_CLASSIC_PLAYERS 4

typedef struct {
    char *name; /* The name is "" for a player who goes by their colour's name. */
    OcColour colour;
    OcLevel level;
} OcSeatChoice;

typedef struct {
    char *map_key;  /* This is the key of an OcMapItem, or "". */
    OcBoard *board; /* The board is NULL for a duel that begins by laying the tiles. */
    OcTileSet tiles;
    guint n_players; /* The classic game has this many players. */
    OcSeatChoice seats[OC_MAX_PLAYERS];
    OcPlayer first;
    OcRuleset *usual_rules; /* These apply to every map that has no rules of its own. */
    /* These are the chosen map's own rules and any changes to them, or NULL. */
    OcRuleset *map_rules;
} OcChoices;

/* Returns who takes a seat unless someone says otherwise. */
OcLevel oc_usual_level(guint seat);

/* Returns the remembered choices, without a board. Whatever is missing or makes no sense gets its
 * default. */
OcChoices *oc_choices_load(void);
void oc_choices_save(const OcChoices *choices);
void oc_choices_free(OcChoices *choices);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(OcChoices, oc_choices_free)

/* Chooses a board, or NULL to lay the tiles. A map with rules of its own starts from those. */
void oc_choices_set_board(OcChoices *choices, const OcBoard *board);

OcMode oc_choices_get_mode(const OcChoices *choices);

/* Returns the rules for the chosen board, which the caller may change. */
OcRuleset *oc_choices_get_rules(const OcChoices *choices);

/* Takes `rules` in place of those for the chosen board. */
void oc_choices_take_rules(OcChoices *choices, OcRuleset *rules);

/* Gives a seat a colour. The seat that had the colour gets this seat's old one. */
void oc_choices_set_colour(OcChoices *choices, guint seat, OcColour colour);

/* Returns the name of the first person among the seats, or "" if there is none. */
const char *oc_choices_get_first_person(const OcChoices *choices);

/* OcFit holds as much of the choices as one board allows. Each reason is a translated sentence that
 * says why something is not possible there, or NULL if it is. */
typedef struct {
    OcSetup setup;  /* This leaves out whatever the board does not allow. */
    OcSetup wished; /* This is the same, but keeps the rule options as they were asked for. */
    char *why_no_more_players, *why_no_ports, *why_no_events;
} OcFit;

/* `rules` need not be the choices' own, so that a preset can be tried. */
OcFit oc_choices_fit(const OcChoices *choices, const OcRuleset *rules);
void oc_fit_clear(OcFit *fit);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(OcFit, oc_fit_clear)

/* Returns a new match as chosen, with a random seed. */
OcGame *oc_choices_create_game(const OcChoices *choices, GError **error);

/* What a map's balance means, in plain words. */
#pragma once

#include "engine/analysis/balance.h"

typedef enum {
    OC_WARNING_LOPSIDED,     /* one colour of a duel wins more than 55% */
    OC_WARNING_QUICK,        /* too many games are over too soon */
    OC_WARNING_FIRST_PLAYER, /* starting, or not starting, decides too much */
    OC_WARNING_ENDLESS,      /* games that nobody wins */
    OC_WARNING_PORTS,        /* the ports decide too many classic games */
} OcWarningCode;

typedef struct {
    OcWarningCode code;
    char *message; /* translated, plain text: what is wrong and what to try */
} OcWarning;

/* The check by play, which every generated and built-in duel map passes: each colour wins 45 to
 * 55% of the games, and under 10% end within four turns. A classic map has no colours to compare,
 * and passes if under a third end within four rounds. */
gboolean oc_balance_passes(const OcBalance *balance);

/* An array of OcWarning, the gravest first; empty for a good map. */
GArray *oc_balance_warnings(const OcBalance *balance);

/* "lopsided", "quick", "first-player", "endless", "ports" */
const char *oc_warning_keyword(OcWarningCode code);

/* How a kind of victory is labelled in a table of endings: "Tokens", translated. */
const char *oc_balance_ending_name(OcVictory victory);

/* A share as people read it: "51% ± 3". */
char *oc_share_format(OcShare share);

/* What the players should know before they start on a board that they have just laid: that it is
 * lopsided, or can be won at once. Translated sentences, or NULL if it is neither (or has faults).
 * `names` are the two players', by OcSide. It plays a few hundred games, in some tens of
 * milliseconds. */
char *oc_balance_warn_laid(const OcMap *map, const char *const names[2]);

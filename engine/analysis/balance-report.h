/* These functions put a map's balance into plain, translated words: what is wrong with the map,
 * what causes it, and what to try. */
#pragma once

#include "engine/analysis/balance.h"

typedef enum {
    OC_BALANCE_LOPSIDED,        /* One colour of a duel wins too often. */
    OC_BALANCE_FIRST_ROUND,     /* Too many classic games end before the second round. */
    OC_BALANCE_QUICK,           /* Too many games are over too soon. */
    OC_BALANCE_FIRST_PLAYER,    /* Starting, or not starting, decides too much. */
    OC_BALANCE_ENDLESS,         /* Too many games have no winner. */
    OC_BALANCE_PORTS,           /* The ports decide too many classic games. */
    OC_BALANCE_LEVELS_DISAGREE, /* A duel is fair at one level and unfair at another. */
} OcBalanceWarningCode;

typedef struct {
    OcBalanceWarningCode code;
    char *message; /* It is plain text. */
} OcBalanceWarning;

/* Returns an array of OcBalanceWarning, the gravest first. It is empty for a good map. `rules` are
 * those under which the balance was measured. */
GArray *oc_balance_warnings(const OcBalance *balance, const OcRules *rules);

/* Returns the code as `oceano-cli balance` prints it, such as "lopsided" or "first-player". */
const char *oc_balance_warning_keyword(OcBalanceWarningCode code);

/* The table that compares the line-ups has this many columns of shares. */
#define OC_COMPARISON_COLUMNS 3

/* These return a column's short heading, and its share of one line-up's games. The games of a style
 * stop early, so it has no figure in a column that counts wins. */
gboolean oc_comparison_has_share(OcMode mode, OcLineup lineup, guint column);
const char *oc_comparison_heading(OcMode mode, guint column);
OcEstimate oc_comparison_share(const OcBalance *balance, OcLineup lineup, guint column);

/* Returns a share as people read it: "51% ± 3". */
char *oc_estimate_format(OcEstimate share);

/* Returns the share that a count is of a line-up's games, without its margin: "51%". */
char *oc_results_format_share(const OcResults *results, guint count);

/* Returns a sentence with the shares of both colours and of whoever starts in the duels of `hard`.
 */
char *oc_balance_summarise_duel(const OcBalance *balance);

/* A level says who plays a seat: a person, or the computer at some strength. One table describes
 * every level, and the commands, the saves and the window all follow it. */
#pragma once

#include <glib.h>

/* The computer's levels are in rising order of strength. */
typedef enum {
    OC_LEVEL_HUMAN,
    OC_LEVEL_RANDOM,
    OC_LEVEL_EASY,
    OC_LEVEL_NORMAL,
    OC_LEVEL_HARD,
    OC_LEVEL_EXPERT,
    OC_N_LEVELS,
} OcLevel;

/* Hints, the review and a lent seat use this level. */
#define OC_LEVEL_BEST ((OcLevel)(OC_N_LEVELS - 1))

/* A policy is the way in which a level chooses its actions. */
typedef enum {
    OC_POLICY_PERSON,
    OC_POLICY_RANDOM,
    OC_POLICY_HEURISTIC,
    OC_POLICY_SEARCH,
} OcPolicy;

/* These limits say how much a level with OC_POLICY_SEARCH thinks. None of them is a time, so that a
 * position gives the same choice on every machine. */
typedef struct {
    guint width;       /* The beam keeps this many lines at each depth, up to 8. */
    guint depth;       /* A line has at most this many battles, marches apart. */
    guint local_depth; /* A line that only compares two options has at most this many. */
    guint patience;    /* The beam stops after this many depths without a better line. */
    guint nodes;       /* One beam evaluates this many positions, on a board of the usual size. */
    guint breadth;     /* A line tries this many of its likeliest battles, up to 24. */
    guint others;      /* A line goes on with this many battles of the stacks that it left idle. */
    guint move_ins;    /* A line tries this many ways of moving in, from 2 to 4. */
    guint splits;      /* A decision tries about this many ways to divide armies, 2 or more. */
    guint sites;       /* This many territories are tried for the reinforcements, up to 24. */
    guint partners;    /* This many others are tried for a share of them. */
    guint refined;     /* This many of the best options get a second, full search. */
    gboolean marches;  /* It tries long marches to its goals even when they cannot win this turn. */
} OcSearchLimits;

typedef struct {
    const char *keyword; /* Commands and files use this word. */
    const char *name;    /* oc_level_name() translates this. */
    OcPolicy policy;
    const char *network; /* A search uses data/networks/duel-NETWORK or classic-NETWORK. */
    OcSearchLimits limits;
} OcLevelInfo;

/* Returns a level's row of the table. */
const OcLevelInfo *oc_level_info(OcLevel level);

/* Returns the word for a level in commands and files, such as "human" or "easy". */
const char *oc_level_keyword(OcLevel level);

/* Reads a keyword, whatever its letter case and the spaces round it. */
gboolean oc_level_parse(const char *text, OcLevel *level, GError **error);

/* Returns the translated name of a level, such as "Person" or "Easy". */
const char *oc_level_name(OcLevel level);

/* Returns whether the window offers a level for a seat. It offers all but `random`. */
gboolean oc_level_is_offered(OcLevel level);

/* Returns the keywords from a level on, separated by commas, for help texts and errors. */
char *oc_level_list_keywords(OcLevel first);

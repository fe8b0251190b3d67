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
 * position gives the same choice on every machine.
 *
 * Such a level plans its attacks with a beam search (engine/ai/search/beam.h). A line is a sequence
 * of battles that it considers, and the beam is the best lines of one length. A march is a long
 * line that one stack of armies follows to a distant goal (march.h). */
typedef struct {
    guint width;       /* The beam keeps this many lines of each length, up to 8. */
    guint depth;       /* A line has at most this many battles, unless it is a march. */
    guint local_depth; /* The quick search that rates one option has lines this long. */
    guint patience;    /* The search lengthens its lines this often without any gain. */
    guint nodes;       /* One search evaluates this many positions, or fewer on a large board. */
    guint breadth;     /* A line is extended by this many of its likeliest battles, up to 24. */
    guint others;      /* It also tries this many battles of stacks that have not just fought. */
    guint move_ins;    /* It tries this many numbers of armies to move in, from 2 to 4. */
    guint splits;      /* Armies are divided between two places in this many ways, 2 or more. */
    guint sites;       /* Reinforcements are tried on this many territories, up to 24. */
    guint partners;    /* The best of those is tried with a share on this many others. */
    guint refined;     /* This many options get a full search after the quick one. */
    guint stack;       /* A deployed stack grows to this many times the mean, or to a rival's. */
    guint guesses;     /* The graph network weighs this many objectives for each rival, up to 6. */
    gboolean marches;  /* Marches are tried even when they cannot win in this turn. */
} OcSearchLimits;

typedef struct {
    const char *keyword; /* Commands and files use this word. */
    const char *name;    /* oc_level_name() translates this. */
    guint rating;        /* The record gives the level this fixed Elo rating. */
    OcPolicy policy;
    const char *network; /* A search uses data/networks/duel-NETWORK or classic-NETWORK. */
    OcSearchLimits limits;
    /* If a level has these, it plays the classic game with them and with the graph network. */
    const OcSearchLimits *graph_limits;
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

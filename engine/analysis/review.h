/* The review of a match: each player's chance to win over time, and what moved it. It reads every
 * secret, so it is for a match that is over. */
#pragma once

#include "engine/ai/player.h"

/* A position of the match: one after each battle and each turn, and the first and the last. */
typedef struct {
    guint n_actions; /* played so far, as oc_game_seek() takes it */
    guint32 turn;
    OcPlayer player;               /* on turn */
    float chances[OC_MAX_PLAYERS]; /* they add up to 1 */
} OcReviewPoint;

typedef enum {
    OC_MOMENT_DICE,
    OC_MOMENT_DECISION,
} OcMomentKind;

/* A turning point: a battle that went far from its odds, or a costly decision. */
typedef struct {
    OcMomentKind kind;
    guint point;     /* an index into the points: the position just before it */
    OcPlayer player; /* who attacked, or who decided */
    float swing;     /* what it did to that player's chance; below 0 for a decision */
    OcAction played; /* for dice, the battle's first attack */
    OcAdvice better; /* for a decision: what `hard` would have done at that point */
} OcMoment;

typedef struct {
    guint n_players;
    GArray *points;  /* OcReviewPoint, in order; empty if play never began */
    GArray *moments; /* OcMoment, in order: the few largest of each kind */
    /* The sums of all the swings of each kind, small ones included, in each player's chance */
    float by_dice[OC_MAX_PLAYERS];
    float by_decisions[OC_MAX_PLAYERS];
} OcReview;

void oc_review_free(OcReview *review);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(OcReview, oc_review_free)

/* Reviews a game in a thread. The history is copied at once, so the game may change or go
 * meanwhile. The callback's source object is NULL. Once cancelled, it fails with
 * G_IO_ERROR_CANCELLED. */
void oc_review_async(OcGame *game, GCancellable *cancellable, GAsyncReadyCallback callback,
                     gpointer user_data);
OcReview *oc_review_finish(GAsyncResult *result, GError **error);

#define oc_review_point(review, i) (&g_array_index((review)->points, OcReviewPoint, i))
#define oc_review_moment(review, i) (&g_array_index((review)->moments, OcMoment, i))

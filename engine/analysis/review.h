/* The review of a match follows each player's chance to win, and says how much of every change was
 * luck and how much a decision. The chances at the start plus the changes of all the moments equal
 * the chances at the end. The review reads every secret, so it is for a match that is over. */
#pragma once

#include "engine/analysis/moment.h"
#include "engine/analysis/task-progress.h"

/* A point is a position on the review's chart. The start of each turn, the start of each step with
 * a decision or with luck, and the end of the match are points. */
typedef struct {
    guint n_actions; /* This many actions have been played, as oc_game_seek() counts them. */
    guint32 turn;
    OcChances chances;
} OcReviewPoint;

typedef struct {
    guint n_players;
    GArray *points;  /* It holds OcReviewPoint items in order, and none if play never began. */
    GArray *moments; /* It holds OcMoment items in order. */
    OcChances start, end;

    /* These are the sums of the moments' changes. */
    OcChances luck;
    OcChances decisions[OC_MAX_PLAYERS]; /* They are indexed by the player who decided. */
    OcChances remainder;
} OcReview;

void oc_review_free(OcReview *review);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(OcReview, oc_review_free)

/* Reviews a game on every core. The same game always gives the same review. `progress` may be NULL,
 * and is called in the calling thread. It fails only when cancelled. */
OcReview *oc_review_game(OcGame *game, GCancellable *cancellable, OcFractionFunc progress,
                         gpointer user_data, GError **error);

/* Does the same in the background. The history is copied at once, so the game may change or be
 * freed meanwhile. `progress` is called in the caller's main context. */
void oc_review_async(OcGame *game, GCancellable *cancellable, OcFractionFunc progress,
                     GAsyncReadyCallback callback, gpointer user_data);
OcReview *oc_review_finish(GAsyncResult *result, GError **error);

/* Reviews in the background only the actions from index `first` on, by the standard that the review
 * of `match` uses. `attempt` is a fork of `match` in which a player has tried a decision again.
 * oc_review_finish() gives the result. */
void oc_review_attempt_async(OcGame *match, OcGame *attempt, guint first, GCancellable *cancellable,
                             GAsyncReadyCallback callback, gpointer user_data);

/* Returns the index of the last point at or before a position, or 0 if there is none. */
guint oc_review_find_point(const OcReview *review, guint n_actions);

/* Returns the moments of one kind that are large enough to show, the largest first: a new array of
 * at most `most` pointers to const OcMoment. OC_NOBODY as `player` stands for every player. */
GPtrArray *oc_review_largest(const OcReview *review, OcMomentKind kind, OcPlayer player,
                             guint most);

#define oc_review_point(review, i) (&g_array_index((review)->points, OcReviewPoint, i))
#define oc_review_moment(review, i) (&g_array_index((review)->moments, OcMoment, i))

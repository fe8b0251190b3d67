/* An appraiser estimates each player's chance to win from any position, also in the middle of a
 * turn. The review of a match is built on it. One thread at a time may use an appraiser. */
#pragma once

#include "engine/ai/player.h"

typedef struct OcAppraiser OcAppraiser;

/* The search of `level` stands for good play. The network is always the best level's, so a lower
 * level gives the same kind of figures sooner. The rules must outlive the appraiser. */
OcAppraiser *oc_appraiser_new(const OcRules *rules, OcLevel level);
void oc_appraiser_free(OcAppraiser *appraiser);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(OcAppraiser, oc_appraiser_free)

/* Gives each seat's chance to win if the rest of the turn is played well. It uses the objectives
 * that `state` shows, so a view gives the chances as its viewer could judge them. */
void oc_appraise_position(OcAppraiser *appraiser, const OcState *state,
                          float chances[OC_MAX_PLAYERS]);

/* Returns what the appraiser would do for the player on turn, from what that player can see. */
OcAdvice oc_appraiser_advise(OcAppraiser *appraiser, const OcState *state);

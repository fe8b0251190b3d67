/* The features are the network's inputs for a position. They describe it as if the player on turn
 * had finished attacking, in terms that mean the same on every map. A change to them needs new
 * networks, which tests/tools/train.c makes. */
#pragma once

#include "engine/ai/eval/network.h"
#include "engine/ai/eval/survey.h"

#define OC_ROW_INPUTS 80
#define OC_DUEL_POOLS 3
#define OC_CLASSIC_POOLS 1

/* In the classic game each player has a row. In the duel only the player who moves next has one,
 * and the other's score is 0. */
typedef struct {
    guint n_players;                  /* This many are still in the game. */
    OcPlayer players[OC_MAX_PLAYERS]; /* They are in the order in which they will move. */
    OcNetworkInputs inputs;
} OcFeatures;

/* A row writer fills the inputs of a row in order. */
typedef struct {
    OcInputRow *row;
    guint n_written;
} OcRowWriter;

/* Adds an input. `scale` is a typical size for it, above 0. */
static inline void oc_row_put(OcRowWriter *writer, float value, float scale)
{
    writer->row->values[writer->n_written] = value;
    writer->row->scales[writer->n_written++] = scale;
}

/* Adds an input that is 0 or 1. */
static inline void oc_row_put_flag(OcRowWriter *writer, gboolean flag)
{
    oc_row_put(writer, (float)(flag != 0), 1);
}

/* Adds inputs of 0 until the row has `n_inputs`. */
static inline void oc_row_pad(OcRowWriter *writer, guint n_inputs)
{
    while (writer->n_written < n_inputs)
        oc_row_put(writer, 0, 1);
}

/* Each of these describes a surveyed position of one game. */
void oc_features_duel(const OcSurvey *survey, OcFeatures *features);
void oc_features_classic(const OcSurvey *survey, OcFeatures *features);

/* Returns a player's score in a game for points. If it depends on a hidden objective, it is a guess
 * from what they hold. */
float oc_features_estimate_score(const OcRules *rules, const OcState *state, OcPlayer player);

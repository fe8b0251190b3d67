#include "tests/tools/optimizer.h"

#define BATCH 128
#define N_WEIGHTS (sizeof(OcNet) / sizeof(float))
#define DECAY 0.02F

typedef union {
    OcNet net;
    float all[N_WEIGHTS];
} Weights;

typedef struct {
    OcFeatures features;
    gboolean last; /* of its game */
    OcPlayer winner;
    float targets[OC_MAX_PLAYERS]; /* by seat */
} Position;

struct Learner {
    OcRng rng;
    Weights weights;
    Weights momentum, energy; /* Adam's two averages */
    float warmth;             /* the share of `energy` that is no longer its initial 0 */
    guint room;
    guint64 n_added;
    Position *positions; /* a ring */
};

Learner *learner_new(guint room, OcRng rng)
{
    Learner *learner = g_new0(Learner, 1);

    learner->room = room;
    learner->positions = g_new(Position, room);
    for (gsize i = 0; i < N_WEIGHTS; i++)
        learner->weights.all[i] = (float)(oc_rng_unit(&rng) - 0.5) * 0.4F;
    memset(learner->weights.net.direct, 0, sizeof learner->weights.net.direct);
    learner->rng = rng;
    return learner;
}

void learner_free(Learner *learner)
{
    g_free(learner->positions);
    g_free(learner);
}

const OcNet *learner_net(const Learner *learner)
{
    return &learner->weights.net;
}

void learner_add_position(Learner *learner, const OcFeatures *features)
{
    learner->positions[learner->n_added++ % learner->room] = (Position){.features = *features};
}

void learner_end_game(Learner *learner, OcPlayer winner)
{
    Position *position = &learner->positions[(learner->n_added - 1) % learner->room];

    if (learner->n_added > 0 && !position->last) {
        position->last = TRUE;
        position->winner = winner;
    }
}

/* The chances come in the order of the features' players. */
static void predict(const OcNet *net, const OcFeatures *features, float chances[OC_MAX_PLAYERS],
                    float units[OC_MAX_PLAYERS][OC_NET_UNITS])
{
    memset(chances, 0, OC_MAX_PLAYERS * sizeof *chances);
    for (guint i = 0; i < features->n_rows; i++)
        chances[i] = oc_net_score(net, features->rows[i], features->n_inputs, units[i]);
    oc_net_share(chances, features->n_players);
}

static void set_targets(Learner *learner, guint n_positions, float lambda)
{
    float ahead[OC_MAX_PLAYERS] = {0};

    for (guint back = 1; back <= n_positions; back++) {
        Position *position = &learner->positions[(learner->n_added - back) % learner->room];
        const OcFeatures *features = &position->features;
        float units[OC_MAX_PLAYERS][OC_NET_UNITS];
        float chances[OC_MAX_PLAYERS];
        float by_seat[OC_MAX_PLAYERS] = {0};

        predict(&learner->weights.net, features, chances, units);
        for (guint i = 0; i < features->n_players; i++)
            by_seat[features->players[i]] = chances[i];
        for (int seat = 0; seat < OC_MAX_PLAYERS; seat++) {
            if (position->last)
                ahead[seat] = position->winner == OC_NOBODY ? by_seat[seat]
                                                            : (float)(seat == position->winner);
            position->targets[seat] = ahead[seat];
            ahead[seat] = lambda * ahead[seat] + (1 - lambda) * by_seat[seat];
        }
    }
}

/* Adds the gradient of the cross-entropy, and returns the squared error. */
static float add_gradient(const OcNet *net, const Position *position, OcNet *restrict gradient)
{
    const OcFeatures *features = &position->features;
    float units[OC_MAX_PLAYERS][OC_NET_UNITS];
    float chances[OC_MAX_PLAYERS];
    float squares = 0;

    predict(net, features, chances, units);
    for (guint row = 0; row < features->n_rows; row++) {
        const float error = chances[row] - position->targets[features->players[row]];
        float blame[OC_NET_UNITS];

        squares += error * error;
        for (guint u = 0; u < OC_NET_UNITS; u++) {
            blame[u] = units[row][u] > 0 ? error * net->outputs[u] : 0;
            gradient->outputs[u] += error * units[row][u];
            gradient->biases[u] += blame[u];
        }
        for (guint i = 0; i < features->n_inputs; i++) {
            const float input = features->rows[row][i];

            gradient->direct[i] += error * input;
            for (guint u = 0; u < OC_NET_UNITS; u++)
                gradient->hidden[i][u] += blame[u] * input;
        }
    }
    return squares;
}

/* One step of Adam with decaying weights. Tiny averages are dropped, as they are slow to add. */
static void step(Learner *learner, const Weights *gradient, float rate)
{
    learner->warmth += (1 - learner->warmth) * 0.002F;
    for (gsize i = 0; i < N_WEIGHTS; i++) {
        const float slope = gradient->all[i] / BATCH;
        float *momentum = &learner->momentum.all[i];
        float *energy = &learner->energy.all[i];
        float *weight = &learner->weights.all[i];

        *momentum =
            fabsf(*momentum) < 1e-20F ? slope * 0.1F : *momentum + (slope - *momentum) * 0.1F;
        *energy += (slope * slope + 1e-16F - *energy) * 0.002F;
        *weight -= rate * (*momentum / sqrtf(*energy / learner->warmth) + DECAY * *weight);
    }
}

double learner_fit(Learner *learner, guint n_samples, float lambda, float rate)
{
    const guint n_positions = (guint)MIN(learner->n_added, learner->room);
    double squares = 0;

    set_targets(learner, n_positions, lambda);
    for (guint done = 0; done < n_samples; done += BATCH) {
        Weights gradient = {0};

        for (guint i = 0; i < BATCH; i++)
            squares += add_gradient(&learner->weights.net,
                                    &learner->positions[oc_rng_below(&learner->rng, n_positions)],
                                    &gradient.net);
        step(learner, &gradient, rate);
    }
    return squares / n_samples;
}

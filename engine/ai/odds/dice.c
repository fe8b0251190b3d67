#include "engine/ai/odds/dice.h"

#define FACES 6
#define MAX_HANDS 56

/* A hand is some dice, highest first, with the number of rolls that sort to them. */
typedef struct {
    int faces[OC_MAX_DICE];
    guint32 ways;
} Hand;

static guint list_hands(guint n_dice, Hand hands[MAX_HANDS])
{
    static const guint32 orders[] = {1, 1, 2, 6};
    guint n_hands = 0;

    for (int high = 1; high <= FACES; high++) {
        for (int middle = n_dice > 1; middle <= (n_dice > 1 ? high : 0); middle++) {
            for (int low = n_dice > 2; low <= (n_dice > 2 ? middle : 0); low++) {
                const guint alike = 1 + (high == middle) + (low > 0 && low == middle);
                hands[n_hands++] = (Hand){{high, middle, low}, orders[n_dice] / orders[alike]};
            }
        }
    }
    return n_hands;
}

static OcRollOdds count_roll(int edge, guint attack_dice, guint defence_dice)
{
    OcRollOdds roll = {.pairs = MIN(attack_dice, defence_dice)};
    Hand attacks[MAX_HANDS];
    Hand defences[MAX_HANDS];
    const guint n_attacks = list_hands(attack_dice, attacks);
    const guint n_defences = list_hands(defence_dice, defences);

    for (const Hand *attack = attacks; attack < attacks + n_attacks; attack++) {
        for (const Hand *defence = defences; defence < defences + n_defences; defence++) {
            guint lost = 0;

            for (guint pair = 0; pair < roll.pairs; pair++)
                lost += attack->faces[pair] + (pair == 0 ? edge : 0) > defence->faces[pair];
            roll.ways[lost] += attack->ways * defence->ways;
            roll.total += attack->ways * defence->ways;
        }
    }
    return roll;
}

const OcDiceTable *oc_dice_table(int edge)
{
    static OcDiceTable tables[OC_DICE_EDGES];
    static gsize counted[OC_DICE_EDGES];
    const int index = edge - OC_DICE_MIN_EDGE;

    if (g_once_init_enter(&counted[index])) {
        for (guint attack = 0; attack < OC_MAX_DICE; attack++)
            for (guint defence = 0; defence < OC_MAX_DICE; defence++)
                tables[index].rolls[attack][defence] = count_roll(edge, attack + 1, defence + 1);
        g_once_init_leave(&counted[index], TRUE);
    }
    return &tables[index];
}

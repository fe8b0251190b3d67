/* A battle forecast gives the players' chances to win the match at every stage of one battle, as
 * the exact mean over the dice that are still to come. The review judges an attack by the forecast
 * at its start, and counts every later change in the forecast as luck.
 *
 * The forecast assumes that the attacker rolls on until the territory falls, no attack is legal,
 * or the battle has turned bad. It also ends after a fixed number of losses, which bounds its cost.
 */
#pragma once

#include "engine/analysis/chances.h"

typedef struct OcBattleForecast OcBattleForecast;

/* `attack` is legal in `state`, and its target has at least one army. The appraiser and the rules
 * must outlive the forecast. */
OcBattleForecast *oc_battle_forecast_new(OcAppraiser *appraiser, const OcRules *rules,
                                         const OcState *state, const OcAction *attack);
void oc_battle_forecast_free(OcBattleForecast *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(OcBattleForecast, oc_battle_forecast_free)

/* In the next three functions, `state` is the first position of the battle or one that the
 * forecast's own rolls lead to. */

/* Returns the chances that can be expected once the battle is over. */
OcChances oc_battle_forecast_chances(OcBattleForecast *self, const OcState *state);

/* Returns the number of dice of the attacker's next roll, or 0 if the forecast ends here. */
guint oc_battle_forecast_dice(const OcBattleForecast *self, const OcState *state);

/* Returns whether the chance of conquest is less than half of what it was at the start. */
gboolean oc_battle_forecast_has_turned_bad(const OcBattleForecast *self, const OcState *state);

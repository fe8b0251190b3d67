/* OcSound follows a match and plays its sounds: dice, conquest, sailing and victory. No audio
 * device is opened before the first sound, and a machine without one stays silent.
 *
 * Properties:
 *   game     the OcGame followed, or NULL; an undo or a seek is silent
 *   enabled  FALSE to mute; TRUE at first */
#pragma once

#include "engine/game/game.h"

#define OC_TYPE_SOUND (oc_sound_get_type())
G_DECLARE_FINAL_TYPE(OcSound, oc_sound, OC, SOUND, GObject)

OcSound *oc_sound_new(void);
void oc_sound_set_game(OcSound *self, OcGame *game);

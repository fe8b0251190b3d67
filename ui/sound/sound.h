/* The sounds of a match: dice, conquest, sailing and victory. Nothing is loaded before the first
 * one plays, and on a machine without audio nothing happens at all.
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

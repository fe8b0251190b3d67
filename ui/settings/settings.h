/* The preferences are kept through GSettings. Watch one with "changed::KEY" or g_settings_bind().
 */
#pragma once

#include <gio/gio.h>

#define OC_SETTING_LANGUAGE "language"                 /* "system", "en" or "it" */
#define OC_SETTING_STYLE "style"                       /* "system", "light" or "dark" */
#define OC_SETTING_SPEED "animation-speed"             /* an OcSpeed, by g_settings_get_enum() */
#define OC_SETTING_SOUND "sound"                       /* boolean */
#define OC_SETTING_SHOW_ODDS "show-odds"               /* boolean */
#define OC_SETTING_DEFENDER_ROLLS "defender-rolls"     /* boolean */
#define OC_SETTING_WINDOW_SIZE "window-size"           /* (ii) */
#define OC_SETTING_WINDOW_MAXIMIZED "window-maximized" /* boolean */
#define OC_SETTING_LAST_SETUP "last-setup"             /* a{sv} */
#define OC_SETTING_PRESETS "presets"                   /* aa{sv} */
#define OC_SETTING_GUIDE_OFFERED "guide-offered"       /* boolean */

/* The speeds of animation. Their names in the settings are "slow", "normal", "fast" and "instant".
 */
typedef enum {
    OC_SPEED_SLOW,
    OC_SPEED_NORMAL,
    OC_SPEED_FAST,
    OC_SPEED_INSTANT,
} OcSpeed;

/* Returns the one settings object, which the caller does not own. It needs no display. */
GSettings *oc_settings_get(void);

/* Returns the factor for durations at the chosen speed: 1 at normal speed, 0 at instant. */
double oc_settings_get_pace(void);

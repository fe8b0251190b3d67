/* Chooses the language of the interface, and writes numbers as that language does. */
#pragma once

#include "config.h"

#include <glib/gi18n-lib.h>

/* Translates a string, in the plural form that goes with `n`. */
#define oc_ngettext(singular, plural, n) g_dngettext(GETTEXT_PACKAGE, singular, plural, n)

/* Sets the locale and binds the translations. `language` is "it", "en", or NULL to follow the
 * system. The first call must come at the start of main(), before any thread is started. Later
 * calls change the language, and are safe while other threads run. Nothing else may call
 * setlocale(LC_ALL, "") afterwards, so the window calls gtk_disable_setlocale(). */
void oc_i18n_init(const char *language);

/* Returns the code of the language in use: "it" or "en". */
const char *oc_i18n_language(void);

/* The functions below write numbers for people to read, and never for a file. */

/* Returns a number with the language's decimal separator: "3.5" or "3,5". */
char *oc_format_decimal(double value, guint decimals);

/* Returns a whole number with its thousands grouped: "12,500" or "12.500". */
char *oc_format_count(guint64 value);

/* Returns a share from 0 to 1 as a percentage. Rounding never makes it look certain or impossible:
 * 0.999 is ">99%" and 0.001 is "<1%". */
char *oc_format_percent(double share, guint decimals);

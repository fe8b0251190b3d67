/* The language of the interface, and numbers as that language writes them. */
#pragma once

#include "config.h"

#include <glib/gi18n-lib.h>

/* A translated string with plurals. */
#define oc_ngettext(singular, plural, n) g_dngettext(GETTEXT_PACKAGE, singular, plural, n)

/* Sets the locale and binds the translations. `language` is "it", "en", or NULL to follow the
 * system. Call it first in main(), and again whenever the choice changes. Afterwards nothing else
 * may call setlocale(LC_ALL, ""), so the window calls gtk_disable_setlocale(). */
void oc_i18n_init(const char *language);

/* The code of the language in use: "it" or "en". */
const char *oc_i18n_language(void);

/* For the screen only, never for a file: "3.5" or "3,5". */
char *oc_format_decimal(double value, guint decimals);

/* A whole number with its thousands grouped: "12,500" or "12.500". */
char *oc_format_count(guint64 value);

/* A share from 0 to 1 as a percentage. Rounding never makes it look certain or impossible:
 * 0.999 is ">99%" and 0.001 is "<1%". */
char *oc_format_percent(double share, guint decimals);

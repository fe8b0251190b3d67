/* These functions show the progress of a slow command on one line of standard error. They do
 * nothing unless standard error is a terminal. */
#pragma once

#include <glib.h>

/* Replaces the line with a text. */
void oc_cli_show_progress(const char *text);

/* Shows a part from 0 to 1 as a percentage. This is an OcFractionFunc that needs no user data. */
void oc_cli_show_fraction(double fraction, gpointer user_data);

/* Erases the line. Call this before printing the result. */
void oc_cli_clear_progress(void);

/* These functions show errors, questions and toasts. Every text given here is plain text, never
 * markup. */
#pragma once

#include <adwaita.h>

/* Shows a message with a Close button, over the window of `owner`. */
void oc_show_error(GtkWidget *owner, const char *heading, const char *message);

/* Returns a question over the window of `owner`, so far with one response, "cancel", which Escape
 * also gives. Add the others, connect to "response" and present it. */
AdwMessageDialog *oc_question_new(GtkWidget *owner, const char *heading, const char *body,
                                  const char *cancel_label);

/* Shows a toast in the AdwToastOverlay round `owner`, if there is one: the main window has one
 * round all its pages. The toast is returned, without a reference, so that it can get a button. */
AdwToast *oc_show_toast(GtkWidget *owner, const char *text);

/* The base class of the forms in the editor's side panel. A form shows part of the map and edits
 * it. It is refreshed once after any burst of changes, and only while it is visible. Pressing Enter
 * in one of its text fields returns the keyboard's focus to the board. */
#pragma once

#include "editor/model/checker.h"
#include "editor/model/tools.h"
#include "editor/view/shortcuts.h"

#include <adwaita.h>

#define OC_TYPE_FORM (oc_form_get_type())
G_DECLARE_DERIVABLE_TYPE(OcForm, oc_form, OC, FORM, AdwBin)

struct _OcFormClass {
    AdwBinClass parent_class;

    /* Sets the widgets from the map. The signals that this causes do not edit the map. */
    void (*refresh)(OcForm *self, const OcMap *map, const OcToolOptions *options);
};

/* Connects the form to what it edits. Call this once, before the form is shown. */
void oc_form_bind(OcForm *self, OcTools *tools, OcChecker *checker);
OcTools *oc_form_get_tools(gpointer self);
OcChecker *oc_form_get_checker(gpointer self);
void oc_form_queue_refresh(gpointer self);

/* Refreshes the form at once, and puts the focus in a text field with all its text selected. */
void oc_form_focus_field(gpointer self, gpointer field);

/* Returns whether a widget's signal was caused by the user, and not by a refresh. */
gboolean oc_form_is_live(gpointer self);

/* Returns a copy of the map to change, or NULL unless the form is live. */
OcMap *oc_form_begin(gpointer self);

/* Makes the copy the document's map. Given an error, it reports that and refreshes the form
 * instead. Changes from one `field` form one undo step until the focus leaves it; with NULL, the
 * change is a step of its own. */
void oc_form_commit(gpointer self, const OcMap *map, GtkWidget *field, const GError *error);

/* Changes a copy of the map on a worker thread. g_cancellable_get_current() gives it the
 * cancellable of the progress dialog. */
typedef gboolean (*OcSlowEditFunc)(OcMap *map, gpointer data, GError **error);

/* Runs an edit that may be slow in the background, and commits it as one undo step unless the map
 * was edited meanwhile. `heading` titles the progress dialog. `free_data` may be NULL. */
void oc_form_run_slow_edit(gpointer self, const char *heading, OcSlowEditFunc edit, gpointer data,
                           GDestroyNotify free_data);

/* The helpers below are for refreshing. They leave alone a widget that is already right. */

void oc_form_set_text(gpointer editable, const char *text);

/* Gives a row these strings as its choices, in plain text, and selects one. */
void oc_form_set_choices(AdwComboRow *row, GPtrArray *strings, guint selected);

/* Adds rows made by `create`, or removes rows from the end, until there are `n_rows`. */
void oc_form_set_rows(gpointer self, GtkListBox *list, guint n_rows,
                      GtkWidget *(*create)(gpointer self));

/* Selects a row, or none for an index that has no row. */
void oc_form_select_row(GtkListBox *list, int index);

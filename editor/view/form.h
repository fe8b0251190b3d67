/* The base of the pages of the editor's side panel. A form shows part of the map and edits it; it
 * is refreshed once after any burst of changes, and only while it is on show. */
#pragma once

#include "editor/model/tools.h"

#include <adwaita.h>

#define OC_EDITOR_RESOURCE(name) "/games/oceano/Oceano/editor/" name

#define OC_TYPE_FORM (oc_form_get_type())
G_DECLARE_DERIVABLE_TYPE(OcForm, oc_form, OC, FORM, AdwBin)

struct _OcFormClass {
    AdwBinClass parent_class;

    /* Sets the widgets from the map. The signals that this causes edit nothing. */
    void (*refresh)(OcForm *self, const OcMap *map, const OcToolOptions *options);
};

/* Once, before it is shown. */
void oc_form_bind(OcForm *self, OcTools *tools);
OcTools *oc_form_get_tools(gpointer self);
void oc_form_queue_refresh(gpointer self);

/* Whether a widget's signal is the user's doing, and not that of a refresh. */
gboolean oc_form_is_live(gpointer self);

/* A copy of the map to change, or NULL unless the form is live. */
OcMap *oc_form_begin(gpointer self);

/* Makes the copy the document's; or, given an error, tells it and shows the map again. Changes
 * from one `field` (or NULL) are one step until the focus leaves it. */
void oc_form_commit(gpointer self, const OcMap *map, GtkWidget *field, const GError *error);

/* Helpers for refreshing, which leave alone what is already right. */

void oc_form_set_text(gpointer editable, const char *text);

/* Gives a row a GtkStringList of the strings, as plain text, and selects one. */
void oc_form_set_choices(AdwComboRow *row, GPtrArray *strings, guint selected);

/* Adds rows made by `create`, or removes rows from the end, until there are `n_rows`. */
void oc_form_set_rows(gpointer self, GtkListBox *list, guint n_rows,
                      GtkWidget *(*create)(gpointer self));

/* Selects a row; -1 for none. */
void oc_form_select_row(GtkListBox *list, int index);

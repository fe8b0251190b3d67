/* Constructors for the widgets that several forms of the side panel use. Every text is translated
 * plain text. */
#pragma once

#include <adwaita.h>

/* Returns a vertical box with the spacing of the side panel. */
GtkBox *oc_column_new(void);

/* Appends a label that wraps. `style` is a CSS class, or NULL. */
GtkLabel *oc_column_add_label(GtkBox *column, const char *text, const char *style);

/* Appends a button whose label wraps. A click calls `clicked` with `data` as its first argument. */
GtkWidget *oc_column_add_button(GtkBox *column, const char *text, GCallback clicked, gpointer data);

/* Appends an empty boxed list whose rows cannot be selected. */
GtkListBox *oc_column_add_list(GtkBox *column);

/* These return a row for such a list, and the control in it. */
AdwActionRow *oc_switch_row_new(const char *title, GtkSwitch **control);
AdwActionRow *oc_spin_row_new(const char *title, guint least, guint most, GtkSpinButton **control);

/* Returns a row that shows the chosen string under its title. `choices` ends with NULL. */
AdwComboRow *oc_combo_row_new(const char *title, const char *const *choices);

/* Returns a row for a list of problems: an icon, a message, and a button that offers a fix. A click
 * on the button calls `fix` with `data` and the button. */
GtkWidget *oc_problem_row_new(GCallback fix, gpointer data);

/* Fills in such a row. `style` is the icon's CSS class, and a NULL `fix` hides the button. */
void oc_problem_row_show(GtkListBoxRow *row, const char *icon, const char *style,
                         const char *message, const char *fix);

/* Returns the index of the list row that is, or contains, a widget. */
guint oc_row_index_of(GtkWidget *widget);

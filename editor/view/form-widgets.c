#include "editor/view/form-widgets.h"

#define SPACING 12

GtkBox *oc_column_new(void)
{
    return GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, SPACING));
}

static GtkWidget *wrapping_label_new(const char *text)
{
    return g_object_new(GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                        PANGO_WRAP_WORD_CHAR, "xalign", 0.0, NULL);
}

GtkLabel *oc_column_add_label(GtkBox *column, const char *text, const char *style)
{
    GtkWidget *label = wrapping_label_new(text);
    if (style)
        gtk_widget_add_css_class(label, style);
    gtk_box_append(column, label);
    return GTK_LABEL(label);
}

GtkWidget *oc_column_add_button(GtkBox *column, const char *text, GCallback clicked, gpointer data)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "justify",
                                    GTK_JUSTIFY_CENTER, NULL);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", label, NULL);
    gtk_widget_add_css_class(button, "text-button");
    gtk_accessible_update_relation(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_RELATION_LABELLED_BY,
                                   label, NULL, -1);
    g_signal_connect_swapped(button, "clicked", clicked, data);
    gtk_box_append(column, button);
    return button;
}

GtkListBox *oc_column_add_list(GtkBox *column)
{
    GtkWidget *list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
    gtk_widget_add_css_class(list, "boxed-list");
    gtk_box_append(column, list);
    return GTK_LIST_BOX(list);
}

static AdwActionRow *control_row_new(const char *title, GtkWidget *control)
{
    AdwActionRow *row = g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL);
    adw_preferences_row_set_title(ADW_PREFERENCES_ROW(row), title);
    gtk_widget_set_valign(control, GTK_ALIGN_CENTER);
    gtk_accessible_update_property(GTK_ACCESSIBLE(control), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                   -1);
    adw_action_row_add_suffix(row, control);
    return row;
}

AdwActionRow *oc_switch_row_new(const char *title, GtkSwitch **control)
{
    *control = GTK_SWITCH(gtk_switch_new());
    AdwActionRow *row = control_row_new(title, GTK_WIDGET(*control));
    adw_action_row_set_activatable_widget(row, GTK_WIDGET(*control));
    return row;
}

AdwActionRow *oc_spin_row_new(const char *title, guint least, guint most, GtkSpinButton **control)
{
    *control = GTK_SPIN_BUTTON(gtk_spin_button_new_with_range(least, most, 1));
    gtk_editable_set_width_chars(GTK_EDITABLE(*control), 3);
    gtk_editable_set_max_width_chars(GTK_EDITABLE(*control), 3);
    return control_row_new(title, GTK_WIDGET(*control));
}

AdwComboRow *oc_combo_row_new(const char *title, const char *const *choices)
{
    g_autoptr(GtkStringList) list = gtk_string_list_new(choices);
    AdwComboRow *row =
        g_object_new(ADW_TYPE_COMBO_ROW, "use-markup", FALSE, "use-subtitle", TRUE, NULL);
    adw_preferences_row_set_title(ADW_PREFERENCES_ROW(row), title);
    adw_combo_row_set_model(row, G_LIST_MODEL(list));
    return row;
}

GtkWidget *oc_problem_row_new(GCallback fix, gpointer data)
{
    GtkWidget *grid = g_object_new(GTK_TYPE_GRID, "column-spacing", 10, "row-spacing", 6, NULL);
    GtkWidget *icon = g_object_new(GTK_TYPE_IMAGE, "valign", GTK_ALIGN_START, "margin-top", 2,
                                   "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    GtkWidget *label = wrapping_label_new(NULL);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "halign", GTK_ALIGN_START, NULL);
    gtk_widget_set_hexpand(label, TRUE);
    if (fix)
        g_signal_connect_swapped(button, "clicked", fix, data);
    gtk_grid_attach(GTK_GRID(grid), icon, 0, 0, 1, 1);
    gtk_grid_attach(GTK_GRID(grid), label, 1, 0, 1, 1);
    gtk_grid_attach(GTK_GRID(grid), button, 1, 1, 1, 1);
    gtk_widget_add_css_class(grid, "fault");
    return grid;
}

void oc_problem_row_show(GtkListBoxRow *row, const char *icon, const char *style,
                         const char *message, const char *fix)
{
    GtkGrid *grid = GTK_GRID(gtk_list_box_row_get_child(row));
    GtkWidget *image = gtk_grid_get_child_at(grid, 0, 0);
    GtkLabel *label = GTK_LABEL(gtk_grid_get_child_at(grid, 1, 0));
    GtkWidget *button = gtk_grid_get_child_at(grid, 1, 1);

    if (g_strcmp0(gtk_image_get_icon_name(GTK_IMAGE(image)), icon) != 0)
        gtk_image_set_from_icon_name(GTK_IMAGE(image), icon);
    if (!gtk_widget_has_css_class(image, style))
        gtk_widget_set_css_classes(image, (const char *[]){style, NULL});
    gtk_label_set_text(label, message);
    gtk_accessible_update_property(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_PROPERTY_LABEL, message, -1);
    gtk_widget_set_visible(button, fix != NULL);
    if (fix)
        gtk_button_set_label(GTK_BUTTON(button), fix);
}

guint oc_row_index_of(GtkWidget *widget)
{
    GtkWidget *row = gtk_widget_get_ancestor(widget, GTK_TYPE_LIST_BOX_ROW);
    return (guint)gtk_list_box_row_get_index(GTK_LIST_BOX_ROW(row));
}

#include "editor/view/pager.h"

#include "editor/view/shortcuts.h"
#include "engine/base/i18n.h"

#define PAGE_LENGTH 12

struct _OcPager {
    GtkBox parent_instance;

    guint first;
    int current;
    GtkWidget *previous, *next;
    GtkLabel *range;
};

G_DEFINE_FINAL_TYPE(OcPager, oc_pager, GTK_TYPE_BOX)

static guint turned_signal;

static void on_clicked(OcPager *self, GtkWidget *button)
{
    self->first = button == self->next ? self->first + PAGE_LENGTH
                                       : self->first - MIN(self->first, PAGE_LENGTH);
    g_signal_emit(self, turned_signal, 0);
}

static GtkWidget *add_button(OcPager *self, const char *icon, const char *name)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "icon-name", icon, "has-frame", FALSE, NULL);
    oc_describe(button, name);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_clicked), self);
    gtk_box_append(GTK_BOX(self), button);
    return button;
}

static void oc_pager_class_init(OcPagerClass *klass)
{
    turned_signal = g_signal_new("turned", OC_TYPE_PAGER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void oc_pager_init(OcPager *self)
{
    self->current = -1;
    self->previous = add_button(self, "go-previous-symbolic", _("Previous Page"));
    self->range = g_object_new(GTK_TYPE_LABEL, "hexpand", TRUE, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self->range), "dim-label");
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->range));
    self->next = add_button(self, "go-next-symbolic", _("Next Page"));
    gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
}

guint oc_pager_update(OcPager *self, guint n_items, int current)
{
    if (current >= 0 && current != self->current)
        self->first = (guint)current / PAGE_LENGTH * PAGE_LENGTH;
    if (self->first >= n_items)
        self->first = n_items == 0 ? 0 : (n_items - 1) / PAGE_LENGTH * PAGE_LENGTH;
    self->current = current;

    const guint n_shown = MIN(PAGE_LENGTH, n_items - self->first);
    g_autofree char *range =
        g_strdup_printf(_("%u–%u of %u"), self->first + 1, self->first + n_shown, n_items);
    gtk_label_set_text(self->range, range);
    gtk_widget_set_sensitive(self->previous, self->first > 0);
    gtk_widget_set_sensitive(self->next, self->first + n_shown < n_items);
    gtk_widget_set_visible(GTK_WIDGET(self), n_items > PAGE_LENGTH);
    return n_shown;
}

guint oc_pager_get_first(OcPager *self)
{
    return self->first;
}

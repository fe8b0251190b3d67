#include "app/start/match-list.h"

#include "app/start/match-row.h"
#include "engine/base/i18n.h"

#define BATCH 8

struct _OcMatchList {
    GtkBox parent_instance;
    GtkLabel *heading;
    GtkListBox *rows;
    GtkWidget *more_button;
    GPtrArray *matches;
    gboolean finished;
    guint next; /* This is the first of `matches` that has not been looked at. */
    /* The limit outlasts a refresh, so a deletion does not fold the list. */
    guint n_rows, max_rows;
};

G_DEFINE_FINAL_TYPE(OcMatchList, oc_match_list, GTK_TYPE_BOX)

static void fill(OcMatchList *self)
{
    for (; self->next < self->matches->len; self->next++) {
        const OcStoredMatch *match = self->matches->pdata[self->next];
        if (!match->finished != !self->finished)
            continue;
        if (self->n_rows == self->max_rows)
            break;
        gtk_list_box_append(self->rows, oc_match_row_new(match, FALSE));
        self->n_rows++;
    }
    gtk_widget_set_visible(self->more_button, self->next < self->matches->len);
    gtk_widget_set_visible(GTK_WIDGET(self), self->n_rows > 0);
}

static void on_more(OcMatchList *self)
{
    self->max_rows += 2 * BATCH;
    fill(self);
}

void oc_match_list_show(OcMatchList *self, GPtrArray *matches, gboolean finished)
{
    g_clear_pointer(&self->matches, g_ptr_array_unref);
    self->matches = g_ptr_array_ref(matches);
    self->finished = finished;
    self->next = self->n_rows = 0;
    gtk_label_set_text(self->heading,
                       finished ? C_("matches", "Finished") : C_("matches", "Unfinished"));
    oc_match_rows_clear(self->rows);
    fill(self);
}

static void oc_match_list_finalize(GObject *object)
{
    g_clear_pointer(&OC_MATCH_LIST(object)->matches, g_ptr_array_unref);
    G_OBJECT_CLASS(oc_match_list_parent_class)->finalize(object);
}

static void oc_match_list_class_init(OcMatchListClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = oc_match_list_finalize;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/games/oceano/Oceano/start/match-list.ui");
    gtk_widget_class_bind_template_child(widget_class, OcMatchList, heading);
    gtk_widget_class_bind_template_child(widget_class, OcMatchList, rows);
    gtk_widget_class_bind_template_child(widget_class, OcMatchList, more_button);
    gtk_widget_class_bind_template_callback(widget_class, on_more);
}

static void oc_match_list_init(OcMatchList *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->max_rows = BATCH;
}

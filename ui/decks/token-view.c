#include "ui/decks/token-view.h"

#include "ui/render/pieces.h"

/* The token takes this share of the widget, which leaves room for its shadow. */
#define TOKEN_SHARE 0.88

struct _OcTokenView {
    GtkWidget parent_instance;

    OcEvent event; /* It has no name, and owns its id and its emblem. */
};

G_DEFINE_FINAL_TYPE(OcTokenView, oc_token_view, GTK_TYPE_WIDGET)

static void oc_token_view_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    const int width = gtk_widget_get_width(widget), height = gtk_widget_get_height(widget);
    cairo_t *cr = gtk_snapshot_append_cairo(snapshot, &GRAPHENE_RECT_INIT(0, 0, width, height));

    oc_paint_event(cr, width / 2.0, height / 2.0, TOKEN_SHARE * MIN(width, height),
                   &OC_TOKEN_VIEW(widget)->event);
    cairo_destroy(cr);
}

static void oc_token_view_finalize(GObject *object)
{
    g_free(OC_TOKEN_VIEW(object)->event.id);
    g_free(OC_TOKEN_VIEW(object)->event.emblem);
    G_OBJECT_CLASS(oc_token_view_parent_class)->finalize(object);
}

static void oc_token_view_class_init(OcTokenViewClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = oc_token_view_finalize;
    GTK_WIDGET_CLASS(klass)->snapshot = oc_token_view_snapshot;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void oc_token_view_init(OcTokenView *self)
{
}

GtkWidget *oc_token_view_new(int size)
{
    return g_object_new(OC_TYPE_TOKEN_VIEW, "width-request", size, "height-request", size, NULL);
}

void oc_token_view_set_event(OcTokenView *self, const OcEvent *event)
{
    g_free(self->event.id);
    g_free(self->event.emblem);
    self->event = (OcEvent){.id = g_strdup(event->id),
                            .emblem = g_strdup(event->emblem),
                            .global = event->global,
                            .effect = event->effect,
                            .amount = event->amount};
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

#include "ui/board/thumbnail.h"

#include <adwaita.h>

#include "ui/board/texture.h"

/* A thumbnail is painted once it is within this many pixels of the visible part of its list. */
#define LOOK_AHEAD 60

/* Everything that a texture depends on. */
typedef struct {
    guint subject; /* This counts the changes of map or game. */
    int width, height, scale;
    OcLook look;
} Request;

typedef struct {
    Request request;
    OcPicture *picture;
} Job;

struct _OcThumbnail {
    GtkWidget parent_instance;
    OcPicture *picture; /* This may be NULL. */
    guint subject;
    gboolean prominent;
    gboolean names;

    GdkTexture *texture;
    Request painted;
    gboolean painting;
    GSignalGroup *scrolling;
};

G_DEFINE_FINAL_TYPE(OcThumbnail, oc_thumbnail, GTK_TYPE_WIDGET)

static void job_free(Job *job)
{
    oc_picture_free(job->picture);
    g_free(job);
}

static Request current_request(OcThumbnail *self)
{
    GtkWidget *widget = GTK_WIDGET(self);

    return (Request){self->subject, gtk_widget_get_width(widget), gtk_widget_get_height(widget),
                     gtk_widget_get_scale_factor(widget), oc_look_current()};
}

static gboolean is_in_view(GtkWidget *widget)
{
    GtkWidget *scroller = gtk_widget_get_ancestor(widget, GTK_TYPE_SCROLLED_WINDOW);
    graphene_rect_t bounds;

    return !scroller || (gtk_widget_compute_bounds(widget, scroller, &bounds) &&
                         bounds.origin.y + bounds.size.height > -LOOK_AHEAD &&
                         bounds.origin.y < gtk_widget_get_height(scroller) + LOOK_AHEAD);
}

static void paint_in_thread(gpointer data, gpointer unused)
{
    g_autoptr(GTask) task = data;
    const Job *job = g_task_get_task_data(task);

    g_task_return_pointer(task,
                          oc_picture_to_texture(job->picture, job->request.width,
                                                job->request.height, job->request.scale),
                          g_object_unref);
}

static void on_painted(GObject *none, GAsyncResult *result, gpointer thumbnail)
{
    g_autoptr(OcThumbnail) self = thumbnail;
    const Job *job = g_task_get_task_data(G_TASK(result));

    g_clear_object(&self->texture);
    self->texture = g_task_propagate_pointer(G_TASK(result), NULL);
    self->painted = job->request;
    self->painting = FALSE;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

/* One thread paints them all, in turn, and leaves the other cores to the window. */
static void push_to_pool(gpointer task)
{
    static GThreadPool *pool;

    if (!pool)
        pool = g_thread_pool_new(paint_in_thread, NULL, 1, FALSE, NULL);
    g_thread_pool_push(pool, task, NULL);
    if (g_task_get_priority(task) == G_PRIORITY_HIGH)
        g_thread_pool_move_to_front(pool, task);
}

static void paint_if_needed(OcThumbnail *self)
{
    const Request request = current_request(self);

    if (self->painting || !self->picture || request.width <= 0 || request.height <= 0 ||
        memcmp(&request, &self->painted, sizeof request) == 0 || !is_in_view(GTK_WIDGET(self)))
        return;

    Job *job = g_new(Job, 1);
    *job = (Job){request, oc_picture_copy(self->picture)};
    job->picture->look = request.look;

    /* The widget is not the task's source, which the other thread could be the last to release. */
    GTask *task = g_task_new(NULL, NULL, on_painted, g_object_ref(self));
    g_task_set_task_data(task, job, (GDestroyNotify)job_free);
    if (self->prominent)
        g_task_set_priority(task, G_PRIORITY_HIGH);
    self->painting = TRUE;
    /* Painting starts after the current frame has been shown. */
    g_idle_add_once(push_to_pool, task);
}

static void oc_thumbnail_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    OcThumbnail *self = OC_THUMBNAIL(widget);

    paint_if_needed(self);
    if (self->texture)
        gtk_snapshot_append_texture(
            snapshot, self->texture,
            &GRAPHENE_RECT_INIT(0, 0, gtk_widget_get_width(widget), gtk_widget_get_height(widget)));
}

static GtkSizeRequestMode oc_thumbnail_get_request_mode(GtkWidget *widget)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void oc_thumbnail_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                                 int *minimum, int *natural, int *minimum_baseline,
                                 int *natural_baseline)
{
    *natural = orientation == GTK_ORIENTATION_VERTICAL ? MAX(for_size, 0) * 5 / 8 : 0;
    *minimum = OC_THUMBNAIL(widget)->prominent ? 0 : *natural;
}

static void on_scrolled(OcThumbnail *self)
{
    const Request request = current_request(self);

    if (memcmp(&request, &self->painted, sizeof request) != 0)
        gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void oc_thumbnail_map(GtkWidget *widget)
{
    GtkWidget *scroller = gtk_widget_get_ancestor(widget, GTK_TYPE_SCROLLED_WINDOW);

    GTK_WIDGET_CLASS(oc_thumbnail_parent_class)->map(widget);
    g_signal_group_set_target(
        OC_THUMBNAIL(widget)->scrolling,
        scroller ? gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(scroller)) : NULL);
}

static void oc_thumbnail_finalize(GObject *object)
{
    OcThumbnail *self = OC_THUMBNAIL(object);

    g_clear_pointer(&self->picture, oc_picture_free);
    g_clear_object(&self->texture);
    g_clear_object(&self->scrolling);
    G_OBJECT_CLASS(oc_thumbnail_parent_class)->finalize(object);
}

static void oc_thumbnail_class_init(OcThumbnailClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = oc_thumbnail_finalize;
    widget_class->snapshot = oc_thumbnail_snapshot;
    widget_class->get_request_mode = oc_thumbnail_get_request_mode;
    widget_class->measure = oc_thumbnail_measure;
    widget_class->map = oc_thumbnail_map;
    gtk_widget_class_set_css_name(widget_class, "thumbnail");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void oc_thumbnail_init(OcThumbnail *self)
{
    gtk_widget_set_overflow(GTK_WIDGET(self), GTK_OVERFLOW_HIDDEN);
    self->scrolling = g_signal_group_new(GTK_TYPE_ADJUSTMENT);
    g_signal_group_connect_swapped(self->scrolling, "value-changed", G_CALLBACK(on_scrolled), self);
    g_signal_group_connect_swapped(self->scrolling, "changed", G_CALLBACK(on_scrolled), self);
    g_signal_connect_object(adw_style_manager_get_default(), "notify",
                            G_CALLBACK(gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
}

GtkWidget *oc_thumbnail_new(void)
{
    return g_object_new(OC_TYPE_THUMBNAIL, NULL);
}

static void set_picture(OcThumbnail *self, const OcPicture *picture)
{
    g_autoptr(OcPicture) old = self->picture;

    self->picture = oc_picture_copy(picture);
    self->picture->names = self->names;
    self->subject++;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void oc_thumbnail_set_map(OcThumbnail *self, const OcMap *map, const OcColour *sides)
{
    g_autoptr(OcMap) shown = map ? oc_map_ref(map) : oc_map_new(OC_MODE_DUEL);
    OcPicture picture = oc_picture_of_map(shown);
    const OcPicture *old = self->picture;

    if (sides)
        memcpy(picture.sides, sides, sizeof picture.sides);
    if (!old || old->map != shown || old->state ||
        memcmp(old->sides, picture.sides, sizeof picture.sides) != 0)
        set_picture(self, &picture);
}

void oc_thumbnail_set_game(OcThumbnail *self, OcGame *game)
{
    const OcPicture picture = oc_picture_of_game(game);

    set_picture(self, &picture);
}

void oc_thumbnail_set_highlight(OcThumbnail *self, const OcSet *territories, OcColour colour)
{
    g_return_if_fail(self->picture != NULL);

    OcPicture picture = *self->picture;

    picture.highlight = territories;
    picture.highlight_colour = colour;
    set_picture(self, &picture);
}

void oc_thumbnail_show_names(OcThumbnail *self)
{
    self->names = TRUE;
}

void oc_thumbnail_make_prominent(OcThumbnail *self)
{
    self->prominent = TRUE;
    gtk_widget_queue_resize(GTK_WIDGET(self));
}

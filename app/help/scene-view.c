#include "app/help/scene-view.h"

#include "app/help/scenes.h"
#include "ui/board/texture.h"

#define NARROWEST 200
#define TALLEST 310

struct _OcSceneView {
    GtkWidget parent_instance;
    OcRulesScene *scene;
    double aspect;
    GdkTexture *texture; /* The texture is kept so that scrolling does not paint the scene again. */
};

G_DEFINE_FINAL_TYPE(OcSceneView, oc_scene_view, GTK_TYPE_WIDGET)

GtkWidget *oc_scene_view_new(OcIllustration illustration)
{
    OcSceneView *self = g_object_new(OC_TYPE_SCENE_VIEW, "overflow", GTK_OVERFLOW_HIDDEN, NULL);

    self->scene = oc_rules_scene_new(illustration);
    self->aspect = oc_picture_aspect(&self->scene->picture);
    return GTK_WIDGET(self);
}

static GtkSizeRequestMode oc_scene_view_get_request_mode(GtkWidget *widget)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void oc_scene_view_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                                  int *minimum, int *natural, int *minimum_baseline,
                                  int *natural_baseline)
{
    if (orientation == GTK_ORIENTATION_HORIZONTAL) {
        *minimum = *natural = NARROWEST;
    } else {
        const double aspect = OC_SCENE_VIEW(widget)->aspect;
        *minimum = (int)MIN(NARROWEST / aspect, TALLEST);
        *natural = (int)MIN(MAX(for_size, NARROWEST) / aspect, TALLEST);
    }
}

static void oc_scene_view_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    OcSceneView *self = OC_SCENE_VIEW(widget);
    OcPicture *picture = &self->scene->picture;
    const int width = gtk_widget_get_width(widget);
    const int height = gtk_widget_get_height(widget);
    const int scale = gtk_widget_get_scale_factor(widget);

    if (!self->texture || picture->look != oc_look_current() ||
        gdk_texture_get_width(self->texture) != width * scale ||
        gdk_texture_get_height(self->texture) != height * scale) {
        g_clear_object(&self->texture);
        picture->look = oc_look_current();
        self->texture = oc_picture_to_texture(picture, width, height, scale);
    }
    gtk_snapshot_append_texture(snapshot, self->texture, &GRAPHENE_RECT_INIT(0, 0, width, height));
}

static void oc_scene_view_finalize(GObject *object)
{
    OcSceneView *self = OC_SCENE_VIEW(object);

    g_clear_object(&self->texture);
    g_clear_pointer(&self->scene, oc_rules_scene_free);
    G_OBJECT_CLASS(oc_scene_view_parent_class)->finalize(object);
}

static void oc_scene_view_class_init(OcSceneViewClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = oc_scene_view_finalize;
    widget_class->get_request_mode = oc_scene_view_get_request_mode;
    widget_class->measure = oc_scene_view_measure;
    widget_class->snapshot = oc_scene_view_snapshot;
    gtk_widget_class_set_css_name(widget_class, "scene");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void oc_scene_view_init(OcSceneView *self)
{
}

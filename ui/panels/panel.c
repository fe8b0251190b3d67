#include "ui/panels/panel-private.h"

#include "ui/panels/parts.h"

#define PLACES_KEY "oc-places"

typedef struct {
    OcGame *game;
    GSignalGroup *group;
    OcBoard *built_for;
    gboolean built;
    guint update_id;
    GtkWidget *header, *title;
    GtkToggleButton *fold; /* It is NULL unless the panel is foldable. */
    GtkWidget *pointing;   /* This weak pointer is to the widget whose places are highlighted. */
} OcPanelPrivate;

enum {
    PROP_GAME = 1,
    PROP_TITLE,
    N_PROPS,
};

enum {
    ACTION_REQUESTED,
    PLACES_POINTED,
    N_SIGNALS,
};

static GParamSpec *props[N_PROPS];
static guint signals[N_SIGNALS];
static GtkBuildableIface *parent_buildable;

static void buildable_init(GtkBuildableIface *iface);

G_DEFINE_TYPE_WITH_CODE(OcPanel, oc_panel, GTK_TYPE_BOX,
                        G_ADD_PRIVATE(OcPanel)
                            G_IMPLEMENT_INTERFACE(GTK_TYPE_BUILDABLE, buildable_init))

static gboolean applies(OcPanel *self)
{
    OcGame *game = oc_panel_get_game(self);
    const OcPanelClass *klass = OC_PANEL_GET_CLASS(self);

    return game && (!klass->applies || klass->applies(game));
}

static void point(OcPanel *self, GtkWidget *widget)
{
    OcPanelPrivate *priv = oc_panel_get_instance_private(self);

    if (g_set_weak_pointer(&priv->pointing, widget))
        g_signal_emit(self, signals[PLACES_POINTED], 0,
                      widget ? g_object_get_data(G_OBJECT(widget), PLACES_KEY) : NULL);
}

static void run_update(gpointer data)
{
    OcPanel *self = data;
    OcPanelPrivate *priv = oc_panel_get_instance_private(self);
    const OcPanelClass *klass = OC_PANEL_GET_CLASS(self);

    priv->update_id = 0;
    if (!applies(self))
        return;

    const OcBoard *board = oc_game_get_board(priv->game);
    if (!priv->built || board != priv->built_for) {
        g_clear_pointer(&priv->built_for, oc_board_unref);
        priv->built_for = board ? oc_board_ref(board) : NULL;
        priv->built = TRUE;
        point(self, NULL);
        if (klass->build)
            klass->build(self, priv->game);
    }
    klass->update(self, priv->game);
}

void oc_panel_queue_update(OcPanel *self)
{
    OcPanelPrivate *priv = oc_panel_get_instance_private(self);

    gtk_widget_set_visible(GTK_WIDGET(self), applies(self));
    if (priv->update_id == 0 && priv->game) {
        priv->update_id = g_idle_add_once(run_update, self);
        /* The update must run before the next frame and before the next click. */
        g_source_set_priority(g_main_context_find_source_by_id(NULL, priv->update_id),
                              G_PRIORITY_HIGH);
    }
}

void oc_panel_connect(OcPanel *self, const char *signal, GCallback handler)
{
    OcPanelPrivate *priv = oc_panel_get_instance_private(self);

    g_signal_group_connect_swapped(priv->group, signal, handler, self);
}

GtkWidget *oc_panel_get_header(OcPanel *self)
{
    const OcPanelPrivate *priv = oc_panel_get_instance_private(self);

    return priv->header;
}

static void on_folded(GtkToggleButton *button)
{
    gtk_accessible_update_state(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_STATE_EXPANDED,
                                gtk_toggle_button_get_active(button), -1);
}

GtkWidget *oc_panel_make_foldable(OcPanel *self)
{
    OcPanelPrivate *priv = oc_panel_get_instance_private(self);
    GtkWidget *body = oc_part_box(GTK_WIDGET(self), GTK_ORIENTATION_VERTICAL, 4);
    GtkWidget *face = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4);
    GtkWidget *button =
        g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", face, "has-frame", FALSE, "focus-on-click",
                     FALSE, "halign", GTK_ALIGN_START, "hexpand", TRUE, NULL);

    gtk_box_remove(GTK_BOX(priv->header), priv->title);
    gtk_box_prepend(GTK_BOX(priv->header), button);
    priv->title = oc_part_label(face, "title");
    gtk_box_append(GTK_BOX(face),
                   g_object_new(GTK_TYPE_IMAGE, "icon-name", "pan-down-symbolic", "accessible-role",
                                GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
    gtk_widget_add_css_class(button, "fold");
    gtk_accessible_update_relation(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_RELATION_LABELLED_BY,
                                   priv->title, NULL, -1);
    g_signal_connect(button, "toggled", G_CALLBACK(on_folded), NULL);
    g_object_bind_property(button, "active", body, "visible", G_BINDING_DEFAULT);
    priv->fold = GTK_TOGGLE_BUTTON(button);
    oc_panel_set_folded(self, FALSE);
    return body;
}

void oc_panel_set_folded(OcPanel *self, gboolean folded)
{
    const OcPanelPrivate *priv = oc_panel_get_instance_private(self);

    gtk_toggle_button_set_active(priv->fold, !folded);
}

OcGame *oc_panel_get_game(OcPanel *self)
{
    g_return_val_if_fail(OC_IS_PANEL(self), NULL);

    const OcPanelPrivate *priv = oc_panel_get_instance_private(self);
    return priv->game;
}

void oc_panel_set_game(OcPanel *self, OcGame *game)
{
    g_return_if_fail(OC_IS_PANEL(self));

    OcPanelPrivate *priv = oc_panel_get_instance_private(self);
    const OcPanelClass *klass = OC_PANEL_GET_CLASS(self);

    if (!g_set_object(&priv->game, game))
        return;
    g_signal_group_set_target(priv->group, game);
    priv->built = FALSE;
    point(self, NULL);
    if (klass->forget)
        klass->forget(self);
    oc_panel_queue_update(self);
    g_object_notify_by_pspec(G_OBJECT(self), props[PROP_GAME]);
}

void oc_panel_request_action(OcPanel *self, const OcAction *action)
{
    g_signal_emit(self, signals[ACTION_REQUESTED], 0, action);
}

static void on_enter(OcPanel *self, GtkEventController *controller)
{
    point(self, gtk_event_controller_get_widget(controller));
}

static void on_pointer_enter(OcPanel *self, double x, double y, GtkEventController *controller)
{
    on_enter(self, controller);
}

static void on_leave(OcPanel *self, GtkEventController *controller)
{
    const OcPanelPrivate *priv = oc_panel_get_instance_private(self);

    if (priv->pointing == gtk_event_controller_get_widget(controller))
        point(self, NULL);
}

void oc_panel_point_from(OcPanel *self, GtkWidget *widget, const OcSet *places)
{
    const OcPanelPrivate *priv = oc_panel_get_instance_private(self);
    OcSet *kept = g_object_get_data(G_OBJECT(widget), PLACES_KEY);

    if (kept) {
        const gboolean lit = priv->pointing == widget && memcmp(kept, places, sizeof *kept) != 0;
        *kept = *places;
        if (lit)
            g_signal_emit(self, signals[PLACES_POINTED], 0, kept);
        return;
    }

    GtkEventController *motion = gtk_event_controller_motion_new();
    GtkEventController *focus = gtk_event_controller_focus_new();

    g_object_set_data_full(G_OBJECT(widget), PLACES_KEY, g_memdup2(places, sizeof *places), g_free);
    g_signal_connect_object(motion, "enter", G_CALLBACK(on_pointer_enter), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(motion, "leave", G_CALLBACK(on_leave), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(focus, "enter", G_CALLBACK(on_enter), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(focus, "leave", G_CALLBACK(on_leave), self, G_CONNECT_SWAPPED);
    gtk_widget_add_controller(widget, motion);
    gtk_widget_add_controller(widget, focus);
}

gboolean oc_panel_is_playing(OcGame *game)
{
    return oc_game_get_board(game) != NULL;
}

gboolean oc_panel_is_duel(OcGame *game)
{
    return oc_panel_is_playing(game) && oc_game_get_board(game)->mode == OC_MODE_DUEL;
}

gboolean oc_panel_is_classic(OcGame *game)
{
    return oc_panel_is_playing(game) && oc_game_get_board(game)->mode == OC_MODE_CLASSIC;
}

static void add_child(GtkBuildable *buildable, GtkBuilder *builder, GObject *child,
                      const char *type)
{
    if (g_strcmp0(type, "suffix") == 0)
        gtk_box_append(GTK_BOX(oc_panel_get_header(OC_PANEL(buildable))), GTK_WIDGET(child));
    else
        parent_buildable->add_child(buildable, builder, child, type);
}

static void buildable_init(GtkBuildableIface *iface)
{
    parent_buildable = g_type_interface_peek_parent(iface);
    iface->add_child = add_child;
}

static void oc_panel_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
    const OcPanelPrivate *priv = oc_panel_get_instance_private(OC_PANEL(object));

    if (id == PROP_GAME)
        g_value_set_object(value, priv->game);
    else
        g_value_set_string(value, gtk_label_get_text(GTK_LABEL(priv->title)));
}

static void oc_panel_set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
    const OcPanelPrivate *priv = oc_panel_get_instance_private(OC_PANEL(object));

    if (id == PROP_GAME) {
        oc_panel_set_game(OC_PANEL(object), g_value_get_object(value));
    } else {
        const char *title = g_value_get_string(value);
        gtk_label_set_text(GTK_LABEL(priv->title), title);
        gtk_widget_set_visible(priv->header, title && *title);
        oc_part_name(GTK_WIDGET(object), title);
    }
}

static void follow_contrast(GtkWidget *self)
{
    oc_part_set_class(self, "high-contrast",
                      adw_style_manager_get_high_contrast(adw_style_manager_get_default()));
}

static void oc_panel_constructed(GObject *object)
{
    static const char *const always[] = {"board-changed", "rewound", "seat-changed", NULL};
    OcPanel *self = OC_PANEL(object);

    G_OBJECT_CLASS(oc_panel_parent_class)->constructed(object);
    for (const char *const *signal = always; *signal; signal++)
        oc_panel_connect(self, *signal, G_CALLBACK(oc_panel_queue_update));
    for (const char *const *signal = OC_PANEL_GET_CLASS(self)->signals; signal && *signal; signal++)
        oc_panel_connect(self, *signal, G_CALLBACK(oc_panel_queue_update));
}

static void oc_panel_unmap(GtkWidget *widget)
{
    point(OC_PANEL(widget), NULL);
    GTK_WIDGET_CLASS(oc_panel_parent_class)->unmap(widget);
}

static void oc_panel_dispose(GObject *object)
{
    OcPanelPrivate *priv = oc_panel_get_instance_private(OC_PANEL(object));

    g_clear_handle_id(&priv->update_id, g_source_remove);
    g_clear_weak_pointer(&priv->pointing);
    g_signal_group_set_target(priv->group, NULL);
    g_clear_object(&priv->game);
    G_OBJECT_CLASS(oc_panel_parent_class)->dispose(object);
}

static void oc_panel_finalize(GObject *object)
{
    OcPanelPrivate *priv = oc_panel_get_instance_private(OC_PANEL(object));

    g_clear_object(&priv->group);
    g_clear_pointer(&priv->built_for, oc_board_unref);
    G_OBJECT_CLASS(oc_panel_parent_class)->finalize(object);
}

static void oc_panel_class_init(OcPanelClass *klass)
{
    GObjectClass *object_class = G_OBJECT_CLASS(klass);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    object_class->get_property = oc_panel_get_property;
    object_class->set_property = oc_panel_set_property;
    object_class->constructed = oc_panel_constructed;
    object_class->dispose = oc_panel_dispose;
    object_class->finalize = oc_panel_finalize;
    widget_class->unmap = oc_panel_unmap;
    gtk_widget_class_set_css_name(widget_class, "panel");

    props[PROP_GAME] =
        g_param_spec_object("game", NULL, NULL, OC_TYPE_GAME,
                            G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);
    props[PROP_TITLE] =
        g_param_spec_string("title", NULL, NULL, "", G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS);
    g_object_class_install_properties(object_class, N_PROPS, props);

    signals[ACTION_REQUESTED] = g_signal_new("action-requested", OC_TYPE_PANEL, G_SIGNAL_RUN_LAST,
                                             0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
    signals[PLACES_POINTED] = g_signal_new("places-pointed", OC_TYPE_PANEL, G_SIGNAL_RUN_LAST, 0,
                                           NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
    oc_parts_ensure_types();
}

static void oc_panel_init(OcPanel *self)
{
    OcPanelPrivate *priv = oc_panel_get_instance_private(self);

    oc_parts_load_style(OC_PANEL_RESOURCE("panels.css"));
    g_signal_connect_object(adw_style_manager_get_default(), "notify::high-contrast",
                            G_CALLBACK(follow_contrast), self, G_CONNECT_SWAPPED);
    follow_contrast(GTK_WIDGET(self));

    priv->group = g_signal_group_new(OC_TYPE_GAME);
    priv->header = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    priv->title = oc_part_label(priv->header, "title");
    gtk_widget_set_hexpand(priv->title, TRUE);
    gtk_widget_add_css_class(priv->header, "header");
    gtk_widget_set_visible(priv->header, FALSE);
    gtk_box_append(GTK_BOX(self), priv->header);

    /* Rows expand within the panel, but the panel must not take room from the board. */
    g_object_set(self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, "hexpand", FALSE,
                 "visible", FALSE, NULL);
}

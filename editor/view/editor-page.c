#include "editor/view/editor-page.h"

#include "editor/model/classic.h"
#include "editor/model/map-name.h"
#include "editor/view/exporter.h"
#include "editor/view/file-banner.h"
#include "editor/view/open-popover.h"
#include "editor/view/opener.h"
#include "editor/view/shortcuts.h"
#include "editor/view/side-panel.h"
#include "engine/base/i18n.h"
#include "ui/dialogs/message.h"
#include "ui/panels/announcer.h"

struct _OcEditorPage {
    AdwBin parent_instance;

    OcTools *tools;
    OcDocumentFile *file;
    OcChecker *checker;
    OcSaver *saver;
    OcOpener *opener;
    OcExporter *exporter;
    GSimpleActionGroup *actions;
    guint n_faults;   /* The screen reader was last told of this many faults. */
    guint next_fault; /* F8 shows this fault next. */

    AdwWindowTitle *title;
    GtkMenuButton *open_button;
    GtkWidget *play_button;
    GMenu *menu;
    OcFileBanner *banner;
    OcMapView *view;
    OcSidePanel *side_panel;
    OcAnnouncer *announcer;
};

enum {
    PROP_TITLE = 1,
    N_PROPERTIES,
};

static GParamSpec *properties[N_PROPERTIES];

G_DEFINE_FINAL_TYPE(OcEditorPage, oc_editor_page, ADW_TYPE_BIN)

/* These take precedence over a text field's own keys, so typing is undone with every other edit. */
static const OcKey keys[] = {
    {"<Control>z", "editor.undo"},
    {"<Control><Shift>z|<Control>y", "editor.redo"},
    {"<Control>n", "editor.new"},
    {"<Control>o", "editor.open"},
    {"<Control>s", "editor.save"},
    {"<Control><Shift>s", "editor.save-as"},
    {"<Control>e", "editor.export('png')"},
    {"<Control>p", "editor.print"},
    {"<Control>g", "editor.generate"},
    {"<Control>Return", "editor.test-play"},
    {"<Alt>Left", "editor.back"},
    {"F2", "editor.rename"},
    {"F6", "editor.switch-focus"},
    {"F8", "editor.next-fault"},
    {"F9", "editor.sidebar"},
};

static OcDocument *document_of(OcEditorPage *self)
{
    return oc_tools_get_document(self->tools);
}

static const OcMap *map_of(OcEditorPage *self)
{
    return oc_document_get_map(document_of(self));
}

static char *describe_obstacle(OcEditorPage *self)
{
    const char *obstacle = oc_checker_get_obstacle(self->checker);
    return obstacle ? g_strdup_printf(_("The map cannot be played yet. %s"), obstacle) : NULL;
}

static void on_checked(OcEditorPage *self)
{
    g_autofree char *obstacle = describe_obstacle(self);
    const guint n_faults = oc_checker_get_faults(self->checker)->len;

    gtk_widget_set_tooltip_text(self->play_button,
                                obstacle ? obstacle : _("Play a match on this map"));
    if (obstacle)
        gtk_widget_remove_css_class(self->play_button, "suggested-action");
    else
        gtk_widget_add_css_class(self->play_button, "suggested-action");
    gtk_widget_set_opacity(gtk_button_get_child(GTK_BUTTON(self->play_button)), obstacle ? 0.6 : 1);
    if (n_faults != self->n_faults)
        oc_announcer_say(self->announcer, obstacle ? obstacle : _("Ready to play"));
    self->n_faults = n_faults;
}

static char *describe_saved_state(OcEditorPage *self)
{
    const char *path = oc_document_file_get_path(self->file);
    if (oc_document_is_unsaved(document_of(self)))
        return g_strdup(_("Unsaved changes"));
    if (!path)
        return g_strdup(_("Not saved yet"));
    return oc_document_file_is_in_library(self->file) ? g_strdup(_("Saved in Your Maps"))
                                                      : g_filename_display_basename(path);
}

static void update_header(OcEditorPage *self)
{
    const char *name = oc_map_name_to_show(map_of(self));
    g_autofree char *state = describe_saved_state(self);

    adw_window_title_set_subtitle(self->title, state);
    if (!g_str_equal(adw_window_title_get_title(self->title), name)) {
        adw_window_title_set_title(self->title, name);
        g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_TITLE]);
    }
    oc_enable_action(self->actions, "undo", oc_document_can_undo(document_of(self)));
    oc_enable_action(self->actions, "redo", oc_document_can_redo(document_of(self)));
}

static void on_file_changed(OcEditorPage *self)
{
    const OcDiskState state = oc_document_file_get_state(self->file);
    const char *message = oc_file_banner_set_state(self->banner, state);
    if (message)
        oc_announcer_say(self->announcer, message);
    if (state == OC_DISK_SAME && oc_document_file_get_path(self->file))
        oc_remember_recent_map(oc_document_file_get_path(self->file));
    update_header(self);
}

static void on_reloaded(OcEditorPage *self)
{
    oc_tools_give_notice(self->tools, _("The file changed on disk, so the map was reloaded."));
}

static void on_recovery_failed(OcEditorPage *self, const char *message)
{
    g_autofree char *text = g_strdup_printf(_("No recovery draft is being kept. %s"), message);
    oc_show_toast(GTK_WIDGET(self), text);
}

static void on_started(OcEditorPage *self)
{
    oc_side_panel_set_page(self->side_panel, OC_SIDE_PAGE_CHECK);
    oc_map_view_frame_map(self->view);
    if (gtk_widget_get_mapped(GTK_WIDGET(self)))
        gtk_widget_grab_focus(GTK_WIDGET(self->view));
}

static void on_open_other(OcEditorPage *self, GFile *file)
{
    g_signal_emit_by_name(self, "open-other", file);
}

static void on_territory_activated(OcEditorPage *self)
{
    oc_side_panel_edit_name(self->side_panel, OC_SIDE_PAGE_TERRITORY);
}

static void create_open_popover(GtkMenuButton *button, gpointer self)
{
    GtkWidget *popover = g_object_new(OC_TYPE_OPEN_POPOVER, NULL);
    g_signal_connect_swapped(popover, "chosen", G_CALLBACK(oc_opener_offer),
                             OC_EDITOR_PAGE(self)->opener);
    gtk_menu_button_set_popover(button, popover);
}

static void undo(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    oc_document_undo(document_of(self));
}

static void redo(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    oc_document_redo(document_of(self));
}

static void show_side_page(OcEditorPage *self, OcSidePage page)
{
    gtk_widget_set_visible(GTK_WIDGET(self->side_panel), TRUE);
    oc_side_panel_set_page(self->side_panel, page);
}

static void next_fault(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    OcEditorPage *self = data;
    const GArray *faults = oc_checker_get_faults(self->checker);
    if (faults->len == 0)
        return;
    const OcFaultGroup *group =
        &g_array_index(faults, OcFaultGroup, self->next_fault++ % faults->len);
    show_side_page(self, OC_SIDE_PAGE_CHECK);
    oc_map_view_point_out(self->view, group->cells);
    gtk_widget_grab_focus(GTK_WIDGET(self->view));
    oc_announcer_say(self->announcer, group->message);
}

static void test_play(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    OcEditorPage *self = data;
    oc_tools_end_drag(self->tools);
    const GArray *faults = oc_checker_get_faults(self->checker);
    g_autofree char *obstacle = describe_obstacle(self);
    if (!obstacle) {
        g_signal_emit_by_name(self, "test-play", map_of(self));
        return;
    }
    show_side_page(self, OC_SIDE_PAGE_CHECK);
    if (faults->len > 0)
        oc_map_view_point_out(self->view, g_array_index(faults, OcFaultGroup, 0).cells);
    oc_tools_refuse(self->tools, obstacle);
}

static void rename_map(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    oc_side_panel_edit_name(OC_EDITOR_PAGE(self)->side_panel, OC_SIDE_PAGE_DETAILS);
}

/* F2 renames the continent tool's continent, or else the current territory, or else the map. */
static void rename_current(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    OcEditorPage *self = data;
    const OcToolOptions *options = oc_tools_get_options(self->tools);
    OcSidePage page = options->territory >= 0 ? OC_SIDE_PAGE_TERRITORY : OC_SIDE_PAGE_DETAILS;
    if (options->tool == OC_TOOL_CONTINENT && options->continent >= 0)
        page = OC_SIDE_PAGE_CONTINENTS;
    oc_side_panel_edit_name(self->side_panel, page);
}

static void show_continents(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    show_side_page(self, OC_SIDE_PAGE_CONTINENTS);
}

static void add_continent(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    OcEditorPage *self = data;
    g_autoptr(OcMap) map = oc_map_copy(map_of(self));
    OcToolOptions options = *oc_tools_get_options(self->tools);
    options.continent = (int)oc_classic_add_continent(map);
    if (!oc_tool_adds_territories(options.tool))
        options.tool = OC_TOOL_CONTINENT;
    if (!oc_tools_edit(self->tools, map, NULL))
        return;
    oc_tools_set_options(self->tools, &options);
    oc_side_panel_edit_name(self->side_panel, OC_SIDE_PAGE_CONTINENTS);
}

static void focus_board(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    gtk_widget_grab_focus(GTK_WIDGET(OC_EDITOR_PAGE(self)->view));
}

static void switch_focus(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    OcEditorPage *self = data;
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(GTK_WIDGET(self)));
    GtkWidget *canvas = GTK_WIDGET(oc_map_view_get_canvas(self->view));
    if (focus && (focus == canvas || gtk_widget_is_ancestor(focus, canvas)))
        oc_side_panel_focus_page(self->side_panel);
    else
        gtk_widget_grab_focus(canvas);
}

static void on_back_confirmed(GObject *page, GAsyncResult *result, gpointer data)
{
    if (oc_editor_page_confirm_close_finish(OC_EDITOR_PAGE(page), result))
        g_signal_emit_by_name(page, "back");
}

static void go_back(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    oc_editor_page_confirm_close(self, on_back_confirmed, NULL);
}

/* Creates a page that edits the document of `tools`. */
static OcEditorPage *page_new(OcTools *tools, OcDocumentFile *file)
{
    OcEditorPage *self = g_object_new(OC_TYPE_EDITOR_PAGE, NULL);
    GtkWidget *widget = GTK_WIDGET(self);
    GActionMap *actions = G_ACTION_MAP(self->actions);

    self->tools = g_object_ref(tools);
    self->file = g_object_ref(file);
    self->checker = oc_checker_new(document_of(self));
    self->saver = oc_saver_new(widget, actions, tools, file);
    self->opener = oc_opener_new(widget, actions, tools, file, self->saver);
    self->exporter = oc_exporter_new(widget, actions, tools, file);
    oc_map_view_bind(self->view, tools, self->checker);
    oc_side_panel_bind(self->side_panel, tools, self->checker, self->view);
    gtk_widget_insert_action_group(widget, "editor", G_ACTION_GROUP(actions));

    g_object_connect(document_of(self), "swapped-object-signal::changed", update_header, self,
                     NULL);
    g_object_connect(self->checker, "swapped-object-signal::changed", on_checked, self, NULL);
    g_object_connect(tools, "swapped-object-signal::refused", oc_announcer_say, self->announcer,
                     "swapped-object-signal::notice", oc_announcer_say, self->announcer, NULL);
    g_object_connect(file, "swapped-object-signal::changed", on_file_changed, self,
                     "swapped-object-signal::reloaded", on_reloaded, self,
                     "swapped-object-signal::recovery-failed", on_recovery_failed, self, NULL);
    g_object_connect(self->opener, "swapped-object-signal::started", on_started, self,
                     "swapped-object-signal::open-other", on_open_other, self, NULL);
    on_checked(self);
    on_file_changed(self);
    oc_map_view_frame_map(self->view);
    return self;
}

static gboolean oc_editor_page_grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(GTK_WIDGET(OC_EDITOR_PAGE(widget)->view));
}

/* Without this, recent versions of GTK give a new window's focus to its first button. */
static void oc_editor_page_map(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(oc_editor_page_parent_class)->map(widget);
    gtk_widget_grab_focus(widget);
}

static void oc_editor_page_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    g_value_set_string(value, adw_window_title_get_title(OC_EDITOR_PAGE(object)->title));
}

static void oc_editor_page_dispose(GObject *object)
{
    OcEditorPage *self = OC_EDITOR_PAGE(object);
    /* The action holds the side panel, which holds the page's actions. */
    if (self->actions)
        g_action_map_remove_action(G_ACTION_MAP(self->actions), "sidebar");
    G_OBJECT_CLASS(oc_editor_page_parent_class)->dispose(object);
    g_clear_object(&self->exporter);
    g_clear_object(&self->opener);
    g_clear_object(&self->saver);
    g_clear_object(&self->checker);
    g_clear_object(&self->file);
    g_clear_object(&self->tools);
    g_clear_object(&self->actions);
}

static void load_style(void)
{
    GdkDisplay *display = gdk_display_get_default();
    g_autoptr(GtkCssProvider) provider = gtk_css_provider_new();
    gtk_css_provider_load_from_resource(provider, OC_EDITOR_RESOURCE("editor.css"));
    gtk_style_context_add_provider_for_display(display, GTK_STYLE_PROVIDER(provider),
                                               GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
    gtk_icon_theme_add_resource_path(gtk_icon_theme_get_for_display(display),
                                     OC_EDITOR_RESOURCE("icons"));
}

static void oc_editor_page_class_init(OcEditorPageClass *klass)
{
    GObjectClass *object_class = G_OBJECT_CLASS(klass);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    object_class->dispose = oc_editor_page_dispose;
    object_class->get_property = oc_editor_page_get_property;
    widget_class->map = oc_editor_page_map;
    widget_class->grab_focus = oc_editor_page_grab_focus;
    properties[PROP_TITLE] =
        g_param_spec_string("title", NULL, NULL, NULL, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
    g_object_class_install_properties(object_class, N_PROPERTIES, properties);
    g_signal_new("back", OC_TYPE_EDITOR_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 0);
    g_signal_new("test-play", OC_TYPE_EDITOR_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 1, G_TYPE_POINTER);
    g_signal_new("open-other", OC_TYPE_EDITOR_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 1, G_TYPE_FILE);

    load_style();
    g_type_ensure(OC_TYPE_ANNOUNCER);
    g_type_ensure(OC_TYPE_FILE_BANNER);
    g_type_ensure(OC_TYPE_MAP_VIEW);
    g_type_ensure(OC_TYPE_SIDE_PANEL);
    gtk_widget_class_set_template_from_resource(widget_class, OC_EDITOR_RESOURCE("editor-page.ui"));
    gtk_widget_class_bind_template_child(widget_class, OcEditorPage, title);
    gtk_widget_class_bind_template_child(widget_class, OcEditorPage, open_button);
    gtk_widget_class_bind_template_child(widget_class, OcEditorPage, play_button);
    gtk_widget_class_bind_template_child(widget_class, OcEditorPage, menu);
    gtk_widget_class_bind_template_child(widget_class, OcEditorPage, banner);
    gtk_widget_class_bind_template_child(widget_class, OcEditorPage, view);
    gtk_widget_class_bind_template_child(widget_class, OcEditorPage, side_panel);
    gtk_widget_class_bind_template_child(widget_class, OcEditorPage, announcer);
    gtk_widget_class_bind_template_callback(widget_class, on_territory_activated);
}

static void oc_editor_page_init(OcEditorPage *self)
{
    static const GActionEntry entries[] = {
        {"undo", undo},
        {"redo", redo},
        {"back", go_back},
        {"test-play", test_play},
        {"next-fault", next_fault},
        {"rename", rename_current},
        {"rename-map", rename_map},
        {"show-continents", show_continents},
        {"add-continent", add_continent},
        {"focus-board", focus_board},
        {"switch-focus", switch_focus},
    };

    gtk_widget_init_template(GTK_WIDGET(self));
    g_autoptr(GPropertyAction) sidebar =
        g_property_action_new("sidebar", self->side_panel, "visible");
    self->actions = g_simple_action_group_new();
    g_action_map_add_action_entries(G_ACTION_MAP(self->actions), entries, G_N_ELEMENTS(entries),
                                    self);
    g_action_map_add_action(G_ACTION_MAP(self->actions), G_ACTION(sidebar));
    gtk_menu_button_set_create_popup_func(self->open_button, create_open_popover, self, NULL);
    oc_add_keys(GTK_WIDGET(self), GTK_PHASE_CAPTURE, keys, G_N_ELEMENTS(keys));
}

GtkWidget *oc_editor_page_new(void)
{
    g_autoptr(OcTools) tools = oc_tools_new();
    g_autoptr(OcDocumentFile) file = oc_document_file_new(oc_tools_get_document(tools));
    OcEditorPage *self = page_new(tools, file);
    oc_editor_page_new_map(self, OC_MODE_DUEL);
    return GTK_WIDGET(self);
}

GtkWidget *oc_editor_page_new_from(OcEditorPage *old)
{
    return GTK_WIDGET(page_new(old->tools, old->file));
}

void oc_editor_page_set_primary_menu(OcEditorPage *self, GMenuModel *menu)
{
    g_menu_append_section(self->menu, NULL, menu);
}

void oc_editor_page_new_map(OcEditorPage *self, OcMode mode)
{
    g_autoptr(OcMap) map = oc_untitled_map_new(mode);
    oc_opener_start(self->opener, map, NULL, TRUE);
}

void oc_editor_page_open_file(OcEditorPage *self, const OcMap *map, const char *path)
{
    oc_opener_start(self->opener, map, path, TRUE);
}

void oc_editor_page_open_copy(OcEditorPage *self, const OcMap *map)
{
    oc_opener_start(self->opener, map, NULL, TRUE);
}

void oc_editor_page_open_unsaved(OcEditorPage *self, const OcMap *map)
{
    oc_opener_start(self->opener, map, NULL, FALSE);
}

void oc_editor_page_trace(OcEditorPage *self, const char *path)
{
    oc_editor_page_new_map(self, OC_MODE_CLASSIC);
    if (path)
        oc_opener_offer(self->opener, path, NULL);
    else
        g_action_group_activate_action(G_ACTION_GROUP(self->actions), "open-picture", NULL);
}

void oc_editor_page_restore(OcEditorPage *self, const OcDraft *draft)
{
    oc_opener_restore(self->opener, draft);
}

void oc_editor_page_confirm_close(OcEditorPage *self, GAsyncReadyCallback callback,
                                  gpointer user_data)
{
    oc_saver_confirm_close(self->saver, callback, user_data);
}

gboolean oc_editor_page_confirm_close_finish(OcEditorPage *self, GAsyncResult *result)
{
    return g_task_propagate_boolean(G_TASK(result), NULL);
}

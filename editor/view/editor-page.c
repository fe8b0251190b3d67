#include "editor/view/editor-page-private.h"

#include "editor/model/advice.h"
#include "editor/model/classic.h"
#include "editor/view/commands.h"
#include "engine/base/i18n.h"
#include "engine/storage/library.h"
#include "ui/dialogs/message.h"

enum {
    PROP_TITLE = 1,
    N_PROPERTIES,
};

static GParamSpec *properties[N_PROPERTIES];

G_DEFINE_FINAL_TYPE(OcEditorPage, oc_editor_page, ADW_TYPE_BIN)

/* These come before a text field's own keys: typing is undone with the rest. */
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

OcDocument *oc_editor_page_get_document(OcEditorPage *self)
{
    return oc_tools_get_document(self->tools);
}

static const OcMap *map_of(OcEditorPage *self)
{
    return oc_document_get_map(oc_editor_page_get_document(self));
}

static const char *title_of(OcEditorPage *self)
{
    const char *name = oc_text_get(&map_of(self)->name);
    return *name ? name : _("Untitled Map");
}

static void show_page(OcEditorPage *self, const char *name)
{
    gtk_widget_set_visible(self->sidebar, TRUE);
    adw_view_stack_set_visible_child_name(self->pages, name);
}

static void focus_board(OcEditorPage *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(oc_workbench_get_canvas(self->workbench)));
}

void oc_editor_page_tell(OcEditorPage *self, const char *text, gboolean good)
{
    oc_workbench_tell(self->workbench, text, good);
    oc_announcer_say(self->announcer, text);
}

static void on_refused(OcEditorPage *self, const char *reason)
{
    oc_editor_page_tell(self, reason, FALSE);
}

static void on_recovery_failed(OcEditorPage *self, const char *message)
{
    g_autofree char *text = g_strdup_printf(_("No recovery draft is being kept. %s"), message);
    oc_show_toast(GTK_WIDGET(self), text);
}

/* A classic map without faults may still be too small for two players. */
static char *find_obstacle(const OcMap *map, const GArray *advice)
{
    g_autoptr(GError) error = NULL;
    if (advice->len == 0 && map->mode == OC_MODE_CLASSIC) {
        g_autoptr(OcBoard) board = oc_board_new(map, &error);
        const OcSetup setup = oc_setup_default(2);
        if (board)
            oc_setup_check(&setup, board, &error);
    }
    if (advice->len == 0 && !error)
        return NULL;
    return g_strdup_printf(_("The map cannot be played yet. %s"),
                           error ? error->message
                                 : g_array_index(advice, OcFaultAdvice, 0).message);
}

static char *describe_place(OcEditorPage *self)
{
    g_autofree char *library = oc_library_folder();
    g_autofree char *folder = self->path ? g_path_get_dirname(self->path) : NULL;
    if (oc_document_is_unsaved(oc_editor_page_get_document(self)))
        return g_strdup(_("Unsaved changes"));
    if (!self->path)
        return g_strdup(_("Not saved yet"));
    return g_str_equal(folder, library) ? g_strdup(_("Saved in Your Maps"))
                                        : g_filename_display_basename(self->path);
}

static void advise(OcEditorPage *self)
{
    const OcMap *map = map_of(self);
    const guint before = self->advice ? self->advice->len : 0;
    g_clear_pointer(&self->advised, oc_map_unref);
    g_clear_pointer(&self->advice, g_array_unref);
    self->advised = oc_map_ref(map);
    self->advice = oc_advise(map);
    g_free(self->obstacle);
    self->obstacle = find_obstacle(map, self->advice);

    const gboolean ready = !self->obstacle;
    const char *tooltip = ready ? _("Play a match on this map") : self->obstacle;
    oc_check_form_set_advice(self->check, self->advice, ready);
    gtk_widget_set_tooltip_text(self->play_button, tooltip);
    if (ready)
        gtk_widget_add_css_class(self->play_button, "suggested-action");
    else
        gtk_widget_remove_css_class(self->play_button, "suggested-action");
    gtk_widget_set_opacity(gtk_button_get_child(GTK_BUTTON(self->play_button)), ready ? 1 : 0.6);
    adw_view_stack_page_set_badge_number(self->check_page,
                                         oc_map_count_hexes(map) > 0 ? self->advice->len : 0);
    if (self->advice->len != before)
        oc_announcer_say(self->announcer, ready ? _("Ready to play") : tooltip);
}

/* Brings the header and the side panel up to date with the document and its file. */
static void update(OcEditorPage *self)
{
    OcDocument *document = oc_editor_page_get_document(self);
    const gboolean duel = map_of(self)->mode == OC_MODE_DUEL;
    g_autofree char *place = describe_place(self);

    if (self->advised != map_of(self))
        advise(self);
    adw_window_title_set_subtitle(self->title, place);
    if (!g_str_equal(adw_window_title_get_title(self->title), title_of(self))) {
        adw_window_title_set_title(self->title, title_of(self));
        g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_TITLE]);
    }
    adw_view_stack_page_set_visible(self->territory_page, !duel);
    adw_view_stack_page_set_visible(self->continents_page, !duel);
    oc_enable_action(self->actions, "undo", oc_document_can_undo(document));
    oc_enable_action(self->actions, "redo", oc_document_can_redo(document));
}

static void on_document_changed(OcEditorPage *self)
{
    self->given_up = FALSE;
    if (oc_document_is_unsaved(oc_editor_page_get_document(self)))
        oc_recovery_update(self->recovery, map_of(self), self->path);
    else
        oc_recovery_clear(self->recovery);
    update(self);
}

/* The side panel turns to what has just been taken in hand. */
static void on_tools_changed(OcEditorPage *self)
{
    const OcToolOptions *options = oc_tools_get_options(self->tools);
    const gboolean picks = options->tool == OC_TOOL_SELECT || options->tool == OC_TOOL_PORT ||
                           options->tool == OC_TOOL_TERRITORY;
    if (options->tool == OC_TOOL_CONTINENT && self->followed.tool != OC_TOOL_CONTINENT)
        adw_view_stack_set_visible_child_name(self->pages, "continents");
    else if (picks && options->territory >= 0 && options->territory != self->followed.territory)
        adw_view_stack_set_visible_child_name(self->pages, "territory");
    self->followed = *options;
}

static void undo(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    oc_document_undo(oc_editor_page_get_document(self));
}

static void redo(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    oc_document_redo(oc_editor_page_get_document(self));
}

static void show_fault(OcEditorPage *self, guint index)
{
    show_page(self, "check");
    oc_workbench_point_out(self->workbench,
                           g_array_index(self->advice, OcFaultAdvice, index).cells);
}

static void next_fault(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    OcEditorPage *self = data;
    if (self->advice->len == 0)
        return;
    const guint index = self->next_fault++ % self->advice->len;
    show_fault(self, index);
    focus_board(self);
    oc_announcer_say(self->announcer, g_array_index(self->advice, OcFaultAdvice, index).message);
}

static void test_play(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    OcEditorPage *self = data;
    oc_tools_end_drag(self->tools);
    if (self->advice->len > 0)
        show_fault(self, 0);
    if (self->obstacle)
        on_refused(self, self->obstacle);
    else
        g_signal_emit_by_name(self, "test-play", map_of(self));
}

static void rename_map(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    OcEditorPage *self = data;
    show_page(self, "details");
    oc_details_form_focus_name(self->details);
}

static void on_territory_activated(OcEditorPage *self)
{
    show_page(self, "territory");
    oc_territory_form_focus_name(self->territory);
}

static void rename_current(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    OcEditorPage *self = data;
    if (oc_tools_get_options(self->tools)->territory >= 0)
        on_territory_activated(self);
    else
        rename_map(action, parameter, self);
}

static void show_continents(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    show_page(self, "continents");
}

static void add_continent(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    OcEditorPage *self = data;
    g_autoptr(OcMap) map = oc_map_copy(map_of(self));
    OcToolOptions options = *oc_tools_get_options(self->tools);
    options.continent = (int)oc_classic_add_continent(map);
    if (options.tool != OC_TOOL_TERRITORY)
        options.tool = OC_TOOL_CONTINENT;
    if (oc_tools_edit(self->tools, map, NULL))
        oc_tools_set_options(self->tools, &options);
}

static void switch_focus(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    OcEditorPage *self = data;
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(GTK_WIDGET(self)));
    GtkWidget *canvas = GTK_WIDGET(oc_workbench_get_canvas(self->workbench));
    if (!focus || (focus != canvas && !gtk_widget_is_ancestor(focus, canvas))) {
        focus_board(self);
        return;
    }
    gtk_widget_set_visible(self->sidebar, TRUE);
    GtkWidget *scroller = adw_view_stack_get_visible_child(self->pages);
    gtk_widget_child_focus(gtk_scrolled_window_get_child(GTK_SCROLLED_WINDOW(scroller)),
                           GTK_DIR_TAB_FORWARD);
}

static void bind(OcEditorPage *self, OcTools *tools, OcRecovery *recovery)
{
    OcForm *const forms[] = {OC_FORM(self->check), OC_FORM(self->territory), self->continents,
                             self->objectives, OC_FORM(self->details)};
    self->tools = g_object_ref(tools);
    self->recovery = g_object_ref(recovery);
    self->followed = *oc_tools_get_options(tools);
    oc_workbench_bind(self->workbench, tools);
    for (guint i = 0; i < G_N_ELEMENTS(forms); i++)
        oc_form_bind(forms[i], tools);
    oc_check_form_set_workbench(self->check, self->workbench);

    g_signal_connect_swapped(oc_tools_get_document(tools), "changed",
                             G_CALLBACK(on_document_changed), self);
    g_signal_connect_swapped(tools, "changed", G_CALLBACK(on_tools_changed), self);
    g_signal_connect_swapped(tools, "refused", G_CALLBACK(on_refused), self);
    g_signal_connect_swapped(recovery, "failed", G_CALLBACK(on_recovery_failed), self);
    update(self);
    oc_workbench_frame_map(self->workbench);
}

static gboolean oc_editor_page_grab_focus(GtkWidget *widget)
{
    focus_board(OC_EDITOR_PAGE(widget));
    return TRUE;
}

/* A current GTK gives a new window's focus to its first button otherwise. */
static void oc_editor_page_map(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(oc_editor_page_parent_class)->map(widget);
    focus_board(OC_EDITOR_PAGE(widget));
}

static void oc_editor_page_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    g_value_set_string(value, adw_window_title_get_title(OC_EDITOR_PAGE(object)->title));
}

static void oc_editor_page_dispose(GObject *object)
{
    OcEditorPage *self = OC_EDITOR_PAGE(object);
    if (self->tools) {
        g_signal_handlers_disconnect_by_data(oc_editor_page_get_document(self), self);
        g_signal_handlers_disconnect_by_data(self->tools, self);
        g_signal_handlers_disconnect_by_data(self->recovery, self);
    }
    /* The action holds the side panel, which holds the page's actions. */
    if (self->actions)
        g_action_map_remove_action(G_ACTION_MAP(self->actions), "sidebar");
    G_OBJECT_CLASS(oc_editor_page_parent_class)->dispose(object);
    g_clear_object(&self->tools);
    g_clear_object(&self->recovery);
    g_clear_object(&self->actions);
    g_clear_pointer(&self->path, g_free);
    g_clear_pointer(&self->obstacle, g_free);
    g_clear_pointer(&self->advised, oc_map_unref);
    g_clear_pointer(&self->advice, g_array_unref);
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
    const GType used[] = {OC_TYPE_ANNOUNCER,      OC_TYPE_WORKBENCH,       OC_TYPE_CHECK_FORM,
                          OC_TYPE_TERRITORY_FORM, OC_TYPE_CONTINENTS_FORM, OC_TYPE_OBJECTIVES_FORM,
                          OC_TYPE_DETAILS_FORM};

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
    for (guint i = 0; i < G_N_ELEMENTS(used); i++)
        g_type_ensure(used[i]);
    gtk_widget_class_set_template_from_resource(widget_class, OC_EDITOR_RESOURCE("editor-page.ui"));
    gtk_widget_class_bind_template_child(widget_class, OcEditorPage, title);
    gtk_widget_class_bind_template_child(widget_class, OcEditorPage, open_button);
    gtk_widget_class_bind_template_child(widget_class, OcEditorPage, play_button);
    gtk_widget_class_bind_template_child(widget_class, OcEditorPage, sidebar);
    gtk_widget_class_bind_template_child(widget_class, OcEditorPage, menu);
    gtk_widget_class_bind_template_child(widget_class, OcEditorPage, announcer);
    gtk_widget_class_bind_template_child(widget_class, OcEditorPage, workbench);
    gtk_widget_class_bind_template_child(widget_class, OcEditorPage, pages);
    gtk_widget_class_bind_template_child(widget_class, OcEditorPage, check_page);
    gtk_widget_class_bind_template_child(widget_class, OcEditorPage, territory_page);
    gtk_widget_class_bind_template_child(widget_class, OcEditorPage, continents_page);
    gtk_widget_class_bind_template_child(widget_class, OcEditorPage, check);
    gtk_widget_class_bind_template_child(widget_class, OcEditorPage, territory);
    gtk_widget_class_bind_template_child(widget_class, OcEditorPage, continents);
    gtk_widget_class_bind_template_child(widget_class, OcEditorPage, objectives);
    gtk_widget_class_bind_template_child(widget_class, OcEditorPage, details);
    gtk_widget_class_bind_template_callback(widget_class, on_territory_activated);
}

static void oc_editor_page_init(OcEditorPage *self)
{
    static const GActionEntry entries[] = {
        {"undo", undo},
        {"redo", redo},
        {"test-play", test_play},
        {"next-fault", next_fault},
        {"rename", rename_current},
        {"rename-map", rename_map},
        {"show-continents", show_continents},
        {"add-continent", add_continent},
        {"switch-focus", switch_focus},
    };

    gtk_widget_init_template(GTK_WIDGET(self));
    g_autoptr(GPropertyAction) sidebar = g_property_action_new("sidebar", self->sidebar, "visible");
    self->actions = g_simple_action_group_new();
    g_action_map_add_action_entries(G_ACTION_MAP(self->actions), entries, G_N_ELEMENTS(entries),
                                    self);
    g_action_map_add_action(G_ACTION_MAP(self->actions), G_ACTION(sidebar));
    oc_editor_page_init_files(self);
    gtk_widget_insert_action_group(GTK_WIDGET(self), "editor", G_ACTION_GROUP(self->actions));
    oc_add_keys(GTK_WIDGET(self), GTK_PHASE_CAPTURE, keys, G_N_ELEMENTS(keys));
}

GtkWidget *oc_editor_page_new(void)
{
    OcEditorPage *self = g_object_new(OC_TYPE_EDITOR_PAGE, NULL);
    g_autoptr(OcTools) tools = oc_tools_new();
    g_autoptr(OcRecovery) recovery = oc_recovery_new();
    bind(self, tools, recovery);
    oc_editor_page_new_map(self, OC_MODE_DUEL);
    return GTK_WIDGET(self);
}

GtkWidget *oc_editor_page_new_from(OcEditorPage *old)
{
    OcEditorPage *self = g_object_new(OC_TYPE_EDITOR_PAGE, NULL);
    self->path = g_strdup(old->path);
    bind(self, old->tools, old->recovery);
    return GTK_WIDGET(self);
}

void oc_editor_page_set_primary_menu(OcEditorPage *self, GMenuModel *menu)
{
    g_menu_append_section(self->menu, NULL, menu);
}

void oc_editor_page_start(OcEditorPage *self, const OcMap *map, const char *path, gboolean safe)
{
    char *copy = g_strdup(path);
    g_free(self->path);
    self->path = copy;
    oc_tools_start(self->tools, map, safe);
    adw_view_stack_set_visible_child_name(self->pages, "check");
    oc_workbench_frame_map(self->workbench);
    if (gtk_widget_get_mapped(GTK_WIDGET(self)))
        focus_board(self);
}

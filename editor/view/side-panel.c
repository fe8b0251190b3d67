#include "editor/view/side-panel.h"

#include "editor/view/form-widgets.h"
#include "editor/view/forms.h"
#include "engine/base/i18n.h"

/* The panel keeps this width in pixels whatever it shows, so that the board never shifts. */
#define WIDTH 330

struct _OcSidePanel {
    GtkBox parent_instance;

    OcToolOptions followed; /* These are the options for which the panel last chose its page. */

    AdwViewStack *stack;
    AdwViewStackPage *pages[OC_N_SIDE_PAGES];
    GtkBox *columns[OC_N_SIDE_PAGES];
    OcForm *borders, *territory, *continents, *details;
};

G_DEFINE_FINAL_TYPE(OcSidePanel, oc_side_panel, GTK_TYPE_BOX)

void oc_side_panel_set_page(OcSidePanel *self, OcSidePage page)
{
    if (adw_view_stack_page_get_visible(self->pages[page]))
        adw_view_stack_set_visible_child(self->stack,
                                         adw_view_stack_page_get_child(self->pages[page]));
}

void oc_side_panel_edit_name(OcSidePanel *self, OcSidePage page)
{
    gtk_widget_set_visible(GTK_WIDGET(self), TRUE);
    oc_side_panel_set_page(self, page);
    if (page == OC_SIDE_PAGE_TERRITORY)
        oc_territory_form_focus_name(OC_TERRITORY_FORM(self->territory));
    else if (page == OC_SIDE_PAGE_CONTINENTS)
        oc_continents_form_focus_name(OC_CONTINENTS_FORM(self->continents));
    else
        oc_details_form_focus_name(OC_DETAILS_FORM(self->details));
}

void oc_side_panel_focus_page(OcSidePanel *self)
{
    gtk_widget_set_visible(GTK_WIDGET(self), TRUE);
    GtkScrolledWindow *scroller =
        GTK_SCROLLED_WINDOW(adw_view_stack_get_visible_child(self->stack));
    gtk_widget_child_focus(gtk_scrolled_window_get_child(scroller), GTK_DIR_TAB_FORWARD);
}

static void on_tools_changed(OcSidePanel *self, OcTools *tools)
{
    const OcToolOptions *options = oc_tools_get_options(tools);
    const gboolean new_tool = options->tool != self->followed.tool;
    const gboolean picks_territory = options->tool == OC_TOOL_SELECT ||
                                     options->tool == OC_TOOL_PORT ||
                                     oc_tool_adds_territories(options->tool);
    if (new_tool && options->tool == OC_TOOL_CONTINENT)
        oc_side_panel_set_page(self, OC_SIDE_PAGE_CONTINENTS);
    else if (new_tool && options->tool == OC_TOOL_ARMIES)
        oc_side_panel_set_page(self, OC_SIDE_PAGE_POSITION);
    else if (picks_territory && options->territory >= 0 &&
             options->territory != self->followed.territory)
        oc_side_panel_set_page(self, OC_SIDE_PAGE_TERRITORY);
    self->followed = *options;
}

static void on_checked(OcSidePanel *self, OcChecker *checker)
{
    const OcMap *map = oc_checker_get_map(checker);
    const gboolean duel = map->mode == OC_MODE_DUEL;
    adw_view_stack_page_set_visible(self->pages[OC_SIDE_PAGE_TERRITORY], !duel);
    adw_view_stack_page_set_visible(self->pages[OC_SIDE_PAGE_CONTINENTS], !duel);
    adw_view_stack_page_set_visible(self->pages[OC_SIDE_PAGE_POSITION], duel);
    gtk_widget_set_visible(GTK_WIDGET(self->borders), !duel);
    adw_view_stack_page_set_visible(self->pages[OC_SIDE_PAGE_TILES], duel);
    adw_view_stack_page_set_badge_number(
        self->pages[OC_SIDE_PAGE_CHECK],
        oc_map_count_hexes(map) > 0 ? oc_checker_get_faults(checker)->len : 0);
}

void oc_side_panel_bind(OcSidePanel *self, OcTools *tools, OcChecker *checker, OcMapView *view)
{
    self->borders = oc_borders_form_new(view);
    self->territory = g_object_new(OC_TYPE_TERRITORY_FORM, NULL);
    self->continents = g_object_new(OC_TYPE_CONTINENTS_FORM, NULL);
    self->details = g_object_new(OC_TYPE_DETAILS_FORM, NULL);
    const struct {
        OcSidePage page;
        OcForm *form;
    } forms[] = {
        {OC_SIDE_PAGE_CHECK, oc_faults_form_new(view)},
        {OC_SIDE_PAGE_CHECK, self->borders},
        {OC_SIDE_PAGE_CHECK, oc_balance_form_new(view, checker)},
        {OC_SIDE_PAGE_TERRITORY, self->territory},
        {OC_SIDE_PAGE_CONTINENTS, self->continents},
        {OC_SIDE_PAGE_CONTINENTS, g_object_new(OC_TYPE_OBJECTIVES_FORM, NULL)},
        {OC_SIDE_PAGE_POSITION, g_object_new(OC_TYPE_POSITION_FORM, NULL)},
        {OC_SIDE_PAGE_POSITION, g_object_new(OC_TYPE_PUZZLE_FORM, NULL)},
        {OC_SIDE_PAGE_TILES, g_object_new(OC_TYPE_TILES_FORM, NULL)},
        {OC_SIDE_PAGE_RULES, g_object_new(OC_TYPE_VARIANTS_FORM, NULL)},
        {OC_SIDE_PAGE_RULES, g_object_new(OC_TYPE_RULES_FORM, NULL)},
        {OC_SIDE_PAGE_DETAILS, self->details},
    };
    for (guint i = 0; i < G_N_ELEMENTS(forms); i++) {
        oc_form_bind(forms[i].form, tools, checker);
        gtk_box_append(self->columns[forms[i].page], GTK_WIDGET(forms[i].form));
    }

    self->followed = *oc_tools_get_options(tools);
    g_signal_connect_object(tools, "changed", G_CALLBACK(on_tools_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(checker, "changed", G_CALLBACK(on_checked), self, G_CONNECT_SWAPPED);
    on_checked(self, checker);
}

static void add_page(OcSidePanel *self, OcSidePage page, const char *title, const char *icon)
{
    self->columns[page] = oc_column_new();
    gtk_widget_add_css_class(GTK_WIDGET(self->columns[page]), "page");
    GtkWidget *viewport = g_object_new(GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, "child",
                                       self->columns[page], NULL);
    GtkWidget *scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                       GTK_POLICY_NEVER, "child", viewport, NULL);
    self->pages[page] =
        adw_view_stack_add_titled_with_icon(self->stack, scroller, NULL, title, icon);
}

static void oc_side_panel_class_init(OcSidePanelClass *klass)
{
}

static void oc_side_panel_init(OcSidePanel *self)
{
    self->stack = g_object_new(ADW_TYPE_VIEW_STACK, "vexpand", TRUE, "vhomogeneous", FALSE, NULL);
    add_page(self, OC_SIDE_PAGE_CHECK, C_("editor page", "Check"), "object-select-symbolic");
    add_page(self, OC_SIDE_PAGE_TERRITORY, C_("editor page", "Territory"),
             "mark-location-symbolic");
    add_page(self, OC_SIDE_PAGE_CONTINENTS, _("Continents"), "oc-continent-symbolic");
    add_page(self, OC_SIDE_PAGE_POSITION, C_("editor page", "Position"), "oc-puzzle-symbolic");
    add_page(self, OC_SIDE_PAGE_TILES, C_("editor page", "Tiles"), "oc-tile-symbolic");
    add_page(self, OC_SIDE_PAGE_RULES, C_("editor page", "Rules"), "oc-dice-symbolic");
    add_page(self, OC_SIDE_PAGE_DETAILS, C_("editor page", "Map"), "document-edit-symbolic");

    GtkBox *content = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                   "width-request", WIDTH, NULL);
    gtk_box_append(content, g_object_new(ADW_TYPE_VIEW_SWITCHER, "stack", self->stack, "policy",
                                         ADW_VIEW_SWITCHER_POLICY_NARROW, NULL));
    gtk_box_append(content, gtk_separator_new(GTK_ORIENTATION_HORIZONTAL));
    gtk_box_append(content, GTK_WIDGET(self->stack));

    gtk_widget_add_css_class(GTK_WIDGET(self), "editor-sidebar");
    gtk_widget_set_hexpand(GTK_WIDGET(self), FALSE);
    gtk_box_append(GTK_BOX(self), gtk_separator_new(GTK_ORIENTATION_VERTICAL));
    gtk_box_append(GTK_BOX(self),
                   g_object_new(ADW_TYPE_CLAMP, "maximum-size", WIDTH, "tightening-threshold",
                                WIDTH, "child", content, NULL));
}

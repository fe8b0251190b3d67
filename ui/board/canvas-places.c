/* A painted board is invisible to screen readers, so the canvas has a transparent button for each
 * territory and ship, one for each lit cell, and one that follows the keyboard over bare cells.
 * Together they are a single stop for the Tab key. */
#include "ui/board/canvas-private.h"

#include "ui/board/place-names.h"

#define MAX_CELL_WIDGETS 200

#define OC_TYPE_PLACE_BUTTON (oc_place_button_get_type())
G_DECLARE_FINAL_TYPE(OcPlaceButton, oc_place_button, OC, PLACE_BUTTON, GtkButton)

struct _OcPlaceButton {
    GtkButton parent_instance;
    OcPlace place;
    char *name, *meaning;
};

G_DEFINE_FINAL_TYPE(OcPlaceButton, oc_place_button, GTK_TYPE_BUTTON)

static void oc_place_button_activate(GtkButton *button)
{
    OcCanvas *canvas = OC_CANVAS(gtk_widget_get_parent(GTK_WIDGET(button)));
    OcCanvasEvent event = oc_canvas_place_event(canvas, OC_PLACE_BUTTON(button)->place);

    event.button = GDK_BUTTON_PRIMARY;
    event.n_press = 1;
    oc_canvas_set_focus(canvas, OC_PLACE_BUTTON(button)->place);
    oc_canvas_emit(canvas, OC_CANVAS_CLICKED, &event);
}

static void oc_place_button_finalize(GObject *object)
{
    g_free(OC_PLACE_BUTTON(object)->name);
    g_free(OC_PLACE_BUTTON(object)->meaning);
    G_OBJECT_CLASS(oc_place_button_parent_class)->finalize(object);
}

static void oc_place_button_class_init(OcPlaceButtonClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = oc_place_button_finalize;
    /* At once, without the pause in which a button shows itself pressed. */
    GTK_BUTTON_CLASS(klass)->activate = GTK_BUTTON_CLASS(klass)->clicked = oc_place_button_activate;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "place");
}

static void oc_place_button_init(OcPlaceButton *self)
{
    gtk_widget_set_can_target(GTK_WIDGET(self), FALSE);
}

/* Takes the text for one of the two parts of a button's label, and tells assistive technologies
 * only of a real change. */
static void set_text(OcPlaceButton *button, char **part, char *text)
{
    g_autofree char *old = *part;

    *part = text;
    if (g_strcmp0(old, text) != 0) {
        g_autofree char *label = g_strjoin(". ", button->name, button->meaning, NULL);
        gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                       -1);
    }
}

static GtkWidget *add_button(OcCanvas *self, OcPlace place)
{
    OcPlaceButton *button = g_object_new(OC_TYPE_PLACE_BUTTON, NULL);

    button->place = place;
    gtk_widget_set_parent(GTK_WIDGET(button), GTK_WIDGET(self));
    return GTK_WIDGET(button);
}

static gboolean is_on(const OcMark *mark, OcPlace place)
{
    for (guint i = 0; i < mark->n_cells; i++)
        if (place.territory == OC_NO_TERRITORY && oc_cell_equal(mark->cells[i], place.cell))
            return TRUE;
    return mark->n_cells == 0 && mark->territory == place.territory;
}

static void explain(OcCanvas *self, OcPlaceButton *button)
{
    char *meaning = NULL;

    for (guint layer = OC_LAYER_FAULTS; layer <= OC_LAYER_CHOICES; layer++)
        for (guint i = 0; !meaning && self->marks[layer] && i < self->marks[layer]->list->len; i++)
            if (is_on(oc_marks_get(self->marks[layer], i), button->place))
                meaning = oc_describe_mark(oc_marks_get(self->marks[layer], i));
    set_text(button, &button->meaning, meaning);
}

static void put_on_cell(OcCanvas *self, GtkWidget *widget, OcCell cell)
{
    OcPlaceButton *button = OC_PLACE_BUTTON(widget);

    button->place = (OcPlace){OC_NO_TERRITORY, cell};
    set_text(button, &button->name, oc_describe_cell(&self->painter, cell));
    explain(self, button);
}

void oc_canvas_describe_territory(OcCanvas *self, OcTerritory territory)
{
    if (territory < self->territory_widgets->len && oc_game_get_rules(self->game) == self->rules) {
        OcPlaceButton *button = self->territory_widgets->pdata[territory];
        set_text(button, &button->name, oc_describe_territory(self->game, territory));
    }
}

OcPlace oc_canvas_place_at(OcCanvas *self, OcCell cell)
{
    const gboolean on_board = self->rules && (self->rules->board->mode == OC_MODE_DUEL ||
                                              oc_cell_table_has(self->scene->land, cell));

    return (OcPlace){
        on_board ? oc_painter_pick(&self->painter, oc_cell_centre(cell)) : OC_NO_TERRITORY, cell};
}

OcCanvasEvent oc_canvas_place_event(OcCanvas *self, OcPlace place)
{
    const OcPoint at = oc_canvas_to_widget(self, oc_canvas_place_point(self, place));
    OcCanvasEvent event = oc_canvas_pick(self, at.x, at.y);

    if (oc_canvas_has_territory(self, place.territory))
        event.territory = place.territory;
    event.keyboard = TRUE;
    return event;
}

gboolean oc_canvas_has_focus(OcCanvas *self)
{
    return (gtk_widget_get_state_flags(GTK_WIDGET(self)) & GTK_STATE_FLAG_FOCUS_WITHIN) != 0;
}

static GtkWidget *focus_widget(OcCanvas *self)
{
    if (self->focus.territory < self->territory_widgets->len)
        return self->territory_widgets->pdata[self->focus.territory];
    return self->cursor_widget;
}

static void place_focus(OcCanvas *self, OcPlace place, gboolean grab)
{
    if (!self->cursor_widget)
        return;
    if (place.territory >= self->territory_widgets->len)
        place.territory = OC_NO_TERRITORY;
    place.cell = oc_cell_at(oc_canvas_place_point(self, place));
    self->focus = place;

    const gboolean bare = place.territory == OC_NO_TERRITORY;
    if (bare) {
        put_on_cell(self, self->cursor_widget, place.cell);
        gtk_widget_set_visible(self->cursor_widget, TRUE);
    }
    if (grab)
        gtk_widget_grab_focus(focus_widget(self));
    if (!bare)
        gtk_widget_set_visible(self->cursor_widget, FALSE);
    if (bare && self->focus_shown)
        gtk_widget_queue_allocate(GTK_WIDGET(self));
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void oc_canvas_set_focus(OcCanvas *self, OcPlace place)
{
    self->focus_chosen = TRUE;
    place_focus(self, place, oc_canvas_has_focus(self));
}

void oc_canvas_focus_cell(OcCanvas *self, OcCell cell)
{
    oc_canvas_set_focus(self, oc_canvas_place_at(self, cell));
    if (self->focus_shown)
        oc_canvas_show_place(self, self->focus);
}

/* Until the user moves it, the focus is on a territory of the player on turn, or in the middle. */
static OcPlace first_focus(OcCanvas *self)
{
    if (!self->rules)
        return oc_canvas_place_at(self, oc_cell_at(oc_box_centre(self->scene->box)));

    const OcBoard *board = self->rules->board;
    const OcTerritory held = oc_set_next(&self->state.players[MAX(self->state.player, 0)].held,
                                         board->n_words, board->n_ships);
    return (OcPlace){held == OC_NO_TERRITORY ? 0 : held};
}

static void trim(GPtrArray *widgets, guint count)
{
    while (widgets->len > count)
        gtk_widget_unparent(g_ptr_array_steal_index(widgets, widgets->len - 1));
}

void oc_canvas_rebuild_cell_places(OcCanvas *self)
{
    const OcMarks *marks = self->editing ? NULL : self->marks[OC_LAYER_CHOICES];
    guint count = 0;

    if (!self->cursor_widget)
        return;
    for (guint i = 0; marks && i < marks->list->len; i++) {
        const OcMark *mark = oc_marks_get(marks, i);

        for (guint c = 0; oc_mark_invites(mark) && c < mark->n_cells; c++) {
            const OcPlace place = oc_canvas_place_at(self, mark->cells[c]);
            if (place.territory != OC_NO_TERRITORY || count == MAX_CELL_WIDGETS)
                continue;
            if (count == self->cell_widgets->len) {
                g_ptr_array_add(self->cell_widgets, add_button(self, place));
                gtk_widget_set_focusable(self->cell_widgets->pdata[count], FALSE);
            }
            put_on_cell(self, self->cell_widgets->pdata[count++], place.cell);
            gtk_widget_queue_allocate(GTK_WIDGET(self));
        }
    }
    trim(self->cell_widgets, count);
    explain(self, OC_PLACE_BUTTON(self->cursor_widget));
    for (guint t = 0; t < self->territory_widgets->len; t++)
        explain(self, self->territory_widgets->pdata[t]);
}

void oc_canvas_rebuild_places(OcCanvas *self)
{
    const guint count = self->rules ? self->rules->board->n_territories : 0;
    const gboolean focused = oc_canvas_has_focus(self);

    if (!self->cursor_widget)
        return;
    /* The focus waits on the cursor while its own button may go. */
    if (self->focus.territory != OC_NO_TERRITORY && self->focus.territory >= count)
        place_focus(self, (OcPlace){OC_NO_TERRITORY, self->focus.cell}, focused);
    trim(self->territory_widgets, count);
    for (guint t = 0; t < count; t++) {
        if (t == self->territory_widgets->len)
            g_ptr_array_add(self->territory_widgets, add_button(self, (OcPlace){(OcTerritory)t}));
        oc_canvas_describe_territory(self, (OcTerritory)t);
    }
    place_focus(self,
                self->focus_chosen ? oc_canvas_place_at(self, self->focus.cell) : first_focus(self),
                focused);
    oc_canvas_rebuild_cell_places(self);
    if (count > 0)
        gtk_widget_queue_allocate(GTK_WIDGET(self));
}

void oc_canvas_allocate_places(OcCanvas *self)
{
    for (GtkWidget *child = gtk_widget_get_first_child(GTK_WIDGET(self)); child;
         child = gtk_widget_get_next_sibling(child)) {
        if (GTK_IS_POPOVER(child)) {
            gtk_popover_present(GTK_POPOVER(child));
        } else if (OC_IS_PLACE_BUTTON(child) && gtk_widget_get_visible(child)) {
            const GdkRectangle area =
                oc_canvas_place_rectangle(self, OC_PLACE_BUTTON(child)->place);
            gtk_widget_measure(child, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
            gtk_widget_size_allocate(child, &area, -1);
        }
    }
}

static gboolean grab_focus(GtkWidget *widget)
{
    OcCanvas *self = OC_CANVAS(widget);

    return self->cursor_widget && gtk_widget_grab_focus(focus_widget(self));
}

static gboolean move_focus(GtkWidget *widget, GtkDirectionType direction)
{
    OcCanvas *self = OC_CANVAS(widget);
    GtkWidget *child = gtk_widget_get_focus_child(widget);
    GtkRoot *root = gtk_widget_get_root(widget);

    if (child)
        return !OC_IS_PLACE_BUTTON(child) && gtk_widget_child_focus(child, direction);
    /* A new window gives the focus to its first widget, which is no sign of a keyboard user. */
    self->focus_shown = gtk_root_get_focus(root) != NULL;
    if (self->focus_shown)
        oc_canvas_show_place(self, self->focus);
    return grab_focus(widget);
}

/* Where a name did not fit on the map, pointing at the territory gives it. */
static gboolean query_tooltip(GtkWidget *widget, int x, int y, gboolean by_keys,
                              GtkTooltip *tooltip)
{
    OcCanvas *self = OC_CANVAS(widget);
    const OcTerritory t = oc_canvas_pick(self, x, y).territory;

    if (by_keys || t == OC_NO_TERRITORY || oc_painter_shows_name(&self->painter, t))
        return FALSE;

    g_autofree char *name =
        self->rules ? oc_board_name(self->rules->board, t)
                    : g_strdup(oc_text_get(&oc_map_territory(self->scene->map, t)->name));
    gtk_tooltip_set_text(tooltip, name);
    return *name != '\0';
}

void oc_canvas_class_init_places(GtkWidgetClass *widget_class)
{
    widget_class->grab_focus = grab_focus;
    widget_class->focus = move_focus;
    widget_class->query_tooltip = query_tooltip;
}

void oc_canvas_init_places(OcCanvas *self)
{
    self->territory_widgets = g_ptr_array_new();
    self->cell_widgets = g_ptr_array_new();
    self->cursor_widget = add_button(self, self->focus);
    put_on_cell(self, self->cursor_widget, self->focus.cell);
    gtk_widget_set_has_tooltip(GTK_WIDGET(self), TRUE);
}

void oc_canvas_dispose_places(OcCanvas *self)
{
    trim(self->territory_widgets, 0);
    trim(self->cell_widgets, 0);
    g_clear_pointer(&self->cursor_widget, gtk_widget_unparent);
}

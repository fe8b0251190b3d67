#include "ui/board/board-focus.h"

#include "ui/board/place-descriptions.h"

#define MAX_CELL_WIDGETS 200

/* The buttons follow the view once it has stayed still for this long. */
#define ALLOCATE_DELAY_MS 120

struct OcBoardFocus {
    GtkWidget *canvas;
    OcCanvasModel *model;
    OcViewport *viewport;
    const OcPainter *painter; /* The model owns the painter. */

    OcPlace place;
    gboolean chosen; /* The user or the owner has moved the focus. */
    gboolean visible;
    GPtrArray *territory_widgets, *cell_widgets;
    GtkWidget *cursor_widget; /* This widget holds the focus on a cell that is no territory. */
    guint allocate_source;
};

#define OC_TYPE_PLACE_BUTTON (oc_place_button_get_type())
G_DECLARE_FINAL_TYPE(OcPlaceButton, oc_place_button, OC, PLACE_BUTTON, GtkButton)

struct _OcPlaceButton {
    GtkButton parent_instance;
    OcBoardFocus *focus;
    OcPlace place;
    char *name, *meaning;
};

G_DEFINE_FINAL_TYPE(OcPlaceButton, oc_place_button, GTK_TYPE_BUTTON)

static void oc_place_button_activate(GtkButton *button)
{
    OcBoardFocus *focus = OC_PLACE_BUTTON(button)->focus;

    oc_board_focus_set_place(focus, OC_PLACE_BUTTON(button)->place);

    const OcCanvasEvent event = oc_board_focus_make_event(focus, GDK_BUTTON_PRIMARY);
    g_signal_emit_by_name(focus->canvas, "clicked", &event);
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
    /* Activation skips the pause in which a button shows itself pressed. */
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

static GtkWidget *add_button(OcBoardFocus *self, OcPlace place)
{
    OcPlaceButton *button = g_object_new(OC_TYPE_PLACE_BUTTON, NULL);

    button->focus = self;
    button->place = place;
    gtk_widget_set_parent(GTK_WIDGET(button), self->canvas);
    return GTK_WIDGET(button);
}

static gboolean is_on(const OcMark *mark, OcPlace place)
{
    for (guint i = 0; i < mark->n_cells; i++)
        if (place.territory == OC_NO_TERRITORY && oc_cell_equal(mark->cells[i], place.cell))
            return TRUE;
    return mark->n_cells == 0 && mark->territory == place.territory;
}

static void describe_marks(OcBoardFocus *self, OcPlaceButton *button)
{
    const OcMarks *const *marks = oc_canvas_model_get_marks(self->model);
    char *meaning = NULL;

    for (guint layer = OC_LAYER_CHOICES; layer >= OC_LAYER_OBJECTIVE; layer--)
        for (guint i = 0; !meaning && i < oc_marks_count(marks[layer]); i++)
            if (is_on(oc_marks_get(marks[layer], i), button->place))
                meaning = oc_describe_mark(oc_marks_get(marks[layer], i));
    set_text(button, &button->meaning, meaning);
}

static void put_on_cell(OcBoardFocus *self, GtkWidget *widget, OcCell cell)
{
    OcPlaceButton *button = OC_PLACE_BUTTON(widget);

    button->place = (OcPlace){OC_NO_TERRITORY, cell};
    set_text(button, &button->name, oc_describe_cell(self->painter, cell));
    describe_marks(self, button);
}

static void describe_territory(OcBoardFocus *self, guint territory)
{
    OcGame *game = oc_canvas_model_get_game(self->model);

    if (territory >= self->territory_widgets->len ||
        oc_game_get_rules(game) != self->painter->picture.rules)
        return;

    OcPlaceButton *button = self->territory_widgets->pdata[territory];

    set_text(button, &button->name, oc_describe_territory(game, (OcTerritory)territory));
    if (oc_board_is_ship(oc_game_get_board(game), (OcTerritory)territory))
        gtk_widget_queue_allocate(self->canvas);
}

static OcPoint pixel_of(OcBoardFocus *self, OcPlace place)
{
    return oc_viewport_to_widget(self->viewport, oc_canvas_model_locate(self->model, place));
}

OcCanvasEvent oc_board_focus_make_event(OcBoardFocus *self, guint button)
{
    OcCanvasEvent event = oc_canvas_model_pick(self->model, pixel_of(self, self->place));

    if (self->place.territory != OC_NO_TERRITORY)
        event.territory = self->place.territory;
    event.button = button;
    event.n_press = button != 0;
    event.keyboard = TRUE;
    return event;
}

static gboolean canvas_has_focus(OcBoardFocus *self)
{
    return (gtk_widget_get_state_flags(self->canvas) & GTK_STATE_FLAG_FOCUS_WITHIN) != 0;
}

static GtkWidget *focus_widget(OcBoardFocus *self)
{
    if (self->place.territory < self->territory_widgets->len)
        return self->territory_widgets->pdata[self->place.territory];
    return self->cursor_widget;
}

static void place_focus(OcBoardFocus *self, OcPlace place, gboolean grab)
{
    if (place.territory >= self->territory_widgets->len)
        place.territory = OC_NO_TERRITORY;
    place.cell = oc_cell_at(oc_canvas_model_locate(self->model, place));
    self->place = place;

    const gboolean bare = place.territory == OC_NO_TERRITORY;
    if (bare) {
        put_on_cell(self, self->cursor_widget, place.cell);
        gtk_widget_set_visible(self->cursor_widget, TRUE);
    }
    if (grab)
        gtk_widget_grab_focus(focus_widget(self));
    if (!bare)
        gtk_widget_set_visible(self->cursor_widget, FALSE);
    if (bare && self->visible)
        gtk_widget_queue_allocate(self->canvas);
    gtk_widget_queue_draw(self->canvas);
}

void oc_board_focus_set_place(OcBoardFocus *self, OcPlace place)
{
    self->chosen = TRUE;
    place_focus(self, place, canvas_has_focus(self));
}

OcPlace oc_board_focus_get_place(const OcBoardFocus *self)
{
    return self->place;
}

void oc_board_focus_reset(OcBoardFocus *self)
{
    self->chosen = FALSE;
}

void oc_board_focus_set_visible(OcBoardFocus *self, gboolean visible)
{
    self->visible = visible;
    gtk_widget_queue_draw(self->canvas);
}

gboolean oc_board_focus_is_visible(const OcBoardFocus *self)
{
    return self->visible;
}

void oc_board_focus_scroll_to(OcBoardFocus *self)
{
    oc_viewport_show(self->viewport,
                     oc_box_around(oc_canvas_model_locate(self->model, self->place), 0.8, 0.8));
}

/* Until the user moves it, the focus is on a territory of the player on turn, or in the middle. */
static OcPlace default_place(OcBoardFocus *self)
{
    const OcPicture *picture = &self->painter->picture;

    if (!picture->rules)
        return (OcPlace){OC_NO_TERRITORY, oc_cell_at(oc_box_centre(self->painter->scene->box))};

    const OcBoard *board = picture->rules->board;
    const OcPlayerState *player = &picture->state->players[MAX(picture->state->player, 0)];
    const OcTerritory held = oc_set_next(&player->held, board->n_words, board->n_ships);

    return (OcPlace){held == OC_NO_TERRITORY ? 0 : held};
}

static void trim(GPtrArray *widgets, guint count)
{
    while (widgets->len > count)
        gtk_widget_unparent(g_ptr_array_steal_index(widgets, widgets->len - 1));
}

void oc_board_focus_update_marks(OcBoardFocus *self)
{
    const OcMarks *marks = oc_canvas_model_is_editing(self->model)
                               ? NULL
                               : oc_canvas_model_get_marks(self->model)[OC_LAYER_CHOICES];
    guint count = 0;

    for (guint i = 0; i < oc_marks_count(marks); i++) {
        const OcMark *mark = oc_marks_get(marks, i);

        for (guint c = 0; oc_mark_is_selectable(mark) && c < mark->n_cells; c++) {
            const OcPlace place = oc_canvas_model_place_at(self->model, mark->cells[c]);
            if (place.territory != OC_NO_TERRITORY || count == MAX_CELL_WIDGETS)
                continue;
            if (count == self->cell_widgets->len) {
                g_ptr_array_add(self->cell_widgets, add_button(self, place));
                gtk_widget_set_focusable(self->cell_widgets->pdata[count], FALSE);
            }
            put_on_cell(self, self->cell_widgets->pdata[count++], place.cell);
            gtk_widget_queue_allocate(self->canvas);
        }
    }
    trim(self->cell_widgets, count);
    describe_marks(self, OC_PLACE_BUTTON(self->cursor_widget));
    for (guint t = 0; t < self->territory_widgets->len; t++)
        describe_marks(self, self->territory_widgets->pdata[t]);
}

static void rebuild(OcBoardFocus *self)
{
    const OcRules *rules = self->painter->picture.rules;
    const guint count = rules ? rules->board->n_territories : 0;
    const gboolean focused = canvas_has_focus(self);

    /* The cursor takes the focus if the focused button is about to be removed. */
    if (self->place.territory != OC_NO_TERRITORY && self->place.territory >= count)
        place_focus(self, (OcPlace){OC_NO_TERRITORY, self->place.cell}, focused);
    trim(self->territory_widgets, count);
    for (guint t = 0; t < count; t++) {
        if (t == self->territory_widgets->len)
            g_ptr_array_add(self->territory_widgets, add_button(self, (OcPlace){(OcTerritory)t}));
        describe_territory(self, t);
    }
    place_focus(self,
                self->chosen ? oc_canvas_model_place_at(self->model, self->place.cell)
                             : default_place(self),
                focused);
    oc_board_focus_update_marks(self);
    if (count > 0)
        gtk_widget_queue_allocate(self->canvas);
}

static void allocate_button(OcBoardFocus *self, OcPlaceButton *button)
{
    const OcPoint at = pixel_of(self, button->place);
    const double half =
        self->painter->scene->map->mode == OC_MODE_DUEL ? 0.7 : self->painter->piece * 0.6;
    const int reach = MAX(1, (int)(half * oc_viewport_get_scale(self->viewport)));
    const GdkRectangle area = {(int)lround(at.x) - reach, (int)lround(at.y) - reach, 2 * reach,
                               2 * reach};

    gtk_widget_measure(GTK_WIDGET(button), GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
    gtk_widget_size_allocate(GTK_WIDGET(button), &area, -1);
}

void oc_board_focus_allocate(OcBoardFocus *self)
{
    for (GtkWidget *child = gtk_widget_get_first_child(self->canvas); child;
         child = gtk_widget_get_next_sibling(child)) {
        if (GTK_IS_POPOVER(child))
            gtk_popover_present(GTK_POPOVER(child));
        else if (OC_IS_PLACE_BUTTON(child) && gtk_widget_get_visible(child))
            allocate_button(self, OC_PLACE_BUTTON(child));
    }
}

gboolean oc_board_focus_grab(OcBoardFocus *self)
{
    return gtk_widget_grab_focus(focus_widget(self));
}

gboolean oc_board_focus_tab(OcBoardFocus *self, GtkDirectionType direction)
{
    GtkWidget *child = gtk_widget_get_focus_child(self->canvas);

    if (child)
        return !OC_IS_PLACE_BUTTON(child) && gtk_widget_child_focus(child, direction);
    /* A new window gives the focus to its first widget, which is no sign of a keyboard user. */
    self->visible = gtk_root_get_focus(gtk_widget_get_root(self->canvas)) != NULL;
    if (self->visible)
        oc_board_focus_scroll_to(self);
    return oc_board_focus_grab(self);
}

static void allocate_now(gpointer focus)
{
    OcBoardFocus *self = focus;

    self->allocate_source = 0;
    gtk_widget_queue_allocate(self->canvas);
}

static void allocate_later(OcBoardFocus *self)
{
    g_clear_handle_id(&self->allocate_source, g_source_remove);
    self->allocate_source = g_timeout_add_once(ALLOCATE_DELAY_MS, allocate_now, self);
}

OcBoardFocus *oc_board_focus_new(GtkWidget *canvas, OcCanvasModel *model, OcViewport *viewport)
{
    OcBoardFocus *self = g_new(OcBoardFocus, 1);

    *self = (OcBoardFocus){canvas, model, viewport, oc_canvas_model_get_painter(model),
                           .place = {OC_NO_TERRITORY}};
    self->territory_widgets = g_ptr_array_new();
    self->cell_widgets = g_ptr_array_new();
    self->cursor_widget = add_button(self, self->place);
    put_on_cell(self, self->cursor_widget, self->place.cell);
    g_signal_connect_swapped(model, "reloaded", G_CALLBACK(rebuild), self);
    g_signal_connect_swapped(model, "territory-changed", G_CALLBACK(describe_territory), self);
    g_signal_connect_swapped(viewport, "changed", G_CALLBACK(allocate_later), self);
    return self;
}

void oc_board_focus_free(OcBoardFocus *self)
{
    g_signal_handlers_disconnect_by_data(self->model, self);
    g_signal_handlers_disconnect_by_data(self->viewport, self);
    g_clear_handle_id(&self->allocate_source, g_source_remove);
    trim(self->territory_widgets, 0);
    trim(self->cell_widgets, 0);
    gtk_widget_unparent(self->cursor_widget);
    g_ptr_array_unref(self->territory_widgets);
    g_ptr_array_unref(self->cell_widgets);
    g_free(self);
}

/* What the canvas shows: a bare map, or a game that it follows by its signals. */
#include "ui/board/canvas-private.h"

#include "ui/render/changes.h"

static void repaint_box(OcBox box, gpointer data)
{
    oc_canvas_repaint(data, box);
}

static void load(OcCanvas *self, const OcPicture *picture)
{
    g_autoptr(OcScene) old_scene = self->scene;
    g_autoptr(OcRules) old_rules = self->rules;
    g_auto(OcPainter) old = self->painter;

    self->scene = oc_scene_new(picture->map);
    self->rules = picture->rules ? oc_rules_ref(picture->rules) : NULL;
    oc_painter_init(&self->painter, picture, self->scene);
    if (picture->state) {
        oc_state_copy(&self->state, picture->state);
        self->painter.picture.state = &self->state;
    }
    self->painter.picture.look = old.picture.look;
    self->painter.text_scale = old.text_scale;
    /* While tiles are being laid too, or the compass rose would jump about with each. */
    self->painter.grid = self->editing || (self->game && !self->rules);
    oc_painter_arrange(&self->painter, old.scale);

    if (self->editing && !old_rules && !self->rules)
        oc_painter_foreach_change(&old, &self->painter, repaint_box, self);
    else
        oc_canvas_repaint_all(self);
    if (self->rules != old_rules)
        self->hovering = FALSE;
    oc_canvas_refit(self);
    oc_canvas_rebuild_places(self);
}

static void load_game(OcCanvas *self)
{
    const OcPicture picture = oc_picture_of_game(self->game);

    oc_canvas_skip_animations(self);
    load(self, &picture);
}

/* A ship, and the marks that go where it goes. */
static void repaint_ship(OcCanvas *self, OcTerritory ship)
{
    oc_canvas_repaint(self, oc_painter_extent(&self->painter, ship));
    for (guint layer = 0; layer < OC_N_LAYERS; layer++) {
        for (guint i = 0; self->marks[layer] && i < self->marks[layer]->list->len; i++) {
            const OcMark *mark = oc_marks_get(self->marks[layer], i);
            const gboolean leads_to_it = mark->figure == OC_FIGURE_ARROW && mark->to == ship;

            if (mark->n_cells == 0 && (mark->territory == ship || leads_to_it))
                oc_canvas_repaint(self, oc_mark_extent(mark, &self->painter));
        }
    }
}

/* FALSE while there is no position. */
static gboolean copy_position(OcCanvas *self)
{
    if (!self->rules || self->rules != oc_game_get_rules(self->game))
        return FALSE;

    const OcBoard *board = self->rules->board;
    const OcState *state = oc_game_get_state(self->game);

    /* An upgrade opens a route, which may cross the whole map. */
    for (guint i = 0; i < board->n_ports; i++) {
        const OcTerritory t = board->ports[i].territory;
        if (state->territories[t].upgraded != self->state.territories[t].upgraded)
            oc_canvas_repaint_all(self);
    }
    for (guint ship = 0; ship < board->n_ships; ship++) {
        if (state->berths[ship] != self->state.berths[ship]) {
            repaint_ship(self, (OcTerritory)ship);
            self->state.berths[ship] = state->berths[ship];
            repaint_ship(self, (OcTerritory)ship);
        }
    }
    oc_state_copy(&self->state, state);
    return TRUE;
}

static void territory_changed(OcCanvas *self, guint territory)
{
    if (!copy_position(self))
        return;
    oc_canvas_repaint(self, oc_painter_extent(&self->painter, (OcTerritory)territory));
    oc_canvas_describe_territory(self, (OcTerritory)territory);
}

static void ship_moved(OcCanvas *self, guint ship)
{
    if (!copy_position(self))
        return;

    oc_canvas_describe_territory(self, (OcTerritory)ship);
    gtk_widget_queue_allocate(GTK_WIDGET(self));
}

static void event_revealed(OcCanvas *self, guint token)
{
    if (copy_position(self))
        territory_changed(self, self->state.events[token].territory);
}

static void describe_all(OcCanvas *self)
{
    for (guint t = 0; t < self->territory_widgets->len; t++)
        oc_canvas_describe_territory(self, (OcTerritory)t);
}

/* Going back may also turn an event face down again, for which there is no signal. */
static void rewound(OcCanvas *self)
{
    oc_canvas_skip_animations(self);
    if (!copy_position(self))
        return;
    for (guint i = 0; i < self->state.n_events; i++)
        event_revealed(self, i);
}

static void acted(OcCanvas *self, const OcReport *report)
{
    copy_position(self);
    oc_canvas_animate(self, report);
}

static void follow(OcCanvas *self, OcGame *game)
{
    oc_canvas_skip_animations(self);
    g_signal_group_set_target(self->game_signals, game);
    if (g_set_object(&self->game, game))
        g_object_notify(G_OBJECT(self), "game");
}

void oc_canvas_set_map(OcCanvas *self, const OcMap *map)
{
    const OcPicture picture = oc_picture_of_map(map);

    follow(self, NULL);
    if (self->editing && self->width > 0)
        self->fitted = FALSE;
    load(self, &picture);
}

void oc_canvas_set_game(OcCanvas *self, OcGame *game)
{
    g_autoptr(OcMap) nothing = oc_map_new(OC_MODE_DUEL);
    const OcPicture picture = game ? oc_picture_of_game(game) : oc_picture_of_map(nothing);

    if (game == self->game)
        return;
    follow(self, game);
    self->fitted = TRUE;
    self->focus_chosen = FALSE;
    self->laying_box = OC_EMPTY_BOX;
    load(self, &picture);
}

void oc_canvas_init_subject(OcCanvas *self)
{
    static const struct {
        const char *name;
        GCallback handler;
    } handlers[] = {
        {"board-changed", G_CALLBACK(load_game)},
        {"event-revealed", G_CALLBACK(event_revealed)},
        {"ship-moved", G_CALLBACK(ship_moved)},
        {"territory-changed", G_CALLBACK(territory_changed)},
        {"seat-changed", G_CALLBACK(describe_all)},
        {"acted", G_CALLBACK(acted)},
        {"rewound", G_CALLBACK(rewound)},
    };
    g_autoptr(OcMap) nothing = oc_map_new(OC_MODE_DUEL);
    const OcPicture picture = oc_picture_of_map(nothing);

    self->scene = oc_scene_new(nothing);
    oc_painter_init(&self->painter, &picture, self->scene);
    self->game_signals = g_signal_group_new(OC_TYPE_GAME);
    for (guint i = 0; i < G_N_ELEMENTS(handlers); i++)
        g_signal_group_connect_swapped(self->game_signals, handlers[i].name, handlers[i].handler,
                                       self);
}

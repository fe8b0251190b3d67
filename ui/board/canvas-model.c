#include "ui/board/canvas-model.h"

#include "ui/render/changes.h"

#define MIN_EDITING_SCALE 2.5 /* The unit is pixels per unit. */

struct _OcCanvasModel {
    GObject parent_instance;
    OcViewport *viewport;
    OcGame *game;
    GSignalGroup *game_signals;
    OcScene *scene; /* This is never NULL. */
    OcRules *rules; /* This is NULL without a position. */
    OcState state;
    OcPainter painter;
    OcMarks *marks[OC_N_LAYERS];
    gboolean editing;
    OcBox laying_box; /* what stays in view while the tiles are laid; it only grows */
};

G_DEFINE_FINAL_TYPE(OcCanvasModel, oc_canvas_model, G_TYPE_OBJECT)

enum {
    DAMAGED,
    REPLACED,
    RELOADED,
    TERRITORY_CHANGED,
    ACTED,
    INTERRUPTED,
    N_SIGNALS,
};

static guint signals[N_SIGNALS];

static void damage(OcBox box, gpointer model)
{
    g_signal_emit(model, signals[DAMAGED], 0, &box);
}

static void damage_territory(OcCanvasModel *self, OcTerritory territory)
{
    damage(oc_painter_extent(&self->painter, territory), self);
}

static void damage_mark(const OcMark *mark, gpointer model)
{
    damage(oc_mark_extent(mark, &OC_CANVAS_MODEL(model)->painter), model);
}

/* Returns the board with enough sea around it to add to it. */
static OcBox box_with_room(OcCanvasModel *self)
{
    const OcScene *scene = self->scene;
    const gboolean blank = self->editing && oc_box_is_empty(scene->land_box);
    const double room = !blank ? 7 : scene->map->mode == OC_MODE_CLASSIC ? 20 : 9.5;

    return oc_box_union(scene->box, oc_box_around(oc_box_centre(scene->box), room * 1.3, room));
}

static gboolean is_laying(OcCanvasModel *self)
{
    return self->game && !self->rules;
}

static OcViewLimits find_view_limits(OcCanvasModel *self)
{
    const OcBox box = self->scene->box;
    const double far = OC_MAX_COORDINATE * 1.5;
    OcViewLimits limits = {box, box, box, INFINITY, self->scene->territory_size * 0.6};

    if (is_laying(self)) {
        limits.fit = self->laying_box;
        limits.reach = oc_box_union(box, self->laying_box);
    } else if (self->editing) {
        limits.fit = oc_box_grow(box_with_room(self), 1.2);
        limits.reach = oc_box_around((OcPoint){0, 0}, far * OC_SQRT3, far);
        limits.min_scale = MIN_EDITING_SCALE;
    }
    return limits;
}

/* Laying out the labels is slow, so it waits until the canvas has a size and the scale is known. */
static void arrange(OcCanvasModel *self, double scale)
{
    self->painter.unlabelled = oc_viewport_get_area(self->viewport).x1 <= 0;
    oc_painter_arrange(&self->painter, scale);
}

/* Takes ownership of `scene`, which is of the picture's map. */
static void load(OcCanvasModel *self, const OcPicture *picture, OcScene *scene)
{
    g_signal_emit(self, signals[INTERRUPTED], 0);

    g_autoptr(OcScene) old_scene = self->scene;
    g_autoptr(OcRules) old_rules = self->rules;
    g_auto(OcPainter) old = self->painter;

    self->scene = scene;
    self->rules = picture->rules ? oc_rules_ref(picture->rules) : NULL;
    oc_painter_init(&self->painter, picture, self->scene);
    if (picture->state) {
        oc_state_copy(&self->state, picture->state);
        self->painter.picture.state = &self->state;
    }
    self->painter.picture.look = old.picture.look;
    self->painter.text_scale = old.text_scale;
    /* Laying uses the editor's sea too, or the compass rose would move with every tile. */
    self->painter.grid = self->editing || is_laying(self);
    if (is_laying(self))
        self->laying_box =
            oc_box_union(oc_box_is_empty(self->laying_box) ? box_with_room(self) : self->laying_box,
                         oc_box_grow(self->scene->land_box, 3.2));

    const OcViewLimits limits = find_view_limits(self);
    const gboolean edited = self->editing && !old_rules && !self->rules;

    arrange(self, edited ? old.scale : oc_viewport_predict_scale(self->viewport, &limits));
    if (edited)
        oc_painter_foreach_change(&old, &self->painter, damage, self);
    oc_viewport_set_limits(self->viewport, &limits);
    if (!edited)
        g_signal_emit(self, signals[REPLACED], 0);
    g_signal_emit(self, signals[RELOADED], 0);
}

static void load_game(OcCanvasModel *self)
{
    const OcPicture picture = oc_picture_of_game(self->game);

    load(self, &picture, oc_scene_new(picture.map));
}

/* Returns whether a game has the same board and event tokens as the one on show, as a replay does.
 */
static gboolean has_same_layout(OcCanvasModel *self, OcGame *game)
{
    const OcState *state = oc_game_get_state(game);

    if (!self->rules || self->rules != oc_game_get_rules(game) ||
        state->n_events != self->state.n_events)
        return FALSE;
    for (guint i = 0; i < state->n_events; i++)
        if (state->events[i].territory != self->state.events[i].territory)
            return FALSE;
    return TRUE;
}

static void update_view_limits(OcCanvasModel *self)
{
    const OcViewLimits limits = find_view_limits(self);

    oc_viewport_set_limits(self->viewport, &limits);
}

static void load_position(OcCanvasModel *self)
{
    g_signal_emit(self, signals[INTERRUPTED], 0);
    oc_state_copy(&self->state, oc_game_get_state(self->game));
    update_view_limits(self);
    g_signal_emit(self, signals[REPLACED], 0);
    g_signal_emit(self, signals[RELOADED], 0);
}

static void follow(OcCanvasModel *self, OcGame *game)
{
    g_signal_group_set_target(self->game_signals, game);
    g_set_object(&self->game, game);
    self->laying_box = OC_EMPTY_BOX;
}

void oc_canvas_model_set_scene(OcCanvasModel *self, OcScene *scene)
{
    const OcPicture picture = oc_picture_of_map(scene->map);

    follow(self, NULL);
    load(self, &picture, scene);
}

void oc_canvas_model_set_map(OcCanvasModel *self, const OcMap *map)
{
    oc_canvas_model_set_scene(self, oc_scene_new(map));
}

void oc_canvas_model_set_game(OcCanvasModel *self, OcGame *game)
{
    if (game) {
        follow(self, game);
        if (has_same_layout(self, game))
            load_position(self);
        else
            load_game(self);
    } else {
        g_autoptr(OcMap) sea = oc_map_new(OC_MODE_DUEL);
        oc_canvas_model_set_map(self, sea);
    }
}

/* Damages a ship's cell, and the marks that move with the ship. */
static void damage_ship(OcCanvasModel *self, OcTerritory ship)
{
    damage_territory(self, ship);
    for (guint layer = 0; layer < OC_N_LAYERS; layer++) {
        for (guint i = 0; i < oc_marks_count(self->marks[layer]); i++) {
            const OcMark *mark = oc_marks_get(self->marks[layer], i);
            const gboolean leads_to_it = mark->type == OC_MARK_TYPE_ARROW && mark->to == ship;

            if (mark->n_cells == 0 && (mark->territory == ship || leads_to_it))
                damage_mark(mark, self);
        }
    }
}

/* Copies the game's position, and damages what no signal of the game announces. Returns FALSE while
 * there is no position. */
static gboolean copy_position(OcCanvasModel *self)
{
    if (!self->rules || self->rules != oc_game_get_rules(self->game))
        return FALSE;

    const OcBoard *board = self->rules->board;
    const OcState *state = oc_game_get_state(self->game);

    /* An upgrade opens a route, which may cross the whole map. */
    for (guint i = 0; i < board->n_ports; i++) {
        const OcTerritory t = board->ports[i].territory;
        if (state->territories[t].upgraded != self->state.territories[t].upgraded)
            damage(OC_INFINITE_BOX, self);
    }
    for (guint c = 0; c < board->n_continents; c++)
        if (oc_continent_holder(board, state, c) != oc_continent_holder(board, &self->state, c))
            damage(oc_painter_continent_extent(&self->painter, c), self);
    for (guint t = board->n_ships; board->mode == OC_MODE_DUEL && t < board->n_territories; t++)
        if (state->territories[t].owner != self->state.territories[t].owner)
            damage(oc_painter_tile_extent(&self->painter, (OcTerritory)t), self);
    for (guint ship = 0; ship < board->n_ships; ship++) {
        if (state->berths[ship] != self->state.berths[ship]) {
            damage_ship(self, (OcTerritory)ship);
            self->state.berths[ship] = state->berths[ship];
            damage_ship(self, (OcTerritory)ship);
        }
    }
    oc_state_copy(&self->state, state);
    return TRUE;
}

static void on_territory_changed(OcCanvasModel *self, guint territory)
{
    if (copy_position(self)) {
        damage_territory(self, (OcTerritory)territory);
        g_signal_emit(self, signals[TERRITORY_CHANGED], 0, territory);
    }
}

static void on_event_revealed(OcCanvasModel *self, guint token)
{
    if (copy_position(self))
        on_territory_changed(self, self->state.events[token].territory);
}

static void on_seat_changed(OcCanvasModel *self)
{
    for (guint t = 0; self->rules && t < self->rules->board->n_territories; t++)
        g_signal_emit(self, signals[TERRITORY_CHANGED], 0, t);
}

/* Going back may also turn an event face down again, for which the game has no signal. */
static void on_rewound(OcCanvasModel *self)
{
    g_signal_emit(self, signals[INTERRUPTED], 0);
    if (!copy_position(self))
        return;
    for (guint i = 0; i < self->state.n_events; i++)
        on_event_revealed(self, i);
}

static void on_acted(OcCanvasModel *self, const OcReport *report)
{
    copy_position(self);
    g_signal_emit(self, signals[ACTED], 0, report);
}

OcGame *oc_canvas_model_get_game(OcCanvasModel *self)
{
    return self->game;
}

static void restyle(OcCanvasModel *self)
{
    arrange(self, self->painter.scale);
    g_signal_emit(self, signals[REPLACED], 0);
}

void oc_canvas_model_set_editing(OcCanvasModel *self, gboolean editing)
{
    self->editing = self->painter.grid = editing;
    restyle(self);
    update_view_limits(self);
}

gboolean oc_canvas_model_is_editing(OcCanvasModel *self)
{
    return self->editing;
}

gboolean oc_canvas_model_has_position(OcCanvasModel *self)
{
    return self->rules != NULL;
}

void oc_canvas_model_set_style(OcCanvasModel *self, OcLook look, double text_scale)
{
    self->painter.picture.look = look;
    self->painter.text_scale = text_scale;
    restyle(self);
}

void oc_canvas_model_set_scale(OcCanvasModel *self, double scale)
{
    arrange(self, scale);
}

void oc_canvas_model_set_marks(OcCanvasModel *self, OcMarkLayer layer, OcMarks *marks)
{
    g_autoptr(OcMarks) old = self->marks[layer];

    self->marks[layer] = marks;
    if (layer != OC_LAYER_POINTER)
        oc_marks_foreach_difference(old, marks, damage_mark, self);
}

const OcMarks *const *oc_canvas_model_get_marks(OcCanvasModel *self)
{
    return (const OcMarks *const *)self->marks;
}

static void set_bit(guint *bits, guint index, gboolean set)
{
    *bits = set ? *bits | 1U << index : *bits & ~(1U << index);
}

void oc_canvas_model_hide_ship(OcCanvasModel *self, OcTerritory ship, gboolean hidden)
{
    set_bit(&self->painter.hidden_ships, ship, hidden);
    damage_territory(self, ship);
}

void oc_canvas_model_hide_event(OcCanvasModel *self, guint token, gboolean hidden)
{
    set_bit(&self->painter.hidden_events, token, hidden);
    damage_territory(self, self->state.events[token].territory);
}

const OcPainter *oc_canvas_model_get_painter(OcCanvasModel *self)
{
    return &self->painter;
}

OcPlace oc_canvas_model_place_at(OcCanvasModel *self, OcCell cell)
{
    const gboolean on_board = self->rules && (self->rules->board->mode == OC_MODE_DUEL ||
                                              oc_cell_table_has(self->scene->land, cell));

    return (OcPlace){
        on_board ? oc_painter_pick(&self->painter, oc_cell_centre(cell)) : OC_NO_TERRITORY, cell};
}

OcPoint oc_canvas_model_locate(OcCanvasModel *self, OcPlace place)
{
    if (place.territory < oc_painter_count_territories(&self->painter))
        return oc_painter_anchor(&self->painter, place.territory);
    return oc_cell_centre(place.cell);
}

OcCanvasEvent oc_canvas_model_pick(OcCanvasModel *self, OcPoint pixel)
{
    const OcPoint point = oc_viewport_to_plane(self->viewport, pixel);

    return (OcCanvasEvent){
        .cell = oc_cell_at(point),
        .territory = oc_painter_pick(&self->painter, point),
        .point = point,
        .x = pixel.x,
        .y = pixel.y,
        .port = oc_painter_pick_port(&self->painter, point),
        .territory_label = oc_painter_pick_name(&self->painter, point),
        .continent_label = oc_painter_pick_continent_label(&self->painter, point),
    };
}

void oc_canvas_model_stop_following(OcCanvasModel *self)
{
    follow(self, NULL);
}

static void oc_canvas_model_finalize(GObject *object)
{
    OcCanvasModel *self = OC_CANVAS_MODEL(object);

    for (guint i = 0; i < OC_N_LAYERS; i++)
        oc_marks_free(self->marks[i]);
    follow(self, NULL);
    g_object_unref(self->game_signals);
    oc_painter_clear(&self->painter);
    oc_scene_free(self->scene);
    g_clear_pointer(&self->rules, oc_rules_unref);
    G_OBJECT_CLASS(oc_canvas_model_parent_class)->finalize(object);
}

static guint add_signal(const char *name, GType parameter)
{
    return g_signal_new(name, OC_TYPE_CANVAS_MODEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                        G_TYPE_NONE, parameter != G_TYPE_NONE, parameter);
}

static void oc_canvas_model_class_init(OcCanvasModelClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = oc_canvas_model_finalize;
    signals[DAMAGED] = add_signal("damaged", G_TYPE_POINTER);
    signals[REPLACED] = add_signal("replaced", G_TYPE_NONE);
    signals[RELOADED] = add_signal("reloaded", G_TYPE_NONE);
    signals[TERRITORY_CHANGED] = add_signal("territory-changed", G_TYPE_UINT);
    signals[ACTED] = add_signal("acted", G_TYPE_POINTER);
    signals[INTERRUPTED] = add_signal("interrupted", G_TYPE_NONE);
}

static void oc_canvas_model_init(OcCanvasModel *self)
{
    static const struct {
        const char *name;
        GCallback handler;
    } handlers[] = {
        {"board-changed", G_CALLBACK(load_game)},
        {"event-revealed", G_CALLBACK(on_event_revealed)},
        {"ship-moved", G_CALLBACK(on_territory_changed)},
        {"territory-changed", G_CALLBACK(on_territory_changed)},
        {"seat-changed", G_CALLBACK(on_seat_changed)},
        {"acted", G_CALLBACK(on_acted)},
        {"rewound", G_CALLBACK(on_rewound)},
    };
    g_autoptr(OcMap) sea = oc_map_new(OC_MODE_DUEL);
    const OcPicture picture = oc_picture_of_map(sea);

    self->laying_box = OC_EMPTY_BOX;
    self->scene = oc_scene_new(sea);
    oc_painter_init(&self->painter, &picture, self->scene);
    self->game_signals = g_signal_group_new(OC_TYPE_GAME);
    for (guint i = 0; i < G_N_ELEMENTS(handlers); i++)
        g_signal_group_connect_swapped(self->game_signals, handlers[i].name, handlers[i].handler,
                                       self);
}

OcCanvasModel *oc_canvas_model_new(OcViewport *viewport)
{
    OcCanvasModel *self = g_object_new(OC_TYPE_CANVAS_MODEL, NULL);

    self->viewport = viewport;
    update_view_limits(self);
    return self;
}

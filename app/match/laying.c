#include "app/match/laying.h"

#include "engine/base/i18n.h"
#include "ui/panels/tray-panel.h"

static gboolean is_anchor(const OcLaying *self, OcCell cell)
{
    return self->anchored && oc_cell_equal(self->anchor, cell);
}

void oc_laying_hold(OcLaying *self, OcSide side, OcShape shape)
{
    self->has_tile = TRUE;
    self->side = side;
    self->shape = shape;
    self->turned = FALSE;
}

void oc_laying_hover(OcLaying *self, OcCell cell)
{
    if (!is_anchor(self, cell))
        self->turned = FALSE;
    self->anchor = cell;
    self->anchored = TRUE;
}

/* Returns the tile with its hex number `held` on the anchor. Hex 0 touches the other two. */
static OcAction tile_held_by(const OcLaying *self, guint turn, guint held)
{
    /* The third hex lies this many sixths of a turn from the second. */
    const guint angle = self->shape == OC_SHAPE_LINE ? 3 : self->shape == OC_SHAPE_BEND ? 2 : 1;
    const OcCell origin = {0};
    const OcCell offsets[OC_MAX_TILE_HEXES] = {origin, oc_cell_neighbour(origin, turn),
                                               oc_cell_neighbour(origin, turn + angle)};
    OcAction action = {OC_ACTION_LAY, oc_shape_count_hexes(self->shape), .side = self->side};

    for (guint i = 0; i < MIN(action.count, OC_MAX_TILE_HEXES); i++)
        action.cells[i] =
            oc_cell_subtract(self->anchor, oc_cell_subtract(offsets[held], offsets[i]));
    return action;
}

/* A line or a bend is held by its middle hex if it fits so, and otherwise by an end that fits. */
static OcAction tile_at(const OcLaying *self, OcGame *game, guint turn)
{
    const gboolean has_ends = self->shape == OC_SHAPE_LINE || self->shape == OC_SHAPE_BEND;

    for (guint held = 0; has_ends && held < OC_MAX_TILE_HEXES; held++) {
        const OcAction action = tile_held_by(self, turn, held);

        if (oc_game_check(game, &action) == OC_ALLOWED)
            return action;
    }
    return tile_held_by(self, turn, 0);
}

/* Returns the nearest turn at which the tile fits, unless the player has just chosen one. */
static guint shown_turn(const OcLaying *self, OcGame *game)
{
    static const guint nearest_first[OC_DIRECTIONS] = {0, 1, 5, 2, 4, 3};

    for (guint i = 0; i < OC_DIRECTIONS && !self->turned; i++) {
        const guint turn = (self->turn + nearest_first[i]) % OC_DIRECTIONS;
        const OcAction action = tile_at(self, game, turn);

        if (oc_game_check(game, &action) == OC_ALLOWED)
            return turn;
    }
    return self->turn;
}

void oc_laying_turn(OcLaying *self, OcGame *game, int sixths)
{
    const int turn = (int)shown_turn(self, game) - sixths % OC_DIRECTIONS;

    self->turn = (guint)(turn + OC_DIRECTIONS) % OC_DIRECTIONS;
    self->turned = TRUE;
}

gboolean oc_laying_preview(const OcLaying *self, OcGame *game, OcAction *action)
{
    if (!self->anchored)
        return FALSE;

    switch (oc_game_get_lay(game)->step) {
    case OC_LAY_TILES:
        *action = tile_at(self, game, shown_turn(self, game));
        return self->has_tile;
    case OC_LAY_SHIPS:
        *action = (OcAction){.kind = OC_ACTION_SHIP, .cells = {self->anchor}};
        return TRUE;
    default:
        *action = (OcAction){.kind = OC_ACTION_TOKEN, .cells = {self->token, self->anchor}};
        return self->has_token && !oc_cell_equal(self->token, self->anchor);
    }
}

GArray *oc_laying_spots(const OcLaying *self, OcGame *game)
{
    const OcLay *lay = oc_game_get_lay(game);
    g_autoptr(GArray) legal = oc_game_list_legal(game);
    g_autoptr(OcCellTable) spots = oc_cell_table_new();

    for (guint i = 0; i < legal->len; i++) {
        const OcAction *action = &g_array_index(legal, OcAction, i);

        if (action->kind == OC_ACTION_LAY && action->side == self->side &&
            oc_tile_shape(action) == self->shape) {
            for (guint c = 0; c < action->count; c++)
                oc_cell_table_set(spots, action->cells[c], 0);
        } else if (action->kind == OC_ACTION_SHIP) {
            oc_cell_table_set(spots, action->cells[0], 0);
        } else if (action->kind == OC_ACTION_TOKEN && self->has_token) {
            oc_cell_table_set(spots, action->cells[1], 0);
        }
    }
    for (guint i = 0; i < OC_TOKENS && lay->step == OC_LAY_TOKENS && !self->has_token; i++)
        oc_cell_table_set(spots, lay->tokens[i], 0);
    return oc_cell_table_cells(spots);
}

static gboolean is_among(const OcCell tokens[OC_TOKENS], OcCell cell)
{
    for (guint i = 0; i < OC_TOKENS; i++)
        if (oc_cell_equal(tokens[i], cell))
            return TRUE;
    return FALSE;
}

/* Picks up the token on a cell, or puts the one in hand back there. */
static gboolean touch_token(OcLaying *self, const OcLay *lay, OcCell cell)
{
    if (!is_among(lay->tokens, cell))
        return FALSE;
    self->has_token = !self->has_token || !oc_cell_equal(self->token, cell);
    self->token = cell;
    return TRUE;
}

guint oc_laying_move_tokens(OcGame *game, const OcCell places[OC_TOKENS])
{
    guint n_moved = 0;

    for (guint from = 0; from < OC_TOKENS; from++) {
        for (guint to = 0; to < OC_TOKENS; to++) {
            const OcCell *tokens = oc_game_get_lay(game)->tokens;
            const OcAction action = {.kind = OC_ACTION_TOKEN, .cells = {tokens[from], places[to]}};

            if (!is_among(places, tokens[from]) && !is_among(tokens, places[to]))
                n_moved += oc_game_act(game, &action) == OC_ALLOWED;
        }
    }
    return n_moved;
}

const char *oc_laying_click(OcLaying *self, OcGame *game, OcCell cell)
{
    const OcLay *lay = oc_game_get_lay(game);
    const gboolean shown = is_anchor(self, cell);
    OcAction action;

    oc_laying_hover(self, cell);
    if (lay->step == OC_LAY_TOKENS && touch_token(self, lay, cell))
        return NULL;
    if (!oc_laying_preview(self, game, &action))
        return lay->step == OC_LAY_TOKENS ? _("First choose the token to move.") : NULL;

    const gboolean only_show = action.kind == OC_ACTION_LAY && !shown;
    const OcRefusal refusal = only_show ? oc_game_check(game, &action) : oc_game_act(game, &action);

    if (refusal != OC_ALLOWED)
        return oc_refusal_message(refusal);
    self->has_token = FALSE;
    self->anchored = only_show;
    return NULL;
}

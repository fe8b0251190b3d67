/* Creates an OcGame, and checks and carries out its actions. */
#include "engine/game/game-private.h"

#include "engine/base/error.h"
#include "engine/rules/start.h"

G_DEFINE_FINAL_TYPE(OcGame, oc_game, G_TYPE_OBJECT)

static void oc_game_finalize(GObject *object)
{
    OcGame *self = OC_GAME(object);

    if (self->setup.deck)
        oc_deck_unref((OcDeck *)self->setup.deck);
    for (guint p = 0; p < OC_MAX_PLAYERS; p++)
        g_free(self->names[p]);
    g_clear_pointer(&self->map, oc_map_unref);
    g_clear_pointer(&self->rules, oc_rules_unref);
    g_free(self->start);
    g_array_unref(self->history);
    g_array_unref(self->redos);
    G_OBJECT_CLASS(oc_game_parent_class)->finalize(object);
}

static void oc_game_class_init(OcGameClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = oc_game_finalize;
    oc_game_install_signals(klass);
}

static void oc_game_init(OcGame *self)
{
    self->history = g_array_new(FALSE, FALSE, sizeof(OcReport));
    self->redos = g_array_new(FALSE, FALSE, sizeof(OcReport));
}

static OcGame *create(const OcSetup *setup)
{
    OcGame *self = g_object_new(OC_TYPE_GAME, NULL);

    self->setup = *setup;
    if (setup->deck)
        oc_deck_ref(setup->deck);
    return self;
}

OcGame *oc_game_new(const OcMap *map, const OcSetup *setup, GError **error)
{
    g_autoptr(OcGame) self = create(setup);

    self->map = oc_map_ref(map);
    if (!oc_game_compile(self, error))
        return NULL;
    oc_game_restart(self);
    return g_steal_pointer(&self);
}

static void keep_start(OcGame *self, const OcState *start)
{
    self->start = g_new0(OcState, 1);
    oc_state_copy(self->start, start);
}

OcGame *oc_game_new_at(const OcMap *map, const OcSetup *setup, const OcState *start, GError **error)
{
    g_autoptr(OcGame) self = oc_game_new(map, setup, error);

    if (!self || !oc_start_check(self->rules, start, error))
        return NULL;
    keep_start(self, start);
    oc_game_restart(self);
    return g_steal_pointer(&self);
}

static OcGame *create_laying(OcTileSet set, const OcTileCounts *tiles, const OcSetup *setup,
                             GError **error)
{
    if (!oc_setup_check(setup, NULL, error) || !oc_lay_check_tiles(tiles, error))
        return NULL;

    OcGame *self = create(setup);
    self->laid = TRUE;
    self->position.lay.set = set;
    self->position.lay.counts = *tiles;
    oc_game_restart(self);
    return self;
}

OcGame *oc_game_new_laying(OcTileSet set, const OcSetup *setup, GError **error)
{
    const OcTileCounts tiles = oc_tile_set_counts(set);

    return create_laying(set, &tiles, setup, error);
}

OcGame *oc_game_new_laying_tiles(const OcTileCounts *tiles, const OcSetup *setup, GError **error)
{
    return create_laying(OC_TILE_SET_CUSTOM, tiles, setup, error);
}

OcGame *oc_game_fork(OcGame *self, guint n_actions)
{
    OcGame *fork = create(&self->setup);

    fork->laid = self->laid;
    fork->position.lay = self->position.lay;
    if (self->start)
        keep_start(fork, self->start);
    if (!self->laid) {
        fork->map = oc_map_ref(self->map);
        fork->rules = oc_rules_ref(self->rules);
    }
    for (guint p = 0; p < OC_MAX_PLAYERS; p++) {
        fork->names[p] = g_strdup(self->names[p]);
        fork->levels[p] = self->levels[p];
        fork->lent[p] = self->lent[p];
    }
    oc_game_restart(fork);
    oc_game_replay(fork, self->history, &self->position.lay, n_actions);
    return fork;
}

void oc_game_seek(OcGame *self, OcGame *source, guint n_actions)
{
    OcGameBefore before;

    g_return_if_fail(self != source && !self->emitting);

    oc_game_remember(self, &before);
    if (n_actions < self->history->len)
        oc_game_restart(self);
    g_array_set_size(self->redos, 0);
    oc_game_replay(self, source->history, &source->position.lay, n_actions);
    oc_game_announce(self, &before, NULL);
}

OcRefusal oc_game_check(OcGame *self, const OcAction *action)
{
    return self->rules ? oc_rules_check(self->rules, &self->position.state, action)
                       : oc_lay_check(&self->position.lay, action);
}

static void append_action(const OcAction *action, gpointer actions)
{
    g_array_append_vals(actions, action, 1);
}

GArray *oc_game_list_legal(OcGame *self)
{
    GArray *actions = g_array_new(FALSE, FALSE, sizeof(OcAction));

    if (self->rules)
        oc_rules_foreach_legal(self->rules, &self->position.state, append_action, actions);
    else
        oc_lay_foreach_legal(&self->position.lay, append_action, actions);
    return actions;
}

static OcRefusal act(OcGame *self, const OcAction *action, gboolean automatic)
{
    g_return_val_if_fail(!self->emitting, OC_REFUSED_WRONG_PHASE);

    const OcRefusal refusal = oc_game_check(self, action);
    if (refusal == OC_ALLOWED) {
        g_array_set_size(self->redos, 0);
        oc_game_perform_and_announce(self, action, automatic);
    }
    return refusal;
}

OcRefusal oc_game_act(OcGame *self, const OcAction *action)
{
    return act(self, action, FALSE);
}

OcRefusal oc_game_pass_automatically(OcGame *self)
{
    return act(self, &(OcAction){.kind = OC_ACTION_PASS}, TRUE);
}

static gboolean is_a_person_playing(OcGame *self)
{
    for (guint p = 0; p < self->setup.n_players; p++)
        if (self->levels[p] == OC_LEVEL_HUMAN && !self->position.state.players[p].out)
            return TRUE;
    return FALSE;
}

OcDraw oc_game_find_draw(OcGame *self)
{
    if (!self->rules || oc_game_check(self, &(OcAction){.kind = OC_ACTION_DRAW}) != OC_ALLOWED)
        return OC_DRAW_NONE;
    if (oc_rules_is_stalemate(self->rules, &self->position.state))
        return OC_DRAW_STALEMATE;
    return is_a_person_playing(self) ? OC_DRAW_NONE : OC_DRAW_TURN_LIMIT;
}

gboolean oc_game_settle_draw(OcGame *self)
{
    return oc_game_find_draw(self) != OC_DRAW_NONE &&
           act(self, &(OcAction){.kind = OC_ACTION_DRAW}, FALSE) == OC_ALLOWED;
}

OcRefusal oc_game_restore_action(OcGame *self, const OcAction *action, gboolean automatic)
{
    const OcRefusal refusal = oc_game_check(self, action);

    if (refusal == OC_ALLOWED)
        oc_game_perform(self, *action, automatic);
    return refusal;
}

gboolean oc_game_act_text(OcGame *self, const char *text, GError **error)
{
    OcAction action;

    if (!oc_action_parse(text, oc_game_get_board(self), &action, error))
        return FALSE;

    const OcRefusal refusal = oc_game_act(self, &action);
    if (refusal != OC_ALLOWED)
        g_set_error_literal(error, OC_ERROR, OC_ERROR_REFUSED, oc_refusal_message(refusal));
    return refusal == OC_ALLOWED;
}

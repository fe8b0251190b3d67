/* Defines the signals of OcGame, and works out which of them a change calls for. */
#include "engine/game/game-private.h"

typedef enum {
    BOARD_CHANGED,
    EVENT_REVEALED,
    DICE_ROLLED,
    SHIP_MOVED,
    TERRITORY_CHANGED,
    SECRETS_CHANGED,
    PLAYER_ELIMINATED,
    REINFORCEMENTS_CHANGED,
    PHASE_CHANGED,
    ACTED,
    REWOUND,
    GAME_OVER,
    SEAT_CHANGED,
    INFO_CHANGED,
    CHANGED,
    N_SIGNALS,
} Signal;

static guint signals[N_SIGNALS];

void oc_game_install_signals(OcGameClass *klass)
{
    static const struct {
        const char *name;
        guint n_params;
        GType type;
    } list[N_SIGNALS] = {
        [BOARD_CHANGED] = {"board-changed", 0, G_TYPE_NONE},
        [EVENT_REVEALED] = {"event-revealed", 1, G_TYPE_UINT},
        [DICE_ROLLED] = {"dice-rolled", 1, G_TYPE_POINTER},
        [SHIP_MOVED] = {"ship-moved", 3, G_TYPE_UINT},
        [TERRITORY_CHANGED] = {"territory-changed", 1, G_TYPE_UINT},
        [SECRETS_CHANGED] = {"secrets-changed", 1, G_TYPE_UINT},
        [PLAYER_ELIMINATED] = {"player-eliminated", 1, G_TYPE_UINT},
        [REINFORCEMENTS_CHANGED] = {"reinforcements-changed", 0, G_TYPE_NONE},
        [PHASE_CHANGED] = {"phase-changed", 0, G_TYPE_NONE},
        [ACTED] = {"acted", 1, G_TYPE_POINTER},
        [REWOUND] = {"rewound", 0, G_TYPE_NONE},
        [GAME_OVER] = {"game-over", 0, G_TYPE_NONE},
        [SEAT_CHANGED] = {"seat-changed", 1, G_TYPE_UINT},
        [INFO_CHANGED] = {"info-changed", 0, G_TYPE_NONE},
        [CHANGED] = {"changed", 0, G_TYPE_NONE},
    };

    for (Signal s = 0; s < N_SIGNALS; s++) {
        GType types[] = {list[s].type, list[s].type, list[s].type};
        signals[s] = g_signal_newv(list[s].name, G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, NULL,
                                   NULL, NULL, NULL, G_TYPE_NONE, list[s].n_params, types);
    }
}

void oc_game_remember(OcGame *self, OcGameBefore *before)
{
    oc_position_copy(&before->position, &self->position);
    before->map = oc_map_ref(oc_game_get_map(self));
    before->playing = self->rules != NULL;
    before->phase = oc_game_get_phase(self);
    before->player = oc_game_get_player(self);
}

static gboolean secrets_differ(const OcState *old, const OcState *now, guint player)
{
    const OcPlayerState *a = &old->players[player], *b = &now->players[player];

    return memcmp(&a->cards, &b->cards, sizeof a->cards) != 0 ||
           a->objective.kind != b->objective.kind;
}

static void announce_pieces(OcGame *self, const OcState *old, const OcReport *report)
{
    const OcState *now = &self->position.state;

    if (report && report->revealed >= 0)
        g_signal_emit(self, signals[EVENT_REVEALED], 0, (guint)report->revealed);
    if (report && report->action.kind == OC_ACTION_ATTACK)
        g_signal_emit(self, signals[DICE_ROLLED], 0, report);
    for (guint ship = 0; ship < self->rules->board->n_ships; ship++)
        if (old->berths[ship] != now->berths[ship])
            g_signal_emit(self, signals[SHIP_MOVED], 0, ship, (guint)old->berths[ship],
                          (guint)now->berths[ship]);
    for (guint t = 0; t < now->n_territories; t++) {
        const OcTerritoryState *a = &old->territories[t], *b = &now->territories[t];
        if (a->armies != b->armies || a->owner != b->owner || a->upgraded != b->upgraded)
            g_signal_emit(self, signals[TERRITORY_CHANGED], 0, t);
    }
    for (guint p = 0; p < self->setup.n_players; p++)
        if (secrets_differ(old, now, p))
            g_signal_emit(self, signals[SECRETS_CHANGED], 0, p);
    for (guint p = 0; report && p < self->setup.n_players; p++)
        if (!old->players[p].out && now->players[p].out)
            g_signal_emit(self, signals[PLAYER_ELIMINATED], 0, p);
}

void oc_game_announce(OcGame *self, OcGameBefore *before, const OcReport *report)
{
    g_autoptr(OcGame) alive = g_object_ref(self);
    g_autoptr(OcMap) old_map = g_steal_pointer(&before->map);
    const OcState *old = &before->position.state, *now = &self->position.state;
    const gboolean playing = self->rules != NULL;
    const gboolean new_board = old_map != oc_game_get_map(self) || before->playing != playing;
    const OcPhase phase = oc_game_get_phase(alive);

    self->emitting = TRUE;
    if (new_board)
        g_signal_emit(self, signals[BOARD_CHANGED], 0);
    else if (playing)
        announce_pieces(self, old, report);

    if (old->reserve != now->reserve || old->turn != now->turn ||
        (playing && old->player != now->player))
        g_signal_emit(self, signals[REINFORCEMENTS_CHANGED], 0);
    if (before->phase != phase || before->player != oc_game_get_player(self) ||
        old->turn != now->turn || before->position.lay.step != self->position.lay.step)
        g_signal_emit(self, signals[PHASE_CHANGED], 0);

    if (report)
        g_signal_emit(self, signals[ACTED], 0, report);
    else
        g_signal_emit(self, signals[REWOUND], 0);
    if (phase == OC_PHASE_OVER && before->phase != OC_PHASE_OVER)
        g_signal_emit(self, signals[GAME_OVER], 0);
    g_signal_emit(self, signals[CHANGED], 0);
    self->emitting = FALSE;
}

void oc_game_perform_and_announce(OcGame *self, const OcAction *action, gboolean automatic)
{
    OcGameBefore before;

    oc_game_remember(self, &before);
    const OcReport report = oc_game_perform(self, *action, automatic);
    oc_game_announce(self, &before, &report);
}

void oc_game_announce_seat(OcGame *self, OcPlayer player)
{
    g_signal_emit(self, signals[SEAT_CHANGED], 0, (guint)player);
    g_signal_emit(self, signals[CHANGED], 0);
}

void oc_game_announce_info(OcGame *self)
{
    g_signal_emit(self, signals[INFO_CHANGED], 0);
}

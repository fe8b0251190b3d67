/* Undo, redo and the take-back of OcGame. */
#include "engine/game/game-private.h"

#include "engine/base/i18n.h"

/* Returns how many actions one undo takes back: the last deliberate one and the passes after it. */
static guint count_to_undo(OcGame *self)
{
    for (guint n = 1; n <= self->history->len - self->n_fixed; n++)
        if (!oc_game_get_report(self, self->history->len - n)->automatic)
            return n;
    return 0;
}

const char *oc_game_why_no_undo(OcGame *self)
{
    if (count_to_undo(self) > 0)
        return NULL;

    const char *reason = self->n_fixed > 0
                             ? oc_game_why_final(self, oc_game_get_report(self, self->n_fixed - 1))
                             : NULL;
    return reason ? _(reason) : _("There is nothing to undo in this turn.");
}

static void move_to_redos(OcGame *self, guint n_actions)
{
    for (guint i = 1; i <= n_actions; i++)
        g_array_append_vals(self->redos, oc_game_get_report(self, self->history->len - i), 1);
    g_array_set_size(self->history, self->history->len - n_actions);
}

gboolean oc_game_undo(OcGame *self)
{
    const guint n = count_to_undo(self);
    OcGameBefore before;

    g_return_val_if_fail(!self->emitting, FALSE);
    if (n == 0)
        return FALSE;

    oc_game_remember(self, &before);
    move_to_redos(self, n);

    oc_position_copy(&self->position, &self->checkpoint);
    if (!self->rules)
        g_clear_pointer(&self->map, oc_map_unref);
    for (guint i = self->n_fixed; i < self->history->len; i++) {
        const OcAction *action = &oc_game_get_report(self, i)->action;
        if (self->rules)
            oc_rules_apply(self->rules, &self->position.state, action, NULL);
        else
            oc_lay_apply(&self->position.lay, action, NULL);
    }
    oc_game_announce(self, &before, NULL);
    return TRUE;
}

gboolean oc_game_can_redo(OcGame *self)
{
    return self->redos->len > 0;
}

gboolean oc_game_redo(OcGame *self)
{
    g_return_val_if_fail(!self->emitting, FALSE);
    if (!oc_game_can_redo(self))
        return FALSE;

    do {
        const OcReport next = g_array_index(self->redos, OcReport, self->redos->len - 1);
        g_array_set_size(self->redos, self->redos->len - 1);
        oc_game_perform_and_announce(self, &next.action, next.automatic);
    } while (self->redos->len > 0 &&
             g_array_index(self->redos, OcReport, self->redos->len - 1).automatic);
    return TRUE;
}

/* Says whether an action let anyone see something that was hidden or left to chance. */
static gboolean showed_secret(OcGame *self, const OcReport *report)
{
    /* The end of laying draws the events, and the first player too. */
    return oc_game_why_final(self, report) != NULL || report->drawn != OC_NO_CARD ||
           (report->phase == OC_PHASE_LAY && report->turn_began);
}

/* Returns how many actions a take-back removes: the last deliberate one and the passes after it. */
static guint count_to_take_back(OcGame *self)
{
    if (count_to_undo(self) > 0)
        return 0;
    for (guint n = 1; n <= self->history->len; n++) {
        const OcReport *report = oc_game_get_report(self, self->history->len - n);

        if (showed_secret(self, report))
            return 0;
        if (!report->automatic)
            return n;
    }
    return 0;
}

OcPlayer oc_game_find_take_back(OcGame *self)
{
    const guint n = count_to_take_back(self);

    return n > 0 ? oc_game_get_report(self, self->history->len - n)->player : OC_NOBODY;
}

gboolean oc_game_take_back(OcGame *self)
{
    const guint n = count_to_take_back(self);
    OcGameBefore before;

    g_return_val_if_fail(!self->emitting, FALSE);
    if (n == 0)
        return FALSE;

    /* The checkpoint lies after the action to take back, so the whole match is replayed. */
    oc_game_remember(self, &before);
    move_to_redos(self, n);
    g_autoptr(GArray) kept = g_array_copy(self->history);
    oc_game_restart(self);
    oc_game_replay(self, kept, &before.position.lay, kept->len);
    oc_game_announce(self, &before, NULL);
    return TRUE;
}

#include "ui/panels/log-model.h"

#include "engine/base/i18n.h"
#include "ui/panels/sentences.h"

struct _OcLogModel {
    GObject parent_instance;
    GArray *lines;   /* OcLogLine */
    guint n_read;    /* actions */
    guint n_dropped; /* lines before the first on show */
    guint n_kept;
};

G_DEFINE_FINAL_TYPE(OcLogModel, oc_log_model, G_TYPE_OBJECT)

static guint lines_changed_signal;

#define line_at(lines, i) (&g_array_index(lines, OcLogLine, i))

static void add_line(GArray *lines, OcLogLine line)
{
    g_array_append_val(lines, line);
}

static void add_opening(GArray *lines, OcGame *game)
{
    const gboolean set_up = oc_game_get_lay(game) || oc_game_get_map(game)->mode == OC_MODE_CLASSIC;

    add_line(lines, (OcLogLine){.kind = OC_LOG_HEADING,
                                .player = set_up ? OC_NOBODY : oc_game_get_state(game)->first,
                                .turn = set_up ? 0 : 1});
}

static void add_action(GArray *lines, OcGame *game, guint index)
{
    const OcReport *report = oc_game_get_report(game, index);
    OcLogLine *last = lines->len > 0 ? line_at(lines, lines->len - 1) : NULL;
    const OcLogLine line = {OC_LOG_ACTIONS, report->player, report->turn, index, 1, report->action};

    if (last && last->kind == OC_LOG_ACTIONS && last->first + last->n_actions == index &&
        oc_sentence_gathers(oc_game_get_report(game, index - 1), report)) {
        last->n_actions++;
        last->last = report->action;
    } else if (oc_sentence_tells(report)) {
        add_line(lines, line);
    }
    if (report->turn_began) {
        add_line(lines, (OcLogLine){OC_LOG_HEADING, report->next, report->turn + 1});
        if (report->income.to_place > 0)
            add_line(lines, (OcLogLine){OC_LOG_INCOME, report->next, report->turn + 1, index, 1});
    }
}

static gboolean lines_equal(const OcLogLine *a, const OcLogLine *b)
{
    return a->kind == b->kind && a->player == b->player && a->turn == b->turn &&
           a->first == b->first && a->n_actions == b->n_actions &&
           oc_action_equal(&a->last, &b->last);
}

/* How many of so many lines to drop. An undo that takes only a few away does not move the start. */
static guint count_dropped(const OcLogModel *self, guint n_lines)
{
    const guint surplus = self->n_kept > 0 && n_lines > self->n_kept ? n_lines - self->n_kept : 0;

    return n_lines > self->n_dropped + self->n_kept * 3 / 4 ? MAX(surplus, self->n_dropped)
                                                            : surplus;
}

/* Replaces the lines from `start` on, sparing those that stay the same. */
static void replace_tail(OcLogModel *self, guint start, const GArray *tail)
{
    guint same = 0;

    while (start + same < self->lines->len && same < tail->len &&
           lines_equal(line_at(self->lines, start + same), line_at(tail, same)))
        same++;

    const guint position = start + same;
    const guint added = tail->len - same;
    const guint dropped = count_dropped(self, position + added);
    const gboolean afresh = dropped < self->n_dropped || dropped > position;

    if (!afresh && dropped > self->n_dropped) {
        const guint n = dropped - self->n_dropped;
        self->n_dropped = dropped;
        g_signal_emit(self, lines_changed_signal, 0, 0, n, 0);
    }

    const guint at = afresh ? 0 : position - dropped;
    const guint n_before = self->lines->len - self->n_dropped;

    g_array_set_size(self->lines, position);
    if (added > 0)
        g_array_append_vals(self->lines, line_at(tail, same), added);
    self->n_dropped = dropped;

    const guint n_after = self->lines->len - dropped;
    if (n_before > at || n_after > at)
        g_signal_emit(self, lines_changed_signal, 0, at, n_before - at, n_after - at);
}

void oc_log_model_keep_last(OcLogModel *self, guint n_lines)
{
    self->n_kept = n_lines;
}

gboolean oc_log_model_show_earlier(OcLogModel *self, guint n_lines)
{
    const guint n = MIN(n_lines, self->n_dropped);

    self->n_dropped -= n;
    if (n > 0)
        g_signal_emit(self, lines_changed_signal, 0, 0, 0, n);
    return n > 0;
}

void oc_log_model_clear(OcLogModel *self)
{
    g_autoptr(GArray) none = g_array_new(FALSE, FALSE, sizeof(OcLogLine));

    self->n_read = 0;
    replace_tail(self, 0, none);
}

void oc_log_model_sync(OcLogModel *self, OcGame *game, gboolean rewound)
{
    g_autoptr(GArray) tail = g_array_new(FALSE, FALSE, sizeof(OcLogLine));
    const guint n_actions = oc_game_count_actions(game);
    guint start = 0;

    if (rewound || self->lines->len == 0) {
        self->n_read = 0;
        add_opening(tail, game);
    } else if (self->n_read == n_actions) {
        return;
    } else {
        /* The last line may gather more actions. */
        start = self->lines->len - 1;
        add_line(tail, *line_at(self->lines, start));
    }
    for (; self->n_read < n_actions; self->n_read++)
        add_action(tail, game, self->n_read);
    if (oc_game_get_phase(game) == OC_PHASE_OVER) {
        const OcState *state = oc_game_get_state(game);
        add_line(tail, (OcLogLine){OC_LOG_VICTORY, state ? state->winner : OC_NOBODY});
    }
    replace_tail(self, start, tail);
}

const OcLogLine *oc_log_model_get_line(OcLogModel *self, guint position)
{
    const guint index = self->n_dropped + position;

    return index < self->lines->len ? line_at(self->lines, index) : NULL;
}

char *oc_log_line_text(const OcLogLine *line, OcGame *game)
{

    switch (line->kind) {
    case OC_LOG_HEADING:
        if (line->turn == 0)
            return g_strdup(oc_phase_name(oc_game_get_lay(game) ? OC_PHASE_LAY : OC_PHASE_DEPLOY));
        return g_strdup_printf(_("Turn %u: %s"), line->turn, oc_game_get_name(game, line->player));
    case OC_LOG_INCOME:
        return oc_sentence_income(game, oc_game_get_report(game, line->first));
    case OC_LOG_ACTIONS:
        return oc_sentence_actions(game, line->first, line->n_actions);
    default:
        return oc_sentence_phase(game);
    }
}

static void oc_log_model_finalize(GObject *object)
{
    g_array_unref(OC_LOG_MODEL(object)->lines);
    G_OBJECT_CLASS(oc_log_model_parent_class)->finalize(object);
}

static void oc_log_model_class_init(OcLogModelClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = oc_log_model_finalize;
    lines_changed_signal =
        g_signal_new("lines-changed", OC_TYPE_LOG_MODEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                     G_TYPE_NONE, 3, G_TYPE_UINT, G_TYPE_UINT, G_TYPE_UINT);
}

static void oc_log_model_init(OcLogModel *self)
{
    self->lines = g_array_new(FALSE, FALSE, sizeof(OcLogLine));
}

#include "ui/panels/log-model.h"

struct _OcLogModel {
    GObject parent_instance;
    GArray *lines;   /* OcLogLine */
    guint n_read;    /* The actions of the history that the lines cover. */
    guint n_dropped; /* The lines before the first one that is shown. */
    guint n_kept;    /* About how many lines are shown, or 0 for all. */
};

G_DEFINE_FINAL_TYPE(OcLogModel, oc_log_model, G_TYPE_OBJECT)

static guint lines_changed_signal;

#define line_at(lines, i) (&g_array_index(lines, OcLogLine, i))

static gboolean lines_equal(const OcLogLine *a, const OcLogLine *b)
{
    return a->kind == b->kind && a->player == b->player && a->turn == b->turn &&
           a->first == b->first && a->n_actions == b->n_actions &&
           oc_action_equal(&a->last, &b->last);
}

/* Returns how many lines to hide at the start of a log of `n_lines`. The start does not move back
 * when an undo removes only a few lines. */
static guint count_dropped(const OcLogModel *self, guint n_lines)
{
    const guint surplus = self->n_kept > 0 && n_lines > self->n_kept ? n_lines - self->n_kept : 0;

    return n_lines > self->n_dropped + self->n_kept * 3 / 4 ? MAX(surplus, self->n_dropped)
                                                            : surplus;
}

/* Replaces the lines from `start` on with `tail`, and signals only those that differ. */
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
        oc_log_lines_add_opening(tail, game);
    } else if (self->n_read == n_actions) {
        return;
    } else {
        /* New actions may belong to the last line, so it is built again. */
        start = self->lines->len - 1;
        g_array_append_vals(tail, line_at(self->lines, start), 1);
    }
    for (; self->n_read < n_actions; self->n_read++)
        oc_log_lines_add_action(tail, game, self->n_read);
    oc_log_lines_add_ending(tail, game);
    replace_tail(self, start, tail);
}

const OcLogLine *oc_log_model_get_line(OcLogModel *self, guint position)
{
    const guint index = self->n_dropped + position;

    return index < self->lines->len ? line_at(self->lines, index) : NULL;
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

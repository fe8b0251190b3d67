#include "ui/panels/log-model.h"

#include "engine/base/i18n.h"
#include "ui/panels/sentences.h"

struct _OcLogModel {
    GObject parent_instance;
    GArray *lines;    /* OcLogLine */
    GPtrArray *items; /* for each line, its object once it has been asked for */
    guint n_read;     /* actions */
};

static void list_model_init(GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE(OcLogModel, oc_log_model, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, list_model_init))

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

/* Replaces the lines from `start` on, sparing those that stay the same. */
static void replace_tail(OcLogModel *self, guint start, const GArray *tail)
{
    guint same = 0;

    while (start + same < self->lines->len && same < tail->len &&
           lines_equal(line_at(self->lines, start + same), line_at(tail, same)))
        same++;

    const guint position = start + same;
    const guint removed = self->lines->len - position;
    const guint added = tail->len - same;

    g_array_set_size(self->lines, position);
    if (added > 0)
        g_array_append_vals(self->lines, line_at(tail, same), added);
    g_ptr_array_set_size(self->items, (int)position);
    g_ptr_array_set_size(self->items, (int)self->lines->len);
    if (removed > 0 || added > 0)
        g_list_model_items_changed(G_LIST_MODEL(self), position, removed, added);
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
    g_return_val_if_fail(position < self->lines->len, NULL);

    return line_at(self->lines, position);
}

char *oc_log_line_text(const OcLogLine *line, OcGame *game)
{
    if (line->first + line->n_actions > oc_game_count_actions(game))
        return NULL;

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

static GType get_item_type(GListModel *model)
{
    return G_TYPE_OBJECT;
}

static guint get_n_items(GListModel *model)
{
    return OC_LOG_MODEL(model)->lines->len;
}

static gpointer get_item(GListModel *model, guint position)
{
    const GPtrArray *items = OC_LOG_MODEL(model)->items;

    if (position >= items->len)
        return NULL;
    if (!items->pdata[position])
        items->pdata[position] = g_object_new(G_TYPE_OBJECT, NULL);
    return g_object_ref(items->pdata[position]);
}

static void list_model_init(GListModelInterface *iface)
{
    iface->get_item_type = get_item_type;
    iface->get_n_items = get_n_items;
    iface->get_item = get_item;
}

static void free_item(gpointer item)
{
    if (item)
        g_object_unref(item);
}

static void oc_log_model_finalize(GObject *object)
{
    OcLogModel *self = OC_LOG_MODEL(object);

    g_array_unref(self->lines);
    g_ptr_array_unref(self->items);
    G_OBJECT_CLASS(oc_log_model_parent_class)->finalize(object);
}

static void oc_log_model_class_init(OcLogModelClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = oc_log_model_finalize;
}

static void oc_log_model_init(OcLogModel *self)
{
    self->lines = g_array_new(FALSE, FALSE, sizeof(OcLogLine));
    self->items = g_ptr_array_new_with_free_func(free_item);
}

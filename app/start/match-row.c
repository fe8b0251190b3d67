#include "app/start/match-row.h"

#include "app/start/badge.h"
#include "app/start/map-item.h"
#include "engine/base/i18n.h"
#include "engine/game/nouns.h"
#include "ui/board/thumbnail.h"

#define BADGE_SIZE 14

struct _OcMatchRow {
    GtkListBoxRow parent_instance;
    OcThumbnail *thumbnail;
    GtkLabel *title, *status;
    GtkBox *players;
    GtkWidget *continue_button, *replay_button, *delete_button;
    char *path, *date;
    GCancellable *loading;
};

G_DEFINE_FINAL_TYPE(OcMatchRow, oc_match_row, GTK_TYPE_LIST_BOX_ROW)

static char *format_date(GDateTime *date)
{
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    g_autoptr(GDateTime) yesterday = g_date_time_add_days(now, -1);
    g_autofree char *day = g_date_time_format(date, "%d/%m/%Y");
    g_autofree char *this_day = g_date_time_format(now, "%d/%m/%Y");
    g_autofree char *last_day = g_date_time_format(yesterday, "%d/%m/%Y");
    g_autofree char *time = g_date_time_format(date, "%H:%M");

    if (g_str_equal(day, this_day))
        return g_strdup_printf(_("Today at %s"), time);
    if (g_str_equal(day, last_day))
        return g_strdup_printf(_("Yesterday at %s"), time);
    return g_steal_pointer(&day);
}

static char *describe_result(OcGame *game, OcPlayer winner)
{
    if (winner == OC_NOBODY)
        return g_strdup(C_("stored match", "Drawn"));
    if (oc_game_belongs_to_person(game, winner))
        return oc_sentence(C_("stored match", "%s won"), oc_game_noun(game, winner));
    return oc_sentence(C_("stored match", "%s won (%s)"), oc_game_noun(game, winner),
                       oc_level_name(oc_game_get_level(game, winner)));
}

static char *describe_progress(OcGame *game)
{
    const OcState *state = oc_game_get_state(game);

    if (!state)
        return g_strdup(C_("stored match", "Laying the board"));
    if (state->phase == OC_PHASE_OVER)
        return describe_result(game, state->winner);
    if (state->turn == 0)
        return g_strdup(C_("stored match", "Deploying"));
    return g_strdup_printf(C_("stored match", "Turn %u"), state->turn);
}

static void add_badge(OcMatchRow *self, OcGame *game, OcPlayer player)
{
    gtk_box_append(self->players,
                   oc_badge_new(oc_game_get_setup(game)->colours[player], BADGE_SIZE));
}

static void add_name(OcMatchRow *self, const char *name)
{
    gtk_box_append(self->players,
                   g_object_new(GTK_TYPE_LABEL, "label", name, "ellipsize", PANGO_ELLIPSIZE_END,
                                "single-line-mode", TRUE, "margin-end", 6, NULL));
}

/* Returns a seat's level, which is OC_LEVEL_HUMAN even while a person has lent the seat. */
static OcLevel level_of(OcGame *game, OcPlayer player)
{
    return oc_game_belongs_to_person(game, player) ? OC_LEVEL_HUMAN
                                                   : oc_game_get_level(game, player);
}

/* Shows the people by name, and then the computer's colours level by level. */
static void show_players(OcMatchRow *self, OcGame *game)
{
    const OcPlayer n_players = (OcPlayer)oc_game_get_setup(game)->n_players;
    g_autoptr(GString) tooltip = g_string_new(NULL);

    for (OcLevel level = 0; level < OC_N_LEVELS; level++) {
        guint n_seats = 0;

        for (OcPlayer p = 0; p < n_players; p++) {
            if (level_of(game, p) != level)
                continue;
            add_badge(self, game, p);
            if (level == OC_LEVEL_HUMAN)
                add_name(self, oc_game_get_name(game, p));
            g_string_append_printf(tooltip, "%s%s (%s)", tooltip->len > 0 ? ", " : "",
                                   oc_game_get_name(game, p), oc_level_name(level));
            n_seats++;
        }
        if (n_seats > 0 && level != OC_LEVEL_HUMAN)
            add_name(self, oc_level_name(level));
    }
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->players), tooltip->str);
}

static void show_game(OcMatchRow *self, OcGame *game)
{
    g_autofree char *progress = describe_progress(game);
    g_autofree char *status = g_strdup_printf("%s · %s", progress, self->date);

    oc_thumbnail_set_game(self->thumbnail, game);
    gtk_label_set_text(self->title, oc_game_title(game));
    gtk_label_set_text(self->status, status);
    show_players(self, game);
}

static void show_problem(OcMatchRow *self, const char *problem)
{
    gtk_label_set_text(self->title, _("This Match Cannot Be Read"));
    gtk_label_set_text(self->status, problem);
    gtk_label_set_lines(self->status, 3);
    gtk_label_set_wrap(self->status, TRUE);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->status), problem);
    gtk_widget_hide(GTK_WIDGET(self->players));
    gtk_widget_hide(self->continue_button);
    gtk_widget_hide(self->replay_button);
    gtk_widget_show(self->delete_button);
}

static void on_loaded(GObject *none, GAsyncResult *result, gpointer row)
{
    g_autoptr(OcMatchRow) self = row;
    g_autoptr(GError) error = NULL;
    g_autoptr(OcGame) game = oc_matches_load_finish(result, &error);

    if (g_cancellable_is_cancelled(self->loading))
        return;
    if (game)
        show_game(self, game);
    else
        show_problem(self, error->message);

    g_autofree char *description =
        g_strjoin(". ", gtk_label_get_text(self->status),
                  gtk_widget_get_tooltip_text(GTK_WIDGET(self->players)), NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   gtk_label_get_text(self->title),
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);
}

static void oc_match_row_map(GtkWidget *widget)
{
    OcMatchRow *self = OC_MATCH_ROW(widget);

    GTK_WIDGET_CLASS(oc_match_row_parent_class)->map(widget);
    if (self->loading)
        return;
    self->loading = g_cancellable_new();
    oc_matches_load_async(self->path, self->loading, on_loaded, g_object_ref(self));
}

static void oc_match_row_unroot(GtkWidget *widget)
{
    g_cancellable_cancel(OC_MATCH_ROW(widget)->loading);
    GTK_WIDGET_CLASS(oc_match_row_parent_class)->unroot(widget);
}

static void oc_match_row_finalize(GObject *object)
{
    OcMatchRow *self = OC_MATCH_ROW(object);

    g_clear_object(&self->loading);
    g_free(self->path);
    g_free(self->date);
    G_OBJECT_CLASS(oc_match_row_parent_class)->finalize(object);
}

static void oc_match_row_class_init(OcMatchRowClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = oc_match_row_finalize;
    widget_class->map = oc_match_row_map;
    widget_class->unroot = oc_match_row_unroot;
    g_type_ensure(OC_TYPE_THUMBNAIL);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/games/oceano/Oceano/start/match-row.ui");
    gtk_widget_class_bind_template_child(widget_class, OcMatchRow, thumbnail);
    gtk_widget_class_bind_template_child(widget_class, OcMatchRow, title);
    gtk_widget_class_bind_template_child(widget_class, OcMatchRow, status);
    gtk_widget_class_bind_template_child(widget_class, OcMatchRow, players);
    gtk_widget_class_bind_template_child(widget_class, OcMatchRow, continue_button);
    gtk_widget_class_bind_template_child(widget_class, OcMatchRow, replay_button);
    gtk_widget_class_bind_template_child(widget_class, OcMatchRow, delete_button);
}

static void oc_match_row_init(OcMatchRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    oc_thumbnail_make_prominent(self->thumbnail);
}

static void set_command(OcMatchRow *self, gpointer widget, const char *action, gboolean visible)
{
    gtk_actionable_set_action_target(widget, "^ay", self->path);
    gtk_actionable_set_action_name(widget, action);
    gtk_widget_set_visible(widget, visible);
}

GtkWidget *oc_match_row_new(const OcStoredMatch *match, gboolean featured)
{
    OcMatchRow *self = g_object_new(OC_TYPE_MATCH_ROW, NULL);

    self->path = g_strdup(match->path);
    self->date = format_date(match->modified);
    gtk_label_set_text(self->status, self->date);
    set_command(self, self, "win.open-match", TRUE);
    set_command(self, self->continue_button, "win.open-match", !match->finished);
    set_command(self, self->replay_button, "win.replay-match", !featured);
    set_command(self, self->delete_button, "win.delete-match", !featured);
    if (featured)
        gtk_widget_add_css_class(self->continue_button, "suggested-action");
    return GTK_WIDGET(self);
}

void oc_match_rows_clear(GtkListBox *list)
{
    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(list, 0));)
        gtk_list_box_remove(list, GTK_WIDGET(row));
}

#include "app/match/lesson-bar.h"

#include "app/match/guide.h"
#include "app/match/signals.h"
#include "engine/base/i18n.h"
#include "ui/panels/parts.h"

struct _OcLessonBar {
    GtkBox parent_instance;

    OcMatchSession *session;
    OcBoardView *board;
    GtkWidget *title, *text, *next, *leave;
    guint n_read;
};

G_DEFINE_FINAL_TYPE(OcLessonBar, oc_lesson_bar, GTK_TYPE_BOX)

static void update(OcLessonBar *self)
{
    const OcTurnInput *input = oc_match_session_get_input(self->session);
    const OcLesson lesson = oc_guide_lesson(input, self->n_read);
    const OcSet places = oc_lesson_places(lesson, input->game);
    const char *text = oc_lesson_text(lesson);

    if (!g_str_equal(gtk_label_get_label(GTK_LABEL(self->text)), text))
        oc_board_view_announce(self->board, text);
    oc_part_show_text(self->title, oc_lesson_title(lesson));
    oc_part_show_text(self->text, text);
    gtk_widget_set_visible(self->next, oc_lesson_is_opening(lesson));
    gtk_button_set_label(GTK_BUTTON(self->leave),
                         input->stage == OC_STAGE_OVER ? _("Finish") : _("Skip the Guide"));
    oc_board_view_set_pointers(self->board, &places);
}

guint oc_lesson_bar_get_n_read(OcLessonBar *self)
{
    return self->n_read;
}

void oc_lesson_bar_set_n_read(OcLessonBar *self, guint n_read)
{
    self->n_read = n_read;
    oc_match_session_queue_changed(self->session);
}

static void on_next(OcLessonBar *self)
{
    oc_lesson_bar_set_n_read(self, self->n_read + 1);
    if (self->n_read >= OC_GUIDE_OPENING)
        gtk_widget_grab_focus(GTK_WIDGET(self->board));
}

OcLessonBar *oc_lesson_bar_new(OcMatchSession *session, OcBoardView *board)
{
    OcLessonBar *self = g_object_new(OC_TYPE_LESSON_BAR, "spacing", 12, NULL);

    self->session = g_object_ref(session);
    self->board = board;
    oc_listen(self, session, "changed", update);
    return self;
}

static void oc_lesson_bar_dispose(GObject *object)
{
    G_OBJECT_CLASS(oc_lesson_bar_parent_class)->dispose(object);
    g_clear_object(&OC_LESSON_BAR(object)->session);
}

static void oc_lesson_bar_class_init(OcLessonBarClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = oc_lesson_bar_dispose;
}

static void oc_lesson_bar_init(OcLessonBar *self)
{
    GtkWidget *box = GTK_WIDGET(self);
    GtkWidget *texts = oc_part_box(box, GTK_ORIENTATION_VERTICAL, 2);

    gtk_widget_add_css_class(box, "match-lesson");
    self->title = oc_part_label(texts, "heading");
    self->text = oc_part_paragraph(texts, "");
    gtk_label_set_max_width_chars(GTK_LABEL(self->text), -1);
    self->next = oc_part_button(box, C_("lesson", "Next"), "suggested-action");
    self->leave = oc_part_button(box, "", "");
    gtk_actionable_set_action_name(GTK_ACTIONABLE(self->leave), "match.back");
    g_signal_connect_swapped(self->next, "clicked", G_CALLBACK(on_next), self);
}

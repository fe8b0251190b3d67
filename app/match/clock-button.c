#include "app/match/clock-button.h"

#include "app/match/clock.h"
#include "app/match/signals.h"
#include "engine/base/i18n.h"
#include "ui/panels/parts.h"

#define HURRY_SECONDS 300 /* The time is shown in the warning colour from here on. */

struct _OcClockButton {
    GtkButton parent_instance;

    OcMatchSession *session;
    OcMatchClock *clock;
    GtkImage *icon;
    GtkWidget *time;
};

G_DEFINE_FINAL_TYPE(OcClockButton, oc_clock_button, GTK_TYPE_BUTTON)

static gboolean is_paused(OcClockButton *self)
{
    const OcNotice *notice = oc_match_session_get_notice(self->session);

    return notice && notice->kind == OC_NOTICE_PAUSED;
}

static void update(OcClockButton *self)
{
    const guint left = oc_match_clock_get_seconds_left(self->clock);
    const guint minutes = (left + 59) / 60;
    const gboolean paused = is_paused(self);
    /* A screen reader is told of every new name, so the name counts minutes and not seconds. */
    g_autofree char *words =
        g_strdup_printf(paused ? oc_ngettext("Resume the clock (%u minute left)",
                                             "Resume the clock (%u minutes left)", minutes)
                               : oc_ngettext("Pause the clock (%u minute left)",
                                             "Pause the clock (%u minutes left)", minutes),
                        minutes);

    oc_part_print(self->time, "%u:%02u", left / 60, left % 60);
    oc_part_set_class(self->time, "error", left <= HURRY_SECONDS);
    oc_part_explain(GTK_WIDGET(self), words);
    gtk_image_set_from_icon_name(self->icon, paused ? "media-playback-start-symbolic"
                                                    : "media-playback-pause-symbolic");
    gtk_widget_set_sensitive(GTK_WIDGET(self), paused || oc_match_clock_is_running(self->clock));
}

static void oc_clock_button_clicked(GtkButton *button)
{
    OcClockButton *self = OC_CLOCK_BUTTON(button);
    OcNotices *notices = oc_match_session_get_notices(self->session);

    if (is_paused(self))
        oc_notices_dismiss(notices);
    else
        oc_notices_add_pause(notices);
}

GtkWidget *oc_clock_button_new(OcMatchSession *session)
{
    OcMatchClock *clock = oc_match_clock_new(session);

    if (!clock)
        return NULL;

    OcClockButton *self =
        g_object_new(OC_TYPE_CLOCK_BUTTON, "has-frame", FALSE, "focus-on-click", FALSE, NULL);

    self->session = g_object_ref(session);
    self->clock = clock;
    oc_listen(self, session, "changed", update);
    oc_listen(self, clock, "changed", update);
    return GTK_WIDGET(self);
}

static void oc_clock_button_dispose(GObject *object)
{
    g_clear_object(&OC_CLOCK_BUTTON(object)->clock);
    g_clear_object(&OC_CLOCK_BUTTON(object)->session);
    G_OBJECT_CLASS(oc_clock_button_parent_class)->dispose(object);
}

static void oc_clock_button_class_init(OcClockButtonClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = oc_clock_button_dispose;
    GTK_BUTTON_CLASS(klass)->clicked = oc_clock_button_clicked;
}

static void oc_clock_button_init(OcClockButton *self)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4);

    self->icon =
        g_object_new(GTK_TYPE_IMAGE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(self->icon));
    self->time = oc_part_number(box, "");
    gtk_button_set_child(GTK_BUTTON(self), box);
}

#include "ui/decks/event-form.h"

#include <stdlib.h>

#include "engine/base/i18n.h"
#include "engine/formats/builtin.h"
#include "ui/decks/token-view.h"
#include "ui/dialogs/list-labels.h"

#define EMBLEM_SIZE 44

/* An effect that takes either sign is two choices, so that the amount is always positive. */
typedef struct {
    OcEffect effect;
    int sign;
    const char *label;
} EffectChoice;

static const EffectChoice effect_choices[] = {
    {OC_EFFECT_DEFENCE_BONUS, 1, N_("Bonus on the defender’s best die")},
    {OC_EFFECT_ATTACK_BONUS, 1, N_("Bonus on the attacker’s best die")},
    {OC_EFFECT_ATTACK_DICE_LIMIT, 1, N_("Limit on the attacker’s dice")},
    {OC_EFFECT_DEFENCE_DICE_LIMIT, 1, N_("Limit on the defender’s dice")},
    {OC_EFFECT_GARRISON, 1, N_("Armies gained each turn")},
    {OC_EFFECT_GARRISON, -1, N_("Armies lost each turn")},
    {OC_EFFECT_CONQUEST_LOSS, 1, N_("Armies lost in a conquest")},
    {OC_EFFECT_REINFORCEMENTS, 1, N_("More reinforcements")},
    {OC_EFFECT_REINFORCEMENTS, -1, N_("Fewer reinforcements")},
    {OC_EFFECT_MIN_REINFORCEMENTS, 1, N_("Guaranteed reinforcements")},
    {OC_EFFECT_SEA_DICE_LIMIT, 1, N_("Limit on dice over the sea")},
    {OC_EFFECT_EXTRA_MOVES, 1, N_("More strategic moves")},
};

struct _OcEventForm {
    AdwBin parent_instance;

    OcTokenView *token;
    GtkLabel *title, *sentence;
    /* These hold the name in the interface's language, and in the other one. */
    GtkEditable *name, *other_name;
    AdwComboRow *effect;
    AdwActionRow *kind_row;
    GtkSpinButton *amount;
    GtkToggleButton *local, *global;
    GtkFlowBox *emblems; /* There is one emblem for each standard event, in their order. */

    OcEvent *event;
    gboolean updating; /* The program is changing the controls, which is no edit. */
};

G_DEFINE_FINAL_TYPE(OcEventForm, oc_event_form, ADW_TYPE_BIN)

static guint changed_signal;

static gboolean speaks_italian(void)
{
    return g_str_equal(oc_i18n_language(), "it");
}

static guint find_effect_choice(const OcEvent *event)
{
    guint i = 0;

    while (effect_choices[i].effect != event->effect || effect_choices[i].sign * event->amount < 0)
        i++;
    return i;
}

/* Returns the standard event whose emblem an event wears. Without an emblem of its own, that is
 * the standard event with its id, or else the one with its effect. */
static guint find_emblem(const OcEvent *event)
{
    const OcDeck *standard = oc_builtin_deck();
    guint found = 0;

    for (guint i = 0; i < standard->events->len; i++) {
        const OcEvent *other = oc_deck_event(standard, i);

        if (g_str_equal(other->id, event->emblem != NULL ? event->emblem : event->id))
            return i;
        if (find_effect_choice(other) == find_effect_choice(event))
            found = i;
    }
    return found;
}

/* Shows everything but the two names, whose text the person may be typing. */
static void show_event(OcEventForm *self)
{
    const OcEvent *event = self->event;
    const OcEffectInfo *info = oc_effect_info(event->effect);
    const OcDeck *standard = oc_builtin_deck();
    g_autofree char *sentence = oc_event_describe(event);

    self->updating = TRUE;
    oc_token_view_set_event(self->token, event);
    gtk_label_set_text(self->title, oc_text_get(&event->name));
    gtk_label_set_text(self->sentence, sentence);
    adw_combo_row_set_selected(self->effect, find_effect_choice(event));
    gtk_spin_button_set_range(self->amount, 1, info->max_amount);
    gtk_spin_button_set_value(self->amount, abs(event->amount));
    gtk_toggle_button_set_active(event->global ? self->global : self->local, TRUE);
    gtk_widget_set_sensitive(GTK_WIDGET(self->local), !info->only_global);
    adw_action_row_set_subtitle(self->kind_row,
                                info->only_global ? _("This effect is always global.") : "");
    for (guint i = 0; i < standard->events->len; i++) {
        GtkFlowBoxChild *child = gtk_flow_box_get_child_at_index(self->emblems, (int)i);

        oc_token_view_set_event(
            OC_TOKEN_VIEW(gtk_flow_box_child_get_child(child)),
            &(OcEvent){.emblem = oc_deck_event(standard, i)->id, .global = event->global});
        if (i == find_emblem(event))
            gtk_flow_box_select_child(self->emblems, child);
    }
    self->updating = FALSE;
}

/* While the second name is empty, the first serves for both languages. */
static void read_names(const OcEventForm *self)
{
    const char *own = gtk_editable_get_text(self->name);
    const char *other = gtk_editable_get_text(self->other_name);

    if (*other == '\0' || *own == '\0')
        oc_text_set(&self->event->name, *own != '\0' ? own : other, NULL);
    else
        oc_text_set(&self->event->name, speaks_italian() ? other : own,
                    speaks_italian() ? own : other);
}

static void on_changed(OcEventForm *self)
{
    OcEvent *event = self->event;
    const EffectChoice *choice;
    g_autoptr(GList) selected = NULL;
    guint emblem;

    if (self->updating || event == NULL)
        return;
    choice = &effect_choices[adw_combo_row_get_selected(self->effect)];
    selected = gtk_flow_box_get_selected_children(self->emblems);
    emblem =
        selected != NULL ? (guint)gtk_flow_box_child_get_index(selected->data) : find_emblem(event);
    read_names(self);
    event->effect = choice->effect;
    event->amount = choice->sign * CLAMP(gtk_spin_button_get_value_as_int(self->amount), 1,
                                         oc_effect_info(choice->effect)->max_amount);
    event->global =
        gtk_toggle_button_get_active(self->global) || oc_effect_info(choice->effect)->only_global;
    if (emblem != find_emblem(event)) {
        g_free(event->emblem);
        event->emblem = g_strdup(oc_deck_event(oc_builtin_deck(), emblem)->id);
    }
    show_event(self);
    g_signal_emit(self, changed_signal, 0);
}

/* A standard event that gets a new name also loses its old name in the other language. */
static void on_name_changed(OcEventForm *self)
{
    const OcDeck *standard = oc_builtin_deck();

    if (self->updating || self->event == NULL)
        return;
    for (guint i = 0; i < standard->events->len; i++) {
        if (oc_text_equal(&self->event->name, &oc_deck_event(standard, i)->name)) {
            oc_text_clear(&self->event->name);
            gtk_editable_set_text(self->other_name, "");
        }
    }
    on_changed(self);
}

void oc_event_form_set_event(OcEventForm *self, OcEvent *event)
{
    const char *english, *italian;

    self->event = event;
    if (event == NULL)
        return;
    english = event->name.en != NULL ? event->name.en : "";
    italian = oc_text_in(&event->name, "it");
    self->updating = TRUE;
    gtk_editable_set_text(self->name, italian != NULL && speaks_italian() ? italian : english);
    gtk_editable_set_text(self->other_name, italian == NULL    ? ""
                                            : speaks_italian() ? english
                                                               : italian);
    show_event(self);
}

void oc_event_form_focus_name(OcEventForm *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->name));
    gtk_editable_select_region(self->name, 0, -1);
}

static void oc_event_form_dispose(GObject *object)
{
    /* The controls report changes as they are destroyed. */
    OC_EVENT_FORM(object)->event = NULL;
    G_OBJECT_CLASS(oc_event_form_parent_class)->dispose(object);
}

static void oc_event_form_class_init(OcEventFormClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = oc_event_form_dispose;
    changed_signal = g_signal_new("changed", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
    g_type_ensure(OC_TYPE_TOKEN_VIEW);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/games/oceano/Oceano/decks/event-form.ui");
    gtk_widget_class_bind_template_child(widget_class, OcEventForm, token);
    gtk_widget_class_bind_template_child(widget_class, OcEventForm, title);
    gtk_widget_class_bind_template_child(widget_class, OcEventForm, sentence);
    gtk_widget_class_bind_template_child(widget_class, OcEventForm, name);
    gtk_widget_class_bind_template_child(widget_class, OcEventForm, other_name);
    gtk_widget_class_bind_template_child(widget_class, OcEventForm, effect);
    gtk_widget_class_bind_template_child(widget_class, OcEventForm, kind_row);
    gtk_widget_class_bind_template_child(widget_class, OcEventForm, amount);
    gtk_widget_class_bind_template_child(widget_class, OcEventForm, local);
    gtk_widget_class_bind_template_child(widget_class, OcEventForm, global);
    gtk_widget_class_bind_template_child(widget_class, OcEventForm, emblems);
    gtk_widget_class_bind_template_callback(widget_class, on_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_name_changed);
}

static void add_emblems(OcEventForm *self)
{
    const OcDeck *standard = oc_builtin_deck();

    for (guint i = 0; i < standard->events->len; i++) {
        const char *name = oc_text_get(&oc_deck_event(standard, i)->name);
        GtkWidget *child = g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "child",
                                        oc_token_view_new(EMBLEM_SIZE), "tooltip-text", name, NULL);

        gtk_accessible_update_property(GTK_ACCESSIBLE(child), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                       -1);
        gtk_flow_box_append(self->emblems, child);
    }
}

static void oc_event_form_init(OcEventForm *self)
{
    g_autoptr(GtkStringList) effects = gtk_string_list_new(NULL);
    g_autoptr(GtkListItemFactory) labels = oc_list_labels_new(PANGO_ELLIPSIZE_NONE);

    gtk_widget_init_template(GTK_WIDGET(self));
    for (guint i = 0; i < G_N_ELEMENTS(effect_choices); i++)
        gtk_string_list_append(effects, _(effect_choices[i].label));
    adw_combo_row_set_model(self->effect, G_LIST_MODEL(effects));
    adw_combo_row_set_list_factory(self->effect, labels);
    adw_preferences_row_set_title(ADW_PREFERENCES_ROW(self->other_name),
                                  speaks_italian() ? _("Name in English") : _("Name in Italian"));
    gtk_text_set_max_length(GTK_TEXT(gtk_editable_get_delegate(self->name)), OC_MAX_NAME_LENGTH);
    gtk_text_set_max_length(GTK_TEXT(gtk_editable_get_delegate(self->other_name)),
                            OC_MAX_NAME_LENGTH);
    add_emblems(self);
}

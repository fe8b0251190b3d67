#include "app/start/preset-bar.h"

#include "app/start/presets.h"
#include "engine/base/i18n.h"
#include "engine/rules/rule-options.h"
#include "ui/dialogs/name-dialog.h"

#define COLUMNS 2

/* If several presets give the current rules, the one whose kind comes first here is pressed. */
typedef enum {
    PRESET_OF_MAP,
    PRESET_SAVED,
    PRESET_BUILT_IN, /* This kind leaves the ports, the events and the deck as they are. */
} PresetKind;

typedef struct {
    PresetKind kind;
    char *name; /* This is the name of a saved preset, or the keyword of a built-in one. */
    GtkToggleButton *button;
} Preset;

struct _OcPresetBar {
    GtkBox parent_instance;
    GtkGrid *grid;
    GtkWidget *save_button, *delete_button;
    OcChoices *choices;
    GArray *presets; /* Preset */
    /* This text changes with the list of presets, and only then are the buttons rebuilt. */
    char *listed;
    int pressed; /* This is an index into `presets`, or -1. */
};

G_DEFINE_FINAL_TYPE(OcPresetBar, oc_preset_bar, GTK_TYPE_BOX)

static guint changed_signal;

static Preset *preset_at(OcPresetBar *self, int index)
{
    return &g_array_index(self->presets, Preset, index);
}

/* Returns the rules that a click on the preset would give. */
static OcRuleset *load_preset(OcPresetBar *self, const Preset *preset)
{
    if (preset->kind == PRESET_OF_MAP)
        return oc_ruleset_new_for_board(self->choices->board);
    if (preset->kind == PRESET_SAVED)
        return oc_presets_load(oc_choices_get_mode(self->choices), preset->name);

    /* The figures that a map's designer has tuned stay, and the player's own changes go. */
    const OcRuleset *current = oc_choices_get_rules(self->choices);
    g_autofree char *option = g_strconcat("preset=", preset->name, NULL);
    OcRuleset *rules = self->choices->map_rules ? oc_ruleset_new_for_board(self->choices->board)
                                                : oc_ruleset_new();
    oc_ruleset_choose(rules, option);
    oc_ruleset_copy_variants(rules, current);
    return rules;
}

static void on_clicked(GtkToggleButton *button, OcPresetBar *self)
{
    self->pressed = 0;
    while (preset_at(self, self->pressed)->button != button)
        self->pressed++;

    OcRuleset *rules = load_preset(self, preset_at(self, self->pressed));
    if (rules)
        oc_choices_take_rules(self->choices, rules);
    g_signal_emit(self, changed_signal, 0);
}

static void add_preset(OcPresetBar *self, PresetKind kind, const char *name, const char *label,
                       const char *tooltip)
{
    const int index = (int)self->presets->len;
    GtkWidget *text = g_object_new(GTK_TYPE_LABEL, "label", label, "ellipsize", PANGO_ELLIPSIZE_END,
                                   "max-width-chars", 1, "single-line-mode", TRUE, NULL);
    const Preset preset = {
        kind, g_strdup(name),
        g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", text, "tooltip-text", tooltip, NULL)};

    gtk_accessible_update_property(GTK_ACCESSIBLE(preset.button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   label, -1);
    g_signal_connect_object(preset.button, "clicked", G_CALLBACK(on_clicked), self, 0);
    gtk_grid_attach(self->grid, GTK_WIDGET(preset.button), index % COLUMNS, index / COLUMNS, 1, 1);
    g_array_append_val(self->presets, preset);
}

static void list_presets(OcPresetBar *self)
{
    const OcMode mode = oc_choices_get_mode(self->choices);
    g_auto(GStrv) saved = oc_presets_list(mode);
    g_autofree char *names = g_strjoinv("\n", saved);
    g_autofree char *listed =
        g_strdup_printf("%d %d %s", mode, self->choices->map_rules != NULL, names);

    if (g_strcmp0(listed, self->listed) == 0)
        return;
    g_free(self->listed);
    self->listed = g_steal_pointer(&listed);
    self->pressed = -1;
    for (guint i = 0; i < self->presets->len; i++)
        gtk_grid_remove(self->grid, GTK_WIDGET(preset_at(self, (int)i)->button));
    g_array_set_size(self->presets, 0);

    if (self->choices->map_rules)
        add_preset(self, PRESET_OF_MAP, NULL, C_("preset", "This Map’s"),
                   _("The rules that came with this map"));
    for (guint i = 0; i < oc_preset_count(); i++) {
        const OcPreset *preset = oc_preset_at(i);
        if (oc_games_include(preset->games, mode))
            add_preset(self, PRESET_BUILT_IN, preset->keyword, oc_rule_translate(preset->label),
                       oc_rule_translate(preset->explanation));
    }
    for (char **name = saved; *name; name++)
        add_preset(self, PRESET_SAVED, *name, *name, *name);
}

/* Returns text that is the same for two rulesets if they give the same match. For a built-in preset
 * the length of the match is left out: a tournament against the clock is still a tournament. */
static char *summarise(const OcChoices *choices, const OcRuleset *rules, PresetKind kind)
{
    g_auto(OcFit) fit = oc_choices_fit(choices, rules);

    fit.setup.goal = oc_setup_classic_goal(&fit.setup);
    if (kind == PRESET_BUILT_IN)
        fit.setup.rounds = fit.setup.minutes = 0;

    g_auto(GStrv) options = oc_setup_list_rules(&fit.setup);
    g_autofree char *joined = g_strjoinv(" ", options);
    return g_strdup_printf("%s %d %d %s", joined, fit.setup.ports, fit.setup.deck != NULL,
                           fit.setup.deck ? rules->deck_path : "");
}

/* Returns the index of the preset that gives the current rules, or -1. */
static int find_matching_preset(OcPresetBar *self)
{
    int best = -1;

    for (int i = 0; i < (int)self->presets->len; i++) {
        const PresetKind kind = preset_at(self, i)->kind;
        g_autoptr(OcRuleset) rules = load_preset(self, preset_at(self, i));
        g_autofree char *summary = rules ? summarise(self->choices, rules, kind) : NULL;
        g_autofree char *current =
            summarise(self->choices, oc_choices_get_rules(self->choices), kind);

        if (g_strcmp0(summary, current) != 0)
            continue;
        if (i == self->pressed)
            return i;
        if (best < 0 || preset_at(self, i)->kind < preset_at(self, best)->kind)
            best = i;
    }
    return best;
}

void oc_preset_bar_show(OcPresetBar *self, OcChoices *choices)
{
    self->choices = choices;
    list_presets(self);
    self->pressed = find_matching_preset(self);
    for (int i = 0; i < (int)self->presets->len; i++)
        gtk_toggle_button_set_active(preset_at(self, i)->button, i == self->pressed);

    const gboolean saved =
        self->pressed >= 0 && preset_at(self, self->pressed)->kind == PRESET_SAVED;
    gtk_widget_set_visible(GTK_WIDGET(self->grid), self->presets->len > 1 || self->pressed < 0);
    gtk_widget_set_visible(self->delete_button, saved);
    gtk_widget_set_visible(self->save_button, !saved);
}

static void on_named(GtkWidget *bar, const char *name, const char *unused)
{
    OcPresetBar *self = OC_PRESET_BAR(bar);

    oc_presets_save(oc_choices_get_mode(self->choices), name, oc_choices_get_rules(self->choices));
    self->pressed = -1;
    oc_preset_bar_show(self, self->choices);
}

static void on_save(GtkWidget *bar)
{
    const OcNameQuestion question = {_("Save as a Preset"),
                                     _("A preset of the same name will be replaced."), _("_Save")};

    oc_ask_name(bar, &question, _("Name of the preset"), _("Our Rules"), on_named, NULL);
}

/* The rules stay as they are, so saving them again undoes the deletion. */
static void on_delete(OcPresetBar *self)
{
    oc_presets_save(oc_choices_get_mode(self->choices), preset_at(self, self->pressed)->name, NULL);
    oc_preset_bar_show(self, self->choices);
    gtk_widget_grab_focus(self->save_button);
}

static void preset_clear(gpointer preset)
{
    g_free(((Preset *)preset)->name);
}

static void oc_preset_bar_finalize(GObject *object)
{
    g_array_unref(OC_PRESET_BAR(object)->presets);
    g_free(OC_PRESET_BAR(object)->listed);
    G_OBJECT_CLASS(oc_preset_bar_parent_class)->finalize(object);
}

static void oc_preset_bar_class_init(OcPresetBarClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = oc_preset_bar_finalize;
    changed_signal = g_signal_new("changed", OC_TYPE_PRESET_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/games/oceano/Oceano/start/preset-bar.ui");
    gtk_widget_class_bind_template_child(widget_class, OcPresetBar, grid);
    gtk_widget_class_bind_template_child(widget_class, OcPresetBar, save_button);
    gtk_widget_class_bind_template_child(widget_class, OcPresetBar, delete_button);
    gtk_widget_class_bind_template_callback(widget_class, on_save);
    gtk_widget_class_bind_template_callback(widget_class, on_delete);
}

static void oc_preset_bar_init(OcPresetBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->presets = g_array_new(FALSE, FALSE, sizeof(Preset));
    g_array_set_clear_func(self->presets, preset_clear);
}

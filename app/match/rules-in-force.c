#include "app/match/rules-in-force.h"

#include "engine/base/grammar.h"
#include "engine/base/i18n.h"
#include "engine/rules/rule-options.h"
#include "ui/dialogs/message.h"
#include "ui/panels/parts.h"

#define LIST_HEIGHT 360 /* A list of more pixels than this scrolls. */

static gboolean is_changed(const OcRuleOption *option, const OcSetup *setup, const OcBoard *board)
{
    const guint value = oc_rule_get(option, setup);

    return value != oc_rule_default(option, setup) &&
           !oc_rule_why_unavailable(option, value, setup, board);
}

/* Returns how many options of a set-up differ from a preset, apart from the length of the match. */
static guint count_differences(const OcPreset *preset, const OcSetup *setup, const OcBoard *board)
{
    OcSetup base = oc_setup_default(setup->n_players);
    guint count = 0;

    if (preset->apply)
        preset->apply(&base, board);
    base.rounds = setup->rounds;
    base.minutes = setup->minutes;
    for (guint i = 0; i < oc_rule_count(); i++)
        count += oc_rule_at(i)->group != OC_RULE_GROUP_MAP &&
                 oc_rule_get(oc_rule_at(i), setup) != oc_rule_get(oc_rule_at(i), &base);
    return count;
}

char *oc_rules_in_force_summary(OcGame *game)
{
    const OcSetup *setup = oc_game_get_setup(game);
    const OcPreset *nearest = NULL;
    guint fewest = G_MAXUINT;
    GString *text = g_string_new(NULL);

    for (guint i = 0; i < oc_preset_count(); i++) {
        if (!oc_games_include(oc_preset_at(i)->games, oc_game_get_map(game)->mode))
            continue;

        const guint count = count_differences(oc_preset_at(i), setup, oc_game_get_board(game));

        if (count < fewest) {
            nearest = oc_preset_at(i);
            fewest = count;
        }
    }
    if (nearest && nearest->apply)
        oc_sentence_add(text, " · ", "%s", oc_rule_translate(nearest->label));
    if (setup->ports)
        oc_sentence_add(text, " · ", "%s", C_("variant", "Ports"));
    if (setup->deck)
        oc_sentence_add(text, " · ", "%s", C_("variant", "Events"));
    if (nearest && fewest > 0)
        oc_sentence_add(text, " · ", oc_ngettext("%u rule changed", "%u rules changed", fewest),
                        fewest);
    return g_string_free(text, FALSE);
}

static void add_rule(GtkWidget *list, const char *name, const char *explanation)
{
    GtkWidget *box = oc_part_box(list, GTK_ORIENTATION_VERTICAL, 2);

    g_object_set(oc_part_paragraph(box, "heading"), "label", name, "max-width-chars", 44, NULL);
    g_object_set(oc_part_paragraph(box, ""), "label", explanation, "max-width-chars", 44, NULL);
}

void oc_rules_in_force_present(GtkWidget *owner, OcGame *game)
{
    const OcSetup *setup = oc_game_get_setup(game);
    GtkWidget *list = gtk_box_new(GTK_ORIENTATION_VERTICAL, 12);

    if (setup->ports)
        add_rule(list, C_("variant", "Ports"),
                 _("Linked ports are adjacent, and whoever holds every port wins."));
    if (setup->deck)
        add_rule(list, C_("variant", "Events"),
                 _("An event token is revealed when its territory is first attacked, and stays in "
                   "force."));
    for (guint i = 0; i < oc_rule_count(); i++) {
        const OcRuleOption *option = oc_rule_at(i);

        if (!is_changed(option, setup, oc_game_get_board(game)))
            continue;

        g_autofree char *value = oc_rule_describe(option, oc_rule_get(option, setup));
        g_autofree char *name = g_strdup_printf("%s: %s", oc_rule_translate(option->label), value);

        add_rule(list, name, oc_rule_explain(option, oc_rule_get(option, setup)));
    }

    const gboolean standard = !gtk_widget_get_first_child(list);
    AdwMessageDialog *dialog =
        oc_question_new(owner, _("Rules in Force"),
                        standard ? _("This match follows the standard rules.")
                                 : _("This match follows the standard rules, with these changes."),
                        _("_Close"));
    GtkWidget *scroller = g_object_new(
        GTK_TYPE_SCROLLED_WINDOW, "child", list, "hscrollbar-policy", GTK_POLICY_NEVER,
        "overlay-scrolling", FALSE, "propagate-natural-height", TRUE, "propagate-natural-width",
        TRUE, "max-content-height", LIST_HEIGHT, "visible", !standard, NULL);

    adw_message_dialog_set_extra_child(dialog, scroller);
    gtk_window_present(GTK_WINDOW(dialog));
}

#include "app/puzzles/list.h"

#include "app/match/signals.h"
#include "app/puzzles/attempt.h"
#include "engine/base/i18n.h"
#include "engine/formats/builtin.h"
#include "engine/formats/puzzles.h"
#include "engine/storage/record-keeper.h"
#include "ui/board/thumbnail.h"
#include "ui/panels/parts.h"

#define CARD_WIDTH 128
#define MAX_WIDTH 1120

typedef struct {
    const char *id;
    GtkWidget *child, *tick;
} Card;

struct _OcPuzzleList {
    AdwBin parent_instance;

    GArray *cards; /* This holds a Card for each of oc_puzzle_ids(). */
    GtkWidget *counts[OC_N_IDEAS];
    GtkWidget *current;
};

G_DEFINE_FINAL_TYPE(OcPuzzleList, oc_puzzle_list, ADW_TYPE_BIN)

static guint chosen_signal;

/* Marks a card as solved or not, and says which. */
static gboolean update_card(const Card *card)
{
    const gboolean solved = oc_record_keeper_has_puzzle(oc_record_keeper_get(), card->id);
    const char *name = oc_text_get(&oc_builtin_map(card->id)->name);
    g_autofree char *spoken =
        solved ? g_strdup_printf(C_("puzzle", "%s, solved"), name) : g_strdup(name);

    gtk_widget_set_visible(card->tick, solved);
    oc_part_name(card->child, spoken);
    return solved;
}

static void update(OcPuzzleList *self)
{
    for (OcPuzzleIdea idea = 0; idea < OC_N_IDEAS; idea++) {
        guint n_solved = 0, n_puzzles = 0;

        for (guint i = 0; i < self->cards->len; i++) {
            const Card *card = &g_array_index(self->cards, Card, i);

            if (!oc_puzzle_has_idea(card->id, idea))
                continue;
            n_puzzles++;
            if (update_card(card))
                n_solved++;
            else if (!self->current)
                self->current = card->child;
        }
        oc_part_print(self->counts[idea], _("Solved: %u of %u"), n_solved, n_puzzles);
    }
}

static void on_card_activated(OcPuzzleList *self, GtkWidget *child)
{
    for (guint i = 0; i < self->cards->len; i++)
        if (g_array_index(self->cards, Card, i).child == child)
            g_signal_emit(self, chosen_signal, 0, g_array_index(self->cards, Card, i).id);
}

static void add_card(OcPuzzleList *self, GtkFlowBox *flow, const char *id, guint number)
{
    const OcMap *map = oc_builtin_map(id);
    g_autoptr(OcGame) game = oc_puzzle_game_new(map, 0, NULL);
    g_autofree char *chance = oc_format_percent(map->puzzle_chance, 0);
    GtkWidget *column = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    GtkWidget *picture = oc_thumbnail_new();
    const Card card = {id, gtk_flow_box_child_new(),
                       gtk_image_new_from_icon_name("object-select-symbolic")};

    oc_thumbnail_set_game(OC_THUMBNAIL(picture), game);
    gtk_widget_set_size_request(picture, CARD_WIDTH, -1);
    gtk_box_append(GTK_BOX(column), picture);

    GtkWidget *caption = oc_part_box(column, GTK_ORIENTATION_HORIZONTAL, 6);
    oc_part_print(oc_part_number(caption, "heading"), "%u", number);
    gtk_box_append(GTK_BOX(caption), card.tick);
    GtkWidget *figure = oc_part_number(caption, "dim-label caption");
    oc_part_show_text(figure, chance);
    gtk_widget_set_hexpand(figure, TRUE);
    gtk_widget_set_halign(figure, GTK_ALIGN_END);
    gtk_widget_set_tooltip_text(figure, _("The chance of winning with the best play"));

    gtk_widget_add_css_class(card.tick, "success");
    gtk_widget_add_css_class(column, "card");
    gtk_widget_set_overflow(column, GTK_OVERFLOW_HIDDEN);
    gtk_flow_box_child_set_child(GTK_FLOW_BOX_CHILD(card.child), column);
    gtk_flow_box_append(flow, card.child);
    g_array_append_val(self->cards, card);
}

static void add_idea(OcPuzzleList *self, GtkWidget *column, OcPuzzleIdea idea)
{
    GtkWidget *group = oc_part_box(column, GTK_ORIENTATION_VERTICAL, 4);
    GtkWidget *heading = oc_part_box(group, GTK_ORIENTATION_HORIZONTAL, 12);
    GtkWidget *title = oc_part_label(heading, "title-3");
    GtkWidget *flow = g_object_new(GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE,
                                   "homogeneous", TRUE, "min-children-per-line", 2, NULL);
    guint number = 0;

    oc_part_show_text(title, oc_puzzle_idea_name(idea));
    gtk_widget_set_hexpand(title, TRUE);
    self->counts[idea] = oc_part_number(heading, "dim-label");
    oc_part_show_text(oc_part_paragraph(group, "dim-label"), oc_puzzle_idea_explanation(idea));
    oc_part_name(flow, oc_puzzle_idea_name(idea));
    gtk_box_append(GTK_BOX(group), flow);
    for (const char *const *id = oc_puzzle_ids(); *id; id++)
        if (oc_puzzle_has_idea(*id, idea))
            add_card(self, GTK_FLOW_BOX(flow), *id, ++number);
    oc_listen(self, flow, "child-activated", on_card_activated);
}

OcPuzzleList *oc_puzzle_list_new(void)
{
    return g_object_new(OC_TYPE_PUZZLE_LIST, "vexpand", TRUE, NULL);
}

void oc_puzzle_list_set_current(OcPuzzleList *self, const char *id)
{
    for (guint i = 0; i < self->cards->len; i++)
        if (g_strcmp0(g_array_index(self->cards, Card, i).id, id) == 0)
            self->current = g_array_index(self->cards, Card, i).child;
}

static gboolean oc_puzzle_list_grab_focus(GtkWidget *widget)
{
    OcPuzzleList *self = OC_PUZZLE_LIST(widget);
    GtkWidget *card = self->current ? self->current : g_array_index(self->cards, Card, 0).child;

    /* Unlike grabbing the focus, this also tells the flow box where the arrow keys start. */
    return gtk_widget_is_focus(card) || gtk_widget_child_focus(card, GTK_DIR_TAB_FORWARD);
}

static void oc_puzzle_list_finalize(GObject *object)
{
    g_array_unref(OC_PUZZLE_LIST(object)->cards);
    G_OBJECT_CLASS(oc_puzzle_list_parent_class)->finalize(object);
}

static void oc_puzzle_list_class_init(OcPuzzleListClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = oc_puzzle_list_finalize;
    GTK_WIDGET_CLASS(klass)->grab_focus = oc_puzzle_list_grab_focus;
    chosen_signal = oc_signal_new("chosen", OC_TYPE_PUZZLE_LIST, G_TYPE_STRING);
}

static void oc_puzzle_list_init(OcPuzzleList *self)
{
    GtkWidget *column = gtk_box_new(GTK_ORIENTATION_VERTICAL, 24);
    GtkWidget *clamp = g_object_new(ADW_TYPE_CLAMP, "maximum-size", MAX_WIDTH,
                                    "tightening-threshold", MAX_WIDTH, "child", column, NULL);
    GtkWidget *viewport =
        g_object_new(GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, "child", clamp, NULL);

    self->cards = g_array_new(FALSE, FALSE, sizeof(Card));
    gtk_widget_add_css_class(column, "puzzle-list");
    for (OcPuzzleIdea idea = 0; idea < OC_N_IDEAS; idea++)
        add_idea(self, column, idea);
    adw_bin_set_child(ADW_BIN(self), g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                                  GTK_POLICY_NEVER, "child", viewport, NULL));
    oc_listen(self, oc_record_keeper_get(), "changed", update);
    update(self);
}

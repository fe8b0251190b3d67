#include "engine/map/deck.h"

#include <stdlib.h>

#include "engine/base/i18n.h"
#include "engine/map/list-private.h"

const OcEffectInfo *oc_effect_info(OcEffect effect)
{
    static const OcEffectInfo effects[OC_N_EFFECTS] = {
        [OC_EFFECT_DEFENCE_BONUS] = {"defence-bonus", 1, 3, FALSE},
        [OC_EFFECT_ATTACK_BONUS] = {"attack-bonus", 1, 3, FALSE},
        [OC_EFFECT_ATTACK_DICE_LIMIT] = {"attack-dice-limit", 1, 2, FALSE},
        [OC_EFFECT_DEFENCE_DICE_LIMIT] = {"defence-dice-limit", 1, 2, FALSE},
        [OC_EFFECT_GARRISON] = {"garrison", -20, 20, FALSE},
        [OC_EFFECT_CONQUEST_LOSS] = {"conquest-loss", 1, 20, FALSE},
        [OC_EFFECT_REINFORCEMENTS] = {"reinforcements", -20, 20, TRUE},
        [OC_EFFECT_MIN_REINFORCEMENTS] = {"minimum-reinforcements", 1, 20, TRUE},
        [OC_EFFECT_SEA_DICE_LIMIT] = {"sea-dice-limit", 1, 2, TRUE},
        [OC_EFFECT_EXTRA_MOVES] = {"extra-moves", 1, 5, TRUE},
    };
    return &effects[effect];
}

static void clear_event(gpointer data)
{
    OcEvent *event = data;

    g_free(event->id);
    oc_text_clear(&event->name);
    g_free(event->emblem);
    oc_dict_free(event->extras);
}

OcDeck *oc_deck_new(void)
{
    OcDeck *deck = g_atomic_rc_box_new0(OcDeck);

    deck->events = oc_list_new(sizeof(OcEvent), clear_event);
    return deck;
}

static void clear_deck(gpointer data)
{
    OcDeck *deck = data;

    oc_text_clear(&deck->name);
    g_array_unref(deck->events);
    oc_dict_free(deck->extras);
}

OcDeck *oc_deck_ref(const OcDeck *deck)
{
    return g_atomic_rc_box_acquire((OcDeck *)deck);
}

void oc_deck_unref(OcDeck *deck)
{
    g_atomic_rc_box_release_full(deck, clear_deck);
}

void oc_deck_add(OcDeck *deck, const OcEvent *event)
{
    OcEvent copy = *event;

    copy.id = g_strdup(event->id);
    copy.name = oc_text_copy(&event->name);
    copy.emblem = g_strdup(event->emblem);
    copy.extras = oc_dict_copy(event->extras);
    g_array_append_val(deck->events, copy);
}

OcDeck *oc_deck_copy(const OcDeck *deck)
{
    OcDeck *copy = oc_deck_new();

    copy->name = oc_text_copy(&deck->name);
    copy->extras = oc_dict_copy(deck->extras);
    for (guint i = 0; i < deck->events->len; i++)
        oc_deck_add(copy, oc_deck_event(deck, i));
    return copy;
}

static gboolean events_equal(gconstpointer first, gconstpointer second)
{
    const OcEvent *a = first, *b = second;

    return g_str_equal(a->id, b->id) && oc_text_equal(&a->name, &b->name) &&
           g_strcmp0(a->emblem, b->emblem) == 0 && a->global == b->global &&
           a->effect == b->effect && a->amount == b->amount && oc_dict_equal(a->extras, b->extras);
}

gboolean oc_deck_equal(const OcDeck *a, const OcDeck *b)
{
    if (a == NULL || b == NULL)
        return a == b;
    return oc_text_equal(&a->name, &b->name) && oc_list_equal(a->events, b->events, events_equal) &&
           oc_dict_equal(a->extras, b->extras);
}

static char *describe_on_territory(const OcEvent *event, guint n)
{
    switch (event->effect) {
    case OC_EFFECT_DEFENCE_BONUS:
        return g_strdup_printf(_("Defending here, the highest die counts %u more."), n);
    case OC_EFFECT_ATTACK_BONUS:
        return g_strdup_printf(_("Attacking from here, the highest die counts %u more."), n);
    case OC_EFFECT_ATTACK_DICE_LIMIT:
        return g_strdup_printf(oc_ngettext("Attacks on this territory roll only %u die.",
                                           "Attacks on this territory roll at most %u dice.", n),
                               n);
    case OC_EFFECT_DEFENCE_DICE_LIMIT:
        return g_strdup_printf(oc_ngettext("This territory defends with only %u die.",
                                           "This territory defends with at most %u dice.", n),
                               n);
    case OC_EFFECT_GARRISON:
        if (event->amount > 0)
            return g_strdup_printf(
                oc_ngettext("This territory gains %u army when its holder reinforces.",
                            "This territory gains %u armies when its holder reinforces.", n),
                n);
        return g_strdup_printf(
            oc_ngettext(
                "This territory loses %u army when its holder reinforces, never its last.",
                "This territory loses %u armies when its holder reinforces, never its last.", n),
            n);
    default:
        return g_strdup_printf(
            _("Whoever conquers it loses %u of the armies moved in, never the last."), n);
    }
}

static char *describe_global(const OcEvent *event, guint n)
{
    switch (event->effect) {
    case OC_EFFECT_DEFENCE_BONUS:
        return g_strdup_printf(_("In every defence, the highest die counts %u more."), n);
    case OC_EFFECT_ATTACK_BONUS:
        return g_strdup_printf(_("In every attack, the highest die counts %u more."), n);
    case OC_EFFECT_ATTACK_DICE_LIMIT:
        return g_strdup_printf(oc_ngettext("Every attack rolls only %u die.",
                                           "Every attack rolls at most %u dice.", n),
                               n);
    case OC_EFFECT_DEFENCE_DICE_LIMIT:
        return g_strdup_printf(oc_ngettext("Every defence rolls only %u die.",
                                           "Every defence rolls at most %u dice.", n),
                               n);
    case OC_EFFECT_GARRISON:
        if (event->amount > 0)
            return g_strdup_printf(
                oc_ngettext("Every territory gains %u army when its holder reinforces.",
                            "Every territory gains %u armies when its holder reinforces.", n),
                n);
        return g_strdup_printf(
            oc_ngettext(
                "Every territory loses %u army when its holder reinforces, never its last.",
                "Every territory loses %u armies when its holder reinforces, never its last.", n),
            n);
    case OC_EFFECT_CONQUEST_LOSS:
        return g_strdup_printf(_("Every conquest costs %u of the armies moved in, never the last."),
                               n);
    case OC_EFFECT_REINFORCEMENTS:
        if (event->amount > 0)
            return g_strdup_printf(oc_ngettext("Everyone gets %u more army to place.",
                                               "Everyone gets %u more armies to place.", n),
                                   n);
        return g_strdup_printf(oc_ngettext("Everyone gets %u army fewer to place.",
                                           "Everyone gets %u armies fewer to place.", n),
                               n);
    case OC_EFFECT_MIN_REINFORCEMENTS:
        return g_strdup_printf(oc_ngettext("Everyone gets at least %u army to place.",
                                           "Everyone gets at least %u armies to place.", n),
                               n);
    case OC_EFFECT_SEA_DICE_LIMIT:
        return g_strdup_printf(oc_ngettext("Attacks over the sea roll only %u die.",
                                           "Attacks over the sea roll at most %u dice.", n),
                               n);
    default:
        return g_strdup_printf(oc_ngettext("Everyone may make %u more strategic move each turn.",
                                           "Everyone may make %u more strategic moves each turn.",
                                           n),
                               n);
    }
}

char *oc_event_describe(const OcEvent *event)
{
    const guint n = (guint)abs(event->amount);
    return event->global ? describe_global(event, n) : describe_on_territory(event, n);
}

#include "engine/formats/deck-file.h"

#include <string.h>

#include "engine/base/error.h"
#include "engine/base/file.h"
#include "engine/base/i18n.h"
#include "engine/formats/map-keys-private.h"

static const char *const kinds[] = {"territory", "global", NULL};

static gboolean is_id_free(const OcDeck *deck, const char *id)
{
    for (guint i = 0; i < deck->events->len; i++)
        if (g_ascii_strcasecmp(oc_deck_event(deck, i)->id, id) == 0)
            return FALSE;
    return *id != '\0' && g_ascii_strcasecmp(id, OC_HIDDEN_EVENT_ID) != 0;
}

static gboolean read_effect(OcJson object, OcEvent *event, GError **error)
{
    const OcJson kind = oc_json_get(object, "kind");
    const OcJson amount = oc_json_get(object, "amount");
    const char *keywords[OC_N_EFFECTS + 1] = {NULL};
    const OcEffectInfo *info;
    int effect = 0;

    for (int i = 0; i < OC_N_EFFECTS; i++)
        keywords[i] = oc_effect_info((OcEffect)i)->keyword;
    if (!oc_json_read_keyword(kind, kinds, &event->global, error) ||
        !oc_json_read_keyword(oc_json_get(object, "effect"), keywords, &effect, error))
        return FALSE;
    event->effect = (OcEffect)effect;
    info = oc_effect_info(event->effect);
    if (info->only_global && !event->global)
        return oc_json_fail(kind, error, OC_ERROR_INVALID, _("the effect “%s” can only be global."),
                            info->keyword);
    return oc_json_read_int(amount, info->min_amount, info->max_amount, &event->amount, error) &&
           (event->amount != 0 ||
            oc_json_fail(amount, error, OC_ERROR_INVALID, _("an amount of 0 has no effect.")));
}

static gboolean read_event(OcJson object, OcDeck *deck, GError **error)
{
    const OcJson id_field = oc_json_get(object, "id");
    const OcJson emblem_field = oc_json_get(object, "emblem");
    g_autofree char *id = NULL;
    g_autofree char *emblem = NULL;
    const char *text = NULL;
    OcEvent event = {0};

    if (!oc_json_read_object(object, error) ||
        !oc_json_read_string(id_field, OC_MAX_NAME_LENGTH, &text, error))
        return FALSE;
    event.id = id = oc_json_trim(text);
    if (!is_id_free(deck, id))
        return oc_json_fail_wrong(id_field, error, OC_ERROR_INVALID,
                                  _("each event needs an id of its own, other than “hidden”."));
    if (oc_json_exists(emblem_field)) {
        if (!oc_json_read_string(emblem_field, OC_MAX_NAME_LENGTH, &text, error))
            return FALSE;
        event.emblem = emblem = oc_json_trim(text);
        for (char *at = emblem; *at != '\0'; at++)
            *at = g_ascii_tolower(*at);
    }
    if (!read_effect(object, &event, error) ||
        !oc_json_read_text(oc_json_get(object, "name"), OC_MAX_NAME_LENGTH, &event.name, error))
        return FALSE;
    event.extras = oc_json_read_extras(object, oc_event_keys);
    oc_deck_add(deck, &event);
    oc_dict_free(event.extras);
    oc_text_clear(&event.name);
    return TRUE;
}

OcDeck *oc_deck_read_json(OcJson object, GError **error)
{
    const OcJson name = oc_json_get(object, "name");
    const OcJson events = oc_json_get(object, "events");
    g_autoptr(OcDeck) deck = oc_deck_new();

    if (!oc_json_read_header(object, OC_DECK_FORMAT, OC_DECK_VERSION, error) ||
        !oc_json_read_text(name, OC_MAX_NAME_LENGTH, &deck->name, error) ||
        !oc_json_read_array(events, OC_MAX_DECK_EVENTS, error))
        return NULL;
    OC_JSON_FOREACH (event, events)
        if (!read_event(event, deck, error))
            return NULL;
    if (deck->events->len < OC_EVENT_TOKENS) {
        oc_json_fail(events, error, OC_ERROR_INVALID, _("a deck needs at least %u events."),
                     OC_EVENT_TOKENS);
        return NULL;
    }
    deck->extras = oc_json_read_extras(object, oc_deck_keys);
    return g_steal_pointer(&deck);
}

OcDeck *oc_deck_from_bytes(GBytes *bytes, GError **error)
{
    g_autoptr(OcJsonDocument) document = oc_json_parse_bytes(bytes, error);

    return document != NULL ? oc_deck_read_json(oc_json_root(document), error) : NULL;
}

OcDeck *oc_deck_load(const char *path, GError **error)
{
    g_autoptr(GBytes) bytes = oc_file_read(path, error);
    OcDeck *deck;

    if (bytes == NULL)
        return NULL;
    deck = oc_deck_from_bytes(bytes, error);
    if (deck == NULL)
        oc_file_prefix_error(error, path);
    return deck;
}

void oc_deck_write_json(const OcDeck *deck, OcJsonWriter *writer, const char *key)
{
    oc_json_begin_object(writer, key, OC_JSON_LINES);
    oc_json_write_header(writer, OC_DECK_FORMAT, OC_DECK_VERSION);
    oc_json_write_text(writer, "name", &deck->name);
    oc_json_begin_array(writer, "events", OC_JSON_LINES);
    for (guint i = 0; i < deck->events->len; i++) {
        const OcEvent *event = oc_deck_event(deck, i);

        oc_json_begin_object(writer, NULL, OC_JSON_INLINE);
        oc_json_write_string(writer, "id", event->id);
        oc_json_write_text(writer, "name", &event->name);
        oc_json_write_string(writer, "kind", kinds[event->global ? 1 : 0]);
        oc_json_write_string(writer, "effect", oc_effect_info(event->effect)->keyword);
        oc_json_write_int(writer, "amount", event->amount);
        if (event->emblem != NULL)
            oc_json_write_string(writer, "emblem", event->emblem);
        oc_json_write_extras(writer, event->extras, oc_event_keys);
        oc_json_end(writer);
    }
    oc_json_end(writer);
    oc_json_write_extras(writer, deck->extras, oc_deck_keys);
    oc_json_end(writer);
}

#include "editor/model/identifiers.h"

#include "editor/model/refusal.h"
#include "engine/base/i18n.h"

/* The most characters of a name that go into an id. */
#define MAX_ID_STEM 60

gboolean oc_is_identifier(const char *text)
{
    for (const char *at = text; *at; at = g_utf8_next_char(at))
        if (g_unichar_isspace(g_utf8_get_char(at)) || g_unichar_iscntrl(g_utf8_get_char(at)))
            return FALSE;
    return *text && g_utf8_strlen(text, -1) <= OC_MAX_NAME_LENGTH &&
           g_ascii_strcasecmp(text, "joker") != 0;
}

char *oc_id_for_name(const OcText *name)
{
    g_autofree char *ascii = g_str_to_ascii(name->en ? name->en : "", "C");
    GString *id = g_string_new(NULL);
    gboolean gap = FALSE;
    for (const char *at = ascii; *at && id->len < MAX_ID_STEM; at++) {
        if (g_ascii_isalnum(*at)) {
            if (gap && id->len > 0)
                g_string_append_c(id, '_');
            g_string_append_c(id, g_ascii_tolower(*at));
        }
        gap = !g_ascii_isalnum(*at);
    }
    if (!oc_is_identifier(id->str))
        g_string_assign(id, "land");
    return g_string_free(id, FALSE);
}

char *oc_id_make_unique(const OcMap *map, OcFindIdFunc find, const char *wanted, int own)
{
    g_autofree char *stem =
        g_utf8_substring(wanted, 0, MIN(g_utf8_strlen(wanted, -1), MAX_ID_STEM));
    char *id = g_strdup(wanted);
    for (guint n = 2; find(map, id) >= 0 && find(map, id) != own; n++) {
        g_free(id);
        id = g_strdup_printf("%s_%u", stem, n);
    }
    return id;
}

static gboolean id_comes_from(const char *id, const OcText *name)
{
    g_autofree char *stem = oc_id_for_name(name);
    if (!g_str_has_prefix(id, stem))
        return FALSE;
    const char *rest = id + strlen(stem);
    return !*rest ||
           (*rest == '_' && g_ascii_string_to_unsigned(rest + 1, 10, 2, G_MAXINT, NULL, NULL));
}

char *oc_id_after_renaming(const OcMap *map, OcFindIdFunc find, const char *id,
                           const OcText *old_name, const OcText *new_name)
{
    if (!id_comes_from(id, old_name) || id_comes_from(id, new_name))
        return g_strdup(id);
    g_autofree char *wanted = oc_id_for_name(new_name);
    return oc_id_make_unique(map, find, wanted, find(map, id));
}

gboolean oc_id_check(const OcMap *map, OcFindIdFunc find, guint own, const char *id, GError **error)
{
    const int holder = find(map, id);
    if (holder == (int)own)
        return TRUE;
    if (holder >= 0)
        return oc_refuse(error, _("That identifier is already in use."));
    return oc_is_identifier(id) ||
           oc_refuse(error, _("An identifier is one word, and never “joker”."));
}

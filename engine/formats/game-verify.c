/* The replayed position is written out and compared with the saved one value by value, so that a
 * difference is reported with its line and field. */
#include <string.h>

#include "engine/base/error.h"
#include "engine/base/i18n.h"
#include "engine/formats/game-file-private.h"

static gboolean compare(OcJson replayed, OcJson saved, GError **error);

static gboolean differ(OcJson replayed, OcJson saved, GError **error)
{
    g_autofree char *value = oc_json_describe(replayed);
    g_autofree char *requirement =
        g_strdup_printf(_("the log does not lead to this position, but to %s."), value);

    return oc_json_fail_wrong(saved, error, OC_ERROR_INVALID, requirement);
}

static gboolean are_same_literal(OcJson replayed, OcJson saved)
{
    guint64 wide[2];
    int narrow[2];
    gboolean truth[2];

    if (oc_json_type(replayed) == oc_json_type(saved) &&
        g_strcmp0(oc_json_literal(replayed), oc_json_literal(saved)) == 0)
        return TRUE;
    if (oc_json_read_uint64(replayed, &wide[0], NULL) && oc_json_read_uint64(saved, &wide[1], NULL))
        return wide[0] == wide[1];
    if (oc_json_type(replayed) == OC_JSON_STRING)
        return oc_json_is_keyword(saved, oc_json_literal(replayed));
    if (oc_json_read_int(replayed, G_MININT, G_MAXINT, &narrow[0], NULL))
        return oc_json_read_int(saved, G_MININT, G_MAXINT, &narrow[1], NULL) &&
               narrow[0] == narrow[1];
    return oc_json_read_boolean(replayed, &truth[0], NULL) &&
           oc_json_read_boolean(saved, &truth[1], NULL) && truth[0] == truth[1];
}

static gboolean is_known(OcJson table, const char *id)
{
    return g_utf8_strlen(id, -1) <= 2 * OC_MAX_NAME_LENGTH &&
           oc_json_exists(oc_json_get_by_id(table, id));
}

/* In an object whose keys are ids, refuses an unknown key whose value looks like those of the
 * others. Any other unknown key is allowed. */
static gboolean check_ids(OcJson replayed, OcJson saved, GError **error)
{
    static const char *const tables[] = {"territories", "ships", "ports", "events", NULL};
    OcJson beside = oc_json_first(replayed);
    const OcJsonType type = oc_json_type(beside);

    if (oc_json_key(replayed) == NULL || !g_strv_contains(tables, oc_json_key(replayed)))
        return TRUE;
    if (oc_json_length(saved) > 2 * OC_MAX_TERRITORIES)
        return differ(replayed, saved, error);
    OC_JSON_FOREACH (member, saved) {
        if (oc_json_type(member) == type &&
            g_strcmp0(oc_json_key(member), oc_json_key(beside)) != 0 &&
            !is_known(replayed, oc_json_key(member)))
            return oc_json_fail(member, error, OC_ERROR_INVALID,
                                _("this territory, ship, port or event is unknown in the match."));
        beside = oc_json_next(beside);
    }
    return TRUE;
}

/* Members are usually in the same order, and are looked up only if they are not. */
static gboolean compare_items(OcJson replayed, OcJson saved, GError **error)
{
    OcJson beside = oc_json_first(saved);

    OC_JSON_FOREACH (item, replayed) {
        const char *key = oc_json_key(item);

        if (!compare(item,
                     g_strcmp0(key, oc_json_key(beside)) == 0 ? beside
                                                              : oc_json_get_by_id(saved, key),
                     error))
            return FALSE;
        beside = oc_json_next(beside);
    }
    return TRUE;
}

static gboolean compare(OcJson replayed, OcJson saved, GError **error)
{
    switch (oc_json_type(replayed)) {
    case OC_JSON_OBJECT:
        return oc_json_read_object(saved, error) && check_ids(replayed, saved, error) &&
               compare_items(replayed, saved, error);
    case OC_JSON_ARRAY:
        if (!oc_json_read_array(saved, G_MAXUINT, error))
            return FALSE;
        if (oc_json_length(saved) != oc_json_length(replayed))
            return oc_json_fail(saved, error, OC_ERROR_INVALID,
                                _("the log leads to a list of length %u, not %u."),
                                oc_json_length(replayed), oc_json_length(saved));
        return compare_items(replayed, saved, error);
    default:
        return are_same_literal(replayed, saved) || differ(replayed, saved, error);
    }
}

gboolean oc_save_verify(OcJson outline, OcJson save, GError **error)
{
    static const char *const laid_parts[] = {"tiles", "tokens", "ships"};
    const OcJson laid_map = oc_json_get(outline, "map");

    for (guint i = 0; oc_json_type(laid_map) == OC_JSON_OBJECT && i < G_N_ELEMENTS(laid_parts); i++)
        if (!compare(oc_json_get(laid_map, laid_parts[i]),
                     oc_json_get(oc_json_get(save, "map"), laid_parts[i]), error))
            return FALSE;
    return compare(oc_json_get(outline, "state"), oc_json_get(save, "state"), error);
}

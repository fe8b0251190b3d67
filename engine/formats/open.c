#include "engine/formats/open.h"

#include "engine/base/error.h"
#include "engine/base/file.h"
#include "engine/base/i18n.h"
#include "engine/formats/builtin.h"
#include "engine/formats/game-file.h"
#include "engine/formats/map-file.h"

static OcMap *find_builtin(const char *name)
{
    g_autofree char *id = g_strstrip(g_ascii_strdown(name, -1));
    const OcMap *map = g_file_test(name, G_FILE_TEST_IS_REGULAR) ? NULL : oc_builtin_map(id);

    return map != NULL ? oc_map_ref(map) : NULL;
}

/* Adds the ids of the built-in maps to the error for a missing file whose name looks like an id. */
static void suggest_builtins(const char *name, GError **error)
{
    g_autofree char *ids = NULL;
    char *message;

    if (error == NULL || !g_error_matches(*error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND) ||
        strpbrk(name, "./") != NULL)
        return;
    ids = g_strjoinv(", ", (char **)oc_builtin_map_ids());
    /* Translators: the first is a whole error message. */
    message = g_strdup_printf(_("%s The built-in maps are: %s."), (*error)->message, ids);
    g_free((*error)->message);
    (*error)->message = message;
}

OcMap *oc_open_map(const char *name, GError **error)
{
    OcMap *map = find_builtin(name);

    if (map == NULL)
        map = oc_map_load(name, error);
    if (map == NULL)
        suggest_builtins(name, error);
    return map;
}

static void read_either(OcJson root, OcMap **map, OcGame **game, GError **error)
{
    static const char *const formats[] = {OC_MAP_FORMAT, OC_GAME_FORMAT, NULL};
    int format = 0;

    if (!oc_json_read_object(root, error) ||
        !oc_json_read_keyword(oc_json_get(root, "format"), formats, &format, error))
        return;
    if (format == 0)
        *map = oc_map_read_json(root, error);
    else
        *game = oc_game_read_json(root, error);
}

gboolean oc_open_map_or_game(const char *name, OcMap **map, OcGame **game, GError **error)
{
    g_autoptr(GBytes) bytes = NULL;
    g_autoptr(OcJsonDocument) document = NULL;

    *game = NULL;
    *map = find_builtin(name);
    if (*map != NULL)
        return TRUE;
    bytes = oc_file_read(name, error);
    if (bytes == NULL) {
        suggest_builtins(name, error);
        return FALSE;
    }
    document = oc_json_parse_bytes(bytes, error);
    if (document != NULL)
        read_either(oc_json_root(document), map, game, error);
    if (*map != NULL || *game != NULL)
        return TRUE;
    oc_file_prefix_error(error, name);
    return FALSE;
}

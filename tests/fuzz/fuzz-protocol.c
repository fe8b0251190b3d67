/* Fuzzes the play protocol. The first byte chooses the kind of match, and the rest are command
 * lines. A line that begins with a byte beyond ASCII is also followed by random legal actions, to
 * reach the later phases. */
#include <string.h>

#include "app/cli/protocol.h"
#include "engine/json/json.h"
#include "tests/fuzz/fuzz.h"
#include "tests/support/queries.h"
#include "tests/support/samples.h"

#define MAX_LINES 40

/* Returns whether a line is not to be sent. `save` would write wherever the input says, and the
 * stronger players' hints only cost time. */
static gboolean is_left_out(const char *line, gsize length)
{
    g_autofree char *text = g_strndup(line, length);

    return strcasestr(text, "save") != NULL || strcasestr(text, "hard") != NULL ||
           strcasestr(text, "normal") != NULL || strcasestr(text, "expert") != NULL ||
           strcasestr(text, "best") != NULL;
}

static void send_line(OcGame *game, const char *line, gsize length)
{
    const guint n_actions = oc_game_count_actions(game);
    const OcState *state = oc_game_get_state(game);
    g_autofree OcState *before = state != NULL ? g_memdup2(state, sizeof *state) : NULL;
    g_autoptr(GBytes) reply = oc_protocol_answer(game, line, length);
    g_autoptr(OcJsonDocument) document = oc_json_parse_bytes(reply, NULL);
    gsize size;
    const char *text = g_bytes_get_data(reply, &size);
    gboolean ok = FALSE;

    g_assert_true(memchr(text, '\n', size) == text + size - 1);
    g_assert_nonnull(document);
    g_assert_true(oc_json_read_boolean(oc_json_get(oc_json_root(document), "ok"), &ok, NULL));
    if (!ok) {
        g_assert_cmpuint(oc_game_count_actions(game), ==, n_actions);
        g_assert_true(before == NULL || test_state_equal(before, oc_game_get_state(game)));
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *end = (const char *)data + size;
    const char *line = (const char *)data + 1;
    g_autoptr(OcGame) game = NULL;
    OcRng rng = oc_rng_new(0, 0);

    if (size == 0)
        return 0;
    game = oc_sample_game((guint)(data[0] + 2) % OC_SAMPLE_KINDS, 1); /* '0' is kind 0 */
    for (guint i = 0; i < MAX_LINES && line < end; i++) {
        const char *newline = memchr(line, '\n', (gsize)(end - line));
        const gsize length = (gsize)((newline != NULL ? newline : end) - line);

        if (!is_left_out(line, length))
            send_line(game, line, length);
        for (guint n = (guchar)*line; n >= 0x80 && n % 32 != 0; n--)
            oc_sample_step(game, &rng);
        line = newline != NULL ? newline + 1 : end;
    }
    /* Playing on costs more than all the lines together, so only some inputs get it. */
    if (size % 16 == 0)
        oc_fuzz_play_on(game, size);
    return 0;
}

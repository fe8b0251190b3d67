/* Fuzzes the map reader. A map that it accepts must read back equal, and is then played on. */
#include "engine/formats/builtin.h"
#include "engine/formats/map-file.h"
#include "engine/map/validate.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(data, size);
    g_autoptr(GError) error = NULL;
    g_autoptr(OcMap) map = oc_map_from_bytes(bytes, &error);
    g_autoptr(GBytes) written = NULL;
    g_autoptr(OcMap) reread = NULL;
    g_autoptr(GArray) faults = NULL;
    g_autoptr(OcGame) game = NULL;
    OcSetup setup;

    if (map == NULL) {
        oc_fuzz_check_error(error);
        return 0;
    }
    written = oc_map_to_bytes(map);
    reread = oc_map_from_bytes(written, &error);
    g_assert_no_error(error);
    g_assert_true(oc_map_equal(map, reread));

    /* The input's length chooses the variants. */
    faults = oc_map_validate(map);
    setup = oc_setup_default(map->mode == OC_MODE_DUEL ? 2 : 2 + size / 4 % 2);
    setup.ports = map->ports->len > 0 && size % 2 == 0;
    setup.deck = size / 2 % 2 == 0 ? oc_builtin_deck() : NULL;
    game = oc_game_new(map, &setup, &error);
    if (game == NULL) {
        oc_fuzz_check_error(error);
    } else {
        g_assert_cmpuint(faults->len, ==, 0);
        oc_fuzz_play_on(game, size);
    }
    return 0;
}

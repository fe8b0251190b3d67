/* Fuzzes the reader of saved games, and with it the readers of the maps and decks that they hold.
 */
#include "engine/formats/game-file.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(data, size);
    g_autoptr(GError) error = NULL;
    g_autoptr(OcGame) game = oc_game_from_bytes(bytes, &error);

    if (game == NULL)
        oc_fuzz_check_error(error);
    else
        oc_fuzz_play_on(game, size);
    return 0;
}

/* Fuzzes the reader of the record of people's results. Whatever it keeps must be written as a file
 * that reads back undamaged. */
#include "engine/storage/record-format.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(data, size);
    g_autoptr(GError) error = NULL;
    gboolean damaged;
    g_autoptr(OcRecord) record = oc_record_from_bytes(bytes, &damaged, &error);

    if (record == NULL) {
        oc_fuzz_check_error(error);
        return 0;
    }

    g_autoptr(GBytes) written = oc_record_to_bytes(record);
    g_autoptr(OcRecord) reread = oc_record_from_bytes(written, &damaged, &error);

    g_assert_nonnull(reread);
    g_assert_false(damaged);
    return 0;
}

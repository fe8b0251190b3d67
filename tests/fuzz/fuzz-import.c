/* Fuzzes the readers of Domination, Conquest, GeoJSON and TopoJSON files. The input has no folder,
 * so no picture or cards are read. Whatever converts must be a map without faults. */
#include "engine/formats/map-file.h"
#include "engine/import/import.h"
#include "engine/map/validate.h"
#include "tests/fuzz/fuzz.h"

/* Converting takes a thousand times as long as reading, so only one length in this many gets it. */
#define CONVERTED_LENGTHS 32

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const OcImportOptions options = {.territories = size / CONVERTED_LENGTHS % 2 * 3};
    g_autoptr(GBytes) bytes = g_bytes_new_static(data, size);
    g_autoptr(GError) error = NULL;
    g_autoptr(OcImportFile) file = oc_import_file_new(bytes, NULL, &error);
    g_autoptr(OcImportResult) result = NULL;
    g_autoptr(GBytes) written = NULL;
    g_autoptr(OcMap) reread = NULL;
    g_autoptr(GArray) faults = NULL;

    if (file != NULL && size % CONVERTED_LENGTHS != 0)
        return 0;
    result = file != NULL ? oc_import_convert(file, &options, NULL, &error) : NULL;
    if (result == NULL) {
        oc_fuzz_check_error(error);
        return 0;
    }
    written = oc_map_to_bytes(result->map);
    reread = oc_map_from_bytes(written, &error);
    g_assert_no_error(error);
    faults = oc_map_validate(reread);
    g_assert_cmpuint(faults->len, ==, 0);
    return 0;
}

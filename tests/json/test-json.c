#include "engine/base/error.h"
#include "engine/base/file.h"
#include "engine/formats/values.h"
#include "engine/json/json-writer.h"
#include "engine/json/json.h"
#include "tests/support/samples.h"

static OcJsonDocument *parse(const char *text)
{
    g_autoptr(GError) error = NULL;
    OcJsonDocument *document = oc_json_parse(text, strlen(text), &error);

    g_assert_no_error(error);
    return document;
}

static void assert_refused(const char *data, gsize size, int code, const char *pattern)
{
    g_autoptr(GError) error = NULL;

    g_assert_null(oc_json_parse(data, size, &error));
    oc_sample_assert_error(error, code, pattern);
}

static void test_malformed(void)
{
    static const char *const cases[][2] = {
        {"", "*empty*"},
        {"\xef\xbb\xbf \r\n", "*empty*"},
        {"{\n\"a\": [1,\n", "Line 3: *cut off*"},
        {"{\"a\": \"Niccol\xc3", "*cut off*"},
        {"{\r\n\"a\": 1,\r\n}", "Line 2: *trailing comma*"},
        {"[1,\r2,\r]", "Line 2: *trailing comma*"},
        {"{\"a\": 1,\n\"b\": {\"a\": 2},\n\"\\u0061\": 3}", "Line 3: *“a” is repeated*"},
        {"{\n\"a\": \"Niccol\xf2 \"}", "Line 2: *not UTF-8*"},
        {"[\"\\ud800\"]", "*escape*"},
        {"[\"\\udc00\"]", "*escape*"},
        {"[\"\\u0000\"]", "*escape*"},
        {"[\"C:\\maps\"]", "*escape*"},
        {"[\"a\nb\"]", "Line 1: *closing quote*"},
        {"[1 2]", "*comma*missing*"},
        {"[01]", "*comma*missing*"},
        {"{\"a\" 1}", "*colon*"},
        {"{“a”: 1}", "*U+201C*"},
        {"[NaN]", "*“N”*"},
        {"[1.]", "*“]”*"},
        {"// note\n{}", "*comments*"},
        {"{} {}", "*after the end*"},
    };

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_refused(cases[i][0], strlen(cases[i][0]), OC_ERROR_INVALID, cases[i][1]);
    assert_refused("[1]\0\0", 5, OC_ERROR_INVALID, "*zero bytes*");
    assert_refused("\xff\xfe[\0]", 5, OC_ERROR_INVALID, "*UTF-16*");
}

static void test_limits(void)
{
    g_autofree char *opening = g_strnfill(200000, '[');
    g_autofree char *closing = g_strnfill(OC_JSON_MAX_DEPTH, ']');
    g_autofree char *deepest = g_strdup_printf("%.*s%s", OC_JSON_MAX_DEPTH, opening, closing);
    g_autofree char *too_deep = g_strdup_printf("[%s]", deepest);
    g_autofree char *spaces = g_strnfill(OC_MAX_FILE_SIZE + 1, ' ');

    oc_json_document_free(parse(deepest));
    assert_refused(too_deep, strlen(too_deep), OC_ERROR_LIMIT, "*limit of 32*");
    assert_refused(opening, 200000, OC_ERROR_LIMIT, "*limit of 32*");
    assert_refused(spaces, OC_MAX_FILE_SIZE + 1, OC_ERROR_LIMIT, "*limit of 16 MB*");
    spaces[0] = '1';
    spaces[OC_MAX_FILE_SIZE] = '\0';
    oc_json_document_free(parse(spaces));
}

static void test_encodings(void)
{
    static const char *const encodings[] = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE"};
    static const char marked[] = "\xef\xbb\xbf{\r\n\"name\": \"Perù/海 🌊 \\ud83c\\udf0a\"}\r\n";

    /* With a byte-order mark and, but for UTF-32, without. */
    for (guint i = 0; i < 2 * G_N_ELEMENTS(encodings) - 1; i++) {
        gsize size;
        g_autofree char *data =
            g_convert(marked + i % 2 * 3, -1, encodings[i / 2], "UTF-8", NULL, &size, NULL);
        g_autoptr(OcJsonDocument) document = oc_json_parse(data, size, NULL);

        g_assert_nonnull(document);
        g_assert_cmpstr(oc_json_literal(oc_json_get(oc_json_root(document), "name")), ==,
                        "Perù/海 🌊 🌊");
    }
}

static void test_numbers(void)
{
    g_autoptr(OcJsonDocument) threes =
        parse("[3, 3.0, \"3\", \" +3 \", \"3.00\", 30e-1, 0.3E+1, \"003\", \"\xc2\xa0"
              "3\"]");
    g_autoptr(OcJsonDocument) not_whole =
        parse("[1.5, 3.00000000000000000001, 1e-400, \"\", \"3 a\", \"0x3\", true, null, [3]]");
    g_autoptr(OcJsonDocument) beyond =
        parse("[1001, -1001, 4294967297, 18446744073709551617, 1e400, 1e99999999999999999999]");
    g_autoptr(OcJsonDocument) largest = parse("18446744073709551615");
    guint64 wide;
    int number;

    OC_JSON_FOREACH (item, oc_json_root(threes)) {
        g_assert_true(oc_json_read_int(item, -1000, 1000, &number, NULL));
        g_assert_cmpint(number, ==, 3);
    }
    for (guint i = 0; i < 2; i++) {
        OC_JSON_FOREACH (item, oc_json_root(i == 0 ? not_whole : beyond)) {
            g_autoptr(GError) error = NULL;

            g_assert_false(oc_json_read_int(item, -1000, 1000, &number, &error));
            oc_sample_assert_error(error, i == 0 ? OC_ERROR_INVALID : OC_ERROR_LIMIT,
                                   "*whole number*-1000 and 1000*");
        }
    }
    g_assert_true(oc_json_read_uint64(oc_json_root(largest), &wide, NULL));
    g_assert_cmpuint(wide, ==, G_MAXUINT64);
}

static void test_keys(void)
{
    g_autoptr(OcJsonDocument) document =
        parse("{\"Name \": 1, \"MODE\": 2, \"mode\": 3, \"Id\": 4, \"ID\": 5}");
    const OcJson root = oc_json_root(document);

    g_assert_cmpstr(oc_json_literal(oc_json_get(root, "name")), ==, "1");
    g_assert_cmpint(oc_json_type(oc_json_get(root, "mode")), ==, OC_JSON_REPEATED);
    g_assert_cmpint(oc_json_type(oc_json_get(root, "id")), ==, OC_JSON_REPEATED);
    g_assert_cmpstr(oc_json_literal(oc_json_get_by_id(root, "ID")), ==, "5");
}

static void test_writer(void)
{
    OcJsonWriter *writer = oc_json_writer_new();
    g_autofree char *text = NULL;

    oc_json_begin_object(writer, NULL, OC_JSON_LINES);
    oc_json_write_string(writer, "a\"", "ò\\\n\t\xe2\x80\xa8\xff");
    oc_json_begin_array(writer, "b", OC_JSON_INLINE);
    oc_json_write_double(writer, NULL, 0.25);
    oc_json_write_uint64(writer, NULL, G_MAXUINT64);
    oc_json_write_index(writer, NULL, -1);
    oc_json_begin_object(writer, NULL, OC_JSON_LINES);
    oc_json_write_cell(writer, "c", oc_cell(-1, 2));
    oc_json_end(writer);
    oc_json_end(writer);
    oc_json_end(writer);
    text = oc_sample_text(oc_json_writer_finish(writer));
    g_assert_cmpstr(text, ==,
                    "{\n  \"a\\\"\": \"ò\\\\\\n\\u0009\\u2028\xef\xbf\xbd\",\n"
                    "  \"b\": [0.25, \"18446744073709551615\", null, {\"c\": [-1, 2]}]\n}\n");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/json/malformed", test_malformed);
    g_test_add_func("/json/limits", test_limits);
    g_test_add_func("/json/encodings", test_encodings);
    g_test_add_func("/json/numbers", test_numbers);
    g_test_add_func("/json/keys", test_keys);
    g_test_add_func("/json/writer", test_writer);
    return g_test_run();
}

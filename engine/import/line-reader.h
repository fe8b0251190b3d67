/* Reads the text files of Domination and Conquest line by line. Both are divided into sections by
 * lines such as "[continents]". The reader decodes the text and counts lines for error messages. */
#pragma once

#include <glib.h>

typedef struct {
    char *text;    /* This is the whole file as UTF-8. */
    char *next;    /* The next line starts here. It is NULL at the end. */
    char *line;    /* This is the current line, trimmed. Callers may change it. */
    guint number;  /* This is the number of the current line, from 1. */
    char *section; /* This is the section's name in lower case, or "" before the first. */
} OcLineReader;

/* Decodes UTF-8, UTF-16 with a byte-order mark, or else Latin-1. Fails for a binary file. */
OcLineReader *oc_line_reader_new(GBytes *bytes, GError **error);
void oc_line_reader_free(OcLineReader *reader);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(OcLineReader, oc_line_reader_free)

/* Moves to the next line that is neither blank nor a section heading. Returns FALSE at the end. */
gboolean oc_line_reader_next(OcLineReader *reader);

/* Returns whether the current line is in this section. */
gboolean oc_line_reader_in(const OcLineReader *reader, const char *section);

/* Cuts the first word off the current line and returns it. Returns "" if none is left. */
char *oc_line_reader_take_word(OcLineReader *reader);

/* Cuts the text up to a separator off the current line, and returns it trimmed. */
char *oc_line_reader_take_field(OcLineReader *reader, char separator);

/* Reads a whole number such as "3", "+3" or "3.0". Fails, naming the line, for anything else. */
gboolean oc_line_reader_parse_int(const OcLineReader *reader, const char *text, int *number,
                                  GError **error);

/* Sets an error that names the current line before the cause. Returns FALSE. */
gboolean oc_line_reader_fail(const OcLineReader *reader, GError **error, int code,
                             const char *format, ...) G_GNUC_PRINTF(4, 5);

/* The file choosers for opening and saving. Each kind of file has its own title, filter and
 * extension. */
#pragma once

#include <gtk/gtk.h>

typedef enum {
    OC_FILE_MAP,
    OC_FILE_GAME,
    OC_FILE_MAP_OR_GAME, /* This kind is only for opening. */
    OC_FILE_DECK,
    OC_FILE_PNG,
    OC_FILE_SVG,
    OC_FILE_PDF,
    OC_FILE_PICTURE, /* This opens any picture that GdkPixbuf reads. */
    OC_FILE_IMPORT,  /* This opens another game's map, or real places. */
} OcFileKind;

/* `path` is NULL if the person cancelled. `owner` is the widget that asked; if it has left its
 * window meanwhile, the function is not called. */
typedef void (*OcFileChosenFunc)(GtkWidget *owner, const char *path, gpointer user_data);

void oc_file_dialog_open(GtkWidget *owner, OcFileKind kind, OcFileChosenFunc chosen,
                         gpointer user_data);

/* `name` is any text, such as a map's name: it is made into a harmless file name with the kind's
 * extension. `folder` is where to start, or NULL. A name typed without an extension gets the
 * kind's, and no file is replaced unasked. The document portal grants only the name as typed, so
 * there the path may lack the extension: never infer the format from it. */
void oc_file_dialog_save(GtkWidget *owner, OcFileKind kind, const char *name, const char *folder,
                         OcFileChosenFunc chosen, gpointer user_data);

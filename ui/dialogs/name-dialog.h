/* A dialog that asks for the name of a map, a player or a preset. */
#pragma once

#include <adwaita.h>

/* The texts of the dialog, as translated plain text. */
typedef struct {
    const char *heading;
    const char *body;   /* This may be NULL. */
    const char *accept; /* This is the button's label, with its mnemonic. */
} OcNameQuestion;

/* `name` is not empty, and has no spaces at its ends. */
typedef void (*OcNamedFunc)(GtkWidget *owner, const char *name, const char *subject);

/* Offers `name`, selected. `named` gets a copy of `subject`, which may be NULL, and is not called
 * if the person cancels or `owner` is gone. A screen reader calls the field `field_label`. */
void oc_ask_name(GtkWidget *owner, const OcNameQuestion *question, const char *field_label,
                 const char *name, OcNamedFunc named, const char *subject);

/* Does the same for a map's name. */
void oc_ask_map_name(GtkWidget *owner, const OcNameQuestion *question, const char *name,
                     OcNamedFunc named, const char *subject);

/* Adds the same field to another question, whose response "save" then needs a name. */
void oc_question_add_map_name(AdwMessageDialog *dialog, const char *name);
char *oc_question_get_map_name(AdwMessageDialog *dialog);

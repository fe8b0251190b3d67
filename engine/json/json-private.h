/* The inside of a parsed document. Its values are stored in one array in the order of the text, so
 * each container is followed by the values inside it. */
#pragma once

#include "engine/json/json.h"

typedef struct {
    OcJsonType type;
    guint32 line;
    guint32 key;   /* A member's key as an offset into the strings, or 0 for any other value. */
    guint32 value; /* A container's length, or the offset of any other value's text. */
    guint32 after; /* The index of the first node that is not inside this one. */
} OcJsonNode;

struct OcJsonDocument {
    GArray *nodes; /* OcJsonNode */
    char *strings;
};

static inline OcJsonNode *oc_json_node(const OcJsonDocument *document, guint32 index)
{
    return &g_array_index(document->nodes, OcJsonNode, index);
}

/* A parsed document: its values in the order of the text, each followed by those inside it. */
#pragma once

#include "engine/json/json.h"

typedef struct {
    OcJsonType type;
    guint32 line;
    guint32 key;   /* a member's key, as an offset into the strings; 0 for any other value */
    guint32 value; /* a container's length, or else the offset of the literal */
    guint32 after; /* the first node that is not inside this one */
} OcJsonNode;

struct OcJsonDocument {
    GArray *nodes; /* OcJsonNode */
    char *strings;
};

static inline OcJsonNode *oc_json_node(const OcJsonDocument *document, guint32 index)
{
    return &g_array_index(document->nodes, OcJsonNode, index);
}

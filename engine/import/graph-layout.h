/* Places territories in the plane from their borders alone, for files that give no positions. */
#pragma once

#include "engine/import/source-map.h"

/* Sets every label so that neighbours are about one unit apart. */
void oc_graph_layout_place_labels(OcSourceMap *source);

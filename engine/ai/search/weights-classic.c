#include "engine/ai/search/net.h"

const OcNet oc_net_classic = {0};

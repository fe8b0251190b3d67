#pragma once

#include "engine/map/deck.h"

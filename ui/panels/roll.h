#pragma once

#include "engine/story/roll.h"

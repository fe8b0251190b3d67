#pragma once

#include "engine/story/sentences.h"

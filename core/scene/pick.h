/* Finds the surface under a point of the screen. */
#pragma once

#include "scene/state.h"

#include <sheen/player.h>

bool scene_pick(const scene_state *scene, const view *seen, vec2s uv, bool only_opaque,
                sheen_hit *hit);

/* Finds the surface under a point of the screen. */
#pragma once

#include "scene/state.h"

#include <sheen/player.h>

/* False, leaving `hit` alone, if there is none. A mesh counts as it is before any offset. */
bool scene_pick(const scene_state *scene, const view *seen, vec2s uv, bool only_opaque,
                sheen_hit *hit);

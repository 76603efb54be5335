/* Random numbers and patterns that are the same on every driver. */
#pragma once

#include <sheen/plugin.h>

/* Calls a function of random.glsl. */
sheen_value random_call(sheen_builder *b, const char *function, const sheen_arg *args);

/* Fractal noise that does not repeat, at a place with a whole w, by the node's `seed`. */
sheen_value random_noise(sheen_builder *b, sheen_value place, float octaves);

/* Tells that fields would print as others did, at a small part of the cost of printing them. */
#pragma once

#include "glsl/print.h"

/* Fields with equal outlines print the same text, and the values and samplers in it are those at
 * the same places of `uniforms`. Returns the outline's hash, and adds the fields' per-frame numbers
 * and samplers to `uniforms`. */
uint64_t outline_fields(field_set fields, GPtrArray *uniforms);

/* What the nodes that copy a scene share. Copies of an opaque object are drawn instanced. */
#pragma once

#include <sheen/plugin.h>

enum { MOST_COPIES = 100000 };

/* What a copy's functions get as their data. */
typedef struct copy_index {
    uint32_t index;
    uint32_t counts[3];
} copy_index;

/* Each gives one copy's vec3, from the same values. `rotation` and `scale` may be NULL. */
typedef struct copy_rule {
    sheen_compute_fn position, rotation, scale;
    const sheen_value *values;
    size_t value_count;
    uint32_t counts[3]; /* there are as many copies as their product */
} copy_rule;

/* Copies of the node's `scene`. */
sheen_value make_copies(sheen_builder *b, copy_rule rule);

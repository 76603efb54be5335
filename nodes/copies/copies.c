#include "copies.h"

#include <stdlib.h>

static sheen_value compute_for(sheen_builder *b, sheen_compute_fn function, const copy_rule *rule,
                               const copy_index *copy)
{
    return function
               ? b->compute(b, SHEEN_VEC3, function,
                            (sheen_closure){rule->values, rule->value_count, copy, sizeof *copy})
               : NULL;
}

sheen_value make_copies(sheen_builder *b, copy_rule rule)
{
    uint64_t count = (uint64_t)rule.counts[0] * rule.counts[1] * rule.counts[2];
    sheen_value scene = b->input(b, "scene");
    if (!scene && count <= MOST_COPIES)
        return NULL;
    sheen_value *copies = count <= MOST_COPIES ? calloc(count + 1, sizeof *copies) : NULL;
    if (!copies) {
        b->fail(b, "%llu copies are over the limit of %d", (unsigned long long)count, MOST_COPIES);
        return NULL;
    }
    for (uint32_t i = 0; i < count; i++) {
        copy_index copy = {i, {rule.counts[0], rule.counts[1], rule.counts[2]}};
        sheen_transform transform = {compute_for(b, rule.position, &rule, &copy),
                                     compute_for(b, rule.rotation, &rule, &copy),
                                     compute_for(b, rule.scale, &rule, &copy)};
        copies[i] = b->group(b, &scene, 1, transform);
    }
    sheen_value all = b->group(b, copies, count, (sheen_transform){0});
    free(copies);
    return all;
}

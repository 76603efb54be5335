/* Decides where a pass must end although no node asked for a texture.
 *
 * At a pixel, any field can be stored as floats and read back exactly, so a pass ends there just
 * before it would outgrow what drivers take. A field that is read at other uvs can only be stored
 * as a picture, with its resolution and clamped edges. That is a visible change, and is done only
 * when reads within reads have multiplied the code, which would otherwise grow exponentially. */
#include "compile/lower.h"

#include "support/limits.h"

enum {
    /* A node may join three fields of this size. */
    MOST_TEXTURES = MAX_SHADER_TEXTURES / 3,
    MOST_COST = 600,
    /* Nodes come to a handful of expressions each, unless they are evaluated many times over. */
    MOST_COST_A_NODE = 24,
};

typedef struct census {
    expr_walk walk;
    GHashTable *nodes; /* that they come from; may be NULL */
    uint32_t textures;
} census;

static void count(census *seen, sheen_value value)
{
    if (!expr_visit(&seen->walk, value))
        return;
    seen->textures += value->kind == EXPR_SAMPLER;
    if (seen->nodes)
        g_hash_table_add(seen->nodes, (void *)value->node);
    if (value->kind != EXPR_SAMPLER && !expr_is_per_frame(value))
        for (uint32_t i = 0; i < value->arg_count; i++)
            count(seen, value->args[i]);
}

static census take_census(sheen_value field, GHashTable *nodes)
{
    census seen = {expr_walk_new(), nodes, 0};
    count(&seen, field);
    return seen;
}

uint32_t expr_cost(sheen_value field)
{
    return take_census(field, NULL).walk.count;
}

static bool may_be_large(sheen_value field)
{
    return field->cost_bound > MOST_COST || field->texture_bound > MOST_TEXTURES;
}

/* Makes the field's bounds exact, and adds the nodes that it comes from to `nodes`. */
static void measure(expr_pool *pool, sheen_value field, GHashTable *nodes)
{
    census seen = take_census(field, nodes);
    struct sheen_expr *owned = pool->exprs->pdata[field->index];
    owned->cost_bound = seen.walk.count;
    owned->texture_bound = seen.textures;
}

static const char *reason_to_end_pass(lowerer *lower, sheen_value field)
{
    if (lower->disabled & SHEEN_FUSE_PASSES)
        return "fusion is off";
    if (may_be_large(field))
        measure(lower->pool, field, NULL);
    if (field->texture_bound > MOST_TEXTURES)
        return "one shader cannot read so many textures";
    return field->cost_bound > MOST_COST ? "one shader would be too long" : NULL;
}

static bool can_be_stored(sheen_value field)
{
    return type_is_number(field->type) && !expr_is_per_frame(field) &&
           !(field->traits & NEEDS_BACKDROP);
}

sheen_value bake_exactly(expr_pool *pool, sheen_value field, sheen_value size, const char *reason)
{
    const char *reader = pool->node;
    pool->node = field->node;
    pass_detail detail = {.name = g_quark_from_static_string("field"),
                          .reason = g_quark_from_static_string(reason),
                          .precision = SHEEN_FULL,
                          .is_exact = true};
    sheen_value read =
        expr_read(pool, expr_pass(pool, &detail, size, &field, 1), expr_attribute(pool, "uv"));
    read = field->type == SHEEN_FLOAT ? expr_component(pool, read, 0)
                                      : expr_convert(pool, read, field->type);
    pool->node = reader;
    return read;
}

sheen_value bake_if_needed(lowerer *lower, sheen_value field, const point *at)
{
    if (!at->size || !can_be_stored(field) || field->kind == EXPR_ATTRIBUTE)
        return field;
    const char *reason = reason_to_end_pass(lower, field);
    return reason ? bake_exactly(lower->pool, field, at->size, reason) : field;
}

sheen_value bake_for_memory(lowerer *lower, sheen_value field, const point *at)
{
    const uint32_t slow = TRAIT_ANIMATED | TRAIT_COSTLY | TRAIT_ONCE_A_SHADER;
    if (!at->size || !can_be_stored(field) || (field->traits & slow) != slow)
        return field;
    return bake_exactly(lower->pool, field, at->size, "both this frame and the next need it");
}

bool bake_suits_resampling(lowerer *lower, sheen_value field)
{
    if (!can_be_stored(field) || field->traits & TRAIT_BEYOND_UV || !may_be_large(field))
        return false;
    g_autoptr(GHashTable) nodes = g_hash_table_new(NULL, NULL);
    measure(lower->pool, field, nodes);
    uint32_t node_count = g_hash_table_size(nodes);
    bool has_multiplied =
        field->cost_bound > MOST_COST && field->cost_bound > MOST_COST_A_NODE * node_count;
    return has_multiplied || field->texture_bound > MAX_SHADER_TEXTURES / 2;
}

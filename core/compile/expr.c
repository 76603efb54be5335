#include "compile/expr.h"

#include "asset/load.h"
#include "support/hash.h"

/* Large enough never to pass for small, small enough to add up without overflow. */
enum { BOUND_CEILING = 1 << 20 };

void expr_pool_init(expr_pool *pool)
{
    *pool = (expr_pool){
        .exprs = g_ptr_array_new(),
        .by_identity = g_hash_table_new(g_int64_hash, g_int64_equal),
        .sources = g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL,
                                         (GDestroyNotify)glsl_source_free),
        .callables = g_hash_table_new(g_int64_hash, g_int64_equal),
        .images = g_ptr_array_new_with_free_func((GDestroyNotify)image_unref),
        .loads = g_ptr_array_new_with_free_func((GDestroyNotify)load_unref),
        .memories = g_array_new(FALSE, FALSE, sizeof(expr_memory)),
    };
}

void expr_pool_clear(expr_pool *pool)
{
    g_array_unref(pool->memories);
    g_ptr_array_unref(pool->loads);
    g_ptr_array_unref(pool->images);
    g_hash_table_unref(pool->callables);
    g_hash_table_unref(pool->sources);
    g_hash_table_unref(pool->by_identity);
    g_ptr_array_unref(pool->exprs);
    arena_clear(&pool->memory);
}

static uint64_t identity_of(const struct sheen_expr *model)
{
    const uint64_t own[] = {model->kind, model->type, model->code, model->detail_hash};
    return hash_bytes(hash_bytes(0, own, sizeof own), model->args,
                      model->arg_count * sizeof(sheen_value));
}

static void inherit(struct sheen_expr *expr)
{
    bool is_number = type_is_number(expr->type);
    for (uint32_t i = 0; i < expr->arg_count; i++) {
        sheen_value arg = expr->args[i];
        if (!arg)
            continue;
        expr->traits |= is_number ? arg->traits : arg->traits & TRAIT_ANIMATED;
        if (is_number) {
            expr->cost_bound = MIN(expr->cost_bound + arg->cost_bound, BOUND_CEILING);
            expr->texture_bound = MIN(expr->texture_bound + arg->texture_bound, BOUND_CEILING);
        }
    }
    if (!is_number)
        expr->traits |= TRAIT_ON_GPU;
    expr->cost_bound = expr_is_per_frame(expr) ? 1 : expr->cost_bound + 1;
    expr->texture_bound += expr->kind == EXPR_SAMPLER;
}

sheen_value expr_intern(expr_pool *pool, struct sheen_expr model)
{
    model.identity = identity_of(&model);
    struct sheen_expr *expr = g_hash_table_lookup(pool->by_identity, &model.identity);
    if (expr)
        return expr;

    expr = arena_copy(&pool->memory, &model, sizeof model);
    expr->args = arena_copy(&pool->memory, model.args, model.arg_count * sizeof(sheen_value));
    expr->index = pool->exprs->len;
    expr->node = pool->node;
    inherit(expr);
    for (uint32_t i = 0; i < expr->arg_count; i++)
        if (expr->args[i])
            ((struct sheen_expr *)pool->exprs->pdata[expr->args[i]->index])->use_count++;
    g_ptr_array_add(pool->exprs, expr);
    g_hash_table_insert(pool->by_identity, &expr->identity, expr);
    return expr;
}

sheen_value expr_intern_with(expr_pool *pool, struct sheen_expr model, const void *detail,
                             size_t size)
{
    model.detail = arena_copy(&pool->memory, detail, size);
    model.detail_hash = hash_bytes(0, detail, size);
    return expr_intern(pool, model);
}

sheen_value expr_with_args(expr_pool *pool, sheen_value expr, const sheen_value *args)
{
    const char *node = pool->node;
    pool->node = expr->node;
    struct sheen_expr model = *expr;
    model.args = args;
    model.traits &= TRAIT_ON_GPU;
    if (expr->kind == EXPR_CALL)
        model.traits |= ((const callable *)expr->detail)->traits;
    model.use_count = model.cost_bound = model.texture_bound = 0;
    sheen_value changed = expr_intern(pool, model);
    pool->node = node;
    return changed;
}

void expr_add_author(expr_pool *pool, sheen_value value, const char *node)
{
    struct sheen_expr *expr = pool->exprs->pdata[value->index];
    if (expr->node == node || (expr->authors && expr->authors->node == node))
        return;
    expr->authors =
        arena_copy(&pool->memory, &(expr_author){node, expr->authors}, sizeof(expr_author));
}

#include "compile/expr.h"

#include "asset/load.h"
#include "support/hash.h"

/* Large enough never to pass for small, small enough to add up without overflow. */
enum { BOUND_CEILING = 1 << 20 };

void expr_pool_init(expr_pool *pool)
{
    *pool = (expr_pool){
        .exprs = g_ptr_array_new(),
        .sources = g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL,
                                         (GDestroyNotify)glsl_source_free),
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
    hash_map_clear(&pool->attributes);
    hash_map_clear(&pool->callables);
    g_hash_table_unref(pool->sources);
    hash_map_clear(&pool->by_identity);
    g_ptr_array_unref(pool->exprs);
    arena_clear(&pool->memory);
}

static uint64_t identity_of(const struct sheen_expr *model)
{
    const uint64_t own[] = {model->kind, model->type, model->code, model->detail_hash};
    uint64_t identity = hash_bytes(0, own, sizeof own);
    for (uint32_t i = 0; i < model->arg_count; i++)
        identity = hash_mix(identity, (uintptr_t)model->args[i]);
    return identity;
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

/* A new expression gets a copy of the model's detail, unless `detail_size` is 0. */
static sheen_value intern(expr_pool *pool, const struct sheen_expr *model, size_t detail_size)
{
    uint64_t identity = identity_of(model);
    struct sheen_expr *expr = hash_map_get(&pool->by_identity, identity);
    if (expr)
        return expr;

    expr = ARENA_NEW(&pool->memory, struct sheen_expr, 1);
    *expr = *model;
    expr->args = arena_copy(&pool->memory, model->args, model->arg_count * sizeof(sheen_value));
    if (detail_size)
        expr->detail = arena_copy(&pool->memory, model->detail, detail_size);
    expr->index = pool->exprs->len;
    expr->node = pool->node;
    inherit(expr);
    for (uint32_t i = 0; i < expr->arg_count; i++)
        if (expr->args[i])
            ((struct sheen_expr *)pool->exprs->pdata[expr->args[i]->index])->use_count++;
    g_ptr_array_add(pool->exprs, expr);
    return hash_map_put(&pool->by_identity, identity, expr);
}

sheen_value expr_intern(expr_pool *pool, struct sheen_expr model)
{
    return intern(pool, &model, 0);
}

sheen_value expr_intern_with(expr_pool *pool, struct sheen_expr model, const void *detail,
                             size_t size)
{
    model.detail = detail;
    model.detail_hash = hash_bytes(0, detail, size);
    return intern(pool, &model, size);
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

expr_walk expr_walk_new(void)
{
    static _Atomic uint64_t marks;
    return (expr_walk){++marks, 0};
}

void expr_add_author(expr_pool *pool, sheen_value value, const char *node)
{
    struct sheen_expr *expr = pool->exprs->pdata[value->index];
    if (expr->node == node || (expr->authors && expr->authors->node == node))
        return;
    expr->authors =
        arena_copy(&pool->memory, &(expr_author){node, expr->authors}, sizeof(expr_author));
}

/* The textures that nodes keep from one frame for the next.
 *
 * A memory is a leaf among the expressions, and what it holds next is lowered once all else is
 * done. So a loop of wires never becomes a loop of expressions, or of calls to `build`. */
#include "compile/lower.h"

#include "support/hash.h"

typedef struct pending_memory {
    bound_node *node;
    sheen_memory wanted;
} pending_memory;

static pass_detail detail_of(const sheen_memory *wanted, const char *name, const char *reason)
{
    return (pass_detail){.name = g_quark_from_static_string(name),
                         .reason = g_quark_from_static_string(reason),
                         .precision = MIN(wanted->precision, SHEEN_SRGB8),
                         .premultiplied = wanted->premultiplied};
}

static bool is_stored_alike(sheen_value value, const pass_detail *wanted, sheen_value size)
{
    const pass_detail *detail = value && value->kind == EXPR_PASS ? value->detail : NULL;
    return detail && value->args[PASS_SIZE] == size && detail->precision == wanted->precision &&
           detail->premultiplied == wanted->premultiplied && !detail->cubemap && !detail->levels;
}

static sheen_value store(build *self, sheen_value value, pass_detail detail, sheen_value size)
{
    if (is_stored_alike(value, &detail, size))
        return value;
    value = expect_type(self, value, SHEEN_COLOR, "a memory");
    return build_refuse_backdrop(self, value) ? expr_pass(self->pool, &detail, size, &value, 1)
                                              : NULL;
}

static sheen_value lower_content(lowerer *lower, pending_memory memory, bool is_next)
{
    const sheen_memory *wanted = &memory.wanted;
    build self = build_begin(lower, memory.node, point_pixel(lower, wanted->size));
    self.task = is_next ? BUILDS_NEXT : BUILDS_FIRST;
    const char *outer_node = lower->pool->node;
    lower->pool->node = memory.node->id;
    sheen_memory_fn content = is_next ? wanted->next : wanted->first;
    sheen_value value = content ? content(&self.services, wanted->index)
                                : expr_constant(lower->pool, (literal){SHEEN_COLOR, {0}});
    value = store(&self, value,
                  is_next ? detail_of(wanted, "memory", "the next frame reads it")
                          : detail_of(wanted, "first memory", "frame 0 has no frame before it"),
                  wanted->size);
    lower->pool->node = outer_node;
    return self.has_failed ? NULL : value;
}

static sheen_value add_memory(lowerer *lower, pending_memory memory)
{
    sheen_value first = lower_content(lower, memory, false);
    if (!first)
        return NULL;
    expr_pool *pool = lower->pool;
    expr_memory added = {expr_intern(pool, (struct sheen_expr){.kind = EXPR_PREVIOUS,
                                                               .type = SHEEN_TEXTURE,
                                                               .code = pool->memories->len,
                                                               EXPR_ARGS(first),
                                                               .traits = TRAIT_ANIMATED}),
                         NULL};
    g_array_append_val(pool->memories, added);
    g_ptr_array_add(lower->memories, arena_copy(&lower->bound->memory, &memory, sizeof memory));
    return added.previous;
}

sheen_value service_previous(sheen_builder *b, const sheen_memory *given)
{
    build *self = build_of(b);
    pending_memory memory = {.node = self->node};
    expect_struct(self, &memory.wanted, sizeof memory.wanted, given, "previous()");
    if (!memory.wanted.next || self->task == BUILDS_FIRST)
        return build_fail(self, "its plugin gives a memory no `next`, or asks for one in `first`");
    sheen_value size = memory.wanted.size ? memory.wanted.size : b->clock(b, SHEEN_FRAME_SIZE);
    memory.wanted.size = expect_per_frame(self, size, (literal){SHEEN_VEC2, {0}}, "a size");
    if (self->has_failed)
        return NULL;
    for (guint i = 0; i < self->lower->memories->len; i++) {
        const pending_memory *known = self->lower->memories->pdata[i];
        if (known->node == self->node && known->wanted.index == memory.wanted.index)
            return g_array_index(self->pool->memories, expr_memory, i).previous;
    }
    sheen_value previous = add_memory(self->lower, memory);
    self->has_failed |= !previous;
    return previous;
}

bool lower_memories(lowerer *lower)
{
    bool sound = true;
    lower->is_within_loop = true;
    /* The list grows as one loop leads to another. */
    while (lower->closed_memories < lower->memories->len) {
        guint i = lower->closed_memories++;
        sheen_value next = lower_content(lower, *(pending_memory *)lower->memories->pdata[i], true);
        g_array_index(lower->pool->memories, expr_memory, i).next = next;
        sound &= next != NULL;
    }
    return sound;
}

static uint64_t hash_keys(const keys *curve)
{
    return hash_bytes(hash_mix(curve->loops, curve->ping_pongs), curve->keys,
                      curve->count * sizeof(keyframe));
}

/* Like a signature, but for all times at once. */
static uint64_t hash_structure(sheen_value expr, const uint64_t *earlier)
{
    bool code_is_place = expr->kind == EXPR_PARAMETER || expr->kind == EXPR_KEYS;
    const uint64_t own[] = {expr->kind, expr->type, code_is_place ? 0 : expr->code,
                            expr->kind == EXPR_KEYS ? hash_keys(expr->detail) : expr->detail_hash};
    uint64_t hash = hash_bytes(0, own, sizeof own);
    for (uint32_t i = 0; i < expr->arg_count; i++)
        hash = hash_mix(hash, expr->args[i] ? earlier[expr->args[i]->index] : 0);
    return hash;
}

void expr_pool_hash_memories(expr_pool *pool)
{
    if (!pool->memories->len)
        return;
    g_autofree uint64_t *hashes = g_new(uint64_t, pool->exprs->len);
    for (guint i = 0; i < pool->exprs->len; i++)
        hashes[i] = hash_structure(pool->exprs->pdata[i], hashes);
    for (guint i = 0; i < pool->memories->len; i++) {
        expr_memory memory = g_array_index(pool->memories, expr_memory, i);
        pool->memory_hash = hash_mix(hash_mix(pool->memory_hash, hashes[memory.previous->index]),
                                     hashes[memory.next->index]);
    }
}

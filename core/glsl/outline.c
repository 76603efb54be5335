/* The hash must take in all that print.c looks at. */
#include "glsl/outline.h"

#include "support/hash.h"

typedef struct outliner {
    expr_walk walk;
    GPtrArray *uniforms;
    uint64_t hash;
} outliner;

static uint64_t hash_own(uint64_t seed, sheen_value expr)
{
    uint64_t detail = expr->kind == EXPR_CALL ? (uintptr_t)expr->detail : expr->detail_hash;
    const uint64_t own[] = {seed, expr->kind, expr->type, expr->code, expr->arg_count, detail};
    return hash_bytes(0, own, sizeof own);
}

static void trace(outliner *out, sheen_value expr)
{
    enum { ABSENT, SEEN, VALUE };
    if (!expr) {
        out->hash = hash_mix(out->hash, ABSENT);
    } else if (!expr_visit(&out->walk, expr)) {
        out->hash = hash_mix(hash_mix(out->hash, SEEN), expr->place_in_walk);
    } else if (expr->kind == EXPR_SAMPLER) {
        g_ptr_array_add(out->uniforms, (void *)expr);
        out->hash = hash_own(hash_own(out->hash, expr), expr->args[0]);
    } else if (expr_is_per_frame(expr) && expr->kind != EXPR_CONSTANT) {
        g_ptr_array_add(out->uniforms, (void *)expr);
        out->hash = hash_mix(out->hash, VALUE + expr->type);
    } else {
        out->hash = hash_own(out->hash, expr);
        for (uint32_t i = 0; i < expr->arg_count; i++)
            trace(out, expr->args[i]);
    }
}

uint64_t outline_fields(field_set fields, GPtrArray *uniforms)
{
    outliner out = {expr_walk_new(), uniforms, 0};
    const sheen_value all[] = {fields.color, fields.through, fields.offset, fields.coverage};
    for (size_t i = 0; i < G_N_ELEMENTS(all); i++)
        trace(&out, all[i]);
    return out.hash;
}

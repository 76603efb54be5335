#include "compile/frame.h"

#include "compile/ops.h"
#include "support/files.h"
#include "support/hash.h"

#include <math.h>

void frame_init(frame *now, const expr_pool *pool)
{
    *now = (frame){
        .pool = pool,
        .numbers = g_new0(sheen_vec4, pool->exprs->len),
        .signatures = g_new0(uint64_t, pool->exprs->len),
    };
}

void frame_clear(frame *now)
{
    g_clear_pointer(&now->numbers, g_free);
    g_clear_pointer(&now->signatures, g_free);
}

static literal argument(const frame *now, sheen_value expr, uint32_t index)
{
    if (index >= expr->arg_count)
        return (literal){0};
    sheen_vec4 v = frame_number(now, expr->args[index]);
    return (literal){expr->args[index]->type, {v.x, v.y, v.z, v.w}};
}

static literal evaluate_clock(const frame_clock *clock, sheen_clock which)
{
    if (which == SHEEN_SECONDS || which == SHEEN_FRAME_NUMBER) {
        double rate = which == SHEEN_SECONDS ? 1 : clock->fps;
        return (literal){SHEEN_FLOAT, {(float)(clock->seconds * rate)}};
    }
    sheen_size size = which == SHEEN_FRAME_SIZE ? clock->size : clock->graph_size;
    return (literal){SHEEN_VEC2, {(float)size.width, (float)size.height}};
}

static literal evaluate_op(const frame *now, sheen_value expr)
{
    literal a = argument(now, expr, 0);
    literal b = argument(now, expr, 1);
    literal c = argument(now, expr, 2);
    literal result = {expr->type, {0}};
    for (unsigned i = 0; i < a.type; i++)
        result.value[expr->code == SHEEN_DOT ? 0 : i] +=
            op_lookup(expr->code)->compute(a.value[i], b.value[i], c.value[i]);
    return result;
}

void frame_closure_values(const frame *now, sheen_value closure_expr,
                          sheen_vec4 values[SHEEN_MAX_CLOSURE_VALUES])
{
    for (uint32_t i = 0; i < closure_expr->arg_count; i++)
        values[i] = frame_number(now, closure_expr->args[i]);
}

static literal evaluate_closure(const frame *now, sheen_value expr)
{
    const closure *function = expr->detail;
    sheen_vec4 values[SHEEN_MAX_CLOSURE_VALUES];
    frame_closure_values(now, expr, values);
    sheen_vec4 v = function->compute(values, function->data);
    return (literal){expr->type, {v.x, v.y, v.z, v.w}};
}

static literal evaluate(const frame *now, sheen_value expr)
{
    switch (expr->kind) {
    case EXPR_KEYS:
        return keys_evaluate(expr->detail, (float)now->clock.seconds);
    case EXPR_CLOCK:
        return evaluate_clock(&now->clock, expr->code);
    case EXPR_COMPUTE:
        return evaluate_closure(now, expr);
    case EXPR_OP:
        return evaluate_op(now, expr);
    case EXPR_CONVERT:
        return literal_convert(argument(now, expr, 0), expr->type);
    case EXPR_COMPONENT:
        return (literal){SHEEN_FLOAT, {argument(now, expr, 0).value[expr->code]}};
    case EXPR_COMPOSE:
        return (literal){expr->type,
                         {argument(now, expr, 0).value[0], argument(now, expr, 1).value[0],
                          argument(now, expr, 2).value[0], argument(now, expr, 3).value[0]}};
    default:
        return *(const literal *)expr->detail;
    }
}

double frame_floor(double position)
{
    /* The time at which a frame starts may have been rounded down to a float. */
    return floor(position + 1e-4 + 2e-7 * fabs(position));
}

double frame_index_at(double seconds, double fps)
{
    return fmax(frame_floor(seconds * fps), 0);
}

uint64_t frame_hash_loops(const expr_pool *pool, frame_clock clock)
{
    clock.seconds = 0;
    return hash_bytes(pool->memory_hash, &clock, sizeof clock);
}

static uint64_t sign_previous(const frame *now, sheen_value expr)
{
    double index = frame_index_at(now->clock.seconds, now->clock.fps);
    uint64_t memory = hash_mix(frame_hash_loops(now->pool, now->clock), expr->code);
    return hash_bytes(hash_mix(memory, now->short_cut), &index, sizeof index);
}

static uint64_t update(frame *now, sheen_value expr)
{
    if (expr_is_per_frame(expr)) {
        literal result = evaluate(now, expr);
        memcpy(&now->numbers[expr->index], result.value, sizeof result.value);
        return hash_bytes(0, &result, sizeof result);
    }
    if (expr->kind == EXPR_PREVIOUS)
        return sign_previous(now, expr);
    const uint64_t own[] = {expr->kind, expr->type, expr->code, expr->detail_hash};
    uint64_t signature = hash_bytes(0, own, sizeof own);
    for (uint32_t i = 0; i < expr->arg_count; i++)
        signature = hash_mix(signature, frame_signature(now, expr->args[i]));
    return signature;
}

void frame_advance(frame *now, frame_clock clock)
{
    bool resized =
        clock.size.width != now->clock.size.width || clock.size.height != now->clock.size.height;
    now->clock = clock;
    for (guint i = 0; i < now->pool->exprs->len; i++) {
        sheen_value expr = now->pool->exprs->pdata[i];
        if (resized || expr->traits & TRAIT_ANIMATED)
            now->signatures[i] = update(now, expr);
    }
}

bool frame_size(const frame *now, sheen_value value, int max_side, sheen_size *size, GError **error)
{
    float width = roundf(frame_number(now, value).x);
    float height = roundf(frame_number(now, value).y);
    if (!(width >= 1 && height >= 1 && width <= (float)max_side && height <= (float)max_side))
        return input_error(error, "a picture of %.0fx%.0f is outside the limit of 1 to %d a side",
                           (double)width, (double)height, max_side);
    *size = (sheen_size){(int)width, (int)height};
    return true;
}

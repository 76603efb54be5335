/* What a pool's expressions come to in one frame. Makes no GL calls. */
#pragma once

#include "compile/expr.h"

typedef struct frame_clock {
    double seconds, fps;
    sheen_size size, graph_size;
} frame_clock;

typedef struct frame {
    const expr_pool *pool;
    frame_clock clock;
    sheen_vec4 *numbers; /* by index, for the per-frame numbers */
    /* By index, for all: a hash of all that the expression depends on in this frame. Equal
     * signatures mean equal results, across frames and across plans. */
    uint64_t *signatures;
    uint64_t short_cut; /* tells apart memories that were not run up from frame 0; otherwise 0 */
} frame;

/* The pool must not grow while the frame is in use. */
void frame_init(frame *now, const expr_pool *pool);
void frame_clear(frame *now);

/* Computes what the change of clock may have changed. Allocates nothing. */
void frame_advance(frame *now, frame_clock clock);

static inline sheen_vec4 frame_number(const frame *now, sheen_value value)
{
    return now->numbers[value->index];
}

static inline uint64_t frame_signature(const frame *now, sheen_value value)
{
    return value ? now->signatures[value->index] : 0;
}

/* The whole frame that a position, counted in frames, lies in. */
double frame_floor(double position);
/* The same for a time, and never less than 0. */
double frame_index_at(double seconds, double fps);

/* A hash of all that the pool's memories depend on, but for the time. */
uint64_t frame_hash_loops(const expr_pool *pool, frame_clock clock);

/* The values that the function of a closure expression is called with. */
void frame_closure_values(const frame *now, sheen_value closure_expr,
                          sheen_vec4 values[SHEEN_MAX_CLOSURE_VALUES]);

/* A per-frame vec2 as the size of a texture. Fails if a side is not from 1 to `max_side`. */
bool frame_size(const frame *now, sheen_value value, int max_side, sheen_size *size,
                GError **error);

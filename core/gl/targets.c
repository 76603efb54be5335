/* The pool of targets. A target keeps its result after it is released, so the pool is also the
 * cache of passes: a result is lost only when its target is needed for another. */
#include "gl/texture.h"

#include <string.h>

/* Below this, the pool would rather grow than lose a result that may be wanted again. */
static const uint64_t COMFORTABLE_BYTES = 128 << 20;

enum { FRAMES_KEPT_UNUSED = 60 };

void target_pool_init(target_pool *pool)
{
    *pool =
        (target_pool){.targets = g_ptr_array_new_with_free_func((GDestroyNotify)gpu_texture_free)};
}

void target_pool_clear(target_pool *pool)
{
    g_ptr_array_unref(pool->targets);
}

static bool has_shape(const gpu_texture *target, texture_shape shape)
{
    return memcmp(&target->shape, &shape, sizeof shape) == 0;
}

gpu_texture *target_pool_find(target_pool *pool, uint64_t signature, texture_shape shape)
{
    for (guint i = 0; i < pool->targets->len; i++) {
        gpu_texture *target = pool->targets->pdata[i];
        if (target->signature == signature && has_shape(target, shape)) {
            target->is_wanted = true;
            target->last_used = pool->frame;
            return target;
        }
    }
    return NULL;
}

static gpu_texture *find_free(const target_pool *pool, texture_shape shape, bool even_if_wanted)
{
    for (guint i = 0; i < pool->targets->len; i++) {
        gpu_texture *target = pool->targets->pdata[i];
        if (!target->locks && (even_if_wanted || !target->is_wanted) && has_shape(target, shape))
            return target;
    }
    return NULL;
}

gpu_texture *target_pool_take(target_pool *pool, texture_shape shape)
{
    gpu_texture *target = find_free(pool, shape, false);
    if (!target && pool->bytes + shape_bytes(shape) > COMFORTABLE_BYTES)
        target = find_free(pool, shape, true);
    if (!target) {
        target = gpu_texture_new(shape);
        if (!target)
            return NULL;
        g_ptr_array_add(pool->targets, target);
        pool->bytes += shape_bytes(shape);
        pool->allocations++;
    }
    target->signature = 0;
    target->has_mipmaps = false;
    target->locks = 1;
    target->is_wanted = false;
    target->last_used = pool->frame;
    return target;
}

void target_release(gpu_texture *target)
{
    if (target)
        target->locks--;
}

void target_pool_end_frame(target_pool *pool)
{
    for (guint i = pool->targets->len; i-- > 0;) {
        gpu_texture *target = pool->targets->pdata[i];
        unsigned idle = pool->frame - target->last_used;
        target->locks = 0;
        target->is_wanted = false;
        if (idle > (pool->bytes > COMFORTABLE_BYTES ? 0 : FRAMES_KEPT_UNUSED)) {
            pool->bytes -= shape_bytes(target->shape);
            g_ptr_array_remove_index(pool->targets, i);
        }
    }
    pool->frame++;
}

/* A plan's life, and what can be asked of it. */
#include "plan/plan.h"

static void plan_pass_clear(void *data)
{
    g_ptr_array_unref(((plan_pass *)data)->reads);
}

static void plan_scene_clear(void *data)
{
    plan_scene *scene = data;
    g_array_unref(scene->spaces);
    g_array_unref(scene->draws);
    g_array_unref(scene->shapes);
    g_array_unref(scene->layers);
    g_array_unref(scene->lights);
    g_array_unref(scene->ambient_lights);
}

sheen_plan *plan_new(const char *path, uint32_t disabled)
{
    sheen_plan *plan = g_atomic_rc_box_new0(sheen_plan);
    expr_pool_init(&plan->pool);
    plan->path = arena_string(&plan->pool.memory, path);
    plan->passes = g_ptr_array_new_with_free_func(plan_pass_clear);
    plan->scenes = g_ptr_array_new_with_free_func(plan_scene_clear);
    plan->textures = g_ptr_array_new();
    plan->programs = g_ptr_array_new();
    plan->disabled = disabled;
    return plan;
}

static void plan_clear(void *data)
{
    sheen_plan *plan = data;
    g_ptr_array_unref(plan->passes);
    g_ptr_array_unref(plan->scenes);
    g_ptr_array_unref(plan->textures);
    g_ptr_array_unref(plan->programs);
    expr_pool_clear(&plan->pool);
    sheen_registry_free(plan->registry);
}

sheen_plan *sheen_plan_ref(sheen_plan *plan)
{
    return g_atomic_rc_box_acquire(plan);
}

void sheen_plan_unref(sheen_plan *plan)
{
    if (plan)
        g_atomic_rc_box_release_full(plan, plan_clear);
}

const sheen_plan_info *sheen_plan_get_info(const sheen_plan *plan)
{
    return &plan->info;
}

const sheen_pass_info *sheen_plan_get_pass(const sheen_plan *plan, size_t index)
{
    return &((const plan_pass *)plan->passes->pdata[index])->info;
}

const sheen_program_info *sheen_plan_get_program(const sheen_plan *plan, size_t index)
{
    return &((const plan_program *)plan->programs->pdata[index])->info;
}

frame_clock plan_clock(const sheen_plan *plan, double seconds, sheen_size size)
{
    return (frame_clock){seconds, plan->info.fps, size, plan->info.size};
}

uint64_t sheen_plan_signature(const sheen_plan *plan, double seconds, sheen_size size)
{
    frame now;
    frame_init(&now, &plan->pool);
    frame_advance(&now, plan_clock(plan, seconds, size));
    uint64_t signature = frame_signature(&now, plan_frame_goal(plan).textures[0]->expr);
    frame_clear(&now);
    return signature;
}

bool plan_pass_is_direct(const plan_pass *pass, int samples)
{
    return pass->writes[CHANNEL_FRAME] && samples <= 1 && pass->scene->may_be_direct &&
           !pass->writes[SHEEN_CHANNEL_COLOR];
}

bool plan_pass_needs_working_target(const plan_pass *pass, unsigned channel, int samples)
{
    if (pass->writes[channel])
        return samples > 1;
    if (channel == SHEEN_CHANNEL_COLOR && plan_pass_is_direct(pass, samples))
        return pass->scene->reuses_colors || pass->scene->has_windows;
    return channel != SHEEN_CHANNEL_MASK;
}

texture_shape plan_texture_in_software(const plan_texture *texture, texture_shape shape)
{
    enum { MOST_BYTES_AS_FULL = 2 << 20, MOST_BYTES_AS_HALF = 48 << 20 };
    if (texture->may_be_packed)
        shape.format = FORMAT_PACKED;
    if (!texture->is_filtered || texture->expr->traits & TRAIT_ANIMATED)
        return shape;
    uint64_t bytes = shape_bytes(shape);
    /* Flat passes write their bytes themselves. */
    bool is_flat_pass = texture->expr->kind != EXPR_FILE && shape.layout == LAYOUT_FLAT;
    if (shape.format == FORMAT_SRGB8 && !is_flat_pass && bytes <= MOST_BYTES_AS_HALF)
        shape.format = bytes <= MOST_BYTES_AS_FULL ? FORMAT_FULL : FORMAT_HALF;
    else if (shape.format == FORMAT_DATA8 && bytes <= MOST_BYTES_AS_FULL)
        shape.format = FORMAT_DATA_FULL;
    else if (shape.format == FORMAT_HALF && texture->expr->kind == EXPR_FILE &&
             bytes <= MOST_BYTES_AS_FULL)
        shape.format = FORMAT_FULL;
    return shape;
}

bool plan_texture_shape(const plan_texture *texture, const frame *now, int max_side,
                        texture_shape *shape, GError **error)
{
    *shape = (texture_shape){texture->layout, texture->format, .layers = (int)texture->layers};
    if (!texture->size)
        shape->size = ((const image *)texture->expr->detail)->size;
    else if (!frame_size(now, texture->size, max_side, &shape->size, error))
        return false;
    if (texture->layout == LAYOUT_CUBE)
        shape->size.height = shape->size.width;
    if (texture->drawn_levels)
        shape->levels = MIN((int)texture->drawn_levels, size_level_count(shape->size));
    else if (texture->is_mipmapped)
        shape->levels = size_level_count(shape->size);
    return true;
}

/* Flattens a scene, and fixes the programs that draw it. */
#include "plan/planner.h"

#include "support/hash.h"
#include "support/limits.h"

#include <math.h>

bool view_may_have(sheen_value view, bool several_samples)
{
    sheen_value samples = view->args[VIEW_SAMPLES];
    if (samples->kind != EXPR_PARAMETER && samples->kind != EXPR_CONSTANT)
        return true;
    return (roundf(((const literal *)samples->detail)->value[0]) > 1) == several_samples;
}

static draw_stage stage_of(const plan_item *item)
{
    bool reads_backdrop = item->needs & NEEDS_BACKDROP;
    if (plan_item_is_window(item))
        return reads_backdrop ? STAGE_LATE_WINDOW : STAGE_WINDOW;
    return item->detail.blend == SHEEN_BLEND_OPAQUE && !reads_backdrop ? STAGE_OPAQUE
                                                                       : STAGE_SORTED;
}

static uint32_t find_shape(plan_scene *scene, plan_shape shape)
{
    guint index = 0;
    while (index < scene->shapes->len &&
           memcmp(&g_array_index(scene->shapes, plan_shape, index), &shape, sizeof shape) != 0)
        index++;
    if (index == scene->shapes->len)
        g_array_append_val(scene->shapes, shape);
    return index;
}

static void add_draw(plan_scene *scene, plan_item item)
{
    const sheen_value *args = item.expr->args;
    item.stage = stage_of(&item);
    if (item.stage == STAGE_OPAQUE) {
        item.shape = find_shape(scene, (plan_shape){args[DRAW_OFFSET], args[DRAW_COVERAGE], NULL});
        scene->has_opaque_draws = true;
        scene->has_two_sided_opaque_draws |= item.detail.two_sided;
    }
    scene->reuses_colors |= item.stage == STAGE_SORTED || item.stage == STAGE_LATE_WINDOW;
    scene->has_windows |= plan_item_is_window(&item);
    scene->is_nested |= plan_item_is_window(&item) && !args[WINDOW_SCENE];
    g_array_append_val(scene->draws, item);
}

static void add_item(plan_scene *scene, sheen_value expr, uint32_t space)
{
    plan_item item = {.expr = expr, .space = space, .shadow_layer = -1};
    if (expr->kind != EXPR_WINDOW)
        item.detail = *(const item_detail *)expr->detail;
    for (uint32_t i = 0; i < expr->arg_count; i++)
        item.needs |= expr->args[i] ? expr->args[i]->traits : 0;
    scene->needs |= item.needs;

    if (expr->kind == EXPR_SKY) {
        scene->sky = expr->args[0];
    } else if (expr->kind == EXPR_LAYER) {
        scene->has_color_layers |= !item.detail.to_mask;
        g_array_append_val(scene->layers, item);
    } else if (expr->kind == EXPR_LIGHT) {
        bool is_ambient = item.detail.light_kind == SHEEN_AMBIENT;
        g_array_append_val(is_ambient ? scene->ambient_lights : scene->lights, item);
    } else {
        add_draw(scene, item);
    }
}

static void flatten(plan_scene *scene, sheen_value expr, uint32_t space)
{
    if (expr->kind != EXPR_GROUP) {
        add_item(scene, expr, space);
        return;
    }
    if (expr->args[GROUP_POSITION]) {
        plan_space inner = {space, expr};
        space = scene->spaces->len;
        g_array_append_val(scene->spaces, inner);
    }
    for (uint32_t i = GROUP_FIRST_SCENE; i < expr->arg_count; i++)
        flatten(scene, expr->args[i], space);
}

static void add_stand_in_light(planner *self, plan_scene *scene, sheen_light_kind kind, float level)
{
    expr_pool *pool = &self->plan->pool;
    item_detail detail = {.light_kind = kind};
    sheen_value color = expr_constant(pool, (literal){SHEEN_VEC3, {level, level, level}});
    sheen_value travel = expr_constant(pool, (literal){SHEEN_VEC3, {-1, -2, -1}});
    struct sheen_expr light = {
        .kind = EXPR_LIGHT, .type = SHEEN_SCENE, EXPR_ARGS(color, travel, NULL, NULL, NULL)};
    add_item(scene, expr_intern_with(pool, light, &detail, sizeof detail), WORLD_SPACE);
}

static void settle_lights(planner *self, plan_scene *scene)
{
    guint count = scene->lights->len + scene->ambient_lights->len;
    if (count == 0) {
        add_stand_in_light(self, scene, SHEEN_AMBIENT, 0.15F);
        add_stand_in_light(self, scene, SHEEN_SUN, 0.85F);
    } else if (count > MAX_LIGHTS) {
        sheen_report_add(self->faults, SHEEN_ERROR, self->plan->path, scene->expr->node,
                         "its scene has %u lights, over the limit of %d", count, MAX_LIGHTS);
        g_array_set_size(scene->lights, 0);
    }
}

static const plan_shader *scene_shader(planner *self, const plan_scene *scene, glsl_file fragment,
                                       uint32_t variants, field_set fields)
{
    variants |= (scene->is_nested ? VARIANT_NESTED : 0) | (fields.coverage ? VARIANT_CUT_OUT : 0);
    return planner_shader(self, (shader_recipe){fragment, variants, fields, scene, NULL});
}

/* For the shaders that replace what was there. */
static uint32_t replacing_variant(const plan_scene *scene)
{
    return VARIANT_REPLACES | (scene->may_be_direct ? VARIANT_ENCODES : 0);
}

static const plan_shader *surface_shader(planner *self, const plan_scene *scene, uint32_t variants,
                                         field_set fields)
{
    return scene_shader(self, scene, GLSL_SURFACE_FRAG, variants, fields);
}

static void plan_draw(planner *self, plan_scene *scene, plan_item *draw)
{
    const sheen_value *args = draw->expr->args;
    if (!plan_item_is_window(draw)) {
        uint32_t variants =
            (draw->stage == STAGE_OPAQUE ? VARIANT_OPAQUE : 0) |
            (draw->detail.blend == SHEEN_BLEND_OPAQUE ? replacing_variant(scene) : 0) |
            (draw->detail.two_sided ? VARIANT_TWO_SIDED : 0);
        draw->shader = surface_shader(
            self, scene, variants,
            (field_set){args[DRAW_COLOR], NULL, args[DRAW_OFFSET], args[DRAW_COVERAGE]});
        return;
    }
    draw->shader = surface_shader(self, scene, VARIANT_SEE_THROUGH,
                                  (field_set){args[DRAW_COLOR], .through = args[WINDOW_THROUGH]});
    draw->closed_shader = surface_shader(self, scene, replacing_variant(scene),
                                         (field_set){.color = args[WINDOW_CLOSED]});
    draw->mask_shader =
        surface_shader(self, scene, VARIANT_TO_MASK, (field_set){.color = args[WINDOW_MASK]});
    draw->inner = args[WINDOW_SCENE] ? planner_scene(self, args[WINDOW_SCENE], true) : scene;
    scene->needs |= draw->inner->needs & (NEEDS_BACKDROP | NEEDS_NESTED_VIEW);
    /* A read of a nested view's copy reaches just past the window. */
    scene->reuses_colors |= (scene->needs & (NEEDS_BACKDROP | NEEDS_NESTED_VIEW)) != 0;
}

/* A layer draws its surfaces again, so it needs a program for each way that they are shaped. */
static void plan_layer(planner *self, const plan_scene *scene, plan_item *layer)
{
    uint32_t variants = VARIANT_LAYER | (layer->detail.to_mask ? VARIANT_TO_MASK : 0) |
                        (scene->has_two_sided_opaque_draws ? VARIANT_TWO_SIDED : 0) |
                        (layer->detail.blend == SHEEN_BLEND_OPAQUE && !layer->detail.to_mask
                             ? VARIANT_OPAQUE | VARIANT_REPLACES
                             : 0);
    layer->shaped_shaders = ARENA_NEW(self->memory, const plan_shader *, scene->shapes->len);
    for (guint i = 0; i < scene->shapes->len; i++) {
        const plan_shape *shape = &g_array_index(scene->shapes, plan_shape, i);
        layer->shaped_shaders[i] = surface_shader(
            self, scene, variants,
            (field_set){layer->expr->args[LAYER_COLOR], NULL, shape->offset, shape->coverage});
    }
    layer->shader = layer->shaped_shaders[0];
}

static void plan_blur(planner *self, plan_scene *scene)
{
    static const field_set none;
    scene->blur.seed = scene_shader(self, scene, GLSL_BACKDROP_SEED_FRAG, 0, none);
    scene->blur.hide = scene_shader(self, scene, GLSL_BACKDROP_HIDE_FRAG, 0, none);
    scene->blur.shrink = scene_shader(self, scene, GLSL_BACKDROP_SHRINK_FRAG, 0, none);
}

static bool is_framed(const planner *self, const plan_scene *scene)
{
    return self->framed && scene->expr == self->framed->args[VIEW_SCENE];
}

/* The frame of a scene that has a backdrop is made from that, which has one sample. */
static void plan_finish(planner *self, plan_scene *scene)
{
    uint32_t variants = self->packed ? VARIANT_MAY_PACK : 0;
    for (int is_multisampled = 0; is_multisampled < 2; is_multisampled++)
        if (scene->needs & NEEDS_BACKDROP ? !is_multisampled
                                          : view_may_have(self->framed, is_multisampled))
            scene->finish_shaders[is_multisampled] = scene_shader(
                self, scene, GLSL_FINISH_FRAG,
                variants | (is_multisampled ? VARIANT_MULTISAMPLED : 0), (field_set){0});
}

static void plan_shaders(planner *self, plan_scene *scene)
{
    for (guint i = 0; i < scene->draws->len; i++)
        plan_draw(self, scene, &g_array_index(scene->draws, plan_item, i));
    for (guint i = 0; i < scene->layers->len; i++)
        plan_layer(self, scene, &g_array_index(scene->layers, plan_item, i));
    if (scene->sky || scene->is_nested || scene->may_be_direct)
        scene->sky_shader =
            scene_shader(self, scene, GLSL_SKY_FRAG,
                         (scene->sky ? VARIANT_HAS_SKY : 0) | replacing_variant(scene),
                         (field_set){.color = scene->sky});
    if (scene->has_windows)
        scene->depth_shader =
            surface_shader(self, scene, replacing_variant(scene) | VARIANT_TO_MASK, (field_set){0});
    if (scene->needs & (NEEDS_BLURRED_BACKDROP | NEEDS_BLURRED_NESTED_VIEW))
        plan_blur(self, scene);
    if (is_framed(self, scene))
        plan_finish(self, scene);
}

const plan_scene *planner_scene(planner *self, sheen_value expr, bool is_nested)
{
    uint64_t hash = hash_mix((uintptr_t)expr, is_nested);
    plan_scene *scene = hash_map_get(&self->scenes, hash);
    if (scene)
        return scene;

    scene = hash_map_put(&self->scenes, hash, ARENA_NEW(self->memory, plan_scene, 1));
    *scene = (plan_scene){
        .index = self->plan->scenes->len,
        .expr = expr,
        .spaces = g_array_set_size(g_array_new(FALSE, TRUE, sizeof(plan_space)), WORLD_SPACE + 1),
        .draws = g_array_new(FALSE, FALSE, sizeof(plan_item)),
        .shapes = g_array_set_size(g_array_new(FALSE, TRUE, sizeof(plan_shape)), 1),
        .layers = g_array_new(FALSE, FALSE, sizeof(plan_item)),
        .lights = g_array_new(FALSE, FALSE, sizeof(plan_item)),
        .ambient_lights = g_array_new(FALSE, FALSE, sizeof(plan_item)),
        .is_nested = is_nested,
    };
    g_ptr_array_add(self->plan->scenes, scene);
    if (expr)
        flatten(scene, expr, WORLD_SPACE);
    scene->may_be_direct = is_framed(self, scene) && !self->packed && !scene->has_color_layers;
    settle_lights(self, scene);
    planner_light_scene(self, scene);
    plan_shaders(self, scene);
    return scene;
}

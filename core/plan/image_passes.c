/* Fixes the programs of the passes that compute a field for each texel. */
#include "plan/planner.h"

static uint32_t sparse_variant(sheen_value texture)
{
    return expr_pass_where(texture) ? VARIANT_SPARSE : 0;
}

static uint32_t storing_variants(const pass_detail *detail)
{
    if (detail->precision == SHEEN_SRGB8)
        return detail->cubemap ? VARIANT_SATURATES : VARIANT_ENCODES;
    return (detail->precision == SHEEN_FULL ? VARIANT_FULL_PRECISION : 0) |
           (detail->is_exact ? VARIANT_EXACT : 0);
}

void planner_describe_image_pass(planner *self, plan_pass *pass)
{
    sheen_value expr = pass->expr;
    const pass_detail *detail = expr->detail;
    pass->kind = PASS_IMAGE;
    pass->info.name = g_quark_to_string(detail->name);
    pass->info.reason = g_quark_to_string(detail->reason);
    pass->scene = planner_scene(self, NULL, false);
    for (uint32_t face = 0; face < (detail->cubemap ? 6U : 1U); face++) {
        pass->shaders[face] = planner_shader(
            self,
            (shader_recipe){
                .fragment = GLSL_IMAGE_FRAG,
                .variants = storing_variants(detail) | sparse_variant(expr) |
                            (expr == self->packed ? VARIANT_MAY_PACK : 0),
                .fields.color = expr->args[MIN(PASS_COLOR + face, expr->arg_count - 1)],
                .scene = pass->scene,
                .aligned_size = detail->cubemap || detail->levels ? NULL : expr->args[PASS_SIZE],
            });
    }
}

bool field_suits_fours(sheen_value field)
{
    /* Its code is written out four times, which takes a long shader too long to compile. */
    enum { MOST_COST = 80 };
    return !(field->traits & TRAIT_ONCE_A_SHADER) && expr_cost(field) <= MOST_COST;
}

static bool computes_its_source(const planner *self, sheen_value shrink)
{
    sheen_value source = shrink->args[SHRINK_SOURCE];
    return source->kind == EXPR_PASS && source->use_count == 1 &&
           !(self->plan->disabled & SHEEN_FUSE_PASSES) &&
           expr_pass_detail(source).precision != SHEEN_SRGB8 &&
           !(source->args[PASS_COLOR]->traits & TRAIT_ONCE_A_SHADER);
}

sheen_value planner_shrunk_field(planner *self, sheen_value shrink)
{
    expr_pool *pool = &self->plan->pool;
    sheen_value source = shrink->args[SHRINK_SOURCE];
    if (computes_its_source(self, shrink))
        return source->args[PASS_COLOR];
    sampler_detail how = {.filter = SHEEN_NEAREST, .at_own_uv = true};
    return expr_call_library(
        pool, "sheen_read",
        SHEEN_VALUES(expr_sampler(pool, source, how), expr_attribute(pool, "uv")));
}

void planner_describe_shrink(planner *self, plan_pass *pass, sheen_value field)
{
    sheen_value source = pass->expr->args[SHRINK_SOURCE];
    bool is_full = expr_pass_detail(source).precision == SHEEN_FULL;
    pass->kind = PASS_IMAGE;
    pass->info.name = "shrink";
    pass->info.reason = "a filter works on a smaller picture";
    pass->scene = planner_scene(self, NULL, false);
    shader_recipe recipe = {
        .fragment = GLSL_IMAGE_FRAG,
        .variants = (is_full ? VARIANT_FULL_PRECISION : 0) | sparse_variant(source),
        .fields.color = field,
        .scene = pass->scene,
        .aligned_size = expr_texture_size(source),
    };
    bool by_fours = field_suits_fours(field);
    /* Blocks of one pixel would waste three of the four. A stored pass stands in for those. */
    if (by_fours && (source->kind != EXPR_PASS || field == source->args[PASS_COLOR]))
        pass->shaders[1] = planner_shader(self, recipe);
    recipe.variants |= VARIANT_SHRINKS | (by_fours ? VARIANT_BY_FOURS : 0);
    pass->shaders[0] = planner_shader(self, recipe);
}

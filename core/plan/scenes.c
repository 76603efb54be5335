/* Flattens a scene, and fixes the programs that draw it. */
#include "plan/planner.h"

#include "support/hash.h"
#include "support/limits.h"

static draw_stage stage_of(sheen_value expr, item_detail detail)
{
    if (expr->kind == EXPR_WINDOW)
        return STAGE_WINDOW;
    bool is_opaque =
        detail.blend == SHEEN_BLEND_OPAQUE && !(expr->args[DRAW_COLOR]->traits & NEEDS_BACKDROP);
    return is_opaque ? STAGE_OPAQUE : STAGE_SORTED;
}

static void add_item(plan_scene *scene, sheen_value expr, uint32_t space)
{
    plan_item item = {.expr = expr, .space = space, .shadow_layer = -1};
    if (expr->kind != EXPR_WINDOW)
        item.detail = *(const item_detail *)expr->detail;
    for (uint32_t i = 0; i < expr->arg_count; i++)
        scene->needs |= i == WINDOW_SCENE ? 0 : expr->args[i]->traits;

    if (expr->kind == EXPR_SKY) {
        scene->sky = expr->args[0];
    } else if (expr->kind == EXPR_LAYER) {
        g_array_append_val(scene->layers, item);
    } else if (expr->kind == EXPR_LIGHT) {
        bool is_ambient = item.detail.light_kind == SHEEN_AMBIENT;
        g_array_append_val(is_ambient ? scene->ambient_lights : scene->lights, item);
    } else {
        item.stage = stage_of(expr, item.detail);
        scene->has_windows |= item.stage == STAGE_WINDOW;
        scene->is_nested |= item.stage == STAGE_WINDOW && !expr->args[WINDOW_SCENE];
        g_array_append_val(scene->draws, item);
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

static bool has_opaque_draw(const plan_scene *scene, bool two_sided)
{
    for (guint i = 0; i < scene->draws->len; i++) {
        const plan_item *draw = plan_item_at(scene->draws, i);
        if (draw->stage == STAGE_OPAQUE && (!two_sided || draw->detail.two_sided))
            return true;
    }
    return false;
}

/* The more lights, the smaller each one's map, which keeps them all within about 256 MB. */
static float shadow_map_side(sheen_light_kind kind, guint light_count)
{
    if (light_count <= 4)
        return kind == SHEEN_SUN ? 2048 : 1024;
    if (kind == SHEEN_SUN)
        return 1024;
    return light_count <= 10 ? 512 : 256;
}

static void plan_shadows(planner *self, plan_scene *scene, sheen_light_kind kind)
{
    g_autoptr(GPtrArray) nodes = g_ptr_array_new();
    for (guint i = 0; i < scene->lights->len; i++) {
        plan_item *light = &g_array_index(scene->lights, plan_item, i);
        if (light->detail.light_kind == kind && light->detail.shadows) {
            light->shadow_layer = (int)nodes->len;
            g_ptr_array_add(nodes, (char *)light->expr->node);
        }
    }
    guint count = nodes->len;
    if (count == 0)
        return;

    float side = shadow_map_side(kind, count);
    plan_pass *pass =
        planner_add_pass(self,
                         (plan_pass){
                             .info = {.name = kind == SHEEN_SUN ? "sun shadows" : "point shadows",
                                      .reason = "the scene is drawn from each light",
                                      .animated = scene->expr->traits & TRAIT_ANIMATED},
                             .kind = PASS_SHADOWS,
                             .reads = g_ptr_array_new(),
                             .scene = scene,
                             .light_kind = kind,
                         },
                         nodes);
    scene->shadows[kind] = pass->writes[0] = planner_add_texture(
        self, (plan_texture){
                  .writer = pass,
                  .size = expr_constant(&self->plan->pool, (literal){SHEEN_VEC2, {side, side}}),
                  .layout = kind == SHEEN_SUN ? LAYOUT_LAYERS : LAYOUT_CUBE_LAYERS,
                  .format = FORMAT_SHADOW,
                  .layers = count,
              });
}

static void add_stand_in_light(planner *self, plan_scene *scene, sheen_light_kind kind, float level)
{
    expr_pool *pool = &self->plan->pool;
    item_detail detail = {.light_kind = kind};
    sheen_value color = expr_constant(pool, (literal){SHEEN_VEC3, {level, level, level}});
    sheen_value travel = expr_constant(pool, (literal){SHEEN_VEC3, {-1, -2, -1}});
    struct sheen_expr light = {.kind = EXPR_LIGHT, .type = SHEEN_SCENE, EXPR_ARGS(color, travel)};
    add_item(scene, expr_intern_with(pool, light, &detail, sizeof detail), WORLD_SPACE);
}

static void plan_lights(planner *self, plan_scene *scene)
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
    if (scene->needs & NEEDS_LIGHTS && has_opaque_draw(scene, false)) {
        plan_shadows(self, scene, SHEEN_SUN);
        plan_shadows(self, scene, SHEEN_POINT);
    }

    g_autoptr(GString) defines = g_string_new(NULL);
    g_string_printf(defines,
                    "#define SHEEN_LIGHT_COUNT %u\n#define SHEEN_SUN_SHADOWS %d\n"
                    "#define SHEEN_POINT_SHADOWS %d\n#define SHEEN_LIGHT_KINDS",
                    scene->lights->len, scene->shadows[SHEEN_SUN] != NULL,
                    scene->shadows[SHEEN_POINT] != NULL);
    for (guint i = 0; i < scene->lights->len; i++) {
        const plan_item *light = plan_item_at(scene->lights, i);
        g_string_append_printf(defines, " ivec2(%d, %d),", light->detail.light_kind == SHEEN_POINT,
                               light->shadow_layer);
    }
    scene->light_defines = arena_string(self->memory, g_string_append_c(defines, '\n')->str);
}

static const plan_shader *scene_shader(planner *self, const plan_scene *scene, glsl_file fragment,
                                       uint32_t variants, sheen_value color, sheen_value through)
{
    variants |= scene->is_nested ? VARIANT_NESTED : 0;
    return planner_shader(self, (shader_recipe){fragment, variants, color, through, scene, NULL});
}

static void plan_draw(planner *self, plan_scene *scene, plan_item *draw)
{
    const sheen_value *args = draw->expr->args;
    if (draw->stage != STAGE_WINDOW) {
        uint32_t variants = (draw->stage == STAGE_OPAQUE ? VARIANT_OPAQUE : 0) |
                            (draw->detail.two_sided ? VARIANT_TWO_SIDED : 0);
        draw->shader =
            scene_shader(self, scene, GLSL_SURFACE_FRAG, variants, args[DRAW_COLOR], NULL);
        return;
    }
    draw->shader = scene_shader(self, scene, GLSL_SURFACE_FRAG, VARIANT_SEE_THROUGH,
                                args[DRAW_COLOR], args[WINDOW_THROUGH]);
    draw->closed_shader =
        scene_shader(self, scene, GLSL_SURFACE_FRAG, 0, args[WINDOW_CLOSED], NULL);
    draw->mask_shader = scene_shader(self, scene, GLSL_SURFACE_FRAG, 0, args[WINDOW_MASK], NULL);
    draw->inner = args[WINDOW_SCENE] ? planner_scene(self, args[WINDOW_SCENE], true) : scene;
}

static void plan_backdrop(planner *self, plan_scene *scene)
{
    backdrop_shaders *shaders = &scene->backdrop;
    shaders->depth = scene_shader(self, scene, GLSL_BACKDROP_DEPTH_FRAG, 0, NULL, NULL);
    shaders->depth_multisampled =
        scene_shader(self, scene, GLSL_BACKDROP_DEPTH_FRAG, VARIANT_MULTISAMPLED, NULL, NULL);
    if (scene->needs & NEEDS_BLURRED_BACKDROP) {
        shaders->seed = scene_shader(self, scene, GLSL_BACKDROP_SEED_FRAG, 0, NULL, NULL);
        shaders->hide = scene_shader(self, scene, GLSL_BACKDROP_HIDE_FRAG, 0, NULL, NULL);
        shaders->shrink = scene_shader(self, scene, GLSL_BACKDROP_SHRINK_FRAG, 0, NULL, NULL);
    }
}

static void plan_shaders(planner *self, plan_scene *scene)
{
    for (guint i = 0; i < scene->draws->len; i++)
        plan_draw(self, scene, &g_array_index(scene->draws, plan_item, i));
    uint32_t layer_variants =
        VARIANT_LAYER | (has_opaque_draw(scene, true) ? VARIANT_TWO_SIDED : 0);
    for (guint i = 0; i < scene->layers->len; i++) {
        plan_item *layer = &g_array_index(scene->layers, plan_item, i);
        uint32_t opaque = layer->detail.blend == SHEEN_BLEND_OPAQUE ? VARIANT_OPAQUE : 0;
        layer->shader = scene_shader(self, scene, GLSL_SURFACE_FRAG, layer_variants | opaque,
                                     layer->expr->args[LAYER_COLOR], NULL);
    }
    if (scene->sky || scene->is_nested)
        scene->sky_shader = scene_shader(self, scene, GLSL_SKY_FRAG,
                                         scene->sky ? VARIANT_HAS_SKY : 0, scene->sky, NULL);
    if (scene->has_windows || scene->shadows[SHEEN_SUN] || scene->shadows[SHEEN_POINT])
        scene->depth_shader = scene_shader(self, scene, GLSL_SURFACE_FRAG, 0, NULL, NULL);
    if (scene->needs & NEEDS_BACKDROP)
        plan_backdrop(self, scene);
}

const plan_scene *planner_scene(planner *self, sheen_value expr, bool is_nested)
{
    uint64_t hash = hash_mix((uintptr_t)expr, is_nested);
    plan_scene *scene = g_hash_table_lookup(self->scenes, &hash);
    if (scene)
        return scene;

    scene = planner_remember(self, self->scenes, hash, ARENA_NEW(self->memory, plan_scene, 1));
    *scene = (plan_scene){
        .index = self->plan->scenes->len,
        .expr = expr,
        .spaces = g_array_set_size(g_array_new(FALSE, TRUE, sizeof(plan_space)), WORLD_SPACE + 1),
        .draws = g_array_new(FALSE, FALSE, sizeof(plan_item)),
        .layers = g_array_new(FALSE, FALSE, sizeof(plan_item)),
        .lights = g_array_new(FALSE, FALSE, sizeof(plan_item)),
        .ambient_lights = g_array_new(FALSE, FALSE, sizeof(plan_item)),
        .is_nested = is_nested,
    };
    g_ptr_array_add(self->plan->scenes, scene);
    if (expr)
        flatten(scene, expr, WORLD_SPACE);
    plan_lights(self, scene);
    plan_shaders(self, scene);
    return scene;
}

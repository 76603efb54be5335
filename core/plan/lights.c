/* Fixes which lights a scene's programs loop over, and adds the passes for their shadows. */
#include "plan/planner.h"

#include "support/limits.h"

enum { LIGHT_FIELDS = 6, MOST_FORWARDED_LIGHTS = 8 };

/* The more lights, the smaller each one's map, which keeps them all within about 256 MB. */
static float shadow_map_side(sheen_light_kind kind, guint light_count)
{
    if (light_count <= 4)
        return kind == SHEEN_SUN ? 2048 : 1024;
    if (kind == SHEEN_SUN)
        return 1024;
    return light_count <= 10 ? 512 : 256;
}

/* A shape is drawn without the scene's lights, since the shadows are not there yet. */
static GPtrArray *plan_shadow_shaders(planner *self, plan_scene *scene)
{
    GPtrArray *reads = g_ptr_array_new();
    for (guint i = 0; i < scene->shapes->len; i++) {
        plan_shape *shape = &g_array_index(scene->shapes, plan_shape, i);
        shape->shadow_shader = planner_shader(
            self, (shader_recipe){GLSL_SURFACE_FRAG,
                                  shape->coverage ? VARIANT_CUT_OUT : 0,
                                  {.offset = shape->offset, .coverage = shape->coverage},
                                  planner_scene(self, NULL, false),
                                  NULL});
        for (uint32_t j = 0; j < shape->shadow_shader->sampler_count; j++)
            if (!g_ptr_array_find(reads, shape->shadow_shader->samplers[j].texture, NULL))
                g_ptr_array_add(reads, (void *)shape->shadow_shader->samplers[j].texture);
    }
    return reads;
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
                             .reads = plan_shadow_shaders(self, scene),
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

/* How many of the fields of light_uniforms (scene/state.h) a light's code reads. */
static guint fields_read(const plan_item *light)
{
    return light->shadow_layer >= 0 || light->expr->args[LIGHT_DIRECTION] ? LIGHT_FIELDS : 2;
}

static bool has_shadows(const plan_scene *scene)
{
    return scene->shadows[SHEEN_SUN] || scene->shadows[SHEEN_POINT];
}

/* Whether each light can have code of its own. The time to compile that grows with the square of
 * the lights that cast shadows: six take a second for each material, and a loop a fifth of that. */
static bool has_few_lights(const plan_scene *scene)
{
    guint casting = 0;
    for (guint i = 0; i < scene->lights->len; i++)
        casting += plan_item_at(scene->lights, i)->shadow_layer >= 0;
    return casting <= 4 && scene->lights->len <= (casting ? 6 : 16);
}

/* A few lights are read at literal indices, which lets them be forwarded (glsl/forward.h). */
static void write_uniforms(GString *defines, const plan_scene *scene)
{
    const GArray *lights = scene->lights;
    guint literal_count = has_few_lights(scene) ? MIN(lights->len, MOST_FORWARDED_LIGHTS) : 0;
    g_string_append_printf(defines,
                           "uniform vec4 sheen_lights[%u];\n#define SHEEN_LIGHT_FIELD(i, field) (",
                           1 + LIGHT_FIELDS * lights->len);
    for (guint field = 0; field < LIGHT_FIELDS; field++)
        for (guint i = 0; i < literal_count; i++)
            if (field < fields_read(plan_item_at(lights, i)))
                g_string_append_printf(defines,
                                       "field == %u && i == %u ? sheen_lights[%u] : ", field, i,
                                       1 + LIGHT_FIELDS * i + field);
    if (literal_count < lights->len)
        g_string_append_printf(defines, "sheen_lights[1 + %d * i + field])\n", LIGHT_FIELDS);
    else
        g_string_append(defines, "vec4(0.0))\n");
}

typedef enum light_set {
    ALL_LIGHTS,
    POINT_LIGHTS,
    SPOT_LIGHTS,
    SUN_SHADOWS,
    POINT_SHADOWS,
    SOFT_SHADOWS,
    LIGHT_SET_COUNT
} light_set;

static bool is_in(light_set set, const plan_item *light)
{
    bool is_point = light->detail.light_kind == SHEEN_POINT;
    bool casts = light->shadow_layer >= 0;
    const bool answers[] = {[ALL_LIGHTS] = true,
                            [POINT_LIGHTS] = is_point,
                            [SPOT_LIGHTS] = light->expr->args[LIGHT_DIRECTION],
                            [SUN_SHADOWS] = casts && !is_point,
                            [POINT_SHADOWS] = casts && is_point,
                            [SOFT_SHADOWS] = casts && light->expr->args[LIGHT_SOFTNESS]};
    return answers[set];
}

static void write_sets(GString *defines, const GArray *lights)
{
    static const char *const names[] = {"ALL_LIGHTS",  "POINT_LIGHTS",  "SPOT_LIGHTS",
                                        "SUN_SHADOWS", "POINT_SHADOWS", "SOFT_SHADOWS"};
    G_STATIC_ASSERT(G_N_ELEMENTS(names) == LIGHT_SET_COUNT && MAX_LIGHTS <= 64);
    for (light_set set = 0; set < LIGHT_SET_COUNT; set++) {
        uint32_t words[2] = {0};
        for (guint i = 0; i < lights->len; i++)
            words[i / 32] |= (uint32_t)is_in(set, plan_item_at(lights, i)) << i % 32;
        g_string_append_printf(defines, "#define SHEEN_%s uvec2(%uu, %uu)\n", names[set], words[0],
                               words[1]);
    }
}

static void write_steps(GString *defines, const plan_scene *scene)
{
    guint count = scene->lights->len;
    g_string_append(defines, "#define SHEEN_LIGHT_STEPS(i, statement)");
    if (!has_few_lights(scene))
        g_string_append_printf(defines, " for (int i = 0; i < %u; i++) { statement; }", count);
    for (guint i = 0; i < count && has_few_lights(scene); i++)
        g_string_append_printf(defines, " { const int i = %u; statement; }", i);
    g_string_append_c(defines, '\n');
}

static const char *write_defines(planner *self, const plan_scene *scene)
{
    g_autoptr(GString) defines = g_string_new(NULL);
    g_string_printf(defines, "#define SHEEN_LIGHT_COUNT %u\n#define SHEEN_HAS_SHADOWS %d\n",
                    scene->lights->len, has_shadows(scene));
    write_sets(defines, scene->lights);
    write_steps(defines, scene);
    write_uniforms(defines, scene);
    return arena_string(self->memory, defines->str);
}

void planner_light_scene(planner *self, plan_scene *scene)
{
    if (scene->needs & NEEDS_LIGHTS && scene->has_opaque_draws) {
        plan_shadows(self, scene, SHEEN_SUN);
        plan_shadows(self, scene, SHEEN_POINT);
    }
    scene->light_defines = write_defines(self, scene);
}

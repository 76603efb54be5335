/* Turns fields into programs, one for each distinct text. */
#include "plan/planner.h"

#include "glsl/outline.h"
#include "support/hash.h"
#include "support/limits.h"

/* Those of shaders/surface.glsl, and the clip distances. */
enum { SURFACE_VARYINGS = 15 };

static bool is_on_surface(const shader_recipe *recipe)
{
    return recipe->fragment == GLSL_SURFACE_FRAG || recipe->fragment == GLSL_BACKDROP_HIDE_FRAG;
}

static const char *node_of(const shader_recipe *recipe)
{
    const field_set *fields = &recipe->fields;
    sheen_value field = fields->color    ? fields->color
                        : fields->offset ? fields->offset
                                         : fields->coverage;
    return field ? field->node : NULL;
}

static uint32_t needs_of(field_set fields)
{
    const sheen_value all[] = {fields.color, fields.through, fields.offset, fields.coverage};
    uint32_t needs = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(all); i++)
        needs |= all[i] ? all[i]->traits : 0;
    return needs;
}

static const char *link_stage(planner *self, const shader_recipe *recipe,
                              const printed_fields *printed, bool is_vertex)
{
    static const char *const variant_names[] = {
        "FULL_PRECISION", "HAS_SKY",   "LAYER",    "MULTISAMPLED", "NESTED",  "OPAQUE",
        "SEE_THROUGH",    "TWO_SIDED", "EXACT",    "CUT_OUT",      "ENCODES", "SATURATES",
        "SHRINKS",        "MAY_PACK",  "REPLACES", "BY_FOURS",     "SPARSE",  "TO_MASK"};
    g_autoptr(GString) defines = g_string_new(recipe->scene->light_defines);
    glsl_define_units(defines);
    for (unsigned i = 0; i < G_N_ELEMENTS(variant_names); i++)
        g_string_append_printf(defines, "#define SHEEN_%s %u\n", variant_names[i],
                               recipe->variants >> i & 1);
    g_string_append_printf(defines,
                           "#define SHEEN_VERTEX_STAGE %d\n#define SHEEN_VERTEX_VALUES %u\n",
                           is_vertex, MAX(printed->vertex_values->len, 1));

    glsl_file vertex = is_on_surface(recipe)               ? GLSL_SURFACE_VERT
                       : recipe->fragment == GLSL_SKY_FRAG ? GLSL_SKY_VERT
                                                           : GLSL_SCREEN_VERT;
    const printed_stage *stage = is_vertex ? &printed->vertex : &printed->fragment;
    g_autofree char *text = glsl_link(
        &(glsl_stage){is_vertex ? vertex : recipe->fragment, is_on_surface(recipe), defines->str,
                      stage->code->str, stage->plugins, stage->preamble->str});
    return arena_string(self->memory, text);
}

static uint64_t hash_skeleton(const shader_recipe *recipe)
{
    return hash_text(hash_mix(recipe->fragment, recipe->variants), recipe->scene->light_defines);
}

static uint64_t hash_stage(uint64_t hash, const printed_stage *stage)
{
    for (guint i = 0; i < stage->plugins->len; i++)
        hash = hash_mix(hash, ((const glsl_source *)stage->plugins->pdata[i])->hash);
    return hash_text(hash_text(hash, stage->preamble->str), stage->code->str);
}

static const plan_program *find_program(planner *self, const shader_recipe *recipe,
                                        const printed_fields *printed)
{
    /* Linking is the slow part, so the many objects that share a program are told by its parts. */
    uint64_t parts =
        hash_stage(hash_stage(hash_skeleton(recipe), &printed->vertex), &printed->fragment);
    plan_program *program = hash_map_get(&self->programs, parts);
    if (program)
        return program;

    plan_program model = {
        .info = {link_stage(self, recipe, printed, true), link_stage(self, recipe, printed, false)},
        .index = self->plan->programs->len,
        .node = node_of(recipe),
        /* An sRGB cubemap cannot be written as an image. */
        .can_compute =
            recipe->fragment == GLSL_IMAGE_FRAG && !(recipe->variants & VARIANT_SATURATES),
        .varying_count =
            is_on_surface(recipe) ? SURFACE_VARYINGS + 2 * (int)printed->vertex_values->len : 1,
    };
    model.may_discard = strstr(model.info.fragment, "discard") != NULL;
    model.hash = hash_text(hash_text(0, model.info.vertex), model.info.fragment);
    program = hash_map_get(&self->programs, model.hash);
    if (!program) {
        program = hash_map_put(&self->programs, model.hash,
                               arena_copy(self->memory, &model, sizeof model));
        g_ptr_array_add(self->plan->programs, program);
    }
    return hash_map_put(&self->programs, parts, program);
}

/* What the shaders of one outline have in common. */
typedef struct shader_pattern {
    const plan_program *program;
    guint value_count, sampler_count;
    const guint *values, *samplers; /* their places among the outline's uniforms */
} shader_pattern;

static const guint *places_of(planner *self, const GPtrArray *items, GPtrArray *uniforms)
{
    guint *places = ARENA_NEW(self->memory, guint, items->len);
    for (guint i = 0; i < items->len; i++)
        g_ptr_array_find(uniforms, items->pdata[i], &places[i]);
    return places;
}

static const shader_pattern *find_pattern(planner *self, const shader_recipe *recipe,
                                          GPtrArray *uniforms)
{
    uint64_t hash = hash_mix(hash_skeleton(recipe), outline_fields(recipe->fields, uniforms));
    const shader_pattern *known = hash_map_get(&self->patterns, hash);
    if (known && !(self->plan->disabled & SHEEN_PRINT_ONCE))
        return known;

    printed_fields printed = print_fields(recipe->fields, is_on_surface(recipe));
    shader_pattern pattern = {
        .program = find_program(self, recipe, &printed),
        .value_count = printed.values->len,
        .sampler_count = printed.samplers->len,
        .values = places_of(self, printed.values, uniforms),
        .samplers = places_of(self, printed.samplers, uniforms),
    };
    printed_fields_clear(&printed);
    return hash_map_put(&self->patterns, hash, arena_copy(self->memory, &pattern, sizeof pattern));
}

static plan_sampler plan_sampler_for(planner *self, sheen_value sampler,
                                     const shader_recipe *recipe)
{
    const sampler_detail *detail = sampler->detail;
    plan_texture *texture = g_hash_table_lookup(self->planned, sampler->args[0]);
    bool is_flat = texture->layout == LAYOUT_FLAT;
    bool is_aligned = detail->at_own_uv &&
                      (is_flat ? recipe->aligned_size != NULL : recipe->fragment == GLSL_SKY_FRAG);
    bool never_shrinks = is_aligned && is_flat && texture->size == recipe->aligned_size;
    texture->is_mipmapped |= detail->filter == SHEEN_MIPMAPPED && !never_shrinks;
    bool fills_cubemap = recipe->fragment == GLSL_IMAGE_FRAG && !recipe->aligned_size;
    texture->is_filtered |=
        detail->filter != SHEEN_NEAREST && !(is_aligned && is_flat) && !fills_cubemap;
    return (plan_sampler){texture, detail->wrap, detail->filter, is_aligned};
}

const plan_shader *planner_shader(planner *self, shader_recipe recipe)
{
    uint64_t hash = hash_bytes(0, &recipe, sizeof recipe);
    plan_shader *shader = hash_map_get(&self->shaders, hash);
    if (shader)
        return shader;

    g_autoptr(GPtrArray) uniforms = g_ptr_array_new();
    const shader_pattern *pattern = find_pattern(self, &recipe, uniforms);
    guint sampler_count = pattern->sampler_count;
    if (sampler_count > MAX_SHADER_TEXTURES)
        sheen_report_add(self->faults, SHEEN_ERROR, self->plan->path, node_of(&recipe),
                         "it reads %u textures at once, over the limit of %d; combine some of them "
                         "in a filter first",
                         sampler_count, MAX_SHADER_TEXTURES);
    plan_sampler *samplers = ARENA_NEW(self->memory, plan_sampler, sampler_count);
    for (guint i = 0; i < sampler_count; i++)
        samplers[i] = plan_sampler_for(self, uniforms->pdata[pattern->samplers[i]], &recipe);
    sheen_value *values = ARENA_NEW(self->memory, sheen_value, pattern->value_count);
    for (guint i = 0; i < pattern->value_count; i++)
        values[i] = uniforms->pdata[pattern->values[i]];

    shader = hash_map_put(&self->shaders, hash, ARENA_NEW(self->memory, plan_shader, 1));
    *shader = (plan_shader){
        .program = pattern->program,
        .values = values,
        .samplers = samplers,
        .value_count = pattern->value_count,
        .sampler_count = sampler_count,
        .needs = needs_of(recipe.fields),
    };
    return shader;
}

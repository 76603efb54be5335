/* Gives a shader its uniforms and textures. */
#include "gl/player.h"

/* At a cube's corners, its texels are three times as dense as in the middle of a face. */
static bool sky_is_enlarged(int side, const view *seen)
{
    return 3.0F * (float)side <= seen->projection.m11 * (float)seen->size.height;
}

/* A texture that is stretched once over its target is known to need less filtering. */
static sheen_filter cheapest_filter(const plan_sampler *sampler, texture_shape source,
                                    shading context)
{
    if (!sampler->is_aligned || sampler->filter == SHEEN_NEAREST)
        return sampler->filter;
    sheen_size size = source.size;
    if (source.layout == LAYOUT_CUBE)
        return context.view && sky_is_enlarged(size.width, context.view) ? SHEEN_BILINEAR
                                                                         : sampler->filter;
    if (size.width > context.size.width || size.height > context.size.height)
        return sampler->filter;
    bool is_same = size.width == context.size.width && size.height == context.size.height;
    return is_same ? SHEEN_NEAREST : SHEEN_BILINEAR;
}

static float level_when_stretched(sheen_size source, sheen_size target)
{
    return log2f(fmaxf((float)source.width / (float)target.width,
                       (float)source.height / (float)target.height));
}

/* Then starting quickly counts for more than the time that each filling takes. */
static bool has_few_mipmaps_to_fill(const plan_texture *source, texture_shape shape)
{
    enum { MOST_ANIMATED_TEXELS = 512 * 512 };
    int faces = shape.layout == LAYOUT_CUBE ? 6 : 1;
    return !(source->expr->traits & TRAIT_ANIMATED) ||
           shape.size.width * shape.size.height <= MOST_ANIMATED_TEXELS / faces;
}

static void bind_textures(sheen_player *player, const plan_shader *shader, shading context)
{
    for (uint32_t i = 0; i < shader->sampler_count; i++) {
        const plan_sampler *sampler = &shader->samplers[i];
        gpu_texture *texture = player->slots[sampler->texture->index].texture;
        sheen_filter filter = cheapest_filter(sampler, texture->shape, context);
        if (filter == SHEEN_MIPMAPPED && has_few_mipmaps_to_fill(sampler->texture, texture->shape))
            device_mipmap_still(&player->device, texture);
        device_bind_texture(&player->device, (int)i, texture, sampler->wrap, filter);
        if (filter == SHEEN_MIPMAPPED && sampler->is_aligned &&
            texture->shape.layout == LAYOUT_FLAT)
            device_fix_level(&player->device, (int)i, sampler->wrap,
                             level_when_stretched(texture->shape.size, context.size));
    }
}

static void bind_lights(sheen_player *player, const gpu_program *program, const scene_state *scene)
{
    size_t count = 1 + scene->plan->lights->len * sizeof(light_uniforms) / sizeof(vec4s);
    glUniform4fv(program->lights, (GLsizei)count, scene->light_uniforms->raw);
    for (int kind = SHEEN_SUN; kind <= SHEEN_POINT; kind++) {
        if (!scene->plan->shadows[kind])
            continue;
        gpu_texture *maps = player->slots[scene->plan->shadows[kind]->index].texture;
        device_bind_texture(&player->device, UNIT_SUN_SHADOWS + kind, maps, SHEEN_CLAMP,
                            SHEEN_BILINEAR);
        device_bind_texture(&player->device, UNIT_SUN_DEPTHS + kind, maps, SHEEN_CLAMP,
                            SHEEN_NEAREST);
    }
}

const gpu_program *player_use_shader(sheen_player *player, const plan_shader *shader,
                                     shading context)
{
    const gpu_program *program = player->linked[shader->program->index];
    bind_textures(player, shader, context);
    glUseProgram(program->name);
    glUniform4f(program->target, 1 / (float)context.size.width, 1 / (float)context.size.height,
                (float)context.face, (float)context.level);
    if (context.view)
        glUniform4fv(program->view, sizeof(view_uniforms) / sizeof(vec4s),
                     (const float *)&context.view->uniforms);
    if (shader->needs & NEEDS_LIGHTS)
        bind_lights(player, program, context.scene);

    g_array_set_size(player->values, shader->value_count);
    for (uint32_t i = 0; i < shader->value_count; i++)
        g_array_index(player->values, sheen_vec4, i) =
            frame_number(&player->play->now, shader->values[i]);
    if (shader->value_count)
        glUniform4fv(program->values, (GLsizei)shader->value_count,
                     &g_array_index(player->values, float, 0));
    return program;
}

/* Gives a shader its uniforms and textures, and runs the passes that are nothing but a shader. */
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

static void bind_textures(sheen_player *player, const plan_shader *shader, shading context)
{
    for (uint32_t i = 0; i < shader->sampler_count; i++) {
        const plan_sampler *sampler = &shader->samplers[i];
        gpu_texture *texture = player->slots[sampler->texture->index].texture;
        sheen_filter filter = cheapest_filter(sampler, texture->shape, context);
        if (filter == SHEEN_MIPMAPPED && !(sampler->texture->expr->traits & TRAIT_ANIMATED))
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

static void fill(sheen_player *player, const gpu_program *program, const gpu_texture *target,
                 shading context)
{
    if (program->computes) {
        gpu_texture_bind_image(target, context.face, context.level);
        device_compute(&player->device, size_at_level(target->shape.size, context.level));
    } else {
        device_draw_into(&player->device, target, NULL, context.face, context.level);
        device_draw_screen(&player->device);
    }
}

/* Its shader's points are the pixels of the source. */
static void shrink(sheen_player *player, const plan_pass *pass, const gpu_texture *target,
                   shading context)
{
    const frame *now = &player->play->now;
    sheen_vec4 layout = frame_number(now, pass->expr->args[SHRINK_LAYOUT]);
    sheen_vec4 size = frame_number(now, expr_texture_size(pass->expr->args[SHRINK_SOURCE]));
    context.size = (sheen_size){(int)fminf(fmaxf(roundf(size.x), 1), SHEEN_MAX_SIDE),
                                (int)fminf(fmaxf(roundf(size.y), 1), SHEEN_MAX_SIDE)};
    const gpu_program *program = player_use_shader(player, pass->shaders[0], context);
    glUniform4f(program->block, (float)context.size.width, (float)context.size.height,
                fminf(fmaxf(roundf(layout.z), 1), SHEEN_MAX_BLOCK_SIDE), roundf(layout.w));
    fill(player, program, target, context);
}

void player_run_image_pass(sheen_player *player, const plan_pass *pass)
{
    gpu_texture *result = player->slots[pass->writes[0]->index].texture;
    bool is_encoded = result->shape.format == FORMAT_SRGB8 && result->shape.layout == LAYOUT_FLAT;
    gpu_texture target = is_encoded ? gpu_texture_as_words(result) : *result;
    int level_count = pass->writes[0]->drawn_levels ? target.shape.levels : 1;
    shading context = {.scene = &player->play->scenes[pass->scene->index]};
    device_set_pipeline((pipeline){0});
    if (pass->expr->kind == EXPR_SHRINK) {
        shrink(player, pass, &target, context);
        return;
    }
    for (; context.level < level_count; context.level++) {
        context.size = size_at_level(target.shape.size, context.level);
        for (context.face = 0; context.face < 6 && pass->shaders[context.face]; context.face++)
            fill(player, player_use_shader(player, pass->shaders[context.face], context), &target,
                 context);
    }
}

/* Gives a shader its uniforms and textures, and runs the passes that are nothing but a shader. */
#include "gl/player.h"

/* A texture that is stretched once over its target is known to need less filtering. */
static sheen_filter cheapest_filter(const plan_sampler *sampler, sheen_size source,
                                    sheen_size target)
{
    if (!sampler->is_aligned || source.width > target.width || source.height > target.height)
        return sampler->filter;
    bool is_same = source.width == target.width && source.height == target.height;
    return is_same || sampler->filter == SHEEN_NEAREST ? SHEEN_NEAREST : SHEEN_BILINEAR;
}

static void bind_textures(sheen_player *player, const plan_shader *shader, sheen_size size)
{
    for (uint32_t i = 0; i < shader->sampler_count; i++) {
        const plan_sampler *sampler = &shader->samplers[i];
        gpu_texture *texture = player->slots[sampler->texture->index].texture;
        device_bind_texture(&player->device, (int)i, texture, sampler->wrap,
                            cheapest_filter(sampler, texture->shape.size, size));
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
    bind_textures(player, shader, context.size);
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

void player_run_image_pass(sheen_player *player, const plan_pass *pass)
{
    const gpu_texture *target = player->slots[pass->writes[0]->index].texture;
    int level_count = pass->writes[0]->drawn_levels ? target->shape.levels : 1;
    shading context = {.scene = &player->play->scenes[pass->scene->index]};
    device_set_pipeline((pipeline){0});
    for (; context.level < level_count; context.level++) {
        context.size = size_at_level(target->shape.size, context.level);
        for (context.face = 0; context.face < 6 && pass->shaders[context.face]; context.face++) {
            player_use_shader(player, pass->shaders[context.face], context);
            device_draw_into(&player->device, target, NULL, context.face, context.level);
            device_draw_screen(&player->device);
        }
    }
}

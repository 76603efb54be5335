/* Runs the passes that draw a scene: from a camera, or from the lights. */
#include "gl/stages.h"

static gpu_texture *written(const sheen_player *player, const plan_pass *pass, unsigned channel)
{
    return pass->writes[channel] ? player->slots[pass->writes[channel]->index].texture : NULL;
}

static sheen_size size_of(const sheen_player *player, const plan_pass *pass)
{
    int channel = 0;
    while (!pass->writes[channel])
        channel++;
    return player->play->shapes[pass->writes[channel]->index].size;
}

static int samples_of(const sheen_player *player, const plan_pass *pass)
{
    float asked = roundf(frame_number(&player->play->now, pass->expr->args[VIEW_SAMPLES]).x);
    return asked > 1 && !pass->expr->code ? (int)fminf(asked, (float)player->device.max_samples)
                                          : 0;
}

/* With one sample, a channel that is read is drawn where it will stay. */
static bool take_channels(sheen_player *player, const plan_pass *pass, canvas *target)
{
    int samples = samples_of(player, pass);
    target->is_direct = plan_pass_is_direct(pass, samples);
    target->takes_words = player->device.is_software && player_optimises(player, SHEEN_SUIT_DEVICE);
    target->channels[CHANNEL_FRAME] = written(player, pass, CHANNEL_FRAME);
    for (unsigned channel = 0; channel < CHANNEL_FRAME; channel++) {
        texture_shape shape = {
            .format = channel_format(channel), .size = size_of(player, pass), .samples = samples};
        if (!plan_pass_needs_working_target(pass, channel, samples))
            target->channels[channel] = written(player, pass, channel);
        else if (!(target->channels[channel] = player_take_target(player, shape, target->error)))
            return false;
    }
    return true;
}

/* Premultiplied and finite, as a shader would leave it. */
static vec4s as_stored(vec4s color)
{
    float alpha = fminf(fmaxf(color.w, 0), 1);
    for (int i = 0; i < 3; i++) {
        float level = color.raw[i] * alpha;
        color.raw[i] = isnan(level) ? 0 : glm_clamp(level, -LARGEST_HALF, LARGEST_HALF);
    }
    color.w = alpha;
    return color;
}

static void clear_canvas(drawing job)
{
    if (!sky_is_drawn(job)) {
        drawing_aim(job, SHEEN_CHANNEL_COLOR, (pipeline){.blend = BLEND_OVER});
        glClearBufferfv(GL_COLOR, OUTPUT_CANVAS, as_stored(job.view->uniforms.background).raw);
    }
    drawing_aim(job, SHEEN_CHANNEL_MASK, (pipeline){.writes_depth = true});
    glClearBufferfi(GL_DEPTH_STENCIL, 0, 1, 0);
    glClearBufferfv(GL_COLOR, OUTPUT_MASK, (const float[4]){0});
}

static view outermost_view(const frame *now, sheen_value expr, sheen_size size, int face)
{
    const sheen_value *camera = expr->args[VIEW_CAMERA]->args;
    view self;
    if (expr->code)
        self = view_of_cube_face(vec3_from(frame_number(now, camera[CAMERA_POSITION])), face,
                                 frame_number(now, camera[CAMERA_NEAR]).x,
                                 frame_number(now, camera[CAMERA_FAR]).x, size);
    else
        view_from_camera(&self, expr->args[VIEW_CAMERA], now, size, NULL);
    self.uniforms.background = vec4_from(frame_number(now, expr->args[VIEW_BACKGROUND]));
    self.uniforms.lengths.x = (float)size.height / (float)now->clock.graph_size.height;
    return self;
}

/* Samples are averaged into the backdrop, which already has all but what was drawn last if anything
 * has read it. `result` is then its target. */
static bool draw_outermost_view(drawing job, gpu_texture *result)
{
    const canvas *target = job.canvas;
    bool is_multisampled = target->channels[SHEEN_CHANNEL_COLOR] &&
                           target->channels[SHEEN_CHANNEL_COLOR]->sample_count > 1;
    bool finishes_copy = is_multisampled && target->channels[CHANNEL_FRAME] &&
                         !job.scene->plan->finish_shaders[true];
    bool is_resolved = is_multisampled && (result || finishes_copy);
    backdrop behind = backdrop_of(job.view);
    if (is_resolved && result)
        (behind.colors = result)->locks++;
    draw_open_sky(job);
    clear_canvas(job);
    if (!draw_view(job, &behind) || (is_resolved && !backdrop_copy(&behind, job)))
        return false;

    pixel_rect unfinished = target->is_direct ? target->unfinished : job.view->rect;
    if (target->channels[CHANNEL_FRAME] && !rect_is_empty(unfinished))
        draw_finish(job, finishes_copy ? behind.colors : target->channels[SHEEN_CHANNEL_COLOR],
                    unfinished, (pipeline){0});
    backdrop_release(&behind);
    return true;
}

bool player_run_view_pass(sheen_player *player, const plan_pass *pass, GError **error)
{
    canvas target = {.error = error};
    sheen_size size = size_of(player, pass);
    if (!take_channels(player, pass, &target))
        return false;
    g_array_set_size(player->order, 0);
    view seen;
    drawing job = {player, &target, &player->play->scenes[pass->scene->index], &seen};
    for (int face = 0; face < (pass->expr->code ? 6 : 1); face++) {
        seen = outermost_view(&player->play->now, pass->expr, size, face);
        drawing_attach(job, face);
        if (!draw_outermost_view(job, written(player, pass, SHEEN_CHANNEL_COLOR)))
            return false;
    }

    for (unsigned channel = 0; channel < CHANNEL_FRAME; channel++) {
        gpu_texture *result = written(player, pass, channel);
        if (target.channels[channel] == result)
            continue;
        if (result && channel != SHEEN_CHANNEL_COLOR)
            canvas_copy(job, (sheen_channel)channel, result, seen.rect);
        target_release(target.channels[channel]);
    }

    return true;
}

void player_run_shadow_pass(sheen_player *player, const plan_pass *pass)
{
    const scene_state *scene = &player->play->scenes[pass->scene->index];
    const gpu_texture *maps = written(player, pass, 0);
    int face_count = pass->light_kind == SHEEN_POINT ? 6 : 1;
    for (guint i = 0; i < scene->plan->lights->len; i++) {
        const plan_item *light = plan_item_at(scene->plan->lights, i);
        if (light->shadow_layer < 0 || light->detail.light_kind != pass->light_kind)
            continue;
        for (int face = 0; face < face_count; face++) {
            view seen = scene_shadow_view(scene, i, face, maps->shape.size);
            device_draw_into(&player->device, maps, NULL, light->shadow_layer * face_count + face,
                             0);
            device_set_pipeline((pipeline){.writes_depth = true});
            glClearBufferfv(GL_DEPTH, 0, &(const float){1});
            draw_opaque((drawing){player, NULL, scene, &seen});
        }
    }
}

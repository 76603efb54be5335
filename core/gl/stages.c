/* The stages of a view, apart from the sky, windows and sorted draws. */
#include "gl/stages.h"

/* Clipping moves a triangle's corners by a fraction of a pixel, and its depth with them. */
static const float LAYER_PULL = 0.25F;

/* By the far end, so that a floor comes after what stands on it. */
static uint64_t near_to_far(drawing job, const placed_draw *draw)
{
    if (!player_optimises(job.player, SHEEN_BATCH))
        return 0;
    box bounds = draw->bounds;
    return sort_key_from_distance(drawing_distance(job, glms_vec3_center(bounds.min, bounds.max)) +
                                  glms_vec3_distance(bounds.min, bounds.max) / 2);
}

/* Brings each batch together at the place of its first draw. */
static void gather_batches(drawing job, guint first)
{
    GArray *order = job.player->order;
    GArray *ranks =
        g_array_set_size(g_array_set_size(job.player->batch_ranks, 0), job.scene->plan->draws->len);
    bool batches = player_optimises(job.player, SHEEN_BATCH);
    for (guint i = first; i < order->len; i++) {
        uint32_t *rank = &g_array_index(ranks, uint32_t, drawing_listed(job, i)->batch);
        if (!*rank || !batches)
            *rank = i + 1;
        g_array_index(order, sort_entry, i).key = *rank;
    }
    sort_entries(order, first);
}

void draw_opaque(drawing job)
{
    sheen_player *player = job.player;
    guint first = drawing_list(job, STAGE_OPAQUE, near_to_far);
    guint count = player->order->len - first;
    if (count == 0)
        return;
    gather_batches(job, first);
    g_array_set_size(player->instances, count);
    for (guint i = 0; i < count; i++)
        g_array_index(player->instances, matrix_rows, i) =
            space_rows(drawing_listed(job, first + i)->to_world);
    device_set_instances(&player->device, VERTICES_OBJECTS, player->instances->data, count);
    drawing_begin(job, SHEEN_CHANNEL_COLOR,
                  (pipeline){.depth_test = GL_LESS, .writes_depth = true});

    const sort_entry *entries = &g_array_index(player->order, sort_entry, first);
    for (guint start = 0, end = 0; start < count; start = end) {
        while (end < count && entries[end].key == entries[start].key)
            end++;
        const placed_draw *draw = drawing_listed(job, first + start);
        const plan_shape *shape =
            &g_array_index(job.scene->plan->shapes, plan_shape, draw->item->shape);
        drawing_use_shader(job, job.canvas ? draw->item->shader : shape->shadow_shader);
        /* Either side of a surface stops light. */
        drawing_set_mesh(job, draw, !job.canvas || draw->item->detail.two_sided ? 0 : GL_BACK);
        device_draw_mesh(&player->device, 0, draw->mesh->triangle_count, start, end - start);
    }
    g_array_set_size(player->order, first);
}

static void draw_layer(drawing job, const plan_item *item, const placed_layer *layer)
{
    device *gpu = &job.player->device;
    drawing_begin(job, item->detail.to_mask ? SHEEN_CHANNEL_MASK : SHEEN_CHANNEL_COLOR,
                  (pipeline){.blend = (blending)item->detail.blend,
                             .depth_test = GL_LEQUAL,
                             .pull = LAYER_PULL,
                             .clip_planes = 7});
    const plan_shader *current = NULL;
    device_set_instances(gpu, VERTICES_LAYER, layer->instances->data, layer->instances->len);
    for (guint i = 0; i < layer->runs->len; i++) {
        const layer_run *run = &g_array_index(layer->runs, layer_run, i);
        const placed_draw *draw = &job.scene->draws[run->draw];
        if (!drawing_can_see(job, draw))
            continue;
        if (item->shaped_shaders[draw->item->shape] != current)
            drawing_use_shader(job, current = item->shaped_shaders[draw->item->shape]);
        if (i == 0 || run[-1].draw != run->draw)
            drawing_set_mesh(job, draw, draw->item->detail.two_sided ? 0 : GL_BACK);
        device_draw_mesh(gpu, run->first_triangle, run->triangle_count, run->first_instance,
                         run->instance_count);
    }
}

void draw_layers(drawing job)
{
    for (guint i = 0; i < job.scene->plan->layers->len; i++) {
        const plan_item *item = plan_item_at(job.scene->plan->layers, i);
        bool is_read = !item->detail.to_mask || job.canvas->channels[SHEEN_CHANNEL_MASK];
        if (is_read && job.scene->layers[i].runs->len)
            draw_layer(job, item, &job.scene->layers[i]);
    }
}

void draw_finish(drawing job, gpu_texture *colors, pixel_rect rect, pipeline state)
{
    gpu_texture words = gpu_texture_as_words(job.canvas->channels[CHANNEL_FRAME]);
    device *gpu = &job.player->device;
    device_draw_into(gpu, NULL, &words, 0, 0);
    if (state.tests_stencil)
        gpu_texture_attach(job.canvas->channels[SHEEN_CHANNEL_DEPTH], GL_DEPTH_STENCIL_ATTACHMENT,
                           0, 0);
    device_set_scissor(rect);
    device_set_pipeline(state);
    const plan_shader *shader = job.scene->plan->finish_shaders[colors->sample_count > 1];
    pixel_rect drawn = job.canvas->drawn;
    const float values[2][4] = {
        {(float)colors->sample_count},
        {(float)drawn.left, (float)drawn.bottom, (float)drawn.right, (float)drawn.top}};
    glUniform4fv(drawing_use_shader(job, shader)->values, 2, values[0]);
    device_bind_texture(gpu, 0, colors, SHEEN_CLAMP, SHEEN_NEAREST);
    device_draw_screen(gpu);
}

bool draw_view(drawing job, backdrop *behind)
{
    draw_window_blanks(job);
    draw_opaque(job);
    draw_sky(job);
    draw_layers(job);
    return draw_windows(job) && draw_sorted(job, behind);
}

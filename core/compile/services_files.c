/* The services through which a node reads files. */
#include "compile/lower.h"

#include "asset/footage.h"
#include "asset/load.h"
#include "compile/frame.h"

#include <math.h>

static void note_files(lowerer *lower, const char *const *paths, size_t count)
{
    /* A search for each of a sequence's thousands of frames would take too long. */
    g_autoptr(GHashTable) known = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < lower->files->len; i++)
        g_hash_table_add(known, lower->files->pdata[i]);
    for (size_t i = 0; i < count; i++)
        if (g_hash_table_add(known, (char *)paths[i]))
            g_ptr_array_add(lower->files, arena_string(&lower->pool->memory, paths[i]));
}

static void note_file(lowerer *lower, const char *path)
{
    if (!g_ptr_array_find_with_equal_func(lower->files, path, g_str_equal, NULL))
        g_ptr_array_add(lower->files, arena_string(&lower->pool->memory, path));
}

void lower_note_port_files(lowerer *lower)
{
    for (size_t i = 0; i < lower->bound->node_count; i++) {
        const bound_node *node = &lower->bound->nodes[i];
        for (size_t j = 0; node->type && node->type->desc.ports && j < node->type->input_count; j++)
            if (node->inputs[j].paths)
                note_file(lower, node->inputs[j].paths[0]);
    }
}

/* Reported even if the node has failed already: each missing file is worth knowing. */
static void report_unreadable(build *self, const char *path, const char *cause)
{
    const binding *bound = self->lower->bound;
    bool is_allowed = self->lower->allows_placeholders;
    sheen_report_add(bound->faults, is_allowed ? SHEEN_WARNING : SHEEN_ERROR, bound->graph->path,
                     self->node->id, "cannot read \"%s\": %s", path, cause);
    self->has_failed |= !is_allowed;
}

static void describe(const image *file, sheen_image_info *info)
{
    if (!info)
        return;
    *info = (sheen_image_info){0};
    if (file)
        *info = (sheen_image_info){(uint32_t)file->size.width, (uint32_t)file->size.height,
                                   file->format == IMAGE_RGBA8 ? SHEEN_SRGB8 : SHEEN_HALF,
                                   .is_opaque = file->opaque};
}

static sheen_value stand_in(build *self, const char *path, const GError *error, bool as_data,
                            sheen_image_info *info)
{
    if (!path)
        return build_fail(self, "it has no file; give it one");
    note_file(self->lower, path);
    report_unreadable(self, path, error->message);
    if (!self->lower->allows_placeholders)
        return NULL;
    image *pattern = image_new_placeholder();
    describe(pattern, info);
    if (info)
        info->is_placeholder = true;
    return expr_file(self->pool, pattern, as_data, NULL);
}

static sheen_value service_image(sheen_builder *b, const char *path, bool as_data,
                                 sheen_image_info *info)
{
    build *self = build_of(b);
    g_autoptr(GError) error = NULL;
    image *file = path ? assets_load_image(self->lower->assets, path, &error) : NULL;
    describe(file, info);
    if (!file)
        return stand_in(self, path, error, as_data, info);
    note_file(self->lower, path);
    return expr_file(self->pool, file, as_data, NULL);
}

static sheen_loaded service_load(sheen_builder *b, sheen_load_fn function, const char *path,
                                 const void *data, size_t data_size)
{
    build *self = build_of(b);
    if (!function || (data_size && !data)) {
        expect_given(self, NULL, "load()");
        return (sheen_loaded){0};
    }
    load_request request = {function, path, data, data_size, self->node->type->revision};
    load *made = assets_load(self->lower->assets, request);
    g_ptr_array_add(self->pool->loads, made);
    note_files(self->lower, (const char *const *)made->paths->pdata, made->paths->len);
    if (made->failure && path)
        report_unreadable(self, path, made->failure);
    else if (made->failure)
        build_fail(self, "%s", made->failure);
    else if (made->warning)
        sheen_report_add(self->lower->bound->faults, SHEEN_WARNING, self->lower->bound->graph->path,
                         self->node->id, "%s%s%s", path ? path : "", path ? ": " : "",
                         made->warning);
    return made->result;
}

static sheen_value service_texture(sheen_builder *b, sheen_image picture, bool as_data,
                                   sheen_image_info *info)
{
    build *self = build_of(b);
    describe(picture, info);
    if (!expect_given(self, picture, "texture()"))
        return NULL;
    return expr_file(self->pool, image_ref((image *)picture), as_data, NULL);
}

typedef struct timing {
    double fps, frame_count, loops;
} timing;

static sheen_vec4 frame_index(const sheen_vec4 *values, const void *data)
{
    const timing *play = data;
    double position = values[0].x * (values[1].x > 0 ? values[1].x : play->fps);
    double index = frame_floor(position);
    if (play->loops != 0)
        index -= play->frame_count * floor(index / play->frame_count);
    return (sheen_vec4){.x = (float)fmin(fmax(index, 0), play->frame_count - 1)};
}

static sheen_value service_footage(sheen_builder *b, const sheen_footage *given,
                                   sheen_image_info *info)
{
    build *self = build_of(b);
    sheen_footage wanted;
    expect_struct(self, &wanted, sizeof wanted, given, "footage()");
    g_autoptr(GError) error = NULL;
    g_autoptr(image) file =
        wanted.path ? assets_load_footage(self->lower->assets, wanted.path, &error) : NULL;
    describe(file, info);
    if (!file)
        return stand_in(self, wanted.path, error, wanted.as_data, info);

    const footage *frames = file->footage;
    note_files(self->lower, (const char *const *)frames->paths->pdata, frames->paths->len);
    timing play = {frames->fps > 0 ? frames->fps : self->lower->bound->fps, frames->frame_count,
                   wanted.loops};
    const sheen_value values[] = {
        wanted.seconds ? wanted.seconds : expr_clock(self->pool, SHEEN_SECONDS),
        expect_per_frame(self, wanted.fps, (literal){SHEEN_FLOAT, {0}}, "a frame rate")};
    sheen_value index =
        b->compute(b, SHEEN_FLOAT, frame_index, (sheen_closure){values, 2, &play, sizeof play});
    return index ? expr_file(self->pool, g_steal_pointer(&file), wanted.as_data, index) : NULL;
}

void services_add_files(sheen_builder *services)
{
    services->image = service_image;
    services->load = service_load;
    services->texture = service_texture;
    services->footage = service_footage;
}

/* Hands a model's parts to the host as meshes. */
#include "model_file.h"

#include <math.h>

/* Closures are compared by their bytes, so it has no padding. */
typedef struct selection {
    sheen_loaded file;
    size_t first, count;
    float centre[3], scale; /* a position becomes (position - centre) * scale */
} selection;

static void generate(sheen_mesh_sink *sink, const sheen_vec4 *values, const void *data)
{
    (void)values;
    const selection *chosen = data;
    const model_part *parts = ((const model *)chosen->file.data)->parts + chosen->first;
    size_t vertex_count = 0;
    size_t triangle_count = 0;
    for (size_t i = 0; i < chosen->count; i++) {
        vertex_count += parts[i].vertex_count;
        triangle_count += parts[i].triangle_count;
    }
    if (!sink->reserve(sink, vertex_count, triangle_count))
        return;
    sink->has_colors = true;
    sheen_vertex *vertex = sink->vertices;
    uint32_t *index = sink->indices;
    for (const model_part *part = parts; part < parts + chosen->count; part++) {
        for (size_t i = 0; i < 3 * part->triangle_count; i++)
            *index++ = (uint32_t)(vertex - sink->vertices) + part->indices[i];
        for (size_t i = 0; i < part->vertex_count; i++, vertex++) {
            *vertex = part->vertices[i];
            for (int axis = 0; axis < 3; axis++)
                vertex->position[axis] =
                    (vertex->position[axis] - chosen->centre[axis]) * chosen->scale;
        }
    }
}

static selection select_parts(sheen_builder *b, sheen_loaded file, size_t first, size_t count)
{
    selection chosen = {file, first, count, .scale = 1};
    if (!b->setting(b, "fit"))
        return chosen;
    const model_bounds *bounds = &((const model *)file.data)->bounds;
    float longest = 0;
    for (int axis = 0; axis < 3; axis++) {
        chosen.centre[axis] = (bounds->low[axis] + bounds->high[axis]) / 2;
        longest = fmaxf(longest, bounds->high[axis] - bounds->low[axis]);
    }
    chosen.scale = longest > 0 ? 1 / longest : 1;
    return chosen;
}

static sheen_value mesh_of(sheen_builder *b, selection chosen)
{
    return b->mesh(b, generate, (sheen_closure){.data = &chosen, .data_size = sizeof chosen});
}

sheen_loaded model_load(sheen_builder *b, bool with_textures)
{
    return b->load(b, model_read, b->path(b, "file", 0), &with_textures, sizeof with_textures);
}

sheen_value model_whole_mesh(sheen_builder *b, sheen_loaded file)
{
    return mesh_of(b, select_parts(b, file, 0, ((const model *)file.data)->part_count));
}

sheen_value model_part_mesh(sheen_builder *b, sheen_loaded file, size_t index, sheen_vec4 *origin)
{
    selection chosen = select_parts(b, file, index, 1);
    if (origin) {
        const model_bounds *bounds = &((const model *)file.data)->parts[index].bounds;
        float moved[3];
        for (int axis = 0; axis < 3; axis++) {
            float middle = (bounds->low[axis] + bounds->high[axis]) / 2;
            moved[axis] = (middle - chosen.centre[axis]) * chosen.scale;
            chosen.centre[axis] = middle;
        }
        *origin = (sheen_vec4){moved[0], moved[1], moved[2], 0};
    }
    return mesh_of(b, chosen);
}

/* Comment frames, which a graph keeps as a list of {"title", "box": [x, y, width, height]}. */
#include "canvas/diagram.h"

#include <math.h>

#define KEY "comment_frames"

static void frame_clear(void *data)
{
    g_free(((comment_frame *)data)->title);
}

static float number_at(json_object *list, size_t index)
{
    bool is_list = json_object_is_type(list, json_type_array);
    double number = is_list ? json_object_get_double(json_object_array_get_idx(list, index)) : 0;
    return (float)CLAMP(number, -1e7, 1e7);
}

GArray *frames_read(const sheen_graph *graph)
{
    GArray *frames = g_array_new(FALSE, FALSE, sizeof(comment_frame));
    g_array_set_clear_func(frames, frame_clear);
    g_autofree char *text = sheen_graph_get_property(graph, KEY);
    g_autoptr(json_object) list = text ? json_tokener_parse(text) : NULL;
    for (size_t i = 0;
         json_object_is_type(list, json_type_array) && i < json_object_array_length(list); i++) {
        json_object *entry = json_object_array_get_idx(list, i);
        json_object *sides = json_object_object_get(entry, "box");
        const char *title = json_object_get_string(json_object_object_get(entry, "title"));
        comment_frame frame = {
            g_strdup(title ? title : ""),
            GRAPHENE_RECT_INIT(number_at(sides, 0), number_at(sides, 1),
                               fmaxf(number_at(sides, 2), BOX_WIDTH / 2.0F),
                               fmaxf(number_at(sides, 3), 2 * HEADER_HEIGHT)),
        };
        g_array_append_val(frames, frame);
    }
    return frames;
}

void frames_write(sheen_graph *graph, const GArray *frames)
{
    g_autoptr(json_object) list = json_object_new_array();
    for (guint i = 0; i < frames->len; i++) {
        const comment_frame *frame = &g_array_index(frames, comment_frame, i);
        const float numbers[] = {frame->bounds.origin.x, frame->bounds.origin.y,
                                 frame->bounds.size.width, frame->bounds.size.height};
        json_object *sides = json_object_new_array();
        for (size_t j = 0; j < G_N_ELEMENTS(numbers); j++)
            json_object_array_add(sides, json_object_new_int64(lroundf(numbers[j])));
        json_object *entry = json_object_new_object();
        json_object_object_add(entry, "title", json_object_new_string(frame->title));
        json_object_object_add(entry, "box", sides);
        json_object_array_add(list, entry);
    }
    sheen_graph_set_property(graph, KEY, frames->len ? json_object_to_json_string(list) : NULL);
}

/* What a document says about itself. */
#include "graph/graph.h"

#include "graph/json_write.h"

#include <string.h>

const char *sheen_graph_path(const sheen_graph *graph)
{
    return graph->path;
}

char *sheen_graph_get_property(const sheen_graph *graph, const char *key)
{
    return json_to_text(json_member(graph->properties, key), (json_style){0});
}

void sheen_graph_set_property(sheen_graph *graph, const char *key, const char *json)
{
    json_object *value = json ? json_read(json, strlen(json), NULL, NULL) : NULL;
    g_return_if_fail((value || !json) && strcmp(key, "nodes") != 0 &&
                     strcmp(key, "subgraphs") != 0);
    if (value)
        json_object_object_add(graph_edit_properties(graph), key, value);
    else
        json_object_object_del(graph_edit_properties(graph), key);
}

static double positive_or(const sheen_graph *graph, const char *key, double initial)
{
    json_object *value = json_member(graph->properties, key);
    double number = json_is_number(value) ? json_object_get_double(value) : 0;
    return number > 0 ? number : initial;
}

sheen_settings sheen_graph_settings(const sheen_graph *graph)
{
    graph = graph->top;
    json_object *json = json_member(graph->properties, "size");
    sheen_size size =
        json_member(json, "from") ? (sheen_size){0} : (sheen_size){DEFAULT_WIDTH, DEFAULT_HEIGHT};
    float sides[2];
    if (json_read_pair(json, sides) && sides[0] >= 1 && sides[1] >= 1)
        size = (sheen_size){(int)sides[0], (int)sides[1]};
    return (sheen_settings){size, positive_or(graph, "fps", DEFAULT_FPS),
                            positive_or(graph, "duration", DEFAULT_DURATION)};
}

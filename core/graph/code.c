/* Code is kept as a list of lines, so that a diff shows the line that changed. */
#include "graph/graph.h"

char *code_from_json(json_object *value)
{
    bool is_list = !value || json_object_is_type(value, json_type_array);
    g_autoptr(GString) code = g_string_new(NULL);
    for (size_t i = 0; i < (is_list ? json_length(value) : 1); i++) {
        const char *line = json_text(is_list ? json_item(value, i) : value);
        if (!line || !g_utf8_validate(line, -1, NULL))
            return NULL;
        g_string_append_printf(code, "%s%s", i ? "\n" : "", line);
    }
    return g_string_free(g_steal_pointer(&code), FALSE);
}

json_object *code_to_json(const char *code)
{
    g_auto(GStrv) lines = g_strsplit(code, "\n", -1);
    json_object *list = json_object_new_array();
    for (char **line = lines; *line; line++)
        json_object_array_add(list, json_object_new_string(*line));
    return list;
}

char *sheen_graph_get_code(const sheen_graph *graph, const char *node, const char *input)
{
    return code_from_json(graph_get_input(graph, node, input));
}

void sheen_graph_set_code(sheen_graph *graph, const char *node, const char *input, const char *code)
{
    graph_put_input(graph, node, input, *code ? code_to_json(code) : NULL);
}

#include "graphs.h"

char *graph_text(const sheen_graph *graph)
{
    g_autoptr(sheen_report) report = sheen_report_new();
    char *text = sheen_graph_print(graph, shared_registry(), report);
    g_assert_nonnull(text);
    return text;
}

static void list_wire(const sheen_wire *wire, void *list)
{
    bool is_output = g_str_equal(wire->to, SHEEN_OUTPUT_NODE);
    g_ptr_array_add(list,
                    g_strconcat(wire->from, wire->port ? "." : "", wire->port ? wire->port : "",
                                ">", wire->to, is_output ? NULL : ".", wire->input, NULL));
}

static int compare_texts(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

char *wires_text(const sheen_graph *graph)
{
    g_autoptr(GPtrArray) list = g_ptr_array_new_null_terminated(1, g_free, TRUE);
    sheen_graph_visit_wires(graph, list_wire, list);
    g_ptr_array_sort(list, compare_texts);
    return g_strjoinv(" ", (char **)list->pdata);
}

char *input_text(const sheen_graph *graph, const char *node, const char *input)
{
    g_autofree char *json = graph_text(graph);
    g_autoptr(json_object) file = json_tokener_parse(json);
    json_object *part = sheen_subgraph_name(graph)
                            ? json_object_object_get(json_object_object_get(file, "subgraphs"),
                                                     sheen_subgraph_name(graph))
                            : file;
    json_object *nodes = json_object_object_get(part, "nodes");
    json_object *value = NULL;
    for (size_t i = 0; i < json_object_array_length(nodes); i++) {
        json_object *entry = json_object_array_get_idx(nodes, i);
        if (g_str_equal(json_object_get_string(json_object_object_get(entry, "id")), node))
            value = json_object_object_get(json_object_object_get(entry, "inputs"), input);
    }
    const char *text =
        value ? json_object_to_json_string_ext(value, JSON_C_TO_STRING_NOSLASHESCAPE) : "";
    return g_strdelimit(g_strdup(text), "\"", '\'');
}

char *grid_sketch(int count)
{
    enum { ROW_LENGTH = 40 };
    GString *sketch = g_string_new(NULL);
    for (int i = 0; i < count; i++) {
        if (i % ROW_LENGTH == 0)
            g_string_append_printf(sketch, "n%d = checker() ", i);
        else if (i > ROW_LENGTH && i % 2)
            g_string_append_printf(sketch, "n%d = mix(a: @n%d, b: @n%d) ", i, i - 1,
                                   i - ROW_LENGTH - 1);
        else
            g_string_append_printf(sketch, "n%d = math(a: @n%d, b: 0.01) ", i, i - 1);
    }
    return g_string_free(sketch, FALSE);
}

void expect_text_at(const char *place, char *owned_text, const char *expected)
{
    g_autofree char *text = owned_text;
    if (g_strcmp0(text, expected) != 0)
        fail("%s: expected\n%.3000s\nbut it is\n%.3000s", place, expected, text);
}

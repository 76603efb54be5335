/* Reads a file into a document, checking only what the document itself relies on. It goes on past a
 * fault wherever it can, so that one run reports them all. */
#include "graph/graph.h"

#include "graph/comments.h"
#include "subgraph/subgraph.h"
#include "support/files.h"
#include "support/limits.h"

typedef struct loader {
    const char *path;
    sheen_report *report;
    const char *subgraph; /* the name of the one being read, or NULL */
    bool has_faults;
} loader;

/* Returns false. */
G_GNUC_PRINTF(3, 4) static bool fault(loader *self, const char *node, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_autofree char *text = g_strdup_vprintf(format, args);
    va_end(args);
    g_autofree char *place =
        self->subgraph ? g_strdup_printf("in subgraph \"%s\", ", self->subgraph) : g_strdup("");
    sheen_report_add(self->report, SHEEN_ERROR, self->path, node, "%s%s", place, text);
    self->has_faults = true;
    return false;
}

/* False if it is no graph at all. */
static bool check_version(loader *self, json_object *root)
{
    json_object *version = json_member(root, "sheen");
    double number = json_is_number(version) ? json_object_get_double(version) : 0;
    if (!version)
        return fault(self, NULL, "this is not a Sheen graph: it lacks \"sheen\": %d",
                     FORMAT_VERSION);
    if (number > FORMAT_VERSION)
        fault(self, NULL, "format version %s is newer than this Sheen's %d; update Sheen",
              json_object_get_string(version), FORMAT_VERSION);
    else if (number != FORMAT_VERSION)
        fault(self, NULL, "\"sheen\" must be the format version, the number %d", FORMAT_VERSION);
    return true;
}

static bool check_nodes(loader *self, json_object *part)
{
    json_object *nodes = json_member(part, "nodes");
    if (!json_object_is_type(nodes, json_type_array))
        return fault(self, NULL,
                     "\"nodes\" must be there, and be a list: [{\"id\": ..., \"type\": ...}]");
    return json_length(nodes) <= MAX_NODES ||
           fault(self, NULL, "%zu nodes are over the limit of %d", json_length(nodes), MAX_NODES);
}

static void check_libraries(loader *self, json_object *root)
{
    json_object *libraries = json_member(root, "libraries");
    bool is_sound = !libraries || json_object_is_type(libraries, json_type_array);
    for (size_t i = 0; i < json_length(libraries); i++)
        is_sound &= json_text(json_item(libraries, i)) != NULL;
    if (!is_sound)
        fault(self, NULL, "\"libraries\" must be a list of paths");
}

/* A node whose id will not do gets one that says where it is, and so is still checked. */
static const char *settle_id(loader *self, const sheen_graph *part, json_object *json, size_t place)
{
    const char *id = json_text(json_member(json, "id"));
    if (id && !graph_id_fault(part, id))
        return id;
    if (id && *id)
        fault(self, id, "%s", graph_id_fault(part, id));
    else
        fault(self, NULL, "entry %zu of \"nodes\" needs an \"id\", in quotes", place);
    if (!json_object_is_type(json, json_type_object))
        return NULL;
    g_autofree char *wish = g_strdup_printf("(entry %zu)", place);
    g_autofree char *stand_in = graph_free_id(part, wish, NULL);
    json_object_object_add(json, "id", json_object_new_string(stand_in));
    return json_text(json_member(json, "id"));
}

static void add_node(loader *self, sheen_graph *part, json_object *json, size_t place)
{
    const char *id = settle_id(self, part, json, place);
    json_object *inputs = json_member(json, "inputs");
    if (!id)
        return;
    if (inputs && !json_object_is_type(inputs, json_type_object)) {
        fault(self, id, "\"inputs\" must be an object, such as {\"size\": 2}");
        json_object_object_del(json, "inputs");
    }
    if (json_text(json_member(json, "type")))
        graph_append_node(part, shared_json_new(json_object_get(json)));
    else
        fault(self, id, "it needs a \"type\", in quotes");
}

/* Moves them out of its properties. */
static void take_nodes(loader *self, sheen_graph *part)
{
    json_object *nodes = json_member(part->properties, "nodes");
    for (size_t i = 0; i < json_length(nodes); i++)
        add_node(self, part, json_item(nodes, i), i + 1);
    json_object_object_del(part->properties, "nodes");
}

static void take_subgraph(loader *self, sheen_graph *graph, const char *name, json_object *json)
{
    self->subgraph = name;
    if (subgraph_name_fault(name)) {
        fault(self, NULL, "%s", subgraph_name_fault(name));
    } else if (check_nodes(self, json)) {
        sheen_graph *part = graph_part_new(graph, shared_json_new(json_object_get(json)));
        graph_name_subgraph(part, name);
        take_nodes(self, part);
    }
    self->subgraph = NULL;
}

static void take_subgraphs(loader *self, sheen_graph *graph)
{
    json_object *subgraphs = json_member(graph->properties, "subgraphs");
    json_object_iter member;
    if (json_object_is_type(subgraphs, json_type_object))
        json_object_object_foreachC (subgraphs, member)
            take_subgraph(self, graph, member.key, member.val);
    else if (subgraphs)
        fault(self, NULL, "\"subgraphs\" must be an object, with a subgraph for each name");
    json_object_object_del(graph->properties, "subgraphs");
}

static sheen_graph *salvage_json(loader *self, json_object *root)
{
    /* A library needs no nodes of its own. */
    bool is_library = json_member(root, "subgraphs") && !json_member(root, "nodes");
    if (!check_version(self, root) || (!is_library && !check_nodes(self, root)))
        return NULL;
    sheen_graph *graph = graph_new(self->path, shared_json_new(json_object_get(root)));
    check_libraries(self, root);
    take_subgraphs(self, graph);
    take_nodes(self, graph);
    graph->is_partial = self->has_faults;
    return graph;
}

static sheen_graph *salvage_text(loader *self, const char *text, size_t length)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(json_object) root = NULL;
    g_auto(json_remarks) remarks = {0};
    if (length > MAX_GRAPH_BYTES)
        input_error(&error, "it is larger than the limit of %d MB", MAX_GRAPH_BYTES >> 20);
    else
        root = json_read(text, length, &remarks, &error);
    if (!root) {
        fault(self, NULL, "%s", error->message);
        return NULL;
    }
    for (guint i = 0; i < remarks.faults->len; i++)
        fault(self, NULL, "%s", (const char *)remarks.faults->pdata[i]);
    if (remarks.commented_text && json_object_is_type(root, json_type_object))
        comments_attach(root, remarks.commented_text);
    return salvage_json(self, root);
}

sheen_graph *sheen_graph_salvage(const char *path, sheen_report *report)
{
    loader self = {path, .report = report};
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = file_read(path, MAX_GRAPH_BYTES, &error);
    if (!bytes) {
        fault(&self, NULL, "cannot read it: %s", error->message);
        return NULL;
    }
    size_t length = 0;
    const char *text = g_bytes_get_data(bytes, &length);
    return salvage_text(&self, length ? text : "", length);
}

static sheen_graph *only_if_whole(sheen_graph *graph)
{
    if (graph && graph->is_partial)
        g_clear_pointer(&graph, sheen_graph_free);
    return graph;
}

sheen_graph *graph_from_json(json_object *root, const char *path, sheen_report *report)
{
    return only_if_whole(salvage_json(&(loader){path, .report = report}, root));
}

sheen_graph *sheen_graph_parse(const char *text, size_t length, const char *path,
                               sheen_report *report)
{
    return only_if_whole(salvage_text(&(loader){path, .report = report}, text, length));
}

sheen_graph *sheen_graph_load(const char *path, sheen_report *report)
{
    return only_if_whole(sheen_graph_salvage(path, report));
}

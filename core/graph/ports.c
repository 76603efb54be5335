/* Asks a node's plugin for the ports that its settings and files give it. */
#include "graph/graph.h"

#include "plugin/node_type.h"
#include "plugin/variant.h"
#include "subgraph/subgraph.h"
#include "support/files.h"

#include <math.h>

enum { MOST_FILE_BYTES = 64 << 20 };

typedef struct inquiry {
    sheen_ports services; /* first, so that a service can get to the rest */
    const sheen_graph *graph;
    const char *node;
    variant ports;
    arena memory;
    GError *fault;
} inquiry;

G_GNUC_PRINTF(2, 3) static void fail(sheen_ports *p, const char *format, ...)
{
    inquiry *self = (inquiry *)p;
    va_list args;
    va_start(args, format);
    if (!self->fault)
        self->fault = g_error_new_valist(INPUT_ERROR, 0, format, args);
    va_end(args);
}

static const sheen_input_desc *find_setting(inquiry *self, const char *id)
{
    const sheen_input_desc *input = id ? node_type_input(self->ports.base, id, NULL) : NULL;
    if (!input)
        fail(&self->services, "its plugin asks for an input \"%s\" that it does not declare",
             id ? id : "");
    return input;
}

/* A value of the wrong kind reads as the default here. Binding reports it. */
static json_object *value_of(inquiry *self, const char *id)
{
    return find_setting(self, id) ? graph_get_input(self->graph, self->node, id) : NULL;
}

static int read_setting(sheen_ports *p, const char *id)
{
    inquiry *self = (inquiry *)p;
    const sheen_input_desc *input = find_setting(self, id);
    float value =
        input ? sheen_graph_read_input(self->graph, self->node, input, 0).number.value[0] : 0;
    return (int)fmin(fmax(value, G_MININT), G_MAXINT);
}

static const char *read_text(sheen_ports *p, const char *id)
{
    inquiry *self = (inquiry *)p;
    g_autofree char *text = code_from_json(value_of(self, id));
    return text ? arena_string(&self->memory, text) : "";
}

static const char *read_file(sheen_ports *p, const char *id)
{
    inquiry *self = (inquiry *)p;
    const char *written = json_text(value_of(self, id));
    if (!written || !*written)
        return NULL;
    g_autofree char *path = sheen_graph_resolve_path(self->graph, written);
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = file_read(path, MOST_FILE_BYTES, &error);
    if (!bytes) {
        fail(p, "cannot read \"%s\": %s", path, error->message);
        return NULL;
    }
    return arena_copy(&self->memory, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes) + 1);
}

static void add_input(sheen_ports *p, const sheen_input_desc *input, size_t size)
{
    if (input && input->id)
        variant_add_input(&((inquiry *)p)->ports, input, size);
    else
        fail(p, "its plugin adds an input with no id");
}

static void add_output(sheen_ports *p, const sheen_output_desc *output, size_t size)
{
    if (output && output->id)
        variant_add_output(&((inquiry *)p)->ports, output, size);
    else
        fail(p, "its plugin adds an output with no id");
}

static const sheen_node_type *ask_plugin(const sheen_graph *graph, const sheen_registry *registry,
                                         const graph_node *node, GError **fault)
{
    const sheen_node_type *base = sheen_registry_find(registry, node->type);
    if (!base || !base->desc.ports)
        return base;
    inquiry self = {
        {sizeof(sheen_ports), read_setting, read_text, read_file, add_input, add_output, fail},
        .graph = graph,
        .node = node->id,
        .ports = variant_begin(base),
    };
    base->desc.ports(&self.services);
    const sheen_node_type *type = self.fault ? NULL : variant_finish(&self.ports, &self.fault);
    variant_clear(&self.ports);
    arena_clear(&self.memory);
    if (!type)
        g_propagate_error(fault, self.fault);
    return type ? type : base;
}

const sheen_node_type *graph_node_ports(const sheen_graph *graph, const sheen_registry *registry,
                                        const graph_node *node, GError **fault)
{
    if (node->expanded.fault)
        input_error(fault, "%s", node->expanded.fault);
    if (node->expanded.fault || node->expanded.type)
        return node->expanded.type;
    if (subgraph_type_name(node->type))
        return subgraph_node_ports(graph, node->type, fault);
    return ask_plugin(graph, registry, node, fault);
}

const sheen_node_type *sheen_graph_node_ports(const sheen_graph *graph,
                                              const sheen_registry *registry, const char *node)
{
    const graph_node *found = graph_find_node(graph, node, NULL);
    return found ? graph_node_ports(graph, registry, found, NULL) : NULL;
}

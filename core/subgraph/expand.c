#include "subgraph/expander.h"

#include "graph/vocabulary.h"
#include "plugin/node_type.h"

#include <string.h>

const char *expansion_join(expansion *self, const char *first, const char *second)
{
    g_autofree char *joined = g_strconcat(first, second, NULL);
    return arena_string(&self->memory, joined);
}

graph_node *expansion_add_node(expansion *self, json_object *json, const char *id)
{
    json_object_object_add(json, "id", json_object_new_string(id));
    return graph_append_node(self->flat, shared_json_new(json));
}

void expansion_add_bare_stub(scope *where, const graph_node *node)
{
    g_autofree char *id = g_strconcat(where->prefix, node->id, NULL);
    if (!graph_find_node(where->all->flat, id, NULL))
        graph_add_node(where->all->flat, id, node->type)->expanded =
            (expanded_node){subgraph_node_ports(where->graph, node->type, NULL), .is_stub = true};
}

/* ---- Scopes ---- */

static void scope_clear(void *data)
{
    scope *self = data;
    g_hash_table_unref(self->children);
    if (self->parent)
        passages_clear(self);
}

static scope *open_scope(expansion *self, scope model);

static void open_instance(scope *parent, const char *id, const graph_node *instance,
                          const definition *used)
{
    expansion *all = parent->all;
    const char *path = expansion_join(all, parent->prefix, id);
    scope *inside =
        open_scope(all, (scope){.graph = used->graph,
                                .prefix = expansion_join(all, path, "/"),
                                .parent = parent,
                                .path = path,
                                .instance = instance,
                                .way_out = graph_first_of_type(used->graph, SHEEN_SUBGRAPH_OUT),
                                .type = used->type,
                                .way_out_type = used->way_out_type});
    passages_init(inside);
    g_hash_table_insert(parent->children, (char *)id, inside);
}

static scope *open_scope(expansion *self, scope model)
{
    scope *opened = arena_copy(&self->memory, &model, sizeof model);
    opened->all = self;
    opened->children = g_hash_table_new(g_str_hash, g_str_equal);
    g_ptr_array_add(self->scopes, opened);
    for (guint i = 0; i < model.graph->nodes->len; i++) {
        const graph_node *node = model.graph->nodes->pdata[i];
        const definition *used = sheen_type_is_instance(node->type)
                                     ? catalog_find(&self->catalog, model.graph, node->type)
                                     : NULL;
        if (used && !used->fault)
            open_instance(opened, node->id, node, used);
    }
    return opened;
}

/* ---- Nodes ---- */

static expanded_node describe(scope *where, const graph_node *node)
{
    if (!subgraph_type_name(node->type))
        return (expanded_node){0};
    if (sheen_type_is_instance(node->type)) {
        const definition *used = catalog_find(&where->all->catalog, where->graph, node->type);
        return (expanded_node){used->fault ? NULL : used->type, used->fault, .is_stub = true};
    }
    return (expanded_node){node == where->way_out
                               ? where->way_out_type
                               : subgraph_node_ports(where->graph, node->type, NULL),
                           .is_stub = true};
}

/* A node's own ports may depend on settings that come through sockets, so the inputs that its type
 * declares are carried first, and the others once those are in place. */
static void carry_inputs(carrying *load, const graph_node *node, const graph_node *copy,
                         const sheen_node_type *type, const sheen_node_type *done)
{
    json_object *inputs = json_member(node->json, "inputs");
    json_object_iter member;
    json_object_object_foreachC (inputs, member) {
        const sheen_input_desc *input = type ? node_type_input(type, member.key, NULL) : NULL;
        if (done ? node_type_input(done, member.key, NULL) != NULL : !input)
            continue;
        carrying one = {load->from, .input = input};
        json_object *value = carry_value(&one, member.val);
        /* An input that is not known must stay, to be reported. */
        if (value || !member.val || !input)
            json_object_object_add(json_member(copy->json, "inputs"), member.key, value);
        load->crossed = g_slist_concat(one.crossed, load->crossed);
        load->lacks_caller |= one.lacks_caller;
    }
}

static json_object *copy_without_inputs(json_object *node)
{
    json_object *copy = json_object_new_object();
    json_object_iter member;
    json_object_object_foreachC (node, member)
        json_object_object_add(copy, member.key,
                               g_str_equal(member.key, "inputs")  ? json_object_new_object()
                               : g_str_equal(member.key, "muted") ? json_copy(member.val)
                                                                  : json_object_new_boolean(true));
    json_object_object_add(copy, "type", json_copy(json_member(node, "type")));
    return copy;
}

static void copy_node(scope *where, const graph_node *node)
{
    const sheen_node_type no_ports = {.desc.inputs = (const sheen_input_desc[]){{0}}};
    expansion *all = where->all;
    g_autofree char *id = g_strconcat(where->prefix, node->id, NULL);
    graph_node *copy = expansion_add_node(all, copy_without_inputs(node->json), id);
    copy->expanded = describe(where, node);
    if (!json_member(node->json, "inputs"))
        return;
    const sheen_node_type *declared = copy->expanded.is_stub
                                          ? copy->expanded.type
                                          : sheen_registry_find(all->registry, node->type);
    carrying load = {.from = where};
    carry_inputs(&load, node, copy, declared, NULL);
    carry_inputs(&load, node, copy, graph_node_ports(all->flat, all->registry, copy, NULL),
                 declared ? declared : &no_ports);
    copy->expanded.lacks_caller = load.lacks_caller;
    g_hash_table_insert(all->crossed, copy, load.crossed);
}

typedef struct instance_search {
    const scope *where;
    bool is_found;
} instance_search;

static void note_instance(const sheen_wire *wire, void *context)
{
    instance_search *search = context;
    search->is_found |= g_hash_table_contains(search->where->children, wire->from);
}

static void expand_scope(scope *where)
{
    for (guint i = 0; i < where->graph->nodes->len && !where->all->error; i++) {
        const graph_node *node = where->graph->nodes->pdata[i];
        instance_search search = {where, where->parent || subgraph_type_name(node->type)};
        if (!search.is_found)
            graph_visit_wires_into(where->graph, node, note_instance, &search);
        if (!search.is_found)
            graph_append_node(where->all->flat, shared_json_ref(node->shared));
        else if (!where->parent || !g_str_equal(node->type, SHEEN_SUBGRAPH_IN))
            copy_node(where, node);
    }
}

/* ---- The output ---- */

static const char *expand_source(expansion *self, const char *source)
{
    scope *where = self->scopes->pdata[0];
    for (const char *slash = strchr(source, '/'); slash; slash = strchr(source, '/')) {
        g_autofree char *id = g_strndup(source, (size_t)(slash - source));
        if (!g_hash_table_contains(where->children, id))
            break;
        where = g_hash_table_lookup(where->children, id);
        source = slash + 1;
    }
    carrying load = {.from = where};
    const char *expanded = carry_source(&load, source);
    GSList *earlier = g_hash_table_lookup(self->crossed, NULL);
    g_hash_table_steal(self->crossed, NULL);
    g_hash_table_insert(self->crossed, NULL, g_slist_concat(load.crossed, earlier));
    return expanded;
}

static void expand_property(expansion *self, const char *key, bool may_be_text)
{
    json_object *value = json_member(self->flat->properties, key);
    const char *source =
        json_text(json_text(value) && may_be_text ? value : json_member(value, "from"));
    if (source)
        json_object_object_add(graph_edit_properties(self->flat), key,
                               value_rewire(NULL, expand_source(self, source)));
}

/* ---- The whole ---- */

/* The types of the subgraphs that measuring has not come to, and that are added to `total`. */
static GPtrArray *measure_unused(expansion *self, extent *total)
{
    GPtrArray *types = g_ptr_array_new();
    g_autoptr(GPtrArray) subgraphs = subgraphs_in_order(self->source);
    for (guint i = 0; i < subgraphs->len; i++) {
        const sheen_graph *subgraph = subgraphs->pdata[i];
        if (g_hash_table_contains(self->catalog.by_graph, subgraph))
            continue;
        const char *type = expansion_join(self, SHEEN_SUBGRAPH_PREFIX, subgraph->name);
        extent_add_instance(total, catalog_find(&self->catalog, self->source, type));
        g_ptr_array_add(types, (char *)type);
    }
    return types;
}

static void open_unused(scope *top, const char *type)
{
    expansion *all = top->all;
    const definition *unused = catalog_find(&all->catalog, all->source, type);
    g_autofree char *free_id = graph_free_id(all->source, type, NULL);
    const char *id = arena_string(&all->memory, free_id);
    if (unused->fault)
        graph_add_node(all->flat, id, type)->expanded = (expanded_node){.fault = unused->fault};
    else
        open_instance(top, id, NULL, unused);
}

static void expand(expansion *self, const GPtrArray *unused)
{
    self->flat = graph_new(self->source->path, shared_json_ref(self->source->shared_properties));
    scope *top = open_scope(self, (scope){.graph = self->source, .prefix = ""});
    for (guint i = 0; i < unused->len; i++)
        open_unused(top, unused->pdata[i]);
    for (guint i = 0; i < self->scopes->len; i++)
        expand_scope(self->scopes->pdata[i]);
    expand_property(self, "size", false);
    if (self->output)
        self->output = expand_source(self, self->output);
    else
        expand_property(self, "output", true);
}

static void check_libraries(const sheen_graph *graph, sheen_severity severity, sheen_report *report)
{
    for (size_t i = 0; sheen_graph_library(graph, i); i++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(held_graph) library = library_of(graph, i, &error);
        if (!library)
            sheen_report_add(report, severity, graph->path, NULL, "%s", error->message);
    }
}

expansion *expansion_new(const sheen_graph *graph, const sheen_registry *registry,
                         const char *output, bool takes_unused, sheen_report *report)
{
    expansion *self = g_new(expansion, 1);
    *self = (expansion){
        .source = graph->top,
        .registry = registry,
        .catalog = catalog_new(),
        .output = output,
        .scopes = g_ptr_array_new_with_free_func(scope_clear),
        .crossed = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_slist_free),
    };
    graph_warn_of_unused_keys(graph, registry, takes_unused, report);
    check_libraries(graph, takes_unused ? SHEEN_ERROR : SHEEN_WARNING, report);
    extent total = catalog_measure(&self->catalog, self->source);
    g_autoptr(GPtrArray) unused = takes_unused ? measure_unused(self, &total) : g_ptr_array_new();
    if (extent_check(total, &self->error) && total.instances)
        expand(self, unused);
    if (self->error)
        sheen_report_add(report, SHEEN_ERROR, graph->path, NULL, "%s", self->error->message);
    return self;
}

void expansion_free(expansion *self)
{
    g_hash_table_unref(self->crossed);
    g_ptr_array_unref(self->scopes);
    sheen_graph_free(self->flat);
    catalog_clear(&self->catalog);
    arena_clear(&self->memory);
    g_clear_error(&self->error);
    g_free(self);
}

const sheen_graph *expansion_graph(const expansion *self)
{
    return self->error ? NULL : self->flat ? self->flat : self->source;
}

const char *expansion_output(const expansion *self)
{
    return self->output;
}

void expansion_visit_libraries(const expansion *self,
                               void (*visit)(const char *path, void *context), void *context)
{
    GHashTableIter each;
    void *path = NULL;
    for (g_hash_table_iter_init(&each, self->catalog.libraries);
         g_hash_table_iter_next(&each, &path, NULL);)
        visit(path, context);
}

typedef void (*stub_visitor)(const graph_node *stub, void *context);

static void visit_passages(const GSList *passages, stub_visitor visit, void *context)
{
    for (; passages; passages = passages->next) {
        passage *way = passages->data;
        if (way->is_visited)
            continue;
        way->is_visited = true;
        const scope *inside = way->owner;
        g_autofree char *way_out = way->side == SHEEN_OUTPUT_SIDE
                                       ? g_strconcat(inside->prefix, inside->way_out->id, NULL)
                                       : NULL;
        if (inside->instance)
            visit(graph_find_node(inside->all->flat, inside->path, NULL), context);
        if (way_out)
            visit(graph_find_node(inside->all->flat, way_out, NULL), context);
        visit_passages(way->crossed, visit, context);
    }
}

void expansion_visit_stubs(expansion *self, const graph_node *node, stub_visitor visit,
                           void *context)
{
    visit_passages(g_hash_table_lookup(self->crossed, node), visit, context);
}

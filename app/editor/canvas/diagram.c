#include "canvas/diagram.h"

static const sheen_input_desc output_inputs[] = {
    {SHEEN_OUTPUT_INPUT, "What the graph renders.", SHEEN_COLOR,
     .flags = SHEEN_FIELD | SHEEN_OPTIONAL},
    {0},
};

static const sheen_node_type output_type = {
    .desc = {"output", "Output", "The graph's picture.", .inputs = output_inputs},
    .input_count = 1,
};

box *diagram_find(const diagram *self, const char *id)
{
    return id ? g_hash_table_lookup(self->boxes_by_id, id) : NULL;
}

bool box_is_output(const box *self)
{
    return self->type == &output_type;
}

bool box_is_end(const box *self)
{
    return g_str_equal(self->type_name, SHEEN_SUBGRAPH_IN) ||
           g_str_equal(self->type_name, SHEEN_SUBGRAPH_OUT);
}

box *diagram_way_out(const diagram *self)
{
    for (guint i = 0; self->is_subgraph && i < self->boxes->len; i++)
        if (g_str_equal(((box *)self->boxes->pdata[i])->type_name, SHEEN_SUBGRAPH_OUT))
            return self->boxes->pdata[i];
    return diagram_find(self, SHEEN_OUTPUT_NODE);
}

bool port_is_setting(const port *self)
{
    return self->type > SHEEN_SCENE || (self->desc && self->desc->flags & SHEEN_FIXED);
}

bool port_is_delayed(const port *self)
{
    return self->desc && self->desc->flags & SHEEN_DELAYED;
}

bool ports_fit(const port *a, const port *b)
{
    const port *input = a->is_output ? b : a;
    const port *output = a->is_output ? a : b;
    if (!output->is_output || !output->box->type)
        return false;
    if (input->is_new)
        return !input->is_output && !output->is_new && !port_is_setting(output);
    return input->desc && (output->is_new || (box_is_end(output->box)
                                                  ? sheen_type_fits(output->type, input->type)
                                                  : sheen_input_takes(input->desc, output->type)));
}

const char *port_label(const port *self)
{
    return !self->is_new ? self->id : self->is_output ? "new input" : "new output";
}

port *box_find_port(const box *self, const char *id, bool is_output)
{
    for (guint i = 0; i < self->ports->len; i++) {
        port *found = self->ports->pdata[i];
        if (found->is_output == is_output && (!id || g_str_equal(found->id, id)))
            return found;
    }
    return NULL;
}

GHashTable *box_relatives(const box *self, bool upstream, bool (*counts)(const cable *wire))
{
    GHashTable *boxes = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) pending = g_ptr_array_new();
    g_ptr_array_add(pending, (box *)self);
    g_hash_table_add(boxes, (box *)self);
    for (guint i = 0; i < pending->len; i++) {
        const box *node = pending->pdata[i];
        const GPtrArray *cables = upstream ? node->cables_in : node->cables_out;
        for (guint j = 0; j < cables->len; j++) {
            const cable *wire = cables->pdata[j];
            box *next = (upstream ? wire->from : wire->to)->box;
            if (counts(wire) && g_hash_table_add(boxes, next))
                g_ptr_array_add(pending, next);
        }
    }
    return boxes;
}

bool type_has_thumbnail(const sheen_node_type *type)
{
    sheen_type first = type && type->output_count ? type->desc.outputs[0].type : SHEEN_SCENE;
    if (first == SHEEN_SCENE || g_str_equal(type->desc.type, SHEEN_SUBGRAPH_IN))
        return false;
    bool is_pictorial =
        sheen_type_fits(first, SHEEN_COLOR) && (g_strcmp0(type->desc.category, "Surface") == 0 ||
                                                g_strcmp0(type->desc.category, "Pattern") == 0);
    return first == SHEEN_COLOR || first == SHEEN_CUBEMAP || first == SHEEN_MESH || is_pictorial;
}

static port *add_port(box *self, port model)
{
    model.box = self;
    port *added = g_memdup2(&model, sizeof model);
    guint place = self->ports->len;
    while (added->is_output && place > 0 && !((port *)self->ports->pdata[place - 1])->is_output)
        place--;
    g_ptr_array_insert(self->ports, (int)place, added);
    return added;
}

static void box_free(void *data)
{
    box *self = data;
    g_ptr_array_unref(self->ports);
    g_ptr_array_unref(self->cables_in);
    g_ptr_array_unref(self->cables_out);
    g_free(self);
}

static void add_box(diagram *self, const sheen_graph *graph, const char *id, const char *type_name,
                    const sheen_node_type *type)
{
    float place[2] = {0};
    box *added = g_new(box, 1);
    *added = (box){
        .diagram = self,
        .id = g_string_chunk_insert(self->strings, id),
        .type_name = g_string_chunk_insert_const(self->strings, type_name),
        .type = type,
        .ports = g_ptr_array_new_with_free_func(g_free),
        .cables_in = g_ptr_array_new(),
        .cables_out = g_ptr_array_new(),
        .is_placed = sheen_graph_get_place(graph, id, place),
        .is_muted = sheen_graph_get_flag(graph, id, "muted", false),
        .is_collapsed = sheen_graph_get_flag(graph, id, "collapsed", false),
        .is_compact = sheen_graph_get_flag(graph, id, "compact", false),
        .has_thumbnail =
            type && sheen_graph_get_flag(graph, id, "thumbnail", type_has_thumbnail(type)),
    };
    added->bounds.origin = (point){place[0], place[1]};
    for (size_t i = 0; type && i < type->output_count; i++) {
        const sheen_output_desc *desc = &type->desc.outputs[i];
        add_port(added, (port){.id = desc->id,
                               .help = desc->help,
                               .type = desc->type,
                               .index = i,
                               .is_output = true});
    }
    for (size_t i = 0; type && i < type->input_count; i++) {
        const sheen_input_desc *desc = &type->desc.inputs[i];
        add_port(added,
                 (port){.id = desc->id, .help = desc->help, .type = desc->type, .desc = desc});
    }
    if (type && box_is_end(added))
        add_port(added, (port){.id = SHEEN_NEW_SOCKET,
                               .help = "Drag a wire here, or from here, to add a socket.",
                               .index = type->output_count,
                               .is_output = g_str_equal(type_name, SHEEN_SUBGRAPH_IN),
                               .is_new = true});
    g_ptr_array_add(self->boxes, added);
    g_hash_table_insert(self->boxes_by_id, (char *)added->id, added);
}

/* A wire to a port that no plugin declares still shows, at a port made for it. */
static port *wired_port(diagram *self, const char *node, const char *id, bool is_output)
{
    box *owner = diagram_find(self, node);
    port *found = id || owner->type ? box_find_port(owner, id, is_output)
                                    : box_find_port(owner, "output", true);
    if (!found)
        found = add_port(
            owner, (port){.id = g_string_chunk_insert_const(self->strings, id ? id : "output"),
                          .is_output = is_output});
    found->is_wired = true;
    return found;
}

static void add_cable(const sheen_wire *wire, void *context)
{
    diagram *self = context;
    if (!diagram_find(self, wire->to))
        return;
    cable *added = g_new(cable, 1);
    *added = (cable){*wire, wired_port(self, wire->from, wire->port, true),
                     wired_port(self, wire->to, wire->input, false), false};
    added->wire.from = added->from->box->id;
    added->wire.port = wire->port ? added->from->id : NULL;
    added->wire.to = added->to->box->id;
    added->wire.input = added->to->id;
    g_ptr_array_add(added->from->box->cables_out, added);
    g_ptr_array_add(added->to->box->cables_in, added);
    g_ptr_array_add(self->cables, added);
}

/* An output that takes its type from its inputs has the widest of theirs. */
static sheen_type resolve_type(port *output, const sheen_graph *graph)
{
    const box *owner = output->box;
    if (output->type != SHEEN_ANY || !owner->type || box_is_end(owner))
        return output->type;
    output->type = SHEEN_FLOAT;
    for (const sheen_input_desc *input = owner->type->desc.inputs; input->id; input++)
        if (input->type == SHEEN_ANY)
            output->type =
                MAX(output->type, sheen_graph_read_input(graph, owner->id, input, 0).number.type);
    for (guint i = 0; i < owner->cables_in->len; i++) {
        const cable *link = owner->cables_in->pdata[i];
        sheen_type given =
            link->to->type == SHEEN_ANY ? resolve_type(link->from, graph) : SHEEN_ANY;
        output->type = given <= SHEEN_COLOR ? MAX(output->type, given) : output->type;
    }
    return output->type;
}

static bool is_worth_a_row(const port *row, const sheen_graph *graph)
{
    const box *owner = row->box;
    if (owner->is_collapsed || !owner->is_compact || row->is_wired || row->is_new)
        return !owner->is_collapsed;
    if (row->is_output)
        return row->index == 0;
    return sheen_graph_read_input(graph, owner->id, row->desc, 0).source != SHEEN_FROM_DEFAULT;
}

static void lay_out_rows(box *self, const sheen_graph *graph)
{
    float top = HEADER_HEIGHT;
    self->has_thumbnail &= !self->is_collapsed;
    self->thumbnail_top = top;
    top += self->has_thumbnail ? THUMBNAIL_HEIGHT : 0;
    top += self->is_collapsed ? 0 : 3;
    for (guint i = 0; i < self->ports->len; i++) {
        port *row = self->ports->pdata[i];
        row->is_shown = is_worth_a_row(row, graph);
        row->top = row->is_shown ? top : (HEADER_HEIGHT - ROW_HEIGHT) / 2.0F;
        top += row->is_shown ? ROW_HEIGHT : 0;
        if (row->is_output)
            resolve_type(row, graph);
    }
    self->bounds.size = (graphene_size_t){BOX_WIDTH, top + (self->is_collapsed ? 0.0F : 5.0F)};
}

diagram *diagram_new(const sheen_graph *graph, const sheen_registry *registry)
{
    diagram *self = g_new(diagram, 1);
    *self = (diagram){
        .boxes = g_ptr_array_new_with_free_func(box_free),
        .cables = g_ptr_array_new_with_free_func(g_free),
        .frames = frames_read(graph),
        .boxes_by_id = g_hash_table_new(g_str_hash, g_str_equal),
        .strings = g_string_chunk_new(4096),
        .is_subgraph = sheen_subgraph_name(graph) != NULL,
    };
    /* All instances of a subgraph have the same ports, which take a while to work out. */
    g_autoptr(GHashTable) instance_types = g_hash_table_new(g_str_hash, g_str_equal);
    for (size_t i = 0; i < sheen_graph_node_count(graph); i++) {
        const char *id = sheen_graph_node_id(graph, i);
        const char *type = sheen_graph_node_type(graph, id);
        const sheen_node_type *ports = g_hash_table_lookup(instance_types, type);
        ports = ports ? ports : sheen_graph_node_ports(graph, registry, id);
        if (sheen_type_is_instance(type))
            g_hash_table_insert(instance_types, (char *)type, (void *)ports);
        add_box(self, graph, id, type, ports);
    }
    if (!self->is_subgraph)
        add_box(self, graph, SHEEN_OUTPUT_NODE, "", &output_type);
    sheen_graph_visit_wires(graph, add_cable, self);
    diagram_find_loops(self);
    for (guint i = 0; i < self->boxes->len; i++)
        lay_out_rows(self->boxes->pdata[i], graph);
    return self;
}

void diagram_free(diagram *self)
{
    g_hash_table_unref(self->boxes_by_id);
    g_ptr_array_unref(self->cables);
    g_ptr_array_unref(self->boxes);
    g_array_unref(self->frames);
    g_string_chunk_free(self->strings);
    g_free(self);
}

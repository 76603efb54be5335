#include "render/preview.h"

#include <gio/gio.h>

/* The ids of data/stage.json start so. */
#define STAGE "(preview) "

static bool wire(sheen_graph *graph, const sheen_registry *registry, sheen_wire link)
{
    g_autoptr(sheen_report) unwanted = sheen_report_new();
    return sheen_graph_connect(graph, registry, &link, unwanted);
}

static void note_camera_wire(const sheen_wire *link, void *context)
{
    sheen_wire *first = context;
    if (!first->from && g_str_equal(link->input, "camera"))
        *first = *link;
}

/* Wires the port into the stage, and returns the node that then shows it. */
static const char *put_on_stage(sheen_graph *staged, const sheen_graph *graph,
                                const sheen_registry *registry, const char *node,
                                const sheen_output_desc *port)
{
    static const struct {
        sheen_type type;
        const char *to, *input, *view;
    } places[] = {
        {SHEEN_COLOR, STAGE "ball", "color", STAGE "material view"},
        {SHEEN_MESH, STAGE "shape", "mesh", STAGE "mesh view"},
        {SHEEN_CUBEMAP, STAGE "sky", "cubemap", STAGE "sky view"},
        {SHEEN_CUBEMAP, STAGE "chrome", "cubemap", STAGE "sky view"},
        {SHEEN_SCENE, STAGE "plain view", "scene", STAGE "plain view"},
        {SHEEN_CAMERA, STAGE "plain view", "camera", STAGE "plain view"},
    };
    /* A scene is seen through the graph's camera, and a camera sees the graph's scene. */
    sheen_wire camera = {0};
    sheen_graph_visit_wires(graph, note_camera_wire, &camera);
    if (camera.from && port->type == SHEEN_SCENE)
        wire(staged, registry,
             (sheen_wire){camera.from, camera.port, STAGE "plain view", .input = "camera"});
    if (camera.from && port->type == SHEEN_CAMERA &&
        wire(staged, registry, (sheen_wire){node, port->id, camera.to, .input = "camera"}))
        return camera.to;

    const char *view = NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(places); i++)
        if (sheen_type_fits(port->type, places[i].type) &&
            wire(staged, registry,
                 (sheen_wire){node, port->id, places[i].to, .input = places[i].input}))
            view = places[i].view;
    return view;
}

static const char *way_out_of(sheen_graph *subgraph)
{
    for (size_t i = 0; i < sheen_graph_node_count(subgraph); i++)
        if (g_str_equal(sheen_graph_node_type(subgraph, sheen_graph_node_id(subgraph, i)),
                        SHEEN_SUBGRAPH_OUT))
            return sheen_graph_node_id(subgraph, i);
    return NULL;
}

/* Gives each subgraph around the port an output for it, and cuts `path` down to the outermost
 * instance. Returns that one's new port. */
static const sheen_output_desc *lead_out(sheen_graph *staged, const sheen_registry *registry,
                                         char *path, const sheen_output_desc *port)
{
    for (char *slash = strrchr(path, '/'); slash && port; slash = strrchr(path, '/')) {
        const char *node = NULL;
        sheen_graph *subgraph = sheen_graph_locate(staged, path, &node);
        sheen_wire link = {node, port->id, way_out_of(subgraph), .input = SHEEN_NEW_SOCKET};
        const sheen_node_type *type =
            link.to && wire(subgraph, registry, link) ? sheen_subgraph_type(subgraph) : NULL;
        port = type ? &type->desc.outputs[type->output_count - 1] : NULL;
        *slash = '\0';
    }
    return port;
}

static void list_file(const char *path, void *files)
{
    g_ptr_array_add(files, g_strdup(path));
}

static sheen_plan *compile_staged(const sheen_graph *graph, sheen_compile_options options,
                                  const char *node, const sheen_output_desc *port,
                                  sheen_report *report)
{
    g_autoptr(GBytes) stage = g_resources_lookup_data("/org/sheen/Editor/stage.json", 0, NULL);
    g_autoptr(sheen_graph) staged = sheen_graph_copy(graph);
    g_autofree char *outermost = g_strdup(node);
    port = lead_out(staged, options.registry, outermost, port);
    if (!port ||
        !sheen_graph_paste(staged, options.registry, g_bytes_get_data(stage, NULL), false, report))
        return NULL;
    options.output = put_on_stage(staged, graph, options.registry, outermost, port);
    g_autoptr(sheen_report) all = sheen_report_new();
    sheen_plan *plan = sheen_plan_compile(staged, &options, all);
    /* The parts of the stage that are not in use lack their wires. */
    for (size_t i = 0; i < sheen_report_count(all); i++) {
        const sheen_message *fault = sheen_report_get(all, i);
        if (fault->severity == SHEEN_ERROR || !fault->node || !g_str_has_prefix(fault->node, STAGE))
            sheen_report_add(report, fault->severity, fault->file, fault->node, "%s", fault->text);
    }
    return plan;
}

sheen_plan *preview_compile(const sheen_graph *graph, const sheen_registry *registry,
                            sheen_assets *assets, preview wanted, sheen_type *type,
                            sheen_report *report)
{
    sheen_output_info output = {0};
    sheen_compile_options options = {
        .registry = registry,
        .assets = assets,
        .disabled = SHEEN_SETTLE_VALUES | (wanted.is_timed ? SHEEN_KEEP_RESULTS : 0),
        .allow_placeholders = true,
        .build_all = !wanted.ignores_rest,
        .keep_values = wanted.wants_values,
        .output_info = &output,
        .visit_file = wanted.files ? list_file : NULL,
        .visit_context = wanted.files,
    };
    const char *id = NULL;
    const sheen_graph *holder = wanted.node ? sheen_graph_locate(graph, wanted.node, &id) : NULL;
    const sheen_node_type *node_type = holder ? sheen_graph_node_ports(holder, registry, id) : NULL;
    const sheen_output_desc *port = node_type && wanted.port < node_type->output_count
                                        ? &node_type->desc.outputs[wanted.port]
                                        : NULL;
    g_autofree char *name = port ? g_strconcat(wanted.node, ".", port->id, NULL) : NULL;
    options.output = name;
    /* What is not declared a colour may be far outside 0 to 1, and needs its range to be shown. */
    options.keep_values |= port && port->type != SHEEN_COLOR;

    if (!port || sheen_type_fits(port->type, SHEEN_COLOR)) {
        g_autoptr(sheen_plan) plan = sheen_plan_compile(graph, &options, report);
        *type = options.keep_values ? output.type : SHEEN_ANY;
        if (!port || !output.is_of_surface)
            return g_steal_pointer(&plan);
        sheen_report_clear(report);
    }
    options.keep_values = wanted.wants_values;
    *type = wanted.wants_values ? SHEEN_COLOR : SHEEN_ANY;
    return compile_staged(graph, options, wanted.node, port, report);
}

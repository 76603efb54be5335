/* From a document to a plan: bind the nodes, lower them to expressions, and order the passes. */
#include "compile/lower.h"
#include "plan/plan.h"
#include "support/stack.h"

static void take_size_from_node(lowerer *lower)
{
    binding *bound = lower->bound;
    bound_node *source = bound->size_source;
    sheen_value unused = NULL;
    /* Its picture may be muted, but its size is still wanted. */
    bool was_muted = source->is_muted;
    source->is_muted = false;
    bool built =
        lower_wire(lower, (bound_wire){source, 0}, point_intern(lower, (point){0}), &unused);
    source->is_muted = was_muted;
    if (built && !source->natural_size.width)
        bind_fault(bound, source,
                   "the graph takes its \"size\" from it, but it has none; name a node that reads "
                   "an image");
    bound->size = source->natural_size;
}

static sheen_value store_frame(lowerer *lower, sheen_value color,
                               const sheen_compile_options *options)
{
    expr_pool *pool = lower->pool;
    color = still_parts_stored(lower, color, expr_clock(pool, SHEEN_FRAME_SIZE));
    bool may_be_drawn = !options->keep_values && !(options->disabled & SHEEN_DRAW_TO_FRAME);
    sheen_value drawn = may_be_drawn ? expr_view_as_frame(pool, color) : NULL;
    pass_detail detail = {.name = g_quark_from_static_string("frame"),
                          .reason = g_quark_from_static_string("it is the output"),
                          .precision = options->keep_values ? SHEEN_FULL : SHEEN_SRGB8};
    return drawn ? drawn : expr_pass(pool, &detail, NULL, &color, 1);
}

static sheen_value lower_frame(lowerer *lower, const sheen_compile_options *options)
{
    expr_pool *pool = lower->pool;
    sheen_value color = NULL;
    if (!lower_wire(lower, lower->bound->output,
                    point_pixel(lower, expr_clock(pool, SHEEN_FRAME_SIZE)), &color))
        return NULL;
    if (!color)
        color = expr_constant(pool, (literal){SHEEN_COLOR, {0}});
    if (options->output_info)
        *options->output_info = (sheen_output_info){
            color->type, color->traits & (TRAIT_OF_SURFACE | NEEDS_LIGHTS | NEEDS_BACKDROP)};
    if (color->traits & NEEDS_BACKDROP) {
        lower_report_backdrop(lower, color);
        return NULL;
    }
    pool->node = lower->bound->output.node->id;
    sheen_value frame_texture = store_frame(lower, color, options);
    pool->node = NULL;
    return frame_texture;
}

/* Finds the faults, such as missing files, that show only when a node is built. */
static void lower_every_node(lowerer *lower)
{
    for (size_t i = 0; i < lower->bound->node_count; i++) {
        bound_node *node = &lower->bound->nodes[i];
        sheen_value unused = NULL;
        if (node->is_broken)
            lower_check_files(lower, node);
        else
            lower_wire(lower, (bound_wire){node, 0}, point_pixel(lower, NULL), &unused);
    }
    lower_memories(lower);
}

static void note_library(const char *path, void *context)
{
    lowerer *lower = context;
    g_ptr_array_add(lower->files, arena_string(&lower->pool->memory, path));
}

static sheen_value lower_graph(sheen_plan *plan, binding *bound, expansion *expanded,
                               const sheen_compile_options *options)
{
    bool has_output = bind_properties(bound, expansion_output(expanded));
    if (!bind_check_order(bound))
        return NULL;
    bind_mark_needed(bound->output.node);
    bind_mark_needed(bound->size_source);
    bind_mark_needed_stubs(bound, expanded);

    sheen_assets *own_assets = options->assets ? NULL : sheen_assets_new();
    g_autoptr(GPtrArray) files = g_ptr_array_new();
    lowerer lower = {.bound = bound,
                     .pool = &plan->pool,
                     .disabled = options->disabled,
                     .played_size = options->size,
                     .allows_placeholders = options->allow_placeholders,
                     .files = files,
                     .assets = own_assets ? own_assets : options->assets};
    lowerer_init(&lower);
    lower_note_port_files(&lower);
    expansion_visit_libraries(expanded, note_library, &lower);
    if (bound->size_source)
        take_size_from_node(&lower);
    sheen_value frame_texture = has_output ? lower_frame(&lower, options) : NULL;
    if (!lower_memories(&lower))
        frame_texture = NULL;
    guint memory_count = plan->pool.memories->len;
    if (options->check_all || options->build_all)
        lower_every_node(&lower);
    g_array_set_size(plan->pool.memories, memory_count);
    lowerer_clear(&lower);
    assets_trim(lower.assets);
    sheen_assets_free(own_assets);

    for (guint i = 0; options->visit_file && i < files->len; i++)
        options->visit_file(files->pdata[i], options->visit_context);
    g_ptr_array_add(files, NULL);
    plan->info = (sheen_plan_info){
        .size = bound->size,
        .fps = bound->fps,
        .duration = bound->duration,
        .files = arena_copy(&plan->pool.memory, files->pdata, files->len * sizeof(char *)),
    };
    return frame_texture;
}

/* Returns whether none of the faults stops the output. */
static bool pass_on_faults(const binding *bound, bool all_count, sheen_report *report)
{
    bool sound = true;
    for (size_t i = 0; i < sheen_report_count(bound->faults); i++) {
        const sheen_message *fault = sheen_report_get(bound->faults, i);
        const graph_node *node =
            fault->node ? graph_find_node(bound->graph, fault->node, NULL) : NULL;
        bool counts = fault->severity == SHEEN_ERROR &&
                      (all_count || !node || bound->nodes[node->index].is_needed);
        sheen_report_add(report, counts ? SHEEN_ERROR : SHEEN_WARNING, fault->file, fault->node,
                         "%s", fault->text);
        sound &= !counts;
    }
    return sound;
}

static sheen_plan *compile_expanded(expansion *expanded, bool is_library,
                                    const sheen_compile_options *options, sheen_report *report)
{
    const sheen_graph *graph = expansion_graph(expanded);
    sheen_plan *plan = plan_new(graph->path, options->disabled);
    plan->registry = sheen_registry_copy(options->registry);
    binding bound = {.graph = graph,
                     .pool = &plan->pool,
                     .faults = sheen_report_new(),
                     .may_lack_output = is_library && options->check_all};
    bind_nodes(&bound, options->registry);
    sheen_value frame_texture = lower_graph(plan, &bound, expanded, options);
    if (frame_texture)
        plan_passes(plan, frame_texture, bound.faults);

    if (pass_on_faults(&bound, options->check_all, report) && frame_texture)
        plan->info.target_bytes = plan_measure_targets(plan);
    else
        g_clear_pointer(&plan, sheen_plan_unref);
    sheen_report_free(bound.faults);
    binding_clear(&bound);
    return plan;
}

typedef struct compilation {
    expansion *expanded;
    bool is_library;
    const sheen_compile_options *options;
    sheen_report *report;
} compilation;

static void *run_compilation(void *data)
{
    const compilation *job = data;
    return compile_expanded(job->expanded, job->is_library, job->options, job->report);
}

/* Lowering recurses through each node of a chain, at a few kilobytes a node. */
static sheen_plan *compile_with_room(compilation job)
{
    enum { MOST_NODES_ON_OWN_STACK = 100, STACK_BYTES = 128 << 20 };
    return expansion_graph(job.expanded)->nodes->len > MOST_NODES_ON_OWN_STACK
               ? call_with_stack(STACK_BYTES, run_compilation, &job)
               : run_compilation(&job);
}

sheen_plan *sheen_plan_compile(const sheen_graph *graph, const sheen_compile_options *options,
                               sheen_report *report)
{
    if (options->output_info)
        *options->output_info = (sheen_output_info){0};
    size_t earlier_errors = sheen_report_error_count(report);
    g_autoptr(expansion) expanded =
        expansion_new(graph, options->registry, options->output, options->check_all, report);
    sheen_plan *plan = NULL;
    if (expansion_graph(expanded))
        plan = compile_with_room(
            (compilation){expanded, g_hash_table_size(graph->top->subgraphs) > 0, options, report});
    else if (options->visit_file)
        expansion_visit_libraries(expanded, options->visit_file, options->visit_context);
    if (sheen_report_error_count(report) > earlier_errors)
        g_clear_pointer(&plan, sheen_plan_unref);
    return plan;
}

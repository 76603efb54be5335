#include "render.h"

static sheen_registry *registry;
static sheen_assets *assets;
static sheen_context *context;
static sheen_player *player_in_common;

char *report_text(const sheen_report *report)
{
    GString *text = g_string_new(NULL);
    for (size_t i = 0; i < sheen_report_count(report); i++)
        g_string_append_printf(text, "%s\n", sheen_report_get(report, i)->line);
    return g_string_free(text, FALSE);
}

/* Warnings count too: they would hide a slip in a sketch. */
static void require(bool succeeded, const sheen_report *report)
{
    if (!succeeded || sheen_report_count(report))
        g_error("%s", report_text(report));
}

sheen_registry *shared_registry(void)
{
    if (!registry) {
        g_autoptr(sheen_report) report = sheen_report_new();
        registry = sheen_registry_new();
        sheen_registry_load_installed(registry, report);
        require(true, report);
    }
    return registry;
}

sheen_assets *shared_assets(void)
{
    if (!assets)
        assets = sheen_assets_new();
    return assets;
}

sheen_player *shared_player(void)
{
    if (!context) {
        g_autoptr(sheen_report) report = sheen_report_new();
        context = sheen_context_new(SHEEN_BEST_DEVICE, report);
        require(context, report);
        player_in_common = sheen_player_new();
    }
    return player_in_common;
}

void render_shut_down(void)
{
    g_clear_pointer(&player_in_common, sheen_player_free);
    g_clear_pointer(&context, sheen_context_free);
    g_clear_pointer(&assets, sheen_assets_free);
    g_clear_pointer(&registry, sheen_registry_free);
}

static sheen_graph *try_parse(const char *sketch, sheen_report *report)
{
    g_autofree char *json = sketch_to_json(sketch);
    return sheen_graph_parse(json, strlen(json), "sketch.json", report);
}

static sheen_plan *try_compile(const sheen_graph *graph, uint32_t disabled, sheen_report *report)
{
    sheen_compile_options options = {.registry = shared_registry(), .disabled = disabled};
    return sheen_plan_compile(graph, &options, report);
}

sheen_graph *parse_sketch(const char *sketch)
{
    g_autoptr(sheen_report) report = sheen_report_new();
    sheen_graph *graph = try_parse(sketch, report);
    require(graph, report);
    return graph;
}

sheen_plan *compile_graph(const sheen_graph *graph, uint32_t disabled)
{
    g_autoptr(sheen_report) report = sheen_report_new();
    sheen_plan *plan = try_compile(graph, disabled, report);
    require(plan, report);
    return plan;
}

sheen_plan *compile_sketch(const char *sketch, uint32_t disabled)
{
    g_autoptr(sheen_graph) graph = parse_sketch(sketch);
    return compile_graph(graph, disabled);
}

sheen_plan *compile_file(const char *path, uint32_t disabled)
{
    g_autoptr(sheen_report) report = sheen_report_new();
    g_autoptr(sheen_graph) graph = sheen_graph_load(path, report);
    require(graph, report);
    return compile_graph(graph, disabled);
}

void load_plan(sheen_player *player, sheen_plan *plan)
{
    g_autoptr(sheen_report) report = sheen_report_new();
    require(sheen_player_load(player, plan, report), report);
}

void draw_frame(sheen_player *player, double seconds, sheen_size size)
{
    g_autoptr(sheen_report) report = sheen_report_new();
    require(sheen_player_draw(player, seconds, size, report), report);
}

sheen_picture *render_plan(sheen_plan *plan, double seconds)
{
    load_plan(shared_player(), plan);
    draw_frame(shared_player(), seconds, sheen_plan_get_info(plan)->size);
    return sheen_player_read(shared_player());
}

sheen_picture *render_sketch(const char *sketch)
{
    g_autoptr(sheen_plan) plan = compile_sketch(sketch, OPTIMISED);
    return render_plan(plan, 0);
}

void expect_refusal(const char *sketch, const char *const *words)
{
    g_autoptr(sheen_report) report = sheen_report_new();
    g_autoptr(sheen_graph) graph = try_parse(sketch, report);
    g_autoptr(sheen_plan) plan = graph ? try_compile(graph, OPTIMISED, report) : NULL;
    if (plan && sheen_player_load(shared_player(), plan, report) &&
        sheen_player_draw(shared_player(), 0, sheen_plan_get_info(plan)->size, report))
        fail("it rendered");
    g_autofree char *messages = report_text(report);
    for (; *words; words++)
        expect_contains(messages, *words);
}

void refuses(const void *row)
{
    const refusal *self = row;
    expect_refusal(self->sketch, self->words);
}

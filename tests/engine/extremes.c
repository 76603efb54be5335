/* Every number of a busy scene is given absurd values in turn, and every node is muted. Each frame
 * is drawn or refused with a message, and leaves the player fit for the next. */
#include "chains.h"
#include "pixels.h"

#define MORE_NODES                                                                                 \
    "big = math(op: 'power', a: 10, b: 100)"                                                       \
    "nan = math(op: 'sin', a: @big)"                                                               \
    "eye = camera()"                                                                               \
    "round = mesh()"                                                                               \
    "result = value(value: @out)"

static const char *const extremes[] = {"0", "-1", "1e30", "{\"from\": \"big\"}",
                                       "{\"from\": \"nan\"}"};

typedef struct victim {
    const char *name, *type;
} victim;

static void set(sheen_graph *graph, const char *node, const char *input, const char *value)
{
    g_autoptr(sheen_report) report = sheen_report_new();
    g_assert_true(sheen_graph_set_input(graph, shared_registry(), node, input, value, report));
}

static sheen_graph *busy_graph(const char *sketch)
{
    sheen_graph *graph = parse_sketch(sketch);
    set(graph, "view", "camera", "{\"from\": \"eye\"}");
    set(graph, "ball", "mesh", "{\"from\": \"round\"}");
    /* Shadow maps take most of a frame's time, and one kind is enough for all but the lights. */
    set(graph, "lamp", "shadows", "false");
    return graph;
}

static void expect_frame_or_message(const sheen_graph *graph, const char *what)
{
    g_autoptr(sheen_report) report = sheen_report_new();
    g_autoptr(sheen_plan) plan =
        sheen_plan_compile(graph, &(sheen_compile_options){shared_registry()}, report);
    bool drawn = plan && sheen_player_load(shared_player(), plan, report) &&
                 sheen_player_draw(shared_player(), 1, (sheen_size){24, 16}, report);
    g_autofree char *messages = report_text(report);
    if (drawn ? *messages != '\0' : !strstr(messages, "node \"") || strstr(messages, "GL error"))
        fail("%s: %s", what, messages);
}

static void try_extremes(const char *sketch, const char *node, const char *input)
{
    g_autoptr(sheen_graph) graph = busy_graph(sketch);
    if (strcmp(node, "lamp") == 0)
        set(graph, "lamp", "shadows", "true");
    for (size_t i = 0; i < G_N_ELEMENTS(extremes); i++) {
        g_autofree char *what = g_strdup_printf("%s.%s=%s", node, input, extremes[i]);
        set(graph, node, input, extremes[i]);
        expect_frame_or_message(graph, what);
    }
}

static void try_muted(const char *sketch, const char *node)
{
    g_autofree char *heading = g_strdup_printf(")%s = ", node);
    g_autofree char *muted_heading = g_strdup_printf(")muted %s = ", node);
    g_autoptr(GString) muted = g_string_new(sketch);
    g_assert_cmpuint(g_string_replace(muted, heading, muted_heading, 1), ==, 1);
    g_autoptr(sheen_graph) graph = busy_graph(muted->str);
    g_autoptr(sheen_plan) plan = compile_graph(graph, OPTIMISED);
    sheen_picture_free(render_plan(plan, 1));
}

static void survives(const void *row)
{
    const victim *node = row;
    g_autofree char *sketch = g_strconcat(BUSY_SCENE, MORE_NODES, NULL);
    g_autoptr(sheen_graph) graph = busy_graph(sketch);
    g_autoptr(sheen_plan) plan = compile_graph(graph, SHEEN_KEEP_RESULTS);
    g_autoptr(sheen_picture) before = render_plan(plan, 1);

    try_muted(sketch, node->name);
    const sheen_node_type *type = sheen_registry_find(shared_registry(), node->type);
    for (const sheen_input_desc *input = type->desc.inputs; input->id; input++)
        if (input->type <= SHEEN_COLOR)
            try_extremes(sketch, node->name, input->id);

    g_autoptr(sheen_picture) after = render_plan(plan, 1);
    expect_same(after, before, 0);
}

static void a_frame_may_be_one_pixel_across(void)
{
    g_autoptr(sheen_plan) plan = compile_sketch(BUSY_SCENE, OPTIMISED);
    load_plan(shared_player(), plan);
    const sheen_size sizes[] = {{1, 1}, {1, 99}, {99, 1}};
    for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++) {
        draw_frame(shared_player(), 0, sizes[i]);
        g_autoptr(sheen_picture) picture = sheen_player_read(shared_player());
        g_assert_cmpfloat(luma(color_at(picture, 0, 0)), >, 0);
    }
}

void add_tests(void)
{
    static const victim victims[] = {
        {"sun", "light"},       {"lamp", "light"},  {"shots", "ink"},
        {"slide", "projector"}, {"world", "group"}, {"probe", "cubemap_capture"},
        {"shine", "reflect"},   {"ball", "object"}, {"bumps", "normal_map"},
        {"behind", "grab"},     {"ice", "object"},  {"glass", "mirror"},
        {"view", "render"},     {"soft", "blur"},   {"eye", "camera"},
        {"round", "mesh"},
    };
    ADD_ROWS(survives, victims);
    ADD_TEST(a_frame_may_be_one_pixel_across);
}

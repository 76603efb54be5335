/* Every number of a busy scene, and of each loaded node type, is given absurd values in turn. Each
 * frame is drawn or refused with a message, and leaves the player fit for the next. */
#include "any_graph.h"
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

static const sheen_size SMALL = {24, 16};

/* Returns whether there is a frame. */
static bool expect_frame_or_message(const sheen_graph *graph, const char *what)
{
    g_autoptr(sheen_report) report = sheen_report_new();
    g_autoptr(sheen_plan) plan = sheen_plan_compile(
        graph, &(sheen_compile_options){shared_registry(), shared_assets()}, report);
    bool drawn = plan && sheen_player_load(shared_player(), plan, report) &&
                 sheen_player_draw(shared_player(), 1, SMALL, report);
    g_autofree char *messages = report_text(report);
    if (drawn ? *messages != '\0' : !strstr(messages, "node \"") || strstr(messages, "GL error"))
        fail("%s: %s", what, messages);
    return drawn;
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

/* A pass stores NaN as 0, so this node looks before that. It is black unless it finds one. */
static bool show_nans(sheen_graph *graph, const sheen_node_type *type)
{
    g_autoptr(sheen_report) report = sheen_report_new();
    g_autoptr(GString) parameters = g_string_new("float none");
    g_autoptr(GString) body = g_string_new("none");
    g_autofree char *id = g_strdup(sheen_graph_add_node(graph, "glsl", report));
    for (size_t i = 0; i < type->output_count; i++) {
        if (type->desc.outputs[i].type > SHEEN_COLOR)
            continue;
        g_autofree char *name = g_strdup_printf("given%zu", i);
        g_autofree char *wire =
            g_strdup_printf("{\"from\": \"" WANTED ".%s\"}", type->desc.outputs[i].id);
        g_string_append_printf(parameters, ", vec4 %s", name);
        g_string_append_printf(body, " + float(any(isnan(%s)))", name);
        set(graph, id, name, wire);
    }
    g_autofree char *code =
        g_strdup_printf("float f(%s) { return %s; }", parameters->str, body->str);
    g_autofree char *output = g_strdup_printf("\"%s\"", id);
    sheen_graph_set_code(graph, id, "code", code);
    sheen_graph_set_property(graph, "output", output);
    /* Some nodes work only in a scene. */
    g_autoptr(sheen_plan) plan =
        sheen_plan_compile(graph, &(sheen_compile_options){shared_registry()}, report);
    return plan && strchr(parameters->str, ',');
}

static bool frame_is_black(void)
{
    g_autoptr(sheen_picture) picture = sheen_player_read(shared_player());
    for (int i = 0; i < SMALL.width * SMALL.height; i++)
        if (*pixel_at(picture, i % SMALL.width, i / SMALL.width))
            return false;
    return true;
}

static void a_nan_would_be_seen(void)
{
    g_autoptr(sheen_graph) graph = parse_sketch("big = math(op: 'power', a: 10, b: 100) " WANTED
                                                " = math(op: 'sin', a: @big)");
    g_assert_true(show_nans(graph, sheen_registry_find(shared_registry(), "math")));
    g_assert_true(expect_frame_or_message(graph, "NaN"));
    g_assert_false(frame_is_black());
}

/* With `input` NULL all that have no limits get the value, which puts a camera at its target and
 * empties every range. */
static void try_value(const sheen_graph *graph, bool forbids_nan, const char *input,
                      const char *value)
{
    g_autoptr(sheen_graph) changed = sheen_graph_copy(graph);
    g_autofree char *what = g_strdup_printf("%s=%s", input ? input : "all", value);
    const sheen_node_type *type = sheen_graph_node_ports(graph, shared_registry(), WANTED);
    for (const sheen_input_desc *each = type->desc.inputs; each->id; each++)
        if (input ? g_str_equal(each->id, input)
                  : each->type <= SHEEN_COLOR && each->limits.min == each->limits.max)
            set(changed, WANTED, each->id, value);
    if (expect_frame_or_message(changed, what) && forbids_nan && !frame_is_black())
        fail("%s gives NaN", what);
}

static void try_degenerate(const sheen_graph *graph, bool shows_nans, const char *input)
{
    for (const char *const *value = WORDS("0", "-1", "1"); *value; value++)
        try_value(graph, shows_nans, input, *value);
    /* These may overflow. */
    for (const char *const *value = WORDS("1e-30", "1e30", "-1e30"); *value; value++)
        try_value(graph, false, input, *value);
}

/* Each seed draws other settings. */
static void takes_degenerate_values(const void *base)
{
    for (guint32 seed = 1; seed <= (g_test_thorough() ? 8 : 1) && !g_test_failed(); seed++) {
        g_autoptr(sheen_graph) usual = any_graph(base, 0, seed);
        g_autoptr(sheen_graph) watched = sheen_graph_copy(usual);
        const sheen_node_type *type = sheen_graph_node_ports(usual, shared_registry(), WANTED);
        bool shows_nans = show_nans(watched, type);
        const sheen_graph *graph = shows_nans ? watched : usual;
        try_degenerate(graph, shows_nans, NULL);
        for (const sheen_input_desc *input = type->desc.inputs; input->id; input++)
            if (input->type <= SHEEN_COLOR)
                try_degenerate(graph, shows_nans, input->id);
        if (g_test_failed()) {
            g_autofree char *json = sheen_graph_print(graph, shared_registry(), NULL);
            g_test_message("%s", json);
        }
    }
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
    for (size_t i = 0; i < sheen_registry_count(shared_registry()); i++) {
        const sheen_node_type *type = sheen_registry_get(shared_registry(), i);
        add_test_with(takes_degenerate_values, type, sizeof *type, "/degenerate/%s",
                      type->desc.type);
    }
    ADD_TEST(a_nan_would_be_seen);
    ADD_TEST(a_frame_may_be_one_pixel_across);
}

/* Descriptors do not tell every rule, such as that a mirror's mesh is flat or which kind of file a
 * node reads. So the graph grows a node at a time, and one that is refused is drawn again. */
#include "any_graph.h"

#include "pixels.h"

#include <unistd.h>

enum { MOST_TRIES = 60, MOST_STEPS_TO_OUTPUT = 6, MOST_FLAT_GRAPHS = 4 };

/* Each is tried for a few times before the next. The first is a picture, a panorama and footage. */
static const char *const files[][2] = {
    {"any1.png"},
    {"any.cube", "LUT_1D_SIZE 2\n0.1 0 0.2\n0.9 1 0.7\n"},
    {"any.obj", "v -1 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nf 1 4 3\nf 4 2 3\nf 1 2 4\nf 1 3 2\n"},
    {"any.fs", "/*{\"INPUTS\": [{\"NAME\": \"source\", \"TYPE\": \"image\"}, {\"NAME\": \"gain\","
               "\"TYPE\": \"float\", \"DEFAULT\": 0.5}]}*/\n"
               "void main() { gl_FragColor = mix(IMG_THIS_PIXEL(source), vec4(isf_FragNormCoord, "
               "0, 1), gain); }"},
};

typedef struct source {
    char text[64]; /* ID.PORT */
    sheen_type type;
} source;

typedef struct grower {
    GRand *random;
    sheen_graph *graph;
    GArray *sources;
    size_t tries; /* for the node that is being added */
} grower;

static bool chance(grower *self, double share)
{
    return g_rand_double(self->random) < share;
}

/* Near the default, and for a count no more than it, so that pictures show something and are quick.
 */
static double random_component(grower *self, const sheen_input_desc *input, unsigned index)
{
    sheen_range range = input->slider.min != input->slider.max ? input->slider : input->limits;
    double initial = input->initial[input->type == SHEEN_ANY ? 0 : index];
    double reach = range.min != range.max ? fmin((range.max - range.min) / 4, 40) : 0.6;
    double value = initial + reach * g_rand_double_range(self->random, -1, 1);
    if (input->type == SHEEN_COLOR)
        value = g_rand_double_range(self->random, index == 3 ? 0.5 : 0, 1);
    else if (input->flags & SHEEN_WHOLE)
        value = round(g_rand_double_range(self->random, 0, 1) *
                      fmin(fmax(initial, 3), input->flags & SHEEN_FIXED ? 4 : 32));
    else if (!input->attribute && input->limits.max - input->limits.min == 0)
        value = initial + fmin(reach, 0.6 + fabs(initial) / 2) * (value - initial) / reach;
    if (range.min == range.max)
        return value;
    value = value < range.min ? 2 * range.min - value : value;
    return CLAMP(value, range.min, range.max);
}

static void append_literal(grower *self, GString *json, const sheen_input_desc *input)
{
    unsigned count = input->type ? input->type : (unsigned)g_rand_int_range(self->random, 1, 5);
    for (unsigned i = 0; i < count; i++)
        g_string_append_printf(json, "%s%.6g",
                               i           ? ", "
                               : count > 1 ? "["
                                           : "",
                               random_component(self, input, i));
    g_string_append(json, count > 1 ? "]" : "");
}

static void append_keys(grower *self, GString *json, const sheen_input_desc *input)
{
    static const char *const eases[] = {"linear", "smooth", "step"};
    g_string_append_printf(json, "{\"ease\": \"%s\", \"keys\": [[0, ",
                           eases[g_rand_int_range(self->random, 0, G_N_ELEMENTS(eases))]);
    append_literal(self, json, input);
    append_literal(self, g_string_append(json, "], [0.15, "), input);
    g_string_append(json, "]]}");
}

static void append_table(grower *self, GString *json, unsigned columns)
{
    for (int row = 0; row < 3; row++)
        for (unsigned i = 0; i < columns; i++)
            g_string_append_printf(json, "%s%.3f",
                                   i     ? ", "
                                   : row ? "], ["
                                         : "[[",
                                   g_rand_double(self->random) * (i ? 1 : 0.3));
    g_string_append(json, "]]");
}

/* False if no output fits. */
static bool append_wire(grower *self, GString *json, const sheen_input_desc *input)
{
    const source *chosen = NULL;
    for (guint i = 0; i < self->sources->len; i++) {
        const source *each = &g_array_index(self->sources, source, i);
        if (sheen_input_takes(input, each->type) && (!chosen || chance(self, 0.15)))
            chosen = each;
    }
    if (chosen)
        g_string_append_printf(json, "{\"from\": \"%s\"}", chosen->text);
    return chosen != NULL;
}

static void append_scenes(grower *self, GString *json, const source *first)
{
    g_string_append_printf(json, first ? "[{\"from\": \"%s\"}," : "[", first ? first->text : "");
    for (guint i = 0; i < self->sources->len; i++) {
        const source *each = &g_array_index(self->sources, source, i);
        if (each->type == SHEEN_SCENE && chance(self, 0.8) &&
            !(first && g_str_equal(first->text, each->text)))
            g_string_append_printf(json, "{\"from\": \"%s\"},", each->text);
    }
    g_string_append(json, "]");
}

static void append_number(grower *self, GString *json, const sheen_input_desc *input)
{
    double wired = !sheen_input_is_field(input) ? 0.03 : input->type == SHEEN_COLOR ? 0.6 : 0.15;
    bool is_fixed = input->flags & SHEEN_FIXED;
    if (!is_fixed && chance(self, input->type == SHEEN_ANY ? 0.6 : wired) &&
        append_wire(self, json, input))
        return;
    if ((input->attribute || input->flags & SHEEN_OPTIONAL) && chance(self, 0.8))
        return;
    if (!is_fixed && chance(self, 0.15))
        append_keys(self, json, input);
    else
        append_literal(self, json, input);
}

/* Appends nothing to leave the input at its default. */
static void append_value(grower *self, GString *json, const sheen_input_desc *input)
{
    if (input->type <= SHEEN_COLOR)
        append_number(self, json, input);
    else if (input->type == SHEEN_SCENE)
        append_scenes(self, json, NULL);
    else if (input->type == SHEEN_CHOICE)
        g_string_append_printf(json, "\"%s\"",
                               input->choices[g_rand_int_range(
                                   self->random, 0, (int)g_strv_length((char **)input->choices))]);
    else if (!(input->flags & SHEEN_REQUIRED) && chance(self, 0.3))
        return;
    else if (input->type == SHEEN_BOOL)
        g_string_append(json, chance(self, 0.5) ? "true" : "false");
    else if (input->type == SHEEN_PATH)
        g_string_append(json, files[self->tries / 3 % G_N_ELEMENTS(files)][0]);
    else if (input->type == SHEEN_TABLE)
        append_table(self, json, input->columns);
    else if (input->type == SHEEN_TEXT)
        g_string_append(json, "Sans");
    else if (input->type == SHEEN_CODE)
        g_string_append(json, "vec4 f(vec4 a, vec2 uv, float k) { return a * uv.x + k; }");
    else
        append_wire(self, json, input);
}

static void set(grower *self, const char *id, const char *input, const char *value)
{
    g_autoptr(sheen_report) report = sheen_report_new();
    g_assert_true(sheen_graph_set_input(self->graph, shared_registry(), id, input, value, report));
}

/* One that takes `head`, if there is any. */
static const sheen_input_desc *input_for(grower *self, const sheen_node_type *type,
                                         const source *head)
{
    const sheen_input_desc *chosen = NULL;
    for (const sheen_input_desc *input = type->desc.inputs; head && input->id; input++)
        if (sheen_input_takes(input, head->type) && !(input->flags & SHEEN_DELAYED) &&
            (input->type > SHEEN_COLOR || sheen_input_is_field(input)) &&
            (!chosen ||
             chance(self, input->type == head->type && chosen->type != head->type ? 0.7 : 0.08)))
            chosen = input;
    return chosen;
}

/* Settings may add ports, so the type is asked for again after each input. */
static const sheen_node_type *fill_inputs(grower *self, const char *id, const source *head)
{
    const sheen_node_type *type = sheen_graph_node_ports(self->graph, shared_registry(), id);
    const sheen_input_desc *entry = input_for(self, type, head);
    for (size_t i = 0; i < type->input_count; i++) {
        const sheen_input_desc *input = &type->desc.inputs[i];
        g_autoptr(GString) json = g_string_new(NULL);
        /* A node's first field is mostly what it works on, and a flat picture tests little. */
        bool needs_wire = i == 0 && !entry && sheen_input_is_field(input) && !input->attribute;
        if (needs_wire)
            append_wire(self, json, input);
        else if (!head || !entry || !g_str_equal(input->id, entry->id))
            append_value(self, json, input);
        else if (head->type == SHEEN_SCENE)
            append_scenes(self, json, head);
        else
            g_string_printf(json, "{\"from\": \"%s\"}", head->text);
        set(self, id, input->id, json->str);
        type = sheen_graph_node_ports(self->graph, shared_registry(), id);
    }
    return type;
}

/* Without an `output`, whether the nodes are sound. */
static bool is_accepted(grower *self, const char *output)
{
    g_autoptr(sheen_report) report = sheen_report_new();
    sheen_compile_options options = {shared_registry(), shared_assets(), output, .check_all = true};
    g_autoptr(sheen_plan) plan = sheen_plan_compile(self->graph, &options, report);
    return plan && sheen_plan_check(plan, 0, report) && sheen_plan_check(plan, 1, report) &&
           !sheen_report_count(report);
}

/* Leads `head` through the new node, unless it is NULL. */
static bool try_to_add(grower *self, const sheen_node_type *base, const char *id, source *head)
{
    g_autoptr(sheen_report) report = sheen_report_new();
    g_autoptr(sheen_graph) before = sheen_graph_copy(self->graph);
    g_autofree char *added = g_strdup(sheen_graph_add_node(self->graph, base->desc.type, report));
    g_assert_true(sheen_graph_rename_node(self->graph, added, id, report));
    const sheen_node_type *type = fill_inputs(self, id, head && *head->text ? head : NULL);
    sheen_graph_set_flag(self->graph, id, "muted", !head && chance(self, 0.05), false);
    if (!is_accepted(self, NULL)) {
        sheen_graph_free(self->graph);
        self->graph = g_steal_pointer(&before);
        return false;
    }
    for (size_t i = 0; i < type->output_count; i++) {
        source output = {.type = type->desc.outputs[i].type};
        g_snprintf(output.text, sizeof output.text, "%s.%s", id, type->desc.outputs[i].id);
        g_array_append_val(self->sources, output);
        if (head && (i == 0 || chance(self, 0.2)))
            *head = output;
    }
    return true;
}

static bool add(grower *self, const sheen_node_type *type, const char *id, source *head)
{
    g_autofree char *numbered = g_strdup_printf("n%zu", sheen_graph_node_count(self->graph));
    for (self->tries = 0; self->tries < MOST_TRIES; self->tries++)
        if (try_to_add(self, type, id ? id : numbered, head))
            return true;
    return false;
}

/* Any of those whose first output fits `gives`, and that take `head` unless it is NULL. NULL if
 * there is none. */
static const sheen_node_type *random_type(grower *self, sheen_type gives, const source *head)
{
    const sheen_node_type *chosen = NULL;
    for (size_t i = 0, count = 0; i < sheen_registry_count(shared_registry()); i++) {
        const sheen_node_type *type = sheen_registry_get(shared_registry(), i);
        if (sheen_type_fits(type->desc.outputs[0].type, gives) &&
            (!head || input_for(self, type, head)) && chance(self, 1.0 / (double)++count))
            chosen = type;
    }
    return chosen;
}

static void add_extras(grower *self, int count)
{
    static const sheen_type kinds[] = {SHEEN_CUBEMAP, SHEEN_COLOR, SHEEN_MESH,  SHEEN_SCENE,
                                       SHEEN_COLOR,   SHEEN_SCENE, SHEEN_COLOR, SHEEN_CAMERA,
                                       SHEEN_SCENE,   SHEEN_COLOR, SHEEN_SCENE, SHEEN_COLOR};
    for (int i = 0; i < count; i++)
        add(self, random_type(self, kinds[(size_t)i % G_N_ELEMENTS(kinds)], NULL), NULL, NULL);
}

/* Half of the numbers go to the output by way of a scene. */
static bool lead_to_output(grower *self, source *head, int least_steps)
{
    for (int step = 0; step < MOST_STEPS_TO_OUTPUT; step++) {
        bool is_number = head->type <= SHEEN_COLOR;
        if (step >= least_steps && is_number && is_accepted(self, head->text)) {
            g_autofree char *json = g_strdup_printf("\"%s\"", head->text);
            sheen_graph_set_property(self->graph, "output", json);
            return true;
        }
        bool wants_scene = chance(self, is_number && step == 0 ? 0.5 : 0.15);
        const sheen_node_type *type =
            random_type(self, wants_scene ? SHEEN_SCENE : SHEEN_COLOR, head);
        if (type || (type = random_type(self, wants_scene ? SHEEN_COLOR : SHEEN_SCENE, head)))
            add(self, type, NULL, head);
    }
    return false;
}

/* Copies of mirrors can pass the limit on views, which only drawing finds, and soonest unculled. */
static sheen_picture *draw_within_limits(const sheen_graph *graph)
{
    g_autoptr(sheen_report) report = sheen_report_new();
    g_autoptr(sheen_plan) plan = compile_graph(graph, SHEEN_CULL);
    load_plan(shared_player(), plan);
    if (sheen_player_draw(shared_player(), 0, sheen_plan_get_info(plan)->size, report))
        return sheen_player_read(shared_player());
    g_autofree char *messages = report_text(report);
    expect_contains(messages, "over the limit");
    return NULL;
}

static bool is_worth_testing(const sheen_graph *graph, bool may_be_flat)
{
    g_autoptr(sheen_picture) picture = draw_within_limits(graph);
    int width = picture ? picture->size.width : 0;
    for (int i = 1; picture && i < width * picture->size.height; i++)
        if (memcmp(pixel_at(picture, i % width, i / width), pixel_at(picture, 0, 0), 4) != 0)
            return true;
    return picture && may_be_flat;
}

static void write_files(void)
{
    if (exists(files[0][0]))
        return;
    g_assert_no_errno(symlink("assets/sky.png", files[0][0]));
    for (size_t i = 1; i < G_N_ELEMENTS(files); i++)
        write_text(files[i][0], files[i][1]);
}

sheen_graph *any_graph(const sheen_node_type *wanted, int extras, guint32 seed)
{
    write_files();
    g_autoptr(GRand) random =
        g_rand_new_with_seed_array((guint32[]){seed, g_str_hash(wanted->desc.type)}, 2);
    g_autoptr(GArray) sources = g_array_new(FALSE, FALSE, sizeof(source));
    grower self = {random, .sources = sources};
    for (int tries = 0, candidates = 0; tries < MOST_TRIES; tries++) {
        self.graph = parse_sketch(
            "size: [48, 36], fps: 10, output: 'n0', n0 = image(file: 'assets/photo.png')"
            "n1 = object(color: @n0, rotation: 30, scale: 1.5)"
            "n2 = cubemap(file: 'assets/sky_cross.png')");
        g_array_set_size(sources, 0);
        g_array_append_vals(sources,
                            (source[]){{"n0.color", SHEEN_COLOR},
                                       {"n1.scene", SHEEN_SCENE},
                                       {"n2.cubemap", SHEEN_CUBEMAP}},
                            3);
        add_extras(&self, extras);
        source head = {0};
        if (add(&self, wanted, WANTED, &head) && lead_to_output(&self, &head, extras / 8) &&
            (extras == 0 || is_worth_testing(self.graph, ++candidates >= MOST_FLAT_GRAPHS)))
            return self.graph;
        sheen_graph_free(self.graph);
    }
    g_error("no graph with a %s node is accepted; does it read a new kind of file?",
            wanted->desc.type);
}

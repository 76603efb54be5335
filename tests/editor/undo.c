/* Any run of edits, undone, gives the first file byte for byte, and redone gives the last. */
#include "graphs.h"

enum { SEED_COUNT = 24, EDIT_COUNT = 120 };

typedef struct run {
    GRand *random;
    sheen_graph *graph;
    sheen_report *report;
    /* Drawn anew for each edit. `wire.from` is NULL if the graph has no wire. */
    const char *node, *other;
    const sheen_input_desc *input;
    sheen_wire wire;
    int wires_seen;
    double seconds;
} run;

static size_t below(run *self, size_t count)
{
    return (size_t)g_rand_int_range(self->random, 0, (int)count);
}

static float any_float(run *self)
{
    return (float)g_rand_double_range(self->random, -3, 3);
}

static const char *any_node(run *self)
{
    return sheen_graph_node_id(self->graph, below(self, sheen_graph_node_count(self->graph)));
}

static void consider_wire(const sheen_wire *wire, void *context)
{
    run *self = context;
    if (below(self, (size_t)++self->wires_seen) == 0)
        self->wire = *wire;
}

static void draw_subjects(run *self)
{
    const sheen_node_type *type = NULL;
    while (!type || !type->input_count) {
        self->node = any_node(self);
        type =
            sheen_registry_find(shared_registry(), sheen_graph_node_type(self->graph, self->node));
    }
    self->input = &type->desc.inputs[below(self, type->input_count)];
    self->other = any_node(self);
    self->seconds = (double)below(self, 3);
    self->wire.from = NULL;
    self->wires_seen = 0;
    sheen_graph_visit_wires(self->graph, consider_wire, self);
}

static void add_node(run *self)
{
    size_t index = below(self, sheen_registry_count(shared_registry()));
    sheen_graph_add_node(self->graph, sheen_registry_get(shared_registry(), index)->desc.type,
                         self->report);
}

static void remove_node(run *self)
{
    if (!g_str_equal(self->other, self->node))
        sheen_graph_remove_nodes(self->graph, shared_registry(), WORDS(self->other),
                                 below(self, 2));
}

static void rename_node(run *self)
{
    g_autofree char *id = g_strdup_printf("nœud \"%zu\"", below(self, 8));
    sheen_graph_rename_node(self->graph, self->node, id, self->report);
}

static void place_node(run *self)
{
    sheen_graph_set_place(self->graph, below(self, 4) ? self->node : SHEEN_OUTPUT_NODE,
                          (const float[]){any_float(self), any_float(self)});
}

static void set_flag(run *self)
{
    sheen_graph_set_flag(self->graph, self->node, below(self, 2) ? "muted" : "collapsed",
                         below(self, 2), false);
}

static void set_property(run *self)
{
    sheen_graph_set_property(self->graph, below(self, 2) ? "fps" : "notes",
                             below(self, 2) ? "12.50" : NULL);
}

static void copy_and_paste(run *self)
{
    g_autofree char *text =
        sheen_graph_extract(self->graph, shared_registry(), WORDS(self->node, self->other));
    g_assert_cmpuint(
        sheen_graph_paste(self->graph, shared_registry(), text, below(self, 2), self->report), >,
        0);
}

static void connect_nodes(run *self)
{
    sheen_wire wire = {self->other, NULL, below(self, 8) ? self->node : SHEEN_OUTPUT_NODE,
                       self->input->id};
    sheen_graph_connect(self->graph, shared_registry(), &wire, self->report);
}

static void disconnect(run *self)
{
    if (self->wire.from)
        sheen_graph_disconnect(self->graph, &self->wire);
}

static void bend(run *self)
{
    self->wire.bend_count = below(self, 2);
    self->wire.bends[0][0] = any_float(self);
    self->wire.bends[0][1] = any_float(self);
    if (self->wire.from)
        sheen_graph_set_bends(self->graph, &self->wire);
}

static void insert_node(run *self)
{
    if (self->wire.from)
        sheen_graph_insert_node(self->graph, shared_registry(), &self->wire, self->node);
}

static void set_value(run *self)
{
    const sheen_input_desc *input = self->input;
    sheen_number number = {(sheen_type)(SHEEN_FLOAT + below(self, 4)),
                           {any_float(self), any_float(self), any_float(self), 1}};
    if (input->type == SHEEN_PATH || input->type == SHEEN_PATHS)
        sheen_graph_set_paths(self->graph, self->node, input, WORDS("a", "b", "c", "d", "e", "f"));
    else if (input->type == SHEEN_TEXT)
        sheen_graph_set_text(self->graph, self->node, input->id, below(self, 3) ? "é\n\"" : "");
    else if (input->type == SHEEN_TABLE && below(self, 2))
        sheen_graph_set_table(self->graph, self->node, input, (const float[32]){any_float(self)},
                              2);
    else if (input->type == SHEEN_TABLE)
        sheen_graph_append_row(self->graph, self->node, input, (const float[16]){any_float(self)});
    else if (input->type <= SHEEN_COLOR || input->type == SHEEN_BOOL || input->type == SHEEN_CHOICE)
        sheen_graph_set_number(self->graph, self->node, input, number, self->seconds);
}

static void reset_value(run *self)
{
    sheen_graph_reset_input(self->graph, self->node, self->input->id);
}

static void toggle_key(run *self)
{
    sheen_graph_toggle_key(self->graph, self->node, self->input, self->seconds);
}

static void move_key(run *self)
{
    toggle_key(self);
    sheen_graph_move_key(self->graph, self->node, self->input->id, self->seconds,
                         (double)below(self, 5));
}

static void (*const edits[])(run *) = {
    add_node,       remove_node,   rename_node,   place_node, set_flag, set_property,
    copy_and_paste, connect_nodes, connect_nodes, disconnect, bend,     insert_node,
    set_value,      set_value,     reset_value,   toggle_key, move_key,
};

/* `texts` has the file after each step, so far as it can be undone. */
static void take_step(run *self, sheen_history *history, GPtrArray *texts, uint64_t gesture)
{
    bool has_changed = false;
    for (size_t i = gesture ? 3 : 1; i > 0; i--) {
        draw_subjects(self);
        edits[below(self, G_N_ELEMENTS(edits))](self);
        has_changed |= sheen_history_record(history, self->graph, gesture);
    }
    if (has_changed)
        g_ptr_array_add(texts, graph_text(self->graph));
    size_t fate = below(self, 10);
    if ((fate == 0 && sheen_history_undo(history, self->graph)) ||
        (fate == 1 && sheen_history_cancel(history, self->graph, gesture)))
        g_ptr_array_remove_index(texts, texts->len - 1);
    EXPECT_TEXT(graph_text(self->graph), texts->pdata[texts->len - 1]);
}

static void expect_reads_back(const char *text)
{
    g_autoptr(sheen_report) report = sheen_report_new();
    g_autoptr(sheen_graph) graph = sheen_graph_parse(text, strlen(text), "again.json", report);
    g_assert_nonnull(graph);
    EXPECT_TEXT(graph_text(graph), text);
}

static void edits_are_undone_and_redone(const void *data)
{
    guint32 seed = *(const guint32 *)data;
    const char *path =
        seed % 2 ? SOURCE_ROOT "/examples/ink.json" : SOURCE_ROOT "/examples/ice_grab.json";
    g_autoptr(sheen_report) report = sheen_report_new();
    g_autoptr(sheen_graph) graph = sheen_graph_load(path, report);
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
    sheen_history *history = sheen_history_new(graph, shared_registry());
    run self = {random, graph, report};
    g_ptr_array_add(texts, read_text(path));
    for (uint64_t i = 1; i <= EDIT_COUNT && !g_test_failed(); i++)
        take_step(&self, history, texts, i % 4 ? 0 : i);
    g_assert_cmpuint(texts->len, >, EDIT_COUNT / 4);
    expect_reads_back(texts->pdata[texts->len - 1]);

    for (guint i = texts->len - 1; i-- > 0;) {
        g_assert_true(sheen_history_undo(history, graph));
        EXPECT_TEXT(graph_text(graph), texts->pdata[i]);
    }
    g_assert_false(sheen_history_can_undo(history));
    g_assert_true(sheen_history_is_saved(history));
    for (guint i = 1; i < texts->len; i++) {
        g_assert_true(sheen_history_redo(history, graph));
        EXPECT_TEXT(graph_text(graph), texts->pdata[i]);
    }
    sheen_history_free(history);
}

void add_tests(void)
{
    for (guint32 seed = 1; seed <= SEED_COUNT; seed++)
        add_test_with(edits_are_undone_and_redone, &seed, sizeof seed, "/seed/%u", seed);
}

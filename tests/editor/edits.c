/* The edits to a document, the search and the layout. None of them needs a display. */
#include "graphs.h"

#include "canvas/diagram.h"
#include "canvas/fuzzy.h"
#include "document/document.h"
#include "inspector/file_kinds.h"

#define CHAIN "a = checker() b = blur(source: @a) c = grade(color: @b)"
#define CHAIN_WIRES "a>b.source b>c.color c>/"

static const sheen_input_desc *input_of(const char *type, const char *id)
{
    const sheen_input_desc *input = sheen_registry_find(shared_registry(), type)->desc.inputs;
    while (!g_str_equal(input->id, id))
        input++;
    return input;
}

static sheen_graph *load(const char *path, const char *sketch)
{
    g_autoptr(sheen_report) report = sheen_report_new();
    if (sketch)
        write_sketch(path, sketch);
    sheen_graph *graph = sheen_graph_load(path, report);
    g_assert_nonnull(graph);
    return graph;
}

typedef struct connection {
    const char *name, *sketch;
    sheen_wire wire;
    const char *wires, *refusal;
} connection;

static const connection connections[] = {
    {"replaces", CHAIN, {"a", NULL, "c", "color"}, "a>b.source a>c.color c>/"},
    {"first port is left out", CHAIN, {"a", "color", "b", "source"}, CHAIN_WIRES},
    {"output", CHAIN, {"a", NULL, "/", "picture"}, "a>/ a>b.source b>c.color"},
    {"joins a scene",
     "a = object() b = light() v = render(scene: @a)",
     {"b", NULL, "v", "scene"},
     "a>v.scene b>v.scene v>/"},
    {"joins a scene once",
     "a = object() v = render(scene: @a)",
     {"a", NULL, "v", "scene"},
     "a>v.scene v>/"},
    {"cycle", CHAIN, {"c", NULL, "a", "a"}, CHAIN_WIRES, "\"c\" already depends on \"a\""},
    {"itself", CHAIN, {"a", NULL, "a", "a"}, CHAIN_WIRES, "cycle"},
    {"wrong type", "m = mesh() b = blur()", {"m", NULL, "b", "source"}, "b>/", "not a mesh"},
    {"no such input", CHAIN, {"a", NULL, "c", "colour"}, CHAIN_WIRES, "colour"},
    {"missing plugin", "a = far:away() b = blur()", {"a", NULL, "b", "source"}, "b>/", "plugin"},
};

static void connects(const void *data)
{
    const connection *row = data;
    g_autoptr(sheen_graph) graph = parse_sketch(row->sketch);
    g_autoptr(sheen_report) report = sheen_report_new();
    g_assert_true(sheen_graph_connect(graph, shared_registry(), &row->wire, report) ==
                  !row->refusal);
    EXPECT_TEXT(wires_text(graph), row->wires);
    g_autofree char *said = report_text(report);
    if (row->refusal)
        expect_contains(said, row->refusal);
}

static void insertion_keeps_a_scenes_order(void)
{
    g_autoptr(sheen_graph) graph = parse_sketch(
        "a = object() b = object() g = group() m = mesh() v = render(scene: [@a, @b])");
    sheen_wire first = {"a", NULL, "v", "scene"};
    g_assert_false(sheen_graph_insert_node(graph, shared_registry(), &first, "m"));
    g_assert_true(sheen_graph_insert_node(graph, shared_registry(), &first, "g"));
    EXPECT_TEXT(input_text(graph, "v", "scene"), "[{'from':'g'},{'from':'b'}]");
    EXPECT_TEXT(wires_text(graph), "a>g.scene b>v.scene g>v.scene v>/");
}

static void removal_cuts_or_reconnects(void)
{
    g_autoptr(sheen_graph) cut = parse_sketch(CHAIN);
    g_autoptr(sheen_graph) joined = sheen_graph_copy(cut);
    sheen_graph_remove_nodes(cut, shared_registry(), WORDS("b"), false);
    EXPECT_TEXT(wires_text(cut), "c>/");
    EXPECT_TEXT(input_text(cut, "c", "color"), "");
    EXPECT_TEXT(wires_text(joined), CHAIN_WIRES);
    sheen_graph_remove_nodes(joined, shared_registry(), WORDS("b", "c"), true);
    EXPECT_TEXT(wires_text(joined), "a>/");
}

static void renaming_takes_the_wires_along(void)
{
    g_autoptr(sheen_graph) graph = parse_sketch(
        "size: @p, output: 'p.alpha', p = image(file: 'p') b = blur(source: @p.alpha)");
    g_autoptr(sheen_report) report = sheen_report_new();
    for (const char *const *bad = WORDS("b", "", "x.y", "/"); *bad; bad++)
        g_assert_false(sheen_graph_rename_node(graph, "p", *bad, report));
    g_assert_true(sheen_graph_rename_node(graph, "p", "naïve photo", report));
    EXPECT_TEXT(wires_text(graph), "naïve photo.alpha>/ naïve photo.alpha>b.source");
    EXPECT_TEXT(sheen_graph_get_property(graph, "size"), "{\"from\": \"naïve photo\"}");
    EXPECT_TEXT(input_text(graph, "naïve photo", "file"), "'p'");
}

#define NODE_X "{\"id\": \"x\", \"type\": \"checker\"}"
#define NODE_A "{\"id\": \"a\", \"type\": \"blur\", \"inputs\": {\"source\": {\"from\": \"x\"}}}"

typedef struct pasting {
    const char *name, *text;
    size_t count;
    const char *wires;
} pasting;

static const pasting pastings[] = {
    {"graph", "{\"sheen\": 1, \"nodes\": [" NODE_X ", " NODE_A "]}", 2, "a>/ x>a2.source"},
    {"list", "[" NODE_X ", " NODE_A "]", 2, "a>/ x>a2.source"},
    {"lines of a file", "  " NODE_X ",\n  " NODE_A ",\n", 2, "a>/ x>a2.source"},
    {"one node with a dead wire", NODE_A, 1, "a>/"},
    {"chat", "Try {this}:\n```json\n" NODE_X ",\n" NODE_A "\n```\nOK? :-}", 2, "a>/ x>a2.source"},
    {"chat without a fence", "Try " NODE_X " and tell me.", 1, "a>/"},
    {"prose", "Hello", 0, "a>/"},
    {"cut short", "[" NODE_X ", {\"id\": \"y\", \"inputs\": {}", 0, "a>/"},
    {"other JSON", "{\"name\": 3}", 0, "a>/"},
};

static void pastes(const void *data)
{
    const pasting *row = data;
    g_autoptr(sheen_graph) graph = parse_sketch("a = checker()");
    g_autoptr(sheen_report) report = sheen_report_new();
    g_assert_cmpuint(sheen_graph_paste(graph, shared_registry(), row->text, false, report), ==,
                     row->count);
    g_assert_cmpuint(sheen_graph_node_count(graph), ==, 1 + row->count);
    g_assert_cmpuint(sheen_report_error_count(report) > 0, ==, row->count == 0);
    EXPECT_TEXT(wires_text(graph), row->wires);
}

static void a_duplicate_keeps_its_sources(void)
{
    g_autoptr(sheen_graph) graph = parse_sketch(CHAIN);
    g_autoptr(sheen_report) report = sheen_report_new();
    g_autofree char *text = sheen_graph_extract(graph, shared_registry(), WORDS("b", "c"));
    sheen_graph_paste(graph, shared_registry(), text, true, report);
    EXPECT_TEXT(wires_text(graph), "a>b.source a>b2.source b2>c2.color b>c.color c>/");
}

static void keys_are_added_moved_and_removed(void)
{
    g_autoptr(sheen_graph) graph = parse_sketch("b = blur(radius: 2)");
    const sheen_input_desc *radius = input_of("blur", "radius");
    sheen_graph_toggle_key(graph, "b", radius, 1);
    sheen_graph_set_number(graph, "b", radius, (sheen_number){SHEEN_FLOAT, {6}}, 3);
    g_assert_cmpfloat(sheen_graph_read_input(graph, "b", radius, 2).number.value[0], ==, 4);
    g_assert_false(sheen_graph_move_key(graph, "b", "radius", 1, 3));
    g_assert_false(sheen_graph_move_key(graph, "b", "radius", 2, 4));
    g_assert_true(sheen_graph_move_key(graph, "b", "radius", 1, 5));
    EXPECT_TEXT(input_text(graph, "b", "radius"), "{'keys':[[3,6],[5,2]]}");
    sheen_graph_toggle_key(graph, "b", radius, 3);
    sheen_graph_toggle_key(graph, "b", radius, 5);
    EXPECT_TEXT(input_text(graph, "b", "radius"), "2");
}

static void paths_survive_moves_and_undo(void)
{
    write_text("one/p.png", "");
    write_text("two/deep/q.png", "");
    g_autoptr(sheen_graph) graph =
        load("one/g.json", "u = far:away(lut: 'p.png', word: 'p') p = image(file: 'p.png')");
    sheen_history *history = sheen_history_new(graph, shared_registry());
    sheen_graph_set_paths(graph, "p", input_of("image", "file"), WORDS("two/deep/q.png"));
    sheen_history_record(history, graph, 0);
    EXPECT_TEXT(input_text(graph, "p", "file"), "'../two/deep/q.png'");

    sheen_history_relocate(history, graph, "two/deep/g.json");
    EXPECT_TEXT(input_text(graph, "p", "file"), "'q.png'");
    EXPECT_TEXT(input_text(graph, "u", "lut"), "'../../one/p.png'");
    EXPECT_TEXT(input_text(graph, "u", "word"), "'p'");
    g_assert_true(sheen_history_undo(history, graph));
    EXPECT_TEXT(input_text(graph, "p", "file"), "'../../one/p.png'");
    g_assert_true(sheen_history_redo(history, graph));
    EXPECT_TEXT(input_text(graph, "p", "file"), "'q.png'");
    sheen_history_free(history);

    g_autoptr(sheen_graph) other = load("one/other.json", "a = checker()");
    g_autoptr(sheen_report) report = sheen_report_new();
    g_autofree char *copied = sheen_graph_extract(graph, shared_registry(), WORDS("p"));
    sheen_graph_paste(other, shared_registry(), copied, false, report);
    expect_contains(copied, "\"/");
    g_autofree char *pasted = input_text(other, "p", "file");
    expect_contains(pasted, "/two/deep/q.png'");
}

static void a_missing_plugins_node_survives(void)
{
    g_autoptr(sheen_graph) graph =
        load("g.json", "a = checker() null = far:away(in: @a, odd: [1, {x: 2}]) "
                       "b = blur(source: @null.out)");
    g_autoptr(sheen_report) report = sheen_report_new();
    g_assert_true(sheen_graph_rename_node(graph, "a", "true", report));
    layout_unplaced(graph, shared_registry());
    g_assert_true(sheen_graph_save(graph, shared_registry(), report));
    g_autoptr(sheen_graph) again = load("g.json", NULL);
    EXPECT_TEXT(wires_text(again), "b>/ null.out>b.source true>null.in");
    EXPECT_TEXT(input_text(again, "null", "odd"), "[1,{'x':2}]");
    g_autoptr(diagram) shown = diagram_new(again, shared_registry());
    g_assert_cmpuint(shown->cables->len, ==, 3);
}

static const struct finding {
    const char *name, *type;
} findings[] = {
    {"lerp", "mix"},        {"IOR", "refract"},   {"fres", "fresnel"},
    {"frensel", "fresnel"}, {"blur", "blur"},     {"normal map", "normal_map"},
    {"splat", "ink"},       {"render", "render"}, {"skyb", "skybox"},
    {"qqq", NULL},
};

static void search_finds(const void *data)
{
    const struct finding *row = data;
    const char *best = NULL;
    int best_score = 0;
    for (size_t i = 0; i < sheen_registry_count(shared_registry()); i++) {
        const sheen_node_desc *desc = &sheen_registry_get(shared_registry(), i)->desc;
        int score = fuzzy_score(row->name, (searchable){desc->type, desc->keywords, desc->help});
        best = score > best_score ? desc->type : best;
        best_score = MAX(score, best_score);
    }
    g_assert_cmpstr(best, ==, row->type);
}

static const struct finding readers[] = {
    {"Photo.JPG", "image"}, {"park.exr", "cubemap"}, {"cube_normal.exr", "normal_map"},
    {"cube.glb", "model"},  {"sky.cube", "lut"},     {"clip.mp4", "video"},
    {"notes.txt", NULL},    {"png", NULL},           {"Glow.FS", "isf"},
};

static void a_file_has_its_node(const void *data)
{
    const struct finding *row = data;
    g_assert_cmpstr(node_type_for_file(shared_registry(), row->name), ==, row->type);
    if (row->type)
        g_assert_cmpint(input_of(row->type, "file")->type, ==, SHEEN_PATH);
}

static void a_fixed_number_takes_no_wire_or_key(void)
{
    size_t count = 0;
    for (size_t i = 0; i < sheen_registry_count(shared_registry()); i++) {
        const sheen_node_desc *type = &sheen_registry_get(shared_registry(), i)->desc;
        for (const sheen_input_desc *input = type->inputs; input->id; input++) {
            if (!(input->flags & SHEEN_FIXED))
                continue;
            g_autoptr(sheen_graph) graph = parse_sketch("a = value()");
            g_autoptr(sheen_report) report = sheen_report_new();
            sheen_wire wire = {"a", NULL, sheen_graph_add_node(graph, type->type, report),
                               input->id};
            g_assert_false(sheen_graph_connect(graph, shared_registry(), &wire, report));
            sheen_graph_toggle_key(graph, wire.to, input, 0);
            EXPECT_TEXT(input_text(graph, wire.to, input->id), "");
            count++;
        }
    }
    g_assert_cmpuint(count, >, 0);
}

static void expect_no_overlaps(const diagram *shown)
{
    for (guint i = 0; i < shown->boxes->len; i++) {
        const box *node = shown->boxes->pdata[i];
        g_assert_true(node->is_placed);
        for (guint j = 0; j < i; j++)
            if (rects_overlap(node->bounds, ((const box *)shown->boxes->pdata[j])->bounds))
                fail("%s overlaps %s", node->id, ((const box *)shown->boxes->pdata[j])->id);
    }
}

static void expect_frames_to_fit(const diagram *shown)
{
    for (guint i = 0; i < shown->frames->len; i++) {
        const rect *frame = &g_array_index(shown->frames, comment_frame, i).bounds;
        for (guint j = 0; j < shown->boxes->len; j++) {
            const box *node = shown->boxes->pdata[j];
            if (rects_overlap(*frame, node->bounds) &&
                !graphene_rect_contains_rect(frame, &node->bounds))
                fail("%s sticks out of its frame", node->id);
        }
    }
}

static void lays_out(const void *path)
{
    g_autoptr(sheen_graph) graph = load(path, NULL);
    g_autoptr(GPtrArray) subgraphs = list_subgraphs(graph);
    layout_unplaced(graph, shared_registry());
    for (guint i = 0; i < subgraphs->len; i++) {
        const char *type = ((const sheen_node_type *)subgraphs->pdata[i])->desc.type;
        g_autoptr(diagram) inner =
            diagram_new(sheen_graph_subgraph(graph, type), shared_registry());
        expect_no_overlaps(inner);
    }
    g_autoptr(diagram) shown = diagram_new(graph, shared_registry());
    expect_no_overlaps(shown);
    expect_frames_to_fit(shown);
    layout_boxes(shown->boxes, (point){0, 0});
    for (guint i = 0; i < shown->boxes->len; i++)
        box_store_place(shown->boxes->pdata[i], graph);
    for (guint i = 0; i < shown->cables->len; i++) {
        const cable *wire = shown->cables->pdata[i];
        if (!port_is_delayed(wire->to))
            g_assert_cmpfloat(port_socket(wire->from).x, <, port_socket(wire->to).x);
    }
    /* As when someone has added a node to the file by hand. */
    g_autoptr(sheen_report) report = sheen_report_new();
    sheen_graph_add_node(graph, "blur", report);
    layout_unplaced(graph, shared_registry());
    g_autoptr(diagram) grown = diagram_new(graph, shared_registry());
    expect_no_overlaps(grown);
}

static void a_new_node_steps_off_another(void)
{
    g_autoptr(sheen_graph) graph = parse_sketch("a = value() b = value()");
    float place[2];
    sheen_graph_set_place(graph, SHEEN_OUTPUT_NODE, (const float[]){500, 0});
    sheen_graph_set_place(graph, "a", (const float[]){0, 0});
    sheen_graph_set_place(graph, "b", (const float[]){-190, 0});
    layout_step_aside(graph, shared_registry(), "b");
    sheen_graph_get_place(graph, "b", place);
    g_assert_true(place[0] == -240 && place[1] == 0);
}

static void a_cycle_is_laid_out(void)
{
    g_autoptr(sheen_graph) graph = parse_sketch("a = math(a: @b) b = math(a: @a, b: @b)");
    layout_unplaced(graph, shared_registry());
    g_autoptr(diagram) shown = diagram_new(graph, shared_registry());
    expect_no_overlaps(shown);
}

void add_tests(void)
{
    ADD_ROWS(connects, connections);
    ADD_TEST(insertion_keeps_a_scenes_order);
    ADD_TEST(removal_cuts_or_reconnects);
    ADD_TEST(renaming_takes_the_wires_along);
    ADD_ROWS(pastes, pastings);
    ADD_TEST(a_duplicate_keeps_its_sources);
    ADD_TEST(keys_are_added_moved_and_removed);
    ADD_TEST(paths_survive_moves_and_undo);
    ADD_TEST(a_missing_plugins_node_survives);
    ADD_ROWS(search_finds, findings);
    ADD_ROWS(a_file_has_its_node, readers);
    ADD_TEST(a_fixed_number_takes_no_wire_or_key);
    ADD_TEST(a_new_node_steps_off_another);
    ADD_TEST(a_cycle_is_laid_out);
    g_auto(GStrv) examples = list_files(SOURCE_ROOT "/examples", ".json");
    for (char **path = examples; *path; path++)
        add_test_with(lays_out, *path, strlen(*path) + 1, "/lays_out%s", strrchr(*path, '/'));
}

/* Making, entering, changing and using subgraphs. */
#include "user.h"

#include "inspector/field.h"
#include "inspector/number.h"
#include "inspector/pages.h"
#include "inspector/socket_row.h"

#define CHAIN                                                                                      \
    "grey = value(value: 0.8) half = math(op: 'multiply', a: @grey, b: 0.5) less = math(op: "      \
    "'subtract', a: @half, b: 0.1) "
#define DIM                                                                                        \
    "subgraph dim inputs: [{id: 'level', type: 'float', default: 0.8}], outputs: [{id: 'result', " \
    "type: 'float'}], "                                                                            \
    "half = math(op: 'multiply', a: @in.level, b: 0.5) out = graph:out(result: @half) end "
#define TWICE                                                                                      \
    "subgraph twice inputs: [{id: 'level', type: 'float', default: 0.8}], outputs: [{id: "         \
    "'result', type: 'float'}], "                                                                  \
    "first = graph:dim(level: @in.level) second = graph:dim(level: @first) out = "                 \
    "graph:out(result: @second) end "

static double viewed_level(void)
{
    const sheen_picture *picture = viewed_picture();
    return picture ? color_at(picture, 0, 0).g : NAN;
}

#define EXPECT_LEVEL(level) g_assert_cmpfloat_with_epsilon(viewed_level(), level, 0.01)
#define EXPECT_INSIDE(path) g_assert_cmpstr(editor_document_instance(the_document()), ==, path)

static void enter(const char *node)
{
    click(header_of(node));
    press("Tab");
}

static void fill_in(void *field, const char *text)
{
    click(middle_of(field));
    press("ctrl+a");
    type_text(text);
    press("Return");
}

/* Inputs first. */
static GtkWidget *socket_row(int index)
{
    GtkWidget *row = find_of_type(the_window(), EDITOR_TYPE_SOCKET_ROW);
    for (; index > 0; index--) {
        GtkWidget *heading = gtk_widget_get_next_sibling(gtk_widget_get_parent(row));
        row = gtk_widget_get_next_sibling(row)
                  ? gtk_widget_get_next_sibling(row)
                  : gtk_widget_get_first_child(gtk_widget_get_next_sibling(heading));
    }
    return row;
}

static void grouping_naming_and_ungrouping_keep_the_picture(void)
{
    open_sketch(CHAIN);
    g_autofree char *before = graph_text(the_graph());
    click(header_of("half"));
    click_with("shift", LEFT_BUTTON, header_of("less"));
    press("ctrl+g");
    EXPECT_INSIDE("subgraph");
    EXPECT_WIRES("half>less.a in.a>half.a less>out.value");
    EXPECT_LEVEL(0.3);

    fill_in(wait_for_text("The subgraph's name"), "darker");
    EXPECT_INSIDE("darker");
    click(middle_of(find_text(the_canvas()->trail, "graph")));
    EXPECT_INSIDE("");
    EXPECT_SELECTION("darker");
    EXPECT_WIRES("darker.value>/ grey>darker.a");

    hover(canvas_share(0.5, 0.8));
    press("ctrl+alt+g");
    EXPECT_WIRES("grey>half.a half>less.a less>/");
    EXPECT_SELECTION("half less");
    EXPECT_LEVEL(0.3);
    g_assert_cmpint(count_undo_steps(), ==, 3);

    click_text("Graph");
    click_text("Remove darker");
    g_assert_null(sheen_graph_subgraph(the_graph(), "graph:darker"));
    press("ctrl+z ctrl+z ctrl+z ctrl+z");
    EXPECT_TEXT(graph_text(the_graph()), before);
}

static void each_way_in_and_out_works_and_keeps_the_view(void)
{
    open_sketch(DIM TWICE "both = graph:twice()");
    g_assert_null(find_text(the_window(), "Subgraph"));
    drag_with(NULL, MIDDLE_BUTTON, canvas_share(0.5, 0.8), canvas_share(0.55, 0.7));
    place header = header_of("both");
    double_click(header);
    EXPECT_INSIDE("both");
    enter("second");
    EXPECT_INSIDE("both/second");
    g_assert_nonnull(find_text(the_canvas()->trail, "second (dim)"));
    press("shift+Tab");
    EXPECT_INSIDE("both");
    press("Return");
    EXPECT_INSIDE("both/second");
    press("Escape Escape Escape");
    EXPECT_INSIDE("");
    g_assert_cmpint(header_of("both").x, ==, header.x);
    g_assert_false(editor_document_is_modified(the_document()));
}

static void an_edit_inside_reaches_every_instance_and_is_undone_and_saved(void)
{
    open_sketch(DIM TWICE "both = graph:twice()");
    EXPECT_LEVEL(0.2);
    enter("both");
    enter("first");
    click(value_on_node("half", "b"));
    type_text("0.25\n");
    EXPECT_LEVEL(0.05);
    press("ctrl+s");
    expect_shell(0, "cat graph.json", WORDS("\"b\": 0.25", "\"id\": \"both\""));
    press("ctrl+z");
    EXPECT_INSIDE("both/first");
    EXPECT_LEVEL(0.2);

    click_text("Add or remove a key at this frame for b");
    editor_document_set_frame(the_document(), 30);
    click(middle_of(inspector_control("b", EDITOR_TYPE_NUMBER)));
    type_text("1\n");
    EXPECT_INPUT("half", "b", "{'keys':[[0,0.5],[1,1]]}");
    EXPECT_LEVEL(0.8);
}

static void undoing_the_subgraph_away_leaves_it(void)
{
    open_sketch(CHAIN);
    click(header_of("half"));
    press("ctrl+g");
    click(header_of("half"));
    press("ctrl+g v");
    EXPECT_INSIDE("subgraph/subgraph2");
    click(header_of("half"));
    press("v ctrl+z");
    EXPECT_INSIDE("subgraph");
    press("ctrl+z");
    EXPECT_INSIDE("");
    EXPECT_SELECTION("");
    EXPECT_LEVEL(0.3);
}

static void sockets_are_added_named_ordered_and_removed(void)
{
    open_sketch(DIM "one = graph:dim(level: 0.6)");
    enter("one");
    drag(output_socket("in", SHEEN_NEW_SOCKET), input_socket("half", "b"));
    drag(output_socket("in", SHEEN_NEW_SOCKET), input_socket("half", "op"));
    EXPECT_WIRES("half>out.result in.b>half.b in.level>half.a in.op>half.op");
    EXPECT_LEVEL(0.3);
    fill_in(find_text(socket_row(0), "The socket's name"), "amount");
    fill_in(find_text(socket_row(1), "The socket's default"), "0.25");
    EXPECT_LEVEL(0.15);
    fill_in(find_text(socket_row(1), "The socket's name"), "amount");
    wait_for_text("There is a socket \"amount\" already");
    click(middle_of(find_text(socket_row(2), "Move it up")));
    click(middle_of(find_text(socket_row(2), "Remove the socket")));
    EXPECT_LEVEL(0);
    drag(output_socket("half", NULL), header_of("out"));
    click_text("Add an input");
    type_text("spare\n");
    EXPECT_WIRES("half>out.result half>out.value in.amount>half.a in.op>half.op");

    hover(canvas_share(0.5, 0.9));
    press("shift+Tab");
    EXPECT_INPUT("one", "amount", "0.6");
    const sheen_node_type *type = box_of("one")->type;
    g_assert_cmpuint(type->input_count, ==, 3);
    g_assert_cmpstr(type->desc.inputs[2].id, ==, "spare");
    g_assert_nonnull(inspector_control("op", GTK_TYPE_DROP_DOWN));
}

static void a_sockets_range_is_set_in_a_popover_that_then_closes(void)
{
    open_sketch(DIM "one = graph:dim()");
    enter("one");
    click_text("Help and ranges");
    fill_in(wait_for_text("The socket's slider"), "[0, 3]");
    WAIT_UNTIL(!find_text(the_window(), "The socket's slider"));
    g_assert_cmpfloat(sheen_subgraph_type(the_graph())->desc.inputs[0].slider.max, ==, 3);
}

static void it_is_added_from_the_search_but_never_inside_itself(void)
{
    open_sketch(DIM TWICE "both = graph:twice()");
    drag(output_socket("both", NULL), canvas_share(0.5, 0.85));
    search_for("dim");
    press("o");
    EXPECT_WIRES("both.result>dim.level dim.result>/");
    EXPECT_LEVEL(0.1);

    press("ctrl+c Tab");
    g_autofree char *before = graph_text(the_graph());
    hover(canvas_share(0.5, 0.85));
    press("Tab");
    search_for("twice");
    wait_for_text("\"twice\" holds \"dim\", so it cannot be used inside it");
    press("ctrl+v");
    wait_for_text("\"dim\" cannot be used inside itself");
    EXPECT_TEXT(graph_text(the_graph()), before);

    click(header_of("half"));
    press("ctrl+c shift+Tab");
    hover(canvas_share(0.3, 0.2));
    press("ctrl+v");
    WAIT_UNTIL(sheen_graph_node_type(the_graph(), "half"));
    EXPECT_INPUT("half", "b", "0.5");
}

static void the_viewer_and_thumbnails_show_the_entered_instance(void)
{
    open_sketch("subgraph shapes inputs: [{id: 'tint', type: 'color'}], outputs: [], "
                "squares = checker(a: @in.tint, b: @in.tint) ring = mesh(shape: 'torus') out = "
                "graph:out() end "
                "subgraph outer inputs: [{id: 'tint', type: 'color'}], outputs: [], "
                "inner = graph:shapes(tint: @in.tint) out = graph:out() end "
                "dark = graph:outer(tint: 0.2) light = graph:outer(tint: 0.6) black = value()");
    enter("light");
    enter("inner");
    WAIT_UNTIL(editor_renderer_thumbnail(the_renderer(), "ring"));
    click_with("ctrl+shift", LEFT_BUTTON, header_of("squares"));
    wait_for_text("light/inner/squares.color");
    EXPECT_LEVEL(0.6);
    click_with("ctrl+shift", LEFT_BUTTON, header_of("ring"));
    viewed_picture();
    g_assert_true(editor_renderer_outcome(the_renderer())->has_camera);
    g_assert_cmpuint(sheen_report_count(editor_renderer_outcome(the_renderer())->report), ==, 0);

    press("shift+Tab shift+Tab");
    enter("dark");
    click_with("ctrl+shift", LEFT_BUTTON, output_socket("in", "tint"));
    EXPECT_LEVEL(0.2);
}

static void a_fault_shows_on_its_node_and_on_the_instances_around_it(void)
{
    open_sketch(
        "subgraph broken outputs: [{id: 'color', type: 'color'}], "
        "soft = blur(radius: 'wide') out = graph:out(color: @soft) end one = graph:broken()");
    click(header_of("one"));
    wait_for_text("soft: input \"radius\"");
    press("Tab");
    viewed_picture();
    g_assert_true(
        g_str_has_prefix(editor_renderer_fault(the_renderer(), "soft")->text, "input \"radius\""));
    g_assert_null(editor_renderer_fault(the_renderer(), "out"));
}

static void objects_inside_are_picked_and_moved_by_their_instance(void)
{
    open_sketch("size: [160, 90], subgraph thing inputs: [{id: 'position', type: 'vec3', default: "
                "[0, 0, 0]}], "
                "outputs: [{id: 'scene', type: 'scene'}], "
                "ball = object(position: @in.position) out = graph:out(scene: @ball) end "
                "subgraph shot inputs: [{id: 'scene', type: 'scene'}], outputs: [{id: 'color', "
                "type: 'color'}], "
                "view = render(scene: @in.scene) out = graph:out(color: @view) end "
                "one = graph:thing() picture = graph:shot(scene: @one)");
    click(in_picture(0.5, 0.5));
    WAIT_UNTIL(editor_document_is_selected(the_document(), "one"));
    drag(in_picture(0.5, 0.5), beside(in_picture(0.5, 0.5), 12, 0));
    g_assert_cmpfloat(value_of("one", "position", 0), >, 0.05);

    enter("one");
    viewed_picture();
    click(in_picture(0.5, 0.5));
    WAIT_UNTIL(editor_document_is_selected(the_document(), "ball"));
    drag(in_picture(0.1, 0.2), in_picture(0.3, 0.2));
    EXPECT_TEXT(wires_text(sheen_graph_subgraph(the_graph(), "graph:shot")),
                "camera>view.camera in.scene>view.scene view>out.color");
}

static void a_library_is_linked_followed_and_copied_from(void)
{
    write_sketch("looks.json", DIM "spare = value()");
    open_sketch("black = value()");
    click_text("Graph");
    click_text("Link a library");
    choose_file("looks.json");
    hover(canvas_share(0.4, 0.8));
    press("Tab");
    search_for("dim");
    press("o Tab");
    wait_for_text("This subgraph is in looks.json");
    EXPECT_INSIDE("");
    EXPECT_LEVEL(0.4);

    expect_shell(0, "sed -i 's/0\\.5/0.25/; s/level/amount/g' looks.json", NULL);
    WAIT_UNTIL(box_find_port(box_of("dim"), "amount", false));
    EXPECT_LEVEL(0.2);
    gtk_widget_activate_action(the_canvas()->area, "canvas.make-unique", NULL);
    press("Tab");
    EXPECT_INSIDE("dim");
    g_assert_true(box_of("half")->is_placed);
    click_text("Graph");
    click_text("Unlink looks.json");
    g_assert_null(sheen_graph_library(the_graph(), 0));
    EXPECT_LEVEL(0.2);
}

static void one_that_is_not_used_is_entered_from_the_list(void)
{
    open_sketch(DIM TWICE "black = value()");
    click_text("Graph");
    click_text("Edit twice");
    EXPECT_INSIDE("twice");
    click_text("Graph");
    click_text("Edit dim");
    EXPECT_INSIDE("twice/first");
}

static void the_keys_work_again_after_the_menu(void)
{
    open_sketch(DIM "one = graph:dim()");
    click_with(NULL, RIGHT_BUTTON, header_of("one"));
    wait_for_text("Enter Subgraph");
    press("Escape");
    WAIT_UNTIL(!gtk_widget_get_visible(the_canvas()->menu));
    press("Tab");
    EXPECT_INSIDE("one");
}

static int roll(GRand *dice, guint count)
{
    return g_rand_int_range(dice, 0, (int)count);
}

static void select_some(GRand *dice)
{
    const GPtrArray *boxes = the_canvas()->diagram->boxes;
    editor_document_select_only(the_document(), NULL);
    for (int count = roll(dice, 4); count >= 0; count--)
        editor_document_set_selected(the_document(),
                                     ((const box *)boxes->pdata[roll(dice, boxes->len)])->id, true);
}

static void wire_at_random(GRand *dice)
{
    const GPtrArray *boxes = the_canvas()->diagram->boxes;
    const box *from = boxes->pdata[roll(dice, boxes->len)];
    const box *to = boxes->pdata[roll(dice, boxes->len)];
    if (!from->ports->len || !to->ports->len)
        return;
    const port *output = from->ports->pdata[roll(dice, from->ports->len)];
    const port *input = to->ports->pdata[roll(dice, to->ports->len)];
    if (output->is_output && ports_fit(output, input))
        canvas_connect(the_canvas(),
                       (sheen_wire){from->id, output->id, to->id, .input = input->id});
    editor_document_commit(the_document(), 0);
}

static void random_commands_are_all_undone(const void *seed)
{
    static const char *const commands[] = {
        "canvas.group",
        "canvas.ungroup",
        "canvas.enter",
        "canvas.enter",
        "canvas.leave",
        "canvas.make-unique",
        "canvas.duplicate",
        "canvas.dissolve",
        "canvas.view",
        "canvas.connect",
        "canvas.use-as-output",
        "canvas.arrange",
        "canvas.copy",
        "canvas.paste",
        "win.undo",
        "win.undo",
        "win.redo",
    };
    g_autoptr(GRand) dice = g_rand_new_with_seed(*(const guint32 *)seed);
    open_sketch(DIM TWICE CHAIN "both = graph:twice(level: @less) last = graph:dim(level: @both)");
    g_autofree char *before = graph_text(the_graph());
    for (int i = 0; i < 120; i++) {
        select_some(dice);
        gtk_widget_activate_action(the_canvas()->area, commands[roll(dice, G_N_ELEMENTS(commands))],
                                   NULL);
        wire_at_random(dice);
        if (i % 4 == 0)
            viewed_picture();
    }
    viewed_picture();
    while (sheen_history_can_undo(editor_document_history(the_document())))
        editor_document_undo(the_document());
    EXPECT_TEXT(graph_text(the_graph()), before);
    editor_document_view(the_document(), NULL, 0);
    EXPECT_LEVEL(0.0375);
}

void add_tests(void)
{
    start_application(1);
    ADD_TEST(grouping_naming_and_ungrouping_keep_the_picture);
    ADD_TEST(each_way_in_and_out_works_and_keeps_the_view);
    ADD_TEST(an_edit_inside_reaches_every_instance_and_is_undone_and_saved);
    ADD_TEST(undoing_the_subgraph_away_leaves_it);
    ADD_TEST(sockets_are_added_named_ordered_and_removed);
    ADD_TEST(a_sockets_range_is_set_in_a_popover_that_then_closes);
    ADD_TEST(it_is_added_from_the_search_but_never_inside_itself);
    ADD_TEST(the_viewer_and_thumbnails_show_the_entered_instance);
    ADD_TEST(a_fault_shows_on_its_node_and_on_the_instances_around_it);
    ADD_TEST(objects_inside_are_picked_and_moved_by_their_instance);
    ADD_TEST(a_library_is_linked_followed_and_copied_from);
    ADD_TEST(one_that_is_not_used_is_entered_from_the_list);
    ADD_TEST(the_keys_work_again_after_the_menu);
    for (guint32 seed = 1; seed <= (g_test_thorough() ? 60 : 2); seed++)
        add_test_with(random_commands_are_all_undone, &seed, sizeof seed, "/random/%u", seed);
}

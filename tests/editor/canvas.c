/* The node canvas, under a real pointer and keys. */
#include "user.h"

#define CHAIN "board = checker() soft = blur(source: @board)"
#define CHAIN_WIRES "board>soft.source soft>/"
#define EMPTY canvas_share(0.3, 0.85)

static place between(place a, place b)
{
    return (place){(a.x + b.x) / 2, (a.y + b.y) / 2};
}

static place on_first_wire(void)
{
    return between(output_socket("board", NULL), input_socket("soft", "source"));
}

static void expect_near(place actual, place expected)
{
    if (abs(actual.x - expected.x) > 2 || abs(actual.y - expected.y) > 2)
        fail("at %d, %d, not %d, %d", actual.x, actual.y, expected.x, expected.y);
}

static void view_pans_and_zooms_at_the_pointer(void)
{
    open_sketch(CHAIN);
    place start = header_of("board");
    drag_with(NULL, MIDDLE_BUTTON, EMPTY, beside(EMPTY, 60, -30));
    expect_near(header_of("board"), beside(start, 60, -30));
    for (int i = 0; i < 3; i++)
        click_with(NULL, WHEEL_UP, beside(start, 60, -30));
    g_assert_cmpfloat(the_canvas()->zoom, >, 1.2);
    expect_near(header_of("board"), beside(start, 60, -30));

    rect map = minimap_bounds(the_canvas());
    g_assert_cmpfloat(map.size.width, >, 0);
    click(place_in(the_canvas()->area, map.origin.x + map.size.width - 20, map.origin.y + 55));
    g_assert_true(rects_overlap(canvas_visible(the_canvas()), box_of(SHEEN_OUTPUT_NODE)->bounds));
    press("Home");
    expect_near(header_of("board"), start);
    g_assert_false(editor_document_is_modified(the_document()));
}

static void nodes_are_selected_moved_and_snapped(void)
{
    open_sketch(CHAIN);
    drag(canvas_share(0.02, 0.15), beside(header_of("soft"), 0, 150));
    EXPECT_SELECTION("board soft");
    place start = header_of("soft");
    drag(header_of("board"), beside(header_of("board"), 13, 57));
    expect_near(header_of("soft"), beside(start, 13, 57));
    g_assert_cmpint(count_undo_steps(), ==, 1);

    click(EMPTY);
    EXPECT_SELECTION("");
    drag_with("ctrl", LEFT_BUTTON, header_of("board"), beside(header_of("board"), 11, -33));
    g_assert_cmpfloat(fmodf(box_of("board")->bounds.origin.x, GRID_STEP), ==, 0);
    g_assert_cmpfloat(fmodf(box_of("board")->bounds.origin.y, GRID_STEP), ==, 0);

    start = header_of("soft");
    drag_and_hold(start, EMPTY);
    press("Escape");
    let_go();
    expect_near(header_of("soft"), start);
}

static void search_opens_four_ways_and_knows_synonyms(void)
{
    open_sketch(CHAIN);
    hover(canvas_share(0.05, 0.1));
    press("Tab");
    search_for("lerp");
    hover(canvas_share(0.35, 0.05));
    press("shift+a");
    search_for("IOR");
    double_click(canvas_share(0.05, 0.8));
    search_for("sine");
    click_with(NULL, RIGHT_BUTTON, canvas_share(0.45, 0.8));
    type_text("vignet");
    click(middle_of(find_text(the_canvas()->panel, "vignette")));
    g_assert_nonnull(box_of("mix"));
    g_assert_nonnull(box_of("refract"));
    g_assert_nonnull(box_of("vignette"));
    press("Tab");
    press("Escape");
    g_assert_null(the_canvas()->panel);
    g_assert_cmpint(count_undo_steps(), ==, 4);
}

static void a_loose_wire_offers_what_fits(void)
{
    open_sketch("shape = mesh() board = checker()");
    drag(output_socket("shape", NULL), canvas_share(0.8, 0.8));
    g_assert_nonnull(find_text(the_canvas()->panel, "object"));
    g_assert_null(find_text(the_canvas()->panel, "blur"));
    search_for("obj");
    EXPECT_WIRES("board>/ shape>object.mesh");
}

static void a_cycle_is_dimmed_and_refused(void)
{
    open_sketch(CHAIN);
    drag_and_hold(output_socket("soft", NULL), input_socket("board", "a"));
    GHashTable *unfit = the_canvas()->unfit_ports;
    g_assert_true(g_hash_table_contains(unfit, box_find_port(box_of("board"), "a", false)));
    g_assert_false(g_hash_table_contains(unfit, box_of(SHEEN_OUTPUT_NODE)->ports->pdata[0]));
    let_go();
    wait_for_text("That would make a cycle");
    EXPECT_WIRES(CHAIN_WIRES);

    /* A notice that has gone by itself does not trouble the next. */
    adw_toast_dismiss(the_window()->toast);
    drag(output_socket("soft", NULL), input_socket("board", "b"));
    wait_for_text("That would make a cycle");
}

static void a_wire_is_picked_up_and_cut(void)
{
    open_sketch(CHAIN);
    drag(input_socket("soft", "source"), input_socket(SHEEN_OUTPUT_NODE, NULL));
    EXPECT_WIRES("board>/");
    press("ctrl+z");
    drag(input_socket("soft", "source"), EMPTY);
    EXPECT_WIRES("soft>/");
    press("ctrl+z");
    drag_with("ctrl", RIGHT_BUTTON, beside(on_first_wire(), 0, -60),
              beside(on_first_wire(), 0, 60));
    EXPECT_WIRES("soft>/");
}

static void a_node_is_inserted_and_dissolved(void)
{
    open_sketch(CHAIN);
    hover(canvas_share(0.3, 0.75));
    press("Tab");
    search_for("grade");
    drag(header_of("grade"), beside(on_first_wire(), 0, -10));
    g_autofree char *wires = wires_text(the_graph());
    expect_contains(wires, "board>grade.");
    expect_contains(wires, "grade>soft.source");
    g_assert_false(rects_overlap(box_of("grade")->bounds, box_of("board")->bounds));
    g_assert_false(rects_overlap(box_of("grade")->bounds, box_of("soft")->bounds));
    g_assert_cmpint(count_undo_steps(), ==, 2);
    click(header_of("grade"));
    press("ctrl+Delete");
    EXPECT_WIRES(CHAIN_WIRES);
    click(header_of("board"));
    press("x");
    EXPECT_WIRES("soft>/");
}

static void reroute_dots_are_made_moved_and_removed(void)
{
    open_sketch(CHAIN);
    place dot = on_first_wire();
    drag_with("shift", RIGHT_BUTTON, beside(dot, 0, -60), beside(dot, 0, 60));
    drag(dot, EMPTY);
    const sheen_wire *wire = &((cable *)box_of("soft")->cables_in->pdata[0])->wire;
    g_assert_cmpuint(wire->bend_count, ==, 1);
    expect_near(on_canvas((point){wire->bends[0][0], wire->bends[0][1]}), EMPTY);
    g_assert_nonnull(viewed_picture());
    double_click(EMPTY);
    EXPECT_INPUT("soft", "source", "{'from':'board'}");
}

static void a_comment_frame_carries_its_nodes(void)
{
    open_sketch(CHAIN);
    click(header_of("board"));
    press("ctrl+j");
    type_text("Squares\n");
    const comment_frame *frame = &g_array_index(the_canvas()->diagram->frames, comment_frame, 0);
    g_assert_cmpstr(frame->title, ==, "Squares");
    place title = beside(on_canvas(frame->bounds.origin), 60, 15);
    place inside = header_of("board");
    place outside = header_of("soft");
    drag(title, beside(title, 0, 90));
    expect_near(header_of("board"), beside(inside, 0, 90));
    expect_near(header_of("soft"), outside);
    rect bounds = g_array_index(the_canvas()->diagram->frames, comment_frame, 0).bounds;
    point corner;
    graphene_rect_get_bottom_right(&bounds, &corner);
    drag(on_canvas(corner), beside(on_canvas(corner), 0, 50));
    frame = &g_array_index(the_canvas()->diagram->frames, comment_frame, 0);
    g_assert_cmpfloat(frame->bounds.size.height, ==, bounds.size.height + 50);
    press("Delete");
    g_assert_cmpuint(the_canvas()->diagram->frames->len, ==, 0);
    EXPECT_WIRES(CHAIN_WIRES);
}

static void nodes_are_renamed_found_muted_and_collapsed(void)
{
    open_sketch(CHAIN);
    double_click(header_of("soft"));
    type_text("haze\n");
    EXPECT_WIRES("board>haze.source haze>/");
    press("m h");
    g_assert_true(box_of("haze")->is_muted && box_of("haze")->is_collapsed);
    g_autoptr(sheen_picture) sharp = render_sketch("board = checker()");
    expect_same(viewed_picture(), sharp, 0);
    press("ctrl+f");
    search_for("boa");
    EXPECT_SELECTION("board");
    click_with(NULL, RIGHT_BUTTON, header_of("board"));
    click_text("Duplicate");
    WAIT_UNTIL(diagram_find(the_canvas()->diagram, "board2"));
}

static void the_keyboard_alone_wires_nodes(void)
{
    open_sketch(CHAIN);
    drag(input_socket("soft", "source"), EMPTY);
    press("Left Left Left shift+Right f");
    EXPECT_WIRES(CHAIN_WIRES);
    press("Left o");
    EXPECT_WIRES("board>/ board>soft.source");
    press("F6");
    g_assert_true(gtk_widget_is_focus(the_viewer()->area));
}

static void nodes_are_pasted_into_another_window(void)
{
    open_sketch(CHAIN);
    press("ctrl+a ctrl+c");
    EditorWindow *first = the_window();
    press("ctrl+shift+n");
    g_assert_true(the_window() != first);
    give_keyboard(the_window());
    press("ctrl+alt+n");
    hover(canvas_share(0.1, 0.2));
    press("ctrl+v");
    WAIT_UNTIL(sheen_graph_node_count(the_graph()) == 2);
    EXPECT_WIRES("board>soft.source");

    gdk_clipboard_set_text(gtk_widget_get_clipboard(the_canvas()->area), "Hello");
    press("ctrl+v");
    wait_for_text("The pasted text");
    g_assert_cmpint(count_undo_steps(), ==, 1);
}

static void values_are_set_on_the_node(void)
{
    open_sketch("picture = image(file: 'assets/tile.png') soft = blur(source: @picture)");
    drag(value_on_node("soft", "radius"), beside(value_on_node("soft", "radius"), 45, 0));
    g_assert_cmpfloat(value_of("soft", "radius", 0), >, 4);
    g_assert_cmpint(count_undo_steps(), ==, 1);
    click(value_on_node("soft", "radius"));
    type_text("1,5\n");
    EXPECT_INPUT("soft", "radius", "1.5");
    click(value_on_node("picture", "wrap"));
    search_for("mirr");
    EXPECT_INPUT("picture", "wrap", "'mirror'");
}

static void sockets_are_hit_when_zoomed_out(void)
{
    open_sketch(CHAIN);
    press("minus minus minus minus minus minus");
    g_assert_cmpfloat(the_canvas()->zoom, <, 0.3);
    drag(beside(output_socket("board", NULL), 6, -5),
         beside(input_socket(SHEEN_OUTPUT_NODE, NULL), -6, -5));
    EXPECT_WIRES("board>/ board>soft.source");
}

static void thumbnails_are_live(void)
{
    open_sketch("board = checker(a: '#f00', b: '#f00') soft = blur(source: @board)");
    place thumbnail = beside(header_of("soft"), 0, 50);
    WAIT_UNTIL(screen_pixel(thumbnail) == 0xff0000);
    drag(input_socket("soft", "source"), EMPTY);
    WAIT_UNTIL(screen_pixel(thumbnail) == 0);
}

static void the_light_style_repaints_the_canvas(void)
{
    open_sketch(CHAIN);
    g_assert_cmphex(screen_pixel(EMPTY), <, 0x400000);
    click_text("View");
    click_text("Light Style");
    WAIT_UNTIL(screen_pixel(EMPTY) > 0xc00000);
    g_autofree char *preferences = read_text("sheen/editor.ini");
    expect_contains(preferences, "style=light");
}

/* From a window that stands for a file manager. */
static void drop_file(const char *path, place at)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autofree char *uri = g_file_get_uri(file);
    g_autoptr(GBytes) list = g_bytes_new_take(g_strconcat(uri, "\r\n", NULL), strlen(uri) + 2);
    g_autoptr(GdkContentProvider) content =
        gdk_content_provider_new_for_bytes("text/uri-list", list);
    GtkWidget *source = g_object_new(GTK_TYPE_WINDOW, "decorated", FALSE, "default-width", 100,
                                     "default-height", 100, NULL);
    gtk_drag_source_set_content(widget_add_controller(source, gtk_drag_source_new()), content);
    gtk_window_present(GTK_WINDOW(source));
    move_window(source, (place){1500, 100});
    place start = middle_of(source);
    drag_and_hold(start, beside(start, 30, 30));
    for (int i = 0; i < 8; i++)
        hover(beside(at, i, 0));
    let_go();
}

static void dropped_files_make_nodes_or_open(void)
{
    write_sketch("other.json", "other = checker()");
    open_sketch(CHAIN);
    drop_file("assets/sky.png", canvas_share(0.1, 0.75));
    WAIT_UNTIL(diagram_find(the_canvas()->diagram, "cubemap"));
    drop_file("assets/photo.png", canvas_share(0.5, 0.75));
    WAIT_UNTIL(diagram_find(the_canvas()->diagram, "image"));
    g_autofree char *path = input_text(the_graph(), "image", "file");
    expect_contains(path, "assets/photo.png");
    drop_file("other.json", canvas_share(0.5, 0.1));
    answer("Discard");
    EXPECT_WIRES("other>/");
}

void add_tests(void)
{
    start_application(1);
    ADD_TEST(view_pans_and_zooms_at_the_pointer);
    ADD_TEST(nodes_are_selected_moved_and_snapped);
    ADD_TEST(search_opens_four_ways_and_knows_synonyms);
    ADD_TEST(a_loose_wire_offers_what_fits);
    ADD_TEST(a_cycle_is_dimmed_and_refused);
    ADD_TEST(a_wire_is_picked_up_and_cut);
    ADD_TEST(a_node_is_inserted_and_dissolved);
    ADD_TEST(reroute_dots_are_made_moved_and_removed);
    ADD_TEST(a_comment_frame_carries_its_nodes);
    ADD_TEST(nodes_are_renamed_found_muted_and_collapsed);
    ADD_TEST(the_keyboard_alone_wires_nodes);
    ADD_TEST(nodes_are_pasted_into_another_window);
    ADD_TEST(values_are_set_on_the_node);
    ADD_TEST(sockets_are_hit_when_zoomed_out);
    ADD_TEST(thumbnails_are_live);
    ADD_TEST(dropped_files_make_nodes_or_open);
    ADD_TEST(the_light_style_repaints_the_canvas);
}

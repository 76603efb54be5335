/* Nodes whose ports come from their code. */
#include "user.h"

#include "inspector/number.h"

#include <glib/gstdio.h>

static int viewed_red(void)
{
    return viewed_picture()->pixels[0];
}

static bool has_port(const char *input)
{
    const port *found = box_find_port(box_of("fx"), input, false);
    return found && found->desc;
}

static void typed_code_makes_ports_and_keeps_their_wires(void)
{
    open_sketch("one = value(value: 1) fx = glsl()");
    click(header_of("fx"));
    click(middle_of(inspector_control("code", GTK_TYPE_TEXT_VIEW)));
    type_text("float f(float level)\n");
    type_text("{ return level; }");
    EXPECT_INPUT("fx", "code", "['float f(float level)','{ return level; }']");
    g_assert_nonnull(inspector_control("level", EDITOR_TYPE_NUMBER));
    g_assert_cmpint(viewed_red(), ==, 0);
    drag(output_socket("one", NULL), input_socket("fx", "level"));
    g_assert_cmpint(viewed_red(), ==, 255);

    click(header_of("fx"));
    click(middle_of(inspector_control("code", GTK_TYPE_TEXT_VIEW)));
    press("ctrl+End BackSpace");
    wait_for_text("line 2: nothing matches");
    g_assert_false(has_port("level"));
    EXPECT_INPUT("fx", "level", "{'from':'one'}");
    press("ctrl+z");
    g_assert_true(has_port("level"));
    type_text(" ");
    EXPECT_INPUT("fx", "code", "['float f(float level)','{ return level;  }']");
    g_assert_cmpint(viewed_red(), ==, 255);
}

static void saving_its_file_updates_ports_and_viewer(void)
{
    write_text("fx.glsl", "float f(");
    open_sketch("fx = glsl(file: 'fx.glsl', level: 1)");
    write_text("fx.glsl", "float f(float level) { return level; }");
    WAIT_UNTIL(has_port("level"));
    g_assert_cmpint(viewed_red(), ==, 255);
    write_text("fx.glsl", "float f(float level) { return 1.0 - level; }");
    WAIT_UNTIL(viewed_red() == 0);
    g_assert_false(editor_document_is_modified(the_document()));
}

static void set_code(const char *code)
{
    sheen_graph_set_code(the_graph(), "fx", "code", code);
    editor_document_commit(the_document(), 0);
    viewed_picture();
}

static bool is_marked(int line)
{
    GtkTextBuffer *code = gtk_text_view_get_buffer(inspector_control("code", GTK_TYPE_TEXT_VIEW));
    GtkTextIter start;
    gtk_text_buffer_get_iter_at_line(code, &start, line - 1);
    return gtk_text_iter_has_tag(
        &start, gtk_text_tag_table_lookup(gtk_text_buffer_get_tag_table(code), "fault"));
}

static void the_faulty_line_is_marked_until_it_is_mended(void)
{
    open_sketch("fx = glsl()");
    click(header_of("fx"));
    set_code("float f() {\nreturn nothing;\n}");
    g_assert_true(!is_marked(1) && is_marked(2) && !is_marked(3));
    set_code("float f() {\nreturn 1.0;\n}");
    g_assert_cmpint(viewed_red(), ==, 255);
    g_assert_false(is_marked(2));
}

static void a_fault_shows_before_the_node_is_wired(void)
{
    open_sketch("fx = glsl() white = value(value: 1)");
    click(header_of("fx"));
    for (int round = 0; round < 2; round++) {
        set_code("vec4 f() {\nreturn nothing;\n}");
        WAIT_UNTIL(is_marked(2));
        set_code("vec4 f() {\nreturn vec4(1);\n}");
        WAIT_UNTIL(editor_renderer_thumbnail(the_renderer(), "fx"));
        g_assert_null(editor_renderer_fault(the_renderer(), "fx"));
    }
    g_assert_cmpint(viewed_red(), ==, 255);
}

static void a_value_whose_parameter_is_gone_can_be_cleared(void)
{
    open_sketch("fx = glsl(level: 1, gain: 2)");
    set_code("float f(float level) { return level; }");
    click(header_of("fx"));
    g_assert_null(find_text(the_window(), "Clear level"));
    hover(middle_of(wait_for_text("glsl")));
    xdotool("click --repeat 8 --delay 0 %d", WHEEL_DOWN);
    click_text("Clear gain");
    EXPECT_INPUT("fx", "gain", "");
    g_assert_cmpint(viewed_red(), ==, 255);
    g_assert_null(find_text(the_window(), "Clear gain"));
}

static void write_isf(const char *folder, const char *name, const char *input)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autofree char *text = g_strdup_printf(
        "/*{\"INPUTS\": [{\"NAME\": \"inputImage\", \"TYPE\": \"image\"},"
        " {\"NAME\": \"%s\", \"TYPE\": \"float\", \"DEFAULT\": 0.2},"
        " {\"NAME\": \"flip\", \"TYPE\": \"bool\"}]}*/\n"
        "void main() { gl_FragColor = vec4(IMG_THIS_PIXEL(inputImage).rgb * %s, 1.0); }",
        input, input);
    g_assert_no_errno(g_mkdir_with_parents(folder, 0755));
    write_text(path, text);
}

static void isf_shaders_are_found_by_name_and_followed(void)
{
    g_autofree char *folder = g_build_filename(g_get_user_data_dir(), "sheen", "isf", "tone", NULL);
    write_isf(folder, "Dim Lights.fs", "level");
    open_sketch("white = value(value: 1)");
    drag(output_socket("white", NULL), canvas_share(0.4, 0.8));
    search_for("dim lights");
    press("o");
    EXPECT_WIRES("Dim Lights>/ white>Dim Lights.inputImage");
    g_assert_cmpint(viewed_red(), ==, 51);
    g_assert_nonnull(inspector_control("level", EDITOR_TYPE_NUMBER));

    write_isf(folder, "Dim Lights.fs", "gain");
    gint64 start = g_get_monotonic_time();
    g_assert_nonnull(inspector_control("gain", EDITOR_TYPE_NUMBER));
    g_assert_cmpint(viewed_red(), ==, 51);
    g_test_message("shown after %d ms", (int)((g_get_monotonic_time() - start) / 1000));
}

static void isf_shaders_come_from_a_chosen_folder_or_a_drop(void)
{
    write_isf("mine", "Haze.fs", "level");
    open_sketch("white = value(value: 1)");
    gtk_widget_activate_action(the_canvas()->area, "win.choose-folder", NULL);
    choose_file("mine");
    hover(canvas_share(0.4, 0.8));
    press("Tab");
    search_for("haze");
    EXPECT_INPUT("Haze", "file", "'mine/Haze.fs'");
    g_autofree char *path = g_canonicalize_filename("mine/Haze.fs", NULL);
    canvas_take_files(the_canvas(), WORDS(path), (point){0, 300});
    g_assert_cmpstr(box_of("Haze2")->type_name, ==, "isf");
    g_assert_nonnull(box_find_port(box_of("Haze2"), "level", false));
}

void add_tests(void)
{
    start_application(1);
    ADD_TEST(typed_code_makes_ports_and_keeps_their_wires);
    ADD_TEST(saving_its_file_updates_ports_and_viewer);
    ADD_TEST(the_faulty_line_is_marked_until_it_is_mended);
    ADD_TEST(a_fault_shows_before_the_node_is_wired);
    ADD_TEST(a_value_whose_parameter_is_gone_can_be_cleared);
    ADD_TEST(isf_shaders_are_found_by_name_and_followed);
    ADD_TEST(isf_shaders_come_from_a_chosen_folder_or_a_drop);
}

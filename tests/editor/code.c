/* Nodes whose ports come from their code. */
#include "user.h"

#include "inspector/number.h"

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

void add_tests(void)
{
    start_application(1);
    ADD_TEST(typed_code_makes_ports_and_keeps_their_wires);
    ADD_TEST(saving_its_file_updates_ports_and_viewer);
}

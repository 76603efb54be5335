/* A new user's first effect, from an empty graph to a picture, with pointer and keys alone. */
#include "user.h"

#include "inspector/number.h"

static void tidy_up(void)
{
    hover(canvas_share(0.5, 0.97));
    press("Escape l");
}

static void add_before(const char *node, const char *input, const char *words)
{
    /* With Shift, a scene's socket starts another wire and keeps those that it has. */
    drag_with("shift", LEFT_BUTTON, input_socket(node, input), canvas_share(0.9, 0.8));
    search_for(words);
    tidy_up();
}

static void choose_in_inspector(const char *node, const char *path)
{
    click(header_of(node));
    click(middle_of(inspector_control("file", GTK_TYPE_BUTTON)));
    choose_file(path);
}

static void build_ice(void)
{
    hover(canvas_share(0.4, 0.4));
    press("Tab");
    search_for("render");
    add_before("render", "scene", "skybox");
    add_before("skybox", "cubemap", "cubemap");
    click(value_on_node("cubemap", "file"));
    choose_file("assets/sky.png");
    add_before("render", "scene", "object");
    add_before("object", "mesh", "cube");
    add_before("object", "color", "grab");
    add_before("grab", "offset", "multiply");
    click(header_of("math"));
    click(middle_of(inspector_control("b", EDITOR_TYPE_NUMBER)));
    type_text("0.06\n");
    double_click(canvas_share(0.85, 0.1));
    search_for("normal map");
    tidy_up();
    choose_in_inspector("normal_map", "assets/bumps.png");
    drag(output_socket("normal_map", "offset"), input_socket("math", "a"));
    tidy_up();
}

static void expect_undo_and_redo(const char *first)
{
    g_autofree char *last = graph_text(the_graph());
    const sheen_history *history = editor_document_history(the_document());
    for (int i = 0; i < 100 && sheen_history_can_undo(history); i++)
        press("ctrl+z");
    EXPECT_TEXT(graph_text(the_graph()), first);
    g_assert_true(editor_document_is_modified(the_document()));
    for (int i = 0; i < 100 && sheen_history_can_redo(history); i++)
        press("ctrl+shift+z");
    EXPECT_TEXT(graph_text(the_graph()), last);
    g_assert_false(editor_document_is_modified(the_document()));
}

static void ice_is_built_from_nothing(void)
{
    open_file(NULL);
    click_text("Empty Graph");
    wait_for_text("Wire a picture to the Output");
    g_autofree char *first = graph_text(the_graph());
    build_ice();
    EXPECT_WIRES("cubemap>skybox.cubemap grab>object.color math>grab.offset mesh>object.mesh "
                 "normal_map.offset>math.a object>render.scene render>/ skybox>render.scene");
    EXPECT_INPUT("math", "op", "'multiply'");
    EXPECT_INPUT("math", "b", "0.06");
    EXPECT_INPUT("mesh", "shape", "'cube'");

    press("ctrl+s");
    choose_file("ice");
    click_text("Export PNG");
    choose_file("exported.png");
    wait_for_text("Exported ");
    expect_shell(0, "sheen render ice.json -o rendered.png && sheen fmt --check ice.json", NULL);
    expect_shell(0, "sheen render ice.json --set math.b=0 -o unbent.png", NULL);
    g_autoptr(sheen_picture) rendered = load_picture("rendered.png");
    g_autoptr(sheen_picture) exported = load_picture("exported.png");
    g_autoptr(sheen_picture) unbent = load_picture("unbent.png");
    expect_same(viewed_picture(), rendered, 0);
    expect_same(exported, rendered, 0);
    g_assert_cmpfloat(sheen_picture_compare(unbent, rendered, (sheen_tolerance){2, 0}, NULL), >, 1);

    expect_undo_and_redo(first);
    expect_same(viewed_picture(), rendered, 0);
}

void add_tests(void)
{
    start_application(1);
    ADD_TEST(ice_is_built_from_nothing);
}

/* Plugins that are built, rebuilt and broken while the editor runs. */
#include "editions.h"
#include "user.h"

#include <glib/gstdio.h>

#define GREY_SKETCH "size: [160, 90], grey = edition:grey(gain: 0.5) both = mix(a: @grey, b: @grey)"

static void install(GString *module)
{
    g_autofree char *folder = g_build_filename(g_get_user_data_dir(), "sheen", "plugins", NULL);
    g_autofree char *path = g_build_filename(folder, "edition.so", NULL);
    g_assert_no_errno(g_mkdir_with_parents(folder, 0755));
    edition_write(module, path);
}

static bool viewer_shows(double level)
{
    const render_result *frame = editor_renderer_frame(the_renderer());
    return frame && fabs(color_at(frame->picture, 0, 0).g - level) < 0.01;
}

static void open_edition(int digit)
{
    install(edition_new(digit));
    write_sketch("graph.json", GREY_SKETCH);
    open_file("graph.json");
    WAIT_UNTIL(viewer_shows(0.05 * digit));
}

static void the_viewer_follows_and_the_graph_is_kept(void)
{
    open_edition(2);
    g_autofree char *before = graph_text(the_graph());
    click(header_of("grey"));
    for (int digit = 3; digit <= 6; digit++) {
        install(edition_new(digit));
        gint64 start = g_get_monotonic_time();
        WAIT_UNTIL(viewer_shows(0.05 * digit));
        g_test_message("shown after %d ms", (int)((g_get_monotonic_time() - start) / 1000));
    }
    EXPECT_TEXT(graph_text(the_graph()), before);
    EXPECT_SELECTION("grey");
    g_assert_false(editor_document_is_modified(the_document()));

    double_click(value_on_node("grey", "gain"));
    type_text("1\n");
    WAIT_UNTIL(viewer_shows(0.6));
}

static void new_inputs_and_types_show(void)
{
    open_edition(2);
    click(header_of("grey"));
    GString *renamed = edition_new(2);
    edition_patch(renamed, "gain", "lift", sizeof "gain");
    edition_patch(renamed, "edition:wedge", "edition:slice", sizeof "edition:wedge");
    install(renamed);
    wait_for_text("lift");
    EXPECT_INPUT("grey", "gain", "0.5");

    hover(canvas_share(0.5, 0.8));
    press("Tab");
    search_for("edition:slice");
    g_assert_cmpstr(sheen_graph_node_type(the_graph(), editor_document_active_node(the_document())),
                    ==, "edition:slice");
}

static void a_broken_build_is_a_notice(void)
{
    open_edition(2);
    install(g_string_truncate(edition_new(4), 5000));
    wait_for_text("edition.so: cannot load it: the file is cut short");
    double_click(value_on_node("grey", "gain"));
    type_text("1\n");
    WAIT_UNTIL(viewer_shows(0.2));
    install(edition_new(4));
    WAIT_UNTIL(viewer_shows(0.4));
}

static void a_reload_ends_what_refers_to_the_old_types(void)
{
    open_edition(2);
    hover(canvas_share(0.5, 0.8));
    press("Tab");
    g_assert_nonnull(the_canvas()->panel);
    install(edition_new(3));
    WAIT_UNTIL(viewer_shows(0.15));
    g_assert_null(the_canvas()->panel);

    drag_and_hold(value_on_node("grey", "gain"), beside(value_on_node("grey", "gain"), 40, 0));
    g_assert_cmpfloat(value_of("grey", "gain", 0), >, 0.5);
    install(edition_new(4));
    WAIT_UNTIL(viewer_shows(0.2));
    let_go();
    EXPECT_INPUT("grey", "gain", "0.5");
}

static void the_viewer_lets_go_of_an_output_that_is_gone(void)
{
    open_edition(2);
    click_with("ctrl+shift", LEFT_BUTTON, output_socket("grey", "red"));
    wait_for_text("grey.red");
    GString *swapped = edition_new(2);
    edition_patch(swapped, "edition:grey", "edition:gray", sizeof "edition:grey");
    edition_patch(swapped, "edition:wedge", "edition:grey\0", sizeof "edition:wedge");
    install(swapped);
    WAIT_UNTIL(!editor_document_viewed(the_document(), &(size_t){0}));
}

void add_tests(void)
{
    start_application(1);
    ADD_TEST(the_viewer_follows_and_the_graph_is_kept);
    ADD_TEST(new_inputs_and_types_show);
    ADD_TEST(the_viewer_lets_go_of_an_output_that_is_gone);
    ADD_TEST(a_broken_build_is_a_notice);
    ADD_TEST(a_reload_ends_what_refers_to_the_old_types);
}

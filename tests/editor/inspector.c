/* The inspector and the timeline. */
#include "user.h"

#include "inspector/color_picker.h"
#include "inspector/gradient.h"
#include "inspector/gradient_editor.h"
#include "inspector/input_row.h"
#include "inspector/number.h"
#include "timeline/private.h"

#include <locale.h>

#define CHAIN "board = checker() soft = blur(source: @board)"
#define KEYED "fps: 10, soft = blur(radius: {keys: [[0, 1], [2, 5]]})"

static place number_for(const char *input)
{
    return middle_of(inspector_control(input, EDITOR_TYPE_NUMBER));
}

static EditorTimeline *the_timeline(void)
{
    return find_of_type(the_window(), EDITOR_TYPE_TIMELINE);
}

static place on_ruler(double seconds)
{
    return place_in(the_timeline()->ruler, timeline_x_of(the_timeline(), seconds), 10);
}

static place on_first_lane(double seconds)
{
    return (place){on_ruler(seconds).x, place_in(the_timeline()->lanes_area, 0, 10).y};
}

static void a_number_is_scrubbed_typed_and_reset(void)
{
    open_sketch(CHAIN);
    click(header_of("soft"));
    drag(number_for("radius"), beside(number_for("radius"), 60, 0));
    g_assert_cmpfloat(value_of("soft", "radius", 0), >, 4);
    g_assert_cmpint(count_undo_steps(), ==, 1);
    click(number_for("radius"));
    type_text("1/4\n");
    EXPECT_INPUT("soft", "radius", "0.25");
    click(beside(number_for("radius"), 20, 0));
    type_text("wide\n");
    EXPECT_INPUT("soft", "radius", "0.25");
    click_text("Reset radius");
    EXPECT_INPUT("soft", "radius", "");

    /* What is being typed is not lost by looking elsewhere. */
    click(number_for("radius"));
    type_text("7");
    click(header_of("board"));
    EXPECT_INPUT("soft", "radius", "7");
}

static void one_drag_of_a_colour_is_one_step(void)
{
    open_sketch(CHAIN);
    click(header_of("board"));
    click(middle_of(inspector_control("a", GTK_TYPE_MENU_BUTTON)));
    WAIT_UNTIL(find_of_type(the_window(), EDITOR_TYPE_COLOR_PICKER));
    GtkWidget *square =
        find_of_type(find_of_type(the_window(), EDITOR_TYPE_COLOR_PICKER), GTK_TYPE_DRAWING_AREA);
    place middle = middle_of(square);
    drag(middle, place_in(square, gtk_widget_get_width(square) + 4, -4));
    EXPECT_INPUT("board", "a", "'#ff0000'");
    g_assert_cmpint(count_undo_steps(), ==, 1);
    click_text("sRGB code");
    press("ctrl+a");
    type_text("3366cc\n");
    EXPECT_INPUT("board", "a", "'#3366cc'");
    press("Escape");
    g_assert_null(find_of_type(the_window(), EDITOR_TYPE_COLOR_PICKER));
    place swatch = middle_of(inspector_control("a", GTK_TYPE_MENU_BUTTON));
    WAIT_UNTIL(screen_pixel(beside(swatch, 40, 0)) == 0x3366cc);
}

static void choices_switches_and_names_are_set(void)
{
    open_sketch("thing = object() view = render(scene: @thing)");
    click(header_of("thing"));
    click(middle_of(inspector_control("two_sided", GTK_TYPE_SWITCH)));
    WAIT_UNTIL(value_of("thing", "two_sided", 0) == 1);
    click(middle_of(inspector_control("blend", GTK_TYPE_DROP_DOWN)));
    click_text("multiply");
    EXPECT_INPUT("thing", "blend", "'multiply'");
    click_text("The node's name");
    press("ctrl+a");
    type_text("ball\n");
    EXPECT_WIRES("ball>view.scene view>/");

    /* As with a number, leaving the field is as good as Enter. */
    click(beside(middle_of(wait_for_text("The node's name")), 20, 0));
    press("ctrl+a");
    type_text("globe");
    click(header_of("view"));
    WAIT_UNTIL(diagram_find(the_canvas()->diagram, "globe"));
    EXPECT_SELECTION("view");
}

static gradient the_stops(void)
{
    return gradient_read(the_document(), "tint",
                         editor_document_input(the_document(), "tint", "stops"));
}

static void gradient_stops_are_added_dragged_coloured_and_removed(void)
{
    open_sketch("tint = ramp(factor: 0.5)");
    click(header_of("tint"));
    GtkWidget *bar =
        find_of_type(inspector_control("stops", EDITOR_TYPE_GRADIENT), GTK_TYPE_DRAWING_AREA);
    drag(beside(middle_of(bar), -80, 0), middle_of(bar));
    g_assert_cmpuint(the_stops().count, ==, 3);
    g_assert_cmpfloat_with_epsilon(the_stops().stops[2].position, 0.5, 0.01);
    g_assert_cmpint(count_undo_steps(), ==, 1);

    click(middle_of(bar));
    click_text("The stop's position");
    type_text("0.5\n");
    click_text("The stop's colour");
    click_text("sRGB code");
    press("ctrl+a");
    type_text("red\n");
    press("Escape");
    EXPECT_INPUT("tint", "stops", "[[0,0,0,0,1],[1,1,1,1,1],[0.5,1,0,0,1]]");
    viewed_picture();
    g_assert_cmphex(screen_pixel(in_picture(0.5, 0.2)), ==, 0xff0000);
    guint32 swatch = screen_pixel(beside(value_on_node("tint", "stops"), -4, 0));
    g_assert_true(swatch > 0xe00000 && (swatch & 0xffff) == 0);

    click(middle_of(bar));
    press("Right Delete");
    EXPECT_INPUT("tint", "stops", "[[0,0,0,0,1],[0.5,1,0,0,1]]");
    click_text("Add a stop");
    EXPECT_INPUT("tint", "stops", "[[0,0,0,0,1],[0.5,1,0,0,1],[0.25,0.5,0,0,1]]");
}

static void text_is_typed_on_its_node(void)
{
    open_sketch("title = text()");
    click(value_on_node("title", "text"));
    type_text("Max");
    press("shift+Return");
    type_text("1 2\n");
    EXPECT_INPUT("title", "text", "'Max\\n1 2'");
    g_assert_null(the_canvas()->panel);
    g_assert_cmpint(count_undo_steps(), ==, 1);
    GtkEditable *entry = inspector_control("text", GTK_TYPE_ENTRY);
    g_assert_cmpstr(gtk_editable_get_text(entry), ==, "Max\n1 2");
}

static void the_graphs_settings_are_edited(void)
{
    open_sketch(CHAIN);
    click_text("Graph");
    click_text("Width");
    type_text("64\t32\t12\t2\n");
    sheen_settings settings = sheen_graph_settings(the_graph());
    g_assert_cmpfloat(settings.fps, ==, 12);
    g_assert_cmpfloat(settings.duration, ==, 2);
    g_assert_cmpint(viewed_picture()->size.width, ==, 64);
    g_assert_cmpint(viewed_picture()->size.height, ==, 32);
}

static void passes_show_their_code_and_time(void)
{
    open_sketch(CHAIN);
    click_text("Passes");
    click_text("Time them");
    viewed_picture();
    g_assert_cmpfloat(editor_renderer_node_ms(the_renderer(), "soft"), >, 0);
    g_autofree char *code = NULL;
    g_object_get(gtk_text_view_get_buffer(find_of_type(the_window(), GTK_TYPE_TEXT_VIEW)), "text",
                 &code, NULL);
    expect_contains(code, "void main");
}

static void keys_are_set_moved_and_deleted(void)
{
    open_sketch("fps: 10, " CHAIN);
    click(header_of("soft"));
    click_text("Add or remove a key at this frame for radius");
    click(on_ruler(2));
    click(number_for("radius"));
    type_text("9\n");
    EXPECT_INPUT("soft", "radius", "{'keys':[[0,4],[2,9]]}");
    drag(on_first_lane(2), on_first_lane(3));
    EXPECT_INPUT("soft", "radius", "{'keys':[[0,4],[3,9]]}");
    g_assert_cmpint(count_undo_steps(), ==, 3);
    click(on_first_lane(0));
    press("Delete");
    EXPECT_INPUT("soft", "radius", "{'keys':[[3,9]]}");

    /* A key that has just been dragged is still the chosen one. */
    drag(on_first_lane(3), on_first_lane(1));
    press("Delete");
    EXPECT_INPUT("soft", "radius", "9");
}

static void time_is_scrubbed_stepped_and_played(void)
{
    open_sketch(KEYED);
    EditorDocument *document = the_document();
    drag(on_ruler(0.2), on_ruler(1));
    g_assert_cmpfloat(value_of("soft", "radius", 0), ==, 3);
    press("Right Right Left");
    g_assert_cmpint(editor_document_frame(document), ==, 11);
    press("Up");
    g_assert_cmpint(editor_document_frame(document), ==, 20);
    press("End Left space");
    WAIT_UNTIL(editor_document_frame(document) < 38);
    press("space End Left");
    click_text("Loop");
    click_text("Play or pause");
    WAIT_UNTIL(!the_timeline()->ticker);
    g_assert_cmpint(editor_document_frame(document), ==, 39);
    g_assert_false(editor_document_is_modified(document));
}

static bool is_control(GtkWidget *widget)
{
    return GTK_IS_BUTTON(widget) || GTK_IS_ENTRY(widget) || GTK_IS_SWITCH(widget) ||
           GTK_IS_DROP_DOWN(widget) || GTK_IS_MENU_BUTTON(widget) || GTK_IS_DRAWING_AREA(widget);
}

/* Returns how many controls there are. */
static int expect_labels(GtkWidget *widget)
{
    if (is_control(widget) && !GTK_IS_EDITABLE(widget) && find_of_type(widget, GTK_TYPE_LABEL))
        return 1;
    if (is_control(widget)) {
        if (!gtk_test_accessible_has_property(GTK_ACCESSIBLE(widget),
                                              GTK_ACCESSIBLE_PROPERTY_LABEL))
            fail("a %s has no label", G_OBJECT_TYPE_NAME(widget));
        return 1;
    }
    int count = 0;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        count += gtk_widget_get_mapped(child) ? expect_labels(child) : 0;
    return count;
}

static void every_node_has_labelled_controls(void)
{
    open_sketch(CHAIN);
    click_text("Pause rendering");
    GtkWidget *workspace = GTK_WIDGET(the_window()->workspace);
    int others = expect_labels(workspace);
    const sheen_registry *registry = editor_document_registry(the_document());
    for (size_t i = 0; i < sheen_registry_count(registry); i++) {
        const sheen_node_type *type = sheen_registry_get(registry, i);
        g_autofree char *id = canvas_add_node(the_canvas(), type->desc.type, (point){0, 0});
        editor_document_commit(the_document(), 0);
        editor_document_select_only(the_document(), id);
        catch_up();
        g_assert_cmpint(expect_labels(workspace) - others, >, (int)type->input_count);
        editor_document_undo(the_document());
    }
}

static void a_decimal_comma_stays_out_of_the_file(void)
{
    expect_shell(0, "mkdir locales && localedef -i de_DE -f UTF-8 locales/de_DE.UTF-8", NULL);
    g_autofree char *locales = g_canonicalize_filename("locales", NULL);
    g_setenv("LOCPATH", locales, TRUE);
    g_assert_nonnull(setlocale(LC_NUMERIC, "de_DE.UTF-8"));
    open_sketch(CHAIN);
    click(header_of("soft"));
    click(number_for("radius"));
    type_text("1,25\n");
    click_text("Graph");
    click_text("Frames a second");
    type_text("12.5\n");
    press("ctrl+s");
    g_autofree char *saved = read_text("graph.json");
    expect_contains(saved, "\"radius\": 1.25");
    expect_contains(saved, "\"fps\": 12.5");
    expect_shell(0, "sheen render graph.json -o plain.png", NULL);
    g_autoptr(sheen_picture) plain = load_picture("plain.png");
    expect_same(viewed_picture(), plain, 0);
}

void add_tests(void)
{
    start_application(1);
    ADD_TEST(a_number_is_scrubbed_typed_and_reset);
    ADD_TEST(one_drag_of_a_colour_is_one_step);
    ADD_TEST(choices_switches_and_names_are_set);
    ADD_TEST(gradient_stops_are_added_dragged_coloured_and_removed);
    ADD_TEST(text_is_typed_on_its_node);
    ADD_TEST(the_graphs_settings_are_edited);
    ADD_TEST(passes_show_their_code_and_time);
    ADD_TEST(keys_are_set_moved_and_deleted);
    ADD_TEST(time_is_scrubbed_stepped_and_played);
    ADD_TEST(every_node_has_labelled_controls);
    ADD_TEST(a_decimal_comma_stays_out_of_the_file);
}

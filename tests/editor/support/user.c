#include "user.h"

#include "inspector/input_row.h"

static GApplication *application;

void start_application(int scale)
{
    screen_start(scale);
    g_setenv("SHEEN_PLUGIN_PATH", BUILD_ROOT "/tests/editor/plugins", TRUE);
    application = G_APPLICATION(editor_application_new(SOURCE_ROOT "/examples"));
    g_assert_true(g_application_register(application, NULL, NULL));
    g_object_set(gtk_settings_get_default(), "gtk-enable-animations", FALSE, NULL);
}

void close_windows(void)
{
    GListModel *windows = gtk_window_get_toplevels();
    for (guint count = 0; (count = g_list_model_get_n_items(windows));) {
        g_autoptr(GtkWindow) window = g_list_model_get_item(windows, count - 1);
        gtk_window_destroy(window);
    }
}

/* Also shows that nothing keeps a closed document's renderer alive. */
static void end_test(void *unused G_GNUC_UNUSED)
{
    close_windows();
    WAIT_UNTIL(workers_wait(0));
    expect_shell(0, "rm -rf sheen/drafts sheen/unfinished", NULL);
}

void open_file(const char *path)
{
    g_autoptr(GFile) file = path ? g_file_new_for_path(path) : NULL;
    g_test_queue_destroy(end_test, NULL);
    if (file)
        g_application_open(application, &file, 1, "");
    else
        g_application_activate(application);
    WAIT_UNTIL(gtk_widget_get_width(GTK_WIDGET(the_window())) > 0);
    if (g_list_model_get_n_items(gtk_window_get_toplevels()) == 1)
        give_keyboard(the_window());
}

void open_sketch(const char *sketch)
{
    write_sketch("graph.json", sketch);
    open_file("graph.json");
    viewed_picture();
}

EditorWindow *the_window(void)
{
    return gtk_application_get_windows(GTK_APPLICATION(application))->data;
}

EditorDocument *the_document(void)
{
    return the_window()->document;
}

sheen_graph *the_graph(void)
{
    return editor_document_graph(the_document());
}

EditorCanvas *the_canvas(void)
{
    return find_of_type(the_window(), EDITOR_TYPE_CANVAS);
}

EditorViewer *the_viewer(void)
{
    return find_of_type(the_window(), EDITOR_TYPE_VIEWER);
}

EditorRenderer *the_renderer(void)
{
    return editor_workspace_renderer(the_window()->workspace);
}

const sheen_picture *viewed_picture(void)
{
    WAIT_UNTIL(editor_renderer_is_settled(the_renderer()));
    catch_up();
    return editor_renderer_outcome(the_renderer())->picture;
}

int count_undo_steps(void)
{
    int count = 0;
    for (; sheen_history_can_undo(editor_document_history(the_document())); count++)
        editor_document_undo(the_document());
    for (int i = 0; i < count; i++)
        editor_document_redo(the_document());
    return count;
}

float value_of(const char *node, const char *input, int component)
{
    const sheen_input_desc *desc = editor_document_input(the_document(), node, input);
    return editor_document_read(the_document(), node, desc).number.value[component];
}

typedef bool (*widget_test)(GtkWidget *widget, const void *wanted);

static GtkWidget *find_widget(GtkWidget *root, widget_test is_wanted, const void *wanted)
{
    if (!gtk_widget_get_mapped(root))
        return NULL;
    GtkWidget *found = is_wanted(root, wanted) ? root : NULL;
    for (GtkWidget *child = gtk_widget_get_first_child(root); child && !found;
         child = gtk_widget_get_next_sibling(child))
        found = find_widget(child, is_wanted, wanted);
    return found;
}

static bool is_of_type(GtkWidget *widget, const void *type)
{
    return G_TYPE_CHECK_INSTANCE_TYPE(widget, *(const GType *)type);
}

static bool has_text(GtkWidget *widget, const void *start)
{
    const char *text = GTK_IS_LABEL(widget) ? gtk_label_get_text(GTK_LABEL(widget))
                                            : gtk_widget_get_tooltip_text(widget);
    return text && g_str_has_prefix(text, start);
}

static bool is_row_for(GtkWidget *widget, const void *input)
{
    return EDITOR_IS_INPUT_ROW(widget) &&
           g_str_equal(gtk_label_get_text(GTK_LABEL(gtk_widget_get_first_child(widget))), input);
}

void *find_of_type(void *root, GType type)
{
    return find_widget(root, is_of_type, &type);
}

void *find_text(void *root, const char *start)
{
    return find_widget(root, has_text, start);
}

static GtkWidget *find_anywhere(widget_test is_wanted, const void *wanted)
{
    GListModel *windows = gtk_window_get_toplevels();
    GtkWidget *found = NULL;
    for (guint i = g_list_model_get_n_items(windows); i-- > 0 && !found;) {
        g_autoptr(GtkWidget) window = g_list_model_get_item(windows, i);
        found = find_widget(window, is_wanted, wanted);
    }
    return found;
}

void *wait_for_text(const char *start)
{
    g_test_message("Looking for \"%s\"", start);
    WAIT_UNTIL(find_anywhere(has_text, start));
    catch_up();
    return find_anywhere(has_text, start);
}

void click_text(const char *start)
{
    click(middle_of(wait_for_text(start)));
}

static GtkWidget *wait_for_window(GType type)
{
    WAIT_UNTIL(find_anywhere(is_of_type, &type));
    GtkWidget *window = find_anywhere(is_of_type, &type);
    give_keyboard(window);
    return g_object_ref(window);
}

static void return_from(GtkWidget *dialog)
{
    WAIT_UNTIL(!gtk_widget_get_mapped(dialog));
    catch_up();
    if (gtk_application_get_windows(GTK_APPLICATION(application)) &&
        !find_anywhere(is_of_type, &(GType){ADW_TYPE_MESSAGE_DIALOG}) &&
        !find_anywhere(is_of_type, &(GType){GTK_TYPE_DIALOG}))
        give_keyboard(the_window());
}

static bool is_button_for(GtkWidget *widget, const void *label)
{
    return GTK_IS_BUTTON(widget) && find_text(widget, label);
}

void answer(const char *label)
{
    g_autoptr(GtkWidget) dialog = wait_for_window(ADW_TYPE_MESSAGE_DIALOG);
    click(middle_of(find_widget(dialog, is_button_for, label)));
    return_from(dialog);
}

void choose_file(const char *path)
{
    g_autoptr(GtkWidget) dialog = wait_for_window(GTK_TYPE_FILE_CHOOSER_DIALOG);
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    /* Pasted, since the chooser's completion would race with typing. */
    gdk_clipboard_set_text(gtk_widget_get_clipboard(dialog), absolute);
    if (gtk_file_chooser_get_action(GTK_FILE_CHOOSER(dialog)) != GTK_FILE_CHOOSER_ACTION_SAVE)
        press("ctrl+l");
    WAIT_UNTIL(GTK_IS_TEXT(gtk_window_get_focus(GTK_WINDOW(dialog))));
    GtkEditable *entry = GTK_EDITABLE(gtk_window_get_focus(GTK_WINDOW(dialog)));
    press("ctrl+a ctrl+v");
    WAIT_UNTIL(g_str_has_prefix(gtk_editable_get_text(entry), absolute));
    WAIT_UNTIL(gtk_widget_is_sensitive(gtk_window_get_default_widget(GTK_WINDOW(dialog))));
    press("Return");
    return_from(dialog);
}

void *inspector_control(const char *input, GType type)
{
    WAIT_UNTIL(find_anywhere(is_row_for, input));
    return find_of_type(find_anywhere(is_row_for, input), type);
}

const box *box_of(const char *node)
{
    const box *found = diagram_find(the_canvas()->diagram, node);
    if (!found)
        g_error("there is no \"%s\" in %s", node, graph_text(the_graph()));
    return found;
}

place on_canvas(point at)
{
    point screen = canvas_to_screen(the_canvas(), at);
    return place_in(the_canvas()->area, screen.x, screen.y);
}

place canvas_share(double across, double down)
{
    GtkWidget *area = the_canvas()->area;
    return place_in(area, across * gtk_widget_get_width(area), down * gtk_widget_get_height(area));
}

static place centre_on_canvas(rect bounds)
{
    point centre;
    graphene_rect_get_center(&bounds, &centre);
    return on_canvas(centre);
}

place header_of(const char *node)
{
    return centre_on_canvas(box_header(box_of(node)));
}

place input_socket(const char *node, const char *input)
{
    return on_canvas(port_socket(box_find_port(box_of(node), input, false)));
}

place output_socket(const char *node, const char *output)
{
    return on_canvas(port_socket(box_find_port(box_of(node), output, true)));
}

place value_on_node(const char *node, const char *input)
{
    return centre_on_canvas(port_cell(box_find_port(box_of(node), input, false), 0, 1));
}

place in_picture(double across, double down)
{
    rect bounds = viewer_picture_bounds(the_viewer());
    return place_in(the_viewer()->area, bounds.origin.x + across * bounds.size.width,
                    bounds.origin.y + down * bounds.size.height);
}

void search_for(const char *words)
{
    WAIT_UNTIL(the_canvas()->panel);
    type_text(words);
    press("Return");
    WAIT_UNTIL(!the_canvas()->panel);
}

#include "widgets.h"

#include <math.h>

GtkWidget *widget_describe(GtkWidget *widget, const char *name)
{
    gtk_widget_set_tooltip_text(widget, name);
    gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    return widget;
}

static GtkWidget *dress_button(GtkWidget *button, const char *icon, const char *name,
                               const char *action)
{
    gtk_button_set_icon_name(GTK_BUTTON(button), icon);
    gtk_widget_add_css_class(button, "flat");
    gtk_widget_set_focus_on_click(button, FALSE);
    gtk_widget_set_valign(button, GTK_ALIGN_CENTER);
    if (action)
        gtk_actionable_set_detailed_action_name(GTK_ACTIONABLE(button), action);
    return widget_describe(button, name);
}

GtkWidget *icon_button_new(const char *icon, const char *name, const char *action)
{
    return dress_button(gtk_button_new(), icon, name, action);
}

GtkWidget *icon_toggle_new(const char *icon, const char *name, const char *action)
{
    return dress_button(gtk_toggle_button_new(), icon, name, action);
}

GtkWidget *text_label_new(const char *text, const char *style)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "ellipsize",
                                    PANGO_ELLIPSIZE_END, NULL);
    if (style)
        gtk_widget_add_css_class(label, style);
    return label;
}

GtkWidget *paragraph_new(const char *text, const char *style)
{
    GtkWidget *label = text_label_new(text, style);
    g_object_set(label, "ellipsize", PANGO_ELLIPSIZE_NONE, "wrap", TRUE, "wrap-mode",
                 PANGO_WRAP_WORD_CHAR, NULL);
    return label;
}

static GtkWidget *box_new(GtkOrientation orientation, int spacing, va_list children)
{
    GtkWidget *box = gtk_box_new(orientation, spacing);
    for (GtkWidget *child = NULL; (child = va_arg(children, GtkWidget *));)
        gtk_box_append(GTK_BOX(box), child);
    return box;
}

GtkWidget *row_new(int spacing, ...)
{
    va_list children;
    va_start(children, spacing);
    GtkWidget *box = box_new(GTK_ORIENTATION_HORIZONTAL, spacing, children);
    va_end(children);
    return box;
}

GtkWidget *column_new(int spacing, ...)
{
    va_list children;
    va_start(children, spacing);
    GtkWidget *box = box_new(GTK_ORIENTATION_VERTICAL, spacing, children);
    va_end(children);
    return box;
}

GtkWidget *scrolled_new(GtkWidget *child)
{
    return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, "vexpand",
                        TRUE, "child", child, NULL);
}

GtkWidget *drawing_area_new(const char *name, GtkDrawingAreaDrawFunc draw, void *data)
{
    GtkWidget *area =
        g_object_new(GTK_TYPE_DRAWING_AREA, "focusable", TRUE, "hexpand", TRUE, "vexpand", TRUE,
                     "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(area), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw, data, NULL);
    return area;
}

void box_clear(GtkWidget *box)
{
    for (GtkWidget *child = NULL; (child = gtk_widget_get_last_child(box));)
        gtk_box_remove(GTK_BOX(box), child);
}

GtkWidget *list_heading_new(const char *title, GtkWidget *button)
{
    GtkWidget *label = text_label_new(title, "heading");
    GtkWidget *row = row_new(6, label, button, NULL);
    gtk_widget_set_hexpand(label, TRUE);
    gtk_widget_set_css_classes(row, (const char *[]){"input-row", "list-heading", NULL});
    return row;
}

void *widget_add_controller(GtkWidget *widget, void *controller)
{
    gtk_widget_add_controller(widget, controller);
    return controller;
}

void widget_on_drag(GtkWidget *widget, GCallback begin, GCallback update, GCallback end, void *data)
{
    GtkGestureSingle *drag = widget_add_controller(widget, gtk_gesture_drag_new());
    gtk_gesture_single_set_button(drag, 0);
    g_signal_connect_swapped(drag, "drag-begin", begin, data);
    g_signal_connect_swapped(drag, "drag-update", update, data);
    g_signal_connect_swapped(drag, "drag-end", end, data);
}

void widget_focus_gently(GtkWidget *widget)
{
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(widget));
    if (!focus || !(GTK_IS_TEXT(focus) || GTK_IS_TEXT_VIEW(focus) ||
                    gtk_widget_get_ancestor(focus, GTK_TYPE_POPOVER)))
        gtk_widget_grab_focus(widget);
}

void widget_drop_focus(GtkWidget *widget)
{
    GtkRoot *root = gtk_widget_get_root(widget);
    GtkWidget *focus = root ? gtk_root_get_focus(root) : NULL;
    if (focus && (focus == widget || gtk_widget_is_ancestor(focus, widget)))
        gtk_root_set_focus(root, NULL);
}

const char *format_number(char text[static G_ASCII_DTOSTR_BUF_SIZE], double value)
{
    bool is_tiny = fabs(value) < 0.01 && value != 0;
    if (is_tiny || !(fabs(value) < 1e7))
        return g_ascii_formatd(text, G_ASCII_DTOSTR_BUF_SIZE, "%.3g", value);
    char *end = text + strlen(g_ascii_formatd(text, G_ASCII_DTOSTR_BUF_SIZE, "%.3f", value + 0.0));
    while (end[-1] == '0')
        end--;
    end[end[-1] == '.' ? -1 : 0] = '\0';
    return text;
}

typedef struct choice {
    files_chosen_fn chosen;
    GObject *owner;
} choice;

static void on_files_chosen(GtkNativeDialog *dialog, int response, choice *pending)
{
    g_autoptr(GListModel) files = gtk_file_chooser_get_files(GTK_FILE_CHOOSER(dialog));
    g_autoptr(GPtrArray) paths = g_ptr_array_new_null_terminated(1, g_free, TRUE);
    for (guint i = 0; response == GTK_RESPONSE_ACCEPT && i < g_list_model_get_n_items(files); i++) {
        g_autoptr(GFile) file = g_list_model_get_item(files, i);
        if (g_file_peek_path(file))
            g_ptr_array_add(paths, g_file_get_path(file));
    }
    if (paths->len)
        pending->chosen((const char *const *)paths->pdata, pending->owner);
    g_object_unref(pending->owner);
    g_free(pending);
    g_object_unref(dialog);
}

static void add_filter(GtkFileChooser *chooser, const char *name, const char *const *suffixes)
{
    g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();
    gtk_file_filter_set_name(filter, name);
    if (!suffixes)
        gtk_file_filter_add_pattern(filter, "*");
    for (; suffixes && *suffixes; suffixes++)
        gtk_file_filter_add_suffix(filter, *suffixes);
    gtk_file_chooser_add_filter(chooser, filter);
}

void choose_files(GtkWidget *parent, file_request request, files_chosen_fn chosen, void *owner)
{
    GtkFileChooserNative *dialog = gtk_file_chooser_native_new(
        request.title, GTK_WINDOW(gtk_widget_get_root(parent)), request.action, NULL, NULL);
    GtkFileChooser *chooser = GTK_FILE_CHOOSER(dialog);
    gtk_file_chooser_set_select_multiple(chooser, request.takes_several);
    if (request.suffixes) {
        add_filter(chooser, request.kind, request.suffixes);
        add_filter(chooser, "All files", NULL);
    }
    g_autofree char *folder = request.near ? g_path_get_dirname(request.near) : g_get_current_dir();
    g_autoptr(GFile) start = g_file_new_for_path(folder);
    gtk_file_chooser_set_current_folder(chooser, start, NULL);
    if (request.name)
        gtk_file_chooser_set_current_name(chooser, request.name);

    choice pending = {chosen, g_object_ref(owner)};
    g_signal_connect(dialog, "response", G_CALLBACK(on_files_chosen),
                     g_memdup2(&pending, sizeof pending));
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(dialog), TRUE);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(dialog));
}

char **dropped_paths(const GValue *files)
{
    g_autoptr(GStrvBuilder) paths = g_strv_builder_new();
    for (const GSList *file = g_value_get_boxed(files); file; file = file->next)
        if (g_file_peek_path(file->data))
            g_strv_builder_add(paths, g_file_peek_path(file->data));
    return g_strv_builder_end(paths);
}

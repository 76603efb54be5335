/* The page that a new window shows: ways to begin, recent graphs, and the examples. */
#include "window/private.h"

enum { CARD_WIDTH = 256, CARD_HEIGHT = 144, MOST_RECENT = 5 };

/* A top-level string of the graph, or NULL. */
static char *text_property(const sheen_graph *graph, const char *key)
{
    g_autofree char *json = sheen_graph_get_property(graph, key);
    g_autoptr(json_object) value = json ? json_tokener_parse(json) : NULL;
    return g_strdup(json_object_get_string(value));
}

static GtkWidget *opener_new(GtkWidget *child, const char *path, const char *name)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", child, NULL);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "^ay", path);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "win.open-path");
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    return button;
}

static GtkWidget *card_new(const char *path)
{
    g_autoptr(sheen_report) report = sheen_report_new();
    g_autoptr(sheen_graph) graph = sheen_graph_load(path, report);
    g_autofree char *title = graph ? text_property(graph, "title") : NULL;
    if (!title)
        return NULL;
    g_autofree char *description = text_property(graph, "description");
    g_autofree char *picture_path =
        g_strdup_printf("%.*s.png", (int)(strlen(path) - strlen(".json")), path);
    g_autoptr(GdkPixbuf) pixels = gdk_pixbuf_new_from_file(picture_path, NULL);
    g_autoptr(GdkTexture) texture = pixels ? gdk_texture_new_for_pixbuf(pixels) : NULL;
    /* An overlay asks for no room for the picture, which would otherwise want all of its pixels. */
    GtkWidget *frame = g_object_new(GTK_TYPE_OVERLAY, "width-request", CARD_WIDTH, "height-request",
                                    CARD_HEIGHT, NULL);
    gtk_overlay_add_overlay(GTK_OVERLAY(frame),
                            g_object_new(GTK_TYPE_PICTURE, "paintable", texture, "content-fit",
                                         GTK_CONTENT_FIT_COVER, NULL));
    GtkWidget *caption = text_label_new(title, "heading");
    gtk_label_set_max_width_chars(GTK_LABEL(caption), 1);
    GtkWidget *card = opener_new(column_new(0, frame, caption, NULL), path, title);
    g_object_set(card, "tooltip-text", description, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
    gtk_widget_add_css_class(card, "example");
    return card;
}

/* The showcase comes first. */
static int compare_examples(const void *a, const void *b)
{
    const char *first = *(const char *const *)a;
    const char *second = *(const char *const *)b;
    int by_rank =
        g_str_has_suffix(second, "/showcase.json") - g_str_has_suffix(first, "/showcase.json");
    return by_rank ? by_rank : strcmp(first, second);
}

static GtkWidget *gallery_new(const char *folder)
{
    GtkFlowBox *gallery =
        g_object_new(GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "homogeneous", TRUE,
                     "column-spacing", 8, "row-spacing", 8, NULL);
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    for (const char *name = NULL; listing && (name = g_dir_read_name(listing));)
        if (g_str_has_suffix(name, ".json"))
            g_ptr_array_add(paths, g_build_filename(folder, name, NULL));
    g_ptr_array_sort(paths, compare_examples);
    for (guint i = 0; i < paths->len; i++) {
        GtkWidget *card = card_new(paths->pdata[i]);
        if (card)
            gtk_flow_box_append(gallery, g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "child", card,
                                                      "focusable", FALSE, NULL));
    }
    return GTK_WIDGET(gallery);
}

static GtkWidget *starter_new(const char *label, const char *action, const char *style)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "label", label, "action-name", action,
                                     "valign", GTK_ALIGN_CENTER, NULL);
    gtk_widget_set_css_classes(button, (const char *[]){"pill", style, NULL});
    return button;
}

static void add_recent(GtkWidget *page, const char *const *paths)
{
    GtkWidget *row = row_new(8, text_label_new("Recent", "title-4"), NULL);
    for (int i = 0; paths[i] && i < MOST_RECENT; i++) {
        g_autofree char *name = g_filename_display_basename(paths[i]);
        g_autofree char *whole = g_filename_display_name(paths[i]);
        GtkWidget *button = opener_new(text_label_new(name, NULL), paths[i], name);
        gtk_widget_set_tooltip_text(button, whole);
        gtk_box_append(GTK_BOX(row), button);
    }
    gtk_widget_set_visible(row, *paths != NULL);
    gtk_box_append(GTK_BOX(page), row);
}

GtkWidget *welcome_page_new(EditorApplication *application)
{
    GtkWidget *words = column_new(
        2, text_label_new("Sheen", "title-1"),
        text_label_new("Glass, ice, mirrors, ink and post effects, from one graph of nodes.",
                       "faint"),
        NULL);
    g_object_set(words, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
    GtkWidget *page = column_new(
        18,
        row_new(10, g_object_new(GTK_TYPE_IMAGE, "icon-name", EDITOR_ID, "pixel-size", 64, NULL),
                words, starter_new("New Scene", "win.new", "suggested-action"),
                starter_new("Empty Graph", "win.new-empty", NULL),
                starter_new("Open…", "win.open", NULL), NULL),
        NULL);
    add_recent(page, editor_application_recent(application));
    gtk_box_append(GTK_BOX(page), text_label_new("Examples", "title-4"));
    gtk_box_append(GTK_BOX(page), gallery_new(editor_application_examples(application)));
    gtk_widget_add_css_class(page, "welcome");
    return scrolled_new(g_object_new(ADW_TYPE_CLAMP, "maximum-size", 1440, "tightening-threshold",
                                     1440, "child", page, NULL));
}

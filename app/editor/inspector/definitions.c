#include "inspector/pages.h"

#include "canvas/diagram.h"
#include "widgets.h"

struct _EditorDefinitions {
    GtkBox parent;
    EditorDocument *document;
};

G_DEFINE_FINAL_TYPE(EditorDefinitions, editor_definitions, GTK_TYPE_BOX)

char *describe_uses(const sheen_graph *graph, const sheen_node_type *type)
{
    size_t count = sheen_graph_count_uses(graph, type->desc.type);
    return count > 1 ? g_strdup_printf("used %zu times", count)
                     : g_strdup(count ? "used once" : "not used");
}

/* The path of the instance that is nearest to the top level, or NULL. */
static char *find_instance(const sheen_graph *top, const char *type)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) prefixes = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(prefixes, g_strdup(""));
    for (guint i = 0; i < prefixes->len; i++) {
        const sheen_graph *graph =
            sheen_graph_locate(top, prefixes->pdata[i], &(const char *){NULL});
        for (size_t j = 0; j < sheen_graph_node_count(graph); j++) {
            const char *node = sheen_graph_node_id(graph, j);
            sheen_graph *inner = sheen_graph_subgraph(top, sheen_graph_node_type(graph, node));
            if (inner == sheen_graph_subgraph(top, type))
                return g_strconcat(prefixes->pdata[i], node, NULL);
            if (inner && g_hash_table_add(seen, inner))
                g_ptr_array_add(prefixes, g_strconcat(prefixes->pdata[i], node, "/", NULL));
        }
    }
    return NULL;
}

/* One that is not used, as in a library, gets an instance to be seen through. */
static void enter(EditorDefinitions *self, GObject *button)
{
    g_autoptr(sheen_report) report = sheen_report_new();
    const char *type = g_object_get_data(button, "type");
    sheen_graph *top = sheen_graph_top(editor_document_graph(self->document));
    g_autofree char *path = find_instance(top, type);
    if (!path && (path = g_strdup(sheen_graph_add_node(top, type, report)))) {
        layout_unplaced(top, editor_document_registry(self->document));
        editor_document_commit(self->document, 0);
    }
    editor_document_notify_report(self->document, report);
    if (path)
        editor_document_enter(self->document, path);
}

static void remove_subgraph(EditorDefinitions *self, GObject *button)
{
    g_autoptr(sheen_report) report = sheen_report_new();
    sheen_subgraph_remove(sheen_graph_subgraph(editor_document_graph(self->document),
                                               g_object_get_data(button, "type")),
                          report);
    editor_document_conclude(self->document, report);
}

static void unlink_library(EditorDefinitions *self, GObject *button)
{
    sheen_graph_unlink_library(editor_document_graph(self->document),
                               GPOINTER_TO_SIZE(g_object_get_data(button, "index")));
    editor_document_commit(self->document, 0);
}

static GtkWidget *button_new(EditorDefinitions *self, const char *icon, const char *verb,
                             const char *name, GCallback handler)
{
    g_autofree char *words = g_strconcat(verb, " ", name, NULL);
    GtkWidget *button = icon_button_new(icon, words, NULL);
    follow(button, "clicked", handler, self);
    return button;
}

static void add_row(EditorDefinitions *self, const char *name, const char *note, GtkWidget *first,
                    GtkWidget *second)
{
    GtkWidget *label = text_label_new(name, NULL);
    GtkWidget *row = row_new(6, label, text_label_new(note, "faint"), first, second, NULL);
    gtk_widget_set_hexpand(label, TRUE);
    gtk_widget_add_css_class(row, "input-row");
    gtk_box_append(GTK_BOX(self), row);
}

static void add_subgraph(EditorDefinitions *self, const sheen_node_type *type)
{
    const char *name = type_title(type->desc.type);
    g_autofree char *uses = describe_uses(editor_document_graph(self->document), type);
    GtkWidget *way_in = button_new(self, "document-edit-symbolic", "Edit", name, G_CALLBACK(enter));
    GtkWidget *remove =
        button_new(self, "list-remove-symbolic", "Remove", name, G_CALLBACK(remove_subgraph));
    g_object_set_data(G_OBJECT(way_in), "type", (char *)type->desc.type);
    g_object_set_data(G_OBJECT(remove), "type", (char *)type->desc.type);
    add_row(self, name, uses, way_in, remove);
}

static void add_library(EditorDefinitions *self, size_t index)
{
    const sheen_graph *graph = editor_document_graph(self->document);
    const char *name = sheen_graph_library(graph, index);
    g_autofree char *path = sheen_graph_resolve_path(graph, name);
    GtkWidget *unlink =
        button_new(self, "list-remove-symbolic", "Unlink", name, G_CALLBACK(unlink_library));
    g_object_set_data(G_OBJECT(unlink), "index", GSIZE_TO_POINTER(index));
    add_row(self, name, g_file_test(path, G_FILE_TEST_EXISTS) ? "" : "missing",
            library_button_new(path), unlink);
}

GtkWidget *library_button_new(const char *path)
{
    GtkWidget *button =
        icon_button_new("document-open-symbolic", "Open the library in a new window", NULL);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "^ay", path);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "win.open-beside");
    return button;
}

static void refresh(EditorDefinitions *self)
{
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    const sheen_graph *graph = editor_document_graph(self->document);
    g_autoptr(GPtrArray) types = list_subgraphs(graph);
    widget_drop_focus(GTK_WIDGET(self));
    box_clear(GTK_WIDGET(self));
    for (guint i = 0; i < types->len && !((const sheen_node_type *)types->pdata[i])->plugin; i++) {
        if (i == 0)
            gtk_box_append(GTK_BOX(self), list_heading_new("Subgraphs", NULL));
        add_subgraph(self, types->pdata[i]);
    }
    gtk_box_append(
        GTK_BOX(self),
        list_heading_new("Libraries", icon_button_new("list-add-symbolic", "Link a library",
                                                      "win.link-library")));
    for (size_t i = 0; sheen_graph_library(graph, i); i++)
        add_library(self, i);
}

static void editor_definitions_finalize(GObject *object)
{
    g_object_unref(EDITOR_DEFINITIONS(object)->document);
    G_OBJECT_CLASS(editor_definitions_parent_class)->finalize(object);
}

static void editor_definitions_class_init(EditorDefinitionsClass *class)
{
    G_OBJECT_CLASS(class)->finalize = editor_definitions_finalize;
}

static void editor_definitions_init(EditorDefinitions *self)
{
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
    g_signal_connect_after(self, "map", G_CALLBACK(refresh), NULL);
}

GtkWidget *editor_definitions_new(EditorDocument *document)
{
    EditorDefinitions *self = g_object_new(EDITOR_TYPE_DEFINITIONS, NULL);
    self->document = g_object_ref(document);
    follow(document, "changed", refresh, self);
    return GTK_WIDGET(self);
}

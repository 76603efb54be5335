#include "inspector/pages.h"

#include "widgets.h"

/* A subgraph's two ends stand for its sockets. */
static void follow_selection(GtkStack *stack, EditorDocument *document)
{
    const sheen_graph *graph = editor_document_graph(document);
    const char *node = editor_document_active_node(document);
    const char *type = node ? sheen_graph_node_type(graph, node) : NULL;
    const char *shown = gtk_stack_get_visible_child_name(stack);
    bool is_end =
        type && g_str_has_prefix(type, SHEEN_SUBGRAPH_PREFIX) && !sheen_type_is_instance(type);
    if (g_str_equal(shown, "passes"))
        return;
    if (sheen_subgraph_name(graph) && (is_end || (!node && g_str_equal(shown, "node"))))
        gtk_stack_set_visible_child_name(stack, "subgraph");
    else if (node)
        gtk_stack_set_visible_child_name(stack, "node");
}

static void follow_nesting(GtkStack *stack, EditorDocument *document)
{
    GtkWidget *page = gtk_stack_get_child_by_name(stack, "subgraph");
    bool is_inside = *editor_document_instance(document) != '\0';
    if (!is_inside && gtk_stack_get_visible_child(stack) == page)
        gtk_stack_set_visible_child_name(stack, "node");
    gtk_stack_page_set_visible(gtk_stack_get_page(stack, page), is_inside);
    if (is_inside)
        gtk_stack_set_visible_child(stack, page);
}

GtkWidget *inspector_new(EditorDocument *document, EditorRenderer *renderer)
{
    GtkStack *stack =
        g_object_new(GTK_TYPE_STACK, "vhomogeneous", FALSE, "hhomogeneous", FALSE, NULL);
    gtk_stack_add_titled(stack, scrolled_new(editor_node_page_new(document, renderer)), "node",
                         "Node");
    gtk_stack_add_titled(stack, scrolled_new(editor_subgraph_page_new(document)), "subgraph",
                         "Subgraph");
    gtk_stack_add_titled(stack, scrolled_new(editor_graph_page_new(document, renderer)), "graph",
                         "Graph");
    gtk_stack_add_titled(stack, editor_passes_page_new(renderer), "passes", "Passes");
    follow_nesting(stack, document);
    follow(document, "selection-changed", follow_selection, stack);
    follow(document, "entered", follow_nesting, stack);
    GtkWidget *inspector =
        column_new(0, g_object_new(GTK_TYPE_STACK_SWITCHER, "stack", stack, NULL), stack, NULL);
    gtk_widget_add_css_class(inspector, "inspector");
    return inspector;
}

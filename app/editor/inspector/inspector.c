#include "inspector/pages.h"

#include "widgets.h"

static void show_node_page(GtkStack *stack, EditorDocument *document)
{
    if (editor_document_active_node(document) &&
        g_str_equal(gtk_stack_get_visible_child_name(stack), "graph"))
        gtk_stack_set_visible_child_name(stack, "node");
}

GtkWidget *inspector_new(EditorDocument *document, EditorRenderer *renderer)
{
    GtkStack *stack =
        g_object_new(GTK_TYPE_STACK, "vhomogeneous", FALSE, "hhomogeneous", FALSE, NULL);
    gtk_stack_add_titled(stack, scrolled_new(editor_node_page_new(document, renderer)), "node",
                         "Node");
    gtk_stack_add_titled(stack, scrolled_new(editor_graph_page_new(document, renderer)), "graph",
                         "Graph");
    gtk_stack_add_titled(stack, editor_passes_page_new(renderer), "passes", "Passes");
    follow(document, "selection-changed", show_node_page, stack);
    GtkWidget *inspector =
        column_new(0, g_object_new(GTK_TYPE_STACK_SWITCHER, "stack", stack, NULL), stack, NULL);
    gtk_widget_add_css_class(inspector, "inspector");
    return inspector;
}

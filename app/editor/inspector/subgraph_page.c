#include "inspector/pages.h"

#include "inspector/field.h"
#include "inspector/socket_row.h"
#include "widgets.h"

struct _EditorSubgraphPage {
    GtkBox parent;
    EditorDocument *document;
    GtkWidget *name, *uses, *help;
    GtkWidget *lists[2], *add_buttons[2]; /* by sheen_side */
};

G_DEFINE_FINAL_TYPE(EditorSubgraphPage, editor_subgraph_page, GTK_TYPE_BOX)

/* The rows that there are stay, since one of them may be being typed into. */
static void show_sockets(EditorSubgraphPage *self, sheen_side side, const sheen_node_type *type)
{
    size_t count = !type ? 0 : side == SHEEN_INPUT_SIDE ? type->input_count : type->output_count;
    GtkBox *list = GTK_BOX(self->lists[side]);
    GtkWidget *row = gtk_widget_get_first_child(self->lists[side]);
    for (size_t i = 0; i < count; i++, row = gtk_widget_get_next_sibling(row)) {
        if (!row)
            gtk_box_append(list, row = editor_socket_row_new(self->document, side, i));
        editor_socket_row_show(EDITOR_SOCKET_ROW(row), type);
    }
    for (GtkWidget *next = NULL; row; row = next) {
        next = gtk_widget_get_next_sibling(row);
        widget_drop_focus(row);
        gtk_box_remove(list, row);
    }
}

static void refresh(EditorSubgraphPage *self)
{
    const sheen_graph *subgraph = editor_document_graph(self->document);
    if (!sheen_subgraph_name(subgraph))
        return;
    const sheen_node_type *type = sheen_subgraph_type(subgraph);
    g_autofree char *uses =
        type ? describe_uses(subgraph, type) : g_strdup("its sockets are at fault");
    editor_field_set(self->name, sheen_subgraph_name(subgraph));
    editor_field_set(self->help, type ? type->desc.help : "");
    gtk_label_set_text(GTK_LABEL(self->uses), uses);
    show_sockets(self, SHEEN_INPUT_SIDE, type);
    show_sockets(self, SHEEN_OUTPUT_SIDE, type);
}

static void rename_subgraph(EditorSubgraphPage *self, const char *name)
{
    editor_document_rename_subgraph(self->document, name);
}

static void set_help(EditorSubgraphPage *self, const char *help)
{
    g_autoptr(json_object) text = json_object_new_string(help);
    sheen_graph *subgraph = editor_document_graph(self->document);
    if (sheen_subgraph_name(subgraph))
        sheen_graph_set_property(subgraph, "help", *help ? json_object_to_json_string(text) : NULL);
    editor_document_commit(self->document, 0);
}

static void add_socket(EditorSubgraphPage *self, GtkWidget *button)
{
    g_autoptr(sheen_report) report = sheen_report_new();
    sheen_side side =
        button == self->add_buttons[SHEEN_INPUT_SIDE] ? SHEEN_INPUT_SIDE : SHEEN_OUTPUT_SIDE;
    widget_drop_focus(GTK_WIDGET(self));
    sheen_subgraph_add_socket(editor_document_graph(self->document), side, report);
    editor_document_conclude(self->document, report);
    GtkWidget *row = gtk_widget_get_last_child(self->lists[side]);
    if (row)
        gtk_widget_grab_focus(gtk_widget_get_first_child(row));
}

static void editor_subgraph_page_finalize(GObject *object)
{
    g_object_unref(EDITOR_SUBGRAPH_PAGE(object)->document);
    G_OBJECT_CLASS(editor_subgraph_page_parent_class)->finalize(object);
}

static void editor_subgraph_page_class_init(EditorSubgraphPageClass *class)
{
    G_OBJECT_CLASS(class)->finalize = editor_subgraph_page_finalize;
}

static void add_list(EditorSubgraphPage *self, sheen_side side, const char *title, const char *verb)
{
    self->add_buttons[side] = icon_button_new("list-add-symbolic", verb, NULL);
    self->lists[side] = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
    follow(self->add_buttons[side], "clicked", add_socket, self);
    gtk_box_append(GTK_BOX(self), list_heading_new(title, self->add_buttons[side]));
    gtk_box_append(GTK_BOX(self), self->lists[side]);
}

static void editor_subgraph_page_init(EditorSubgraphPage *self)
{
    self->name = editor_field_new("The subgraph's name", NULL);
    self->help = editor_field_new("The subgraph's help", "What it does");
    self->uses = text_label_new("", "faint");
    follow(self->name, "finished", rename_subgraph, self);
    follow(self->help, "finished", set_help, self);
    g_object_set(self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self), "page");
    gtk_widget_add_css_class(self->name, "node-name");
    gtk_box_append(GTK_BOX(self), row_new(6, self->name, self->uses,
                                          icon_button_new("go-previous-symbolic",
                                                          "Leave it (Shift+Tab)", "canvas.leave"),
                                          NULL));
    gtk_box_append(GTK_BOX(self), self->help);
    add_list(self, SHEEN_INPUT_SIDE, "Inputs", "Add an input");
    add_list(self, SHEEN_OUTPUT_SIDE, "Outputs", "Add an output");
}

GtkWidget *editor_subgraph_page_new(EditorDocument *document)
{
    EditorSubgraphPage *self = g_object_new(EDITOR_TYPE_SUBGRAPH_PAGE, NULL);
    self->document = g_object_ref(document);
    follow(document, "changed", refresh, self);
    follow(document, "leaving", widget_drop_focus, self);
    return GTK_WIDGET(self);
}

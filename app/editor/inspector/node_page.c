#include "inspector/pages.h"

#include "inspector/input_row.h"
#include "widgets.h"

struct _EditorNodePage {
    GtkBox parent;
    EditorDocument *document;
    EditorRenderer *renderer;
    char *node, *type; /* what the page was made for */
    GtkWidget *name, *fault;
    /* The rows of the inputs that this node has beyond its type's, and what they were made for. */
    GtkWidget *own_rows;
    const sheen_node_type *ports;
};

G_DEFINE_FINAL_TYPE(EditorNodePage, editor_node_page, GTK_TYPE_BOX)

static void show_fault(EditorNodePage *self)
{
    const sheen_message *fault =
        self->node ? editor_renderer_fault(self->renderer, self->node) : NULL;
    if (!self->fault)
        return;
    gtk_widget_set_visible(self->fault, fault != NULL);
    if (!fault || g_str_equal(gtk_label_get_text(GTK_LABEL(self->fault)), fault->text))
        return;
    gtk_label_set_text(GTK_LABEL(self->fault), fault->text);
    gtk_widget_set_css_classes(
        self->fault,
        (const char *[]){"fault", fault->severity == SHEEN_ERROR ? "error" : "warning", NULL});
}

typedef struct renaming {
    EditorDocument *document;
    char *node, *id;
} renaming;

static gboolean rename_now(void *data)
{
    g_autofree renaming *wish = data;
    if (sheen_graph_node_type(editor_document_graph(wish->document), wish->node))
        editor_document_rename(wish->document, wish->node, wish->id);
    g_object_unref(wish->document);
    g_free(wish->node);
    g_free(wish->id);
    return G_SOURCE_REMOVE;
}

/* Later, since renaming makes this page anew, which cannot be while the keyboard is moving. */
static void finish_naming(EditorNodePage *self)
{
    const char *id = gtk_editable_get_text(GTK_EDITABLE(self->name));
    if (g_str_equal(id, self->node))
        return;
    renaming wish = {g_object_ref(self->document), g_strdup(self->node), g_strdup(id)};
    g_idle_add_full(G_PRIORITY_HIGH, rename_now, g_memdup2(&wish, sizeof wish), NULL);
    gtk_editable_set_text(GTK_EDITABLE(self->name), self->node);
}

static void add_heading(EditorNodePage *self, const sheen_node_type *type)
{
    self->name = widget_describe(g_object_new(GTK_TYPE_ENTRY, "text", self->node, "hexpand", TRUE,
                                              "enable-undo", FALSE, NULL),
                                 "The node's name");
    self->fault = paragraph_new("", NULL);
    gtk_widget_add_css_class(self->name, "node-name");
    follow(self->name, "activate", finish_naming, self);
    follow(widget_add_controller(self->name, gtk_event_controller_focus_new()), "leave",
           finish_naming, self);
    gtk_box_append(
        GTK_BOX(self),
        row_new(
            6, self->name, text_label_new(self->type, "faint"),
            icon_button_new("view-reveal-symbolic", "Show it in the viewer (V)", "canvas.view"),
            icon_button_new("action-unavailable-symbolic", "Mute it (M)", "canvas.toggle::muted"),
            NULL));
    if (type && type->desc.help)
        gtk_box_append(GTK_BOX(self), paragraph_new(type->desc.help, "faint"));
    const char *comment =
        sheen_graph_node_comment(editor_document_graph(self->document), self->node);
    if (comment)
        gtk_box_append(GTK_BOX(self), paragraph_new(comment, NULL));
    gtk_box_append(GTK_BOX(self), self->fault);
    show_fault(self);
}

static const sheen_node_type *declared_type(EditorNodePage *self)
{
    return sheen_registry_find(editor_document_registry(self->document), self->type);
}

/* The other rows stay, since the code that makes these is being typed into one of them. */
static void follow_ports(EditorNodePage *self)
{
    const sheen_node_type *ports =
        self->own_rows ? editor_document_node_type(self->document, self->node) : NULL;
    if (!ports || ports == self->ports || !g_str_equal(ports->desc.type, self->type))
        return;
    self->ports = ports;
    if (gtk_widget_get_focus_child(self->own_rows))
        gtk_root_set_focus(gtk_widget_get_root(self->own_rows), NULL);
    box_clear(self->own_rows);
    for (size_t i = declared_type(self)->input_count; i < ports->input_count; i++)
        gtk_box_append(GTK_BOX(self->own_rows),
                       editor_input_row_new(self->document, self->node, &ports->desc.inputs[i]));
}

static void add_own_rows(EditorNodePage *self)
{
    /* Above the code, a message that comes and goes would move it under the typist. */
    gtk_box_reorder_child_after(GTK_BOX(self), self->fault,
                                gtk_widget_get_last_child(GTK_WIDGET(self)));
    self->own_rows = gtk_box_new(GTK_ORIENTATION_VERTICAL, gtk_box_get_spacing(GTK_BOX(self)));
    self->ports = NULL;
    gtk_box_append(GTK_BOX(self), self->own_rows);
    follow_ports(self);
}

static void fill(EditorNodePage *self)
{
    const sheen_node_type *type = declared_type(self);
    add_heading(self, type);
    for (size_t i = 0; type && i < type->input_count; i++)
        gtk_box_append(GTK_BOX(self),
                       editor_input_row_new(self->document, self->node, &type->desc.inputs[i]));
    if (type && type->desc.ports)
        add_own_rows(self);
    g_autofree char *kept =
        type ? NULL : sheen_graph_inputs_json(editor_document_graph(self->document), self->node);
    g_autofree char *excerpt =
        kept ? g_utf8_substring(kept, 0, MIN(g_utf8_strlen(kept, -1), 2000)) : NULL;
    if (excerpt) {
        gtk_box_append(GTK_BOX(self), paragraph_new("Its values and wires are kept:", "faint"));
        gtk_box_append(GTK_BOX(self), paragraph_new(excerpt, "monospace"));
    }
}

static void follow_selection(EditorNodePage *self)
{
    g_autofree char *active = g_strdup(editor_document_active_node(self->document));
    g_autofree char *type = g_strdup(
        active ? sheen_graph_node_type(editor_document_graph(self->document), active) : NULL);
    if (g_strcmp0(type, self->type) == 0 && (!type || g_strcmp0(active, self->node) == 0) &&
        gtk_widget_get_first_child(GTK_WIDGET(self)))
        return;
    /* What is being typed takes effect as it loses the keyboard, so that comes first. */
    GtkRoot *root = gtk_widget_get_root(GTK_WIDGET(self));
    if (root && gtk_widget_get_focus_child(GTK_WIDGET(self)))
        gtk_root_set_focus(root, NULL);
    g_free(self->node);
    g_free(self->type);
    self->node = type ? g_strdup(active) : NULL;
    self->type = g_strdup(type);
    self->fault = NULL;
    self->own_rows = NULL;
    box_clear(GTK_WIDGET(self));
    if (self->type)
        fill(self);
    else
        gtk_box_append(
            GTK_BOX(self),
            paragraph_new(
                "Select a node, or click an object in the viewer, to set its inputs here.\n\n"
                "Ctrl+Shift+click a node to see what it gives.",
                "nothing"));
}

static void on_types_changed(EditorNodePage *self)
{
    g_clear_pointer(&self->type, g_free);
    follow_selection(self);
}

static void editor_node_page_finalize(GObject *object)
{
    EditorNodePage *self = EDITOR_NODE_PAGE(object);
    g_object_unref(self->renderer);
    g_object_unref(self->document);
    g_free(self->node);
    g_free(self->type);
    G_OBJECT_CLASS(editor_node_page_parent_class)->finalize(object);
}

static void editor_node_page_class_init(EditorNodePageClass *class)
{
    G_OBJECT_CLASS(class)->finalize = editor_node_page_finalize;
}

static void editor_node_page_init(EditorNodePage *self)
{
    g_object_set(self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self), "page");
}

GtkWidget *editor_node_page_new(EditorDocument *document, EditorRenderer *renderer)
{
    EditorNodePage *self = g_object_new(EDITOR_TYPE_NODE_PAGE, NULL);
    self->document = g_object_ref(document);
    self->renderer = g_object_ref(renderer);
    follow_selection(self);
    follow(document, "selection-changed", follow_selection, self);
    follow(document, "types-changed", on_types_changed, self);
    follow(document, "changed", follow_ports, self);
    follow(renderer, "rendered", show_fault, self);
    return GTK_WIDGET(self);
}

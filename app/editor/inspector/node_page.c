#include "inspector/pages.h"

#include "inspector/input_row.h"
#include "widgets.h"

enum { MOST_GIVEN_INPUTS = 500 };

struct _EditorNodePage {
    GtkBox parent;
    EditorDocument *document;
    EditorRenderer *renderer;
    char *node, *type; /* what the page was made for */
    GtkWidget *name, *fault;
    /* The rows of the inputs that this node has beyond its type's, and what they were made for. */
    GtkWidget *own_rows;
    const sheen_node_type *ports;
    /* The rows of the values that no input takes, and their ids. */
    GtkWidget *stray_rows;
    char *strays;
};

G_DEFINE_FINAL_TYPE(EditorNodePage, editor_node_page, GTK_TYPE_BOX)

static void show_fault(EditorNodePage *self)
{
    const node_fault *fault = self->node ? editor_renderer_fault(self->renderer, self->node) : NULL;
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
    const sheen_graph *graph; /* only to tell whether it is still open */
} renaming;

static gboolean rename_now(void *data)
{
    g_autofree renaming *wish = data;
    if (editor_document_graph(wish->document) == wish->graph &&
        sheen_graph_node_type(wish->graph, wish->node))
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
    renaming wish = {g_object_ref(self->document), g_strdup(self->node), g_strdup(id),
                     editor_document_graph(self->document)};
    g_idle_add_full(G_PRIORITY_HIGH, rename_now, g_memdup2(&wish, sizeof wish), NULL);
    gtk_editable_set_text(GTK_EDITABLE(self->name), self->node);
}

static GtkWidget *way_in_new(EditorNodePage *self)
{
    const char *library = editor_document_library_of(self->document, self->node);
    if (!sheen_type_is_instance(self->type))
        return NULL;
    return library ? library_button_new(library)
                   : icon_button_new("document-edit-symbolic", "Enter its subgraph (Tab)",
                                     "canvas.enter");
}

static void add_heading(EditorNodePage *self)
{
    const sheen_node_type *type = editor_document_node_type(self->document, self->node);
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
            way_in_new(self), NULL));
    if (type && type->desc.help && *type->desc.help)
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
    widget_drop_focus(self->own_rows);
    box_clear(self->own_rows);
    for (size_t i = declared_type(self) ? declared_type(self)->input_count : 0;
         i < ports->input_count; i++)
        gtk_box_append(GTK_BOX(self->own_rows),
                       editor_input_row_new(self->document, self->renderer, self->node,
                                            &ports->desc.inputs[i]));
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

static void clear_stray(EditorNodePage *self, GObject *button)
{
    sheen_graph_reset_input(editor_document_graph(self->document), self->node,
                            g_object_get_data(button, "input"));
    editor_document_commit(self->document, 0);
}

static void add_stray_row(EditorNodePage *self, const char *input)
{
    g_autofree char *verb = g_strconcat("Clear ", input, NULL);
    GtkWidget *button = icon_button_new("edit-clear-symbolic", verb, NULL);
    GtkWidget *note = text_label_new("has a value, but is no input now", "faint");
    GtkWidget *row = row_new(2, row_label_new(input), note, button, NULL);
    g_object_set_data_full(G_OBJECT(button), "input", g_strdup(input), g_free);
    follow(button, "clicked", clear_stray, self);
    gtk_widget_set_hexpand(note, TRUE);
    gtk_widget_add_css_class(row, "input-row");
    gtk_box_append(GTK_BOX(self->stray_rows), row);
}

static void follow_strays(EditorNodePage *self)
{
    const sheen_graph *graph = editor_document_graph(self->document);
    const sheen_node_type *ports = editor_document_node_type(self->document, self->node);
    g_autoptr(GPtrArray) inputs = g_ptr_array_new_null_terminated(1, NULL, TRUE);
    const char *input = NULL;
    for (size_t i = 0;
         ports && i < MOST_GIVEN_INPUTS && (input = sheen_graph_given_input(graph, self->node, i));
         i++)
        if (!type_find_input(ports, input))
            g_ptr_array_add(inputs, (char *)input);
    g_autofree char *strays = g_strjoinv("/", (char **)inputs->pdata);
    if (!self->node || g_strcmp0(strays, self->strays) == 0)
        return;
    g_free(self->strays);
    self->strays = g_steal_pointer(&strays);
    widget_drop_focus(self->stray_rows);
    box_clear(self->stray_rows);
    for (guint i = 0; i < inputs->len; i++)
        add_stray_row(self, inputs->pdata[i]);
}

static void fill(EditorNodePage *self)
{
    const sheen_node_type *type = declared_type(self);
    add_heading(self);
    for (size_t i = 0; type && i < type->input_count; i++)
        gtk_box_append(GTK_BOX(self), editor_input_row_new(self->document, self->renderer,
                                                           self->node, &type->desc.inputs[i]));
    if (!type || type->desc.ports)
        add_own_rows(self);
    g_clear_pointer(&self->strays, g_free);
    gtk_box_append(GTK_BOX(self), self->stray_rows = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4));
    follow_strays(self);
    g_autofree char *kept =
        editor_document_node_type(self->document, self->node)
            ? NULL
            : sheen_graph_inputs_json(editor_document_graph(self->document), self->node);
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
    widget_drop_focus(GTK_WIDGET(self));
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

/* An instance's type changes when it is made unique. */
static void on_changed(EditorNodePage *self)
{
    follow_selection(self);
    follow_ports(self);
    follow_strays(self);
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
    g_free(self->strays);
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
    follow(document, "changed", on_changed, self);
    follow(renderer, "rendered", show_fault, self);
    return GTK_WIDGET(self);
}

#include "inspector/socket_row.h"

#include "inspector/field.h"
#include "inspector/input_row.h"
#include "widgets.h"

enum { DEFAULT, HELP, SLIDER, LIMITS, DETAIL_COUNT };

static const struct {
    const char *key, *hint;
} details[DETAIL_COUNT] = {
    [DEFAULT] = {"default", "default"},
    [HELP] = {"help", "What it is for"},
    [SLIDER] = {"slider", "[least, most]"},
    [LIMITS] = {"limits", "[least, most]"},
};

struct _EditorSocketRow {
    GtkBox parent;
    EditorDocument *document;
    sheen_side side;
    size_t index;
    const char *id; /* lasts for ever, as its type does */
    bool is_showing;
    GtkWidget *name, *type, *fields[DETAIL_COUNT], *up, *down;
};

G_DEFINE_FINAL_TYPE(EditorSocketRow, editor_socket_row, GTK_TYPE_BOX)

static sheen_graph *subgraph_of(EditorSocketRow *self)
{
    return editor_document_graph(self->document);
}

static void rename_socket(EditorSocketRow *self, const char *id)
{
    g_autoptr(sheen_report) report = sheen_report_new();
    sheen_subgraph_rename_socket(subgraph_of(self), self->side, self->id, id, report);
    editor_document_conclude(self->document, report);
}

static void set_key(EditorSocketRow *self, const char *key, const char *text)
{
    g_autoptr(sheen_report) report = sheen_report_new();
    sheen_subgraph_set_socket(subgraph_of(self), self->side, self->id, key, text, report);
    editor_document_conclude(self->document, report);
}

static void set_detail(EditorSocketRow *self, const char *text, GtkWidget *field)
{
    for (int i = 0; i < DETAIL_COUNT; i++)
        if (self->fields[i] == field)
            set_key(self, details[i].key, text);
}

static void set_type(EditorSocketRow *self)
{
    if (!self->is_showing)
        set_key(self, "type",
                gtk_string_object_get_string(
                    gtk_drop_down_get_selected_item(GTK_DROP_DOWN(self->type))));
}

static void move(EditorSocketRow *self, GtkWidget *button)
{
    sheen_subgraph_move_socket(subgraph_of(self), self->side, self->id,
                               button == self->up ? self->index - 1 : self->index + 1);
    editor_document_commit(self->document, 0);
}

static void remove_socket(EditorSocketRow *self)
{
    sheen_subgraph_remove_socket(subgraph_of(self), self->side, self->id);
    editor_document_commit(self->document, 0);
}

/* A setting comes with its choices or columns from the input that it was wired to, so it stays. */
static void show_type(EditorSocketRow *self, sheen_type type)
{
    GtkStringList *names = GTK_STRING_LIST(gtk_drop_down_get_model(GTK_DROP_DOWN(self->type)));
    guint usual = SHEEN_SCENE + 1;
    self->is_showing = true;
    gtk_string_list_splice(names, usual, g_list_model_get_n_items(G_LIST_MODEL(names)) - usual,
                           (const char *[]){type < usual ? NULL : sheen_type_name(type), NULL});
    gtk_drop_down_set_selected(GTK_DROP_DOWN(self->type), MIN(type, usual));
    self->is_showing = false;
}

void editor_socket_row_show(EditorSocketRow *self, const sheen_node_type *type)
{
    bool is_input = self->side == SHEEN_INPUT_SIDE;
    const sheen_node_desc *desc = &type->desc;
    sheen_type carried =
        is_input ? desc->inputs[self->index].type : desc->outputs[self->index].type;
    self->id = is_input ? desc->inputs[self->index].id : desc->outputs[self->index].id;
    editor_field_set(self->name, self->id);
    show_type(self, carried);
    for (int i = 0; i < DETAIL_COUNT; i++) {
        g_autofree char *text =
            sheen_subgraph_get_socket(subgraph_of(self), self->side, self->id, details[i].key);
        bool applies =
            i == HELP ||
            (is_input && (carried <= SHEEN_COLOR || (i == DEFAULT && carried > SHEEN_SCENE)));
        editor_field_set(self->fields[i], text);
        gtk_widget_set_sensitive(self->fields[i], applies);
    }
    gtk_widget_set_opacity(self->fields[DEFAULT], gtk_widget_get_sensitive(self->fields[DEFAULT]));
    gtk_widget_set_sensitive(self->up, self->index > 0);
    gtk_widget_set_sensitive(self->down,
                             self->index + 1 < (is_input ? type->input_count : type->output_count));
}

static void editor_socket_row_finalize(GObject *object)
{
    g_object_unref(EDITOR_SOCKET_ROW(object)->document);
    G_OBJECT_CLASS(editor_socket_row_parent_class)->finalize(object);
}

static void editor_socket_row_class_init(EditorSocketRowClass *class)
{
    G_OBJECT_CLASS(class)->finalize = editor_socket_row_finalize;
}

static GtkWidget *make_types(EditorSocketRow *self)
{
    const char *names[SHEEN_SCENE + 2] = {0};
    for (sheen_type type = SHEEN_ANY; type <= SHEEN_SCENE; type++)
        names[type] = sheen_type_name(type);
    self->type = widget_describe(gtk_drop_down_new_from_strings(names), "The socket's type");
    gtk_widget_set_size_request(self->type, 104, -1);
    follow(self->type, "notify::selected", set_type, self);
    return self->type;
}

static GtkWidget *make_more(EditorSocketRow *self)
{
    GtkWidget *rows = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
    gtk_widget_set_size_request(rows, 360, -1);
    for (int i = 0; i < DETAIL_COUNT; i++) {
        g_autofree char *name = g_strconcat("The socket's ", details[i].key, NULL);
        self->fields[i] = editor_field_new(name, details[i].hint);
        follow(self->fields[i], "finished", set_detail, self);
        if (i != DEFAULT)
            gtk_box_append(GTK_BOX(rows),
                           row_new(2, row_label_new(details[i].key), self->fields[i], NULL));
    }
    return widget_describe(g_object_new(GTK_TYPE_MENU_BUTTON, "icon-name",
                                        "view-more-horizontal-symbolic", "has-frame", FALSE,
                                        "popover",
                                        g_object_new(GTK_TYPE_POPOVER, "child", rows, NULL), NULL),
                           "Help and ranges");
}

static void editor_socket_row_init(EditorSocketRow *self)
{
    GtkWidget *more = make_more(self);
    GtkWidget *remove = icon_button_new("list-remove-symbolic", "Remove the socket", NULL);
    self->name = editor_field_new("The socket's name", NULL);
    self->up = icon_button_new("go-up-symbolic", "Move it up", NULL);
    self->down = icon_button_new("go-down-symbolic", "Move it down", NULL);
    follow(self->name, "finished", rename_socket, self);
    follow(self->up, "clicked", move, self);
    follow(self->down, "clicked", move, self);
    follow(remove, "clicked", remove_socket, self);
    GtkWidget *const parts[] = {
        self->name, make_types(self), self->fields[DEFAULT], more, self->up, self->down, remove};
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        gtk_box_append(GTK_BOX(self), parts[i]);
    gtk_box_set_spacing(GTK_BOX(self), 2);
    gtk_widget_add_css_class(GTK_WIDGET(self), "input-row");
}

GtkWidget *editor_socket_row_new(EditorDocument *document, sheen_side side, size_t index)
{
    EditorSocketRow *self = g_object_new(EDITOR_TYPE_SOCKET_ROW, NULL);
    self->document = g_object_ref(document);
    self->side = side;
    self->index = index;
    return GTK_WIDGET(self);
}

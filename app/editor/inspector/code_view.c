#include "inspector/code_view.h"

#include "widgets.h"

#include <adwaita.h>
#include <gtksourceview/gtksource.h>

#define FAULT_TAG "fault"

/* A pause this long in the typing ends an undo step. */
static const gint64 PAUSE_MICROSECONDS = G_USEC_PER_SEC;

G_DECLARE_FINAL_TYPE(EditorCodeBuffer, editor_code_buffer, EDITOR, CODE_BUFFER, GtkSourceBuffer)

struct _EditorCodeBuffer {
    GtkSourceBuffer parent;
    EditorDocument *document;
    char *node, *input;
    guint64 gesture;
    gint64 last_edit;
    bool is_being_set;
};

G_DEFINE_FINAL_TYPE(EditorCodeBuffer, editor_code_buffer, GTK_SOURCE_TYPE_BUFFER)

static char *text_of(EditorCodeBuffer *self)
{
    char *text = NULL;
    g_object_get(self, "text", &text, NULL);
    return text;
}

static void write_to_document(EditorCodeBuffer *self)
{
    if (self->is_being_set)
        return;
    if (!self->gesture || g_get_monotonic_time() - self->last_edit > PAUSE_MICROSECONDS)
        self->gesture = editor_gesture_new();
    self->last_edit = g_get_monotonic_time();
    g_autofree char *text = text_of(self);
    sheen_graph_set_code(editor_document_graph(self->document), self->node, self->input, text);
    editor_document_commit(self->document, self->gesture);
}

static void read_from_document(EditorCodeBuffer *self)
{
    GtkTextBuffer *buffer = GTK_TEXT_BUFFER(self);
    g_autofree char *shown = text_of(self);
    g_autofree char *code =
        sheen_graph_get_code(editor_document_graph(self->document), self->node, self->input);
    if (!code || g_str_equal(code, shown))
        return;
    int offset = 0;
    GtkTextIter cursor;
    g_object_get(self, "cursor-position", &offset, NULL);
    self->is_being_set = true;
    gtk_text_buffer_set_text(buffer, code, -1);
    self->is_being_set = false;
    self->gesture = 0;
    gtk_text_buffer_get_iter_at_offset(buffer, &cursor, offset);
    gtk_text_buffer_place_cursor(buffer, &cursor);
}

/* A fault of the code starts "line N:", and one of a file with the file's name. */
static void mark_fault(EditorCodeBuffer *self, EditorRenderer *renderer)
{
    GtkTextBuffer *buffer = GTK_TEXT_BUFFER(self);
    const node_fault *fault = editor_renderer_fault(renderer, self->node);
    GtkTextIter start;
    GtkTextIter end;
    gtk_text_buffer_get_bounds(buffer, &start, &end);
    gtk_text_buffer_remove_tag_by_name(buffer, FAULT_TAG, &start, &end);
    if (!fault || !g_str_has_prefix(fault->text, "line "))
        return;
    int line = (int)strtol(fault->text + strlen("line "), NULL, 10);
    gtk_text_buffer_get_iter_at_line(buffer, &start, line - 1);
    gtk_text_buffer_get_iter_at_line(buffer, &end, line);
    gtk_text_buffer_apply_tag_by_name(buffer, FAULT_TAG, &start, &end);
}

static void follow_style(EditorCodeBuffer *self)
{
    bool is_dark = adw_style_manager_get_dark(adw_style_manager_get_default());
    gtk_source_buffer_set_style_scheme(
        GTK_SOURCE_BUFFER(self),
        gtk_source_style_scheme_manager_get_scheme(gtk_source_style_scheme_manager_get_default(),
                                                   is_dark ? "Adwaita-dark" : "Adwaita"));
}

static void editor_code_buffer_finalize(GObject *object)
{
    EditorCodeBuffer *self = EDITOR_CODE_BUFFER(object);
    g_object_unref(self->document);
    g_free(self->node);
    g_free(self->input);
    G_OBJECT_CLASS(editor_code_buffer_parent_class)->finalize(object);
}

static void editor_code_buffer_class_init(EditorCodeBufferClass *class)
{
    gtk_source_init();
    G_OBJECT_CLASS(class)->finalize = editor_code_buffer_finalize;
}

static void editor_code_buffer_init(EditorCodeBuffer *self G_GNUC_UNUSED)
{
}

GtkWidget *editor_code_view_new(EditorDocument *document, EditorRenderer *renderer,
                                const char *node, const char *input)
{
    g_autoptr(EditorCodeBuffer) self = g_object_new(editor_code_buffer_get_type(), NULL);
    self->document = g_object_ref(document);
    self->node = g_strdup(node);
    self->input = g_strdup(input);
    /* The document's history is the only one. */
    gtk_text_buffer_set_enable_undo(GTK_TEXT_BUFFER(self), FALSE);
    gtk_source_buffer_set_language(GTK_SOURCE_BUFFER(self),
                                   gtk_source_language_manager_get_language(
                                       gtk_source_language_manager_get_default(), "glsl"));
    follow_style(self);
    read_from_document(self);
    gtk_text_buffer_create_tag(GTK_TEXT_BUFFER(self), FAULT_TAG, "paragraph-background",
                               "rgba(237, 51, 59, 0.3)", NULL);
    mark_fault(self, renderer);
    follow(renderer, "rendered", mark_fault, self);
    follow(adw_style_manager_get_default(), "notify::dark", follow_style, self);
    follow(document, "changed", read_from_document, self);
    g_signal_connect_after(self, "changed", G_CALLBACK(write_to_document), NULL);

    GtkWidget *view =
        g_object_new(GTK_SOURCE_TYPE_VIEW, "buffer", self, "monospace", TRUE, "show-line-numbers",
                     TRUE, "auto-indent", TRUE, "tab-width", 4, "insert-spaces-instead-of-tabs",
                     TRUE, "smart-backspace", TRUE, "left-margin", 4, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(view), GTK_ACCESSIBLE_PROPERTY_LABEL, input, -1);
    return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", view, "has-frame", TRUE,
                        "min-content-height", 220, NULL);
}

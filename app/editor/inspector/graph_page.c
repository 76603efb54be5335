#include "inspector/pages.h"

#include "inspector/input_row.h"
#include "inspector/number.h"
#include "widgets.h"

enum { WIDTH, HEIGHT, FPS, DURATION, FIELD_COUNT };

static const sheen_input_desc fields[FIELD_COUNT] = {
    [WIDTH] = {"Width", .type = SHEEN_VEC2, .flags = SHEEN_WHOLE, .limits = {1, SHEEN_MAX_SIDE},
               .slider = {1, 2880}},
    [HEIGHT] = {"Height", .type = SHEEN_VEC2, .flags = SHEEN_WHOLE, .limits = {1, SHEEN_MAX_SIDE},
                .slider = {1, 2880}},
    [FPS] = {"Frames a second", .type = SHEEN_FLOAT, .limits = {0.01F, 1000}, .slider = {1, 201}},
    [DURATION] = {"Seconds", .type = SHEEN_FLOAT, .limits = {0.01F, 100000}, .slider = {0.1F, 30}},
};

struct _EditorGraphPage {
    GtkBox parent;
    EditorDocument *document;
    EditorRenderer *renderer;
    GtkWidget *numbers[FIELD_COUNT];
    double values[FIELD_COUNT];
};

G_DEFINE_FINAL_TYPE(EditorGraphPage, editor_graph_page, GTK_TYPE_BOX)

/* A size that comes from a node is known only once the graph has been compiled. */
static void refresh(EditorGraphPage *self)
{
    const sheen_graph *graph = editor_document_graph(self->document);
    const render_result *frame = editor_renderer_frame(self->renderer);
    sheen_settings settings = sheen_graph_settings(graph);
    if (!settings.size.width && frame)
        settings.size = sheen_plan_get_info(frame->plan)->size;
    const double values[] = {settings.size.width, settings.size.height, settings.fps,
                             settings.duration};
    for (int i = 0; i < FIELD_COUNT; i++)
        editor_number_set(EDITOR_NUMBER(self->numbers[i]), (float)(self->values[i] = values[i]));
}

static void on_edited(EditorGraphPage *self, double value, guint64 gesture, GtkWidget *number)
{
    int field = 0;
    while (self->numbers[field] != number)
        field++;
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    self->values[field] = CLAMP(value, fields[field].limits.min, fields[field].limits.max);
    g_autofree char *size = g_strdup_printf("[%d, %d]", (int)MAX(self->values[WIDTH], 1),
                                            (int)MAX(self->values[HEIGHT], 1));
    sheen_graph_set_property(sheen_graph_top(editor_document_graph(self->document)),
                             field == FPS        ? "fps"
                             : field == DURATION ? "duration"
                                                 : "size",
                             field >= FPS ? format_number(text, self->values[field]) : size);
    editor_document_commit(self->document, gesture);
    refresh(self);
}

static void editor_graph_page_finalize(GObject *object)
{
    g_object_unref(EDITOR_GRAPH_PAGE(object)->renderer);
    g_object_unref(EDITOR_GRAPH_PAGE(object)->document);
    G_OBJECT_CLASS(editor_graph_page_parent_class)->finalize(object);
}

static void editor_graph_page_class_init(EditorGraphPageClass *class)
{
    G_OBJECT_CLASS(class)->finalize = editor_graph_page_finalize;
}

static void editor_graph_page_init(EditorGraphPage *self)
{
    for (int i = 0; i < FIELD_COUNT; i++) {
        self->numbers[i] =
            widget_describe(editor_number_new(&fields[i], fields[i].id), fields[i].id);
        follow(self->numbers[i], "edited", on_edited, self);
    }
    g_object_set(self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self), "page");
    gtk_box_append(GTK_BOX(self), row_new(2, row_label_new("size"), self->numbers[WIDTH],
                                          self->numbers[HEIGHT], NULL));
    gtk_box_append(GTK_BOX(self), row_new(2, row_label_new("fps"), self->numbers[FPS], NULL));
    gtk_box_append(GTK_BOX(self),
                   row_new(2, row_label_new("duration"), self->numbers[DURATION], NULL));
}

GtkWidget *editor_graph_page_new(EditorDocument *document, EditorRenderer *renderer)
{
    EditorGraphPage *self = g_object_new(EDITOR_TYPE_GRAPH_PAGE, NULL);
    self->document = g_object_ref(document);
    self->renderer = g_object_ref(renderer);
    gtk_box_append(GTK_BOX(self), editor_definitions_new(document));
    refresh(self);
    follow(document, "changed", refresh, self);
    follow(renderer, "rendered", refresh, self);
    return GTK_WIDGET(self);
}

#include "inspector/pages.h"

#include "widgets.h"

enum { MOST_ROWS = 100, MOST_PROGRAMS = 20, MOST_NAMED_NODES = 20 };

struct _EditorPassesPage {
    GtkBox parent;
    EditorRenderer *renderer;
    GtkWidget *summary, *list;
    GtkTextBuffer *code;
    char *shown_code;
    int row_count;
};

G_DEFINE_FINAL_TYPE(EditorPassesPage, editor_passes_page, GTK_TYPE_BOX)

static const sheen_plan *shown_plan(EditorPassesPage *self)
{
    const render_result *frame = editor_renderer_frame(self->renderer);
    return frame ? frame->plan : NULL;
}

static void show_code(EditorPassesPage *self)
{
    const sheen_plan *plan = shown_plan(self);
    GtkListBoxRow *row = gtk_list_box_get_selected_row(GTK_LIST_BOX(self->list));
    size_t index = row ? (size_t)gtk_list_box_row_get_index(row) : G_MAXSIZE;
    if (!plan || index >= sheen_plan_get_info(plan)->pass_count)
        return;
    const sheen_pass_info *pass = sheen_plan_get_pass(plan, index);
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, "// A pass of its own, because %s.\n// Nodes:", pass->reason);
    for (size_t i = 0; pass->nodes[i] && i <= MOST_NAMED_NODES; i++)
        g_string_append_printf(text, " %s", i < MOST_NAMED_NODES ? pass->nodes[i] : "…");
    for (size_t i = 0; i < MIN(pass->program_count, MOST_PROGRAMS); i++) {
        const sheen_program_info *program = sheen_plan_get_program(plan, pass->programs[i]);
        g_string_append_printf(text,
                               "\n\n// ---- Program %zu of %zu, fragment\n%s\n// ---- Vertex\n%s",
                               i + 1, pass->program_count, program->fragment, program->vertex);
    }
    if (g_strcmp0(text->str, self->shown_code) == 0)
        return;
    g_free(self->shown_code);
    self->shown_code = g_strdup(text->str);
    gtk_text_buffer_set_text(self->code, text->str, -1);
}

static void set_row_count(EditorPassesPage *self, int count)
{
    GtkListBox *list = GTK_LIST_BOX(self->list);
    for (; self->row_count < count; self->row_count++)
        gtk_list_box_append(list, text_label_new("", NULL));
    while (self->row_count > count)
        gtk_list_box_remove(list,
                            GTK_WIDGET(gtk_list_box_get_row_at_index(list, --self->row_count)));
    if (!gtk_list_box_get_selected_row(list))
        gtk_list_box_select_row(list, gtk_list_box_get_row_at_index(list, count - 1));
}

static void refresh(EditorPassesPage *self)
{
    const render_result *frame = editor_renderer_frame(self->renderer);
    if (!frame || !gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    const sheen_plan_info *info = sheen_plan_get_info(frame->plan);
    g_autofree char *bytes = g_format_size(info->target_bytes);
    g_autofree char *summary = g_strdup_printf("Passes: %zu · Programs: %zu · Targets: %s",
                                               info->pass_count, info->program_count, bytes);
    gtk_label_set_text(GTK_LABEL(self->summary), summary);
    set_row_count(self, (int)MIN(info->pass_count, MOST_ROWS));
    for (int i = 0; i < self->row_count; i++) {
        const sheen_pass_info *pass = sheen_plan_get_pass(frame->plan, (size_t)i);
        g_autofree char *time =
            frame->pass_ms ? g_strdup_printf("%.1f ms  ", frame->pass_ms[i]) : g_strdup("");
        g_autofree char *text =
            g_strdup_printf("%s%s (%s)", time, pass->name, pass->owner ? pass->owner : "");
        gtk_label_set_text(GTK_LABEL(gtk_list_box_row_get_child(
                               gtk_list_box_get_row_at_index(GTK_LIST_BOX(self->list), i))),
                           text);
    }
    show_code(self);
}

static void editor_passes_page_finalize(GObject *object)
{
    g_object_unref(EDITOR_PASSES_PAGE(object)->renderer);
    g_free(EDITOR_PASSES_PAGE(object)->shown_code);
    G_OBJECT_CLASS(editor_passes_page_parent_class)->finalize(object);
}

static void editor_passes_page_class_init(EditorPassesPageClass *class)
{
    G_OBJECT_CLASS(class)->finalize = editor_passes_page_finalize;
}

static void editor_passes_page_init(EditorPassesPage *self)
{
    GtkWidget *code = g_object_new(GTK_TYPE_TEXT_VIEW, "editable", FALSE, "monospace", TRUE,
                                   "left-margin", 8, "top-margin", 6, NULL);
    GtkWidget *timing = g_object_new(GTK_TYPE_CHECK_BUTTON, "label", "Time them", "action-name",
                                     "work.timed", NULL);
    self->code = gtk_text_view_get_buffer(GTK_TEXT_VIEW(code));
    self->summary = text_label_new("", "faint");
    self->list = gtk_list_box_new();
    gtk_accessible_update_property(GTK_ACCESSIBLE(code), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   "The pass's GLSL", -1);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->list), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   "Passes", -1);
    gtk_widget_set_hexpand(self->summary, TRUE);
    gtk_widget_add_css_class(self->list, "navigation-sidebar");
    gtk_widget_add_css_class(code, "code");
    g_object_set(self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self), "page");
    gtk_box_append(GTK_BOX(self), row_new(6, self->summary, timing, NULL));
    gtk_box_append(GTK_BOX(self),
                   g_object_new(GTK_TYPE_PANED, "position", 210, "start-child",
                                scrolled_new(self->list), "end-child",
                                g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", code, NULL), NULL));
    follow(self->list, "row-selected", show_code, self);
    g_signal_connect_after(self, "map", G_CALLBACK(refresh), NULL);
}

GtkWidget *editor_passes_page_new(EditorRenderer *renderer)
{
    EditorPassesPage *self = g_object_new(EDITOR_TYPE_PASSES_PAGE, NULL);
    self->renderer = g_object_ref(renderer);
    follow(renderer, "rendered", refresh, self);
    return GTK_WIDGET(self);
}

#include "canvas/picker.h"

#include "widgets.h"

enum { MOST_FOUND_ROWS = 30, MOST_LISTED_ROWS = 100 };

typedef struct entry {
    pick item;
    int score, order;
} entry;

struct _EditorPicker {
    GtkBox parent;
    GtkWidget *query, *list;
    GArray *entries; /* in the order of the rows, then those that do not show */
    GStringChunk *strings;
    void (*picked)(const pick *item, void *context);
    void *context;
    GDestroyNotify free_context;
};

G_DEFINE_FINAL_TYPE(EditorPicker, editor_picker, GTK_TYPE_BOX)

static int compare_entries(const void *a, const void *b)
{
    const entry *first = a;
    const entry *second = b;
    if (first->score != second->score)
        return second->score - first->score;
    if (first->item.comes_first != second->item.comes_first)
        return second->item.comes_first - first->item.comes_first;
    int by_category = g_strcmp0(first->item.category, second->item.category);
    return by_category ? by_category : first->order - second->order;
}

static void draw_dot(GtkDrawingArea *area G_GNUC_UNUSED, cairo_t *cr, int width, int height,
                     void *color)
{
    pen_circle(cr, width / 2.0, height / 2.0, 5);
    pen_fill(cr, GPOINTER_TO_UINT(color));
}

static GtkWidget *make_row(const pick *item)
{
    GtkWidget *title = text_label_new(item->text.title, "heading");
    GtkWidget *heading = row_new(6, title, NULL);
    gtk_widget_set_hexpand(title, TRUE);
    if (item->category) {
        GtkWidget *dot = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", 12, NULL);
        gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(dot), draw_dot,
                                       GUINT_TO_POINTER(category_paint(item->category)), NULL);
        gtk_box_append(GTK_BOX(heading), text_label_new(item->category, "faint"));
        gtk_box_append(GTK_BOX(heading), dot);
    }
    GtkWidget *content = column_new(
        0, heading, item->text.help ? text_label_new(item->text.help, "faint") : NULL, NULL);
    GtkWidget *row =
        g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", content, "focusable", FALSE, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   item->text.title, -1);
    return row;
}

void editor_picker_refresh(EditorPicker *self)
{
    GtkListBox *list = GTK_LIST_BOX(self->list);
    const char *query = gtk_editable_get_text(GTK_EDITABLE(self->query));
    for (guint i = 0; i < self->entries->len; i++) {
        entry *candidate = &g_array_index(self->entries, entry, i);
        candidate->score =
            candidate->item.is_only_found && !*query ? 0 : fuzzy_score(query, candidate->item.text);
    }
    g_array_sort(self->entries, compare_entries);
    for (GtkListBoxRow *row = NULL; (row = gtk_list_box_get_row_at_index(list, 0));)
        gtk_list_box_remove(list, GTK_WIDGET(row));
    for (guint i = 0; i < MIN(self->entries->len, *query ? MOST_FOUND_ROWS : MOST_LISTED_ROWS) &&
                      g_array_index(self->entries, entry, i).score;
         i++)
        gtk_list_box_append(list, make_row(&g_array_index(self->entries, entry, i).item));
    gtk_list_box_select_row(list, gtk_list_box_get_row_at_index(list, 0));
    gtk_adjustment_set_value(gtk_list_box_get_adjustment(list), 0);
}

static void on_row_activated(EditorPicker *self, GtkListBoxRow *row)
{
    g_autoptr(EditorPicker) kept = g_object_ref(self);
    if (row)
        self->picked(&g_array_index(kept->entries, entry, gtk_list_box_row_get_index(row)).item,
                     self->context);
}

static void on_enter(EditorPicker *self)
{
    on_row_activated(self, gtk_list_box_get_selected_row(GTK_LIST_BOX(self->list)));
}

static gboolean on_key(EditorPicker *self, guint key)
{
    GtkListBox *list = GTK_LIST_BOX(self->list);
    GtkListBoxRow *row = gtk_list_box_get_selected_row(list);
    int step = key == GDK_KEY_Down || key == GDK_KEY_Tab          ? 1
               : key == GDK_KEY_Up || key == GDK_KEY_ISO_Left_Tab ? -1
                                                                  : 0;
    row = row && step ? gtk_list_box_get_row_at_index(list, gtk_list_box_row_get_index(row) + step)
                      : NULL;
    graphene_rect_t bounds;
    if (row && gtk_widget_compute_bounds(GTK_WIDGET(row), self->list, &bounds)) {
        gtk_list_box_select_row(list, row);
        gtk_adjustment_clamp_page(gtk_list_box_get_adjustment(list), bounds.origin.y,
                                  bounds.origin.y + bounds.size.height);
    }
    return step != 0;
}

static void editor_picker_finalize(GObject *object)
{
    EditorPicker *self = EDITOR_PICKER(object);
    if (self->free_context)
        self->free_context(self->context);
    g_array_unref(self->entries);
    g_string_chunk_free(self->strings);
    G_OBJECT_CLASS(editor_picker_parent_class)->finalize(object);
}

static gboolean editor_picker_grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(EDITOR_PICKER(widget)->query);
}

static void editor_picker_class_init(EditorPickerClass *class)
{
    G_OBJECT_CLASS(class)->finalize = editor_picker_finalize;
    GTK_WIDGET_CLASS(class)->grab_focus = editor_picker_grab_focus;
}

static void editor_picker_init(EditorPicker *self)
{
    self->entries = g_array_new(FALSE, FALSE, sizeof(entry));
    self->strings = g_string_chunk_new(1024);
    self->query = g_object_new(GTK_TYPE_ENTRY, "primary-icon-name", "edit-find-symbolic", NULL);
    self->list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_BROWSE,
                              "can-focus", FALSE, NULL);
    gtk_widget_add_css_class(self->list, "navigation-sidebar");
    gtk_list_box_set_placeholder(GTK_LIST_BOX(self->list),
                                 text_label_new("Nothing matches", "nothing"));
    GtkWidget *scroller = scrolled_new(self->list);
    g_object_set(scroller, "propagate-natural-height", TRUE, "max-content-height", 340, "vexpand",
                 FALSE, NULL);
    g_object_set(self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, NULL);
    gtk_box_append(GTK_BOX(self), self->query);
    gtk_box_append(GTK_BOX(self), scroller);

    GtkEventController *keys = widget_add_controller(self->query, gtk_event_controller_key_new());
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    follow(keys, "key-pressed", on_key, self);
    follow(self->query, "changed", editor_picker_refresh, self);
    follow(self->query, "activate", on_enter, self);
    follow(self->list, "row-activated", on_row_activated, self);
}

GtkWidget *editor_picker_new(const char *prompt, void (*picked)(const pick *item, void *context),
                             void *context, GDestroyNotify free_context)
{
    EditorPicker *self = g_object_new(EDITOR_TYPE_PICKER, NULL);
    self->picked = picked;
    self->context = context;
    self->free_context = free_context;
    gtk_entry_set_placeholder_text(GTK_ENTRY(self->query), prompt);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->query), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   prompt, -1);
    return GTK_WIDGET(self);
}

static const char *keep(EditorPicker *self, const char *text)
{
    return text ? g_string_chunk_insert_const(self->strings, text) : NULL;
}

void editor_picker_add(EditorPicker *self, pick item)
{
    item.text = (searchable){keep(self, item.text.title), keep(self, item.text.keywords),
                             keep(self, item.text.help)};
    item.category = keep(self, item.category);
    item.file = keep(self, item.file);
    g_array_append_vals(self->entries, &(entry){item, 0, (int)self->entries->len}, 1);
}

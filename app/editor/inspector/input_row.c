#include "inspector/input_row.h"

#include "inspector/code_view.h"
#include "inspector/color_picker.h"
#include "inspector/gradient.h"
#include "inspector/gradient_editor.h"
#include "inspector/inputs.h"
#include "inspector/number.h"
#include "inspector/text_entry.h"
#include "pen.h"
#include "render/display.h"
#include "widgets.h"

/* Which controls the row has. They are made again only when this changes. */
typedef enum form {
    FORM_NONE,
    FORM_FLOAT = SHEEN_FLOAT,
    FORM_VEC2,
    FORM_VEC3,
    FORM_COLOR,
    FORM_WORDS, /* nothing to set here */
    FORM_UNSET,
    FORM_SWITCH,
    FORM_CHOICE,
    FORM_FILES,
    FORM_TEXT,
    FORM_GRADIENT,
    FORM_CODE,
} form;

struct _EditorInputRow {
    GtkBox parent;
    EditorDocument *document;
    EditorRenderer *renderer;
    char *node;
    const sheen_input_desc *input;
    sheen_input_state state;
    form form;
    bool is_refreshing;
    GtkWidget *controls, *parts[SHEEN_VEC3], *swatch, *type_button, *key_button, *reset_button;
};

G_DEFINE_FINAL_TYPE(EditorInputRow, editor_input_row, GTK_TYPE_BOX)

static form form_of(const sheen_input_desc *input, const sheen_input_state *state)
{
    if (state->source == SHEEN_FROM_WIRE)
        return FORM_WORDS;
    if (input->type == SHEEN_BOOL || input->type == SHEEN_CHOICE)
        return input->type == SHEEN_BOOL ? FORM_SWITCH : FORM_CHOICE;
    if (input->type == SHEEN_PATH || input->type == SHEEN_PATHS)
        return FORM_FILES;
    if (input->type == SHEEN_TEXT || input_is_gradient(input))
        return input->type == SHEEN_TEXT ? FORM_TEXT : FORM_GRADIENT;
    if (input->type == SHEEN_CODE && state->source != SHEEN_FROM_NONSENSE)
        return FORM_CODE;
    if (input->type > SHEEN_COLOR)
        return FORM_WORDS;
    return input_is_unset(input, state) ? FORM_UNSET : (form)state->number.type;
}

static void set_number(EditorInputRow *self, sheen_number number, guint64 gesture)
{
    if (!self->is_refreshing)
        editor_document_set_number(self->document, self->node, self->input, number, gesture);
}

static void on_number_edited(EditorInputRow *self, double value, guint64 gesture, GtkWidget *part)
{
    sheen_number number = self->state.number;
    for (unsigned i = 0; i < G_N_ELEMENTS(self->parts); i++)
        number.value[i] = self->parts[i] == part ? (float)value : number.value[i];
    set_number(self, number, gesture);
    editor_number_set(EDITOR_NUMBER(part), self->state.number.value[part == self->parts[0]   ? 0
                                                                    : part == self->parts[1] ? 1
                                                                                             : 2]);
}

static void on_entered(EditorInputRow *self)
{
    g_signal_emit_by_name(self, "entered");
}

static void on_text_edited(EditorInputRow *self, const char *text, guint64 gesture)
{
    sheen_graph_set_text(editor_document_graph(self->document), self->node, self->input->id, text);
    editor_document_commit(self->document, gesture);
}

static void on_setting_changed(EditorInputRow *self)
{
    GtkWidget *control = self->parts[0];
    guint setting = GTK_IS_SWITCH(control) ? (guint)gtk_switch_get_active(GTK_SWITCH(control))
                                           : gtk_drop_down_get_selected(GTK_DROP_DOWN(control));
    set_number(self, (sheen_number){SHEEN_FLOAT, {(float)setting}}, 0);
}

static void on_button_clicked(EditorInputRow *self)
{
    if (self->form == FORM_FILES)
        input_choose_files(GTK_WIDGET(self), self->document, self->node, self->input);
    else
        set_number(self, self->state.number, 0);
}

static void draw_swatch(GtkDrawingArea *area G_GNUC_UNUSED, cairo_t *cr, int width, int height,
                        void *data)
{
    const sheen_number *color = &((EditorInputRow *)data)->state.number;
    graphene_rect_t bounds = GRAPHENE_RECT_INIT(0, 0, (float)width, (float)height);
    pen_rounded(cr, bounds, 5);
    if (color->value[3] < 1)
        display_fill_checkerboard(cr);
    pen_rounded(cr, bounds, 5);
    pen_fill(cr, paint_from_color(color->value));
}

static void make_picker(GtkMenuButton *button, void *data)
{
    EditorInputRow *self = data;
    if (!gtk_menu_button_get_popover(button))
        gtk_menu_button_set_popover(
            button,
            g_object_new(GTK_TYPE_POPOVER, "child",
                         editor_color_picker_new(self->document, self->node, self->input), NULL));
}

static GtkWidget *make_control(EditorInputRow *self)
{
    GtkWidget *control = NULL;
    switch (self->form) {
    case FORM_COLOR:
        self->swatch = drawing_area_new(self->input->id, draw_swatch, self);
        g_object_set(self->swatch, "focusable", FALSE, "vexpand", FALSE, "content-height", 22,
                     NULL);
        control = g_object_new(GTK_TYPE_MENU_BUTTON, "child", self->swatch, NULL);
        /* The button centres its child, which would leave the swatch no width. */
        gtk_widget_set_halign(gtk_widget_get_parent(self->swatch), GTK_ALIGN_FILL);
        gtk_widget_add_css_class(control, "swatch");
        gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(control), make_picker, self, NULL);
        return control;
    case FORM_SWITCH:
        control = g_object_new(GTK_TYPE_SWITCH, "halign", GTK_ALIGN_START, "valign",
                               GTK_ALIGN_CENTER, NULL);
        follow(control, "notify::active", on_setting_changed, self);
        return control;
    case FORM_CHOICE:
        control = gtk_drop_down_new_from_strings(self->input->choices);
        follow(control, "notify::selected", on_setting_changed, self);
        return control;
    case FORM_TEXT:
        control = editor_text_entry_new();
        follow(control, "edited", on_text_edited, self);
        follow(control, "activate", on_entered, self);
        return control;
    case FORM_GRADIENT:
        return editor_gradient_new(self->document, self->node, self->input);
    case FORM_CODE:
        return editor_code_view_new(self->document, self->renderer, self->node, self->input->id);
    case FORM_WORDS:
        return text_label_new("", "faint");
    default:
        control = g_object_new(GTK_TYPE_BUTTON, "child",
                               text_label_new("", self->form == FORM_UNSET ? "faint" : NULL), NULL);
        follow(control, "clicked", on_button_clicked, self);
        return control;
    }
}

static void make_controls(EditorInputRow *self)
{
    static const char *const axes[] = {" x", " y", " z"};
    memset(self->parts, 0, sizeof self->parts);
    box_clear(self->controls);
    for (unsigned i = 0; i < self->form && self->form <= FORM_VEC3; i++) {
        g_autofree char *name =
            g_strconcat(self->input->id, self->form == FORM_FLOAT ? "" : axes[i], NULL);
        self->parts[i] = editor_number_new(self->input, name);
        follow(self->parts[i], "edited", on_number_edited, self);
        follow(self->parts[i], "entered", on_entered, self);
        gtk_box_append(GTK_BOX(self->controls), self->parts[i]);
    }
    if (self->form <= FORM_VEC3)
        return;
    self->parts[0] = make_control(self);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->parts[0]), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   self->input->id, -1);
    gtk_box_append(GTK_BOX(self->controls), self->parts[0]);
}

typedef struct source_list {
    const EditorInputRow *row;
    GString *text;
} source_list;

static void list_source(const sheen_wire *wire, void *context)
{
    source_list *list = context;
    if (g_str_equal(wire->to, list->row->node) && g_str_equal(wire->input, list->row->input->id) &&
        list->text->len < 200)
        g_string_append_printf(list->text, "%s%s%s%s", list->text->len ? ", " : "← ", wire->from,
                               wire->port ? "." : "", wire->port ? wire->port : "");
}

static char *describe(EditorInputRow *self)
{
    if (self->state.source == SHEEN_FROM_WIRE) {
        source_list list = {self, g_string_new(NULL)};
        sheen_graph_visit_wires(editor_document_graph(self->document), list_source, &list);
        return g_string_free(list.text, FALSE);
    }
    if (self->input->type > SHEEN_SCENE)
        return input_setting_text(self->input, &self->state);
    if (self->input->attribute)
        return g_strconcat("the point's ", self->input->attribute, NULL);
    return g_strdup(self->form == FORM_UNSET ? "not set" : "not wired");
}

static void show_value(EditorInputRow *self)
{
    const float *value = self->state.number.value;
    GtkWidget *control = self->parts[0];
    if (self->form <= FORM_VEC3) {
        for (unsigned i = 0; i < self->form; i++)
            editor_number_set(EDITOR_NUMBER(self->parts[i]), value[i]);
    } else if (self->form == FORM_COLOR) {
        gtk_widget_queue_draw(self->swatch);
    } else if (self->form == FORM_SWITCH) {
        gtk_switch_set_active(GTK_SWITCH(control), value[0] != 0);
    } else if (self->form == FORM_CHOICE) {
        gtk_drop_down_set_selected(GTK_DROP_DOWN(control), (guint)value[0]);
    } else if (self->form == FORM_TEXT) {
        editor_text_entry_set(EDITOR_TEXT_ENTRY(control), self->state.path ? self->state.path : "");
    } else if (self->form != FORM_GRADIENT && self->form != FORM_CODE) {
        g_autofree char *text = describe(self);
        GtkLabel *label =
            GTK_LABEL(GTK_IS_BUTTON(control) ? gtk_button_get_child(GTK_BUTTON(control)) : control);
        if (!g_str_equal(gtk_label_get_text(label), text))
            gtk_label_set_text(label, text);
    }
}

static void set_usable(GtkWidget *button, bool is_usable)
{
    gtk_widget_set_opacity(button, is_usable);
    gtk_widget_set_sensitive(button, is_usable);
}

static void refresh(EditorInputRow *self)
{
    self->is_refreshing = true;
    self->state = editor_document_read(self->document, self->node, self->input);
    form wanted = form_of(self->input, &self->state);
    if (wanted != self->form) {
        self->form = wanted;
        make_controls(self);
    }
    show_value(self);
    /* Code needs the row's whole width. */
    gtk_widget_set_visible(gtk_widget_get_first_child(GTK_WIDGET(self)), self->form != FORM_CODE);
    gtk_widget_set_visible(self->key_button, self->form != FORM_CODE);
    gtk_widget_set_visible(self->reset_button, self->form != FORM_CODE);
    set_usable(self->key_button, self->form <= FORM_COLOR && !(self->input->flags & SHEEN_FIXED));
    set_usable(self->reset_button, self->state.source != SHEEN_FROM_DEFAULT);
    gtk_widget_set_visible(self->type_button,
                           self->input->type == SHEEN_ANY && self->form <= FORM_COLOR);
    gtk_button_set_icon_name(GTK_BUTTON(self->key_button),
                             self->state.has_key ? "sheen-key-symbolic" : "sheen-no-key-symbolic");
    (self->state.source == SHEEN_FROM_KEYS
         ? gtk_widget_add_css_class
         : gtk_widget_remove_css_class)(self->key_button, "keyed");
    self->is_refreshing = false;
}

static void on_view_changed(EditorInputRow *self)
{
    if (self->state.source == SHEEN_FROM_KEYS)
        refresh(self);
}

static void toggle_key(EditorInputRow *self)
{
    sheen_graph_toggle_key(editor_document_graph(self->document), self->node, self->input,
                           editor_document_seconds(self->document));
    editor_document_commit(self->document, 0);
}

static void reset(EditorInputRow *self)
{
    sheen_graph_reset_input(editor_document_graph(self->document), self->node, self->input->id);
    editor_document_commit(self->document, 0);
}

static void take_next_type(EditorInputRow *self)
{
    sheen_number number = self->state.number;
    number.value[number.type % SHEEN_COLOR] = number.type == SHEEN_VEC3 ? 1 : number.value[0];
    number.type = number.type % SHEEN_COLOR + 1;
    set_number(self, number, 0);
}

static void editor_input_row_finalize(GObject *object)
{
    g_object_unref(EDITOR_INPUT_ROW(object)->document);
    g_object_unref(EDITOR_INPUT_ROW(object)->renderer);
    g_free(EDITOR_INPUT_ROW(object)->node);
    G_OBJECT_CLASS(editor_input_row_parent_class)->finalize(object);
}

static void editor_input_row_class_init(EditorInputRowClass *class)
{
    G_OBJECT_CLASS(class)->finalize = editor_input_row_finalize;
    g_signal_new("entered", EDITOR_TYPE_INPUT_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
}

static void editor_input_row_init(EditorInputRow *self)
{
    gtk_widget_add_css_class(GTK_WIDGET(self), "input-row");
    gtk_box_set_spacing(GTK_BOX(self), 2);
}

GtkWidget *row_label_new(const char *name)
{
    GtkWidget *label = text_label_new(name, NULL);
    g_object_set(label, "width-request", 96, "max-width-chars", 1, NULL);
    return label;
}

static GtkWidget *add_button(EditorInputRow *self, const char *icon, const char *verb,
                             GCallback handler)
{
    g_autofree char *name = g_strdup_printf("%s %s", verb, self->input->id);
    GtkWidget *button = icon_button_new(icon, name, NULL);
    follow(button, "clicked", handler, self);
    gtk_box_append(GTK_BOX(self), button);
    return button;
}

GtkWidget *editor_input_row_new(EditorDocument *document, EditorRenderer *renderer,
                                const char *node, const sheen_input_desc *input)
{
    EditorInputRow *self = g_object_new(EDITOR_TYPE_INPUT_ROW, "tooltip-text", input->help, NULL);
    self->document = g_object_ref(document);
    self->renderer = g_object_ref(renderer);
    self->node = g_strdup(node);
    self->input = input;
    self->controls =
        g_object_new(GTK_TYPE_BOX, "spacing", 2, "homogeneous", TRUE, "hexpand", TRUE, NULL);
    gtk_box_append(GTK_BOX(self), row_label_new(input->id));
    gtk_box_append(GTK_BOX(self), self->controls);
    self->type_button =
        add_button(self, "view-more-horizontal-symbolic",
                   "Switch between number, vectors and colour for", G_CALLBACK(take_next_type));
    self->key_button = add_button(self, "sheen-no-key-symbolic",
                                  "Add or remove a key at this frame for", G_CALLBACK(toggle_key));
    self->reset_button = add_button(self, "edit-undo-symbolic", "Reset", G_CALLBACK(reset));
    refresh(self);
    follow(document, "changed", refresh, self);
    follow(document, "view-changed", on_view_changed, self);
    return GTK_WIDGET(self);
}

void editor_input_row_type_into(EditorInputRow *self, unsigned component)
{
    if (component < G_N_ELEMENTS(self->parts) && self->parts[component])
        gtk_widget_grab_focus(self->parts[component]);
}

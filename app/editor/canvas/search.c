/* Adding a node by searching for its type. */
#include "canvas/private.h"

#include "canvas/picker.h"

typedef struct search {
    EditorCanvas *canvas;
    point place;
    /* The socket that the new node is to be wired to, if there is one. */
    char *node, *port;
    sheen_type type;
    bool is_output;
} search;

static void search_free(void *data)
{
    search *self = data;
    g_free(self->node);
    g_free(self->port);
    g_free(self);
}

/* The id of the port of `type` that the wire would go to. */
static const char *fitting_port(const search *self, const sheen_node_type *type)
{
    const sheen_input_desc *input =
        self->is_output ? sheen_node_type_best_input(type, self->type) : NULL;
    const sheen_output_desc *output =
        self->is_output ? NULL : sheen_node_type_best_output(type, self->type);
    return input ? input->id : output ? output->id : NULL;
}

static const sheen_input_desc *leading_choice(const sheen_node_type *type)
{
    return type->input_count && type->desc.inputs[0].type == SHEEN_CHOICE ? type->desc.inputs
                                                                          : NULL;
}

/* The first view in a graph with no output is surely meant to be it. */
static bool is_first_picture(const search *self, const sheen_node_type *type)
{
    const box *output = diagram_find(self->canvas->diagram, SHEEN_OUTPUT_NODE);
    return !output->cables_in->len && sheen_node_type_best_input(type, SHEEN_SCENE) &&
           type->desc.outputs[0].type == SHEEN_COLOR;
}

static void add_picked(const pick *item, void *context)
{
    const search *self = context;
    EditorCanvas *canvas = self->canvas;
    const sheen_node_type *type = item->thing;
    bool ends_here = self->node && !self->is_output;
    g_autofree char *id =
        canvas_add_node(canvas, type->desc.type,
                        (point){self->place.x - (ends_here ? (float)BOX_WIDTH : 0),
                                self->place.y - HEADER_HEIGHT / 2.0F});
    if (id && item->detail >= 0)
        sheen_graph_set_number(canvas_graph(canvas), id, leading_choice(type),
                               (sheen_number){SHEEN_FLOAT, {(float)item->detail}}, 0);
    if (id && self->node)
        canvas_connect(canvas, ends_here ? (sheen_wire){id, fitting_port(self, type), self->node,
                                                        .input = self->port}
                                         : (sheen_wire){self->node, self->port, id,
                                                        .input = fitting_port(self, type)});
    if (id && !ends_here && is_first_picture(self, type))
        canvas_connect(canvas,
                       (sheen_wire){id, NULL, SHEEN_OUTPUT_NODE, .input = SHEEN_OUTPUT_INPUT});
    editor_document_commit(canvas->document, 0);
    editor_document_select_only(canvas->document, id);
    canvas_close_panel(canvas);
}

/* A leading choice is offered too, so that "multiply" or "cube" gives just that. */
static void offer_type(EditorPicker *picker, const sheen_node_type *type)
{
    const sheen_node_desc *desc = &type->desc;
    const sheen_input_desc *choice = leading_choice(type);
    editor_picker_add(picker, (pick){{desc->type, desc->keywords, desc->help},
                                     desc->category,
                                     .thing = type,
                                     .detail = -1});
    for (int i = 0; choice && choice->choices[i]; i++) {
        g_autofree char *title = g_strdup_printf("%s: %s", desc->type, choice->choices[i]);
        editor_picker_add(picker, (pick){{title, NULL, desc->help}, desc->category, true, type, i});
    }
}

void canvas_open_search(EditorCanvas *self, const port *socket)
{
    search *state = g_new(search, 1);
    *state = (search){.canvas = self, .place = canvas_cursor(self)};
    if (socket)
        *state = (search){self,
                          canvas_from_screen(self, self->pointer),
                          g_strdup(socket->box->id),
                          g_strdup(socket->id),
                          socket->type,
                          socket->is_output};
    g_autofree char *prompt =
        socket ? g_strdup_printf("Add a node that %s a %s", socket->is_output ? "takes" : "gives",
                                 sheen_type_name(socket->type))
               : g_strdup("Add a node");
    EditorPicker *picker = EDITOR_PICKER(editor_picker_new(prompt, add_picked, state, search_free));
    for (size_t i = 0; i < sheen_registry_count(canvas_registry(self)); i++) {
        const sheen_node_type *type = sheen_registry_get(canvas_registry(self), i);
        if (!socket || fitting_port(state, type))
            offer_type(picker, type);
    }
    editor_picker_refresh(picker);
    canvas_open_panel(self, GTK_WIDGET(picker), canvas_to_screen(self, state->place));
}

/* Adding a node by searching for its type. */
#include "canvas/private.h"

#include "canvas/picker.h"
#include "canvas/shelf.h"
#include "inspector/file_kinds.h"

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
    return output && !output->cables_in->len && sheen_node_type_best_input(type, SHEEN_SCENE) &&
           type->desc.outputs[0].type == SHEEN_COLOR;
}

/* By the ports that it has now, which may come from its file. */
static void wire_up(const search *self, const char *id)
{
    const sheen_node_type *type = editor_document_node_type(self->canvas->document, id);
    const char *socket = self->node && type ? fitting_port(self, type) : NULL;
    if (socket)
        canvas_connect(self->canvas,
                       self->is_output ? (sheen_wire){self->node, self->port, id, .input = socket}
                                       : (sheen_wire){id, socket, self->node, .input = self->port});
    if (type && (!self->node || self->is_output) && is_first_picture(self, type))
        canvas_connect(self->canvas,
                       (sheen_wire){id, NULL, SHEEN_OUTPUT_NODE, .input = SHEEN_OUTPUT_INPUT});
}

static void add_picked(const pick *item, void *context)
{
    const search *self = context;
    EditorCanvas *canvas = self->canvas;
    const sheen_node_type *type = item->thing;
    point at = {self->place.x - (self->node && !self->is_output ? (float)BOX_WIDTH : 0),
                self->place.y - HEADER_HEIGHT / 2.0F};
    g_autofree char *id = item->file
                              ? canvas_add_reader(canvas, type->desc.type,
                                                  (const char *const[]){item->file, NULL}, at)
                              : canvas_add_node(canvas, type->desc.type, at);
    if (id && item->detail >= 0)
        sheen_graph_set_number(canvas_graph(canvas), id, leading_choice(type),
                               (sheen_number){SHEEN_FLOAT, {(float)item->detail}}, 0);
    wire_up(self, id);
    if (id)
        layout_step_aside(canvas_graph(canvas), canvas_registry(canvas), id);
    editor_document_commit(canvas->document, 0);
    editor_document_select_only(canvas->document, id);
    canvas_close_panel(canvas);
}

/* A leading choice is offered too, so that "multiply" or "cube" gives just that. */
static void offer_type(EditorPicker *picker, const sheen_node_type *type)
{
    const sheen_node_desc *desc = &type->desc;
    const sheen_input_desc *choice = leading_choice(type);
    bool is_instance = sheen_type_is_instance(desc->type);
    editor_picker_add(picker, (pick){{type_title(desc->type),
                                      is_instance ? "subgraph group graph:" : desc->keywords,
                                      desc->help && *desc->help ? desc->help : NULL},
                                     desc->category,
                                     .thing = type,
                                     .detail = -1,
                                     .comes_first = is_instance});
    for (int i = 0; choice && choice->choices[i]; i++) {
        g_autofree char *title =
            g_strdup_printf("%s: %s", type_title(desc->type), choice->choices[i]);
        editor_picker_add(
            picker, (pick){{title, NULL, desc->help}, desc->category, true, type, .detail = i});
    }
}

static void offer_files(EditorPicker *picker, const sheen_node_type *type)
{
    g_autoptr(GPtrArray) paths = shelf_list(type);
    for (guint i = 0; i < paths->len; i++) {
        g_autofree char *title = file_title(type, paths->pdata[i]);
        g_autofree char *path = g_filename_display_name(paths->pdata[i]);
        g_autofree char *folder = g_path_get_dirname(path);
        g_autofree char *near = g_path_get_basename(folder);
        g_autofree char *help = g_strdup_printf("%s, from the folder %s", type->desc.type, near);
        editor_picker_add(
            picker,
            (pick){
                {title, NULL, help}, type->desc.category, true, type, -1, .file = paths->pdata[i]});
    }
}

static void offer_all(EditorPicker *picker, const search *self)
{
    const sheen_registry *registry = canvas_registry(self->canvas);
    g_autoptr(GPtrArray) types = list_subgraphs(canvas_graph(self->canvas));
    for (size_t i = 0; i < sheen_registry_count(registry); i++)
        g_ptr_array_add(types, (void *)sheen_registry_get(registry, i));
    for (guint i = 0; i < types->len; i++) {
        const sheen_node_type *type = types->pdata[i];
        if (!self->node || fitting_port(self, type))
            offer_type(picker, type);
        /* A file's ports are not known before it is read. */
        if (!self->node || sheen_type_fits(self->type, SHEEN_COLOR))
            offer_files(picker, type);
    }
}

/* A subgraph may have several ways in, which saves long wires, but needs only one way out. */
static void offer_ends(EditorPicker *picker, const diagram *subgraph)
{
    static const sheen_node_type ends[] = {
        {.desc = {SHEEN_SUBGRAPH_IN, "Subgraph", "Gives the subgraph's inputs.",
                  .keywords = "input socket"}},
        {.desc = {SHEEN_SUBGRAPH_OUT, "Subgraph", "Takes the subgraph's outputs.",
                  .keywords = "output socket"}},
    };
    offer_type(picker, &ends[0]);
    if (!diagram_way_out(subgraph))
        offer_type(picker, &ends[1]);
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
    offer_all(picker, state);
    if (self->diagram->is_subgraph && !socket)
        offer_ends(picker, self->diagram);
    editor_picker_refresh(picker);
    canvas_open_panel(self, GTK_WIDGET(picker), canvas_to_screen(self, state->place));
}

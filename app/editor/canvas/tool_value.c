/* Changing a value on its node: a drag scrubs a number, and a click does what fits the type. */
#include "canvas/private.h"

#include "inspector/gradient.h"
#include "inspector/inputs.h"

typedef struct scrub {
    char *node;
    const sheen_input_desc *input;
    sheen_number number;
    unsigned component;
    scrubber motion;
} scrub;

static void scrub_free(void *data)
{
    g_free(((scrub *)data)->node);
    g_free(data);
}

static void drag(EditorCanvas *self)
{
    scrub *state = self->tool_state;
    if (state->input->type > SHEEN_COLOR || state->number.type == SHEEN_COLOR)
        return;
    state->number.value[state->component] =
        scrubber_move(&state->motion, self->pointer.x - self->press.x, self->modifiers);
    editor_document_set_number(self->document, state->node, state->input, state->number,
                               self->gesture);
}

static void click(EditorCanvas *self)
{
    scrub *state = self->tool_state;
    editor_document_select_only(self->document, state->node);
    if (state->input->type == SHEEN_BOOL) {
        state->number.value[0] = (float)(state->number.value[0] == 0);
        editor_document_set_number(self->document, state->node, state->input, state->number, 0);
    } else if (state->input->type == SHEEN_PATH || state->input->type == SHEEN_PATHS) {
        input_choose_files(self->area, self->document, state->node, state->input);
    } else {
        const box *node = diagram_find(self->diagram, state->node);
        if (node)
            canvas_open_value(self, box_find_port(node, state->input->id, false), state->component);
    }
}

static const tool value_tool = {drag, .click = click, .free_state = scrub_free, .keeps_view = true,
                                .edits_live = true};

bool start_changing_value(EditorCanvas *self, port *row)
{
    sheen_input_state state = canvas_read_row(self, row);
    bool fills_row =
        row->type == SHEEN_BOOL || (row->type <= SHEEN_COLOR && state.number.type == SHEEN_FLOAT);
    if (!row_has_value(row, &state) ||
        (row->type == SHEEN_TABLE && !input_is_gradient(row->desc)) ||
        (!fills_row && self->anchor.x < port_cell(row, 0, 1).origin.x))
        return false;
    unsigned component = state.number.type == SHEEN_COLOR ? 0 : state.number.type - 1;
    while (component > 0 && self->anchor.x < port_cell(row, component, state.number.type).origin.x)
        component--;
    scrub started = {g_strdup(row->box->id), row->desc, state.number, component,
                     scrubber_start(row->desc, state.number.value[component])};
    canvas_start_tool(self, &value_tool, g_memdup2(&started, sizeof started));
    return true;
}

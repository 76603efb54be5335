/* What the keyboard does in place of the pointer: choosing nodes, and wiring them. */
#include "canvas/private.h"

#include <math.h>

static point centre_of(rect bounds)
{
    point centre;
    graphene_rect_get_center(&bounds, &centre);
    return centre;
}

void canvas_select_toward(EditorCanvas *self, point direction, bool extends)
{
    const box *active = diagram_find(self->diagram, editor_document_active_node(self->document));
    rect visible = canvas_visible(self);
    point from = centre_of(active ? active->bounds : visible);
    const box *best = NULL;
    float least_cost = INFINITY;
    for (guint i = 0; i < self->diagram->boxes->len; i++) {
        const box *node = self->diagram->boxes->pdata[i];
        point way = {centre_of(node->bounds).x - from.x, centre_of(node->bounds).y - from.y};
        float ahead = way.x * direction.x + way.y * direction.y;
        float cost = fabsf(ahead) + 2 * fabsf(way.x * direction.y - way.y * direction.x);
        if ((ahead > 0 || !active) && cost < least_cost) {
            best = node;
            least_cost = cost;
        }
    }
    if (!best)
        return;
    if (extends)
        editor_document_set_selected(self->document, best->id, true);
    else
        editor_document_select_only(self->document, best->id);
    if (!graphene_rect_contains_rect(&visible, &best->bounds))
        canvas_centre_on(self, centre_of(best->bounds));
}

static bool feeds(const box *source, const port *input)
{
    for (guint i = 0; i < source->cables_out->len; i++)
        if (((const cable *)source->cables_out->pdata[i])->to == input)
            return true;
    return false;
}

/* The free input that best fits the source's first output. */
static const port *input_for(const box *source, const box *target)
{
    const port *output = box_find_port(source, NULL, true);
    const port *best = NULL;
    for (guint i = 0; output && i < target->ports->len; i++) {
        const port *input = target->ports->pdata[i];
        bool is_free = input->type == SHEEN_SCENE ? !feeds(source, input)
                                                  : !input->is_wired || box_is_output(target);
        if (is_free && ports_fit(output, input) &&
            (!best ||
             (input->type == output->type && best->type != output->type && !input->is_new)))
            best = input;
    }
    return best;
}

void canvas_connect_selected(EditorCanvas *self)
{
    const char *const *selection = editor_document_selection(self->document);
    const box *target = NULL;
    for (const char *const *id = selection; *id; id++) {
        const box *node = diagram_find(self->diagram, *id);
        target = !target || node->bounds.origin.x > target->bounds.origin.x ? node : target;
    }
    bool connected = false;
    for (const char *const *id = selection; *id; id++) {
        const box *source = diagram_find(self->diagram, *id);
        port *input = source == target ? NULL : (port *)input_for(source, target);
        if (input &&
            canvas_connect(self, (sheen_wire){source->id, NULL, target->id, .input = input->id}))
            connected = true;
        if (input && !input->is_new)
            input->is_wired = true;
    }
    if (!connected)
        editor_document_notify(self->document,
                               "Select nodes whose outputs fit a free input of the rightmost one");
    editor_document_commit(self->document, 0);
}

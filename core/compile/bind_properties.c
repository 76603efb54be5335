/* Parses what a graph says about itself: its size, timing and output. */
#include "compile/bind.h"

#include "graph/vocabulary.h"
#include "support/files.h"

#include <math.h>

static bool parse_side(json_object *json, int *side)
{
    double value = json_is_number(json) ? json_object_get_double(json) : 0;
    *side = value >= 1 && value <= SHEEN_MAX_SIDE && value == floor(value) ? (int)value : 0;
    return *side != 0;
}

static bool parse_size(binding *bound, json_object *json, GError **error)
{
    const char *from = json_text(json_member(json, "from"));
    bound->size = (sheen_size){DEFAULT_WIDTH, DEFAULT_HEIGHT};
    if (from) {
        bound_wire wire = {0};
        bool found = bind_wire(bound, from, &wire, error);
        bound->size_source = wire.node;
        return found;
    }
    return !json ||
           (json_length(json) == 2 && parse_side(json_item(json, 0), &bound->size.width) &&
            parse_side(json_item(json, 1), &bound->size.height)) ||
           input_error(error, "expected [width, height], whole numbers from 1 to the limit of %d",
                       SHEEN_MAX_SIDE);
}

static bool parse_positive(json_object *json, double *value, bool may_be_zero, GError **error)
{
    float checked = 0;
    if (!json)
        return true;
    if (!float_parse(json, &checked, error))
        return false;
    *value = json_object_get_double(json);
    return checked > 0 || (may_be_zero && checked == 0) || input_error(error, "it must be above 0");
}

static bool parse_output(binding *bound, const char *output, GError **error)
{
    json_object *json = json_member(bound->graph->properties, "output");
    if (!output)
        output = json_text(json_member(json, "from") ? json_member(json, "from") : json);
    if (!output)
        return input_error(error, "name the node to show, as in \"output\": \"ID\"");
    if (!bind_wire(bound, output, &bound->output, error))
        return false;
    const sheen_node_type *type = bound->output.node->type;
    sheen_type given = type ? type->desc.outputs[bound->output.port].type : SHEEN_COLOR;
    return type_is_number(given) ||
           input_error(error, "node \"%s\" gives a %s, not a picture; name a node that draws it",
                       bound->output.node->id, sheen_type_name(given));
}

static bool check(binding *bound, const char *key, bool sound, GError **error)
{
    if (!sound)
        bind_fault(bound, NULL, "\"%s\": %s", key, (*error)->message);
    g_clear_error(error);
    return sound;
}

bool bind_properties(binding *bound, const char *output)
{
    json_object *json = bound->graph->properties;
    g_autoptr(GError) error = NULL;
    bool sound = vocabulary_check(&graph_vocabulary, json, &error);
    if (!sound)
        bind_fault(bound, NULL, "%s", error->message);
    g_clear_error(&error);

    bound->fps = DEFAULT_FPS;
    bound->duration = DEFAULT_DURATION;
    sound &= check(bound, "size", parse_size(bound, json_member(json, "size"), &error), &error);
    sound &= check(bound, "fps",
                   parse_positive(json_member(json, "fps"), &bound->fps, false, &error), &error);
    sound &= check(bound, "duration",
                   parse_positive(json_member(json, "duration"), &bound->duration, true, &error),
                   &error);
    if (!output && bound->may_lack_output && !json_member(json, "output"))
        return false;
    sound &= check(bound, output ? output : "output", parse_output(bound, output, &error), &error);
    return sound;
}

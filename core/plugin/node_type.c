#include "plugin/node_type.h"

#include "support/files.h"
#include "support/suggest.h"

#include <string.h>

const char *sheen_type_name(sheen_type type)
{
    static const char *const names[] = {
        [SHEEN_ANY] = "number", [SHEEN_FLOAT] = "float",     [SHEEN_VEC2] = "vec2",
        [SHEEN_VEC3] = "vec3",  [SHEEN_COLOR] = "color",     [SHEEN_CUBEMAP] = "cubemap",
        [SHEEN_MESH] = "mesh",  [SHEEN_CAMERA] = "camera",   [SHEEN_SCENE] = "scene",
        [SHEEN_BOOL] = "bool",  [SHEEN_TEXTURE] = "texture", [SHEEN_CHOICE] = "choice",
        [SHEEN_PATH] = "path",  [SHEEN_PATHS] = "paths",     [SHEEN_TABLE] = "table",
        [SHEEN_TEXT] = "text",  [SHEEN_CODE] = "code",
    };
    return type < G_N_ELEMENTS(names) ? names[type] : "unknown";
}

void copy_versioned(void *ours, size_t our_size, const void *theirs, size_t their_size)
{
    memset(ours, 0, our_size);
    memcpy(ours, theirs, MIN(our_size, their_size));
}

/* Inputs and outputs both start with their id, so one walk serves both. */
static const char *port_id(const void *ports, size_t stride, size_t index)
{
    return *(const char *const *)((const char *)ports + index * stride);
}

static void *copy_ports(const void *theirs, size_t their_size, size_t our_size, size_t *count,
                        arena *memory)
{
    *count = 0;
    while (theirs && port_id(theirs, their_size, *count))
        ++*count;
    char *ours = arena_alloc(memory, (*count + 1) * our_size);
    for (size_t i = 0; i < *count; i++)
        copy_versioned(ours + i * our_size, our_size, (const char *)theirs + i * their_size,
                       their_size);
    return ours;
}

static const void *find_port(const sheen_node_type *type, const void *ports, size_t stride,
                             const char *noun, const char *id, GError **error)
{
    suggestion search = {.typed = id};
    for (size_t i = 0; port_id(ports, stride, i); i++)
        if (strcmp(port_id(ports, stride, i), id) == 0)
            return (const char *)ports + i * stride;
    if (!error)
        return NULL;
    for (size_t i = 0; port_id(ports, stride, i); i++)
        suggestion_offer(&search, port_id(ports, stride, i));
    g_autofree char *hint = suggestion_hint(&search);
    input_error(error, "%s has no %s \"%s\"%s", type->desc.type, noun, id, hint);
    return NULL;
}

const sheen_input_desc *node_type_input(const sheen_node_type *type, const char *id, GError **error)
{
    return find_port(type, type->desc.inputs, sizeof(sheen_input_desc), "input", id, error);
}

const sheen_output_desc *node_type_output(const sheen_node_type *type, const char *id,
                                          GError **error)
{
    return find_port(type, type->desc.outputs, sizeof(sheen_output_desc), "output", id, error);
}

static const char *input_fault(const sheen_node_type *type, const sheen_input_desc *input)
{
    if (node_type_input(type, input->id, NULL) != input)
        return "is declared twice";
    if (input->type > SHEEN_CODE || input->type == SHEEN_TEXTURE)
        return "has a type that inputs cannot have";
    guint choice_count = input->choices ? g_strv_length((char **)input->choices) : 0;
    if (input->type == SHEEN_CHOICE &&
        !(input->initial[0] >= 0 && input->initial[0] < (float)choice_count))
        return "needs `choices`, and a default among them";
    if ((input->type == SHEEN_PATHS || input->type == SHEEN_TABLE) && input->columns == 0)
        return "needs `columns`";
    return NULL;
}

static const char *output_fault(const sheen_node_type *type, const sheen_output_desc *output)
{
    if (node_type_output(type, output->id, NULL) != output)
        return "is declared twice";
    if (output->type > SHEEN_SCENE)
        return "has a type that wires cannot carry";
    if (output->function ? !type->desc.glsl : !type->desc.build)
        return "needs a `function` in the node's `glsl`, or the node a `build`";
    return NULL;
}

bool node_type_check(const sheen_node_type *type, GError **error)
{
    const sheen_node_desc *desc = &type->desc;
    if (!desc->type || !*desc->type)
        return input_error(error, "a node has no `type`");
    if (type->output_count == 0)
        return input_error(error, "%s has no outputs", desc->type);
    for (const sheen_input_desc *input = desc->inputs; input->id; input++)
        if (input_fault(type, input))
            return input_error(error, "input \"%s\" of %s %s", input->id, desc->type,
                               input_fault(type, input));
    for (const sheen_output_desc *output = desc->outputs; output->id; output++)
        if (output_fault(type, output))
            return input_error(error, "output \"%s\" of %s %s", output->id, desc->type,
                               output_fault(type, output));
    return true;
}

sheen_node_type *node_type_new(const sheen_plugin *plugin, const sheen_node_desc *desc,
                               arena *memory, GError **error)
{
    sheen_node_type *type = ARENA_NEW(memory, sheen_node_type, 1);
    copy_versioned(&type->desc, sizeof type->desc, desc, plugin->node_size);
    type->desc.inputs = copy_ports(type->desc.inputs, plugin->input_size, sizeof(sheen_input_desc),
                                   &type->input_count, memory);
    type->desc.outputs = copy_ports(type->desc.outputs, plugin->output_size,
                                    sizeof(sheen_output_desc), &type->output_count, memory);
    return node_type_check(type, error) ? type : NULL;
}

/* Parses what a file gives one input, by the input's type. */
#include "compile/bind.h"

#include "graph/vocabulary.h"
#include "support/files.h"
#include "support/limits.h"

#include <string.h>

static bool check_keys(json_object *json, GError **error)
{
    if (json_member(json, "port") || json_member(json, "output"))
        return input_error(error, "a wire names its port as {\"from\": \"ID.PORT\"}");
    return vocabulary_check(&input_vocabulary, json, error);
}

static bool parse_wire(const binding *bound, json_object *json, sheen_type wanted, bound_wire *wire,
                       GError **error)
{
    const char *from = json_text(json_member(json, "from"));
    if (json_object_is_type(json, json_type_object) && !check_keys(json, error))
        return false;
    if (!from)
        return input_error(error, "a %s comes by a wire, written {\"from\": \"ID\"}",
                           sheen_type_name(wanted));
    if (!bind_wire(bound, from, wire, error))
        return false;
    sheen_type given = wire->node->type ? wire->node->type->desc.outputs[wire->port].type : wanted;
    return sheen_type_fits(given, wanted) ||
           input_error(error, "it takes a %s, but \"%s\" gives a %s", sheen_type_name(wanted), from,
                       sheen_type_name(given));
}

static bool parse_wires(binding *bound, json_object *json, sheen_type type, bound_input *input,
                        GError **error)
{
    bool is_list = type == SHEEN_SCENE && json_object_is_type(json, json_type_array);
    size_t count = is_list ? json_length(json) : 1;
    input->wires = ARENA_NEW(&bound->memory, bound_wire, count);
    bool sound = true;
    /* The sound wires are kept, so that faults further upstream count as needed too. */
    for (size_t i = 0; i < count; i++) {
        if (parse_wire(bound, is_list ? json_item(json, i) : json, type,
                       &input->wires[input->wire_count], sound ? error : NULL))
            input->wire_count++;
        else
            sound = false;
    }
    return sound;
}

static bool parse_number(binding *bound, json_object *json, const sheen_input_desc *desc,
                         bound_input *input, GError **error)
{
    if (json_member(json_item(json, 0), "from"))
        return input_error(error, "it takes one wire; only a scene takes a list of them");
    if (!json_object_is_type(json, json_type_object))
        return literal_parse(json, desc, &input->literal, error);
    if (!check_keys(json, error))
        return false;
    if (!json_member(json, "from") == !json_member(json, "keys"))
        return input_error(error, "an object here has either \"from\" or \"keys\"; a vector or a "
                                  "colour is a list, as in [1, 0.5, 0]");
    if (json_member(json, "from"))
        return parse_wires(bound, json, desc->type, input, error);
    input->keys = keys_parse(json, desc, &bound->pool->memory, error);
    return input->keys != NULL;
}

static bool parse_paths(binding *bound, json_object *json, const sheen_input_desc *desc,
                        bound_input *input, GError **error)
{
    bool is_list = desc->type == SHEEN_PATHS;
    size_t count = is_list ? desc->columns : 1;
    if (is_list && json_length(json) != count)
        return input_error(error, "expected a list of %zu paths", count);
    const char **paths = ARENA_NEW(&bound->memory, const char *, count);
    for (size_t i = 0; i < count; i++) {
        const char *path = json_text(is_list ? json_item(json, i) : json);
        if (!path || !*path)
            return input_error(error, "expected a file's path, in quotes");
        g_autofree char *resolved = sheen_graph_resolve_path(bound->graph, path);
        if (strpbrk(path, "\b\f\n\r\t") && !g_file_test(resolved, G_FILE_TEST_EXISTS))
            return input_error(error, "JSON reads a single backslash in this path as a control "
                                      "character; write / or \\\\ between folders");
        paths[i] = arena_string(&bound->memory, resolved);
    }
    input->paths = paths;
    return true;
}

static bool parse_row(json_object *json, size_t columns, float *row, GError **error)
{
    if (json_length(json) != columns)
        return input_error(error, "expected a list of %zu numbers", columns);
    for (size_t i = 0; i < columns; i++)
        if (!float_parse(json_item(json, i), &row[i], error))
            return false;
    return true;
}

static bool parse_table(binding *bound, json_object *json, size_t columns, bound_input *input,
                        GError **error)
{
    size_t rows = json_length(json);
    if (!json_object_is_type(json, json_type_array))
        return input_error(error, "expected a list of entries of %zu numbers each", columns);
    if (rows > MAX_TABLE_ROWS)
        return input_error(error, "%zu entries are over the limit of %d", rows, MAX_TABLE_ROWS);
    float *table = ARENA_NEW(&bound->memory, float, (rows * columns));
    for (size_t i = 0; i < rows; i++) {
        if (!parse_row(json_item(json, i), columns, table + i * columns, error)) {
            g_prefix_error(error, "entry %zu: ", i + 1);
            return false;
        }
    }
    input->table = table;
    input->rows = rows;
    return true;
}

static bool parse_setting(json_object *json, const sheen_input_desc *desc, bound_input *input,
                          GError **error)
{
    int setting = json_object_get_boolean(json);
    if (desc->type == SHEEN_BOOL && !json_object_is_type(json, json_type_boolean))
        return input_error(error, "expected true or false, without quotes");
    if (desc->type == SHEEN_CHOICE && !input_choice_parse(json, desc, &setting, error))
        return false;
    input->literal.value[0] = (float)setting;
    return true;
}

static bool parse_text(binding *bound, json_object *json, bound_input *input, GError **error)
{
    if (!json_text(json) || !g_utf8_validate(json_text(json), -1, NULL))
        return input_error(error, "expected UTF-8 text, in quotes");
    input->text = arena_string(&bound->memory, json_text(json));
    return true;
}

static bool parse_code(binding *bound, json_object *json, bound_input *input, GError **error)
{
    g_autofree char *code = code_from_json(json);
    if (!code)
        return input_error(error, "expected a list of lines, each UTF-8 text in quotes");
    input->text = arena_string(&bound->memory, code);
    return true;
}

bool bind_input(binding *bound, json_object *json, const sheen_input_desc *desc, bound_input *input,
                GError **error)
{
    if (type_is_number(desc->type))
        return parse_number(bound, json, desc, input, error);
    switch (desc->type) {
    case SHEEN_BOOL:
    case SHEEN_CHOICE:
        return parse_setting(json, desc, input, error);
    case SHEEN_PATH:
    case SHEEN_PATHS:
        return parse_paths(bound, json, desc, input, error);
    case SHEEN_TEXT:
        return parse_text(bound, json, input, error);
    case SHEEN_CODE:
        return parse_code(bound, json, input, error);
    case SHEEN_TABLE:
        return parse_table(bound, json, desc->columns, input, error);
    default:
        return parse_wires(bound, json, desc->type, input, error);
    }
}

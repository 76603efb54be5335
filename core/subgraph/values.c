/* What an input holds, rewritten for the other side of a socket. */
#include "subgraph/subgraph.h"

#include "graph/literal.h"

static json_object *replace_wire(json_object *wire, wire_replacer replace, void *context)
{
    const char *source = json_text(json_member(wire, "from"));
    if (!source)
        return json_copy(wire);
    const char *port = NULL;
    g_autofree char *from = wire_split_source(source, &port);
    return replace(wire, from, port, context);
}

json_object *value_replace_wires(json_object *value, wire_replacer replace, void *context)
{
    if (!json_member(json_item(value, 0), "from"))
        return replace_wire(value, replace, context);
    json_object *list = json_object_new_array();
    for (size_t i = 0; i < json_length(value); i++) {
        g_autoptr(json_object) part = replace_wire(json_item(value, i), replace, context);
        if (part && !json_object_is_type(part, json_type_array))
            json_object_array_add(list, json_object_get(part));
        for (size_t j = 0; j < json_length(part); j++)
            json_object_array_add(list, json_object_get(json_item(part, j)));
    }
    return list;
}

json_object *value_rewire(json_object *wire, const char *source)
{
    json_object *copy = wire ? json_copy(wire) : json_object_new_object();
    json_object_object_add(copy, "from", json_object_new_string(source));
    json_object_object_del(copy, "via");
    return copy;
}

/* NULL if it is of that type already, or no literal. */
static json_object *converted_literal(json_object *json, sheen_type type)
{
    literal number;
    bool differs =
        literal_parse(json, &(sheen_input_desc){0}, &number, NULL) && number.type != type;
    return differs ? literal_to_json(literal_convert(number, type)) : NULL;
}

json_object *value_convert(json_object *value, sheen_type type)
{
    if (!value || type == SHEEN_ANY || !type_is_number(type) || json_member(value, "from"))
        return value;
    g_autoptr(json_object) given = value;
    json_object *converted = converted_literal(given, type);
    if (converted)
        return converted;
    /* A copy, since other inputs may hold the same keys. */
    json_object *copy = json_copy(given);
    json_object *keyframes = json_member(copy, "keys");
    for (size_t i = 0; i < json_length(keyframes); i++)
        if ((converted = converted_literal(json_item(json_item(keyframes, i), 1), type)))
            json_object_array_put_idx(json_item(keyframes, i), 1, converted);
    return copy;
}

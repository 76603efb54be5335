/* Reads and sets the values of a document's inputs. */
#include "graph/graph.h"

#include "graph/json_write.h"
#include "graph/literal.h"

#include <math.h>

/* Keys closer together than this count as one. In seconds. */
static const double SAME_TIME = 1e-4;

static json_object *keys_of(json_object *value)
{
    return json_length(json_member(value, "keys")) ? json_member(value, "keys") : NULL;
}

static double time_of(json_object *keyframes, size_t index)
{
    return json_object_get_double(json_item(json_item(keyframes, index), 0));
}

static bool find_key(json_object *keyframes, double seconds, size_t *index)
{
    for (*index = 0; *index < json_length(keyframes); ++*index)
        if (json_length(json_item(keyframes, *index)) >= 2 &&
            fabs(time_of(keyframes, *index) - seconds) < SAME_TIME)
            return true;
    return false;
}

static bool read_keys(json_object *value, const sheen_input_desc *input, double seconds,
                      sheen_input_state *state)
{
    arena memory = {0};
    size_t index = 0;
    const keys *curve = keys_parse(value, input, &memory, NULL);
    if (curve)
        *state = (sheen_input_state){SHEEN_FROM_KEYS, keys_evaluate(curve, (float)seconds),
                                     find_key(keys_of(value), seconds, &index), NULL, curve->count};
    arena_clear(&memory);
    return curve != NULL;
}

static bool read_given(json_object *value, const sheen_input_desc *input, double seconds,
                       sheen_input_state *state)
{
    int choice = 0;
    switch (input->type) {
    case SHEEN_BOOL:
        state->number.value[0] = (float)json_object_get_boolean(value);
        return json_object_is_type(value, json_type_boolean);
    case SHEEN_CHOICE:
        if (!input_choice_parse(value, input, &choice, NULL))
            return false;
        state->number.value[0] = (float)choice;
        return true;
    case SHEEN_PATH:
    case SHEEN_PATHS:
        state->path = json_text(json_value_at(value, 0));
        return state->path != NULL;
    case SHEEN_TEXT:
        state->path = json_text(value);
        return state->path != NULL;
    case SHEEN_CODE: {
        g_autofree char *code = code_from_json(value);
        return code != NULL;
    }
    case SHEEN_TABLE:
    case SHEEN_SCENE:
        return json_object_is_type(value, json_type_array);
    default:
        if (!type_is_number(input->type))
            return false;
        return keys_of(value) ? read_keys(value, input, seconds, state)
                              : literal_parse(value, input, &state->number, NULL);
    }
}

sheen_input_state sheen_graph_read_input(const sheen_graph *graph, const char *node,
                                         const sheen_input_desc *input, double seconds)
{
    json_object *value = graph_get_input(graph, node, input->id);
    literal initial = type_is_number(input->type) ? literal_default(input)
                                                  : (literal){SHEEN_FLOAT, {input->initial[0]}};
    sheen_input_state state = {.source = value ? SHEEN_FROM_LITERAL : SHEEN_FROM_DEFAULT,
                               .number = initial,
                               .count = json_length(value)};
    if (json_member(json_value_at(value, 0), "from"))
        return (sheen_input_state){SHEEN_FROM_WIRE, initial, .count = MAX(state.count, 1)};
    if (value && !read_given(value, input, seconds, &state))
        return (sheen_input_state){SHEEN_FROM_NONSENSE, .number = initial};
    return state;
}

static json_object *inputs_of(const sheen_graph *graph, const char *node)
{
    const graph_node *found = graph_find_node(graph, node, NULL);
    return found ? json_member(found->json, "inputs") : NULL;
}

char *sheen_graph_inputs_json(const sheen_graph *graph, const char *node)
{
    return json_to_text(inputs_of(graph, node), (json_style){0});
}

const char *sheen_graph_given_input(const sheen_graph *graph, const char *node, size_t index)
{
    json_object *inputs = inputs_of(graph, node);
    json_object_iter member;
    if (!inputs)
        return NULL;
    json_object_object_foreachC (inputs, member)
        if (index-- == 0)
            return member.key;
    return NULL;
}

bool sheen_graph_node_has_keys(const sheen_graph *graph, const char *node)
{
    json_object *inputs = inputs_of(graph, node);
    json_object_iter member;
    if (!inputs)
        return false;
    json_object_object_foreachC (inputs, member)
        if (keys_of(member.val))
            return true;
    return false;
}

void graph_put_input(sheen_graph *graph, const char *node, const char *input, json_object *value)
{
    json_object *inputs = graph_edit_inputs(graph, node);
    if (inputs && value)
        json_object_object_add(inputs, input, value);
    else if (inputs)
        json_object_object_del(inputs, input);
    else
        json_object_put(value);
}

void sheen_graph_reset_input(sheen_graph *graph, const char *node, const char *input)
{
    if (graph_get_input(graph, node, input))
        graph_put_input(graph, node, input, NULL);
}

static int compare_times(const void *a, const void *b)
{
    double first = json_object_get_double(json_item(*(json_object *const *)a, 0));
    double second = json_object_get_double(json_item(*(json_object *const *)b, 0));
    return (first > second) - (first < second);
}

/* Takes `value`. */
static void put_key(json_object *keyframes, double seconds, json_object *value)
{
    size_t index = 0;
    if (!find_key(keyframes, seconds, &index))
        json_object_array_add(keyframes, json_new_floats(&(float){(float)seconds}, 1));
    json_object_array_put_idx(json_item(keyframes, index), 1, value);
    json_object_array_sort(keyframes, compare_times);
}

static json_object *number_json(const sheen_input_desc *input, literal number)
{
    if (input->type == SHEEN_BOOL)
        return json_object_new_boolean(number.value[0] != 0);
    if (input->type == SHEEN_CHOICE) {
        float last = (float)g_strv_length((char **)input->choices) - 1;
        return json_object_new_string(input->choices[(int)fminf(fmaxf(number.value[0], 0), last)]);
    }
    sheen_range limits = input->limits.min == input->limits.max
                             ? (sheen_range){-G_MAXFLOAT, G_MAXFLOAT}
                             : input->limits;
    number = literal_convert(number, input->type);
    for (unsigned i = 0; i < number.type; i++)
        number.value[i] = fminf(fmaxf(number.value[i], limits.min), limits.max);
    return literal_to_json(number);
}

void sheen_graph_set_number(sheen_graph *graph, const char *node, const sheen_input_desc *input,
                            sheen_number number, double seconds)
{
    json_object *value = number_json(input, number);
    if (sheen_graph_read_input(graph, node, input, seconds).source == SHEEN_FROM_KEYS)
        put_key(keys_of(json_member(graph_edit_inputs(graph, node), input->id)), seconds, value);
    else
        graph_put_input(graph, node, input->id, value);
}

void sheen_graph_set_text(sheen_graph *graph, const char *node, const char *input, const char *text)
{
    if (*text)
        graph_put_input(graph, node, input, json_object_new_string(text));
    else
        sheen_graph_reset_input(graph, node, input);
}

size_t sheen_graph_read_table(const sheen_graph *graph, const char *node,
                              const sheen_input_desc *input, float *rows, size_t most_rows)
{
    json_object *table = graph_get_input(graph, node, input->id);
    size_t count = MIN(json_length(table), most_rows);
    for (size_t i = 0; i < count * input->columns; i++) {
        json_object *cell = json_item(json_item(table, i / input->columns), i % input->columns);
        rows[i] = json_is_number(cell) ? (float)json_object_get_double(cell) : 0;
    }
    return count;
}

void sheen_graph_set_table(sheen_graph *graph, const char *node, const sheen_input_desc *input,
                           const float *rows, size_t count)
{
    json_object *table = json_object_new_array();
    for (size_t i = 0; i < count; i++)
        json_object_array_add(table, json_new_floats(rows + i * input->columns, input->columns));
    graph_put_input(graph, node, input->id, table);
}

void sheen_graph_append_row(sheen_graph *graph, const char *node, const sheen_input_desc *input,
                            const float *row)
{
    json_object *old = graph_get_input(graph, node, input->id);
    json_object *table = json_length(old) ? json_copy(old) : json_object_new_array();
    json_object_array_add(table, json_new_floats(row, input->columns));
    graph_put_input(graph, node, input->id, table);
}

void sheen_graph_toggle_key(sheen_graph *graph, const char *node, const sheen_input_desc *input,
                            double seconds)
{
    sheen_input_state state = sheen_graph_read_input(graph, node, input, seconds);
    if (!sheen_input_takes(input, SHEEN_FLOAT) || state.source == SHEEN_FROM_WIRE)
        return;
    if (state.has_key && state.count == 1) {
        graph_put_input(graph, node, input->id, literal_to_json(state.number));
        return;
    }
    json_object *value = state.source == SHEEN_FROM_KEYS
                             ? json_copy(graph_get_input(graph, node, input->id))
                             : json_tokener_parse("{\"keys\": []}");
    json_object *keyframes = json_member(value, "keys");
    size_t index = 0;
    if (find_key(keyframes, seconds, &index))
        json_object_array_del_idx(keyframes, index, 1);
    else
        put_key(keyframes, seconds, literal_to_json(state.number));
    graph_put_input(graph, node, input->id, value);
}

bool sheen_graph_move_key(sheen_graph *graph, const char *node, const char *input, double from,
                          double to)
{
    size_t index = 0;
    json_object *keyframes = keys_of(graph_get_input(graph, node, input));
    if (find_key(keyframes, to, &index) || !find_key(keyframes, from, &index))
        return false;
    keyframes = keys_of(json_member(graph_edit_inputs(graph, node), input));
    json_object_array_put_idx(json_item(keyframes, index), 0, json_object_new_double((float)to));
    json_object_array_sort(keyframes, compare_times);
    return true;
}

double sheen_graph_key_time(const sheen_graph *graph, const char *node, const char *input,
                            size_t index)
{
    return time_of(keys_of(graph_get_input(graph, node, input)), index);
}

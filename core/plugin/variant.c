#include "plugin/variant.h"

#include "plugin/node_type.h"

#include <string.h>

static const void *intern(const void *data, size_t size)
{
    static GMutex lock;
    static GHashTable *known;
    g_autoptr(GBytes) wanted = g_bytes_new(data, size);
    g_mutex_lock(&lock);
    if (!known)
        known = g_hash_table_new(g_bytes_hash, g_bytes_equal);
    if (!g_hash_table_contains(known, wanted))
        g_hash_table_add(known, g_bytes_ref(wanted));
    GBytes *kept = g_hash_table_lookup(known, wanted);
    g_mutex_unlock(&lock);
    return g_bytes_get_data(kept, NULL);
}

static const char *const *intern_choices(const char *const *choices)
{
    if (!choices)
        return NULL;
    size_t count = g_strv_length((char **)choices);
    g_autofree const char **names = g_new0(const char *, count + 1);
    for (size_t i = 0; i < count; i++)
        names[i] = g_intern_string(choices[i]);
    return intern(names, (count + 1) * sizeof *names);
}

static const void *intern_ports(GArray *ports)
{
    return intern(ports->data, (size_t)(ports->len + 1) * g_array_get_element_size(ports));
}

variant variant_begin(const sheen_node_type *base)
{
    variant self = {base, g_array_new(TRUE, TRUE, sizeof(sheen_input_desc)),
                    g_array_new(TRUE, TRUE, sizeof(sheen_output_desc))};
    g_array_append_vals(self.inputs, base->desc.inputs, (guint)base->input_count);
    g_array_append_vals(self.outputs, base->desc.outputs, (guint)base->output_count);
    return self;
}

void variant_clear(variant *self)
{
    g_array_unref(self->inputs);
    g_array_unref(self->outputs);
}

/* Ports are copied field by field into zeroed memory, since padding must compare equal too. */

void variant_add_input(variant *self, const sheen_input_desc *theirs, size_t size)
{
    sheen_input_desc given;
    copy_versioned(&given, sizeof given, theirs, size);
    g_array_set_size(self->inputs, self->inputs->len + 1);
    sheen_input_desc *input = &g_array_index(self->inputs, sheen_input_desc, self->inputs->len - 1);
    input->id = g_intern_string(given.id);
    input->help = g_intern_string(given.help);
    input->type = given.type;
    input->flags = given.flags;
    memcpy(input->initial, given.initial, sizeof input->initial);
    input->attribute = g_intern_string(given.attribute);
    input->choices = intern_choices(given.choices);
    input->columns = given.columns;
    input->limits = given.limits;
    input->slider = given.slider;
    if (given.choices && given.choice_numbers)
        input->choice_numbers =
            intern(given.choice_numbers, g_strv_length((char **)given.choices) * sizeof(float));
}

void variant_add_output(variant *self, const sheen_output_desc *theirs, size_t size)
{
    sheen_output_desc given;
    copy_versioned(&given, sizeof given, theirs, size);
    const sheen_output_desc *declared = node_type_output(self->base, given.id, NULL);
    guint index = declared ? (guint)(declared - self->base->desc.outputs) : self->outputs->len;
    g_array_set_size(self->outputs, MAX(self->outputs->len, index + 1));
    sheen_output_desc *output = &g_array_index(self->outputs, sheen_output_desc, index);
    output->id = g_intern_string(given.id);
    output->help = g_intern_string(given.help);
    output->type = given.type;
    output->function = g_intern_string(given.function);
    output->neutral = g_intern_string(given.neutral);
}

const sheen_node_type *variant_intern(const variant *self)
{
    sheen_node_type type;
    memcpy(&type, self->base, sizeof type);
    type.desc.inputs = intern_ports(self->inputs);
    type.desc.outputs = intern_ports(self->outputs);
    type.input_count = self->inputs->len;
    type.output_count = self->outputs->len;
    type.plugin = g_intern_string(type.plugin);
    return intern(&type, sizeof type);
}

const sheen_node_type *variant_finish(const variant *self, GError **error)
{
    const sheen_node_type *type = variant_intern(self);
    return node_type_check(type, error) ? type : NULL;
}

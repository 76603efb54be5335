#include "inputs.h"

#include "common/arithmetic.h"
#include "common/display.h"
#include "common/inputs.h"
#include "common/srgb.h"

#include <math.h>

/* "file" is the node's own. */
static const char *port_id(const header_input *input)
{
    return g_str_equal(input->name, "file") ? "file_" : input->name;
}

static sheen_vec4 encode_color(const sheen_vec4 *color, const void *data G_GNUC_UNUSED)
{
    return (sheen_vec4){srgb_encoded(color->x), srgb_encoded(color->y), srgb_encoded(color->z),
                        color->w};
}

static void make_menu(sheen_input_desc *port, const header_input *input)
{
    port->type = SHEEN_CHOICE;
    port->flags = 0;
    port->choices = (const char *const *)input->labels;
    port->choice_numbers = input->values;
    port->initial[0] = 0;
    for (guint i = g_strv_length(input->labels); i-- > 0;)
        if (input->values[i] == input->initial[0])
            port->initial[0] = (float)i;
}

static sheen_input_desc port_of(const header_input *input)
{
    static const sheen_input_desc models[] = {
        [INPUT_EVENT] = {NULL, "An event, which happens in each frame where this is 1.",
                         SHEEN_FLOAT, SHEEN_WHOLE, .limits = {0, 1}},
        /* Not a setting, so that it takes keys and wires. */
        [INPUT_BOOL] = {NULL, "Off at 0 and on at 1.", SHEEN_FLOAT, SHEEN_WHOLE, .limits = {0, 1}},
        [INPUT_LONG] = {.type = SHEEN_FLOAT, .flags = SHEEN_WHOLE},
        [INPUT_FLOAT] = {.type = SHEEN_FLOAT},
        [INPUT_POINT] = {.type = SHEEN_VEC2},
        [INPUT_COLOR] = {.type = SHEEN_COLOR},
        [INPUT_IMAGE] = {NULL, "A picture.", SHEEN_COLOR, SHEEN_FIELD, .initial = {0, 0, 0, 1}},
        [INPUT_AUDIO] = {NULL, "A picture of a waveform. Left out, silence.", SHEEN_COLOR,
                         SHEEN_FIELD | SHEEN_AS_DATA, .initial = {0.5F, 0.5F, 0.5F, 1}},
        [INPUT_AUDIO_FFT] = {NULL, "A picture of a spectrum. Left out, silence.", SHEEN_COLOR,
                             SHEEN_FIELD | SHEEN_AS_DATA, .initial = {0, 0, 0, 1}},
    };
    sheen_input_desc port = models[input->kind];
    port.id = port_id(input);
    port.help = input->label ? input->label : port.help ? port.help : "An input of the shader.";
    if (input->kind == INPUT_EVENT || input->kind >= INPUT_IMAGE)
        return port;
    port.slider = input->range;
    for (size_t i = 0; i < port.type; i++)
        port.initial[i] = input->kind == INPUT_COLOR && i < 3 ? srgb_decoded(input->initial[i])
                                                              : input->initial[i];
    if (input->labels)
        make_menu(&port, input);
    return port;
}

static void add_own_port(sheen_ports *p, const isf_header *header, sheen_input_desc port)
{
    if (!isf_header_input(header, port.id))
        p->add_input(p, &port, sizeof port);
}

void inputs_add_ports(sheen_ports *p, const isf_header *header, bool uses_time)
{
    sheen_output_desc color = {"color", "what the last pass draws, made linear",
                               .type = SHEEN_COLOR};
    for (const header_input *input = header->inputs; input < header->inputs + header->input_count;
         input++) {
        sheen_input_desc port = port_of(input);
        p->add_input(p, &port, sizeof port);
        if (input->kind == INPUT_IMAGE && (!color.neutral || g_str_equal(port.id, "inputImage")))
            color.neutral = port.id;
    }
    p->add_output(p, &color, sizeof color);
    if (uses_time)
        add_own_port(p, header,
                     (sheen_input_desc){"TIME", "Seconds. Left out, the clock's.", SHEEN_FLOAT,
                                        .flags = SHEEN_OPTIONAL});
    add_own_port(p, header,
                 (sheen_input_desc){"RENDERSIZE", "Its size in pixels. Left out, the frame's.",
                                    SHEEN_VEC2, SHEEN_OPTIONAL | SHEEN_WHOLE, .initial = {512, 512},
                                    .limits = {1, 16384}});
}

/* A column for each sample, and a row for each of two channels. */
static sheen_value audio_size(sheen_builder *b, const header_input *input)
{
    float samples = input->range.max >= 1 ? fminf(input->range.max, 8192) : 512;
    return b->constant(b, SHEEN_VEC2, (sheen_vec4){.x = samples, .y = 2});
}

sheen_value input_value(sheen_builder *b, const header_input *input, sheen_value size)
{
    const char *id = port_id(input);
    if (input->labels)
        return number(b, input->values[b->setting(b, id)]);
    if (input->kind == INPUT_IMAGE)
        return display_picture(b, id, size, true);
    if (input->kind > INPUT_IMAGE)
        return b->input_texture(b, id, audio_size(b, input));
    sheen_value value = b->input(b, id);
    if (input->kind == INPUT_COLOR)
        return b->compute(b, SHEEN_COLOR, encode_color,
                          (sheen_closure){.values = &value, .value_count = 1});
    if (input->kind <= INPUT_BOOL)
        return OP(b, STEP, value, number(b, 0.5F));
    return input->kind == INPUT_LONG ? OP(b, ROUND, value) : value;
}

sheen_value own_input_or_clock(sheen_builder *b, const isf_header *header, const char *id,
                               sheen_clock clock)
{
    return isf_header_input(header, id) ? b->clock(b, clock) : input_or_clock(b, id, clock);
}

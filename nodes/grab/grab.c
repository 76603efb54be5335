#include <sheen/plugin.h>

#include "grab.glsl.h"

static void build(sheen_builder *b)
{
    /* Separate functions, so that the host blurs the backdrop only as far as one of them needs. */
    const char *function = "grab";
    if (b->input(b, "blur"))
        function = b->setting(b, "reject_foreground") ? "grab_blurred_behind" : "grab_blurred";
    sheen_value place = b->call(b, grab_glsl, "displaced", NULL);
    b->output(b, "color", b->call(b, grab_glsl, function, SHEEN_ARGS({"place", place})));
}

static const sheen_input_desc inputs[] = {
    {"offset", "Where to look instead, in screen uv.", SHEEN_VEC2, SHEEN_FIELD,
     .slider = {-0.1F, 0.1F}},
    {"blur", "A Gaussian's sigma, approximated, in pixels at the graph's size.", SHEEN_FLOAT,
     SHEEN_FIELD | SHEEN_ZERO_IS_OFF, .slider = {0, 64}},
    {"reject_foreground", "Keeps opaque things in front of the surface from showing in it.",
     SHEEN_BOOL, .initial = {1}},
    {0},
};

static const sheen_output_desc outputs[] = {
    {"color",
     "All that was drawn before this object, at screen_uv + offset. An offset that lands on the "
     "foreground, or leaves the mirror that this is seen in, is not applied.",
     .type = SHEEN_COLOR},
    {0},
};

static const sheen_node_desc grab = {
    .type = "grab",
    .category = "Surface",
    .help = "What is behind an object, to bend or blur as glass and ice do.",
    .keywords = "screen texture backdrop scene color frosted transparent",
    .inputs = inputs,
    .outputs = outputs,
    .build = build,
};

SHEEN_PLUGIN(&grab);

#include "shadertoy.h"

#include "common/arithmetic.h"
#include "common/display.h"
#include "common/inputs.h"
#include "common/lenient.h"

#include "shadertoy_after.glsl.h"
#include "shadertoy_before.glsl.h"

#include <string.h>

enum { CHANNEL_COUNT = 4 };

static const struct channel {
    const char *id, *size, *wrap;
} channels[CHANNEL_COUNT] = {
    {"iChannel0", "iChannel0_size", "iChannel0_wrap"},
    {"iChannel1", "iChannel1_size", "iChannel1_wrap"},
    {"iChannel2", "iChannel2_size", "iChannel2_wrap"},
    {"iChannel3", "iChannel3_size", "iChannel3_wrap"},
};

static bool uses_time(const GArray *tokens)
{
    return tokens_find(tokens, "iTime") || tokens_find(tokens, "iDate") ||
           tokens_find(tokens, "iChannelTime");
}

static void add(sheen_ports *p, sheen_input_desc input)
{
    p->add_input(p, &input, sizeof input);
}

static void add_channel(sheen_ports *p, const struct channel *channel)
{
    add(p, (sheen_input_desc){channel->id, "A picture, which the code reads as sRGB.", SHEEN_COLOR,
                              SHEEN_FIELD, .initial = {0, 0, 0, 1}});
    add(p, (sheen_input_desc){channel->size, "Its size in pixels. Left out, the frame's.",
                              SHEEN_VEC2, SHEEN_OPTIONAL | SHEEN_WHOLE, .initial = {256, 256}});
    add(p, (sheen_input_desc){channel->wrap, "What lies beyond its edges.", SHEEN_CHOICE,
                              .initial = {SHEEN_REPEAT},
                              .choices = SHEEN_CHOICES("clamp", "repeat", "mirror")});
}

void shadertoy_add_ports(sheen_ports *p, const GArray *tokens)
{
    for (size_t i = 0; i < CHANNEL_COUNT; i++)
        if (tokens_find(tokens, channels[i].id))
            add_channel(p, &channels[i]);
    if (uses_time(tokens))
        add(p, (sheen_input_desc){"iTime", "Seconds. Left out, the clock's.", SHEEN_FLOAT,
                                  .flags = SHEEN_OPTIONAL});
    if (tokens_find(tokens, "iMouse"))
        add(p, (sheen_input_desc){"iMouse", "The uv at which the mouse was let go.", SHEEN_VEC2,
                                  .slider = {0, 1}});
    add(p, (sheen_input_desc){"iResolution",
                              "The pixels that uv 0 to 1 covers. Left out, the frame's.",
                              SHEEN_VEC2, SHEEN_OPTIONAL | SHEEN_WHOLE, .initial = {512, 512}});
    add(p,
        (sheen_input_desc){"uv", "Where it is read.", SHEEN_VEC2, SHEEN_FIELD, .attribute = "uv"});

    sheen_output_desc result = {"result", "fragColor, opaque and made linear", SHEEN_COLOR,
                                .neutral = tokens_find(tokens, "iChannel0") ? "iChannel0" : NULL};
    p->add_output(p, &result, sizeof result);
}

static sheen_value channel_texture(sheen_builder *b, const struct channel *channel,
                                   sheen_value size)
{
    return b->sampler(b, display_picture(b, channel->id, size, false),
                      (sheen_wrap)b->setting(b, channel->wrap), SHEEN_MIPMAPPED);
}

static bool is_given_by_host(const GArray *tokens, guint at)
{
    const token *word = token_at(tokens, at);
    g_autofree char *name = g_strndup(word->start, word->length);
    return g_regex_match_simple("^(i(Resolution|Time|TimeDelta|Frame|FrameRate|Mouse|Date|"
                                "SampleRate|ChannelTime|ChannelResolution)|sampler(2D|3D|Cube))$",
                                name, G_REGEX_RAW, 0);
}

/* On Shadertoy, a uniform of the shader's own stays zero, so it becomes a variable. A sampler, and
 * a copy of one of Shadertoy's declarations, go altogether. Lines stay where they are. */
static char *without_uniforms(const char *code, const GArray *tokens)
{
    char *plain = g_strdup(code);
    for (guint i = 0; i < tokens->len; i++) {
        if (!token_is(tokens, i, "uniform") || token_at(tokens, i)->in_directive)
            continue;
        guint end = i;
        bool goes = false;
        while (end + 1 < tokens->len && !token_is(tokens, end, ";"))
            goes |= is_given_by_host(tokens, ++end);
        for (guint k = i; k <= (goes ? end : i); k++)
            memset(plain + (token_at(tokens, k)->start - code), ' ', token_at(tokens, k)->length);
        i = end;
    }
    return plain;
}

sheen_value shadertoy_call(sheen_builder *b, const char *code, const GArray *tokens)
{
    enum { FIRST_SIZE = 5, FIRST_TEXTURE = FIRST_SIZE + CHANNEL_COUNT };
    /* A shader that ignores the clock must not count as animated. */
    sheen_value zero = number(b, 0);
    sheen_arg uniforms[FIRST_TEXTURE + CHANNEL_COUNT + 1] = {
        {"toy_size", input_or_clock(b, "iResolution", SHEEN_FRAME_SIZE)},
        {"toy_seconds", uses_time(tokens) ? input_or_clock(b, "iTime", SHEEN_SECONDS) : zero},
        {"toy_frame", tokens_find(tokens, "iFrame") ? b->clock(b, SHEEN_FRAME_NUMBER) : zero},
        {"toy_rate", b->clock(b, SHEEN_FRAME_RATE)},
        {"toy_mouse", tokens_find(tokens, "iMouse") ? b->input(b, "iMouse") : zero},
    };
    sheen_arg *next_texture = &uniforms[FIRST_TEXTURE];
    for (size_t i = 0; i < CHANNEL_COUNT; i++) {
        const struct channel *channel = &channels[i];
        bool is_used = tokens_find(tokens, channel->id) != NULL;
        sheen_value size = is_used ? input_or_clock(b, channel->size, SHEEN_FRAME_SIZE) : zero;
        uniforms[FIRST_SIZE + i] = (sheen_arg){channel->size, size};
        if (is_used)
            *next_texture++ = (sheen_arg){channel->id, channel_texture(b, channel, size)};
    }
    g_autofree char *plain = without_uniforms(code, tokens);
    g_autofree char *lenient = lenient_code(plain);
    return b->call_user_code(b, SHEEN_NEW(sheen_user_code, .code = lenient,
                                          .before = shadertoy_before_glsl,
                                          .after = shadertoy_after_glsl, .function = "toy_main",
                                          .args = SHEEN_ARGS({"toy_uv", b->input(b, "uv")}),
                                          .uniforms = uniforms, .file = b->path(b, "file", 0)));
}

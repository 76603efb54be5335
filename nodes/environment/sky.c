#include "nodes.h"

#include "common/arithmetic.h"
#include "common/random.h"
#include "sky.glsl.h"

#include <cglm/util.h>
#include <math.h>

static sheen_vec4 towards_sun(const sheen_vec4 *angles, const void *unused)
{
    (void)unused;
    float elevation = glm_rad(angles[0].x);
    float azimuth = glm_rad(angles[1].x);
    return (sheen_vec4){sinf(azimuth) * cosf(elevation), sinf(elevation),
                        -cosf(azimuth) * cosf(elevation), 0};
}

/* `sunlight` in sky.glsl, per frame, so that a light can take it. */
static sheen_vec4 sunlight(const sheen_vec4 *values, const void *unused)
{
    (void)unused;
    float height = fmaxf(values[0].y, 0);
    float mass = 1 / (height + 0.04F * expf(-11 * height));
    float haze = glm_clamp_zo(values[1].x);
    float level = exp2f(values[2].x) * glm_smoothstep(-0.1736F, 0.05F, values[0].y) *
                  expf(-mass * 0.2F * haze * haze);
    return (sheen_vec4){level * expf(-mass * 0.065F), level * expf(-mass * 0.135F),
                        level * expf(-mass * 0.266F), 1};
}

static sheen_value cloud_noise(sheen_builder *b, sheen_value sun, float shift, float octaves)
{
    sheen_value place =
        b->call(b, sky_glsl, "cloud_place", SHEEN_ARGS({"sun", sun}, {"shift", number(b, shift)}));
    return random_noise(b, place, octaves);
}

static void build(sheen_builder *b)
{
    const sheen_value angles[] = {b->input(b, "elevation"), b->input(b, "azimuth")};
    sheen_value sun = b->compute(b, SHEEN_VEC3, towards_sun,
                                 (sheen_closure){angles, SHEEN_COUNT(angles), NULL, 0});
    sheen_value here = cloud_noise(b, sun, 0, 7);
    sheen_value noise = b->compose(b, SHEEN_VEC2, SHEEN_VALUES(here, cloud_noise(b, sun, 0.1F, 4)));
    sheen_value color = b->call(b, sky_glsl, "sky", SHEEN_ARGS({"sun", sun}, {"noise", noise}));
    b->output(b, "cubemap",
              b->pass(b, SHEEN_NEW(sheen_pass, .color = color, .size = b->input(b, "size"),
                                   .cubemap = true)));
    b->output(b, "direction", OP(b, SUBTRACT, number(b, 0), sun));
    const sheen_value air[] = {sun, b->input(b, "haze"), b->input(b, "exposure")};
    b->output(
        b, "sunlight",
        b->compute(b, SHEEN_COLOR, sunlight, (sheen_closure){air, SHEEN_COUNT(air), NULL, 0}));
}

static const sheen_input_desc inputs[] = {
    {"elevation", "The sun's degrees above the horizon. At -10 it is night.", SHEEN_FLOAT,
     .initial = {30}, .slider = {-10, 90}},
    {"azimuth", "The sun's degrees from -Z towards +X.", SHEEN_FLOAT, .initial = {120},
     .slider = {-180, 180}},
    {"haze", "Dust, which pales the sky and spreads the sun's glow.", SHEEN_FLOAT,
     .initial = {0.3F}, .slider = {0, 1}},
    {"clouds", "0 is clear, and 1 overcast.", SHEEN_FLOAT, .initial = {0.4F}, .slider = {0, 1}},
    {"seed", "Each whole number gives other clouds.", SHEEN_FLOAT, SHEEN_WHOLE, .slider = {0, 100}},
    {"ground", "The colour of what lies below the horizon.", SHEEN_COLOR,
     .initial = {0.18F, 0.16F, 0.14F, 1}},
    {"exposure", "In stops.", SHEEN_FLOAT, .slider = {-4, 4}},
    {"size", "The side of each face, in pixels.", SHEEN_FLOAT, SHEEN_WHOLE, .initial = {512},
     .limits = {1, 16384}, .slider = {64, 2048}},
    {0},
};

static const sheen_output_desc outputs[] = {
    {"cubemap",
     "Sunlight scattered once by air and dust, times 2^exposure. The sun is 1.6 degrees "
     "wide and 200 times its sunlight.",
     .type = SHEEN_CUBEMAP},
    {"direction",
     "The way that the sunlight travels, for a light: -(sin azimuth cos elevation, sin "
     "elevation, -cos azimuth cos elevation)",
     .type = SHEEN_VEC3},
    {"sunlight",
     "Its colour at the ground: 2^exposure exp(-m ((0.065, 0.135, 0.266) + 0.2 haze^2)), "
     "where m = 1 / (y + 0.04 exp(-11 y)) and y = max(sin elevation, 0); it fades out "
     "between 3 and -10 degrees",
     .type = SHEEN_COLOR},
    {0},
};

const sheen_node_desc sky_node = {
    .type = "sky",
    .category = "Input",
    .help = "A clear or cloudy sky at any time of day, with light far above white.",
    .keywords = "environment sun sunset daylight atmosphere clouds hdri outdoor procedural",
    .inputs = inputs,
    .outputs = outputs,
    .build = build,
};

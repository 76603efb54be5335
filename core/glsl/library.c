#include "glsl/library.h"

#include "backdrop.glsl.h"
#include "backdrop_hide.frag.h"
#include "backdrop_seed.frag.h"
#include "backdrop_shrink.frag.h"
#include "color.glsl.h"
#include "finish.frag.h"
#include "image.frag.h"
#include "lights.glsl.h"
#include "math.glsl.h"
#include "point.glsl.h"
#include "read.glsl.h"
#include "result.glsl.h"
#include "screen.vert.h"
#include "shadows.glsl.h"
#include "sky.frag.h"
#include "sky.vert.h"
#include "surface.frag.h"
#include "surface.glsl.h"
#include "surface.vert.h"
#include "view.glsl.h"

static const char *const texts[GLSL_FILE_COUNT] = {
    [GLSL_MATH] = math_glsl,
    [GLSL_COLOR] = color_glsl,
    [GLSL_READ] = read_glsl,
    [GLSL_VIEW] = view_glsl,
    [GLSL_LIGHTS] = lights_glsl,
    [GLSL_SHADOWS] = shadows_glsl,
    [GLSL_BACKDROP] = backdrop_glsl,
    [GLSL_POINT] = point_glsl,
    [GLSL_SURFACE] = surface_glsl,
    [GLSL_RESULT] = result_glsl,
    [GLSL_SCREEN_VERT] = screen_vert,
    [GLSL_SKY_VERT] = sky_vert,
    [GLSL_SURFACE_VERT] = surface_vert,
    [GLSL_IMAGE_FRAG] = image_frag,
    [GLSL_FINISH_FRAG] = finish_frag,
    [GLSL_SKY_FRAG] = sky_frag,
    [GLSL_SURFACE_FRAG] = surface_frag,
    [GLSL_BACKDROP_SEED_FRAG] = backdrop_seed_frag,
    [GLSL_BACKDROP_HIDE_FRAG] = backdrop_hide_frag,
    [GLSL_BACKDROP_SHRINK_FRAG] = backdrop_shrink_frag,
};

const glsl_source *glsl_library(glsl_file file)
{
    static glsl_source *parsed[GLSL_FILE_COUNT];
    if (g_once_init_enter(&parsed[file]))
        g_once_init_leave(&parsed[file], glsl_source_parse(texts[file]));
    return parsed[file];
}

void glsl_define_units(GString *defines)
{
    static const char *const names[] = {
        "SUN_SHADOWS",    "POINT_SHADOWS",         "SUN_DEPTHS",
        "POINT_DEPTHS",   "BACKDROP_COLORS",       "BACKDROP_DEPTHS",
        "BLURRED_COLORS", "BLURRED_ALPHAS",        "NESTED_COLORS",
        "NESTED_DEPTHS",  "NESTED_BLURRED_COLORS", "NESTED_BLURRED_ALPHAS"};
    G_STATIC_ASSERT(UNIT_SUN_SHADOWS + G_N_ELEMENTS(names) == UNIT_SCRATCH);
    for (unsigned i = 0; i < G_N_ELEMENTS(names); i++)
        g_string_append_printf(defines, "#define SHEEN_UNIT_%s %u\n", names[i],
                               UNIT_SUN_SHADOWS + i);
}

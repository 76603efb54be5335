#include "glsl/compute.h"

#include <glib.h>
#include <string.h>

char *glsl_compute_from_fragment(const char *fragment)
{
    if (g_regex_match_simple(
            "\\b(discard|gl_(?!FragCoord|FragColor|GlobalInvocationID|Position)\\w+)\\b", fragment,
            G_REGEX_RAW, 0))
        return NULL;
    const char *body = strchr(fragment, '\n') + 1;
    return g_strdup_printf(
        "#version 450 core\n#extension " GLSL_COMPUTE_EXTENSION " : require\n"
        "#define SHEEN_COMPUTES\n"
        "#define gl_FragCoord vec4(vec2(gl_GlobalInvocationID.xy) + 0.5, 1.0, 1.0)\n"
        "layout(local_size_x = %d, local_size_y = %d, derivative_group_quadsNV) in;\n%s",
        GLSL_COMPUTE_SIDE, GLSL_COMPUTE_SIDE, body);
}

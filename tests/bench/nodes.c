/* Each image node on an animated checker, at 1080p. */
#include "timing.h"

#include <stdio.h>
#include <time.h>

#define SOURCES                                                                                    \
    "size: [1920, 1080], move = uv_transform(offset: {keys: [[0, 0], [4, 0.1]]})"                  \
    "c = checker(uv: @move) depth = gradient(a: 1, b: 9)"

/* The least CPU time of a frame, over all threads, which other work disturbs little. */
static double frame_ms(const char *node)
{
    g_autofree char *sketch = g_strconcat(SOURCES "v = ", node, NULL);
    g_autoptr(sheen_plan) plan = compile_sketch(sketch, OPTIMISED);
    load_plan(shared_player(), plan);
    double least = INFINITY;
    for (int frame = 0; frame < PLAYED_FRAMES; frame++) {
        clock_t start = clock();
        draw_frame(shared_player(), frame / 30.0, sheen_plan_get_info(plan)->size);
        sheen_player_finish(shared_player());
        least = fmin(least, (double)(clock() - start) * 1000 / CLOCKS_PER_SEC);
    }
    return least;
}

static void filters_by_radius(void)
{
    static const char *const filters[] = {"blur(source: @c", "bloom(source: @c, threshold: 0.5",
                                          "depth_of_field(source: @c, depth: @depth"};
    for (size_t i = 0; i < G_N_ELEMENTS(filters); i++) {
        for (int radius = 1; radius <= 256; radius *= 4) {
            g_autofree char *node = g_strdup_printf("%s, radius: %d)", filters[i], radius);
            printf("%7.1f ms  %s\n", frame_ms(node), node);
        }
    }
}

static void the_others(void)
{
    static const char *const nodes[] = {
        "value(value: @c)",
        "blend(base: @c, layer: '#ff000080', mode: 'screen')",
        "bump(height: @c)",
        "chroma_key(color: @c)",
        "chromatic_aberration(source: @c)",
        "dither(color: @c)",
        "feedback(source: @c)",
        "glsl(file: 'copy.glsl', iChannel0: @c)",
        "grade(color: @c, contrast: 1.2)",
        "gradient(kind: 'angular', uv: @move)",
        "grain(color: @c)",
        "hsv(color: @c, hue: 0.1)",
        "isf(file: 'copy.fs', inputImage: @c)",
        "lut(color: @c, file: 'cube.cube')",
        "noise(uv: @move)",
        "noise(speed: 1)",
        "ramp(factor: @c)",
        "shape(kind: 'star', uv: @move)",
        "sharpen(source: @c)",
        "text(text: 'Sheen', uv: @move)",
        "tone_map(color: @c)",
        "transform(source: @c, rotation: 10)",
        "vignette(color: @c)",
        "voronoi(uv: @move)",
        "voronoi(position: @move)",
    };
    write_text(
        "copy.glsl",
        "void mainImage(out vec4 o, vec2 p) { o = texture(iChannel0, p / iResolution.xy); }");
    write_text("copy.fs", "/*{\"INPUTS\": [{\"NAME\": \"inputImage\", \"TYPE\": \"image\"}]}*/\n"
                          "void main() { gl_FragColor = IMG_THIS_PIXEL(inputImage); }");
    write_text("cube.cube",
               "LUT_3D_SIZE 2\n0 0 0\n1 0 0\n0 1 0\n1 1 0\n0 0 1\n1 0 1\n0 1 1\n1 1 0.8\n");
    for (size_t i = 0; i < G_N_ELEMENTS(nodes); i++)
        printf("%7.1f ms  %s\n", frame_ms(nodes[i]), nodes[i]);
}

void add_tests(void)
{
    ADD_TEST(filters_by_radius);
    ADD_TEST(the_others);
}

#include "random_sketch.h"

/* In a pattern, $ is the node's number; ^ is an earlier one's; ? is from 0 to 1; ~ from -1 to 1. */

static const char *const materials[] = {
    "m$ = lambert(color: [?, ?, ?])",
    "m$ = lambert(color: @m^, per_vertex: true)",
    "m$ = reflect(cubemap: @sky, tint: @m^)",
    "m$ = refract(cubemap: @sky, ratio: ?)",
    "f$ = fresnel(power: 2) m$ = mix(a: @m^, b: [?, ?, ?, ?], factor: @f$)",
    "n$ = normal_map(file: 'assets/bumps.png') m$ = lambert(normal: @n$)",
    "m$ = image(file: 'assets/splat.png')",
};

#define PLACE "position: {keys: [[0, [~, ~, ~]], [1, [~, ~, ~]]]}, rotation: [~e2, ~e2, ~e2]"

static const char *const items[] = {
    "object(color: @m^, " PLACE ")",
    "object(mesh: @cube, color: @m^, scale: [~, ~, 1], " PLACE ")",
    "object(mesh: @plane, color: @m^, scale: 3, two_sided: true, " PLACE ")",
    "object(color: @m^, blend: 'over', two_sided: true, " PLACE ")",
    "object(color: [?, ?, ?, ?], blend: 'multiply', " PLACE ")",
    "object(mesh: @cube, color: @bent, " PLACE ")",
    "object(color: @frosted, " PLACE ")",
    "mirror(position: [~, ~, -1], rotation: [90, ~e1, 0], scale: 2, amount: ?)",
    "mirror(position: [~, -?, ~], scale: 2, tint: @m^)",
    "projector(texture: @m^, position: [~, 2, ~], roll: ~e2, fov: ?e2, fade: ?)",
    "ink(size: 1.5, hits: [[0, ~, ~, ~, 0, 1, 1], [0.5, ~, ~, ~, ~, 1, ~]])",
    "light(direction: [~, -1, ~], intensity: ?)",
    "light(kind: 'point', position: [~, 2, ~], intensity: 3)",
    "group(scene: @i^, scale: [-1, 1, 1], " PLACE ")",
};

static const char *const filters[] = {
    "p$ = blur(source: @p^, radius: ?e1)",
    "p$ = grade(color: @p^, exposure: ~, saturation: ?)",
    "p$ = vignette(color: @p^, amount: {keys: [[0, ?], [1, ?]]})",
    "p$ = blend(base: @p^, layer: @p^, mode: 'multiply', opacity: ?)",
    "p$ = mask_blend(color: @p^, mask: @p0.mask)",
    "d$ = math(op: 'divide', a: @p0.depth, b: 9) p$ = mix(a: @p^, b: [?, ?, ?], factor: @d$)",
    "u$ = uv_transform(scale: [?, 1], offset: [~e-1, ~e-1]) p$ = sample(source: @p^, uv: @u$)",
};

static void expand(GString *sketch, GRand *random, const char *pattern, int number, int choices)
{
    for (const char *c = pattern; *c; c++) {
        if (*c == '$' || *c == '^')
            g_string_append_printf(sketch, "%d",
                                   *c == '$' ? number : g_rand_int_range(random, 0, choices));
        else if (*c == '?' || *c == '~')
            g_string_append_printf(sketch, "%s0.%03d",
                                   *c == '~' && g_rand_boolean(random) ? "-" : "",
                                   g_rand_int_range(random, 50, 1000));
        else
            g_string_append_c(sketch, *c);
    }
}

#define PICK(random, patterns) (patterns)[g_rand_int_range(random, 0, G_N_ELEMENTS(patterns))]

char *random_sketch(guint32 seed)
{
    enum { MATERIAL_COUNT = 8, ITEM_COUNT = 8, FILTER_COUNT = 4 };
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    GString *sketch =
        g_string_new("size: [80, 60], sky = cubemap(file: 'assets/sky_cross.png') m0 = geometry()"
                     "i0 = skybox(cubemap: @sky)");
    expand(sketch, random, "bent = grab(offset: [~e-1, ~e-1]) frosted = grab(blur: ?e1)", 0, 1);
    for (int i = 1; i < MATERIAL_COUNT; i++)
        expand(sketch, random, PICK(random, materials), i, i);
    for (int i = 1; i < ITEM_COUNT; i++) {
        g_string_append_printf(sketch, "i%d = ", i);
        expand(sketch, random, PICK(random, items), i, i);
    }
    g_string_append_printf(sketch, "p0 = render(samples: %d, scene: [", seed % 2 ? 4 : 1);
    for (int i = seed % 3 == 0; i < ITEM_COUNT; i++)
        g_string_append_printf(sketch, "@i%d%s", i, i + 1 < ITEM_COUNT ? ", " : "])");
    for (int i = 1; i <= FILTER_COUNT; i++)
        expand(sketch, random, PICK(random, filters), i, i);
    return g_string_free(sketch, FALSE);
}

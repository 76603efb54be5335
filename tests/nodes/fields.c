/* The point, `sample`, the checker and mutes, at the pixels of the frame. */
#include "pixels.h"

static void add_points(void)
{
    const sighting rows[] = {
        {"uv", "g = geometry()", {AT(-2, 1, RGB(0.5 / 41, 30.5 / 41, 0))}},
        {"position", "v = value(value: @point.position)", {AT(1, -1, RGB(UV(1), UV(-1), 0))}},
        {"normal", "v = mix(a: @point.normal)", {CENTRE(VECTOR(0, 0, 1))}},
        {"view", "v = mix(a: @point.view)", {CENTRE(VECTOR(0, 0, 1))}},
        {"tangent", "v = mix(a: @point.tangent)", {CENTRE(VECTOR(1, 0, 0))}},
        {"uv_transform",
         "v = uv_transform(scale: [0.5, -1], offset: [0.1, 1])",
         {AT(1, 1, RGB(UV(1) / 2 + 0.1, 1 - UV(1), 0))}},
        {"sample replaces uv",
         "v = sample(source: @point, uv: [0.2, 0.7])",
         {AT(1, 1, RGB(0.2, 0.7, 0))}},
        {"sample replaces only uv",
         "v = sample(source: @point.screen_uv, uv: [0.2, 0.7])",
         {AT(1, -1, RGB(UV(1), UV(-1), 0))}},
        {"sample does not clamp a field",
         "half = uv_transform(scale: [0.25, 0.25]) v = sample(source: @half, uv: [2, 3])",
         {CENTRE(RGB(0.5, 0.75, 0))}},
        {"the inner sample sees the outer uv",
         "half = uv_transform(scale: [0.5, 0.5])"
         "inner = sample(source: @point, uv: @half)"
         "v = sample(source: @inner, uv: [0.4, 0.8])",
         {CENTRE(RGB(0.2, 0.4, 0))}},
    };
    ADD_ROWS(shows, rows);
}

static void add_mutes(void)
{
    const sighting rows[] = {
        {"muted math", "muted v = math(a: 0.2, b: 0.5)", {CENTRE(GREY(0.2))}},
        {"muted mix", "muted v = mix(a: 0.2)", {CENTRE(GREY(0.2))}},
        {"muted grade", "muted v = grade(color: 0.2, exposure: 2)", {CENTRE(GREY(0.2))}},
        {"muted vignette", "muted v = vignette(color: 0.2)", {AT(2, 2, GREY(0.2))}},
        {"muted blend", "muted v = blend(base: 0.2, layer: 1)", {CENTRE(GREY(0.2))}},
        {"muted mask_blend", "muted v = mask_blend(color: '#f00')", {CENTRE(RED)}},
        {"muted blur", "c = checker() muted v = blur(source: @c)", {AT(-1.8, -1.8, BLACK)}},
        {"muted sample", "muted v = sample(source: @point, uv: 0)", {CENTRE(RGB(0.5, 0.5, 0))}},
        {"muted normal_map",
         "muted bumps = normal_map(file: 'missing.png') v = mix(a: @bumps)",
         {CENTRE(VECTOR(0, 0, 1))}},
        {"muted scene items drop out",
         "muted near = object(position: [0, 0, 1])"
         "muted stain = projector(position: [0, 0, 3])"
         "muted lamp = light(kind: 'ambient')"
         "skin = lambert(color: '#f00')"
         "ball = object(color: @skin)"
         "view = render(scene: [@near, @stain, @lamp, @ball], camera: @front)",
         {CENTRE(RGB(0.15 + 0.85 / sqrt(6), 0, 0))}},
    };
    ADD_ROWS(shows, rows);
}

static color checkered(double u, double v)
{
    return (int)(floor((u - 0.5) * 4) + floor((v - 0.25) * 4)) % 2 ? BLUE : RED;
}

static void checker_goes_on_below_zero(void)
{
    expect_formula("size: [16, 16], uv = uv_transform(offset: [-0.5, -0.25])"
                   "v = checker(uv: @uv, scale: 4, a: '#f00', b: '#00f')",
                   checkered,
                   0);
}

void add_tests(void)
{

    add_points();
    add_mutes();
    ADD_TEST(checker_goes_on_below_zero);
}

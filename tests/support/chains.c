#include "chains.h"

static void append_numbered(GString *sketch, const char *pattern, int number)
{
    for (const char *c = pattern; *c; c++) {
        if (*c == '$' || *c == '^')
            g_string_append_printf(sketch, "%d", number - (*c == '^'));
        else
            g_string_append_c(sketch, *c);
    }
}

char *chain_sketch(const char *head, const char *pattern, int count, const char *tail)
{
    GString *sketch = g_string_new(head);
    for (int number = 1; number <= count; number++)
        append_numbered(sketch, pattern, number);
    append_numbered(sketch, tail, count);
    return g_string_free(sketch, FALSE);
}

const char BUSY_SCENE[] =
    "size: [96, 64], sky = cubemap(file: 'assets/sky.png')"
    "back = skybox(cubemap: @sky)"
    "sun = light()"
    "lamp = light(kind: 'point', position: {keys: [[0, [1, 2, 0]], [4, [-1, 2, 1]]]})"
    "matte = lambert(color: 0.6)"
    "floor = object(mesh: @plane, color: @matte, scale: 6, position: [0, -0.5, 0])"
    "shots = ink(size: 1, hits: [[0, 1, -0.5, 1, 0, 1, 0], [1, -1, -0.5, 1, 0, 1, 0], [2, 1, -0.5, "
    "1, 0, 1, 0]])"
    "slide = projector(texture: [1, 0, 0, 0.5], roll: {keys: [[0, 0], [4, 90]]}, size: 2)"
    "world = group(scene: [@back, @sun, @lamp, @floor, @shots, @slide])"
    "probe = cubemap_capture(scene: @world, size: 32)"
    "shine = reflect(cubemap: @probe)"
    "ball = object(color: @shine, position: [-0.9, 0, 0])"
    "bumps = normal_map(file: 'assets/bumps.png', strength: 0.05)"
    "behind = grab(offset: @bumps.offset, blur: 1)"
    "ice = object(mesh: @cube, color: @behind, position: [0.7, 0, 0], rotation: {keys: [[0, 0], "
    "[4, [0, 90, 0]]]})"
    "chip = object(color: @behind, position: [0, -0.3, 1], scale: 0.4)"
    "glass = mirror(rotation: [90, 0, 0], position: [0, 0.5, -1.2], scale: 3)"
    "view = render(scene: [@world, @ball, @ice, @chip, @glass])"
    "inked = mask_blend(color: @view, mask: @view.mask)"
    "soft = blur(source: @inked, radius: 6)"
    "out = blend(base: @inked, layer: @soft, mode: 'add', opacity: 0.2)";

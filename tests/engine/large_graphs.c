/* Graphs that outgrow one shader, and those at the limits. */
#include "chains.h"
#include "pixels.h"
#include "scenes.h"

typedef struct large {
    const char *name, *head, *pattern;
    int count;
    const char *tail;
    color expected;
    const char *limit; /* in the message that one more gets; NULL if more would do */
} large;

static void renders(const void *row)
{
    const large *self = row;
    g_autofree char *sketch = chain_sketch(self->head, self->pattern, self->count, self->tail);
    g_autoptr(sheen_picture) picture = render_sketch(sketch);
    color centre = color_at(picture, picture->size.width / 2, picture->size.height / 2);
    g_assert_cmpfloat_with_epsilon(centre.r, self->expected.r, 0.006);
    g_assert_cmpfloat_with_epsilon(centre.g, self->expected.g, 0.006);
    g_assert_cmpfloat_with_epsilon(centre.b, self->expected.b, 0.006);
    if (self->limit) {
        g_autofree char *larger =
            chain_sketch(self->head, self->pattern, self->count + 1, self->tail);
        expect_refusal(larger, WORDS("limit", self->limit));
    }
}

#define IMAGES                                                                                     \
    "i$ = image(file: '$.png')"                                                                    \
    "s$ = math(op: 'multiply', a: @i$, b: 0.01)"                                                   \
    "n$ = math(a: @n^, b: @s$)"
/* Each step reads the one before at two places. */
#define FORKS                                                                                      \
    "l$ = uv_transform(offset: [-0.000$1, 0])"                                                     \
    "r$ = uv_transform(offset: [0.000$1, 0])"                                                      \
    "a$ = sample(source: @n^, uv: @l$)"                                                            \
    "b$ = sample(source: @n^, uv: @r$)"                                                            \
    "n$ = mix(a: @a$, b: @b$)"

static void add_outgrown(void)
{
    for (int i = 1; i <= 40; i++) {
        g_autofree char *path = g_strdup_printf("%d.png", i);
        write_flat_picture(path, (sheen_size){2, 2}, GREEN);
    }
    const large rows[] = {
        {"forty images", "n0 = value()", IMAGES, 40, "", RGB(0, 0.4, 0)},
        {"forty images read elsewhere", "n0 = value()", IMAGES, 40,
         "v = sample(source: @n$, uv: 0.3)", RGB(0, 0.4, 0)},
        {"forty images blurred", "n0 = value()", IMAGES, 40, "v = blur(source: @n$)",
         RGB(0, 0.4, 0)},
        {"thirty forks of sample", "n0 = geometry()", FORKS, 30, "", RGB(0.5, 0.5, 0)},
        {"sixty diamonds", "n0 = geometry()", "n$ = mix(a: @n^, b: @n^)", 60, "", RGB(0.5, 0.5, 0)},
        {"a long chain on a surface", "n0 = geometry()", "n$ = math(a: @n^, b: 0.0001)", 1000,
         FLOOR("@n$") FROM_ABOVE("@floor"), RGB(0.6, 0.6, 0)},
    };
    ADD_ROWS(renders, rows);
}

static void add_at_limits(void)
{
    const large rows[] = {
        {"chain", "n0 = geometry()", "n$ = math(a: @n^, b: 0.0001)", 1999, "", RGB(0.7, 0.7, 0),
         "2000"},
        {"nodes", "", "n$ = value(value: 0.5)", 20000, "", GREY(0.5), "20000"},
        {"keys", "v = value(value: {keys: [[0, 0.5]", ", [$, 1]", 99999, "]})", GREY(0.5),
         "100000"},
        {"ink hits",
         SKETCH("output: 'view.mask', ", FLOOR("1"), "shots = ink(hits: [[0, 0, 0, 0, 0, 1, 0]"),
         ", [0, $, 0, 0, 0, 1, 0]", 99999, "])" FROM_ABOVE("@floor, @shots"), WHITE, "100000"},
        {"lights",
         SKETCH("skin = lambert()", FLOOR("@skin"),
                "sun = light(direction: [0, -1, 0], intensity: 0.01, shadows: false)",
                "view = render(scene: [@floor"),
         ", @sun", 64, "])", GREY(0.64), "64"},
        {"scene items",
         "box = object(mesh: @cube, position: [0, 0, 9])"
         "g1 = group(scene: [@box, @box, @box, @box, @box, @box, @box, @box, @box, @box])"
         "view = render(background: 0.5, scene: [@g1",
         ", @g1", 9999, "])", GREY(0.5), "100000"},
    };
    ADD_ROWS(renders, rows);
}

static void a_surface_with_too_many_images_is_refused(void)
{
    g_autofree char *sketch =
        chain_sketch("n0 = value()", IMAGES, 25, FLOOR("@n$") FROM_ABOVE("@floor"));
    expect_refusal(sketch, WORDS("node \"n25\"", "25 textures", "limit of 24"));
}

static void a_huge_image_is_refused(void)
{
    write_flat_picture("wide.png", (sheen_size){SHEEN_MAX_SIDE + 1, 1}, GREEN);
    expect_refusal("file = image(file: 'wide.png')", WORDS("node \"file\"", "limit is 16384"));
}

void add_tests(void)
{
    add_outgrown();
    add_at_limits();
    ADD_TEST(a_surface_with_too_many_images_is_refused);
    ADD_TEST(a_huge_image_is_refused);
}

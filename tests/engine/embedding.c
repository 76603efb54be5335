/* sheen/embed.h, from the side of a program with GL objects and state of its own. */
#include "chains.h"
#include "pixels.h"

#include <epoxy/gl.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(sheen_effect, sheen_effect_free)

static const sheen_size SIZE = {96, 64}; /* BUSY_SCENE's */
static sheen_report *report;

static sheen_effect *load_sketch(const char *sketch)
{
    write_sketch("effect.json", sketch);
    sheen_report_clear(report);
    sheen_effect *effect = sheen_effect_load("effect.json", report);
    g_assert_nonnull(effect);
    return effect;
}

static void expect_failure(bool result, const char *words)
{
    g_autofree char *text = report_text(report);
    g_assert_false(result);
    expect_contains(text, words);
    sheen_report_clear(report);
}

static GLuint make_texture(GLenum format, const float texel[4])
{
    GLuint texture = 0;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, (GLint)format, 1, 1, 0, GL_RGBA, GL_FLOAT, texel);
    return texture;
}

static sheen_viewport make_viewport(GLenum format)
{
    sheen_viewport viewport = {.size = SIZE};
    GLuint target = 0;
    glGenRenderbuffers(1, &target);
    glBindRenderbuffer(GL_RENDERBUFFER, target);
    glRenderbufferStorage(GL_RENDERBUFFER, format, SIZE.width, SIZE.height);
    glGenFramebuffers(1, &viewport.framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, viewport.framebuffer);
    GLenum attachment =
        format == GL_DEPTH24_STENCIL8 ? GL_DEPTH_STENCIL_ATTACHMENT : GL_COLOR_ATTACHMENT0;
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, target);
    g_assert_cmphex(glCheckFramebufferStatus(GL_FRAMEBUFFER), ==, GL_FRAMEBUFFER_COMPLETE);
    return viewport;
}

static void draw_unread(sheen_effect *effect, sheen_viewport viewport)
{
    if (!sheen_effect_draw(effect, 0, viewport, report))
        g_error("%s", report_text(report));
}

static sheen_picture *read_frame(void)
{
    glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
    glPixelStorei(GL_PACK_SKIP_ROWS, 0);
    sheen_picture *picture = sheen_picture_new(SIZE);
    for (int row = 0; row < SIZE.height; row++)
        glReadPixels(0, row, SIZE.width, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                     (void *)pixel_at(picture, 0, row));
    return picture;
}

static sheen_picture *draw(sheen_effect *effect, sheen_viewport viewport)
{
    draw_unread(effect, viewport);
    return read_frame();
}

static void expect_red(sheen_effect *effect, double red)
{
    g_autoptr(sheen_picture) picture = draw(effect, make_viewport(GL_RGBA8));
    g_assert_cmpfloat_with_epsilon(color_at(picture, 20, 20).r, red, 0.005);
}

static const GLenum switches[] = {
    GL_BLEND,
    GL_CLIP_DISTANCE0,
    GL_COLOR_LOGIC_OP,
    GL_CULL_FACE,
    GL_DEPTH_CLAMP,
    GL_DEPTH_TEST,
    GL_DITHER,
    GL_POLYGON_OFFSET_FILL,
    GL_PRIMITIVE_RESTART,
    GL_RASTERIZER_DISCARD,
    GL_SAMPLE_ALPHA_TO_COVERAGE,
    GL_STENCIL_TEST,
};

static void set_awkward_state(void)
{
    GLuint names[3];
    glGenBuffers(1, &names[0]);
    glGenVertexArrays(1, &names[1]);
    glGenSamplers(1, &names[2]);
    GLuint texture = make_texture(GL_RGBA8, (const float[4]){0});
    for (GLuint unit = 0; unit < 40; unit++) {
        glActiveTexture(GL_TEXTURE0 + unit);
        glBindTexture(GL_TEXTURE_2D, texture);
        glBindSampler(unit, names[2]);
    }
    glBindBuffer(GL_ARRAY_BUFFER, names[0]);
    glBindBuffer(GL_PIXEL_UNPACK_BUFFER, names[0]);
    glBindBuffer(GL_PIXEL_PACK_BUFFER, names[0]);
    glBindVertexArray(names[1]);
    const char *source = "#version 430 core\nvoid main() {}";
    glUseProgram(glCreateShaderProgramv(GL_FRAGMENT_SHADER, 1, &source));
    for (size_t i = 0; i < G_N_ELEMENTS(switches); i++)
        glEnable(switches[i]);
    glDisable(GL_MULTISAMPLE);
    glPixelStorei(GL_UNPACK_SKIP_PIXELS, 3);
    glPixelStorei(GL_PACK_SKIP_ROWS, 2);
    glBlendEquation(GL_MIN);
    glBlendFunci(1, GL_DST_ALPHA, GL_SRC_COLOR);
    glColorMask(GL_FALSE, GL_TRUE, GL_FALSE, GL_FALSE);
    glDepthMask(GL_FALSE);
    glDepthFunc(GL_GREATER);
    glDepthRange(0.25, 0.5);
    glStencilMask(0);
    glStencilFuncSeparate(GL_BACK, GL_NEVER, 5, 7);
    glStencilOp(GL_INCR, GL_ZERO, GL_INVERT);
    glCullFace(GL_FRONT_AND_BACK);
    glFrontFace(GL_CW);
    glPolygonMode(GL_FRONT_AND_BACK, GL_LINE);
    glPolygonOffset(2, 3);
    glViewport(1, 2, 3, 4);
    glScissorIndexed(1, 5, 6, 7, 8);
    if (epoxy_gl_version() >= 45)
        glClipControl(GL_UPPER_LEFT, GL_ZERO_TO_ONE);
    g_assert_cmphex(glGetError(), ==, GL_NO_ERROR);
}

static void describe_values(GString *text, GLenum name, GLuint index, const GLdouble *values)
{
    if (glGetError() == GL_NO_ERROR)
        g_string_append_printf(text, "%#x[%u]: %.10g %.10g %.10g %.10g\n", name, index, values[0],
                               values[1], values[2], values[3]);
}

/* Asks for every name in GL's main ranges, so as not to share the library's idea of what matters.
 */
static char *describe_state(void)
{
    GString *text = g_string_new(NULL);
    g_assert_cmphex(glGetError(), ==, GL_NO_ERROR);
    for (GLenum name = 0xB00; name < 0x9400; name++) {
        GLdouble values[1024] = {0};
        /* The clock, the video memory that is free, and the count of debug messages. */
        if (name == GL_TIMESTAMP || (name >= 0x87FB && name <= 0x87FD) ||
            (name >= 0x9047 && name <= 0x904B) || name == GL_DEBUG_LOGGED_MESSAGES ||
            name == GL_DEBUG_NEXT_LOGGED_MESSAGE_LENGTH)
            continue;
        glGetDoublev(name, values);
        describe_values(text, name, 0, values);
        glGetDoublei_v(name, 1, values);
        describe_values(text, name, 1, values);
    }
    GLint active = 0;
    glGetIntegerv(GL_ACTIVE_TEXTURE, &active);
    for (GLuint unit = 0; unit < 40; unit++) {
        GLdouble values[4];
        glActiveTexture(GL_TEXTURE0 + unit);
        glGetDoublev(GL_TEXTURE_BINDING_2D, &values[0]);
        glGetDoublev(GL_TEXTURE_BINDING_2D_ARRAY, &values[1]);
        glGetDoublev(GL_TEXTURE_BINDING_CUBE_MAP, &values[2]);
        glGetDoublev(GL_SAMPLER_BINDING, &values[3]);
        describe_values(text, GL_TEXTURE0, unit, values);
    }
    glActiveTexture((GLenum)active);
    return g_string_free(text, FALSE);
}

static void expect_state(const char *expected)
{
    g_autofree char *actual = describe_state();
    g_assert_cmpstr(actual, ==, expected);
}

static void state_neither_changes_nor_matters(void)
{
    g_autoptr(sheen_picture) expected = render_sketch(BUSY_SCENE);
    render_shut_down();
    sheen_context *context = sheen_context_new(SHEEN_BEST_DEVICE, report);
    sheen_viewport viewport = make_viewport(GL_SRGB8_ALPHA8);
    set_awkward_state();
    g_autofree char *before = describe_state();

    sheen_effect *effect = load_sketch(BUSY_SCENE);
    expect_state(before);
    draw_unread(effect, viewport);
    expect_state(before);
    expect_failure(sheen_effect_draw(effect, 0, (sheen_viewport){999, .size = SIZE}, report),
                   "framebuffer");
    sheen_effect_free(effect);
    expect_state(before);
    g_autoptr(sheen_picture) actual = read_frame();
    expect_same(actual, expected, 0);

    /* It reads as 0 until there is a stencil buffer. */
    GLint reference = 0;
    make_viewport(GL_DEPTH24_STENCIL8);
    glGetIntegerv(GL_STENCIL_BACK_REF, &reference);
    g_assert_cmpint(reference, ==, 5);
    sheen_context_free(context);
}

static void a_texture_is_read_as_a_file_is(void)
{
    const struct {
        GLenum format;
        double as_color;
    } cases[] = {{GL_RGBA8, srgb_decoded(0.6)},        {GL_RGB8, srgb_decoded(0.6)},
                 {GL_SRGB8_ALPHA8, srgb_decoded(0.6)}, {GL_SRGB8, srgb_decoded(0.6)},
                 {GL_RGBA16, srgb_decoded(0.6)},       {GL_RGBA16F, 0.6}};
    g_autoptr(sheen_effect) effect = load_sketch("photo = image()");
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        GLuint texture = make_texture(cases[i].format, (const float[]){0.6F, 0, 0, 0.4F});
        g_assert_true(sheen_effect_set_texture(effect, "photo", "file", texture, report));
        g_assert_true(sheen_effect_set(effect, "photo", "space", "", report));
        expect_red(effect, cases[i].as_color);
        g_assert_true(sheen_effect_set(effect, "photo", "space", "data", report));
        expect_red(effect, 0.6);
    }
}

static void each_draw_reads_the_texture_anew(void)
{
    g_autoptr(sheen_effect) effect = load_sketch("photo = image() soft = blur(source: @photo)");
    GLuint texture = make_texture(GL_RGBA32F, (const float[]){0.25F, 0, 0, 1});
    g_assert_true(sheen_effect_set_texture(effect, "photo", "file", texture, report));
    expect_red(effect, 0.25);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 1, 1, GL_RGBA, GL_FLOAT,
                    (const float[]){0.5F, 0, 0, 1});
    expect_red(effect, 0.5);
    glDeleteTextures(1, &texture);
    expect_failure(sheen_effect_draw(effect, 0, make_viewport(GL_RGBA8), report), "GL_TEXTURE_2D");
}

static void only_the_viewport_is_drawn(void)
{
    g_autoptr(sheen_effect) effect = load_sketch("v = fresnel(f0: 1)");
    sheen_viewport whole = make_viewport(GL_RGBA8);
    glClearBufferfv(GL_COLOR, 0, (const float[4]){0});
    g_autoptr(sheen_picture) picture =
        draw(effect, (sheen_viewport){whole.framebuffer, 3, 5, {2, 4}});
    for (int y = 0; y < SIZE.height; y++)
        for (int x = 0; x < SIZE.width; x++)
            g_assert_cmpint(pixel_at(picture, x, y)[0], ==,
                            x >= 3 && x < 5 && y >= 5 && y < 9 ? 255 : 0);
}

static void a_wrong_input_is_reported_and_dropped(void)
{
    g_autoptr(sheen_effect) effect = load_sketch("v = fresnel()");
    g_assert_true(sheen_effect_set_numbers(effect, "v", "f0", &(float){0.5F}, 1, report));
    g_assert_cmpint(sheen_effect_prepare(effect, report)->size.width, ==, SKETCH_SIDE);
    expect_failure(sheen_effect_set(effect, "w", "f0", "1", report), "\"w\"");
    expect_failure(sheen_effect_set_numbers(effect, "v", "f0", &(float){NAN}, 1, report), "finite");
    expect_failure(sheen_effect_set_texture(effect, "v", "f0", 999, report), "GL_TEXTURE_2D");
    g_assert_true(sheen_effect_set(effect, "v", "f1", "1", report));
    expect_failure(sheen_effect_prepare(effect, report), "\"f1\"");
    expect_red(effect, 0.5);
    expect_failure(sheen_effect_load("absent.json", report), "absent.json");
}

static void it_asks_for_a_context(void)
{
    write_sketch("effect.json", "v = fresnel()");
    expect_failure(sheen_effect_load("effect.json", report), "must be current");
}

static void in_a_new_context(const void *test)
{
    sheen_context *context = sheen_context_new(SHEEN_BEST_DEVICE, report);
    (*(const GTestFunc *)test)();
    sheen_context_free(context);
}

#define ADD_GL_TEST(test)                                                                          \
    add_test_with(in_a_new_context, &(GTestFunc){test}, sizeof(GTestFunc), "/" #test)

void add_tests(void)
{
    report = sheen_report_new();
    ADD_TEST(it_asks_for_a_context);
    ADD_TEST(state_neither_changes_nor_matters);
    ADD_GL_TEST(a_texture_is_read_as_a_file_is);
    ADD_GL_TEST(each_draw_reads_the_texture_anew);
    ADD_GL_TEST(only_the_viewport_is_drawn);
    ADD_GL_TEST(a_wrong_input_is_reported_and_dropped);
}

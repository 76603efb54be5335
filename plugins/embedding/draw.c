/* draw GRAPH IN.png OUT.png: gives a texture to the graph's node "photo", tints it through the
 * node "tint", and draws the frame into a framebuffer of its own. */
#include <sheen/sheen.h>

#include <epoxy/gl.h>
#include <stdio.h>

/* A picture has its top row first, and GL its bottom row. */
static uint8_t *gl_row(const sheen_picture *picture, int y)
{
    return picture->pixels +
           4 * (size_t)picture->size.width * (size_t)(picture->size.height - 1 - y);
}

static GLuint make_texture(GLenum format, sheen_size size)
{
    GLuint texture = 0;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexStorage2D(GL_TEXTURE_2D, 1, format, size.width, size.height);
    return texture;
}

static bool filter(const char *graph, sheen_picture *picture, sheen_report *report)
{
    sheen_viewport viewport = {.size = picture->size};
    glGenFramebuffers(1, &viewport.framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, viewport.framebuffer);
    glFramebufferTexture(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0,
                         make_texture(GL_RGBA8, picture->size), 0);
    GLuint photo = make_texture(GL_RGB8, picture->size);
    for (int y = 0; y < picture->size.height; y++)
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, y, picture->size.width, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                        gl_row(picture, y));

    const float warm[] = {1, 0.75F, 0.5F, 1};
    sheen_effect *effect = sheen_effect_load(graph, report);
    bool is_drawn = effect && sheen_effect_set_texture(effect, "photo", "file", photo, report) &&
                    sheen_effect_set_numbers(effect, "tint", "b", warm, 4, report) &&
                    sheen_effect_draw(effect, 0, viewport, report);
    sheen_effect_free(effect);

    for (int y = 0; y < picture->size.height; y++)
        glReadPixels(0, y, picture->size.width, 1, GL_RGBA, GL_UNSIGNED_BYTE, gl_row(picture, y));
    return is_drawn;
}

int main(int argc, char **argv)
{
    if (argc != 4) {
        fputs("usage: draw GRAPH IN.png OUT.png\n", stderr);
        return 2;
    }
    sheen_report *report = sheen_report_new();
    /* A program with a window has a context already. */
    sheen_context *context = sheen_context_new(SHEEN_BEST_DEVICE, report);
    sheen_picture *picture = context ? sheen_picture_load(argv[2], report) : NULL;
    bool is_done =
        picture && filter(argv[1], picture, report) && sheen_picture_save(picture, argv[3], report);
    for (size_t i = 0; i < sheen_report_count(report); i++)
        fprintf(stderr, "%s\n", sheen_report_get(report, i)->line);
    sheen_picture_free(picture);
    sheen_context_free(context);
    sheen_report_free(report);
    return !is_done;
}

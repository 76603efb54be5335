#include "lettering.h"

#include <math.h>
#include <pango/pangocairo.h>
#include <string.h>

/* In pixels. Text is set at one size, so that changing its own sets nothing anew. Long text gets a
 * smaller em, down to the least that can be read. The margin keeps mip levels clear at the edges.
 */
enum { EM = 384, LEAST_EM = 16, MARGIN = EM / 2, MOST_SIDE = 8192, MOST_AREA = 8 << 20 };
/* Pango's units would overflow on longer text. */
enum { MOST_CHARACTERS = 4000 };

typedef PangoLayout text_layout;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(text_layout, g_object_unref)

static PangoLayout *lay_out(const char *text, const char *font, lettering_align align)
{
    static const PangoAlignment alignments[] = {[ALIGN_CENTER] = PANGO_ALIGN_CENTER,
                                                [ALIGN_LEFT] = PANGO_ALIGN_LEFT,
                                                [ALIGN_RIGHT] = PANGO_ALIGN_RIGHT};
    PangoContext *context = pango_font_map_create_context(pango_cairo_font_map_get_default());
    /* Neither the desktop's settings nor the locale may change the picture. */
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    pango_cairo_context_set_font_options(context, options);
    cairo_font_options_destroy(options);
    pango_context_set_language(context, pango_language_from_string("en"));

    PangoFontDescription *face = pango_font_description_from_string(font);
    if (!pango_font_description_get_family(face))
        pango_font_description_set_family(face, "Sans");
    pango_font_description_set_absolute_size(face, EM * PANGO_SCALE);
    PangoLayout *layout = pango_layout_new(context);
    pango_layout_set_font_description(layout, face);
    pango_layout_set_alignment(layout, alignments[align]);
    pango_layout_set_text(layout, text, -1);
    pango_font_description_free(face);
    g_object_unref(context);
    return layout;
}

/* `area` is in the layout's pixels. */
static sheen_image paint(sheen_loader *loader, PangoLayout *layout, PangoRectangle area,
                         double scale)
{
    int width = (int)ceil(area.width * scale);
    int height = (int)ceil(area.height * scale);
    size_t count = (size_t)width * (size_t)height;
    g_autofree guint32 *pixels = g_new0(guint32, count);
    cairo_surface_t *surface = cairo_image_surface_create_for_data(
        (guint8 *)pixels, CAIRO_FORMAT_ARGB32, width, height, 4 * width);
    cairo_t *pen = cairo_create(surface);
    cairo_scale(pen, (double)width / area.width, (double)height / area.height);
    cairo_move_to(pen, -area.x, -area.y);
    pango_cairo_show_layout(pen, layout);
    cairo_destroy(pen);
    cairo_surface_destroy(surface);
    for (size_t i = 0; i < count; i++)
        pixels[i] = GUINT32_TO_LE(pixels[i] | 0xffffff);
    return loader->pixels(loader, (uint32_t)width, (uint32_t)height, SHEEN_SRGB8, pixels);
}

/* `data` is the alignment as a byte, then the font and the text, each with a zero after it. */
static const void *set_text(sheen_loader *loader, const char *path G_GNUC_UNUSED, const void *data)
{
    static const float anchors[] = {[ALIGN_CENTER] = 0.5F, [ALIGN_LEFT] = 0, [ALIGN_RIGHT] = 1};
    lettering_align align = *(const guint8 *)data;
    const char *font = (const char *)data + 1;
    g_autoptr(text_layout) layout = lay_out(font + strlen(font) + 1, font, align);
    PangoRectangle ink;
    PangoRectangle lines;
    pango_layout_get_pixel_extents(layout, &ink, &lines);
    ink = (PangoRectangle){ink.x - MARGIN, ink.y - MARGIN, ink.width + 2 * MARGIN,
                           ink.height + 2 * MARGIN};
    double scale = fmin(fmin(1, (double)MOST_SIDE / MAX(ink.width, ink.height)),
                        sqrt((double)MOST_AREA / ink.width / ink.height));
    if (scale * EM < LEAST_EM) {
        loader->fail(loader, "its text is over the limit of %d ems a side; break it up",
                     MOST_SIDE / LEAST_EM);
        return NULL;
    }
    float left = (float)(ink.x - lines.x) - anchors[align] * (float)lines.width;
    float bottom = (float)lines.height / 2 - (float)(ink.y + ink.height - lines.y);
    lettering made = {paint(loader, layout, ink, scale),
                      {left / EM, bottom / EM, (float)ink.width / EM, (float)ink.height / EM}};
    lettering *kept = loader->allocate(loader, 1, sizeof made);
    return kept ? memcpy(kept, &made, sizeof made) : NULL;
}

const lettering *lettering_make(sheen_builder *b, const char *text, const char *font,
                                lettering_align align)
{
    if (g_utf8_strlen(text, -1) > MOST_CHARACTERS) {
        b->fail(b, "its text is over the limit of %d characters; break it up", MOST_CHARACTERS);
        return NULL;
    }
    g_autoptr(GString) request = g_string_new(NULL);
    g_string_append_c(request, (char)align);
    g_string_append_len(request, font, (gssize)strlen(font) + 1);
    g_string_append(request, text);
    return b->load(b, set_text, NULL, request->str, request->len + 1).data;
}

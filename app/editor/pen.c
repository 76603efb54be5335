#include "pen.h"

#include <math.h>
#include <sheen/srgb.h>

enum { MOST_KEPT_LAYOUTS = 4096 };

const theme *theme_get(void)
{
    static const theme dark = {
        .ground = 0x1c1d21ff,
        .grid = 0x32343bff,
        .box = 0x2f3137ff,
        .outline = 0x111114ff,
        .field = 0x42454dff,
        .field_fill = 0x3f69a8ff,
        .text = 0xececf0ff,
        .faint_text = 0xa9adb8ff,
        .accent = 0x78aeedff,
        .selection = 0xffa348ff,
        .error = 0xff6b63ff,
        .warning = 0xf5c211ff,
        .key = 0xf5c211ff,
    };
    static const theme light = {
        .ground = 0xe6e7ebff,
        .grid = 0xc4c6ceff,
        .box = 0xffffffff,
        .outline = 0xaeb1baff,
        .field = 0xe9eaeeff,
        .field_fill = 0xb3d0f5ff,
        .text = 0x222329ff,
        .faint_text = 0x5d616cff,
        .accent = 0x1c71d8ff,
        .selection = 0xe66100ff,
        .error = 0xc01c28ff,
        .warning = 0x9c6e03ff,
        .key = 0xd99b00ff,
    };
    return adw_style_manager_get_dark(adw_style_manager_get_default()) ? &dark : &light;
}

paint type_paint(sheen_type type)
{
    static const paint paints[] = {
        [SHEEN_ANY] = 0x9a9ea8ff,  [SHEEN_FLOAT] = 0x9a9ea8ff,  [SHEEN_VEC2] = 0x56b6c2ff,
        [SHEEN_VEC3] = 0x8a86f0ff, [SHEEN_COLOR] = 0xdcb830ff,  [SHEEN_CUBEMAP] = 0xec7fc0ff,
        [SHEEN_MESH] = 0xf08a52ff, [SHEEN_CAMERA] = 0x5aa0f5ff, [SHEEN_SCENE] = 0x4fc47eff,
    };
    return paints[type <= SHEEN_SCENE ? type : SHEEN_ANY];
}

paint category_paint(const char *category)
{
    static const struct {
        const char *name;
        paint color;
    } known[] = {
        {"Input", 0x94435aff},    {"Output", 0x5a5e6aff}, {"Surface", 0x24787fff},
        {"Scene", 0x35794bff},    {"Color", 0x87702aff},  {"Filter", 0x75479aff},
        {"Math", 0x33649bff},     {"Vector", 0x514fa3ff}, {"Pattern", 0x9c5a2bff},
        {"Subgraph", 0x5b7424ff},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(known); i++)
        if (g_strcmp0(category, known[i].name) == 0)
            return known[i].color;
    return known[category ? g_str_hash(category) % G_N_ELEMENTS(known) : 1].color;
}

paint paint_faded(paint color, float opacity)
{
    return (color & 0xffffff00) | (paint)((float)(color & 0xff) * opacity);
}

paint paint_from_color(const float linear[4])
{
    float peak = fmaxf(fmaxf(linear[0], linear[1]), fmaxf(linear[2], 1));
    paint color = 0;
    for (int i = 0; i < 4; i++) {
        float share = i < 3 ? sheen_linear_to_srgb(linear[i] / peak) : linear[i];
        color = color << 8 | (paint)lroundf(255 * CLAMP(share, 0, 1));
    }
    return color;
}

float paint_share(paint color, int channel)
{
    return (float)(color >> (24 - 8 * channel) & 0xff) / 255;
}

void pen_color(cairo_t *cr, paint color)
{
    cairo_set_source_rgba(cr, paint_share(color, 0), paint_share(color, 1), paint_share(color, 2),
                          paint_share(color, 3));
}

void pen_fill(cairo_t *cr, paint color)
{
    pen_color(cr, color);
    cairo_fill(cr);
}

void pen_stroke(cairo_t *cr, paint color, double width)
{
    pen_color(cr, color);
    cairo_set_line_width(cr, width);
    cairo_stroke(cr);
}

void pen_rounded(cairo_t *cr, graphene_rect_t bounds, double radius)
{
    double left = bounds.origin.x;
    double top = bounds.origin.y;
    if (radius <= 0) {
        cairo_rectangle(cr, left, top, bounds.size.width, bounds.size.height);
        return;
    }
    cairo_new_sub_path(cr);
    for (int corner = 0; corner < 4; corner++)
        cairo_arc(cr,
                  corner == 0 || corner == 3 ? left + bounds.size.width - radius : left + radius,
                  corner < 2 ? top + bounds.size.height - radius : top + radius, radius,
                  corner * G_PI_2, (corner + 1) * G_PI_2);
    cairo_close_path(cr);
}

void pen_circle(cairo_t *cr, double x, double y, double radius)
{
    cairo_new_sub_path(cr);
    cairo_arc(cr, x, y, radius, 0, 2 * G_PI);
}

void pen_diamond(cairo_t *cr, double x, double y, double radius)
{
    cairo_move_to(cr, x - radius, y);
    cairo_line_to(cr, x, y - radius);
    cairo_line_to(cr, x + radius, y);
    cairo_line_to(cr, x, y + radius);
    cairo_close_path(cr);
}

/* Unhinted, so that text keeps its width at every zoom. */
static PangoContext *make_context(void)
{
    PangoContext *context = pango_font_map_create_context(pango_cairo_font_map_get_default());
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    pango_cairo_context_set_font_options(context, options);
    cairo_font_options_destroy(options);
    pango_context_set_round_glyph_positions(context, FALSE);
    return context;
}

static PangoLayout *make_layout(const char *text, text_style style, int width)
{
    static const double sizes[] = {
        [TEXT_PLAIN] = 12, [TEXT_SMALL] = 10.5, [TEXT_BOLD] = 13, [TEXT_LARGE] = 22};
    static PangoContext *context;
    if (!context)
        context = make_context();
    g_autofree char *font_name = NULL;
    g_object_get(gtk_settings_get_default(), "gtk-font-name", &font_name, NULL);
    PangoFontDescription *font = pango_font_description_from_string(font_name);
    pango_font_description_set_absolute_size(font, sizes[style] * PANGO_SCALE);
    pango_font_description_set_weight(font,
                                      style >= TEXT_BOLD ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);

    g_autofree char *valid = g_utf8_make_valid(text, -1);
    PangoLayout *layout = pango_layout_new(context);
    pango_layout_set_font_description(layout, font);
    pango_layout_set_single_paragraph_mode(layout, TRUE);
    pango_layout_set_auto_dir(layout, FALSE);
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
    pango_layout_set_width(layout, MAX(width, 1) * PANGO_SCALE);
    pango_layout_set_text(layout, valid, -1);
    pango_font_description_free(font);
    return layout;
}

static PangoLayout *find_layout(const char *text, text_style style, int width)
{
    static GHashTable *layouts;
    if (!layouts)
        layouts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_object_unref);
    g_autofree char *key = g_strdup_printf("%u %d %s", style, width, text);
    PangoLayout *layout = g_hash_table_lookup(layouts, key);
    if (layout)
        return layout;
    if (g_hash_table_size(layouts) == MOST_KEPT_LAYOUTS)
        g_hash_table_remove_all(layouts);
    layout = make_layout(text, style, width);
    g_hash_table_insert(layouts, g_steal_pointer(&key), layout);
    return layout;
}

double pen_text(cairo_t *cr, const char *text, text_style style, graphene_rect_t bounds,
                double align, paint color)
{
    PangoLayout *layout = find_layout(text, style, (int)fminf(bounds.size.width, 10000));
    int width = 0;
    int height = 0;
    pango_layout_get_size(layout, &width, &height);
    pen_color(cr, color);
    cairo_move_to(cr, bounds.origin.x + align * (bounds.size.width - pango_units_to_double(width)),
                  bounds.origin.y + (bounds.size.height - pango_units_to_double(height)) / 2);
    pango_cairo_show_layout(cr, layout);
    cairo_new_path(cr);
    return pango_units_to_double(width);
}

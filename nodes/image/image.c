#include <sheen/plugin.h>

enum { WRAP_AUTO, WRAP_REPEAT, WRAP_CLAMP, WRAP_MIRROR };
enum { FILTER_SMOOTH, FILTER_NEAREST };
enum { SPACE_AUTO, SPACE_DATA };

static sheen_wrap wrap_of(sheen_builder *b)
{
    bool tiles = b->is_set(b, "uv") || b->point(b) & SHEEN_POINT_TILES;
    const sheen_wrap wraps[] = {[WRAP_AUTO] = tiles ? SHEEN_REPEAT : SHEEN_CLAMP,
                                [WRAP_REPEAT] = SHEEN_REPEAT,
                                [WRAP_CLAMP] = SHEEN_CLAMP,
                                [WRAP_MIRROR] = SHEEN_MIRROR};
    return wraps[b->setting(b, "wrap")];
}

static void build(sheen_builder *b)
{
    bool as_data = b->setting(b, "space") == SPACE_DATA || b->point(b) & SHEEN_POINT_WANTS_DATA;
    sheen_filter filter =
        b->setting(b, "filter") == FILTER_NEAREST ? SHEEN_NEAREST : SHEEN_MIPMAPPED;
    sheen_image_info info;
    sheen_value file = b->image(b, b->path(b, "file", 0), as_data, &info);
    sheen_value color = b->read(b, b->sampler(b, file, wrap_of(b), filter), b->input(b, "uv"));
    b->natural_size(b, info.width, info.height);
    b->output(b, "color", color);
    b->output(b, "alpha", b->component(b, color, 3));
}

static const sheen_input_desc inputs[] = {
    {"file", "Relative to the graph's file.", SHEEN_PATH, .flags = SHEEN_REQUIRED},
    {"uv", "Where it is read; (0, 0) is its bottom left.", SHEEN_VEC2, SHEEN_FIELD,
     .attribute = "uv"},
    {"wrap", "auto repeats on a mesh's uv or with uv given, and clamps otherwise.", SHEEN_CHOICE,
     .choices = SHEEN_CHOICES("auto", "repeat", "clamp", "mirror")},
    {"filter", "smooth is bilinear, and mipmapped when shrinking.", SHEEN_CHOICE,
     .choices = SHEEN_CHOICES("smooth", "nearest")},
    {"space",
     "data gives the stored numbers. auto decodes sRGB, unless it is wired straight to an input "
     "that wants data.",
     SHEEN_CHOICE, .choices = SHEEN_CHOICES("auto", "data")},
    {0},
};

static const sheen_output_desc outputs[] = {
    {"color", "Linear light, with straight alpha.", .type = SHEEN_COLOR},
    {"alpha", "Its alpha alone.", .type = SHEEN_FLOAT},
    {0},
};

static const sheen_node_desc image_node = {
    .type = "image",
    .category = "Input",
    .help = "A picture from a PNG, JPEG or Radiance HDR file.",
    .keywords = "texture photo file picture",
    .inputs = inputs,
    .outputs = outputs,
    .build = build,
};

SHEEN_PLUGIN(&image_node);

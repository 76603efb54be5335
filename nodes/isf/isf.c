#include "inputs.h"
#include "passes.h"

#include <string.h>

static void add_ports(sheen_ports *p)
{
    const char *text = p->file(p, "file");
    if (!text)
        return;
    g_autofree char *fault = NULL;
    g_autoptr(isf_header) header = isf_header_parse(text, strlen(text), &fault);
    g_autoptr(GArray) tokens = tokens_split(text);
    if (header)
        inputs_add_ports(p, header, shader_uses_time(tokens));
    else
        p->fail(p, "\"%s\": %s", p->text(p, "file"), fault);
}

static void build(sheen_builder *b)
{
    g_auto(shader) source = shader_open(b);
    if (!source.header)
        return;
    bool tiles = b->point(b) & SHEEN_POINT_TILES;
    sheen_value picture = b->sampler(b, shader_picture(b, &source),
                                     tiles ? SHEEN_REPEAT : SHEEN_CLAMP, SHEEN_MIPMAPPED);
    b->output(b, "color", b->read(b, picture, b->attribute(b, "uv")));
}

static const sheen_input_desc inputs[] = {
    {"file", "The .fs file. Its INPUTS become further inputs, and a .vs beside it is used too.",
     SHEEN_PATH, .flags = SHEEN_REQUIRED},
    {0},
};

static const sheen_output_desc outputs[] = {
    {"color", "what the last pass draws, made linear", .type = SHEEN_COLOR},
    {0},
};

static const sheen_node_desc isf = {
    .type = "isf",
    .category = "Filter",
    .help = "A filter, generator or transition in the Interactive Shader Format.",
    .keywords = "shader vdmx vj fs effect",
    .inputs = inputs,
    .outputs = outputs,
    .build = build,
    .ports = add_ports,
    .file_suffix = ".fs",
    .library = "isf",
};

SHEEN_PLUGIN(&isf);

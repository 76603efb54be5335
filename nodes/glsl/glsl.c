#include "common/loading.h"
#include "function.h"
#include "shadertoy.h"

static void add_function_ports(sheen_ports *p, const GArray *tokens)
{
    g_auto(function) last = {0};
    g_autofree char *fault = function_read(tokens, &last);
    if (fault) {
        p->fail(p, "%s", fault);
        return;
    }
    sheen_output_desc result = {"result", "what the function returns", .type = last.result};
    for (const sheen_input_desc *input = last.inputs; input < last.inputs + last.count; input++) {
        p->add_input(p, input, sizeof *input);
        if (!result.neutral && input->type == last.result)
            result.neutral = input->id;
    }
    p->add_output(p, &result, sizeof result);
}

static void add_ports(sheen_ports *p)
{
    const char *file = p->file(p, "file");
    g_autoptr(GArray) tokens = tokens_split(skip_byte_order_mark(file ? file : p->text(p, "code")));
    const token *unmatched = tokens_unmatched(tokens);
    const token *uniform = tokens_find(tokens, "uniform");
    if (unmatched)
        p->fail(p, "line %u: nothing matches this `%.*s`", unmatched->line, (int)unmatched->length,
                unmatched->start);
    else if (tokens_find(tokens, "mainImage"))
        shadertoy_add_ports(p, tokens);
    else if (uniform && !uniform->in_directive)
        p->fail(p, "line %u: nothing would set this uniform; make it a parameter of the function",
                uniform->line);
    else
        add_function_ports(p, tokens);
}

static const void *load_code(sheen_loader *loader, const char *path, const void *data G_GNUC_UNUSED)
{
    return loader_keep_text(loader, loader_read_text(loader, path));
}

static sheen_value call_function(sheen_builder *b, const char *code, const GArray *tokens)
{
    g_auto(function) last = {0};
    g_autofree char *fault = function_read(tokens, &last);
    if (fault) {
        b->fail(b, "%s", fault);
        return NULL;
    }
    sheen_arg pictures[MOST_PARAMETERS + 1] = {0};
    for (size_t i = 0, count = 0; i < last.count; i++)
        if (last.is_picture[i])
            pictures[count++] =
                (sheen_arg){last.inputs[i].id, b->input_texture(b, last.inputs[i].id, NULL)};
    return b->call_user_code(b, SHEEN_NEW(sheen_user_code, .code = code, .function = last.name,
                                          .args = pictures, .file = b->path(b, "file", 0)));
}

static void build(sheen_builder *b)
{
    const char *path = b->path(b, "file", 0);
    const char *code = path ? b->load(b, load_code, path, NULL, 0).data : b->text(b, "code");
    if (!code)
        return;
    code = skip_byte_order_mark(code);
    g_autoptr(GArray) tokens = tokens_split(code);
    b->output(b, "result",
              tokens_find(tokens, "mainImage") ? shadertoy_call(b, code, tokens)
                                               : call_function(b, code, tokens));
}

static const sheen_input_desc inputs[] = {
    {"code", "GLSL. The last function's parameters become further inputs.", .type = SHEEN_CODE},
    {"file", "A file of GLSL, to use in place of the code.", .type = SHEEN_PATH},
    {0},
};

static const sheen_output_desc outputs[] = {
    {"result", "what the function returns", .type = SHEEN_ANY},
    {0},
};

static const sheen_node_desc glsl = {
    .type = "glsl",
    .category = "Math",
    .help = "A GLSL function of your own, or a Shadertoy mainImage.",
    .keywords = "code shader custom script expression shadertoy fragment",
    .inputs = inputs,
    .outputs = outputs,
    .build = build,
    .ports = add_ports,
};

SHEEN_PLUGIN(&glsl);

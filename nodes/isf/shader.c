#include "shader.h"

#include "common/loading.h"

#include <string.h>

typedef struct source_files {
    source_file vertex, fragment;
} source_files;

static source_file read_source(sheen_loader *loader, const char *path)
{
    return (source_file){loader_keep_text(loader, path),
                         loader_keep_text(loader, loader_read_text(loader, path))};
}

static const void *load_sources(sheen_loader *loader, const char *path,
                                const void *data G_GNUC_UNUSED)
{
    const char *dot = strrchr(path, '.');
    g_autofree char *stem =
        g_strndup(path, dot && !strchr(dot, '/') ? (size_t)(dot - path) : strlen(path));
    g_autofree char *vertex_path = g_strconcat(stem, ".vs", NULL);
    source_files *files = loader->allocate(loader, 1, sizeof *files);
    if (files)
        *files = (source_files){read_source(loader, vertex_path), read_source(loader, path)};
    return files && files->fragment.text ? files : NULL;
}

/* A driver would blame these faults on whatever comes after the file. */
static bool is_whole(sheen_builder *b, const stage *code)
{
    if (!code->tokens)
        return true;
    const token *unmatched = tokens_unmatched(code->tokens);
    bool has_main = tokens_find(code->tokens, "main");
    if (unmatched)
        b->fail(b, "\"%s\", line %u: nothing matches this `%.*s`", code->path, unmatched->line,
                (int)unmatched->length, unmatched->start);
    else if (!has_main)
        b->fail(b, "\"%s\" has no function `void main()`", code->path);
    return !unmatched && has_main;
}

static bool varyings_fit(sheen_builder *b, const stages *code)
{
    bool fit = stages_have_room(code);
    if (!fit)
        b->fail(b, "\"%s\": its varyings are over the limit of %d vectors", code->vertex.path,
                MOST_VARYING_VECTORS);
    return fit;
}

shader shader_open(sheen_builder *b)
{
    shader self = {.path = b->path(b, "file", 0)};
    const source_files *files = b->load(b, load_sources, self.path, NULL, 0).data;
    if (!files)
        return self;
    g_autofree char *fault = NULL;
    self.header = isf_header_parse(files->fragment.text, strlen(files->fragment.text), &fault);
    if (!self.header) {
        b->fail(b, "\"%s\": %s", self.path, fault);
        return self;
    }
    self.code = stages_prepare(self.header, files->vertex, files->fragment);
    if (!is_whole(b, &self.code.vertex) || !is_whole(b, &self.code.fragment) ||
        !varyings_fit(b, &self.code))
        g_clear_pointer(&self.header, isf_header_free);
    return self;
}

void shader_close(shader *self)
{
    stages_clear(&self->code);
    g_clear_pointer(&self->header, isf_header_free);
}

bool shader_uses_time(const GArray *fragment_tokens)
{
    return tokens_find(fragment_tokens, "TIME") || tokens_find(fragment_tokens, "DATE");
}

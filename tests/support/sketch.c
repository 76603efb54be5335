#include "sketch.h"

#include "harness.h"

#define NODE_PATTERN "(muted )?(\\w+) = ([\\w:]+)\\(([^)]*)\\)"

static const struct {
    const char *wire, *node;
} props[] = {
    {"@point", "point = geometry()"},
    {"@clock", "clock = time()"},
    {"@plane", "plane = mesh(shape: 'plane')"},
    {"@cube", "cube = mesh(shape: 'cube')"},
    {"@front", "front = camera(position: [0, 0, 5], fov: 0, height: 4.1)"},
    {"@above", "above = camera(position: [0, 5, 0], fov: 0, height: 4.1)"},
};

static char *replace(char *owned_text, const char *pattern, const char *replacement)
{
    g_autofree char *text = owned_text;
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_RAW, 0, NULL);
    return g_regex_replace(regex, text, -1, 0, replacement, 0, NULL);
}

/* Returns the last node's id. */
static char *append_nodes(GString *json, const char *sketch)
{
    g_autoptr(GRegex) regex = g_regex_new(NODE_PATTERN, G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    char *last = NULL;
    for (g_regex_match(regex, sketch, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_auto(GStrv) parts = g_match_info_fetch_all(match);
        g_string_append_printf(json, "%s{id: '%s', type: '%s', %sinputs: {%s}}",
                               json->len ? ",\n" : "", parts[2], parts[3],
                               *parts[1] ? "muted: true, " : "", parts[4]);
        g_free(last);
        last = g_strdup(parts[2]);
    }
    return last;
}

char *sketch_to_json(const char *sketch)
{
    g_autoptr(GString) nodes = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(props); i++)
        if (strstr(sketch, props[i].wire))
            g_free(append_nodes(nodes, props[i].node));
    g_autofree char *last = append_nodes(nodes, sketch);
    g_autofree char *keys = replace(g_strdup(sketch), NODE_PATTERN " *", "");

    GString *json = g_string_new(NULL);
    g_string_printf(json, "{sheen: 1, %s", keys);
    if (!strstr(keys, "size: "))
        g_string_append_printf(json, "size: [%d, %d], ", SKETCH_SIDE, SKETCH_SIDE);
    if (!strstr(keys, "output: "))
        g_string_append_printf(json, "output: '%s', ", last);
    g_string_append_printf(json, "nodes: [\n%s]}\n", nodes->str);
    char *wired = replace(g_string_free(json, FALSE), "@([\\w.]+)", "{from: '\\1'}");
    return g_strdelimit(replace(wired, "\\b(\\w+): ", "'\\1': "), "'", '"');
}

void write_sketch(const char *path, const char *sketch)
{
    g_autofree char *json = sketch_to_json(sketch);
    write_text(path, json);
}

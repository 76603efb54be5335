#include "sketch.h"

#include "harness.h"

#define NODE_PATTERN "(muted )?(\\w+) = ([\\w:]+)\\(([^)]*)\\)"
#define SUBGRAPH_PATTERN "subgraph (\\w+) (.*?) end *"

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

/* Returns what is not a node. */
static char *append_part(GString *nodes, const char *sketch, char **last)
{
    for (size_t i = 0; i < G_N_ELEMENTS(props); i++)
        if (strstr(sketch, props[i].wire))
            g_free(append_nodes(nodes, props[i].node));
    *last = append_nodes(nodes, sketch);
    return replace(g_strdup(sketch), NODE_PATTERN " *", "");
}

static void append_subgraphs(GString *json, const char *sketch)
{
    g_autoptr(GRegex) regex = g_regex_new(SUBGRAPH_PATTERN, G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    int count = 0;
    for (g_regex_match(regex, sketch, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_auto(GStrv) parts = g_match_info_fetch_all(match);
        g_autoptr(GString) nodes = g_string_new("{id: 'in', type: 'graph:in'}");
        g_autofree char *last = NULL;
        g_autofree char *keys = append_part(nodes, parts[2], &last);
        g_string_append_printf(json, "%s%s: {%s nodes: [%s]}", count++ ? ",\n" : "subgraphs: {",
                               parts[1], keys, nodes->str);
    }
    g_string_append(json, count ? "},\n" : "");
}

char *sketch_to_json(const char *sketch)
{
    g_autoptr(GString) nodes = g_string_new(NULL);
    g_autofree char *top = replace(g_strdup(sketch), SUBGRAPH_PATTERN, "");
    g_autofree char *last = NULL;
    g_autofree char *keys = append_part(nodes, top, &last);

    GString *json = g_string_new(NULL);
    g_string_printf(json, "{sheen: 1, %s", keys);
    append_subgraphs(json, sketch);
    if (!strstr(keys, "size: "))
        g_string_append_printf(json, "size: [%d, %d], ", SKETCH_SIDE, SKETCH_SIDE);
    if (!strstr(keys, "output: ") && (last || !strstr(sketch, "subgraph ")))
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

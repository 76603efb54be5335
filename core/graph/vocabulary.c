#include "graph/vocabulary.h"

#include "plugin/node_type.h"
#include "subgraph/subgraph.h"
#include "support/files.h"
#include "support/suggest.h"

#include <string.h>

#define KEYS(...) ((const char *const[]){__VA_ARGS__, NULL})
#define SYNONYMS(...) ((const char *const[][2]){__VA_ARGS__, {NULL, NULL}})

const vocabulary graph_vocabulary = {
    KEYS("size", "fps", "duration", "output"),
    KEYS("sheen", "libraries", "subgraphs", "title", "description", "test", "comment", "comments",
         "comment_frames", "output_at"),
    SYNONYMS({"resolution", "size"}, {"width", "size"}, {"height", "size"}, {"dimensions", "size"},
             {"framerate", "fps"}, {"frame_rate", "fps"}, {"length", "duration"},
             {"frames", "duration"}, {"seconds", "duration"}, {"out", "output"},
             {"library", "libraries"}, {"libs", "libraries"}, {"imports", "libraries"},
             {"include", "libraries"}, {"groups", "subgraphs"}),
};

const vocabulary subgraph_vocabulary = {
    subgraph_keys,
    KEYS("comment", "comment_frames"),
    SYNONYMS({"description", "help"}, {"parameters", "inputs"}, {"params", "inputs"}),
};

const vocabulary socket_vocabulary = {
    socket_keys,
    KEYS("comment"),
    SYNONYMS({"value", "default"}, {"initial", "default"}, {"min", "limits"}, {"max", "limits"},
             {"range", "slider"}, {"options", "choices"}, {"description", "help"}),
};

const vocabulary node_vocabulary = {
    node_keys,
    KEYS("comment", "collapsed", "compact", "thumbnail"),
    SYNONYMS({"params", "inputs"}, {"parameters", "inputs"}, {"properties", "inputs"},
             {"settings", "inputs"}, {"values", "inputs"}, {"args", "inputs"}, {"bypass", "muted"},
             {"disabled", "muted"}, {"enabled", "muted"}, {"hidden", "muted"}, {"pos", "at"}),
};

const vocabulary input_vocabulary = {
    KEYS("from", "keys", "ease", "loop", "ping_pong"),
    KEYS("via", "comment"),
    SYNONYMS({"node", "from"}, {"source", "from"}, {"wire", "from"}, {"keyframes", "keys"},
             {"frames", "keys"}, {"easing", "ease"}, {"interpolation", "ease"}, {"interp", "ease"},
             {"looping", "loop"}, {"looped", "loop"}, {"repeat", "loop"}, {"cycle", "loop"},
             {"bounce", "ping_pong"}, {"yoyo", "ping_pong"}, {"alternate", "ping_pong"}),
};

static bool is_known(const vocabulary *self, const char *key)
{
    return g_strv_contains(self->keys, key) || g_strv_contains(self->lesser_keys, key);
}

/* The one of `names` that `key` is a slip for, and that `object` lacks; or NULL. */
static const char *slip_for(const char *const *names, json_object *object, const char *key)
{
    suggestion search = {.typed = key};
    for (; *names; names++)
        if (!json_object_object_get_ex(object, *names, NULL))
            suggestion_offer(&search, *names);
    return suggestion_is_slip(&search) ? search.nearest : NULL;
}

static const char *synonym_for(const vocabulary *self, json_object *object, const char *key)
{
    for (size_t i = 0; self->synonyms[i][0]; i++)
        if (g_ascii_strcasecmp(key, self->synonyms[i][0]) == 0 &&
            !json_member(object, self->synonyms[i][1]))
            return self->synonyms[i][1];
    return NULL;
}

/* What a key that is an error was meant to be, or NULL. */
static const char *correction(const vocabulary *self, json_object *object, const char *key)
{
    /* Nobody has a use of their own for these words beside a wire or keys. */
    const char *synonym = self == &input_vocabulary ? synonym_for(self, object, key) : NULL;
    return synonym ? synonym : slip_for(self->keys, object, key);
}

bool vocabulary_check(const vocabulary *self, json_object *object, GError **error)
{
    g_autoptr(GString) slips = NULL;
    json_object_iter member;
    json_object_object_foreachC (object, member) {
        const char *meant =
            is_known(self, member.key) ? NULL : correction(self, object, member.key);
        if (!meant)
            continue;
        slips = slips ? g_string_append(slips, " Also, ") : g_string_new(NULL);
        g_string_append_printf(slips, "unknown key \"%s\"; did you mean \"%s\"?", member.key,
                               meant);
    }
    return !slips || input_error(error, "%s", slips->str);
}

typedef struct review {
    const sheen_graph *part;
    bool is_thorough;
    sheen_report *report;
    /* Where the object is. Each may be NULL. */
    const char *node, *input, *socket;
    const sheen_node_type *type;
} review;

static void warn(const review *at, const char *key, const char *meant)
{
    const char *subgraph = at->part->name;
    g_autofree char *node = subgraph && at->node
                                ? g_strconcat(SHEEN_SUBGRAPH_PREFIX, subgraph, "/", at->node, NULL)
                                : g_strdup(at->node);
    g_autoptr(GString) text = g_string_new(NULL);
    if (subgraph && !node)
        g_string_append_printf(text, "subgraph \"%s\": ", subgraph);
    if (at->input || at->socket)
        g_string_append_printf(text, "%s \"%s\": ", at->input ? "input" : "socket",
                               at->input ? at->input : at->socket);
    g_string_append_printf(text, "the key \"%s\" is kept but not used; ", key);
    if (meant)
        g_string_append_printf(text, "did you mean \"%s\"?", meant);
    else
        g_string_append(text, "if it is your own, name it as in \"studio:shot\"");
    sheen_report_add(at->report, SHEEN_WARNING, at->part->path, node, "%s", text->str);
}

/* As "studio:shot", "_note" and "$schema" are, and the one that holds the comments. */
static bool is_marked_as_foreign(const char *key)
{
    return strchr(key, ':') || g_ascii_ispunct(*key) || !g_utf8_validate(key, -1, NULL);
}

static void review_object(const review *at, const vocabulary *words, json_object *object)
{
    json_object_iter member;
    if (!json_object_is_type(object, json_type_object))
        return;
    json_object_object_foreachC (object, member) {
        const char *key = member.key;
        if (is_known(words, key) || is_marked_as_foreign(key) || correction(words, object, key) ||
            (at->type && node_type_input(at->type, key, NULL)))
            continue;
        const char *meant = synonym_for(words, object, key);
        meant = meant ? meant : slip_for(words->lesser_keys, object, key);
        if (meant || at->is_thorough)
            warn(at, key, meant);
    }
}

/* An input among a node's own keys is for binding to report. */
static void review_node(review at, const graph_node *node, const sheen_registry *registry)
{
    at.node = node->id;
    at.type = sheen_registry_find(registry, node->type);
    review_object(&at, &node_vocabulary, node->json);
    at.type = NULL;
    json_object *inputs = json_member(node->json, "inputs");
    json_object_iter input;
    if (!inputs)
        return;
    json_object_object_foreachC (inputs, input) {
        at.input = input.key;
        for (size_t i = 0; i < json_value_count(input.val); i++) {
            json_object *value = json_value_at(input.val, i);
            if (!json_member(value, "from") && !json_member(value, "keys"))
                break;
            review_object(&at, &input_vocabulary, value);
        }
    }
}

static void review_part(review at, const sheen_registry *registry)
{
    const sheen_graph *part = at.part;
    review_object(&at, part->name ? &subgraph_vocabulary : &graph_vocabulary, part->properties);
    for (guint i = 0; i < part->nodes->len; i++)
        review_node(at, part->nodes->pdata[i], registry);
    for (sheen_side side = SHEEN_INPUT_SIDE; part->name && side <= SHEEN_OUTPUT_SIDE; side++) {
        json_object *sockets = socket_list(part, side);
        for (size_t i = 0; i < json_length(sockets); i++) {
            at.socket = json_text(json_member(json_item(sockets, i), "id"));
            review_object(&at, &socket_vocabulary, json_item(sockets, i));
        }
    }
}

void graph_warn_of_unused_keys(const sheen_graph *graph, const sheen_registry *registry,
                               bool is_thorough, sheen_report *report)
{
    review_part((review){graph->top, is_thorough, .report = report}, registry);
    g_autoptr(GPtrArray) subgraphs = subgraphs_in_order(graph);
    for (guint i = 0; i < subgraphs->len; i++)
        review_part((review){subgraphs->pdata[i], is_thorough, .report = report}, registry);
}

#include "graph/comments.h"

#include "graph/json_walk.h"

#include <string.h>

static json_object *member_or_new(json_object *holder, const char *key, json_object *(*make)(void))
{
    if (!json_member(holder, key))
        json_object_object_add(holder, key, make());
    return json_member(holder, key);
}

static void add(json_object *holder, const char *place, const char *comment)
{
    json_object *places = member_or_new(holder, COMMENTS_KEY, json_object_new_object);
    json_object_array_add(member_or_new(places, place, json_object_new_array),
                          json_object_new_string(comment));
}

/* NULL unless the first of the steps has that key, and the two lead to an object. */
static json_object *entry_of(json_object *holder, const char *key, const json_step *steps,
                             unsigned count)
{
    g_autofree char *first = count >= 2 ? json_step_key(steps) : NULL;
    json_object *entry =
        g_strcmp0(first, key) == 0 ? json_step_follow(&steps[1], json_member(holder, key)) : NULL;
    return json_object_is_type(entry, json_type_object) ? entry : NULL;
}

static void attach(json_object *root, const json_walk *walk, bool is_at_end, const char *comment)
{
    json_object *subgraph = entry_of(root, "subgraphs", walk->steps, walk->depth);
    json_object *part = subgraph ? subgraph : root;
    const json_step *steps = walk->steps + (subgraph ? 2 : 0);
    unsigned count = walk->depth - (subgraph ? 2 : 0);
    json_object *node = entry_of(part, "nodes", steps, count);
    g_autofree char *key = count ? json_step_key(steps) : NULL;
    if (node)
        add(node, ABOVE_ALL, comment);
    else if (is_at_end && g_strcmp0(key, "nodes") == 0)
        add(part, BELOW_NODES, comment);
    else
        add(part, key ? key : ABOVE_ALL, comment);
}

/* With Unix line ends, and closed even if the file ends inside it. */
static char *comment_text(const json_walk *walk)
{
    GString *text = g_string_new(NULL);
    for (const char *at = walk->start; at < walk->end; at++)
        if (at[0] != '\r' || at[1] != '\n')
            g_string_append_c(text, *at == '\r' ? '\n' : *at);
    if (text->str[1] == '*' && !g_str_has_suffix(text->str + 2, "*/"))
        g_string_append(text, " */");
    return g_strchomp(g_string_free(text, FALSE));
}

/* A comment belongs to what precedes it on its line, or else to what follows it. */
void comments_attach(json_object *root, const char *text)
{
    g_autoptr(GPtrArray) waiting = g_ptr_array_new_with_free_func(g_free);
    json_walk walk = {.end = text};
    for (const char *before = text; json_walk_next(&walk); before = walk.end) {
        bool starts_line = memchr(before, '\n', (size_t)(walk.start - before));
        if (walk.piece == JSON_COMMENT) {
            g_ptr_array_add(waiting, comment_text(&walk));
            if (walk.depth && (starts_line || waiting->len > 1))
                continue;
        }
        for (guint i = 0; i < waiting->len; i++)
            attach(root, &walk, walk.piece == JSON_CLOSING, waiting->pdata[i]);
        g_ptr_array_set_size(waiting, 0);
    }
}

bool comments_exist(json_object *holder, const char *place)
{
    return json_member(json_member(holder, COMMENTS_KEY), place) != NULL;
}

void comments_write(GString *out, json_object *holder, const char *place, int indent)
{
    json_object *comments = json_member(json_member(holder, COMMENTS_KEY), place);
    for (size_t i = 0; i < json_length(comments); i++)
        g_string_append_printf(out, "%*s%s\n", indent, "", json_text(json_item(comments, i)));
}

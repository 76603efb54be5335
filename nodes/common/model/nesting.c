/* assimp recurses through a file's brackets and through its tree of nodes, so one that nests too
 * deeply would overflow the stack. These checks look for just those, and leave other faults to it.
 */
#include "import.h"

#include <string.h>

enum { MOST_DEPTH = 2000 };

typedef struct tree_node {
    gint64 id;
    GSList *parents;
    int depth; /* 0 until it is known */
} tree_node;

static void tree_node_free(void *data)
{
    g_slist_free(((tree_node *)data)->parents);
    g_free(data);
}

static tree_node *node_with(GHashTable *nodes, gint64 id)
{
    tree_node *node = g_hash_table_lookup(nodes, &id);
    if (!node) {
        node = g_memdup2(&(tree_node){.id = id}, sizeof *node);
        g_hash_table_add(nodes, node);
    }
    return node;
}

static void add_link(tree_node *child, tree_node *parent)
{
    if (child && parent)
        child->parents = g_slist_prepend(child->parents, parent);
}

static bool lies_within(tree_node *node, int most_depth)
{
    if (node->depth || most_depth == 0)
        return node->depth && node->depth <= most_depth;
    int above = 0;
    for (const GSList *link = node->parents; link; link = link->next) {
        tree_node *parent = link->data;
        if (!lies_within(parent, most_depth - 1))
            return false;
        above = MAX(above, parent->depth);
    }
    node->depth = above + 1;
    return true;
}

static bool is_shallow(GHashTable *nodes)
{
    GHashTableIter each;
    void *node = NULL;
    for (g_hash_table_iter_init(&each, nodes); g_hash_table_iter_next(&each, &node, NULL);)
        if (!lies_within(node, MOST_DEPTH))
            return false;
    return true;
}

/* ---- glTF ---- */

static const char *end_of_string(const char *quote)
{
    const char *at = quote + 1 + strcspn(quote + 1, "\"\\");
    while (*at == '\\' && at[1])
        at += 2 + strcspn(at + 2, "\"\\");
    return at + (*at != '\0');
}

static void read_children(GHashTable *nodes, gint64 parent, const char *list)
{
    char *end = NULL;
    for (const char *at = list; *at == '[' || *at == ','; at = end + strspn(end, " \t\r\n")) {
        gint64 child = g_ascii_strtoll(at + 1, &end, 10);
        if (end == at + 1)
            return;
        add_link(node_with(nodes, child), node_with(nodes, parent));
    }
}

/* Each reader returns false if brackets nest too deeply. */
static bool read_gltf(GHashTable *nodes, const char *json)
{
    enum { IN_FILE = 1, IN_LIST, IN_NODE };
    const char *key = "";
    bool is_in_nodes = false;
    gint64 index = -1;
    int depth = 0;
    for (const char *at = json; depth <= MOST_DEPTH && (at = strpbrk(at, "\"[]{}"));) {
        if (*at == '"') {
            key = at;
            at = end_of_string(at);
            continue;
        }
        bool opens = *at == '[' || *at == '{';
        if (opens && depth == IN_FILE)
            is_in_nodes = strncmp(key, "\"nodes\"", 7) == 0;
        index += opens && is_in_nodes && depth == IN_LIST;
        if (opens && is_in_nodes && depth == IN_NODE && strncmp(key, "\"children\"", 10) == 0)
            read_children(nodes, index, at);
        depth += opens ? 1 : -1;
        if (depth == 0)
            break; /* a GLB file goes on with other data */
        at++;
    }
    return depth <= MOST_DEPTH;
}

/* ---- FBX, in which "OO" links any two objects, and a node is a Model ---- */

static void link_models(GHashTable *nodes, gint64 child, gint64 parent)
{
    add_link(g_hash_table_lookup(nodes, &child), g_hash_table_lookup(nodes, &parent));
}

static bool read_text_fbx(GHashTable *nodes, const char *text)
{
    for (const char *at = text; (at = strstr(at, "Model:")); at++) {
        gint64 id = g_ascii_strtoll(at + strlen("Model:"), NULL, 10);
        if (id)
            node_with(nodes, id);
    }
    for (const char *at = text; (at = strstr(at, "\"OO\",")); at++) {
        char *comma = NULL;
        gint64 child = g_ascii_strtoll(at + strlen("\"OO\","), &comma, 10);
        if (*comma == ',')
            link_models(nodes, child, g_ascii_strtoll(comma + 1, NULL, 10));
    }
    int depth = 0;
    for (const char *at = text; depth <= MOST_DEPTH && (at = strpbrk(at, "{}")); at++)
        depth += *at == '{' ? 1 : -1;
    return depth <= MOST_DEPTH;
}

/* An id is the letter L and eight bytes. */
enum { ID_BYTES = 9 };

static gint64 id_at(const char *at)
{
    guint64 id = 0;
    memcpy(&id, at + 1, sizeof id);
    return (gint64)GUINT64_FROM_LE(id);
}

/* Where the next `start` ends that has room for two ids after it, or NULL. */
static const char *find_record(const char *at, const char *end, const char *start, size_t length)
{
    at = memmem(at, (size_t)(end - at), start, length);
    return at && end - (at + length) >= 2L * ID_BYTES ? at + length : NULL;
}

static bool read_binary_fbx(GHashTable *nodes, const char *bytes, const char *end)
{
    static const char object[] = "\5Model";
    static const char link[] = "S\2\0\0\0OO";
    for (const char *at = bytes; (at = find_record(at, end, object, sizeof object - 1));)
        node_with(nodes, id_at(at));
    for (const char *at = bytes; (at = find_record(at, end, link, sizeof link - 1));)
        link_models(nodes, id_at(at), id_at(at + ID_BYTES));
    return true;
}

bool nesting_check(sheen_loader *loader, const char *path)
{
    g_autoptr(GHashTable) nodes =
        g_hash_table_new_full(g_int64_hash, g_int64_equal, tree_node_free, NULL);
    size_t size = 0;
    const char *bytes = loader->read(loader, path, &size);
    bool has_few_brackets =
        !is_named(path, "fbx")              ? read_gltf(nodes, bytes + json_start(bytes, size))
        : strncmp(bytes, "Kaydara", 7) == 0 ? read_binary_fbx(nodes, bytes, bytes + size)
                                            : read_text_fbx(nodes, bytes);
    if (!has_few_brackets)
        return loader->fail(loader, "its brackets nest beyond the limit of %d", MOST_DEPTH);
    return is_shallow(nodes) ||
           loader->fail(loader,
                        "its nodes nest beyond the limit of %d, or in a circle; flatten the "
                        "hierarchy, and export it again",
                        MOST_DEPTH);
}

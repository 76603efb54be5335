#include "graph/json_audit.h"

#include "graph/json_syntax.h"
#include "graph/json_walk.h"
#include "support/limits.h"

#include <math.h>
#include <string.h>

/* Each fault's line is counted from the start of the text. */
enum { MOST_FAULTS = 50 };
/* Any integer of this many characters fits in 64 bits. */
enum { LONGEST_SAFE_INTEGER = 18 };

typedef struct auditor {
    json_audit *result;
    const char *text;
    json_walk walk;
    GHashTable *keys[JSON_MAX_DEPTH]; /* of each open object */
    size_t object_count, piece_count;
} auditor;

static void add_fault(auditor *self, const char *at, const char *cause)
{
    g_autoptr(GError) error = NULL;
    if (self->result->faults->len < MOST_FAULTS && !json_fail_at(self->text, at, cause, &error))
        g_ptr_array_add(self->result->faults, g_strdup(error->message));
}

static void audit_escapes(auditor *self)
{
    for (const char *at = self->walk.start; at < self->walk.end; at += *at == '\\' ? 2 : 1)
        if (*at == '\\' && strncmp(at, "\\u0000", 6) == 0)
            add_fault(self, at, "text cannot hold \\u0000");
}

static void audit_key(auditor *self)
{
    unsigned level = self->walk.depth - 1;
    if (!self->keys[level])
        self->keys[level] = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    if (self->walk.steps[level].count == 1)
        g_hash_table_remove_all(self->keys[level]);
    char *key = json_step_key(&self->walk.steps[level]);
    if (!key || g_hash_table_add(self->keys[level], key))
        return;
    g_autofree char *cause = g_strdup_printf("\"%s\" is given twice; keep one", key);
    add_fault(self, self->walk.start, cause);
}

static bool is_huge_integer(const json_walk *walk)
{
    const char *digits = walk->start + (*walk->start == '-');
    return walk->piece == JSON_WORD && walk->end - walk->start > LONGEST_SAFE_INTEGER &&
           digits + strspn(digits, "0123456789") == walk->end;
}

static void audit_word(auditor *self)
{
    const json_walk *walk = &self->walk;
    const char *at = walk->start;
    while (g_ascii_isdigit(*at) || *at == '.' || *at == '-')
        at++;
    if (at == walk->end && at - walk->start <= LONGEST_SAFE_INTEGER)
        return;
    char *end = NULL;
    if (!isfinite(g_ascii_strtod(walk->start, &end)) && end == walk->end)
        add_fault(self, walk->start, "a number must be finite");
    else if (end > walk->start && g_ascii_tolower(*end) == 'e')
        add_fault(self, walk->start, "the number's exponent has no digits");
    self->result->has_huge_integers |= is_huge_integer(walk);
}

static void blank_comment(auditor *self)
{
    memset(self->result->bare + (self->walk.start - self->text), ' ',
           (size_t)(self->walk.end - self->walk.start));
    self->result->has_comments = true;
}

static bool is_one_node_too_many(const json_walk *walk)
{
    if (walk->depth < 2 || walk->steps[walk->depth - 1].count != MAX_NODES + 1)
        return false;
    g_autofree char *key = json_step_key(&walk->steps[walk->depth - 2]);
    return g_strcmp0(key, "nodes") == 0;
}

/* json-c takes about 100 bytes for a value and 800 for an object, however short their text is. */
static bool check_bulk(auditor *self, GError **error)
{
    const json_walk *walk = &self->walk;
    self->piece_count += walk->piece != JSON_CLOSING;
    self->object_count += *walk->start == '{';
    g_autofree char *cause = NULL;
    if (is_one_node_too_many(walk))
        cause = g_strdup_printf("its nodes are over the limit of %d", MAX_NODES);
    else if (walk->depth && walk->steps[walk->depth - 1].count > MAX_JSON_ENTRIES)
        cause = g_strdup_printf("this list is far over the limit of %d keys, table rows or "
                                "scene items",
                                MAX_KEYS);
    else if (self->object_count > MAX_JSON_OBJECTS)
        cause = g_strdup_printf("the file is over the limit of %d JSON objects, which is room for "
                                "%d nodes",
                                MAX_JSON_OBJECTS, MAX_NODES);
    else if (self->piece_count > MAX_JSON_VALUES)
        cause = g_strdup_printf("the file is over the limit of %d JSON values", MAX_JSON_VALUES);
    return !cause || json_fail_at(self->text, walk->start, cause, error);
}

bool json_audit_text(json_audit *self, const char *text, GError **error)
{
    *self = (json_audit){.bare = g_strdup(text), .faults = g_ptr_array_new_with_free_func(g_free)};
    auditor scan = {self, text, .walk.end = text};
    bool fits = true;
    while (json_walk_next(&scan.walk) && (fits = check_bulk(&scan, error))) {
        json_piece piece = scan.walk.piece;
        if (piece == JSON_KEY || piece == JSON_TEXT)
            audit_escapes(&scan);
        if (piece == JSON_KEY)
            audit_key(&scan);
        else if (piece == JSON_WORD)
            audit_word(&scan);
        else if (piece == JSON_COMMENT)
            blank_comment(&scan);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(scan.keys); i++)
        g_clear_pointer(&scan.keys[i], g_hash_table_unref);
    return fits;
}

void json_audit_clear(json_audit *self)
{
    g_free(self->bare);
    g_clear_pointer(&self->faults, g_ptr_array_unref);
}

static void restore_integer(json_object *holder, const json_walk *walk)
{
    for (unsigned i = 0; i + 1 < walk->depth; i++)
        holder = json_step_follow(&walk->steps[i], holder);
    const json_step *last = &walk->steps[walk->depth - 1];
    if (!json_step_follow(last, holder))
        return;
    g_autofree char *digits = g_strndup(walk->start, (size_t)(walk->end - walk->start));
    g_autofree char *key = json_step_key(last);
    json_object *number = json_object_new_double_s(g_ascii_strtod(digits, NULL), digits);
    if (key)
        json_object_object_add(holder, key, number);
    else
        json_object_array_put_idx(holder, last->count - 1, number);
}

void json_restore_huge_integers(json_object *root, const char *text)
{
    for (json_walk walk = {.end = text}; json_walk_next(&walk);)
        if (walk.depth && is_huge_integer(&walk))
            restore_integer(root, &walk);
}

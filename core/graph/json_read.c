#include "graph/json_read.h"

#include "graph/json_audit.h"
#include "graph/json_syntax.h"
#include "graph/json_walk.h"
#include "support/files.h"

#include <math.h>
#include <string.h>

static char *to_utf8(const char *text, size_t length, GError **error)
{
    g_autofree char *converted = NULL;
    if (length >= 2 && (memcmp(text, "\xff\xfe", 2) == 0 || memcmp(text, "\xfe\xff", 2) == 0))
        text = converted = g_convert(text, (gssize)length, "UTF-8", "UTF-16", NULL, &length, error);
    if (!text)
        return NULL;
    size_t mark = length >= 3 && memcmp(text, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
    const char *invalid = NULL;
    if (g_utf8_validate_len(text + mark, length - mark, &invalid))
        return g_strndup(text + mark, length - mark);
    json_fail_at(text + mark, invalid, "this is not UTF-8 text; save the file as UTF-8", error);
    return NULL;
}

/* `bare` is `text` without its comments. */
static json_object *parse(const char *text, const char *bare, GError **error)
{
    if (!bare[strspn(bare, " \t\r\n")]) {
        input_error(error, "it is empty");
        return NULL;
    }
    size_t length = strlen(bare);
    json_tokener *tokener = json_tokener_new_ex(JSON_MAX_DEPTH);
    g_autoptr(json_object) root = json_tokener_parse_ex(tokener, bare, (int)length + 1);
    enum json_tokener_error code = json_tokener_get_error(tokener);
    size_t end = MIN(json_tokener_get_parse_end(tokener), length);
    json_tokener_free(tokener);

    if (code)
        json_explain_syntax(text, text + end, code, error);
    else if (end < length)
        json_fail_at(text, text + end, "there is more text after the end of the JSON", error);
    else if (!root)
        json_fail_at(text, text + end, "null is not a value here", error);
    else
        return g_steal_pointer(&root);
    return NULL;
}

json_object *json_read(const char *text, size_t length, json_remarks *remarks, GError **error)
{
    g_autofree char *utf8 = to_utf8(text, length, error);
    g_auto(json_audit) audit = {0};
    if (!utf8 || !json_audit_text(&audit, utf8, error))
        return NULL;
    g_autoptr(json_object) root = parse(utf8, audit.bare, error);
    if (!root)
        return NULL;
    if (audit.has_huge_integers)
        json_restore_huge_integers(root, utf8);
    if (remarks) {
        *remarks = (json_remarks){g_steal_pointer(&audit.faults),
                                  audit.has_comments ? g_steal_pointer(&utf8) : NULL};
    } else if (audit.faults->len) {
        input_error(error, "%s", (const char *)audit.faults->pdata[0]);
        return NULL;
    }
    return g_steal_pointer(&root);
}

void json_remarks_clear(json_remarks *self)
{
    g_clear_pointer(&self->faults, g_ptr_array_unref);
    g_free(self->commented_text);
}

json_object *json_copy(json_object *value)
{
    json_object *copy = NULL;
    if (value)
        json_object_deep_copy(value, &copy, NULL);
    return copy;
}

bool json_read_pair(const json_object *value, float pair[2])
{
    for (size_t i = 0; i < 2; i++) {
        if (json_length(value) != 2 || !json_is_number(json_item(value, i)))
            return false;
        pair[i] = (float)fmin(fmax(json_object_get_double(json_item(value, i)), -1e7), 1e7);
    }
    return true;
}

void json_remove_item(json_object *holder, const char *key, size_t index)
{
    json_object *value = json_member(holder, key);
    if (json_length(value) > 1)
        json_object_array_del_idx(value, index, 1);
    else if (holder)
        json_object_object_del(holder, key);
}

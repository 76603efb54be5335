/* Shorthands for a sheen_load_fn. */
#pragma once

#include <sheen/plugin.h>

#include <string.h>

/* A copy that lasts as long as the load. NULL if `text` is, or if the load has failed. */
static inline const char *loader_keep_text(sheen_loader *loader, const char *text)
{
    char *kept = text ? loader->allocate(loader, strlen(text) + 1, 1) : NULL;
    return kept ? memcpy(kept, text, strlen(text) + 1) : NULL;
}

static inline const char *skip_byte_order_mark(const char *text)
{
    return strncmp(text, "\xef\xbb\xbf", 3) == 0 ? text + 3 : text;
}

/* A text file without its byte-order mark, for as long as `read` gives it. NULL if it cannot be
 * read. */
static inline const char *loader_read_text(sheen_loader *loader, const char *path)
{
    size_t size = 0;
    const char *text = loader->read(loader, path, &size);
    return text ? skip_byte_order_mark(text) : NULL;
}

#include "editions.h"

#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

GString *edition_new(int digit)
{
    g_autofree char *bytes = NULL;
    size_t size = 0;
    g_assert_true(g_file_get_contents(BUILD_ROOT "/tests/edition.so", &bytes, &size, NULL));
    GString *module = g_string_new_len(bytes, (gssize)size);
    g_autofree char *wanted = g_strdup_printf("EDITION=%d", digit);
    edition_patch(module, "EDITION=1", wanted, strlen(wanted));
    return module;
}

void edition_patch(GString *module, const void *from, const void *to, size_t size)
{
    char *place = memmem(module->str, module->len, from, size);
    g_assert_nonnull(place);
    memcpy(place, to, size);
}

void edition_write(GString *module, const char *path)
{
    struct stat before = {0};
    struct stat after = {0};
    stat(path, &before);
    int file = creat(path, 0644);
    g_assert_cmpint(write(file, module->str, module->len), ==, (gssize)module->len);
    /* No compiler builds twice within one tick of the clock that dates files. */
    while (fstat(file, &after) == 0 && after.st_ctim.tv_nsec == before.st_ctim.tv_nsec)
        futimens(file, NULL);
    close(file);
    g_string_free(module, TRUE);
}

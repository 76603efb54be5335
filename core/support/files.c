#include "support/files.h"

#include "support/hash.h"
#include "support/replacement.h"

#include <errno.h>
#include <unistd.h>

bool input_error(GError **error, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_propagate_error(error, g_error_new_valist(INPUT_ERROR, 0, format, args));
    va_end(args);
    return false;
}

bool system_error(GError **error)
{
    return input_error(error, "%s", g_strerror(errno));
}

bool require_plain_file(const struct stat *status, GError **error)
{
    return S_ISREG(status->st_mode) ||
           input_error(error,
                       S_ISDIR(status->st_mode) ? "it is a folder" : "it is not a plain file");
}

static bool stat_readable(const char *path, struct stat *status, GError **error)
{
    if (stat(path, status) != 0 || access(path, R_OK) != 0)
        return system_error(error);
    return require_plain_file(status, error);
}

bool file_stamp(const char *path, guint64 *stamp, GError **error)
{
    struct stat status;
    if (!stat_readable(path, &status, error))
        return false;
    const int64_t facts[] = {(int64_t)status.st_dev, (int64_t)status.st_ino, status.st_size,
                             status.st_ctim.tv_sec, status.st_ctim.tv_nsec};
    *stamp = hash_bytes(0, facts, sizeof facts);
    return true;
}

guint64 file_stamp_or_zero(const char *path)
{
    guint64 stamp = 0;
    return file_stamp(path, &stamp, NULL) ? stamp : 0;
}

GBytes *file_read(const char *path, size_t max_size, GError **error)
{
    struct stat status;
    if (!stat_readable(path, &status, error))
        return NULL;
    if ((size_t)status.st_size > max_size) {
        input_error(error, "it is larger than the limit of %zu MB", max_size >> 20);
        return NULL;
    }
    char *data = NULL;
    size_t size = 0;
    return g_file_get_contents(path, &data, &size, error) ? g_bytes_new_take(data, size) : NULL;
}

static bool write_all(int file, const char *data, size_t size, GError **error)
{
    for (const char *end = data + size; data < end;) {
        ssize_t written = write(file, data, (size_t)(end - data));
        if (written < 0)
            return system_error(error);
        data += written;
    }
    return true;
}

bool file_replace(const char *path, const void *data, size_t size, GError **error)
{
    g_autoptr(replacement) new_file = replacement_new(path, error);
    return new_file && write_all(new_file->file, data, size, error) &&
           replacement_commit(new_file, error);
}

#include "support/replacement.h"

#include "support/files.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

static char *part_path(const char *target)
{
    g_autofree char *folder = g_path_get_dirname(target);
    g_autofree char *name = g_path_get_basename(target);
    return g_strdup_printf("%s/.%s.part", folder, name);
}

/* False if its holder has renamed or removed it meanwhile. */
static bool lock_under_name(int file, const char *path)
{
    struct stat opened;
    struct stat named;
    flock(file, LOCK_EX);
    return fstat(file, &opened) == 0 && lstat(path, &named) == 0 && opened.st_ino == named.st_ino;
}

/* Returns whether the name is worth another try. */
static bool clear_leftover(const char *part)
{
    int file = open(part, O_RDWR | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK);
    if (file < 0)
        return errno == ENOENT;
    bool is_clear = !lock_under_name(file, part) || unlink(part) == 0;
    close(file);
    return is_clear;
}

static int create_part(const char *part, mode_t mode, GError **error)
{
    for (;;) {
        int file = open(part, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, mode);
        if (file >= 0 && lock_under_name(file, part))
            return file;
        if (file >= 0) {
            close(file);
        } else if (errno != EEXIST) {
            system_error(error);
            return -1;
        } else if (!clear_leftover(part)) {
            input_error(error, "\"%s\" is in the way: %s", part, g_strerror(errno));
            return -1;
        }
    }
}

static bool inspect_old_file(replacement *self, GError **error)
{
    struct stat status;
    if (stat(self->target, &status) != 0 || access(self->target, W_OK) != 0)
        return system_error(error);
    self->old_mode = (int)(status.st_mode & 0777);
    return require_plain_file(&status, error);
}

replacement *replacement_new(const char *path, GError **error)
{
    g_autoptr(replacement) self = g_new(replacement, 1);
    *self = (replacement){.file = -1, .target = realpath(path, NULL), .old_mode = -1};
    if (!self->target)
        self->target = g_strdup(path);
    else if (!inspect_old_file(self, error))
        return NULL;
    self->part = part_path(self->target);
    self->file = create_part(self->part, (mode_t)(self->old_mode & 0666) | 0600, error);
    return self->file >= 0 ? g_steal_pointer(&self) : NULL;
}

bool replacement_commit(replacement *self, GError **error)
{
    /* The umask is for new files; one that is replaced keeps its permissions, if it can. */
    bool replaces = self->old_mode >= 0;
    if (replaces)
        fchmod(self->file, (mode_t)self->old_mode);
    /* An old file must outlast a power cut. A network disk says that it is full only on a close. */
    if ((replaces ? fsync(self->file) : close(fcntl(self->file, F_DUPFD_CLOEXEC, 0))) != 0 ||
        rename(self->part, self->target) != 0)
        return system_error(error);
    g_clear_pointer(&self->part, g_free);
    return true;
}

void replacement_free(replacement *self)
{
    if (!self)
        return;
    if (self->file >= 0 && self->part)
        unlink(self->part);
    if (self->file >= 0)
        close(self->file);
    g_free(self->target);
    g_free(self->part);
    g_free(self);
}

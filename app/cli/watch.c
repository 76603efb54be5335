/* Polls, which also works on network drives, through links, and for folders that come later. */
#include "watch.h"

#include <sys/stat.h>
#include <time.h>

enum { POLL_MICROSECONDS = 100000 };

struct watch {
    const sheen_registry *registry;
    uint64_t modules_stamp;
    gint64 start;
    GPtrArray *paths;
};

static gint64 nanoseconds(struct timespec time)
{
    return (gint64)time.tv_sec * 1000000000 + time.tv_nsec;
}

static gint64 read_clock(clockid_t which)
{
    struct timespec now;
    clock_gettime(which, &now);
    return nanoseconds(now);
}

watch *watch_new(const sheen_registry *registry)
{
    watch *self = g_new(watch, 1);
    /* Files are dated by the coarse clock. */
    *self = (watch){registry, sheen_registry_disk_stamp(registry),
                    read_clock(CLOCK_REALTIME_COARSE), g_ptr_array_new_with_free_func(g_free)};
    return self;
}

void watch_free(watch *self)
{
    g_ptr_array_unref(self->paths);
    g_free(self);
}

void watch_add_file(const char *path, void *context)
{
    g_ptr_array_add(((watch *)context)->paths, g_strdup(path));
}

static struct stat status_of(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 ? status : (struct stat){0};
}

static GBytes *take_stock(const watch *self, uint64_t modules_stamp)
{
    GByteArray *stock = g_byte_array_new();
    g_byte_array_append(stock, (const guint8 *)&modules_stamp, sizeof modules_stamp);
    for (guint i = 0; i < self->paths->len; i++) {
        struct stat status = status_of(self->paths->pdata[i]);
        const gint64 facts[] = {(gint64)status.st_ino, status.st_size, nanoseconds(status.st_ctim)};
        g_byte_array_append(stock, (const guint8 *)facts, sizeof facts);
    }
    return g_byte_array_free_to_bytes(stock);
}

/* Which files a render reads is known only afterwards, too late to take stock of them first. */
static bool was_written_meanwhile(const watch *self)
{
    for (guint i = 0; i < self->paths->len; i++) {
        gint64 written = nanoseconds(status_of(self->paths->pdata[i]).st_ctim);
        if (written >= self->start && written <= read_clock(CLOCK_REALTIME))
            return true;
    }
    return false;
}

bool watch_wait(watch *self, bool (*is_cancelled)(void))
{
    g_autoptr(GBytes) stock = take_stock(self, self->modules_stamp);
    bool has_changed = was_written_meanwhile(self);
    while (!is_cancelled()) {
        g_usleep(POLL_MICROSECONDS);
        g_autoptr(GBytes) earlier = stock;
        stock = take_stock(self, sheen_registry_disk_stamp(self->registry));
        if (!g_bytes_equal(stock, earlier))
            has_changed = true;
        else if (has_changed)
            return true;
    }
    return false;
}

/* Tells ThreadSanitizer the order that GLib's locks, counts and queues give. They use futexes and
 * atomics in code that it does not see, so it would take all that they guard for races. Preloaded,
 * each function here stands in for GLib's, and calls it. */
#include <dlfcn.h>
#include <gio/gio.h>
#include <sanitizer/tsan_interface.h>

/* Programs that the tests start get this module too, and most have no sanitizer. */
#pragma weak __tsan_acquire
#pragma weak __tsan_release

static void *acquired(void *object)
{
    if (object && __tsan_acquire)
        __tsan_acquire(object);
    return object;
}

static void release(void *object)
{
    if (__tsan_release)
        __tsan_release(object);
}

static void *real_function(void **cache, const char *name)
{
    if (!__atomic_load_n(cache, __ATOMIC_RELAXED))
        __atomic_store_n(cache, dlsym(RTLD_NEXT, name), __ATOMIC_RELAXED);
    return __atomic_load_n(cache, __ATOMIC_RELAXED);
}

/* Declares `real`. */
#define FIND_REAL(name)                                                                            \
    static void *cache;                                                                            \
    __typeof__(name) *real = __extension__(__typeof__(name) *) real_function(&cache, #name)

#define ACQUIRES(name, type)                                                                       \
    void(name)(type object)                                                                        \
    {                                                                                              \
        FIND_REAL(name);                                                                           \
        real(object);                                                                              \
        acquired(object);                                                                          \
    }

#define RELEASES(name, type)                                                                       \
    void(name)(type object)                                                                        \
    {                                                                                              \
        FIND_REAL(name);                                                                           \
        release(object);                                                                           \
        real(object);                                                                              \
    }

/* The last holder runs the elements' destructors before the call returns. */
#define UNREFS(name, type)                                                                         \
    void(name)(type object)                                                                        \
    {                                                                                              \
        FIND_REAL(name);                                                                           \
        release(object);                                                                           \
        acquired(object);                                                                          \
        real(object);                                                                              \
    }

ACQUIRES(g_mutex_lock, GMutex *)
RELEASES(g_mutex_unlock, GMutex *)
ACQUIRES(g_rw_lock_reader_lock, GRWLock *)
RELEASES(g_rw_lock_reader_unlock, GRWLock *)
ACQUIRES(g_rw_lock_writer_lock, GRWLock *)
RELEASES(g_rw_lock_writer_unlock, GRWLock *)
UNREFS(g_array_unref, GArray *)
UNREFS(g_ptr_array_unref, GPtrArray *)
UNREFS(g_hash_table_unref, GHashTable *)

void g_cond_wait(GCond *cond, GMutex *mutex)
{
    FIND_REAL(g_cond_wait);
    release(mutex);
    real(cond, mutex);
    acquired(mutex);
}

gboolean g_cond_wait_until(GCond *cond, GMutex *mutex, gint64 end_time)
{
    FIND_REAL(g_cond_wait_until);
    release(mutex);
    gboolean was_signalled = real(cond, mutex, end_time);
    acquired(mutex);
    return was_signalled;
}

gboolean g_atomic_ref_count_dec(gatomicrefcount *arc)
{
    FIND_REAL(g_atomic_ref_count_dec);
    release(arc);
    gboolean is_last = real(arc);
    if (is_last)
        acquired(arc);
    return is_last;
}

static _Thread_local GDestroyNotify pending_clear;

static void clear_box(void *box)
{
    acquired(box);
    if (pending_clear)
        pending_clear(box);
}

void g_atomic_rc_box_release_full(void *mem_block, GDestroyNotify clear_func)
{
    FIND_REAL(g_atomic_rc_box_release_full);
    release(mem_block);
    pending_clear = clear_func;
    real(mem_block, clear_box);
}

void(g_once_init_leave)(volatile void *location, gsize result)
{
    FIND_REAL(g_once_init_leave);
    release((void *)location);
    real(location, result);
}

gboolean(g_once_init_enter)(volatile void *location)
{
    FIND_REAL(g_once_init_enter);
    gboolean is_first = real(location);
    acquired((void *)location);
    return is_first;
}

void g_async_queue_push(GAsyncQueue *queue, void *data)
{
    FIND_REAL(g_async_queue_push);
    release(data);
    real(queue, data);
}

void *g_async_queue_pop(GAsyncQueue *queue)
{
    FIND_REAL(g_async_queue_pop);
    return acquired(real(queue));
}

void *g_async_queue_try_pop(GAsyncQueue *queue)
{
    FIND_REAL(g_async_queue_try_pop);
    return acquired(real(queue));
}

void g_task_return_boolean(GTask *task, gboolean result)
{
    FIND_REAL(g_task_return_boolean);
    release(task);
    real(task, result);
}

gboolean g_task_propagate_boolean(GTask *task, GError **error)
{
    FIND_REAL(g_task_propagate_boolean);
    return real(acquired(task), error);
}

/* A callback that another thread will make. */
typedef struct errand {
    GCallback run;
    void *data;
    GDestroyNotify free_data;
} errand;

static errand *errand_new(GCallback run, void *data, GDestroyNotify free_data)
{
    errand *self = g_new(errand, 1);
    *self = (errand){run, data, free_data};
    release(self);
    return self;
}

static void errand_free(void *data)
{
    errand *self = acquired(data);
    if (self->free_data)
        self->free_data(self->data);
    g_free(self);
}

static gboolean run_idle(void *data)
{
    const errand *self = acquired(data);
    return ((GSourceFunc)self->run)(self->data);
}

guint g_idle_add_full(int priority, GSourceFunc function, void *data, GDestroyNotify notify)
{
    FIND_REAL(g_idle_add_full);
    return real(priority, run_idle, errand_new(G_CALLBACK(function), data, notify), errand_free);
}

/* GIO's tasks run in such a pool too. */
static void run_pooled(void *item, void *data)
{
    const errand *self = acquired(data);
    ((GFunc)self->run)(acquired(item), self->data);
    release(data);
}

GThreadPool *g_thread_pool_new(GFunc func, void *user_data, int max_threads, gboolean exclusive,
                               GError **error)
{
    FIND_REAL(g_thread_pool_new);
    return real(run_pooled, errand_new(G_CALLBACK(func), user_data, NULL), max_threads, exclusive,
                error);
}

gboolean g_thread_pool_push(GThreadPool *pool, void *data, GError **error)
{
    FIND_REAL(g_thread_pool_push);
    release(data);
    return real(pool, data, error);
}

void g_thread_pool_free(GThreadPool *pool, gboolean immediate, gboolean wait_)
{
    FIND_REAL(g_thread_pool_free);
    void *data = pool->user_data;
    real(pool, immediate, wait_);
    acquired(data);
}

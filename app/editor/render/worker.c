#include "render/worker.h"

#include "render/studio.h"

/* Requests count as having stopped this long after the last, and after the draft that answers it,
 * since playing may be waiting for that. */
enum { REST_MICROSECONDS = 250000, ANSWER_MICROSECONDS = 60000 };

typedef struct pick_request {
    float u, v;
    bool only_opaque;
} pick_request;

/* The next thing that the newest request needs. */
typedef enum progress { NEEDS_DRAFT, NEEDS_FULL_FRAME, NEEDS_VALUES, NEEDS_NOTHING } progress;

struct worker {
    GObject *owner;
    result_fn deliver;

    GMutex lock; /* guards the rest */
    GCond news;
    bool is_stopped;
    render_request *request;       /* reference-counted */
    guint64 serial, served_serial; /* of that, and of the request that is being worked on */
    gint64 rest_time;
    progress progress;
    bool wants_values;
    GArray *picks;
    char **thumbnails;
    GHashTable *fresh_thumbnails; /* the nodes whose thumbnails the newest request has had */
};

static GMutex census_lock;
static GCond census_news;
static int living_workers;

static void request_clear(void *data)
{
    sheen_graph_free(((render_request *)data)->graph);
    sheen_registry_free(((render_request *)data)->registry);
    g_free(((render_request *)data)->node);
}

static void request_unref(render_request *request)
{
    g_atomic_rc_box_release_full(request, request_clear);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(render_request, request_unref)

typedef struct delivery {
    GWeakRef owner;
    result_fn deliver;
    render_result *result;
} delivery;

static gboolean hand_over(void *data)
{
    g_autofree delivery *parcel = data;
    g_autoptr(GObject) owner = g_weak_ref_get(&parcel->owner);
    if (owner)
        parcel->deliver(owner, parcel->result);
    render_result_unref(parcel->result);
    g_weak_ref_clear(&parcel->owner);
    return G_SOURCE_REMOVE;
}

/* Called with the lock held. The owner cannot go before it has stopped the worker. */
static void send(worker *self, render_result *result, guint64 serial)
{
    if (!result || self->is_stopped) {
        g_clear_pointer(&result, render_result_unref);
        return;
    }
    delivery *parcel = g_new(delivery, 1);
    *parcel = (delivery){.deliver = self->deliver, .result = result};
    g_weak_ref_init(&parcel->owner, self->owner);
    result->serial = serial;
    g_idle_add_full(G_PRIORITY_DEFAULT, hand_over, parcel, NULL);
}

typedef enum job_kind {
    JOB_NONE,
    JOB_PICK,
    JOB_DRAFT,
    JOB_FULL_FRAME,
    JOB_VALUES,
    JOB_THUMBNAIL
} job_kind;

typedef struct job {
    job_kind kind;
    pick_request pick;
    char *node;
} job;

static job next_thumbnail(worker *self)
{
    for (char **node = self->thumbnails; node && *node; node++)
        if (g_hash_table_add(self->fresh_thumbnails, g_strdup(*node)))
            return (job){JOB_THUMBNAIL, .node = g_strdup(*node)};
    return (job){0};
}

static job next_job(worker *self, bool is_at_rest)
{
    if (self->picks->len) {
        job picking = {JOB_PICK, .pick = g_array_index(self->picks, pick_request, 0)};
        g_array_remove_index(self->picks, 0);
        return picking;
    }
    if (self->progress == NEEDS_DRAFT)
        return (job){.kind = JOB_DRAFT};
    if (!self->request || self->request->is_paused || !is_at_rest)
        return (job){0};
    if (self->progress == NEEDS_FULL_FRAME)
        return (job){.kind = JOB_FULL_FRAME};
    if (self->progress == NEEDS_VALUES && self->wants_values)
        return (job){.kind = JOB_VALUES};
    return next_thumbnail(self);
}

static render_result *do_job(studio *room, const job *task, const render_request *request)
{
    switch (task->kind) {
    case JOB_PICK:
        return studio_pick(room, task->pick.u, task->pick.v, task->pick.only_opaque);
    case JOB_VALUES:
        return studio_read_values(room, request);
    case JOB_THUMBNAIL:
        return studio_draw_thumbnail(room, request, task->node);
    default:
        return studio_draw(room, request, task->kind == JOB_DRAFT);
    }
}

static void note_progress(worker *self, const render_result *result)
{
    if (result->kind == RESULT_VALUES || (result->kind == RESULT_FRAME && !result->picture))
        self->progress = NEEDS_NOTHING;
    else if (result->kind == RESULT_FRAME)
        self->progress = result->is_draft ? NEEDS_FULL_FRAME : NEEDS_VALUES;
}

/* Called with the lock held, which it lets go of while it works or waits. */
static void take_turn(worker *self, studio *room)
{
    bool is_at_rest = g_get_monotonic_time() >= self->rest_time;
    job task = next_job(self, is_at_rest);
    if (task.kind == JOB_NONE) {
        if (!is_at_rest)
            g_cond_wait_until(&self->news, &self->lock, self->rest_time);
        else
            g_cond_wait(&self->news, &self->lock);
        return;
    }
    g_autoptr(render_request) request =
        self->request ? g_atomic_rc_box_acquire(self->request) : NULL;
    guint64 serial = self->served_serial = self->serial;
    g_mutex_unlock(&self->lock);
    render_result *result = do_job(room, &task, request);
    g_mutex_lock(&self->lock);
    /* A pick may have interrupted it. */
    if (task.node && !result && self->picks->len)
        g_hash_table_remove(self->fresh_thumbnails, task.node);
    g_free(task.node);
    if (task.kind == JOB_DRAFT)
        self->rest_time = MAX(self->rest_time, g_get_monotonic_time() + ANSWER_MICROSECONDS);
    if (result && serial == self->serial)
        note_progress(self, result);
    send(self, result, serial);
}

static void worker_free(worker *self)
{
    g_clear_pointer(&self->request, request_unref);
    g_array_unref(self->picks);
    g_strfreev(self->thumbnails);
    g_hash_table_unref(self->fresh_thumbnails);
    g_cond_clear(&self->news);
    g_mutex_clear(&self->lock);
    g_free(self);
}

void workers_count(int change)
{
    g_mutex_lock(&census_lock);
    living_workers += change;
    g_cond_broadcast(&census_news);
    g_mutex_unlock(&census_lock);
}

static bool has_news(double frames_left, void *data)
{
    worker *self = data;
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->lock);
    if (self->progress == NEEDS_FULL_FRAME) {
        render_result *note = render_result_new(RESULT_PROGRESS);
        note->frames_left = (int)frames_left;
        send(self, note, self->served_serial);
    }
    return self->is_stopped || self->serial != self->served_serial || self->picks->len;
}

static void *work(void *data)
{
    worker *self = data;
    studio *room = studio_new((interruption){has_news, self});
    g_mutex_lock(&self->lock);
    while (!self->is_stopped)
        take_turn(self, room);
    g_mutex_unlock(&self->lock);
    studio_free(room);
    worker_free(self);
    workers_count(-1);
    return NULL;
}

worker *worker_start(GObject *owner, result_fn deliver)
{
    worker *self = g_new(worker, 1);
    *self = (worker){
        .owner = owner,
        .deliver = deliver,
        .progress = NEEDS_NOTHING,
        .picks = g_array_new(FALSE, FALSE, sizeof(pick_request)),
        .fresh_thumbnails = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
    };
    g_mutex_init(&self->lock);
    g_cond_init(&self->news);
    workers_count(1);
    g_thread_unref(g_thread_new("render", work, self));
    return self;
}

bool workers_wait(gint64 microseconds)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&census_lock);
    gint64 deadline = g_get_monotonic_time() + microseconds;
    while (living_workers > 0 && g_cond_wait_until(&census_news, &census_lock, deadline))
        continue;
    return living_workers == 0;
}

/* The worker wakes once the caller has made its change and let go. */
static GMutexLocker *lock_and_wake(worker *self)
{
    GMutexLocker *locker = g_mutex_locker_new(&self->lock);
    g_cond_signal(&self->news);
    return locker;
}

void worker_stop(worker *self)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = lock_and_wake(self);
    self->is_stopped = true;
}

guint64 worker_request(worker *self, render_request request)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = lock_and_wake(self);
    g_clear_pointer(&self->request, request_unref);
    self->request = g_atomic_rc_box_dup(sizeof request, &request);
    self->progress = NEEDS_DRAFT;
    self->rest_time = g_get_monotonic_time() + REST_MICROSECONDS;
    g_hash_table_remove_all(self->fresh_thumbnails);
    return ++self->serial;
}

void worker_want_thumbnails(worker *self, char **nodes)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = lock_and_wake(self);
    g_strfreev(self->thumbnails);
    self->thumbnails = nodes;
}

void worker_want_values(worker *self, bool is_wanted)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = lock_and_wake(self);
    self->wants_values = is_wanted;
}

void worker_pick(worker *self, float u, float v, bool only_opaque)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = lock_and_wake(self);
    g_array_append_vals(self->picks, &(pick_request){u, v, only_opaque}, 1);
}

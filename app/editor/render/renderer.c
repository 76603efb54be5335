#include "render/renderer.h"

#include "file_watch.h"
#include "render/run_up.h"

struct _EditorRenderer {
    GObject parent;
    EditorDocument *document;
    worker *worker;
    guint64 serial;
    guint pending_request;
    gboolean is_paused, is_timed;
    guint channel;
    int frames_left;

    render_result *outcome, *frame, *values;
    GHashTable *thumbnails; /* path -> cairo_surface_t */
    GHashTable *faults;     /* path -> node_fault */
    file_watch *files;
};

G_DEFINE_FINAL_TYPE(EditorRenderer, editor_renderer, G_TYPE_OBJECT)

enum { PROP_PAUSED = 1, PROP_TIMED, PROP_CHANNEL };

static gboolean send_request(void *data)
{
    EditorRenderer *self = data;
    render_request request = {
        .graph = sheen_graph_copy(sheen_graph_top(editor_document_graph(self->document))),
        .registry = sheen_registry_copy(editor_document_registry(self->document)),
        .seconds = editor_document_seconds(self->document),
        .channel = self->channel,
        .is_paused = self->is_paused,
        .is_timed = self->is_timed,
    };
    request.node = g_strdup(editor_document_viewed(self->document, &request.port));
    self->serial = worker_request(self->worker, request);
    self->pending_request = 0;
    return G_SOURCE_REMOVE;
}

/* Changes that come together make one request. */
static void queue_request(void *data)
{
    EditorRenderer *self = data;
    if (!self->pending_request && self->worker)
        self->pending_request = g_idle_add_full(G_PRIORITY_HIGH_IDLE, send_request, self, NULL);
}

static void keep(render_result **slot, render_result *result)
{
    g_clear_pointer(slot, render_result_unref);
    *slot = result ? render_result_ref(result) : NULL;
}

/* An instance shows the faults of the nodes inside it, under their names. */
static void note_fault(EditorRenderer *self, const sheen_message *message)
{
    const char *whole = message->node;
    for (size_t end = 0; end <= strlen(whole); end++) {
        if (whole[end] && whole[end] != '/' && whole[end] != '=')
            continue;
        g_autofree char *path = g_strndup(whole, end);
        const node_fault *earlier = g_hash_table_lookup(self->faults, path);
        if (earlier && earlier->severity <= message->severity)
            continue;
        node_fault fault = {message->severity,
                            whole[end] ? g_strconcat(whole + end + 1, ": ", message->text, NULL)
                                       : g_strdup(message->text)};
        g_hash_table_insert(self->faults, g_steal_pointer(&path), g_memdup2(&fault, sizeof fault));
    }
}

static void fault_free(void *fault)
{
    g_free(((node_fault *)fault)->text);
    g_free(fault);
}

static void note_faults(EditorRenderer *self, const sheen_report *report)
{
    for (size_t i = 0; i < sheen_report_count(report); i++)
        if (sheen_report_get(report, i)->node)
            note_fault(self, sheen_report_get(report, i));
}

static void take_frame(EditorRenderer *self, render_result *result)
{
    g_hash_table_remove_all(self->faults);
    keep(&self->outcome, result);
    self->frames_left = 0;
    note_faults(self, result->report);
    if (result->picture) {
        keep(&self->frame, result);
        keep(&self->values, NULL);
    }
    file_watch_set(self->files, (const char *const *)result->files->pdata);
    g_signal_emit_by_name(self, "rendered");
}

/* The driver sees the GLSL of a node that the viewer does not need only for its thumbnail. */
static void take_thumbnail(EditorRenderer *self, render_result *result)
{
    g_hash_table_insert(self->thumbnails, g_strdup(result->node),
                        cairo_surface_reference(result->surface));
    if (result->plan && !result->picture) {
        note_faults(self, result->report);
        g_signal_emit_by_name(self, "rendered");
    }
    g_signal_emit_by_name(self, "thumbnail");
}

static void take_result(GObject *owner, render_result *result)
{
    EditorRenderer *self = EDITOR_RENDERER(owner);
    if (!self->worker)
        return;
    switch (result->kind) {
    case RESULT_FRAME:
        take_frame(self, result);
        break;
    case RESULT_VALUES:
        keep(&self->values, result->values ? result : NULL);
        g_signal_emit_by_name(self, "measured");
        break;
    case RESULT_THUMBNAIL:
        take_thumbnail(self, result);
        break;
    case RESULT_PROGRESS:
        self->frames_left = result->frames_left;
        g_signal_emit_by_name(self, "progressed");
        break;
    case RESULT_PICK:
        g_signal_emit_by_name(self, "picked", result->node ? &result->hit : NULL);
        break;
    }
}

static void editor_renderer_dispose(GObject *object)
{
    EditorRenderer *self = EDITOR_RENDERER(object);
    g_clear_pointer(&self->worker, worker_stop);
    g_clear_handle_id(&self->pending_request, g_source_remove);
    g_clear_object(&self->document);
    G_OBJECT_CLASS(editor_renderer_parent_class)->dispose(object);
}

static void editor_renderer_finalize(GObject *object)
{
    EditorRenderer *self = EDITOR_RENDERER(object);
    file_watch_free(self->files);
    g_hash_table_unref(self->faults);
    g_hash_table_unref(self->thumbnails);
    keep(&self->outcome, NULL);
    keep(&self->frame, NULL);
    keep(&self->values, NULL);
    G_OBJECT_CLASS(editor_renderer_parent_class)->finalize(object);
}

static void editor_renderer_get_property(GObject *object, guint id, GValue *value,
                                         GParamSpec *spec G_GNUC_UNUSED)
{
    EditorRenderer *self = EDITOR_RENDERER(object);
    if (id == PROP_CHANNEL)
        g_value_set_uint(value, self->channel);
    else
        g_value_set_boolean(value, id == PROP_PAUSED ? self->is_paused : self->is_timed);
}

static void editor_renderer_set_property(GObject *object, guint id, const GValue *value,
                                         GParamSpec *spec G_GNUC_UNUSED)
{
    EditorRenderer *self = EDITOR_RENDERER(object);
    if (id == PROP_CHANNEL)
        self->channel = g_value_get_uint(value);
    else
        *(id == PROP_PAUSED ? &self->is_paused : &self->is_timed) = g_value_get_boolean(value);
    queue_request(self);
}

static void editor_renderer_class_init(EditorRendererClass *class)
{
    static const char *const signals[] = {"rendered", "measured", "thumbnail", "progressed"};
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    object_class->dispose = editor_renderer_dispose;
    object_class->finalize = editor_renderer_finalize;
    object_class->get_property = editor_renderer_get_property;
    object_class->set_property = editor_renderer_set_property;
    g_object_class_install_property(
        object_class, PROP_PAUSED,
        g_param_spec_boolean("paused", NULL, NULL, FALSE, G_PARAM_READWRITE));
    g_object_class_install_property(
        object_class, PROP_TIMED,
        g_param_spec_boolean("timed", NULL, NULL, FALSE, G_PARAM_READWRITE));
    g_object_class_install_property(
        object_class, PROP_CHANNEL,
        g_param_spec_uint("channel", NULL, NULL, 0, DISPLAY_ALPHA, 0, G_PARAM_READWRITE));
    for (size_t i = 0; i < G_N_ELEMENTS(signals); i++)
        g_signal_new(signals[i], EDITOR_TYPE_RENDERER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                     G_TYPE_NONE, 0);
    g_signal_new("picked", EDITOR_TYPE_RENDERER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void editor_renderer_init(EditorRenderer *self)
{
    self->thumbnails = g_hash_table_new_full(g_str_hash, g_str_equal, g_free,
                                             (GDestroyNotify)cairo_surface_destroy);
    self->faults = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, fault_free);
    self->files = file_watch_new(queue_request, self);
}

EditorRenderer *editor_renderer_new(EditorDocument *document, bool is_paused)
{
    EditorRenderer *self = g_object_new(EDITOR_TYPE_RENDERER, "paused", is_paused, NULL);
    self->document = g_object_ref(document);
    self->worker = worker_start(G_OBJECT(self), take_result);
    g_signal_connect_object(document, "changed", G_CALLBACK(queue_request), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "view-changed", G_CALLBACK(queue_request), self,
                            G_CONNECT_SWAPPED);
    send_request(self);
    return self;
}

const render_result *editor_renderer_outcome(EditorRenderer *self)
{
    return self->outcome;
}

const render_result *editor_renderer_frame(EditorRenderer *self)
{
    return self->frame;
}

const render_result *editor_renderer_values(EditorRenderer *self)
{
    return self->values;
}

cairo_surface_t *editor_renderer_thumbnail(EditorRenderer *self, const char *node)
{
    g_autofree char *path = editor_document_path_of(self->document, node);
    return g_hash_table_lookup(self->thumbnails, path);
}

const node_fault *editor_renderer_fault(EditorRenderer *self, const char *node)
{
    g_autofree char *path = editor_document_path_of(self->document, node);
    return g_hash_table_lookup(self->faults, path);
}

guint editor_renderer_faults_hash(EditorRenderer *self)
{
    guint hash = 0;
    GHashTableIter each;
    g_hash_table_iter_init(&each, self->faults);
    for (void *path = NULL, *value = NULL; g_hash_table_iter_next(&each, &path, &value);) {
        const node_fault *fault = value;
        hash += g_str_hash(path) * 31 ^ (g_str_hash(fault->text) + fault->severity);
    }
    return hash;
}

double editor_renderer_node_ms(EditorRenderer *self, const char *node)
{
    const render_result *frame = self->is_timed ? self->frame : NULL;
    double ms = 0;
    for (size_t i = 0; frame && frame->pass_ms && i < sheen_plan_get_info(frame->plan)->pass_count;
         i++) {
        const char *owner = sheen_plan_get_pass(frame->plan, i)->owner;
        g_autofree char *holder = owner ? editor_document_node_for(self->document, owner) : NULL;
        ms += g_strcmp0(holder, node) == 0 ? frame->pass_ms[i] : 0;
    }
    return ms;
}

static bool has_answered(EditorRenderer *self)
{
    return !self->pending_request && self->outcome && self->outcome->serial == self->serial;
}

bool editor_renderer_is_settled(EditorRenderer *self)
{
    return has_answered(self) && !self->outcome->is_draft;
}

int editor_renderer_frames_left(EditorRenderer *self)
{
    return self->frames_left;
}

int editor_renderer_longest_step(EditorRenderer *self)
{
    const render_result *outcome = self->outcome;
    if (!outcome || !outcome->picture || !sheen_plan_get_info(outcome->plan)->memory_count)
        return G_MAXINT;
    return has_answered(self) ? LEAST_REACH : 0;
}

void editor_renderer_want_thumbnails(EditorRenderer *self, const char *const *nodes)
{
    char **paths = g_new0(char *, g_strv_length((char **)nodes) + 1);
    for (size_t i = 0; nodes[i]; i++)
        paths[i] = editor_document_path_of(self->document, nodes[i]);
    worker_want_thumbnails(self->worker, paths);
}

void editor_renderer_want_values(EditorRenderer *self, bool is_wanted)
{
    worker_want_values(self->worker, is_wanted);
}

void editor_renderer_pick(EditorRenderer *self, float u, float v, bool only_opaque)
{
    worker_pick(self->worker, u, v, only_opaque);
}

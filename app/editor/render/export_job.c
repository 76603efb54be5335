#include "render/export_job.h"

#include "common/frame_writer.h"
#include "render/worker.h"

export_job *export_job_new(const sheen_graph *graph, const sheen_registry *registry, char **paths,
                           int first_frame)
{
    export_job job = {sheen_graph_copy(graph), sheen_registry_copy(registry), paths, first_frame, 0,
                      sheen_report_new()};
    return g_atomic_rc_box_dup(sizeof job, &job);
}

static void export_job_clear(void *data)
{
    export_job *job = data;
    sheen_graph_free(job->graph);
    sheen_registry_free(job->registry);
    sheen_report_free(job->report);
    g_strfreev(job->paths);
}

void export_job_unref(export_job *job)
{
    g_atomic_rc_box_release_full(job, export_job_clear);
}

static void write_frames(export_job *job, sheen_player *player, sheen_plan *plan,
                         GCancellable *cancellable)
{
    const sheen_plan_info *info = sheen_plan_get_info(plan);
    frame_writer *writer = frame_writer_new(NULL);
    bool sound = sheen_player_load(player, plan, job->report);
    for (int i = 0; job->paths[i] && sound && !g_cancellable_is_cancelled(cancellable); i++) {
        sound = may_write_frame(plan, job->paths[i], job->report) &&
                sheen_player_draw(player, (job->first_frame + i) / info->fps, info->size,
                                  job->report) &&
                frame_writer_add(writer, player, job->paths[i]);
        g_atomic_int_add(&job->done_count, sound);
    }
    frame_writer_finish(writer, job->report);
}

static void run(GTask *task, void *owner G_GNUC_UNUSED, void *data, GCancellable *cancellable)
{
    export_job *job = data;
    sheen_plan *plan = sheen_plan_compile(
        job->graph, &(sheen_compile_options){.registry = job->registry}, job->report);
    sheen_context *context = plan ? sheen_context_new(SHEEN_BEST_DEVICE, job->report) : NULL;
    sheen_player *player = context ? sheen_player_new() : NULL;
    if (player)
        write_frames(job, player, plan, cancellable);
    sheen_player_free(player);
    sheen_context_free(context);
    sheen_plan_unref(plan);
    workers_count(-1);
    g_task_return_boolean(task, TRUE);
}

void export_job_start(export_job *job, void *owner, GCancellable *cancellable,
                      GAsyncReadyCallback finished)
{
    g_autoptr(GTask) task = g_task_new(owner, cancellable, finished, NULL);
    g_task_set_task_data(task, g_atomic_rc_box_acquire(job), (GDestroyNotify)export_job_unref);
    workers_count(1);
    g_task_run_in_thread(task, run);
}

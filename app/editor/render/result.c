#include "render/result.h"

render_result *render_result_new(result_kind kind)
{
    render_result *result = g_atomic_rc_box_new0(render_result);
    result->kind = kind;
    result->report = sheen_report_new();
    return result;
}

render_result *render_result_ref(render_result *result)
{
    return g_atomic_rc_box_acquire(result);
}

static void result_clear(void *data)
{
    render_result *result = data;
    g_clear_pointer(&result->spaces, g_hash_table_unref);
    g_clear_pointer(&result->files, g_ptr_array_unref);
    sheen_report_free(result->report);
    sheen_plan_unref(result->plan);
    sheen_picture_free(result->picture);
    cairo_surface_destroy(result->surface);
    g_free(result->pass_ms);
    g_free(result->values);
    g_free(result->node);
}

void render_result_unref(render_result *result)
{
    g_atomic_rc_box_release_full(result, result_clear);
}

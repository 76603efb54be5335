/* A graph, its plan and a player behind the few calls of sheen/embed.h. */
#include "gl/exchange.h"
#include "gl/host_state.h"

#include <sheen/edit.h>

#include <math.h>

struct sheen_effect {
    sheen_registry *registry;
    sheen_assets *assets;
    sheen_graph *graph;
    sheen_graph *accepted; /* as it was when it was last compiled, or loaded */
    bool is_prepared;
    GHashTable *lent; /* from the path that stands for one to its lent_texture */
    sheen_player *player;
    gpu_program *exchange;
    host_state host;
    uint64_t draws;
};

static bool fail(const sheen_effect *effect, const char *node, const char *why,
                 sheen_report *report)
{
    sheen_report_add(report, SHEEN_ERROR, sheen_graph_path(effect->graph), node, "%s", why);
    return false;
}

static bool start_player(sheen_effect *effect, sheen_report *report)
{
    if (!epoxy_is_desktop_gl() || epoxy_gl_version() < 43)
        return fail(effect, NULL, "a context of OpenGL 4.3 or later must be current", report);
    g_autoptr(GError) error = NULL;
    host_state_enter(&effect->host);
    effect->player = sheen_player_new();
    effect->exchange = exchange_program_link(&error);
    host_state_leave(&effect->host);
    return !error || fail(effect, NULL, error->message, report);
}

sheen_effect *sheen_effect_load(const char *path, sheen_report *report)
{
    sheen_effect *effect = g_new(sheen_effect, 1);
    *effect = (sheen_effect){
        .registry = sheen_registry_new(),
        .assets = sheen_assets_new(),
        .graph = sheen_graph_load(path, report),
        .lent = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
    };
    if (!effect->graph || !start_player(effect, report)) {
        sheen_effect_free(effect);
        return NULL;
    }
    effect->accepted = sheen_graph_copy(effect->graph);
    sheen_registry_load_installed(effect->registry, report);
    return effect;
}

/* None of the player's objects is bound between calls, so deleting them changes no state. */
void sheen_effect_free(sheen_effect *effect)
{
    if (!effect)
        return;
    g_clear_pointer(&effect->exchange, gpu_program_free);
    sheen_player_free(effect->player);
    host_state_clear(&effect->host);
    sheen_assets_free(effect->assets);
    g_hash_table_unref(effect->lent);
    sheen_graph_free(effect->accepted);
    sheen_graph_free(effect->graph);
    sheen_registry_free(effect->registry);
    g_free(effect);
}

bool sheen_effect_set(sheen_effect *effect, const char *node, const char *input, const char *value,
                      sheen_report *report)
{
    if (!sheen_graph_set_input(effect->graph, effect->registry, node, input, value, report))
        return false;
    effect->is_prepared = false;
    return true;
}

bool sheen_effect_set_numbers(sheen_effect *effect, const char *node, const char *input,
                              const float *numbers, size_t count, sheen_report *report)
{
    if (count < 1 || count > 4)
        return fail(effect, node, "an input takes from 1 to 4 numbers", report);
    g_autoptr(GString) json = g_string_new(count > 1 ? "[" : "");
    for (size_t i = 0; i < count; i++) {
        char digits[G_ASCII_DTOSTR_BUF_SIZE];
        if (!isfinite(numbers[i]))
            return fail(effect, node, "an input's numbers must be finite", report);
        g_string_append_printf(json, "%s%s", i ? "," : "",
                               g_ascii_dtostr(digits, sizeof digits, numbers[i]));
    }
    g_string_append(json, count > 1 ? "]" : "");
    return sheen_effect_set(effect, node, input, json->str, report);
}

bool sheen_effect_set_texture(sheen_effect *effect, const char *node, const char *input,
                              unsigned texture, sheen_report *report)
{
    /* The input names a file that only this effect's assets have. */
    g_autofree char *id = g_uri_escape_string(node, NULL, FALSE);
    g_autofree char *path = g_strdup_printf("/GL texture/%s.%s", id, input);
    if (!g_hash_table_contains(effect->lent, path))
        g_hash_table_insert(effect->lent, g_strdup(path), g_new0(lent_texture, 1));

    g_autoptr(GError) error = NULL;
    host_state_enter(&effect->host);
    image *file = exchange_describe(g_hash_table_lookup(effect->lent, path), texture, path, &error);
    host_state_leave(&effect->host);
    if (!file)
        return fail(effect, node, error->message, report);
    assets_lend_image(effect->assets, path, file);
    return sheen_effect_set(effect, node, input, path, report);
}

static bool prepare(sheen_effect *effect, sheen_report *report)
{
    if (effect->is_prepared)
        return true;
    sheen_compile_options options = {.registry = effect->registry,
                                     .assets = effect->assets,
                                     .disabled = SHEEN_PACK_FRAME | SHEEN_SETTLE_VALUES};
    sheen_plan *plan = sheen_plan_compile(effect->graph, &options, report);
    effect->is_prepared = plan && sheen_player_load(effect->player, plan, report);
    sheen_plan_unref(plan);

    sheen_graph *kept = effect->is_prepared ? effect->graph : effect->accepted;
    sheen_graph_free(effect->is_prepared ? effect->accepted : effect->graph);
    effect->accepted = kept;
    effect->graph = sheen_graph_copy(kept);
    return effect->is_prepared;
}

const sheen_plan_info *sheen_effect_prepare(sheen_effect *effect, sheen_report *report)
{
    host_state_enter(&effect->host);
    bool is_prepared = prepare(effect, report);
    host_state_leave(&effect->host);
    return is_prepared ? sheen_plan_get_info(effect->player->play->plan) : NULL;
}

bool sheen_effect_draw(sheen_effect *effect, double seconds, sheen_viewport viewport,
                       sheen_report *report)
{
    if (viewport.size.width < 1 || viewport.size.height < 1)
        return fail(effect, NULL, "the viewport is empty; give it a size", report);
    g_autoptr(GError) error = NULL;
    host_state_enter(&effect->host);
    bool is_drawn = prepare(effect, report) &&
                    exchange_import(effect->player, effect->exchange, ++effect->draws, &error) &&
                    sheen_player_draw(effect->player, seconds, viewport.size, report) &&
                    exchange_export(effect->player, effect->exchange, viewport, &error);
    host_state_leave(&effect->host);
    return error ? fail(effect, NULL, error->message, report) : is_drawn;
}

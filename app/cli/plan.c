#include "json_output.h"
#include "options.h"

#include <stdio.h>

static json_object *describe_pass(const sheen_pass_info *pass)
{
    json_object *reads = json_object_new_array();
    for (size_t i = 0; i < pass->read_count; i++)
        json_object_array_add(reads, json_object_new_int64(pass->reads[i]));
    json_object *json = json_object_new_object();
    json_add_text(json, "name", pass->name);
    json_add_texts(json, "nodes", pass->nodes);
    json_add_text(json, "reason", pass->reason);
    json_object_object_add(json, "animated", json_object_new_boolean(pass->animated));
    json_object_object_add(json, "reads", reads);
    return json;
}

static json_object *describe_programs(const sheen_plan *plan)
{
    json_object *list = json_object_new_array();
    for (size_t i = 0; i < sheen_plan_get_info(plan)->program_count; i++) {
        json_object *json = json_object_new_object();
        json_add_text(json, "vertex", sheen_plan_get_program(plan, i)->vertex);
        json_add_text(json, "fragment", sheen_plan_get_program(plan, i)->fragment);
        json_object_array_add(list, json);
    }
    return list;
}

static json_object *describe(const sheen_plan *plan, bool with_glsl)
{
    const sheen_plan_info *info = sheen_plan_get_info(plan);
    json_object *passes = json_object_new_array();
    for (size_t i = 0; i < info->pass_count; i++)
        json_object_array_add(passes, describe_pass(sheen_plan_get_pass(plan, i)));
    json_object *json = json_object_new_object();
    json_object_object_add(json, "passes", passes);
    json_object_object_add(json, "programs", json_object_new_uint64(info->program_count));
    json_object_object_add(json, "target_bytes", json_object_new_uint64(info->target_bytes));
    if (with_glsl)
        json_object_object_add(json, "glsl", describe_programs(plan));
    return json;
}

static void print_plan(const sheen_plan *plan, bool with_glsl)
{
    const sheen_plan_info *info = sheen_plan_get_info(plan);
    for (size_t i = 0; i < info->pass_count; i++) {
        const sheen_pass_info *pass = sheen_plan_get_pass(plan, i);
        g_autofree char *nodes = g_strjoinv(", ", (char **)pass->nodes);
        printf("pass %zu: %s (%s)\n  why:   %s\n  nodes: %s\n", i, pass->name,
               pass->animated ? "animated" : "still", pass->reason, nodes);
        for (size_t j = 0; j < pass->read_count; j++)
            printf("%s%u%s", j ? ", " : "  reads: pass ", pass->reads[j],
                   j + 1 == pass->read_count ? "\n" : "");
    }
    printf("passes: %zu, programs: %zu, targets: %.1f MB\n", info->pass_count, info->program_count,
           (double)info->target_bytes / (1 << 20));
    for (size_t i = 0; with_glsl && i < info->program_count; i++) {
        const sheen_program_info *program = sheen_plan_get_program(plan, i);
        printf("\n// ---- program %zu, vertex\n%s// ---- program %zu, fragment\n%s", i,
               program->vertex, i, program->fragment);
    }
}

static int run(session *app, char ***argv)
{
    gboolean as_json = FALSE;
    gboolean with_glsl = FALSE;
    const GOptionEntry options[] = {
        {"json", 0, 0, G_OPTION_ARG_NONE, &as_json, "Print JSON", NULL},
        {"glsl", 0, 0, G_OPTION_ARG_NONE, &with_glsl, "Print each program's source too", NULL},
        G_OPTION_ENTRY_NULL,
    };
    char **arguments = options_parse(
        app, (usage){&plan_command, options, OPTIONS_GRAPH | OPTIONS_PLAIN, 1, 1}, argv);
    if (!arguments)
        return EXIT_USAGE;
    g_autoptr(sheen_plan) plan = session_open(app, arguments[0]);
    if (plan && as_json)
        print_json(describe(plan, with_glsl));
    else if (plan)
        print_plan(plan, with_glsl);
    return !plan;
}

const command plan_command = {"plan", "GRAPH", "List the passes that a graph compiles to", NULL,
                              run};

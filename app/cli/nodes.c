#include "json_output.h"
#include "options.h"

#include <stdio.h>
#include <string.h>

static const char *or_empty(const char *text)
{
    return text ? text : "";
}

static json_object *describe_port(const char *id, sheen_type type, const char *help)
{
    json_object *json = json_object_new_object();
    json_add_text(json, "id", id);
    json_add_text(json, "type", sheen_type_name(type));
    json_add_text(json, "help", help);
    return json;
}

static json_object *describe_input(const sheen_input_desc *input)
{
    json_object *json = describe_port(input->id, input->type, input->help);
    g_autofree char *initial = sheen_input_default_json(input);
    json_object_object_add(json, "field", json_object_new_boolean(sheen_input_is_field(input)));
    if (initial)
        json_object_object_add(json, "default", json_tokener_parse(initial));
    if (input->attribute)
        json_add_text(json, "attribute", input->attribute);
    if (input->choices)
        json_add_texts(json, "choices", input->choices);
    return json;
}

static json_object *describe(const sheen_node_type *type)
{
    json_object *inputs = json_object_new_array();
    json_object *outputs = json_object_new_array();
    for (const sheen_input_desc *input = type->desc.inputs; input->id; input++)
        json_object_array_add(inputs, describe_input(input));
    for (const sheen_output_desc *output = type->desc.outputs; output->id; output++)
        json_object_array_add(outputs, describe_port(output->id, output->type, output->help));

    json_object *json = json_object_new_object();
    json_add_text(json, "type", type->desc.type);
    json_add_text(json, "category", type->desc.category);
    json_add_text(json, "help", type->desc.help);
    json_object_object_add(json, "inputs", inputs);
    json_object_object_add(json, "outputs", outputs);
    json_add_text(json, "plugin", type->plugin);
    return json;
}

static char *kind_of(const sheen_input_desc *input)
{
    if (input->choices)
        return g_strjoinv(", ", (char **)input->choices);
    return g_strconcat(sheen_type_name(input->type), sheen_input_is_field(input) ? " field" : "",
                       NULL);
}

static char *default_of(const sheen_input_desc *input)
{
    if (input->flags & SHEEN_REQUIRED)
        return g_strdup("required");
    return input->attribute ? g_strconcat("the point's ", input->attribute, NULL)
                            : sheen_input_default_json(input);
}

static void print_details(const sheen_node_type *type)
{
    printf("%s: %s\n", type->desc.type, or_empty(type->desc.help));
    fputs(type->input_count ? "\nInputs:\n" : "", stdout);
    for (const sheen_input_desc *input = type->desc.inputs; input->id; input++) {
        g_autofree char *kind = kind_of(input);
        g_autofree char *initial = default_of(input);
        printf("  %s (%s)%s%s\n      %s\n", input->id, kind, initial ? ": " : "", or_empty(initial),
               or_empty(input->help));
    }
    puts("\nOutputs:");
    for (const sheen_output_desc *output = type->desc.outputs; output->id; output++)
        printf("  %s (%s)\n      %s\n", output->id, sheen_type_name(output->type),
               or_empty(output->help));
    printf("\nFrom %s\n", type->plugin);
}

static void print_markdown(const sheen_node_type *type)
{
    printf("\n## %s\n\n", type->desc.type);
    bool is_standard = !strchr(type->desc.type, ':');
    if (is_standard)
        printf("![](images/nodes/%s.webp)\n\n", type->desc.type);
    printf("%s\n\n| port | type | default | meaning |\n| --- | --- | --- | --- |\n",
           or_empty(type->desc.help));
    for (const sheen_input_desc *input = type->desc.inputs; input->id; input++) {
        g_autofree char *kind = kind_of(input);
        g_autofree char *initial = default_of(input);
        printf("| `%s` | %s | %s | %s |\n", input->id, kind, or_empty(initial),
               or_empty(input->help));
    }
    for (const sheen_output_desc *output = type->desc.outputs; output->id; output++)
        printf("| → `%s` | %s | | %s |\n", output->id, sheen_type_name(output->type),
               or_empty(output->help));
}

static void print_types(const session *app, const sheen_node_type *only, bool as_json,
                        bool as_markdown)
{
    json_object *list = as_json ? json_object_new_array() : NULL;
    if (as_markdown)
        puts("# Nodes\n\nMade by `sheen nodes --markdown`. An arrow marks an output. A *field* has "
             "a value at each point;\n"
             "any other number has one a frame. [Concepts](concepts.md) has the conventions.");
    for (size_t i = 0; i < sheen_registry_count(app->registry); i++) {
        const sheen_node_type *type = sheen_registry_get(app->registry, i);
        if (only && type != only)
            continue;
        if (as_json)
            json_object_array_add(list, describe(type));
        else if (as_markdown || only)
            (as_markdown ? print_markdown : print_details)(type);
        else
            printf("%-16s %s\n", type->desc.type, or_empty(type->desc.help));
    }
    if (as_json)
        print_json(list);
}

static int run(session *app, char ***argv)
{
    gboolean as_json = FALSE;
    gboolean as_markdown = FALSE;
    const GOptionEntry options[] = {
        {"json", 0, 0, G_OPTION_ARG_NONE, &as_json, "Print JSON", NULL},
        {"markdown", 0, 0, G_OPTION_ARG_NONE, &as_markdown, "Print a reference page", NULL},
        G_OPTION_ENTRY_NULL,
    };
    char **names = options_parse(app, (usage){&nodes_command, options, 0, 0, 1}, argv);
    if (!names)
        return EXIT_USAGE;
    if (as_json && as_markdown)
        return usage_error("choose one of --json and --markdown");
    session_load_plugins(app);
    const sheen_node_type *only = *names ? sheen_registry_find(app->registry, *names) : NULL;
    if (*names && !only) {
        g_autofree char *why = sheen_registry_explain_unknown(app->registry, *names);
        sheen_report_add(app->report, SHEEN_ERROR, NULL, NULL, "%s", why);
        return EXIT_FAILURE;
    }
    print_types(app, only, as_json, as_markdown);
    return EXIT_SUCCESS;
}

const command nodes_command = {
    "nodes",
    "[TYPE]",
    "List the node types, or describe one",
    "Plugins load from the install, from $XDG_DATA_HOME/sheen/plugins and from "
    "SHEEN_PLUGIN_PATH.\n",
    run,
};

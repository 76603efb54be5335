#include "options.h"

#include <stdio.h>

static bool describe(int device)
{
    g_autoptr(sheen_report) report = sheen_report_new();
    sheen_context *context = sheen_context_new(device, report);
    sheen_player *player = context ? sheen_player_new() : NULL;
    bool is_usable = player != NULL;
    printf("%d  %s\n", device,
           is_usable ? sheen_player_renderer(player) : sheen_report_get(report, 0)->text);
    sheen_player_free(player);
    sheen_context_free(context);
    return is_usable;
}

static int run(session *app, char ***argv)
{
    if (!options_parse(app, (usage){&devices_command, NULL, 0, 0, 0}, argv))
        return EXIT_USAGE;
    int count = sheen_device_count(app->report);
    bool has_usable = false;
    for (int device = 0; device < count; device++)
        has_usable |= describe(device);
    return !has_usable;
}

const command devices_command = {
    "devices", "", "List the GL devices, with their numbers for --device", NULL, run,
};

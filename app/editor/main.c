#include "render/worker.h"
#include "window/application.h"

#include <unistd.h>

int main(int argc, char **argv)
{
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    g_autofree char *folder = g_path_get_dirname(program ? program : argv[0]);
    g_autofree char *examples = g_build_filename(folder, SHEEN_EXAMPLES_FROM_PROGRAMS, NULL);
    g_autoptr(EditorApplication) application = editor_application_new(examples);
    int status = g_application_run(G_APPLICATION(application), argc, argv);
    /* A frame that hangs must not keep the editor from ending, nor have the driver unloaded. */
    if (!workers_wait(G_USEC_PER_SEC))
        _exit(status);
    return status;
}

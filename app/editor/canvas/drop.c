/* Files dropped on the canvas. */
#include "canvas/private.h"

#include "inspector/file_kinds.h"
#include "inspector/inputs.h"

/* A file that makes a node of its own, such as a shader, gives the node its name. Takes `id`. */
static char *name_after(EditorCanvas *self, char *id, const sheen_node_type *type, const char *path)
{
    g_autoptr(sheen_report) unwanted = sheen_report_new();
    g_autofree char *stem = g_strdelimit(file_title(type, path), "./=", '_');
    char *name = g_strdup(stem);
    for (int number = 2; sheen_graph_node_type(canvas_graph(self), name); number++) {
        g_free(name);
        name = g_strdup_printf("%s%d", stem, number);
    }
    bool is_renamed = sheen_graph_rename_node(canvas_graph(self), id, name, unwanted);
    g_free(is_renamed ? id : name);
    return is_renamed ? name : id;
}

char *canvas_add_reader(EditorCanvas *self, const char *type, const char *const *paths, point at)
{
    char *id = canvas_add_node(self, type, at);
    const sheen_node_type *ports = editor_document_node_type(self->document, id);
    const sheen_input_desc *input = ports ? ports->desc.inputs : NULL;
    while (input && input->id && input->type != (paths[1] ? SHEEN_PATHS : SHEEN_PATH))
        input++;
    if (input && input->id)
        sheen_graph_set_paths(canvas_graph(self), id, input, paths);
    return ports && type_claims_file(ports, *paths) ? name_after(self, id, ports, *paths) : id;
}

void canvas_take_files(EditorCanvas *self, const char *const *paths, point at)
{
    g_autoptr(GPtrArray) ids = g_ptr_array_new_null_terminated(1, g_free, TRUE);
    const char *faces[CUBE_FACE_COUNT + 1] = {0};
    if (g_str_has_suffix(paths[0], ".json")) {
        gtk_widget_activate_action(self->area, "win.open-path", "^ay", paths[0]);
        return;
    }
    if (order_cube_faces(paths, faces)) {
        g_ptr_array_add(ids, canvas_add_reader(self, "cubemap", faces, at));
    } else {
        for (; *paths; paths++) {
            const char *type = node_type_for_file(canvas_registry(self), *paths);
            if (type)
                g_ptr_array_add(
                    ids, canvas_add_reader(self, type, (const char *const[]){*paths, NULL}, at));
            else
                editor_document_notify(self->document, "No node reads a file like %s", *paths);
            at.x += BOX_WIDTH + GRID_STEP;
        }
    }
    editor_document_commit(self->document, 0);
    editor_document_select(self->document, (const char *const *)ids->pdata);
}

static gboolean on_drop(EditorCanvas *self, const GValue *value, double x, double y)
{
    g_auto(GStrv) paths = dropped_paths(value);
    if (*paths)
        canvas_take_files(self, (const char *const *)paths,
                          canvas_from_screen(self, (point){(float)x, (float)y}));
    return *paths != NULL;
}

void canvas_add_drop_target(EditorCanvas *self)
{
    follow(
        widget_add_controller(self->area, gtk_drop_target_new(GDK_TYPE_FILE_LIST, GDK_ACTION_COPY)),
        "drop", on_drop, self);
}

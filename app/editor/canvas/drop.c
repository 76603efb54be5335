/* Files dropped on the canvas. */
#include "canvas/private.h"

#include "inspector/file_kinds.h"
#include "inspector/inputs.h"

static char *add_reader(EditorCanvas *self, const char *type, const char *input,
                        const char *const *paths, point at)
{
    char *id = canvas_add_node(self, type, at);
    const sheen_input_desc *desc = editor_document_input(self->document, id, input);
    if (desc)
        sheen_graph_set_paths(canvas_graph(self), id, desc, paths);
    return id;
}

void canvas_take_files(EditorCanvas *self, const char *const *paths, point at)
{
    g_autoptr(GPtrArray) ids = g_ptr_array_new_null_terminated(1, g_free, TRUE);
    const char *faces[CUBE_FACE_COUNT];
    if (g_str_has_suffix(paths[0], ".json")) {
        gtk_widget_activate_action(self->area, "win.open-path", "^ay", paths[0]);
        return;
    }
    if (order_cube_faces(paths, faces)) {
        g_ptr_array_add(ids, add_reader(self, "cubemap", "faces", faces, at));
    } else {
        for (; *paths; paths++) {
            const char *type = node_type_for_file(*paths);
            if (type)
                g_ptr_array_add(ids, add_reader(self, type, "file", paths, at));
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

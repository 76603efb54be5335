#include "inspector/inputs.h"

#include "inspector/file_kinds.h"
#include "widgets.h"

#include <math.h>

/* How far a drag goes to cover a slider's range. */
enum { SLIDER_PIXELS = 200, VECTOR_PIXELS = 720 };

sheen_range input_slider_range(const sheen_input_desc *input)
{
    return input->slider.min < input->slider.max || input->limits.max > 1000 ? input->slider
                                                                             : input->limits;
}

bool input_is_unset(const sheen_input_desc *input, const sheen_input_state *state)
{
    return input->type <= SHEEN_COLOR && state->source == SHEEN_FROM_DEFAULT &&
           (input->attribute || input->flags & SHEEN_OPTIONAL);
}

char *input_setting_text(const sheen_input_desc *input, const sheen_input_state *state)
{
    if (state->source == SHEEN_FROM_NONSENSE)
        return g_strdup("not understood");
    if (input->type == SHEEN_CHOICE)
        return g_strdup(input->choices[(int)state->number.value[0]]);
    if (input->type == SHEEN_TEXT)
        return g_strdup(state->path ? state->path : "");
    if (input->type == SHEEN_CODE)
        return state->count > 1 ? g_strdup_printf("%zu lines", state->count) : g_strdup("Edit…");
    if (input->type == SHEEN_TABLE)
        return g_strdup_printf(state->count == 1 ? "%zu entry" : "%zu entries", state->count);
    g_autofree char *name =
        state->path ? g_filename_display_basename(state->path) : g_strdup("Choose");
    return g_strconcat(name, state->count > 1 || !state->path ? "…" : "", NULL);
}

scrubber scrubber_start(const sheen_input_desc *input, float value)
{
    sheen_range range = input_slider_range(input);
    double span = range.max > range.min ? range.max - range.min : 2 * fmaxf(fabsf(value), 1);
    /* A slider's ends stop a drag, but not a value that has been typed beyond them. */
    bool stops = input->type == SHEEN_FLOAT && value >= range.min && value <= range.max;
    return (scrubber){value, span / (input->type == SHEEN_FLOAT ? SLIDER_PIXELS : VECTOR_PIXELS), 0,
                      stops ? range : input->limits, input->flags & SHEEN_WHOLE};
}

float scrubber_move(scrubber *self, double distance, GdkModifierType modifiers)
{
    double step = self->step * (modifiers & GDK_SHIFT_MASK ? 0.1 : 1);
    self->value += (distance - self->last_distance) * step;
    self->last_distance = distance;
    if (self->range.min < self->range.max)
        self->value = CLAMP(self->value, self->range.min, self->range.max);
    double unit = pow(10, floor(log10(step * (modifiers & GDK_CONTROL_MASK ? 40 : 1))));
    unit = self->is_whole ? fmax(unit, 1) : unit;
    return (float)(round(self->value / unit) * unit);
}

bool order_cube_faces(const char *const *paths, const char *faces[CUBE_FACE_COUNT])
{
    static const char *const names[CUBE_FACE_COUNT] = {
        "(\\+|p|pos_?)x|right|rt",     "(-|n|neg_?)x|left|lf",    "(\\+|p|pos_?)y|top|up",
        "(-|n|neg_?)y|bottom|down|dn", "(\\+|p|pos_?)z|front|ft", "(-|n|neg_?)z|back|bk",
    };
    bool are_six = g_strv_length((char **)paths) == CUBE_FACE_COUNT;
    for (size_t face = 0; face < CUBE_FACE_COUNT && are_six; face++) {
        g_autofree char *pattern = g_strdup_printf("(%s)\\.[^./]*$", names[face]);
        faces[face] = NULL;
        for (const char *const *path = paths; *path; path++)
            faces[face] = g_regex_match_simple(pattern, *path, G_REGEX_CASELESS | G_REGEX_RAW, 0)
                              ? *path
                              : faces[face];
        are_six = faces[face] != NULL;
    }
    return are_six;
}

static void on_files_chosen(const char *const *paths, GObject *request)
{
    EditorDocument *document = g_object_get_data(request, "document");
    const sheen_input_desc *input = g_object_get_data(request, "input");
    const char *faces[CUBE_FACE_COUNT];
    if (input->type == SHEEN_PATHS && g_strv_length((char **)paths) != input->columns) {
        editor_document_notify(document, "Choose all %u files at once", input->columns);
        return;
    }
    sheen_graph_set_paths(editor_document_graph(document), g_object_get_data(request, "node"),
                          input, order_cube_faces(paths, faces) ? faces : paths);
    editor_document_commit(document, 0);
}

void input_choose_files(GtkWidget *parent, EditorDocument *document, const char *node,
                        const sheen_input_desc *input)
{
    file_kind kind =
        file_kind_of_node(sheen_graph_node_type(editor_document_graph(document), node));
    const char *suffix = editor_document_node_type(document, node)->desc.file_suffix;
    const char *const declared[] = {suffix ? suffix + (*suffix == '.') : NULL, NULL};
    if (suffix)
        kind = (file_kind){.name = suffix, .suffixes = declared};
    g_autoptr(GObject) request = g_object_new(G_TYPE_OBJECT, NULL);
    g_object_set_data_full(request, "document", g_object_ref(document), g_object_unref);
    g_object_set_data_full(request, "node", g_strdup(node), g_free);
    g_object_set_data(request, "input", (void *)input);
    /* Its plugin may be reloaded while the user chooses. */
    g_object_set_data_full(request, "registry",
                           sheen_registry_copy(editor_document_registry(document)),
                           (GDestroyNotify)sheen_registry_free);

    const char *graph_path = sheen_graph_path(editor_document_graph(document));
    const char *current = editor_document_read(document, node, input).path;
    g_autofree char *folder = g_path_get_dirname(graph_path);
    g_autofree char *near = g_canonicalize_filename(current ? current : graph_path, folder);
    g_autofree char *near_folder = g_path_get_dirname(near);
    g_autofree char *title = g_strdup_printf("Choose the %s of %s", input->id, node);
    file_request wanted = {title,
                           GTK_FILE_CHOOSER_ACTION_OPEN,
                           kind.name,
                           kind.suffixes,
                           g_file_test(near_folder, G_FILE_TEST_IS_DIR) ? near : graph_path,
                           NULL,
                           input->type == SHEEN_PATHS};
    choose_files(parent, wanted, on_files_chosen, request);
}

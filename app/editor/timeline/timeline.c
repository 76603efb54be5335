/* The timeline as a widget, and playing. */
#include "timeline/private.h"

#include "inspector/number.h"
#include "window/shortcuts.h"

#include <math.h>

G_DEFINE_FINAL_TYPE(EditorTimeline, editor_timeline, GTK_TYPE_BOX)

static void set_playing(EditorTimeline *self, bool is_playing);

static void start_clock(EditorTimeline *self)
{
    self->start_time = g_get_monotonic_time();
    self->start_frame = self->played_frame = editor_document_frame(self->document);
}

/* By the clock, so a slow graph drops frames and keeps its pace, unless it has feedback. */
static gboolean tick(void *data)
{
    EditorTimeline *self = data;
    if (editor_document_frame(self->document) != self->played_frame)
        start_clock(self);
    g_autoptr(GVariant) loops =
        g_action_group_get_action_state(G_ACTION_GROUP(self->actions), "loop");
    double elapsed = (double)(g_get_monotonic_time() - self->start_time) / G_USEC_PER_SEC;
    double frame = self->start_frame +
                   floor(elapsed * sheen_graph_settings(editor_document_graph(self->document)).fps);
    int count = editor_document_frame_count(self->document);
    double due = fmod(frame - self->played_frame + count, count);
    int longest = editor_renderer_longest_step(self->renderer);
    if (longest == 0)
        return G_SOURCE_CONTINUE;
    if (due > longest)
        frame = self->played_frame + longest;
    bool has_ended = frame >= count && !g_variant_get_boolean(loops);
    self->played_frame = has_ended ? count - 1 : (int)fmod(frame, count);
    editor_document_set_frame(self->document, self->played_frame);
    if (due > longest)
        start_clock(self);
    if (has_ended)
        set_playing(self, false);
    return G_SOURCE_CONTINUE;
}

static void set_playing(EditorTimeline *self, bool is_playing)
{
    g_clear_handle_id(&self->ticker, g_source_remove);
    gtk_button_set_icon_name(GTK_BUTTON(self->play_button), is_playing
                                                                ? "media-playback-pause-symbolic"
                                                                : "media-playback-start-symbolic");
    if (!is_playing)
        return;
    if (editor_document_frame(self->document) >= editor_document_frame_count(self->document) - 1)
        editor_document_set_frame(self->document, 0);
    start_clock(self);
    self->ticker = g_timeout_add(8, tick, self);
}

static void play(GSimpleAction *action G_GNUC_UNUSED, GVariant *unused G_GNUC_UNUSED, void *data)
{
    set_playing(data, !EDITOR_TIMELINE(data)->ticker);
}

static void step(GSimpleAction *action G_GNUC_UNUSED, GVariant *frames, void *data)
{
    EditorDocument *document = EDITOR_TIMELINE(data)->document;
    set_playing(data, false);
    editor_document_set_frame(document,
                              editor_document_frame(document) + g_variant_get_int32(frames));
}

static void go_to_end(GSimpleAction *action G_GNUC_UNUSED, GVariant *direction, void *data)
{
    EditorDocument *document = EDITOR_TIMELINE(data)->document;
    editor_document_set_frame(document, g_variant_get_int32(direction) < 0
                                            ? 0
                                            : editor_document_frame_count(document) - 1);
}

static void go_to_key(GSimpleAction *action G_GNUC_UNUSED, GVariant *direction, void *data)
{
    timeline_go_to_key(data, g_variant_get_int32(direction));
}

static void delete_key(GSimpleAction *action G_GNUC_UNUSED, GVariant *unused G_GNUC_UNUSED,
                       void *data)
{
    timeline_delete_key(data);
}

static void show_frame(EditorTimeline *self)
{
    editor_number_set(EDITOR_NUMBER(self->frame_number),
                      (float)editor_document_frame(self->document));
    gtk_widget_queue_draw(self->ruler);
    gtk_widget_queue_draw(self->lanes_area);
}

static void on_frame_edited(EditorTimeline *self, double frame)
{
    editor_document_set_frame(self->document, (int)CLAMP(frame, 0, G_MAXINT / 2));
    show_frame(self);
}

static void editor_timeline_dispose(GObject *object)
{
    g_clear_handle_id(&EDITOR_TIMELINE(object)->ticker, g_source_remove);
    G_OBJECT_CLASS(editor_timeline_parent_class)->dispose(object);
}

static void editor_timeline_finalize(GObject *object)
{
    EditorTimeline *self = EDITOR_TIMELINE(object);
    g_array_unref(self->lanes);
    g_object_unref(self->actions);
    g_object_unref(self->renderer);
    g_object_unref(self->document);
    G_OBJECT_CLASS(editor_timeline_parent_class)->finalize(object);
}

static gboolean editor_timeline_grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(EDITOR_TIMELINE(widget)->ruler);
}

static void editor_timeline_class_init(EditorTimelineClass *class)
{
    G_OBJECT_CLASS(class)->dispose = editor_timeline_dispose;
    G_OBJECT_CLASS(class)->finalize = editor_timeline_finalize;
    GTK_WIDGET_CLASS(class)->grab_focus = editor_timeline_grab_focus;
}

static void editor_timeline_init(EditorTimeline *self)
{
    static const sheen_input_desc frame = {
        .type = SHEEN_VEC2, .flags = SHEEN_WHOLE, .slider = {0, 240}};
    static const GActionEntry entries[] = {
        {"play", .activate = play},
        {"loop", .state = "true"},
        {"step", step, .parameter_type = "i"},
        {"go-to-end", go_to_end, .parameter_type = "i"},
        {"go-to-key", go_to_key, .parameter_type = "i"},
        {"delete-key", .activate = delete_key},
    };
    self->actions = g_simple_action_group_new();
    g_action_map_add_action_entries(G_ACTION_MAP(self->actions), entries, G_N_ELEMENTS(entries),
                                    self);
    timeline_make_tracks(self);
    self->play_button =
        icon_button_new("media-playback-start-symbolic", "Play or pause (Space)", "time.play");
    self->frame_number = widget_describe(editor_number_new(&frame, "Frame"), "Frame");
    follow(self->frame_number, "edited", on_frame_edited, self);

    GtkWidget *controls = row_new(
        0,
        icon_button_new("media-seek-backward-symbolic", "One frame back (Ctrl+Left)",
                        "time.step(-1)"),
        self->play_button,
        icon_button_new("media-seek-forward-symbolic", "One frame on (Ctrl+Right)", "time.step(1)"),
        icon_toggle_new("media-playlist-repeat-symbolic", "Loop", "time.loop"), self->frame_number,
        NULL);
    g_object_set(controls, "width-request", LANE_NAME_WIDTH, "hexpand", FALSE, NULL);
    gtk_widget_add_css_class(controls, "strip");
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
    gtk_box_append(GTK_BOX(self), row_new(0, controls, self->ruler, NULL));
    GtkWidget *scroller = scrolled_new(self->lanes_area);
    gtk_scrolled_window_set_policy(GTK_SCROLLED_WINDOW(scroller), GTK_POLICY_NEVER,
                                   GTK_POLICY_EXTERNAL);
    gtk_box_append(GTK_BOX(self), scroller);
    shortcuts_install(self->ruler, KEYS_TIMELINE);
    shortcuts_install(self->lanes_area, KEYS_TIMELINE);
}

GtkWidget *editor_timeline_new(EditorDocument *document, EditorRenderer *renderer)
{
    EditorTimeline *self = g_object_new(EDITOR_TYPE_TIMELINE, NULL);
    self->document = g_object_ref(document);
    self->renderer = g_object_ref(renderer);
    timeline_find_lanes(self);
    show_frame(self);
    follow(document, "changed", timeline_find_lanes, self);
    follow(document, "selection-changed", timeline_find_lanes, self);
    follow(document, "view-changed", show_frame, self);
    follow(adw_style_manager_get_default(), "notify::dark", show_frame, self);
    return GTK_WIDGET(self);
}

GActionGroup *editor_timeline_actions(EditorTimeline *self)
{
    return G_ACTION_GROUP(self->actions);
}

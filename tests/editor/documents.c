/* Opening, saving, exporting and recovering, and what goes wrong on the way. */
#include "user.h"

#include "render/worker.h"

#include <glib/gstdio.h>
#include <sys/resource.h>

#define CHAIN "board = checker() soft = blur(source: @board)"
#define GATED "gate = test:gate() thing = object(mesh: @gate) view = render(scene: @thing)"

static void mute(const char *node)
{
    click(header_of(node));
    press("m");
    g_assert_true(box_of(node)->is_muted);
}

static guint count_drafts(void)
{
    g_auto(GStrv) drafts = list_files("sheen/drafts", ".draft");
    return g_strv_length(drafts);
}

static void expect_in_file(const char *path, const char *part)
{
    g_autofree char *text = read_text(path);
    expect_contains(text, part);
}

static void the_first_start_offers_examples_and_a_scene(void)
{
    open_file(NULL);
    /* By the keyboard, since it may have to be scrolled to. */
    GtkWidget *card = gtk_widget_get_ancestor(wait_for_text("Flat colour"), GTK_TYPE_BUTTON);
    g_assert_nonnull(gtk_picture_get_paintable(find_of_type(card, GTK_TYPE_PICTURE)));
    gtk_widget_grab_focus(card);
    press("Return");
    WAIT_UNTIL(the_document());
    g_assert_nonnull(viewed_picture());
    g_assert_null(editor_document_file(the_document()));
    press("ctrl+n");
    g_assert_nonnull(box_of("ball"));
    g_assert_nonnull(viewed_picture());
    g_assert_cmpuint(sheen_report_count(editor_renderer_outcome(the_renderer())->report), ==, 0);
    press("F1");
    wait_for_text("Delete and reconnect");
}

static void save_as_keeps_paths_and_is_recent(void)
{
    g_mkdir("elsewhere", 0777);
    expect_shell(0, "cp assets/photo.png photo.png", NULL);
    open_sketch("picture = image(file: 'photo.png')");
    press("ctrl+shift+s");
    choose_file("elsewhere/moved.json");
    expect_in_file("elsewhere/moved.json", "\"../photo.png\"");
    expect_shell(0, "sheen check elsewhere/moved.json", NULL);
    click_text("File");
    click_text("Examples");
    click_text("moved.json");
    EXPECT_INPUT("picture", "file", "'../photo.png'");
    click_text("File");
    click_text("Open Recent");
    click_text("graph.json");
    EXPECT_INPUT("picture", "file", "'photo.png'");
}

static void a_failed_save_loses_nothing(void)
{
    open_sketch(CHAIN);
    g_autofree char *before = read_text("graph.json");
    mute("soft");
    /* To the editor this is a disk that fills up after a few bytes. */
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){100, usual.rlim_max});
    gtk_widget_activate_action(GTK_WIDGET(the_window()), "win.save", NULL);
    setrlimit(RLIMIT_FSIZE, &usual);
    wait_for_text("The graph was not saved");
    answer("Close");
    EXPECT_TEXT(read_text("graph.json"), before);
    g_assert_true(editor_document_is_modified(the_document()));
    press("ctrl+s");
    expect_in_file("graph.json", "\"muted\": true");
    g_assert_false(editor_document_is_modified(the_document()));
}

static void opening_asks_and_discarded_work_stays_gone(void)
{
    write_sketch("other.json", "other = checker()");
    open_sketch(CHAIN);
    mute("soft");
    WAIT_UNTIL(count_drafts() == 1);
    press("ctrl+n");
    answer("Cancel");
    g_assert_true(box_of("soft")->is_muted);
    press("ctrl+o");
    choose_file("other.json");
    answer("Discard");
    EXPECT_WIRES("other>/");
    close_windows();
    g_assert_cmpuint(count_drafts(), ==, 0);
    open_file("graph.json");
    g_assert_null(the_window()->orphan);
    g_assert_false(box_of("soft")->is_muted);
}

static void closing_asks_and_saves(void)
{
    open_sketch(CHAIN);
    mute("soft");
    press("ctrl+w");
    answer("Save");
    WAIT_UNTIL(g_list_model_get_n_items(gtk_window_get_toplevels()) == 0);
    expect_in_file("graph.json", "\"muted\": true");
    g_assert_cmpuint(count_drafts(), ==, 0);
}

static void work_is_recovered_after_a_kill(void)
{
    write_sketch("killed.json", CHAIN);
    g_autofree char *before = read_text("killed.json");
    g_autoptr(GSubprocess) editor =
        start_program(WORDS(BUILD_ROOT "/app/editor/sheen-editor", "killed.json"));
    xdotool("search --sync --onlyvisible --name ^killed$ windowfocus --sync");
    hover((place){300, 700});
    press("ctrl+a m");
    WAIT_UNTIL(count_drafts() == 1);

    /* A draft whose editor is alive is not offered. */
    open_file(NULL);
    g_assert_null(the_window()->orphan);
    close_windows();
    g_subprocess_force_exit(editor);
    g_assert_true(g_subprocess_wait(editor, NULL, NULL));
    g_assert_cmpint(g_subprocess_get_term_sig(editor), ==, SIGKILL);

    open_file(NULL);
    answer("Recover");
    g_assert_true(box_of("soft")->is_muted && box_of("board")->is_muted);
    EXPECT_TEXT(read_text("killed.json"), before);
    press("ctrl+s");
    expect_in_file("killed.json", "\"muted\": true");
    g_assert_cmpuint(count_drafts(), ==, 0);
}

static void a_change_on_disk_is_noticed(void)
{
    open_sketch(CHAIN);
    write_sketch("graph.json", "other = checker()");
    wait_for_text("The file has changed on disk");
    press("ctrl+s");
    answer("Cancel");
    click_text("Reload");
    EXPECT_WIRES("other>/");
    g_remove("graph.json");
    wait_for_text("The file has been moved or deleted");
    g_assert_true(editor_document_is_modified(the_document()));
}

static void a_broken_file_leaves_the_document(void)
{
    write_text("broken.json", "{\"sheen\": 1, \"nodes\": [");
    open_sketch(CHAIN);
    press("ctrl+o");
    choose_file("broken.json");
    wait_for_text("The graph cannot be opened");
    answer("Close");
    EXPECT_WIRES("board>soft.source soft>/");
}

static void a_missing_plugins_node_shows_its_fault(void)
{
    open_sketch("board = checker() odd = far:away(in: @board, n: 3) soft = blur(source: @odd)");
    expect_contains(editor_renderer_fault(the_renderer(), "odd")->text, "far:away");
    drag(header_of("odd"), beside(header_of("odd"), 0, 80));
    wait_for_text("Its values and wires are kept");
    press("ctrl+s");
    expect_in_file("graph.json", "\"n\": 3");
    EXPECT_WIRES("board>odd.in odd>soft.source soft>/");
}

static void open_held(void)
{
    write_text("hold", "");
    write_sketch("graph.json", GATED);
    open_file("graph.json");
    WAIT_UNTIL(exists("held"));
}

static void editing_goes_on_during_a_slow_frame(void)
{
    open_held();
    hover(canvas_share(0.3, 0.8));
    press("Tab");
    search_for("checker");
    press("o ctrl+s");
    expect_in_file("graph.json", "\"output\": \"checker\"");
    g_assert_null(editor_renderer_frame(the_renderer()));
    g_remove("hold");
    g_autoptr(sheen_picture) expected = render_sketch("board = checker()");
    expect_same(viewed_picture(), expected, 0);
}

static void a_graph_that_hung_opens_paused(void)
{
    open_held();
    close_windows();
    open_file("graph.json");
    wait_for_text("Rendering is paused");
    g_assert_null(viewed_picture());
    g_remove("hold");
    click_text("Pause rendering");
    g_assert_nonnull(viewed_picture());
    close_windows();
    open_file("graph.json");
    g_assert_nonnull(viewed_picture());
}

static void a_sequence_is_exported(void)
{
    open_sketch("fps: 2, duration: 1.5, level = value(value: {keys: [[0, 0], [1, 1]]})");
    press("ctrl+shift+e");
    choose_file("clip.png");
    wait_for_text("Exported 3 of 3 frames");
    expect_shell(0, "sheen render graph.json --time 0.5 -o half.png && cmp half.png clip0001.png",
                 NULL);
}

static void a_placeholder_is_never_exported(void)
{
    open_sketch("lost = image(file: 'gone.png')");
    g_assert_nonnull(viewed_picture());
    press("ctrl+e");
    choose_file("wrong.png");
    wait_for_text("The export failed");
    g_assert_false(exists("wrong.png"));
}

static void start_a_held_export(const char *name)
{
    open_sketch(GATED);
    write_text("hold", "");
    press("ctrl+shift+e");
    choose_file(name);
    wait_for_text("Exporting frame 1 of 120");
}

static void an_export_is_cancelled(void)
{
    start_a_held_export("long.png");
    click_text("Cancel the export");
    g_remove("hold");
    wait_for_text("Exported ");
    g_assert_false(exists("long0001.png"));
}

/* As a signal to end the program does. */
static void destroying_the_window_cancels_its_export(void)
{
    start_a_held_export("left.png");
    close_windows();
    g_remove("hold");
    WAIT_UNTIL(workers_wait(0));
    g_assert_false(exists("left0001.png"));
}

void add_tests(void)
{
    start_application(1);
    ADD_TEST(the_first_start_offers_examples_and_a_scene);
    ADD_TEST(save_as_keeps_paths_and_is_recent);
    ADD_TEST(a_failed_save_loses_nothing);
    ADD_TEST(opening_asks_and_discarded_work_stays_gone);
    ADD_TEST(closing_asks_and_saves);
    ADD_TEST(work_is_recovered_after_a_kill);
    ADD_TEST(a_change_on_disk_is_noticed);
    ADD_TEST(a_broken_file_leaves_the_document);
    ADD_TEST(a_missing_plugins_node_shows_its_fault);
    ADD_TEST(editing_goes_on_during_a_slow_frame);
    ADD_TEST(a_graph_that_hung_opens_paused);
    ADD_TEST(a_sequence_is_exported);
    ADD_TEST(a_placeholder_is_never_exported);
    ADD_TEST(an_export_is_cancelled);
    ADD_TEST(destroying_the_window_cancels_its_export);
}

/* Loops through a feedback node: wiring them, their layout, and running them up. */
#include "user.h"

#include "render/run_up.h"

#define COUNTER "past = feedback(source: @sum, space: 'data') sum = math(a: @past, b: 0.005) "

static const cable *cable_into(const char *node)
{
    return box_of(node)->cables_in->pdata[0];
}

static void only_a_delayed_loop_can_be_wired(void)
{
    open_sketch("past = feedback() sum = math(a: @past, b: 0.005) last = math(a: @sum)");
    drag(output_socket("last", NULL), input_socket("past", "initial"));
    wait_for_text("That would make a cycle");
    drag_and_hold(output_socket("last", NULL), input_socket("past", "source"));
    GHashTable *unfit = the_canvas()->unfit_ports;
    g_assert_false(g_hash_table_contains(unfit, box_find_port(box_of("past"), "source", false)));
    g_assert_true(g_hash_table_contains(unfit, box_find_port(box_of("sum"), "b", false)));
    let_go();
    EXPECT_WIRES("last>/ last>past.source past>sum.a sum>last.a");
    drag(output_socket("past", NULL), input_socket("past", "source"));
    EXPECT_INPUT("past", "source", "{'from':'past'}");
}

static void a_loop_runs_left_to_right_and_returns_over_its_nodes(void)
{
    open_sketch("sum = math(a: @fade, b: 0.005) fade = math(a: @past) past = feedback(source: "
                "@sum) last = math(a: @sum)");
    const char *const *order = WORDS("past", "fade", "sum", "last");
    for (int i = 0; i < 3; i++)
        g_assert_cmpfloat(box_of(order[i])->bounds.origin.x, <,
                          box_of(order[i + 1])->bounds.origin.x);
    point curves[MOST_CURVES][4];
    g_assert_cmpuint(cable_curves(cable_into("past"), curves), ==, 3);
    for (int i = 0; i < 3; i++)
        g_assert_cmpfloat(curves[1][0].y, <, box_of(order[i])->bounds.origin.y);

    place on_it = on_canvas((point){(curves[1][0].x + curves[1][3].x) / 2, curves[1][0].y});
    drag_with("ctrl", RIGHT_BUTTON, beside(on_it, 0, -10), beside(on_it, 0, 10));
    EXPECT_INPUT("past", "source", "");
}

static void the_frame_at_rest_is_exact_wherever_the_playhead_has_been(void)
{
    static const int frames[] = {90, 20, 21, 110};
    open_sketch(COUNTER);
    for (size_t i = 0; i < G_N_ELEMENTS(frames); i++) {
        editor_document_set_frame(the_document(), frames[i]);
        g_assert_cmpfloat_with_epsilon(color_at(viewed_picture(), 0, 0).g, 0.005 * (frames[i] + 1),
                                       0.004);
    }
}

static void a_long_run_up_gives_way_to_an_edit(void)
{
    open_sketch("size: [1920, 1080], duration: 3000, " COUNTER);
    editor_document_set_frame(the_document(), 80000);
    WAIT_UNTIL(editor_renderer_outcome(the_renderer())->is_draft);
    WAIT_UNTIL(editor_renderer_frames_left(the_renderer()) > 0);
    click(header_of("past"));
    press("Delete");
    g_assert_cmpfloat_with_epsilon(color_at(viewed_picture(), 0, 0).g, 0.005, 0.002);
}

static void note_drift(double *worst)
{
    const sheen_picture *picture = editor_renderer_frame(the_renderer())->picture;
    double exact = 0.005 * (editor_document_frame(the_document()) + 1);
    *worst = MAX(*worst, fabs(color_at(picture, 0, 0).g - exact));
}

static void playing_drops_no_frame_of_the_loop(void)
{
    double worst = 0;
    open_sketch("fps: 1000, duration: 100, " COUNTER);
    gulong watcher =
        g_signal_connect_swapped(the_renderer(), "rendered", G_CALLBACK(note_drift), &worst);
    gtk_widget_activate_action(the_canvas()->area, "time.play", NULL);
    WAIT_UNTIL(editor_document_frame(the_document()) > 60);
    g_signal_handler_disconnect(the_renderer(), watcher);
    g_assert_cmpfloat(worst, <, 0.004);
}

static bool is_due_after(double frames_left G_GNUC_UNUSED, void *count)
{
    return --*(int *)count < 0;
}

static void an_interrupted_run_up_goes_on_where_it_was(void)
{
    const sheen_size size = {8, 8};
    g_autoptr(sheen_report) report = sheen_report_new();
    g_autoptr(sheen_plan) plan = compile_sketch(COUNTER, OPTIMISED);
    sheen_player *player = shared_player();
    g_assert_true(sheen_player_load(player, plan, report));
    double behind = 90;
    while (!run_up_to(player, plan, 3, size, (interruption){is_due_after, &(int){2}})) {
        g_assert_cmpfloat(sheen_player_frames_behind(player, 3, size), <, behind);
        behind = sheen_player_frames_behind(player, 3, size);
    }
    g_assert_cmpfloat(behind, <, 90);
}

static void drafts_keep_their_size_while_the_speed_wavers(void)
{
    const sheen_size full = {1280, 720};
    draft_pace pace = {0};
    draft_pace_plan(&pace, full, (sheen_size){480, 270});
    draft_pace_plan(&pace, full, (sheen_size){320, 180});
    draft_pace_plan(&pace, full, (sheen_size){640, 360});
    g_assert_cmpint(pace.size.width, ==, 480);
    draft_pace_plan(&pace, full, (sheen_size){160, 90});
    g_assert_cmpint(pace.size.width, ==, 160);
}

void add_tests(void)
{
    start_application(1);
    ADD_TEST(only_a_delayed_loop_can_be_wired);
    ADD_TEST(a_loop_runs_left_to_right_and_returns_over_its_nodes);
    ADD_TEST(the_frame_at_rest_is_exact_wherever_the_playhead_has_been);
    ADD_TEST(a_long_run_up_gives_way_to_an_edit);
    ADD_TEST(playing_drops_no_frame_of_the_loop);
    ADD_TEST(an_interrupted_run_up_goes_on_where_it_was);
    ADD_TEST(drafts_keep_their_size_while_the_speed_wavers);
}

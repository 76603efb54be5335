/* The feedback node, and how the player comes by the frames before. */
#include "pixels.h"

#include <sheen/edit.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(sheen_player, sheen_player_free)

static const sheen_size SIZE = {48, 32};

/* Adds 0.01 a frame, at 10 frames a second. */
#define COUNTER                                                                                    \
    "fps: 10, before = feedback(source: @count, initial: [0.1, 0.1, 0.1])"                         \
    "count = math(a: @before, b: 0.01)"

/* Keys, the clock, a scene, a filter and a warp, all inside the loop. */
#define TRAILS                                                                                     \
    "ball = object(color: [3, 1, 0.2], scale: 0.4,"                                                \
    "              position: {keys: [[0, [-1, 0, 0]], [4, [1, 1, 0]]]})"                           \
    "view = render(scene: @ball, camera: @front)"                                                  \
    "drift = math(op: 'multiply', a: @clock, b: 0.01)"                                             \
    "swirl = uv_transform(offset: @drift)"                                                         \
    "before = feedback(source: @trail, uv: @swirl)"                                                \
    "soft = blur(source: @before, radius: 1)"                                                      \
    "trail = mix(a: @view, b: @soft, factor: 0.95)"                                                \
    "out = grade(color: @trail, exposure: 1)"

static void add_sightings(void)
{
    const sighting sightings[] = {
        {"frame 0 gets the initial value", COUNTER, {CENTRE(GREY(0.11))}},
        {"each frame is one step", COUNTER, {CENTRE(GREY(0.41))}, 3},
        {"a time between frames takes no step", COUNTER, {CENTRE(GREY(0.12))}, 0.19},
        {"before frame 0 is as at it", COUNTER, {CENTRE(GREY(0.11))}, -5},
        {"the source is seen at the time of the frame before",
         "fps: 10, late = feedback(source: @clock)",
         {CENTRE(GREY(0.4))},
         0.55},
        {"two in a row are two frames late",
         "fps: 10, late = feedback(source: @clock) later = feedback(source: @late)",
         {CENTRE(GREY(0.3))},
         0.5},
        {"two can read each other",
         "fps: 1, a = feedback(source: @b, initial: '#f00') b = feedback(source: @a, initial: "
         "'#00f')",
         {CENTRE(RED)},
         7},
        {"one can start from another",
         SKETCH("a = feedback(source: '#f00', initial: '#0f0')",
                "b = feedback(source: @b, initial: @a)"),
         {CENTRE(GREEN)},
         1},
        {"data keeps its signs and whatever is in alpha",
         SKETCH(
             "kept = feedback(source: @kept, initial: [-0.25, 100000, 0, -3], space: 'data')",
             "parts = split(value: @kept) moved = combine(x: @parts.x, y: @parts.y, z: @parts.w)",
             "out = math(op: 'divide', a: @moved, b: [-1, 200000, -4])"),
         {CENTRE(RGB(0.25, 0.5, 0.75))},
         1},
        {"small steps add up",
         SKETCH("fps: 10, before = feedback(source: @sum, initial: 100)",
                "sum = math(a: @before, b: 0.005) out = math(op: 'subtract', a: @sum, b: 100)"),
         {CENTRE(GREY(0.255))},
         5},
        {"it has its own resolution",
         SKETCH("kept = feedback(source: @kept, initial: @point.uv, resolution: [2, 2],",
                "                filter: 'nearest')"),
         {AT(-2, -0.2, RGB(0.25, 0.25, 0)), AT(0.2, -2, RGB(0.75, 0.25, 0))},
         0.2},
        {"its resolution may change",
         SKETCH("fps: 10, before = feedback(source: @count,",
                "                           resolution: {keys: [[0, [2, 2]], [1, [30, 9]]]})",
                "count = mix(a: @before, b: [1, 1, 1, 1], factor: 0.1)"
                "out = split(value: @count) grey = value(value: @out.w)"),
         {CENTRE(GREY(0.686))},
         1},
        {"muted it gives the initial value",
         "muted before = feedback(source: @count, initial: 0.3) count = math(a: @before, b: 0.1)",
         {CENTRE(GREY(0.4))},
         1},
    };
    ADD_ROWS(shows, sightings);
}

static const refusal refusals[] = {
    {"only the source may close a loop",
     "before = feedback(initial: @count) count = math(a: @before)",
     {"cycle"}},
    {"a fault behind the source counts",
     "lost = image(file: 'lost.png') late = feedback(source: @lost)",
     {"node \"lost\"", "lost.png"}},
};

static sheen_player *fresh_player(const char *sketch)
{
    shared_player();
    sheen_player *player = sheen_player_new();
    g_autoptr(sheen_plan) plan = compile_sketch(sketch, OPTIMISED);
    load_plan(player, plan);
    return player;
}

static void expect_as_if_alone(sheen_player *player, const char *sketch, double seconds)
{
    g_autoptr(sheen_player) alone = fresh_player(sketch);
    draw_frame(alone, seconds, SIZE);
    g_autoptr(sheen_picture) expected = sheen_player_read(alone);
    draw_frame(player, seconds, SIZE);
    g_autoptr(sheen_picture) actual = sheen_player_read(player);
    expect_same(actual, expected, 0);
}

static void frame_90_is_the_same_alone_as_in_a_sequence(void)
{
    for (int stride = 1; stride <= 9; stride += 8) {
        g_autoptr(sheen_player) player = fresh_player(TRAILS);
        for (int frame = 0; frame < 90; frame += stride)
            draw_frame(player, frame / 30.0, SIZE);
        expect_as_if_alone(player, TRAILS, 90 / 30.0);
    }
}

static void any_order_of_times_and_sizes_gives_the_same_frames(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    g_autoptr(sheen_player) player = fresh_player(TRAILS);
    for (int i = 0; i < 12; i++) {
        draw_frame(player, g_rand_double_range(random, 0, 0.4), i % 4 ? SIZE : (sheen_size){9, 7});
        expect_as_if_alone(player, TRAILS, g_rand_int_range(random, 0, 24) / 60.0);
    }
}

static uint64_t passes_of_frame(sheen_player *player, int frame)
{
    uint64_t before = sheen_player_get_stats(player).passes_run;
    draw_frame(player, frame / 10.0, SIZE);
    return sheen_player_get_stats(player).passes_run - before;
}

static void a_sequence_steps_once_a_frame(void)
{
    g_autoptr(sheen_player) player = fresh_player(COUNTER);
    passes_of_frame(player, 1);
    passes_of_frame(player, 2);
    uint64_t allocations = sheen_player_get_stats(player).allocations;
    for (int frame = 3; frame < 9; frame++)
        g_assert_cmpuint(passes_of_frame(player, frame), ==, 2);
    g_assert_cmpuint(passes_of_frame(player, 8), ==, 0);
    g_assert_cmpuint(passes_of_frame(player, 13), ==, 4 + 2);
    g_assert_cmpuint(sheen_player_get_stats(player).allocations, ==, allocations);
}

static void load_with(sheen_player *player, const char *from, const char *to, GString *sketch)
{
    g_assert_cmpuint(g_string_replace(sketch, from, to, 0), ==, 1);
    g_autoptr(sheen_plan) plan = compile_sketch(sketch->str, OPTIMISED);
    load_plan(player, plan);
}

static void only_a_change_inside_the_loop_runs_it_again(void)
{
    g_autoptr(GString) sketch = g_string_new(TRAILS);
    g_autoptr(sheen_player) player = fresh_player(TRAILS);
    draw_frame(player, 0.5, SIZE);
    load_with(player, "exposure: 1", "exposure: 2", sketch);
    g_assert_cmpfloat(sheen_player_frames_behind(player, 0.5, SIZE), ==, 0);

    /* The second leaves this frame's value as it is, and changes only those before. */
    const char *const changes[][2] = {
        {"0.95", "0.9"}, {"[4, [", "[0.4, [0, -1, 0]], [0.45, [-0.775, 0.1125, 0]], [4, ["}};
    for (size_t i = 0; i < G_N_ELEMENTS(changes); i++) {
        load_with(player, changes[i][0], changes[i][1], sketch);
        g_assert_cmpfloat(sheen_player_frames_behind(player, 0.5, SIZE), ==, 15);
        expect_as_if_alone(player, sketch->str, 0.5);
    }
}

static void expect_count(sheen_player *player, double seconds, double level)
{
    draw_frame(player, seconds, SIZE);
    g_autoptr(sheen_picture) picture = sheen_player_read(player);
    g_assert_cmpfloat_with_epsilon(color_at(picture, 0, 0).r, level, 0.004);
}

static void a_limited_run_up_carries_on_and_leaves_no_trace(void)
{
    g_autoptr(GString) sketch = g_string_new(COUNTER);
    g_autoptr(sheen_player) player = fresh_player(COUNTER);
    sheen_player_limit_run_up(player, 3);
    expect_count(player, 0.2, 0.13);
    g_assert_cmpfloat(sheen_player_frames_behind(player, 0.2, SIZE), ==, 0);
    expect_count(player, 2, 0.16);
    load_with(player, "b: 0.01", "b: 0.02", sketch);
    expect_count(player, 2, 0.17);
    g_assert_cmpfloat(sheen_player_frames_behind(player, 2, SIZE), ==, 20);
    sheen_player_limit_run_up(player, 0);
    expect_as_if_alone(player, sketch->str, 2);
}

static void a_time_out_of_reach_is_refused(void)
{
    g_autoptr(sheen_report) report = sheen_report_new();
    g_autoptr(sheen_player) player = fresh_player(COUNTER);
    g_assert_false(sheen_player_draw(player, 1e9, SIZE, report));
    g_autofree char *messages = report_text(report);
    expect_contains(messages, "node \"before\"");
    expect_count(player, 1, 0.21);
}

static bool connects(sheen_graph *graph, const char *from, const char *to, const char *input)
{
    g_autoptr(sheen_report) report = sheen_report_new();
    return sheen_graph_connect(
        graph, shared_registry(), &(sheen_wire){from, NULL, to, input}, report);
}

static void edits_close_a_loop_only_through_the_source(void)
{
    g_autoptr(sheen_graph) graph = parse_sketch("before = feedback() count = math()");
    g_assert_true(connects(graph, "count", "before", "source"));
    g_assert_true(connects(graph, "before", "count", "a"));
    g_assert_true(connects(graph, "before", "before", "source"));
    g_assert_true(connects(graph, "count", "before", "source"));
    g_assert_false(connects(graph, "count", "before", "initial"));

    sheen_graph_remove_nodes(graph, shared_registry(), WORDS("before"), true);
    sheen_plan_unref(compile_graph(graph, OPTIMISED));
}

static void a_frames_signature_is_not_that_of_a_memory(void)
{
    g_autoptr(sheen_plan) plan =
        compile_sketch(SKETCH("still = feedback(source: '#f00') seen = feedback(source: @view)",
                              "both = mix(a: @seen, b: @still)",
                              "ball = object(color: @both, position: {keys: [[0, 0], [1, 1]]})",
                              "view = render(scene: @ball)"),
                       OPTIMISED);
    g_assert_cmpuint(sheen_plan_signature(plan, 0, SIZE), !=, sheen_plan_signature(plan, 1, SIZE));
}

static void a_slow_field_is_computed_once_for_the_frame_and_the_memory(void)
{
    g_autoptr(sheen_plan) plan =
        compile_sketch(SKETCH("before = feedback(source: @faded) puffs = noise(speed: 1)",
                              "smoke = math(a: @before, b: @puffs)",
                              "faded = grade(color: @smoke, exposure: -1)",
                              "shown = vignette(color: @smoke)"),
                       OPTIMISED);
    int count = 0;
    for (size_t i = 0; i < sheen_plan_get_info(plan)->pass_count; i++)
        count += g_strv_contains(sheen_plan_get_pass(plan, i)->nodes, "puffs");
    g_assert_cmpint(count, ==, 1);
}

void add_tests(void)
{
    ADD_TEST(a_slow_field_is_computed_once_for_the_frame_and_the_memory);
    add_sightings();
    ADD_ROWS(refuses, refusals);
    ADD_TEST(frame_90_is_the_same_alone_as_in_a_sequence);
    ADD_TEST(any_order_of_times_and_sizes_gives_the_same_frames);
    ADD_TEST(a_sequence_steps_once_a_frame);
    ADD_TEST(only_a_change_inside_the_loop_runs_it_again);
    ADD_TEST(a_limited_run_up_carries_on_and_leaves_no_trace);
    ADD_TEST(a_frames_signature_is_not_that_of_a_memory);
    ADD_TEST(a_time_out_of_reach_is_refused);
    ADD_TEST(edits_close_a_loop_only_through_the_source);
}

/* The work that a plan and a player save: passes, programs, draws and targets. */
#include "chains.h"
#include "pixels.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(sheen_player, sheen_player_free)

static const sheen_size SIZE = {96, 64};

/* Its counts start at zero, and it has no results from other tests. */
static sheen_player *fresh_player(const char *sketch, uint32_t disabled)
{
    shared_player();
    sheen_player *player = sheen_player_new();
    g_autoptr(sheen_plan) plan = compile_sketch(sketch, disabled);
    load_plan(player, plan);
    return player;
}

static uint64_t passes_of_frame(sheen_player *player, double seconds)
{
    uint64_t before = sheen_player_get_stats(player).passes_run;
    draw_frame(player, seconds, SIZE);
    return sheen_player_get_stats(player).passes_run - before;
}

static void fifty_pointwise_nodes_are_one_pass(void)
{
    g_autofree char *sketch = chain_sketch("n0 = image(file: 'assets/photo.png')",
                                           "a$ = grade(color: @n^, exposure: 0.1)"
                                           "b$ = vignette(color: @a$, amount: 0.1)"
                                           "c$ = math(a: @b$, b: 0.01)"
                                           "d$ = mask_blend(color: @c$, mask: 0.9)"
                                           "n$ = blend(base: @d$, layer: @point, opacity: 0.02)",
                                           10, "");
    g_autoptr(sheen_plan) fused = compile_sketch(sketch, OPTIMISED);
    g_autoptr(sheen_plan) plain = compile_sketch(sketch, PLAIN);
    g_assert_cmpuint(sheen_plan_get_info(fused)->pass_count, ==, 1);
    g_assert_cmpuint(sheen_plan_get_info(plain)->pass_count, >=, 50);
    g_autoptr(sheen_picture) actual = render_plan(fused, 0);
    g_autoptr(sheen_picture) expected = render_plan(plain, 0);
    expect_same(actual, expected, 1);
}

static sheen_player_stats stats_of_objects(const char *wire, int count)
{
    g_autofree char *pattern = g_strdup_printf("skin$ = lambert(color: [0.$, 0.5, 0.5])"
                                               "ball$ = object(color: %s, position: [0.$, 0, 0])"
                                               "all$ = group(scene: [@all^, @ball$])",
                                               wire);
    g_autofree char *sketch =
        chain_sketch("all0 = light()", pattern, count, "view = render(scene: @all$)");
    g_autoptr(sheen_player) player = fresh_player(sketch, OPTIMISED);
    draw_frame(player, 0, SIZE);
    return sheen_player_get_stats(player);
}

static void a_hundred_objects_share_a_program(void)
{
    g_assert_cmpuint(stats_of_objects("@skin$", 100).programs_linked, ==,
                     stats_of_objects("@skin$", 1).programs_linked);
}

#define TWO_BALLS(first_color)                                                                     \
    SKETCH("tiles = checker() rim = fresnel() skin = lambert(color: @tiles)",                      \
           "first = object(color: " first_color ") second = object(color: @skin, position: 1)",    \
           "view = render(scene: [@first, @second])",                                              \
           "soft = blur(source: @view) v = vignette(color: @soft)")

static void a_rewire_links_only_the_program_that_it_changes(void)
{
    g_autoptr(sheen_player) player = fresh_player(TWO_BALLS("@tiles"), OPTIMISED);
    uint64_t linked = sheen_player_get_stats(player).programs_linked;
    g_autoptr(sheen_plan) rewired = compile_sketch(TWO_BALLS("@rim"), OPTIMISED);
    load_plan(player, rewired);
    g_assert_cmpuint(sheen_player_get_stats(player).programs_linked, ==, linked + 1);
}

static void objects_of_one_material_share_a_draw_call(void)
{
    g_assert_cmpuint(stats_of_objects("@skin1", 100).draw_calls, ==,
                     stats_of_objects("@skin1", 1).draw_calls);
}

static sheen_picture *render_with(sheen_player *player, const sheen_graph *graph)
{
    g_autoptr(sheen_plan) plan = compile_graph(graph, OPTIMISED);
    load_plan(player, plan);
    draw_frame(player, 0, SIZE);
    return sheen_player_read(player);
}

typedef struct change {
    const char *name, *node, *input, *value;
} change;

static void a_new_value_shows_and_compiles_nothing(const void *row)
{
    const change *self = row;
    g_autoptr(sheen_report) report = sheen_report_new();
    g_autoptr(sheen_graph) graph = parse_sketch(BUSY_SCENE);
    g_autoptr(sheen_picture) before = render_with(shared_player(), graph);
    uint64_t linked = sheen_player_get_stats(shared_player()).programs_linked;

    g_assert_true(sheen_graph_set_input(graph, shared_registry(), self->node, self->input,
                                        self->value, report));
    g_autoptr(sheen_picture) after = render_with(shared_player(), graph);
    g_assert_cmpuint(sheen_player_get_stats(shared_player()).programs_linked, ==, linked);
    g_assert_cmpfloat(sheen_picture_compare(after, before, (sheen_tolerance){0}, NULL), >, 0);

    g_autoptr(sheen_plan) unkept = compile_graph(graph, SHEEN_KEEP_RESULTS);
    g_autoptr(sheen_picture) expected = render_plan(unkept, 0);
    expect_same(after, expected, 0);
}

#define STILL_SCENE                                                                                \
    "skin = lambert()"                                                                             \
    "ball = object(color: @skin)"                                                                  \
    "sun = light()"                                                                                \
    "view = render(scene: [@ball, @sun])"                                                          \
    "soft = blur(source: @view)"

static void only_changed_passes_run_again(void)
{
    g_autoptr(sheen_player) player = fresh_player(
        SKETCH(STILL_SCENE, "v = grade(color: @soft, exposure: {keys: [[0, 0], [2, 1]]})"),
        OPTIMISED);
    g_assert_cmpuint(passes_of_frame(player, 0), >, 3);
    g_assert_cmpuint(passes_of_frame(player, 1), ==, 1);
    g_assert_cmpuint(passes_of_frame(player, 2), ==, 1);
    g_assert_cmpuint(passes_of_frame(player, 3), ==, 0);

    g_autoptr(sheen_plan) edited =
        compile_sketch(STILL_SCENE "v = vignette(color: @soft)", OPTIMISED);
    load_plan(player, edited);
    g_assert_cmpuint(passes_of_frame(player, 3), ==, 1);
}

static void a_moving_camera_keeps_the_shadows(void)
{
    g_autoptr(sheen_player) player =
        fresh_player("skin = lambert()"
                     "ball = object(color: @skin)"
                     "sun = light()"
                     "eye = camera(position: {keys: [[0, 2], [9, 3]]})"
                     "view = render(scene: [@ball, @sun], camera: @eye)",
                     OPTIMISED);
    uint64_t first = passes_of_frame(player, 0);
    g_assert_cmpuint(passes_of_frame(player, 1), ==, first - 1);
}

static void the_plain_plan_runs_every_pass(void)
{
    g_autoptr(sheen_player) player = fresh_player(STILL_SCENE, PLAIN);
    uint64_t first = passes_of_frame(player, 0);
    g_assert_cmpuint(passes_of_frame(player, 0), ==, first);
}

static void steady_frames_take_no_textures_or_buffers(void)
{
    g_autoptr(sheen_player) player = fresh_player(BUSY_SCENE, OPTIMISED);
    for (int frame = 0; frame < 3; frame++)
        draw_frame(player, frame / 30.0, SIZE);
    sheen_player_stats before = sheen_player_get_stats(player);
    for (int frame = 3; frame < 120; frame += 13)
        g_assert_cmpuint(passes_of_frame(player, frame / 30.0), >, 0);
    g_assert_cmpuint(sheen_player_get_stats(player).allocations, ==, before.allocations);
    g_assert_cmpuint(sheen_player_get_stats(player).target_bytes, ==, before.target_bytes);
}

static uint64_t bytes_for_blurs(int count)
{
    g_autofree char *sketch =
        chain_sketch("n0 = value(value: @clock)", "n$ = blur(source: @n^, radius: 1)", count, "");
    g_autoptr(sheen_player) player = fresh_player(sketch, OPTIMISED);
    draw_frame(player, 0, SIZE);
    return sheen_player_get_stats(player).target_bytes;
}

static void a_chain_of_filters_takes_turns_with_its_targets(void)
{
    g_assert_cmpuint(bytes_for_blurs(100), ==, bytes_for_blurs(2));
}

static void a_frame_does_not_depend_on_those_before(void)
{
    g_autoptr(sheen_player) alone = fresh_player(BUSY_SCENE, OPTIMISED);
    g_autoptr(sheen_player) in_turn = fresh_player(BUSY_SCENE, OPTIMISED);
    draw_frame(alone, 3, SIZE);
    g_autoptr(sheen_picture) expected = sheen_player_read(alone);

    for (int frame = 0; frame <= 90; frame += 6)
        draw_frame(in_turn, frame / 30.0, SIZE);
    g_autoptr(sheen_picture) played = sheen_player_read(in_turn);
    expect_same(played, expected, 0);

    draw_frame(in_turn, 3.9, (sheen_size){33, 77});
    draw_frame(in_turn, 3, SIZE);
    g_autoptr(sheen_picture) rewound = sheen_player_read(in_turn);
    expect_same(rewound, expected, 0);
}

void add_tests(void)
{
    static const change changes[] = {
        {"colour", "matte", "color", "#f80"},
        {"a default", "sun", "intensity", "0"},
        {"a light's direction", "sun", "direction", "[1, -1, 0]"},
        {"position", "ball", "position", "[-0.5, 0.5, 0]"},
        {"keys for a literal", "out", "opacity", "{\"keys\": [[0, 1], [1, 0]]}"},
        {"blur radius", "soft", "radius", "1"},
        {"grab blur", "behind", "blur", "5"},
        {"ink size", "shots", "size", "2"},
        {"ink hits", "shots", "hits", "[]"},
        {"bounces", "glass", "bounces", "0"},
        {"samples", "view", "samples", "1"},
        {"capture size", "probe", "size", "4"},
    };
    ADD_TEST(fifty_pointwise_nodes_are_one_pass);
    ADD_TEST(a_hundred_objects_share_a_program);
    ADD_TEST(a_rewire_links_only_the_program_that_it_changes);
    ADD_TEST(objects_of_one_material_share_a_draw_call);
    ADD_ROWS(a_new_value_shows_and_compiles_nothing, changes);
    ADD_TEST(only_changed_passes_run_again);
    ADD_TEST(a_moving_camera_keeps_the_shadows);
    ADD_TEST(the_plain_plan_runs_every_pass);
    ADD_TEST(steady_frames_take_no_textures_or_buffers);
    ADD_TEST(a_chain_of_filters_takes_turns_with_its_targets);
    ADD_TEST(a_frame_does_not_depend_on_those_before);
}

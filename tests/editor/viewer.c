/* The viewer: what it shows, and handling the scene in it. */
#include "user.h"

#define BALL "size: [160, 90], ball = object(color: '#f00') "
#define SCENE BALL "view = render(scene: @ball, camera: @front)"
#define MIDDLE in_picture(0.5, 0.5)

/* @front shows 4.1 m from top to bottom. */
static float metres_a_pixel(void)
{
    return 4.1F / viewer_picture_bounds(the_viewer()).size.height;
}

static place handle_tip(int axis)
{
    rig handles;
    g_assert_true(rig_find(the_viewer(), &handles));
    vec2s tip = rig_project(&handles, glms_vec3_add(handles.position, handles.axes[axis]));
    return place_in(the_viewer()->area, tip.x, tip.y);
}

static void any_port_is_shown(void)
{
    open_sketch(SCENE);
    g_assert_cmphex(screen_pixel(MIDDLE), ==, 0xff0000);
    click_with("ctrl+shift", LEFT_BUTTON, output_socket("view", "depth"));
    wait_for_text("view.depth");
    viewed_picture();
    display_range range = editor_renderer_frame(the_renderer())->range;
    g_assert_true(range.is_stretched);
    g_assert_cmpfloat_with_epsilon(range.low, 4.5, 0.01);
    g_assert_cmpfloat(range.high, <, 5.01);

    hover(MIDDLE);
    WAIT_UNTIL(editor_renderer_values(the_renderer()));
    g_assert_cmpfloat_with_epsilon(
        editor_renderer_values(the_renderer())->values[(size_t)4 * (45 * 160 + 80)], 4.5, 0.01);
    for (const char *const *node = WORDS("ball", "front"); *node; node++) {
        click_with("ctrl+shift", LEFT_BUTTON, header_of(*node));
        g_assert_cmpfloat(color_at(viewed_picture(), 80, 45).r, ==, 1);
    }
    click_text("Show the output again");
    g_assert_null(editor_document_viewed(the_document(), &(size_t){0}));
}

static void patterns_are_shown_flat_and_materials_on_a_ball(void)
{
    open_sketch("size: [160, 90], paint = lambert() dot = shape() dark = vignette(color: @dot)");
    for (const char *const *node = WORDS("dot", "dark", "paint"); *node; node++) {
        click_with("ctrl+shift", LEFT_BUTTON, header_of(*node));
        bool has_wall = color_at(viewed_picture(), 0, 0).r > 0;
        g_assert_cmpint(has_wall, ==, g_str_equal(*node, "paint"));
    }
}

static void channels_and_sizes_are_chosen(void)
{
    open_sketch(BALL "view = render(scene: @ball, camera: @front, background: [0, 0, 0, 0])");
    guint32 ground = screen_pixel(in_picture(0.1, 0.1));
    g_assert_true(ground == 0x666666 || ground == 0x999999);
    click_text("Channels");
    click_text("Alpha");
    WAIT_UNTIL(screen_pixel(MIDDLE) == 0xffffff);
    g_assert_cmphex(screen_pixel(in_picture(0.1, 0.1)), ==, 0);
    click_text("Actual size");
    g_assert_cmpfloat(viewer_picture_bounds(the_viewer()).size.width, ==, 160);
    click_text("Fit (");
    g_assert_cmpfloat(viewer_picture_bounds(the_viewer()).size.width, >, 400);
}

static void an_object_is_picked_and_handled(void)
{
    open_sketch(SCENE);
    click(MIDDLE);
    WAIT_UNTIL(editor_document_is_selected(the_document(), "ball"));
    drag(handle_tip(0), beside(handle_tip(0), 50, 20));
    g_assert_cmpfloat_with_epsilon(value_of("ball", "position", 0), 50 * metres_a_pixel(), 0.02);
    g_assert_cmpfloat(value_of("ball", "position", 1), ==, 0);

    press("r");
    place right = handle_tip(0);
    drag_with("ctrl", LEFT_BUTTON, beside(right, -20, -50), beside(right, -120, -50));
    EXPECT_INPUT("ball", "rotation", "[0,0,90]");
    press("s");
    drag(handle_tip(0), beside(handle_tip(0), 0, -35));
    g_assert_cmpfloat_with_epsilon(value_of("ball", "scale", 0), 1.5, 0.05);
    g_assert_cmpint(count_undo_steps(), ==, 3);
    viewed_picture();
    click(in_picture(0.05, 0.9));
    WAIT_UNTIL(!editor_document_active_node(the_document()));
}

static void mirrors_lights_and_projectors_have_handles(void)
{
    open_sketch(BALL "lamp = light(kind: 'point', position: [0, 1, 0]) glass = mirror() "
                     "slide = projector(position: [0, 0.5, 2]) "
                     "view = render(scene: [@ball, @lamp, @glass, @slide], camera: @front)");
    for (const char *const *node = WORDS("lamp", "glass", "slide"); *node; node++) {
        click(header_of(*node));
        drag(handle_tip(0), beside(handle_tip(0), -40, 0));
        g_assert_cmpfloat_with_epsilon(value_of(*node, "position", 0), -40 * metres_a_pixel(),
                                       0.02);
    }
}

static void the_camera_orbits_pans_and_zooms(void)
{
    open_sketch(BALL "view = render(scene: @ball)");
    drag(MIDDLE, beside(MIDDLE, 90, 0));
    EXPECT_WIRES("ball>view.scene camera>view.camera view>/");
    g_assert_cmpint(count_undo_steps(), ==, 1);
    float x = value_of("camera", "position", 0);
    g_assert_cmpfloat(x, <, -1);
    g_assert_cmpfloat_with_epsilon(hypotf(x, value_of("camera", "position", 2)), 3, 0.01);
    for (const char *const *node = WORDS("ball", "view", SHEEN_OUTPUT_NODE); *node; node++)
        g_assert_false(rects_overlap(box_of("camera")->bounds, box_of(*node)->bounds));

    click_with(NULL, WHEEL_UP, MIDDLE);
    g_assert_cmpfloat_with_epsilon(value_of("camera", "position", 0), x / 1.1, 0.01);
    viewed_picture();
    drag_with("shift", LEFT_BUTTON, MIDDLE, beside(MIDDLE, 120, 0));
    viewed_picture();
    g_assert_cmphex(screen_pixel(beside(MIDDLE, 120, 0)), ==, 0xff0000);
    g_assert_cmphex(screen_pixel(MIDDLE), ==, 0);
}

static void a_click_shoots_ink(void)
{
    open_sketch(BALL "shots = ink(mode: 'over') "
                     "view = render(scene: [@ball, @shots], camera: @front)");
    click(header_of("shots"));
    click(MIDDLE);
    WAIT_UNTIL(editor_document_is_modified(the_document()));
    g_assert_cmpfloat(color_at(viewed_picture(), 80, 45).g, >, 0.9);
    EXPECT_SELECTION("shots");
}

static void a_changed_image_reloads(void)
{
    expect_shell(0, "cp assets/photo.png live.png", NULL);
    open_sketch("picture = image(file: 'live.png')");
    write_sketch("green.json", "green = checker(a: '#0f0', b: '#0f0')");
    expect_shell(0, "sheen render green.json -o live.png", NULL);
    WAIT_UNTIL(screen_pixel(MIDDLE) == 0x00ff00);
}

static void a_missing_texture_harms_only_its_decal(void)
{
    open_sketch("size: [80, 40], floor = object(mesh: @plane, color: '#00f', scale: 8) "
                "lost = image(file: 'gone.png') photo = image(file: 'assets/photo.png') "
                "a = projector(texture: @lost, position: [-2, 2, 0], target: [-2, 0, 0]) "
                "b = projector(texture: @photo, position: [2, 2, 0], target: [2, 0, 0]) "
                "view = render(scene: [@floor, @a, @b], camera: @above)");
    expect_contains(editor_renderer_fault(the_renderer(), "lost")->text, "gone.png");
    g_assert_null(editor_renderer_fault(the_renderer(), "photo"));
    wait_for_text("lost: cannot read");
    expect_shell(0, "sheen render graph.json --set lost.file=assets/tile.png -o whole.png", NULL);
    g_autoptr(sheen_picture) whole = load_picture("whole.png");
    const sheen_picture *shown = viewed_picture();
    for (int row = 0; row < 40; row++)
        g_assert_true(memcmp(pixel_at(shown, 40, row), pixel_at(whole, 40, row), 160) == 0);
    g_assert_cmpfloat(color_at(shown, 18, 22).r + color_at(shown, 22, 22).r, >, 0);

    click(header_of("lost"));
    click(middle_of(inspector_control("file", GTK_TYPE_BUTTON)));
    choose_file("assets/tile.png");
    expect_same(viewed_picture(), whole, 0);
    g_assert_null(editor_renderer_fault(the_renderer(), "lost"));
}

void add_tests(void)
{
    start_application(1);
    ADD_TEST(any_port_is_shown);
    ADD_TEST(patterns_are_shown_flat_and_materials_on_a_ball);
    ADD_TEST(channels_and_sizes_are_chosen);
    ADD_TEST(an_object_is_picked_and_handled);
    ADD_TEST(mirrors_lights_and_projectors_have_handles);
    ADD_TEST(the_camera_orbits_pans_and_zooms);
    ADD_TEST(a_click_shoots_ink);
    ADD_TEST(a_changed_image_reloads);
    ADD_TEST(a_missing_texture_harms_only_its_decal);
}

/* The editor at display scale 2. */
#include "user.h"

#define QUARTERS "size: [64, 36], board = checker(scale: 2, a: '#f00', b: '#00f')"

static void the_picture_fills_the_viewer(void)
{
    open_sketch(QUARTERS);
    g_assert_cmpint(gtk_widget_get_scale_factor(the_viewer()->area), ==, 2);
    g_assert_cmpfloat(viewer_picture_bounds(the_viewer()).size.width, >, 400);
    g_assert_cmphex(screen_pixel(in_picture(0.02, 0.98)), ==, 0xff0000);
    g_assert_cmphex(screen_pixel(in_picture(0.98, 0.02)), ==, 0xff0000);
    g_assert_cmphex(screen_pixel(in_picture(0.98, 0.98)), ==, 0x0000ff);

    click_text("Actual size");
    place corner = in_picture(0, 0);
    g_assert_cmphex(screen_pixel(beside(corner, 31, 17)), ==, 0x0000ff);
    g_assert_cmphex(screen_pixel(beside(corner, 32, 17)), ==, 0xff0000);
    g_assert_cmphex(screen_pixel(beside(corner, 63, 35)), ==, 0x0000ff);
    g_assert_cmphex(screen_pixel(beside(corner, 64, 35)), !=, 0x0000ff);
}

static void sockets_are_where_they_show(void)
{
    open_sketch(QUARTERS " soft = blur()");
    drag_with(NULL, MIDDLE_BUTTON, canvas_share(0.5, 0.9), canvas_share(0.53, 0.87));
    g_assert_cmphex(screen_pixel(output_socket("board", NULL)), ==, type_paint(SHEEN_COLOR) >> 8);
    drag(output_socket("board", NULL), input_socket("soft", "source"));
    EXPECT_WIRES("board>soft.source soft>/");
}

void add_tests(void)
{
    start_application(2);
    ADD_TEST(the_picture_fills_the_viewer);
    ADD_TEST(sockets_are_where_they_show);
}

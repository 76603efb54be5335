/* What someone with nothing but an install can build. */
#include "install.h"

static void the_headers_compile_as_c_and_cpp(void)
{
    install_once();
    write_text("node.c", "#include <sheen/plugin.h>\n"
                         "static sheen_node_desc node;\n"
                         "SHEEN_PLUGIN(&node);\n"
                         "#include <sheen/sheen.h>\n");
    expect_shell(0,
                 WITH_PKGCONFIG
                 "for compiler in 'cc -std=c11' 'c++ -xc++ -std=c++11' 'c++ -xc++ -std=c++20'; do "
                 "$compiler -pedantic -Wall -Wextra -Werror $(pkg-config --cflags sheen-plugin) "
                 "-shared -fPIC -fvisibility=hidden node.c -o node.so && "
                 "nm -D node.so | grep ' sheen_plugin_entry$' || exit 1; done",
                 NULL);
}

static void a_new_plugin_builds_and_renders_as_printed(const void *name)
{
    install_once();
    g_autofree char *folder = g_shell_quote(name);
    g_auto(outcome) made = shell(0,
                                 WITH_INSTALL "sheen new-plugin %s > printed && "
                                              "sed -n 's/^  //p' printed | sh -e && cd %s && "
                                              "SHEEN_PLUGIN_PATH=build sheen nodes",
                                 folder, folder);
    g_autofree char *type = g_strconcat("\n", name, ":example ", NULL);
    expect_contains(made.out, type);

    g_autofree char *path = g_build_filename(name, "example.png", NULL);
    g_autoptr(sheen_picture) picture = load_picture(path);
    color star = color_at(picture, 320, 180);
    g_assert_cmpfloat_with_epsilon(star.r, 0.2, 0.005);
    g_assert_cmpfloat_with_epsilon(star.g, 1, 0.005);
    g_assert_cmpfloat_with_epsilon(star.b, 0.3, 0.005);
    g_assert_cmpfloat(color_at(picture, 0, 0).g, ==, 0);
}

static void a_new_plugin_reloads_200_times_while_frames_play(void)
{
    install_once();
    expect_shell(0,
                 WITH_INSTALL WITH_PKGCONFIG
                 "sheen new-plugin live && cd live && meson setup build && "
                 "meson compile -C build && cp build/live.so green.so && "
                 "sed -i 's/tint.rgb/tint.grb/' example.glsl && "
                 "meson compile -C build && cp build/live.so red.so && "
                 "cc " SANITIZER_FLAGS " '" SOURCE_ROOT "/tests/plugins/reloader.c' -o reloader "
                 "$(pkg-config --cflags --libs sheen glib-2.0) "
                 "-Wl,-rpath,\"$(pkg-config --variable=libdir sheen)\" && "
                 "SHEEN_PLUGIN_PATH=build ./reloader example.json build/live.so green.so red.so",
                 WORDS("200 reloads"));
}

static void nothing_is_overwritten(void)
{
    expect_shell(1, "mkdir taken && echo mine > taken/example.c && sheen new-plugin taken",
                 WORDS("not empty"));
    expect_shell(1, "sheen new-plugin taken/example.c", WORDS("taken/example.c"));
    expect_shell(0, "cat taken/*", WORDS("mine"));
    g_assert_false(exists("taken/meson.build"));
}

static void names_that_cannot_be_a_vendors_are_refused(void)
{
    expect_shell(1, "sheen new-plugin a:b", WORDS("colon"));
    expect_shell(1, "sheen new-plugin graph", WORDS("reserved"));
    g_assert_false(exists("a:b") || exists("graph"));
}

void add_tests(void)
{
    ADD_TEST(the_headers_compile_as_c_and_cpp);
    g_test_add_data_func("/new_plugin/plain", "glow", a_new_plugin_builds_and_renders_as_printed);
    g_test_add_data_func("/new_plugin/odd_name", "Zoë's \"100%s\" @MODULE@",
                         a_new_plugin_builds_and_renders_as_printed);
    ADD_TEST(a_new_plugin_reloads_200_times_while_frames_play);
    ADD_TEST(nothing_is_overwritten);
    ADD_TEST(names_that_cannot_be_a_vendors_are_refused);
}

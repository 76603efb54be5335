/* An install finds its own library and modules, wherever it is put. */
#include "shell.h"

static void a_moved_install_finds_its_modules(void)
{
    write_sketch("graph.json", "v = fresnel(f0: 0.5)");
    g_auto(outcome) result =
        shell(0, "unset LD_LIBRARY_PATH && meson install -C '" BUILD_ROOT
                 "' --no-rebuild --quiet --destdir \"$PWD/stage\" &&"
                 "mv stage moved && ln -s \"$(find moved -type f -name sheen)\" sheen &&"
                 "./sheen render graph.json -o out.png && ./sheen nodes fresnel && find moved "
                 "-name plugin.h");
    expect_contains(result.out, "/moved/");
    expect_contains(result.out, "sheen/plugin.h");
    g_autoptr(sheen_picture) picture = load_picture("out.png");
    g_assert_cmpfloat_with_epsilon(color_at(picture, 0, 0).r, 0.5, 0.005);
}

void add_tests(void)
{
    ADD_TEST(a_moved_install_finds_its_modules);
}

/* An install finds its own library and modules, wherever it is put. */
#include "install.h"

#define MOVED "unset LD_LIBRARY_PATH; prefix=$(dirname \"$(readlink sheen)\")/..; "

static void a_moved_install_finds_its_modules(void)
{
    expect_shell(0, MOVED "./sheen render graph.json -o out.png && ./sheen nodes fresnel",
                 WORDS("/moved here/"));
    g_autoptr(sheen_picture) picture = load_picture("out.png");
    g_assert_cmpfloat_with_epsilon(color_at(picture, 0, 0).r, 0.5, 0.005);
}

static void it_has_all_its_parts(void)
{
    expect_shell(0, "find moved* ! -type d",
                 WORDS("/sheen/plugin.h", "/man1/sheen.1", "/bash-completion/completions/sheen",
                       "/sheen/render.sbatch", "/doc/sheen/command-line.md"));
    expect_shell(0, MOVED "./sheen check \"$prefix\"/share/sheen/examples", WORDS("pool.json: ok"));
    if (exists(BUILD_ROOT "/app/editor/sheen-editor"))
        expect_shell(0, "find -L moved* -type f",
                     WORDS("/bin/sheen-editor", "/man1/sheen-editor.1",
                           "/applications/org.sheen.Editor.desktop",
                           "/metainfo/org.sheen.Editor.metainfo.xml",
                           "/hicolor/scalable/apps/org.sheen.Editor.svg"));
}

static void the_manuals_links_lead_somewhere(void)
{
    expect_shell(0,
                 MOVED "cd \"$prefix\"/share/doc/sheen && grep -oh ']([^)#:]*[)#]' *.md |"
                       "sed 's/^](//; s/.$//; /^$/d' | sort -u | xargs ls -d",
                 WORDS("/sheen/plugin.h", "/examples/pool.json", "/nodes/fresnel"));
}

#define UNTIL_IT_WRITES_AGAIN                                                                      \
    "until test -e live.png || ! kill -0 $!; do sleep 0.01; done; rm live.png;"

/* Unlike an installer, cp writes into the file that is there. */
static void a_standard_module_may_be_written_over(void)
{
    expect_shell(143,
                 MOVED "module=$(find moved* -name fresnel.so); cp \"$module\" spare;"
                       "./sheen render graph.json --watch -o live.png &" UNTIL_IT_WRITES_AGAIN
                       "echo >\"$module\"; echo >>graph.json;" UNTIL_IT_WRITES_AGAIN
                       "cp spare \"$module\"; kill $!; wait $!",
                 WORDS("its previous build stays in use"));
}

void add_tests(void)
{
    write_sketch("graph.json", "v = fresnel(f0: 0.5)");
    install_in("moved here");
    expect_shell(0, "ln -s \"$(find moved* -type f -path '*/bin/sheen')\" sheen", NULL);
    ADD_TEST(a_moved_install_finds_its_modules);
    ADD_TEST(it_has_all_its_parts);
    ADD_TEST(the_manuals_links_lead_somewhere);
    ADD_TEST(a_standard_module_may_be_written_over);
}

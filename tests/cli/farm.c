/* A sequence in shards, some of which die. The job script runs here with Slurm's variables only. */
#include "shell.h"

#define SCRIPT "'" SOURCE_ROOT "/app/packaging/render.sbatch' "
#define GRAPH "'" CONFORMANCE "/ink_grows.json' "
#define TASK_OF_3 "SLURM_ARRAY_TASK_COUNT=3 SLURM_ARRAY_TASK_MAX=2 SLURM_ARRAY_TASK_ID="
#define SHARD(id) TASK_OF_3 #id " " SCRIPT GRAPH "shards/%04d.png 2-45 --size 64x36"

/* While the shell holds the lock of frame 22, the second task cannot finish. It is killed once it
 * has written others, and leaves half of that frame behind. */
static void shards_add_up_to_the_whole(void)
{
    expect_shell(0,
                 "mkdir whole shards &&"
                 "sheen render " GRAPH "--size 64x36 --frames 2-45 -o whole/%04d.png &&"
                 "! cmp -s whole/0002.png whole/0045.png",
                 NULL);
    expect_shell(0, SHARD(2) " && " SHARD(0), NULL);
    expect_shell(137,
                 "exec 9>shards/.0022.png.part; flock 9; head -c 99 whole/0022.png >&9;" SHARD(
                     1) " 9>&- & "
                        "until test -e shards/0018.png || ! kill -0 $!; do sleep 0.01; done; kill "
                        "-9 $!; wait $!",
                 NULL);
    g_assert_false(exists("shards/0022.png"));
    expect_shell(0, SHARD(1) " && diff -r whole shards", NULL);
}

static void the_script_refuses_what_would_lose_frames(void)
{
    expect_shell(2, "SLURM_ARRAY_TASK_COUNT=1 SLURM_ARRAY_TASK_MAX=3 " SCRIPT GRAPH "%d.png 0-9",
                 WORDS("--array=0-N"));
    expect_shell(2, TASK_OF_3 "0 " SCRIPT GRAPH "%d.png 9-0", WORDS("must rise"));
    expect_shell(2, TASK_OF_3 "0 " SCRIPT GRAPH "%d.png", WORDS("FIRST-LAST"));
}

static void spare_tasks_have_nothing_to_do(void)
{
    g_auto(outcome) result = shell(0, "mkdir few && for id in 0 1 2; do " TASK_OF_3 "$id " SCRIPT
                                      "flat.json few/%%d.png 08-09 || exit; done; ls -A few");
    g_assert_cmpstr(result.out, ==, "8.png\n9.png\n");
}

static void only_finished_files_are_skipped(void)
{
    write_text("skip/1.png", "done");
    write_text("skip/2.png", "");
    write_text("skip/a.gif", "done");
    write_text("skip/tile.png", "done");
    expect_shell(0,
                 "sheen render flat.json --frames 0-2 --skip-existing -o skip/%d.png &&"
                 "sheen render flat.json --skip-existing -o skip/a.gif &&"
                 "mkdir in && cp assets/tile.png assets/sprite.png in &&"
                 "sheen render each.json --each file.file=in --skip-existing -o skip/%s.png &&"
                 "cd skip && cmp 0.png 2.png && test -s sprite.png &&"
                 "test $(cat 1.png a.gif tile.png) = donedonedone",
                 NULL);
    expect_shell(0, "sheen render flat.json --frames 1 -o skip/%d.png && cmp skip/0.png skip/1.png",
                 NULL);
}

static void a_listed_device_can_be_picked(void)
{
    g_auto(outcome) listing = shell(0, "sheen devices");
    g_auto(outcome) bench = shell(0, "sheen bench flat.json --frames 1 --device 0 --json");
    g_assert_true(g_str_has_prefix(listing.out, "0  "));
    g_autofree char *name = g_strndup(listing.out + 3, strcspn(listing.out + 3, "\n"));
    expect_contains(bench.out, name);
}

void add_tests(void)
{
    write_sketch("flat.json", "fps: 10, duration: 0.5, flat = value()");
    write_sketch("each.json", "file = image()");
    ADD_TEST(shards_add_up_to_the_whole);
    ADD_TEST(the_script_refuses_what_would_lose_frames);
    ADD_TEST(spare_tasks_have_nothing_to_do);
    ADD_TEST(only_finished_files_are_skipped);
    ADD_TEST(a_listed_device_can_be_picked);
}

/* Text. Fonts differ between machines, so these check what holds in any of them. */
#include "shell.h"

#define TEXT(inputs) "size: [200, 100], words = text(" inputs ")"

typedef struct extent {
    int left, right, bottom, top; /* right and top are past the ink */
} extent;

static extent ink_of(const char *sketch)
{
    g_autoptr(sheen_picture) picture = render_sketch(sketch);
    extent ink = {G_MAXINT, 0, G_MAXINT, 0};
    for (int row = 0; row < picture->size.height; row++)
        for (int column = 0; column < picture->size.width; column++)
            if (color_at(picture, column, row).a > 0.3)
                ink = (extent){MIN(ink.left, column),
                               MAX(ink.right, column + 1),
                               MIN(ink.bottom, row),
                               MAX(ink.top, row + 1)};
    return ink;
}

static void it_is_centred_and_sized_by_the_em(void)
{
    extent ink = ink_of(TEXT("text: 'H', size: 0.6"));
    g_assert_cmpfloat_with_epsilon((ink.left + ink.right) / 2.0, 100, 2);
    g_assert_cmpfloat_with_epsilon((ink.bottom + ink.top) / 2.0, 50, 6);
    /* A capital is about 0.7 em tall. */
    g_assert_cmpfloat_with_epsilon(ink.top - ink.bottom, 42, 4);
    extent stretched = ink_of(TEXT("text: 'H', size: 0.6, aspect: 1"));
    g_assert_cmpfloat_with_epsilon(stretched.right - stretched.left, 2 * (ink.right - ink.left), 3);
}

static void it_stands_upright_in_its_colour(void)
{
#define LETTER TEXT("text: 'L', font: 'Sans Bold', size: 0.9, color: [1, 0, 0]")
    extent ink = ink_of(LETTER);
    g_autoptr(sheen_picture) picture = render_sketch(LETTER);
    color foot = color_at(picture, ink.right - 4, ink.bottom + 3);
    g_assert_true(foot.r == 1 && foot.g == 0 && foot.a == 1);
    g_assert_cmpfloat(color_at(picture, ink.left + 3, ink.top - 4).a, ==, 1);
    g_assert_cmpfloat(color_at(picture, ink.right - 4, ink.top - 4).a, ==, 0);
}

static void alignment_anchors_a_side(void)
{
    extent left = ink_of(TEXT("text: 'HH', align: 'left', position: [0.25, 0.5]"));
    extent right = ink_of(TEXT("text: 'HH', align: 'right', position: [0.25, 0.5]"));
    g_assert_cmpfloat_with_epsilon(left.left, 52, 2.5);
    g_assert_cmpfloat_with_epsilon(right.right, 48, 2.5);
}

static void markup_is_shown_and_newlines_break(void)
{
    extent plain = ink_of(TEXT("text: 'H'"));
    extent tagged = ink_of(TEXT("text: '<b>H</b>&'"));
    extent lines = ink_of(TEXT("text: 'H\\nH'"));
    g_assert_cmpint(tagged.right - tagged.left, >, 5L * (plain.right - plain.left));
    g_assert_cmpint(lines.top - lines.bottom, >, 2L * (plain.top - plain.bottom));
    g_assert_cmpint(ink_of(TEXT("")).right, ==, 0);
    g_assert_cmpint(ink_of(TEXT("text: 'H', size: 0")).right, ==, 0);
}

static void typed_text_is_never_json(void)
{
    write_sketch("words.json", TEXT(""));
    write_sketch("year.json", TEXT("text: '1984'"));
    expect_shell(0,
                 "sheen render words.json --set words.text=1984 -o set.png &&"
                 "sheen render year.json -o written.png && cmp set.png written.png",
                 NULL);
    expect_refusal(TEXT("text: 1984"), WORDS("in quotes"));
}

static void too_much_is_refused(void)
{
    g_autofree char *line = g_strnfill(3000, 'W');
    g_autofree char *sketch = g_strdup_printf(TEXT("text: '%s'"), line);
    expect_refusal(sketch, WORDS("node \"words\"", "limit"));
}

void add_tests(void)
{
    ADD_TEST(it_is_centred_and_sized_by_the_em);
    ADD_TEST(it_stands_upright_in_its_colour);
    ADD_TEST(alignment_anchors_a_side);
    ADD_TEST(markup_is_shown_and_newlines_break);
    ADD_TEST(typed_text_is_never_json);
    ADD_TEST(too_much_is_refused);
}

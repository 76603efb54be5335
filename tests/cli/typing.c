/* Graphs as people type and save them, through `sheen check`. */
#include "shell.h"

/* In these texts, ' stands for ". */
static void write_typed(const char *text)
{
    g_autofree char *json = g_strdelimit(g_strdup(text), "'", '"');
    write_text("typed.json", json);
}

#define GRAPH(keys, nodes) "{'sheen': 1, 'output': 'v', " keys "\n'nodes': [" nodes "]}"
#define NODE(keys) GRAPH("", "{'id': 'v', 'type': 'lambert'," keys "}")
#define TOP(keys) GRAPH(keys ",", "{'id': 'v', 'type': 'value'}")
/* The value starts at line 3, column 1. */
#define COLOR(value) NODE("'inputs': {'color':\n" value "}")
#define SOCKETS(sockets) TOP("'subgraphs': {'s': {'inputs': [" sockets "], 'nodes': []}}")

static void is_refused(const void *row)
{
    const refusal *self = row;
    write_typed(self->sketch);
    expect_shell(1, "sheen check typed.json", self->words);
}

static void add_broken_json(void)
{
    static const refusal rows[] = {
        {"only a comment", "// soon", {"it is empty"}},
        {"decimal comma", COLOR("0,5"), {"line 3, column 3", "with a point"}},
        {"no leading zero", COLOR(".5"), {"line 3, column 1", "0.5"}},
        {"unit", COLOR("50%"), {"line 3, column 1", "no unit"}},
        {"fraction", COLOR("1/2"), {"line 3, column 1", "arithmetic"}},
        {"half an exponent", COLOR("1e"), {"line 3, column 1", "exponent"}},
        {"long minus", COLOR("−1"), {"line 3, column 1", "minus"}},
        {"no-break space", COLOR("\u00a01"), {"line 3, column 1", "invisible"}},
        {"bare colour", COLOR("#f80"), {"line 3, column 1", "in quotes"}},
        {"bare word", COLOR("f80"), {"line 3, column 1", "double quotes"}},
        {"bare key", NODE("\nmuted: true"), {"line 3, column 1", "double quotes"}},
        {"curly quotes", COLOR("“#f80”"), {"line 3, column 1", "straight quotes"}},
        {"round brackets", COLOR("(1, 0, 0)"), {"line 3, column 1", "square brackets"}},
        {"missing comma", COLOR("[1 0]"), {"line 3, column 4", "comma"}},
        {"columns count letters", COLOR("['é' 0]"), {"line 3, column 6", "comma"}},
        {"infinity", COLOR("Infinity"), {"line 3, column 1", "finite", "node \"v\""}},
        {"inf", COLOR("-inf"), {"line 3, column 1", "finite"}},
        {"NaN", COLOR("NaN"), {"line 3, column 1", "finite"}},
        {"overflow", COLOR("1e999"), {"line 3, column 1", "finite"}},
        {"key twice", COLOR("1, 'color': 0"), {"line 3, column 4", "\"color\" is given twice"}},
        {"lone backslash", COLOR("'a\\c'"), {"line 3", "backslash"}},
        {"zero byte", COLOR("'\\u0000'"), {"line 3, column 2", "\\u0000"}},
        {"Latin-1", COLOR("'\xe9'"), {"line 3, column 2", "UTF-8"}},
        {"Markdown", "```json\n" COLOR("1") "\n```", {"line 1, column 1", "Markdown"}},
        {"script comment", "# A ball\n" COLOR("1"), {"line 1, column 1", "//"}},
        {"one brace too many", COLOR("1") "\n}", {"line 4, column 1", "after the end"}},
    };
    ADD_ROWS(is_refused, rows);
}

static void add_wrong_values(void)
{
    static const refusal rows[] = {
        {"quoted decimal comma", COLOR("'0,5'"), {"node \"v\"", "decimal point"}},
        {"decimal commas in a list", COLOR("[0,5, 0,5, 1,0]"), {"node \"v\"", "point"}},
        {"no hash", COLOR("'ff8800'"), {"node \"v\"", "write \"#ff8800\""}},
        {"colour's name", COLOR("'red'"), {"node \"v\"", "#rrggbb"}},
        {"colour as an object", COLOR("{'r': 1, 'g': 0, 'b': 0}"), {"node \"v\"", "a list"}},
        {"empty keys", COLOR("{'keys': []}"), {"node \"v\"", "empty"}},
        {"keys by time", COLOR("{'keys': {'0': 1}}"), {"node \"v\"", "must be a list"}},
        {"keys without the word", COLOR("[[0, 1], [1, 0]]"), {"node \"v\"", "{\"keys\":"}},
        {"other word for a key", COLOR("{'keys': [[0, 1]], 'easing': 'step'}"), {"\"ease\"?"}},
        {"two slips", TOP("'Size': [4, 4], 'fsp': 3"), {"\"size\"?", "\"fps\"?"}},
        {"backslashes that JSON knows",
         GRAPH("", "{'id': 'v', 'type': 'image', 'inputs': {'file': 'maps\\bark.png'}}"),
         {"node \"v\"", "backslash"}},
        {"two sockets",
         SOCKETS("{'id': 'a', 'type': 'colour'}, {'id': 'b', 'whole': 'no'}"),
         {"socket \"a\"", "\"color\"?", "socket \"b\"", "true or false"}},
        {"socket's default", SOCKETS("{'id': 'a', 'default': '0,5'}"), {"socket \"a\"", "point"}},
        {"socket twice", SOCKETS("{'id': 'a'}, {'id': 'a'}"), {"entry 2 of \"inputs\""}},
    };
    ADD_ROWS(is_refused, rows);
}

static void is_warned_of(const void *row)
{
    const refusal *self = row;
    write_typed(self->sketch);
    expect_shell(0, "sheen check typed.json", self->words);
    expect_shell(0, "sheen plan typed.json", self->words);
}

static void add_doubtful(void)
{
    static const refusal rows[] = {
        {"resolution", TOP("'resolution': [8, 8]"), {"warning", "\"resolution\"", "\"size\"?"}},
        {"frame rate", TOP("'frameRate': 24"), {"warning", "\"fps\"?"}},
        {"lesser slip", TOP("'subgraph': {}"), {"warning", "\"subgraphs\"?"}},
        {"params", NODE("'params': {'color': 0}"), {"node \"v\": warning", "\"inputs\"?"}},
        {"socket's range", SOCKETS("{'id': 'a', 'max': 1}"), {"socket \"a\"", "\"limits\"?"}},
        {"inside a subgraph",
         TOP("'subgraphs': {'s': {'nodes': [{'id': 'n', 'type': 'value', 'bypass': true}]}}"),
         {"node \"graph:s/n\": warning", "\"muted\"?"}},
        {"levels", COLOR("[255, 128, 0]"), {"node \"v\": warning", "write \"#ff8000\""}},
        {"levels with alpha", COLOR("[40, 40, 40, 128]"), {"write \"#28282880\""}},
        {"levels as in CSS", COLOR("[0, 0, 200, 1]"), {"write \"#0000c8\""}},
        {"levels in keys", COLOR("{'keys': [[0, 0], [1, [0, 255, 0]]]}"), {"write \"#00ff00\""}},
    };
    ADD_ROWS(is_warned_of, rows);
}

static void expect_silence(const char *command)
{
    g_auto(outcome) result = shell(0, "sheen %s typed.json", command);
    g_assert_cmpstr(result.err, ==, "");
}

static void only_check_speaks_of_keys_that_mean_nothing(void)
{
    write_typed(TOP("'shot': 12"));
    expect_shell(0, "sheen check typed.json", WORDS("\"shot\" is kept but not used"));
    expect_silence("plan");
    write_typed(TOP("'studio:shot': 12, '_note': '', '$schema': '' /* ours */"));
    expect_silence("check");
}

static void bright_colours_are_not_taken_for_levels(void)
{
    write_typed(COLOR("{'keys': [[0, [20, 10, 5]], [1, [300, 200, 0]], [2, [80, 40.5, 0]]]}"));
    expect_silence("check");
}

static void check_reports_everything_at_once(void)
{
    write_typed(
        "{'sheen': 2, 'output': 'a', 'fps': 0, 'durtion': 1, 'title': 'x', 'title': 'y',\n"
        "'subgraphs': {'s': {'nodes': [{'id': 'n', 'type': 'value'}, {'id': 'n', 'type': 'tme'}]}},"
        "'nodes': [{'id': 'a', 'type': 'blur', 'inputs': {'source': {'from': 'b'}, 'radius': "
        "'0,5'}},"
        "{'id': 'b', 'type': 'mix', 'inputs': {'a': {'from': 'a'}, 'b': 'ff8800'}},"
        "{'id': 'b', 'type': 'value', 'inputs': {'value': {'keys': []}}},"
        "{'id': 'c', 'type': 'object', 'inputs': {'mesh': {'from': 'a'}, 'scale': 1e999}},"
        "{'type': 'image', 'inputs': {'file': 'gone.png'}}]}");
    expect_shell(1, "sheen check typed.json",
                 WORDS("version 2 is newer", "\"fps\": it must be above 0", "\"duration\"?",
                       "\"title\" is given twice", "in subgraph \"s\", another node", "\"time\"?",
                       "decimal point", "cycle", "\"#ff8800\"", "node \"b\": another node",
                       "node \"(entry 3)\": input \"value\": \"keys\" is empty", "it takes a mesh",
                       "must be finite", "entry 5 of \"nodes\"", "gone.png"));
}

typedef struct rewrite {
    const char *name, *command; /* from standard input to standard output */
} rewrite;

static void loads_like_the_clean_file(const void *row)
{
    const rewrite *self = row;
    write_sketch("clean.json", "title: 'été', soft = blur(source: [1, 0.5, 0], radius: 2)");
    expect_shell(0, "sheen fmt clean.json", NULL);
    g_auto(outcome) result =
        shell(0,
              "(%s) <clean.json >typed.json && ! cmp -s clean.json typed.json && "
              "sheen check typed.json && sheen fmt typed.json && cmp clean.json typed.json",
              self->command);
    g_assert_cmpstr(result.err, ==, "");
}

static void add_other_spellings(void)
{
    static const rewrite rows[] = {
        {"byte-order mark", "printf '\\357\\273\\277'; cat"},
        {"UTF-16", "iconv -f UTF-8 -t UTF-16"},
        {"CRLF", "sed 's/$/\\r/'"},
        {"CR", "tr '\\n' '\\r'"},
        {"trailing commas", "sed 's/[]}]/,&/g; s/^ *,}$/}/'"},
        {"single quotes", "tr '\"' \"'\""},
        {"escapes", "sed 's/é/\\\\u00e9/g'"},
    };
    ADD_ROWS(loads_like_the_clean_file, rows);
}

void add_tests(void)
{
    add_broken_json();
    add_wrong_values();
    add_doubtful();
    add_other_spellings();
    ADD_TEST(only_check_speaks_of_keys_that_mean_nothing);
    ADD_TEST(bright_colours_are_not_taken_for_levels);
    ADD_TEST(check_reports_everything_at_once);
}

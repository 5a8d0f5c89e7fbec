/* The markup within a paragraph. */
#include "markdown.h"

#include "explorer/explorer.h"

#include <string.h>

/* A mark that is not closed this soon is plain text, which keeps the time linear. */
enum { LONGEST_SPAN = 1000 };

/* Each take_ function reads one construct at `at`, and returns its end, or NULL if it is not one.
 */
typedef struct {
    GString *out;
    bool styled;
    bool strong;
} Pen;

static void render(Pen pen, const char *text, const char *end);

static void add_style(Pen pen, char style)
{
    if (pen.styled) {
        g_string_append_c(pen.out, style);
    }
}

static size_t run_length(const char *at, const char *end)
{
    const char *last = at;
    while (last < end && *last == *at) {
        last++;
    }
    return (size_t)(last - at);
}

/* An underscore within a word, as in row_of, is not emphasis. */
static bool can_close(const char *at, size_t length)
{
    return *at == '`' || (at[-1] != ' ' && (*at != '_' || !g_ascii_isalnum(at[length])));
}

/* The next run of marks like the one at `opener`. */
static const char *find_closer(const char *opener, const char *end)
{
    const size_t length = run_length(opener, end);
    for (const char *at = opener + length; at < end && at - opener < LONGEST_SPAN;) {
        const size_t found = *at == *opener ? run_length(at, end) : 1;
        if (*at == *opener && found == length && can_close(at, length)) {
            return at;
        }
        at += found + (*at == '\\' && *opener != '`');
    }
    return NULL;
}

static const char *take_code(Pen pen, const char *at, const char *end)
{
    const size_t length = run_length(at, end);
    const char *closer = find_closer(at, end);
    if (closer == NULL) {
        return NULL;
    }
    g_autofree char *code = g_strndup(at + length, (size_t)(closer - at) - length);
    add_style(pen, SLIDE_CODE);
    g_string_append(pen.out, g_strstrip(code));
    add_style(pen, SLIDE_CODE);
    return closer + length;
}

static const char *take_emphasis(Pen pen, const char *at, const char *end, bool in_word)
{
    const size_t length = run_length(at, end);
    /* Within a word, a lone star is multiplication, or the end of A*. */
    const bool opens = at[length] != ' ' && !(in_word && (*at == '_' || length == 1));
    const char *closer = opens ? find_closer(at, end) : NULL;
    if (closer == NULL) {
        return NULL;
    }
    const Pen outer = {pen.out, pen.styled && !pen.strong, pen.strong};
    add_style(outer, SLIDE_STRONG);
    render((Pen){pen.out, pen.styled, true}, at + length, closer);
    add_style(outer, SLIDE_STRONG);
    return closer + length;
}

static const char *find_near(const char *at, const char *end, char wanted)
{
    return memchr(at, wanted, (size_t)MIN(end - at, LONGEST_SPAN));
}

/* [text](address), [text][label] or ![text](address), but not board[row][column]. */
static const char *take_link(Pen pen, const char *at, const char *end, bool in_word)
{
    const char *text = at + (*at == '!') + 1;
    const char *text_end = text[-1] == '[' && !in_word ? find_near(text, end, ']') : NULL;
    if (text_end == NULL || (text_end[1] != '(' && text_end[1] != '[')) {
        return NULL;
    }
    const char *last = find_near(text_end + 1, end, text_end[1] == '(' ? ')' : ']');
    if (last == NULL) {
        return NULL;
    }
    const bool bracket_in_address =
        last + 1 < end && last[1] == ')' && find_near(text_end + 2, last, '(') != NULL;
    render(pen, text, text_end);
    return last + 1 + bracket_in_address;
}

static const char *take_html(Pen pen, const char *at, const char *end)
{
    static const char *const SPELLINGS[][2] = {
        {"&amp;", "&"}, {"&lt;", "<"},  {"&gt;", ">"},    {"&quot;", "\""}, {"&nbsp;", " "},
        {"&le;", "≤"},  {"&ge;", "≥"},  {"&times;", "×"}, {"&rarr;", "→"},  {"&mdash;", "—"},
        {"<br>", " "},  {"<br/>", " "}, {"<br />", " "},  {"<kbd>", ""},    {"</kbd>", ""},
        {"<b>", ""},    {"</b>", ""},   {"<i>", ""},      {"</i>", ""},     {"<sup>", "^"},
        {"</sup>", ""}, {"<sub>", ""},  {"</sub>", ""},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(SPELLINGS); i++) {
        const size_t length = strlen(SPELLINGS[i][0]);
        if (length <= (size_t)(end - at) && memcmp(at, SPELLINGS[i][0], length) == 0) {
            g_string_append(pen.out, SPELLINGS[i][1]);
            return at + length;
        }
    }
    return NULL;
}

static const char *take_markup(Pen pen, const char *at, const char *end, bool in_word)
{
    switch (*at) {
    case '\\':
        if (at + 1 == end || !g_ascii_ispunct(at[1])) {
            return NULL;
        }
        g_string_append_c(pen.out, at[1]);
        return at + 2;
    case '`':
        return take_code(pen, at, end);
    case '*':
    case '_':
        return take_emphasis(pen, at, end, in_word);
    case '!':
    case '[':
        return at + 1 < end ? take_link(pen, at, end, in_word) : NULL;
    case '&':
    case '<':
        return take_html(pen, at, end);
    default:
        return NULL;
    }
}

static void render(Pen pen, const char *text, const char *end)
{
    for (const char *at = text; at < end;) {
        const char *next = take_markup(pen, at, end, at > text && g_ascii_isalnum(at[-1]));
        if (next == NULL) {
            next = at + (strchr("`*_", *at) != NULL ? run_length(at, end) : 1);
            g_string_append_len(pen.out, at, next - at);
        }
        at = next;
    }
}

static char *render_all(const char *paragraph, bool styled)
{
    const Pen pen = {.out = g_string_new(NULL), .styled = styled};
    render(pen, paragraph, paragraph + strlen(paragraph));
    return g_string_free(pen.out, FALSE);
}

char *markdown_inline(const char *paragraph)
{
    return render_all(paragraph, true);
}

char *markdown_plain(const char *paragraph)
{
    return render_all(paragraph, false);
}

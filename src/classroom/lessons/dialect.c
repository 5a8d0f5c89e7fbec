#include "dialect.h"

#include "formula.h"
#include "lesson_builder.h"

#include <string.h>

/* A formula or a code span that is not closed this soon is plain text, which keeps the time linear.
 */
enum { LONGEST_SPAN = 1000 };

typedef enum {
    PATTERN_PAUSE,
    PATTERN_DIVISION,
    PATTERN_NOTES,
    PATTERN_LAYOUT_TAG,
    PATTERN_FALSE_LINK,
    PATTERN_FOREIGN_PAUSE,
    PATTERN_KINDS,
} Pattern;

static const char *const PATTERNS[PATTERN_KINDS] = {
    [PATTERN_PAUSE] = "^ *(\\. *\\. *\\. *$|<details[^>]*>)",
    [PATTERN_DIVISION] = "^ *:::+ *(.*)",
    [PATTERN_NOTES] = "^[{. ]*notes?\\b",
    [PATTERN_LAYOUT_TAG] = "</?(details|div|center|p)( [^<>]*)?>",
    /* "[1, 3, 0, 2]: valid" would vanish as the address of a link, though it names no address. */
    [PATTERN_FALSE_LINK] = "^[ >*+-]*\\K\\[(?=[^]]*\\]:(?! *\\S*(/|#|\\w\\.\\w\\w)))",
    [PATTERN_FOREIGN_PAUSE] = "^<!-- *(pause|stop) *-->",
};

typedef struct {
    Lesson *lesson;
    CommonMark *out;
    GRegex *patterns[PATTERN_KINDS];
    uint32_t line;

    /* Hidden text, such as a comment, may run over several lines. Outside it, `closer` is NULL. */
    const char *opener;
    const char *closer;
    uint32_t opened_on;
    uint32_t notes_depth; /* the divisions that are open, counting from the speaker's notes */
    uint32_t notes_line;
    bool in_display_formula;
} Rewriter;

static void emit(Rewriter *rewriter, const char *line)
{
    g_string_append_c(g_string_append(rewriter->out->text, line), '\n');
    g_array_append_val(rewriter->out->lines, rewriter->line);
}

static bool is_line_of(const char *line, const char *marks)
{
    g_autofree char *bare = g_strstrip(g_strdup(line));
    return g_str_equal(bare, marks);
}

/* Returns the number of lines of YAML front matter, of which only the title is used. */
static uint32_t read_front_matter(Lesson *lesson, char **lines)
{
    if (lines[0] == NULL || !is_line_of(lines[0], "---") || lines[1] == NULL ||
        !g_regex_match_simple("^[\\w-]+:", lines[1], 0, 0)) {
        return 0;
    }
    const char *title = NULL;
    for (uint32_t i = 1; lines[i] != NULL; i++) {
        if (is_line_of(lines[i], "---") || is_line_of(lines[i], "...")) {
            lesson->title =
                title == NULL ? NULL : g_strstrip(g_strdelimit(g_strdup(title), "\"", ' '));
            return i + 1;
        }
        if (title == NULL && g_str_has_prefix(lines[i], "title:")) {
            title = lines[i] + strlen("title:");
        }
    }
    return 0;
}

static void append_formula(Rewriter *rewriter, GString *line, const char *tex, size_t length)
{
    g_autofree char *formula = g_strstrip(g_strndup(tex, length));
    g_autoptr(GString) text = g_string_new(NULL);
    g_autofree char *unknown = formula_append(text, formula);
    if (unknown != NULL) {
        lesson_warn(rewriter->lesson, rewriter->line,
                    "a slide cannot draw %s, so it is shown as written", unknown);
    }
    /* Backslashes keep the result from being read as Markdown. */
    for (const char *at = text->str; *at != '\0'; at++) {
        g_string_append_printf(line, g_ascii_ispunct(*at) ? "\\%c" : "%c", *at);
    }
}

/* The next run of as many marks as at `opener`, or NULL. As in Pandoc, a formula between single
 * dollars has no space just inside them and no digit after them, so that prices stay text. */
static const char *find_closing_marks(const char *opener, size_t count)
{
    const char mark[] = {*opener, '\0'};
    const bool may_be_price = *opener == '$' && count == 1;
    const char *at = opener + count;
    while (*at != '\0' && at - opener < LONGEST_SPAN && (*opener == '`' || *at != '`')) {
        const size_t run = strspn(at, mark);
        if (run == count) {
            const bool is_price =
                may_be_price && (opener[1] == ' ' || at[-1] == ' ' || g_ascii_isdigit(at[1]));
            return is_price ? NULL : at;
        }
        at += MAX(run, 1) + (*at == '\\' && *opener == '$' && at[1] != '\0');
    }
    return NULL;
}

static bool opens_hidden_text(Rewriter *rewriter, const char *at)
{
    static const char *const MARKS[][2] = {{"<!--", "-->"}, {"<summary", "</summary>"}};
    for (size_t i = 0; i < G_N_ELEMENTS(MARKS); i++) {
        if (!g_str_has_prefix(at, MARKS[i][0])) {
            continue;
        }
        if (g_regex_match(rewriter->patterns[PATTERN_FOREIGN_PAUSE], at, 0, NULL)) {
            lesson_warn(rewriter->lesson, rewriter->line,
                        "this comment is another tool's pause, and what follows is shown at once: "
                        "write . . . on a line");
        }
        rewriter->opener = MARKS[i][0];
        rewriter->closer = MARKS[i][1];
        rewriter->opened_on = rewriter->line;
        return true;
    }
    return false;
}

/* Drops hidden text, spells out formulas, and keeps the stars of 2*n*n from being emphasis. */
static GString *rewrite_spans(Rewriter *rewriter, const char *line)
{
    GString *text = g_string_new(NULL);
    for (const char *at = line; *at != '\0';) {
        if (rewriter->closer != NULL || (*at == '<' && opens_hidden_text(rewriter, at))) {
            const char *end = strstr(at, rewriter->closer);
            if (end == NULL) {
                break;
            }
            at = end + strlen(rewriter->closer);
            rewriter->closer = NULL;
            continue;
        }
        const size_t marks = strspn(at, *at == '$' ? "$" : "`");
        const char *closing = marks > 0 ? find_closing_marks(at, marks) : NULL;
        const bool escapes = *at == '\\' && at[1] != '\0';
        const char *next = closing != NULL ? closing + marks : at + MAX(marks, 1) + escapes;
        if (closing != NULL && *at == '$') {
            append_formula(rewriter, text, at + marks, (size_t)(closing - at) - marks);
        } else if (*at == '*' && at > line && g_ascii_isalnum(at[-1]) && g_ascii_isalnum(at[1])) {
            g_string_append(text, "\\*");
        } else if (g_str_equal(at, "\\")) {
            /* This kind of line break would show its backslash at the end of a paragraph. */
            g_string_append(text, "  ");
        } else {
            g_string_append_len(text, at, next - at);
        }
        at = next;
    }
    return text;
}

/* Follows Pandoc's fenced divisions, and returns whether the line is to be left out. */
static bool skips_notes(Rewriter *rewriter, const char *line, bool is_code)
{
    g_autoptr(GMatchInfo) match = NULL;
    if (is_code || !g_regex_match(rewriter->patterns[PATTERN_DIVISION], line, 0, &match)) {
        return rewriter->notes_depth > 0;
    }
    g_autofree char *name = g_match_info_fetch(match, 1);
    if (rewriter->notes_depth > 0) {
        rewriter->notes_depth =
            *name != '\0' ? rewriter->notes_depth + 1 : rewriter->notes_depth - 1;
    } else if (g_regex_match(rewriter->patterns[PATTERN_NOTES], name, 0, NULL)) {
        rewriter->notes_depth = 1;
        rewriter->notes_line = rewriter->line;
    }
    return true;
}

static void rewrite_prose(Rewriter *rewriter, const char *line)
{
    const bool began_hidden = rewriter->closer != NULL;
    g_autoptr(GString) text = rewrite_spans(rewriter, line);
    g_autoptr(GMatchInfo) pause = NULL;
    int after_pause = 0;
    if (g_regex_match(rewriter->patterns[PATTERN_PAUSE], text->str, 0, &pause) &&
        g_match_info_fetch_pos(pause, 0, NULL, &after_pause)) {
        emit(rewriter, DIALECT_PAUSE);
    }
    g_autofree char *bare = g_regex_replace_literal(rewriter->patterns[PATTERN_LAYOUT_TAG],
                                                    text->str + after_pause, -1, 0, "", 0, NULL);
    g_autofree char *safe = g_regex_replace_literal(rewriter->patterns[PATTERN_FALSE_LINK], bare,
                                                    -1, 0, "\\[", 0, NULL);
    /* A line that was all hidden text does not end a paragraph. */
    if (*safe != '\0' || (!began_hidden && rewriter->closer == NULL)) {
        emit(rewriter, safe);
    }
}

static void rewrite_line(Rewriter *rewriter, const char *line, bool is_code)
{
    const bool visible = rewriter->closer == NULL;
    if (visible && skips_notes(rewriter, line, is_code)) {
        emit(rewriter, "");
    } else if (visible && is_code) {
        emit(rewriter, line);
    } else if (visible && is_line_of(line, "$$")) {
        rewriter->in_display_formula = !rewriter->in_display_formula;
        emit(rewriter, "");
    } else if (rewriter->in_display_formula) {
        g_autoptr(GString) formula = g_string_new(NULL);
        append_formula(rewriter, formula, line, strlen(line));
        /* Two spaces at its end keep the line apart from the next. */
        emit(rewriter, g_string_append(formula, "  ")->str);
    } else {
        rewrite_prose(rewriter, line);
    }
}

bool dialect_rewrite(Lesson *lesson, char **lines, const bool *is_code, CommonMark *out,
                     GError **error)
{
    Rewriter rewriter = {.lesson = lesson, .out = out};
    for (Pattern pattern = 0; pattern < PATTERN_KINDS; pattern++) {
        rewriter.patterns[pattern] =
            g_regex_new(PATTERNS[pattern], G_REGEX_RAW | G_REGEX_CASELESS, 0, NULL);
    }
    for (uint32_t i = read_front_matter(lesson, lines); lines[i] != NULL; i++) {
        rewriter.line = i + 1;
        rewrite_line(&rewriter, lines[i], is_code[i]);
    }
    for (Pattern pattern = 0; pattern < PATTERN_KINDS; pattern++) {
        g_regex_unref(rewriter.patterns[pattern]);
    }
    if (rewriter.closer != NULL) {
        return lesson_fail(lesson, rewriter.opened_on, error, "this %s has no %s", rewriter.opener,
                           rewriter.closer);
    }
    return rewriter.notes_depth == 0 ||
           lesson_fail(lesson, rewriter.notes_line, error, "these notes have no closing :::");
}

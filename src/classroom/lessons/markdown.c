/* The structure of a lesson's file: headings, paragraphs, lists, fences and pauses. */
#include "markdown.h"

#include "engine/error.h"
#include "engine/words.h"
#include "explorer/explorer.h"
#include "lesson_builder.h"

#include <string.h>

enum { CODE_INDENT = 4, SHORTEST_FENCE = 3, DEEPEST_HEADING = 6 };

typedef struct {
    Lesson *lesson;
    char **lines;
    uint32_t line;   /* the number of the line in hand, and so the index of the next */
    uint32_t reveal; /* the stage at which new text appears */
    bool gap;        /* the next paragraph has a blank line before it */
    bool in_list;

    /* The paragraph being gathered, behind its bullet or indent. */
    GString *prefix;
    GString *words;
    uint32_t first_line;
} Reader;

static bool fail(const Reader *reader, uint32_t line, const char *cause, GError **error)
{
    return error_set(error, "%s:%u: %s", reader->lesson->source, line, cause);
}

/* The next line, printable and with its tabs as spaces, or NULL at the end. */
static char *next_line(Reader *reader)
{
    if (reader->lines[reader->line] == NULL) {
        return NULL;
    }
    g_autoptr(GString) line = g_string_new(reader->lines[reader->line++]);
    g_string_replace(line, "\xC2\xA0", " ", 0);
    const size_t tabs = strspn(line->str, "\t");
    g_autofree char *rest = text_printable(line->str + tabs);
    return g_strdup_printf("%*s%s", (int)tabs * CODE_INDENT, "", rest);
}

static LessonSlide *last_slide(const Reader *reader)
{
    return lesson_slide(reader->lesson, reader->lesson->slides->len - 1);
}

static void add_paragraph(Reader *reader, char *text, uint32_t line)
{
    GArray *paragraphs = last_slide(reader)->paragraphs;
    Paragraph paragraph = {.line = line, .stage = reader->reveal};
    if (reader->gap && paragraphs->len > 0) {
        paragraph.text = g_strdup("");
        g_array_append_val(paragraphs, paragraph);
    }
    paragraph.text = text;
    g_array_append_val(paragraphs, paragraph);
    reader->gap = false;
}

static void add_code(Reader *reader, const char *code)
{
    add_paragraph(reader, g_strdup_printf("%c%s%c", SLIDE_CODE, code, SLIDE_CODE), reader->line);
}

static void end_paragraph(Reader *reader)
{
    if (reader->words->len > 0) {
        g_autofree char *text = markdown_inline(reader->words->str);
        add_paragraph(reader, g_strconcat(reader->prefix->str, text, NULL), reader->first_line);
    }
    g_string_truncate(reader->words, 0);
    g_string_truncate(reader->prefix, 0);
}

static void end_block(Reader *reader)
{
    end_paragraph(reader);
    reader->gap = true;
}

static void add_words(Reader *reader, const char *words)
{
    g_autofree char *bare = g_strstrip(g_strdup(words));
    const bool backslash = g_str_has_suffix(bare, "\\");
    if (reader->words->len == 0) {
        reader->first_line = reader->line;
    } else {
        g_string_append_c(reader->words, ' ');
    }
    g_string_append_len(reader->words, bare, (gssize)strlen(bare) - backslash);
    if (backslash || g_str_has_suffix(words, "  ")) {
        end_paragraph(reader);
    }
}

/* Whatever comes before the first heading is a slide with no line. If that has no text, the
 * heading takes it over with its commands. */
static void start_slide(Reader *reader, const char *heading, uint32_t line)
{
    LessonSlide *last = last_slide(reader);
    if (last->line == 0 && last->paragraphs->len == 0) {
        last->title = markdown_plain(heading);
        last->line = line;
    } else {
        lesson_add_slide(reader->lesson, markdown_plain(heading), line);
    }
    reader->reveal = last_slide(reader)->stage;
    reader->in_list = false;
}

static bool take_heading(Reader *reader, const char *line)
{
    const size_t depth = strspn(line, "#");
    if (depth == 0 || depth > DEEPEST_HEADING || (line[depth] != ' ' && line[depth] != '\0')) {
        return false;
    }
    g_autofree char *title = g_strchomp(g_strdup(line + depth));
    char *space = strrchr(title, ' ');
    if (space != NULL && space[1 + strspn(space + 1, "#")] == '\0') {
        *space = '\0';
    }
    end_paragraph(reader);
    start_slide(reader, g_strstrip(title), reader->line);
    return true;
}

/* How often the mark occurs in a line that has nothing else but spaces, or else 0. */
static size_t count_marks(const char *line, char mark)
{
    size_t count = 0;
    for (; *line == mark || *line == ' '; line++) {
        count += *line == mark;
    }
    return *line == '\0' ? count : 0;
}

static bool take_underline(Reader *reader, const char *line)
{
    const bool underlines = count_marks(line, '=') > 0 || count_marks(line, '-') > 1;
    if (!underlines || reader->words->len == 0 || reader->prefix->len > 0) {
        return false;
    }
    start_slide(reader, reader->words->str, reader->first_line);
    g_string_truncate(reader->words, 0);
    return true;
}

static bool take_pause(Reader *reader, const char *line)
{
    const bool details = g_str_has_prefix(line, "<details");
    if (!details && count_marks(line, '.') != 3) {
        return false;
    }
    end_block(reader);
    reader->reveal = reader->lesson->stages->len;
    lesson_add_stage(reader->lesson, STAGE_REVEAL);
    return true;
}

/* A blank line, a rule, or the address of a link. */
static bool take_blank(Reader *reader, const char *line)
{
    const char *bracket = strchr(line, ']');
    const bool address = *line == '[' && bracket != NULL && bracket[1] == ':';
    const bool rule = strchr("-*_", *line) != NULL && count_marks(line, *line) >= 3;
    if (*line != '\0' && !rule && !(address && reader->words->len == 0)) {
        return false;
    }
    end_block(reader);
    return true;
}

static bool take_item(Reader *reader, const char *line, size_t indent)
{
    const size_t digits = strspn(line, "0123456789");
    const bool marked = line[digits] != '\0' && strchr(digits > 0 ? ".)" : "-*+", line[digits]);
    /* A sentence can be wrapped just before its last word, and that word can be a number. */
    const bool mid_sentence =
        digits > 0 && reader->words->len > 0 && !reader->in_list && (digits > 1 || *line != '1');
    if (!marked || line[digits + 1] != ' ' || mid_sentence) {
        return false;
    }
    end_paragraph(reader);
    g_string_printf(reader->prefix, "%s%.*s%s ", reader->in_list && indent > 1 ? "  " : "",
                    (int)digits, line, digits > 0 ? "." : "•");
    reader->gap = reader->gap && !reader->in_list;
    reader->in_list = true;
    add_words(reader, line + digits + 1);
    return true;
}

static bool take_quote(Reader *reader, const char *line)
{
    if (*line != '>') {
        return false;
    }
    const char *words = line + strspn(line, "> ");
    if (*words == '\0' || !g_str_equal(reader->prefix->str, "  ")) {
        end_block(reader);
    }
    if (*words != '\0') {
        g_string_assign(reader->prefix, "  ");
        add_words(reader, words);
    }
    return true;
}

static bool take_table_row(Reader *reader, const char *line)
{
    if (*line != '|') {
        return false;
    }
    end_paragraph(reader);
    if (line[strspn(line, "|-: ")] != '\0') {
        add_words(reader, line);
        end_paragraph(reader);
    }
    return true;
}

static void take_text(Reader *reader, const char *line)
{
    const size_t indent = strspn(line, " ");
    const char *text = line + indent;
    const bool between = reader->words->len == 0;
    if (indent >= CODE_INDENT && *text != '\0' && between && !reader->in_list) {
        add_code(reader, line + CODE_INDENT);
    } else if (!take_heading(reader, text) && !take_underline(reader, text) &&
               !take_pause(reader, text) && !take_blank(reader, text) &&
               !take_item(reader, text, indent) && !take_quote(reader, text) &&
               !take_table_row(reader, text)) {
        if (between) {
            reader->in_list = reader->in_list && indent > 0;
            g_string_assign(reader->prefix, reader->in_list ? "  " : "");
        }
        add_words(reader, text);
    }
}

/* The length of the fence that starts the text, or 0. */
static size_t fence_length(const char *text)
{
    const size_t length = strspn(text, *text == '~' ? "~" : "`");
    return length >= SHORTEST_FENCE && strchr(text + length, '`') == NULL ? length : 0;
}

static bool take_fence(Reader *reader, const char *opening, GError **error)
{
    const size_t indent = strspn(opening, " ");
    const char *fence = opening + indent;
    const uint32_t first = reader->line;
    g_auto(GStrv) tags = g_str_tokenize_and_fold(fence, NULL, NULL);
    const bool runs = g_strcmp0(tags[0], "queenside") == 0;
    if (!runs && tags[0] != NULL && strlen(tags[0]) > 1 && word_is_near(tags[0], "queenside")) {
        return fail(reader, first,
                    "this block's tag is misspelt: commands go in a block tagged 'queenside'",
                    error);
    }
    g_autoptr(GString) body = g_string_new(NULL);
    end_block(reader);
    for (;;) {
        g_autofree char *line = next_line(reader);
        if (line == NULL) {
            return fail(reader, first, "this fenced block is never closed", error);
        }
        const size_t spaces = strspn(line, " ");
        if (count_marks(line, *fence) >= fence_length(fence) && fence_length(line + spaces) > 0) {
            break;
        }
        if (runs) {
            g_string_append_c(g_string_append(body, line), '\n');
        } else {
            add_code(reader, line + MIN(spaces, indent));
        }
    }
    reader->gap = true;
    return !runs || lesson_add_commands(reader->lesson, tags + 1, body->str, first, error);
}

/* Drops what is between the two marks, reading on to later lines if need be. */
static bool drop_hidden(Reader *reader, GString *line, const char *opener, const char *closer,
                        GError **error)
{
    const uint32_t first = reader->line;
    for (size_t from = 0;;) {
        const char *start = strstr(line->str + from, opener);
        if (start == NULL || (start > line->str && start[-1] == '`')) {
            return true;
        }
        from = (size_t)(start - line->str);
        const char *end = NULL;
        while ((end = strstr(line->str + from, closer)) == NULL) {
            g_autofree char *next = next_line(reader);
            if (next == NULL) {
                g_autofree char *cause = g_strdup_printf("this %s has no %s", opener, closer);
                return fail(reader, first, cause, error);
            }
            g_string_append(g_string_truncate(line, from), next);
        }
        g_string_erase(line, (gssize)from, end + strlen(closer) - (line->str + from));
    }
}

static bool take_line(Reader *reader, const char *text, GError **error)
{
    if (fence_length(text + strspn(text, " ")) > 0) {
        return take_fence(reader, text, error);
    }
    g_autoptr(GString) line = g_string_new(text);
    if (!drop_hidden(reader, line, "<!--", "-->", error) ||
        !drop_hidden(reader, line, "<summary", "</summary>", error)) {
        return false;
    }
    g_string_replace(line, "</details>", "", 0);
    const char *tag = line->str + strspn(line->str, " ");
    const char *after = g_str_has_prefix(tag, "<details") ? strchr(tag, '>') : NULL;
    take_text(reader, line->str);
    if (after != NULL) {
        take_text(reader, after + 1);
    }
    return true;
}

/* Of YAML front matter, only the title is used. */
static void take_front_matter(Reader *reader)
{
    char **lines = reader->lines;
    if (lines[0] == NULL || count_marks(lines[0], '-') != 3 || lines[1] == NULL ||
        !g_regex_match_simple("^[\\w-]+:", lines[1], 0, 0)) {
        return;
    }
    g_autofree char *title = NULL;
    for (uint32_t i = 1; lines[i] != NULL; i++) {
        if (count_marks(lines[i], '-') == 3 || count_marks(lines[i], '.') == 3) {
            reader->lesson->title = title == NULL ? NULL : text_printable(g_strstrip(title));
            reader->line = i + 1;
            return;
        }
        if (title == NULL && g_str_has_prefix(lines[i], "title:")) {
            title = g_strdelimit(g_strdup(strchr(lines[i], ':') + 1), "\"", ' ');
        }
    }
}

static bool take_lines(Reader *reader, GError **error)
{
    for (;;) {
        g_autofree char *line = next_line(reader);
        if (line == NULL) {
            end_paragraph(reader);
            return true;
        }
        if (!take_line(reader, line, error)) {
            return false;
        }
        if (reader->lesson->stages->len > LESSON_MOST_STAGES) {
            return fail(reader, reader->line,
                        "a lesson can have 10,000 slides, reveals and steps at most", error);
        }
    }
}

bool markdown_read(Lesson *lesson, char **lines, GError **error)
{
    g_autoptr(GString) prefix = g_string_new(NULL);
    g_autoptr(GString) words = g_string_new(NULL);
    Reader reader = {.lesson = lesson, .lines = lines, .prefix = prefix, .words = words};
    lesson_add_slide(lesson, NULL, 0);
    take_front_matter(&reader);
    if (!take_lines(&reader, error)) {
        return false;
    }
    LessonSlide *first = lesson_slide(lesson, 0);
    if (first->title == NULL && lesson->slides->len == 1) {
        return fail(&reader, 1, "there is no slide: start one with a heading, as in '# Queens'",
                    error);
    }
    if (lesson->title == NULL) {
        lesson->title = g_strdup(lesson_slide(lesson, first->title == NULL)->title);
    }
    if (first->title == NULL) {
        first->title = g_strdup(lesson->title);
        first->line = 1;
    }
    return true;
}

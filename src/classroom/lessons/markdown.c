/* The file is parsed twice. The first pass only finds the blocks of code. dialect.c then rewrites
 * the other lines into plain CommonMark, and the tree of the second pass is walked block by block:
 * a heading starts a slide, a pause starts a stage, and everything else adds text or commands. */
#include "markdown.h"

#include "dialect.h"
#include "engine/words.h"
#include "explorer/explorer.h"
#include "lesson_builder.h"
#include "table.h"
#include "views/wrap.h"

#include <cmark-gfm-core-extensions.h>
#include <string.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cmark_node, cmark_node_free)

enum { QUOTE_INDENT = 2, DEEPEST_INDENT = 40 };

typedef struct {
    Lesson *lesson;
    char **file_lines;
    const GArray *origins; /* of uint32_t: the file's line for each line that was parsed */
    uint32_t reveal;       /* the stage at which new text appears */
    bool gap;              /* the next paragraph has a blank line before it */
    uint32_t break_line;   /* of a --- that starts a slide unless a heading does, or 0 */
    uint32_t list_depth;
    int32_t indent;
    char bullet[16]; /* the bullet or number for the next line, or empty */
} Walker;

static cmark_node *parse(const char *text)
{
    cmark_gfm_core_extensions_ensure_registered();
    cmark_parser *parser = cmark_parser_new(CMARK_OPT_DEFAULT);
    cmark_parser_attach_syntax_extension(parser, cmark_find_syntax_extension("table"));
    cmark_parser_feed(parser, text, strlen(text));
    cmark_node *document = cmark_parser_finish(parser);
    cmark_parser_free(parser);
    return document;
}

static bool is_fenced(cmark_node *code)
{
    int length = 0;
    int offset = 0;
    char mark = 0;
    return cmark_node_get_fenced(code, &length, &offset, &mark);
}

/* The file's line for a node's first line, or for one so many lines below that. */
static uint32_t line_of(const Walker *walker, cmark_node *node, uint32_t below)
{
    const uint32_t index = (uint32_t)MAX(cmark_node_get_start_line(node), 1) - 1 + below;
    return g_array_index(walker->origins, uint32_t, MIN(index, walker->origins->len - 1));
}

static LessonSlide *last_slide(const Walker *walker)
{
    return lesson_slide(walker->lesson, walker->lesson->slides->len - 1);
}

/* Whatever comes before the first heading goes on a slide whose line is 0. If that has commands but
 * no text, it becomes the first heading's slide. The slide takes over the title. */
static void start_slide(Walker *walker, char *title, uint32_t line)
{
    LessonSlide *last = last_slide(walker);
    if (last->line == 0 && last->paragraphs->len == 0) {
        last->title = title;
        last->line = line;
    } else {
        lesson_add_slide(walker->lesson, title, line);
    }
    walker->reveal = last_slide(walker)->stage;
    walker->break_line = 0;
}

/* Returns the new paragraph, which is valid until the next is added. */
static Paragraph *add_line(Walker *walker, ParagraphKind kind, const char *text, uint32_t line)
{
    GArray *paragraphs = last_slide(walker)->paragraphs;
    if (walker->gap && paragraphs->len > 0) {
        const Paragraph blank = {.text = g_strdup(""), .line = line, .stage = walker->reveal};
        g_array_append_val(paragraphs, blank);
    }
    const int32_t wanted = walker->indent - (int32_t)text_width(walker->bullet);
    const int32_t spaces = CLAMP(wanted, 0, DEEPEST_INDENT);
    const Paragraph paragraph = {
        .kind = kind,
        .text = g_strdup_printf("%*s%s%s", spaces, "", walker->bullet, text),
        .margin = (uint32_t)spaces + (uint32_t)strlen(walker->bullet),
        .line = line,
        .stage = walker->reveal,
    };
    g_array_append_val(paragraphs, paragraph);
    walker->gap = false;
    walker->bullet[0] = '\0';
    return &g_array_index(paragraphs, Paragraph, paragraphs->len - 1);
}

static void add_prose(Walker *walker, const char *text, uint32_t line)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (char **each = lines; *each != NULL; each++) {
        add_line(walker, PARAGRAPH_PROSE, g_strstrip(*each), line);
    }
}

static bool take_code(Walker *walker, cmark_node *node, GError **error)
{
    const uint32_t line = line_of(walker, node, 0);
    const char *code = cmark_node_get_literal(node);
    g_auto(GStrv) lines = g_strsplit(code, "\n", -1);
    const uint32_t count = MAX(g_strv_length(lines), 1) - 1;
    const bool fenced = is_fenced(node);
    if (fenced && (guint)cmark_node_get_start_line(node) + count >= walker->origins->len) {
        return lesson_fail(walker->lesson, line, error, "this fenced block is never closed");
    }
    g_auto(GStrv) tags = g_str_tokenize_and_fold(cmark_node_get_fence_info(node), NULL, NULL);
    if (g_strcmp0(tags[0], "queenside") == 0) {
        return lesson_add_commands(walker->lesson, tags + 1, code, line, error);
    }
    if (tags[0] != NULL && strlen(tags[0]) > 1 && word_is_near(tags[0], "queenside")) {
        return lesson_fail(
            walker->lesson, line, error,
            "this block's tag is misspelt: commands go in a block tagged 'queenside'");
    }
    for (uint32_t i = 0; i < count; i++) {
        /* The indent goes before the style, so that a line that is wrapped keeps it. */
        const int spaces = (int)strspn(lines[i], " ");
        g_autofree char *styled =
            g_strdup_printf("%*s%c%s%c", spaces, "", SLIDE_CODE, lines[i] + spaces, SLIDE_CODE);
        add_line(walker, PARAGRAPH_CODE, styled, line_of(walker, node, i + fenced));
    }
    return true;
}

static void take_html(Walker *walker, cmark_node *node)
{
    g_autofree char *html = g_strchomp(g_strdup(cmark_node_get_literal(node)));
    if (g_str_equal(html, DIALECT_PAUSE)) {
        walker->reveal = walker->lesson->stages->len;
        lesson_add_stage(walker->lesson, STAGE_REVEAL);
    } else if (!g_regex_match_simple("^( *<br */?>\n?)+$", html, 0, 0)) {
        lesson_warn(walker->lesson, line_of(walker, node, 0),
                    "a slide cannot lay out HTML, so it is shown as written");
        add_prose(walker, html, line_of(walker, node, 0));
    }
}

static void take_table(Walker *walker, cmark_node *node)
{
    g_auto(TextTable) table = table_read(node, walker->lesson, line_of(walker, node, 0));
    for (guint i = 0; i < table.rows->len; i++) {
        /* The file has the rule on its second line too. */
        const uint32_t line = line_of(walker, node, i == 0 ? 0 : i + 1);
        g_autofree char *text = table_row_text(&table, i);
        add_line(walker, PARAGRAPH_ROW, text, line)->cells = g_array_ref(table.rows->pdata[i]);
        if (i == 0) {
            g_autofree char *rule = table_rule_text(&table);
            add_line(walker, PARAGRAPH_RULE, rule, line_of(walker, node, 1));
        }
    }
}

static bool take_leaf(Walker *walker, cmark_node *node, GError **error)
{
    const uint32_t line = line_of(walker, node, 0);
    const cmark_node_type type = cmark_node_get_type(node);
    if (type == CMARK_NODE_HEADING) {
        start_slide(walker, g_strdelimit(inline_text(node, false, walker->lesson, line), "\n", ' '),
                    line);
        return true;
    }
    if (type == CMARK_NODE_THEMATIC_BREAK) {
        const bool dashed = strpbrk(walker->file_lines[line - 1], "*_") == NULL;
        walker->break_line = dashed && last_slide(walker)->line != 0 ? line : walker->break_line;
        return true;
    }
    if (walker->break_line != 0) {
        start_slide(walker, g_strdup(last_slide(walker)->title), walker->break_line);
    }
    if (type == CMARK_NODE_CODE_BLOCK) {
        return take_code(walker, node, error);
    }
    if (type == CMARK_NODE_HTML_BLOCK) {
        take_html(walker, node);
    } else if (type == CMARK_NODE_PARAGRAPH) {
        g_autofree char *text = inline_text(node, true, walker->lesson, line);
        add_prose(walker, text, line);
    } else {
        take_table(walker, node);
    }
    return true;
}

/* Enters or leaves an item of a list. It keeps its number in its node, for the item after it. */
static void take_item(Walker *walker, cmark_node *item, bool entering)
{
    cmark_node *list = cmark_node_parent(item);
    cmark_node *before = cmark_node_previous(item);
    const int number = before != NULL ? GPOINTER_TO_INT(cmark_node_get_user_data(before)) + 1
                                      : cmark_node_get_list_start(list);
    cmark_node_set_user_data(item, GINT_TO_POINTER(number));
    char bullet[sizeof walker->bullet] = "• ";
    if (cmark_node_get_list_type(list) == CMARK_ORDERED_LIST) {
        g_snprintf(bullet, sizeof bullet, "%d. ", number);
    }
    walker->indent += (entering ? 1 : -1) * (int32_t)text_width(bullet);
    g_strlcpy(walker->bullet, entering ? bullet : "", sizeof walker->bullet);
}

static bool take_node(Walker *walker, cmark_iter *walk, GError **error)
{
    cmark_node *node = cmark_iter_get_node(walk);
    const bool entering = cmark_iter_get_event_type(walk) == CMARK_EVENT_ENTER;
    switch (cmark_node_get_type(node)) {
    case CMARK_NODE_DOCUMENT:
        return true;
    case CMARK_NODE_LIST:
        walker->list_depth = entering ? walker->list_depth + 1 : walker->list_depth - 1;
        walker->gap = walker->gap || walker->list_depth == 0;
        return true;
    case CMARK_NODE_ITEM:
        take_item(walker, node, entering);
        return true;
    case CMARK_NODE_BLOCK_QUOTE:
        walker->indent += entering ? QUOTE_INDENT : -QUOTE_INDENT;
        return true;
    default:
        if (!take_leaf(walker, node, error)) {
            return false;
        }
        cmark_iter_reset(walk, node, CMARK_EVENT_EXIT);
        walker->gap = walker->gap || walker->list_depth == 0;
        return walker->lesson->stages->len <= LESSON_MOST_STAGES ||
               lesson_fail(walker->lesson, line_of(walker, node, 0), error,
                           "a lesson can have 10,000 slides, reveals and steps at most");
    }
}

/* A first reading finds the blocks of code, which the dialect must leave alone. */
static bool *find_code_lines(char **lines)
{
    const uint32_t count = g_strv_length(lines);
    bool *is_code = g_new0(bool, count + 1);
    g_autofree char *text = g_strjoinv("\n", lines);
    g_autoptr(cmark_node) document = parse(text);
    cmark_iter *walk = cmark_iter_new(document);
    while (cmark_iter_next(walk) != CMARK_EVENT_DONE) {
        cmark_node *node = cmark_iter_get_node(walk);
        if (cmark_node_get_type(node) != CMARK_NODE_CODE_BLOCK) {
            continue;
        }
        uint32_t index = (uint32_t)cmark_node_get_start_line(node) - 1 + is_fenced(node);
        for (const char *at = cmark_node_get_literal(node); *at != '\0' && index < count; at++) {
            is_code[index] = true;
            index += *at == '\n';
        }
    }
    cmark_iter_free(walk);
    return is_code;
}

static bool name_lesson(Lesson *lesson, GError **error)
{
    LessonSlide *first = lesson_slide(lesson, 0);
    if (first->title == NULL && lesson->slides->len == 1) {
        return lesson_fail(lesson, 1, error,
                           "there is no slide: start one with a heading, as in '# Queens'");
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

bool markdown_read(Lesson *lesson, char **lines, GError **error)
{
    g_autofree bool *is_code = find_code_lines(lines);
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(GArray) origins = g_array_new(FALSE, FALSE, sizeof(uint32_t));
    if (!dialect_rewrite(lesson, lines, is_code, &(CommonMark){text, origins}, error)) {
        return false;
    }
    lesson_add_slide(lesson, NULL, 0);
    Walker walker = {.lesson = lesson, .file_lines = lines, .origins = origins};
    g_autoptr(cmark_node) document = parse(text->str);
    cmark_iter *walk = cmark_iter_new(document);
    bool ok = true;
    while (ok && cmark_iter_next(walk) != CMARK_EVENT_DONE) {
        ok = take_node(&walker, walk, error);
    }
    cmark_iter_free(walk);
    return ok && name_lesson(lesson, error);
}

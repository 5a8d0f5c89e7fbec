#include "answer.h"

#include "engine/error.h"

#include <string.h>

enum { HEADING_BYTES = 256 };

int64_t answer_find_label(const char *text, size_t length, size_t *start, size_t *end)
{
    g_autoptr(GRegex) label =
        g_regex_new("(?<![a-z])sheet[ _-]?(?:no|nr|number)?[ \t_#:.,;=-]*([0-9]{1,9})",
                    G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match_full(label, text, (gssize)MIN(length, HEADING_BYTES), 0, 0, &match, NULL)) {
        return -1;
    }
    int from = 0;
    int to = 0;
    g_match_info_fetch_pos(match, 0, &from, &to);
    *start = (size_t)from;
    *end = (size_t)to;
    g_autofree char *digits = g_match_info_fetch(match, 1);
    return g_ascii_strtoll(digits, NULL, 10);
}

const char *answer_first_line(const char *text, size_t *length)
{
    text += g_str_has_prefix(text, "\xEF\xBB\xBF") ? 3 : 0;
    text += strspn(text, " \t\r\n");
    *length = strcspn(text, "\r\n");
    return text;
}

/* A sheet's number must not be taken for a size or a rank. Lines keep their numbers. */
static void blank_heading(GString *text)
{
    size_t start = 0;
    size_t end = 0;
    if (answer_find_label(text->str, text->len, &start, &end) >= 0) {
        memset(text->str + start, ' ', end - start);
    }
    size_t length = 0;
    const char *line = answer_first_line(text->str, &length);
    const size_t digits = strspn(line, "0123456789");
    const bool lone_number = digits <= 3 && digits + strspn(line + digits, " \t.") == length;
    /* A small grid of noughts and ones has the same width on its second line. */
    size_t next_length = 0;
    const char *next = answer_first_line(line + length, &next_length);
    if (lone_number && !(next_length == length && strspn(next, "01") == length)) {
        memset(text->str + (line - text->str), ' ', length);
    }
}

static bool fail_at(uint32_t line, const char *cause, GError **error)
{
    return line == 0 ? error_set(error, "%s", cause) : error_set(error, "line %u: %s", line, cause);
}

static bool read_saved(Answer *answer, const SourceText *document, GError **error)
{
    g_auto(Position) position = {0};
    g_autoptr(GError) failure = NULL;
    if (!saved_read_position(document, &position, &failure)) {
        return fail_at(error_parts(failure).line, error_parts(failure).cause, error);
    }
    answer->squares =
        squares_copy(document->options.routes ? position.route : position.board.pieces);
    if (document->options.routes) {
        g_array_prepend_val(answer->squares, position.start);
    }
    return true;
}

static bool says_the_same(const Answer *answer, const FoundBoard *found)
{
    if (answer->squares == NULL || found->misfit != NULL) {
        return g_strcmp0(answer->misfit, found->misfit) == 0;
    }
    if (found->route != NULL) {
        return squares_equal(answer->squares, found->route);
    }
    g_autoptr(Squares) others = squares_without(found->board->pieces, answer->squares);
    return others->len == 0 && found->board->pieces->len == answer->squares->len;
}

static bool read_plain(Answer *answer, const SourceText *document, GError **error)
{
    g_autoptr(Reader) reader =
        reader_create_for_text(document->text, document->length, document->options);
    uint32_t first_line = 0;
    for (const FoundBoard *found; (found = reader_next(reader)) != NULL;) {
        if (found->refusal != NULL) {
            return fail_at(found->line, found->refusal, error);
        }
        if (first_line == 0) {
            const Squares *squares = found->board != NULL ? found->board->pieces : found->route;
            *answer = (Answer){squares == NULL ? NULL : squares_copy(squares),
                               g_strdup(found->misfit), found->form};
            first_line = MAX(found->line, 1);
        } else if (!says_the_same(answer, found)) {
            return error_set(error, "there are several different answers, on lines %u and %u",
                             first_line, found->line);
        }
    }
    return true;
}

/* An answer's own size counts for nothing, so long as it names squares. Pairs count from the top,
 * and name other squares on another board. */
static bool read_at_any_size(Answer *answer, SourceText document, GError **error)
{
    document.options.least_size = size_longer_side(document.options.size);
    document.options.size = square_size(0);
    g_auto(Answer) sized = {0};
    if (answer->form == FORM_PAIRS) {
        return true;
    }
    if (!read_plain(&sized, &document, error)) {
        /* Unless it has found several boards, which all failed to fit in the same way. */
        const bool several = sized.squares != NULL;
        if (!several) {
            g_clear_error(error);
        }
        return !several;
    }
    if (sized.squares != NULL) {
        answer->squares = g_steal_pointer(&sized.squares);
        g_clear_pointer(&answer->misfit, g_free);
    }
    return true;
}

bool answer_read(Answer *answer, const SourceText *document, GError **error)
{
    g_autoptr(GString) text = g_string_new_len(document->text, (gssize)document->length);
    blank_heading(text);
    size_t first_length = 0;
    if (answer_first_line(text->str, &first_length) == text->str + text->len) {
        return error_set(error, "there is no answer in it");
    }
    SourceText bare = *document;
    bare.text = text->str;
    if (saved_recognise(bare.text, bare.length)) {
        return read_saved(answer, &bare, error);
    }
    return read_plain(answer, &bare, error) &&
           (answer->misfit == NULL || read_at_any_size(answer, bare, error));
}

void answer_finish(Answer *answer)
{
    g_clear_pointer(&answer->squares, g_array_unref);
    g_clear_pointer(&answer->misfit, g_free);
}

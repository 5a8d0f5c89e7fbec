#include "answer.h"

#include "engine/error.h"
#include "formats/markup.h"

#include <string.h>

/* A sheet's number is looked for only this near the top of a text. */
enum { HEADING_BYTES = 256 };

#define PICTURE "this is a picture: mark it by eye, or ask for the squares as text"
#define DOCUMENT "this is a word processor's document: save it as plain text"
#define SPREADSHEET "this is a spreadsheet: save it as CSV"

/* If the file has no text to read, this says what it is and what to do. Otherwise it is NULL. */
static const char *explain_unreadable(const SourceText *file)
{
    static const struct {
        size_t offset;
        const char *signature;
        const char *suffix; /* of its name, if the signature is not enough */
        const char *cause;
    } KINDS[] = {
        {0, "PK\3\4", ".docx", DOCUMENT},
        {0, "PK\3\4", ".odt", DOCUMENT},
        {0, "PK\3\4", ".pages", DOCUMENT},
        {0, "PK\3\4", ".xlsx", SPREADSHEET},
        {0, "PK\3\4", ".ods", SPREADSHEET},
        {0, "PK\3\4", "", "this is a zip archive: unpack it, and mark what is inside"},
        {0, "\xD0\xCF\x11\xE0", "", DOCUMENT},
        {0, "{\\rtf", "", DOCUMENT},
        {0, "%PDF-", "", "this is a PDF: mark it by eye, or copy its answer into a text file"},
        {0, "\xFF\xD8\xFF", "", PICTURE},
        {0, "\x89PNG", "", PICTURE},
        {0, "GIF8", "", PICTURE},
        {4, "ftyp", "", PICTURE},
        {8, "WEBP", "", PICTURE},
    };
    g_autofree char *name = g_ascii_strdown(file->source, -1);
    for (size_t i = 0; i < G_N_ELEMENTS(KINDS); i++) {
        if (file->length > KINDS[i].offset &&
            g_str_has_prefix(file->text + KINDS[i].offset, KINDS[i].signature) &&
            g_str_has_suffix(name, KINDS[i].suffix)) {
            return KINDS[i].cause;
        }
    }
    return strlen(file->text) < file->length ? "this is not UTF-8 text: save it as UTF-8" : NULL;
}

GString *answer_text(const SourceText *file, GError **error)
{
    const char *cause = explain_unreadable(file);
    if (cause != NULL) {
        error_set(error, "%s", cause);
        return NULL;
    }
    return saved_recognise(file->text, file->length)
               ? g_string_new(file->text)
               : text_without_markup(file->text, file->length);
}

int64_t answer_find_label(const char *text, size_t *start, size_t *end)
{
    g_autoptr(GRegex) label =
        g_regex_new("(?<![a-z])sheet[ _-]?(?:no|nr|number)?[ \t_#:.,;=-]*([0-9]{1,9})",
                    G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match_full(label, text, (gssize)strnlen(text, HEADING_BYTES), 0, 0, &match,
                            NULL)) {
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

void answer_blank_heading(GString *text)
{
    size_t start = 0;
    size_t end = 0;
    if (answer_find_label(text->str, &start, &end) >= 0) {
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

static bool read_saved(Answer *answer, const SourceText *file, GError **error)
{
    g_auto(Position) position = {0};
    g_autoptr(GError) failure = NULL;
    if (!saved_read_position(file, &position, &failure)) {
        return fail_at(error_parts(failure).line, error_parts(failure).cause, error);
    }
    answer->squares = squares_copy(file->options.routes ? position.route : position.board.pieces);
    if (file->options.routes) {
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

/* Squares may be written over several lines, or as those given and those added. They are one answer
 * while they are not too many, or while the route has not reached its goal or begun again. */
static bool add_part(Answer *answer, const Question *question, const FoundBoard *found)
{
    if (answer->squares == NULL || found->misfit != NULL || found->form != answer->form ||
        (found->form != FORM_SQUARES && found->form != FORM_PAIRS)) {
        return false;
    }
    Squares *squares = answer->squares;
    if (found->route == NULL) {
        g_autoptr(Squares) added = squares_without(found->board->pieces, squares);
        const bool fits = squares->len + added->len <= question->target.pieces;
        g_array_append_vals(squares, added->data, fits ? added->len : 0);
        return fits;
    }
    const Square last = squares_at(squares, squares->len - 1);
    const Square next = squares_at(found->route, 0);
    if (square_equal(last, question->position.goal) ||
        square_equal(next, question->position.start)) {
        return false;
    }
    const guint repeated = square_equal(last, next);
    g_array_append_vals(squares, squares_data(found->route) + repeated,
                        found->route->len - repeated);
    return true;
}

static bool read_plain(Answer *answer, const Question *question, const SourceText *file,
                       GError **error)
{
    g_autoptr(Reader) reader = reader_create_for_text(file->text, file->length, file->options);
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
        } else if (!says_the_same(answer, found) && !add_part(answer, question, found)) {
            return error_set(error, "there are several different answers, on lines %u and %u",
                             first_line, found->line);
        }
    }
    return true;
}

/* Reads again an answer that did not fit the exercise's board, this time at whatever size it has,
 * since only its squares matter. Pairs are not read again: their rows count from the top, so on
 * another board they would name other squares. */
static bool read_at_any_size(Answer *answer, const Question *question, SourceText file,
                             GError **error)
{
    file.options.least_size = size_longer_side(file.options.size);
    file.options.size = square_size(0);
    g_auto(Answer) sized = {0};
    if (answer->form == FORM_PAIRS) {
        return true;
    }
    if (!read_plain(&sized, question, &file, error)) {
        /* The first reason stands, unless this reading shows that there are several answers. */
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

bool answer_read(Answer *answer, const Question *question, const SourceText *file, GError **error)
{
    g_autoptr(GString) text = answer_text(file, error);
    if (text == NULL) {
        return false;
    }
    answer_blank_heading(text);
    size_t first_length = 0;
    if (answer_first_line(text->str, &first_length) == text->str + text->len) {
        return error_set(error, "there is no answer in it");
    }
    SourceText bare = *file;
    bare.text = text->str;
    bare.length = text->len;
    if (saved_recognise(bare.text, bare.length)) {
        return read_saved(answer, &bare, error);
    }
    return read_plain(answer, question, &bare, error) &&
           (answer->misfit == NULL || read_at_any_size(answer, question, bare, error));
}

void answer_finish(Answer *answer)
{
    g_clear_pointer(&answer->squares, g_array_unref);
    g_clear_pointer(&answer->misfit, g_free);
}

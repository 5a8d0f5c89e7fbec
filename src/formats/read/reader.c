/* Cuts the text into lines, and sends each on its way. */
#include "reading.h"

/* A longer line is read in parts where it can be, as it may hold any number of boards. */
enum { LONG_LINE = 1 << 20 };

static void found_destroy(void *data)
{
    FoundBoard *found = data;
    board_destroy(found->board);
    g_clear_pointer(&found->route, g_array_unref);
    g_array_unref(found->lines);
    g_free(found->misfit);
    g_free(found->refusal);
    g_free(found);
}

static void keep(FoundBoard *found, void *ready)
{
    FoundBoard *copy = g_memdup2(found, sizeof *found);
    copy->board = found->board != NULL ? board_copy(found->board) : NULL;
    copy->route = found->route != NULL ? squares_copy(found->route) : NULL;
    copy->lines = g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(uint32_t)),
                                      found->lines->data, found->lines->len);
    copy->misfit = g_strdup(found->misfit);
    copy->refusal = g_strdup(found->refusal);
    g_queue_push_tail(ready, copy);
}

Reader *reader_create(ByteSource read, void *context, ReadOptions options)
{
    Reader *reader = g_new(Reader, 1);
    *reader = (Reader){
        .options = options,
        .read = read,
        .context = context,
        .unfinished = g_string_new(NULL),
        .line = 1,
        .text = g_string_new(NULL),
        .scan.cells = g_array_new(FALSE, FALSE, sizeof(Cell)),
        .column.cells = g_array_new(FALSE, FALSE, sizeof(Cell)),
        .sparse = g_ptr_array_new_with_free_func(g_free),
        .brackets = brackets_create(),
        .pat = pat_create(),
        .grid = grid_create(),
        .gathering = gathering_create(),
        .settler = settler_create(keep, &reader->ready),
    };
    sketch_init(&reader->sketch);
    return reader;
}

void reader_destroy(Reader *reader)
{
    g_string_free(reader->unfinished, TRUE);
    g_string_free(reader->text, TRUE);
    g_array_unref(reader->scan.cells);
    g_array_unref(reader->column.cells);
    g_ptr_array_unref(reader->sparse);
    sketch_finish(&reader->sketch);
    brackets_destroy(reader->brackets);
    pat_destroy(reader->pat);
    grid_destroy(reader->grid);
    gathering_destroy(reader->gathering);
    settler_destroy(reader->settler);
    g_queue_clear_full(&reader->ready, found_destroy);
    g_clear_pointer(&reader->current, found_destroy);
    g_free(reader);
}

void reader_end_board(Reader *reader)
{
    grid_end(reader, 0);
    gathering_end(reader);
}

void reader_refuse(Reader *reader, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *cause = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    reader_end_board(reader);
    pat_interrupt(reader);
    settle_refusal(reader, reader->line, "%s", cause);
}

static void read_text(Reader *reader, Span text)
{
    static Pattern rows_then_columns = {.source = "\\(array\\(\\[ {0,3}0, {1,4}[01],"};
    if (g_utf8_validate_len(text.at, span_length(text), NULL)) {
        tidy_line(reader, text);
        if (span_has(span_of(reader->text), "(array(") &&
            pattern_find(&rows_then_columns, span_of(reader->text))) {
            reader_refuse(reader, "this lists the rows and then the columns, as np.where does: "
                                  "print pairs, as np.argwhere does");
        } else {
            brackets_read(reader, span_of(reader->text));
        }
        return;
    }
    /* More of these pairs may have followed. */
    gathering_discard(reader->gathering);
    reader_refuse(reader, "this is not UTF-8 text: save it as UTF-8");
    settle_claim(reader, CLAIM_NONE, 0, 0);
    reader->stopped = true;
}

void reader_read_line(Reader *reader, Span line)
{
    if (brackets_are_open(reader->brackets) || !phrase_read_numbers(reader, line)) {
        read_text(reader, line);
        if (!reader->stopped) {
            brackets_end_line(reader);
        }
    }
    reader->line++;
}

static void read_line(Reader *reader, Span line)
{
    static const char MARK[] = "\xEF\xBB\xBF"; /* of byte order */
    if (span_length(line) >= strlen(MARK) && memcmp(line.at, MARK, strlen(MARK)) == 0) {
        line.at += strlen(MARK);
    }
    if (!sparse_take(reader, line)) {
        reader_read_line(reader, line);
    }
}

static void end_line(Reader *reader, Span last_part)
{
    if (reader->unfinished->len == 0) {
        read_line(reader, last_part);
        return;
    }
    g_string_append_len(reader->unfinished, last_part.at, (gssize)span_length(last_part));
    read_line(reader, span_of(reader->unfinished));
    g_string_truncate(reader->unfinished, 0);
}

static void continue_line(Reader *reader, Span part)
{
    GString *line = reader->unfinished;
    g_string_append_len(line, part.at, (gssize)span_length(part));
    if (memchr(part.at, '\0', span_length(part)) != NULL) {
        sparse_end(reader);
        read_text(reader, part); /* a binary file may have no line end at all */
        return;
    }
    const char *tail = line->str + line->len - span_length(part);
    const char *cut = line->len > LONG_LINE ? g_strrstr(tail, "],") : NULL;
    if (cut != NULL) {
        sparse_end(reader);
        read_text(reader, (Span){line->str, cut + 1});
        g_string_erase(line, 0, cut + 1 - line->str);
    }
}

static const char *find_or_end(Span text, char character)
{
    const char *found = memchr(text.at, character, span_length(text));
    return found != NULL ? found : text.end;
}

static bool reader_feed(Reader *reader, const char *bytes, size_t length)
{
    Span rest = {bytes, bytes + length};
    const char *newline = NULL;
    while (rest.at < rest.end && !reader->stopped) {
        if (newline == NULL || newline < rest.at) {
            newline = find_or_end(rest, '\n');
        }
        const Span part = {rest.at, find_or_end((Span){rest.at, newline}, '\r')};
        if (part.end == rest.end) {
            reader->after_return = false;
            continue_line(reader, part);
            break;
        }
        if (!(reader->after_return && part.at == newline)) {
            end_line(reader, part);
        }
        reader->after_return = *part.end == '\r';
        rest.at = part.end + 1;
    }
    return !reader->stopped;
}

static void reader_finish(Reader *reader)
{
    if (!reader->stopped && (reader->unfinished->len > 0 || brackets_are_open(reader->brackets))) {
        read_line(reader, span_of(reader->unfinished));
    }
    if (reader->stopped) {
        return;
    }
    sparse_end(reader);
    brackets_end_text(reader);
    reader_end_board(reader);
    pat_end(reader);
    settle_claim(reader, CLAIM_NONE, 0, 0);
    if (!settler_has_boards(reader->settler) && !column_read(reader)) {
        settle_refusal(reader, 0, "%s",
                       reader->options.routes
                           ? "no route found: expected squares such as a1 b3, or pairs"
                           : "no board found: expected a grid, a list such as 2 4 1 3, or squares");
    }
}

static gssize read_memory(void *context, char *buffer, size_t size, GError **error)
{
    (void)error;
    Span *rest = context;
    const size_t length = MIN(size, span_length(*rest));
    memcpy(buffer, rest->at, length);
    rest->at += length;
    return (gssize)length;
}

Reader *reader_create_for_text(const char *text, size_t length, ReadOptions options)
{
    Reader *reader = reader_create(read_memory, NULL, options);
    reader->memory = (Span){text, text + length};
    reader->context = &reader->memory;
    return reader;
}

FoundBoard *reader_next(Reader *reader)
{
    g_clear_pointer(&reader->current, found_destroy);
    while (g_queue_is_empty(&reader->ready) && !reader->ended) {
        char piece[1 << 16];
        g_autoptr(GError) error = NULL;
        const gssize length = reader->read(reader->context, piece, sizeof piece, &error);
        reader->ended = length <= 0 || !reader_feed(reader, piece, (size_t)length);
        if (length < 0) {
            settle_refusal(reader, 0, "%s", error->message);
            settle_claim(reader, CLAIM_NONE, 0, 0);
        } else if (reader->ended) {
            reader_finish(reader);
        }
    }
    reader->current = g_queue_pop_head(&reader->ready);
    return reader->current;
}

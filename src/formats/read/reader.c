/* Runs the stages of the reader. Text flows one way through them, and none calls an earlier one:
 *
 *   lines.h    bytes become clean lines, and the lines that a bracket spans become one statement
 *   parse.h    a statement is cut into tokens or cells, and becomes items
 *   blocks.h   rows, lists and squares are collected, and each block becomes boards or a doubt
 *   settle.h   each board is given its size, and waits in a queue for the caller
 */
#include "blocks.h"
#include "engine/error.h"
#include "engine/words.h"
#include "parse.h"
#include "settle.h"

struct Reader {
    Span text; /* for reader_create_for_text */
    Statements statements;
    Parser parser;
    GridBlock grids;
    ListBlock lists;
    SquareBlock squares;
    Settler settler;
    Items *between[2]; /* the items between two stages */
    bool ended;
    Finding *current;
};

Reader *reader_create(ByteSource read, void *context, ReadOptions options)
{
    Reader *reader = g_new(Reader, 1);
    *reader = (Reader){
        .grids = {.options = options, .rows = g_ptr_array_new()},
        .lists = {.options = options, .numbers = g_ptr_array_new(), .waiting = g_ptr_array_new()},
        .squares = {.options = options},
        .settler = {.options = options,
                    .setting = {.size = options.size, .base = options.base},
                    .held = g_ptr_array_new()},
        .between = {g_ptr_array_new(), g_ptr_array_new()},
    };
    statements_init(&reader->statements, read, context);
    parser_init(&reader->parser, options);
    return reader;
}

Reader *reader_create_for_text(const char *text, size_t length, ReadOptions options)
{
    Reader *reader = reader_create(span_read, NULL, options);
    reader->text = (Span){text, text + length};
    reader->statements.lines.context = &reader->text;
    return reader;
}

void reader_destroy(Reader *reader)
{
    Items *arrays[] = {reader->grids.rows,   reader->lists.numbers, reader->lists.waiting,
                       reader->settler.held, reader->between[0],    reader->between[1]};
    for (size_t i = 0; i < G_N_ELEMENTS(arrays); i++) {
        items_truncate(arrays[i], 0);
        g_ptr_array_unref(arrays[i]);
    }
    Item *items[] = {reader->grids.heading,  reader->squares.squares, reader->squares.start,
                     reader->settler.number, reader->settler.blocked, reader->settler.fallback};
    for (size_t i = 0; i < G_N_ELEMENTS(items); i++) {
        item_destroy(items[i]);
    }
    while (!g_queue_is_empty(&reader->settler.ready)) {
        finding_destroy(g_queue_pop_head(&reader->settler.ready));
    }
    finding_destroy(reader->current);
    parser_finish(&reader->parser);
    statements_finish(&reader->statements);
    g_free(reader);
}

/* Takes the items of the first array through the collectors to the settler. */
static void pass_on(Reader *reader)
{
    Items *first = reader->between[0];
    Items *second = reader->between[1];
    for (guint i = 0; i < first->len; i++) {
        grid_block_add(&reader->grids, first->pdata[i], second);
    }
    g_ptr_array_set_size(first, 0);
    for (guint i = 0; i < second->len; i++) {
        list_block_add(&reader->lists, second->pdata[i], first);
    }
    g_ptr_array_set_size(second, 0);
    for (guint i = 0; i < first->len; i++) {
        square_block_add(&reader->squares, first->pdata[i], second);
    }
    g_ptr_array_set_size(first, 0);
    for (guint i = 0; i < second->len; i++) {
        settler_add(&reader->settler, second->pdata[i]);
    }
    g_ptr_array_set_size(second, 0);
}

static void end_text(Reader *reader)
{
    const Lines *lines = &reader->statements.lines;
    if (lines->error != NULL) {
        /* More of these squares may have followed. */
        g_clear_pointer(&reader->squares.squares, item_destroy);
        items_add_doubt(reader->between[0], lines->error_line, "%s", lines->error->message);
    }
    items_add(reader->between[0], ITEM_END, lines->number);
    pass_on(reader);
    const char *otherwise =
        reader->parser.options.routes
            ? "no route found: expected squares such as a1 b3, or pairs"
            : "no board found: expected a grid, a list such as 2 4 1 3, or squares";
    settler_end(&reader->settler, lines->stray_bytes ? NOT_UTF8 : otherwise);
    reader->ended = true;
}

FoundBoard *reader_next(Reader *reader)
{
    g_clear_pointer(&reader->current, finding_destroy);
    while (g_queue_is_empty(&reader->settler.ready) && !reader->ended) {
        TextLine statement;
        if (statements_next(&reader->statements, &statement)) {
            parse_statement(&reader->parser, &statement, reader->between[0]);
            pass_on(reader);
        } else {
            end_text(reader);
        }
    }
    reader->current = g_queue_pop_head(&reader->settler.ready);
    return reader->current != NULL ? &reader->current->found : NULL;
}

bool reader_only_finding(Reader *reader, const char *source, FoundBoard *only, GError **error)
{
    g_autoptr(Board) board = NULL;
    uint64_t count = 0;
    for (const FoundBoard *found; (found = reader_next(reader)) != NULL; count++) {
        if (!found_check(found, source, error)) {
            return false;
        }
        if (count == 0) {
            board = board_copy(found->board);
            *only = *found;
        }
    }
    if (count > 1) {
        error_set(error, "there are %s boards, and this command takes one",
                  number_name(count).text);
        return error_locate(error, source, 0);
    }
    only->board = g_steal_pointer(&board);
    only->lines = NULL;
    return true;
}

Board *reader_only_board(Reader *reader, const char *source, GError **error)
{
    FoundBoard only = {0};
    return reader_only_finding(reader, source, &only, error) ? only.board : NULL;
}

/* Runs the stages of the reader. Text flows one way through them, and none calls an earlier one:
 *
 *   lines.h    (in ../text) bytes become clean lines, and those in a bracket one statement
 *   parse.h    a statement is cut into tokens or cells, and becomes items
 *   blocks.h   rows, lists and squares are collected into boards or doubts, which are given sizes
 */
#include "blocks.h"
#include "parse.h"

struct Reader {
    ReadOptions options;
    Lines lines;
    Parser parser;
    GridBlock grids;
    ListBlock lists;
    SquareBlock squares;
    Settler settler;
    guint taken; /* how many of the settler's items the caller has had */
    bool ended;
    FoundBoard found;
    Board board;
};

Reader *reader_create(ByteSource read, void *context, ReadOptions options)
{
    Reader *reader = g_new(Reader, 1);
    const ReadOptions *kept = &reader->options;
    *reader = (Reader){
        .options = options,
        .parser = {kept,
                   items_new(),
                   {.stated = options.size, .base = options.base, .piece = options.piece},
                   .text = g_string_new(NULL),
                   .tokens = {NULL, g_array_new(FALSE, FALSE, sizeof(Token)), g_string_new(NULL)},
                   .table.columns = g_array_new(FALSE, FALSE, sizeof(uint32_t))},
        .grids = {kept, items_new(), .rows = items_new()},
        .lists = {kept, items_new(), .numbers = items_new(), .waiting = items_new()},
        .squares = {kept, .out = items_new()},
        .settler = {kept, items_new(), options.size, .held = items_new()},
    };
    lines_init(&reader->lines, read, context);
    return reader;
}

Reader *reader_create_for_text(const char *text, size_t length, ReadOptions options)
{
    Reader *reader = reader_create(NULL, NULL, options);
    g_string_append_len(reader->lines.bytes, text, (gssize)length);
    return reader;
}

static void forget_found(Reader *reader)
{
    g_clear_pointer(&reader->found.misfit, g_free);
    g_clear_pointer(&reader->found.refusal, g_free);
    g_clear_pointer(&reader->board.blocked, g_array_unref);
}

void reader_destroy(Reader *reader)
{
    GPtrArray *arrays[] = {reader->parser.out,  reader->grids.out,     reader->grids.rows,
                           reader->lists.out,   reader->lists.numbers, reader->lists.waiting,
                           reader->squares.out, reader->settler.out,   reader->settler.held};
    for (size_t i = 0; i < G_N_ELEMENTS(arrays); i++) {
        g_ptr_array_unref(arrays[i]);
    }
    Item *items[] = {reader->grids.heading,    reader->lists.count,    reader->squares.squares,
                     reader->squares.start,    reader->settler.number, reader->settler.blocked,
                     reader->settler.fallback, reader->squares.words};
    for (size_t i = 0; i < G_N_ELEMENTS(items); i++) {
        item_set(&items[i], NULL);
    }
    forget_found(reader);
    g_string_free(reader->parser.text, TRUE);
    g_string_free(reader->parser.tokens.shape, TRUE);
    g_array_unref(reader->parser.tokens.array);
    g_array_unref(reader->parser.table.columns);
    lines_finish(&reader->lines);
    g_free(reader);
}

/* Takes the next statement through all the stages. */
static void read_statement(Reader *reader)
{
    Lines *lines = &reader->lines;
    TextLine statement;
    reader->ended = !lines_next_statement(lines, &statement);
    if (reader->ended && lines->error != NULL) {
        /* More of these squares may have followed. */
        item_set(&reader->squares.squares, NULL);
        items_add_doubt(reader->parser.out, lines->error_line, "%s", lines->error->message);
    }
    if (reader->ended) {
        items_add(reader->parser.out, ITEM_END, &reader->parser.here);
        reader->settler.stray_bytes = lines->cleaner.stray_bytes;
    } else {
        parse_statement(&reader->parser, &statement);
    }
    for (guint i = 0; i < reader->parser.out->len; i++) {
        grid_block_add(&reader->grids, reader->parser.out->pdata[i]);
    }
    for (guint i = 0; i < reader->grids.out->len; i++) {
        list_block_add(&reader->lists, reader->grids.out->pdata[i]);
    }
    for (guint i = 0; i < reader->lists.out->len; i++) {
        square_block_add(&reader->squares, reader->lists.out->pdata[i]);
    }
    for (guint i = 0; i < reader->squares.out->len; i++) {
        settler_add(&reader->settler, reader->squares.out->pdata[i]);
    }
    items_truncate(reader->parser.out, 0);
    items_truncate(reader->grids.out, 0);
    items_truncate(reader->lists.out, 0);
    items_truncate(reader->squares.out, 0);
}

FoundBoard *reader_next(Reader *reader)
{
    Items *ready = reader->settler.out;
    forget_found(reader);
    while (reader->taken == ready->len) {
        if (reader->ended) {
            return NULL;
        }
        reader->taken = 0;
        items_truncate(ready, 0);
        read_statement(reader);
    }
    reader->found = fit_board(ready->pdata[reader->taken++], &reader->options, &reader->board);
    return &reader->found;
}

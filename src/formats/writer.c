#include "formats/writer.h"

#include "engine/error.h"
#include "engine/limits.h"
#include "engine/words.h"

#include <inttypes.h>
#include <string.h>

/* With their punctuation, on the largest board. */
enum { NUMBER_BYTES = 9, PIECE_BYTES = 2 * NUMBER_BYTES + 2, FRAME_BYTES = 160 };

static bool grid_holds(const Board *board, GError **error)
{
    return size_longer_side(board->size) <= LIMIT_EXPLORER_SIZE ||
           error_set(error, "a grid is limited to N = %s: write squares instead",
                     number_name(LIMIT_EXPLORER_SIZE).text);
}

static void mark_grid(char *grid, BoardSize size, const Squares *squares, char mark)
{
    for (guint i = 0; squares != NULL && i < squares->len; i++) {
        const Square square = squares_at(squares, i);
        const size_t row = (size_t)(size.height - 1 - square.rank);
        grid[2 * (row * (size_t)size.width + (size_t)square.file)] = mark;
    }
}

static char *write_grid(char *out, const Board *board)
{
    const size_t width = (size_t)board->size.width;
    const size_t height = (size_t)board->size.height;
    for (size_t cell = 0; cell < width * height; cell++) {
        out[2 * cell] = '.';
        out[2 * cell + 1] = ' ';
    }
    for (size_t row = 1; row <= height; row++) {
        out[2 * row * width - 1] = '\n';
    }
    mark_grid(out, board->size, board->blocked, '#');
    mark_grid(out, board->size, board->pieces, board_piece(board)->letter);
    return out + 2 * width * height - 1;
}

static void refuse_list(const Board *board, const char *fault, int32_t file, GError **error)
{
    error_set(error, "a list holds one %s a file, and file %s has %s: write squares instead",
              board_piece(board)->noun, file_name(file).text, fault);
}

/* The rank of each file's piece, from 1. */
static uint32_t *list_ranks(const Board *board, GError **error)
{
    g_autofree uint32_t *ranks = g_new0(uint32_t, (size_t)board->size.width);
    for (guint i = 0; i < board->pieces->len; i++) {
        const Square piece = squares_at(board->pieces, i);
        if (ranks[piece.file] != 0) {
            refuse_list(board, "more", piece.file, error);
            return NULL;
        }
        ranks[piece.file] = (uint32_t)piece.rank + 1;
    }
    for (int32_t file = 0; file < board->size.width; file++) {
        if (ranks[file] == 0) {
            refuse_list(board, "none", file, error);
            return NULL;
        }
    }
    return g_steal_pointer(&ranks);
}

static char *write_list(char *out, const uint32_t *ranks, int32_t size)
{
    for (int32_t file = 0; file < size; file++) {
        out = number_write(out, ranks[file]);
        *out++ = ' ';
    }
    return out - 1;
}

static char *write_pair(char *out, Square piece, int32_t size)
{
    *out++ = '(';
    out = number_write(out, (uint32_t)(size - piece.rank));
    *out++ = ',';
    out = number_write(out, (uint32_t)piece.file + 1);
    *out++ = ')';
    return out;
}

/* Pairs count from 1, and show it by having a piece in the last row or the last column. */
static bool shows_base(const Board *board)
{
    for (guint i = 0; i < board->pieces->len; i++) {
        const Square square = squares_at(board->pieces, i);
        if (square.rank == 0 || square.file == board->size.width - 1) {
            return true;
        }
    }
    return false;
}

static char *write_pieces(char *out, const Board *board, Form form)
{
    if (board->pieces->len == 0) {
        /* An empty line would not read back as a board. */
        return g_stpcpy(out, "[]");
    }
    if (form == FORM_PAIRS && !shows_base(board)) {
        out = g_stpcpy(out, "1-based: ");
    }
    /* Pairs that went through all the rows twice would read back as two boards. */
    g_autoptr(Squares) sorted = NULL;
    if (form == FORM_PAIRS && board->pieces->len >= 2 * (guint)board->size.height) {
        sorted = squares_copy(board->pieces);
        squares_make_set(sorted);
    }
    for (guint i = 0; i < board->pieces->len; i++) {
        const Square piece = squares_at(sorted != NULL ? sorted : board->pieces, i);
        out = form == FORM_PAIRS ? write_pair(out, piece, board->size.height)
                                 : square_write(out, piece);
        *out++ = ' ';
    }
    return out - 1;
}

static char *write_gap(char *out, int32_t squares)
{
    return squares > 0 ? number_write(out, (uint32_t)squares) : out;
}

static char *write_fen(char *out, const Board *board)
{
    g_autoptr(Squares) sorted =
        symmetry_apply_all(SYMMETRY_MIRROR_RANKS, board->pieces, board->size);
    squares_make_set(sorted);
    guint next = 0;
    for (int32_t row = 0; row < board->size.height; row++) {
        int32_t file = 0;
        for (; next < sorted->len && squares_at(sorted, next).rank == row; next++) {
            out = write_gap(out, squares_at(sorted, next).file - file);
            *out++ = board_piece(board)->letter;
            file = squares_at(sorted, next).file + 1;
        }
        out = write_gap(out, board->size.width - file);
        *out++ = '/';
    }
    return g_stpcpy(out - 1, " w - - 0 1");
}

static char *write_json_array(char *out, const Squares *squares)
{
    *out++ = '[';
    for (guint i = 0; i < squares->len; i++) {
        out = square_write(g_stpcpy(out, i == 0 ? "\"" : ", \""), squares_at(squares, i));
        *out++ = '"';
    }
    return g_stpcpy(out, "]");
}

/* By hand, as a tree of ten million strings would take seconds and a gigabyte. */
static char *write_json(char *out, const Board *board)
{
    if (size_is_square(board->size)) {
        out = number_write(g_stpcpy(out, "{\"size\": "), (uint32_t)board->size.width);
    } else {
        out = number_write(g_stpcpy(out, "{\"width\": "), (uint32_t)board->size.width);
        out = number_write(g_stpcpy(out, ", \"height\": "), (uint32_t)board->size.height);
    }
    if (!piece_is_default(board_piece(board))) {
        out = g_stpcpy(g_stpcpy(g_stpcpy(out, ", \"piece\": \""), board_piece(board)->name), "\"");
    }
    if (board->torus) {
        out = g_stpcpy(out, ", \"torus\": true");
    }
    if (board_blocked_count(board) > 0) {
        out = write_json_array(g_stpcpy(out, ", \"blocked\": "), board->blocked);
    }
    return g_stpcpy(write_json_array(g_stpcpy(out, ", \"queens\": "), board->pieces), "}");
}

static size_t most_bytes(const Board *board, Form form)
{
    const size_t size = (size_t)size_longer_side(board->size);
    const size_t pieces = board->pieces->len + board_blocked_count(board);
    return FRAME_BYTES + (form == FORM_GRID ? 2 * size_area(board->size)
                                            : PIECE_BYTES * pieces + NUMBER_BYTES * size);
}

static char *write_board(char *out, const Board *board, Form form, const uint32_t *ranks)
{
    switch (form) {
    case FORM_GRID:
        return write_grid(out, board);
    case FORM_LIST:
        return write_list(out, ranks, board->size.width);
    case FORM_PAT:
        out = g_stpcpy(number_write(out, (uint32_t)board->size.width), " ");
        return write_list(out, ranks, board->size.width);
    case FORM_FEN:
        return write_fen(out, board);
    case FORM_JSON:
        return write_json(out, board);
    default:
        return write_pieces(out, board, form);
    }
}

bool writer_append(GString *text, const Board *board, Form form, GError **error)
{
    const bool listed = form == FORM_LIST || form == FORM_PAT;
    g_autofree uint32_t *ranks = listed ? list_ranks(board, error) : NULL;
    if ((listed && ranks == NULL) || (form == FORM_GRID && !grid_holds(board, error))) {
        return false;
    }
    const size_t start = text->len;
    g_string_set_size(text, start + most_bytes(board, form));
    char *end = write_board(text->str + start, board, form, ranks);
    *end++ = '\n';
    g_string_truncate(text, (size_t)(end - text->str));
    return true;
}

void writer_append_heading(GString *text, Form form, uint64_t boards)
{
    if (form == FORM_PAT) {
        g_string_append_printf(text, "%" PRIu64 "\n", boards);
    }
}

const char *writer_separator(Form form)
{
    return form == FORM_GRID || form == FORM_PAIRS ? "\n" : "";
}

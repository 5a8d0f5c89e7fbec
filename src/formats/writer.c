#include "formats/writer.h"

#include "engine/error.h"
#include "engine/limits.h"
#include "engine/words.h"

#include <inttypes.h>
#include <string.h>

/* With their punctuation, on the largest board. */
enum { NUMBER_BYTES = 9, QUEEN_BYTES = 2 * NUMBER_BYTES + 2, FRAME_BYTES = 64 };

static bool grid_holds(const Board *board, GError **error)
{
    return size_longer_side(board->size) <= LIMIT_EXPLORER_SIZE ||
           error_set(error, "a grid is limited to N = %s: write squares instead",
                     number_name(LIMIT_EXPLORER_SIZE).text);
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
    for (guint i = 0; i < board->pieces->len; i++) {
        const Square queen = squares_at(board->pieces, i);
        out[2 * ((height - 1 - (size_t)queen.rank) * width + (size_t)queen.file)] = 'Q';
    }
    return out + 2 * width * height - 1;
}

static void refuse_list(const char *fault, int32_t file, GError **error)
{
    error_set(error, "a list holds one queen a file, and file %s has %s: write squares instead",
              file_name(file).text, fault);
}

/* The rank of each file's queen, from 1. */
static uint32_t *list_ranks(const Board *board, GError **error)
{
    g_autofree uint32_t *ranks = g_new0(uint32_t, (size_t)board->size.width);
    for (guint i = 0; i < board->pieces->len; i++) {
        const Square queen = squares_at(board->pieces, i);
        if (ranks[queen.file] != 0) {
            refuse_list("more", queen.file, error);
            return NULL;
        }
        ranks[queen.file] = (uint32_t)queen.rank + 1;
    }
    for (int32_t file = 0; file < board->size.width; file++) {
        if (ranks[file] == 0) {
            refuse_list("none", file, error);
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

static char *write_pair(char *out, Square queen, int32_t size)
{
    *out++ = '(';
    out = number_write(out, (uint32_t)(size - queen.rank));
    *out++ = ',';
    out = number_write(out, (uint32_t)queen.file + 1);
    *out++ = ')';
    return out;
}

static char *write_queens(char *out, const Board *board, Form form)
{
    if (board->pieces->len == 0) {
        /* An empty line would not read back as a board. */
        return g_stpcpy(out, "[]");
    }
    /* Pairs that went through all the rows twice would read back as two boards. */
    g_autoptr(Squares) sorted = NULL;
    if (form == FORM_PAIRS && board->pieces->len >= 2 * (guint)board->size.height) {
        sorted = squares_copy(board->pieces);
        squares_make_set(sorted);
    }
    for (guint i = 0; i < board->pieces->len; i++) {
        const Square queen = squares_at(sorted != NULL ? sorted : board->pieces, i);
        out = form == FORM_PAIRS ? write_pair(out, queen, board->size.height)
                                 : square_write(out, queen);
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
            *out++ = 'Q';
            file = squares_at(sorted, next).file + 1;
        }
        out = write_gap(out, board->size.width - file);
        *out++ = '/';
    }
    return g_stpcpy(out - 1, " w - - 0 1");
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
    out = g_stpcpy(out, ", \"queens\": [");
    for (guint i = 0; i < board->pieces->len; i++) {
        out = square_write(g_stpcpy(out, i == 0 ? "\"" : ", \""), squares_at(board->pieces, i));
        *out++ = '"';
    }
    return g_stpcpy(out, "]}");
}

static size_t most_bytes(const Board *board, Form form)
{
    const size_t size = (size_t)size_longer_side(board->size);
    const size_t queens = board->pieces->len;
    return FRAME_BYTES +
           (form == FORM_GRID ? 2 * size * size : QUEEN_BYTES * queens + NUMBER_BYTES * size);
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
        return write_queens(out, board, form);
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

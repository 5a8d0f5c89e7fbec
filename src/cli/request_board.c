/* The board or the journey that a Request describes. */
#include "cli/request.h"

#include "cli/input.h"
#include "engine/error.h"
#include "notation/words.h"

enum { USUAL_SIZE = 8 };

static int32_t size_to_hold(int32_t size, Square square)
{
    return MAX(size, MAX(square.file, square.rank) + 1);
}

/* The usual board, or a larger one if the options name a square beyond it. */
static int32_t least_size(const Request *request)
{
    const int32_t size = size_to_hold(size_to_hold(USUAL_SIZE, request->start), request->goal);
    return MAX(size, MAX(squares_extent(request->place), squares_extent(request->walls)));
}

ReadOptions request_read_options(const Request *request)
{
    return (ReadOptions){request->form, request->base, request->size, least_size(request)};
}

static bool check_on_board(const char *option, Square square, int32_t size, GError **error)
{
    return square_on_board(square, size) || error_set(error, "%s: %s is off the %d×%d board",
                                                      option, square_name(square).text, size, size);
}

bool request_place_queens(const Request *request, Board *board, GError **error)
{
    if (request->place->len == 0) {
        return true;
    }
    g_autoptr(Squares) present = squares_copy(board->queens);
    squares_make_set(present);
    for (guint i = 0; i < request->place->len; i++) {
        const Square square = squares_at(request->place, i);
        if (!check_on_board("--place", square, board->size, error)) {
            return false;
        }
        if (!squares_set_contains(present, square)) {
            squares_append(board->queens, square);
        }
    }
    return true;
}

static Board *read_board(Request *request, const char *path, GError **error)
{
    g_autoptr(GString) text = input_read(path, error);
    if (text == NULL) {
        return NULL;
    }
    g_autoptr(GPtrArray) boards = reader_read_all(text->str, text->len, input_name(path),
                                                  request_read_options(request), error);
    if (boards == NULL) {
        return NULL;
    }
    if (boards->len > 1) {
        error_set(error, "%s: there are %s boards, and this command takes one", input_name(path),
                  number_name(boards->len).text);
        return NULL;
    }
    FoundBoard *found = boards->pdata[0];
    return g_steal_pointer(&found->board);
}

static bool check_size(const Request *request, int32_t size, GError **error)
{
    return size <= request->most_size ||
           error_set(error, "the board is %d×%d, and the limit here is N = %s", size, size,
                     number_name((uint64_t)request->most_size).text);
}

Board *request_board(Request *request, GError **error)
{
    g_autoptr(Board) board =
        request->files->len > 0
            ? read_board(request, request->files->pdata[0], error)
            : board_create(request->size != 0 ? request->size : least_size(request));
    const bool sound = board != NULL && check_size(request, board->size, error) &&
                       request_place_queens(request, board, error);
    return sound ? g_steal_pointer(&board) : NULL;
}

static bool check_end(const char *option, Square end, const Journey *journey, GError **error)
{
    return check_on_board(option, end, journey->size, error) &&
           (!squares_set_contains(journey->walls, end) ||
            error_set(error, "the %s, %s, is a wall", option + 2, square_name(end).text));
}

bool request_journey(Request *request, Journey *journey, GError **error)
{
    g_autoptr(Board) board = request_board(request, error);
    if (board == NULL) {
        return false;
    }
    const int32_t size = board->size;
    *journey = (Journey){
        .size = size,
        .leaper = request->leaper,
        .start = square_exists(request->start) ? request->start : (Square){0, 0},
        .goal = square_exists(request->goal) ? request->goal : (Square){size - 1, size - 1},
        .walls = request->walls,
    };
    for (guint i = 0; i < request->walls->len; i++) {
        if (!check_on_board("--walls", squares_at(request->walls, i), size, error)) {
            return false;
        }
    }
    return check_end("--start", journey->start, journey, error) &&
           check_end("--goal", journey->goal, journey, error);
}

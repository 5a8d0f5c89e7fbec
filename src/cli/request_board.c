/* The board or the journey that a Request describes. */
#include "cli/request.h"

#include "cli/input.h"
#include "engine/error.h"
#include "engine/words.h"
#include "explorer/saved.h"

static int32_t size_to_hold(int32_t size, Square square)
{
    return MAX(size, MAX(square.file, square.rank) + 1);
}

int32_t request_extent(const Request *request)
{
    const int32_t ends = size_to_hold(size_to_hold(0, request->start), request->goal);
    const int32_t placement = MAX(squares_extent(request->place), squares_extent(request->blocked));
    return MAX(MAX(ends, squares_extent(request->walls)), placement);
}

static int32_t least_size(const Request *request)
{
    return MAX(DEFAULT_BOARD_SIZE, request_extent(request));
}

ReadOptions request_read_options(const Request *request)
{
    return (ReadOptions){
        .form = request->form,
        .base = request->base,
        .size = request->size,
        .least_size = least_size(request),
        .piece = request->piece,
        .blocked = request->from_blocked,
        .maze = request->knight,
    };
}

/* Replaces a set of walls, which may be shared, by one that also has these. */
static void add_walls(Squares **walls, const Squares *more)
{
    Squares *all = g_array_append_vals(squares_copy(*walls), more->data, more->len);
    squares_make_set(all);
    position_replace(walls, all);
}

static bool check_on_board(const char *option, Square square, BoardSize size, GError **error)
{
    return square_on_board(square, size) ||
           error_set(error, "%s: %s is off the %s board", option, square_name(square).text,
                     size_name(size).text);
}

static bool check_all_on_board(const char *option, const Squares *squares, BoardSize size,
                               GError **error)
{
    for (guint i = 0; squares != NULL && i < squares->len; i++) {
        if (!check_on_board(option, squares_at(squares, i), size, error)) {
            return false;
        }
    }
    return true;
}

bool request_names_placement(const Request *request)
{
    return request->place->len > 0 || request->rule_given || request->piece != NULL ||
           request->exactly >= 0 || request->blocked->len > 0 || request_flag(request, "torus");
}

bool request_names_journey(const Request *request)
{
    return request->knight || square_exists(request->start) || square_exists(request->goal) ||
           request->walls->len > 0;
}

bool request_apply_placement(const Request *request, Board *board, const Rule **rule,
                             GError **error)
{
    if (!check_all_on_board("--place", request->place, board->size, error) ||
        !check_all_on_board("--blocked", request->blocked, board->size, error)) {
        return false;
    }
    if (request->place->len > 0) {
        g_autoptr(Squares) added = squares_without(request->place, board->pieces);
        g_array_append_vals(board->pieces, added->data, added->len);
    }
    if (request->blocked->len > 0) {
        g_autoptr(Squares) blocked = squares_copy(request->blocked);
        if (board->blocked != NULL) {
            g_array_append_vals(blocked, board->blocked->data, board->blocked->len);
        }
        board_set_blocked(board, blocked);
    }
    board->piece = request->piece != NULL ? request->piece : board->piece;
    board->torus = board->torus || request_flag(request, "torus");
    if (!request->rule_given) {
        *rule = rule_for_piece(*rule, board_piece(board));
    }
    if (request->exactly >= 0) {
        *rule = rule_exactly(*rule, (uint32_t)request->exactly);
    }
    return rule_check_board(*rule, board, error);
}

bool request_read_saved(const Request *request, const GString *text, const char *source,
                        Position *position, GError **error)
{
    const SourceText document = {.text = text->str, .length = text->len, .source = source};
    if (!saved_read_position(&document, position, error)) {
        return false;
    }
    if (request->rule_given) {
        position->rule = rule_with_aim_of(request->rule, position->rule);
    }
    position->leaper = request->leaper_given ? request->leaper : position->leaper;
    position->start = square_exists(request->start) ? request->start : position->start;
    position->goal = square_exists(request->goal) ? request->goal : position->goal;
    if (request->walls->len > 0) {
        add_walls(&position->walls, request->walls);
    }
    return true;
}

/* Fills in the request from a saved board, and returns its pieces on the board asked for. */
static Board *adopt_saved(Request *request, const GString *text, const char *source, GError **error)
{
    g_auto(Position) position = {0};
    if (!request_read_saved(request, text, source, &position, error)) {
        return NULL;
    }
    const bool cornered = square_equal(position.goal, square_far_corner(position.board.size));
    request->rule = position.rule;
    request->leaper = position.leaper;
    request->start = position.start;
    request->goal = cornered ? request->goal : position.goal;
    position_replace(&request->walls, g_array_ref(position.walls));
    g_autoptr(Board) board = board_copy(&position.board);
    board->size = request_has_size(request) ? request->size : board->size;
    const bool fits = check_all_on_board(source, board->pieces, board->size, error) &&
                      check_all_on_board(source, board->blocked, board->size, error);
    return fits ? g_steal_pointer(&board) : NULL;
}

/* Fills in the request from a maze, wherever no option has. Its board is left empty. */
static void adopt_maze(Request *request, const FoundBoard *maze)
{
    request->start = square_exists(request->start) ? request->start : maze->start;
    request->goal = square_exists(request->goal) ? request->goal : maze->goal;
    if (maze->maze && !request->leaper_given) {
        request->leaper = MAZE_LEAPER;
    }
    if (maze->board->blocked != NULL) {
        add_walls(&request->walls, maze->board->blocked);
    }
}

static Board *read_board(Request *request, const char *path, bool for_knight, GError **error)
{
    ReadOptions options = request_read_options(request);
    options.exact = options.givens = true;
    options.maze = for_knight;
    g_autoptr(BoardFile) file = board_file_open(path, options, error);
    if (file == NULL) {
        return NULL;
    }
    if (file->saved != NULL) {
        return adopt_saved(request, file->saved, file->source, error);
    }
    FoundBoard found = {0};
    if (!reader_only_finding(file->reader, file->source, &found, error)) {
        return NULL;
    }
    g_autoptr(Board) board = found.board;
    if (for_knight) {
        adopt_maze(request, &found);
    } else if (found.maze) {
        error_set(error, MAZE_REFUSAL);
        error_locate(error, file->source, found.line);
        return NULL;
    }
    return g_steal_pointer(&board);
}

static bool check_size(const Request *request, BoardSize size, GError **error)
{
    return size_longer_side(size) <= request->most_size ||
           error_set(error, "the board is %s, and the limit here is N = %s", size_name(size).text,
                     number_name((uint64_t)request->most_size).text);
}

static Board *find_board(Request *request, bool for_knight, GError **error)
{
    const BoardSize size =
        request_has_size(request) ? request->size : square_size(least_size(request));
    g_autoptr(Board) board = request->files->len > 0
                                 ? read_board(request, request->files->pdata[0], for_knight, error)
                                 : board_create(size);
    const bool sound = board != NULL && check_size(request, board->size, error) &&
                       request_apply_placement(request, board, &request->rule, error);
    return sound ? g_steal_pointer(&board) : NULL;
}

Board *request_board(Request *request, GError **error)
{
    return find_board(request, false, error);
}

Board *request_knight_board(Request *request, GError **error)
{
    return find_board(request, true, error);
}

/* `name` is "start" or "goal". */
static bool check_end(const char *name, Square end, const Journey *journey, GError **error)
{
    if (!square_exists(end)) {
        return true;
    }
    g_autofree char *option = g_strconcat("--", name, NULL);
    return check_on_board(option, end, journey->size, error) &&
           (!squares_set_contains(journey->walls, end) ||
            error_set(error, "the %s, %s, is a wall", name, square_name(end).text));
}

bool journey_check(const Journey *journey, GError **error)
{
    return check_all_on_board("--walls", journey->walls, journey->size, error) &&
           check_end("start", journey->start, journey, error) &&
           check_end("goal", journey->goal, journey, error);
}

bool request_journey_on(const Request *request, BoardSize size, Journey *journey, GError **error)
{
    *journey = (Journey){
        .size = size,
        .leaper = request->leaper,
        .start = square_exists(request->start) ? request->start : (Square){0, 0},
        .goal = square_exists(request->goal) ? request->goal : square_far_corner(size),
        .walls = request->walls,
    };
    return journey_check(journey, error);
}

bool request_journey(Request *request, Journey *journey, GError **error)
{
    g_autoptr(Board) board = request_knight_board(request, error);
    return board != NULL && request_journey_on(request, board->size, journey, error);
}

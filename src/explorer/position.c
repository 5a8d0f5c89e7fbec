#include "explorer/position.h"

typedef struct {
    size_t offset;
    bool is_set;
    bool turns;       /* with the pieces, even when the board keeps its shape */
    bool all_or_none; /* it is emptied when the size changes, where others keep what fits */
} ArrayField;

/* Every array of squares in a position. */
static const ArrayField ARRAYS[] = {
    {offsetof(Position, board.pieces), .turns = true},
    {offsetof(Position, board.blocked), .is_set = true, .turns = true},
    {offsetof(Position, locks), .is_set = true, .turns = true},
    {offsetof(Position, crosses), .is_set = true, .turns = true},
    {offsetof(Position, walls), .is_set = true},
    {offsetof(Position, route), .all_or_none = true},
    {offsetof(Position, trace), .all_or_none = true},
};

static Squares **array_slot(Position *position, size_t index)
{
    return &G_STRUCT_MEMBER(Squares *, position, ARRAYS[index].offset);
}

static Squares *array_at(const Position *position, size_t index)
{
    return *(Squares *const *)(const void *)((const char *)position + ARRAYS[index].offset);
}

void position_init(Position *position)
{
    *position = (Position){
        .board = {.size = square_size(DEFAULT_BOARD_SIZE), .piece = &PIECE_QUEEN},
        .rule = rule_default(&PIECE_QUEEN),
        .leaper = {1, 2},
        .annotations = annotations_new(),
        .goal = {DEFAULT_BOARD_SIZE - 1, DEFAULT_BOARD_SIZE - 1},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(ARRAYS); i++) {
        *array_slot(position, i) = squares_new();
    }
}

void position_finish(Position *position)
{
    for (size_t i = 0; i < G_N_ELEMENTS(ARRAYS); i++) {
        g_clear_pointer(array_slot(position, i), g_array_unref);
    }
    g_clear_pointer(&position->annotations, g_array_unref);
    g_clear_pointer(&position->board_list, board_list_unref);
}

Position position_copy(const Position *position)
{
    for (size_t i = 0; i < G_N_ELEMENTS(ARRAYS); i++) {
        g_array_ref(array_at(position, i));
    }
    g_array_ref(position->annotations);
    board_list_ref(position->board_list);
    return *position;
}

void position_assign(Position *position, const Position *from)
{
    const Position copy = position_copy(from);
    position_finish(position);
    *position = copy;
}

bool position_same_queens(const Position *a, const Position *b)
{
    return a->rule == b->rule && board_equal(&a->board, &b->board);
}

bool position_same_journey(const Position *a, const Position *b)
{
    return size_equal(a->board.size, b->board.size) && a->leaper.a == b->leaper.a &&
           a->leaper.b == b->leaper.b && square_equal(a->start, b->start) &&
           square_equal(a->goal, b->goal) && squares_equal(a->walls, b->walls) &&
           position_tour(a).closed == position_tour(b).closed && squares_equal(a->trace, b->trace);
}

bool position_equal(const Position *a, const Position *b)
{
    for (size_t i = 0; i < G_N_ELEMENTS(ARRAYS); i++) {
        if (!squares_equal(array_at(a, i), array_at(b, i))) {
            return false;
        }
    }
    return position_same_queens(a, b) && position_same_journey(a, b) && a->task == b->task &&
           (a->task != TASK_PLACE || a->task_rule == b->task_rule) &&
           a->deal.seed == b->deal.seed && a->deal.level == b->deal.level &&
           annotations_equal(a->annotations, b->annotations) && a->board_list == b->board_list &&
           a->page == b->page && g_str_equal(a->title, b->title);
}

size_t position_unshared_bytes(const Position *position, const Position *other)
{
    size_t bytes = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(ARRAYS); i++) {
        if (array_at(position, i) != array_at(other, i)) {
            /* GLib rounds an array's room up to a power of two. */
            bytes += sizeof(Square) << g_bit_storage(array_at(position, i)->len);
        }
    }
    if (position->annotations != other->annotations) {
        bytes += sizeof(Annotation) << g_bit_storage(position->annotations->len);
    }
    if (position->board_list != NULL && position->board_list != other->board_list) {
        bytes += position->board_list->bytes;
    }
    return bytes;
}

const Rule *position_task_rule(const Position *position)
{
    return rule_with_aim_of(position->task_rule, position->rule);
}

Journey position_journey(const Position *position)
{
    return (Journey){position->board.size, position->leaper, position->start, position->goal,
                     position->walls};
}

TourProblem position_tour(const Position *position)
{
    return (TourProblem){
        position->board.size, position->leaper,
        position->walls,      position->start,
        SQUARE_NONE,          position->task == TASK_TOUR && position->closed_tour};
}

Square position_knight(const Position *position)
{
    const Squares *route = position->route;
    return route->len == 0 ? position->start : squares_at(route, route->len - 1);
}

void position_replace(Squares **array, Squares *squares)
{
    g_array_unref(*array);
    *array = squares;
}

static void crop(Squares **array, BoardSize size)
{
    Squares *kept = squares_new();
    for (guint i = 0; i < (*array)->len; i++) {
        if (square_on_board(squares_at(*array, i), size)) {
            squares_append(kept, squares_at(*array, i));
        }
    }
    position_replace(array, kept);
}

void position_resize(Position *position, BoardSize size)
{
    const Square old_corner = {position->board.size.width - 1, position->board.size.height - 1};
    if (size_equal(size, position->board.size)) {
        return;
    }
    position_leave_solutions(position);
    position->board.size = size;
    position->start = square_clamp(position->start, size);
    position->goal = square_equal(position->goal, old_corner)
                         ? (Square){size.width - 1, size.height - 1}
                         : square_clamp(position->goal, size);
    for (size_t i = 0; i < G_N_ELEMENTS(ARRAYS); i++) {
        crop(array_slot(position, i), ARRAYS[i].all_or_none ? (BoardSize){0, 0} : size);
    }
    annotations_crop(&position->annotations, size);

    g_autoptr(Squares) ends = squares_new();
    squares_append(ends, position->start);
    squares_append(ends, position->goal);
    position_replace(&position->walls, squares_without(position->walls, ends));
}

static Squares *images_of(const Squares *squares, Symmetry symmetry, BoardSize size)
{
    /* A trace may hold any number, and mirroring one near the limit would overflow. */
    enum { FURTHEST = INT32_MAX / 2 };
    Squares *images = squares_copy(squares);
    for (guint i = 0; i < images->len; i++) {
        Square *square = &squares_data(images)[i];
        const Square near = {CLAMP(square->file, -FURTHEST, FURTHEST),
                             CLAMP(square->rank, -FURTHEST, FURTHEST)};
        *square = symmetry_apply(symmetry, near, size);
    }
    return images;
}

void position_transform(Position *position, Symmetry symmetry)
{
    const BoardSize size = position->board.size;
    const bool swaps_sides = !symmetry_keeps_size(symmetry, size);
    for (size_t i = 0; i < G_N_ELEMENTS(ARRAYS); i++) {
        if (ARRAYS[i].turns || swaps_sides) {
            Squares *images = images_of(array_at(position, i), symmetry, size);
            if (ARRAYS[i].is_set) {
                squares_make_set(images);
            }
            position_replace(array_slot(position, i), images);
        }
    }
    annotations_transform(&position->annotations, symmetry, size);
    if (swaps_sides) {
        position_leave_solutions(position);
        position->board.size = symmetry_image_size(symmetry, size);
        position->start = symmetry_apply(symmetry, position->start, size);
        position->goal = symmetry_apply(symmetry, position->goal, size);
    }
}

void position_set_piece(Position *position, const Piece *piece)
{
    const bool had_default = rule_base(position->rule) == rule_default(position->board.piece);
    const Rule *rule = had_default ? rule_default(piece) : rule_for_piece(position->rule, piece);
    position->rule = rule_with_aim_of(rule, position->rule);
    position->board.piece = piece;
}

void position_set_board(Position *position, const Board *board)
{
    position_resize(position, board->size);
    if (board->piece != NULL && board->piece != position->board.piece) {
        position_set_piece(position, board->piece);
    }
    if (board->blocked != NULL) {
        position_replace(&position->board.blocked, g_array_ref(board->blocked));
    }
    position->board.torus = position->board.torus || board->torus;
    g_autoptr(Squares) gone = squares_without(position->locks, board->pieces);
    position_replace(&position->locks, squares_without(position->locks, gone));
    position_replace(&position->board.pieces, squares_copy(board->pieces));
}

void position_set_board_list(Position *position, BoardList *board_list, uint32_t page)
{
    board_list_ref(board_list);
    if (board_list != NULL) {
        const BoardList *old = position->board_list;
        if (old != NULL && board_blocked_count(old->boards->pdata[position->page]) > 0) {
            position_replace(&position->board.blocked, squares_new());
        }
        position_set_board(position, g_ptr_array_index(board_list->boards, page));
    }
    /* A board from a file is another problem, to which no seed or pencil mark applies. */
    if (board_list != NULL && board_list->kind == BOARD_LIST_FILE) {
        position->deal = (Deal){0};
        position_replace(&position->crosses, squares_new());
    }
    board_list_unref(position->board_list);
    position->board_list = board_list;
    position->page = page;
}

void position_leave_solutions(Position *position)
{
    if (position->board_list != NULL && position->board_list->kind != BOARD_LIST_FILE) {
        position_set_board_list(position, NULL, 0);
    }
}

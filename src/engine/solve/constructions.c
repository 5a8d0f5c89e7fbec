/* Each pattern for the piece's kind, rider or leaper, is drawn in turn, and the checker decides
 * whether it keeps the rule. A pattern's comment names the puzzle that it is meant for. */
#include "constructions.h"

#include "engine/limits.h"
#include "engine/random.h"
#include "general/general.h"
#include "greedy.h"
#include "queens/construct.h"

/* The memory that it takes to draw and check a placement, at most. */
enum { BYTES_PER_PIECE = 96 };

/* Patterns are drawn as if the board were at least as wide as it is high. */
typedef struct {
    const Squares *taken; /* the given pieces, as a set */
    int32_t length;
    int32_t breadth;
    bool is_turned;
    SolveOptions options;
    const Progress *progress;
    Board *board;
    uint32_t wanted;
} Drawing;

static Square orient(const Drawing *drawing, Square square)
{
    return drawing->is_turned ? (Square){square.rank, square.file} : square;
}

static bool is_full(const Drawing *drawing)
{
    return drawing->board->pieces->len >= drawing->wanted;
}

/* Places a piece, if there is room for it. */
static void put(Drawing *drawing, int32_t file, int32_t rank)
{
    const Square square = orient(drawing, (Square){file, rank});
    if (!is_full(drawing) && square_on_board(square, drawing->board->size) &&
        !board_is_blocked(drawing->board, square) &&
        !squares_set_contains(drawing->taken, square)) {
        squares_append(drawing->board->pieces, square);
    }
}

/* Independent queens. */
static void draw_staircases(Drawing *drawing)
{
    g_autoptr(Board) queens = construct_queens(MAX(drawing->breadth, 4));
    for (guint i = 0; i < queens->pieces->len; i++) {
        put(drawing, squares_at(queens->pieces, i).file, squares_at(queens->pieces, i).rank);
    }
}

/* Independent queens on a torus whose side is prime to 6. */
static void draw_spiral(Drawing *drawing)
{
    for (int32_t rank = 0; rank < drawing->breadth; rank++) {
        put(drawing, 2 * rank % drawing->length, rank);
    }
}

/* Rooks: pairs the empty ranks off with the empty files, stepping around blocked squares. */
static void draw_diagonal(Drawing *drawing)
{
    g_autofree bool *rank_is_held = g_new0(bool, (size_t)drawing->breadth);
    g_autofree bool *file_is_held = g_new0(bool, (size_t)drawing->length);
    for (guint i = 0; i < drawing->taken->len; i++) {
        const Square piece = orient(drawing, squares_at(drawing->taken, i));
        rank_is_held[piece.rank] = true;
        file_is_held[piece.file] = true;
    }
    g_autofree int32_t *files = g_new0(int32_t, (size_t)drawing->length);
    int32_t *next = files; /* the first of the `count` files that are still empty */
    uint32_t count = 0;
    for (int32_t file = 0; file < drawing->length; file++) {
        if (!file_is_held[file]) {
            files[count++] = file;
        }
    }
    if (drawing->options.seeded) {
        g_autoptr(GRand) random = g_rand_new_with_seed(drawing->options.seed);
        random_shuffle(random, next, count, sizeof *next, NULL);
    }
    for (int32_t rank = 0; rank < drawing->breadth; rank++) {
        for (uint32_t i = 0; i < count && !rank_is_held[rank]; i++) {
            const int32_t file = next[i];
            if (!board_is_blocked(drawing->board, orient(drawing, (Square){file, rank}))) {
                put(drawing, file, rank);
                next[i] = *next;
                next++;
                count--;
                break;
            }
        }
    }
}

/* Rooks with one threat: pairs in ranks, and then pairs in files. */
static void draw_pairs(Drawing *drawing)
{
    const int32_t in_ranks =
        MIN(drawing->breadth, (2 * drawing->length - drawing->breadth + 1) / 3);
    int32_t file = 0;
    for (; file < 2 * in_ranks; file++) {
        put(drawing, file, file / 2);
    }
    for (int32_t rank = in_ranks; rank < drawing->breadth; rank++) {
        put(drawing, file + (rank - in_ranks) / 2, rank);
    }
}

/* Independent bishops. */
static void draw_two_edges(Drawing *drawing)
{
    for (int32_t rank = 0; rank < drawing->breadth; rank++) {
        put(drawing, 0, rank);
        if (rank > 0 && rank < drawing->breadth - 1) {
            put(drawing, drawing->length - 1, rank);
        }
    }
}

/* Bishops that cover the board. */
static void draw_middle_rank(Drawing *drawing)
{
    for (int32_t file = 0; file < drawing->length; file++) {
        put(drawing, file, drawing->breadth / 2);
    }
}

/* The middle, or else the first square, of each block of that side. */
static void draw_lattice(Drawing *drawing, int32_t side)
{
    const int32_t middle = (side - 1) / 2;
    for (int32_t rank = 0; rank < drawing->breadth && !is_full(drawing); rank += side) {
        for (int32_t file = 0; file < drawing->length; file += side) {
            put(drawing, MIN(file + middle, drawing->length - 1),
                MIN(rank + middle, drawing->breadth - 1));
        }
    }
}

/* Independent kings. */
static void draw_every_second(Drawing *drawing)
{
    draw_lattice(drawing, 2);
}

/* Kings that cover the board. */
static void draw_every_third(Drawing *drawing)
{
    draw_lattice(drawing, 3);
}

/* Independent knights, and most other leapers. */
static void draw_one_colour(Drawing *drawing)
{
    for (int32_t rank = 0; rank < drawing->breadth && !is_full(drawing); rank++) {
        for (int32_t file = rank % 2; file < drawing->length; file += 2) {
            put(drawing, file, rank);
        }
    }
}

/* Independent knights on one or two ranks. */
static void draw_blocks(Drawing *drawing)
{
    for (int32_t file = 0; file < drawing->length; file++) {
        if (drawing->breadth == 1 || file % 4 < 2) {
            put(drawing, file, 0);
            put(drawing, file, 1);
        }
    }
}

/* Any puzzle, though seldom at its best. A search does better where there can be one. */
static void draw_greedily(Drawing *drawing)
{
    if (!general_can_search(drawing->board) && greedy_suits(drawing->board)) {
        greedy_fill(drawing->board, drawing->options.rule, drawing->wanted, drawing->progress);
    }
}

typedef void (*Pattern)(Drawing *drawing);

static const Pattern RIDERS_PATTERNS[] = {
    draw_diagonal,    draw_staircases, draw_spiral,   draw_two_edges,
    draw_middle_rank, draw_pairs,      draw_greedily, NULL,
};
static const Pattern LEAPERS_PATTERNS[] = {
    draw_every_third, draw_every_second, draw_one_colour, draw_blocks, draw_greedily, NULL,
};

/* Draws each pattern with up to `most` pieces. Of those with at least `least` that keep the rule,
 * returns the one with the most, or for a cover the fewest. */
static Board *find_best(const Board *given, uint32_t least, uint32_t most, SolveOptions options,
                        const Progress *progress)
{
    /* A failed allocation would abort, so make sure of room to draw and check that many first. */
    g_autofree void *room = g_try_malloc_n((size_t)most + 1, BYTES_PER_PIECE);
    if (room == NULL) {
        return NULL;
    }
    g_clear_pointer(&room, g_free);
    g_autoptr(Squares) taken = squares_copy(given->pieces);
    squares_make_set(taken);
    Drawing drawing = {
        .taken = taken,
        .length = size_longer_side(given->size),
        .breadth = size_shorter_side(given->size),
        .is_turned = given->size.height > given->size.width,
        .options = options,
        .progress = progress,
    };
    Board *best = NULL;
    const Pattern *pattern = board_piece(given)->rides ? RIDERS_PATTERNS : LEAPERS_PATTERNS;
    for (; *pattern != NULL && least <= most && !progress_cancelled(progress); pattern++) {
        g_autoptr(Board) board = board_copy(given);
        drawing.board = board;
        drawing.wanted = most;
        (*pattern)(&drawing);
        const uint32_t pieces = board->pieces->len;
        if (pieces < least) {
            continue;
        }
        const Verdict verdict = verdict_judge(board, options.rule);
        if (verdict_keeps_rule(&verdict)) {
            board_destroy(best);
            best = g_steal_pointer(&board);
            if (pieces == 0 || least == most) {
                break;
            }
            if (options.rule->covers) {
                most = pieces - 1;
            } else {
                least = pieces + 1;
            }
        }
    }
    return best;
}

Board *construction_find(const Board *given, uint32_t pieces, SolveOptions options,
                         const Progress *progress)
{
    if (pieces > LIMIT_PIECES_TO_CONSTRUCT) {
        return NULL;
    }
    return find_best(given, pieces, pieces, options, progress);
}

Board *construction_find_best(const Board *empty, const Rule *rule, const Progress *progress)
{
    const uint64_t area = size_area(empty->size);
    if (area > LIMIT_PIECES_TO_CONSTRUCT) {
        return NULL;
    }
    return find_best(empty, 1, (uint32_t)area, (SolveOptions){.rule = rule}, progress);
}

/* Forward checking: backtracking that tries only the squares that remain, and turns back as soon as
 * any open rank has none. */
#include "queen_stack.h"

enum { WORD_BITS = 32 };

static size_t held_words(int32_t size)
{
    return line_total(square_size(size)) / WORD_BITS + 2;
}

static size_t forward_words(const SearchProblem *problem)
{
    return queen_stack_words(problem) + held_words(assume_square(problem->given->size)) +
           (size_t)assume_square(problem->given->size);
}

static void flip_lines(Search *search, Square queen)
{
    for (Line line = LINE_FILE; line < LINE_KINDS; line++) {
        const uint32_t index = line_index(line, queen, square_size(search->queens.size));
        uint32_t *word = &search->queens.held[index / WORD_BITS];
        search_write(search, word, *word ^ 1U << index % WORD_BITS);
    }
}

/* Bit i says whether the square i files to the right is on the board and not attacked. */
static inline uint32_t remaining_from(const Search *search, Square square)
{
    const int32_t size = search->queens.size;
    uint32_t attacked = 0;
    for (Line line = LINE_FILE; line < LINE_KINDS; line++) {
        const uint32_t index = line_index(line, square, square_size(size));
        const uint32_t *word = &search->queens.held[index / WORD_BITS];
        attacked |= (uint32_t)(((uint64_t)word[1] << WORD_BITS | word[0]) >> index % WORD_BITS);
    }
    return ~attacked & UINT32_MAX >> MAX(0, square.file + WORD_BITS - size);
}

/* The first file from that square on that remains, or the size. */
static int32_t first_remaining(Search *search, Square square)
{
    for (; square.file < search->queens.size; square.file += WORD_BITS) {
        const uint32_t remaining = remaining_from(search, square);
        if (remaining != 0) {
            return square.file + __builtin_ctz(remaining);
        }
        search->now.work++;
    }
    return search->queens.size;
}

/* A rank is searched only when its witness falls under attack. Lifting a queen attacks nothing, so
 * witnesses need no restoring. */
static bool is_wiped_out(Search *search, int32_t rank)
{
    const int32_t size = search->queens.size;
    uint32_t *witness = &search->queens.witnesses[rank];
    int32_t file = first_remaining(search, (Square){(int32_t)*witness, rank});
    if (file == size) {
        file = first_remaining(search, (Square){0, rank});
    }
    if (file != size && file != (int32_t)*witness) {
        search_write(search, witness, (uint32_t)file);
    }
    return file == size;
}

static void seek(Search *search, Square from)
{
    search->now.queens.next = (Square){first_remaining(search, from), from.rank};
    if (search->now.queens.next.file == search->queens.size) {
        queen_stack_dead_end(search, (DeadEnd){.kind = DEAD_END_RANK, .rank = from.rank});
    }
}

static void check_ranks_from(Search *search, int32_t lowest)
{
    const Square first = {0, queen_table_open_rank(search, lowest)};
    search->now.work += (uint32_t)(search->queens.size - first.rank) / 2;
    for (int32_t rank = first.rank; rank < search->queens.size; rank++) {
        if (queen_table_on_rank(search, rank) == 0 && is_wiped_out(search, rank)) {
            search->now.queens.next = first;
            queen_stack_dead_end(search, (DeadEnd){.kind = DEAD_END_WIPED, .rank = rank});
            return;
        }
    }
    seek(search, first);
}

/* Witnesses that shared a line would all fall to one queen. */
static void scatter_witnesses(Search *search)
{
    const uint32_t size = (uint32_t)search->queens.size;
    search->queens.witnesses = journal_carve(&search->memory, size);
    for (uint32_t rank = 0; rank < size; rank++) {
        search->queens.witnesses[rank] = rank * 2654435761U % size;
    }
}

static void forward_start(Search *search)
{
    if (!queen_stack_start(search)) {
        return;
    }
    search->queens.held = journal_carve(&search->memory, held_words(search->queens.size));
    for (uint32_t queen = 1; queen <= search->queens.given; queen++) {
        flip_lines(search, queen_table_square(search, queen));
    }
    scatter_witnesses(search);
    check_ranks_from(search, 0);
}

static void forward_tick(Search *search)
{
    if (queen_stack_is_stuck(search)) {
        const Square lifted = queen_stack_lift(search);
        flip_lines(search, lifted);
        seek(search, (Square){lifted.file + 1, lifted.rank});
        return;
    }
    const Square placed = search->now.queens.next;
    queen_stack_try(search);
    flip_lines(search, placed);
    if (!queen_stack_is_full(search)) {
        check_ranks_from(search, placed.rank + 1);
    }
}

static SearchCell forward_cell(const Search *search, Square square)
{
    const Square next = search->now.queens.next;
    SearchCell cell = {-1, VISIT_NONE, false};
    if (!queen_stack_is_full(search) && queen_table_on_rank(search, square.rank) == 0 &&
        (remaining_from(search, square) & 1) != 0) {
        cell.visit = square_compare(&square, &next) < 0 ? VISIT_DONE : VISIT_FRONTIER;
    }
    return cell;
}

const Stepper FORWARD_STEPPER = {
    .words = forward_words,
    .start = forward_start,
    .tick = forward_tick,
    .cell = forward_cell,
    .agenda = queen_stack_agenda,
    .poised = queen_stack_poised,
    .judge = queen_stack_judge,
};

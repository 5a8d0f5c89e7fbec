/* Backtracking under either rule: squares in order from a1, while the ranks and files that are left
 * have room for the queens that are missing. */
#include "queen_stack.h"

static size_t rank_table_words(int32_t size)
{
    return (size_t)size + 1;
}

static size_t backtrack_words(const SearchProblem *problem)
{
    return queen_stack_words(problem) + 2 * rank_table_words(assume_square(problem->given->size));
}

static void count_ranks(Search *search)
{
    QueensTables *tables = &search->queens;
    tables->open_above = journal_carve(&search->memory, rank_table_words(tables->size));
    tables->lone_above = journal_carve(&search->memory, rank_table_words(tables->size));
    for (int32_t rank = tables->size - 1; rank >= 0; rank--) {
        const uint32_t holder = queen_table_on_rank(search, rank);
        tables->open_above[rank] = tables->open_above[rank + 1] + (holder == 0);
        tables->lone_above[rank] =
            tables->lone_above[rank + 1] + (holder != 0 && !queen_stack_is_spent(search, holder));
    }
}

/* The most queens that could be added from that rank upwards. Under the one-threat rule, two new
 * queens take three empty lines, one of them a rank, and a lone queen's partner takes one line:
 * a rank if it joins the file, and a file if it joins the rank. */
static uint32_t room_from(const Search *search, int32_t rank, uint32_t holder)
{
    const bool placed = holder > search->queens.given;
    const uint32_t ranks = search->queens.open_above[rank] - placed;
    if (search->problem.rule == &RULE_QUEENS) {
        return ranks;
    }
    const uint32_t files = search->now.queens.empty_files;
    const uint32_t joinable =
        search->queens.lone_above[rank] + (placed && !queen_stack_is_spent(search, holder));
    const uint32_t by_lines = (2 * (ranks + files) + search->now.queens.lone) / 3;
    const uint32_t by_ranks = ranks + MIN((files + joinable) / 2, ranks + joinable);
    return MIN(by_lines, by_ranks);
}

/* Finds the first square from that one on that is empty and on a rank that can take a queen. */
static void seek(Search *search, Square from)
{
    QueensMoment *queens = &search->now.queens;
    const int32_t size = search->queens.size;
    const uint32_t missing = search->queens.target - queens->count;
    uint32_t room = 0;
    for (Square square = from; square.rank < size; square = (Square){0, square.rank + 1}) {
        const uint32_t holder = queen_table_on_rank(search, square.rank);
        room = room_from(search, square.rank, holder);
        if (room < missing) {
            break;
        }
        square.file += square_equal(square, queen_table_square(search, holder));
        if (square.file < size && (holder == 0 || !queen_stack_is_spent(search, holder))) {
            queens->next = square;
            return;
        }
        room = 0;
        search->now.work++;
    }
    queens->next = from;
    const DeadEndKind kind = search->problem.rule == &RULE_QUEENS ? DEAD_END_RANK : DEAD_END_BUDGET;
    queen_stack_dead_end(search, (DeadEnd){kind, from.rank, room});
}

static void backtrack_start(Search *search)
{
    if (queen_stack_start(search)) {
        count_ranks(search);
        seek(search, (Square){0, 0});
    }
}

static void backtrack_tick(Search *search)
{
    Square last = search->now.queens.next;
    if (queen_stack_is_stuck(search)) {
        last = queen_stack_lift(search);
    } else if (queen_stack_try(search) && queen_stack_is_full(search)) {
        return;
    }
    seek(search, (Square){last.file + 1, last.rank});
}

static Visit visit_of(const Search *search, Square square)
{
    const Square next = search->now.queens.next;
    const uint32_t holder = queen_table_on_rank(search, square.rank);
    if (search->now.finished || square.rank > next.rank || queen_stack_occupies(search, square)) {
        return VISIT_NONE;
    }
    if (search->problem.rule == &RULE_QUEENS && holder != 0) {
        const bool passed = square.file < queen_table_square(search, holder).file;
        return passed && !queen_table_is_given(search, holder) ? VISIT_DONE : VISIT_NONE;
    }
    if (square_compare(&square, &next) < 0) {
        return VISIT_DONE;
    }
    return queen_stack_is_stuck(search) ? VISIT_NONE : VISIT_FRONTIER;
}

static SearchCell backtrack_cell(const Search *search, Square square)
{
    return (SearchCell){-1, visit_of(search, square), false};
}

const Stepper BACKTRACK_STEPPER = {
    .words = backtrack_words,
    .start = backtrack_start,
    .tick = backtrack_tick,
    .cell = backtrack_cell,
    .agenda = queen_stack_agenda,
    .poised = queen_stack_poised,
    .judge = queen_stack_judge,
};

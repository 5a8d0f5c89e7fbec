/* Forward checking: backtracking that tries only the squares that remain, which are those that no
 * queen attacks. It turns back as soon as too few open ranks have any. Only a board that is taller
 * than it is wide can spare a rank.
 *
 * To make that check quick, each rank remembers one square that remained, as its witness. */
#include "queen_text.h"

enum { WORD_BITS = 32 };

static size_t held_words(BoardSize size)
{
    return line_total(size) / WORD_BITS + 2;
}

static size_t forward_words(const SearchProblem *problem)
{
    return queen_stack_words(problem) + held_words(problem->given->size) +
           (size_t)problem->given->size.height;
}

/* Marks the lines of a queen that is placed, or clears those of one that is lifted. */
static void flip_lines(Search *search, Square queen)
{
    for (Line line = LINE_FILE; line < LINE_KINDS; line++) {
        const uint32_t index = line_index(line, queen, search->placement.size);
        uint32_t *word = &search->placement.held[index / WORD_BITS];
        search_write(search, word, *word ^ 1U << index % WORD_BITS);
    }
}

/* Bit i says whether the square i files to the right is on the board and not attacked. */
static inline uint32_t remaining_from(const Search *search, Square square)
{
    const BoardSize size = search->placement.size;
    uint32_t attacked = 0;
    for (Line line = LINE_FILE; line < LINE_KINDS; line++) {
        const uint32_t index = line_index(line, square, size);
        const uint32_t *word = &search->placement.held[index / WORD_BITS];
        attacked |= (uint32_t)(((uint64_t)word[1] << WORD_BITS | word[0]) >> index % WORD_BITS);
    }
    return ~attacked & UINT32_MAX >> MAX(0, square.file + WORD_BITS - size.width);
}

/* The first file from that square on that remains, or the width. */
static int32_t first_remaining(Search *search, Square square)
{
    for (; square.file < search->placement.size.width; square.file += WORD_BITS) {
        const uint32_t remaining = remaining_from(search, square);
        if (remaining != 0) {
            return square.file + __builtin_ctz(remaining);
        }
        search->now.work++;
    }
    return search->placement.size.width;
}

/* A rank is searched only when its witness falls under attack. Lifting a queen attacks nothing, so
 * witnesses need no restoring. */
static bool is_wiped_out(Search *search, int32_t rank)
{
    const int32_t width = search->placement.size.width;
    uint32_t *witness = &search->placement.witnesses[rank];
    int32_t file = first_remaining(search, (Square){(int32_t)*witness, rank});
    if (file == width) {
        file = first_remaining(search, (Square){0, rank});
    }
    if (file != width && file != (int32_t)*witness) {
        search_write(search, witness, (uint32_t)file);
    }
    return file == width;
}

/* How many of the open ranks from this one up may stay empty. */
static int32_t spare_ranks(const Search *search, int32_t rank)
{
    return (int32_t)search->placement.open_above[rank] - (int32_t)piece_list_missing(search);
}

/* Finds the first square from that one on that remains. */
static void choose_next(Search *search, Square from)
{
    Square *next = &search->now.placement.next;
    *next = (Square){first_remaining(search, from), from.rank};
    while (next->file == search->placement.size.width) {
        if (spare_ranks(search, next->rank) <= 0) {
            piece_stack_dead_end(search, (DeadEnd){.kind = DEAD_END_RANK, .rank = next->rank});
            return;
        }
        next->rank = queen_table_open_rank(search, next->rank + 1);
        next->file = first_remaining(search, (Square){0, next->rank});
    }
}

/* Records a dead end if too many ranks from that one up are wiped out, or else goes on. */
static void check_ranks_from(Search *search, int32_t lowest)
{
    const int32_t height = search->placement.size.height;
    const Square first = {0, queen_table_open_rank(search, lowest)};
    int32_t spare = spare_ranks(search, first.rank);
    search->now.work += (uint32_t)(height - first.rank) / 2;
    for (int32_t rank = first.rank; rank < height; rank++) {
        if (queen_table_on_rank(search, rank) == 0 && is_wiped_out(search, rank) && spare-- == 0) {
            search->now.placement.next = first;
            piece_stack_dead_end(search, (DeadEnd){.kind = DEAD_END_WIPED, .rank = rank});
            return;
        }
    }
    choose_next(search, first);
}

/* The witnesses start on hashed files, since one queen would attack all that shared a line. */
static void scatter_witnesses(Search *search)
{
    const BoardSize size = search->placement.size;
    search->placement.witnesses = journal_carve(&search->journal, (size_t)size.height);
    for (uint32_t rank = 0; rank < (uint32_t)size.height; rank++) {
        search->placement.witnesses[rank] =
            square_hash(&(Square){(int32_t)rank, 0}) % (uint32_t)size.width;
    }
}

static void forward_start(Search *search)
{
    if (!queen_stack_start(search)) {
        return;
    }
    search->placement.held = journal_carve(&search->journal, held_words(search->placement.size));
    for (uint32_t queen = 1; queen <= search->placement.given; queen++) {
        flip_lines(search, piece_list_square(search, queen));
    }
    scatter_witnesses(search);
    check_ranks_from(search, 0);
}

static void forward_tick(Search *search)
{
    if (piece_stack_is_stuck(search)) {
        const Square lifted = queen_stack_lift(search);
        flip_lines(search, lifted);
        choose_next(search, (Square){lifted.file + 1, lifted.rank});
        return;
    }
    const Square placed = search->now.placement.next;
    queen_stack_try(search);
    flip_lines(search, placed);
    if (!piece_list_is_full(search)) {
        check_ranks_from(search, placed.rank + 1);
    }
}

static SearchCell forward_cell(const Search *search, Square square)
{
    const Square next = search->now.placement.next;
    SearchCell cell = unlabelled_cell(VISIT_NONE);
    const bool exhausted = search->now.finished && search->now.step.event != EVENT_START;
    if (!exhausted && !piece_list_is_full(search) &&
        queen_table_on_rank(search, square.rank) == 0 &&
        (remaining_from(search, square) & 1) != 0) {
        cell.visit = square_compare(&square, &next) < 0 ? VISIT_DONE : VISIT_FRONTIER;
    }
    return cell;
}

static Pseudocode forward_code(const Search *search, Grain grain)
{
    static const StackCode LISTING = {
        {
            "solve(rank):",
            "  if no queen is missing: solved",
            "  for each square that remains",
            "    place, cross out its lines",
            "    if no rank is wiped out",
            "      solve(next open rank)",
            "    lift, restore its lines",
        },
        .place = 3,
        .recurse = 5,
        .cut = 4,
    };
    return piece_stack_code(&LISTING, search, grain);
}

static char *forward_sentence(const Search *search, Grain grain)
{
    const BoardSize size = search->placement.size;
    return queen_text_sentence(search, grain, "crossing out the squares that each attacks",
                               size.height > size.width
                                   ? ", and enough open ranks still have a square"
                                   : ", and every open rank still has a square");
}

static const Stepper *forward_stepper(const SearchProblem *problem)
{
    static const Stepper STEPPER = {
        .words = forward_words,
        .start = forward_start,
        .tick = forward_tick,
        .cell = forward_cell,
        .agenda = piece_stack_agenda,
        .code = forward_code,
        .sentence = forward_sentence,
        .question = queen_stack_question,
        .ready = queen_stack_is_ready,
        .judge = queen_stack_judge,
    };
    return queen_table_supports(problem, 0) ? &STEPPER : NULL;
}

const SearchKind SEARCH_FORWARD = {
    .name = "forward",
    .title = "Forward checking",
    .short_title = "Forward",
    .about = "Backtracks as soon as a rank is doomed",
    .agendas = {"Stack"},
    .needs = "the rule 'queens' and a plain board",
    .compared = true,
    .depth_first = true,
    .stepper = forward_stepper,
};

#include "queen_stack.h"

#include <stdlib.h>

/* The holders of the first two lines through a square that have one. The rest are 0. */
typedef struct {
    uint32_t first;
    uint32_t second;
} Threats;

static size_t partner_words(const SearchProblem *problem)
{
    return queen_table_most(problem) + 1;
}

static size_t rank_table_words(BoardSize size)
{
    return (size_t)size.height + 1;
}

size_t queen_stack_words(const SearchProblem *problem)
{
    return queen_table_words(problem) + partner_words(problem) + LOG_WORDS +
           2 * rank_table_words(problem->given->size);
}

static inline Threats threats_to(const Search *search, Square square)
{
    Threats threats = {0, 0};
    for (Line line = LINE_KINDS; line-- > 0;) {
        const uint32_t holder = *queen_table_holder(search, line, square);
        threats = holder != 0 ? (Threats){holder, threats.first} : threats;
    }
    return threats;
}

static bool keeps_rule(const Search *search, Threats threats)
{
    return threats.first == 0 ||
           (threats.second == 0 && !queen_stack_is_spent(search, threats.first));
}

static int32_t gap(Square a, Square b)
{
    return abs(a.file - b.file) + abs(a.rank - b.rank);
}

/* The holder of a line through the square, or its partner if that stands in between. */
static uint32_t attacker(const Search *search, uint32_t holder, Square square)
{
    const uint32_t partner = search->placement.partners[holder];
    if (partner == 0) {
        return holder;
    }
    const Square first = piece_list_square(search, holder);
    const Square second = piece_list_square(search, partner);
    const bool in_line = line_between(first, second) == line_between(first, square);
    return in_line && gap(second, square) < gap(first, square) ? partner : holder;
}

static void hold_lines(Search *search, uint32_t queen, uint32_t partner)
{
    PlacementState *state = &search->now.placement;
    const Square square = piece_list_square(search, queen);
    state->empty_files -= *queen_table_holder(search, LINE_FILE, square) == 0;
    for (Line line = 0; line < LINE_KINDS; line++) {
        uint32_t *holder = queen_table_holder(search, line, square);
        if (*holder == 0) {
            search_write(search, holder, queen);
        }
    }
    if (partner != 0) {
        search_write(search, &search->placement.partners[queen], partner);
        search_write(search, &search->placement.partners[partner], queen);
    }
    state->lone = partner != 0 ? state->lone - 1 : state->lone + 1;
}

static void release_lines(Search *search, uint32_t queen)
{
    PlacementState *state = &search->now.placement;
    const Square square = piece_list_square(search, queen);
    for (Line line = 0; line < LINE_KINDS; line++) {
        uint32_t *holder = queen_table_holder(search, line, square);
        if (*holder == queen) {
            search_write(search, holder, 0);
        }
    }
    state->empty_files += *queen_table_holder(search, LINE_FILE, square) == 0;
    const uint32_t partner = search->placement.partners[queen];
    if (partner != 0) {
        search_write(search, &search->placement.partners[queen], 0);
        search_write(search, &search->placement.partners[partner], 0);
    }
    state->lone = partner != 0 ? state->lone + 1 : state->lone - 1;
}

/* Sums, from the top rank down, what the given queens leave for backtrack.c's bound. */
static void count_ranks(Search *search)
{
    PlacementTables *tables = &search->placement;
    tables->open_above = journal_carve(&search->journal, rank_table_words(tables->size));
    tables->lone_above = journal_carve(&search->journal, rank_table_words(tables->size));
    for (int32_t rank = tables->size.height - 1; rank >= 0; rank--) {
        const uint32_t holder = queen_table_on_rank(search, rank);
        tables->open_above[rank] = tables->open_above[rank + 1] + (holder == 0);
        tables->lone_above[rank] =
            tables->lone_above[rank + 1] + (holder != 0 && !queen_stack_is_spent(search, holder));
    }
}

bool queen_stack_start(Search *search)
{
    if (!queen_table_start(search)) {
        return false;
    }
    search->placement.partners = journal_carve(&search->journal, partner_words(&search->problem));
    search->placement.log = journal_carve(&search->journal, LOG_WORDS);
    search->now.placement.empty_files = (uint32_t)search->placement.size.width;
    for (uint32_t queen = 1; queen <= search->placement.given; queen++) {
        hold_lines(search, queen, threats_to(search, piece_list_square(search, queen)).first);
    }
    count_ranks(search);
    return true;
}

static void reject(Search *search, Square square, Threats threats)
{
    SearchStep *step = &search->now.step;
    const uint32_t blocker = attacker(search, threats.first, square);
    const uint32_t partner = search->placement.partners[blocker];
    step->event = partner != 0 ? EVENT_PAIRED : EVENT_ATTACKED;
    step->focus = (SearchFocus){SQUARE_NONE, square, false, piece_list_square(search, blocker)};
    step->other = SQUARE_NONE;
    if (queen_stack_allows_pairs(search)) {
        step->other = piece_list_square(
            search, partner != 0 ? partner : attacker(search, threats.second, square));
    }
}

static void place(Search *search, Square square, uint32_t partner)
{
    hold_lines(search, piece_list_add(search, square), partner);
    piece_stack_placed(search, square, piece_list_square(search, partner));
    if (piece_list_is_full(search)) {
        piece_stack_solved(search);
    }
}

bool queen_stack_try(Search *search)
{
    SearchStep *step = &search->now.step;
    const Square square = search->now.placement.next;
    const Threats threats = threats_to(search, square);
    piece_stack_try(search);
    if (keeps_rule(search, threats)) {
        place(search, square, threats.first);
    } else {
        reject(search, square, threats);
    }
    return step->focus.accepted;
}

Square queen_stack_lift(Search *search)
{
    SearchState *now = &search->now;
    const Square square = piece_list_square(search, now->placement.count);
    release_lines(search, now->placement.count--);
    piece_stack_lifted(search, square);
    return square;
}

const char *queen_stack_question(G_GNUC_UNUSED const Search *search)
{
    return "Where is the next queen placed? Each rank is tried from left to right.";
}

bool queen_stack_is_ready(const Search *search)
{
    return !piece_stack_is_stuck(search) &&
           keeps_rule(search, threats_to(search, search->now.placement.next));
}

bool queen_stack_occupies(const Search *search, Square square)
{
    const uint32_t holder = queen_table_on_rank(search, square.rank);
    return holder != 0 &&
           (square_equal(square, piece_list_square(search, holder)) ||
            square_equal(square, piece_list_square(search, search->placement.partners[holder])));
}

Judgement queen_stack_judge(const Search *search, Square answer, NextSquare next)
{
    const Word name = square_name(answer);
    const Threats threats = threats_to(search, answer);
    const int32_t rank = next.square.rank + 1;
    if (queen_stack_occupies(search, answer)) {
        return judgement(ANSWER_WRONG, "%s already has a queen", name.text);
    }
    if (answer.rank != next.square.rank && next.backs_up) {
        return judgement(ANSWER_WRONG, "this is a dead end, so it backs up to rank %d", rank);
    }
    if (answer.rank != next.square.rank) {
        return judgement(ANSWER_WRONG, "it is the turn of rank %d", rank);
    }
    if (!keeps_rule(search, threats)) {
        const Square queen = piece_list_square(search, attacker(search, threats.first, answer));
        return judgement(ANSWER_WRONG, "%s attacks %s%s", square_name(queen).text, name.text,
                         queen_stack_allows_pairs(search) ? ", one threat too many" : "");
    }
    if (answer.file < next.square.file) {
        return judgement(ANSWER_WRONG, "%s has had its turn", name.text);
    }
    if (answer.file > next.square.file) {
        return judgement(ANSWER_ALLOWED, "%s is free too, and lies to the left of %s",
                         square_name(next.square).text, name.text);
    }
    return judgement(ANSWER_RIGHT, "%s is the first free square%s", name.text,
                     next.backs_up ? " after backing up" : " of its rank");
}

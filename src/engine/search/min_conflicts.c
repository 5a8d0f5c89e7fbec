/* Min-conflicts: gives each rank a queen on its least attacked square, then keeps moving an
 * attacked queen to the least attacked other square of its rank. Weighing a rank takes a tick a
 * square, so the tick that settles it can afford to look over all the queens. */
#include "queen_table.h"

enum { REPAIRS_PER_RANK = 100, REPAIRS_MOST = 10000 };

/* The least attacked squares of a rank, other than where its queen stands. */
typedef struct {
    int32_t attackers;
    uint32_t count;
} Best;

/* SplitMix64: its state is one word, which rewinds with the rest. */
static uint32_t draw_below(Search *search, uint32_t count)
{
    uint64_t bits = search->now.queens.random += UINT64_C(0x9e3779b97f4a7c15);
    bits = (bits ^ bits >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94d049bb133111eb);
    return (uint32_t)(((bits ^ bits >> 31) >> 32) * count >> 32);
}

/* Along each line, one queen from below and one from above. The rank's own queen is neither. */
static inline int32_t attackers_of(const Search *search, Square square)
{
    const QueensTables *tables = &search->queens;
    int32_t attackers = 0;
    for (Line line = LINE_FILE; line < LINE_KINDS; line++) {
        const uint32_t index = line_index(line, square, square_size(tables->size));
        attackers += (int32_t)tables->from_top[index] > tables->size - square.rank;
        attackers += (int32_t)tables->from_bottom[index] > square.rank + 1;
    }
    return attackers;
}

static Square queen_on_rank(const Search *search, int32_t rank)
{
    return queen_table_square(search, queen_table_on_rank(search, rank));
}

static void raise_to(Search *search, uint32_t *word, int32_t value)
{
    if (*word < (uint32_t)value) {
        search_write(search, word, (uint32_t)value);
    }
}

static void enter_lines(Search *search, Square queen)
{
    const QueensTables *tables = &search->queens;
    for (Line line = LINE_FILE; line < LINE_KINDS; line++) {
        const uint32_t index = line_index(line, queen, square_size(tables->size));
        raise_to(search, &tables->from_top[index], tables->size - queen.rank);
        raise_to(search, &tables->from_bottom[index], queen.rank + 1);
    }
}

static void enter(Search *search, uint32_t queen)
{
    const Square square = queen_table_square(search, queen);
    search_write(search, queen_table_holder(search, LINE_RANK, square), queen);
    enter_lines(search, square);
}

static void move(Search *search, uint32_t queen, Square to)
{
    const QueensTables *tables = &search->queens;
    for (Line line = LINE_FILE; line < LINE_KINDS; line++) {
        const uint32_t index =
            line_index(line, queen_table_square(search, queen), square_size(tables->size));
        search_write(search, &tables->from_top[index], 0);
        search_write(search, &tables->from_bottom[index], 0);
    }
    search_write(search, &tables->squares[queen], square_pack(to));
    for (uint32_t each = 1; each <= tables->target; each++) {
        enter_lines(search, queen_table_square(search, each));
    }
}

static void list_attacked(Search *search)
{
    QueensMoment *queens = &search->now.queens;
    uint32_t attacked = 0;
    for (uint32_t queen = search->queens.given + 1; queen <= queens->count; queen++) {
        if (attackers_of(search, queen_table_square(search, queen)) > 0) {
            search_write(search, &search->queens.attacked[attacked++],
                         search->queens.squares[queen]);
        }
    }
    queens->attacked = attacked;
}

static Best best_on_rank(const Search *search, int32_t rank)
{
    const int32_t own = queen_on_rank(search, rank).file;
    Best best = {INT32_MAX, 0};
    for (int32_t file = 0; file < search->queens.size; file++) {
        const int32_t attackers = attackers_of(search, (Square){file, rank});
        if (file != own && attackers <= best.attackers) {
            best = (Best){attackers, attackers == best.attackers ? best.count + 1 : 1};
        }
    }
    return best;
}

/* The one with that index, from the left. */
static Square best_square(const Search *search, int32_t rank, Best best, uint32_t index)
{
    const int32_t own = queen_on_rank(search, rank).file;
    for (Square square = {0, rank};; square.file++) {
        if (square.file != own && attackers_of(search, square) == best.attackers && index-- == 0) {
            return square;
        }
    }
}

static size_t min_conflicts_words(const SearchProblem *problem)
{
    const int32_t size = assume_square(problem->given->size);
    return queen_table_words(problem) + 2 * (size_t)line_total(square_size(size)) + (size_t)size;
}

/* Once every rank has a queen, the next rank is not drawn until its first square is tried. */
static void turn_to_open_rank(Search *search, int32_t from)
{
    const int32_t rank = queen_table_open_rank(search, from);
    search->now.queens.next = rank < search->queens.size ? (Square){0, rank} : SQUARE_NONE;
}

static void min_conflicts_start(Search *search)
{
    QueensTables *tables = &search->queens;
    if (!queen_table_start(search)) {
        return;
    }
    tables->from_top = journal_carve(&search->memory, line_total(square_size(tables->size)));
    tables->from_bottom = journal_carve(&search->memory, line_total(square_size(tables->size)));
    tables->attacked = journal_carve(&search->memory, (size_t)tables->size);
    for (uint32_t queen = 1; queen <= tables->given; queen++) {
        enter(search, queen);
    }
    search->now.queens.random = search->problem.seed;
    search->now.queens.fewest_attacked = UINT32_MAX;
    turn_to_open_rank(search, 0);
}

static void judge_full_board(Search *search)
{
    QueensMoment *queens = &search->now.queens;
    const uint32_t patience = MIN(REPAIRS_PER_RANK * search->queens.target, REPAIRS_MOST);
    if (queens->attacked < queens->fewest_attacked) {
        queens->fewest_attacked = queens->attacked;
        search_end_step(search, GRAIN_LAYER);
    }
    if (queens->attacked == 0) {
        search->now.counters.solutions = 1;
        search_conclude(search, SEARCH_FOUND);
    } else if (queens->repairs == patience) {
        search_conclude(search, SEARCH_GAVE_UP);
    }
}

static void settle_rank(Search *search, int32_t rank)
{
    SearchState *now = &search->now;
    const Best best = best_on_rank(search, rank);
    const Square to = best_square(search, rank, best, draw_below(search, best.count));
    const uint32_t queen = queen_table_on_rank(search, rank);
    now->step.event = queen == 0 ? EVENT_PLACED : EVENT_MOVED;
    now->step.focus.current = to;
    now->step.focus.accepted = square_equal(to, now->step.focus.tried);
    if (queen == 0) {
        enter(search, queen_table_add(search, to));
    } else {
        move(search, queen, to);
        now->queens.repairs++;
    }
    now->counters.visited++;
    now->work += search->queens.target;
    search_end_step(search, GRAIN_SQUARE);
    list_attacked(search);
    turn_to_open_rank(search, rank + 1);
    if (now->queens.count == search->queens.target) {
        judge_full_board(search);
    }
}

static void min_conflicts_tick(Search *search)
{
    SearchState *now = &search->now;
    Square square = now->queens.next;
    if (!square_exists(square)) {
        const uint32_t drawn = search->queens.attacked[draw_below(search, now->queens.attacked)];
        square = (Square){0, square_unpack(drawn).rank};
    }
    const Square own = queen_on_rank(search, square.rank);
    square.file += square.file == own.file;
    now->step.event = EVENT_WEIGHED;
    now->step.focus = (SearchFocus){own, square, false, SQUARE_NONE};
    now->step.other = own;
    search_end_step(search, GRAIN_MOVE);

    now->queens.next = (Square){square.file + 1 + (square.file + 1 == own.file), square.rank};
    if (now->queens.next.file == search->queens.size) {
        settle_rank(search, square.rank);
    }
}

/* The labels stay on the rank that was last weighed, to show why its queen went where it did. */
static SearchCell min_conflicts_cell(const Search *search, Square square)
{
    const SearchStep *step = &search->now.step;
    if (square.rank != step->focus.tried.rank || square_equal(square, step->other)) {
        return (SearchCell){-1, VISIT_NONE, false};
    }
    if (square.file > step->focus.tried.file) {
        return (SearchCell){-1, VISIT_FRONTIER, false};
    }
    return (SearchCell){attackers_of(search, square), VISIT_DONE, false};
}

static void min_conflicts_agenda(const Search *search, G_GNUC_UNUSED bool from_goal, Agenda *agenda)
{
    agenda->length = search->now.queens.attacked;
    for (uint32_t i = 0; i < MIN(agenda->length, AGENDA_MOST_LISTED); i++) {
        agenda_list(agenda, square_unpack(search->queens.attacked[i]), 0);
    }
}

/* Until a rank is drawn, that of any attacked queen will do. */
static QuizMarking min_conflicts_judge(const Search *search, Square answer)
{
    const Square next = search->now.queens.next;
    QuizMarking marking = {
        .kind = ANSWER_VALID,
        .other = queen_on_rank(search, answer.rank),
        .cost = attackers_of(search, answer),
        .least = best_on_rank(search, answer.rank).attackers,
    };
    if (square_equal(answer, marking.other)) {
        marking.kind = ANSWER_OCCUPIED;
    } else if (square_exists(next) && answer.rank != next.rank) {
        marking.kind = ANSWER_WRONG_RANK;
    } else if (queen_table_is_given(search, queen_table_on_rank(search, answer.rank))) {
        marking.kind = ANSWER_FIXED;
    } else if (square_exists(marking.other) && attackers_of(search, marking.other) == 0) {
        marking.kind = ANSWER_CALM;
    } else if (marking.cost > marking.least) {
        marking.kind = ANSWER_COSTLIER;
    }
    return marking;
}

const Stepper MIN_CONFLICTS_STEPPER = {
    .words = min_conflicts_words,
    .start = min_conflicts_start,
    .tick = min_conflicts_tick,
    .cell = min_conflicts_cell,
    .agenda = min_conflicts_agenda,
    .judge = min_conflicts_judge,
};

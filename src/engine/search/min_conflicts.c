/* Min-conflicts: gives each rank a queen on its least attacked square, then keeps moving an
 * attacked queen to the least attacked other square of its rank. Weighing a rank takes a tick a
 * square, so the tick that settles it can afford to look over all the queens.
 *
 * On a board that is taller than it is wide, files take the part of ranks. The code below works on
 * the mirror image of such a board, and `turn` converts squares on their way in and out. */
#include "queen_table.h"

enum { REPAIRS_PER_RANK = 100, REPAIRS_MOST = 10000 };

/* The least attacked squares of a rank, other than where its queen stands. */
typedef struct {
    int32_t attackers;
    uint32_t count;
} Best;

static bool is_turned(const Search *search)
{
    return search->placement.size.height > search->placement.size.width;
}

static inline Square turn(const Search *search, Square square)
{
    return is_turned(search) ? (Square){square.rank, square.file} : square;
}

static inline BoardSize turned_size(const Search *search)
{
    const BoardSize size = search->placement.size;
    return (BoardSize){size_longer_side(size), size_shorter_side(size)};
}

static Square queen_square(const Search *search, uint32_t queen)
{
    return turn(search, piece_list_square(search, queen));
}

/* SplitMix64: its state is one word, which rewinds with the rest. */
static uint32_t draw_below(Search *search, uint32_t count)
{
    uint64_t bits = search->now.placement.random += UINT64_C(0x9e3779b97f4a7c15);
    bits = (bits ^ bits >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94d049bb133111eb);
    return (uint32_t)(((bits ^ bits >> 31) >> 32) * count >> 32);
}

/* Counts one attacker for each line that has a queen below the square, and one for each that has a
 * queen above it. The rank's own queen is neither. */
static inline int32_t attackers_of(const Search *search, Square square)
{
    const PlacementTables *tables = &search->placement;
    const BoardSize size = turned_size(search);
    int32_t attackers = 0;
    for (Line line = LINE_FILE; line < LINE_KINDS; line++) {
        const uint32_t index = line_index(line, square, size);
        attackers += (int32_t)tables->from_top[index] > size.height - square.rank;
        attackers += (int32_t)tables->from_bottom[index] > square.rank + 1;
    }
    return attackers;
}

static Square queen_on_rank(const Search *search, int32_t rank)
{
    return queen_square(search, queen_table_on_rank(search, rank));
}

static void raise_to(Search *search, uint32_t *word, int32_t value)
{
    if (*word < (uint32_t)value) {
        search_write(search, word, (uint32_t)value);
    }
}

static void enter_lines(Search *search, Square queen)
{
    const PlacementTables *tables = &search->placement;
    for (Line line = LINE_FILE; line < LINE_KINDS; line++) {
        const uint32_t index = line_index(line, queen, turned_size(search));
        raise_to(search, &tables->from_top[index], turned_size(search).height - queen.rank);
        raise_to(search, &tables->from_bottom[index], queen.rank + 1);
    }
}

static void enter(Search *search, uint32_t queen)
{
    const Square square = queen_square(search, queen);
    search_write(search, queen_table_holder(search, LINE_RANK, square), queen);
    enter_lines(search, square);
}

/* A line records only its outermost queens, so those that the queen leaves are counted afresh. */
static void move(Search *search, uint32_t queen, Square to)
{
    const PlacementTables *tables = &search->placement;
    for (Line line = LINE_FILE; line < LINE_KINDS; line++) {
        const uint32_t index = line_index(line, queen_square(search, queen), turned_size(search));
        search_write(search, &tables->from_top[index], 0);
        search_write(search, &tables->from_bottom[index], 0);
    }
    search_write(search, &tables->squares[queen], square_pack(turn(search, to)));
    for (uint32_t each = 1; each <= search->now.placement.goal; each++) {
        enter_lines(search, queen_square(search, each));
    }
}

static void list_attacked(Search *search)
{
    PlacementState *state = &search->now.placement;
    uint32_t attacked = 0;
    for (uint32_t queen = search->placement.given + 1; queen <= state->count; queen++) {
        if (attackers_of(search, queen_square(search, queen)) > 0) {
            search_write(search, &search->placement.attacked[attacked++],
                         search->placement.squares[queen]);
        }
    }
    state->attacked = attacked;
}

static Best best_on_rank(const Search *search, int32_t rank)
{
    const int32_t own = queen_on_rank(search, rank).file;
    Best best = {INT32_MAX, 0};
    for (int32_t file = 0; file < turned_size(search).width; file++) {
        const int32_t attackers = attackers_of(search, (Square){file, rank});
        if (file != own && attackers <= best.attackers) {
            best = (Best){attackers, attackers == best.attackers ? best.count + 1 : 1};
        }
    }
    return best;
}

/* One of the best squares of a rank, by its index from the left. */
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
    const BoardSize size = problem->given->size;
    return queen_table_words(problem) + 2 * (size_t)line_total(size) + (size_t)size.height;
}

/* Once every rank has a queen, the next rank is not drawn until its first square is tried. */
static void go_to_open_rank(Search *search, int32_t rank)
{
    const int32_t height = turned_size(search).height;
    while (rank < height && queen_table_on_rank(search, rank) != 0) {
        rank++;
    }
    search->now.placement.next = rank < height ? (Square){0, rank} : SQUARE_NONE;
}

static void min_conflicts_start(Search *search)
{
    PlacementTables *tables = &search->placement;
    if (!queen_table_start(search)) {
        return;
    }
    tables->from_top = journal_carve(&search->journal, line_total(tables->size));
    tables->from_bottom = journal_carve(&search->journal, line_total(tables->size));
    tables->attacked = journal_carve(&search->journal, (size_t)tables->size.height);
    for (uint32_t queen = 1; queen <= tables->given; queen++) {
        enter(search, queen);
    }
    search->now.placement.random = search->problem.seed;
    search->now.placement.fewest_attacked = UINT32_MAX;
    go_to_open_rank(search, 0);
}

static void judge_full_board(Search *search)
{
    PlacementState *state = &search->now.placement;
    const uint32_t patience = MIN(REPAIRS_PER_RANK * search->now.placement.goal, REPAIRS_MOST);
    if (state->attacked < state->fewest_attacked) {
        state->fewest_attacked = state->attacked;
        search_end_step(search, GRAIN_LAYER);
    }
    if (state->attacked == 0) {
        search_succeed(search);
    } else if (state->repairs == patience) {
        search_conclude(search, SEARCH_GAVE_UP);
    }
}

/* Places or moves the rank's queen, once all its squares have been weighed. */
static void settle_rank(Search *search, int32_t rank)
{
    SearchState *now = &search->now;
    const Best best = best_on_rank(search, rank);
    const Square to = best_square(search, rank, best, draw_below(search, best.count));
    const uint32_t queen = queen_table_on_rank(search, rank);
    now->step.event = queen == 0 ? EVENT_PLACED : EVENT_MOVED;
    now->step.focus.current = turn(search, to);
    now->step.focus.accepted = square_equal(now->step.focus.current, now->step.focus.tried);
    if (queen == 0) {
        enter(search, piece_list_add(search, turn(search, to)));
    } else {
        move(search, queen, to);
        now->placement.repairs++;
    }
    now->counters.visited++;
    now->work += search->now.placement.goal;
    search_end_step(search, GRAIN_SQUARE);
    list_attacked(search);
    go_to_open_rank(search, rank + 1);
    if (piece_list_is_full(search)) {
        judge_full_board(search);
    }
}

/* The square of the rank's own queen is not weighed. */
static int32_t skip_file(int32_t file, int32_t own)
{
    return file == own ? file + 1 : file;
}

static void min_conflicts_tick(Search *search)
{
    SearchState *now = &search->now;
    Square square = now->placement.next;
    if (!square_exists(square)) {
        const uint32_t drawn =
            search->placement.attacked[draw_below(search, now->placement.attacked)];
        square = (Square){0, turn(search, square_unpack(drawn)).rank};
    }
    const Square own = queen_on_rank(search, square.rank);
    square.file = skip_file(square.file, own.file);
    now->step.event = EVENT_WEIGHED;
    now->step.focus = (SearchFocus){turn(search, own), turn(search, square), false, SQUARE_NONE};
    now->step.other = now->step.focus.current;
    search_end_step(search, GRAIN_MOVE);

    now->placement.next = (Square){skip_file(square.file + 1, own.file), square.rank};
    if (now->placement.next.file == turned_size(search).width) {
        settle_rank(search, square.rank);
    }
}

/* The labels stay on the rank that was last weighed, to show why its queen went where it did. */
static SearchCell min_conflicts_cell(const Search *search, Square square)
{
    const SearchStep *step = &search->now.step;
    const Square weighed = turn(search, step->focus.tried);
    const Square turned = turn(search, square);
    if (turned.rank != weighed.rank || square_equal(square, step->other)) {
        return unlabelled_cell(VISIT_NONE);
    }
    if (turned.file > weighed.file) {
        return unlabelled_cell(VISIT_FRONTIER);
    }
    return (SearchCell){attackers_of(search, turned), VISIT_DONE, false};
}

static void min_conflicts_agenda(const Search *search, G_GNUC_UNUSED bool from_goal, Agenda *agenda)
{
    agenda->length = search->now.placement.attacked;
    for (uint32_t i = 0; i < agenda->length; i = agenda_next_index(i, agenda->length)) {
        agenda_list(agenda, square_unpack(search->placement.attacked[i]), 0, i);
    }
}

static const char *rank_word(const Search *search)
{
    return line_name(is_turned(search) ? LINE_FILE : LINE_RANK);
}

static Pseudocode min_conflicts_code(const Search *search, Grain grain)
{
    enum { FILL, PLACE, LOOP, PICK, WEIGH, MOVE, GIVE_UP, LINES };
    static const char *const LISTING[LINES] = {
        [FILL] = "weigh each open line in turn",     [PLACE] = "  place where least attacked",
        [LOOP] = "while some queen is attacked",     [PICK] = "  pick one at random",
        [WEIGH] = "  weigh the rest of its line",    [MOVE] = "  move it where least attacked",
        [GIVE_UP] = "  if out of patience: give up",
    };
    const SearchStep *step = &search->now.step;
    Pseudocode code = {LISTING, LINES, 0, FILL};
    if (step->event == EVENT_PLACED) {
        code = (Pseudocode){LISTING, LINES, 1U << FILL, PLACE};
    } else if (step->event == EVENT_MOVED) {
        code.ran = lines_between(grain == GRAIN_MOVE ? WEIGH : LOOP, GIVE_UP);
        code.current = MOVE;
    } else if (step->event == EVENT_WEIGHED && square_exists(step->other)) {
        const bool first =
            turn(search, step->focus.tried).file == skip_file(0, turn(search, step->other).file);
        code.ran = lines_between(first ? LOOP : WEIGH, WEIGH);
        code.current = first ? PICK : WEIGH;
    }
    if (search->now.finished && step->event != EVENT_BROKEN) {
        code.current = search->now.status == SEARCH_GAVE_UP ? GIVE_UP : LOOP;
    }
    return code;
}

static Word attackers_text(const Search *search, Square square)
{
    return count_name((uint64_t)attackers_of(search, turn(search, square)), "attacker");
}

static char *say_end(const Search *search)
{
    const SearchStep *step = &search->now.step;
    char *given = queen_table_say_given(search);
    if (given != NULL) {
        return given;
    }
    if (search->now.status == SEARCH_GAVE_UP) {
        return g_strdup_printf("Gave up after %s. That proves nothing: another seed may succeed.",
                               count_name(search->now.placement.repairs, "move").text);
    }
    const Word to = square_name(step->focus.current);
    if (step->event == EVENT_MOVED) {
        return g_strdup_printf("%s moves to %s, and no queen is attacked: solved.",
                               square_name(step->other).text, to.text);
    }
    return g_strdup_printf("%s is placed, and no queen is attacked: solved.", to.text);
}

static char *min_conflicts_sentence(const Search *search, Grain grain)
{
    const SearchStep *step = &search->now.step;
    const Square to = step->focus.current;
    if (search->now.finished) {
        return say_end(search);
    }
    if (step->event == EVENT_START) {
        return g_strdup_printf("%s to place, each on the least attacked square of its %s.",
                               count_name(piece_list_missing(search), "queen").text,
                               rank_word(search));
    }
    if (step->event == EVENT_WEIGHED) {
        return g_strdup_printf("%s has %s.", square_name(step->focus.tried).text,
                               attackers_text(search, step->focus.tried).text);
    }
    if (grain == GRAIN_LAYER && step_ends(step, grain)) {
        const Word attacked = count_name(search->now.placement.attacked, "queen");
        return step->event == EVENT_PLACED
                   ? g_strdup_printf("Every %s has a queen, which leaves %s to repair.",
                                     rank_word(search), attacked.text)
                   : g_strdup_printf("A new best: only %s to repair.", attacked.text);
    }
    if (step->event == EVENT_PLACED) {
        return g_strdup_printf("%s is placed: %s, the fewest on its %s.", square_name(to).text,
                               attackers_text(search, to).text, rank_word(search));
    }
    return g_strdup_printf("%s is attacked, and moves to %s: %s, the fewest on offer.",
                           square_name(step->other).text, square_name(to).text,
                           attackers_text(search, to).text);
}

static const char *min_conflicts_question(const Search *search)
{
    if (search->now.step.event == EVENT_WEIGHED) {
        return "Where does the queen of this line go?";
    }
    if (piece_list_missing(search) == 0) {
        return "Choose an attacked queen. Where does it go?";
    }
    return is_turned(search) ? "Where does the queen of the first open file go?"
                             : "Where does the queen of the lowest open rank go?";
}

/* Ties are broken at random, so any of them is right. So is the rank of any attacked queen, until
 * one has been drawn. */
static Judgement min_conflicts_judge(const Search *search, Square answer,
                                     G_GNUC_UNUSED NextSquare next)
{
    const Word name = square_name(answer);
    const Square square = turn(search, answer);
    const Square begun = search->now.placement.next;
    const uint32_t queen = queen_table_on_rank(search, square.rank);
    const Square own = queen_square(search, queen);
    if (square_equal(square, own)) {
        return judgement(ANSWER_WRONG, "%s already has a queen", name.text);
    }
    if (square_exists(begun) && square.rank != begun.rank) {
        const Word line =
            is_turned(search) ? file_name(begun.rank) : number_name((uint64_t)begun.rank + 1);
        return judgement(ANSWER_WRONG, "it is the turn of %s %s", rank_word(search), line.text);
    }
    const bool given = piece_list_is_given(search, queen);
    if (given || (queen != 0 && attackers_of(search, own) == 0)) {
        return judgement(ANSWER_WRONG, "%s %s", square_name(turn(search, own)).text,
                         given ? "is given, and stays where it is"
                               : "is not attacked, so it stays");
    }
    const int32_t least = best_on_rank(search, square.rank).attackers;
    if (attackers_of(search, square) > least) {
        return judgement(ANSWER_WRONG, "%s has %s, and its %s offers %d", name.text,
                         attackers_text(search, answer).text, rank_word(search), least);
    }
    return judgement(ANSWER_RIGHT, "%s is least attacked on its %s", name.text, rank_word(search));
}

static const Stepper *min_conflicts_stepper(const SearchProblem *problem)
{
    static const Stepper STEPPER = {
        .words = min_conflicts_words,
        .start = min_conflicts_start,
        .tick = min_conflicts_tick,
        .cell = min_conflicts_cell,
        .agenda = min_conflicts_agenda,
        .code = min_conflicts_code,
        .sentence = min_conflicts_sentence,
        .question = min_conflicts_question,
        .judge = min_conflicts_judge,
    };
    const uint32_t lines = (uint32_t)size_shorter_side(problem->given->size);
    const bool fills_lines = rule_known_target(problem->rule, problem->given).pieces == lines;
    return fills_lines && queen_table_supports(problem, 0) ? &STEPPER : NULL;
}

const SearchKind SEARCH_MIN_CONFLICTS = {
    .name = "min-conflicts",
    .title = "Min-conflicts",
    .short_title = "Min-conflicts",
    .about = "Places every queen, then repairs",
    .agendas = {"To repair"},
    .needs = "the rule 'queens' and a plain board",
    .compared = true,
    .weighs_squares = true,
    .stepper = min_conflicts_stepper,
};

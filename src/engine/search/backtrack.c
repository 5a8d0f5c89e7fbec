/* Backtracking for queens on a plain board: squares in order from a1, while the ranks and files
 * that are left have room for the queens that are missing. Any other problem goes to
 * backtrack_graph.c. */
#include "backtrack_graph.h"
#include "queen_text.h"

/* The most queens that could be added from that rank upwards. Under the one-threat rule, two new
 * queens take three empty lines, one of them a rank, and a lone queen's partner takes one line:
 * a rank if it joins the file, and a file if it joins the rank. */
static uint32_t room_from(const Search *search, int32_t rank, uint32_t holder)
{
    const bool placed = holder > search->placement.given;
    const uint32_t ranks = search->placement.open_above[rank] - placed;
    if (!queen_stack_allows_pairs(search)) {
        return ranks;
    }
    const uint32_t files = search->now.placement.empty_files;
    const uint32_t joinable =
        search->placement.lone_above[rank] + (placed && !queen_stack_is_spent(search, holder));
    const uint32_t by_lines = (2 * (ranks + files) + search->now.placement.lone) / 3;
    const uint32_t by_ranks = ranks + MIN((files + joinable) / 2, ranks + joinable);
    return MIN(by_lines, by_ranks);
}

/* Finds the first square from that one on that is empty and on a rank that can take a queen. */
static void choose_next(Search *search, Square from)
{
    PlacementState *state = &search->now.placement;
    const BoardSize size = search->placement.size;
    const uint32_t missing = piece_list_missing(search);
    uint32_t room = 0;
    for (Square square = from; square.rank < size.height; square = (Square){0, square.rank + 1}) {
        const uint32_t holder = queen_table_on_rank(search, square.rank);
        room = room_from(search, square.rank, holder);
        if (room < missing) {
            break;
        }
        square.file += square_equal(square, piece_list_square(search, holder));
        if (square.file < size.width && (holder == 0 || !queen_stack_is_spent(search, holder))) {
            state->next = square;
            return;
        }
        room = 0;
        search->now.work++;
    }
    state->next = from;
    const DeadEndKind kind = queen_stack_allows_pairs(search) ? DEAD_END_BUDGET : DEAD_END_RANK;
    piece_stack_dead_end(search, (DeadEnd){.kind = kind, .rank = from.rank, .room = room});
}

static void backtrack_start(Search *search)
{
    if (queen_stack_start(search)) {
        choose_next(search, (Square){0, 0});
    }
}

static void backtrack_tick(Search *search)
{
    Square last = search->now.placement.next;
    if (piece_stack_is_stuck(search)) {
        last = queen_stack_lift(search);
    } else if (queen_stack_try(search) && piece_list_is_full(search)) {
        return;
    }
    choose_next(search, (Square){last.file + 1, last.rank});
}

static Visit visit_of(const Search *search, Square square)
{
    const Square next = search->now.placement.next;
    const uint32_t holder = queen_table_on_rank(search, square.rank);
    if (search->now.finished || square.rank > next.rank || queen_stack_occupies(search, square)) {
        return VISIT_NONE;
    }
    if (!queen_stack_allows_pairs(search) && holder != 0) {
        const bool passed = square.file < piece_list_square(search, holder).file;
        return passed && !piece_list_is_given(search, holder) ? VISIT_DONE : VISIT_NONE;
    }
    if (square_compare(&square, &next) < 0) {
        return VISIT_DONE;
    }
    return piece_stack_is_stuck(search) ? VISIT_NONE : VISIT_FRONTIER;
}

static SearchCell backtrack_cell(const Search *search, Square square)
{
    return unlabelled_cell(visit_of(search, square));
}

static Pseudocode backtrack_code(const Search *search, Grain grain)
{
    static const StackCode BY_RANKS = {
        {
            "solve(rank):",
            "  if no queen is missing: solved",
            "  for each square of the rank",
            "    if it is attacked: skip it",
            "    place a queen",
            "    solve(next open rank)",
            "    lift the queen",
        },
        .refuse = 3,
        .place = 4,
        .recurse = 5,
        .cut = 5,
    };
    static const StackCode WITH_PAIRS = {
        {
            "solve(first square):",
            "  if at the maximum: solved",
            "  for each square from there on",
            "    if too few lines: return",
            "    if a second threat: skip it",
            "    place a queen, solve(next)",
            "    lift the queen",
        },
        .refuse = 4,
        .place = 5,
        .recurse = 5,
        .cut = 3,
    };
    return piece_stack_code(queen_stack_allows_pairs(search) ? &WITH_PAIRS : &BY_RANKS, search,
                            grain);
}

static char *backtrack_sentence(const Search *search, Grain grain)
{
    const char *plan = queen_stack_allows_pairs(search) ? "each attacking at most one other"
                                                        : "a rank at a time, from the bottom up";
    return queen_text_sentence(search, grain, plan, ": no queen attacks it");
}

static const Stepper *backtrack_stepper(const SearchProblem *problem)
{
    static const Stepper STEPPER = {
        .words = queen_stack_words,
        .start = backtrack_start,
        .tick = backtrack_tick,
        .cell = backtrack_cell,
        .agenda = piece_stack_agenda,
        .code = backtrack_code,
        .sentence = backtrack_sentence,
        .question = queen_stack_question,
        .ready = queen_stack_is_ready,
        .judge = queen_stack_judge,
    };
    return queen_table_supports(problem, 1) ? &STEPPER : backtrack_graph_stepper(problem);
}

const SearchKind SEARCH_BACKTRACK = {
    .name = "backtrack",
    .title = "Backtracking",
    .short_title = "Backtrack",
    .about = "Places pieces, and lifts at a dead end",
    .needs = "a board of at most 100×100, except for plain queens",
    .agendas = {"Stack"},
    .compared = true,
    .depth_first = true,
    .stepper = backtrack_stepper,
};

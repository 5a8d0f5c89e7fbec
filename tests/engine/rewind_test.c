/* What a search shows and says depends on where it stands, and not on how it got there. */
#include "engine/search/narration.h"
#include "engine/search/quiz.h"
#include "engine/words.h"
#include "support/puzzle.h"

#include <criterion/criterion.h>

TestSuite(rewind, .timeout = SUITE_TIMEOUT);

static void add(GString *view, int64_t number)
{
    g_string_append_len(view, (const char *)&number, sizeof number);
}

static void add_text(GString *view, char *text)
{
    g_string_append(view, text);
    g_free(text);
}

static void add_square(GString *view, Square square)
{
    add(view, square.file);
    add(view, square.rank);
}

static void add_words(GString *view, const Search *search)
{
    for (Grain grain = 0; grain < GRAIN_KINDS; grain++) {
        add(view, (int64_t)search_counters(search).steps[grain]);
        add(view, narration_pseudocode(search, grain).current);
        add_text(view, narration_sentence(search, grain));
    }
    for (uint32_t i = 0; i < narration_agenda_count(search); i++) {
        add_text(view, narration_agenda(search, i, 60));
    }
    add_text(view, narration_counters(search, PHASE_COMPLETE));
    g_string_append(view, quiz_question(search));
}

static GString *view_of(const Search *search, int32_t size)
{
    GString *view = g_string_new(NULL);
    const SearchFocus focus = search_focus(search);
    add_words(view, search);
    add(view, search_status(search));
    add(view, search_can_step(search));
    add(view, (int64_t)search_counters(search).backtracks);
    add(view, (int64_t)search_counters(search).solutions);
    add(view, focus.accepted);
    add_square(view, focus.current);
    add_square(view, focus.tried);
    add_square(view, focus.blocker);
    for (int32_t i = 0; i < size * size; i += 1 + size * size / 20000) {
        const SearchCell cell = search_cell(search, puzzle_square(i, size));
        add(view, (int64_t)cell.label * 8 + (int64_t)cell.visit * 2 + cell.from_goal);
    }
    g_autoptr(Squares) route = search_route(search, focus.current);
    squares_append_names(view, search_board(search) != NULL ? search_board(search)->pieces : route);
    return view;
}

/* Compares with a search that has only ever gone forwards. */
static void check_against_fresh(const Search *search, const Puzzle *puzzle)
{
    g_autoptr(Search) fresh = search_create(&puzzle->problem);
    search_aim_mark(fresh, search_mark(search));
    settle(fresh);
    g_autoptr(GString) expected = view_of(fresh, puzzle->given->size.width);
    g_autoptr(GString) actual = view_of(search, puzzle->given->size.width);
    cr_assert(g_string_equal(actual, expected), "%s", puzzle->problem.kind->name);
}

static void wander(Search *search, GRand *random, int32_t size, int32_t reach)
{
    const Grain grain = (Grain)g_rand_int_range(random, 0, GRAIN_KINDS);
    const int32_t most = 1 + (reach >> (2 * grain + (uint32_t)g_rand_int_range(random, 0, 4)));
    search_aim_steps(search, grain, g_rand_int_range(random, -most, most + most / 2 + 1));
    /* Now and then it is interrupted on its way. */
    if (g_rand_int_range(random, 0, 4) == 0) {
        search_advance(search);
    } else {
        settle(search);
    }
    quiz_mark(search, puzzle_square(g_rand_int_range(random, 0, size), size));
}

Test(rewind, any_way_to_a_step_gives_the_same_view)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(11);
    for (int32_t round = 0; round < 24 * PUZZLE_KINDS; round++) {
        const int32_t size = 1 + round % 12;
        g_autoptr(Puzzle) puzzle = puzzle_random(random, puzzle_kind(round), size);
        g_autoptr(Search) search = search_create(&puzzle->problem);
        for (int32_t i = 0; i < 20; i++) {
            wander(search, random, size, 4 * size * size);
            check_against_fresh(search, puzzle);
        }
    }
}

Test(rewind, steps_back_and_forward_again_cancel_out)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(12);
    for (int32_t round = 0; round < 30 * PUZZLE_KINDS; round++) {
        g_autoptr(Puzzle) puzzle = puzzle_random(random, puzzle_kind(round), 8);
        g_autoptr(Search) search = search_create(&puzzle->problem);
        const Grain grain = (Grain)(round % GRAIN_KINDS);
        for (int32_t count = 1; count < 10; count++) {
            take_steps(search, grain, count);
            g_autoptr(GString) before = view_of(search, 8);
            take_steps(search, grain, -count);
            take_steps(search, grain, count);
            g_autoptr(GString) after = view_of(search, 8);
            cr_assert(g_string_equal(before, after));
        }
    }
}

Test(rewind, jumps_beyond_the_journal_use_checkpoints)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(13);
    const SearchKind *const kinds[] = {&SEARCH_BACKTRACK, &SEARCH_FORWARD, &SEARCH_MIN_CONFLICTS};
    for (size_t index = 0; index < G_N_ELEMENTS(kinds); index++) {
        const SearchKind *kind = kinds[index];
        const int32_t size = kind == &SEARCH_MIN_CONFLICTS ? 600 : 30;
        g_autoptr(Puzzle) puzzle = puzzle_create(kind, size, &RULE_QUEENS);
        g_autoptr(Search) search = search_create(&puzzle->problem);
        take_steps(search, GRAIN_MOVE, 400000);
        for (int32_t i = 0; i < 6; i++) {
            search_aim_mark(search, (SearchMark){(uint64_t)g_rand_int_range(random, 1, 400000), 1});
            cr_assert_lt(settle(search), 12);
            check_against_fresh(search, puzzle);
        }
    }
}

Test(rewind, a_long_run_is_crossed_quickly_either_way_and_still_stops_at_solutions)
{
    g_autoptr(Puzzle) puzzle = puzzle_create(&SEARCH_BACKTRACK, 12, &RULE_QUEENS);
    g_autoptr(Search) search = search_create(&puzzle->problem);
    search_aim_steps(search, GRAIN_MOVE, INT64_MAX);
    const uint32_t first_run = settle(search);
    search_aim_mark(search, (SearchMark){1000000, 0});
    cr_assert_lt(settle(search), first_run / 20);
    check_against_fresh(search, puzzle);

    const uint64_t solutions = search_counters(search).solutions;
    run_to_end(search);
    cr_assert_eq(search_counters(search).solutions, solutions + 1);
    search_aim_steps(search, GRAIN_MOVE, INT64_MAX);
    cr_assert_lt(settle(search), first_run / 20);
    cr_assert_eq(search_counters(search).solutions, 14200);
}

Test(rewind, the_way_to_a_distant_solution_is_not_run_twice)
{
    g_autoptr(Puzzle) puzzle = puzzle_create(&SEARCH_BACKTRACK, 18, &RULE_QUEENS);
    g_autoptr(Search) search = search_create(&puzzle->problem);
    search_aim_end(search);
    const uint32_t first_run = settle(search);
    const SearchMark solution = search_mark(search);
    search_aim_mark(search, (SearchMark){0, 0});
    settle(search);
    search_aim_end(search);
    cr_assert_lt(settle(search), first_run / 4);
    cr_assert_eq(search_mark(search).moves, solution.moves);
    cr_assert_eq(search_status(search), SEARCH_FOUND);
}

Test(rewind, a_board_too_large_for_checkpoints_starts_again)
{
    g_autoptr(Puzzle) puzzle = puzzle_create(&SEARCH_BFS, 1500, &RULE_QUEENS);
    squares_append(puzzle->walls, (Square){1, 2});
    g_autoptr(Search) search = search_create(&puzzle->problem);
    run_to_end(search);
    search_aim_steps(search, GRAIN_SQUARE, -1);
    cr_assert_eq(settle(search), 1);
    search_aim_mark(search, (SearchMark){5000, 0});
    cr_assert_lt(settle(search), 20);
    check_against_fresh(search, puzzle);
    take_steps(search, GRAIN_LAYER, INT64_MIN);
    cr_assert_eq(search_mark(search).moves, 0);
}

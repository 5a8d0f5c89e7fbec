/* Tours, traces and written routes in the explorer. */
#include "engine/search/quiz.h"
#include "engine/search/step.h"
#include "explorer/load.h"
#include "support/drive.h"

#include <criterion/criterion.h>
#include <string.h>

TestSuite(routes, .timeout = SUITE_TIMEOUT);

static void expect_same_after_saving(const Explorer *explorer)
{
    g_autofree char *text = saved_write(explorer);
    g_autoptr(Explorer) other = drive_new("");
    cr_assert(load_now(other, &(SourceText){.text = text, .length = strlen(text)}, NULL), "%s",
              text);
    cr_assert(explorer_settle(other, NULL));
    cr_expect(position_equal(&other->position, &explorer->position), "%s", text);
    cr_expect_eq(search_status(explorer_search(other)), search_status(explorer_search(explorer)));
    cr_expect_eq(other->settings.mode, explorer->settings.mode);
}

Test(routes, solve_goes_on_from_the_moves_made_by_hand)
{
    static const char *const TASKS[] = {"task tour", "task tour closed"};
    for (size_t i = 0; i < G_N_ELEMENTS(TASKS); i++) {
        g_autoptr(Explorer) explorer = drive_new(TASKS[i]);
        drive(explorer, "hop c2 e1 g2");
        cr_expect_not(explorer_task_done(explorer));
        drive(explorer, "solve");
        cr_expect(explorer_task_done(explorer));
        cr_expect(i == 0 || explorer->tour_attempt->verdict.closes);
        expect_same_after_saving(explorer);
        drive(explorer, "unhop g2");
        expect_squares(explorer->position.route, "c2 e1 g2");
    }
}

Test(routes, a_dead_end_is_seen_and_the_hint_says_how_far_to_go_back)
{
    g_autoptr(Explorer) explorer = drive_new("task tour closed; hop c2 d4 b3");
    cr_expect_eq(explorer->tour_attempt->impasse, IMPASSE_NO_WAY_HOME);
    drive(explorer, "hint");
    cr_expect_not_null(strstr(explorer->message, "Pick d4 to take back 1 move"), "%s",
                       explorer->message);
    drive(explorer, "pick");
    expect_squares(explorer->position.route, "c2 d4");

    drive(explorer, "start c2; task tour; hop d4 b3 c5");
    cr_expect_eq(explorer->tour_attempt->impasse, IMPASSE_CUT_OFF);
    cr_expect(square_equal(explorer->tour_attempt->square, square_named("a1")));
    drive(explorer, "size 7; task tour closed; solve");
    cr_expect_not_null(strstr(explorer->message, "every move changes colour"));
}

static Square random_square(GRand *random, BoardSize size)
{
    return (Square){g_rand_int_range(random, 0, size.width),
                    g_rand_int_range(random, 0, size.height)};
}

static void run_to_end(Search *search)
{
    search_aim_end(search);
    while (!search_advance(search)) {
    }
}

Test(routes, warnsdorff_finds_a_tour_exactly_where_there_is_one)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(Squares) walls = squares_new();
    uint32_t found = 0;
    for (uint32_t round = 0; round < 200; round++) {
        const BoardSize size = {g_rand_int_range(random, 1, 5), g_rand_int_range(random, 1, 6)};
        const Leaper leaper = round % 2 == 0 ? (Leaper){1, 2} : (Leaper){0, 1};
        const Square start = random_square(random, size);
        const TourProblem problem = {size, leaper, walls, start, SQUARE_NONE, round % 3 == 0};
        g_autoptr(Search) search =
            search_create(&(SearchProblem){.kind = &SEARCH_WARNSDORFF,
                                           .journey = {size, leaper, start, start, walls},
                                           .closed = problem.closed});
        run_to_end(search);
        g_autofree char *count = tour_count(&problem, NULL);
        cr_assert_eq(search_status(search),
                     g_str_equal(count, "0") ? SEARCH_EXHAUSTED : SEARCH_FOUND, "round %u", round);
        if (search_status(search) == SEARCH_FOUND) {
            g_autoptr(Squares) tour = search_route(search, search_fan(search).from);
            cr_assert_eq(tour_judge(&problem, tour).standing, TOUR_COMPLETE);
            found++;
        }
    }
    cr_expect_gt(found, 30);
}

Test(routes, the_quiz_asks_for_the_fewest_onward_moves)
{
    g_autoptr(Explorer) explorer = drive_new("search warnsdorff; step 1");
    Search *search = explorer_search(explorer);
    cr_expect(square_equal(search_fan(search).from, square_named("b3")));
    cr_expect_eq(quiz_mark(search, square_named("c1")).grade, ANSWER_RIGHT);
    cr_expect_eq(quiz_mark(search, square_named("a5")).grade, ANSWER_ALLOWED);
    cr_expect_eq(quiz_mark(search, square_named("d4")).grade, ANSWER_WRONG);
    cr_expect_eq(quiz_mark(search, square_named("a1")).grade, ANSWER_WRONG);
}

/* A breadth-first search that tries each square's moves from a random one onwards. */
static Squares *make_trace(const Journey *journey, GRand *random)
{
    Square moves[LEAPER_MOST_MOVES];
    const uint32_t count = leaper_moves(journey->leaper, moves);
    g_autofree bool *seen = g_new0(bool, size_area(journey->size));
    Squares *trace = squares_new();
    squares_append(trace, journey->start);
    seen[journey->start.rank * journey->size.width + journey->start.file] = true;
    for (guint i = 0; i < trace->len; i++) {
        const uint32_t first = g_rand_int(random) % count;
        for (uint32_t move = 0; move < count; move++) {
            const Square to = leaper_land(squares_at(trace, i), moves[(first + 3 * move) % count]);
            if (square_on_board(to, journey->size) &&
                !seen[to.rank * journey->size.width + to.file]) {
                seen[to.rank * journey->size.width + to.file] = true;
                squares_append(trace, to);
            }
        }
    }
    return trace;
}

Test(routes, a_replay_stops_where_the_judge_finds_the_first_wrong_step)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(Squares) walls = squares_new();
    uint32_t wrong = 0;
    for (uint32_t round = 0; round < 1500; round++) {
        const BoardSize size = {g_rand_int_range(random, 1, 7), g_rand_int_range(random, 1, 7)};
        const Journey journey = {size,
                                 {(int32_t)round % 2, 1 + (int32_t)round % 2},
                                 random_square(random, size),
                                 random_square(random, size),
                                 walls};
        g_autoptr(Squares) trace = make_trace(&journey, random);
        g_array_set_size(trace, 1 + g_rand_int(random) % trace->len);
        if (round % 3 == 0) {
            squares_data(trace)[g_rand_int(random) % trace->len] = random_square(random, size);
        } else if (round % 5 == 0) {
            squares_append(trace, journey.goal);
        }
        const TraceVerdict verdict = trace_judge(&journey, trace);
        g_autoptr(Search) search = search_create(
            &(SearchProblem){.kind = &SEARCH_TRACE, .journey = journey, .trace = trace});
        run_to_end(search);
        cr_assert_eq(search_status(search) == SEARCH_GAVE_UP, verdict.standing != TRACE_CORRECT,
                     "round %u", round);
        if (verdict.standing != TRACE_CORRECT) {
            cr_assert_eq(search_counters(search).steps[GRAIN_SQUARE], verdict.step);
            wrong++;
        }
    }
    cr_expect(wrong > 300 && wrong < 1200, "%u", wrong);
}

Test(routes, a_trace_survives_undo_and_saving)
{
    g_autoptr(Explorer) explorer = drive_new("trace a1 c2 -1,2; step end");
    drive(explorer, "trace off");
    cr_expect_eq(search_kind(explorer_search(explorer)), &SEARCH_BFS);
    drive(explorer, "undo");
    cr_expect_eq(search_status(explorer_search(explorer)), SEARCH_GAVE_UP);
    expect_same_after_saving(explorer);
}

Test(routes, a_paste_in_the_knight_view_is_a_route_if_it_moves_like_one)
{
    static const char ROUTE[] = "a1 c2 d4 d5";
    static const char QUEENS[] = "a4 b1 c5 d8";
    g_autoptr(Explorer) explorer = drive_new("view knight");
    cr_assert(load_paste(explorer, ROUTE, strlen(ROUTE), NULL) && explorer_settle(explorer, NULL));
    expect_squares(explorer->position.route, "c2 d4");
    cr_expect_not_null(strstr(explorer->message, "d4 to d5"));
    cr_assert(load_paste(explorer, QUEENS, strlen(QUEENS), NULL) &&
              explorer_settle(explorer, NULL));
    expect_squares(explorer->position.board.pieces, QUEENS);
}

Test(routes, a_trace_that_is_far_off_the_board_turns_with_it_and_can_be_saved)
{
    g_autoptr(Explorer) explorer =
        drive_new("size 5x6; trace a1 -2147483647,-2147483647 2147483647,2147483647");
    for (int turns = 0; turns < 4; turns++) {
        drive(explorer, "rotate; view knight");
        expect_same_after_saving(explorer);
    }
}

#include "classroom/worksheets/sheets.h"
#include "classroom/worksheets/wording.h"
#include "engine/path/diagnosis.h"
#include "explorer/load.h"
#include "support/drive.h"
#include "support/oracle.h"
#include "support/textbook_knight.h"

#include <criterion/criterion.h>
#include <string.h>

TestSuite(worksheet, .timeout = SUITE_TIMEOUT);

/* NULL stands for a path. */
static const Rule *const KINDS[] = {&RULE_QUEENS, &RULE_ONE_THREAT, NULL};

static WorksheetPlan plan_of(const Rule *rule, int32_t size, uint32_t count)
{
    const Task task = rule != NULL ? TASK_PLACE : TASK_PATH;
    return (WorksheetPlan){task, square_size(size), {1, 2}, count, 1, rule, .piece = &PIECE_QUEEN};
}

static Worksheet *make(WorksheetPlan plan)
{
    g_autoptr(GError) error = NULL;
    Worksheet *worksheet = worksheet_create(plan, NULL, &error);
    cr_assert_not_null(worksheet, "%s", error == NULL ? "" : error->message);
    cr_assert_eq(worksheet->exercises->len, plan.count);
    return worksheet;
}

/* Tries every square of every empty rank. */
static uint32_t naive_completions(Board *board, int32_t rank)
{
    if (rank == board->size.width) {
        return 1;
    }
    const guint placed = board->pieces->len;
    for (guint i = 0; i < placed; i++) {
        if (squares_at(board->pieces, i).rank == rank) {
            return naive_completions(board, rank + 1);
        }
    }
    uint32_t count = 0;
    for (Square square = {0, rank}; square.file < board->size.width; square.file++) {
        if (oracle_attackers(board, square) == 0) {
            squares_append(board->pieces, square);
            count += naive_completions(board, rank + 1);
            g_array_set_size(board->pieces, placed);
        }
    }
    return count;
}

static void expect_key_extends_givens(const Exercise *exercise, uint32_t queens)
{
    const Position *position = &exercise->position;
    g_autoptr(Squares) added = squares_without(exercise->answer, position->locks);
    g_autoptr(Squares) unlocked = squares_without(position->board.pieces, position->locks);
    cr_expect(oracle_valid(&(Board){.size = position->board.size, .pieces = exercise->answer},
                           position->rule));
    cr_expect_eq(exercise->answer->len, queens);
    cr_expect_eq(added->len + position->locks->len, queens);
    cr_expect(added->len >= 2 && position->locks->len > 0 && unlocked->len == 0);
}

Test(worksheet, a_queens_exercise_has_exactly_one_completion)
{
    static const int32_t CASES[][2] = {{4, 20}, {5, 30}, {6, 30}, {8, 120}, {12, 8}, {30, 2}};
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        const int32_t size = CASES[i][0];
        g_autoptr(Worksheet) worksheet = make(plan_of(&RULE_QUEENS, size, (uint32_t)CASES[i][1]));
        for (uint32_t sheet = 0; sheet < worksheet->exercises->len; sheet++) {
            const Exercise *exercise = worksheet_exercise(worksheet, sheet);
            g_autoptr(Board) given = board_copy(&exercise->position.board);
            cr_expect_eq(naive_completions(given, 0), 1, "N = %d, sheet %u", size, sheet + 1);
            expect_key_extends_givens(exercise, (uint32_t)size);
        }
    }
}

Test(worksheet, a_one_threat_exercise_can_reach_the_maximum)
{
    for (int32_t size = 4; size <= 13; size++) {
        g_autoptr(Worksheet) worksheet = make(plan_of(&RULE_ONE_THREAT, size, 6));
        for (uint32_t sheet = 0; sheet < worksheet->exercises->len; sheet++) {
            const Exercise *exercise = worksheet_exercise(worksheet, sheet);
            cr_expect_eq(exercise->position.rule, &RULE_ONE_THREAT);
            expect_key_extends_givens(exercise, (uint32_t)(size < 6 ? size : 4 * size / 3));
        }
    }
}

static int32_t textbook_moves(Journey journey)
{
    g_autoptr(Textbook) textbook = textbook_search(&journey);
    return textbook_at(textbook, journey.goal)->moves;
}

static void expect_detour(const Exercise *exercise)
{
    Journey journey = position_journey(&exercise->position);
    const Squares *route = exercise->answer;
    const int32_t moves = (int32_t)route->len - 1;
    cr_expect_eq(textbook_moves(journey), moves);
    cr_expect(square_equal(squares_at(route, 0), journey.start));
    cr_expect(square_equal(squares_at(route, route->len - 1), journey.goal));
    for (guint i = 1; i < route->len; i++) {
        cr_expect(leaper_reaches(journey.leaper, squares_at(route, i - 1), squares_at(route, i)));
        cr_expect_not(squares_set_contains(journey.walls, squares_at(route, i)));
    }
    g_autoptr(Squares) no_walls = squares_new();
    journey.walls = no_walls;
    cr_expect_lt(textbook_moves(journey), moves);
}

Test(worksheet, walls_lengthen_every_path_and_the_key_is_a_shortest_one)
{
    static const WorksheetPlan PLANS[] = {{TASK_PATH, {5, 5}, {1, 2}, 20, 1, NULL, .piece = NULL},
                                          {TASK_PATH, {8, 8}, {1, 2}, 30, 2, NULL, .piece = NULL},
                                          {TASK_PATH, {9, 9}, {2, 2}, 10, 3, NULL, .piece = NULL},
                                          {TASK_PATH, {30, 30}, {3, 4}, 4, 4, NULL, .piece = NULL}};
    for (size_t i = 0; i < G_N_ELEMENTS(PLANS); i++) {
        g_autoptr(Worksheet) worksheet = make(PLANS[i]);
        for (uint32_t sheet = 0; sheet < PLANS[i].count; sheet++) {
            expect_detour(worksheet_exercise(worksheet, sheet));
        }
    }
}

Test(worksheet, the_key_to_a_queue_is_right_and_has_no_square_to_spare)
{
    WorksheetPlan plan = plan_of(NULL, 9, 20);
    plan.task = TASK_QUEUE;
    g_autoptr(Worksheet) worksheet = make(plan);
    for (uint32_t sheet = 0; sheet < plan.count; sheet++) {
        const Exercise *exercise = worksheet_exercise(worksheet, sheet);
        const Journey journey = position_journey(&exercise->position);
        g_autoptr(Squares) order = squares_copy(exercise->answer);
        cr_expect_eq(trace_judge(&journey, order).standing, TRACE_CORRECT);
        g_array_set_size(order, order->len - 1);
        cr_expect_eq(trace_judge(&journey, order).standing, TRACE_STOPS_EARLY);
    }
}

Test(worksheet, no_two_exercises_are_the_same)
{
    for (size_t kind = 0; kind < G_N_ELEMENTS(KINDS); kind++) {
        g_autoptr(Worksheet) worksheet = make(plan_of(KINDS[kind], 6, 60));
        for (uint32_t i = 0; i < worksheet->exercises->len; i++) {
            const Position *first = &worksheet_exercise(worksheet, i)->position;
            for (uint32_t j = 0; j < i; j++) {
                const Position *second = &worksheet_exercise(worksheet, j)->position;
                cr_assert_not(squares_equal(first->locks, second->locks) &&
                              position_same_journey(first, second));
            }
        }
    }
}

Test(worksheet, no_two_sheets_of_a_class_share_an_answer)
{
    g_autoptr(Worksheet) worksheet = make(plan_of(&RULE_QUEENS, 8, 60));
    for (uint32_t i = 0; i < worksheet->exercises->len; i++) {
        for (uint32_t j = 0; j < i; j++) {
            cr_assert_not(squares_equal(worksheet_exercise(worksheet, i)->answer,
                                        worksheet_exercise(worksheet, j)->answer));
        }
    }
}

/* A teacher who kept only the command must get the same sheets again. */
Test(worksheet, a_seed_pins_the_exercises)
{
    g_autoptr(Worksheet) queens = make(plan_of(&RULE_QUEENS, 8, 30));
    expect_squares(worksheet_exercise(queens, 0)->position.locks, "g1 a2");
    expect_squares(worksheet_exercise(queens, 29)->position.locks, "g6 a7");
    g_autoptr(Worksheet) threats = make(plan_of(&RULE_ONE_THREAT, 8, 30));
    expect_squares(worksheet_exercise(threats, 29)->position.locks, "f1 b2 b4 g5 c6");
    g_autoptr(Worksheet) paths = make(plan_of(NULL, 8, 30));
    expect_squares(worksheet_exercise(paths, 0)->position.walls,
                   "c2 d3 e3 b4 f4 h4 c5 e5 f5 f6 e7 f7");
    expect_squares(worksheet_exercise(paths, 29)->answer, "b4 c6 e7 f5 g3 f1");
}

Test(worksheet, more_sheets_keep_the_first_and_another_seed_does_not)
{
    for (size_t kind = 0; kind < G_N_ELEMENTS(KINDS); kind++) {
        WorksheetPlan plan = plan_of(KINDS[kind], 12, 3);
        g_autoptr(Worksheet) few = make(plan);
        plan.count++;
        g_autoptr(Worksheet) more = make(plan);
        plan.seed++;
        g_autoptr(Worksheet) other = make(plan);
        const Position *third = &worksheet_exercise(few, 2)->position;
        cr_expect(position_equal(third, &worksheet_exercise(more, 2)->position));
        cr_expect_not(position_equal(third, &worksheet_exercise(other, 2)->position));
    }
}

Test(worksheet, a_request_that_cannot_be_met_says_why)
{
    static const struct {
        WorksheetPlan plan;
        const char *cause;
    } CASES[] = {
        {{TASK_PLACE, {2, 2}, {1, 2}, 1, 1, &RULE_QUEENS, .piece = &PIECE_QUEEN}, "too small"},
        {{TASK_PLACE, {3, 3}, {1, 2}, 1, 1, &RULE_QUEENS, .piece = &PIECE_QUEEN},
         "3 queens do not fit"},
        {{TASK_PLACE, {4, 4}, {1, 2}, 999, 1, &RULE_QUEENS, .piece = &PIECE_QUEEN},
         "found only 20 different exercises"},
        {{TASK_PLACE, {6, 6}, {1, 2}, 999, 1, &RULE_ONE_THREAT, .piece = &PIECE_QUEEN},
         "found only"},
        {{TASK_PATH, {8, 8}, {7, 7}, 1, 1, NULL, .piece = NULL}, "found no way round a wall"},
        {{TASK_PATH, {30, 30}, {30, 1}, 1, 1, NULL, .piece = NULL}, "found no way round a wall"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autoptr(GError) error = NULL;
        cr_assert_null(worksheet_create(CASES[i].plan, NULL, &error), "%s", CASES[i].cause);
        cr_expect_not_null(strstr(error->message, CASES[i].cause), "%s", error->message);
    }
}

static void expect_rules(WorksheetPlan plan, const char *sentences)
{
    g_autoptr(Worksheet) worksheet = make(plan);
    g_autofree char *rules = wording_rules(worksheet_exercise(worksheet, 0));
    cr_expect(g_str_has_suffix(rules, sentences), "%s", rules);
}

Test(worksheet, the_rules_suit_the_move_and_explain_their_words)
{
    WorksheetPlan plan = plan_of(NULL, 8, 1);
    expect_rules(plan, "The knight can jump over a wall, but cannot land on one.");
    plan.leaper = (Leaper){0, 1};
    expect_rules(plan, "A move goes 1 square up, down, left or right. The knight cannot move onto "
                       "a wall.");
    expect_rules(plan_of(&RULE_INDEPENDENT_DOMINATE, 6, 1),
                 "A square is covered if a queen stands on it or attacks it.");
}

Test(worksheet, the_key_lists_all_the_squares_that_the_sheet_asks_for)
{
    g_autoptr(Worksheet) worksheet = make(plan_of(&RULE_QUEENS, 8, 1));
    g_autofree char *answer = wording_answer(worksheet_exercise(worksheet, 0));
    cr_expect_str_eq(answer, "a2 b7 c3 d6 e8 f5 g1 h4\nGiven: a2 g1");
}

static Explorer *open_as_student(const Worksheet *worksheet)
{
    g_autofree char *text = sheets_write_board(worksheet, 0);
    const SourceText document = {.text = text, .length = strlen(text), .source = "01.board"};
    Explorer *explorer = explorer_create(TARGET_SCREEN);
    cr_assert(load_now(explorer, &document, NULL) && explorer_settle(explorer, NULL));
    return explorer;
}

Test(worksheet, a_student_cannot_lift_a_given_and_is_told_when_it_is_solved)
{
    for (size_t kind = 0; kind < G_N_ELEMENTS(KINDS); kind++) {
        g_autoptr(Worksheet) worksheet = make(plan_of(KINDS[kind], 8, 1));
        const Exercise *exercise = worksheet_exercise(worksheet, 0);
        g_autoptr(Explorer) explorer = open_as_student(worksheet);
        cr_expect_not(explorer_task_done(explorer));
        g_autoptr(GString) commands = g_string_new(NULL);
        g_autoptr(Squares) answer = squares_copy(exercise->answer);
        if (KINDS[kind] == NULL) {
            g_array_remove_index(answer, 0);
        } else {
            script_append_squares(commands, "remove", exercise->position.locks);
            drive_expect_refusal(explorer, commands->str, "locked");
        }
        g_string_assign(commands, "clear;");
        script_append_squares(commands, KINDS[kind] == NULL ? "hop" : "place", answer);
        drive(explorer, commands->str);
        cr_expect(explorer_task_done(explorer), "%s", commands->str);
    }
}

/* Students' programs, correct and with each of the usual bugs, against the diagnosis. */
#include "engine/path/diagnosis.h"
#include "engine/puzzle/symmetry.h"
#include "support/textbook_knight.h"

#include <criterion/criterion.h>

TestSuite(diagnosis, .timeout = SUITE_TIMEOUT);

enum { SIDE = 12, FRAME = SIDE + 2 };

typedef enum { RUNS_ON, STOPS_ON_TAKING, STOPS_ON_SEEING, ENDINGS } Ending;

typedef struct {
    Bug bug;
    Ending ending;
    uint32_t order[LEAPER_MOST_MOVES];
    Squares *trace;
    int32_t labels[FRAME][FRAME];
} Student;

static int32_t *label(Student *student, Square square)
{
    return &student->labels[square.rank + 1][square.file + 1];
}

static bool believes_legal(const Student *student, const Journey *journey, Square to)
{
    const Bug bug = student->bug;
    const int32_t error = bug.kind == BUG_LOOSE_BOUNDS ? 1 : -1;
    const int32_t least = bug.edges & EDGE_FIRST_FILE ? -error : 0;
    const int32_t extra = bug.edges & EDGE_LAST_FILE ? error : 0;
    return to.file >= least && to.rank >= least && to.file < journey->size.width + extra &&
           to.rank < journey->size.height + extra &&
           (bug.kind == BUG_IGNORES_WALLS || !squares_set_contains(journey->walls, to));
}

static void student_run(Student *student, const Journey *journey)
{
    const BugKind bug = student->bug.kind;
    Square moves[LEAPER_MOST_MOVES];
    const uint32_t count = leaper_moves(journey->leaper, moves);
    bool marked[FRAME][FRAME] = {{false}};
    memset(student->labels, UINT8_MAX, sizeof student->labels);
    *label(student, journey->start) = bug == BUG_COUNTS_FROM_ONE;
    marked[journey->start.rank + 1][journey->start.file + 1] = bug != BUG_START_UNMARKED;
    g_autoptr(Squares) waiting = squares_new();
    squares_append(waiting, journey->start);
    while (waiting->len > 0) {
        const guint index = bug == BUG_STACK ? waiting->len - 1 : 0;
        const Square from = squares_at(waiting, index);
        g_array_remove_index(waiting, index);
        squares_append(student->trace, from);
        if (student->ending == STOPS_ON_TAKING && square_equal(from, journey->goal)) {
            return;
        }
        if (bug == BUG_MARKS_WHEN_TAKEN && marked[from.rank + 1][from.file + 1] &&
            student->trace->len > 1) {
            continue;
        }
        marked[from.rank + 1][from.file + 1] |= bug == BUG_MARKS_WHEN_TAKEN;
        for (uint32_t i = 0; i < LEAPER_MOST_MOVES; i++) {
            const uint32_t move = student->order[i];
            const Square to = move < count ? leaper_land(from, moves[move]) : (Square){-2, -2};
            if (student->bug.moves >> move & 1 || !believes_legal(student, journey, to) ||
                marked[to.rank + 1][to.file + 1]) {
                continue;
            }
            marked[to.rank + 1][to.file + 1] = bug != BUG_MARKS_WHEN_TAKEN;
            *label(student, to) = *label(student, from) + 1;
            squares_append(waiting, to);
            if (student->ending == STOPS_ON_SEEING && square_equal(to, journey->goal)) {
                return;
            }
        }
    }
}

static Student student_make(GRand *random, Bug bug, Squares *trace)
{
    Student student = {bug, g_rand_int_range(random, 0, ENDINGS),
                       .trace = g_array_set_size(trace, 0)};
    for (int32_t i = 0; i < LEAPER_MOST_MOVES; i++) {
        const int32_t other = g_rand_int_range(random, 0, i + 1);
        student.order[i] = student.order[other];
        student.order[other] = i;
    }
    return student;
}

static LabelsVerdict judge_labels(Student *student, const Journey *journey, Symmetry way_up)
{
    const BoardSize size = symmetry_image_size(way_up, journey->size);
    int32_t grid[FRAME * FRAME];
    for (int32_t i = 0; i < size.width * size.height; i++) {
        const Square square = {i % journey->size.width, i / journey->size.width};
        const Square cell = symmetry_apply(way_up, square, journey->size);
        grid[cell.rank * size.width + cell.file] = *label(student, square);
    }
    return labels_judge(journey, grid, size);
}

Test(diagnosis, a_correct_search_passes_in_any_order_and_any_way_up)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(Squares) walls = squares_new();
    g_autoptr(Squares) trace = squares_new();
    for (int32_t round = 0; round < 2000; round++) {
        const Journey journey = textbook_random_journey(random, 1 + round % 9, 3, walls);
        Student student = student_make(random, (Bug){0}, trace);
        student_run(&student, &journey);
        cr_assert_eq(trace_judge(&journey, trace).standing, TRACE_CORRECT, "round %d", round);
        cr_assert(judge_labels(&student, &journey, round % SYMMETRY_KINDS).correct, "round %d",
                  round);
    }
}

static Bug random_bug(GRand *random, BugKind kind)
{
    static const uint8_t EDGE_PAIRS[] = {EDGE_FIRST_FILE | EDGE_FIRST_RANK,
                                         EDGE_LAST_FILE | EDGE_LAST_RANK};
    const bool bounds = kind == BUG_TIGHT_BOUNDS || kind == BUG_LOOSE_BOUNDS;
    return (Bug){kind, kind == BUG_MISSING_MOVES ? 1 << g_rand_int_range(random, 0, 8) : 0,
                 bounds ? EDGE_PAIRS[g_rand_boolean(random)] : 0};
}

/* Returns whether it was named. */
static bool expect_this_bug_or_none(Bug found, Bug bug, int32_t round)
{
    cr_assert(found.kind == bug.kind || found.kind == BUG_UNKNOWN,
              "round %d: bug %d was taken for %d", round, bug.kind, found.kind);
    cr_assert_eq(found.moves & ~bug.moves, 0, "round %d", round);
    cr_assert_eq(found.edges & ~bug.edges, 0, "round %d", round);
    return found.kind == bug.kind;
}

Test(diagnosis, a_bug_is_usually_named_and_never_taken_for_another)
{
    enum { ROUNDS = 16 };
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    g_autoptr(Squares) walls = squares_new();
    g_autoptr(Squares) trace = squares_new();
    squares_append(walls, (Square){3, 3});
    for (BugKind kind = BUG_MARKS_WHEN_TAKEN; kind <= BUG_COUNTS_FROM_ONE; kind++) {
        uint32_t named_in_traces = 0;
        uint32_t named_in_grids = 0;
        for (int32_t round = 0; round < ROUNDS; round++) {
            const Journey journey = textbook_corner_journey(7 + round % 4, (Leaper){1, 2}, walls);
            Student student = student_make(random, random_bug(random, kind), trace);
            student_run(&student, &journey);
            named_in_traces +=
                expect_this_bug_or_none(trace_judge(&journey, trace).bug, student.bug, round);
            /* A grid does not show the squares off the board, nor that the start was seen again. */
            if (kind != BUG_LOOSE_BOUNDS && kind != BUG_START_UNMARKED) {
                named_in_grids += expect_this_bug_or_none(
                    judge_labels(&student, &journey, SYMMETRY_IDENTITY).bug, student.bug, round);
            }
        }
        const bool shows_in_grids =
            kind != BUG_MARKS_WHEN_TAKEN && kind != BUG_START_UNMARKED && kind != BUG_LOOSE_BOUNDS;
        cr_expect(named_in_traces > ROUNDS / 2 || kind == BUG_COUNTS_FROM_ONE, "bug %d: %u", kind,
                  named_in_traces);
        cr_expect(named_in_grids > ROUNDS / 2 || !shows_in_grids, "bug %d: %u", kind,
                  named_in_grids);
    }
}

Test(diagnosis, a_damaged_result_is_located_and_blamed_on_no_bug)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    g_autoptr(Squares) walls = squares_new();
    g_autoptr(Squares) trace = squares_new();
    const Journey journey = textbook_corner_journey(8, (Leaper){1, 2}, walls);
    Student student = student_make(random, (Bug){0}, trace);
    student.ending = RUNS_ON;
    student_run(&student, &journey);

    const Square early = squares_at(trace, 20);
    squares_data(trace)[20] = squares_at(trace, 40);
    squares_data(trace)[40] = early;
    const TraceVerdict swapped = trace_judge(&journey, trace);
    cr_expect(swapped.standing != TRACE_CORRECT && swapped.step == 20 &&
              swapped.bug.kind == BUG_UNKNOWN);
    cr_expect_eq(trace_judge(&journey, g_array_set_size(trace, 10)).standing, TRACE_STOPS_EARLY);

    *label(&student, (Square){3, 3}) += 2;
    const LabelsVerdict raised = judge_labels(&student, &journey, SYMMETRY_MIRROR_RANKS);
    cr_expect(!raised.correct && raised.wrong_squares == 1 && raised.bug.kind == BUG_UNKNOWN);
    cr_expect(square_equal(raised.square, (Square){3, 3}) && raised.given == 4 &&
              raised.expected == 2);
}

/* `tour`, `path --regions`, and the checks of a tour, a trace and a grid of distances. */
#include "support/program.h"

#include <criterion/criterion.h>
#include <string.h>

TestSuite(tour_command, .timeout = SUITE_TIMEOUT);

static void expect_verdict(const char *arguments, const char *input, int status, const char *words)
{
    g_autoptr(Run) run = program_run(arguments, input);
    cr_expect_eq(run->status, status, "%s: %s%s", arguments, run->out, run->err);
    cr_expect(strstr(run->out, words) != NULL || strstr(run->err, words) != NULL, "%s: %s%s",
              arguments, run->out, run->err);
}

Test(tour_command, every_form_of_a_tour_reads_back)
{
    expect_verdict("tour 5x6 --closed | queenside check --tour --closed", NULL, 0,
                   "5×6 Closed tour");
    expect_verdict("tour 8 --start d4 --to grid | queenside check --tour", NULL, 0, "from d4");
    expect_verdict("tour 3x4 --to grid --format json | queenside check 3x4 --tour", NULL, 0,
                   "Open tour");
    expect_verdict("tour 6 --walls 'a1 f1' --to grid | queenside check --tour --walls 'a1 f1'",
                   NULL, 0, "34 squares");
    expect_verdict("tour 10 --knight 2,3 | queenside check 10 --knight 2,3 --tour", NULL, 0,
                   "100 squares");
}

Test(tour_command, a_faulty_tour_is_told_its_fault)
{
    expect_verdict("check 4x3 --tour", "1 4 7 10\n12 9 2 5\n3 6 11 8\n", 0, "Open tour");
    expect_verdict("check --tour", "1 4 7 10\n12 9 2 5\n3 6 1l 8\n", 2,
                   "entry 3 of the row on line 3 is not a whole number");
    expect_verdict("check 4x3 --tour", "0 3 6 9\n11 8 1 4\n2 5 10 7\n", 0, "Open tour");
    expect_verdict("check --tour --closed", "1 4 7 10\n12 9 2 5\n3 6 11 8\n", 1,
                   "no move leads from a2 back to a3");
    expect_verdict("check --tour", "1 4 7 10\n12 9 2 5\n3 6 11 7\n", 1, "d1 and c3 both hold 7");
    expect_verdict("check --tour", "1 4 7 10\n0 9 2 5\n3 6 0 8\n", 1, "Unfinished, 10 of 12");
    expect_verdict("check 5 --tour", "1 4 7 10\n12 9 2 5\n3 6 11 8\n", 1, "Wrong size");
    expect_verdict("check 8 --tour", "0 0\n2 1\n4 2\n6 1\n", 1, "Unfinished, 4 of 64");
    expect_verdict("check --tour --knight 0,1", "1 2\n4 3\n5 6\n", 0, "Open tour");
    expect_verdict("check 5 --tour", "a1 b3 a1\n", 1, "returns to a1");
}

Test(tour_command, impossible_comes_with_its_reason)
{
    expect_verdict("tour 7 --closed", NULL, 1, "one has 25 squares and the other 24");
    expect_verdict("tour 9x4 --closed", NULL, 1, "the outer ranks");
    expect_verdict("tour 3", NULL, 1, "cannot get from a1 to b2");
    expect_verdict("tour 4 --format json", NULL, 1, "\"proof\": \"search\"");
    program_expect_refusal("tour 6 --closed --goal b3", NULL, "takes no goal");
    program_expect_refusal("tour 9000", NULL, "limited to");
}

Test(tour_command, counts_and_regions)
{
    program_expect("tour 5 --count", NULL, 0, "1728\n");
    program_expect("tour 7 --knight 0,1 --start a7 --goal a1 --count", NULL, 0, "88418\n");
    expect_verdict("tour 40 --count", NULL, 3, "too wide");
    program_expect("path 3 --regions", NULL, 0, "2 regions\na1: 8 squares\nb2: 1 square\n");
    program_expect("path 3x2 --knight 0,1 --walls 'a1 b1 b2' --regions --to grid", NULL, 0,
                   "2 # 1\n# # 1\n");
}

Test(tour_command, a_trace_is_judged_and_its_bug_named)
{
    expect_verdict("check 4 --trace", "a1\nc2\nb3\n", 0, "Correct, 3 steps");
    expect_verdict("check 5 --trace", "a1 b3 c2 e1\n", 1,
                   "Wrong at step 4: it takes e1, but c5 joined");
    expect_verdict("check 5 --trace", "a1 b3 c2\n", 1, "the trace ends while");
    expect_verdict("check 3 --trace --goal b2", "a1 c2 a3 b1 c3 a2 c1 b3\n", 1,
                   "Likely cause: the newest square");
    expect_verdict("check 4 --trace", "(0, 0)\n(1, 2)\nPath: [(0, 0), (1, 2), (3, 3)]\n", 0,
                   "Correct, 2 steps");
    expect_verdict("check 4 --trace", "a1\nb3\na1 c2\n", 1, "Wrong at step 3");
    expect_verdict("check 4 --trace", "(1, 1)\n(2, 3)\n", 2, "say --base 1");
    expect_verdict("check 4 --trace --base 1", "(1, 1)\n(2, 3)\n", 0, "Correct, 2 steps");
    program_expect_refusal("check --trace", "a1 b3\n", "give N");
}

Test(tour_command, distances_are_read_as_programs_print_them)
{
    static const char *const GRIDS[] = {
        "2 1 4\n3 -1 1\n0 3 2\n",
        "2 1 4\n3 . 1\nS 3 2\n",
        "2 1 4\n3 N 1\n0 3 2\n",
        "Row 0: [0, 3, 2]\nRow 1: [3, -1, 1]\nRow 2: [2, 1, 4]\n",
        "Distances:\n[[0, 3, 2], [3, None, 1], [2, 1, 4]]\n",
        "[[ 0.  3.  2.]\n [ 3. inf  1.]\n [ 2.  1.  4.]]\n",
        "0,3,2\r\n3,,1\r\n2,1,4\r\n",
        "0;3;2;\n3;2147483647;1;\n2;1;4;\n",
        "3 | 2 1 4\n2 | 3 . 1\n1 | 0 3 2\n    a b c\n",
        "  0 1 2\n0 0 3 2\n1 3 - 1\n2 2 1 4\n",
        ",a,b,c\n3,2,1,4\n2,3,x,1\n1,0,3,2\n",
        "+---+---+---+\n| 4 | 1 | 2 |\n+---+---+---+\n| 1 | . | 3 |\n| 2 | 3 | 0 |\n",
        "|a|b|c|\n|-|-|-|\n| 0 | 3 | 2 |\n| 3 |   | 1 |\n| 2 | 1 | 4 |\n",
        "<tr><td>0<td>3<td>2</tr><tr><td>3<td></td><td>1</tr><tr><td>2<td>1<td>4</tr>",
        "\033[32m0\033[K 3 2\n3 --- 1\n2 1 4\n",
        "Row 0: 0 3 2\nRow 1: 3 -1 1\nRow 2: 2 1 4\n",
        "The distances are\n0 3 2\n3 -1 1\n2 1 4\nIt took 4\n",
        "[\n [\n  0,\n  3,\n  2\n ],\n [3,\n null, 1],\n [2 1\n 4]\n]\n",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(GRIDS); i++) {
        expect_verdict("check 3 --distances", GRIDS[i], 0, "every distance from a1 is right");
    }
    expect_verdict(
        "path 9x5 --walls 'b3 e4' --to grid | queenside check 9x5 --walls 'b3 e4' --distances",
        NULL, 0, "Correct");
    expect_verdict("check 3 --distances", "1 4 3\n4 0 2\n3 2 5\n", 1, "count from 1");
    expect_verdict("check 4 --distances", GRIDS[0], 2, "is 3×3, and not 4×4");
}

Test(tour_command, a_grid_of_numbers_is_judged_only_if_its_reading_is_certain)
{
    static const char *const REFUSALS[][2] = {
        {"0 3 2 5\n3 4 1 2\n2 1 4 3\n5 2 3\n", "line 1 has 4 cells, and line 4 has 3"},
        {"0 3 2\n3 -1\n2 1 4\n", "ragged"},
        {"0 3 2\n3 -1 1\n2 1\n", "ragged"},
        {"0 3 2\n3 -1 1\n2 1 4x\n", "entry 3 of the row on line 3 is not a whole number"},
        {"0 3 2\n3 -1 1\n2 1.5 4\n", "entry 2 of the row on line 3 is not a whole number"},
        {"  a b c\n3 2 1 4\n2 3 . 1\n1 0 3 2\n", "may have labels: give N"},
        {",a,b,c\n3,2,1,4\n2,3,x,1\n1,0,3,2\n", "may have labels: give N"},
        {"0 3 2\n3 -1 1\n2 1 4\n\n0 3 2\n3 -1 1\n2 1 4\n", "lines 1 and 5 each start a grid"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(REFUSALS); i++) {
        program_expect_refusal("check --distances", REFUSALS[i][0], REFUSALS[i][1]);
    }
    expect_verdict("check --distances", "The distances are\n0 3 2\n3 -1 1\n2 1 4\n", 0, "3×3");
    expect_verdict("check --distances", "3 3\n0 3 2\n\n3 -1 1\n\n2 1 4\n", 0, "3×3");
    expect_verdict("check --distances --knight 0,1", "0 1 2\n1 2 3\n2 3 4\n", 0, "3×3");
}

Test(tour_command, grids_of_distances_are_not_counted_as_distinct_routes)
{
    g_autoptr(Run) run = program_run_shell("f=$(mktemp); queenside path 4 --to grid >$f; "
                                           "queenside check --distances $f $f; rm $f",
                                           NULL);
    cr_expect_str_eq(run->err, "2 grids, 2 passed\n");
}

/* Large boards have files such as o, q and x, which mean other things elsewhere. */
Test(tour_command, what_path_and_tour_print_reads_back_at_any_size)
{
    static const char *const PIPES[][2] = {
        {"path --trace", "--trace"},
        {"path --trace --format json", "--trace"},
        {"path --to grid", "--distances"},
        {"path --to grid --format json", "--distances"},
        {"path --to squares", "--knight"},
        {"path --to squares --format json", "--knight"},
        {"tour", "--tour"},
        {"tour --to grid", "--tour"},
    };
    static const char *const SIZES[] = {"5", "30", "200"};
    for (size_t i = 0; i < G_N_ELEMENTS(PIPES); i++) {
        for (size_t size = 0; size < G_N_ELEMENTS(SIZES); size++) {
            g_autofree char *command =
                g_strjoin(" ", PIPES[i][0], SIZES[size], "| queenside check --brief", SIZES[size],
                          PIPES[i][1], NULL);
            program_expect(command, NULL, 0, "YES\n");
        }
    }
}

#include "support/program.h"

#include <criterion/criterion.h>
#include <jansson.h>
#include <string.h>

TestSuite(check, .timeout = SUITE_TIMEOUT);

static const char SAVED[] = "queenside 1\nsize 4\nrule one-threat\nplace a1 b1\n"
                            "knight 1 2\nwall c2\nhop b3 d4\n";

Test(check, brief_is_exactly_the_judges_output)
{
    program_expect("check --brief assets/boards/pat-1128.txt", NULL, 1, "YES\nNO\nNO\nYES\n");
    program_expect("check --brief", "1\n4 2 4 1 3\n", 0, "YES\n");
    program_expect("check --brief", "2\n4 2 4 1 3\n4 2 4 1 3\n", 0, "YES\nYES\n");
    program_expect("check --brief", "3\n4 1 2 3 4\n4 4 3 2 1\n4 1 1 1 1\n", 1, "NO\nNO\nNO\n");
}

Test(check, every_count_that_the_judge_allows_is_read_as_one)
{
    static const int COUNTS[] = {4, 5, 6, 10, 11, 100, 101, 110, 111, 200};
    for (size_t i = 0; i < G_N_ELEMENTS(COUNTS); i++) {
        g_autoptr(GString) input = g_string_new(NULL);
        g_autoptr(GString) output = g_string_new(NULL);
        g_string_printf(input, "%d\n", COUNTS[i]);
        for (int line = 0; line < COUNTS[i]; line++) {
            g_string_append(input, line % 2 == 0 ? "4 1 1 1 1\n" : "5 1 3 5 2 4\n");
            g_string_append(output, line % 2 == 0 ? "NO\n" : "YES\n");
        }
        program_expect("check --brief", input->str, 1, output->str);
    }
}

Test(check, a_verdict_has_the_size_the_reason_the_place_and_the_reading)
{
    program_expect("check", "Mine:\n\n[1, 3, 2, 0]\n", 1,
                   "NO 4×4 Conflict: b4 attacks c3 on a diagonal "
                   "[line 3, entries 2 and 3; a list of ranks, from 0]\n");
    program_expect("check --rule one-threat", "Q..\n.Q.\n..Q\n", 1,
                   "NO 3×3 Broken: b2 attacks both a3 and c1 [lines 1, 2 and 3; a grid]\n");
    program_expect("check 5", "2 4 1 3\n", 1,
                   "NO 5×5 Wrong size: the board is 4×4, not the 5×5 stated "
                   "[line 1; a list of ranks, from 1]\n");
}

Test(check, ibms_boards_are_optimal)
{
    g_autoptr(Run) run = program_run("check --rule one-threat assets/boards/ibm-*", NULL);
    cr_expect_eq(run->status, 0);
    cr_expect(g_regex_match_simple("^(YES 30×30 Optimal, 40 of 40.*\n){2}YES 8×8 Optimal, 10 of 10",
                                   run->out, 0, 0));
}

Test(check, placed_queens_stand_alone_or_join_each_board)
{
    program_expect("check --place 'a2 b4 c1 d3'", "1 2 3 4\n", 0, "YES 4×4 Solved [--place]\n");
    program_expect("check --brief --place 'c1 d3' -", "a2 b4\na3 b1\n", 1, "YES\nNO\n");
}

Test(check, the_summary_counts_boards_passes_and_distinct_ones)
{
    g_autoptr(Run) run = program_run("check", "2 4 1 3\nd3 c1 b4 a2\n1 1 2 2\n2 9 1 3\n");
    cr_expect_eq(run->status, 2);
    cr_expect(g_str_has_suffix(run->err, "\n3 boards, 2 passed, 2 distinct; 1 refused\n"));
    g_autoptr(Run) all = program_run("solve 9 --all | queenside check --brief", NULL);
    cr_expect_str_eq(all->err, "352 boards, 352 passed, 352 distinct\n");
}

Test(check, one_unreadable_file_does_not_stop_the_others)
{
    g_autoptr(Run) run = program_run("check --brief missing assets - /dev/zero", "2 4 1 3");
    cr_expect_eq(run->status, 2);
    cr_expect_str_eq(run->out, "YES\n");
    cr_expect(strstr(run->err, "queenside: missing: No such file") != NULL);
    cr_expect(strstr(run->err, "queenside: assets: Is a directory") != NULL);
    cr_expect(strstr(run->err, "queenside: /dev/zero:1: this is not UTF-8") != NULL);
}

Test(check, a_file_past_the_limit_is_refused_unread)
{
    g_autoptr(Run) run = program_run_shell(
        "f=$(mktemp) && truncate -s 1073741825 $f; queenside check $f; s=$?; rm $f; exit $s", NULL);
    cr_expect_eq(run->status, 2);
    cr_expect(strstr(run->err, "limit of 1 GiB") != NULL, "%s", run->err);
}

Test(check, json_has_an_object_a_board)
{
    g_autoptr(Run) run = program_run("check --format json - 'bad\377'", "2 4 1 3\n1 3 2 4\n");
    json_t *actual = json_loads(run->out, 0, NULL);
    json_t *expected = json_loads(
        "[{\"file\": \"standard input\", \"line\": 1, \"verdict\": \"YES\", \"size\": 4,"
        "  \"reading\": \"a list of ranks, from 1\", \"reason\": \"Solved\", \"offenders\": [],"
        "  \"place\": \"line 1\"},"
        " {\"file\": \"standard input\", \"line\": 2, \"verdict\": \"NO\", \"size\": 4,"
        "  \"reading\": \"a list of ranks, from 1\", \"offenders\": [\"b3\", \"c2\"],"
        "  \"reason\": \"Conflict: b3 attacks c2 on a diagonal\","
        "  \"place\": \"line 2, entries 2 and 3\"},"
        " {\"file\": \"bad\\ufffd\", \"line\": null, \"verdict\": \"refused\", \"size\": null,"
        "  \"reading\": null, \"reason\": \"No such file or directory\", \"offenders\": [],"
        "  \"place\": null}]",
        0, NULL);
    cr_expect(json_equal(actual, expected), "%s", run->out);
    json_decref(actual);
    json_decref(expected);
}

Test(check, a_csv_cell_never_starts_a_formula)
{
    program_expect("check --format csv - '=SUM(1,\"2\")'", "a1 b2\n", 2,
                   "file,line,verdict,size,reading,reason,offenders,place\n"
                   "standard input,1,NO,2,names of squares,Conflict: a1 attacks b2 on a diagonal,"
                   "a1 b2,\"line 1, entries 1 and 2\"\n"
                   "\"'=SUM(1,\"\"2\"\")\",,refused,,,No such file or directory,,\n");
}

static void expect_route(const char *options, const char *route, const char *verdict)
{
    g_autofree char *arguments = g_strconcat("check ", options, NULL);
    g_autoptr(Run) run = program_run(arguments, route);
    cr_expect(g_str_has_prefix(run->out, verdict), "%s: %s%s", route, run->out, run->err);
    cr_expect_eq(run->status, *verdict == 'Y' ? 0 : 1);
}

Test(check, a_route_must_be_legal_and_shortest)
{
    expect_route("5 --knight 1,4", "(0,0) (1,4) (2,0) (3,4) (4,0) (0,1) (4,2) (0,3) (4,4)",
                 "YES 5×5 Shortest, 8 moves");
    expect_route("--knight -", "a1 b3 d4", "YES 4×4 Shortest, 2 moves");
    expect_route("8 --start b3 --goal d4", "b3 d4", "YES 8×8 Shortest, 1 move:");
    expect_route("4 --knight", "a1 b3 a1 b3 d4",
                 "NO 4×4 Longer, 4 moves: 2 more than the shortest, which has 2");
    expect_route("4 --knight", "a1 b3",
                 "NO 4×4 Unfinished, 1 move: it ends on b3, not on the goal");
    expect_route("4 --knight", "b2 d3", "NO 4×4 Illegal: it starts on b2, not on a1");
    expect_route("4 --knight", "b3 d4", "YES 4×4 Shortest, 2 moves");
    expect_route("4 --knight", "b3 c3",
                 "NO 4×4 Illegal: move 2, b3 to c3, is not a move of KnightL(1,2) [line 1, entries "
                 "1 and 2;");
    expect_route("4 --knight", "a1 b3 c3 d4",
                 "NO 4×4 Illegal: move 2, b3 to c3, is not a move of KnightL(1,2) "
                 "[line 1, entries 2 and 3;");
    expect_route("4 --walls b3", "a1 b3 d4", "NO 4×4 Illegal: move 1, a1 to b3, lands on a wall");
    expect_route("4 --knight", "a1 b3 c5", "NO 4×4 Illegal: move 2, b3 to c5, leaves the board");
    expect_route("4 --knight", "(0,0) (-1,2)", "NO 4×4 Illegal: move 1, a1 to (-1,2), leaves");
    program_expect_refusal("check 4 --knight", "(1,1) (2,3) (4,4)", "--base 1");
    program_expect_refusal("check --knight", "(1,1) (2,3) (4,4)", "--base 1");
    program_expect_refusal("check 10001 --knight", "a1", "10,000");
}

Test(check, each_route_may_have_its_own_ends)
{
    program_expect("check --brief 8 --knight 1,2 --own-ends",
                   "c3 e4\nf1 g3 h5\na1 b3 d4 c2\nb1 c3 b1\na1 c2 e1 g2 i1\n", 1,
                   "YES\nYES\nNO\nNO\nNO\n");
    program_expect_refusal("check 8 --own-ends --goal b3", "a1 b3", "--own-ends");
}

static void expect_summary(const char *arguments, const char *input, int status, const char *ending)
{
    g_autoptr(Run) run = program_run(arguments, input);
    cr_expect_eq(run->status, status, "%s", arguments);
    cr_expect(g_str_has_suffix(run->err, ending), "%s", run->err);
}

Test(check, all_wants_every_solution_once)
{
    expect_summary("solve 8 --all | queenside check 8 --all", NULL, 0, "once: 92 in all\n");
    expect_summary("solve 3x4 --piece king --all | queenside check 3x4 --piece king --all", NULL, 0,
                   "once: 9 in all\n");
    expect_summary("check 4 --all", "2 4 1 3\na2 b4 c1 d3\n", 1,
                   "NO: 1 of the 2 solutions is missing, such as a3 b1 c4 d2\n"
                   "NO: 1 board repeats an earlier one, such as a2 b4 c1 d3\n");
    expect_summary("check 2 --piece bishop --all", "a1 a2\nb1 b2\na1 b1\na2 b2\n[a1]\n", 1,
                   "is not optimal\n");
    program_expect_refusal("check --all", "2 4 1 3", "check 8 --all");
}

Test(check, the_summary_names_a_fault_that_all_failures_share)
{
    /* As from a program that checks only the falling diagonals. */
    static const char BOARDS[] = "1 2 3 4\n2 4 1 3\n1 3 4 2\n1 4 2 3\n";
    expect_summary("check", BOARDS, 1,
                   "All 3 that fail do so only on rising diagonals, such as a1 to d4, and never on "
                   "falling ones\n");
    expect_summary("check", "1 2 3 4\n2 2 4 4\n4 3 2 1\n", 1, "3 distinct\n");
}

Test(check, a_problem_is_never_guessed)
{
    static const char STARS[] = "......\n.*....\n......\n....**\n......\n......\n";
    static const char PAIRS[] = "letting n = 9\nletting init = [[2, 5], [6, 3]]\n";
    program_expect_refusal("count -", STARS, "--from blocked");
    program_expect("count - --from blocked", STARS, 0, "2\n");
    program_expect_refusal("count -", PAIRS, "--base 1");
    program_expect("count - --base 0", PAIRS, 0, "8\n");
}

Test(check, a_maze_is_for_path_and_the_explorer)
{
    static const char MAZE[] = "A.#\n#..\n##B\n";
    program_expect("path - | head -1", MAZE, 0, "4 moves: a3 b3 b2 c2 c1\n");
    program_expect("path - --knight 1,1 | head -1", MAZE, 0, "2 moves: a3 b2 c1\n");
    g_autoptr(Run) loaded =
        program_run_shell("d=$(mktemp -d); cat > $d/maze; queenside export -c \"load $d/maze\" -o "
                          "$d/m.board; cat $d/m.board; rm -r $d",
                          MAZE);
    cr_expect_not_null(strstr(loaded->out, "knight 0 1\nstart a3\ngoal c1\nwall a1 b1 a2 c3\n"),
                       "%s", loaded->out);
    program_expect_refusal("check", MAZE, "this is a maze");
    program_expect_refusal("solve -", MAZE, "this is a maze");
}

Test(check, a_saved_board_brings_its_rule_and_its_route)
{
    program_expect("check", SAVED, 0, "YES 4×4 Valid, 2 of 4: 1 pair [a saved board]\n");
    program_expect("check --brief --rule queens", SAVED, 1, "NO\n");
    program_expect("check --brief 5", SAVED, 1, "NO\n");
    expect_route("--knight", SAVED, "YES 4×4 Shortest, 2 moves");
    expect_route("--knight 1,3", SAVED, "NO 4×4 Illegal: move 1");
    program_expect_refusal("check", "queenside 2\n", "version 2");
    program_expect_refusal("check", "queenside 1\nsize 4\nsave x\n", "standard input:3: ");
}

Test(check, a_saved_board_works_in_other_commands_too)
{
    program_expect("solve - --to squares | cut -c1-2", SAVED, 0, "a1\n");
    program_expect("solve - --rule queens", SAVED, 1, "");
    program_expect("path -", SAVED, 0, "2 moves: a1 b3 d4\n1 shortest path\n");
    program_expect("path - 5 | cut -c1-7 | head -1", SAVED, 0, "4 moves\n");
    program_expect_refusal("solve 1 -", SAVED, "b1 is off the 1×1 board");
    program_expect_refusal("solve -", "2 4 1 3\n3 1 4 2\n", "there are 2 boards");
}

Test(check, a_slip_in_the_arguments_is_named_for_what_it_is)
{
    program_expect_refusal("table abc", NULL,
                           "N must be a whole number from 1 to 1,000, not 'abc'");
    program_expect_refusal("table 5 abc", NULL, "'abc' is one argument too many");
    program_expect_refusal("table -5", NULL, "not '-5'");
    program_expect_refusal("solve 8x", NULL, "the height must be");
    program_expect_refusal("check 2 4 1 3", NULL, "N is given twice, as 2 and 4: a list goes in");
    program_expect_refusal("path --knight 1 2", NULL, "--knight A,B");
    program_expect_refusal("check b4 d5", NULL, "--place");
}

Test(check, control_bytes_reach_no_output)
{
    static const char *const FORMATS[] = {"text", "csv", "json"};
    for (size_t i = 0; i < G_N_ELEMENTS(FORMATS); i++) {
        g_autofree char *arguments =
            g_strdup_printf("check --format %s - 'a\033[2J\177\302\233' 2>&1", FORMATS[i]);
        g_autoptr(Run) run = program_run(arguments, "2 4 \033]0;x\a 1 3\n");
        cr_expect_eq(run->status, 2);
        cr_expect_null(strpbrk(run->out, "\033\a\177\233"), "%s", run->out);
    }
}

/* A lesson may state this wording with `expect reason`. */
Test(check, the_reason_counts_pairs_even_when_there_are_none)
{
    program_expect("check 8 --rule one-threat --place a1 | grep -o ': .*alone'", NULL, 0,
                   ": 0 pairs, 1 alone\n");
}

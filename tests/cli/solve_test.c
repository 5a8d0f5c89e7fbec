#include "support/program.h"

#include <criterion/criterion.h>
#include <string.h>

TestSuite(solve, .timeout = SUITE_TIMEOUT);

/* Expects this status, no board, and a note that contains `cause`. */
static void expect_note(const char *arguments, int status, const char *cause)
{
    g_autoptr(Run) run = program_run(arguments, NULL);
    cr_expect_eq(run->status, status, "%s", arguments);
    cr_expect_str_empty(run->out);
    cr_expect(strstr(run->err, cause) != NULL, "%s said: %s", arguments, run->err);
}

Test(solve, writes_each_form)
{
    program_expect("solve 4 --place a2", NULL, 0, ". Q . .\n. . . Q\nQ . . .\n. . Q .\n");
    program_expect("solve 4 --place a2 --to squares", NULL, 0, "a2 b4 c1 d3\n");
    program_expect("solve 4 --place a2 --to list", NULL, 0, "2 4 1 3\n");
    program_expect("solve 4 --place a2 --to pat", NULL, 0, "1\n4 2 4 1 3\n");
    program_expect("solve 4 --place a2 --to pairs", NULL, 0, "(3,1) (1,2) (4,3) (2,4)\n");
    program_expect("solve 4 --place a2 --to fen", NULL, 0, "1Q2/3Q/Q3/2Q1 w - - 0 1\n");
    program_expect("solve 4 --place a2 --to json", NULL, 0,
                   "{\"size\": 4, \"queens\": [\"a2\", \"b4\", \"c1\", \"d3\"]}\n");
}

Test(solve, the_default_is_a_grid_while_it_fits_a_screen)
{
    program_expect("solve 40 | wc -l | tr -d ' '", NULL, 0, "40\n");
    program_expect("solve 41 | wc -l | tr -d ' '", NULL, 0, "1\n");
}

Test(solve, finishes_a_board_from_a_file)
{
    program_expect("solve 8 - --to list", "a1 e2\n", 0, "1 7 5 8 2 4 6 3\n");
}

Test(solve, check_accepts_what_it_prints)
{
    program_expect("solve 100000 --seed 7 | queenside check --brief", NULL, 0, "YES\n");
    program_expect(
        "solve 3001 --rule one-threat | queenside check --rule one-threat | grep -ci optimal", NULL,
        0, "1\n");
    static const char *const FORMS[] = {"grid", "squares", "pairs", "list", "pat", "fen", "json"};
    for (size_t i = 0; i < G_N_ELEMENTS(FORMS); i++) {
        g_autofree char *arguments = g_strdup_printf(
            "solve 8 --all --to %s | queenside check --brief | grep -c YES", FORMS[i]);
        program_expect(arguments, NULL, 0, "92\n");
    }
}

Test(solve, lists_every_solution_or_one_of_each_class)
{
    program_expect("solve --all --to list | sort -u | grep -c .", NULL, 0, "92\n");
    program_expect("solve --unique --to list | grep -c .", NULL, 0, "12\n");
    program_expect("solve --place 'b4 d5' --all --to list | grep -c .", NULL, 0, "2\n");
    program_expect("solve --rule one-threat --all --to squares | grep -c .", NULL, 0, "524\n");
}

Test(solve, a_seed_picks_one_board)
{
    g_autoptr(Run) run = program_run_shell(
        "for seed in 1 2 1 0 2; do queenside solve 50 --seed $seed; done | sort -u | grep -c .",
        NULL);
    cr_expect_str_eq(run->out, "3\n");
}

Test(solve, impossible_is_an_answer_with_a_reason)
{
    expect_note("solve 3", 1, "impossible: every way to place 3 queens");
    expect_note("solve 3 --all", 1, "impossible");
    expect_note("solve --place 'a1 c3'", 1, "a1 attacks c3");
    expect_note("solve --place 'a1 c2' --timeout 600", 1, "a complete search");
    expect_note("solve 9 --rule one-threat --place 'a1 c3'", 1, "too many ranks and files");
}

Test(solve, a_timeout_gives_up)
{
    expect_note("solve 10000000 --seed 1 --timeout 0.001", 3, "there may still be a solution");
    expect_note("solve 30 --all --timeout 0.2 >/dev/null", 3, "there may be more");
}

Test(solve, a_board_past_the_limit_is_not_blamed_on_the_timeout)
{
    expect_note("solve 200 --piece bishop --place c7 --timeout 600", 3, "up to 16,384 squares");
}

Test(solve, an_endless_list_stops_quietly_when_its_reader_does)
{
    static const char *const COMMANDS[] = {
        "solve 30 --all --to list | head -n 3 | grep -c .",
        "solve 1000 --unique | head -n 3 | grep -c .",
        "solve 100 --rule one-threat --all | head -n 3 | grep -c .",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(COMMANDS); i++) {
        g_autoptr(Run) run = program_run(COMMANDS[i], NULL);
        cr_expect_str_eq(run->out, "3\n");
        cr_expect_str_empty(run->err);
    }
}

Test(solve, refuses_bad_usage)
{
    program_expect_refusal("solve 10000001", NULL, "10,000,000");
    program_expect_refusal("solve 8 --place i9", NULL, "off the");
    program_expect_refusal("solve --seed x", NULL, "--seed");
    program_expect_refusal("solve --seed 1 --all", NULL, "cannot go with");
    program_expect_refusal("solve --timeout soon", NULL, "--timeout");
    program_expect_refusal("solve --to png", NULL, "squares");
    program_expect_refusal("solve --rule one-threat --to list", NULL, "one queen a file");
    program_expect_refusal("solve 10001 --to grid", NULL, "10,000");
}

#include "support/scratch.h"

#include <criterion/criterion.h>

TestSuite(folder, .timeout = SUITE_TIMEOUT, .init = scratch_enter, .fini = scratch_leave);

static void run_quietly(const char *command)
{
    g_autoptr(Run) run = scratch_run(command);
    cr_assert_eq(run->status, 0, "%s: %s%s", command, run->out, run->err);
}

Test(folder, a_seed_gives_the_same_files)
{
    run_quietly("for to in a b/c; do queenside worksheet 7 --count 2 --seed 4 -o $to; done");
    scratch_expect("ls a && diff -r a b/c", 0, "01.board\n02.board\nkey.pdf\nsheets.pdf\n");
}

Test(folder, there_is_a_page_a_sheet_on_either_paper)
{
    run_quietly("queenside worksheet --count 7 -o a4 &&"
                "queenside worksheet --task path --count 7 --paper letter -o letter");
    scratch_expect("grep -ac 'MediaBox . 0 0 595.* 841' a4/sheets.pdf a4/key.pdf &&"
                   "grep -ac 'MediaBox . 0 0 612 792' letter/sheets.pdf letter/key.pdf",
                   0, "a4/sheets.pdf:7\na4/key.pdf:2\nletter/sheets.pdf:7\nletter/key.pdf:2\n");
}

Test(folder, an_earlier_worksheet_is_replaced_only_when_asked)
{
    run_quietly("queenside worksheet --count 3 --seed 1 -o a && cp -r a copy");
    scratch_expect("queenside worksheet --count 1 --seed 2 -o a", 2,
                   "queenside: a holds a worksheet already: choose another folder, or replace it "
                   "with --force\n");
    run_quietly("diff -r a copy");
    scratch_write("a/notes.txt", "mine");
    run_quietly("queenside worksheet --count 1 --seed 2 -o a --force");
    scratch_expect("ls a && ! cmp -s a/01.board copy/01.board", 0,
                   "01.board\nkey.pdf\nnotes.txt\nsheets.pdf\n");
}

Test(folder, force_touches_only_sheets_and_changes_all_of_them_or_none)
{
    run_quietly("queenside worksheet --count 3 --seed 1 -o a");
    scratch_write("a/05.board", "queenside 1\nplace a1\n");
    run_quietly("cp -r a copy");
    scratch_expect(
        "queenside worksheet --count 6 --seed 2 -o a --force; diff -r a copy", 0,
        "queenside: a/05.board is not a sheet of a worksheet: move it, or choose another folder\n");
    run_quietly("rm a/key.pdf copy/key.pdf && mkdir a/key.pdf copy/key.pdf &&"
                "! queenside worksheet --count 2 --seed 2 -o a --force && diff -r a copy");
    run_quietly("rmdir a/key.pdf && queenside worksheet --count 2 --seed 2 -o a --force");
    scratch_expect("ls -A a", 0, "01.board\n02.board\n05.board\nkey.pdf\nsheets.pdf\n");
}

Test(folder, a_stray_board_beside_the_sheets_is_no_exercise)
{
    run_quietly("queenside worksheet --count 1 --seed 1 -o a && mkdir own");
    scratch_write("a/42.board", "queenside 1\nsize 4\nplace a2\n");
    scratch_write("answer.txt", "Sheet 42\na2 b4 c1 d3\n");
    scratch_expect("queenside grade a answer.txt 2>/dev/null", 1,
                   "answer.txt  unreadable  there is no sheet 42\n");
    run_quietly("mv a/42.board own && queenside grade own answer.txt");
}

Test(folder, a_request_that_fails_writes_and_removes_nothing)
{
    run_quietly("queenside worksheet --count 2 -o a && cp -r a copy");
    run_quietly("! queenside worksheet 4 -o a --force && ! queenside worksheet 31 -o b");
    scratch_expect("diff -r a copy && ls", 0, "a\ncopy\n");
}

Test(folder, the_solvers_answers_to_every_task_are_marked_correct)
{
    static const char *const TASKS[][2] = {
        {"queens", "solve"}, {"one-threat", "solve"}, {"path", "path"}};
    for (size_t i = 0; i < G_N_ELEMENTS(TASKS); i++) {
        g_autofree char *command = g_strdup_printf(
            "queenside worksheet 9 --task %s --count 3 --seed 5 -o week --force && mkdir -p in &&"
            "for k in 01 02 03; do queenside %s week/$k.board >in/$k.txt; done &&"
            "queenside grade week in",
            TASKS[i][0], TASKS[i][1]);
        run_quietly(command);
    }
}

#include "support/scratch.h"

#include <criterion/criterion.h>
#include <string.h>

TestSuite(lesson_check, .timeout = SUITE_TIMEOUT, .init = scratch_enter, .fini = scratch_leave);

static void expect_check(const char *markdown, int status, const char *printed)
{
    scratch_write("a.md", markdown);
    scratch_expect("queenside lesson a.md --check", status, printed);
}

/* The commands start on line 3. */
static Run *check_commands(const char *commands)
{
    g_autofree char *markdown = g_strdup_printf("# A\n```queenside\n%s\n```\n", commands);
    scratch_write("a.md", markdown);
    return scratch_run("queenside lesson a.md --check");
}

static void expect_flaw(const char *commands, const char *start)
{
    g_autoptr(Run) run = check_commands(commands);
    cr_expect(run->status == 1 && g_str_has_prefix(run->err, start), "%s: %s", commands, run->err);
}

Test(lesson_check, a_slide_starts_from_the_board_that_the_last_one_left)
{
    expect_check("# A\n```queenside\nsize 4; place b1\n```\n"
                 "# B\n```queenside\nplace d2\nexpect board d2 b1\ntask queens\n```\n",
                 0, "a.md: 2 slides, 1 fact and 1 task are in order\n");
}

Test(lesson_check, each_fact_holds_for_its_known_value_and_no_other)
{
    static const char *const FACTS[][3] = {
        {"product 5", "size", "30"},
        {"place a1 c3", "verdict", "conflict"},
        {"rule one-threat; place a1 a2 c7", "reason", "1 pair, 1 alone"},
        {"place a1 c2", "queens", "2"},
        {"rule one-threat", "target", "10"},
        {"place c2 a1", "board", "A1 c2"},
        {"place d4", "free", "36"},
        {"place a1 c1 a3", "attackers c3", "3"},
        {"place a1 c1", "lines", "3"},
        {"size 5", "bound", "6"},
        {"size 4", "candidates anywhere", "1,820"},
        {"size 4", "candidates ranks", "256"},
        {"size 4", "candidates permutations", "24"},
        {"size 5; place a1 c2 e3 b4 d5", "torus", "safe"},
        {"size 4; place b1 d2 a3 c4", "torus", "conflict"},
        {"place b4 d5", "completions", "2"},
        {"size 6; rule one-threat", "completions", "4"},
        {"size 7", "classes", "6"},
        {"size 3; search backtrack; step end", "status", "exhausted"},
        {"size 4; search backtrack; step end", "tried", "26"},
        {"size 4; search backtrack; step end", "placed", "8"},
        {"size 4; search backtrack; step 3", "backtracks", "1"},
        {"size 4; search backtrack; step 1000", "solutions", "2"},
        {"view knight; step", "seen", "3"},
        {"view knight; step 2", "current", "b3"},
        {"view knight; step end", "found", "6"},
        {"goal b2", "moves", "4"},
        {"knight 1 3", "distance h1", "unreachable"},
        {"size 4", "route", "a1 b3 d4"},
        {"size 8", "paths", "108"},
        {"size 5", "layers", "1 2 9 10 3"},
        {"start d4", "neighbours", "8"},
        {"knight 2 5", "reachable", "60"},
        {"knight 2 4", "obstacle", "factor"},
        {"knight 2 4", "regions", "4"},
        {"knight 2 4", "region b1", "16"},
        {"size 5", "tours", "304"},
        {"size 5; task tour closed", "tour", "impossible"},
        {"size 4x8; task tour closed", "tour-obstacle", "outer-lines"},
        {"task tour; solve", "hops", "63"},
        {"size 5", "entry 3 3", "-1"},
        {"size 25", "longest", "76"},
        {"size 4; task path; hop c2 d4", "task", "done"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(FACTS); i++) {
        const char *const *fact = FACTS[i];
        g_autofree char *commands =
            g_strdup_printf("%s\nexpect %s %s\nexpect %s 77", fact[0], fact[1], fact[2], fact[1]);
        expect_flaw(commands, "a.md:5: ");
    }
}

Test(lesson_check, every_false_fact_is_reported_with_the_truth)
{
    expect_check("# A\n```queenside\nexpect completions 96\n```\n"
                 "# B\n. . .\n```queenside\n\nexpect paths 100\n```\n",
                 1,
                 "a.md:3: completions: the lesson says 96, but it is 92\n"
                 "a.md:9: paths: the lesson says 100, but it is 108\n");
}

Test(lesson_check, a_faulty_command_gives_its_line)
{
    expect_flaw("size 4\nplace e5", "a.md:4: e5 is off");
    expect_flaw("size 4\n\nplaec a1", "a.md:5: ");
    expect_flaw("expect colour red", "a.md:3: the fact");
    expect_flaw("expect tried 1", "a.md:3: no search is open");
    expect_flaw("expect entry 1", "a.md:3: B");
}

Test(lesson_check, nothing_is_blamed_on_a_board_that_an_error_has_spoilt)
{
    expect_check("# A\n```queenside\nremove a1\n```\n# B\n```queenside\nexpect queens 1\n```\n"
                 "# C\n```queenside\nreset\nexpect queens 1\n```\n",
                 1,
                 "a.md:3: there is no queen on a1\n"
                 "a.md:12: queens: the lesson says 1, but it is 0\n");
}

Test(lesson_check, a_lesson_cannot_read_write_or_quit)
{
    static const char *const FORBIDDEN[] = {"save b.board", "export b.txt", "load a.md",
                                            "lesson tour",  "quit",         "bind x solve"};
    for (size_t i = 0; i < G_N_ELEMENTS(FORBIDDEN); i++) {
        expect_flaw(FORBIDDEN[i], "a.md:3: ");
    }
    scratch_expect("ls", 0, "a.md\n");
}

Test(lesson_check, a_task_must_be_possible)
{
    expect_flaw("lock a1 c2\ntask queens", "a.md:4: the task cannot be done");
    expect_flaw("knight 1 3; goal h1\ntask path", "a.md:4: the task cannot be done: h1");
    expect_flaw("size 7\ntask tour closed", "a.md:4: the task cannot be done: every move");
    g_autoptr(Run) liftable = check_commands("place a1 c2\ntask queens");
    cr_expect_eq(liftable->status, 0, "%s", liftable->err);
}

Test(lesson_check, overflow_is_reported_at_the_first_line_that_does_not_fit)
{
    g_autoptr(GString) markdown = g_string_new("# A\n");
    for (int i = 0; i < 13; i++) {
        g_string_append(markdown, "- item\n");
    }
    expect_check(markdown->str, 0, "a.md: 1 slide, 0 facts and 0 tasks are in order\n");
    expect_check(g_string_append(markdown, "- one more\n")->str, 1,
                 "a.md:15: this text will not fit 80×24: the slide takes 16 lines of 34 columns, "
                 "and has room for 15\n");
}

Test(lesson_check, wide_code_is_warned_of_unless_the_text_stands_alone)
{
    g_autoptr(GString) markdown =
        g_string_new("# A\n\n    a line of code that is too wide for any slide\n");
    expect_check(markdown->str, 0,
                 "a.md:3: warning: this line is 45 columns wide, and at 80×24 it is wrapped at 34\n"
                 "a.md: 1 slide, 0 facts and 0 tasks are in order\n");
    expect_check(g_string_append(markdown, "```queenside\nhide board\n```\n")->str, 0,
                 "a.md: 1 slide, 0 facts and 0 tasks are in order\n");
}

Test(lesson_check, a_fact_that_takes_too_long_is_neither_true_nor_false)
{
    scratch_write("a.md", "# A\n```queenside\nsize 26; expect completions 1\n```\n");
    scratch_expect("queenside lesson a.md --check --timeout 0.05 2>&1 | cut -d : -f 1,3-", 0,
                   "a.md: gave up waiting for this (see --timeout)\n");
    g_autoptr(Run) run = scratch_run("queenside lesson a.md --check --timeout 0.05");
    cr_expect_eq(run->status, 3);
}

Test(lesson_check, a_lesson_with_an_error_is_not_presented)
{
    scratch_write("a.md", "# A\n```queenside\nexpect queens 1\n```\n");
    scratch_expect("queenside lesson a.md", 2,
                   "queenside: a.md:3: queens: the lesson says 1, but it is 0\n");
}

Test(lesson_check, the_manuals_lesson_is_in_order)
{
    g_autoptr(Run) page =
        program_run_shell("sed '1,/^````/d; /^````/,$d' docs/writing-lessons.md", NULL);
    expect_check(page->out, 0, "a.md: 2 slides, 1 fact and 1 task are in order\n");
}

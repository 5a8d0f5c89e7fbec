#include "support/scratch.h"

#include <criterion/criterion.h>

#define FIRST "b1 d2 a3 c4\n"
#define SECOND "c1 a2 d3 b4\n"

static void set_up(void)
{
    scratch_enter();
    scratch_write("week/01.board", "queenside 1\ntitle 'Sheet 1'\nsize 4\nlock b1\ntask queens\n");
    scratch_write("week/02.board", "queenside 1\ntitle 'Sheet 2'\nsize 4\nlock c1\ntask queens\n");
}

TestSuite(grade, .timeout = SUITE_TIMEOUT, .init = set_up, .fini = scratch_leave);

Test(grade, the_sheet_is_found_in_the_name_or_the_first_line)
{
    scratch_write("in/02.txt", SECOND);
    scratch_write("in/a.txt", "Sheet 2\n" SECOND);
    scratch_write("in/b.txt", "2\n" SECOND);
    scratch_write("in/c-02 (1).txt", SECOND);
    scratch_write("in/hw1-20417-2.txt", SECOND);
    scratch_write("in/sheet2/d.txt", SECOND);
    scratch_write("in/student-1.txt", "Worksheet 1, sheet 2\n" SECOND);
    scratch_write("in/.hidden", "");
    scratch_expect("queenside export week/02.board -c solve -o in/saved.board &&"
                   "queenside grade week in --format csv 2>/dev/null | grep -c ',correct,.*,2'",
                   0, "8\n");
}

Test(grade, a_class_is_marked_whatever_was_handed_in)
{
    scratch_write("in/01.txt", FIRST);
    scratch_write("in/02.txt", "c1 a2\n");
    scratch_write("in/03.txt", "b1\n");
    scratch_write("in/a-2.txt", FIRST);
    scratch_write("in/b.txt", SECOND);
    scratch_write("in/c.txt", "\xFF\xFE");
    scratch_write("in/sheet1.txt", "Sheet 2\nc1\n");
    scratch_expect(
        "queenside grade week in lost.txt 2>totals; echo $?; cat totals", 0,
        "in/01.txt      correct     sheet 1: 4 queens, and none attacks another\n"
        "in/02.txt      partial     sheet 2: legal, but only 2 of 4 queens\n"
        "in/03.txt      unreadable  there is no sheet 3\n"
        "in/a-2.txt     wrong       sheet 2: the given queen on c1 has been moved or left out; it "
        "would be right for sheet 1\n"
        "in/b.txt       unreadable  no sheet number in its name or first line; it would be right "
        "for sheet 2\n"
        "in/c.txt       unreadable  this is not UTF-8 text: save it as UTF-8\n"
        "in/sheet1.txt  unreadable  its name says sheet 1, but its text says sheet 2\n"
        "lost.txt       unreadable  No such file or directory\n"
        "1\n"
        "8 answers: 1 correct, 1 partial, 1 wrong, 5 unreadable\n");
}

Test(grade, a_choice_between_two_numbers_is_owned_up_to)
{
    scratch_write("hw1-02.txt", FIRST);
    scratch_expect("queenside grade week hw1-02.txt", 0,
                   "hw1-02.txt  correct     sheet 1: 4 queens, and none attacks another; but it "
                   "may be meant for sheet 2\n");
}

Test(grade, one_exercise_is_a_file_or_options)
{
    static const char RIGHT[] = "2.txt  correct     4 queens, and none attacks another\n";
    scratch_write("2.txt", FIRST);
    scratch_expect("queenside grade week/01.board 2.txt", 0, RIGHT);
    scratch_expect("queenside grade 4 --place b1 2.txt", 0, RIGHT);
    scratch_expect("echo a1 c2 d4 | queenside grade 4 --knight 1,2 -", 0,
                   "-  correct     2 moves, the fewest\n");
}

Test(grade, a_name_stays_text_in_every_format)
{
    scratch_write("=a,\"b\"\033-1", FIRST);
    scratch_expect("queenside grade week =* --format csv", 0,
                   "file,grade,reason,sheet\n"
                   "\"'=a,\"\"b\"\"?-1\",correct,\"4 queens, and none attacks another\",1\n");
    scratch_expect("queenside grade week =* --format json", 0,
                   "[\n  {\"file\": \"=a,\\\"b\\\"\\u001B-1\", \"grade\": \"correct\", \"reason\": "
                   "\"4 queens, and none attacks another\", \"sheet\": 1}\n]\n");
    scratch_expect("queenside grade week =* | tr -cd '\\033' | wc -c", 0, "0\n");
}

Test(grade, bad_usage_marks_nothing)
{
    static const char *const COMMANDS[] = {
        "queenside grade week",
        "queenside grade . 1.txt",
        "queenside grade lost.board 1.txt",
        "queenside grade 1.txt week/01.board",
        "queenside grade week 1.txt --place a1",
        "queenside grade week 1.txt --format xml",
    };
    scratch_write("1.txt", "3 1 4 2\n");
    for (size_t i = 0; i < G_N_ELEMENTS(COMMANDS); i++) {
        g_autoptr(Run) run = scratch_run(COMMANDS[i]);
        cr_expect(run->status == 2 && *run->out == '\0', "%s: %s", COMMANDS[i], run->out);
    }
}

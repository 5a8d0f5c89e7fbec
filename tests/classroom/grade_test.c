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
                   "queenside grade week in --format csv 2>/dev/null | grep -c ',correct,.*\",2,'",
                   0, "8\n");
}

Test(grade, a_class_is_marked_whatever_was_handed_in)
{
    scratch_write("in/01.txt", FIRST);
    scratch_write("in/02.txt", "c1 a2\n");
    scratch_write("in/03.txt", "b1\n");
    scratch_write("in/a-sheet2", FIRST);
    scratch_write("in/b.txt", SECOND);
    scratch_write("in/c.txt", "\xFF\xFE");
    scratch_write("in/sheet1.txt", "Sheet 2\nc1\n");
    scratch_expect(
        "queenside grade week in lost.txt 2>totals; echo $?; cat totals", 0,
        "in/01.txt      correct     sheet 1: 4 queens, and none attacks another\n"
        "in/02.txt      partial     sheet 2: legal, but only 2 of 4 queens\n"
        "in/03.txt      unreadable  there is no sheet 3\n"
        "in/a-sheet2    wrong       sheet 2: the given queen on c1 has been moved or left out; it "
        "would be right for sheet 1\n"
        "in/b.txt       unreadable  no sheet number in its name or first line; it would be right "
        "for sheet 2\n"
        "in/c.txt       unreadable  this is not UTF-8 text: save it as UTF-8\n"
        "in/sheet1.txt  unreadable  its name says sheet 1, but its text says sheet 2\n"
        "lost.txt       unreadable  No such file or directory\n"
        "1\n"
        "8 answers: 1 correct, 1 partial, 1 wrong, 5 unreadable\n");
}

Test(grade, no_answer_is_marked_against_a_guessed_sheet)
{
    scratch_write("in/hw1.txt", SECOND);
    scratch_write("in/sheet2/hw1.txt", SECOND);
    scratch_write("in/student-1.txt", "c1 a2 d3 b3\n");
    scratch_write("in/IMG_0001.jpg", "\xFF\xD8\xFF\xE0");
    scratch_expect(
        "queenside grade week in 2>/dev/null | cut -c1-86", 0,
        "in/IMG_0001.jpg    unreadable  this is a picture: mark it by eye, or ask for the squar\n"
        "in/hw1.txt         unreadable  its number suggests sheet 1, but it fits sheet 2 better\n"
        "in/sheet2/hw1.txt  correct     sheet 2: 4 queens, and none attacks another\n"
        "in/student-1.txt   unreadable  its number suggests sheet 1, but it fits sheet 2 better\n");
}

Test(grade, a_file_that_is_no_text_is_named_for_what_it_is)
{
    scratch_write("in/a.zip", "PK\3\4");
    scratch_write("in/b.DOCX", "PK\3\4");
    scratch_write("in/c.pdf", "%PDF-1.4\n3 1 4 2\n");
    scratch_expect("queenside grade week/01.board in 2>/dev/null | cut -d: -f1", 0,
                   "in/a.zip   unreadable  this is a zip archive\n"
                   "in/b.DOCX  unreadable  this is a word processor's document\n"
                   "in/c.pdf   unreadable  this is a PDF\n");
}

Test(grade, a_moodle_folder_gives_a_row_for_each_student)
{
    scratch_write("in/Student A_2_assignsubmission_file_/photo.png", "\x89PNG");
    scratch_write("in/Student A_2_assignsubmission_onlinetext_/onlinetext.html",
                  "<html><body><p>Sheet&nbsp;<b>1</b></p><p>b1 d2</p><p>a3 c4</p></body></html>");
    scratch_write("in/Student B_1_assignsubmission_file_sheet1.txt", "b1 d2\n");
    scratch_expect("queenside grade week in --format csv 2>/dev/null | sed 's/.*\",//'", 0,
                   "file,grade,reason,sheet,student,score,same_sheet\n"
                   "1,Student A,1,Student B\n"
                   "1,Student B,0.5,Student A\n");
}

Test(grade, the_numbers_that_canvas_adds_are_no_sheets)
{
    scratch_write("in/studenta_LATE_001_0001_2.txt", SECOND);
    scratch_write("in/studentb_002_text.html",
                  "<h1>Week</h1><div><p>Sheet 2</p><p>c1 a2 d3 b4</p></div>");
    scratch_write("in/studentc_003_0002_1.txt", FIRST);
    scratch_write("in/studentc_003_0003_2.txt", SECOND);
    /* With three students and two sheets, sharing one is no news. */
    scratch_expect(
        "queenside grade week in 2>/dev/null", 1,
        "studenta  correct     sheet 2: 4 queens, and none attacks another\n"
        "studentb  correct     sheet 2: 4 queens, and none attacks another\n"
        "studentc  unreadable  there are several different answers, in 1.txt and 2.txt\n");
}

Test(grade, short_canvas_ids_count_in_the_folder_of_its_download)
{
    scratch_write("submissions/studenta_1_1_answer.txt", "Sheet 2\n" SECOND);
    scratch_write("submissions/li_late_2_14_1.txt", FIRST);
    scratch_expect("queenside grade week submissions 2>/dev/null", 0,
                   "li        correct     sheet 1: 4 queens, and none attacks another\n"
                   "studenta  correct     sheet 2: 4 queens, and none attacks another\n");
    scratch_write("other/submissions/week_1_1_a.txt", FIRST);
    scratch_write("other/submissions/week_1_1_b.txt", FIRST);
    scratch_write("other/a/student_1_1_a.txt", FIRST);
    scratch_write("other/a/student_1_1_b.txt", FIRST);
    scratch_expect("queenside grade week other 2>/dev/null | grep -c correct", 0, "4\n");
}

Test(grade, one_exercise_is_a_file_or_options)
{
    static const char RIGHT[] = "2.txt  correct     4 queens, and none attacks another\n";
    scratch_write("2.txt", FIRST);
    scratch_expect("queenside grade week/01.board 2.txt", 0, RIGHT);
    scratch_expect("queenside grade 4 --place b1 2.txt", 0, RIGHT);
    scratch_expect("echo a1 b2 | queenside grade 2x3 --piece rook -", 0,
                   "-  correct     2 rooks, the most that fit\n");
    scratch_expect("echo a1 c2 d4 | queenside grade 4 --knight 1,2 -", 0,
                   "-  correct     2 moves, the fewest\n");
}

Test(grade, a_name_stays_text_in_every_format)
{
    scratch_write("=a,\"b\"\033-1", FIRST);
    scratch_expect("queenside grade week =* --format csv", 0,
                   "file,grade,reason,sheet,student,score,same_sheet\n"
                   "\"'=a,\"\"b\"\"?-1\",correct,\"4 queens, and none attacks another\",1,"
                   "\"'=a,\"\"b\"\"?-1\",1,\n");
    scratch_expect(
        "queenside grade week =* --format json", 0,
        "[\n  {\"file\": \"=a,\\\"b\\\"\\u001B-1\", \"grade\": \"correct\", \"reason\": "
        "\"4 queens, and none attacks another\", \"sheet\": 1, "
        "\"student\": \"=a,\\\"b\\\"\\u001B-1\", \"score\": 1.0, \"same_sheet\": null}\n]\n");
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

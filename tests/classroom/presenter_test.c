#include "classroom/lessons/built_in.h"
#include "classroom/lessons/presenter.h"
#include "explorer/saved.h"
#include "support/drive.h"
#include "support/scratch.h"

#include <criterion/criterion.h>
#include <string.h>

static Explorer *explorer;
static Presenter *presenter;

static void set_up(void)
{
    scratch_enter();
    explorer = explorer_create(TARGET_SCREEN);
    presenter = presenter_create(explorer);
}

static void tear_down(void)
{
    explorer_destroy(explorer);
    presenter_destroy(presenter);
    scratch_leave();
}

TestSuite(presenter, .timeout = SUITE_TIMEOUT, .init = set_up, .fini = tear_down);

static void present(const char *markdown)
{
    scratch_write("a.md", markdown);
    drive(explorer, "lesson a.md");
}

static char *snapshot(void)
{
    const Settings *settings = &explorer->settings;
    const Square cursor = settings->cursors[settings->view];
    g_autofree char *saved = saved_write(explorer);
    return g_strdup_printf("%u %s\n%s%scursor %d %d, speed %g, page %u, playing %d, asked %u",
                           explorer->slide.number, explorer->slide.title, explorer->slide.text,
                           saved, cursor.file, cursor.rank, settings->speed,
                           explorer->position.page, explorer->players[settings->view].playing,
                           explorer->score.asked);
}

static void expect_snapshot(const char *expected)
{
    g_autofree char *now = snapshot();
    cr_expect_str_eq(now, expected, "it was:\n%s\nand is:\n%s", expected, now);
}

Test(presenter, going_back_restores_every_stage_of_the_built_in_lessons)
{
    for (const BuiltIn *lesson = BUILT_IN_LESSONS; lesson->name != NULL; lesson++) {
        g_autofree char *command = g_strconcat("lesson ", lesson->name, NULL);
        g_autoptr(GPtrArray) seen = g_ptr_array_new_with_free_func(g_free);
        for (drive(explorer, command); !g_str_equal(explorer->slide.onward, "end");
             drive(explorer, "slide next")) {
            g_ptr_array_add(seen, snapshot());
        }
        cr_assert_gt(seen->len, explorer->slide.total);
        for (guint i = seen->len; i-- > 0;) {
            drive(explorer, "size 7; rule; seed 5; knight 2 3; show attackers; speed 9; step 2");
            drive(explorer, "mode quiz; answer a1; cursor b2");
            drive(explorer, "slide previous");
            expect_snapshot(seen->pdata[i]);
        }
    }
}

Test(presenter, the_next_slide_builds_on_the_lesson_and_not_on_a_digression)
{
    present("# A\n```queenside\nsize 4; place b1\n```\n# B\n```queenside\nplace d2\n```\n");
    drive(explorer, "size 9; remove b1; place i9");
    expect_squares(explorer->position.board.pieces, "i9");
    drive(explorer, "slide next");
    cr_expect_eq(explorer->position.board.size.width, 4);
    expect_squares(explorer->position.board.pieces, "b1 d2");
}

Test(presenter, a_reveal_holds_back_its_words_and_its_commands)
{
    present("# A\nWhere?\n\n. . .\n\nThere.\n```queenside\nplace d4\n```\n# B\n");
    cr_expect_str_eq(explorer->slide.text, "Where?\n");
    cr_expect_str_eq(explorer->slide.onward, "reveal");
    expect_squares(explorer->position.board.pieces, "");
    drive(explorer, "slide next");
    cr_expect_str_eq(explorer->slide.text, "Where?\n\nThere.\n");
    cr_expect_str_eq(explorer->slide.onward, "next");
    expect_squares(explorer->position.board.pieces, "d4");
    drive(explorer, "slide previous");
    cr_expect_str_eq(explorer->slide.text, "Where?\n");
    expect_squares(explorer->position.board.pieces, "");
}

Test(presenter, an_answer_in_words_leaves_the_attempt_on_the_board)
{
    present("# A\n. . .\nTwo.\n```queenside\nexpect queens 0\n```\n");
    drive(explorer, "place c3; slide next");
    cr_expect_str_eq(explorer->slide.text, "Two.\n");
    expect_squares(explorer->position.board.pieces, "c3");
}

Test(presenter, a_task_accepts_every_valid_answer_and_ends_with_its_slide)
{
    static const struct {
        const char *commands;
        bool done;
    } ATTEMPTS[] = {
        {"slide 1; place a6 c1 e8 f2 g7 h3", true},
        {"slide 1; place a7 c2 e8 f1 g3 h6", true},
        {"slide 1; place a7 c2 e8 f1 g3", false},
        {"slide 1; place a7 c2 e8 f1 g3 h7", false},
        {"slide 2; place a1 a2 b4 d3", true},
        {"slide 2; place b1 d2 a3 c4", true},
        {"slide 2; place a1 a2 a3 d4", false},
        {"slide 3; hop b3 d4", true},
        {"slide 3; hop c2 d4", true},
        {"slide 3; hop b3 a1 c2 d4", false},
        {"slide 3; goal b3; hop b3", false},
        {"slide 4; hop b3 d4", false},
    };
    present("# 1\n```queenside\nlock b4 d5; task queens\n```\n"
            "# 2\n```queenside\nreset; size 4; task one-threat\n```\n"
            "# 3\n```queenside\ntask path\n```\n# 4\n");
    for (size_t i = 0; i < G_N_ELEMENTS(ATTEMPTS); i++) {
        drive(explorer, ATTEMPTS[i].commands);
        cr_expect_eq(explorer_task_done(explorer), ATTEMPTS[i].done, "%s", ATTEMPTS[i].commands);
    }
}

Test(presenter, changing_the_problem_ends_the_task_until_it_is_undone)
{
    present("# A\n```queenside\ntask path\n```\n");
    drive(explorer, "wall c3");
    cr_expect_eq(explorer->position.task, TASK_NONE);
    cr_expect_not_null(strstr(explorer->message, "ended the task"));
    drive(explorer, "undo");
    cr_expect_eq(explorer->position.task, TASK_PATH);
}

Test(presenter, the_ends_of_a_lesson_hold)
{
    present("# A\n# B\n");
    drive(explorer, "slide previous");
    cr_expect_eq(explorer->slide.number, 1);
    drive(explorer, "slide next; slide next");
    cr_expect_eq(explorer->slide.number, 2);
    drive_expect_refusal(explorer, "slide 3", "the slide");
}

Test(presenter, leaving_gives_back_the_board_from_before)
{
    drive(explorer, "size 6; lock b1; title Mine; search backtrack; step 3");
    g_autofree char *before = saved_write(explorer);
    drive(explorer, "lesson tour; slide 9; lesson knight; slide 3");
    drive(explorer, "lesson off");
    g_autofree char *after = saved_write(explorer);
    cr_expect_str_eq(after, before);
    cr_expect_null(explorer->slide.lesson);
}

Test(presenter, a_lesson_that_cannot_be_opened_changes_nothing)
{
    scratch_write("a.md", "# A\n# B\n```queenside\nsave b.board\n```\n");
    drive(explorer, "place c3");
    drive_expect_refusal(explorer, "lesson a.md", "a.md:4: ");
    drive_expect_refusal(explorer, "lesson tuor", "tour, queens, rooks, domination");
    cr_expect_null(explorer->slide.lesson);
}

#include "classroom/lessons/presenter.h"
#include "support/drive.h"
#include "support/scratch.h"

#include <criterion/criterion.h>
#include <string.h>

TestSuite(recent, .init = scratch_enter, .fini = scratch_leave, .timeout = SUITE_TIMEOUT);

/* One explorer that keeps its work in the folder `state`. */
typedef struct {
    Recent *recent;
    Explorer *explorer;
    Presenter *presenter;
} Window;

static Window open_window(const char *commands)
{
    Window window = {recent_create("state"), explorer_create(TARGET_SCREEN), NULL};
    window.explorer->recent = window.recent;
    window.presenter = presenter_create(window.explorer);
    drive(window.explorer, commands);
    return window;
}

/* As a crash would: with no chance to keep anything. */
static void kill_window(Window *window)
{
    presenter_destroy(window->presenter);
    explorer_destroy(window->explorer);
    recent_destroy(window->recent);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Window, kill_window)

static void visit(const char *commands)
{
    g_auto(Window) window = open_window(commands);
    cr_assert(explorer_keep_work(window.explorer, NULL));
}

static void expect_titles(const char *expected)
{
    g_autoptr(Recent) recent = recent_create("state");
    g_autoptr(GPtrArray) entries = recent_list(recent);
    g_autoptr(GString) titles = g_string_new(NULL);
    for (guint i = 0; i < entries->len; i++) {
        const RecentEntry *entry = entries->pdata[i];
        g_string_append_printf(titles, "%s%s", i > 0 ? " " : "", entry->title);
    }
    cr_expect_str_eq(titles->str, expected);
}

Test(recent, looking_never_displaces_work)
{
    scratch_write("a.board", "queenside 1\nplace a1\n");
    scratch_write("two", "2 4 1 3\n3 1 4 2\n");
    visit("title one; place a1");
    visit("title two; place b2");
    static const char *const LOOKS[] = {
        "view next; step 3",
        "load a.board",
        "load two; page 2; view next",
        "load two; cancel",
        "lesson tour; slide 2; place a1; slide 3",
        "place c3; undo",
        "recent 2; view next",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(LOOKS); i++) {
        visit(LOOKS[i]);
        expect_titles("two one");
    }
}

Test(recent, work_is_kept_soon_after_an_edit_and_then_the_explorer_sleeps)
{
    g_auto(Window) window = open_window("title one; place a1");
    const int64_t due = explorer_tick(window.explorer, 0);
    cr_assert_leq(due, 2 * G_TIME_SPAN_SECOND);
    drive(window.explorer, "place c2");
    cr_expect_eq(explorer_tick(window.explorer, due), NEVER);
    g_auto(Window) other = open_window("recent 1");
    expect_squares(other.explorer->position.board.pieces, "a1 c2");
}

Test(recent, each_board_of_each_window_has_one_entry)
{
    g_auto(Window) first = open_window("title one; place a1");
    explorer_keep_work(first.explorer, NULL);
    visit("title two; place a1; reset; title three");
    drive(first.explorer, "place c2");
    explorer_keep_work(first.explorer, NULL);
    expect_titles("one three two");
    visit("recent 3; title four");
    expect_titles("four one three two");
}

Test(recent, only_the_newest_are_kept)
{
    for (int i = 0; i < RECENT_MOST_POSITIONS + 3; i++) {
        g_autofree char *commands = g_strdup_printf("title %d; place a1 c2", i);
        visit(commands);
    }
    g_autoptr(Recent) recent = recent_create("state");
    g_autoptr(GPtrArray) entries = recent_list(recent);
    cr_assert_eq(entries->len, RECENT_MOST_POSITIONS);
    const RecentEntry *oldest = entries->pdata[entries->len - 1];
    cr_expect_str_eq(oldest->title, "3");
    cr_expect_str_eq(oldest->description, "8×8, 2 queens");
    cr_expect_str_eq(oldest->age, "just now");
}

Test(recent, a_position_remembers_its_file_and_what_that_held)
{
    scratch_write("a b.board", "queenside 1\nplace a1\n");
    visit("load 'a b.board'; place c2");
    expect_titles("a b.board");
    g_auto(Window) first = open_window("recent 1");
    g_auto(Window) second = open_window("recent 1");
    drive(first.explorer, "save");
    g_autofree char *text = scratch_read("a b.board");
    cr_expect_not_null(strstr(text, "place a1 c2\n"));
    drive(second.explorer, "save");
    cr_expect_not_null(second.explorer->confirmation);
}

Test(recent, each_lesson_resumes_at_its_own_slide)
{
    scratch_write("a.md", "# A\n# B\n# C\n");
    visit("lesson tour; slide 5; lesson a.md; slide 3; lesson off");
    scratch_write("a.md", "# A\n# B\n");
    g_auto(Window) window = open_window("lesson tour resume");
    cr_expect_eq(window.explorer->slide.number, 5);
    drive(window.explorer, "lesson ./a.md resume");
    cr_expect_eq(window.explorer->slide.number, 2);
    drive(window.explorer, "lesson knight resume");
    cr_expect_eq(window.explorer->slide.number, 1);
}

Test(recent, a_dealt_puzzle_is_kept_but_those_passed_over_are_not)
{
    visit("title Mine; place c3; seed 1; new; new next; new next");
    expect_titles("Untitled Mine");
    g_auto(Window) window = open_window("recent 1");
    cr_expect_eq(window.explorer->position.deal.seed, 3);
}

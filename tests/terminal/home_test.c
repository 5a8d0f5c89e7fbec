/* The config file, the last position, and saving where it cannot be done. */
#include "user.h"

#include <linux/capability.h>
#include <string.h>
#include <sys/prctl.h>
#include <unistd.h>

TestSuite(home, .timeout = SUITE_TIMEOUT);

#define OLD_BOARD "queenside 1\nplace d4\n"

Test(home, a_bad_line_of_config_is_named_and_the_rest_applies)
{
    g_autoptr(Pty) pty = pty_create(80, 24);
    pty_run(pty, "mkdir -p config/queenside; printf '%s' >config/queenside/config; exec queenside",
            "theme mono\\r\\n# mine\\nthem dark\\nbind F2 place c3\\nquit\\nspeed 32\\n");
    user_see(pty, "config:3");
    const PtyPlace place = user_locate(pty, "c3");
    cr_expect_lt(pty_cell(pty, place.x, place.y).ground, 0);
    pty_type(pty, "\033OQ");
    user_see(pty, "Safe, 1 of 8");
    pty_type(pty, "\t");
    user_see(pty, "speed 32/s");
    g_free(user_quit(pty));
    user_see(pty, "config:3");
    user_see(pty, "config:5");

    pty_run(pty, "exec queenside --resume --theme dark");
    user_see(pty, "KnightL");
    cr_expect_geq(pty_cell(pty, place.x, place.y).ground, 0);
    pty_type(pty, ".");
    user_see(pty, "speed 32/s");
}

Test(home, resuming_brings_back_the_same_position)
{
    g_autoptr(Pty) pty = user_open(
        80, 24,
        "9 --rule one-threat --place 'a1 c3' --knight 2,3 --walls e5 -c 'search dfs; step 7'");
    g_autofree char *first = user_quit(pty);
    cr_assert_not_null(strstr(first, "step "), "%s", first);

    /* A glance at a new board does not count as a position. */
    pty_run(pty, "exec queenside");
    user_see(pty, "q quit");
    g_free(user_quit(pty));

    pty_run(pty, "exec queenside --resume");
    user_see(pty, "KnightL(2,3)");
    pty_type(pty, ".,");
    g_autofree char *second = user_quit(pty);
    cr_expect_str_eq(second, first);
}

Test(home, work_outlasts_a_kill_and_any_looking)
{
    static const char *const LOOKS[] = {"12", "5 --knight 1,4", "lesson tour"};
    g_autoptr(Pty) pty = pty_create(80, 24);
    pty_run(pty, "queenside -c 'place a1 c2' <&1 &"
                 "until ls state/queenside/recent/*.board >/dev/null 2>&1; do sleep 0.1; done;"
                 "kill -KILL $!; wait");
    cr_assert_eq(pty_wait_for_exit(pty), 0);
    for (size_t i = 0; i < G_N_ELEMENTS(LOOKS); i++) {
        pty_run(pty, "exec queenside %s", LOOKS[i]);
        user_see(pty, "q quit");
        pty_type(pty, "\t");
        g_free(user_quit(pty));
    }
    pty_run(pty, "exec queenside --resume");
    user_see(pty, "Safe, 2 of 8");
}

Test(home, the_last_position_of_version_1_0_is_not_displaced)
{
    g_autoptr(Pty) pty = pty_create(80, 24);
    pty_run(pty, "mkdir -p state/queenside; echo '" OLD_BOARD
                 "' >state/queenside/last.board; exec queenside 12");
    user_see(pty, "q quit");
    g_free(user_quit(pty));
    pty_run(pty, "exec queenside --resume");
    user_see(pty, "Safe, 1 of 8");
}

Test(home, a_lesson_resumes_at_its_slide)
{
    g_autoptr(Pty) pty = user_open(80, 24, "lesson knight");
    user_command(pty, "slide 4");
    g_free(user_quit(pty));
    pty_run(pty, "exec queenside lesson knight --resume");
    user_see(pty, "4/");
}

Test(home, resuming_with_nothing_to_resume_opens_a_new_board)
{
    g_autoptr(Pty) pty = user_open(80, 24, "--resume");
    user_see(pty, "no last position");
}

static void expect_save_fails(const char *obstacle, const char *cause)
{
    g_autoptr(Pty) pty = pty_create(120, 24);
    pty_run(pty,
            "echo '" OLD_BOARD "' >old.board; (%s; exec queenside old.board); chmod u+w .; ls -m",
            obstacle);
    user_see(pty, "Safe, 1 of 8");
    user_command(pty, "place f5; title kept");
    user_command(pty, "save");
    user_see(pty, cause);
    user_see(pty, "Safe, 2 of 8");
    g_free(user_quit(pty));
    user_see(pty, cause);
    g_autofree char *text = pty_read_file(pty, "old.board");
    cr_expect_str_eq(text, OLD_BOARD "\n");
    cr_expect_null(strstr(pty_text(pty), "old.board."), "a file was left:\n%s", pty_text(pty));
}

Test(home, saving_with_no_room_keeps_the_old_file)
{
    expect_save_fails("ulimit -f 0", "File too large");
}

Test(home, saving_in_a_read_only_folder_keeps_the_old_file)
{
    if (geteuid() == 0 && prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE) != 0) {
        cr_skip("root can write anywhere, and cannot give that up here");
    }
    expect_save_fails("chmod a-w .", "Permission denied");
}

Test(home, replacing_another_file_asks_first)
{
    g_autoptr(Pty) pty = pty_create(80, 24);
    pty_run(pty, "echo mine >notes; exec queenside --place d4");
    user_see(pty, "q quit");
    user_command(pty, "save notes");
    user_see(pty, "Replace");
    pty_type(pty, "n");
    user_catch_up(pty);
    g_autofree char *kept = pty_read_file(pty, "notes");
    cr_expect_str_eq(kept, "mine\n");
    user_command(pty, "save notes");
    pty_type(pty, "y");
    user_see(pty, "Saved");
    g_autofree char *replaced = pty_read_file(pty, "notes");
    cr_expect_not_null(strstr(replaced, "place d4"));
}

/* Every way out gives the terminal back. */
#include "user.h"

#include <signal.h>
#include <string.h>

TestSuite(leaving, .timeout = SUITE_TIMEOUT);

static void expect_resumable(Pty *pty, const char *square)
{
    g_autofree char *command = g_strdup_printf("cursor %s", square);
    g_autofree char *sentence = g_strdup_printf("%s: a queen", square);
    pty_run(pty, "exec queenside --resume");
    user_see(pty, "Safe, 1 of 8");
    user_command(pty, command);
    user_see(pty, sentence);
}

Test(leaving, the_check_of_the_terminal_can_fail)
{
    g_autoptr(Pty) pty = user_open(80, 24, "");
    kill(pty_process(pty), SIGKILL);
    cr_assert_eq(pty_wait_for_exit(pty), PTY_SIGNALLED + SIGKILL);
    cr_assert_not_null(pty_disorder(pty));
}

Test(leaving, by_quit_help_or_a_bad_file)
{
    g_autoptr(Pty) pty = pty_create(80, 24);
    pty_run(pty, "echo before; exec queenside --place d4");
    user_see(pty, "Safe, 1 of 8");
    g_free(user_quit(pty));
    cr_expect(g_str_has_prefix(pty_text(pty), "before"), "%s", pty_text(pty));
    user_see(pty, "queenside --resume");

    pty_run(pty, "exec queenside --help");
    user_expect_exit(pty, 0);
    pty_run(pty, "echo nonsense >bad; exec queenside bad");
    user_expect_exit(pty, 2);
    pty_run(pty, "exec queenside -c 'place z99'");
    user_expect_exit(pty, 2);
    pty_run(pty, "exec queenside -c quit");
    user_expect_exit(pty, 0);
    expect_resumable(pty, "d4");
}

Test(leaving, by_a_signal_or_its_key_keeping_the_position)
{
    static const struct {
        int signal_number;
        const char *key;
        const char *square;
    } WAYS[] = {
        {SIGINT, NULL, "a2"},   {SIGTERM, NULL, "b2"},   {SIGHUP, NULL, "c2"},
        {SIGQUIT, NULL, "d2"},  {SIGUSR1, NULL, "e2"},   {SIGALRM, NULL, "f2"},
        {SIGINT, "\003", "g2"}, {SIGQUIT, "\034", "h2"},
    };
    g_autoptr(Pty) pty = pty_create(80, 24);
    for (size_t i = 0; i < G_N_ELEMENTS(WAYS); i++) {
        pty_run(pty, "exec queenside --place %s", WAYS[i].square);
        user_see(pty, "Safe, 1 of 8");
        if (WAYS[i].key != NULL) {
            pty_type(pty, WAYS[i].key);
        } else {
            kill(pty_process(pty), WAYS[i].signal_number);
        }
        user_expect_exit(pty, PTY_SIGNALLED + WAYS[i].signal_number);
        expect_resumable(pty, WAYS[i].square);
    }
}

Test(leaving, by_a_signal_while_busy)
{
    g_autoptr(Pty) pty = user_open(80, 24, "22 -c 'show completions'");
    user_see(pty, "Esc cancels");
    kill(pty_process(pty), SIGTERM);
    user_expect_exit(pty, PTY_SIGNALLED + SIGTERM);
}

Test(leaving, by_an_abort)
{
    g_autoptr(Pty) pty = user_open(80, 24, "");
    kill(pty_process(pty), SIGABRT);
    user_expect_exit(pty, PTY_SIGNALLED + SIGABRT);
}

Test(leaving, when_the_terminal_closes_even_with_sighup_ignored)
{
    static const char *const WAYS[][2] = {
        {"exec queenside --place b3", "b3"},
        {"trap '' HUP; exec queenside --place c3", "c3"},
        {"trap '' HUP; echo d3 >in; exec queenside - <in", "d3"},
    };
    g_autoptr(Pty) pty = pty_create(80, 24);
    for (size_t i = 0; i < G_N_ELEMENTS(WAYS); i++) {
        pty_run(pty, "%s", WAYS[i][0]);
        user_see(pty, "Safe, 1 of");
        user_command(pty, "size 9");
        user_see(pty, "Safe, 1 of 9");
        user_command(pty, "size 8; title Mine");
        user_see(pty, "Safe, 1 of 8");
        pty_hang_up(pty);
        cr_assert_eq(pty_wait_for_exit(pty), PTY_SIGNALLED + SIGHUP, "%s", WAYS[i][0]);
        expect_resumable(pty, WAYS[i][1]);
    }
}

Test(leaving, when_the_terminal_closes_in_the_middle_of_something)
{
    static const char *const DOINGS[][2] = {
        {":size 300; view knight; speed 100; play\r", "playing"},
        {":size 24; show completions\r", "Esc cancels"},
        {":size 60; search backtrack; step end\r", "Esc cancels"},
        {":half\033[200~a paste", ":half"},
    };
    g_autoptr(Pty) pty = pty_create(80, 24);
    for (size_t i = 0; i < G_N_ELEMENTS(DOINGS); i++) {
        pty_run(pty, "trap '' HUP; exec queenside");
        user_see(pty, "q quit");
        pty_type(pty, DOINGS[i][0]);
        user_see(pty, DOINGS[i][1]);
        pty_hang_up(pty);
        cr_assert_eq(pty_wait_for_exit(pty), PTY_SIGNALLED + SIGHUP, "%s", DOINGS[i][1]);
    }
}

/* Runs the explorer as a job, stops it, and then runs `next` in its shell. */
static Pty *suspend(const char *next)
{
    Pty *pty = pty_create(80, 24);
    pty_run(pty, "set -m; queenside --place d4; echo shell; read line; %s", next);
    user_see(pty, "Safe, 1 of 8");
    pty_type(pty, "\032");
    user_see(pty, "shell");
    cr_assert_null(pty_disorder(pty), "Ctrl-Z left %s", pty_disorder(pty));
    return pty;
}

static void expect_working(Pty *pty)
{
    user_see(pty, "Safe, 1 of 8");
    const char *output = pty_output(pty)->str;
    cr_expect(g_strrstr(output, "\033[?1000h") > g_strrstr(output, "\033[?1000l"));
    cr_expect(g_strrstr(output, "\033[?2004h") > g_strrstr(output, "\033[?2004l"));
    cr_expect(g_strrstr(output, "\033[?25l") > g_strrstr(output, "\033[?25h"));
    pty_type(pty, "l");
    user_see(pty, "b1");
    const PtyPlace place = user_locate(pty, "f5");
    pty_click(pty, place);
    user_see(pty, "Safe, 2 of 8");
    g_free(user_quit(pty));
}

Test(leaving, by_ctrl_z_and_coming_back_to_another_size)
{
    g_autoptr(Pty) pty = suspend("fg");
    pty_resize(pty, 120, 40);
    pty_type(pty, "\n");
    user_see(pty, "q quit");
    cr_expect_gt(user_locate(pty, "a1").y, 24);
    expect_working(pty);
}

Test(leaving, by_a_stop_signal_from_elsewhere)
{
    g_autoptr(Pty) pty = pty_create(80, 24);
    pty_run(pty, "set -m; sh -c 'echo $$ >pid; exec queenside --place d4'; echo shell; read x; fg");
    user_see(pty, "Safe, 1 of 8");
    g_autofree char *process = pty_read_file(pty, "pid");
    kill((pid_t)g_ascii_strtoll(process, NULL, 10), SIGTSTP);
    user_see(pty, "shell");
    cr_assert_null(pty_disorder(pty), "SIGTSTP left %s", pty_disorder(pty));
    pty_type(pty, "\n");
    expect_working(pty);
}

Test(leaving, by_ctrl_z_and_staying_off_the_screen_in_the_background)
{
    g_autoptr(Pty) pty = suspend("bg; echo waiting; read line; fg");
    pty_type(pty, "\n");
    user_see(pty, "waiting");
    cr_assert(pty_wait_for_quiet(pty, 200));
    cr_assert_null(pty_disorder(pty), "bg left %s", pty_disorder(pty));
    pty_type(pty, "\n");
    expect_working(pty);
}

static bool has_remembered(Pty *pty, G_GNUC_UNUSED const void *data)
{
    g_autofree char *position = pty_read_file(pty, "state/queenside/last.board");
    return position != NULL && strstr(position, "place d4") != NULL;
}

Test(leaving, by_being_killed_while_stopped)
{
    g_autoptr(Pty) pty = suspend("bg; sleep 0.1; kill %1; kill -CONT %1; read line");
    pty_type(pty, "\n");
    cr_assert(pty_wait(pty, has_remembered, NULL));
    cr_assert_null(pty_disorder(pty), "kill left %s", pty_disorder(pty));
}

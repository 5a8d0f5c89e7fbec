/* Doing little when there is little to do, and listening while there is much. The times are in
 * tests/bench/latency.c. */
#include "user.h"

#include <string.h>

TestSuite(pace, .timeout = SUITE_TIMEOUT);

/* How often the main thread has been switched out, or NULL if it is awake. */
static char *scheduling_of(const Pty *pty)
{
    g_autofree char *path = g_strdup_printf("/proc/%d/status", pty_process(pty));
    g_autofree char *status = NULL;
    cr_assert(g_file_get_contents(path, &status, NULL, NULL));
    return strstr(status, "(sleeping)") ? g_strdup(strstr(status, "voluntary_ctxt")) : NULL;
}

static bool sleeps_for_over_a_second(Pty *pty, G_GNUC_UNUSED const void *data)
{
    const size_t written = pty_output(pty)->len;
    g_autofree char *before = scheduling_of(pty);
    if (before == NULL || !pty_wait_for_quiet(pty, 1100)) {
        return false;
    }
    g_autofree char *after = scheduling_of(pty);
    return g_strcmp0(before, after) == 0 && pty_output(pty)->len == written;
}

Test(pace, an_idle_screen_neither_writes_nor_wakes)
{
    g_autoptr(Pty) pty = user_open(80, 24, "5 --knight -c 'speed 1000; play'");
    user_see(pty, "4 moves");
    user_command(pty, "pause");
    pty_type(pty, "\033");
    cr_assert(pty_wait(pty, sleeps_for_over_a_second, NULL));
}

Test(pace, a_cursor_move_writes_under_a_kilobyte)
{
    static const int WINDOWS[][2] = {{80, 24}, {120, 39}, {160, 50}, {240, 70}, {480, 154}};
    static const char *const BOARDS[] = {"8 --place 'g5 h7'", "1000", "8 --knight", "5 --knight"};
    for (size_t i = 0; i < G_N_ELEMENTS(WINDOWS) * G_N_ELEMENTS(BOARDS); i++) {
        const int *window = WINDOWS[i / G_N_ELEMENTS(BOARDS)];
        const char *board = BOARDS[i % G_N_ELEMENTS(BOARDS)];
        g_autoptr(Pty) pty = user_open(window[0], window[1], board);
        user_command(pty, "cursor d4");
        user_catch_up(pty);
        for (const char *key = "lkhj"; *key != '\0'; key++) {
            const size_t before = pty_output(pty)->len;
            const uint64_t frames = pty_frames(pty);
            pty_send(pty, key, 1);
            cr_assert(pty_wait_for_frames(pty, frames + 1));
            const size_t written = pty_output(pty)->len - before;
            cr_expect_lt(written, 1000, "%zu bytes for %s in %d columns", written, board,
                         window[0]);
        }
    }
}

Test(pace, keys_work_during_a_long_job_and_esc_cancels_it)
{
    /* An analysis, a search and a solver job, none of which can finish before it is cancelled. */
    static const char *const JOBS[] = {
        "size 24; show completions",
        "size 60; search backtrack; step end",
        "size 26; browse; page 1000000000",
    };
    g_autoptr(Pty) pty = user_open(80, 24, "");
    for (size_t i = 0; i < G_N_ELEMENTS(JOBS); i++) {
        user_command(pty, "reset");
        user_command(pty, JOBS[i]);
        user_see(pty, "Esc cancels");
        pty_type(pty, "?");
        user_see(pty, "Move the cursor");
        pty_type(pty, "\033");
        user_see(pty, "Esc cancels");
        pty_type(pty, "\033");
        user_see(pty, "cancelled");
    }
    g_free(user_quit(pty));
}

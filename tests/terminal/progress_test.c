/* The bar that a long shell command draws. */
#include "user.h"

#include <signal.h>
#include <string.h>

TestSuite(progress, .timeout = SUITE_TIMEOUT);

static bool has_been_redrawn(Pty *pty, G_GNUC_UNUSED const void *data)
{
    return g_regex_match_simple("(\rCounting[^\r]*){3}", pty_output(pty)->str, G_REGEX_RAW, 0);
}

Test(progress, it_keeps_to_one_line_in_any_window)
{
    static const int WIDTHS[] = {12, 40, 80};
    for (size_t i = 0; i < G_N_ELEMENTS(WIDTHS); i++) {
        g_autoptr(Pty) pty = pty_create(WIDTHS[i], 5);
        pty_run(pty, "exec queenside count 24 --threads 1");
        cr_assert(pty_wait(pty, has_been_redrawn, NULL), "%s", pty_text(pty));
        pty_type(pty, "\003");
        cr_expect_eq(pty_cursor(pty).y, 0, "%s", pty_text(pty));
        user_expect_exit(pty, PTY_SIGNALLED + SIGINT);
    }
}

/* Windows of every size, and changing size. */
#include "user.h"

#include <string.h>

TestSuite(size, .timeout = SUITE_TIMEOUT);

static void resize(Pty *pty, int width, int height)
{
    const uint64_t frames = pty_frames(pty);
    pty_resize(pty, width, height);
    cr_assert(pty_wait_for_frames(pty, frames + 1), "nothing was drawn at %d×%d", width, height);
}

static bool shows_exactly(Pty *pty, const void *screen)
{
    return g_str_equal(pty_text(pty), screen);
}

Test(size, every_screen_comes_back_from_every_size)
{
    static const struct {
        const char *commands;
        const char *text; /* on show when it is ready */
    } SCREENS[] = {
        {"place a1 c3", "Conflict"},
        {"place a1; show attackers", "Safe"},
        {"place a1; show proof", "Safe"},
        {"place b1; show completions", "Safe"},
        {"search forward; step 5; show comparison", "876"},
        {"view knight; step 9", "Queue"},
        {"view knight; step end; show distances", "108"},
        {"view knight; mode quiz", "Quiz"},
        {"view table", "6 moves"},
        {"size 300; place a1", "Safe"},
        {"size 300; place a1; zoom whole", "Safe"},
        {"place a1; alone", "Safe"},
        {"help", "Move the cursor"},
        {"prompt", "Tab"},
    };
    g_autoptr(Pty) pty = pty_create(80, 24);
    for (size_t i = 0; i < G_N_ELEMENTS(SCREENS); i++) {
        /* Exporting waits for whatever is being worked out in the background. */
        pty_run(pty, "exec queenside -c '%s; export %zu.txt; title ready'", SCREENS[i].commands, i);
        user_see(pty, SCREENS[i].text);
        cr_assert(pty_wait_until_gone(pty, "Esc cancels"));
        cr_assert(pty_wait_for_quiet(pty, 50));
        g_autofree char *before = g_strdup(pty_text(pty));
        resize(pty, 1, 1);
        resize(pty, 20, 5);
        user_see(pty, "too small");
        resize(pty, 40, 12);
        cr_assert(pty_wait_until_gone(pty, "too small"));
        resize(pty, 480, 154);
        user_see(pty, SCREENS[i].text);
        resize(pty, 80, 24);
        cr_assert(pty_wait(pty, shows_exactly, before), "%s was:\n%s\nand is:\n%s",
                  SCREENS[i].commands, before, pty_text(pty));
    }
}

Test(size, it_opens_in_one_cell)
{
    g_autoptr(Pty) pty = user_open(1, 1, "");
    user_command(pty, "place " SOLUTION);
    resize(pty, 40, 12);
    user_see(pty, "Solved");
}

Test(size, an_animation_survives_resizing)
{
    static const int SIZES[][2] = {{1, 1}, {480, 154}, {40, 12}, {23, 60}, {200, 6}, {80, 24}};
    g_autoptr(Pty) pty = user_open(80, 24, "30 --place 'c3 d9' --knight -c 'speed 30; play'");
    for (size_t i = 0; i < 2 * G_N_ELEMENTS(SIZES); i++) {
        resize(pty, SIZES[i % G_N_ELEMENTS(SIZES)][0], SIZES[i % G_N_ELEMENTS(SIZES)][1]);
    }
    user_command(pty, "speed 10000");
    user_see(pty, "20 moves");
    g_autofree char *position = user_quit(pty);
    cr_expect(strstr(position, "size 30\n") && strstr(position, "place c3 d9\n"), "%s", position);
}

Test(size, the_window_outranks_the_environment)
{
    g_autoptr(Pty) pty = pty_create(80, 24);
    pty_run(pty, "exec env LINES=5 COLUMNS=10 queenside");
    user_see(pty, "q quit");
    resize(pty, 20, 5);
    user_see(pty, "too small");
}

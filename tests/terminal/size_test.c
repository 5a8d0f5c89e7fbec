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

typedef struct {
    const char *commands;
    const char *keys; /* typed once the commands are done */
    const char *text; /* then on show */
} Screen;

static const Screen SCREENS[] = {
    {"place a1 c3", "", "Conflict"},
    {"rule one-threat; place a1 a3; hint", "", "1 pair"},
    {"place a1; show attackers", "", "Safe"},
    {"place a1; show proof", "", "Safe"},
    {"place b1; show completions", "", "Safe"},
    {"browse", "", "1 of 12"},
    {"size 30; product", "", "Block"},
    {"lock b4; task queens", "", "Task"},
    {"search backtrack; step 9", "", "paused"},
    {"search forward; step 5; show comparison", "", "876"},
    {"search min-conflicts; step 3", "", "Min-conflicts"},
    {"view knight; step 9", "", "Queue"},
    {"search dfs; step 9", "", "Stack"},
    {"search astar; step 9; show comparison", "", "Compared"},
    {"search bidirectional; step 9", "", "paused"},
    {"view knight; step end; show distances", "", "108"},
    {"view knight; wall b3 c2; step end", "", "Unreachable"},
    {"view knight; mode hand; hop b3", "", "By hand"},
    {"view knight; mode quiz", "", "Quiz"},
    {"view table", "", "6 moves"},
    {"size 300; place a1", "", "Safe"},
    {"size 300; place a1; zoom whole", "", "Safe"},
    {"place a1; alone", "", "Safe"},
    {"lesson tour", "", "Welcome"},
    {"lesson tour; slide 3", "", "Task"},
    {"size 8", "?", "Move the cursor"},
    {"size 8", ":sea\t", ":search"},
    {"save taken.board; save other.board", ":save taken.board\r", "Replace"},
};

/* Returns once it has stopped changing. */
static Pty *open_screen(const Screen *screen)
{
    /* Exporting waits for whatever is being worked out in the background. */
    g_autofree char *arguments = g_strdup_printf("-c '%s; export ready.txt'", screen->commands);
    Pty *pty = user_open(80, 24, arguments);
    user_see(pty, "ready.txt");
    pty_type(pty, screen->keys);
    user_see(pty, screen->text);
    return pty;
}

Test(size, every_screen_comes_back_from_every_size)
{
    for (const Screen *screen = SCREENS; screen < SCREENS + G_N_ELEMENTS(SCREENS); screen++) {
        g_autoptr(Pty) pty = open_screen(screen);
        g_autofree char *before = g_strdup(pty_text(pty));
        resize(pty, 1, 1);
        resize(pty, 20, 5);
        user_see(pty, "too small");
        resize(pty, 40, 12);
        cr_assert(pty_wait_until_gone(pty, "too small"));
        resize(pty, 480, 154);
        user_see(pty, screen->text);
        resize(pty, 80, 24);
        cr_assert(pty_wait(pty, shows_exactly, before), "%s was:\n%s\nand is:\n%s",
                  screen->commands, before, pty_text(pty));
    }
}

Test(size, it_opens_in_one_cell)
{
    g_autoptr(Pty) pty = user_open(1, 1, "");
    user_command(pty, "place " SOLUTION);
    resize(pty, 40, 12);
    user_see(pty, "Solved");
}

/* Plays a search to its end, through so many changes of size, and returns the position. */
static char *play_through(const char *arguments, const char *ending, size_t resizes)
{
    static const int SIZES[][2] = {{1, 1}, {480, 154}, {40, 12}, {23, 60}, {200, 6}, {80, 24}};
    g_autoptr(Pty) pty = user_open(80, 24, arguments);
    user_command(pty, "speed 30; play");
    user_see(pty, "playing");
    for (size_t i = 0; i < resizes; i++) {
        resize(pty, SIZES[i % G_N_ELEMENTS(SIZES)][0], SIZES[i % G_N_ELEMENTS(SIZES)][1]);
    }
    user_command(pty, "speed 1000000");
    user_see(pty, ending);
    cr_assert(pty_wait_until_gone(pty, "playing"));
    return user_quit(pty);
}

Test(size, an_animation_ends_the_same_with_or_without_resizing)
{
    static const char *const SEARCHES[][2] = {
        {"60 --place 'c3 d9' --knight", "40 moves"},
        {"16 --place c3 -c 'search backtrack'", "Solved"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(SEARCHES); i++) {
        g_autofree char *calm = play_through(SEARCHES[i][0], SEARCHES[i][1], 0);
        g_autofree char *shaken = play_through(SEARCHES[i][0], SEARCHES[i][1], 12);
        cr_expect_not_null(strstr(calm, "place c3"), "%s", calm);
        cr_expect_str_eq(shaken, calm, "%s\nis not\n%s", shaken, calm);
    }
}

Test(size, the_window_outranks_the_environment)
{
    g_autoptr(Pty) pty = pty_create(80, 24);
    pty_run(pty, "exec env LINES=5 COLUMNS=10 queenside");
    user_see(pty, "q quit");
    resize(pty, 20, 5);
    user_see(pty, "too small");
}

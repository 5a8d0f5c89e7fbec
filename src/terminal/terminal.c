/* The main loop. Each time round, it lets the explorer do what is due, draws a frame if one is
 * wanted, sleeps until there is more to do, and hands on the input. */
#include "terminal/terminal.h"

#include "classroom/lessons/presenter.h"
#include "engine/error.h"
#include "images.h"
#include "input.h"
#include "screen.h"
#include "signals.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <termios.h>
#include <unistd.h>

/* While a search is being hurried along, it gets most of the time and the screen the rest. */
enum { BUSY_FRAME = G_USEC_PER_SEC / 40 };

/* How often a lesson's file is looked at. Nothing is drawn unless it has changed. */
enum { WATCH_INTERVAL = G_USEC_PER_SEC / 2 };

bool terminal_check(bool piped, GError **error)
{
    if (!isatty(STDOUT_FILENO)) {
        return error_set(
            error, "the explorer needs a terminal, and its output is not one: for scripts, see "
                   "'queenside --help'");
    }
    return piped || isatty(STDIN_FILENO) ||
           error_set(error, "the explorer needs a terminal for its keys: to open piped boards, "
                            "write 'queenside -'");
}

typedef struct {
    Ui *ui;
    Screen *screen;
    Input input;
    Images images;
    bool unanswered; /* input or a signal has come since the last frame */
    bool stale;      /* time has passed since then, and may have changed something */
    int64_t drawn_at;
    int64_t tick_due;  /* when the explorer next has work to do, or NEVER */
    int64_t watch_due; /* when to look at the lesson's file again */
} Terminal;

static void draw(Terminal *terminal, int64_t now)
{
    int32_t width = 0;
    int32_t height = 0;
    screen_size(&width, &height);
    const bool wrote_query = queries_adapt_theme(&terminal->images.queries, ui_theme(terminal->ui));
    if (images_prepare(&terminal->images) || wrote_query) {
        screen_forget(terminal->screen);
    }
    ui_set_time(terminal->ui, now);
    screen_show(terminal->screen, ui_draw(terminal->ui, width, height), &terminal->images);
    images_follow_frame(&terminal->images);
    terminal->unanswered = false;
    terminal->stale = false;
    terminal->drawn_at = g_get_monotonic_time();
}

/* Gives the terminal back, with no image on it and no reply still to come. */
static void release(Terminal *terminal)
{
    input_await_replies(&terminal->input);
    images_release(&terminal->images);
    screen_release(terminal->screen);
}

/* Waits for input, a signal or that time. Returns the signal, or 0. */
static int wait_for_work(Terminal *terminal, int64_t until)
{
    const Input *input = &terminal->input;
    if (input->signal_number == SIGWINCH) {
        raise(SIGWINCH);
    } else if (input->signal_number != 0) {
        /* The shell may take the terminal as soon as another part of the job obeys. */
        release(terminal);
        signals_send(input->descriptor, input->signal_number);
    }
    int signal_number = signals_wait(input->descriptor, MIN(until, input->due));
    if (signal_number == SIGTSTP || signal_number == SIGCONT) {
        /* After a stop that could not be caught, the shell has had the terminal all the same. */
        release(terminal);
    }
    while (signal_number == SIGTSTP) {
        signal_number = signals_suspend(input->descriptor);
        signal_number = signal_number == 0 ? SIGCONT : signal_number;
    }
    if (signal_number == SIGWINCH) {
        screen_forget(terminal->screen);
        images_resize(&terminal->images);
    }
    return signal_number;
}

/* Lets the explorer work, if it is due to or if something has been `heard`. */
static void tick(Terminal *terminal, int64_t now, bool heard)
{
    Explorer *explorer = ui_explorer(terminal->ui);
    if (now >= terminal->watch_due) {
        heard |= presenter_reload_if_edited(explorer);
        terminal->watch_due = now + WATCH_INTERVAL;
    }
    if (heard || now >= terminal->tick_due) {
        terminal->tick_due = explorer_tick(explorer, now);
        terminal->unanswered |= heard;
        terminal->stale = true;
    }
    terminal->stale |=
        now >= MIN(ui_next_frame(terminal->ui), queries_deadline(&terminal->images.queries));
}

static bool should_draw(const Terminal *terminal, int64_t now)
{
    const bool busy = terminal->tick_due <= now || terminal->input.paste != NULL;
    const bool too_soon = busy && now - terminal->drawn_at < BUSY_FRAME;
    return (terminal->unanswered || (terminal->stale && !too_soon)) &&
           images_ready(&terminal->images, terminal->unanswered);
}

/* When to wake up even if no input comes, or NEVER. */
static int64_t next_wake(const Terminal *terminal)
{
    int64_t until = MIN(terminal->tick_due, queries_deadline(&terminal->images.queries));
    /* A frame that has been held back is drawn when the terminal confirms an earlier one. */
    if (!terminal->stale) {
        until = MIN(until, ui_next_frame(terminal->ui));
    }
    if (presenter_has_file(ui_explorer(terminal->ui))) {
        until = MIN(until, terminal->watch_due);
    }
    return until;
}

/* Returns the signal that ends the run, or 0. */
static int loop(Terminal *terminal)
{
    const Explorer *explorer = ui_explorer(terminal->ui);
    for (bool heard = true; !explorer->quitting;) {
        const int64_t now = g_get_monotonic_time();
        tick(terminal, now, heard);
        if (should_draw(terminal, now)) {
            draw(terminal, now);
        }
        const int signal_number =
            wait_for_work(terminal, explorer->quitting ? now : next_wake(terminal));
        if (signal_number != 0 && signal_number != SIGWINCH && signal_number != SIGCONT) {
            return signal_number;
        }
        heard = input_deliver(&terminal->input) || signal_number != 0;
    }
    return 0;
}

bool terminal_run(Ui *ui, int *ending, GError **error)
{
    if (!isatty(STDIN_FILENO) && freopen("/dev/tty", "r", stdin) == NULL) {
        return error_set(error, "the explorer needs a terminal for its keys, and there is none");
    }
    /* Started in the background, it stops here, where a signal can still end it. */
    tcdrain(STDOUT_FILENO);
    signals_catch();
    Screen *screen = screen_open(ui_theme(ui), error);
    if (screen == NULL) {
        return false;
    }
    Terminal terminal = {.ui = ui, .screen = screen};
    images_init(&terminal.images, ui);
    input_init(&terminal.input, fileno(stdin), ui, &terminal.images.queries);
    *ending = loop(&terminal);
    release(&terminal);
    input_finish(&terminal.input);
    images_finish(&terminal.images);
    screen_close(screen);
    return true;
}

void terminal_die(int signal_number)
{
    signals_obey(signal_number);
    _Exit(128 + signal_number);
}

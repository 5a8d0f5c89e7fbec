#include "terminal/terminal.h"

#include "engine/error.h"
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

static void draw(Screen *screen, Ui *ui)
{
    int32_t width = 0;
    int32_t height = 0;
    screen_size(&width, &height);
    screen_show(screen, ui_draw(ui, width, height));
}

/* Returns the signal that ends the run, or 0. */
static int rest(Screen *screen, const Input *input, int64_t until)
{
    if (input->signal_number == SIGWINCH) {
        raise(SIGWINCH);
    } else if (input->signal_number != 0) {
        /* The shell may take the terminal as soon as another part of the job obeys. */
        screen_release(screen);
        signals_send(input->descriptor, input->signal_number);
    }
    int signal_number = signals_wait(input->descriptor, MIN(until, input->due));
    if (signal_number == SIGTSTP || signal_number == SIGCONT) {
        /* After a stop that could not be caught, the shell has had the terminal all the same. */
        screen_release(screen);
    }
    while (signal_number == SIGTSTP) {
        signal_number = signals_suspend(input->descriptor);
    }
    if (signal_number == SIGWINCH) {
        screen_forget(screen);
    }
    return signal_number == SIGWINCH || signal_number == SIGCONT ? 0 : signal_number;
}

static int loop(Screen *screen, Input *input, Ui *ui)
{
    Explorer *explorer = ui_explorer(ui);
    int64_t drawn_at = 0;
    for (bool heard = true; !explorer->quitting; heard = input_deliver(input, ui)) {
        const int64_t now = g_get_monotonic_time();
        const int64_t due = explorer_tick(explorer, now);
        const bool busy = due <= now || input->paste != NULL;
        if (heard || !busy || now - drawn_at >= BUSY_FRAME) {
            draw(screen, ui);
            drawn_at = g_get_monotonic_time();
        }
        const int ending = rest(screen, input, explorer->quitting ? now : due);
        if (ending != 0) {
            return ending;
        }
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
    Input input;
    input_init(&input, fileno(stdin));
    *ending = loop(screen, &input, ui);
    input_finish(&input);
    screen_close(screen);
    return true;
}

void terminal_die(int signal_number)
{
    signals_obey(signal_number);
    _Exit(128 + signal_number);
}

#include "terminal/terminal.h"

#include "engine/error.h"
#include "input.h"
#include "screen.h"
#include "signals.h"

#include <signal.h>
#include <stdlib.h>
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
static int heed_signal(Screen *screen)
{
    const int signal_number = signals_take();
    if (signal_number != SIGTSTP) {
        return signal_number;
    }
    screen_release();
    signals_obey(SIGTSTP);
    screen_forget(screen);
    return 0;
}

static int loop(Screen *screen, Input *input, Ui *ui, int descriptor)
{
    Explorer *explorer = ui_explorer(ui);
    int64_t drawn_at = 0;
    int ending = 0;
    for (bool heard = true; ending == 0 && !explorer->quitting;) {
        const int64_t now = g_get_monotonic_time();
        const int64_t due = explorer_tick(explorer, now);
        if (input->wants_redraw) {
            screen_forget(screen);
            input->wants_redraw = false;
        }
        if (heard || due > now || now - drawn_at >= BUSY_FRAME) {
            draw(screen, ui);
            drawn_at = now;
        }
        /* Curses may hold input that it has read ahead, which waiting would not show. */
        heard = input_deliver(input, ui);
        const int64_t timeout = due == NEVER ? NEVER : MAX(0, due - g_get_monotonic_time());
        if (!signals_wait(descriptor, heard || explorer->quitting ? 0 : timeout)) {
            return SIGHUP;
        }
        ending = heed_signal(screen);
        heard = (ending == 0 && !heard && input_deliver(input, ui)) || heard;
    }
    return ending;
}

bool terminal_run(Ui *ui, int *ending, GError **error)
{
    if (!isatty(STDIN_FILENO) && freopen("/dev/tty", "r", stdin) == NULL) {
        return error_set(error, "the explorer needs a terminal for its keys, and there is none");
    }
    signals_catch();
    Screen *screen = screen_open(stdin, ui_look(ui), error);
    if (screen == NULL) {
        return false;
    }
    Input input;
    input_init(&input);
    *ending = loop(screen, &input, ui, fileno(stdin));
    input_finish(&input);
    screen_close(screen);
    return true;
}

void terminal_die(int signal_number)
{
    signals_obey(signal_number);
    _Exit(128 + signal_number);
}

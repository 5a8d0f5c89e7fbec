#include "cli/progress_bar.h"

#include "cli/shell.h"

#include <pthread.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <time.h>
#include <unistd.h>

enum { BAR_CELLS = 24, WORDS_CELLS = 44, MINUTE = 60, HOUR = 60 * MINUTE, DAY = 24 * HOUR };

static const double FIRST_DRAWN = 0.3;
static const double REDRAWN_EVERY = 0.1;

struct ProgressBar {
    Progress *progress;
    const char *label; /* NULL if nothing is to be drawn */
    double timeout;
    gint64 started;
    bool running;
    bool stopping;
    int drawn; /* the columns to wipe */
    pthread_t thread;
    pthread_mutex_t lock;
    pthread_cond_t stopped;
};

static void append_duration(GString *line, double seconds)
{
    if (seconds < 2 * MINUTE) {
        g_string_append_printf(line, "%.0f s", MAX(seconds, 1.0));
    } else if (seconds < 2 * HOUR) {
        g_string_append_printf(line, "%.0f min", seconds / MINUTE);
    } else if (seconds < 2 * DAY) {
        g_string_append_printf(line, "%.1f hours", seconds / HOUR);
    } else {
        g_string_append_printf(line, "%.0f days", seconds / DAY);
    }
}

static void append_bar(GString *line, double fraction, int cells)
{
    const char *done = shell_is_ascii() ? "#" : "━";
    const char *left = shell_is_ascii() ? "-" : "─";
    for (int cell = 0; cell < cells; cell++) {
        g_string_append(line, cell < (int)(fraction * cells) ? done : left);
    }
    g_string_append_printf(line, " %3d%%  ", (int)(fraction * 100));
}

/* A line that wraps could not be written over. */
static int widest_line(void)
{
    struct winsize size = {0};
    return ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col - 1
                                                                           : G_MAXINT;
}

static void draw(ProgressBar *bar, double elapsed)
{
    const double fraction = progress_fraction(bar->progress);
    const int widest = widest_line();
    g_autoptr(GString) line = g_string_new(bar->label);
    g_string_append_c(line, ' ');
    if (fraction >= 0) {
        append_bar(line, fraction, MIN(BAR_CELLS, widest - WORDS_CELLS));
    }
    g_string_append(line, fraction > 0 ? "about " : "");
    append_duration(line, fraction > 0 ? elapsed * (1 - fraction) / fraction : elapsed);
    g_string_append(line, fraction > 0 ? " left" : " so far");

    const uint32_t best = bar->progress->best;
    if (best > 0) {
        g_string_append_printf(line, ", best found %u", best);
    }

    const int columns = MIN((int)g_utf8_strlen(line->str, -1), widest);
    *g_utf8_offset_to_pointer(line->str, columns) = '\0';
    bar->drawn = CLAMP(bar->drawn, columns, widest);
    fprintf(stderr, "\r%s%*s", line->str, bar->drawn - columns, "");
}

/* False if the watch was stopped first. */
static bool sleep_until(ProgressBar *bar, double elapsed)
{
    /* The condition's clock is the calendar's, since not every system lets that be changed. */
    const gint64 due = g_get_real_time() + (bar->started - g_get_monotonic_time()) +
                       (gint64)(elapsed * G_USEC_PER_SEC);
    const struct timespec time = {due / G_USEC_PER_SEC, due % G_USEC_PER_SEC * 1000};
    pthread_mutex_lock(&bar->lock);
    while (!bar->stopping && pthread_cond_timedwait(&bar->stopped, &bar->lock, &time) == 0) {
    }
    const bool stopping = bar->stopping;
    pthread_mutex_unlock(&bar->lock);
    return !stopping;
}

static void *draw_until_stopped(void *context)
{
    ProgressBar *bar = context;
    const double deadline = bar->timeout > 0 ? bar->timeout : G_MAXDOUBLE;
    double next = bar->label != NULL ? FIRST_DRAWN : deadline;
    while (sleep_until(bar, MIN(next, deadline))) {
        if (next >= deadline) {
            bar->progress->cancelled = true;
            break;
        }
        const double elapsed = (double)(g_get_monotonic_time() - bar->started) / G_USEC_PER_SEC;
        draw(bar, elapsed);
        next = elapsed + REDRAWN_EVERY;
    }
    return NULL;
}

ProgressBar *progress_bar_start(Progress *progress, const char *label, double timeout)
{
    ProgressBar *bar = g_new(ProgressBar, 1);
    *bar = (ProgressBar){
        .progress = progress,
        .label = isatty(STDERR_FILENO) ? label : NULL,
        .timeout = timeout,
        .started = g_get_monotonic_time(),
    };
    pthread_cond_init(&bar->stopped, NULL);
    pthread_mutex_init(&bar->lock, NULL);
    bar->running = (bar->label != NULL || timeout > 0) &&
                   pthread_create(&bar->thread, NULL, draw_until_stopped, bar) == 0;
    return bar;
}

void progress_bar_stop(ProgressBar *bar)
{
    if (bar->running) {
        pthread_mutex_lock(&bar->lock);
        bar->stopping = true;
        pthread_cond_signal(&bar->stopped);
        pthread_mutex_unlock(&bar->lock);
        pthread_join(bar->thread, NULL);
    }
    if (bar->drawn > 0) {
        fprintf(stderr, "\r%*s\r", bar->drawn, "");
    }
    pthread_cond_destroy(&bar->stopped);
    pthread_mutex_destroy(&bar->lock);
    g_free(bar);
}

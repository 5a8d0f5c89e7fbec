/* Starts, watches and interrupts every kind of background job, for ThreadSanitizer to observe.
 * It is a plain program because Criterion cannot map its shared memory under that sanitizer. */
#include "ui/ui.h"

#include <stdio.h>

enum { FRAMES_BEFORE_INTERRUPTING = 5, FRAME_MICROSECONDS = 2000 };

static const struct {
    const char *brief;   /* is left to finish */
    const char *lasting; /* is still at work when it is interrupted */
} JOBS[] = {
    {"size 11; show completions", "size 22; show completions"},
    {"size 6; rule one-threat; show completions", "size 14; rule one-threat; show completions"},
    {"size 500; seed 1; solve", "size 17; browse; page 1000000"},
    {"size 30; place a1; hint", "size 40; show comparison"},
    {"size 9; browse; page +5", "size 40; search backtrack; show comparison; play"},
    {"size 8; search forward; show comparison", "size 2000; knight 1 2; show comparison"},
    {"size 90; knight 2 3; wall d3; step end", "size 2000; knight 1 2; wall b3; step end"},
    {"size 40; view table", "size 900; view table"},
    {"size 6; piece knight; rule dominate", "size 30; rule dominate"},
    {"seed 1; new hard; hint", "size 32; seed 1; new hard"},
    {"size 20; task tour; hop b3; hint; solve", "size 3000; task tour; solve"},
    {"size 40; wall d3; show regions paths; hint",
     "size 4000; knight 0 1; wall b3; show regions paths; hint"},
};

static const char *const INTERRUPTIONS[] = {"cancel", "size -1", "undo", "view next"};

static void run(Ui *ui, const char *commands)
{
    g_autoptr(GError) error = NULL;
    if (!explorer_run(ui_explorer(ui), &(Script){.text = commands}, &error)) {
        g_error("%s: %s", commands, error->message);
    }
}

static void show_frame(Ui *ui)
{
    explorer_tick(ui_explorer(ui), g_get_monotonic_time());
    ui_draw(ui, 100, 30);
    g_usleep(FRAME_MICROSECONDS);
}

static bool is_busy(const Ui *ui)
{
    return explorer_activity(ui_explorer(ui)).title != NULL;
}

static void watch_to_the_end(const char *commands)
{
    g_autoptr(Explorer) explorer = explorer_create(TARGET_SCREEN);
    g_autoptr(Ui) ui = ui_create(explorer);
    run(ui, commands);
    do {
        show_frame(ui);
    } while (is_busy(ui));
    if (explorer->tone == TONE_BAD) {
        g_error("%s: %s", commands, explorer->message);
    }
}

static void interrupt(const char *commands, const char *interruption)
{
    g_autoptr(Explorer) explorer = explorer_create(TARGET_SCREEN);
    g_autoptr(Ui) ui = ui_create(explorer);
    run(ui, commands);
    for (int frame = 0; frame < FRAMES_BEFORE_INTERRUPTING; frame++) {
        show_frame(ui);
    }
    if (!is_busy(ui)) {
        g_error("%s: left nothing to interrupt", commands);
    }
    run(ui, interruption);
    show_frame(ui);
}

int main(void)
{
    for (size_t job = 0; job < G_N_ELEMENTS(JOBS); job++) {
        watch_to_the_end(JOBS[job].brief);
        for (size_t way = 0; way < G_N_ELEMENTS(INTERRUPTIONS); way++) {
            interrupt(JOBS[job].lasting, INTERRUPTIONS[way]);
        }
    }
    printf("%zu kinds of job finished, and were each interrupted in %zu ways\n", G_N_ELEMENTS(JOBS),
           G_N_ELEMENTS(INTERRUPTIONS));
    return 0;
}

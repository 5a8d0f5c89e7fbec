/* The time from a key to the end of its frame, on a pty. The four sizes of board run side by side
 * and take turns, so that a machine's drift falls on all alike. An argument keeps only the cases
 * whose names contain it. */
#include "engine/limits.h"
#include "support/pty.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>

enum { SIZES = 4, SMALL = 0, LARGE = 2, ROUNDS = 9 };

static const double FRAME = 1000.0 / 60;
static const int BOARD_SIZES[SIZES] = {8, 100, 1000, 10000};
static const int WINDOWS[][2] = {{80, 24}, {160, 50}, {480, 154}};

/* Two keys, of which the second undoes the first. */
typedef struct {
    const char *names[2];
    const char *keys[2];
} Action;

static const Action PROMPT = {{"key press", NULL}, {":", "\177"}};
static const Action CURSOR = {{"cursor move", NULL}, {"l", "h"}};
static const Action PLACE = {{"placing", NULL}, {"\r", "\r"}};
static const Action STEP = {{"step", "step back"}, {".", ","}};
static const Action REWIND = {{"step back", "step"}, {",", "."}};

typedef struct {
    const char *name;
    const char *commands;
    const Action *action; /* beside the prompt and the cursor; NULL for the table */
} Case;

/* Backtracking and forward checking have no end in reach on a large board. */
static const Case CASES[] = {
    {"queens, empty", "cursor c3", &PLACE},
    {"queens, solved", "solve; cursor c3", &PLACE},
    {"backtrack, begun", "search backtrack; step 6", &STEP},
    {"backtrack, deep", "search backtrack; step 100000 move", &REWIND},
    {"forward, begun", "search forward; step 6", &STEP},
    {"forward, deep", "search forward; step 5000", &REWIND},
    {"min-conflicts, begun", "search min-conflicts; step 6", &STEP},
    {"min-conflicts, ended", "search min-conflicts; step end", &REWIND},
    {"bfs, begun", "search bfs; step 6", &STEP},
    {"bfs, ended", "search bfs; step end", &REWIND},
    {"dfs, begun", "search dfs; step 6", &STEP},
    {"dfs, ended", "search dfs; step end", &REWIND},
    {"astar, begun", "search astar; step 3", &STEP},
    {"astar, ended", "search astar; step end", &REWIND},
    {"bidirectional, begun", "search bidirectional; step 6", &STEP},
    {"bidirectional, ended", "search bidirectional; step end", &REWIND},
    {"table", "view table", NULL},
};

/* Times are in milliseconds. Processor time is the main thread's, until it is idle again. */
typedef struct {
    double wall[SIZES][ROUNDS];
    double processor[SIZES][ROUNDS];
    size_t bytes; /* the most in one frame */
} Samples;

typedef struct {
    const Case *item;
    const int *window;
    Pty *ptys[SIZES];
    unsigned rows;
    unsigned slow;
    unsigned uneven;
} Bench;

static int board_size(const Case *item, int size)
{
    return item->action == NULL ? MIN(BOARD_SIZES[size], LIMIT_TABLE_SIZE) : BOARD_SIZES[size];
}

static char *process_file(const Pty *pty, const char *name)
{
    g_autofree char *path = g_strdup_printf("/proc/%d/%s", pty_process(pty), name);
    char *text = NULL;
    if (!g_file_get_contents(path, &text, NULL, NULL)) {
        g_error("cannot read %s", path);
    }
    return text;
}

static double processor_time(const Pty *pty)
{
    g_autofree char *nanoseconds = process_file(pty, "schedstat");
    return g_ascii_strtod(nanoseconds, NULL) / 1e6;
}

/* Idle is waiting in pselect with no timeout, which is the fifth argument. */
static void settle(Pty *pty)
{
    for (bool idle = false; !idle;) {
        g_autofree char *call = process_file(pty, "syscall");
        g_auto(GStrv) words = g_strsplit(call, " ", -1);
        idle = strtol(call, NULL, 10) == SYS_pselect6 && g_str_equal(words[5], "0x0");
        if (!pty_wait_for_quiet(pty, idle ? 0 : 2)) {
            g_error("the program ended:\n%s", pty_text(pty));
        }
    }
}

static void time_key(Pty *pty, const char *key, Samples *samples, int size, int round)
{
    const uint64_t frames = pty_frames(pty);
    const size_t bytes = pty_output(pty)->len;
    const double used = processor_time(pty);
    const int64_t start = g_get_monotonic_time();
    pty_type(pty, key);
    if (!pty_wait_for_frames(pty, frames + 1)) {
        g_error("no frame came:\n%s", pty_text(pty));
    }
    samples->wall[size][round] = (double)(g_get_monotonic_time() - start) / 1000;
    samples->bytes = MAX(samples->bytes, pty_output(pty)->len - bytes);
    samples->processor[size][round] = -used;
}

static int compare_times(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double median(double times[ROUNDS])
{
    qsort(times, ROUNDS, sizeof *times, compare_times);
    return times[ROUNDS / 2];
}

static void report(Bench *bench, const char *name, Samples *samples, double allowed)
{
    bool slow = false;
    printf("%-21s %3dx%-3d %-11s", bench->item->name, bench->window[0], bench->window[1], name);
    for (int size = 0; size < SIZES; size++) {
        printf(" %6.2f", median(samples->wall[size]));
        slow = slow || median(samples->wall[size]) > allowed;
    }
    printf("  |");
    for (int size = 0; size < SIZES; size++) {
        printf(" %6.2f", median(samples->processor[size]));
    }
    const double ratio = median(samples->wall[LARGE]) / median(samples->wall[SMALL]);
    printf("  | %5.1f %7zu%s%s\n", ratio, samples->bytes, slow ? " SLOW" : "",
           ratio > 2 ? " UNEVEN" : "");
    fflush(stdout);
    bench->rows++;
    bench->slow += slow;
    bench->uneven += ratio > 2;
}

/* The shell waits for Enter, so that its own start is not counted. */
static void time_opening(Bench *bench)
{
    Samples samples = {0};
    for (int turn = 0; turn < ROUNDS * SIZES; turn++) {
        const int size = turn % SIZES;
        g_autoptr(Pty) pty = pty_create(bench->window[0], bench->window[1]);
        pty_run(pty, "echo ready; read line; exec queenside %d -c '%s'",
                board_size(bench->item, size), bench->item->commands);
        pty_wait_for(pty, "ready");
        time_key(pty, "\n", &samples, size, turn / SIZES);
        samples.processor[size][turn / SIZES] += processor_time(pty);
    }
    report(bench, "first frame", &samples, 2 * FRAME);
}

static void time_action(Bench *bench, const Action *action)
{
    Samples samples[2] = {0};
    for (int turn = 0; turn < ROUNDS * SIZES; turn++) {
        const int size = turn % SIZES;
        for (int half = 0; half < 2; half++) {
            time_key(bench->ptys[size], action->keys[half], &samples[half], size, turn / SIZES);
            settle(bench->ptys[size]);
            samples[half].processor[size][turn / SIZES] += processor_time(bench->ptys[size]);
        }
    }
    for (int half = 0; half < 2 && action->names[half] != NULL; half++) {
        report(bench, action->names[half], &samples[half], FRAME);
    }
}

static void time_window(Bench *bench)
{
    time_opening(bench);
    for (int size = 0; size < SIZES; size++) {
        pty_resize(bench->ptys[size], bench->window[0], bench->window[1]);
        settle(bench->ptys[size]);
    }
    time_action(bench, &PROMPT);
    time_action(bench, &CURSOR);
    if (bench->item->action != NULL) {
        time_action(bench, bench->item->action);
    }
}

static void time_case(Bench *bench)
{
    for (int size = 0; size < SIZES; size++) {
        bench->ptys[size] = pty_create(WINDOWS[0][0], WINDOWS[0][1]);
        pty_run(bench->ptys[size], "exec queenside %d -c '%s'", board_size(bench->item, size),
                bench->item->commands);
        settle(bench->ptys[size]);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(WINDOWS); i++) {
        bench->window = WINDOWS[i];
        time_window(bench);
    }
    for (int size = 0; size < SIZES; size++) {
        pty_destroy(bench->ptys[size]);
    }
}

int main(int count, char **arguments)
{
    Bench bench = {0};
    printf("Medians of %d, in milliseconds, at N = 8, 100, 1,000 and 10,000.\n"
           "%-42s%-30s%-31s%s\n",
           ROUNDS, "", "until the frame is out", "| processor time until idle", "| 1,000/8 bytes");
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        if (count < 2 || strstr(CASES[i].name, arguments[1]) != NULL) {
            bench.item = &CASES[i];
            time_case(&bench);
        }
    }
    printf("Of %u rows, %u are SLOW (over a 60 Hz frame, or two for the first) and %u are UNEVEN "
           "(N = 1,000 takes over twice N = 8).\n",
           bench.rows, bench.slow, bench.uneven);
    return 0;
}

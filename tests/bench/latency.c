/* The time from a key to the end of its frame, on a pty. The four sizes of board run side by side
 * and take turns, so that a machine's drift falls on all alike. An argument keeps only the cases
 * whose names contain it. */
#include "support/pty.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>

enum { SIZES = 4, SMALL = 0, LARGE = 2, ROUNDS = 9, WINDOW_KINDS = 3 };

static const double FRAME = 1000.0 / 60;
static const int USUAL[SIZES] = {8, 100, 1000, 10000};
static const int TABLES[SIZES] = {8, 100, 1000, 1000};
static const int COUNTABLE[SIZES] = {8, 10, 11, 12};
static const int WINDOWS[WINDOW_KINDS][2] = {{80, 24}, {160, 50}, {480, 154}};

/* Two keys, of which the second undoes the first. */
typedef struct {
    const char *names[2];
    const char *keys[2];
} Action;

static const Action PROMPT = {{"key press", NULL}, {":", "\177"}};
static const Action CURSOR = {{"cursor move", NULL}, {"l", "h"}};
static const Action PLACE = {{"placing", NULL}, {"\r", "\r"}};
static const Action MAP = {{"placing", "lifting"}, {"\r", "\r"}};
static const Action STEP = {{"step", "step back"}, {".", ","}};
static const Action HOP = {{"hop", NULL}, {"\r", "u"}};
static const Action REWIND = {{"step back", "step"}, {",", "."}};

typedef struct {
    const char *name;
    const char *commands;
    const Action *action; /* beside the prompt and the cursor, or NULL */
    const int *sizes;
} Case;

/* Backtracking and forward checking have no end in reach on a large board. */
static const Case CASES[] = {
    {"queens, empty", "cursor c3", &PLACE, USUAL},
    {"queens, solved", "solve; cursor c3", &PLACE, USUAL},
    {"backtrack, begun", "search backtrack; step 6", &STEP, USUAL},
    {"backtrack, deep", "search backtrack; step 100000 move", &REWIND, USUAL},
    {"forward, begun", "search forward; step 6", &STEP, USUAL},
    {"forward, deep", "search forward; step 5000", &REWIND, USUAL},
    {"min-conflicts, begun", "search min-conflicts; step 6", &STEP, USUAL},
    {"min-conflicts, ended", "search min-conflicts; step end", &REWIND, USUAL},
    {"bfs, begun", "search bfs; step 6", &STEP, USUAL},
    {"bfs, ended", "search bfs; step end", &REWIND, USUAL},
    {"dfs, begun", "search dfs; step 6", &STEP, USUAL},
    {"dfs, ended", "search dfs; step end", &REWIND, USUAL},
    {"astar, begun", "search astar; step 3", &STEP, USUAL},
    {"astar, ended", "search astar; step end", &REWIND, USUAL},
    {"bidirectional, begun", "search bidirectional; step 6", &STEP, USUAL},
    {"bidirectional, ended", "search bidirectional; step end", &REWIND, USUAL},
    {"bfs, with its tree", "search bfs; show tree; step 2000", &REWIND, USUAL},
    {"bfs versus astar", "versus bfs astar; step 3", &STEP, USUAL},
    {"warnsdorff, deep", "search warnsdorff; step 2000", &REWIND, USUAL},
    {"torus, one threat", "solve; rule one-threat; torus on; cursor c3", &PLACE, USUAL},
    {"bishops, solved", "piece bishop; solve; cursor c3", &PLACE, USUAL},
    {"table", "view table", NULL, TABLES},
    {"completions, N=8-12", "show completions; cursor c3", &MAP, COUNTABLE},
};

enum { MOST_ROWS = 4 * G_N_ELEMENTS(CASES) };

/* Times are in milliseconds. Processor time is the main thread's, until it is idle again. */
typedef struct {
    double wall[SIZES][ROUNDS];
    double processor[SIZES][ROUNDS];
    size_t bytes; /* the most in one frame */
} Samples;

/* The milliseconds that the keys take in one window, for each size of board. */
typedef struct {
    unsigned rows;
    double times[SIZES][MOST_ROWS];
    double slowest_opening[SIZES];
} Summary;

typedef struct {
    const Case *item;
    size_t window;
    Pty *ptys[SIZES];
    Summary summaries[WINDOW_KINDS];
} Bench;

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

/* Idle is waiting in pselect with no timeout, which is the fifth argument. After an edit it has
 * one, for keeping the position, so a long wait counts too. */
static void settle(Pty *pty)
{
    enum { LONG_WAIT = 40 }; /* in looks, which are 2 ms apart */
    int looks = 0;
    for (bool idle = false; !idle;) {
        g_autofree char *call = process_file(pty, "syscall");
        g_auto(GStrv) words = g_strsplit(call, " ", -1);
        looks = strtol(call, NULL, 10) == SYS_pselect6 ? looks + 1 : 0;
        idle = looks > LONG_WAIT || (looks > 0 && g_str_equal(words[5], "0x0"));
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
        g_error("no frame came for key %d in round %d:\n%s", key[0], round, pty_text(pty));
    }
    samples->wall[size][round] = (double)(g_get_monotonic_time() - start) / 1000;
    samples->bytes = MAX(samples->bytes, pty_output(pty)->len - bytes);
    samples->processor[size][round] = -used;
}

/* A map of completions that missed its key's frame is charged for the wait. */
static void await_map(Pty *pty, double *wall)
{
    const int64_t start = g_get_monotonic_time();
    if (strstr(pty_text(pty), "By square") == NULL) {
        pty_wait_for(pty, "By square");
        *wall += (double)(g_get_monotonic_time() - start) / 1000;
    }
}

static int compare_times(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double median_of(double *values, size_t count)
{
    qsort(values, count, sizeof *values, compare_times);
    return values[count / 2];
}

static double median(double times[ROUNDS])
{
    return median_of(times, ROUNDS);
}

static void report(const Bench *bench, const char *name, Samples *samples, double allowed)
{
    bool slow = false;
    printf("%-21s %3dx%-3d %-11s", bench->item->name, WINDOWS[bench->window][0],
           WINDOWS[bench->window][1], name);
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
}

static void add_to_summary(Summary *summary, Samples *samples)
{
    for (int size = 0; size < SIZES; size++) {
        summary->times[size][summary->rows] = median(samples->wall[size]);
    }
    summary->rows++;
}

static void print_summary(const int window[2], Summary *summary)
{
    for (int size = 0; size < SIZES; size++) {
        /* Finding the median sorts the times. */
        const double middle = median_of(summary->times[size], summary->rows);
        printf("%3dx%-3d at N = %5d: the median of %u keys is %5.2f ms, the slowest %5.2f, and the "
               "slowest first frame %5.1f\n",
               window[0], window[1], USUAL[size], summary->rows, middle,
               summary->times[size][summary->rows - 1], summary->slowest_opening[size]);
    }
}

/* The shell waits for Enter, so that its own start is not counted. */
static void time_opening(Bench *bench)
{
    Samples samples = {0};
    for (int turn = 0; turn < ROUNDS * SIZES; turn++) {
        const int size = turn % SIZES;
        g_autoptr(Pty) pty = pty_create(WINDOWS[bench->window][0], WINDOWS[bench->window][1]);
        pty_run(pty, "echo ready; read line; exec queenside %d -c '%s'", bench->item->sizes[size],
                bench->item->commands);
        pty_wait_for(pty, "ready");
        time_key(pty, "\n", &samples, size, turn / SIZES);
        samples.processor[size][turn / SIZES] += processor_time(pty);
    }
    report(bench, "first frame", &samples, 2 * FRAME);
    Summary *summary = &bench->summaries[bench->window];
    for (int size = 0; size < SIZES; size++) {
        summary->slowest_opening[size] =
            MAX(summary->slowest_opening[size], median(samples.wall[size]));
    }
}

static void time_action(Bench *bench, const Action *action)
{
    Samples samples[2] = {0};
    for (int turn = 0; turn < ROUNDS * SIZES; turn++) {
        const int size = turn % SIZES;
        for (int half = 0; half < 2; half++) {
            time_key(bench->ptys[size], action->keys[half], &samples[half], size, turn / SIZES);
            if (action == &MAP) {
                await_map(bench->ptys[size], &samples[half].wall[size][turn / SIZES]);
            }
            settle(bench->ptys[size]);
            samples[half].processor[size][turn / SIZES] += processor_time(bench->ptys[size]);
        }
    }
    for (int half = 0; half < 2 && action->names[half] != NULL; half++) {
        report(bench, action->names[half], &samples[half], FRAME);
        if (bench->item->sizes != COUNTABLE) {
            add_to_summary(&bench->summaries[bench->window], &samples[half]);
        }
    }
}

static void time_window(Bench *bench)
{
    time_opening(bench);
    for (int size = 0; size < SIZES; size++) {
        pty_resize(bench->ptys[size], WINDOWS[bench->window][0], WINDOWS[bench->window][1]);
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
        pty_run(bench->ptys[size], "exec queenside %d -c '%s'", bench->item->sizes[size],
                bench->item->commands);
        settle(bench->ptys[size]);
    }
    for (bench->window = 0; bench->window < WINDOW_KINDS; bench->window++) {
        time_window(bench);
    }
    for (int size = 0; size < SIZES; size++) {
        pty_destroy(bench->ptys[size]);
    }
}

/* With images, in a window where the board is 800 pixels a side. */
enum { IMAGE_COLUMNS = 140, IMAGE_ROWS = 47, IMAGE_SIZES = 2, LONGER_THAN_MOTION = 90 };

static const Case IMAGE_CASES[] = {
    {"images, empty", "cursor c3", &PLACE, USUAL},
    {"images, solved", "solve; cursor c3", &PLACE, USUAL},
    {"images, zoomed in", "place b1; cursor c3; zoom in; zoom in; zoom in; zoom in; zoom in",
     &PLACE, USUAL},
    {"images, bfs begun", "search bfs; step 6", &STEP, USUAL},
    {"images, bfs ended", "search bfs; step end", &REWIND, USUAL},
    {"images, dfs ended", "search dfs; step end", &REWIND, USUAL},
    {"images, dfs deep", "search dfs; step 1500", &STEP, USUAL},
    {"images, backtrack", "search backtrack; step 40", &STEP, USUAL},
    {"images, conflicts", "search min-conflicts; step 3", &STEP, USUAL},
    {"images, hops", "knight 1 2; mode hand; hop b3; hop a1; cursor b3", &HOP, USUAL},
    {"images, table", "view table", NULL, TABLES},
};

/* Prints the processor time and the bytes of a key's own frame, and of each that follows it. */
static void time_image_action(Pty *pty, const char *key, const char *undoing)
{
    Samples own = {0};
    double motion_time = 0;
    size_t motion_bytes = 0;
    uint64_t motion_frames = 0;
    for (int round = 0; round < ROUNDS; round++) {
        time_key(pty, key, &own, 0, round);
        own.processor[0][round] += processor_time(pty);
        motion_time -= processor_time(pty);
        motion_frames -= pty_frames(pty);
        motion_bytes -= pty_output(pty)->len;
        pty_wait_for_quiet(pty, LONGER_THAN_MOTION);
        motion_time += processor_time(pty);
        motion_frames += pty_frames(pty);
        motion_bytes += pty_output(pty)->len;
        pty_type(pty, undoing);
        pty_wait_for_quiet(pty, LONGER_THAN_MOTION);
    }
    printf("  | %6.2f %6.2f %6.1f", median(own.wall[0]), median(own.processor[0]),
           (double)own.bytes / 1000);
    if (motion_frames >= ROUNDS) {
        printf(" %6.2f %6.1f", motion_time / (double)motion_frames,
               (double)motion_bytes / (double)motion_frames / 1000);
    } else {
        printf(" %6s %6s", "-", "-");
    }
}

static void time_image_case(const Case *item, PtyKind kind)
{
    Pty *ptys[IMAGE_SIZES];
    for (int i = 0; i < IMAGE_SIZES; i++) {
        ptys[i] = pty_create(IMAGE_COLUMNS, IMAGE_ROWS);
        pty_set_kind(ptys[i], kind);
        pty_run(ptys[i], "exec queenside %d -c '%s'", item->sizes[i == 0 ? SMALL : LARGE],
                item->commands);
        settle(ptys[i]);
    }
    const Action *const actions[] = {&CURSOR, item->action};
    for (size_t a = 0; a < G_N_ELEMENTS(actions) && actions[a] != NULL; a++) {
        printf("%-18s %-5s %-11s", item->name, kind == PTY_KITTY ? "kitty" : "sixel",
               actions[a]->names[0]);
        for (int i = 0; i < IMAGE_SIZES; i++) {
            time_image_action(ptys[i], actions[a]->keys[0], actions[a]->keys[1]);
        }
        printf("\n");
        fflush(stdout);
    }
    for (int i = 0; i < IMAGE_SIZES; i++) {
        pty_destroy(ptys[i]);
    }
}

static void time_images(const char *wanted)
{
    printf("With images, at N = 8 and 1,000: a key's milliseconds until the frame is out, its "
           "processor\n"
           "time and its most kB; then the mean processor time and kB of a frame of its motion.\n");
    for (size_t i = 0; i < G_N_ELEMENTS(IMAGE_CASES); i++) {
        if (strstr(IMAGE_CASES[i].name, wanted) != NULL) {
            time_image_case(&IMAGE_CASES[i], PTY_KITTY);
            time_image_case(&IMAGE_CASES[i], PTY_SIXEL);
        }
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
    printf("SLOW is over a 60 Hz frame, or two for the first. UNEVEN is over twice N = 8.\n");
    for (size_t i = 0; i < WINDOW_KINDS && bench.summaries[i].rows > 0; i++) {
        print_summary(WINDOWS[i], &bench.summaries[i]);
    }
    time_images(count < 2 ? "" : arguments[1]);
    return 0;
}

/* What it costs to create, run and rewind each search, in CPU time. */
#include "engine/search/narration.h"
#include "support/puzzle.h"

#include <stdio.h>
#include <time.h>

enum { STEPS = 100, RUN_MICROSECONDS = 300000 };

static double microseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e6 + (double)now.tv_nsec / 1e3;
}

/* Runs to the first solution, or for a fixed time. Returns millions of moves a second. */
static double time_run(Search *search, double *longest_advance)
{
    const double start = microseconds();
    double now = start;
    search_aim_end(search);
    for (bool arrived = false; !arrived && now - start < RUN_MICROSECONDS;) {
        const double before = now;
        arrived = search_advance(search);
        now = microseconds();
        *longest_advance = MAX(*longest_advance, now - before);
    }
    return (double)search_counters(search).steps[GRAIN_MOVE] / (now - start);
}

static double time_step(Search *search, int64_t direction)
{
    const double start = microseconds();
    for (int32_t i = 0; i < STEPS; i++) {
        take_steps(search, GRAIN_SQUARE, direction);
    }
    return (microseconds() - start) / STEPS;
}

static void measure(const SearchKind *kind, int32_t size)
{
    g_autoptr(Puzzle) puzzle = puzzle_create(kind, size, &RULE_QUEENS);
    const double start = microseconds();
    g_autoptr(Search) search = search_create(&puzzle->problem);
    const double creation = microseconds() - start;
    double longest_advance = 0;
    const double speed = time_run(search, &longest_advance);
    const double back = time_step(search, -1);
    const double forward = time_step(search, 1);
    printf("%-14s %6d %9.0f %10.1f %9.1f %11.1f %11.0f\n", kind->name, size, creation, speed, back,
           forward, longest_advance);
}

int main(void)
{
    puts("search              N create µs  M moves/s   back µs  forward µs  advance µs");
    const int32_t sizes[] = {30, 1000, 10000};
    for (const SearchKind *const *kind = SEARCHES; *kind != NULL; kind++) {
        for (size_t i = 0; (*kind)->compared && i < G_N_ELEMENTS(sizes); i++) {
            measure(*kind, sizes[i]);
        }
    }
    return 0;
}

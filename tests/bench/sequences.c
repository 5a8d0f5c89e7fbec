/* Computes each published sequence on one thread, until a term takes longer than the limit. */
#include "support/sequences.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/time.h>
#include <time.h>

typedef struct {
    double seconds;
    const char *wanted; /* part of the names of the sequences to run */
    uint32_t mistakes;
} Bench;

static Progress progress;

static void cancel(G_GNUC_UNUSED int signal)
{
    progress.cancelled = true;
}

static bool run_term(const Term *term, void *context)
{
    Bench *bench = context;
    if (strstr(term->name, bench->wanted) == NULL) {
        return false;
    }
    if (term->side == 2) {
        printf("\n%s %s, %s:", term->name, term->arguments, term->asks);
    }
    const int64_t microseconds = (int64_t)(bench->seconds * G_USEC_PER_SEC);
    const struct timeval limit = {microseconds / G_USEC_PER_SEC, microseconds % G_USEC_PER_SEC};
    setitimer(ITIMER_PROF, &(struct itimerval){.it_value = limit}, NULL);
    progress.cancelled = false;
    const clock_t start = clock();
    g_autofree char *value = term_compute(term, 1, &progress);
    const double seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
    if (value == NULL) {
        printf(" %d:gave-up", term->side);
    } else if (!g_str_equal(value, term->value)) {
        printf(" %d:WRONG(%s)", term->side, value);
        bench->mistakes++;
    } else if (seconds >= 0.005 || term->side == 8) {
        printf(" %d:%.2f", term->side, seconds);
    }
    fflush(stdout);
    return value != NULL;
}

int main(int count, char **arguments)
{
    Bench bench = {count > 1 ? g_ascii_strtod(arguments[1], NULL) : 2,
                   count > 2 ? arguments[2] : "", .mistakes = 0};
    if (!(bench.seconds > 0)) {
        fputs("usage: bench-sequences [SECONDS [SEQUENCE]]\n", stderr);
        return EXIT_FAILURE;
    }
    sigaction(SIGPROF, &(struct sigaction){.sa_handler = cancel, .sa_flags = SA_RESTART}, NULL);
    printf("N:seconds of processor time, for N = 8 and the terms that take 5 ms or more.\n");
    sequences_visit(run_term, &bench);
    printf("\n");
    return bench.mistakes == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

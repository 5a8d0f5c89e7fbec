/* NOLINTNEXTLINE(bugprone-reserved-identifier): glibc asks for it, for sched_getaffinity */
#define _GNU_SOURCE

#include "engine/workers.h"

#include <glib.h>
#include <pthread.h>
#include <sched.h>

uint32_t workers_available(void)
{
#ifdef __linux__
    /* GLib heeds the affinity only in its later releases. */
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
        return (uint32_t)CPU_COUNT(&allowed);
    }
#endif
    return g_get_num_processors();
}

typedef struct {
    void (*function)(void *context);
    void *context;
} Work;

static void *run_work(void *data)
{
    const Work *work = data;
    work->function(work->context);
    return NULL;
}

void workers_run(uint32_t threads, void (*work)(void *context), void *context)
{
    g_assert(threads > 0);
    Work shared = {work, context};
    g_autofree pthread_t *others = g_new(pthread_t, threads - 1);
    uint32_t started = 0;
    while (started < threads - 1 &&
           pthread_create(&others[started], NULL, run_work, &shared) == 0) {
        started++;
    }
    work(context);
    for (uint32_t i = 0; i < started; i++) {
        pthread_join(others[i], NULL);
    }
}

#include "engine/workers.h"

#include <glib.h>
#include <pthread.h>

typedef struct {
    void (*work)(void *context);
    void *context;
} Shift;

static void *work_shift(void *data)
{
    const Shift *shift = data;
    shift->work(shift->context);
    return NULL;
}

void workers_run(uint32_t threads, void (*work)(void *context), void *context)
{
    g_assert(threads > 0);
    Shift shift = {work, context};
    g_autofree pthread_t *others = g_new(pthread_t, threads - 1);
    uint32_t started = 0;
    while (started < threads - 1 &&
           pthread_create(&others[started], NULL, work_shift, &shift) == 0) {
        started++;
    }
    work(context);
    for (uint32_t i = 0; i < started; i++) {
        pthread_join(others[i], NULL);
    }
}

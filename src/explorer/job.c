#include "explorer/job.h"

#include <glib.h>
#include <pthread.h>
#include <signal.h>

struct Job {
    const JobType *type;
    void *data;
    Progress progress;
    pthread_t thread;
    pthread_mutex_t mutex;
    pthread_cond_t ended;
    bool finished;
};

static void *run(void *argument)
{
    Job *job = argument;
    job->type->work(job->data, &job->progress);
    pthread_mutex_lock(&job->mutex);
    job->finished = true;
    pthread_cond_signal(&job->ended);
    pthread_mutex_unlock(&job->mutex);
    return NULL;
}

Job *job_start(const JobType *type, void *data)
{
    Job *job = g_new0(Job, 1);
    job->type = type;
    job->data = data;
    pthread_mutex_init(&job->mutex, NULL);
    pthread_cond_init(&job->ended, NULL);
    /* Signals from outside are for the thread that has the terminal. */
    static const int OUTSIDE[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
    sigset_t blocked;
    sigset_t before;
    sigemptyset(&blocked);
    for (size_t i = 0; i < G_N_ELEMENTS(OUTSIDE); i++) {
        sigaddset(&blocked, OUTSIDE[i]);
    }
    pthread_sigmask(SIG_BLOCK, &blocked, &before);
    const int failure = pthread_create(&job->thread, NULL, run, job);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    if (failure != 0) {
        g_error("cannot start a thread: %s", g_strerror(failure));
    }
    return job;
}

void job_destroy(Job *job)
{
    job->progress.cancelled = true;
    pthread_join(job->thread, NULL);
    pthread_cond_destroy(&job->ended);
    pthread_mutex_destroy(&job->mutex);
    if (job->type->destroy != NULL) {
        job->type->destroy(job->data);
    }
    g_free(job);
}

bool job_wait(Job *job, int64_t patience)
{
    const int64_t until = g_get_real_time() + patience;
    const struct timespec deadline = {until / G_USEC_PER_SEC, until % G_USEC_PER_SEC * 1000};
    pthread_mutex_lock(&job->mutex);
    bool waiting = patience > 0;
    while (!job->finished && waiting) {
        waiting = pthread_cond_timedwait(&job->ended, &job->mutex, &deadline) == 0;
    }
    const bool finished = job->finished;
    pthread_mutex_unlock(&job->mutex);
    return finished;
}

bool job_collect(Job *job, Explorer *explorer, GError **error)
{
    const bool delivered =
        job->type->deliver == NULL || job->type->deliver(job->data, explorer, error);
    job_destroy(job);
    return delivered;
}

const JobType *job_type(const Job *job)
{
    return job->type;
}

uint32_t job_best(const Job *job)
{
    return job->progress.best;
}

Activity job_activity(const Job *job)
{
    return (Activity){job->type->title,
                      job->type->unmeasured ? -1.0 : progress_fraction(&job->progress)};
}
